# Names and looks. The game asks for these lists and has none, so most are original.
lists:
  name_starts:
    title: How a name starts
    dice: d66
    source: original
    entries:
      - Bag
      - Blag
      - Blub
      - Brug
      - Chud
      - Clab
      - Dob
      - Drab
      - Fleg
      - Frub
      - Gark
      - Glob
      - Gnash
      - Grot
      - Gulp
      - Hork
      - Klud
      - Krag
      - Lurg
      - Mang
      - Mulch
      - Nerg
      - Nub
      - Plog
      - Quag
      - Rank
      - Scab
      - Skiv
      - Slub
      - Snag
      - Sprog
      - Thrup
      - Ulk
      - Vug
      - Yerk
      - Zog

  name_ends:
    title: How it ends
    dice: d66
    source: original
    entries:
      - a
      - ag
      - ak
      - art
      - ash
      - azz
      - ed
      - ek
      - el
      - ench
      - er
      - erch
      - et
      - ett
      - ib
      - ick
      - ie
      - ig
      - ilda
      - in
      - ip
      - is
      - it
      - ix
      - o
      - ock
      - og
      - olly
      - ooza
      - op
      - ot
      - ub
      - ug
      - um
      - us
      - y

  bynames:
    title: What the cave adds
    dice: d66
    source: original
    entries:
      - Catbait
      - Sheepworrier
      - the Unwiped
      - Half-Price
      - Who Started It
      - Bootlicker
      - the Spare
      - Twice-Buried
      - Ninth in Line
      - Puddlefoot
      - the Blamed
      - Spoonthief
      - Backwards
      - No-Refunds
      - the Nearly Brave
      - Turnipbane
      - Last-to-Wash
      - the Loud
      - Eats-First
      - Under-the-Bed
      - the Lesser
      - Goosebitten
      - Tell-Tale
      - Three-Coppers
      - the Moist
      - Ratbreath
      - Not-That-One
      - the Volunteer
      - Gravybeard
      - Kneebiter
      - Fell-Down
      - the Innocent
      - Wormcharmer
      - Hatless
      - Sorry-Boss
      - the Leftover

  names:
    title: Goblin names
    source: original
    combine: "[[name_starts]][[name_ends]] [[bynames]]"

  looks:
    title: Looks
    dice: d66
    source: original
    entries:
      - Permanently braced for a clip round the ear
      - Smells of a cheese that has not been invented
      - Knees worn shiny with grovelling
      - Walks like someone a whole inch taller
      - Cat scratches, in several vintages
      - Chewing something since last winter
      - Keeps a sausage up one sleeve
      - Damp on the left side only
      - Has a boot print, and is proud whose
      - Trousers made from a single human sock
      - Stands where the draught will blame others
      - Rattles when shaken
      - Mouths the names on the List at bedtime
      - Wears a tail cut from a draught excluder
      - Looks guilty even when asleep
      - Followed everywhere by one loyal moth
      - Bows to anything taller, including posts
      - Practises an evil laugh, then coughs
      - Pockets full of slightly warm gravel
      - Shoes on the wrong feet, and not a pair
      - Leaves a ring round any puddle
      - Counts friends’ teeth, for later
      - Tattoo of a cat, crossed out, on the belly
      - Always a step nearer the exit than you
      - Licks things to claim them
      - Squeaks on every second step
      - Belt is a live and patient eel
      - Has a medal for Best Marrow
      - Whispers louder than most can shout
      - Sheep’s wool stuck in every seam
      - Points at others before being asked
      - Singed, and will not discuss it
      - Elbows sharpened for mealtimes
      - Still has the price tag on one toe
      - Sneezes at the mention of work
      - Carries a rock to stand on in arguments

  known_goblins:
    title: Goblins of note
    entries:
      - Balag
      - Rolig
      - Blerch
      - Langi
      - Gertrude
      - Bugsy
      - Brooza

  peoples:
    title: What goblins call the neighbours
    entries:
      - Earthcutting Sunlovers
      - Sunlover Butchers
      - Scary Forestlurkers
      - Goldkissing Longbeards
      - Fatbelly Hairytoes
