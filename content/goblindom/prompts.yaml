# Prompts for the GM: Consequences, Statuses, Dungeon levels, the parts of encounters and the Rank ladder.
tables:
  mild_consequences:
    title: Mild Consequences
    dice: d8
    source: original
    rows:
      1: You stop it with your face. Fill {{ plural(mild_harm, "Piece", "Pieces") }}.
      2: Your weapon carries on without you.
      3: That echoed. A Danger fills 1 Piece.
      4: You sit on a Ration. It is now a stain.
      5: Wedged, bottom out, until someone pulls.
      6: Trousers down. Hardship on your next roll.
      7: You land in gravy. Enemies now prefer you.
      8: The light goes out. Something takes your hand.

  dire_consequences:
    title: Dire Consequences
    dice: d8
    source: original
    rows:
      1: You fold the wrong way. Fill {{ plural(dire_harm, "Piece", "Pieces") }}.
      2: Your best thing is now two worse things.
      3: Its mother arrives, one Rank higher.
      4: Swallowed, sacked or carried off by a leg.
      5: The floor resigns. You land a room away, alone.
      6: That was holding the roof up. Start a Threat.
      7: Everything is on fire, starting with the exit.
      8: You are fine. Your bag is still falling.

  bodily_statuses:
    title: Bodily Statuses
    dice: d8
    source: original
    rows:
      1: Arm has a new elbow
      2: Smouldering in several places
      3: Head hammered down between the shoulders
      4: Something small is still biting you
      5: Tongue swollen to the size of a slipper
      6: Holding your own insides, in order
      7: More arrows than is comfortable
      8: Foot trodden as flat as a flipper

  mental_statuses:
    title: Mental Statuses
    dice: d8
    source: original
    rows:
      1: Seeing three of everything, hitting the left one
      2: Sulking, and needs everyone to notice
      3: Certain of being invisible
      4: Blurts out a confession at every bang
      5: Too furious to use words or door handles
      6: Life still flashing by, on its ninth showing
      7: Has imprinted on the enemy, like a duckling
      8: Just grasped how small goblins are

  dungeon_levels:
    title: Dungeon levels
    dice: d8
    source: original
    rows:
      1:
        name: The Upside Wood
        text: A forest hangs from the roof around a sun the size of a turnip. The fruit falls hard, and wolves wait below with their mouths open.
      2:
        name: The Great Drain
        text: Every potion ever poured away ends up here, glowing pink. The eels drink it and the herons eat the eels. Today they are all invisible.
      3:
        name: The Tallow Marsh
        text: Wild candles light a bog of warm wax. Moths graze on the flames, toads on the moths, and whoever stands still grows a wick.
      4:
        name: The Late Giant
        text: A whole level inside one corpse, lit by his last bright idea. Maggot herds roam the ribs. Twice a day, the stomach has a tide.
      5:
        name: The Chiming Orchard
        text: Blue gems ripen on stone trees and shine only while someone makes a noise. The things that hunt here have very good hearing.
      6:
        name: The Cheese Deeps
        text: A dwarven larder that kept maturing. Its green veins glow, mites the size of pigs dig the tunnels, and the rind heals overnight.
      7:
        name: Lost Property
        text: Dunes of odd socks under drifting fire wisps. Hermit crabs live in the helmets and follow adventurers about, measuring them.
      8:
        name: The Unfinished Bit
        text: Scaffolding over nothing, in a flat white light. Half-made monsters nest in the planks and steal whichever parts they lack.

  moods:
    title: The creature…
    dice: d8
    source: original
    rows:
      1: believes that goblins count as a vegetable
      2: is terrified of goblins and will pay to have them taken away
      3: mistakes the Bunch for the staff, who are late
      4: wants to keep the smallest goblin as a pet
      5: was robbed by a goblin and cannot tell them apart
      6: has not had a chat in years and turns nasty at goodbyes
      7: wants to borrow a goblin, and is vague about giving it back
      8: is a huge admirer of goblins and expects to see something stupid

  doings:
    title: What it is doing
    dice: d8
    source: original
    rows:
      1: guarding [[doing_prizes]]
      2: making off with [[doing_prizes]]
      3: stuck fast in [[doing_spots]]
      4: setting up home in [[doing_spots]]
      5: rehearsing for [[doing_occasions]]
      6: hurrying to [[doing_occasions]]
      7: losing a fight with [[doing_nuisances]]
      8: trying to give orders to [[doing_nuisances]]

  doing_prizes:
    title: Something worth having
    dice: d8
    source: original
    rows:
      1: an egg that knocks back
      2: the only ladder on this level
      3: a cheese with a sword stuck in it
      4: a sack that claims to be a prince
      5: an alchemist’s keg, ticking
      6: a wizard’s boots, wizard partly included
      7: a tiny sun in a jam jar
      8: a wanted poster that flatters the Bunch

  doing_spots:
    title: An awkward spot
    dice: d8
    source: original
    rows:
      1: the doorway the Bunch needs
      2: a cage with the key just out of reach
      3: a bathtub at the top of a long slope
      4: a web whose owner has popped out
      5: a Generative puddle about to hatch
      6: the mouth of a very old cannon
      7: a mine cart with a fraying brake
      8: somebody else’s summoning circle

  doing_occasions:
    title: An occasion
    dice: d8
    source: original
    rows:
      1: its own wedding, one witness short
      2: a duel it badly wants a stand-in for
      3: an ambush planned for the Bunch
      4: the funeral of somebody it ate
      5: a job interview with a necromancer
      6: a talent contest with a pit for the losers
      7: its trial, with no alibi yet
      8: a surprise party for something best not surprised

  doing_nuisances:
    title: A nuisance
    dice: d8
    source: original
    rows:
      1: a goose
      2: its own escaped reflection
      3: an enchanted mop
      4: "[[2d8]] freshly hatched goblins"
      5: a folding chair of dwarven make
      6: the ghost of its breakfast
      7: a flying carpet that is not house-trained
      8: a rope that thinks it is a snake

lists:
  rank_ladder:
    title: Rank ladder
    source: original
    entries:
      - name: Rank 0
        rank: 0
        creatures: Rival Goblin, large newt, brave cabbage
        task: Rob a corpse that is not using its boots
      - name: Rank 1
        rank: 1
        creatures: Screaming Monkey, Lantern Moth, Mushroom
        task: Climb a slimy rope in a hurry
      - name: Rank 2
        rank: 2
        creatures: Mimic Bucket, Skeleton, Gelatinous Lump
        task: Pick a decent lock with a fishbone
      - name: Rank 3
        rank: 3
        creatures: Giant Mole, Adventurer, goose
        task: Pass as one human, three goblins high
      - name: Rank 4
        rank: 4
        creatures: Cave Troll, wizard woken early
        task: Outrun a cave-in, carrying the cheese
      - name: Rank 5
        rank: 5
        creatures: Fairy Matriarch, hydra with toothache
        task: Steal the horse from under a knight
      - name: Rank 6
        rank: 6
        creatures: Old Dragon, the Dungeon’s landlord
        task: Sell a dragon its own hoard
