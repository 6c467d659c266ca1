# How a postie is made, from top to bottom, and the lists that it draws on.
character:
  name: {deal: names}         # `deal` repeats nothing until the list runs out
  job: {deal: jobs}
  scores:
    roll: 3d6                 # once for each name in `over`
    over: [Legs, Wits, Cheek]
    note: Roll 3d6 for each. To pass a test, roll this or less on a d20.
    rules:                    # a postie who breaks one is rolled again
      The Post Office has some standards: max(scores) >= 11
  wages: {roll: 2d6+4, hidden: yes}
  gear:
    pick: gear
    count: 2 to 4
    spend: wages              # pays each entry's `price`
    note: Start with 2d6+4 pennies and buy up to four things.
  puff:
    formula: job.puff + round_down(scores.legs / 4)
    note: job + Legs ÷ 4
  pennies: {formula: left(wages), note: what is left}
  habit: {deal: habits, label: Bad habit}
  bites: {blank: 2, label: Bitten by}       # lines to fill in at the table

lists:
  first_names: [Frank, Dispatch, Nib, Gummy, Twine, Blot, Penny, Docket, Wax, Flap, Tuppence, Smudge]
  last_names: [Lickstamp, Underpaid, Thisway-Up, Sackbottom, Dogbait, Latecomb, Nextdoor, Crumple]
  names:
    combine: "[[first_names]] [[last_names]]"       # 96 names from 20 words

  jobs:
    dice: d4
    entries:
      - name: Runner
        text: Once a round, outrun a bell. It has not rung where you are.
        puff: 4               # any attribute that you add is printed with the entry
      - name: Sorter
        text: Shake any box, door or person to learn one thing inside.
        puff: 2
      - name: Packer
        text: Once a round, mend a dent with whatever is lying about.
        puff: 3
      - name: Dog Decoy
        text: Anything that bites goes for you first, and bites for 1 less.
        puff: 5

  gear:
    dice: d10
    entries:
      - {name: Ball of string, price: 1, text: never quite runs out}
      - {name: Sausage, price: 1, text: one dog’s worth of time}
      - {name: Whistle, price: 2, text: only bats obey it}
      - {name: “Sorry we missed you” cards, price: 2, text: slide and run}
      - {name: Pot of glue, price: 3, text: "sets in seconds, mind your ears"}
      - {name: Long tongs, price: 3, text: for letterboxes with teeth}
      - {name: Last year’s map, price: 4, text: the lava has moved}
      - {name: Flask of tea, price: 4, text: one break without a bell}
      - {name: Inspector’s badge, price: 5, text: cut from a jam lid}
      - name: Padded trousers
        price: 6
        text: quilted where it matters
        adds: {puff: 1}       # added to the later formula called puff

  habits:
    dice: d6
    entries:
      - Reads the postcards aloud, doing the voices
      - Cannot pass a doorbell without ringing it
      - Eats stamps, and can tell you the year
      - Takes FRAGILE as a dare
      - Knows a short cut
      - Salutes every letterbox and waits for a reply
