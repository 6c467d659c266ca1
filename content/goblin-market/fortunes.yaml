# Boons, banes and the eight things that they buy. † marks a house ruling.
source: stated
rules:
  fortunes:
    title: Fortunes
    text: |
      A fortune is a **boon** or a **bane**: whoever gains one chooses, unless told otherwise.
      Neither turns into the other unless a scene allows it. There is no limit to how many you
      hold.†
    brief: Gain a fortune? Choose boon or bane, unless told which. They never swap unless a scene allows. Hold any number.†
  haggling:
    title: Haggling
    text: |
      Fortunes are earned, imposed or traded. Goblins haggle for boons with secrets, bloodbacked
      trinkets and debts.
    brief: haggle with them for boons
  sensing:
    title: A prickle on the neck
    text: |
      Fairy folk feel it when fortune is spent on them, kindly or not, but cannot tell who spent it.

lists:
  fortune_actions:
    title: Fortune actions
    entries:
      - name: Call on Aspect
        fortune: boon
        price: 1 boon
        timing: any time†
        text: Your own aspect’s ability takes effect.
        brief: Use your aspect’s ability.
      - name: Cheat the Fates
        fortune: boon
        price: 1 boon a bone
        timing: after the roll
        text: Roll that many extra bones into your own† check. Once per check, all boons declared together.†
        brief: Roll them into your own check, all at once.†
      - name: Gift Boon
        fortune: boon
        price: 1 boon
        timing: after the roll
        text: Roll one extra bone into someone else’s† check. Once per player per check.†
        brief: Roll 1b into another’s check, once each.†
      - name: Kismet Encounter
        fortune: boon
        price: 1 boon
        timing: in a scene
        text: An available enemy turns up, not hostile, and you may stay hidden. The Escort runs it, and may heed your wishes.
        brief: An available enemy turns up, not hostile.
      - name: Arouse Frailty
        fortune: bane
        price: 1 bane
        timing: next Market Scene
        text: A character of your choice must give in to their frailty, in a way that needs a check. Pass or fail, it counts.
        brief: Someone must give in to theirs, with a check.
      - name: Bestow Bane
        fortune: bane
        price: 1 bane
        timing: before the roll
        text: The check loses one bone. Once per player per check.†
        brief: A check loses 1b, once each.†
      - name: Cast Jinx/Hex
        fortune: bane
        price: ""
        timing: ""
        text: The game’s preview has no magic rules, so agree a price and write it in.†
        brief: No rules are given, so agree a price.†
      - name: Exploit Weakness
        fortune: bane
        price: 1 bane
        timing: any time†
        text: An enemy’s weakness takes effect. The Escort says how, and may heed your wishes.
        brief: Set off an enemy’s weakness.
  fortune_kinds:
    title: The two fortunes
    entries:
      - name: Boon
        many: Boons
        key: boon
        field: boons
      - name: Bane
        many: Banes
        key: bane
        field: banes
