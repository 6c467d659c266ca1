adventures:
  warren_anywhere:
    title: Rooms for any level
    adds_to: warren
    rooms:
      - name: Complaints Department
        size: small
        features: [stores, pillars]
        aloud: A hatch in the wall says COMPLAINTS. Behind it sits a very large ear.
        notes:
          - "**It listens** to anything, and it is the first thing that ever has. A good long moan (Rank {{ rank }}) clears 1 Piece, or a mental Status."
          - "**Every complaint** is acted on, by the letter, in the next room: say that it is too dark here and that one is on fire. Complaints about {{ boss.name }} are passed straight on, and mark *{{ alarm.link }}*."
        mild: You lean in too far, and come out waxed.
        dire: There has been a complaint about you. It is upheld, by the neck.
        brief: "Moan to a giant ear (Rank {{ rank }}) to clear 1 Piece. Each complaint is overcorrected in the next room."
      - name: Yesterday
        size: medium
        features: [crystals, machine]
        aloud: You see yourselves leaving by the far door, covered in jam. One of you shouts, “Don’t touch the—”
        notes:
          - "**The room runs** a minute ahead. It holds a lever, a bell, a rope and a small, inviting jar. Whichever is touched first was the one: a Quick Challenge, or be covered in jam (1 Ration, if scraped)."
          - "**On the way out** you see yourselves come in, and may shout four words. Leaving without any jam is a paradox (Rank {{ rank + 1 }}), and there is now one more of somebody for a Scene."
        mild: You get a bruise, and will find out why shortly.
        dire: You meet yourself in the doorway, at speed. Fill 2 Pieces.
        brief: "You see yourselves leave covered in jam. The first thing touched does it (Quick Challenge). Avoiding it is Rank {{ rank + 1 }}."
      - name: Mimic School
        size: medium
        features: [stores, treasure]
        aloud: A chest, a chest, a chest and something with legs that is trying its best. “Still, children,” says a wardrobe.
        notes:
          - "**It is exam day,** and the class needs an adventurer to practise on. Walk about saying “I wonder what is in here”, and be bitten encouragingly (Rank {{ rank }})."
          - "**The one with legs** is bound to fail. Pretend to be fooled, and it follows you for life. The real chest, which was brought in as a model, holds a Souvenir."
        mild: Top marks for that one. Fill 1 Piece.
        dire: You sit down for a rest, on the head teacher.
        brief: "Let young mimics practise on you (Rank {{ rank }}). Be kind to the worst for a Pet. One chest is real."
        finds: [{name: Failed mimic, art: creatures/mimic-bucket, kind: Pet, text: "It does a box with knees. Supports ambushes, by distracting."}]
      - name: Cheese Cave
        size: medium
        features: [stores, mushrooms]
        aloud: Great cheeses lie on shelves in the dark. The oldest has been chained to the wall.
        notes:
          - "**The smell** is solid, and has to be climbed (Rank {{ rank }}). The young cheeses are 1 Ration each, up to three, and squeal."
          - "**The old one** has developed language and wants to see the world. Unchained (Rank {{ rank + 1 }}), it rolls ahead into the next room, and everything there has a Hardship until it has gone by."
        mild: It gets into your clothes, and starts a family.
        dire: You go through the rind, into the runny part. Fill 2 Pieces.
        brief: "Climb through the smell (Rank {{ rank }}) for 3 Rations. Unchain the oldest cheese (Rank {{ rank + 1 }}) to rout the next room."
      - name: Wizard’s Spare Room
        size: small
        features: [stores, crystals]
        aloud: A broom is carrying two buckets to a bath that overflowed years ago. It looks at you with no face, wearily.
        notes:
          - "**Nobody told it to stop.** The word is on the tip of a stuffed alligator’s tongue, up by the ceiling (Rank {{ rank }}). Freed, the broom comes along."
          - "**Breaking it** makes two brooms, and so on, and the water rises a foot each time. Telling it to fetch something else works, and cannot be undone."
        mild: You are taken for a bucket, and emptied.
        dire: There are now sixty-four of them. Fill 2 Pieces.
        brief: "Reach the word (Rank {{ rank }}) that stops an enchanted broom, and gain a Pet. Breaking it doubles it."
        finds: [{name: Retired broom, kind: Pet, text: "Supports sweeping, tripping and carrying water, if it must."}]
      - name: Arrow Corridor
        size: large
        features: [machine, bones]
        aloud: The walls are full of little holes. Behind them, somebody whispers, “Places, everyone.”
        notes:
          - "**The trap** is worked by forty pixies with bows, who are paid by the hit and have had a thin year. Running it is Rank {{ rank + 1 }}."
          - "**Do a deal** (Rank {{ rank }}): walk through slowly, holding up something soft, and scream. They make their quota, and tell you that the {{ gate.link }} needs {{ gate.key }}. Whatever you held up is now a hairbrush."
        mild: One sticks in your ear, and rather suits you.
        dire: They make the whole year’s bonus. Fill 2 Pieces.
        brief: "Run the arrow trap (Rank {{ rank + 1 }}), or help its pixies fake their quota (Rank {{ rank }}) for news of the locked door."
      - name: Sword in the Scone
        size: small
        features: [statue, stores]
        aloud: A shaft of light falls on a sword, stuck deep in an enormous and very old bun.
        notes:
          - "**Whoever draws it** (Rank {{ rank + 2 }}) is the rightful ruler of a tea shop somewhere. Eating down to it is Rank {{ rank }} and takes the whole Bunch, who cannot run for a room afterwards."
          - "**An old man** has waited here all his life to proclaim the chosen one. He had pictured somebody taller, but he does it anyway, at length, and it is a din."
        mild: That was not a currant.
        dire: It comes out all at once, pommel first. Fill 2 Pieces.
        brief: "Draw a sword from a giant bun (Rank {{ rank + 2 }}), or eat down to it (Rank {{ rank }}). The proclamation is a din."
        finds: [{name: Sword of the scone, art: goblins/held-sword, kind: One-handed, text: "It cuts anything neatly in half, and butters it."}]
      - name: Dentist’s Chair
        size: small
        features: [machine, bones]
        aloud: A fairy with forearms like hams is counting teeth into a sack. “I don’t wait for pillows any more,” she says.
        notes:
          - "**She pays** 1 Ration a tooth, and goblins grow them back by Friday. Sitting still is Rank {{ rank }}. Other people’s teeth are accepted with no questions."
          - "**She has a warrant** for one of {{ boss.name }}’s. Promise to get that mouth open, and she appears the next time it laughs or roars: 1 Piece of harm, and a coin."
        mild: She takes the wrong one, from your ear.
        dire: It has a very long root. Your foot goes up. Fill 2 Pieces.
        brief: "Sell teeth to a brawny fairy (Rank {{ rank }}), 1 Ration each. Make the owner laugh or roar, and she strikes."
      - name: Very Small Maze
        size: large
        features: [pillars, roots]
        aloud: A mighty labyrinth stretches before you. It comes up to your shins. In the middle, a minotaur is sitting with his knees up.
        notes:
          - "**The builder** read inches for feet. The minotaur knows, and will charge anyone who steps over a wall. Going round properly, and pretending to be lost, is Rank {{ rank }}."
          - "**Ask him the way** and he is so moved that he walks you to the door, and gives you the ball of string that he took from a hero."
        mild: You really are lost. The others can see you, and wave.
        dire: You stepped over. Fill 2 Pieces, one for each horn.
        brief: "Pretend to be lost in a shin-high maze (Rank {{ rank }}), or its minotaur charges. Ask the way for a Curiosity."
        finds: [{name: Hero’s string, art: things/string, kind: Curiosity, text: "+1 Rank on one Challenge to find the way back, or to trip somebody."}]
      - name: Portrait Studio
        size: medium
        features: [statue, stores]
        aloud: A lady in a large, restless hat is arranging a stool. Her statues are wonderfully lifelike, and all look surprised.
        notes:
          - "**She is a gorgon,** and thinks that she is a gifted sculptor who works very fast. Posing with your eyes shut is Rank {{ rank }}. A peek turns one limb to stone until the next rest: it is Weight 1, and a weapon."
          - "**Nobody has ever stayed** to see the result. Praise her, and she gives you a snake that has come out in the brush."
        mild: Your hair is gravel.
        dire: It is her best work yet. The others must carry you for a room.
        brief: "Pose for a gorgon with your eyes shut (Rank {{ rank }}). Praise her work for a Curiosity."
        finds: [{name: Moulted hair snake, kind: Curiosity, text: "+1 Rank on one Challenge to make somebody keep very still."}]
      - name: Lost Property Office
        size: medium
        features: [stores, web]
        aloud: Shelves of umbrellas, tempers and marbles. A clerk looks at you, checks a list and reaches for a label.
        notes:
          - "**The Bunch was reported lost** by {{ patron.name }} years ago, with no reward. You must stay on the shelf until claimed. Claiming each other is Rank {{ rank }}, with a description."
          - "**Anything lost today** is already here. So is {{ boss.name }}’s temper, in a shaking box; opening it near the owner costs them a Turn of stamping."
        mild: You are labelled SUNDRY, and it will not come off.
        dire: Your thirty days are up. You are sold to a passing ogre.
        brief: "You are lost property until you claim each other (Rank {{ rank }}). Anything that you lost today is here."
        finds: [{name: Lost temper, art: things/tin, kind: Curiosity, text: "In a box. +1 Rank on one Challenge to make somebody do something rash."}]
      - name: Soup Kitchen Volcano
        size: medium
        features: [fire, pit]
        aloud: A small volcano is simmering. Three salamanders in aprons are about to throw a turnip in, with great ceremony.
        notes:
          - "**It demands a maiden** every week, and they have been getting by with vegetables in wigs. It is growing suspicious. Doing the turnip’s voice, pleading for its life, is Rank {{ rank }}."
          - "**Fooled,** it erupts in minestrone: 1 Ration each. If not, it asks who that is with the ears, and the salamanders fetch a wig."
        mild: A crouton, red hot, down the neck.
        dire: You are the maiden. It sends you back. Fill 2 Pieces.
        brief: "Voice a turnip that is being sacrificed to a volcano (Rank {{ rank }}), for 1 Ration each."
      - name: Suggestion of a Bridge
        size: large
        features: [pit, bridge]
        aloud: A chasm, with no bridge. On this side, a man in a striped shirt is leaning on its handrail.
        notes:
          - "**The mime** has built it, and it holds anyone who mimes too (Rank {{ rank }}). Any player who speaks while their goblin is on it drops to a ledge, and fills 1 Piece."
          - "**He has been shut** in an invisible box for a year, and people keep clapping. Find the handle and let him out, and he hands you something heavy that is not there."
        mild: You walk into the wind for the rest of the Scene.
        dire: You look down. Fill 2 Pieces, after a short pause.
        brief: "Cross a mime’s bridge in silence (Rank {{ rank }}). Let him out of his box for a weapon."
        finds: [{name: Mimed mallet, kind: Two-handed, text: "Nobody can see it. It works if you do not say a word."}]
      - name: Prophets’ Common Room
        size: medium
        features: [fire, throne]
        aloud: “Bless you,” say three old women. Then you sneeze. “No, we won’t,” they add. “Because it’s rude.”
        notes:
          - "**They answer** each question just before it is asked. The GM gives three answers (“Under the hat.” “Only twice.” “Your left.”), and the players must supply questions that fit. Each that does is true today."
          - "**They share one eye,** and it has rolled under the dresser, as they knew it would. Fetching it is Rank {{ rank }}, and earns a fourth answer."
        mild: They wince, and will not say why.
        dire: “Mind the step,” they say, afterwards. Fill 2 Pieces.
        brief: "Three seers give answers first; questions that fit come true. Fetch their eye (Rank {{ rank }}) for one more."
      - name: Mushroom Nursery
        where: minion.art != "creatures/walking-mushroom"
        size: medium
        features: [mushrooms, nest]
        aloud: Hundreds of tiny mushrooms turn towards you. “Dada,” says one.
        notes:
          - "**The young** adopt the first goblin to speak and follow it, squeaking: a Hardship on sneaking, but a soft landing from any fall."
          - "**A [Walking Mushroom](#walking-mushroom)** has been hoping for a babysitter. Accept, and it hands over 2 Rations (do not ask who). Refusing politely is Rank {{ rank }}."
        mild: One is teething, and has chosen your ankle.
        dire: You sit on somebody’s favourite. Every cap turns to look.
        brief: "Baby mushrooms adopt the first to speak: noisy, but soft to land on. Their parent pays 2 Rations."
        enemies: [Walking Mushroom]
      - name: Trap Showroom
        size: medium
        features: [machine, pit]
        aloud: Blades, spikes and a boulder, each with a price tag. “Just browsing?” says a gnome.
        notes:
          - "**The gnome** demonstrates on whoever seems keenest: a Quick Challenge, or fill 1 Piece and hear about the warranty."
          - "**Pose as a buyer** (Rank {{ rank + 1 }}) for a free sample, a folding pit (Curiosity). He boasts of fitting the door at the {{ gate.link }}, and lets slip that it needs {{ gate.key }}."
        mild: You have scratched it, so you have bought it. Pay 1 item.
        dire: The boulder works exactly as advertised. Fill 2 Pieces.
        brief: "A gnome demonstrates traps on you (Quick Challenge). Pose as a buyer (Rank {{ rank + 1 }}) for a folding pit."
        finds: [{name: Folding pit, art: things/hole, kind: Curiosity, text: "+1 Rank on one Challenge to stop a pursuer."}]
      - name: Staff Canteen
        size: large
        features: [fire, stores]
        aloud: Long tables, grey stew and a sudden silence. A spoon drips.
        notes:
          - "**Each {{ minion.link }}** is on its break and will not fight until the whistle goes. The whistle hangs on a nail, unguarded."
          - "**Join the queue** and moan about {{ boss.name }} (Rank {{ rank }}) for 1 Ration each and one true answer. One thrown dumpling starts a food fight that hides any amount of sneaking."
        mild: You are given seconds, and watched until you finish.
        dire: You take the foreman’s mug. The whistle blows by itself.
        brief: "Guards on a break will not fight until the whistle. Moan with them (Rank {{ rank }}) for Rations and an answer."
        enemies: [{name: "{{ minion.name }}", count: "{{ party }}"}]
      - name: Well House
        size: small
        features: [water, treasure]
        aloud: A well, a rope and a bucket. “Go on,” says the well. “Ask me for something.”
        notes:
          - "**The well** cannot spell. Drop in an item and it grants a wish with one letter changed. The whole table may suggest which, and the GM picks."
          - "**The bucket** is a [Mimic Bucket](#mimic-bucket), and they split the takings. Past wishes lie about: a sack of golf, a noble steel and an eternal lime."
        mild: You wish for a pie. The pig follows you everywhere.
        dire: You ask for a boat, and the goat lands on you. Fill 2 Pieces.
        brief: A wishing well. Pay an item for a wish with one letter changed. The bucket bites.
        enemies: [Mimic Bucket]
      - name: Menagerie
        size: medium
        features: [bones, nest]
        aloud: A row of cages, all open but one. Its sign says DO NOT, and the rest has been bitten off.
        notes:
          - "**The last exhibit** is one {{ beast.link }}, locked up for laughing at {{ boss.name }}. The latch is Rank {{ rank }}."
          - "**Once out,** it goes for the nearest thing, unless it has been fed or apologised to. In that case it goes for the {{ gate.link }}, and leaves a dent: −1 Rank to force the door."
        mild: The latch takes a finger as a deposit. Fill 1 Piece.
        dire: It is out, you are in, and the door has clicked.
        brief: "One caged {{ beast.name }}. Freed and fed, it dents the door in room {{ gate.number }}; unfed, it dents you."
        enemies: ["{{ beast.name }}"]
      - name: Duck’s Chasm
        size: large
        features: [pit, bridge]
        aloud: A frayed bridge sways over the dark. The sign says MAXIMUM LOAD, and shows one duck.
        notes:
          - "**Crossing** is safe at Weight 3 or less. Anyone heavier rolls, and Consequences mark *[Twang](#twang)*. Luggage can be thrown over."
          - "**Halfway along** stands the duck. It has been here for years and knows its rights. It moves for bread, or for a legal argument (Rank {{ rank }}), and would make a stubborn Pet."
        mild: A plank goes, and takes one of your Rations for company.
        dire: The duck stands on your fingers, one at a time.
        brief: "The bridge is safe at Weight 3 or less; otherwise roll. A duck blocks the middle (Rank {{ rank }})."
        counters: [Twang]
        finds: [{name: Stubborn duck, kind: Pet, text: "Supports arguing and refusing to move."}]
      - name: Mirror Gallery
        size: medium
        features: [crystals, pillars]
        aloud: Another Bunch stares out of the crystal, looking cleaner and more successful.
        notes:
          - "**The reflections** offer advice, smugly. It is always right, and following it is preparation, once each."
          - "**One wants to swap.** Whoever touches the crystal makes a Quick Challenge, or is left-handed and polite until the next Full Rest. Smash it (a din) and the shards show the {{ lair.link }} as it is now."
        mild: Your reflection sighs, and goes to stand with the others.
        dire: Seven years of bad luck, paid at once. Fill 2 Pieces.
        brief: Smug reflections give good advice. Touch the crystal and swap places; smash it to see the last room.
      - name: Laundry
        size: medium
        features: [water, machine]
        aloud: Vats of hot, clean water stand about in the open, where anyone could fall in.
        notes:
          - "**The planks** between the vats are soapy (Rank {{ rank }}). Whoever falls in comes out clean, and no other goblin recognises them for a Scene."
          - "**Uniforms** for {{ minion.many }} hang over the **mangle**, and count as preparation for bluffing. Snag one and go through: 1 Piece, and flat enough to post under an ordinary door."
        mild: You are starched, and cannot sit down for a Scene.
        dire: Boil wash. You come out two sizes smaller. Fill 2 Pieces.
        brief: "Soapy planks (Rank {{ rank }}) over clean water. Guards’ uniforms hang above a hungry mangle."
      - name: Spider’s Salon
        size: small
        features: [web, bones]
        aloud: “Who did this to you?” gasps a spider with eight pairs of scissors. “Sit. Sit!”
        notes:
          - "**Madame Snip** works fast. Not flinching is Rank {{ rank }}, or fill 1 Piece, mostly ear. The brave get a towering hairdo, bald or not: Light Armor, until it gets wet."
          - "**{{ boss.name }} is a regular,** and the spider is wildly indiscreet. She has also heard that {{ camp.folk }} are plotting, and what they would want from a friend."
        mild: You get a fringe. It is a Hardship on seeing things.
        dire: You are left under the dryer, wrapped, for later.
        brief: "Sit still for the spider (Rank {{ rank }}) and get a hairdo that is Light Armor, and gossip about room {{ camp.number }}."
        finds: [{name: Towering hairdo, art: things/wig, kind: Light Armor, text: "It lasts until it gets wet."}]
      - name: Powder Store
        where: minion.art != "creatures/lantern-moth"
        size: small
        features: [stores]
        aloud: It is pitch dark and smells of fireworks. There is a notice, if only you had a light.
        notes:
          - "**The notice** says NO LIGHTS. Any flame starts *[Fizz](#fizz)*. Groping through without one is Rank {{ rank }}."
          - "**A [Lantern Moth](#lantern-moth)** is employed to put out visitors, and has not had a night off in years."
          - "**One keg** (Weight 3) is small enough to take. It removes any door, and whoever lit it, from the Scene."
        mild: Your pockets fill with powder. Remember that, near fire.
        dire: You sneeze, your teeth strike a spark, and it starts to fizz.
        brief: "Dark, and full of gunpowder. A flame starts *Fizz*. One keg (Weight 3) will remove any door."
        enemies: [Lantern Moth]
        counters: [Fizz]
      - name: Shrine of the Small God
        size: small
        features: [statue, fire]
        aloud: On a huge altar sits a god the size of a bean. “Worshippers!” it squeaks. “At last!”
        notes:
          - "**Nibb** is the god of things that have rolled under other things. A hymn, sung by the player, turns one goblin’s coin to Fortune."
          - "**A sacrifice** of 1 item earns a revelation: where to find {{ gate.key }}, and any secret way. Mockers are smitten, which feels like a flicked pea and follows them all night."
        mild: One item rolls under the altar. It is his now.
        dire: You tread on the god. He will be in your foot for some time.
        brief: "A bean-sized god turns a coin to Fortune for a hymn, and for an item points the way to room {{ cache.number }}."
      - name: Giant’s Bedroom
        size: large
        features: [nest, rubble]
        aloud: The floor is warm and hairy, and goes slowly up and down.
        notes:
          - "**It is a stomach.** Tiptoeing over is Rank {{ rank }}, and Consequences mark *[Ticklish](#ticklish)*. Bouncing across is Rank {{ rank - 1 }}, great fun, and always marks it."
          - "**The navel** holds an earlier explorer’s kit: rope, 3 Rations and a Shield. Somebody has to be lowered in. A Nap here is so cosy that it clears 1 extra Piece."
        mild: It rumbles, and you are bounced back to where you began.
        dire: He slaps at the itch. You are the itch. Fill 2 Pieces.
        brief: "The floor is a giant’s stomach. Cross at Rank {{ rank }} or mark *Ticklish*. There is loot in the navel."
        counters: [Ticklish]
      - name: Monkey Court
        where: minion.art != "creatures/screaming-monkey"
        size: medium
        features: [throne, roots]
        aloud: A monkey in a mop bangs a coconut. “GUILTY! Now, what’s the charge?”
        notes:
          - "**The last goblin in** is on trial for having that face. The defence is Rank {{ rank + 1 }}, or Rank {{ rank }} if it is louder than the prosecution. Every [Screaming Monkey](#screaming-monkey) on the jury takes fruit."
          - "**The guilty** lose their hats. The innocent get a warrant to arrest anyone, good for one Round of confusion."
        mild: Contempt of court. The fine is a coconut, delivered by air.
        dire: You get life, as the judge’s cushion. Somebody must appeal.
        brief: "The last goblin in is on trial (Rank {{ rank + 1 }}). Lose your hat, or win a warrant to arrest anyone."
        enemies: [{name: Screaming Monkey, count: "{{ few + 1 }}"}]
      - name: Lovers’ Lake
        size: large
        features: [water, mushrooms]
        aloud: A rat in a striped vest poles up in a bathtub, singing. The lake flinches.
        notes:
          - "**The [Gondolier Rat](#gondolier-rat)** takes couples only, and is a romantic. Any two passengers must be convincingly in love (Rank {{ rank }}) or be tipped out. A passenger may be a Pet or a sandwich."
          - "**Swimming** is Rank {{ rank + 1 }}. Something below takes one boot from each swimmer and leaves a receipt."
        mild: He starts another verse, and this one has your names in it.
        dire: He is also a captain. You are now married, and sinking.
        brief: "The boat rat takes only loving couples (Rank {{ rank }}). Swimming is Rank {{ rank + 1 }} and costs a boot."
        enemies: [Gondolier Rat]
      - name: Other Goblins’ Fort
        where: minion.art != "creatures/rival-goblin"
        size: medium
        features: [rubble, fire]
        aloud: A knee-high wall crosses the cave. “This is the Goblin Kingdom,” says someone behind it.
        notes:
          - "**Each [Rival Goblin](#rival-goblin)** is king, and they came to rob {{ boss.name }} but got comfortable. Since you are standing here too, it is also your kingdom, which worries them."
          - "**Settle it** by spitting contest (Rank {{ rank }}). Winners get a safe rest with no Inconvenient. Losers pay 1 Ration each in tax."
        mild: You trip over the wall, which is an act of war.
        dire: They crown you. The last king is what the crown is made of.
        brief: "Rival kings behind a low wall. Win the spitting contest (Rank {{ rank }}) for a safe rest, or pay 1 Ration each."
        enemies: [{name: Rival Goblin, count: "{{ party + 1 }}"}]
      - name: Interview Room
        size: small
        features: [pillars]
        aloud: Three chairs face one stool. “Thank you for coming. Where do you see yourself in five minutes?”
        notes:
          - "**There is a vacancy** for a guardian, and the panel is three heads in jars. Naming your greatest weakness well is Rank {{ rank }}. The post comes with a lanyard that {{ minion.many }} must obey once."
          - "**The other candidate,** one {{ beast.link }}, has prepared for weeks and takes rejection badly."
        mild: They ask about the gap in your history. You are the gap.
        dire: You are hired as the fourth head. They go to fetch a jar.
        brief: "Pass a job interview (Rank {{ rank }}) for a lanyard that guards obey once. The other candidate takes it badly."
        enemies: ["{{ beast.name }}"]
      - name: Cart Junction
        size: large
        features: [machine, rubble]
        aloud: Empty mine carts scream past in all directions. None of them has ever been late.
        notes:
          - "**Crossing the rails** is Rank {{ rank }}, or fill 1 Piece and be taken round twice."
          - "**The points** are worked by a worm in a cap, who has always wondered what would happen. Encourage him (Rank {{ rank }}) and a cart will burst through the wall of any room you name, at a moment of your choosing. It is a din."
        mild: A cart takes your hat. It will be back at ten past.
        dire: You catch the express, with your face. Fill 2 Pieces.
        brief: "Dodge the carts (Rank {{ rank }}). Egg on the signal worm to send one through the wall of any room, once."
      - name: Hushed Library
        size: medium
        features: [stores, web]
        aloud: Shelves lean overhead. A hundred books rustle, and one of them growls.
        notes:
          - "**Players must whisper.** At the first raised voice the books swoop: a Quick Challenge for all, or 1 Piece of paper cuts."
          - "**{{ boss.name }}’s diary** is shelved under Tragedy. Finding it is Rank {{ rank + 1 }}, and quoting it is preparation for *{{ fix.link }}*. It is overdue the moment it leaves, and flaps after you."
        mild: A dictionary follows you about, correcting you.
        dire: You are shut in an atlas and pressed. Fill 2 Pieces.
        brief: "Players must whisper, or the books swoop. The owner’s diary (Rank {{ rank + 1 }}) is preparation in room {{ lair.number }}."
