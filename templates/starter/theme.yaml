# yaml-language-server: $schema=pack.schema.json
# How every document looks. For a whole other look, replace the lines below with one such as
# `theme: classic`, or old-school, punk or sci-fi. Try each with: goblinprint build --theme punk
theme:
  accent: "#2f7580"
  heading_font: Grenze Gotisch     # or Londrina Solid, Mystery Quest, Bangers, Russo One
  heading_style: torn              # or plank, ribbon, burst, panel, plain
