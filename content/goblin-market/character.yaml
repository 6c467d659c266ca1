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
  banes: {default: "{{ starting_banes }}"}
  damage: {default: 0}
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
