# Gobbos: how it looks, and what --set may change.
pack:
  format: 1
  title: Gobbos
  tagline: Die young. Hatch again with somebody else’s best bits.
  unofficial: yes
  noun: Gobbo
  portraits: goblins

theme:
  accent: "#d3301a"
  heading_font: Bangers
  heading_style: burst

settings:
  party:
    default: 4
    range: 1 to 8
    note: How many Gobbos are playing.
  screen:
    default: landscape
    choices: [landscape, portrait]
    note: Which way the GM screen’s panels stand.
