# How a goblin is made. The game's preview leaves this out, so it is a house rule.
source: original
character:
  name: {deal: names}
  look: {deal: looks}
  manner: {deal: manners}
  bones: {spread: [4, 3, 2], over: [Guile, Muscle, Smarts]}
  aspect: {deal: aspects}
  frailty: {deal: frailties}
  boons: {default: "{{ starting_boons }}"}
  banes:
    default: "{{ starting_banes }}"
    rules:
      Boons and banes are never below 0: min(boons, banes) >= 0
  damage:
    default: 0
    rules:
      Damage must fit in the boxes on the sheet: damage in numbers(0, damage_boxes)
  secrets: {deal: secrets_kept, count: 1}
  trinkets: {deal: trinkets_held, count: 1}
  debts: {deal: debts_owed, count: 1}
  jinxes: {default: [], label: Jinxes and hexes}
  folk: {formula: 'find(folks, "Fairy folk")', hidden: yes}

lists:
  folks:                      # gives every portrait its wings and moon
    entries:
      - name: Fairy folk
        shows: {role: role-fairy}
