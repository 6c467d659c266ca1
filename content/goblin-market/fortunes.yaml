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
      - name: Cheat the Fates
        fortune: boon
        price: 1 boon a bone
        timing: after the roll
        text: Roll that many extra bones into your own check, once per check, declaring all the boons together.†
      - name: Gift Boon
        fortune: boon
        price: 1 boon
        timing: after the roll
        text: Roll one extra bone into a check. It must be someone else’s, and each player may do so once per check.†
      - name: Kismet Encounter
        fortune: boon
        price: 1 boon
        timing: in a scene
        text: An available enemy turns up, not hostile, and you may stay hidden. The Escort runs it, and may heed your wishes.
      - name: Arouse Frailty
        fortune: bane
        price: 1 bane
        timing: next Market Scene
        text: A character of your choice must give in to their frailty, in a way that needs a check. Pass or fail, it counts.
      - name: Bestow Bane
        fortune: bane
        price: 1 bane
        timing: before the roll
        text: The check loses one bone. Once per player per check.†
      - name: Cast Jinx/Hex
        fortune: bane
        price: ""
        timing: ""
        text: The game gives no rules for magic, so agree your own.†
      - name: Exploit Weakness
        fortune: bane
        price: 1 bane
        timing: any time†
        text: An enemy’s weakness takes effect. The Escort says how, and may heed your wishes.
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
