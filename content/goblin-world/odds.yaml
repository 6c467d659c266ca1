# The game’s one dice test. Every printed chance is computed from it.
odds:
  move:
    title: A move
    source: inferred
    note: For Smash and Grab, the best result is 7–9.
    for: {stat: -2 to 3}
    dice: 2d6
    result: total(dice) + stat
    outcomes: [6-, 7-9, 10+]
