# How the parts in this folder stack up into a goblin. Layers run from back to front.
frame: [-26, -7, 252, 210]
tilt:
  about: [100, 140]
  degrees: 6
  stretch: 8

layers:
  tracks:
  back:
  neck:
    always: neck-plain
  body:
    parts:
      - body-braces
      - body-collar
      - body-dagged
      - body-laced
      - body-necklace
      - body-patch
      - body-sack
      - body-scarf
      - body-strap
      - body-striped
      - body-waistcoat
    flips: true
  armor:
  ears:
    parts:
      - ear-bandaged
      - ear-bitten
      - ear-bristly
      - ear-drooping
      - ear-folded
      - ear-leaf
      - ear-long
      - ear-low
      - ear-notched
      - ear-ragged
      - ear-ringed
      - ear-stubby
    pair: true
    odd: 18
    swing:
      about: [62, 98]
      degrees: 9
    tilts: true
  role:
  belly:
    flips: true
  head:
    parts:
      - head-chubby
      - head-cleft
      - head-gaunt
      - head-jowly
      - head-lopsided
      - head-pointed
      - head-round
      - head-shaggy
      - head-square
      - head-toad
    tilts: true
  marks:
    parts:
      - mark-creases
      - mark-flushed
      - mark-freckles
      - mark-mole
      - mark-scar
      - none
    flips: true
    tilts: true
  cheeks:
    tilts: true
    hides: marks
  pattern:
    tilts: true
    hides: marks
  paint:
    tilts: true
    hides: marks
  top:
    parts:
      - top-bunches
      - top-combover
      - top-curls
      - top-knot
      - top-mop
      - top-plaster
      - top-quiff
      - top-scruff
      - top-slick
      - top-spikes
      - top-tufts
      - top-wisps
    flips: true
    tilts: true
  chin:
    tilts: true
  eyes:
    parts:
      - eye-beady
      - eye-bushy
      - eye-furious
      - eye-gleeful
      - eye-hopeful
      - eye-sleepy
      - eye-sly
      - eye-wide
      - eye-wild
      - eye-worried
      - eye-glance-in eye-glance-out
      - eye-sly eye-wide
      - eye-gleeful eye-shut
    pair: true
    odd: 20
    flips: true
    tilts: true
  mouth:
    parts:
      - mouth-fangs
      - mouth-gappy
      - mouth-gawp
      - mouth-grin
      - mouth-gritted
      - mouth-laugh
      - mouth-pout
      - mouth-smirk
      - mouth-snarl
      - mouth-tongue
      - mouth-underbite
      - mouth-wobbly
    flips: true
    tilts: true
  hat:
    tilts: true
    hides: top
  crown:
    tilts: true
  stalks:
    tilts: true
  brow:
    tilts: true
  nose:
    parts:
      - nose-broad
      - nose-broken
      - nose-bulb
      - nose-button
      - nose-drooping
      - nose-hook
      - nose-ringed
      - nose-scoop
      - nose-sharp
      - nose-snub
    flips: true
    tilts: true
  shoulder:
  air:
  stick:
  shield:
  pet:
    flips: true
  held:

# A miniature stands on legs. An arm bends to meet the hand that holds something.
figure:
  height: 296
  over: armor
  limbs:
    - parts: [figure/legs-bandy, figure/legs-booted, figure/legs-knock-kneed]
    - parts: [figure/hips-cloth, figure/hips-shorts, figure/hips-skirt]
    - {parts: figure/arm-hanging, instead: {held: figure/arm-bent}}
    - {parts: figure/arm-hanging, instead: {stick: figure/arm-reaching}, mirrored: true}

palettes:
  skin:
    drawn_in: ["#b7cc7c", "#8faa55"]
    random:
      moss: ["#b7cc7c", "#8faa55"]
      mint: ["#a9cfa4", "#7cab7e"]
      olive: ["#c9cb82", "#a3a558"]
      nettle: ["#93bd6c", "#6c994d"]
      pond: ["#93c2ae", "#699e8c"]
      mustard: ["#dccd78", "#b8a550"]
      sage: ["#bcc7a4", "#94a37d"]
      lime: ["#c5dd77", "#9bbb4c"]
    shown:
      stone: ["#b9b8b2", "#908f8b"]
      ember: ["#e89468", "#c46a48"]
      frost: ["#b7dbec", "#86b4d2"]
      violet: ["#bfa5d6", "#977ab6"]
      bark: ["#c3a071", "#9c7a4e"]
  clothes:
    drawn_in: ["#baa986", "#8b7b5e"]
    random:
      sacking: ["#c4b28b", "#978562"]
      mud: ["#9c7f5e", "#755c42"]
      rust: ["#c07a55", "#96573b"]
      slate: ["#8b9aa6", "#657480"]
      plum: ["#a07f98", "#7a5b74"]
      soot: ["#85827a", "#625f59"]
      ochre: ["#d2ab58", "#a88238"]
  hair:
    drawn_in: ["#b65431", "#863b22"]
    random:
      ginger: ["#cf6f35", "#a24f24"]
      soot: ["#4c4846", "#353230"]
      straw: ["#e3c86e", "#bda047"]
      ash: ["#e2e0d8", "#b4b2aa"]
      peat: ["#7d5738", "#5b3d26"]
      beetroot: ["#9c4560", "#743048"]

# Each of these parts puts on others with it, unless a trait needs their layer.
brings:
  role-brute:
    paint: paint-war
  role-trickster:
    paint: paint-mask
  role-shaman:
    paint: paint-chalk
  role-blackblade:
    paint: paint-soot
  role-fairy:
    back: back-gossamer
  role-spacer:
    body: body-spacesuit

clashes:
  # These would tangle with whatever grows from the head.
  - parts: [top-bunches, top-curls, top-knot, top-plaster, top-quiff, top-scruff, top-spikes, top-tufts]
    never_with:
      - crown-antennae
      - crown-antlers
      - crown-brain
      - crown-candle
      - crown-chimney
      - crown-horns
      - crown-lure
      - crown-mushrooms
      - crown-nest
      - crown-unicorn
      - stalks-eyes
  # A fringe would cover the forehead.
  - parts: [top-bunches, top-combover, top-curls, top-mop, top-plaster, top-slick]
    never_with:
      - brow-eye
      - brow-gem
      - brow-mouth
      - pattern-bark
      - pattern-cracks
      - pattern-frost
      - pattern-scales
      - pattern-slime
      - pattern-stitches
      - pattern-stripes
      - pattern-warts
  # Long noses would hang over what the mouth has to show.
  - parts: [nose-drooping, nose-hook, nose-ringed, nose-sharp]
    never_with: [mouth-chisel, mouth-gawp, mouth-iron, mouth-sucker]
  # These bridges would run into the one eye.
  - parts: [nose-broad, nose-broken, nose-bulb, nose-drooping, nose-hook, nose-sharp, nose-snub]
    never_with: eye-cyclops
  # Busy clothes would compete with a role's mark.
  - parts: [body-collar, body-necklace, body-scarf, body-strap]
    never_with:
      - role-blackblade
      - role-brute
      - role-cutter
      - role-fairy
      - role-pup
      - role-shaman
      - role-spacer
      - role-trickster
  # Low ears would cover what stands on the shoulders or sprouts from the cheeks.
  - parts: [ear-drooping, ear-low]
    never_with:
      - back-gossamer
      - back-quills
      - back-shell
      - back-wings
      - cheeks-gills
      - cheeks-pouches
      - cheeks-whiskers
      - shoulder-twin
  # These cross to the other shoulder, since their layers flip.
  - parts: belly-magnet
    never_with: shoulder-twin
  - parts: [pet-bat, pet-beetle, pet-crab, pet-hedgehog, pet-hen, pet-slug, pet-spider, pet-toad]
    never_with:
      - shield-book
      - shield-buckler
      - shield-cheese
      - shield-painting
      - shield-privy
      - shield-sign
      - shield-tortoise
      - shield-wooden
