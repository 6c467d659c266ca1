# Every way to write a table or a list.
source: stated
tables:
  puddles:
    title: What is in the puddle
    note: Roll when someone drinks.
    dice: d8
    repeats_count_as: 1
    rows:
      1: Water, sadly
      2-5: "[[2d4]] leeches"
      6 to 7: {name: Old boot, text: "It smells of [[smells]].", weight: 1}
      8*: The puddle looks back
  smells:
    - wet dog
    - {text: "old, cold soup", chance: 3}
    - {text: roses, once: yes}
  doors:
    rows: |
      11-36 Stuck
      41-66 Bitten through
  tips:
    dice: 3d6 keep best 2
    rows: {5-: A button, 6–10: "[[3d8kl2]] teeth", 11+: "[[d4x10]] pence"}
  addresses: {dice: d%, rows: more/addresses.csv}
lists:
  first: [Grub, Snag, Wort]
  last: more/last.csv
  names: {combine: "[[first]] [[last]]"}
  jobs:
    dice: d4
    entries:
      - {name: Runner, kit: [Whistle], adds: {speed: 2}}
      - {name: Flyer, chance: 2}
      - {name: Sorter, source: original}
  wings: {entries: {Bat: leathery, Moth: dusty}}
  gear:
    - {name: Whistle, price: 1, weight: 0, copies: 2}
    - {name: Pot, price: 3, weight: 2, text: Also a hat., adds: {armour: 1}}
    - {name: Stick, price: 1, weight: 1}
    - {name: String, price: 2, weight: 1}
    - {name: Anvil, price: 2, weight: 9}
