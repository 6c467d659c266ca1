# The kinds of Dungeon level. Creatures and encounters name them in `places`, and a warren’s rooms in `where`.
lists:
  level_kinds:                # each room of a warren is dealt one more Consequence of each sort
    title: Kinds of level
    source: original
    entries:
      - name: forest
        mild:
          - A branch bends back, and waits for you.
          - Nettles. Then, looking for a dock leaf, more nettles.
          - A bird starts a nest on you.
          - Sap. Your weapon is now part of your hand.
          - A burr the size of a cat gets in your vest.
          - A woodpecker tries your head. Fill 1 Piece.
          - You tread on the loudest twig in the world.
          - A squirrel makes off with 1 Ration.
          - Ivy has got as far as your knees.
          - A toadstool puffs. Everyone looks like Mum.
          - Something has marked you as its territory.
          - A caterpillar eats your laces.
        dire:
          - Timber. Fill 2 Pieces.
          - It was a wasps’ nest. Fill 2 Pieces.
          - A snare hoists you into the next room.
          - An owl leaves with your best item.
          - You take root, until somebody digs.
          - A boar goes by, with you on the front.
          - The bog takes your Armor and burps.
          - You sat on an ant city. Fill 2 Pieces.
          - A tree eats your weapon, slowly.
          - The wood howls your name. It is a din.
          - Brambles, all the way in. Fill 2 Pieces.
          - A bear takes you for her cub.
      - name: drains
        mild:
          - A drip finds the back of your neck, and stays.
          - Your mouth was open.
          - One boot fills, and something moves in.
          - 1 Ration floats off to a better life.
          - A leech gets the good ear. Fill 1 Piece.
          - "You squelch: a Hardship on your next sneak."
          - An eel goes up one sleeve and down the other.
          - The light hisses and goes out.
          - You are wearing a wig. It was not a wig.
          - Your weapon slips off like soap.
          - A pipe repeats what you said, ruder.
          - Suds to the eyebrows.
        dire:
          - Somebody upstairs pulls the chain. Back a room.
          - Hot tap. Fill 2 Pieces.
          - You are wedged in a pipe, and it is filling.
          - Your bag goes down the plughole.
          - A manhole lands on you. Fill 2 Pieces.
          - The gas goes up. It is a din.
          - Your Armor rusts solid, with you in it.
          - Bleach. Fill 2 Pieces, and be white.
          - A tentacle borrows you for a Round.
          - Down the weir, on your chin. Fill 2 Pieces.
          - You come up under the crust.
          - An eel swallows your weapon to the wrist.
      - name: mines
        mild:
          - Coal dust. Only your eyes are left.
          - You stub a toe on a priceless gem. It rolls off.
          - A prop creaks, and you are now holding it.
          - Your head finds the low beam. Fill 1 Piece.
          - A bucket comes down over your ears.
          - Grit in 1 Ration. It is now a whetstone.
          - Your foot is stuck in the rails.
          - The lamp turns blue, then off.
          - A rockfall, of one rock, very accurate.
          - The echo tells everyone where you are.
          - Your belt catches on a passing hook.
          - Bad air. You giggle for a Round.
        dire:
          - A runaway cart. Fill 2 Pieces.
          - The floor was a shaft with a rug on it.
          - The roof comes down between you and the rest.
          - That was not a candle. Fill 2 Pieces.
          - Your weapon sticks in the seam for good.
          - You are graded, washed and sacked as ore.
          - You strike oil. It is a din, and flammable.
          - The pick bounces back. Fill 2 Pieces.
          - A winch takes your bag up four levels.
          - Buried to the neck in slag.
          - Through the crusher. Fill 2 Pieces.
          - You find gold, and will not be moved from it.
      - name: tombs
        mild:
          - You inhale somebody’s uncle.
          - Cobweb, full in the face, with the owner.
          - A cold hand holds yours, and will not let go.
          - A skull gets stuck on your foot.
          - An urn topples on you. Fill 1 Piece.
          - 1 Ration is taken as an offering.
          - Your hair turns white, or grows and then does.
          - The candles all lean away from you.
          - "A small curse: you can only whisper."
          - A scarab rolls your hat away.
          - Something writes your name in the dust.
          - Your shadow stays behind to pay its respects.
        dire:
          - A lid slams, with you under it.
          - A stone angel faints on you. Fill 2 Pieces.
          - A bishop possesses you for a Round.
          - Your best item is buried with honours.
          - The great bell tolls. It is a din.
          - Spikes, traditional. Fill 2 Pieces.
          - You are embalmed from the knees down.
          - The floor tips you into the next room.
          - Your skeleton tries to leave. Fill 2 Pieces.
          - Your weapon crumbles, aged a thousand years.
          - The old swinging blade. Fill 2 Pieces.
          - You are bricked up, by somebody quick.

  warren_levels:
    title: Levels for a warren
    source: original
    entries:
      - name: the Sneezing Galleries
        place: mines
        text: an old pepper mine where the dust never settles
        law: Pepper
        rule: Whoever keeps a double sneezes, which is a din. A faceful of floor is preparation in a Scuffle.
      - name: the Treacle Seam
        place: mines
        text: where the walls ooze and last year’s explorers are still on their way in
        law: Sticky
        rule: Running has a Hardship, and anything dropped stays dropped. Goblins can walk up the walls.
      - name: the Late Echoes
        place: tombs
        text: where every sound arrives long after it has stopped being useful
        law: Delay
        rule: A din counts only when the Bunch enters its next room. So does the last thing anyone said, loudly.
      - name: the Hiccuping Deeps
        place: drains
        text: which were swallowed by something large, too quickly
        law: Hic
        rule: After any 7 or less, everything loose hits the ceiling and lands somewhere else, enemies included.
      - name: the Lodestone Vaults
        place: mines
        text: where the roof is magnetic and bristles with other people’s swords
        law: Magnets
        rule: Metal that is let go falls up. Jumping for a weapon is Rank {{ rank }}; Heavy Armor counts as flying.
      - name: the Sulking Dark
        place: tombs
        text: lit by glow-worms who take everything personally
        law: Touchy lights
        rule: One rude word darkens the room, a Hardship on all but sneaking, until somebody pays it a compliment.
      - name: the Frozen Gravy
        place: drains
        text: a brown glacier with sprouts in it, some of them prehistoric
        law: Slippery
        rule: Stopping has a Hardship and charging counts as preparation. Chipping out 1 Ration is a din.
      - name: the Upside Wood
        place: forest
        text: a forest that hangs from the roof, round a sun the size of a turnip
        law: Long way down
        rule: "Anything dropped is gone, unless caught at Rank {{ rank }}. Swinging in on a creeper is preparation."
      - name: the Gossiping Pines
        place: forest
        text: an underground forest lit by wisps, where every tree knows your business
        law: Grapevine
        rule: Any plan said aloud is known in the next room. So is any lie, and it is believed.
      - name: the Sudden Spring
        place: forest
        text: a buried forest, lit by gems, that gets through a year every hour
        law: Seasons
        rule: Each room is the next season. Spring hides you, summer is a Hardship in Armor, autumn gives 1 Ration, winter shows tracks.
      - name: the Great Drain
        place: drains
        text: where every potion ever poured away ends up, glowing pink
        law: Side effects
        rule: "Whoever keeps a double grows something: a spare Mutation of the GM’s choice, for one room."
      - name: the Polite Catacombs
        place: tombs
        text: where the dead are trying to rest in peace, if you would not mind
        law: Hush
        rule: After a din, hands come out of the walls and hold the culprit’s mouth shut for a room. Nobody may Support that goblin.
