# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE
# For a whole kit with this party: goblinprint build --from THIS_FILE
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
format: 1
game: tablespess
seed: kept
reroll: 1
characters:
- name: Lug Plasmabucket
  species: Guyanite
  elements:
  - Earth
  - Phantasmal
  - Hazmat
  occupation: Noodle Barge Cook
  background: Came last in a race round the sun, and was the only one to come back.
  look: Floats a little when happy
  languages:
  - Dockside
  - Tannoy
  extra_abilities: []
  stats:
    STR: 3
    AGL: 2
    SPEC: 1
  stat_pool: 0
  xp: 0
  immunities: []
  resistances: []
  weaknesses: []
  trade_level: 4
  proficiencies:
  - Zero-G Dancing
  - Disguise
  - Looking Busy
  - Sneaking
  levels:
    Zero-G Dancing: 3
    Disguise: -1
    Looking Busy: 1
    Sneaking: 2
  primary: Asteroid Pick
  secondaries:
  - Shortsword
  - Pistol
  armor: Synthetic Fiber Armor
  accessory: Dodgy Translator
  attachments: []
  items:
  - Compressed Air
  - Pocket Sand
  - Filtered Bottle
  - MiracleCure
  rounds: 17
  dosh: 120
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

- name: Buzz Voidnibbler
  species: Voidgob
  elements:
  - Dark
  occupation: Planet Salesgoblin
  background: Pressed the big red button. Would like it known that there was no label.
  look: Still has a baggage tag on one ankle
  languages:
  - Dockside
  - Whale
  extra_abilities: []
  stats:
    STR: 3
    AGL: 1
    SPEC: 2
  stat_pool: 0
  xp: 0
  immunities: []
  resistances:
  - Phantasmal
  weaknesses:
  - Flattery
  trade_level: 5
  proficiencies:
  - Perception
  - Running Away
  - Medicine
  - Hacking
  levels:
    Perception: -1
    Running Away: 2
    Medicine: 3
    Hacking: 1
  primary: Chainsaw
  secondaries:
  - Baton
  - Crowbar
  armor: Cargo Quilting
  accessory: Fridge-Magnet Clogs
  attachments: []
  items:
  - Rations
  - Hullseal
  - Wiring Kit
  - Whetstone
  rounds: 13
  dosh: 90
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

- name: Chaff Cometpants
  species: Peekaboid
  elements:
  - Phantasmal
  occupation: Asteroid Dentist
  background: Is the cheaper of two clones. The other one sends gloating postcards.
  look: Has two left boots, proudly
  languages:
  - Dockside
  - Small Print
  extra_abilities: []
  stats:
    STR: 2
    AGL: 3
    SPEC: 1
  stat_pool: 0
  xp: 0
  immunities:
  - Cheese
  resistances: []
  weaknesses:
  - Plantlife
  - Hazmat
  trade_level: 5
  proficiencies:
  - Swimming
  - Alien Biology
  - Animal Handling
  - Haggling
  levels:
    Swimming: -1
    Alien Biology: 2
    Animal Handling: 1
    Haggling: 3
  primary: Shotgun
  secondaries:
  - Buckler
  - Flare Gun
  armor: Re-entry Tiles
  accessory: Oven Mitts
  attachments: []
  items:
  - Cooking Set
  - Flashlight
  - Fishing Rod
  - Extendo-Stick
  rounds: 18
  dosh: 160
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
