pack: {format: 1, title: Spoils}
lists:
  gear: [{name: Lamp, slots: 1}]
  sorts: [{name: Trinket, slots: 1}, {name: Polearm, slots: 2, harm: 3}]
  foes: [{name: Gaoler, loot: "A billhook (polearm), a ring of keys and an anvil (4 slots)"}]
character:
  name: {default: Odo}
  kit: {pick: gear, count: 1, kinds: sorts}
  load: {formula: total(kit.slots)}
