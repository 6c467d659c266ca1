# The decks and the fold-over figures, and which picture goes on which card.
documents:
  items:
    title: Item cards
    template: cards/item.html
    back: card-back.html
    with: {back_art: things/sack, back_title: Junk}
    page: poker
    source: original
    each: weapons + armor + shields + curiosities + pets + magisticks + junk + (adventure.loot if adventure.chosen else souvenirs)
    fill: blank_cards
    variant:
      blank: maybe(blank) != ""
      tagged: maybe(tag) != ""
      noted: maybe(note) != ""
      armored: maybe(ap) > 0
      single_use: maybe(tag) == "[C]"
  spells:
    title: Spell cards
    template: cards/spell.html
    back: card-back.html
    with: {back_art: things/bottle, back_title: Thingamagik}
    page: poker
    source: original
    each: spells
    fill: blank_cards
    variant: {blank: maybe(blank) != ""}
  enemies:
    title: Enemy cards
    template: cards/enemy.html
    back: card-back.html
    with: {back_art: elements/death, back_title: Enemy}
    page: poker
    source: original
    each: unique(adventure.enemies + (bestiary if not adventure.chosen else maybe(adventure.wanderers) or where(bestiary, it.rank <= rank + 2)))
    fill: blank_cards
    variant: {blank: maybe(blank) != "", disgraces: maybe(disgrace) != ""}
  pregen-cards:
    title: Pre-rolled goblins, as cards
    template: cards/pregen.html
    back: card-back.html
    with: {back_art: creatures/rival-goblin, back_title: Goblin}
    page: tarot
    source: original
    each: characters
    variant:
      shaman: role == "Shaman" or count(sphere + spells) > 0
      laden: level > 1 or total(gear.ap) > 2 or count(disgraces) > 0
  standees:
    title: Table tents
    template: standees.html
    with: {caption: role}
    note: cut out and fold; thin card is best
  miniatures:
    title: Paper miniatures
    template: miniatures.html
    source: original
    with:
      figures: characters + unique(adventure.enemies + (bestiary if not adventure.chosen else maybe(adventure.wanderers) or where(bestiary, it.rank <= rank + 2)))
      spares: where(adventure.enemies, not it.disgrace)
    note: cut out, fold and glue; thin card is best

rules:
  card_pool: >-
    **Rank 0**, +1 for each kind of Keyword that fits. Roll **2d8**, +1d8 for each Rank of gap; add the best two
    if above, the worst if below. **12+** success. **8–11** success with a Mild Consequence. **7−** fail with Mild, or succeed with Dire.

values:
  named_kinds: [Pet, Shield, Magistick]     # a goblin’s card gives these kinds after an item’s name
  two_handed_kinds: [Two-handed weapon]     # an item’s card need not add “two hands” to these
  blank_cards:                # `pieces` is for blank enemies
    - {name: Blank of 4, pieces: 4, blank: yes}
    - {name: Blank of 6, pieces: 6, blank: yes}
    - {name: Blank of 8, pieces: 8, blank: yes}
  card_art:                   # for Spheres, and for items with no `art` and no part of a portrait
    - name: Light
      art: elements/light
    - name: Hot Stuff
      art: elements/fire
    - name: Damp
      art: elements/water
    - name: Stink
      art: elements/air
    - name: Rocks
      art: elements/earth
    - name: Mould
      art: elements/life
    - name: Leftovers
      art: elements/death
    - name: Lurking
      art: elements/darkness
    - name: Bottled sneeze
      art: things/bottle
    - name: Clockwork teeth
      art: things/teeth
    - name: Angry red candle
      art: things/dynamite
    - name: Folding hole
      art: things/hole
    - name: Tin of night
      art: things/tin
    - name: Wizard’s hair tonic
      art: things/tonic
    - name: Left boot of leaping
      art: things/boot
    - name: Thing with a button
      art: things/button
    - name: Ball of knotted string
      art: things/string
    - name: Doorknob
      art: things/doorknob
    - name: Judge’s wig
      art: things/wig
    - name: Bag of assorted teeth
      art: things/tooth-bag
    - name: Leaky bagpipes
      art: things/bagpipes
    - name: Jar of old grease
      art: things/jar
    - name: Ladder with two rungs
      art: things/ladder
    - name: Head of a king’s statue
      art: things/statue
    - name: Elderly cheese
      art: things/cheese
    - name: Mousetrap on a stick
      art: things/mousetrap
    - name: Bottle-top waistcoat
      art: things/waistcoat
    - name: Essence of cat
      art: things/cat-bottle
    - name: Privy seat
      art: things/privy-seat
    - name: The “Approved” stamp
      art: things/stamp
    - name: Deputy, a dormouse
      art: things/dormouse
    - name: Two thirds of a flute
      art: things/flute
