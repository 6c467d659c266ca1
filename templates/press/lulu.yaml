# Lulu's stapled books and paperbacks. README.md explains the keys.
title: Lulu
colour: rgb
image_ppi: 300
book:
  bleed: 0.125
  safe: 0.5
  gutter: 0.5
  separate_cover: true
  barcode: [2, 1.2]
  isbn_barcode: [3.625, 1.25]
  bindings:
    - name: stapled
      least: 4
      most: 48
      multiple: 4
    - name: paperback
      least: 32
      most: 800
      multiple: 2
      pages_per_inch: 444
      spine_extra: 0.06
sources:
  vendor: [colour, bleed, safe, isbn_barcode]
  second_hand: [separate_cover, bindings]
  original: [image_ppi, gutter, barcode]
