# Goblin World: who made it, how it looks, and what --set may change.
pack:
  format: 1
  title: Goblin World
  tagline: Somebody has to be Master. It is usually the cat.
  author: a fan on the Apocalypse World forum
  unofficial: yes
  noun: goblin
  portraits: goblins

theme:
  accent: "#8f3b1b"
  heading_font: Londrina Solid
  heading_style: plank

settings:
  party: {default: 4, range: 1 to 8, note: How many goblins play.}
  screen: {default: landscape, choices: [landscape, portrait], note: Which way the MC screen’s panels stand.}
