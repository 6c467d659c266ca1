adventures:
  warren_drains:
    title: Rooms of the drains
    adds_to: warren
    ways:
      - {kind: flooded, where: place == "drains", text: "a pipe, chin deep and lukewarm"}
      - {kind: tunnel, where: place == "drains", text: "a ledge beside something that is passing"}
      - {kind: door, where: place == "drains", text: "a flap that only just lets you"}
      - {kind: flooded, where: place == "drains", text: "a culvert full of lost ducks"}
      - {kind: crawl, where: place == "drains", text: "an overflow, between flows"}
      - {kind: secret, where: place == "drains", text: "a plug, behind the slime"}
    rooms:
      - name: U-Bend
        role: entrance
        where: place == "drains"
        size: small
        features: [water]
        aloud: The pipe goes down, under the water, and presumably up again. Somebody has chalked IT IS NOT FAR, and then ISH.
        notes:
          - "**Swimming it** is Rank {{ rank }}, or fill 1 Piece. Halfway there is a pocket of air, with a hermit in it who charges by the breath."
          - "**Waiting for the flush** is quicker. It comes whenever a player says “wait”, and delivers the whole Bunch to the next room at once, in a heap, with surprise on its side."
        mild: You come up wearing something. Nobody will say what.
        dire: You are the blockage. A plunger descends. Fill 2 Pieces.
        brief: "Swim the bend (Rank {{ rank }}). If any player says “wait”, the flush carries everyone to the next room."
      - name: Grating
        role: entrance
        where: place == "drains"
        size: medium
        features: [water, stores]
        aloud: Everything that the world ever dropped is pressed against these bars. A heron in waders is pricing it.
        notes:
          - "**The bars** are one goblin’s head apart, nearly. Squeezing through is Rank {{ rank }}, or Rank {{ rank + 1 }} at Weight 5 or more."
          - "**The heron** opens the gate for customers, and swaps any item for a random Souvenir. She has a standing order from {{ boss.name }} for {{ gate.key }}, and believes that it washed up in the {{ cache.link }}."
        mild: Your ears go through, and will not come back.
        dire: She prices you, and a passing eel can afford it.
        brief: "Squeeze through the bars (Rank {{ rank }}), or trade with the heron, who points to room {{ cache.number }}."
      - name: Lock Keeper’s Steps
        role: entrance
        where: place == "drains"
        size: medium
        features: [water, machine]
        aloud: Two huge gates hold back a wall of brown water. “Boats only,” says a toad in a cap.
        notes:
          - "**The [Bilious Toad](#bilious-toad)** has waited all his life for a boat, and has never seen one. The Bunch can be a boat (Rank {{ rank }}), if it has a name, a captain and somebody at the front making the noise."
          - "**He salutes,** and logs the vessel. The licence lets it go anywhere wet without a roll, once. Opening the sluice yourself is Rank {{ rank + 1 }} and a din."
        mild: He breaks a bottle on your bow. Fill 1 Piece.
        dire: He opens the wrong gate first. You are mostly upstream now.
        brief: "The toad admits only boats. Be one (Rank {{ rank }}), and cross any water once for free. The sluice is Rank {{ rank + 1 }} and a din."
        enemies: [Bilious Toad]
      - name: Soap Falls
        role: entrance
        where: place == "drains"
        size: large
        features: [water, rubble]
        aloud: All the bathwater in the world comes down here in one warm, scented roar. The way in is behind it.
        notes:
          - "**Dashing through** is a Quick Challenge. Whoever fails is washed, and has a Hardship on being scary until properly filthy again. Any Shield makes an umbrella for two."
          - "**The bubbles** are big enough to ride (Rank {{ rank + 1 }}). A rider drifts over one room of their choice, sees all that is in it, and pops back here."
        mild: It goes in your eyes. So that is what they are for.
        dire: You smell of lavender. Your own Pet growls at you.
        brief: "Dash under the bathwater (Quick Challenge) or be washed. Ride a bubble (Rank {{ rank + 1 }}) to spy on any one room."
      - name: Fatberg Palace
        role: lair
        where: place == "drains"
        size: large
        features: [throne, water]
        aloud: Towers of ancient dripping gleam in the lamplight. It is hideous, and it smells of every breakfast there ever was.
        notes:
          - "**Any flame** melts a wall, a stair or the legs of the throne (Rank {{ rank }}). After the third, the palace comes unstuck and sails slowly off, with everyone aboard."
        mild: You sink in to the waist, and come out with a pop.
        dire: A turret slides off and sets round you. Fill 2 Pieces.
        brief: A palace of lard. Flames melt it; the third sets it adrift.
      - name: Great Plughole
        role: lair
        where: place == "drains"
        size: large
        features: [water, pit, throne]
        aloud: A raft with a throne on it circles a whirlpool. It has been nearly going down for years.
        notes:
          - "**Everything passes** everything else once a Round, on doors and barrels. Paddling the wrong way together (Rank {{ rank + 1 }}) reverses the swirl, and all the guards are sick."
        mild: Your barrel turns out to be somebody.
        dire: Down you go, and up, eventually, with hair. Fill 2 Pieces.
        brief: All circle a whirlpool on wreckage. Paddle together to reverse it.
      - name: Goldfish Heaven
        role: wild
        where: place == "drains"
        size: large
        features: [water, crystals]
        aloud: Every goldfish that was ever flushed is here, and they have kept growing. One the size of a cow says, “Hello! Who are you?”
        notes:
          - "**They ferry anyone** across, but forget halfway and dive. Keeping one reminded is Rank {{ rank }}."
          - "**They hear every secret** in the pipes, and tell it gladly in bits of five words. The GM answers one question like that, and then says, “Hello! Who are you?”"
        mild: It forgets that you are not food, briefly.
        dire: It goes to look at its little castle. Fill 2 Pieces.
        brief: "Ride a huge, forgetful goldfish (Rank {{ rank }}). They answer one question, in five words."
      - name: Potion Outfall
        role: wild
        where: place == "drains"
        size: medium
        features: [water, crystals]
        aloud: Three pipes dribble pink, green and a colour that makes your teeth itch. A rat goes by, on fire, quite happy.
        notes:
          - "**Wading** is Rank {{ rank }}. Whoever fails, or drinks, rolls a d8 and is like this for two rooms: 1–2 a foot tall; 3–4 invisible from the waist up; 5–6 lighter than air; 7–8 in love with the next door they see."
          - "**Bottling some** is Rank {{ rank + 1 }}, as it keeps turning the bottle into things."
        mild: Your voice comes out a moment before you decide to speak.
        dire: Your bones go on ahead without you. Fill 2 Pieces.
        brief: "Wade waste potions (Rank {{ rank }}) or be tiny, half invisible, floating or in love for two rooms. Bottle some (Rank {{ rank + 1 }})."
        finds: [{name: Mixed dregs, art: things/bottle, kind: Curiosity, text: "+1 Rank on one Challenge, and you change colour for good."}]
      - name: Crab Exchange
        role: wild
        where: place == "drains"
        size: medium
        features: [water, stores]
        aloud: Crabs stand in a line by order of size, each wearing a helmet. They all look at your head.
        notes:
          - "**Everyone is waiting** to move up one, and the biggest [Helmet Crab](#helmet-crab) needs something roomier. Give it any Armor, Shield or bucket and the whole line swaps, leaving a fine small helmet over."
          - "**Sidling through** is Rank {{ rank }}, if you go sideways. A goblin with its mouth open counts as a vacant property."
        mild: A surveyor goes in at one ear, and reports damp.
        dire: You are gazumped, with pincers. Fill 2 Pieces.
        brief: "Sidle past house-hunting crabs (Rank {{ rank }}), or give the biggest a new home and get a helmet."
        enemies: [Helmet Crab]
        finds: [{name: Starter helmet, art: goblins/hat-pot, kind: Light Armor, text: "One careful owner, who still gets post here."}]
      - name: Sock Delta
        role: wild
        where: place == "drains"
        size: large
        features: [water, nest]
        aloud: The stream fans out among soft, grey islands. So this is where the other one goes.
        notes:
          - "**The wild socks** are lonely, and swarm up any bare leg. Crossing unworn is Rank {{ rank }}."
          - "**Finding a pair** is Rank {{ rank + 1 }}, and has never been done. They are so happy that they carry their wearer in perfect silence: preparation for all sneaking, until they quarrel at the next 7 or less."
        mild: One gets on your hand, and starts doing a voice.
        dire: A rugby sock, from the deep water. Fill 2 Pieces.
        brief: "Cross islands of wild socks (Rank {{ rank }}). Match a pair (Rank {{ rank + 1 }}) for silent feet until the next 7 or less."
      - name: Crocodile’s Nursery
        role: wild
        where: place == "drains"
        size: medium
        features: [nest, water]
        aloud: A rubber duck, a little bowl marked SNAPPY, and a very long dent in the mud. The dent is still warm.
        notes:
          - "**Snappy is out,** and is forty feet long now. His treasures are on a ledge: a ribbon, 2 Rations and a squeaky bone. Taking them without a squeak is Rank {{ rank }}."
          - "**At a squeak** he comes home, a Rank 4 crocodile who thinks that his family has come back for him. Throw anything and he fetches it, through a wall."
        mild: You sit on the duck. Far off, something stops chewing.
        dire: He is so pleased to see you. Fill 2 Pieces.
        brief: "Rob a pet crocodile’s ledge without a squeak (Rank {{ rank }}), or he comes home to play fetch."
        finds: [{name: Squeaky bone, art: elements/death, kind: Curiosity, text: "+1 Rank on one Challenge to send a beast the other way."}]
      - name: Valve Room
        role: wild
        where: place == "drains"
        size: small
        features: [machine, water]
        aloud: Nine red wheels, and a label on a string that has come off one of them. It says NEVER.
        notes:
          - "**Each wheel** floods, drains or steams a room. Tracing the pipes (Rank {{ rank + 1 }}) lets the Bunch pick the room and the effect, and its creatures have −1 Rank from the shock."
          - "**Turning one at random** does it to this room on a d8 of 1–4. On an 8 it was NEVER: far above, a king is fired off his privy, and that is a din."
        mild: A thin, cold jet finds you wherever you stand.
        dire: The wheel stays still, and you go round. Fill 2 Pieces.
        brief: "Trace the pipes (Rank {{ rank + 1 }}) to flood any room, for −1 Rank to those in it. Guessing floods this one."
      - name: Toad Spa
        role: wild
        where: place == "drains"
        size: medium
        features: [water, mushrooms]
        aloud: Toads lie in the sludge with slices of something on their eyes. “Have you booked?” The smell is like a wall.
        notes:
          - "**The [Bilious Toad](#bilious-toad)** at the desk admires your complexion, and wants to know your secret. Tell it, in full (Rank {{ rank }}), for a free wallow that clears 1 Piece each."
          - "**Guests talk** with their eyes covered. Lie down and croak, and you hear that the {{ gate.link }} needs {{ gate.key }}."
        mild: The leeches do your pores, and then carry on.
        dire: Deep tissue massage. They find some. Fill 2 Pieces.
        brief: "Share your beauty secrets with toads (Rank {{ rank }}) to clear 1 Piece each and overhear about the locked door."
        enemies: [Bilious Toad]
      - name: Under the Wishing Well
        role: wild
        where: place == "drains"
        size: medium
        features: [treasure, water]
        aloud: Coins drop out of a shaft, each with a small voice. A harassed newt is writing them all down.
        notes:
          - "**She is nine years behind.** Crossing under the coins is Rank {{ rank }}. Take a wish off her hands (a pony, revenge on Colin, to be taller) and make it come true for anybody at all today: that goblin’s coin turns to Fortune."
          - "**Stealing a coin** gets you its wish, at the worst moment. It is usually the pony."
        mild: A penny, from three hundred feet. Fill 1 Piece.
        dire: Somebody rich wants something badly. Fill 2 Pieces.
        brief: "Dodge falling coins (Rank {{ rank }}). Grant one of the newt’s backlog of wishes to turn a coin to Fortune."
      - name: Pirate Culvert
        role: wild
        where: place == "drains"
        size: large
        features: [water, bridge]
        aloud: A paper boat as big as a barn rounds the bend. It is flying the Jolly Roger, and going soft at the corners.
        notes:
          - "**The pirates** are cockroaches, and press anyone with hands into bailing (Rank {{ rank }}). Good hands are put ashore in any room next to this one, with a share of the plunder (1 Ration)."
          - "**The ship** is folded from a letter by {{ boss.name }}. Reading the hull (Rank {{ rank + 1 }}) is preparation for *{{ fix.link }}*."
        mild: You walk the plank. It is a lolly stick, and ankle deep.
        dire: Keelhauled, with paper cuts. Fill 2 Pieces.
        brief: "Bail for cockroach pirates (Rank {{ rank }}). Their paper ship is the owner’s letter: reading it (Rank {{ rank + 1 }}) is preparation."
      - name: Hair Clog
        role: wild
        where: place == "drains"
        size: small
        features: [web, water]
        aloud: The tunnel is stopped by a grey, dripping ball of hair. It parts itself in the middle and says, “Be honest.”
        notes:
          - "**It is made of** princesses, dwarves and one werewolf, and cannot do a thing with itself. Styling it (Rank {{ rank }}) opens a way, and it gives you a plait."
          - "**Pulling it out** is Rank {{ rank + 1 }}, and it keeps coming for ten minutes. Then all the water that was behind it arrives: a Quick Challenge, or be washed back a room."
        mild: There is one in your mouth. There will always be one.
        dire: It is full moon in the werewolf part. Fill 2 Pieces.
        brief: "A vain clog of hair blocks the way. Style it (Rank {{ rank }}) for a rope, or pull it out (Rank {{ rank + 1 }}) and meet the flood."
        finds: [{name: Damp plait, art: things/string, kind: One-handed, text: "Fifty feet of strong rope. It needs brushing daily."}]
      - name: Marsh Gas Chapel
        role: wild
        where: place == "drains"
        size: medium
        features: [fire, pillars]
        aloud: "Hooded newts kneel round a bubbling pool. It goes *blup*. “So true,” murmurs one."
        notes:
          - "**The Oracle** speaks only in bubbles, and the newts do whatever it says. A goblin who slips under the surface can add remarks, from either end (Rank {{ rank }}), and give them one commandment."
          - "**Any flame** brings on a revelation. It is a din, takes off all eyebrows and blows everyone into the next room."
        mild: You are overcome, and see the meaning of life. It is eggs.
        dire: You are declared the Chosen One, and held under.
        brief: "Newts obey a bubbling pool. Fake the bubbles (Rank {{ rank }}) to give one order. No flames."
      - name: Message Bottleneck
        role: wild
        where: place == "drains"
        size: medium
        features: [water, stores]
        aloud: Thousands of bottles clink in a backwater. On a heap of them sits a ragged man, corking another.
        notes:
          - "**He has been marooned** for twenty years, ten feet from the exit, and every message comes back. Breaking it to him gently is Rank {{ rank + 1 }}; he leaves you his cutlass. Pointing is a din."
          - "**Crossing the bottles** is Rank {{ rank }}. One in eight is from somebody else, and says that {{ gate.key }} is in the {{ cache.link }}."
        mild: Your finger is stuck in one. It says HELP.
        dire: You open the one with the ship in it. Fill 2 Pieces.
        brief: "Cross rolling bottles (Rank {{ rank }}); one points to room {{ cache.number }}. Tell the castaway about the exit (Rank {{ rank + 1 }}) for a cutlass."
        finds: [{name: Castaway’s cutlass, art: goblins/held-sword, kind: One-handed, text: "It answers to Margaret, and has been his only friend."}]
