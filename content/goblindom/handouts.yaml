# The GM’s and the players’ handouts, and the rule book. Each document becomes one PDF.
documents:
  screen:
    title: GM screen
    template: screen.html
    landscape: screen == "landscape"
    pages: 4
    note: paste the panels to card, left to right
  screen-art:
    title: GM screen, players’ side
    template: screen-art.html
    landscape: screen == "landscape"
    with:
      panels: 4
      art:
        - creatures/cave-troll
        - creatures/old-dragon
        - creatures/walking-mushroom
        - creatures/bored-skeleton
        - creatures/lantern-moth
        - creatures/gelatinous-lump
    note: paste to the backs of the screen’s panels
  reference:
    title: Player’s reference
    template: reference.html
    page: half
    pages: 1
    prints: party
  encounters:
    title: Encounters and party roster
    template: encounters.html
    rolls:
      encounters: {roll: encounters, count: 60}    # the page keeps as many different ones as fit
      souvenirs: {roll: souvenirs, count: 8}
      mutations: {roll: mutations, count: 12}
      names: {roll: names, count: 8}
  tokens:
    title: Luck Coins and Initiative tracker
    template: tokens.html
    with:
      enemies: adventures.rat_tails.enemies + bestiary
    note: cut up page 1; keep the tracker whole
