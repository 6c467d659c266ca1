# The Roll Chart and the game's dice tests. Every printed chart and chance is computed from these.
lists:
  roll_chart:
    title: Roll Chart
    source: original
    note: Only three cells of the game’s own chart are known, and this house rule agrees with them.
    entries:                  # the highest d20 of each colour; the rest are Blue
      - {name: Level −1, level: -1, red: 8, yellow: 15, green: 19}
      - {name: Level 0, level: 0, red: 7, yellow: 13, green: 19}
      - {name: Level 1, level: 1, red: 6, yellow: 12, green: 18}
      - {name: Level 2, level: 2, red: 5, yellow: 10, green: 17}
      - {name: Level 3, level: 3, red: 4, yellow: 9, green: 16}
      - {name: Level 4, level: 4, red: 3, yellow: 7, green: 15}
      - {name: Level 5, level: 5, red: 2, yellow: 6, green: 14}
  known_cells:
    title: The known cells of the Roll Chart
    entries:
      - {name: 10 at level 2, level: 2, die: 10, result: Yellow}
      - {name: 3 at level 5, level: 5, die: 3, result: Yellow}
      - {name: 16 at level 5, level: 5, die: 16, result: Blue}
  colours:
    title: Results
    entries:
      - {name: Red, text: fails, reinforcing: minimum}
      - {name: Yellow, text: scrapes by, reinforcing: Disadvantage}
      - {name: Green, text: succeeds, reinforcing: normal}
      - {name: Blue, text: excels, reinforcing: Advantage}
  materials:
    title: Reinforcing materials
    entries:
      - {name: Scrap, number_of_dice: 1, sides: 4}
      - {name: Reclaimed, number_of_dice: 2, sides: 6}
      - {name: Refined, number_of_dice: 3, sides: 8}

odds:
  house_roll_chart:
    title: The Roll Chart (a house rule)
    source: original
    for: {level: roll_chart.level}
    let: {row: "nth(where(roll_chart, it.level == level), 1)"}
    dice: {die: "d{{ chart_die }}"}
    result: '"Red" if die <= row.red else "Yellow" if die <= row.yellow else "Green" if die <= row.green else "Blue"'
    outcomes: [Red, Yellow, Green, Blue]
  reinforce:
    title: Durability gained by Reinforcing, before the stat
    source: inferred
    for: {material: materials.name, result: colours.name}
    let:
      stuff: find(materials, material)
      way: find(colours, result).reinforcing
    dice:
      first: "{{ stuff.number_of_dice }}d{{ stuff.sides }}"
      second: "{{ stuff.number_of_dice ~ 'd' ~ stuff.sides if way in ['Advantage', 'Disadvantage'] else 0 }}"
    result: >-
      stuff.number_of_dice if way == "minimum"
      else min(first, second) if way == "Disadvantage"
      else max(first, second) if way == "Advantage"
      else first
  critical_hit:
    title: A Critical Hit
    dice: d20
    outcomes: {crit: 20, no_crit: 1-19}
  attack:
    title: An Attack Roll
    source: inferred
    for: {armor_minus_bonus: 1 to 21}
    dice: {die: d20}
    result: '"hit" if die >= armor_minus_bonus else "miss"'
    outcomes: [hit, miss]
  contested_roll:
    title: A Contested Roll
    source: inferred
    for: {bonus_difference: -6 to 6}
    dice: {mine: d20, theirs: d20}
    result: '"higher" if mine + bonus_difference > theirs else "tie" if mine + bonus_difference == theirs else "lower"'
    outcomes: [higher, tie, lower]
  revive_check:
    title: A Revive Check
    source: inferred
    for: {wounds: 0 to 21, check: [alone, stabilized]}
    dice: {die: d20}
    result: '"success" if die >= wounds + (revive_dc if check == "alone" else 0) else "failure"'
    outcomes: [success, failure]
  wound_damage:
    title: Wound Damage
    for: {d3s: 1 to 5}
    dice: "{{ d3s }}d3"
  summon:
    title: Each row of a Summon Table
    dice: d12
