# The game's dice tests. Every printed chance is computed from these.
odds:
  challenge:
    title: A Challenge, by your Rank minus theirs
    source: inferred
    for: {gap: -4 to 4}       # the goblin's Rank minus the Challenge's
    dice: "{{ 2 + abs(gap) }}d8"
    result: highest(2) if gap >= 0 else lowest(2)
    outcomes: [7-, 8-11, 12+]
  supported:
    title: A Challenge with one Support
    source: inferred
    like: challenge
    replace_lowest: d8
  jackpot:
    title: A Jackpot, when the result Scales up
    like: challenge
    outcomes: {jackpot: 12+, no_jackpot: 11-}
  supported_jackpot:
    title: A Jackpot with one Support
    like: jackpot
    replace_lowest: d8
  initiative:
    dice: d8
    outcomes: {enemies_first: 1-4, pcs_first: 5-8}
  luck_coin:
    title: The Goblin Luck Coin
    dice: d2
    outcomes: {fortune: 1, misfortune: 2}
  disgrace:
    title: Each Disgrace of a Characteristic
    dice: {table: d8, row: d8}
    result: '"table " ~ (1 if table <= 4 else 2) ~ ", row " ~ row'
