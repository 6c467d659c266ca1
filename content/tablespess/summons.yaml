# A Summon Table for each Tome. Only `looks` is read to the players.
tables:
  basic_summoning:
    title: Basic Summoning for the New and Experienced
    dice: d12
    source: original
    rows:
      1:
        name: Skint, Imp of Small Change
        looks: A red, knee-high thing in a waistcoat, staring at your pockets.
        unit: Minor
        armor_stat: 12
        hp: 6
        movement: 7
        attack: Nip 1d4 Dark
        text: Takes 1d6 Dosh from the summoner before it obeys anything.
      2:
        name: Kevin the Unready
        looks: A horned figure in a towel, dripping, with a toothbrush.
        unit: Minor
        armor_stat: 10
        hp: 8
        movement: 5
        attack: Wet towel 1d4 Water
        text: Leaves after 3 turns. He has left the bath running.
      3:
        name: Subclause
        looks: A thin grey fiend made mostly of spectacles.
        unit: Minor
        armor_stat: 13
        hp: 5
        movement: 6
        attack: Paper cut 1d3W
        text: Does exactly what it is told, to the letter, with relish.
      4:
        name: Cinders, Hound of the Pit
        looks: A puppy with three heads, all of them on fire.
        unit: Minor
        armor_stat: 12
        hp: 10
        movement: 8
        attack: Lick 1d6 Heat
        text: Fetches anything thrown, grenades included.
      5:
        name: The Lesser Evil
        looks: A small, apologetic shadow holding a door open for you.
        unit: Minor
        armor_stat: 14
        hp: 4
        movement: 6
        attack: Tut 1d4 Dark
        text: Offers a foe two choices; the foe is Distracted to Level 2 while it picks.
      6:
        name: Baalzebarb
        looks: A cloud of flies in a floral hat.
        unit: Minor
        armor_stat: 15
        hp: 6
        movement: 8
        attack: Swarm 1d4A Hazmat
        text: Knows one piece of gossip about everybody present.
      7:
        name: Old Scratch Card
        looks: A silver goat whose coat flakes off when rubbed.
        unit: Major
        armor_stat: 13
        hp: 18
        movement: 6
        attack: Butt 1d8 Force
        text: Rub it (Bonus Action) and roll a d6. On a 6 it coughs up 50 Dosh; on a 1 it butts you.
      8:
        name: The Advocate
        looks: A tall devil in a wig, already disagreeing.
        unit: Major
        armor_stat: 14
        hp: 20
        movement: 6
        attack: Gavel 1d8 Force
        text: Does the opposite of each command, and does it superbly.
      9:
        name: Idle Hands
        looks: Two enormous red hands, twiddling their thumbs.
        unit: Major
        armor_stat: 12
        hp: 24
        movement: 5
        attack: Clap 1d10 Force
        text: Grapples at +4. Left without a command, they take the nearest machine apart.
      10:
        name: Duchess Sulphuria
        looks: A bat-winged lady on a sofa, carried by exhausted imps.
        unit: Major
        armor_stat: 15
        hp: 26
        movement: 4
        attack: Withering look 1d10 Heat, Far
        text: Obeys only those who use a new and grander title each time.
      11:
        name: The Doorway Down
        looks: A stone arch, with warm air and distant accordion music.
        unit: Major
        armor_stat: 17
        hp: 30
        movement: 0
        attack: Inhale 1d6A Dark
        text: Whatever is thrown in comes back in 2 turns, toasted and furious.
      12:
        name: Gorgomoth, Ender of Ages
        looks: A hoof. The rest of him is on the other side of the ceiling.
        unit: Major
        armor_stat: 20
        hp: 90
        movement: 2
        attack: Stamp 1d4X Force
        text: Stamps once where you point, asks if that was all, and leaves.

  book_of_sayings:
    title: Book of Sayings
    dice: d12
    source: original
    rows:
      1:
        name: The Early Bird
        looks: A sparrow with a flask of coffee. It was here before you opened the book.
        unit: Minor
        armor_stat: 13
        hp: 4
        movement: 9
        attack: Peck 1d4 Precision
        text: Its summoner goes first in the next round.
      2:
        name: The Last Straw
        looks: One piece of straw, drifting down very slowly.
        unit: Minor
        armor_stat: 18
        hp: 1
        movement: 1
        attack: Settle 1 Force
        text: Breaks any item that it lands on, if that is below half Durability.
      3:
        name: The Cat, Out of the Bag
        looks: A smug tabby beside an empty sack.
        unit: Minor
        armor_stat: 14
        hp: 9
        movement: 8
        attack: Claws 1d4 Precision
        text: Announces one secret a turn, starting with the summoner’s.
      4:
        name: The Watched Pot
        looks: A saucepan of tepid water on little legs.
        unit: Minor
        armor_stat: 12
        hp: 8
        movement: 3
        attack: Boil over 2d6A Heat
        text: Can attack only while nobody at all is looking at it.
      5:
        name: The Red Herring
        looks: A crimson fish, acting very suspiciously.
        unit: Minor
        armor_stat: 11
        hp: 5
        movement: 4
        attack: Slap 1d3 Water
        text: Each foe who sees it is Distracted to Level 1. It is innocent.
      6:
        name: The Sleeping Dog
        looks: A huge old hound, snoring.
        unit: Minor
        armor_stat: 10
        hp: 14
        movement: 6
        attack: Bite 2d8 Force
        text: Lies there until touched or commanded, then bites whoever did it.
      7:
        name: Too Many Cooks
        looks: Eleven chefs, arguing round one spoon.
        unit: Major
        armor_stat: 11
        hp: 22
        movement: 5
        attack: Ladles 1d6A Metal
        text: Count as one unit. Any Consumable that they pass is spoiled.
      8:
        name: The Gift Horse
        looks: A horse in wrapping paper, with its lips pressed shut.
        unit: Major
        armor_stat: 12
        hp: 24
        movement: 10
        attack: Kick 1d8 Force
        text: Carries two. If anyone looks in its mouth, it leaves, and so do the tiny soldiers.
      9:
        name: The Loose Cannon
        looks: A brass cannon on castors, humming to itself.
        unit: Major
        armor_stat: 16
        hp: 20
        movement: 6
        attack: Boom 2d8 Explosive, Far
        text: Rolls its full Movement in a random direction before it fires.
      10:
        name: The Bull from the China Shop
        looks: A bull on tiptoe, wearing a teacup on each horn.
        unit: Major
        armor_stat: 13
        hp: 30
        movement: 7
        attack: Charge 1d12 Force
        text: Breaks the most valuable thing in reach each turn, and is mortified.
      11:
        name: The Elephant in the Room
        looks: Nothing. There is nothing here. It is just a bit cramped.
        unit: Major
        armor_stat: 12
        hp: 40
        movement: 4
        attack: Sit 1d4X Force
        text: Cannot be targeted until somebody mentions it. Then it leaves in a huff.
      12:
        name: The Bigger Fish
        looks: A fish, somewhat larger than your largest problem.
        unit: Major
        armor_stat: 18
        hp: 80
        movement: 6
        attack: Gulp 2d6X Water
        text: Swallows the biggest creature present, of either side, and swims off.

  biofreaks:
    title: Biofreaks
    dice: d12
    source: original
    rows:
      1:
        name: Toastrich
        looks: A long-necked bird with two glowing slots in its back.
        unit: Minor
        armor_stat: 12
        hp: 8
        movement: 9
        attack: Hot toast 1d4 Heat, Medium
        text: Hides its head in the floor when hit, even a steel one.
      2:
        name: Eyepod
        looks: An eyeball on a tripod, trailing a cable.
        unit: Minor
        armor_stat: 13
        hp: 4
        movement: 6
        attack: Glare 1d3 Light, Far
        text: The summoner sees what it sees, after a short advert.
      3:
        name: Hooverfish
        looks: A flat, wet thing that bumps along the skirting board.
        unit: Minor
        armor_stat: 11
        hp: 7
        movement: 5
        attack: Suck 1d4 Air
        text: Eats dropped items. Shake it to get back 1d3 of someone else’s.
      4:
        name: Staplerpede
        looks: A yard of legs with a spring-loaded jaw.
        unit: Minor
        armor_stat: 14
        hp: 6
        movement: 7
        attack: Staple 1d6 Metal
        text: Patches a Wound with Medicine 3, whether asked to or not.
      5:
        name: Spare Kidney Unit 9
        looks: A cheerful organ on caterpillar tracks.
        unit: Minor
        armor_stat: 10
        hp: 10
        movement: 4
        attack: Squirt 1d3 Hazmat
        text: Throws itself in front of one hit on the summoner. It has trained for this.
      6:
        name: Dial-Up Toad
        looks: A warty lump with a row of blinking lights.
        unit: Minor
        armor_stat: 11
        hp: 8
        movement: 3
        attack: Screech 1d4A Sonic
        text: Opens any electronic lock, in 3 very loud turns.
      7:
        name: Vendigo
        looks: A gaunt, antlered giant with a glass belly full of snacks.
        unit: Major
        armor_stat: 14
        hp: 24
        movement: 6
        attack: Can 1d8 Force, Medium
        text: For 5 Dosh it drops a snack that heals 1d6 HP. Half the time, the snack sticks.
      8:
        name: Forklift Crab
        looks: A yellow crab that beeps when it walks sideways.
        unit: Major
        armor_stat: 16
        hp: 22
        movement: 5
        attack: Prongs 1d8 Metal
        text: Lifts and throws anything up to Large without a roll.
      9:
        name: Mother Board
        looks: A soft green slab with eight arms and a cardigan.
        unit: Major
        armor_stat: 12
        hp: 26
        movement: 4
        attack: Clip round the ear 1d6 Electric
        text: Heals an ally for 2d4 HP instead, while asking why they never call.
      10:
        name: Treadmule
        looks: A mule whose legs go round on a belt.
        unit: Major
        armor_stat: 13
        hp: 20
        movement: 12
        attack: Trample 1d10 Force
        text: Must use all of its Movement every turn.
      11:
        name: The Pipe Organs
        looks: A wall of lungs and brass tubing, clearing its throats.
        unit: Major
        armor_stat: 12
        hp: 32
        movement: 2
        attack: Chord 2d6A Sonic
        text: Takes requests. Plays ominously whenever a hidden foe is near.
      12:
        name: Prototype Final Final 2
        looks: A hill of muscle and rocket engines, with a tiny, polite face.
        unit: Major
        armor_stat: 19
        hp: 70
        movement: 8
        attack: Hug 1d4X Explosive
        text: Roll a d6 after each hug. On a 1 or 2 it shuts down to install updates.
