# yaml-language-server: $schema=pack.schema.json
# Who made this pack, how it looks, and what it prints. Lines that start with # are only notes.
pack:
  title: %TITLE%
  tagline: A small, damp adventure
  # author: Your Name
  # licence: CC BY 4.0
  language: en               # for hyphenation: pl, de, fr …
  seed: soggy-turnip         # the same seed gives the same rolls; any words will do
%EXTENDS%
documents:                   # each becomes a PDF
  zine:
    template: zine.html
    page: half               # or full; or eighth, for a minizine from one sheet
    chapters:
      - chapter.md           # list more files below this one
    with:
      cover_art: creatures/sewer-swimmer     # or a picture in this folder: cover.jpg
      blurb: The cellar is flooding, and something down there is delighted.
  loot-cards:
    title: Loot
    template: deck.html
    page: poker
    each: cellar_loot        # the list in cards.yaml
    copies: copies           # an entry's `copies` says how many to print
    back: card-back.html     # printed with --cards fold or --cards duplex
    with:
      back_art: things/jar
