# Each of these is a card, to hand over when it is found.
lists:
  salvage:
    - name: Family Silver
      kind: Valuable
      art: salvage/family-silver
      worth: 40
      slots: 1
      qty: 2
      text: Eleven spoons. The family is looking for them, with the twelfth.
    - name: Purse of Old Crowns
      kind: Valuable
      art: salvage/purse-of-old-crowns
      worth: 25
      slots: 0
      qty: 2
      text: The king on them is holding his breath.
    - name: Alderman’s Chain
      kind: Valuable
      art: salvage/aldermans-chain
      worth: 90
      slots: 1
      text: The Drowned bring their complaints to whoever wears it.
    - name: Parlour Harmonium
      kind: Valuable
      art: salvage/parlour-harmonium
      worth: 150
      slots: 4
      text: Plays a chord at every step. Something lives in the low notes.
    - name: Pearl Dentures
      kind: Valuable
      art: salvage/pearl-dentures
      worth: 60
      slots: 0
      text: They chatter when the Drowned are within a street of you.
    - name: Well-Laid-Down Port
      kind: Valuable
      art: salvage/well-laid-down-port
      worth: 50
      slots: 1
      text: Drink it to restore d6 Nerve, and then sell the bottle for 1.
    - name: Spare Moon
      kind: Relic
      art: salvage/spare-moon
      worth: 200
      slots: 2
      text: |
        Hold it up, once, and choose:
        - Rub out two turns of the tide.
        - Bring the sea in **now**.
      note: Keep it in a bag.
    - name: Jar of Last Breaths
      kind: Relic
      art: salvage/jar-of-last-breaths
      worth: 70
      slots: 1
      uses: 3
      text: Each is a turn of air. You must then say its owner’s last words.
    - name: The Town Plug
      kind: Relic
      art: salvage/the-town-plug
      worth: 120
      slots: 2
      text: Empties any flooded room in a turn. Best not to ask where it was taken from.
    - name: Dry Socks
      kind: Relic
      art: salvage/dry-socks
      worth: 100
      slots: 0
      text: They are **always** dry. Ignore your first soaking of each tide.
    - name: Homesick Compass
      kind: Relic
      art: salvage/homesick-compass
      worth: 45
      slots: 0
      text: Points to the last bed that you slept in, and whines.
    - name: Listening Shell
      kind: Relic
      art: salvage/listening-shell
      worth: 55
      slots: 1
      text: Ask it one question a tide. The sea answers truly, and learns where you are.
    - name: Swordfish Sabre
      kind: Arms
      art: salvage/swordfish-sabre
      worth: 80
      slots: 1
      damage: d8
      text: Splendid under water. Sulks on land.
    - name: Eel in a Stick
      kind: Arms
      art: salvage/eel-in-a-stick
      worth: 65
      slots: 1
      damage: d10
      text: Ignores Armour. If you are Sodden, it hits you too.
    - name: Turtle Door
      kind: Arms
      art: salvage/turtle-door
      worth: 35
      slots: 2
      armour: 1
      text: A shield, with a knocker. Let it break to ignore one attack.
    - name: Lobster Mail
      kind: Arms
      art: salvage/lobster-mail
      worth: 110
      slots: 2
      armour: 2
      text: If it is ever boiled, it turns red and loses 1 Armour.
