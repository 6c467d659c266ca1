# The game's dice tests. Every printed chance is computed from these.
odds:
  skill_roll:
    title: A skill roll (skill tier 0 is untrained)
    source: inferred
    for:
      characteristic_tier: 1 to 9
      skill_tier: 0 to 9
      target: 2 to 12
    when: skill_tier <= characteristic_tier + cap_above
    let:
      own: nth(ladder, characteristic_tier)
      learnt: nth(ladder, skill_tier)
    dice:
      first: d{{ own.sides }}
      second: "{{ 'd' ~ learnt.sides if learnt else 0 }}"
    result: >-
      first + own.plus + second + learnt.plus if first == second
      else max(first + own.plus, second + learnt.plus)
    outcomes:
      success: "{{ target }}+"
      failure: "{{ target - 1 }}-"
  supported_roll:
    title: A Supported roll, with every die of one tier
    source: inferred
    for:
      tier: 1 to 4
      supporters: 1 to 4
      target: 2 to 12
    when: supporters <= tier
    dice: "{{ 2 + supporters }}d{{ nth(ladder, tier).sides }}"
    result: max(highest(1), 2 * matching(2))
    outcomes:
      success: "{{ target }}+"
      failure: "{{ target - 1 }}-"
