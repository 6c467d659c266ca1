# The six Disgrace tables. Each row’s text shows when the Disgrace is a Hardship.
tables:
  vigor_1:
    title: Vigor 1
    dice: d8
    source: original
    rows:
      1:
        name: Concertina Spine
        text: You wheeze a chord whenever you sneak.
      2:
        name: Arm on Backwards
        text: Throws and swings tend to go behind you.
      3:
        name: Hollowed Out
        text: Nothing in there to brace against a shove.
      4:
        name: Feet Facing Out
        text: Try to sprint and you do the splits.
      5:
        name: Spear, Still In
        text: It catches in every narrow gap.
      6:
        name: Soup for Knees
        text: They slosh and fold under heavy loads.
      7:
        name: Leaky
        text: Swim and you fill; drink and you sprinkle.
      8:
        name: Spare Parts Over
        text: Hard landings shake more of you loose.

  vigor_2:
    title: Vigor 2
    dice: d8
    source: original
    rows:
      1:
        name: Pre-Chewed
        text: Biters find the hard work already done.
      2:
        name: Loose Head
        text: It drops off when you duck or dodge.
      3:
        name: Overstretched
        text: Your arms pay out like rope as you climb.
      4:
        name: Extra Crispy
        text: Go near a flame and you finish cooking.
      5:
        name: Borrowed Teeth
        text: They refuse to bite or chew for you.
      6:
        name: Rounded Off
        text: On slopes and stairs, you roll away.
      7:
        name: Thumbs in a Jar
        text: Gripping means getting the lid off first.
      8:
        name: Troll’s Stitching
        text: Strain at anything and a seam goes.

  instinct_1:
    title: Instinct 1
    dice: d8
    source: original
    rows:
      1:
        name: Late Flinch
        text: You dodge traps a minute after they spring.
      2:
        name: Bell in the Skull
        text: Try to listen and it strikes the hour.
      3:
        name: Nose Full of Troll
        text: Every trail smells of that one afternoon.
      4:
        name: Moth-Minded
        text: You cannot keep watch near a pretty light.
      5:
        name: Scream Stuck On
        text: A little gets out whenever you hide.
      6:
        name: Gut Holds a Grudge
        text: Ask it for a hunch and it lies to you.
      7:
        name: Circling Birdies
        text: They never left. They spoil your aim.
      8:
        name: Seen the Floor
        text: Heights bring back the whole trip down.

  instinct_2:
    title: Instinct 2
    dice: d8
    source: original
    rows:
      1:
        name: Shadow Resigned
        text: It points you out when you lurk.
      2:
        name: Runs Towards
        text: When you flee, your legs pick the monster.
      3:
        name: Homing Goblin
        text: Lead the way and you head for your puddle.
      4:
        name: Statue Reflex
        text: Ambushed, you strike a noble pose.
      5:
        name: Prey Noises
        text: Near beasts, you squeak like a dinner.
      6:
        name: Eyes on Springs
        text: Still bouncing when you judge a leap.
      7:
        name: Must Poke It
        text: Buttons and tripwires call you by name.
      8:
        name: Dark Is Occupied
        text: Without a light, you stop to apologise.

  cunning_1:
    title: Cunning 1
    dice: d8
    source: original
    rows:
      1:
        name: Dented Honest
        text: You end every lie with “not really”.
      2:
        name: Thinks Out Loud
        text: Enemies hear your plan as you make it.
      3:
        name: Lost Number Three
        text: Counting and timing go one, two, four.
      4:
        name: Brain in Sideways
        text: Tilt your head at a puzzle and it slides.
      5:
        name: Born Yesterday
        text: You fall for any trick, even your own.
      6:
        name: Knocked Posh
        text: You cannot grovel. One simply does not.
      7:
        name: Push Means Pull
        text: Locks, lids and levers outwit you.
      8:
        name: Beetle at the Helm
        text: It takes over when you must concentrate.

  cunning_2:
    title: Cunning 2
    dice: d8
    source: original
    rows:
      1:
        name: Grew a Conscience
        text: It clears its throat when you steal.
      2:
        name: Villain’s Cackle
        text: It erupts whenever you act innocent.
      3:
        name: Haggles Upwards
        text: In any bargain, you insist on paying more.
      4:
        name: Memory of Soup
        text: Try to recall anything and you get leek.
      5:
        name: Cursed to Rhyme
        text: Warn or command? It takes twice the time.
      6:
        name: Legally Dead
        text: Nobody has to listen to your arguments.
      7:
        name: One Idea Left
        text: It is “dig”. Any other plan is a struggle.
      8:
        name: Improves Things
        text: All you mend gets a spike, even friends.
