# What makes each Gobbo somebody. None of it changes a roll.
lists:
  schticks:
    title: Schticks
    source: original
    entries:
      - name: Professional Lurker
        best: Sneaking
        favours: [Searching, Striking]
      - name: Kneecap Specialist
        best: Striking
        favours: [Sportz, Support]
      - name: Flinger of Things
        best: Shooting
        favours: [Spotting, Sneaking]
      - name: Self-Appointed Alarm
        best: Shouting
        favours: [Spotting, Scamming]
      - name: Pocket Inspector
        best: Searching
        favours: [Sneaking, Scamming]
      - name: Lookout, Allegedly
        best: Spotting
        favours: [Shooting, Shouting]
      - name: Long-Lost Heir
        best: Scamming
        favours: [Showoff, Smartz]
      - name: Catapult Tester
        best: Sportz
        favours: [Showoff, Striking]
      - name: The One With a Plan
        best: Smartz
        favours: [Support, Scrounge]
      - name: Bin Connoisseur
        best: Scrounge
        favours: [Searching, Shooting]
      - name: Main Character
        best: Showoff
        favours: [Sportz, Shouting]
      - name: Freelance Coroner
        best: Snicker
        favours: [Smelter, Striking]
      - name: Egg Tinkerer
        best: Smelter
        favours: [Snicker, Smartz]
      - name: Career Sidekick
        best: Support
        favours: [Scrounge, Snicker]

  looks:
    title: Looks
    dice: d88
    source: original
    entries:
      - name: Wears the soup pot, and some of the soup
        shows:
          hat: hat-pot
      - name: Funnel hat, for pouring ideas in
        shows:
          hat: hat-funnel
      - name: Wears a skull whose owner has stopped asking
        shows:
          hat: hat-skull
      - name: Stitched together after a disagreement with a door
        shows:
          pattern: pattern-stitches
      - name: Warts, all named, two not on speaking terms
        shows:
          pattern: pattern-warts
      - name: Followed everywhere by a loyal staff of flies
        shows:
          air: air-flies
      - name: Has a smell that can be seen from across the street
        shows:
          air: air-stink
      - name: Rained on personally, even indoors
        shows:
          air: air-raincloud
      - name: Candle on the head, lit for a birthday years ago
        shows:
          crown: crown-candle
      - name: Sublets the scalp to a bird
        shows:
          crown: crown-nest
      - name: Grows tomorrow’s breakfast between the ears
        shows:
          crown: crown-mushrooms
      - name: Bandit mask, worn so as not to stand out
        shows:
          paint: paint-mask
      - name: War paint, applied at a run without a mirror
        shows:
          paint: paint-war
      - name: Sooty from checking whether the fuse was lit
        shows:
          paint: paint-soot
      - name: Dressed in a barrel since the card game
        shows:
          armor: armor-barrel
      - name: Jingles with every spoon in the county
        shows:
          armor: armor-spoons
      - name: Climbed into a stove and decided it was a look
        shows:
          armor: armor-stove
      - name: Roofed, like a small and angry cottage
        shows:
          armor: armor-tiles
      - name: Keeps a spare set of ribs on the outside
        shows:
          armor: armor-bones
      - name: Beard of bees, who think they are in charge
        shows:
          chin: chin-bees
      - name: Cheeks packed with the party’s entire savings
        shows:
          cheeks: cheeks-pouches
      - name: Whiskers left over from a life spent near cats
        shows:
          cheeks: cheeks-whiskers
      - name: Hatched too early and never quite dried
        shows:
          pattern: pattern-slime
      - name: Painted on tiger stripes to go faster
        shows:
          pattern: pattern-stripes
      - name: One eye is a button, and it is the one that winks
        shows:
          eyes: eye-button eye-wide
      - name: Iron teeth, filed from a bear trap that lost
        shows:
          mouth: mouth-iron
      - name: Has a tap for a nose; it drips when lying
        shows:
          nose: nose-tap
      - name: Ears like a bat’s, and the bat wants them back
        shows:
          ears: ear-bat
      - name: A slug rides along and gives directions
        shows:
          pet: pet-slug
      - name: Chaperoned by a hen who once sat on the egg
        shows:
          pet: pet-hen
      - name: Carries a toad as legal counsel
        shows:
          pet: pet-toad
      - name: Bright blue, after a night in the ice house
        shows:
          skin: frost

  quirks:
    title: Quirks
    dice: d88
    source: original
    entries:
      - Narrates own sneaking, aloud, in the third person
      - Tucks the egg in at night and tells it who to avenge
      - Licks things to claim them, including staircases
      - Holds a grudge against a previous body
      - Counts “one, two, charge” and leaves on two
      - Believes any closed door is a personal remark
      - Leaves a receipt for everything stolen
      - Measures tall people by eye, for parts
      - Makes own sound effects, slightly late
      - Rehearses last words and asks for notes
      - Cannot pass a lever, a bell or a sleeping dog
      - Swears loyalty to whoever last had a sandwich
      - Poses after every fall as if it had been the plan
      - Hides by shutting both eyes very hard
      - Is certain that horses are two people
      - Apologises to corpses, then asks what size they take
      - Eats the map once it has been read, for security
      - Haggles upwards, and is proud of never losing
      - Bows to chickens as senior colleagues
      - Volunteers the Gobbo on the left
      - Shouts “ping” into every jug, just in case
      - Keeps a list of enemies, topped by gravity
      - Insists on a dramatic entrance, even to a cupboard
      - Takes any wanted poster as fan mail
      - Stands on a friend to win arguments
      - Buries snacks and puts up little headstones
      - Explains the secret plan to any guard who looks sad
      - Thinks the moon is an egg, and dreads the day
      - Bites coins, ropes and new acquaintances to test them
      - Sleeps only in other people’s boots
      - Demands a rematch with the river
      - Has a disguise, and it is one moustache

  keepsakes:
    title: Keepsakes
    dice: d88
    source: original
    entries:
      - name: A fish, formerly fresh
        shows:
          held: held-fish
      - name: The Ladle of Command
        shows:
          held: held-ladle
      - name: A giant’s cake fork
        shows:
          held: held-fork
      - name: Nan’s knitting needles
        shows:
          held: held-needles
      - name: A cleaver called Manners
        shows:
          held: held-cleaver
      - name: A pickaxe, for locks
        shows:
          held: held-pickaxe
      - name: A sling, once a bonnet
        shows:
          held: held-sling
      - name: A club, members only
        shows:
          held: held-club
      - name: A potato on a stick
        shows:
          stick: stick-potato
      - name: The regimental sock
        shows:
          stick: stick-sock
      - name: An untested parachute
        shows:
          stick: stick-umbrella
      - name: Own skull, from last time
        shows:
          stick: stick-skull
      - name: A load-bearing cheese
        shows:
          shield: shield-cheese
      - name: The privy door
        shows:
          shield: shield-privy
      - name: A stranger’s portrait
        shows:
          shield: shield-painting
      - name: A very overdue book
        shows:
          shield: shield-book

  catchphrases:
    title: Catchphrases
    dice: d88
    source: original
    entries:
      - I meant to do that!
      - Dibs on the legs!
      - Mind my egg!
      - It was already on fire!
      - I’ve died in nicer places!
      - Throw me! Throw me!
      - Are you using that arm?
      - Behind you! No, lower!
      - Nobody tell Nan!
      - Plan B is more biting!
      - I am three humans, honest!
      - That counts as a door now!
      - Ping! Pong! Ow!
      - Last one dead buys lunch!
      - Fear my entire height!
      - Finders eaters!
      - Hold my spleen!
      - You should see the other me!
      - Retreat, but forwards!
      - Is it meant to tick?
      - I know a shortcut!
      - Tell my egg I was tall!
      - Everyone get on top of me!
      - We come in pieces!
      - No witnesses! Except you lot!
      - I read half the label!
      - Surrender! Either of us!
      - Smells like treasure!
      - This is my good body!
      - What’s the worst that can hatch?
      - Act natural! Louder!
      - Again! Again!
