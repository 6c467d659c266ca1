# Gear from d20 tables, some inside others, into ten slots.
pack: {title: Fen Folk, portraits: none}
lists:
  names: [Odo, Wilma, Tarn]
  gear:
    - {name: Lamp, slots: 1}
    - {name: Ration, slots: 1}
  small_arms: [{name: Gaff, harm: d6, slots: 1}, {name: Mallet, harm: d6, slots: 1}]
  long_arms: [{name: Eel spear, harm: d10, slots: 3}, {name: Punt pole, harm: d8, slots: 3}]
  start: ["[[d4+1]] rations", "[[finds]]"]
tables:
  coats:
    dice: d20
    rows:
      1-15: {name: Smock, guard: 0, slots: 1}
      16-19: {name: Eelskin, guard: 1, slots: 2, text: "Patched [[d6]] times."}
      20: {name: Mail, guard: 2, slots: 3, adds: {noise: 2}}
  arms:
    dice: d20
    rows:
      1-14: "[[small_arms]]"
      15-19: "[[long_arms]]"
      20: ["[[long_arms]]", {name: Buckler, guard: 1, slots: 1}]
  finds:
    dice: d20
    rows:
      1-10: "[[2d6]] coins and a lamp"
      11-16: {name: "[[d6]] darts", harm: d4, slots: 1}
      17-20: [Lamp, {name: Coracle, slots: 4}]
character:
  name: {deal: names}
  coat: {roll: coats}
  arms: {pick: arms}
  kit:
    given: start + coat + arms
    rules: {Ten slots at most: total(kit.slots) <= 10}
  guard: {formula: total(kit.guard)}
  load: {formula: total(kit.slots)}
