adventures:
  warren_forest:
    title: Rooms of the underground forest
    adds_to: warren
    ways:
      - {kind: tunnel, where: place == "forest", text: "a path between whispering trunks"}
      - {kind: tunnel, where: place == "forest", text: "a hollow log, still inhabited"}
      - {kind: tunnel, where: place == "forest", text: "a deer track, made by a very wide deer"}
      - {kind: door, where: place == "forest", text: "a garden gate, with no fence"}
      - {kind: crawl, where: place == "forest", text: "a gap in the brambles"}
      - {kind: secret, where: place == "forest", text: "a tree that is only a picture of a tree"}
    rooms:
      - name: Badger Gate
        role: entrance
        where: place == "forest"
        size: medium
        features: [roots, nest]
        aloud: A hole under an oak has a brass knocker, a boot scraper and a badger with his arms folded.
        notes:
          - "**The badger** inspects feet, and nobody comes in with that much outdoors on them. Getting a goblin’s feet clean is Rank {{ rank + 1 }}. Walking on your hands is Rank {{ rank }}, and he has no rule against it."
          - "**What comes off** the feet is the best compost he has ever seen. For a bucket of it, he warns you that the {{ gate.link }} needs {{ gate.key }}."
        mild: Under the dirt you have a sock. You had no idea.
        dire: He does them himself, with the scraper. Fill 2 Pieces.
        brief: "A badger bars dirty feet. Clean them (Rank {{ rank + 1 }}) or walk on your hands (Rank {{ rank }}). He trades news of the locked door for the dirt."
      - name: Trail of Crumbs
        role: entrance
        where: place == "forest"
        size: medium
        features: [roots, mushrooms]
        aloud: A neat line of breadcrumbs leads in under the trees. So do eleven other lines. A very fat bird is lying down.
        notes:
          - "**Only one trail** goes anywhere. Picking it is Rank {{ rank + 1 }}; the rest go in a circle, past the same smug toadstool, and cost an Inconvenient roll."
          - "**The bird** has eaten its way along all of them and can no longer fly. Carry it (Weight 2) and it burps at every wrong turning. Sweeping up the crumbs makes 2 Rations."
        mild: You meet your own back, and are rude to it.
        dire: Two lost children mug you. They are very good at it.
        brief: "Twelve trails of crumbs, one true (Rank {{ rank + 1 }}). A fat bird (Weight 2) knows which. Sweep up for 2 Rations."
      - name: Edge of Autumn
        role: entrance
        where: place == "forest"
        size: large
        features: [roots, rubble]
        aloud: All the leaves of an underground forest have been raked into one heap. It is across the path, and it is perfect.
        notes:
          - "**Not jumping in** is Rank {{ rank }}. Whoever jumps clears 1 Piece from sheer joy, and lands on the hedgehog."
          - "**The gardener,** a weeping ogre, has been raking for nine years and has one leaf to go. Catch it as it falls (Rank {{ rank }}) and he carries the Bunch over, and draws the way to the {{ site.link }} on somebody’s head."
        mild: "You crackle when you walk: a Hardship on your next sneak."
        dire: The hedgehog was standing on another hedgehog. Fill 2 Pieces.
        brief: "Resist a perfect heap of leaves (Rank {{ rank }}). Catch the last leaf (Rank {{ rank }}) and the gardener shows the way to room {{ site.number }}."
      - name: Squirrels’ Ambush
        role: entrance
        where: place == "forest"
        size: medium
        features: [roots, bridge]
        aloud: A twig has been felled across the road. “Stand and deliver,” says a voice, at about the height of your knee.
        notes:
          - "**Each [Highway Squirrel](#highway-squirrel)** demands your nuts or your life, and accepts anything round. Passing off a pebble or an eyeball is Rank {{ rank }}."
          - "**They bury the takings** and forget where. Digging anywhere at all (Rank {{ rank }}) turns up a Souvenir, and they are so glad to see it again that they ride with you as far as the next room."
        mild: One goes up your trouser leg, and takes a hostage.
        dire: Your head is round. They begin to bury it.
        brief: "Squirrels demand anything round (Rank {{ rank }} to fob them off). Dig (Rank {{ rank }}) for a Souvenir that they forgot."
        enemies: [{name: Highway Squirrel, count: "{{ few + 1 }}"}]
      - name: Tree House
        role: lair
        where: place == "forest"
        size: large
        features: [roots, throne]
        aloud: A palace of planks sways at the top of the tallest tree. The sign says NO GOBLINS, with the S backwards.
        notes:
          - "**The whole tree bends.** If the Bunch runs to one end and then jumps off together (Rank {{ rank + 1 }}), whoever is left aboard is flung at the roof for 2 Pieces."
        mild: A splinter, the size of an oar.
        dire: You meet every branch on the way down. Fill 2 Pieces.
        brief: Bend the tree and let go, to fling whoever is left aboard.
      - name: Fairy Ring
        role: lair
        where: place == "forest"
        size: large
        features: [mushrooms, throne]
        aloud: A circle of toadstools surrounds a mossy throne. Inside it, even the bees are rhyming.
        notes:
          - "**Within the ring,** whoever speaks without a rhyme has a Hardship, players and GM alike. Nobody here has ever recovered from the word “orange”."
        mild: You have a donkey’s ears. They are smaller than your own.
        dire: You dance until your feet smoke. Fill 2 Pieces.
        brief: Inside the ring, all must rhyme or take a Hardship.
      - name: Gingerbread Ruin
        role: wild
        where: place == "forest"
        size: medium
        features: [stores, fire]
        aloud: Half a cottage stands in a clearing, covered in tooth marks. A witch is up a ladder with a piping bag.
        notes:
          - "**She has given up children** and only wants to get the roof on before the custard season. Helping without eating anything is Rank {{ rank + 1 }}, and earns a slab of wall."
          - "**Each mouthful** is 1 Ration and brings down something structural. She still has the oven, and still asks people to check it, out of habit."
        mild: You are iced to the gutter.
        dire: That was a load-bearing biscuit. Fill 2 Pieces.
        brief: "Help a witch mend her cottage without eating it (Rank {{ rank + 1 }}), for a Shield. Each bite is 1 Ration and a collapse."
        finds: [{name: Gingerbread slab, art: goblins/shield-wooden, kind: Shield, text: "Baked in a hard winter. It is 1 Ration at a pinch."}]
      - name: Grandmother’s Cottage
        role: wild
        where: place == "forest"
        size: small
        features: [nest, fire]
        aloud: “Come closer, dears,” says somebody in the bed. She has a lace bonnet and a tail.
        notes:
          - "**The [Wolf in a Bonnet](#wolf-in-a-bonnet)** has been doing this so long that he knits. He attacks only when somebody remarks on the size of anything. Getting through tea without doing so is Rank {{ rank }}, and he keeps fishing for it."
          - "**Good children** leave with a cardigan. Grandmother is in the wardrobe, enjoying the peace."
        mild: He pinches your cheek, and it comes off a bit.
        dire: All the better to do that with. Fill 2 Pieces.
        brief: "Take tea with a wolf and never mention the size of anything (Rank {{ rank }}), for a cardigan."
        enemies: [Wolf in a Bonnet]
        finds: [{name: Wolf’s cardigan, art: things/dummy, kind: Light Armor, text: "You will grow into it. He is counting on that."}]
      - name: Sun’s Perch
        role: wild
        where: place == "forest"
        size: large
        features: [fire, roots]
        aloud: The forest’s sun is the size of a turnip, and it is stuck in a tree. It has been teatime for a month.
        notes:
          - "**Climbing up** is Rank {{ rank }}, and poking it loose is Rank {{ rank + 1 }} without oven gloves. Once it is free, night falls at last and every guard in the next room drops asleep."
          - "**It is grateful,** and lets you break off a small ray. Stealing the whole sun is possible (Weight 3), but every plant in the place will come after you."
        mild: You are sunburnt on one side, and done on the other.
        dire: Sunset, on your head. Fill 2 Pieces.
        brief: "Free a tiny sun from a tree (Rank {{ rank + 1 }}): night falls, and the next room’s guards sleep."
        finds: [{name: Snapped sunbeam, art: elements/light, kind: Curiosity, text: "+1 Rank on one Challenge to dazzle or set alight."}]
      - name: Stump Parliament
        role: wild
        where: place == "forest"
        size: large
        features: [roots, throne]
        aloud: A ring of tree stumps is debating whether to do something about the man with the axe.
        notes:
          - "**The [Cross Stump](#cross-stump)** in the chair lets nobody pass during a speech, and this one began in spring. A point of order (Rank {{ rank }}) gets you the floor."
          - "**Any motion** that you carry (Rank {{ rank + 1 }}) binds every root in the place: they will trip one named enemy, once. Anyone holding something wooden is asked who it used to be."
        mild: You sit down on the Minister for Moss.
        dire: You are thrown out by the Serjeant-at-Roots. Fill 2 Pieces.
        brief: "Interrupt the stumps’ debate (Rank {{ rank }}). Carry a motion (Rank {{ rank + 1 }}) and roots trip one enemy."
        enemies: [Cross Stump]
      - name: Bears’ Picnic
        role: wild
        where: place == "forest"
        size: medium
        features: [stores, nest]
        aloud: Three bowls steam on a checked cloth. Three bears are hiding behind one thin tree, holding a net.
        notes:
          - "**It is a trap** for a certain little girl. The hot porridge fills 1 Piece, the cold is excellent glue, and the one that is just right springs the net (Quick Challenge)."
          - "**The bears** need bait with yellow hair. Wear the wig and skip about (Rank {{ rank }}), and they pay 3 Rations. She does turn up. She is Rank 5, and only wants the chairs."
        mild: The small bear says that somebody has been sitting on him.
        dire: You are found to be just right. Fill 2 Pieces.
        brief: "Three bears have trapped their porridge (Quick Challenge). Act as bait (Rank {{ rank }}) for 3 Rations."
      - name: Bee Customs
        role: wild
        where: place == "forest"
        size: medium
        features: [nest, mushrooms]
        aloud: A bee as big as a pig lands in front of you and does a short, angry dance.
        notes:
          - "**It is asking your business,** and the reply must be danced (Rank {{ rank }}), by the player if possible. A good one earns a comb of honey (2 Rations) and directions to the {{ site.link }}, accurate to the inch."
          - "**A wiggle in the wrong place** is a remark about the queen. Anyone in bright colours is pollinated."
        mild: You have said that you are a flower. They are on their way.
        dire: You have proposed to the queen, and she accepts.
        brief: "Answer a giant bee in dance (Rank {{ rank }}), for 2 Rations and the way to room {{ site.number }}."
      - name: Upside Orchard
        role: wild
        where: place == "forest"
        size: large
        features: [roots, pit]
        aloud: Apple trees hang from the roof, far overhead. The ground is full of deep, apple-shaped holes.
        notes:
          - "**Any noise** brings one down. Crossing quietly is Rank {{ rank }}; otherwise it is a Quick Challenge, or fill 1 Piece and have a brilliant idea. The GM answers one question for each idea."
          - "**A philosopher** sits in the middle in a dented helmet, waiting for his. He swaps the helmet for any idea at all."
        mild: The maggot wants to know who will pay for its house.
        dire: It was a good year for melons, too. Fill 2 Pieces.
        brief: "Apples fall hard at any noise (Rank {{ rank }}). Each hit brings one true answer. Trade an idea for a helmet."
        finds: [{name: Philosopher’s helmet, art: goblins/hat-pot, kind: Light Armor, text: "Dented by many near misses with greatness."}]
      - name: Kissing Pond
        role: wild
        where: place == "forest"
        size: medium
        features: [water, mushrooms]
        aloud: Forty frogs in paper crowns pucker up. “Me,” says each of them. “The others are just frogs.”
        notes:
          - "**One really is enchanted.** Spotting it is Rank {{ rank + 1 }}; otherwise kiss at random, and grow a wart that whistles."
          - "**It turns into** a plumber called Denise, who opens any one ordinary door or grating for you and then goes home. Whoever kisses three wrong frogs becomes one until the next rest, and keeps their Keywords."
        mild: It tells all the others what you were like.
        dire: That one was poisonous, and is very sorry. Fill 2 Pieces.
        brief: "Find the one enchanted frog (Rank {{ rank + 1 }}) and kiss it, for a plumber who opens one ordinary door."
      - name: Owl’s Surgery
        role: wild
        where: place == "forest"
        size: small
        features: [roots, bones]
        aloud: A brass plate on a hollow tree says WISE OWL, NO REFUNDS. Two huge eyes open, not quite together.
        notes:
          - "**The owl is an idiot** with a good face. For 1 Ration he gives advice on anything, and it is always exactly wrong, which makes it useful: doing the opposite is preparation, once."
          - "**His pellets** hold what is left of dissatisfied clients. Picking through them (Rank {{ rank }}) finds a Souvenir, and a mouse who wants a second opinion."
        mild: You try to follow his head round. Something clicks.
        dire: He takes you for a vole. You are back in an hour, as a pellet.
        brief: "An owl’s advice (1 Ration) is exactly wrong; the opposite is preparation. Pellets (Rank {{ rank }}) hide a Souvenir."
      - name: Merry Men’s Glade
        role: wild
        where: place == "forest"
        size: medium
        features: [fire, roots]
        aloud: Men in green tights drop from the trees, slapping their thighs. “Are you rich,” they cry, “or poor?”
        notes:
          - "**They rob the heaviest goblin** of 1 item and give it to the lightest. Then they count again, and notice who is rich now. This goes on until everyone has the same Weight, or somebody explains economics (Rank {{ rank + 1 }})."
          - "**Tell them about {{ boss.name }}** (Rank {{ rank }}) and they gallop off. Later on, an arrow arrives with a Souvenir tied to it."
        mild: Your thigh is slapped. It will be some time before you use it.
        dire: You are challenged to quarterstaffs, on a log. Fill 2 Pieces.
        brief: "Outlaws rob the heaviest goblin to pay the lightest, endlessly. Point them at the owner (Rank {{ rank }})."
      - name: Flytrap Beds
        role: wild
        where: place == "forest"
        size: medium
        features: [mushrooms, roots]
        aloud: "Tall plants with lovely smiles line the path. Each has a label: FRIENDLY, HARMLESS and ALSO HARMLESS."
        notes:
          - "**They wrote the labels.** The path is Rank {{ rank + 1 }}, but they cannot bite while they are talking, and love to be asked about each other."
          - "**Each holds** a traveller, who is taking weeks to digest and would like something to read. One passes out a seedling in a pot, and asks you to give it a better start in life."
        mild: It only gets your trousers, but it will not give them up.
        dire: Snap. It is warm in here, and it tingles. Fill 2 Pieces.
        brief: "Pass the smiling flytraps (Rank {{ rank + 1 }}), or get them gossiping. A victim hands you a Pet."
        finds: [{name: Flytrap seedling, art: elements/life, kind: Pet, text: "Supports biting and holding on. It calls you Mother."}]
      - name: Beanstalk Stump
        role: wild
        where: place == "forest"
        size: large
        features: [roots, rubble]
        aloud: A beanstalk goes up through the roof. A giant’s leg hangs down through the same hole, feeling about for it.
        notes:
          - "**He has been stuck** since the boy ran off. The foot sweeps the room: crossing is Rank {{ rank }}. Guide it on to the stalk (Rank {{ rank + 1 }}) and he drops you a bean."
          - "**Tickling it** brings down a rain of gold eggs, harps and masonry. That is a din, a Quick Challenge for all, and one Souvenir."
        mild: You go between two toes, and will never speak of it.
        dire: Fee, fi, fo, crunch. Fill 2 Pieces.
        brief: "Dodge a stuck giant’s foot (Rank {{ rank }}). Guide it home (Rank {{ rank + 1 }}) for a magic bean, or tickle it for a Souvenir and a din."
        finds: [{name: Magic bean, art: elements/life, kind: Curiosity, text: "+1 Rank on one Challenge to get up somewhere, suddenly."}]
