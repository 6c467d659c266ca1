stat_block: {order: [HP], hide: [page]}
documents:
  beasts:
    template: deck.html
    page: poker
    each: beasts
    with:
      style: modern
      colour: teal
      icon: star
      by: rarity
      kinds: {rare: {colour: gold, icon: gem}}
      order: [AC]
      hide: [rarity]
      continue: card
lists:
  beasts:
    - {name: Mill Eel, kind: Beast, rarity: rare, HP: 4, AC: 9, page: 3, text: "Steals ![](coin)."}
    - {name: Bog Rat, colour: red, icon: paw, HP: 2}
