# Names and looks for goblins and stallholders.
source: original
lists:
  first_names:
    title: First names
    dice: d88
    entries:
      - Agnes
      - Barnaby
      - Bodkin
      - Bramble
      - Burdock
      - Catkin
      - Cinder
      - Clove
      - Cobweb
      - Comfrey
      - Cricket
      - Damson
      - Dimity
      - Dodder
      - Eft
      - Fennel
      - Fettle
      - Gammon
      - Grizel
      - Hazel
      - Hob
      - Jinny
      - Juniper
      - Linnet
      - Lob
      - Madder
      - Mallow
      - Marl
      - Medlar
      - Midge
      - Mungo
      - Nib
      - Nutmeg
      - Osier
      - Perkin
      - Pippin
      - Pleat
      - Posset
      - Quince
      - Rook
      - Rue
      - Russet
      - Samphire
      - Sedge
      - Sloe
      - Sorrel
      - Spindle
      - Sprat
      - Tansy
      - Teasel
      - Thrift
      - Tib
      - Tolly
      - Tuppence
      - Umber
      - Vesper
      - Vetch
      - Wick
      - Wilkin
      - Wisp
      - Woad
      - Wren
      - Yarrow
      - Zillah
  last_names:
    title: Last names
    dice: d88
    entries:
      - Afterdark
      - Allthumbs
      - Backstairs
      - Badpenny
      - Bittersweet
      - Blackthaw
      - Brinewhistle
      - Candlesnuff
      - Catchpenny
      - Clipcoin
      - Coldsupper
      - Cradlerock
      - Crookstile
      - Crossfingers
      - Curdlemilk
      - Dewsnatch
      - Dimlantern
      - Eavesdrip
      - Elflock
      - Fairwarning
      - Falsedawn
      - Farthingale
      - Foxglove
      - Gallowglass
      - Gloaming
      - Halfmeasure
      - Hedgecreep
      - Henbane
      - Hindsight
      - Hollowreed
      - Hushabye
      - Inkthumb
      - Keyhole
      - Lackshadow
      - Latchlifter
      - Lickspoon
      - Longcredit
      - Loophole
      - Mothwhistle
      - Neverowe
      - Nightjar
      - Ninepins
      - Oddstocking
      - Overcharge
      - Owlight
      - Pinchplum
      - Quibble
      - Ragwort
      - Rimefoot
      - Shortweight
      - Slipknot
      - Smallprint
      - Sourapple
      - Spillsalt
      - Strawgold
      - Tallowmere
      - Tanglewool
      - Thimblerig
      - Thricetold
      - Tiptoe
      - Underbough
      - Wheedle
      - Widdershins
      - Wormwood
  names:
    title: Names
    combine: "[[first_names]] [[last_names]]"
  looks:
    title: Looks
    dice: d20
    entries:
      - Wears a coat of unpaid bills
      - Smells of bonfires and pears
      - Casts a much taller shadow
      - Leaves small, wet hoofprints
      - Jingles, but owns no bells
      - Has a borrowed, deeper voice
      - Is always lit as if by the moon
      - Keeps dusk in both pockets
      - Trails a little autumn indoors
      - Shows up late in mirrors
      - Wears a bishop’s bedsocks
      - Is darned at the elbows
      - Has a ring for each ex-friend
      - Walks an inch above puddles
      - Makes candles lean away
      - Sheds pins and poppy seeds
      - Is warm on one side only
      - Has one foot in a christening mug
      - Is followed by a polite moth
      - Creaks like the seventh stair
  manners:
    title: Manners
    dice: d20
    entries:
      - Counts your teeth as you talk
      - Bows to every cat
      - Never quite says yes
      - Hums your mother’s lullaby
      - Prices whatever it looks at
      - Winks a moment too early
      - Calls everyone “my plum”
      - Bites coins, and then hands
      - Leaves rooms backwards
      - Whispers only the good news
      - Sniffs a promise before taking it
      - Applauds a well-told lie
      - Apologises to doors
      - Knows your shoe size
      - Sighs in two-part harmony
      - Pockets the last word
      - Laughs a day after the joke
      - Shakes hands to weigh them
      - Swears by a different star nightly
      - Begins with “as we agreed”
