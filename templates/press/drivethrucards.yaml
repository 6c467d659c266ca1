# DriveThruCards' poker cards. README.md explains the keys.
title: DriveThruCards
colour: cmyk
pdfx: PDF/X-1a:2003
ink_limit: 240
black_text_up_to: 12
image_ppi: 300
cards:
  size: [2.5, 3.5]
  bleed: 0.125
  safe: 0.125
  backs_first: true
sources:
  vendor: [colour, pdfx, ink_limit, size, bleed, safe, backs_first]
  original: [black_text_up_to, image_ppi]
