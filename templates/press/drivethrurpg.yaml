# DriveThruRPG's print-on-demand books. README.md explains the keys.
title: DriveThruRPG
note: >-
  DriveThruRPG asks for files from InDesign or Affinity, and one publisher reports that it refused
  CID fonts, which these files have. The cover must go on their own template.
  Premium colour books stop at 900 pages.
colour: cmyk
pdfx: PDF/X-1a:2001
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
  barcode: [2, 1.2]
  bindings:
    - name: book
      least: 18
      most: 1200
      multiple: 4
      spine_quoted: true
sources:
  vendor: [colour, pdfx, ink_limit, black_text_up_to, image_ppi, least, most, separate_cover, spine_quoted]
  second_hand: [bleed, safe, gutter, multiple, last_page_blank]
  original: [barcode]
