# Mutations: when each one helps, when it is a Hardship, and how it shows in the portrait.
lists:
  mutations:
    title: Mutations
    dice: d88
    source: original
    entries:
      - name: Over-sensitive ears
        helps: hears a beetle think
        hinders: hears everything else as well
        spot: ears
        shows:
          ears: ear-bat
      - name: Four ears
        helps: follows two whispers at once
        hinders: answers the wrong conversation
        spot: ears
        shows:
          ears: ear-double
      - name: Fins for ears
        helps: steers through water like a pike
        hinders: goes crisp and deaf near a fire
        spot: ears
        shows:
          ears: ear-fin
      - name: Blanket ears
        helps: glides down from any ledge
        hinders: gets them shut in every door
        spot: ears
        shows:
          ears: ear-blanket
      - name: Hands for ears
        helps: hangs from the ceiling, arms free
        hinders: the ears signal what it really thinks
        spot: ears
        shows:
          ears: ear-hand
      - name: One big eye
        helps: reads a label across a cavern
        hinders: thinks every gap is jumpable
        spot: eyes
        shows:
          eyes: eye-cyclops none
      - name: Spider eyes
        helps: cannot be crept up on
        hinders: one onion puts out all eight
        spot: eyes
        shows:
          eyes: eye-spider
      - name: Fly eyes
        helps: sees a swat coming a mile off
        hinders: sees forty doors and picks the wrong one
        spot: eyes
        shows:
          eyes: eye-fly
      - name: Lamp eyes
        helps: lights whatever it looks at
        hinders: can only hide with both eyes shut
        spot: eyes
        shows:
          eyes: eye-lamp
      - name: Swirly eyes
        helps: stares small minds into a daze
        hinders: is helpless in front of a mirror
        spot: eyes
        shows:
          eyes: eye-spiral
      - name: Button eyes
        helps: passes for a doll when it goes limp
        hinders: children want to keep it
        spot: eyes
        shows:
          eyes: eye-button
      - name: Endless tears
        helps: melts the heart of any jailer
        hinders: soaks every map, match and fuse
        spot: eyes
        shows:
          eyes: eye-weeping
      - name: Eyes on stalks
        helps: peeks round corners in safety
        hinders: ties itself in knots when startled
        spot: eyes
        shows:
          eyes: none
          stalks: stalks-eyes
      - name: Third eye
        helps: sees ghosts and hidden magic
        hinders: the ghosts notice, and want favours
        spot: eyes
        shows:
          brow: brow-eye
      - name: Unicorn horn
        helps: makes foul water fit to drink
        hinders: wizards would pay well for it
        spot: crown
        shows:
          crown: crown-unicorn
      - name: Jewel in the brow
        helps: is taken for royalty by strangers
        hinders: wakes up to find friends with a chisel
        spot: eyes
        shows:
          brow: brow-gem
      - name: Spare mouth
        helps: argues and chews at the same time
        hinders: the top one cannot keep a secret
        spot: eyes
        shows:
          brow: brow-mouth
      - name: Trunk
        helps: snorkels, siphons and squirts
        hinders: trumpets when nervous
        spot: nose
        shows:
          nose: nose-trunk
      - name: Star nose
        helps: feels its way in total darkness
        hinders: must touch a new thing with its face
        spot: nose
        shows:
          nose: nose-star
      - name: Liar’s nose
        helps: grows a handy pole by fibbing
        hinders: everyone can see the bluff coming
        spot: nose
        shows:
          nose: nose-long
      - name: Truffle snout
        helps: smells anything buried
        hinders: stops to dig it up, even mid-chase
        spot: nose
        shows:
          nose: nose-snout
      - name: Two noses
        helps: tracks two trails at once
        hinders: every sneeze has an encore
        spot: nose
        shows:
          nose: nose-double
      - name: Tap for a nose
        helps: pours out whatever it last drank
        hinders: drips loudly in quiet places
        spot: nose
        shows:
          nose: nose-tap
      - name: Boar tusks
        helps: levers up lids and flagstones
        hinders: mangles every password
        spot: mouth
        shows:
          mouth: mouth-tusks
      - name: Frog tongue
        helps: snatches keys from across a room
        hinders: fires at anything that buzzes
        spot: mouth
        shows:
          mouth: mouth-frog
      - name: Chisel teeth
        helps: gnaws through a door in minutes
        hinders: chews the ladder without noticing
        spot: mouth
        shows:
          mouth: mouth-chisel
      - name: Bear-trap jaw
        helps: bites through chains
        hinders: snaps shut and takes two to open
        spot: mouth
        shows:
          mouth: mouth-iron
      - name: Fiery burps
        helps: never needs a tinderbox
        hinders: gets hiccups near straw
        spot: mouth
        shows:
          mouth: mouth-fire
      - name: Sucker mouth
        helps: clings to walls, hulls and ogres
        hinders: cannot call for help while attached
        spot: mouth
        shows:
          mouth: mouth-sucker
      - name: Mandibles
        helps: speaks passable Ant
        hinders: obeys any queen it meets
        spot: mouth
        shows:
          mouth: mouth-mandibles
      - name: Acid drool
        helps: licks locks until they give up
        hinders: dribbles on the gear in its sleep
        spot: mouth
        shows:
          mouth: mouth-acid
      - name: Horns
        helps: opens doors at a run
        hinders: charges at anything that flaps
        spot: crown
        shows:
          crown: crown-horns
      - name: Mushroom patch
        helps: always has lunch, or poison
        hinders: is followed by hungry slugs
        spot: crown
        shows:
          crown: crown-mushrooms
      - name: Antlers
        helps: carries six lanterns and the washing
        hinders: wedges fast in narrow tunnels
        spot: crown
        shows:
          crown: crown-antlers
      - name: Moth feelers
        helps: feels the draught from a secret door
        hinders: cannot walk past a flame
        spot: crown
        shows:
          crown: crown-antennae
      - name: Angler’s lure
        helps: draws curious things within reach
        hinders: has no say in how big they are
        spot: crown
        shows:
          crown: crown-lure
      - name: Candle head
        helps: seals, waxes and lights the way
        hinders: falls asleep when blown out
        spot: crown
        shows:
          crown: crown-candle
      - name: Outdoor brain
        helps: solves riddles before they are finished
        hinders: forgets the plan when it gets chilly
        spot: crown
        shows:
          crown: crown-brain
      - name: Resident bird
        helps: has a scout that works for worms
        hinders: the bird sings at dawn, hiding or not
        spot: crown
        shows:
          crown: crown-nest
      - name: Chimney
        helps: puffs out a smokescreen
        hinders: smokes whenever it is plotting
        spot: crown
        shows:
          crown: crown-chimney
      - name: Stone skin
        helps: makes a convincing gargoyle
        hinders: swims like a gargoyle too
        spot: skin
        shows:
          skin: stone
          pattern: pattern-cracks
      - name: Salamander scales
        helps: strolls over hot coals
        hinders: slows to a crawl in the cold
        spot: skin
        shows:
          skin: ember
          pattern: pattern-scales
      - name: Toad warts
        helps: is spat out by whatever bites it
        hinders: gives helping hands a rash
        spot: skin
        shows:
          pattern: pattern-warts
      - name: Tiger stripes
        helps: vanishes behind bars and tall grass
        hinders: is picked out of every line-up
        spot: skin
        shows:
          pattern: pattern-stripes
      - name: Comes apart
        helps: posts itself through gaps in pieces
        hinders: is never put back quite right
        spot: skin
        shows:
          pattern: pattern-stitches
      - name: Slimy
        helps: slips out of any grip or knot
        hinders: the rope slips out of its grip too
        spot: skin
        shows:
          skin: violet
          pattern: pattern-slime
      - name: Frosty
        helps: freezes a puddle by sitting in it
        hinders: sticks to anything metal
        spot: skin
        shows:
          skin: frost
          pattern: pattern-frost
      - name: Bark skin
        helps: floats, and passes for a stump
        hinders: takes root if it waits too long
        spot: skin
        shows:
          skin: bark
          pattern: pattern-bark
      - name: Rat whiskers
        helps: is greeted by rats as a cousin
        hinders: is greeted by cats as dinner
        spot: cheeks
        shows:
          cheeks: cheeks-whiskers
      - name: Hamster cheeks
        helps: smuggles a whole loaf past the guards
        hinders: spills the lot when it laughs
        spot: cheeks
        shows:
          cheeks: cheeks-pouches
      - name: Frilly gills
        helps: breathes water, soup and worse
        hinders: clogs up in dust and smoke
        spot: cheeks
        shows:
          cheeks: cheeks-gills
      - name: Tentacle beard
        helps: picks pockets with its hands in the air
        hinders: the beard steals from friends as well
        spot: chin
        shows:
          chin: chin-tentacles
      - name: Beard of bees
        helps: brings a tiny army to every quarrel
        hinders: the bees put each order to a vote
        spot: chin
        shows:
          chin: chin-bees
      - name: Bullfrog throat
        helps: bellows like something ten times its size
        hinders: its whisper carries for three caves
        spot: chin
        shows:
          chin: chin-sac
      - name: Stubby wings
        helps: flies for three frantic seconds
        hinders: is blown about by every draught
        spot: back
        shows:
          back: back-wings
      - name: Snail shell
        helps: pops indoors when the roof falls
        hinders: is last in every getaway
        spot: back
        shows:
          back: back-shell
      - name: Quills
        helps: is agony to grab from behind
        hinders: nobody will carry it to safety
        spot: back
        shows:
          back: back-quills
      - name: Tiny twin
        helps: has someone to keep watch at night
        hinders: the twin heckles during negotiations
        spot: back
        shows:
          shoulder: shoulder-twin
      - name: Personal raincloud
        helps: puts out fires by standing near them
        hinders: gives away every hiding place
        spot: air
        shows:
          air: air-raincloud
      - name: Loyal flies
        helps: knows at once where the bodies are
        hinders: no disguise fools anyone for long
        spot: air
        shows:
          air: air-flies
      - name: Legendary stink
        helps: clears a room by entering it
        hinders: can be tracked a week later
        spot: air
        shows:
          air: air-stink
      - name: Rubber bones
        helps: bounces when dropped
        hinders: keeps on bouncing
        shows:
          head: head-wobbly
      - name: Magnetic belly
        helps: fishes up keys, coins and nails
        hinders: arrows bend towards it
        shows:
          belly: belly-magnet
      - name: Backward feet
        helps: leaves tracks that lead the other way
        hinders: flees towards the danger when flustered
        shows:
          tracks: tracks-backward
