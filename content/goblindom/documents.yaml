# The core of the kit. Each document becomes one PDF.
documents:
  sheet:
    title: Blank character sheets
    template: sheet.html
    versions: [{shaman: no}, {shaman: yes}]
    note: page 2 is for Shamans
  pregens:
    title: Pre-rolled goblins
    template: sheet.html
    each: characters
    count: max(6, party)
    variant:
      shaman: role == "Shaman" or count(sphere + spells) > 0
      laden: count(boasts + where(weapon + gear, it.text and not it.note)) > 0
  counters:
    title: Counter cards
    template: counter.html
    back: card-back.html
    with: {back_art: hourglass, back_title: Counter}
    page: poker
    source: original
    each: adventure.counters + blank_counters
    fill: blank_counters
    note: the last few are blanks
    variant: {blank: blank, ranked: maybe(rank) != ""}

lists:
  blank_counters:
    - {name: Blank of 4, pieces: 4, blank: yes}
    - {name: Blank of 6, pieces: 6, blank: yes}
    - {name: Blank of 8, pieces: 8, blank: yes}
