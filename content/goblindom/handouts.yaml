# The GM’s and the players’ handouts, and the rule book. Each document becomes one PDF.
documents:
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
