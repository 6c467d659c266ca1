# Every method and key of a recipe.
character:
  name: {deal: names}
  job: {pick: jobs, label: Trade, note: For life.}
  wings: {pick: lists.wings, when: job == "Flyer"}
  stats: {spread: [3, 2, 1], over: [Legs, Wits, Nerve]}
  skills: {spread: 3, over: [Climb, Lie], cap: 2, chance: 2 if it == "Lie" else 1}
  luck: {roll: d4, over: [Day, Night]}
  coins: {roll: d4+3, hidden: yes}
  smell: {roll: smells}
  gear:
    pick: lists.gear
    given: job.kit
    count: 1 to 3
    where: it.weight <= limits.heavy
    spend: coins
    rules: {Too heavy: total(gear.weight) <= stats.legs + 2}
    advice: {Carry something: count(gear) > 0}
  friends: {pick: [first, last], count: 2, repeats: yes}
  change: {formula: left(coins)}
  armour: {formula: 0}
  speed: {formula: round_up(stats.legs / 2) + number % 2}
  motto: {formula: 'join(each(sort(unique(gear), it.name), it.name), " and ") ~ signed(speed)'}
  stamps: {default: 0}
  grudges: {blank: 2}
