# Goblin Market: who made it, how it looks, and what --set may change.
pack:
  format: 1
  title: Goblin Market
  tagline: Everything has a price, and it is never money.
  author: Paroxysm by Design
  unofficial: yes
  noun: goblin
  portraits: goblins

theme:
  accent: "#432567"
  heading_font: Mystery Quest
  heading_style: ribbon

settings:
  party: {default: 4, range: 1 to 8, note: How many goblins go to market.}
  screen: {default: landscape, choices: [landscape, portrait], note: Which way the Escort’s screen stands.}
