# One document for each ready-made template, as pictured in docs/gallery.md. Copy the ones you want.
# Build one with:  goblinprint build examples/gallery --only standees
pack:
  title: Low Water
  tagline: The tide is out. The city is open. Be quick.
  extends: ../wrack-and-lantern       # the sheet, pregen cards, reference and screen come from there
  author: the goblinprint project
  licence: CC BY 4.0
  source: stated                      # so that nothing here is marked as a house rule

documents:
  tables:
    title: In the streets
    template: tables.html
    with: {tables: [signs, moods, pockets, encounters, streets, houses, remarks]}
  screen-art:
    title: GM screen, the players’ side
    template: screen-art.html
    landscape: yes
    with: {art: [monsters/old-landlady, monsters/bailiff-lobster]}
  classic-cards:
    title: Monsters
    template: deck.html
    page: poker
    each: monsters
    back: card-back.html
    with: {style: classic, back_art: emblem}
  modern-cards:
    title: Monsters
    template: deck.html
    page: poker
    each: monsters
    back: card-back.html
    with: {style: modern, back_art: emblem}
  ornate-cards:
    title: Monsters
    template: deck.html
    page: poker
    each: monsters
    back: card-back.html
    with: {style: ornate, back_art: emblem}
  standees:
    title: Table tents
    template: standees.html
  miniatures:
    title: Figures
    template: miniatures.html
    with: {figures: monsters}
  zine:
    template: zine.html
    page: half
    chapters: [low-tide.md]
    with: {cover_art: monsters/old-landlady, contents: no}
  adventure:
    template: adventure.html
    page: half
    with: {adventure: cellars, contents: no}
  one-page:
    template: one-page-dungeon.html
    with: {adventure: cellars}
  adventure-map:
    template: players-map.html
    with: {adventure: cellars}
