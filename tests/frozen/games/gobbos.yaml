# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE
# For a whole kit with this party: goblinprint build --from THIS_FILE
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
format: 1
game: gobbos
seed: kept
reroll: 1
characters:
- name: Nizgob Two-Yolks
  schtick: Freelance Coroner
  look: Jingles with every spoon in the county
  quirk: Leaves a receipt for everything stolen
  keepsake: Own skull, from last time
  catchphrase: Nobody tell Nan!
  brawn: 1
  brainz: 2
  body: 1
  bulk: 2
  knacks:
    Voice: 2
    Pity: 2
    Cunning: 1
    Blood: 1
  skills:
    Sneaking: 1
    Striking: 2
    Shooting: 0
    Shouting: 1
    Searching: 1
    Spotting: 0
    Scamming: 0
    Sportz: 0
    Smartz: 0
    Scrounge: 0
    Showoff: 0
    Snicker: 2
    Smelter: 1
    Support: 0
  respect: 1
  deaths: 0
  hp: ''
  giftz: []
  egg: []
  samples: []
  words: []
  followers: []
  gear: []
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

- name: Thwipbag the Unsupervised
  schtick: Lookout, Allegedly
  look: Warts, all named, two not on speaking terms
  quirk: Makes own sound effects, slightly late
  keepsake: A potato on a stick
  catchphrase: Smells like treasure!
  brawn: 1
  brainz: 2
  body: 1
  bulk: 2
  knacks:
    Voice: 1
    Pity: 2
    Cunning: 1
    Blood: 2
  skills:
    Sneaking: 0
    Striking: 0
    Shooting: 2
    Shouting: 2
    Searching: 0
    Spotting: 3
    Scamming: 0
    Sportz: 0
    Smartz: 0
    Scrounge: 1
    Showoff: 0
    Snicker: 0
    Smelter: 0
    Support: 0
  respect: 1
  deaths: 0
  hp: ''
  giftz: []
  egg: []
  samples: []
  words: []
  followers: []
  gear: []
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

- name: Munggut Sunny Side Down
  schtick: Flinger of Things
  look: Wears a skull whose owner has stopped asking
  quirk: Demands a rematch with the river
  keepsake: A club, members only
  catchphrase: Throw me! Throw me!
  brawn: 1
  brainz: 2
  body: 1
  bulk: 2
  knacks:
    Voice: 1
    Pity: 1
    Cunning: 2
    Blood: 2
  skills:
    Sneaking: 1
    Striking: 0
    Shooting: 2
    Shouting: 0
    Searching: 0
    Spotting: 1
    Scamming: 0
    Sportz: 0
    Smartz: 1
    Scrounge: 1
    Showoff: 0
    Snicker: 0
    Smelter: 0
    Support: 2
  respect: 1
  deaths: 0
  hp: ''
  giftz: []
  egg: []
  samples: []
  words: []
  followers: []
  gear: []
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
