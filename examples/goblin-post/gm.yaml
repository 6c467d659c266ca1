# The GM's tables, and the two lists that become cards.
tables:
  addresses:
    title: The address
    dice: d6
    repeats_count_as: 1
    rows:
      1: Flat [[2d6]], the Bottomless Pit     # dice in [[ ]] are rolled with the row
      2-3: Third tomb on the left, knock loudly
      4: Behind the waterfall, then the other waterfall
      5: The Old Volcano (not the new one)
      6*: Inside the previous customer        # a star means once only
  tips:
    title: The tip
    dice: d6
    rows:
      1: Advice
      2-3: "[[1d4]] pennies, warm"            # quote text that starts with [
      4: A biscuit that restores 2 Puff
      5: A reply, to go back at once
      6: A head start
  troubles:
    title: Trouble on the way
    dice: d66                 # two dice: one for the tens, one for the units
    rows:
      11: A dog. It has three heads and one opinion.
      12: The stairs are being carried away for repair.
      13: A toll troll, who takes only exact change.
      14: Every door here has the same number.
      15: Wet paint on the floor, walls and ceiling.
      16: A ghost wants to know if there is anything for him.
      21: The bridge is asleep and hates being walked on.
      22: Heroes, who think that you drop treasure.
      23: A rival courier on a much faster pig.
      24: The label is peeling off in the draught.
      25: A wedding of bats fills the tunnel.
      26: Lava, with a sign saying “Please use other lava”.
      31: A spider offers to wrap it properly.
      32: The floor is pressure plates, and plays a tune.
      33: An inspector, counting your buttons.
      34: The parcel starts to whisper directions.
      35: A mimic, disguised as a postbox.
      36: Flood. The ferry is a bath with no plug.
      41: An old witch wants a chat. She has portraits.
      42: Gravity is on its lunch break.
      43: A sphinx has forgotten the answer to her riddle.
      44: Moths, here for the brown paper.
      45: The portcullis closes a little whenever you speak.
      46: Your mother, who says that you look thin.
      51: A giant has mistaken you for his lost chess pieces.
      52: The short cut goes through a worm.
      53: Skeletons on strike. Will you cross the line?
      54: Fog so thick that it charges rent.
      55: A wizard’s echo repeats what you meant.
      56: Customs. The gnome has a very small crowbar.
      61: A boulder, rolling to a strict timetable.
      62: The neighbour offers to take it in, drooling.
      63: An ogre child wants the box to play in.
      64: You meet yourselves coming back, singed.
      65: The customer has moved, and so has the house.
      66: Nothing at all. Everyone loses 1 Puff to nerves.

lists:
  parcels:                    # short attributes, such as `fee`, become stats
    entries:
      - name: Final demand
        text: Gets redder and louder with every bell. Nobody wants to sign for it.
        inside: A smaller, angrier demand
        fee: 2
        copies: 2
      - name: Egg, keep warm
        text: Somebody must be sitting on it at all times, even on ladders.
        inside: It thinks that you are its mother
        fee: 4
      - name: Flat-pack gallows
        text: Twelve feet long. Every corner is a test of Wits.
        inside: All but one of the screws
        fee: 5
      - name: Birthday bees
        text: Hums a happy tune. Goes up a key with each dent.
        inside: Bees, in tiny hats
        fee: 4
      - name: Soup, in an envelope
        text: It seemed cheaper than a jar. Hold it level.
        inside: Leek and newt
        fee: 3
      - name: Cursed ring, returned
        text: Promises you a kingdom if you will only mark it as lost.
        inside: The ring, and a receipt
        fee: 6
      - name: A box of up
        text: Weighs less than nothing. Do not let go of the string.
        inside: Everyone lands on the ceiling
        fee: 5
      - name: Uncle Norbert
        text: Posts himself everywhere to save on fares. Gives advice through the air holes.
        inside: Uncle Norbert, in his vest
        fee: 3

  customers:                  # `art` is a bundled drawing, or a picture in this folder: cat.png
    entries:
      - name: Mrs Cinders
        text: Signs with one breath. Bring a spare receipt book.
        temper: 5
        bite: 3
        art: creatures/old-dragon
      - name: The late Mr Pym
        text: Ordered it while alive and would like a word about the delay.
        temper: 3
        bite: 1
        art: creatures/bored-skeleton
      - name: Big Enid
        text: Cannot tell the parcel from the packaging, or the packaging from you.
        temper: 4
        bite: 3
        art: creatures/cave-troll
      - name: The Occupier
        text: Insists that nobody lives here, and that it is only a bucket.
        temper: 2
        bite: 2
        art: creatures/mimic-bucket
      - name: Lady Thistledown
        text: Uses the front door only for royalty. The other door is an inch high.
        temper: 4
        bite: 1
        art: creatures/fairy-matriarch
      - name: Professor Delve
        text: Moves house every few minutes, straight down.
        temper: 3
        bite: 2
        art: creatures/giant-mole
      - name: Old Wobbly
        text: Has no hands, and dissolves the pen.
        temper: 3
        bite: 1
        art: creatures/gelatinous-lump
      - name: Sir Gavin
        text: No fixed address. Keeps asking whether you are a quest.
        temper: 4
        bite: 2
        art: creatures/adventurer
      - name: The Fifty Perkinses
        text: It is addressed to R. Perkins. They are all R. Perkins.
        temper: 5
        bite: 1
        art: creatures/rat-swarm
