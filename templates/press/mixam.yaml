# Mixam's stapled booklets and loose sheets. README.md explains the keys.
title: Mixam
note: >-
  In the UK, Mixam asks for 3 mm of bleed, and these files have 3.175 mm. For a glued spine,
  take its width from their quote.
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
sheets:
  bleed: 0.125
  safe: 0.25
sources:
  vendor: [safe]
  second_hand: [colour, bleed]
  original: [ink_limit, black_text_up_to, image_ppi, gutter, bindings]
