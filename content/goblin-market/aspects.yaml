# Aspects, each with the ability that a boon sets off, and frailties.
source: original
lists:
  aspects:
    title: Aspects
    dice: d20
    note: Spend a boon to use the ability.
    entries:
      - name: Moth
        text: Flutter apart into a hundred moths, and gather again beside any flame that you can see.
        shows: {crown: crown-antennae}
      - name: Candle
        text: Snuff every light in the place but your own. None can be relit until you say please.
        shows: {crown: crown-candle}
      - name: White Hart
        text: Everyone hunting your friends hunts you instead. Take +2b on the check to lose them.
        shows: {crown: crown-antlers}
      - name: Toadstool Ring
        text: Walk a circle. The next creature to step inside must dance until someone cuts in.
        shows: {crown: crown-mushrooms}
      - name: Magpie
        text: Name a small, shiny thing that you saw this scene. It has been in your nest for some time.
        shows: {crown: crown-nest}
      - name: Marsh Light
        text: One onlooker follows you anywhere, sure of a short cut, until their feet get wet.
        shows: {crown: crown-lure}
      - name: Keyhole
        text: Look through any keyhole and see out of any other in the building. It blinks, if watched.
        shows: {brow: brow-eye}
      - name: First Frost
        text: Breathe on a lock, a puddle or a smile. It stays frozen as it is until the scene ends.
        shows: {skin: frost, pattern: pattern-frost}
      - name: Hawthorn
        text: Raise a thorn hedge across a door or lane. It parts only for the youngest of three.
        shows: {skin: bark, pattern: pattern-bark}
      - name: Gargoyle
        text: Turn to stone. Ignore the damage from one check, and pass for architecture until you move.
        shows: {skin: stone, pattern: pattern-cracks}
      - name: Grimalkin
        text: Be on the other side of a shut door, looking as though you want to come back in.
        shows: {cheeks: cheeks-whiskers}
      - name: Hive
        text: The bees hear of every birth, death and will. Ask them one thing about a household; they answer truly.
        shows: {chin: chin-bees}
      - name: Wet Wednesday
        text: It pours on one person, indoors or out. Checks to outwit them get +1b for the scene.
        shows: {air: air-raincloud}
      - name: Changeling
        text: Take the place of someone who has just left. All are fooled for the scene, except their dog.
        shows: {paint: paint-mask}
      - name: Millpond
        text: Sink into any still water, even a teacup, and rise from any other within earshot.
        shows: {cheeks: cheeks-gills, ears: ear-fin}
      - name: Hearth Hob
        text: Finish a whole night’s chores in a blink. Whoever benefits owes you a favour, and knows it.
        shows: {skin: ember, crown: crown-chimney}
      - name: Frog Prince
        text: Convince one listener that you are royalty under a curse. It lasts until the kiss.
        shows: {pet: pet-toad, mouth: mouth-frog}
      - name: Midnight Tailor
        text: Stitch a shadow to the floor, or to another shadow. Its owner stays put until it is unpicked.
        shows: {held: held-needles, pattern: pattern-stitches}
      - name: Lullaby
        text: Send one mortal to sleep in mid-sentence. They finish it on waking, none the wiser.
        shows: {skin: violet, eyes: eye-spiral}
      - name: Belfry
        text: Strike any hour you like. Every curfew, shift and enchantment in earshot believes you.
        shows: {ears: ear-bat, pet: pet-bat}
  frailties:
    title: Frailties
    dice: d20
    note: Aroused by a bane, for the next Market Scene.
    entries:
      - name: Counting
        text: "Spilt seeds, stairs, a stranger’s buttons: you must know how many, and you must be right."
      - name: Cream
        text: A saucer left out is a saucer left out for you, whoever is sitting beside it.
      - name: Wagers
        text: “Bet you can’t” has cost you two houses and a middle name. You are due a win.
      - name: Boasting
        text: You cannot bear a perfect crime to go uncredited, and you confess in song.
      - name: Fiddle Music
        text: Three bars and your feet are away, taking you and whatever you were hiding.
      - name: Riddles
        text: No question may pass unanswered, even one put to someone else, about you.
      - name: Mirrors
        text: Such a face deserves a closer look. The best glass is always behind the counter.
      - name: Tidiness
        text: You cannot leave a room unswept or a picture crooked, least of all in a burglary.
      - name: Grudges
        text: Someone here slighted you ninety years ago, or has the same hat. Tonight they pay.
      - name: Locked Boxes
        text: Told that one thing must never be opened, you hear nothing else all evening.
      - name: Ripe Fruit
        text: Quinces, damsons, one perfect peach. You only mean to squeeze it.
      - name: Rhyme
        text: You must cap another’s line with a rhyme, and the rudest word always comes in time.
      - name: Swapping
        text: Anything cradled, you must exchange for a turnip of the same weight.
      - name: Titles
        text: You must be presented to the grandest person here, and under a grander name.
      - name: Bargains
        text: You have no use for a drowned man’s harp, but at that price it would be theft not to.
      - name: Matchmaking
        text: Those two belong together. That they are duelling only shows how much they care.
      - name: Shoes
        text: A worn heel is a cry for help. You will mend it now, with the foot still inside.
      - name: Gossip
        text: A secret burns your tongue until you pass it to the one person who should not hear.
      - name: Thresholds
        text: You must be invited in, by the owner, aloud. You will go to any lengths to be asked.
      - name: Pity
        text: You set caged things free. It is a shameful habit, and some were caged for good reason.
