# What the kit prints. Each document becomes one PDF.
documents:
  sheet:
    title: Blank Gobbo sheet
    template: sheet.html
    prints: party
  pregens:
    title: Pre-rolled Gobbos
    template: sheet.html
    each: characters
    count: max(6, party)
  pregen-cards:
    title: Pre-rolled Gobbos, as cards
    template: pregen-card.html
    page: tarot
    each: characters
    back: card-back.html
    with: {back_title: Freshly hatched, back_art: egg}
  showoff-cards:
    title: Showoff cards
    template: showoff-card.html
    tonight: yes
    page: poker
    source: original
    each: showoffs
    back: card-back.html
    with: {back_title: Showoff, back_art: bang}
  npc-cards:
    title: NPC cards
    template: npc-card.html
    page: poker
    source: original
    each: npcs + blank_npcs
    copies: 3 if blank else 1
    fill: blank_npcs
    variant: {blank: blank}
    back: card-back.html
    with: {back_title: NPC, back_art: creatures/adventurer}
  gift-cards:
    title: Gift sample cards
    template: gift-card.html
    tonight: yes
    page: poker
    each: blank_samples
    fill: blank_samples
    back: card-back.html
    with: {back_title: Gift sample, back_art: jar}
  reference:
    title: Player’s reference
    template: reference.html
    pages: 2
    sides: 2
    prints: round_up(party / 2)
  screen:
    title: GM screen
    note: paste the panels to card, left to right
    template: screen.html
    landscape: screen == "landscape"
    pages: 3
  screen-art:
    title: GM screen, players’ side
    note: paste to the backs of the screen’s panels
    template: screen-art.html
    landscape: screen == "landscape"
    with:
      panels: 3
      art: [creatures/adventurer, egg, creatures/screaming-monkey]
