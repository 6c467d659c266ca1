# HP and pennies together choose a failed trade, which brings its own things.
pack: {title: Soot and Pennies, portraits: none}
lists:
  names: [Ash, Clinker, Smut]
  arms: [{name: Poker, harm: d6}, {name: Coal pick, harm: d8}]
  trades:
    - {name: Sweep, kit: [Brush, "[[arms]]"]}
    - {name: Lamplighter, kit: [Ladder, "[[2d6]] matches"]}
    - {name: Stoker, kit: [Coal pick]}
tables:
  failed_trades:
    title: Failed trade, by HP and pennies
    dice: none
    rows: |
      | HP  | 1-2         | 3-5    | 6           |
      |-----|-------------|--------|-------------|
      | 1   | Sweep       | Sweep  | Lamplighter |
      | 2-4 | Lamplighter | Stoker | Sweep       |
      | 5+  | Stoker      | Sweep  | Mudlark     |
  oddities:
    dice: none
    rows:
      Sweep: {1-3: A tame moth, 4-6: [A tin lung, "[[arms]]"]}
      Lamplighter: {1-3: A jar of dusk, 4-6: A wet match}
      Stoker: {1-3: A cold coal, 4-6: A whistle}
      Mudlark: {1-3: One boot, 4-6: The other boot}
character:
  name: {deal: names}
  hp: {roll: d6, label: HP}
  pennies: {roll: d6}
  trade: {pick: "look_up(failed_trades, hp, pennies)"}
  kit: {given: "trade.kit + look_up(oddities, trade, hp)"}
