# Boons, banes and the eight things that they buy. † marks a house ruling.
source: stated
rules:
  fortunes:
    title: Fortunes
    text: |
      Fortunes come as **boons** and **banes**. Take whichever you like, unless you are told which.
      Only a scene can let you swap them. There is no limit to how many you
      hold.†
    brief: Gain a fortune? Choose boon or bane, unless told which. They never swap unless a scene allows. Hold any number.†
  haggling:
    title: Haggling
    text: |
      You can earn a fortune, trade for it or have it thrust upon you. Secrets, debts and
      bloodbacked trinkets all buy boons, after some haggling.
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
        text: Roll that many extra bones, once. It must be your own check, with all the boons declared together.†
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
        text: Name a character. Their frailty gets the better of them, badly enough for a check. Pass or fail, it counts.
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
        text: An enemy’s weakness takes effect. Suggest how; the Escort decides.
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
