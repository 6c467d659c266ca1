# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE
# For a whole kit with this party: goblinprint build --from THIS_FILE
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
format: 1
game: goblin-world
seed: kept
reroll: 1
characters:
- name: Blagy the Blamed
  look: Elbows sharpened for mealtimes
  career: Cutter
  stat_line: A
  level: 1
  moves:
  - Scarred
  weapon: []
  free_weapon:
  - Knife
  gear:
  - Tarnished Copper Plates
  grudges:
  - tormented me
  - is too lazy
  - beat me up
  - is too strong
  - lent me a copper
  enemies: []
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

- name: Slubick Tell-Tale
  look: Chewing something since last winter
  career: Blackblade
  stat_line: B
  level: 1
  moves:
  - Assassin
  weapon:
  - Needles
  gear:
  - Spoiled food
  - Stinger Poison
  grudges:
  - is too clever
  - lied to me
  - cheated me
  - robbed me
  - tormented me
  enemies: []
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

- name: Rankis Last-to-Wash
  look: Damp on the left side only
  career: Chieftain’s Pup
  stat_line: A
  level: 1
  moves:
  - Fat
  weapon:
  - Club
  gear:
  - Wooden Shield
  - Bandages
  grudges:
  - robbed me
  - branded me
  - is too clever
  - beat me up
  - is too strong
  enemies: []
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
