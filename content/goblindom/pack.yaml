# Goblindom: who made it, how it looks, and what --set may change.
pack:
  format: 1
  title: Goblindom
  tagline: You start at Rank 0. Nearly everything else starts higher.
  author: Oddplan
  unofficial: yes
  noun: goblin
  portraits: goblins

theme:
  accent: "#5f7f2a"
  heading_font: Grenze Gotisch
  heading_style: torn

settings:
  party: {default: 4, range: 1 to 8, note: How many goblins go on the adventure.}
  rank: {default: 1, range: 1 to 4, note: The Adventure’s Rank.}
  level_kind: {default: any, choices: [any, forest, drains, mines, tombs], note: The kind of Dungeon level for warrens and encounters.}
  warren_size: {default: medium, choices: [small, medium, large], note: "A warren of 6 rooms, 6 to 9, or 10 to 12."}
  warren_number: {default: 1, range: 1 to 99, note: "Add 1 each week, for a warren with a new job and keeper."}
  screen: {default: landscape, choices: [landscape, portrait], note: Which way the GM screen’s panels stand.}
