# The kit. Each document becomes one PDF.
documents:
  sheet:
    title: Blank character sheet
    template: sheet.html
    with: {skill_tree: yes}
    prints: party
    note: leave out page 3 for Table Lite
  pregens:
    title: Pre-rolled spacers, for Table Lite
    template: sheet.html
    with: {skill_tree: no}
    each: characters
    count: max(6, party)
  pregen-cards:
    title: Pre-rolled spacers, as cards
    template: pregen-card.html
    page: tarot
    each: characters
    back: card-back.html
    with: {back_art: planet, back_title: Crew}
  reference:
    title: Reference Card
    template: reference.html
    sides: 2
    prints: party
  handbook:
    title: Characters, gear and ships
    template: handbook.html
  item-cards:
    title: Item cards
    template: item-card.html
    page: poker
    each: weapons + armors + accessories + weapon_attachments + misc_items + scrolls + blank_items
    fill: blank_items
    back: card-back.html
    with: {back_title: Loot, back_art: elements/any-one}
    variant:
      blank: maybe(blank_of) != ""
      kind: >-
        maybe(blank_of) or ("weapon" if this in weapons else "armor" if this in armors
        else "accessory" if this in accessories else "attachment" if this in weapon_attachments
        else "scroll" if this in scrolls else "misc")
  npc-minimalist:
    title: Minimalist NPC sheets
    template: npc-minimalist.html
  npc-ultra-minimalist:
    title: Ultra Minimalist NPC sheets
    template: npc-ultra-minimalist.html
  summon-tables:
    title: Summon Tables
    template: summon-tables.html
    source: original
    with: {tomes: [basic_summoning, book_of_sayings, biofreaks]}
    note: for the GM only
  vehicle:
    title: Vehicle sheet
    template: vehicle.html
  blueprint:
    title: Carrier blueprints
    template: blueprint.html
    landscape: yes
    versions: [{shelled: yes}, {shelled: no}]
    note: page 1 is Shelled
  crates:
    title: Crate sheets
    template: crates.html
  trackers:
    title: Trackers
    template: trackers.html
  screen:
    title: GM screen
    note: paste the panels to card, left to right
    template: screen.html
    landscape: screen == "landscape"
  screen-art:
    title: GM screen, players’ side
    note: paste to the backs of the screen’s panels
    template: porthole.html
    landscape: screen == "landscape"
    with: {panels: 3}

lists:
  blank_items:
    - {name: Blank weapon, blank_of: weapon}
    - {name: Blank armor, blank_of: armor}
    - {name: Blank accessory, blank_of: accessory}
    - {name: Blank attachment, blank_of: attachment}
    - {name: Blank item, blank_of: misc}
    - {name: Blank scroll, blank_of: scroll}
