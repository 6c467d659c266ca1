# `sheet`, `pregens` and `pregen-cards` come without asking. Each of these is one more PDF.
documents:
  monster-cards:
    title: Monsters
    template: deck.html
    page: poker
    each: monsters
    back: card-back.html
    tonight: yes
    with:
      style: modern
      back_art: emblem
      kinds:
        beast: {colour: "#a8482a", icon: paw}
        swarm: {colour: "#8a6414", icon: star}
        drowned: {colour: "#17596b", icon: skull}
        wrack: {colour: "#5b4a3a", icon: key}
        deep: {colour: "#3d3270", icon: moon}
  salvage-cards:
    title: Salvage
    template: deck.html
    page: poker
    each: salvage
    copies: qty
    back: card-back.html
    tonight: yes
    with:
      style: ornate
      colour: "#8a6414"
      back_art: emblem
      kinds:
        valuable: {colour: "#8a6414", icon: coin}
        relic: {colour: "#3d3270", icon: moon}
        arms: {colour: "#a8482a", icon: sword}
  small-pregens:
    title: Pre-rolled salvagers, on half pages
    template: sheet.html
    page: half
    each: characters
    on_request: yes           # built by --only small-pregens
  reference:
    title: How to play
    template: reference.html
    pages: 1
  screen:
    title: GM screen
    template: screen.html
    landscape: yes
    with: {tables: [signs, moods, pockets, tools, charms, encounters, streets, houses, remarks]}
  rulebook:
    title: Wrack & Lantern
    template: zine.html
    page: half
    chapters: [rules.md, salvagers.md, city.md, monsters.md]
    with:
      cover_art: monsters/old-landlady
      back_art: emblem
      blurb: Twice a month the sea lends you a city. It will be wanting it back.
