# How a goblin is made. The game gives no procedure, so this one is a house rule.
source: original
character:
  name: {deal: names}
  look: {deal: looks}
  role: {deal: roles}
  slaughterfest: {deal: slaughterfests, where: it.role == role}
  level: {default: 1, veteran: level > 1}
  bonus: {formula: level - 1}
  boasts: {formula: "where(role_boasts, it.role == role and it.level <= level)"}
  characteristics: {given: role.characteristic, pick: characteristics, count: 2}
  proficiencies:
    given: find(shaman_proficiencies, role.proficiency)
    deal: proficiencies
    count: 2
  mutations:
    deal: mutations
    count: 2
    rules:
      Two Mutations cannot claim the same part of the body: distinct(mutations.spot)
  quality: {when: role != "Shaman", deal: qualities, where: it.role == role}
  sphere: {when: role == "Shaman", deal: spheres}
  magistick: {when: sphere, deal: magisticks, kinds: loot_kinds}
  spells: {when: sphere, pick: spells, where: it.sphere == sphere, count: all}
  slots: {when: sphere, formula: base_slots + bonus}
  prepared:
    when: sphere
    given: spells             # a new Shaman prepares each spell once
    pick: spells
    count: slots
    repeats: yes
    advice:
      More spells are prepared than there are Slots: not sphere or count(prepared) <= slots
  weapon:
    deal: weapons
    kinds: loot_kinds
    rules:
      A two-handed Magistick cannot go with a two-handed weapon: total(weapon.hands, magistick.hands) < 4
  gear:
    pick: [armor, shields, curiosities, pets]
    count: 1
    kinds: loot_kinds
    rules:
      A Shield needs a free hand: >-
        "Shield" not in gear.kind or max(total(weapon.hands), total(magistick.hands)) < 2
  rations: {default: "{{ starting_rations }}"}
  ration_kind: {roll: ration_kinds}
  tails: {default: 0, label: Rat Tails}
  disgraces: {blank: 3}
  rations_weight: {formula: round_up(rations / bundle), hidden: yes}
  tails_weight: {formula: round_up(tails / bundle), hidden: yes}
  weight:
    formula: total(weapon.weight, magistick.weight, gear.weight) + rations_weight + tails_weight
    advice:
      Overencumbered: weight < overencumbered
