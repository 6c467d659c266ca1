# What a pack prints when it does not say otherwise. A document of the same name replaces one.
documents:
  sheet:
    title: Blank character sheet
    template: sheet.html
  pregens:
    title: Pre-rolled characters
    template: sheet.html
    each: characters
  pregen-cards:
    title: Pre-rolled characters, as cards
    template: pregen-card.html
    page: tarot
    each: characters
  reference:
    title: Player’s reference
    template: reference.html
  screen:
    title: GM screen
    template: screen.html
    landscape: yes
  tables:
    title: Tables
    template: tables.html
  battle-map:
    title: Battle maps
    template: battle-map.html
    on_request: yes
