# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE
# For a whole kit with this party: goblinprint build --from THIS_FILE
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
format: 1
game: goblin-market
seed: kept
reroll: 1
characters:
- name: Nutmeg Eavesdrip
  look: Walks an inch above puddles
  manner: Applauds a well-told lie
  bones:
    Guile: 2
    Muscle: 3
    Smarts: 4
  aspect: Marsh Light
  frailty: Riddles
  boons: 1
  banes: 1
  damage: 0
  secrets:
  - How the wolf got the nightgown to fit
  trinkets:
  - A shirt of nettles, short of one sleeve
  debts:
  - You owe the north wind a new hat
  jinxes: []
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

- name: Jinny Henbane
  look: Is warm on one side only
  manner: Counts your teeth as you talk
  bones:
    Guile: 3
    Muscle: 2
    Smarts: 4
  aspect: Hive
  frailty: Pity
  boons: 1
  banes: 1
  damage: 0
  secrets:
  - What the teeth are being collected for
  trinkets:
  - A soldier’s shadow, neatly folded
  debts:
  - The river owes you one drowned bell
  jinxes: []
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

- name: Midge Pinchplum
  look: Wears a bishop’s bedsocks
  manner: Pockets the last word
  bones:
    Guile: 2
    Muscle: 3
    Smarts: 4
  aspect: Changeling
  frailty: Tidiness
  boons: 1
  banes: 1
  damage: 0
  secrets:
  - The constable’s true name, which is Poppet
  trinkets:
  - An apple, red on the side to be offered
  debts:
  - You owe three bears a breakfast
  jinxes: []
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
