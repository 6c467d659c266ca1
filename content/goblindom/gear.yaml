# What goblins carry: weapons, armor, Shields, Curiosities, Pets, Magisticks, junk and kinds of Ration.
lists:
  weapons:
    title: Weapons
    dice: d8
    source: original
    entries:
      - name: Soup ladle
        kind: One-handed weapon
        weight: 1
        hands: 1
        note: dented in the shape of a face
        text: Serves four, one after another. Also bails out boats, flings hot coals and hooks keys off high nails.
        shows:
          held: held-ladle
      - name: Mostly rust knife
        kind: One-handed weapon
        weight: 1
        hands: 1
        note: do not wash it
        text: The rust is all that holds it together. Thin enough to lift a latch, and it leaves an orange trail on any wall you scratch.
        shows:
          held: held-knife
      - name: Club with a nail in it
        kind: One-handed weapon
        weight: 1
        hands: 1
        note: the very latest technology
        text: Your people took nine generations to think of the nail. Bang it into a beam and you have something to hang from.
        shows:
          held: held-club
      - name: The cook’s cleaver
        kind: One-handed weapon
        weight: 1
        hands: 1
        note: the cook wants it back
        text: Turns ropes into shorter ropes and problems into Rations. Shiny enough to peek round corners with.
        shows:
          held: held-cleaver
      - name: Very stiff fish
        kind: One-handed weapon
        weight: 1
        hands: 1
        note: died angry, stayed that way
        text: Hard as a plank and smelt three rooms away. Throw it, and anything with a nose will go the same way.
        shows:
          held: held-fish
      - name: Garter sling
        kind: One-handed weapon
        weight: 1
        hands: 1
        note: taken from a bishop
        text: Throws stones, teeth and unwilling snails. Good for putting out a distant lamp, or the guard next to it.
        shows:
          held: held-sling
      - name: Giant’s pickle fork
        kind: Two-handed weapon
        weight: 2
        hands: 2
        note: keeps trouble at fork’s length
        text: Pins a neck to a wall with room to spare. Use it to vault a stream, test a floor or toast something that is still cross.
        shows:
          held: held-fork
      - name: Dwarf’s pickaxe
        kind: Two-handed weapon
        weight: 2
        hands: 2
        note: he was having his lunch
        text: Opens chests, helmets and brand-new doorways. Swing it overhead and it takes you along.
        shows:
          held: held-pickaxe

  armor:
    title: Armor
    dice: d8
    source: original
    entries:
      - name: Half a mattress
        kind: Light Armor
        weight: 1
        tag: "[L]"
        ap: 1
        note: the fleas stayed on
        text: Tied on with string. Softens clubs and long drops alike, and when you lie down you are furniture.
        shows:
          armor: armor-padded
      - name: Rat-fur coat
        kind: Light Armor
        weight: 1
        tag: "[L]"
        ap: 1
        note: one of them is only asleep
        text: Eleven rats went into it, and rats can count. On all fours, in bad light, you could pass for their aunt.
        shows:
          armor: armor-fur
      - name: Spoon mail
        kind: Light Armor
        weight: 1
        tag: "[L]"
        ap: 1
        note: jingles when you breathe
        text: Forty stolen spoons on a vest. Hopeless for sneaking, but you always have a bribe, a lever or a very small shovel.
        shows:
          armor: armor-spoons
      - name: Spare ribs and skull
        kind: Light Armor
        weight: 1
        tag: "[L]"
        ap: 1
        note: one careless owner
        text: A second skeleton, worn on the outside. Keep still in any crypt and nobody will look at you twice.
        shows:
          armor: armor-bones
          hat: hat-skull
      - name: Stove door and cooking pot
        kind: Heavy Armor
        weight: 2
        tag: "[H]"
        ap: 2
        note: still warm
        text: Door on the chest, pot on the head. Open the little hatch to keep a coal alight or a sausage secret.
        shows:
          armor: armor-stove
          hat: hat-pot
      - name: Pickle barrel
        kind: Heavy Armor
        weight: 2
        tag: "[H]"
        ap: 2
        note: with braces
        text: Pull in your head and you are stores. Lie down on a slope and you are artillery. It floats, too, though not the right way up.
        shows:
          armor: armor-barrel
      - name: Copper boiler and funnel
        kind: Heavy Armor
        weight: 2
        tag: "[H]"
        ap: 2
        note: whistles when you panic
        text: An alchemist’s still, with holes for the arms. Take off the funnel and shout through it to sound like something much larger.
        shows:
          armor: armor-copper
          hat: hat-funnel
      - name: Most of a roof
        kind: Heavy Armor
        weight: 2
        tag: "[H]"
        ap: 2
        note: tiled by a professional
        text: Arrows, rain and boiling oil run straight off into the gutter. Pull a tile loose whenever you need something to throw.
        shows:
          armor: armor-tiles

  shields:
    title: Shields
    dice: d8
    source: original
    entries:
      - name: Cask lid
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: the bunghole is for peeping
        text: Smells of better days. Sit on it at the top of any staircase to arrive at the bottom before your enemies.
        shows:
          shield: shield-wooden
      - name: Ogre’s trouser button
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: he has not noticed yet
        text: Solid brass, and just the size of a buckler. Hit it with a stick and everyone nearby thinks that dinner is served.
        shows:
          shield: shield-buckler
      - name: Privy door
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: bolts from the inside
        text: Hold it up and shout “Occupied!” Anything with manners will wait. It also bridges a modest gap.
        shows:
          shield: shield-privy
      - name: Tortoise shell, tenanted
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: he is used to it
        text: The tenant asks only for lettuce and some warning. Set him down and he will create a diversion, eventually.
        shows:
          shield: shield-tortoise
      - name: Danger sign
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: from beside a deep hole
        text: You often wonder how people are managing without it. Plant it in a safe tunnel and watch them take the other one.
        shows:
          shield: shield-sign
      - name: Portrait of a duchess
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: her eyes follow the fight
        text: Few knights can bring themselves to hit her. Poke out the eyes, stand against a wall and spy in comfort.
        shows:
          shield: shield-painting
      - name: Wheel of elderly cheese
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: has already broken two axes
        text: Nobody has got through the rind in living memory. Roll it down a passage to learn where the traps and the rats are.
        shows:
          shield: shield-cheese
      - name: Big book of law
        kind: Shield
        weight: 1
        hands: 1
        ap: 1
        note: nothing gets past page 200
        text: "Full of long words that stop arrows. Open it, point at a line and frown: guards often give way."
        shows:
          shield: shield-book

  curiosities:
    title: Curiosities
    dice: d8
    source: original
    entries:
      - name: Bottled sneeze
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: a giant’s, well shaken
        text: Pull the cork and point it away from you. Clears a table, fills a sail or sends one goblin across a chasm.
      - name: Clockwork teeth
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: wound far too tight
        text: They chatter off in a straight line and chew through the first thing they meet, be it rope, door or ankle.
      - name: Angry red candle
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: the wick hisses
        text: The miners kept it in a padded box, so it must be a very good candle. Gives a great deal of light, briefly, and removes the wall.
      - name: Folding hole
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: never put it in a pocket
        text: Shake it out and slap it on something. It lasts long enough for an arm or a thin goblin, then heals over.
      - name: Tin of night
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: best before dawn
        text: Peel back the lid and the room goes black for ten breaths. Comes with a free owl noise.
      - name: Wizard’s hair tonic
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: works on anything
        text: One splash grows six yards of beard on a chin, a cliff or a keyhole. Climb it, hide in it or trip somebody up.
      - name: Left boot of leaping
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: one leap left
        text: Stamp, and your left leg goes forty feet in the direction it was pointing. Try to go with it.
      - name: Thing with a button
        kind: Curiosity
        weight: 1
        tag: "[C]"
        note: ticks when ignored
        text: Humans made it, then buried it and moved house. Press the button and say what you hope it does.

  pets:
    title: Pets
    dice: d8
    source: original
    entries:
      - name: Gerald the slug
        kind: Pet
        weight: 0
        note: good at greasing things
        text: Oils hinges, locks and tight squeezes just by turning up. Has never run from a fight, though he has tried.
        shows:
          pet: pet-slug
      - name: Duchess the toad
        kind: Pet
        weight: 0
        note: good at staring folk down
        text: She has not blinked since spring. Hold her up during an argument and the other side starts to confess.
        shows:
          pet: pet-toad
      - name: Hanky the bat
        kind: Pet
        weight: 0
        note: good at scouting in the dark
        text: Flaps ahead and squeaks once for a way out, twice for a monster. Named after what you first mistook him for.
        shows:
          pet: pet-bat
      - name: Knuckles the crab
        kind: Pet
        weight: 0
        note: good at snipping and pinching
        text: Cuts tripwires, purse strings and conversations short. Must be aimed sideways.
        shows:
          pet: pet-crab
      - name: Auntie the spider
        kind: Pet
        weight: 0
        note: good at knots and bandages
        text: Ties up prisoners, binds wounds and thinks you look thin. If you sleep late you wake in a cardigan.
        shows:
          pet: pet-spider
      - name: Doom the hen
        kind: Pet
        weight: 0
        note: good at causing a scene
        text: Fears nothing, having understood nothing. Throw her into a guardroom and stroll past the door.
        shows:
          pet: pet-hen
      - name: Sir Rollo the beetle
        kind: Pet
        weight: 0
        note: good at pushing heavy things
        text: Shifts boulders, crates and fainted friends, so long as you can persuade him that they are dung.
        shows:
          pet: pet-beetle
      - name: Cuddles the hedgehog
        kind: Pet
        weight: 0
        note: good at sniffing things out
        text: Finds food, trails and hidden doors by nose. Between jobs, leave her on the chair of someone important.
        shows:
          pet: pet-hedgehog

  magisticks:
    title: Magisticks
    dice: d8
    source: original
    entries:
      - name: Funny potato
        kind: Magistick
        weight: 1
        hands: 1
        note: looks just like the chief
        text: It sprouts an eye for every spell you store in it. Ask it questions in public and enemies keep their distance.
        shows:
          stick: stick-potato
      - name: Grandad on a pole
        kind: Magistick
        weight: 2
        hands: 2
        note: only the skull, but it nags
        text: He keeps your spells between his teeth and says they were better in his day. Lift him over walls for a look.
        shows:
          stick: stick-skull
      - name: The best rock
        kind: Magistick
        weight: 1
        hands: 1
        note: you have checked the others
        text: Hums when it is full of Thingamagik. When it is empty, it still cracks nuts and holds doors open.
        shows:
          stick: stick-rock
      - name: Earwax candle
        kind: Magistick
        weight: 1
        hands: 1
        note: a lifetime’s work
        text: The flame burns a different colour for each spell, and always leans towards the nearest way out.
        shows:
          stick: stick-candle
      - name: Thunderstruck umbrella
        kind: Magistick
        weight: 1
        hands: 1
        note: it rains on the inside
        text: Spells collect in the folds and have to be shaken out. Slows a fall a little and a thirst a lot.
        shows:
          stick: stick-umbrella
      - name: Pickled eye in a jar
        kind: Magistick
        weight: 1
        hands: 1
        note: winks when a spell is ready
        text: Nobody knows whose it is, but they must be seeing some remarkable things. Swivels to face anyone who is hiding.
        shows:
          stick: stick-eye
      - name: Sock puppet
        kind: Magistick
        weight: 1
        hands: 1
        note: insists that it is the Shaman
        text: It does the chanting and you do the walking. Stick it round a corner to negotiate, or to take the blame.
        shows:
          stick: stick-sock
      - name: Overgrown toadstool
        kind: Magistick
        weight: 2
        hands: 2
        note: do not lick between spells
        text: Swells with magic overnight and lets it out in puffs. Thump it for a cloud of spores to run away behind.
        shows:
          stick: stick-toadstool

  junk:
    title: Junk
    dice: d8
    source: original
    entries:
      - name: Ball of knotted string
        kind: Junk
        weight: 1
        note: has three ends
        text: Long enough for a tripwire, a leash or a way back out of the maze. Always a foot short for climbing.
      - name: Doorknob
        kind: Junk
        weight: 1
        note: door not included
        text: Stick it on a blank wall and watch pursuers waste a whole minute.
      - name: Judge’s wig
        kind: Junk
        weight: 1
        note: something nested in it
        text: Whoever wears it is in charge until somebody thinks to ask why. Also mops up spills.
      - name: Bag of assorted teeth
        kind: Junk
        weight: 1
        note: none of them yours, yet
        text: Rattle them, scatter them under bare feet, or leave them under a pillow and ambush the fairy.
      - name: Leaky bagpipes
        kind: Junk
        weight: 2
        hands: 2
        note: sound like a goose in a well
        text: Wedge them under a door or a sleeping troll for an alarm. Hold three breaths of stale air under water.
      - name: Jar of old grease
        kind: Junk
        weight: 1
        note: animal unknown
        text: Gets a goblin through a drainpipe or a knight down the stairs. The hair in it makes a decent wick.
      - name: Ladder with two rungs
        kind: Junk
        weight: 2
        hands: 2
        note: the top one and the bottom one
        text: Of little use for going up, but a fine stretcher, door bar or way to carry two prisoners by the neck.
      - name: Head of a king’s statue
        kind: Junk
        weight: 3
        note: nose sold separately
        text: Holds down a pressure plate with great dignity. Show it over a wall and the archers will be busy for ages.

tables:
  ration_kinds:
    title: What the Rations are
    dice: d8
    source: original
    rows:
      1: mostly beetle
      2: candle ends
      3: boot, thinly sliced
      4: pie, found on the floor
      5: worms in a bun
      6: the fur off some cheese
      7: bat jerky
      8: still wriggling
