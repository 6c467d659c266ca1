# What most print shops accept. README.md explains the keys.
title: a print shop
colour: cmyk
ink_limit: 240
black_text_up_to: 12
image_ppi: 300
book:
  bleed: 0.125
  safe: 0.25
  gutter: 0.25
  bindings:
    - name: stapled
      least: 4
      multiple: 4
cards:
  bleed: 0.125
  safe: 0.125
sheets:
  bleed: 0.125
  safe: 0.125
sources:
  original: [colour, ink_limit, black_text_up_to, image_ppi, bleed, safe, gutter, bindings]
