# The kit. Each document becomes one PDF.
documents:
  sheet:
    title: Blank character sheet
    template: sheet.html
    prints: party
  pregens:
    title: Pre-rolled goblins
    template: sheet.html
    each: characters
    count: max(6, party)
  pregen-cards:
    title: Pre-rolled goblins, as cards
    template: pregen-card.html
    page: tarot
    each: characters
    back: card-back.html
    with: {back_art: boon, back_title: Goblin}
  reference:
    title: Reference card
    template: reference.html
    back: reference-back.html
    sides: 2
    page: 98 x 128 mm
    each: reference_cards
    copies: party
    fill: reference_cards
  making:
    title: Making a goblin
    template: making.html
    source: original
    pages: 2
  fortune-tokens:
    title: Boon and bane tokens
    template: fortune-token.html
    tonight: yes
    page: 30 x 30 mm
    each: fortune_kinds
    copies: 6 * party
    fill: fortune_kinds
    variant: {fortune: key, word: name}
  bones:
    title: Bones
    template: bone.html
    tonight: yes
    back: bone-back.html
    sides: 2
    page: 30 x 30 mm
    each: bone_tokens
    copies: bones_each * party
    fill: bone_tokens
    note: "{{ bones_each }} for each player; glue a coin or card inside"
  scenes:
    title: Scene cards
    template: scene-card.html
    page: 98 x 86 mm
    source: original
    each: check_tables + scenes + blank_cards
    copies: 3 if maybe(blank) else 1
    fill: blank_cards
    variant: {blank: maybe(blank)}
    back: card-back.html
    with: {back_title: Scene, back_art: boon}
  enemies:
    title: Enemy cards
    template: enemy-card.html
    page: poker
    source: original
    each: enemies + blank_cards
    copies: 2 if maybe(blank) else 1
    fill: blank_cards
    variant: {blank: maybe(blank)}
    back: card-back.html
    with: {back_title: Enemy, back_art: bane}
  screen:
    title: Escort’s screen
    note: paste the panels to card, left to right
    template: screen.html
    landscape: screen == "landscape"
    pages: 3
  screen-art:
    title: Escort’s screen, players’ side
    note: paste to the backs of the screen’s panels
    template: screen-art.html
    landscape: screen == "landscape"
    with:
      panels: 3
      art: [creatures/fairy-matriarch, creatures/lantern-moth, creatures/giant-mole, creatures/walking-mushroom, creatures/fat-rat, creatures/bored-skeleton]

lists:
  reference_cards:
    - Reference card
  bone_tokens:
    - Bone
  blank_cards:
    - {name: Blank, blank: yes}
