# Goblin names, and the looks that a portrait cannot show.
lists:
  name_starts:
    title: How a name starts
    dice: d88
    source: original
    entries:
      - Blot
      - Bog
      - Brack
      - Burp
      - Chomp
      - Clag
      - Clonk
      - Crud
      - Crump
      - Dank
      - Dreg
      - Drib
      - Drub
      - Filch
      - Flob
      - Frump
      - Glop
      - Glum
      - Gnash
      - Gorm
      - Grist
      - Grot
      - Grub
      - Gulp
      - Gunk
      - Hurk
      - Kelp
      - Klunk
      - Krag
      - Lurch
      - Mog
      - Mould
      - Mulch
      - Nab
      - Nub
      - Oink
      - Plop
      - Prong
      - Quag
      - Rust
      - Scab
      - Scrag
      - Scrump
      - Skulk
      - Slop
      - Slurp
      - Smog
      - Snag
      - Sniff
      - Snork
      - Snurt
      - Sog
      - Splat
      - Sprog
      - Squelch
      - Stub
      - Thud
      - Twig
      - Urg
      - Vex
      - Whelk
      - Yap
      - Yelp
      - Zub

  name_ends:
    title: How a name ends
    dice: d88
    source: original
    entries:
      - wort
      - wick
      - ling
      - bit
      - gob
      - snout
      - pod
      - toe
      - usk
      - ula
      - o
      - ibald
      - zit
      - aby
      - elda
      - bert

  bynames:
    title: Bynames
    dice: d88
    source: original
    entries:
      - the Unwashed
      - Two-Spoons
      - the Mostly Alive
      - Who Bit the Bishop
      - the Spare
      - Twice-Swallowed
      - the Adequate
      - of No Fixed Puddle
      - the Alleged
      - Ankle-Bane
      - the Slightly Singed
      - Who Pulled the Lever
      - the Mildly Haunted
      - Soup-Ruiner
      - the Other One
      - Ninth of That Name
      - the Unsupervised
      - Goose-Fleer
      - the Formerly Tall
      - Who Was Warned
      - the Load-Bearing
      - Candle-Eater
      - the Returned Unopened
      - Heir to the Bucket
      - the Acquired Taste
      - Who Ate the Map
      - the Recently Dug Up
      - Who Smelt It
      - the Aerodynamic
      - Toad-Botherer
      - the Elder (by a Bit)
      - Terror of Moths
      - the Self-Appointed
      - Half-a-Plan
      - the Prematurely Buried
      - Who Counted to Six
      - the Rarely on Fire
      - Wrong-Tunnel
      - the Much Thrown
      - Last Out of the Pot
      - the Hard to Rinse
      - Boot-Dweller
      - the Easily Replaced
      - Who Owes Everyone
      - the Decoy
      - Three-Dinners
      - the Known to Guards
      - Raised by Leeches
      - the Absorbent
      - Trap-Finder (Once)
      - the Loudly Hidden
      - Who Came Back Wrong
      - the Banned from Wells
      - Never-Ducks
      - the Bad Example
      - Slayer of a Turnip
      - the Uninvited
      - Scourge of Laundry
      - the Found in a Pie
      - Who Let Go of the Rope
      - Catapult-Tester
      - No-Refunds
      - the Second Attempt
      - Esquire

  names:
    title: Names
    source: original
    combine: "[[name_starts]][[name_ends]] [[bynames]]"

tables:
  looks:
    title: Looks
    dice: d8
    source: original
    rows:
      1: Smells of [[look_smells]]. [[look_habits]].
      2: Smells of [[look_smells]]. [[look_manners]].
      3: Sounds like [[look_voices]]. [[look_nerves]].
      4: Sounds like [[look_voices]]. [[look_traces]].
      5: Moves like [[look_gaits]]. [[look_habits]].
      6: Moves like [[look_gaits]]. [[look_traces]].
      7: Stained with [[look_stains]]. [[look_manners]].
      8: Stained with [[look_stains]]. [[look_nerves]].

  look_smells:
    title: Whiffs
    dice: d8
    source: original
    rows:
      1: a pond with a secret
      2: burnt toast and panic
      3: last year’s soup
      4: the inside of a troll
      5: soap, and is ashamed of it
      6: hot pennies and wet dog
      7: an egg’s final days
      8: your missing sandwich

  look_voices:
    title: Voices
    dice: d8
    source: original
    rows:
      1: a bath emptying
      2: a wasp in a tin
      3: a disappointed duchess
      4: gravel being told off
      5: a boot leaving mud
      6: a much larger goblin
      7: a trodden-on bagpipe
      8: a kettle with bad news

  look_gaits:
    title: Gaits
    dice: d8
    source: original
    rows:
      1: a crab late for work
      2: dropped cutlery
      3: two ferrets in a sack
      4: a puppet with two owners
      5: royalty crossing a sewer
      6: a wardrobe going downstairs
      7: a hen with a plan
      8: a spider on ice

  look_stains:
    title: Stains
    dice: d8
    source: original
    rows:
      1: jam, one hopes
      2: ink from a tasty book
      3: gravy of many nations
      4: one large bootprint
      5: rainbow birth puddle
      6: the evidence
      7: paint off a warning sign
      8: a former colleague

  look_habits:
    title: Habits
    dice: d8
    source: original
    rows:
      1: Licks things to claim them
      2: Narrates own sneaking
      3: Counts friends like sausages
      4: Gnaws furniture to think
      5: Waves at anything with teeth
      6: Buries snacks, then mourns them
      7: Takes a bow after falling over
      8: Names every rock Susan

  look_manners:
    title: Manners
    dice: d8
    source: original
    rows:
      1: Sniffs new friends for ripeness
      2: Apologises to food
      3: Whispers louder than talking
      4: Gets jokes a day late
      5: Shakes hands and keeps the rings
      6: Volunteers other people
      7: Calls everyone “Your Majesty”
      8: Denies everything, unprompted

  look_nerves:
    title: Nerves
    dice: d8
    source: original
    rows:
      1: Honks when lying
      2: Plays dead if complimented
      3: Climbs a friend when startled
      4: Practises last words daily
      5: Hums as danger gets nearer
      6: Has a feud with the ceiling
      7: Screams first, to save time
      8: Hides behind very thin things

  look_traces:
    title: Traces
    dice: d8
    source: original
    rows:
      1: Steams gently after meals
      2: Has one loyal fly
      3: Leaves a ring on every seat
      4: Rattles, and will not say why
      5: Sheds crumbs of unknown origin
      6: Ticks faintly when cross
      7: Wilts moss in passing
      8: Is always still chewing
