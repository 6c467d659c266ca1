# A thing fills one slot, unless it says otherwise: 2 is bulky, and 0 is petty.
tables:
  weapons:
    title: Weapon
    dice: d20
    rows:
      1-5: {name: Gutting knife, damage: d6}
      6-9: {name: Belaying pin, damage: d6}
      10-14: {name: Boathook, damage: d8}
      15-17: {name: Cutlass, damage: d8}
      18-19: {name: Small anchor, damage: d10, slots: 2}
      20: {name: Blunderbuss, damage: d12, slots: 2, text: Once a tide.}
  coats:
    title: Coat
    dice: d20
    rows:
      1-8: {name: Darned jersey, slots: 0}
      9-15: {name: Tarred oilskins, armour: 1}
      16-19: {name: Cork jacket, armour: 1, slots: 2, text: You float.}
      20: {name: Diving helmet, armour: 2, slots: 2}
  supplies:
    title: Supplies
    dice: d12
    rows:
      1-3: "[[d6+1]] ship’s biscuits"
      4-5: "[[2d4]] candles and a tinderbox"
      6-8: "[[tools]]"                    # rolls on the list below
      9-11: [Oil flask, "[[charms]]"]     # a list gives each thing in it
      12: ["[[tools]]", "[[charms]]"]

lists:
  basics: [{name: Lantern}]
  tools:
    title: Tools
    entries: [Rope, Crowbar, Spade, Bucket, Grapnel, Oil flask, {name: Ladder, slots: 2}, {name: Chalk, slots: 0}]
  charms:
    title: Charms
    entries:
      - {name: Holed stone, slots: 0}
      - {name: Dried seahorse, slots: 0}
      - {name: Last year’s tide table, slots: 0}
      - {name: Key to a drowned door, slots: 0}
      - {name: Jar of dry land, slots: 0}
      - {name: Return ticket, slots: 0}
  oddments:                               # the backgrounds' things that are not one plain slot
    - {name: Harpoon, damage: d10, slots: 2}
    - {name: Sinking stone, slots: 2}
    - {name: Eyeglass, slots: 0}
    - {name: Nose peg, slots: 0}
    - {name: Measuring tape, slots: 0}
    - {name: Signal mirror, slots: 0}
    - {name: Red lantern glass, slots: 0}
    - {name: Tinderbox, slots: 0}

  salvage:                                # each is a card, to hand over when it is found
    - {name: Family Silver, kind: Valuable, worth: 40, slots: 1, qty: 2, text: "Eleven spoons. The family is looking for them, with the twelfth."}
    - {name: Purse of Old Crowns, kind: Valuable, worth: 25, slots: 0, qty: 2, text: The king on them is holding his breath.}
    - {name: Alderman’s Chain, kind: Valuable, worth: 90, slots: 1, text: The Drowned bring their complaints to whoever wears it.}
    - {name: Parlour Harmonium, kind: Valuable, worth: 150, slots: 4, text: Plays a chord at every step. Something lives in the low notes.}
    - {name: Pearl Dentures, kind: Valuable, worth: 60, slots: 0, text: They chatter when the Drowned are within a street of you.}
    - {name: Well-Laid-Down Port, kind: Valuable, worth: 50, slots: 1, text: "Drink it to restore d6 Nerve, and then sell the bottle for 1."}
    - name: Spare Moon
      kind: Relic
      worth: 200
      slots: 2
      text: |
        Hold it up, once, and choose:
        - Rub out two turns of the tide.
        - Bring the sea in **now**.
      note: Keep it in a bag.
    - {name: Jar of Last Breaths, kind: Relic, worth: 70, slots: 1, uses: 3, text: Each is a turn of air. You must then say its owner’s last words.}
    - {name: The Town Plug, kind: Relic, worth: 120, slots: 2, text: Empties any flooded room in a turn. Best not to ask where it was taken from.}
    - {name: Dry Socks, kind: Relic, worth: 100, slots: 0, text: They are **always** dry. Ignore your first soaking of each tide.}
    - {name: Homesick Compass, kind: Relic, worth: 45, slots: 0, text: "Points to the last bed that you slept in, and whines."}
    - {name: Listening Shell, kind: Relic, worth: 55, slots: 1, text: "Ask it one question a tide. The sea answers truly, and learns where you are."}
    - {name: Swordfish Sabre, kind: Arms, worth: 80, slots: 1, damage: d8, text: Splendid under water. Sulks on land.}
    - {name: Eel in a Stick, kind: Arms, worth: 65, slots: 1, damage: d10, text: "Ignores Armour. If you are Sodden, it hits you too."}
    - {name: Turtle Door, kind: Arms, worth: 35, slots: 2, armour: 1, text: "A shield, with a knocker. Let it break to ignore one attack."}
    - {name: Lobster Mail, kind: Arms, worth: 110, slots: 2, armour: 2, text: "If it is ever boiled, it turns red and loses 1 Armour."}
