adventures:
  warren_mines:
    title: Rooms of the mines
    adds_to: warren
    ways:
      - {kind: tunnel, where: place == "mines", text: "a gallery propped with loaves"}
      - {kind: tunnel, where: place == "mines", text: "a seam of something sticky"}
      - {kind: stairs, where: place == "mines", text: "ladders tied to other ladders"}
      - {kind: door, where: place == "mines", text: "a door marked DEFINITELY NO GOLD"}
      - {kind: crawl, where: place == "mines", text: "a drill hole, still warm"}
      - {kind: secret, where: place == "mines", text: "a rock with hinges"}
    rooms:
      - name: Cage Lift
        role: entrance
        where: place == "mines"
        size: small
        features: [machine, pit]
        aloud: An iron cage hangs over the shaft. The other end of its rope is held by a troll, who is nodding off.
        notes:
          - "**The troll** lowers anyone for nothing, so long as he stays awake. Keeping him interested all the way down takes a story, shouted, with a cliffhanger (Rank {{ rank }})."
          - "**He will haul you up** at once if you left the ending untold, even with {{ boss.name }} hanging off the bottom. The ladder is Rank {{ rank + 1 }}, and mostly painted on."
        mild: He laughs, and claps. You drop a bit.
        dire: A snore, and then a great deal of wind. Fill 2 Pieces.
        brief: "A drowsy troll works the lift. Keep him awake with a story (Rank {{ rank }}); save the ending and he hauls you out."
      - name: Safety Briefing
        role: entrance
        where: place == "mines"
        size: medium
        features: [pillars, stores]
        aloud: A board says DAYS SINCE LAST ACCIDENT, and has a clock’s second hand. A canary with an eyepatch taps it.
        notes:
          - "**The [Veteran Canary](#veteran-canary)** lets nobody in without a hard hat. Anything hard counts, if it survives her test (Rank {{ rank }}), which is a mallet."
          - "**Her talk** lists the ways that goblins have died here, with mime. Whoever sits through it may say “she warned us about this” once today, and ignore a Mild Consequence."
        mild: You are picked to demonstrate the wrong way to lift.
        dire: The board falls on you. She resets it. Fill 2 Pieces.
        brief: "A canary tests your hats with a mallet (Rank {{ rank }}). Hear her talk to ignore one Mild Consequence today."
        enemies: [Veteran Canary]
      - name: Picket Line
        role: entrance
        where: place == "mines"
        size: medium
        features: [fire, rubble]
        aloud: Pickaxes march in a circle round a brazier, with nobody holding them. They have a chant, but no mouths.
        notes:
          - "**The tools are on strike** against being hit on rocks. Crossing the line is Rank {{ rank + 1 }}, and your own weapons may come out in sympathy."
          - "**Join the march** and give them words for the chant (Rank {{ rank }}). They let you by as comrades, and a young trowel tags along to see the struggle."
        mild: "Your weapon works to rule: a Hardship on its next swing."
        dire: You are called a scab, and picked. Fill 2 Pieces.
        brief: "Tools on strike. Cross the line (Rank {{ rank + 1 }}), or give them a chant (Rank {{ rank }}) and gain a Pet."
        finds: [{name: Radical trowel, art: goblins/held-pickaxe, kind: Pet, text: "Supports digging and arguments with management."}]
      - name: Company Scales
        role: entrance
        where: place == "mines"
        size: small
        features: [machine, treasure]
        aloud: “Weighed in, weighed out,” says a brass frog on a huge pair of scales. “Any difference is theft.”
        notes:
          - "**The frog** notes each goblin’s Weight. Anyone heavier on the way home sets off a bell and a trapdoor (Quick Challenge)."
          - "**The trick** is to go in heavy. There is a heap of rocks just outside, and swallowing some is Rank {{ rank }}. The frog’s ledger shows that {{ gate.key }} went in last week, and got as far as the {{ cache.link }}."
        mild: It reads out your weight, twice, in a tone.
        dire: An ogre gets on the other pan. Fill 2 Pieces, on the roof.
        brief: "A brass frog weighs you in and out; gains spring a trapdoor. Go in full of rocks (Rank {{ rank }}). Its ledger points to room {{ cache.number }}."
      - name: Last Pit Prop
        role: lair
        where: place == "mines"
        size: large
        features: [pillars, treasure]
        aloud: All the gold has been dug out of this cave, and all the rock. The mountain is resting on one stick.
        notes:
          - "**Nobody shouts here,** or swings anything wide. A goblin with a hand on the stick and a mad look (Rank {{ rank + 1 }}) is listened to very carefully. It is a bluff: the stick is iron."
        mild: Dust trickles down your neck. Everyone stops breathing.
        dire: A small part of the mountain gets impatient. Fill 2 Pieces.
        brief: One stick holds up the roof. Threaten it, and all will listen.
      - name: Geode
        role: lair
        where: place == "mines"
        size: large
        features: [crystals, throne]
        aloud: You are inside a jewel. There are a thousand of everybody, and all of them look cross.
        notes:
          - "**The first attack** on anyone hits a reflection, unless the attacker goes by smell. One really horrible high note (Rank {{ rank + 1 }}) shatters the lot, for 1 Piece to all who wear no hat."
        mild: You apologise to yourself, and both step the same way.
        dire: Everything here is a point. Fill 2 Pieces.
        brief: Reflections take each first blow. A high note shatters them.
      - name: Boulder Pasture
        role: wild
        where: place == "mines"
        size: large
        features: [rubble, mushrooms]
        aloud: Boulders graze on a slope. The big one at the top lifts its front and sniffs.
        notes:
          - "**The [Feral Boulder](#feral-boulder)** charges at anything that runs away from it, especially in a hat. Strolling across is Rank {{ rank }}, and very hard on the nerves."
          - "**A pebble** has strayed from the herd. Return it, and the boulder will roll through one room of your choice. Keep it, and you have a Pet and a thing that rumbles behind you."
        mild: You step in some gravel. It is fresh.
        dire: You ran. Fill 2 Pieces, and be wider.
        brief: "Stroll past a wild boulder (Rank {{ rank }}); never run. Return its pebble and it flattens a room for you."
        enemies: [Feral Boulder]
        finds: [{name: Stray pebble, art: goblins/stick-rock, kind: Pet, text: "Supports keeping still and breaking windows."}]
      - name: Fool’s Gold Seam
        role: wild
        where: place == "mines"
        size: medium
        features: [treasure, crystals]
        aloud: The walls glitter. “Psst,” says a nugget. “What’s yellow and worthless? Take me with you and find out.”
        notes:
          - "**It is fool’s gold,** and it knows four hundred jokes. Crossing without laughing is Rank {{ rank }}; a laugh brings down some roof."
          - "**One nugget** says nothing and looks embarrassed, and that one is real. Finding it is Rank {{ rank + 1 }}. Any {{ minion.link }} will look the other way for it."
        mild: A chip gets in your ear, and does its act.
        dire: You crack up, and so does the ceiling. Fill 2 Pieces.
        brief: "Cross joking gold with a straight face (Rank {{ rank }}). The quiet nugget (Rank {{ rank + 1 }}) is real, and bribes a guard."
        finds: [{name: Embarrassed nugget, art: goblins/stick-rock, kind: Curiosity, text: "Real gold. +1 Rank on one Challenge to bribe."}]
      - name: Too Deep
        role: wild
        where: place == "mines"
        size: large
        features: [pit, fire]
        aloud: A line is painted across the floor, marked FAR ENOUGH. Just past it is a small hole, with a huge red eye in it.
        notes:
          - "**The ancient evil** was woken by dwarves and cannot get off again. It is very tired and will destroy the world if this goes on. Tiptoeing by is Rank {{ rank }}."
          - "**A lullaby** (Rank {{ rank + 1 }}), sung by the player, settles it for an age. It pushes its night light up through the hole for you."
        mild: It sighs, and your front is cooked.
        dire: It asks for a glass of water, in the Voice. Fill 2 Pieces.
        brief: "Tiptoe past a sleepless ancient evil (Rank {{ rank }}), or sing it to sleep (Rank {{ rank + 1 }}) for a Curiosity."
        finds: [{name: Night light of doom, art: elements/light, kind: Curiosity, text: "+1 Rank on one Challenge to terrify. It has bunnies on it."}]
      - name: Seven Small Beds
        role: wild
        where: place == "mines"
        size: medium
        features: [nest, stores]
        aloud: Six dwarves are standing round a glass box. They look at you, then at a very small empty hat.
        notes:
          - "**They are one short,** and the contract says seven. Any goblin can sign on with a one-word name, and must live up to it all day (Rank {{ rank }} to start). It comes with a pick."
          - "**The box** holds their housekeeper, who is only pretending. She whispers that she will give 2 Rations to anyone who takes the apple away and does not wake her."
        mild: You have the song in your head now. Hi, and also ho.
        dire: They think that a kiss might work, and volunteer you.
        brief: "Six dwarves need a seventh. Take a one-word name and live up to it (Rank {{ rank }}), for a pick."
        finds: [{name: Seventh pick, art: goblins/held-pickaxe, kind: Two-handed, text: "It whistles while it works."}]
      - name: Knockers’ Gallery
        role: wild
        where: place == "mines"
        size: small
        features: [pillars, rubble]
        aloud: "Something inside the wall goes *knock, knock*. It waits. You can feel it waiting."
        notes:
          - "**Say “Who’s there?”** and the GM must supply a joke. Then it is the Bunch’s turn (Rank {{ rank }}, or no roll for a new one). Pleased, the knockers rap once for yes and twice for no to three questions."
          - "**Ignore them** and they follow you through the next two rooms, knocking, which is a Hardship on everything quiet."
        mild: It is the one with the interrupting cow.
        dire: They knock on you, from inside. Fill 2 Pieces.
        brief: "Swap knock-knock jokes with the wall (Rank {{ rank }}) for three answers of yes or no. Ignored, it follows you."
      - name: Pit Pony’s Office
        role: wild
        where: place == "mines"
        size: small
        features: [stores, throne]
        aloud: Behind a large desk sits a small pony. “Forty years I pulled that cart,” he says. “Shut the door.”
        notes:
          - "**He has been promoted,** and believes in starting at the bottom. Nobody passes without hauling him once round the room in the cart (Rank {{ rank }}), while he eats a carrot at them."
          - "**Hard workers** get a reference, and a look at the mine’s plan: the GM shows every open way. Ask if he misses it, and he breaks down and comes along for one room."
        mild: You are given a nosebag. It is the best meal of your week.
        dire: Your appraisal is delivered with both back feet. Fill 2 Pieces.
        brief: "Haul the pony manager round in his cart (Rank {{ rank }}) to see a plan of every open way."
      - name: Grub Face
        role: wild
        where: place == "mines"
        size: medium
        features: [rubble, crystals]
        aloud: Fat white grubs are eating the wall. What comes out of the other end is nails.
        notes:
          - "**Each [Ore Grub](#ore-grub)** makes something of whatever metal it is fed. Give one an item, and describe what you want (Rank {{ rank }}): out comes any plain thing of the same Weight, still warm."
          - "**They can smell Armor.** Anyone wearing some crosses at Rank {{ rank + 1 }}, or loses 1 AP and gains a teaspoon."
        mild: It has had your buckle. Walk carefully.
        dire: You are at the wrong end when it hiccups. Fill 2 Pieces.
        brief: "Grubs eat metal and lay whatever you describe (Rank {{ rank }}). Crossing in Armor is Rank {{ rank + 1 }}."
        enemies: [{name: Ore Grub, count: "{{ few + 1 }}"}]
      - name: Dynamite Crèche
        role: wild
        where: place == "mines"
        size: small
        features: [nest, stores]
        aloud: Little red sticks are asleep in rows of cots. One opens an eye, and its fuse starts to wobble.
        notes:
          - "**They go off when they cry.** Creeping through is Rank {{ rank }}. If one wakes, somebody has one Action to rock it, burp it or pull a face (Rank {{ rank + 1 }}), or all fill 1 Piece and it is a din."
          - "**The nurse,** who is mostly bandage, has not had a break in days. Mind them for five minutes and she lets you adopt."
        mild: One has hold of your finger, and is sweating.
        dire: You say “boo”, as a joke. Fill 2 Pieces.
        brief: "Creep past baby dynamite (Rank {{ rank }}); soothe any that wakes (Rank {{ rank + 1 }}). Babysit, and you may keep one."
        finds: [{name: Baby dynamite, art: things/dynamite, kind: Curiosity, text: "+1 Rank on one Challenge to get through something. Do not get attached."}]
      - name: Fossil Bed
        role: wild
        where: place == "mines"
        size: large
        features: [bones, rubble]
        aloud: A huge skeleton is half out of the rock. “Is it still the Tuesday with the big light in the sky?” it asks.
        notes:
          - "**It wants to know** how its friends are getting on. Breaking the news is Rank {{ rank + 1 }}; a kind lie is Rank {{ rank }}, but it will want details."
          - "**Chip its arms free** and it is overjoyed, though they are tiny. It gives you a tooth. Tell it about chickens, and it roars: a din."
        mild: You stand still too long, and get a label.
        dire: It wags. Fill 2 Pieces.
        brief: "A fossil asks after its friends. Lie (Rank {{ rank }}) or tell it gently (Rank {{ rank + 1 }}), and get a tooth."
        finds: [{name: Fossil tooth, art: things/teeth, kind: One-handed, text: "Sixty million years without brushing."}]
      - name: Salt Lick
        role: wild
        where: place == "mines"
        size: medium
        features: [crystals, statue]
        aloud: Everything is white and sparkling. Several statues are looking over their shoulders.
        notes:
          - "**A sign** says DO NOT LOOK BACK. As you cross, a voice behind you drops a tray, calls your name and says, “Ooh, whose is this pie?” Keeping your eyes front is Rank {{ rank }}. Whoever turns is salt from the neck up, until licked."
          - "**The voice** is a small goat, who lives on the statues. It can be hired for 1 Ration to do the same to a guard."
        mild: You find out about every little cut that you have.
        dire: The goat starts on you at once. Fill 2 Pieces.
        brief: "Cross without looking back (Rank {{ rank }}), whatever the goat says. For 1 Ration it will distract a guard."
      - name: Other End of the Tunnel
        role: wild
        where: place == "mines"
        size: medium
        features: [machine, rubble]
        aloud: Two tunnels pass each other, a yard apart. Two engineers stand back to back, with their arms folded.
        notes:
          - "**They were meant to meet,** and neither will dig the last yard, as that would be admitting it. Each blocks one way out. Carrying messages until both have been apologised to is Rank {{ rank }}, with lies."
          - "**Digging it yourself** is Rank {{ rank + 1 }}. There is a ribbon, a band and a buffet (3 Rations), all of which have been waiting for eleven years."
        mild: You are used as a ruler, and found to be wrong.
        dire: They both dig at once, and meet at you. Fill 2 Pieces.
        brief: "Two sulking engineers block the ways. Reconcile them (Rank {{ rank }}), or dig the last yard (Rank {{ rank + 1 }}) for 3 Rations."
      - name: Stalactite Wedding
        role: wild
        where: place == "mines"
        size: large
        features: [crystals, pillars]
        aloud: A stalactite and a stalagmite are a hair apart. Bats in hats are sobbing. It has been a long engagement.
        notes:
          - "**The only way on** is between the happy couple. Squeezing through without snapping anybody is Rank {{ rank + 1 }}."
          - "**They need one more drip,** and the roof has dried up. Any goblin can supply it (Rank {{ rank }}), and is made best man, with a slice of cake (2 Rations). The new pillar leaves a gap at the side."
        mild: You catch the bouquet. It is limestone.
        dire: You are there when they finally kiss. Fill 2 Pieces.
        brief: "Squeeze between two stones in love (Rank {{ rank + 1 }}), or supply their last drip (Rank {{ rank }}) for 2 Rations."
