# Goblin names.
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
