# Creatures of the Dungeon, from Rank 0 to Rank 6. Pieces is the size of the Health Counter.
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
        art: creatures/old-dragon
