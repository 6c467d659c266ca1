# Creatures of the Dungeon, from Rank 0 to Rank 6. Pieces is the size of the Health Counter.
# One with no `places` lives on every kind of level. `way_out` ends a meeting without a fight.
lists:
  bestiary:
    title: Bestiary
    source: original
    entries:
      - name: Rival Goblin
        rank: 0
        pieces: 2
        text: From the puddle next door. Wants whatever you are holding, whatever it is.
        qualities:
          - name: Knows That One
            text: "Cunning gives no Rank against it: it had the same idea this morning."
          - name: Brave in Company
            text: +1 Rank while its side outnumbers the Bunch.
        loot: Something of yours, and 1 Ration
        way_out: Drop something and admire it loudly.
        art: creatures/rival-goblin
      - name: Screaming Monkey
        rank: 1
        pieces: 2
        text: A pair of lungs with a tail. Wants your hat, and wants everybody to know.
        qualities:
          - name: AAAAAAA
            text: Until its mouth is full, the din is a Hardship on casting and on giving orders.
          - name: Already Up There
            text: It always goes first in Initiative.
        loot: Three hats and a bruised fruit (1 Ration)
        places: [forest, mines]
        way_out: Give it a hat.
        art: creatures/screaming-monkey
      - name: Walking Mushroom
        rank: 1
        pieces: 4
        text: Slow, damp and affectionate. Seeks a warm goblin to raise a family on.
        qualities:
          - name: Puff
            text: "Whoever hits it up close gets spores in the eyes: a Hardship on their next Action."
          - name: No Hurry
            text: It always goes last in Initiative.
        disgrace:
          name: Mushroom Nursery
          text: Its children grow behind your ears and squeak when you hide.
        loot: "Its cap: 3 Rations and odd dreams"
        places: [forest, drains]
        way_out: Walk briskly.
        art: creatures/walking-mushroom
      - name: Lantern Moth
        rank: 1
        pieces: 4
        text: A moth the size of a door, lit from within. Will allow no other lights.
        qualities:
          - name: Ooh, Pretty
            text: Instinct gives no Rank to a goblin who can see its glow.
          - name: Snuffer
            text: On its Turn it may put out every flame in the room. The dark is a Hardship.
        loot: A pinch of dazzling dust (Curiosity)
        places: [forest, tombs]
        way_out: Throw a light the other way.
        art: creatures/lantern-moth
      - name: Mimic Bucket
        rank: 2
        pieces: 4
        text: Too young to be a treasure chest. Waits by wells for an arm to be put in.
        qualities:
          - name: Just a Bucket
            text: Its first bite is a Quick Challenge, unless somebody thought to kick it.
          - name: Snug Fit
            text: "On a 7 or less it jams on your head: a Hardship until an ally pulls it off."
        loot: Five rings and a perfectly ordinary bucket
        way_out: Ask it to hold something.
        art: creatures/mimic-bucket
      - name: Bored Skeleton
        rank: 2
        pieces: 4
        text: Has guarded this corridor for 300 years. Would kill for a bit of gossip.
        qualities:
          - name: Seen It
            text: Results Scale down for any trick that has already been tried on it.
          - name: Pulls Itself Together
            text: It clears 1 Piece each Round, unless a goblin has run off with a bone.
        loot: A spear, and a very worn pack of cards
        places: [tombs, mines]
        way_out: Tell it any news at all.
        art: creatures/bored-skeleton
      - name: Gelatinous Lump
        rank: 2
        pieces: 6
        text: Never had the discipline to be a cube. Wants to tidy you up.
        qualities:
          - name: Wobble
            text: Vigor gives no Rank against it. Salt or fire Scales your result up.
          - name: Keeps Things
            text: A Dire Consequence also sucks in one item, which stays until the Lump is beaten.
        disgrace:
          name: Slightly Digested
          text: You are smooth, shiny and too slippery to keep hold of a rope.
        loot: One piece of junk, cleaner than ever before
        places: [drains, tombs]
        way_out: Make a worse mess elsewhere.
        art: creatures/gelatinous-lump
      - name: Giant Mole
        rank: 3
        pieces: 6
        text: A velvet landslide. Wants worms, and you are near enough the right shape.
        qualities:
          - name: From Below
            text: While it is under the floor, results against it Scale down.
          - name: Tender Nose
            text: −1 Rank for a Round after it meets pepper, perfume or a goblin’s sock.
        loot: A velvet pelt (Light Armor) and a new tunnel
        places: [mines, forest]
        way_out: Stand on stone, very still.
        art: creatures/giant-mole
      - name: Adventurer
        rank: 3
        pieces: 8
        text: Breaks into homes and smashes the pots. Needs just four more goblins to level.
        qualities:
          - name: Shiny All Over
            text: Attacks from the front Scale down. The back is all straps and rucksack.
          - name: Side Quest
            text: Ask for help with a lost cat or heirloom and they lose their next Turn. Works once.
        loot: A sword, 50 feet of rope and a Curiosity
        way_out: Give them a quest.
        art: creatures/adventurer
      - name: Cave Troll
        rank: 4
        pieces: 8
        text: A hill with an appetite. Wants a quiet sit and something crunchy.
        qualities:
          - name: Grows Back
            text: It clears 1 Piece at the end of any Round in which nobody burnt it.
          - name: Still Thinking
            text: It goes last in Initiative, and is −1 Rank for a Round after hearing a riddle.
        disgrace:
          name: Sat On
          text: You are wide and flat now, and any draught pushes you about.
        loot: A stalactite club and a toe that grows back
        places: [mines, drains]
        way_out: Ask a riddle, and leave.
        art: creatures/cave-troll
      - name: Fairy Matriarch
        rank: 5
        pieces: 6
        text: Tiny, ancient and not angry, just disappointed. Demands an apology.
        qualities:
          - name: Mind Your Manners
            text: Results Scale down for any goblin who does not say please.
          - name: One at a Time
            text: Nobody may Support against her while she is looking. Pass the Buck still works.
        disgrace:
          name: Made Adorable
          text: You sparkle and smell of violets. Nothing will ever fear you.
        loot: A wand with one wish in it (Curiosity)
        places: [forest]
        way_out: Apologise, and mean it.
        art: creatures/fairy-matriarch
      - name: Old Dragon
        rank: 6
        pieces: 12
        text: Has outlived every hero and most of its teeth. Wants five more minutes in bed.
        qualities:
          - name: Clears Its Throat
            text: "Every second Round it breathes fire: a Quick Challenge for each goblin in the open."
          - name: In My Day
            text: −2 Rank while it is telling a story. It stops if anyone yawns.
        loot: All the gold you can drag (Weight 3 a sack)
        places: [mines, tombs]
        way_out: Ask about the old days.
        art: creatures/old-dragon
      - name: Highway Squirrel
        rank: 0
        pieces: 2
        text: A legend in its own tree. Wants anything round.
        qualities:
          - name: Dashing
            text: It always goes first in Initiative, and spends that Turn on a speech.
          - name: Buried It Somewhere
            text: On a 7 or less it takes 1 item, and forgets where.
        loot: A cork blunderbuss (Curiosity)
        places: [forest]
        way_out: Roll something round.
        art: creatures/highway-squirrel
      - name: Wolf in a Bonnet
        rank: 2
        pieces: 4
        text: Has played Grandmother for so long that he knits. Wants you closer.
        qualities:
          - name: All the Better
            text: +1 Rank for a Round after anyone mentions part of him.
          - name: In Character
            text: He cannot attack while he is being offered a cup of tea.
        loot: A lace bonnet (Light Armor)
        places: [forest]
        way_out: Call him Granny, and visit again.
        art: creatures/wolf-in-a-bonnet
      - name: Cross Stump
        rank: 3
        pieces: 6
        text: Was two hundred feet tall on Monday. Wants to know who did it.
        qualities:
          - name: Roots Everywhere
            text: Running away from it has a Hardship.
          - name: Sore Point
            text: Results Scale up for whoever has hold of the axe.
        loot: A woodcutter’s axe (two-handed weapon)
        places: [forest]
        way_out: Blame somebody with a beard.
        art: creatures/cross-stump
      - name: Bilious Toad
        rank: 1
        pieces: 4
        text: A minor official who ate something. Wants to see your ticket.
        qualities:
          - name: Repeats on Him
            text: "Whoever hits him up close is belched at: a Hardship on their next Action."
          - name: Long Tongue
            text: He can attack anyone in the room, and regrets the taste.
        loot: A peaked cap (Light Armor)
        places: [drains]
        way_out: Ask how he is feeling.
        art: creatures/bilious-toad
      - name: Helmet Crab
        rank: 2
        pieces: 4
        text: Has outgrown a knight. Wants a viewing of your skull.
        qualities:
          - name: Visor Down
            text: Attacks from the front Scale down.
          - name: Sideways
            text: It cannot reach a goblin who stays straight ahead of it.
        loot: A plumed helmet (Heavy Armor)
        places: [drains]
        way_out: Mention your rising damp.
        art: creatures/helmet-crab
      - name: Flushed Crocodile
        rank: 4
        pieces: 8
        text: Was so sweet when he was small. Wants to sit on your lap again.
        qualities:
          - name: Roll Over
            text: A Dire Consequence also takes you under, until an ally says “Drop it”.
          - name: Good Boy
            text: He loses his Turn if told to sit in a firm voice. Works once.
        loot: A rubber duck (Curiosity)
        places: [drains]
        way_out: Throw a stick.
        art: creatures/flushed-crocodile
      - name: Ore Grub
        rank: 0
        pieces: 3
        text: Eats spoons and lays nails. Wants your buckle.
        qualities:
          - name: Iron Diet
            text: Its bite takes 1 AP as well, if you have any.
          - name: Scattershot
            text: "When it is beaten, it hiccups nails: a Quick Challenge for the nearest goblin."
        loot: A warm nail (one-handed weapon)
        places: [mines]
        way_out: Feed it some cutlery.
        art: creatures/ore-grub
      - name: Veteran Canary
        rank: 1
        pieces: 4
        text: Forty shafts and never fainted once. Wants that form filled in.
        qualities:
          - name: Smelt Worse
            text: Smoke, gas and stink give no Rank against her.
          - name: Everybody Out
            text: She may whistle on her Turn. It is a din.
        loot: A tiny hard hat (Light Armor)
        places: [mines]
        way_out: Put on a hard hat.
        art: creatures/veteran-canary
      - name: Feral Boulder
        rank: 3
        pieces: 6
        text: Escaped from a temple trap. Wants somebody to run.
        qualities:
          - name: Downhill
            text: +1 Rank against anyone who is running away.
          - name: No Brakes
            text: After any 12+ against it, it takes a Round to come back.
        loot: A crystal tooth (one-handed weapon)
        places: [mines]
        way_out: Step to one side.
        art: creatures/feral-boulder
      - name: Sheet Ghost
        rank: 1
        pieces: 2
        text: Died in the wash. Wants one person to scream, just once.
        qualities:
          - name: Nothing Under It
            text: Vigor gives no Rank against it. Pegs and wind Scale your result up.
          - name: Woo
            text: "Whoever laughs at it is haunted: a Hardship on their next Action."
        loot: A ball and chain (two-handed weapon)
        places: [tombs]
        way_out: Scream, politely.
        art: creatures/sheet-ghost
      - name: Unravelling Mummy
        rank: 3
        pieces: 6
        text: God-king of somewhere that is now a pond. Wants kneeling.
        qualities:
          - name: Loose End
            text: −1 Rank while a goblin is running off with his bandage.
          - name: Slow Curse
            text: He goes last in Initiative, and his attacks ignore Armor.
        loot: A golden collar (Light Armor)
        places: [tombs]
        way_out: Kneel, and shuffle off.
        art: creatures/unravelling-mummy
      - name: Off-Duty Gargoyle
        rank: 4
        pieces: 8
        text: Six centuries on a gutter. Wants to finish his tea.
        qualities:
          - name: Solid Stone
            text: Results with a weapon Scale down, unless it is a tool.
          - name: On My Break
            text: He never chases, and does nothing in the first Round but sigh.
        loot: A stone mug (one-handed weapon)
        places: [tombs]
        way_out: Come back in ten minutes.
        art: creatures/off-duty-gargoyle
