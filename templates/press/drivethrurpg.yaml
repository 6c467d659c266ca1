# DriveThruRPG's print-on-demand books. README.md explains the keys.
title: DriveThruRPG
note: >-
  DriveThruRPG asks for files from InDesign or Affinity, and one publisher reports that it refused
  CID fonts, which these files have. The cover must go on their own template.
colour: cmyk
ink_limit: 240
black_text_up_to: 24
image_ppi: 300
book:
  bleed:
    top: 0.125
    bottom: 0.125
    outer: 0.125
    spine: 0
  safe: 0.5
  gutter: 0.5
  last_page_blank: true
  separate_cover: true
  bindings:
    - name: book
      least: 18
      multiple: 4
      spine_quoted: true
sources:
  vendor: [colour, ink_limit, black_text_up_to, image_ppi, least, separate_cover, spine_quoted]
  second_hand: [bleed, safe, gutter, multiple, last_page_blank]
