# yaml-language-server: $schema=pack.schema.json
# How every document looks.
theme:
  accent: "#2f7580"
  heading_font: Grenze Gotisch     # or Londrina Solid, Mystery Quest, Bangers, Russo One
  heading_style: torn              # or plank, ribbon, burst, panel, plain
