# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE
# For a whole kit with this party: goblinprint build --from THIS_FILE
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
format: 1
game: goblindom
seed: kept
reroll: 1
characters:
- name: Mulcho Heir to the Bucket
  look: Smells of last year’s soup. Steams gently after meals.
  role: Trickster
  slaughterfest: Helped to build the wall, from the outside.
  level: 1
  characteristics:
  - Instinct
  - Cunning
  proficiencies:
  - Scarpering
  - Snuffling
  mutations:
  - Stubby wings
  - Rat whiskers
  quality: Personal Remarks
  weapon: The cook’s cleaver
  gear:
  - Spoon mail
  rations: 3
  ration_kind: boot, thinly sliced
  tails: 0
  disgraces: []
  number: 1
  portrait:
    skin: pond
    clothes: soot
    hair: ginger
    body: body-dagged
    ears: ear-bitten
    ears_swing: 7 6
    head: head-round
    marks: mark-mole
    top: top-combover
    eyes: eye-gleeful eye-shut
    mouth: mouth-tongue
    nose: nose-button
    flipped: body top mouth
    tilt: '4'
    width: '93'

- name: Grotelda Goose-Fleer
  look: Stained with a former colleague. Sniffs new friends for ripeness.
  role: Brute
  slaughterfest: Hatched mid-punch and saw no reason to stop.
  level: 1
  characteristics:
  - Vigor
  - Cunning
  proficiencies:
  - Menacing
  - Grovelling
  mutations:
  - Chisel teeth
  - Fly eyes
  quality: Ankle Biter
  weapon: Very stiff fish
  gear:
  - Thing with a button
  rations: 3
  ration_kind: candle ends
  tails: 0
  disgraces: []
  number: 2
  portrait:
    skin: pond
    clothes: ochre
    hair: peat
    body: body-braces
    ears: ear-ragged ear-leaf
    ears_swing: 4 2
    head: head-round
    marks: mark-flushed
    top: top-bunches
    eyes: eye-furious
    mouth: mouth-tongue
    nose: nose-broad
    flipped: body marks top eyes
    tilt: '1'
    width: '96'

- name: Lurchling Who Counted to Six
  look: Stained with gravy of many nations. Volunteers other people.
  role: Shaman
  slaughterfest: Sneezed, and was suddenly an only child.
  level: 1
  characteristics:
  - Cunning
  - Instinct
  proficiencies:
  - Thingamagiking
  - Beast-Bothering
  mutations:
  - Tiger stripes
  - Sucker mouth
  sphere: Damp
  magistick: Grandad on a pole
  spells:
  - Wet Socks
  - Be a Puddle
  - The Great Flush
  prepared:
  - Wet Socks
  - Be a Puddle
  - The Great Flush
  weapon: Club with a nail in it
  gear:
  - Clockwork teeth
  rations: 3
  ration_kind: pie, found on the floor
  tails: 0
  disgraces: []
  number: 3
  portrait:
    skin: olive
    clothes: plum
    hair: ash
    body: body-collar
    ears: ear-leaf
    ears_swing: -6 -3
    head: head-round
    marks: mark-freckles
    top: top-spikes
    eyes: eye-worried
    mouth: mouth-smirk
    nose: nose-broad
    flipped: body top mouth
    tilt: '4'
    width: '104'
