adventures:
  warren_lairs:
    title: Last rooms, for any level
    adds_to: warren
    rooms:
      - name: Trophy Room
        role: lair
        size: large
        features: [bones, throne, fire]
        aloud: Stuffed heads cover the walls. One plaque is empty, and has your name on it, spelt right.
        notes:
          - "**The heads** are alive, and the rest of each is standing behind the wall. Rouse them (Rank {{ rank }}) and they bite whoever is backed against it, for 1 Piece."
        mild: A moose gets hold of your ear, and means to keep it.
        dire: You are pushed through the empty plaque. It fits.
        brief: The mounted heads are alive, and will bite for you.
      - name: Enormous Bed
        role: lair
        size: large
        features: [nest, pillars]
        aloud: The room is all bed. Far away, among the foothills of the pillows, something sits up.
        notes:
          - "**Bouncing** gets anywhere in one go. Under the covers nobody can be seen, only lumps. A good tug on the sheet (Rank {{ rank + 1 }}) fells everyone who is standing."
        mild: You find the crumbs. They are the size of bricks.
        dire: You are tucked in, with hospital corners. Somebody must pull.
        brief: All bed. Hide under the covers, or pull the sheet from under everyone.
      - name: Model Village
        role: lair
        size: large
        features: [throne, rubble]
        aloud: A tiny town covers the floor, perfect to the last chimney. For once in your life, you are enormous.
        notes:
          - "**{{ boss.name }} made it all,** and will not tread on it: every step takes thought. Holding the little church hostage (Rank {{ rank }}) stops a Scuffle for a Round."
        mild: You step on the weathercock, in bare feet.
        dire: The villagers are real, and have a cannon. Fill 2 Pieces.
        brief: The owner will not tread on the model village. Take it hostage.
      - name: Long Table
        role: lair
        size: large
        features: [throne, fire, stores]
        aloud: Dinner is laid for one, at the far end of a table so long that it has weather.
        notes:
          - "**The polish** is like ice. Sliding down it on a tray is preparation, and there is no way to stop. Anything said at one end takes a Round to reach the other."
        mild: You arrive wearing the gravy boat.
        dire: A lid comes down, and you are the next course.
        brief: Slide down the endless table on a tray, as preparation.
      - name: Puppet Theatre
        role: lair
        size: large
        features: [throne, machine]
        aloud: "Rows of stuffed toys face a stage. A sign lights up: APPLAUD. The toys are wired to do it."
        notes:
          - "**Three ropes** hang in the wings: the curtain, the trapdoor and the wooden sea. None is labelled. Each works once (Rank {{ rank }}), on whoever has the stage."
        mild: The spotlight finds you, and will not be shaken off.
        dire: The moon comes down. It is solid oak. Fill 2 Pieces.
        brief: Three unlabelled ropes work the curtain, the trapdoor and the sea.
      - name: Upside-Down Study
        role: lair
        size: large
        features: [pillars, throne]
        aloud: The carpet is on the ceiling, and so are the desk, the fire and everybody else.
        notes:
          - "**A lever** by the door is marked DOWN, with an arrow that can be turned. Each pull (Rank {{ rank }}) drops all who are not holding on, for 1 Piece."
        mild: Your pockets empty upwards. Your lunch thinks about it.
        dire: You land on the floor, then the desk does. Fill 2 Pieces.
        brief: Everyone is on the ceiling. A lever changes which way is down.
      - name: Hoarder’s Den
        role: lair
        size: large
        features: [stores, rubble]
        aloud: Stacks of old newspapers rise out of sight. A voice in the middle says, “Don’t move anything. There’s a system.”
        notes:
          - "**The alleys** are goblin wide, so only one enemy can reach you at a time. Threaten to throw something away (Rank {{ rank }}) and {{ boss.name }} must spend a Turn saving it."
        mild: You find something that you lost as a baby. It bites.
        dire: Eleven years of Tuesdays come down on you. Fill 2 Pieces.
        brief: Narrow alleys of junk. The owner stops to save anything you bin.
      - name: Ballroom
        role: lair
        size: large
        features: [pillars, crystals]
        aloud: A chandelier blazes over an acre of floor. In the corner, an orchestra of crickets raises its legs.
        notes:
          - "**Everyone must move** in time to the music. The crickets take requests for 1 Ration, and a polka is a Hardship for anyone with dignity. The chandelier’s rope is just there."
        mild: You are swept into a waltz, and you are not leading.
        dire: You are dipped, from a height. Fill 2 Pieces.
        brief: All must move to the music, and the band takes bribes. Mind the chandelier.
      - name: Big Red Button Room
        role: lair
        size: large
        features: [machine, throne, pit]
        aloud: A swivel chair turns slowly round. It goes too far, and has to come round again.
        notes:
          - "**Its arm** has five buttons, for five trapdoors, and {{ boss.name }} can never remember which is which. Pressing one drops somebody, chosen by lot, into the custard for a Round."
        mild: The chair is set to spin, and you are in it.
        dire: That one was the ceiling. Fill 2 Pieces.
        brief: Five buttons, five trapdoors, and nobody knows which is which.
      - name: Balloon Loft
        role: lair
        size: large
        features: [throne, pit]
        aloud: A throne floats high above you, under three hundred pigs’ bladders. Sandbags hang over the side, ready.
        notes:
          - "**Nobody can reach** {{ boss.name }} without climbing, flying or being thrown. Each handful of balloons popped (Rank {{ rank }}) is a din; after the second, the throne comes down hard."
        mild: You breathe some in, and squeak through your next threat.
        dire: Sandbag. Fill 2 Pieces.
        brief: The throne floats out of reach until two lots of balloons are popped.
      - name: Hall of Me
        role: lair
        size: large
        features: [statue, throne, pillars]
        aloud: "Thirty statues of {{ boss.name }} gaze nobly at the door. One of them blinks."
        notes:
          - "**The statues** stand close enough to go like dominoes (Rank {{ rank }}): 2 Pieces of harm to whoever is at the far end."
        mild: You knock off a stone nose, and are left holding it.
        dire: The one that falls on you is the horseback one. Fill 2 Pieces.
        brief: The statues topple like dominoes, for 2 Pieces of harm.
      - name: Royal Bathroom
        role: lair
        size: large
        features: [water, treasure]
        aloud: Steam, gold taps and a bath like a lake. You have heard of soap, but never this close.
        notes:
          - "**The plug** can be heaved out (Rank {{ rank + 1 }}). The floor floods, and everyone who is not holding on goes round and round for a Round."
        mild: You tread on the soap, and arrive somewhere else.
        dire: You are loofahed. There was less under the dirt than you hoped.
        brief: Pull the plug of the vast bath to flood the floor.
      - name: Spoon Vault
        role: lair
        size: large
        features: [treasure, throne]
        aloud: A mountain of stolen spoons rises into the gloom. Somebody has put a chair on top.
        notes:
          - "**Climbing** is Rank {{ rank }} and never quiet. One spoon at the bottom holds up all the others; pull it, and the summit comes to you."
        mild: A spoon goes down your back, and rings at every step.
        dire: Spoonslide. Fill 2 Pieces, and be dug out with a spoon.
        brief: One spoon holds up a mountain of them, throne and all.
      - name: Hanging Parlour
        role: lair
        size: large
        features: [pit, bridge, throne]
        aloud: A carpet, a sofa and a nice lamp, all swinging on chains over nothing whatsoever.
        notes:
          - "**The floor tips** towards the heavier side. If the whole Bunch jumps at once, that is preparation. Fallers dangle from the carpet until helped."
        mild: The lamp swings back for a second go. Fill 1 Piece.
        dire: Your bag slides off the edge. You never hear it land.
        brief: The floor hangs over a pit, and tips if you all jump.
