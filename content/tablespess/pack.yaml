# Tablespess: who made it, how it looks, what --set may change, and its fixed numbers.
pack:
  format: 1
  title: Tablespess
  tagline: Space is mostly empty. The rest is loot.
  author: Goblin Base Entertainment LLC
  unofficial: yes
  noun: spacer
  portraits: goblins

theme:
  accent: "#14607a"
  heading_font: Russo One
  heading_style: panel

settings:
  party: {default: 4, range: 1 to 8, note: How many are in the crew.}
  screen: {default: landscape, choices: [landscape, portrait], note: Which way the GM screen’s panels stand.}

values:
  base_movement: 6
  most_abilities: 6
  main_branches: 4
  main_boxes: 11
  extra_branches: 2
  extra_boxes: 6
  meter_limit: 25
  overkill_start: -3
  revive_dc: 5
  overkill_revived: -6
  chart_die: 20
  loadout_room: {primary: 1, secondaries: 2, armor: 1, accessory: 1}
  loadout_size: "{{ total(loadout_room.primary, loadout_room.secondaries, loadout_room.armor, loadout_room.accessory) }}"
  # Two formulas, which sheets and cards work out for each `stat` of a character.
  stat_from_items: armor.modifies[stat]
  stat_total: stats[stat] + ({{ stat_from_items }})
  # The rest are house rules.
  base_armor: 11
  hp_per_armor: 2
  base_sp: 12
  spear_range: 4
  inventory_crate: Medium     # a character carries as much as this crate holds
