# A thing fills one slot, unless it says otherwise: 2 is bulky, and 0 is petty.
tables:
  weapons:
    title: Weapon
    dice: d20
    rows:
      1-5: {name: Gutting knife, damage: d6, shows: {held: held-knife}}
      6-9: {name: Belaying pin, damage: d6, shows: {held: held-pin}}
      10-14: {name: Boathook, damage: d8, shows: {held: held-hook}}
      15-17: {name: Cutlass, damage: d8, shows: {held: held-cutlass}}
      18-19: {name: Small anchor, damage: d10, slots: 2, shows: {held: held-anchor}}
      20: {name: Blunderbuss, damage: d12, slots: 2, text: Once a tide., shows: {held: held-gun}}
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
