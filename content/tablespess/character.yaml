# How a Table Lite character is made. The starting numbers and kit are house rules.
source: original
character:
  name: {deal: names}
  species: {deal: species}
  elements:
    given: find(elements, species.element)
    pick: elements
    count: 3 if species == "Guyanite" else 1
  occupation: {deal: occupations}
  background: {deal: backgrounds}
  look: {deal: looks}
  languages: {given: 'find(languages, "Dockside")', deal: languages, count: 2}
  abilities: {formula: species.abilities}
  extra_abilities: {blank: 2}
  stats: {spread: [3, 2, 1], over: [STR, AGL, SPEC]}
  stat_pool: {default: 0, label: Stat Pool}
  xp:
    default: 0
    label: XP
    veteran: xp > 0
    rules:
      XP and the Stat Pool are never below 0: min(xp, stat_pool) >= 0
  immunities: {pick: hazards, count: 0 to 1}
  resistances:
    pick: hazards + lists.elements
    count: 0 to 1
    rules:
      An Immunity needs no Resistance: distinct(immunities + resistances)
  weaknesses:
    pick: hazards + lists.elements
    count: 2 * count(immunities) + count(resistances)
    rules:
      A Weakness cannot also be an Immunity or a Resistance: distinct(immunities + resistances + weaknesses)
      Nobody is Weak to their own Element: distinct(elements + weaknesses)
  trade: {formula: occupation.proficiency}
  trade_level: {roll: d2+3}
  proficiencies: {deal: proficiencies, count: 4}
  levels: {spread: [3, 2, 1, -1], over: proficiencies}
  # The portrait holds the first weapon that has a picture, so the Primary comes first.
  primary: {deal: weapons, where: it.slot == "Primary" and it.rarity == "Common"}
  secondaries:
    deal: weapons
    where: it.slot == "Secondary" and it.rarity == "Common"
    count: 2
  armor: {deal: armors, where: it.rarity == "Common" and it.weight != "Heavy"}
  accessory: {deal: accessories, where: it.rarity == "Common"}
  attachments: {blank: 1}
  items: {deal: misc_items + scrolls, where: it.rarity == "Common", count: 4, label: Misc. Items}
  ammo: {formula: unique((primary + secondaries + armor + accessory).loads)}
  rounds: {roll: 2d6+6, note: of each kind of Ammo}
  dosh: {roll: 3d6x10}
  armor_stat: {formula: base_armor + armor.bonus, label: Armor stat}
  hp: {formula: hp_per_armor * armor_stat, label: HP}
  sp: {formula: base_sp + stats.spec + xp, label: SP}
  wound_threshold: {formula: round_up(hp / 2), label: Wound Threshold}
  movement: {formula: base_movement}
