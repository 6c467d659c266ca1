adventures:
  warren_camps:
    title: Folk with a grudge against the keeper
    adds_to: warren
    rooms:
      - name: Retired Heroes’ Lounge
        role: camp
        folk: the retired heroes
        ending: they move in with the tribe and tell the young how easy goblins were to kill in their day.
        size: medium
        features: [fire, throne]
        aloud: Five ancient adventurers sit in a row under one blanket. “Is it a random encounter?” asks one, hopefully.
        notes:
          - "**They have not won a fight** since {{ boss.name }} took their teeth. Lose to them, slowly and with feeling (Rank {{ rank }}), and they lend you a sword that glows near soup."
          - "**Fight back** and they remember, all at once, how good they were."
        mild: You are kept for the story of the bridge. It has no end.
        dire: Muscle memory. Fill 2 Pieces, and she apologises.
        brief: "Lose a fight to ancient heroes (Rank {{ rank }}) and they lend a sword."
        finds: [{name: Soup sword, art: goblins/held-sword, kind: One-handed, text: "It glows when there is soup within fifty feet."}]
      - name: Understudies’ Green Room
        role: camp
        folk: the spare monsters
        ending: they lurk in the tribe’s cave every evening, and twice on Saturdays.
        size: medium
        features: [stores, nest]
        aloud: Monsters in dressing gowns are mouthing their roars. None of them has ever been on.
        notes:
          - "**They stand in** if a guard is ill, and {{ boss.name }} never lets anyone be ill. Direct them in one good scene (Rank {{ rank }})."
          - "**From then on,** shout “You’re on!” once, and any one guard is hooked away and replaced by a friend who overacts."
        mild: You say the unlucky word, and must go out and spit.
        dire: A sandbag has been waiting years for this. Fill 2 Pieces.
        brief: "Direct the spare monsters (Rank {{ rank }}), and once swap any guard for a friend."
      - name: Ant Embassy
        role: camp
        folk: the ants
        ending: the tribe has an ally of nine million, and is never again able to put down a sandwich.
        size: small
        features: [nest, pillars]
        aloud: A red carpet an inch wide leads to a crack in the wall. A very small trumpet sounds.
        notes:
          - "**The ambassador** is at war with {{ boss.name }}, who has not noticed. A treaty needs a gift of 1 Ration, and a bow that does not flatten anybody (Rank {{ rank }})."
          - "**Allies** may have any one thing of Weight 3 or less carried off, from any room, very slowly, in plain sight."
        mild: You inhale the cultural attaché.
        dire: Sanctions. They are imposed inside your trousers. Fill 2 Pieces.
        brief: "Pay 1 Ration and bow with care (Rank {{ rank }}): the ants carry off one thing for you."
      - name: Furniture in Hiding
        role: camp
        folk: the runaway chairs
        ending: everybody in the tribe has somewhere to sit, if they ask nicely and can catch it.
        size: medium
        features: [stores, throne]
        aloud: A herd of chairs is drinking at a puddle. They freeze, and try to look like a dining room.
        notes:
          - "**They bolted** after years under {{ boss.name }}. Approach on all fours, as a table (Rank {{ rank }}), and they will trust you."
          - "**One follows the Bunch.** At a whistle it slides up behind anybody and takes them in the back of the knees: they lose their next Turn. It dares this once."
        mild: A footstool imprints on you, and is always just underfoot.
        dire: Stampede. You are upholstered. Fill 2 Pieces.
        brief: "Pose as a table (Rank {{ rank }}) to tame wild chairs. One will cost an enemy a Turn."
      - name: Choir Loft
        role: camp
        folk: the frog choir
        ending: the tribe is woken each dawn in four-part harmony, and learns to throw in its sleep.
        size: medium
        features: [pillars, crystals]
        aloud: Sixty frogs in ruffs take a deep breath, look at a notice on the wall, and let it out again.
        notes:
          - "**Singing is banned** by {{ boss.name }}. Find a loophole (Rank {{ rank }}): burping, say, or very tuneful complaints."
          - "**In gratitude** they perform whenever you give the note, so loudly that the next two dins do not count. They are short of a bass, and one player must try."
        mild: There is a frog in your throat. He says it is roomy.
        dire: The top note goes through you like a skewer. Fill 2 Pieces.
        brief: "Find the frogs a loophole in the ban on singing (Rank {{ rank }}). They drown out two dins."
      - name: Pawned Shadows
        role: camp
        folk: the shadows
        ending: every goblin has two, and the spare does the washing-up, or at least the shape of it.
        size: small
        features: [stores, fire]
        aloud: One candle burns in an empty room. The walls are crowded with people.
        notes:
          - "**{{ boss.name }} took them** from debtors, and they fade if the candle goes out. It has an inch left. Finding or being a new wick is Rank {{ rank }}."
          - "**One comes along** under your feet. It can trip another shadow, whose owner falls over too: preparation, once in each Scuffle."
        mild: Your own shadow meets somebody, and asks for the evening off.
        dire: You sneeze. In the dark, a great many flat hands find you.
        brief: "Keep the shadows’ candle alight (Rank {{ rank }}). One comes along to trip your enemies."
      - name: Hen Party
        role: camp
        folk: the battle hens
        ending: the tribe has eggs every morning, delivered at about ninety miles an hour.
        size: medium
        features: [nest, stores]
        aloud: Hens in tiny helmets are studying a tunnel plan. One sits down on it quickly.
        notes:
          - "**They lay for {{ boss.name }},** and this is their fortieth escape. All the plan lacks is somebody to sit on the nests at roll call and cluck (Rank {{ rank }})."
          - "**They leave you** their secret weapon, an egg that they have been saving since the spring before last."
        mild: You go broody, and must be lifted off.
        dire: One of the hens is a fox, in deep cover. Fill 2 Pieces.
        brief: "Cover for escaping hens at roll call (Rank {{ rank }}), and get a very old egg."
        finds: [{name: Very old egg, art: elements/air, kind: Curiosity, text: "+1 Rank on one Challenge to empty a room."}]
      - name: Statues’ Tea Break
        role: camp
        folk: the statues
        ending: the tribe’s cave gains a fine avenue of them, lying down with their boots off.
        size: medium
        features: [statue, rubble]
        aloud: A marble hero is rubbing his arm. A nymph has put her jug down. “Oh, no,” she says. “Positions!”
        notes:
          - "**{{ boss.name }} likes them heroic,** and they have all got cramp. Scratch the places that they cannot reach, with a chisel (Rank {{ rank }})."
          - "**They teach you to pose.** Once, anywhere, the whole Bunch can freeze and be taken for an ugly fountain by everyone, for a Scene."
        mild: A pigeon makes no distinction between you and them.
        dire: The discus thrower finally lets go. Fill 2 Pieces.
        brief: "Scratch the statues’ itches (Rank {{ rank }}) and learn to hide as a fountain, once."
      - name: Lost Tour Party
        role: camp
        folk: the lost tourists
        ending: they stay on with the tribe, saying how unspoilt it is, until it is spoilt.
        size: medium
        features: [fire, stores]
        aloud: Twelve halflings in sun hats stand behind a skeleton, who is holding up an umbrella.
        notes:
          - "**They were told to wait here,** and {{ boss.name }} charges them rent. They will follow anyone who takes the umbrella and sounds sure (Rank {{ rank }})."
          - "**Point it** at somebody and say “a typical local”. That one is mobbed with questions for 2 Rounds, and then the party is lost again."
        mild: You are asked to take a picture. It takes an hour, in oils.
        dire: They think that you are the buffet. Fill 2 Pieces.
        brief: "Take up the dead guide’s umbrella (Rank {{ rank }}) and aim twelve tourists at an enemy, once."
      - name: Night School
        role: camp
        folk: the evening-class slimes
        ending: they all pass, and the tribe gets a doctor, two lawyers and a thing that does drains.
        size: medium
        features: [pillars, stores]
        aloud: "Slimes sit in buckets before a blackboard. It says LESSON 1: HAVING A SHAPE."
        notes:
          - "**{{ boss.name }} dissolved the teacher,** in one of the pupils. Take the class and get them as far as elbows (Rank {{ rank }})."
          - "**The star pupil** comes with you on work experience. It can be any one small object, a key excepted, until somebody asks it a question."
        mild: An apple is left on your desk. It is the pupil.
        dire: They learn by absorbing. Fill 2 Pieces.
        brief: "Teach slimes to have a shape (Rank {{ rank }}). The best comes along as any small object."
        finds: [{name: Star pupil, art: things/jar, kind: Pet, text: "A slime in a jar. Supports disguises and getting under doors."}]
      - name: Former Favourites
        role: camp
        folk: the cast-off pets
        ending: the tribe takes them all in, and most of them are still not eaten by the weekend.
        size: medium
        features: [nest, bones]
        aloud: A bald parrot, a stout wyvern and a rock with a ribbon on look up. “Oh,” says the parrot. “It’s not them.”
        notes:
          - "**Each was adored** by {{ boss.name }} for about a week. They want to be taken for a walk, all together, once round the room (Rank {{ rank }})."
          - "**The parrot** does the owner’s voice perfectly. It will give one order that any {{ minion.link }} obeys, followed by some baby talk."
        mild: The rock wants to be carried. It has Weight 1, and feelings.
        dire: The wyvern still thinks that it is a lap wyvern. Fill 2 Pieces.
        brief: "Walk the cast-off pets (Rank {{ rank }}), and the parrot gives guards one order in the owner’s voice."
      - name: Rebel Cellar
        role: camp
        folk: the rebel rats
        ending: there is a glorious revolution, and then a smaller one about who gets the chair.
        size: medium
        features: [stores, fire]
        aloud: Rats in false moustaches hide a map. “This is a book club,” says one.
        notes:
          - "**The rebels** have been about to rise for six years, but cannot agree on a signal. Invent one and get it through the committee (Rank {{ rank + 1 }}). Give it anywhere, once, and they pour in and carry off every {{ minion.link }} in the room."
          - "**Laugh at the moustaches** and you are tried as spies."
        mild: You are made treasurer. You owe the treasury 1 Ration.
        dire: You are denounced, in a song with your description in it.
        brief: "Rebel rats need a signal (Rank {{ rank + 1 }}). Give it once to clear a room of {{ minion.many }}."
        enemies: [Rat Committee]
      - name: Old Tenants’ Crypt
        role: camp
        folk: the ghosts
        ending: the tribe gets haunted for free. They are good with the young and never eat anything.
        size: medium
        features: [bones, pillars]
        aloud: “Woo,” says a ghost, without much hope. The others do not even look up.
        notes:
          - "**The ghosts** lived here first, and {{ boss.name }} is not even slightly afraid of them. They have lost their confidence. Coach them, or be convincingly terrified (Rank {{ rank }}), and one comes along in a jar. It can look through one wall in each room."
          - "**Touch their bones** and they possess your legs for a Scene."
        mild: A ghost walks through you and says that it needs a tidy.
        dire: You laugh. They go to pieces, and wail for the rest of the night.
        brief: "Restore the ghosts’ confidence (Rank {{ rank }}) and one comes along to look through walls."
      - name: Snail Stables
        role: camp
        folk: the war snails
        ending: the tribe gains a cavalry. It sets off at once and should arrive by spring.
        size: large
        features: [mushrooms, nest]
        aloud: Snails as big as ponies are in the middle of a stampede. You have a while to decide what to do.
        notes:
          - "**The snails** are penned in by a line of salt, and used by {{ boss.name }} as doorstops. Getting rid of it is Rank {{ rank }}, and licking it up gives a raging thirst."
          - "**Once free,** they charge. Name a room: when the Bunch next rolls 7 or less there, they finally arrive, and it becomes a 12."
        mild: You step in the trail, and will be leaving it shortly.
        dire: You are trampled. It takes all afternoon. Fill 2 Pieces.
        brief: "Clear the salt (Rank {{ rank }}) and name a room: the snails turn one 7 or less there into a 12."
      - name: Scholars’ Camp
        role: camp
        folk: the stranded scholars
        ending: a book comes out, and the Bunch is in it, labelled as a kind of fungus.
        size: medium
        features: [fire, stores]
        aloud: Three thin humans are boiling a thesis. “Wild goblins!” one whispers. “Nobody move.”
        notes:
          - "**The Dungeonologists** have been stuck since {{ boss.name }} confiscated their boots. They want 1 Ration, and to witness an authentic goblin ritual. Any old nonsense will do (Rank {{ rank }})."
          - "**In return** they show a map of every open way, and lend a bottle of something unstable (Curiosity)."
        mild: You are measured, and a tag is put through your ear.
        dire: They need a specimen, and have a jar in just your size.
        brief: "Feed the scholars and fake a ritual (Rank {{ rank }}) for the map and a Curiosity."
        finds: [{name: Unstable bottle, art: things/bottle, kind: Curiosity, text: "+1 Rank on one Challenge to make a hole or a diversion."}]
      - name: Bat Roost
        role: camp
        folk: the night-shift bats
        ending: the tribe gets the news every evening, dropped from a height along with everything else.
        size: medium
        features: [roots, rubble]
        aloud: The ceiling opens four hundred red eyes. “Some of us,” it says, “have work tonight.”
        notes:
          - "**The bats** have not slept since {{ boss.name }} put up wind chimes among the **roots**. Getting them down silently is Rank {{ rank + 1 }}. They only bargain with those who hang upside down."
          - "**Once rested,** they will airlift the whole Bunch to any room that it has already seen, once, by the ears."
        mild: The ceiling gives its opinion. You needed a hat anyway.
        dire: All of them leave at once, through you. Fill 2 Pieces.
        brief: "Silence the wind chimes (Rank {{ rank + 1 }}) and the bats airlift you once to any room seen."
