# yaml-language-server: $schema=pack.schema.json
# How a character is made, one step to a line, and the lists and tables that it draws on.
character:
  name: {deal: names}                       # `deal` repeats nothing until the list runs out
  trade: {pick: trades}
  abilities: {roll: 3d6, over: [STR, DEX, WIL]}
  hp: {roll: d6, label: HP}
  weapon: {roll: weapons, hidden: yes}      # hidden, because these two go in the kit
  worn: {roll: clothes, hidden: yes}
  kit: {given: weapon + worn + trade.kit}
  armour: {formula: total(kit.armour)}

lists:
  names: [Brack, Dimple, Fenk, Grizel, Mungo, Nettle, Ozzle, Quill, Snell, Tansy, Vetch, Wick]
  trades:
    - {name: Ratcatcher, text: Small things fear you., kit: [Trap, Sack]}
    - {name: Well-digger, text: You always know how deep you are., kit: [Rope, Bucket]}
    - {name: Candle thief, text: You can see by one spark., kit: ["[[d4+1]] candles"]}

tables:
  weapons:
    dice: d6
    rows:
      1-3: {name: Cudgel, damage: d6}
      4-5: {name: Axe, damage: d8}
      6: {name: Pike, damage: d10, slots: 2}
  clothes:
    dice: d20
    rows:
      1-12: {name: Smock, slots: 0}
      13-19: {name: Leather, armour: 1}
      20: {name: Mail, armour: 2, slots: 2}
