# The game’s five missions, written up to play. Each `brief` retells the game’s; the rest is original.
# In a `cast`, `kind` picks the tables for a name and a quirk, `more` adds d3 to the number,
# and a list of threats is rolled for. `loot` follows a rolled number of coppers.
# A mission with no `art` shows its first threat.
lists:
  missions:
    title: Missions
    source: original
    entries:
      - name: Mutton for the Feast
        brief: The feast has no mutton. The humans’ farm can spare two sheep.
        art: threats/sheep
        order: Sub-Chief comes to dinner tomorrow. I said there’d be mutton. Two sheep. If there’s no sheep, there’ll still be mutton, and it’ll be you.
        setting: Nether Bottom Farm lies an hour downhill. It is dusk, it is drizzling, and every animal on the place is better fed than a goblin.
        ask: Who ate everybody’s packed lunch, and who saw?
        scenes:
          - name: The briars
            text: One tunnel leads through the hedge. It is one goblin wide, and the Dog sleeps at the far end. Ask who goes first, and who made them. **Sneak** to pass; **Do Something Tricky** to go over the top.
          - name: The fold
            text: The sheep do not run. They look at you. A sheep that is **Dominated** will follow one order, and one that is grovelled to will expect it all night. The gate has a cowbell on it.
          - name: The yard
            text: The only way out for anything sheep-sized is past the farmhouse door. The Cat is on the water butt, next to a stack of milk churns. It has been watching since the briars.
        cast:
          - {threat: Dog, kind: beast, text: On a chain that is longer than it looks.}
          - {threat: Sheep, kind: beast, number: 2, text: "The fattest, and her friend."}
          - {threat: Cat, kind: beast, text: Would make a size six hat.}
          - {threat: Farmer, kind: human, text: Comes out at the second loud noise.}
        troubles:
          - One of the sheep is a rolled-up rug. Nobody noticed until now.
          - The whole flock decides to come too.
          - A small child wants to keep one of you, and has a bonnet ready.
          - Two kobolds in a fleece are here on the same errand.
          - The rain soaks the wool. Each sheep now weighs as much as two.
          - The goose wakes up. Use the Giant Rat’s numbers, and more noise.
        loot: in the toe of the Farmer’s sock, and a pie (Spoiled food by morning).
        ending: Whoever hands over the sheep gets the credit, and becomes Master. There are two ropes. Ask who is holding them at the cave mouth.
      - name: Heroes in the Hall
        brief: Heroes are in the caves, thanks to your raid. Join the attack on them.
        art: creatures/adventurer
        order: Some idiot robbed a farm, and now there’s heroes in the pantry. Good news. You’re leading the attack. I’ll be right behind you, in a different cave.
        setting: The heroes are working through the caves a room at a time, drawing a map. A fair fight would last four seconds. The trick is to get them one by one.
        ask: Whose name was sewn into the sack that you left at the farm?
        scenes:
          - name: The pantry
            text: They are smashing every pot in case of coins. The Henchmen wait outside with the luggage and the only light. **Size Them Up** to learn who is unpaid, who is lost and who carries the map.
          - name: The Squeeze
            text: This passage forces humans into single file, on hands and knees, with no room to swing anything. Goblin holes open above and behind. There is a **Backstab** for whoever can be talked into going first.
          - name: The long rest
            text: Once the Wizard’s spell is spent, they all lie down for eight hours in the boss’s bedroom. A forged map, or some good **Cowering**, could send them next door to the kobolds.
        cast:
          - {threat: Fighter, kind: human, text: Opens all doors with the same foot.}
          - {threat: Wizard, kind: human, text: Is saving the spell for someone annoying.}
          - {threat: Cleric, kind: human, text: Hopes to reform one goblin.}
          - {threat: Henchmen, kind: human, number: 1, more: yes, text: Would change sides for 2 cp.}
        troubles:
          - The boss’s trap finally works, on one of you.
          - The heroes adopt a goblin as a mascot, and name it Pickle.
          - Their Thief has been standing in your group for some time.
          - Your reinforcements arrive, look, and remember an appointment.
          - The torch goes out. Everybody has hold of somebody.
          - The Fighter is wedged in the Squeeze, with the exit behind.
        loot: in a monogrammed purse, Bandages, and a pole ten feet long that fits round no corner.
        ending: If the heroes leave, the boss comes back and explains how bravely the boss did it. Someone must still be blamed for the farm. Take a vote.
      - name: A Look at the War
        brief: Scout the forest’s edge in a war with Kobolds, Orcs or Faeries.
        order: We’re at war. Have been since spring, turns out. Go to the forest and count them. If it’s more than five, come back and say lots.
        setting: The enemy is camped where the trees begin. Nobody on either side recalls what the war is about, but both are sure that it involved a ladle.
        ask: Which of you claims to be able to count, and who knows better?
        scenes:
          - name: The open bit
            text: Two hundred paces of bare meadow, with one bush for cover. The bush can be carried. It hides all the goblins but one. Settle who that is, then **Sneak**.
          - name: Our forward post
            text: A hollow log holds the last scout, who was sent in spring and has been eating the reports. The scout knows the password, and trades it to anyone who **Cowers** or offers a way home.
          - name: The camp
            text: Sentries, a cooking fire, and the battle plan, laid out on a stump in acorns. Your cave is the squashed one. The Ladle hangs above it on a pole. To **Smash and Grab** either would end the war, or start it properly.
        cast:
          - {threat: [Kobold, Orc, Faery], kind: goblin, text: The enemy general. Wants a war song.}
          - {threat: [Kobold, Orc, Faery], kind: goblin, number: 1, more: yes, text: "On watch, facing the fire."}
          - {threat: Goblin Warrior, kind: goblin, text: "The last scout, now shaped like a log."}
          - {threat: Wolf, kind: beast, text: Neutral. Eats the losers.}
        troubles:
          - Another bush is crossing the meadow, the other way.
          - The enemy surrenders to you, and asks what is for dinner.
          - You are taken for the peace envoys. There will be speeches.
          - Someone has eaten the left flank of the battle plan.
          - The password changed at noon. It is now a dance.
          - Your own side attacks early, and you are what they can see.
        loot: in the war chest, a Stinger Poison, and the Ladle (a Club, but historic).
        ending: Each goblin reports to the boss alone. The best story makes its teller Master. The least popular teller leads the assault.
      - name: A Word with Balag
        brief: Rival Cave Leader Balag keeps stealing things. Thump one of his Bodyguards.
        art: creatures/rival-goblin
        order: Balag’s had my good bucket. I can’t hit Balag, that’s politics. So go and hit one of his Bodyguards, and make sure it knows who it’s from.
        setting: Balag’s cave is just like yours, but drier, and furnished with your things. Tonight is his birthday. He has one about every three weeks.
        ask: Which of you sold Balag the bucket, and who was promised half?
        scenes:
          - name: The door
            text: Guests queue with presents. The warriors on the door cannot read the guest list, but they do like holding it. Bring something small, **Dominate** them, or **Sneak** in by the rubbish chute, against the traffic.
          - name: The party
            text: There is bobbing for eels, in the good bucket. The two Bodyguards go everywhere together. **Size Them Up** to find what would lure one off, and which of them cries more easily.
          - name: The message
            text: The Bodyguard is Master until you change that, and enormously pleased to get a visitor. Someone has to say who the beating is from. Ask the players for the boss’s exact words, with no looking it up.
        cast:
          - {threat: Cave Leader, called: Balag, kind: goblin, text: Wears your blanket as a cape.}
          - {threat: Cave Leader, title: Bodyguard, kind: goblin, number: 2, text: They share one helmet.,
             shows: {hat: hat-funnel, armor: armor-copper, held: held-knife}}
          - {threat: Goblin Warrior, kind: goblin, number: 1, more: yes, text: On the door.}
          - {threat: Giant Rat, kind: beast, text: The birthday dinner. Has got loose.}
        troubles:
          - The Bodyguard is somebody’s mum. Ask whose.
          - Balag offers a job, with a dry bed, to the first goblin to switch.
          - You are mistaken for the entertainment, and you are on next.
          - A gang from a third cave is here to beat up the same Bodyguard.
          - The bucket has Balag’s name on it, under your boss’s.
          - The lights go down for a game of Murder in the Dark. It is not a game.
        loot: among the presents, a Whip, and the good bucket, with eels.
        ending: The boss wants proof, such as a tooth, and will not ask whose. Balag goes on any List that has room. Next week he sends someone to beat you up.
      - name: The Bludy Fluxx
        brief: Rolig the Blood Shaman has given the boss the Bludy Fluxx. Fetch mead from the village to cure it.
        art: threats/farmer
        order: Rolig’s pointed the bone at me. Don’t come in. Don’t open the door! Shaman says mead will shift it. Village. Barrel. Run. I know I am.
        setting: The curse is rising at about a step an hour, and the sleeping cave is downstairs. The only mead is at the Jolly Hangman, where it is quiz night.
        ask: Who told Rolig what the boss said about his hat?
        scenes:
          - name: The village
            text: One street, well lit, with a Cat on the wall. Three goblins in a coat make a passable human, and the one on top is Master. Going anywhere in the coat is **Doing Something Tricky**.
          - name: The Jolly Hangman
            text: The last barrel stands on the bar. It is first prize. The goblins can **Smash and Grab** it, drill up from the cellar, or enter the quiz. Round three is on goblins. What do they eat? How high can they count? What are they for? The official answers are socks, two and practice.
          - name: The road home
            text: It is uphill, the barrel is round, and the mead smells wonderful. Ask each player in secret whether they have a sip. Rolig waits at the bridge, with a better offer and a pointing bone.
        cast:
          - {threat: Farmer, title: Innkeeper, kind: human, text: The judge’s decision is final.}
          - {threat: Thief, kind: human, text: Has won nine weeks running. Cheats.}
          - {threat: Cat, kind: beast, text: Knows what is in the coat.}
          - {threat: Blood Shaman, called: Rolig, kind: goblin, text: Only wants an apology.}
        troubles:
          - Somebody has fallen in love with the coat, and proposes.
          - The barrel gets away, downhill, with a goblin on it.
          - There are two barrels. One is sheep dip.
          - The bees have come to take their honey back.
          - The goblin who is being the legs wants a turn at talking.
          - The curse is catching. Whoever stood nearest the door takes −1 forward.
        loot: in the quiz kitty, and a pot of Red Powder from beside the pickled eggs.
        ending: If fewer than three goblins sipped, there is enough left for a cure. If not, the cave needs a new Leader, and a mop. Ask who gets which.

  campaign:
    title: One thing after another
    source: original
    note: The author’s own game ran much like this. The advice is an addition.
    entries:
      - name: The sheep raid
        text: A dog, a briar patch and a cat. Note everything that the goblins break or leave behind.
      - name: The Sub-Chief visits
        text: Everyone’s Master meets a bigger one. Let the goblins watch their boss grovel, and give each a chance to tell tales.
      - name: Kobolds must be punished
        text: For what, nobody says. It is the one fight that goblins expect to win, so count the kobolds twice.
      - name: Heroes are coming
        text: They followed the wool. With luck and lies, they can be steered to the kobolds’ cave.
      - name: A cave of your own
        text: The heroes leave it empty, but for a hoard of 7 cp. That does not divide by anything, and only one goblin can be Cave Leader.
      - name: Pups
        text: A litter of four came 2d6 weeks later. They are born with teeth, and with Lists.

tables:
  misses:
    title: Making things worse
    dice: 2d6
    source: original
    note: For any miss, when nothing nastier comes to mind.
    rows:
      2: A Cat. There was always a Cat.
      3: It works, and the wrong goblin gets the credit.
      4: Your weapon is stuck in something that is leaving.
      5: Another PC saw all of it, and can prove it.
      6: They are Master now, and want to make a speech.
      7: That was much louder than you meant.
      8: You land on a friend. Ask if it goes on their List.
      9: Something small falls out of your pocket and rolls.
      10: More of them arrive, carrying lunch.
      11: You are wedged, with the wrong end showing.
      12: The Ancients laugh. Take −1 forward.
  boss_moods:
    title: Today the boss
    dice: d6
    source: original
    rows:
      1: has a new hat, and is waiting for someone to mention it
      2: has learned the word “strategy”, and uses it for everything
      3: suspects a plot, and is hurt not to have been asked
      4: is being nice, which has never ended well
      5: will speak only through a puppet
      6: has promised the same promotion to each of you
  caves:
    title: Home is
    dice: d6
    source: original
    rows:
      1: the Drip, where the dry spot is allotted by rank
      2: Bear’s End, whose owner is expected back in spring
      3: the Old Copper Mine, licked clean generations ago
      4: Lower Midden, directly below Upper Midden
      5: Echo Hole, where last year’s insults are still going round
      6: Great Fang Citadel, which is a gap under a bridge

rules:
  tone:
    title: Nasty, brutish and short
    text: |
      Everyone hates goblins, other goblins most of all. There was a golden age once (it was copper), and it is long over. What remains is a wet cave, a boss, and a burning wish for a hat made of cat.

      For one evening, play it for laughs. For longer, keep food and coppers scarce, and let cave politics do the rest.
  running:
    title: Running a mission
    source: original
    text: |
      Read out the boss’s order, and let the goblins squabble over who is in charge. Play the three scenes in any order that they blunder into. When things go quiet, roll for trouble.

      Each threat comes with a name and a quirk already rolled, and a row of HP circles for every body. Whenever someone new walks in, ask who is Master. Whenever one goblin wrongs another, ask if it is going on the List.
  blurb:
    title: On the back
    source: original
    text: The boss wants two sheep, some heroes gone, a war counted, a Bodyguard thumped and a barrel of mead. The boss has looked over the whole tribe, and picked the goblins who will be missed the least.
