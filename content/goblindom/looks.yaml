# The looks that a portrait cannot show.
lists:
  first_impressions:
    title: What people notice first
    dice: d88
    source: original
    entries:
      - Smells of a pond with a secret
      - Smells of burnt toast and panic
      - Smells of last year’s soup
      - Smells of the inside of a troll
      - Smells of soap, and is ashamed of it
      - Smells of hot pennies and wet dog
      - Smells of an egg’s final days
      - Smells of your missing sandwich
      - Sounds like a bath emptying
      - Sounds like a wasp in a tin
      - Sounds like a disappointed duchess
      - Sounds like gravel being told off
      - Sounds like a boot leaving mud
      - Sounds like a much larger goblin
      - Sounds like a trodden-on bagpipe
      - Sounds like a kettle with bad news
      - Moves like a crab late for work
      - Moves like dropped cutlery
      - Moves like two ferrets in a sack
      - Moves like a puppet with two owners
      - Moves like royalty crossing a sewer
      - Moves like a wardrobe going downstairs
      - Moves like a hen with a plan
      - Moves like a spider on ice
      - Stained with jam, one hopes
      - Stained with ink from a tasty book
      - Stained with gravy of many nations
      - Stained with one large bootprint
      - Stained with rainbow birth puddle
      - Stained with the evidence
      - Stained with paint off a warning sign
      - Stained with a former colleague

  habits:
    title: What they notice later
    dice: d88
    source: original
    entries:
      - Licks things to claim them
      - Narrates own sneaking
      - Counts friends like sausages
      - Gnaws furniture to think
      - Waves at anything with teeth
      - Buries snacks, then mourns them
      - Takes a bow after falling over
      - Names every rock Susan
      - Sniffs new friends for ripeness
      - Apologises to food
      - Whispers louder than talking
      - Gets jokes a day late
      - Shakes hands and keeps the rings
      - Volunteers other people
      - Calls everyone “Your Majesty”
      - Denies everything, unprompted
      - Honks when lying
      - Plays dead if complimented
      - Climbs a friend when startled
      - Practises last words daily
      - Hums as danger gets nearer
      - Has a feud with the ceiling
      - Screams first, to save time
      - Hides behind very thin things
      - Steams gently after meals
      - Has one loyal fly
      - Leaves a ring on every seat
      - Rattles, and will not say why
      - Sheds crumbs of unknown origin
      - Ticks faintly when cross
      - Wilts moss in passing
      - Is always still chewing

  looks:
    title: Looks
    source: original
    combine: "[[first_impressions]]. [[habits]]."
