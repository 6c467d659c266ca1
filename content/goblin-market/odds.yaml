# The game's one test. Every printed chance is computed from it.
odds:
  check:
    title: Odds by bones
    note: For bones added after the roll, read the final number.
    for: {bones: 0 to 10}
    dice: "{{ max(bones, 1) }}d2"
    result: total(dice) - bones if bones > 0 else 0     # a bone is a d2, less 1
    outcomes: {disaster: 0, blunder: 1, success: 2+}
