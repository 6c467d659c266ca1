# The warren: everything that a fresh adventure is rolled from. docs/adventures.md explains how.
adventures:
  warren:
    source: original
    title: "{{ prize.title }}"
    tagline: "{{ job.tagline }}"
    cover_art: "{{ boss.art }}"
    blurb: >-
      {{ job.pitch }} Down in {{ level.name }}, {{ boss.name }} {{ boss.pitch }}, and
      {{ camp.folk }} have had about enough. Nobody sensible would go. That is where you come in.
    hook: |
      > {{ patron.text }}
      >
      > “{{ job.speech }} {{ patron.bribe }}”

      {{ job.question }}

      **What is going on.** The job lies in {{ level.name }}, {{ level.text }}.
      {{ boss.link }} {{ boss.story }} In the {{ camp.link }}, {{ camp.folk }} are looking for allies.

      **The twist.** {{ twist.text }}
    running: |
      **Rank.** This is a Rank {{ rank }} adventure for {{ plural(party, "goblin", "goblins") }}.
      Use that Rank wherever none is given.†

      **{{ level.law }}.** {{ level.rule }}†

      **The way to the {{ lair.link }}** is barred at the {{ gate.link }}. The answer is
      {{ gate.key }}, in the {{ cache.link }}. Forcing the door is Rank {{ rank + 2 }}, and a din.†

      **Everything talks,** so open with what it wants. {{ minion.many }} run once half are beaten.†
      Keep *{{ alarm.link }}* hidden, and put *{{ task.link }}* on the table.

      **Searching** a room that the Bunch has been through earns one Souvenir roll and finds any
      secret way.† **Roll an Inconvenient** at a rest, a din or a return to a room.†

      **If every goblin Leaves the Scene,** the Bunch wakes in the {{ entrance.link }}, each short
      of 1 item. The items go to the {{ lair.link }}.†
    essentials:               # what the one-page version keeps of the hook and the advice
      - {name: "{{ level.law }}, in every room", text: "{{ level.rule }}"}
      - {name: The twist, text: "{{ twist.text }}"}
    objectives:
      - name: "{{ job.goal }}"
        text: "{{ job.objective }}"
      - name: Make some friends
        text: "If you can, win over {{ camp.folk }} in the {{ camp.link }}."
    endings:
      - "{{ job.endings }}"
      - name: Friends in low places
        text: "With {{ camp.folk }} won over, {{ camp.ending }}"
      - name: Not the last of it
        text: "If {{ boss.name }} was beaten or tricked, {{ boss.revenge }}"

    generate:
      size: d8+4

      # Each of these is drawn once. Any text can read it, as in {{ boss.name }}.
      draws:
        few: round_up(party / 2)
        time: 4 if lair.number < 7 else 6 if lair.number < 10 else 8
        minion: boss.minion
        fix: boss.fix
        task: job.counter
        prize: job.prizes
        beast: where(bestiary, it.rank == rank + 1 and it.art != boss.art)
        alarm:
          - name: Word gets round
            pieces: 6
            kind: Danger
            secret: yes
            marks: A din, a Scuffle, or a witness getting away
            effects:
              - {piece: 3, text: Everyone expects goblins. Lying has a Hardship.}
            full: "{{ boss.name }} sends {{ plural(few, minion.name, minion.many) }} after you. Reset."

        patron:
          - name: Chief Gristle
            text: Chief Gristle has called a meeting, and everybody else has taken one step back.
            bribe: Do this and you may each have a turn in the hat.
          - name: Granny Sputum
            text: Granny Sputum has you by the ear. It is not clear how she has so many hands.
            bribe: There is a boiled sweet in it for you. I have hardly used it.
          - name: Old Wheeze
            text: Old Wheeze the Shaman has read the entrails, put them back, and sent for you.
            bribe: The omens say you get a pie. They are vague about the filling.
          - name: Quartermaster Nix
            text: Quartermaster Nix has a list of everything you ever broke. It unrolls out of the door.
            bribe: Manage it, and this list has a nasty accident.
          - name: Cook Blister
            text: Cook Blister looks at the empty pot, then at you, then has a second idea.
            bribe: Come back winners and you get first lick of the ladle.

        level:
          - name: the Sneezing Galleries
            text: an old pepper mine where the dust never settles
            law: Pepper
            rule: Whoever keeps a double sneezes, which is a din. A faceful of floor is preparation in a Scuffle.
          - name: the Treacle Seam
            text: where the walls ooze and last year’s explorers are still on their way in
            law: Sticky
            rule: Running has a Hardship, and anything dropped stays dropped. Goblins can walk up the walls.
          - name: the Late Echoes
            text: where every sound arrives long after it has stopped being useful
            law: Delay
            rule: A din counts only when the Bunch enters its next room. So does the last thing anyone said, loudly.
          - name: the Hiccuping Deeps
            text: which were swallowed by something large, too quickly
            law: Hic
            rule: After any 7 or less, everything loose hits the ceiling and lands somewhere else, enemies included.
          - name: the Lodestone Vaults
            text: where the roof is magnetic and bristles with other people’s swords
            law: Magnets
            rule: Metal that is let go falls up. Jumping for a weapon is Rank {{ rank }}; Heavy Armor counts as flying.
          - name: the Sulking Dark
            text: lit by glow-worms who take everything personally
            law: Touchy lights
            rule: One rude word darkens the room, a Hardship on all but sneaking, until somebody pays it a compliment.
          - name: the Frozen Gravy
            text: a brown glacier with sprouts in it, some of them prehistoric
            law: Slippery
            rule: Stopping has a Hardship and charging counts as preparation. Chipping out 1 Ration is a din.

        twist:
          - name: Rivals
            text: "{{ patron.name }} sent a second Bunch, to be safe. They turn up at the {{ gate.link }}, one for each of you (Rank 0, 2 Pieces), and want the credit."
          - name: Old flame
            text: "{{ boss.name }} and {{ patron.name }} were once engaged. Any message from home, real or invented, stops a Scuffle in the {{ lair.link }} for a Round."
          - name: The mole
            text: "One of {{ camp.folk }} is a spy, the one who asks how to spell your names. Unless somebody notices, leaving the {{ camp.link }} marks 3 Pieces of *{{ alarm.link }}*."
          - name: Birthday
            text: "It is {{ boss.name }}’s birthday and all have forgotten. A card lies unsigned in the {{ entrance.link }}. Any present puts {{ boss.him }} at −1 Rank."
          - name: The double
            text: "The heaviest goblin is the image of {{ boss.name }}’s dreaded landlord. {{ minion.many }} bow and scrape until that goblin first rolls 7 or less."
          - name: Closing down
            text: "The level is due to be demolished. Once the Bunch enters the {{ lair.link }}, it starts: each room on the way out is a Quick Challenge, or fill 1 Piece."
          - name: Mutiny
            text: "The {{ minion.many }} have not been paid. For 1 Ration, any one of them changes sides, and stays changed until somebody offers it 2."
          - name: The prophecy
            text: "A mural in the {{ site.link }} shows the Bunch winning, with the lightest goblin on fire. {{ boss.name }} has seen it, and is at −1 Rank while that goblin burns."

        boss:
          - name: Sir Kevin the Adequate
            art: creatures/adventurer
            rank: &boss_rank "{{ rank + 2 }}"
            pieces: &boss_pieces "{{ min(8, party + 4) }}"
            him: him
            text: A hero who never found the way out. Wants to matter.
            pitch: has made himself king of everything he could not find the exit from
            story: came to clear the place nine years ago, lost the map, and has told everyone that he meant to stay.
            court: is polishing a medal that he made himself. He challenges all comers to single combat, and will not notice if it is several goblins in a coat
            secret: Sir Kevin cannot refuse a quest, however obviously made up
            revenge: he finds the exit at last and tells a tavern where you live. The ballad gets your names wrong.
            qualities:
              - {name: Speech First, text: He goes last in Initiative. Heckling makes him start again.}
              - {name: Cleave, text: "His Turn attacks {{ plural(round_up(party / 3), 'goblin') }}, and some furniture."}
            disgrace: {name: Knighted, text: "With the edge. One shoulder is lower, and you cannot tell fibs."}
            loot: A tin medal (Curiosity) and a good sword
            fix:
              name: Stage a quest
              pieces: &fix_pieces "{{ min(6, party + 2) }}"
              kind: Alternative Solution
              rank: &fix_rank "{{ rank + 1 }}"
              failures: 2
              marks: A success as damsel, wizard or dragon
              full: A hero at last, he grants the Bunch whatever it came for.
            minion:
              name: Goblin Squire
              many: Goblin Squires
              art: creatures/rival-goblin
              rank: "{{ rank - 1 }}"
              pieces: 2
              text: Washed, combed and ashamed. Wants you not to tell its mum.
              qualities: [{name: Knows Your Tricks, text: Cunning does not count when you sneak past it.}]
              loot: A tabard (Light Armor)
          - name: Lady Marrowbone
            art: creatures/bored-skeleton
            rank: *boss_rank
            pieces: *boss_pieces
            him: her
            text: Dead for centuries and still at home to callers. Wants gossip.
            pitch: is giving a party that no guest has been allowed to leave
            story: was buried here with her whole household, and regards death as no excuse for letting standards slip.
            court: is pouring tea through herself. She receives anyone who is announced with a title, and has the rest stuffed
            secret: Lady Marrowbone would trade her own ribs for a fresh scandal
            revenge: she has herself wired back together and moves in next door, where she complains about the noise.
            qualities:
              - {name: Withering Look, text: Her attacks are remarks. They ignore Armor.}
              - {name: Finishing School, text: "She clears 1 Piece each Round, unless someone has run off with a bone."}
            disgrace: {name: Cut Dead, text: Nobody hears you the first time you say anything.}
            loot: A tiara and a poisoned fan (one-handed)
            fix:
              name: Supply a scandal
              pieces: *fix_pieces
              kind: Alternative Solution
              rank: *fix_rank
              failures: 2
              marks: A success with a juicier detail than the last
              full: Her jaw drops, and rolls away. She nods to whatever you ask.
            minion:
              name: Moth Butler
              many: Moth Butlers
              art: creatures/lantern-moth
              rank: "{{ rank }}"
              pieces: 2
              text: Silent, dusty, discreet. Wants to take your coat, and eat it.
              qualities: [{name: Drawn to It, text: It must spend its Turn circling any new flame.}]
              loot: A silver tray (Shield)
          - name: Big Susan
            art: creatures/cave-troll
            rank: *boss_rank
            pieces: *boss_pieces
            him: her
            text: A troll with a dream and no sense of taste. Wants one good review.
            pitch: has opened a restaurant where the customers are also the menu
            story: runs the place as a restaurant. She has eaten every critic so far, and cannot understand why the reviews never appear.
            court: is tasting a soup that tastes her back. Visitors are asked whether they are diners or deliveries, and should think carefully
            secret: Big Susan is terrified of anyone who chews slowly and takes notes
            revenge: she comes back with a pie cart and parks it outside the tribe. Cousins start to go missing.
            qualities:
              - {name: Into the Pot, text: "On a Dire Consequence you are in the soup, until an ally ladles you out."}
              - {name: Grows Back, text: She clears 1 Piece after any Round in which nobody burnt her.}
            disgrace: {name: Marinated, text: You smell delicious. Everything can track you.}
            loot: A vast ladle (two-handed) and 5 Rations
            fix:
              name: Save the soup
              pieces: *fix_pieces
              kind: Alternative Solution
              rank: *fix_rank
              failures: 2
              marks: A success at adding, removing or praising something
              full: It is nearly food. Sobbing, she says anything is on the house.
            minion:
              name: Monkey Waiter
              many: Monkey Waiters
              art: creatures/screaming-monkey
              rank: "{{ rank }}"
              pieces: 2
              text: Screams the specials. Wants a tip.
              qualities: [{name: Service!, text: "It goes first in Initiative, unless you click your fingers."}]
              loot: Somebody’s starter (1 Ration)
          - name: Alderman Velvet
            art: creatures/giant-mole
            rank: *boss_rank
            pieces: *boss_pieces
            him: him
            text: A mole of property. Wants everything knocked through.
            pitch: is turning every home into a desirable hole
            story: has bought up the place, cave by cave, and means to replace the lot with one enormous luxury hole.
            court: is gloating over a model of the future, with no goblins in it. He has mislaid his spectacles, and takes anyone confident for an investor
            secret: Alderman Velvet never got planning permission
            revenge: small flags appear all over the tribe’s cave, and somebody starts measuring the Chief.
            qualities:
              - {name: Goes to Ground, text: Results against him Scale down in every second Round.}
              - {name: That Nose, text: −1 Rank for a Round after he meets a really bad smell.}
            disgrace: {name: Redeveloped, text: There is a small tunnel through you. Things use it.}
            loot: A chain of office (Light Armor)
            fix:
              name: Bury him in forms
              pieces: *fix_pieces
              kind: Alternative Solution
              rank: *fix_rank
              failures: 2
              marks: A success at citing a rule or finding a rare newt
              full: Ruined, he agrees to anything that will make you go away.
            minion:
              name: Builder Rat
              many: Builder Rats
              art: creatures/tunnel-rat
              rank: "{{ rank - 1 }}"
              pieces: 3
              text: Sucks its teeth at your workmanship. Wants tea.
              qualities: [{name: Tools Down, text: It loses its Turn if anyone mentions a kettle.}]
              loot: A shovel (two-handed)
          - name: Miss Thistledown
            art: creatures/fairy-matriarch
            rank: *boss_rank
            pieces: *boss_pieces
            him: her
            text: Four inches of pure disapproval. Wants you improved.
            pitch: is teaching monsters manners whether they survive it or not
            story: has turned the place into an academy for unpleasant creatures. Nobody has graduated, but several pupils are now teapots.
            court: is marking homework with a red-hot wand. She assumes that the Bunch is new, and late, and asks for a note from home
            secret: Miss Thistledown must grant one request to any class that passes her exam
            revenge: she writes to the tribe’s parents. The Generative puddle is very disappointed in you.
            qualities:
              - {name: Hands Up, text: Results Scale down for any goblin who acts without asking.}
              - {name: No Conferring, text: Nobody may Support while she is facing the class.}
            disgrace: {name: Partly Teapot, text: One arm is a spout. You whistle when upset.}
            loot: A gold star (Curiosity)
            fix:
              name: Pass the exam
              pieces: *fix_pieces
              kind: Alternative Solution
              rank: *fix_rank
              failures: 2
              marks: A success at curtsying, cutlery or cheating
              full: A bare pass. Through her teeth, she grants your request.
            minion:
              name: Toadstool Prefect
              many: Toadstool Prefects
              art: creatures/walking-mushroom
              rank: "{{ rank - 1 }}"
              pieces: 3
              text: Has a badge and has let it go to its cap. Wants to tell on you.
              qualities: [{name: No Running, text: "It goes last in Initiative, and never chases."}]
              loot: A corridor pass (Curiosity)
          - name: Grandpa Cinders
            art: creatures/old-dragon
            rank: *boss_rank
            pieces: *boss_pieces
            him: him
            text: A dragon whose fire has gone out. Wants nobody to know.
            pitch: rules by a terrible reputation and has not been asked to prove it lately
            story: has ruled the place by terror for ages. His fire went out last winter, and he gets by on threats and a hidden smoke pot.
            court: lies under eleven blankets, promising to roast you all on a count of three. He counts in halves, then quarters, and only then bites
            secret: Grandpa Cinders has gone out, and would give anything to be relit
            revenge: he flies over to destroy the tribe, forgets why he came, and stays for a month.
            qualities:
              - {name: Coughing Fit, text: "Every second Round, soot: a Quick Challenge for all, or a Hardship next Turn."}
              - {name: In My Day, text: −1 Rank while someone is asking about the old wars.}
            disgrace: {name: Gummed, text: You are wrinkled all over and never quite dry.}
            loot: False fangs (one-handed) and a sack of gold (Weight 3)
            fix:
              name: Relight the dragon
              pieces: *fix_pieces
              kind: Alternative Solution
              rank: *fix_rank
              failures: 2
              marks: A success with fuel, bellows or a trip down the throat
              full: Whoomph. Nobody has eyebrows, and he owes you any favour.
            minion:
              name: Nurse Rat
              many: Nurse Rats
              art: creatures/fat-rat
              rank: "{{ rank }}"
              pieces: 2
              text: Brisk, with cold paws. Wants visiting hours respected.
              qualities: [{name: Open Wide, text: Its spoonful clears 1 Piece but costs you your next Turn.}]
              loot: A bedpan (Shield)

        job:
          - name: Steal
            tagline: It is not theft if you run fast enough.
            pitch: "The tribe needs {{ prize.name }}, and somebody else has had it quite long enough."
            speech: "{{ boss.name }} has {{ prize.name }}, and I have not. I have been over the figures twice, and it is wrong. Fetch."
            question: Ask each player for the best thing their goblin ever stole, and who stole it back.
            goal: Pinch it
            objective: "Get {{ prize.name }} out of the {{ lair.link }} and all the way home. {{ prize.text }}"
            finale: "**On a velvet cushion** sits {{ prize.name }}. Lifting it unseen is Rank {{ rank + 2 }}, or Rank {{ rank }} with a fake from the {{ site.link }} to swap. Then start *{{ task.link }}*."
            finale_brief: "The prize is here: Rank {{ rank + 2 }}, or {{ rank }} with a fake."
            prizes:
              - {name: the Golden Plunger, title: Take the Plunger, text: It has Weight 2 and sticks to every wall it passes.}
              - {name: the Singing Cheese, title: The Cheese Job, text: It has Weight 3 and bursts into song when it is tilted.}
              - {name: the Last Clean Sock, title: One Foot in the Vault, text: It has Weight 1 and shines like a beacon. Do not get it dirty.}
            counter:
              name: Hue and cry
              pieces: "{{ time }}"
              kind: Threat
              marks: Each room entered with the prize; 2 if no fake was left
              effects: [{piece: "{{ time // 2 }}", text: Bells. Every door now takes a Challenge.}]
              full: "{{ boss.name }} catches up. Settle it here."
            endings:
              - {name: Ours now, text: "If {{ prize.name }} gets home, it is put in a place of honour. By morning another goblin has stolen it."}
              - {name: Just as good, text: "If it does not, a fake will fool {{ patron.name }} for a week. Use the week to pack."}
          - name: Rescue
            tagline: No goblin left behind, if anyone notices in time.
            pitch: "It has taken three days for anyone to miss {{ prize.name }}, who is due to be fed to something at sunset."
            speech: "{{ boss.name }} has got {{ prize.name }}, who goes to the pet eel tonight, and who owes me money. Bring back as much as you can."
            question: "Ask each player what their goblin has already taken from {{ prize.name }}’s bed."
            goal: Get them out
            objective: "Free {{ prize.name }} from the {{ site.link }} before *{{ task.link }}* fills. {{ prize.text }}"
            finale: "**The cage key** hangs round {{ boss.name }}’s neck. Lifting it is Rank {{ rank + 1 }}. A bell pull beside {{ boss.him }} runs to the {{ site.link }}: each tug marks *{{ task.link }}*."
            finale_brief: "The boss wears the cage key (Rank {{ rank + 1 }})."
            prizes:
              - {name: Cousin Nubbin, title: Saving Cousin Nubbin, text: He has no indoor voice and greets everyone he passes.}
              - {name: Auntie Scab, title: Auntie in a Cage, text: She is enjoying the rest and will have to be persuaded.}
              - {name: Prince Dribble, title: The Heir and the Eel, text: He does not walk. He has Weight 3 and gives directions.}
            counter:
              name: Feeding time
              pieces: "{{ time }}"
              kind: Threat
              marks: Every second room entered, a rest, or the bell
              effects: [{piece: "{{ time // 2 }}", text: The eel puts on a napkin. Screams carry.}]
              full: Gulp. The prisoner is unhurt, but now you must bring home the eel.
            endings:
              - {name: Home again, text: "Once rescued, {{ prize.name }} tells everyone about a daring escape, slowed down only by you."}
              - {name: "Home, in a way", text: "If the eel got there first, the tribe digs it a pond. You can still hear {{ prize.name }} if you put your ear to the eel."}
          - name: Deliver
            tagline: This way up. No, the other way. Oh dear.
            pitch: "All you have to do is hand over {{ prize.name }} in one piece and get a signature."
            speech: "We owe {{ boss.name }} an apology, never mind what for. Here is {{ prize.name }}. Do not shake it, and get a receipt."
            question: Ask the players what the apology is for, and which of their goblins did it.
            goal: Get it signed for
            objective: "Carry {{ prize.name }} to the {{ lair.link }} before *{{ task.link }}* fills. {{ prize.text }} Come home with a signature."
            finale: "**A signature** takes Rank {{ rank }} if the parcel was stamped in the {{ site.link }}, or Rank {{ rank + 2 }} if not. Three or more Pieces of *{{ task.link }}* are a Hardship. A beaten foe’s footprint will do."
            finale_brief: "A signature is Rank {{ rank + 2 }}, or {{ rank }} if the parcel is stamped."
            prizes:
              - {name: a seven-storey trifle, title: A Mere Trifle, text: It has Weight 3 and everything that smells it follows you.}
              - {name: a basilisk egg, title: Do Not Hatch, text: It has Weight 2 and must be kept cold. It is tapping.}
              - {name: a bottled thunderstorm, title: Storm in Transit, text: It has Weight 1 and rumbles whenever somebody lies.}
            counter:
              name: Handle with care
              pieces: 6
              kind: Danger
              marks: A Consequence for the carrier, or a Scuffle
              effects: [{piece: 3, text: Something is leaking. You leave a trail.}]
              full: It is everywhere. Scrape it up and think of a story.
            endings:
              - {name: Signed and delivered, text: "With a receipt, there is peace. The Bunch is made the tribe’s postal service, and the next parcel is ticking."}
              - {name: Return to sender, text: "Without one, {{ boss.name }} sends a parcel back. It is addressed to you, and has air holes."}
          - name: Sabotage
            tagline: At last, a job where breaking it is the point.
            pitch: "Somebody has built {{ prize.name }} and pointed it at your home."
            speech: "{{ boss.name }} has built {{ prize.name }}, and it is aimed at us. You have broken everything I ever gave you. Make me proud."
            question: Ask each player what their goblin last broke, and who got the blame.
            goal: Break it for good
            objective: "Wreck {{ prize.name }} in the {{ site.link }} before *{{ task.link }}* fills. {{ prize.text }} Get the plans from the {{ lair.link }} as well."
            finale: "**The plans** are pinned up behind {{ boss.name }}. Taking them is Rank {{ rank + 1 }}, and eating them is 1 Ration. They show a weak spot: preparation for every roll to wreck the machine."
            finale_brief: "The plans are here (Rank {{ rank + 1 }})."
            prizes:
              - {name: the Great Bath Engine, title: Bath Night Must Not Come, text: "If it fires, the whole tribe will be washed."}
              - {name: the Eternal Bagpipe, title: The Last Drone, text: "Once inflated, it will play one note for ever."}
              - {name: the Morning Cannon, title: Death to Mornings, text: "It shoots sunrise, at five o’clock, every day."}
            counter:
              name: Full steam
              pieces: "{{ time }}"
              kind: Threat
              marks: Every second room entered, or a rest
              effects: [{piece: "{{ time // 2 }}", text: The floor hums. Delicate work has a Hardship.}]
              full: It fires. A distant, familiar wailing begins. Reset.
            endings:
              - {name: A lovely bang, text: "With the machine wrecked and the plans gone, bits rain on the tribe for days. Everybody gets a new hat."}
              - {name: Mark Two, text: "If the machine or its plans survive, {{ prize.name }} is back in a month, with legs."}
          - name: Evict
            tagline: You do not have to win. You only have to be impossible to live with.
            pitch: "The tribe wants a bigger cave for {{ prize.name }}, and has found one with only one thing wrong with it."
            speech: "I have found just the place for {{ prize.name }}, and {{ boss.name }} is in it. Go and be yourselves until the place is empty."
            question: Ask each player which of their goblin’s habits cleared the last cave.
            goal: Drive out the owner
            objective: "Fill *{{ task.link }}* and serve notice in the {{ lair.link }}, or throw {{ boss.name }} out by force. {{ prize.text }}"
            finale: "**Serving notice** means getting {{ boss.him }} to hold it (Rank {{ rank }}). If *{{ task.link }}* is full, that is the last straw. If not, you hear exactly which comfort is still worth staying for."
            finale_brief: "Serve notice here (Rank {{ rank }})."
            prizes:
              - {name: the Slug Races, title: Vacant Possession, text: Slime on the floors is a bonus.}
              - {name: the Chief’s wedding, title: There Goes the Neighbourhood, text: Leave one room fit to dance in.}
              - {name: the communal smell, title: Notice to Quit, text: You have a sample in a jar (Curiosity).}
            counter:
              name: Lower the tone
              pieces: 4
              kind: Prolonged Challenge
              rank: "{{ rank }}"
              failures: 3
              marks: A room made unbearable, in a new way each time
              effects: [{piece: 2, text: "A stiff note arrives. Mark *{{ alarm.name }}*."}]
              full: "{{ boss.name }} starts looking for a suitcase."
            endings:
              - {name: Moving day, text: "If the owner leaves, the tribe moves in, looks at what you did to the place and calls it perfect."}
              - {name: Lodgers, text: "If not, the tribe moves in anyway. There is a rota for the bathroom, and {{ boss.name }} is ahead of you."}
          - name: Gather
            tagline: Pick your own. It picks back.
            pitch: "The feast is tomorrow, and it is not a feast without {{ prize.name }}."
            speech: "No {{ prize.name }}, no feast. No feast, and people start looking at the small ones. I want {{ 3 * party }}, and {{ boss.name }} has the only crop."
            question: Ask each player what their goblin did at the last feast, and why it is now forbidden.
            goal: Fill the basket
            objective: "Bring home {{ 3 * party }} {{ prize.name }}; every {{ bundle }} weigh 1. {{ prize.text }} There are {{ 2 * party }} in the {{ site.link }} and as many in the {{ lair.link }}."
            finale: "**The best of the crop,** {{ 2 * party }} prize {{ prize.name }}, is on show with a rosette. Pocketing half is Rank {{ rank + 1 }}; the other half is Rank {{ rank + 2 }}, as there is now an obvious gap."
            finale_brief: "{{ 2 * party }} of the crop (Rank {{ rank + 1 }})."
            prizes:
              - {name: shrieking turnips, title: The Turnip of the Screw, text: They scream when dropped.}
              - {name: blast radishes, title: A Bumper Crop, text: "Thrown, one is a Curiosity and a din."}
              - {name: homing onions, title: Know Your Onions, text: One rolls back to its bed at every rest.}
            counter:
              name: Going off
              pieces: 6
              kind: Threat
              marks: A rest or a Scuffle, once any have been picked
              effects: [{piece: 3, text: They reek. Hiding has a Hardship.}]
              full: One for each goblin turns to slime. Reset.
            endings:
              - {name: The feast, text: "With {{ 3 * party }} or more, it is the best feast in memory. Goblin memory is about four days."}
              - {name: Garnish, text: "With fewer, the Bunch is painted to look like {{ prize.name }} and told to lie still on the dish."}
          - name: Escort
            tagline: Keep together, please, and do not feed yourself to anything.
            pitch: "A paying visitor, {{ prize.name }}, wants to see the real Dungeon, and you are the guides."
            speech: "This is {{ prize.name }}, who has paid for the full tour, {{ boss.name }} included. We get the other half if the customer comes back."
            question: Ask each player which made-up fact their goblin tells every visitor.
            goal: Give the tour
            objective: "Bring {{ prize.name }} home before *{{ task.link }}* fills. {{ prize.text }} The tour must take in the {{ site.link }}, the {{ camp.link }} and the {{ lair.link }}."
            finale: "**The visitor** walks straight up to {{ boss.name }} and asks for a portrait together. It takes 3 Rounds to sketch. Each Round, somebody must keep {{ boss.him }} in the pose (Rank {{ rank + 1 }})."
            finale_brief: "The boss must pose for 3 Rounds (Rank {{ rank + 1 }})."
            prizes:
              - {name: Professor Plimsoll, title: Mind the Professor, text: He licks things to identify them.}
              - {name: the Duchess of Pudding, title: The Grand Tour, text: She tips monsters and pats them on the head.}
              - {name: Little Lord Toby, title: Are We There Yet?, text: "He is six, and pulls every lever."}
            counter:
              name: I want a refund
              pieces: 6
              kind: Danger
              marks: The visitor is hurt, or a room passes with no tall tale
              effects: [{piece: 3, text: The visitor wanders into the next room alone.}]
              full: The visitor sits down, has Weight 3, and will not be paying.
            endings:
              - {name: Five stars, text: "If the tour is completed, {{ prize.name }} recommends you to everyone. Forty more arrive on Tuesday."}
              - {name: Lost property, text: "If not, somebody must wear the visitor’s clothes and go and live in the Overworld until the fuss dies down."}

      # One room plays each role. Any text can name it, as in {{ lair.link }} or {{ lair.number }}.
      roles:
        entrance:
          place: first
          adds:
            counters: ["{{ task.name }}", "{{ alarm.name }}"]
        site: {place: anywhere}
        camp:
          place: anywhere
          adds:
            notes: ["**Friends are told** that {{ boss.secret }}. Knowing this is preparation for *{{ fix.link }}*."]
            reminder: "They know that {{ boss.secret }}."
        cache:
          place: shared
          adds:
            notes: ["{{ gate.clue }}"]
            brief: "Here: {{ gate.key }}."
        gate: {place: before last}
        lair:
          place: last
          way: {kind: door, text: "{{ gate.door }}"}
          adds:
            notes:
              - "{{ boss.link }} {{ boss.court }}. The Alternative Solution is *{{ fix.link }}*."
              - "{{ job.finale }}"
            brief: "{{ job.finale_brief }}"
            enemies:
              - name: "{{ boss.name }}"
              - {name: "{{ minion.name }}", count: "{{ max(1, party // 2) }}"}
            counters: ["{{ fix.name }}"]

      ways:
        - {kind: tunnel, text: a passage that smells of feet}
        - {kind: tunnel, text: "steps, no two alike"}
        - {kind: tunnel, text: a ramp worn smooth by bottoms}
        - {kind: tunnel, text: a corridor with a warm draught}
        - {kind: tunnel, text: a worm’s old burrow}
        - {kind: tunnel, text: a passage signposted NOT THIS WAY}
        - {kind: tunnel, text: rusty cart rails}
        - {kind: tunnel, text: a trail of crumbs and one shoe}
        - {kind: door, text: a door marked PULL that pushes}
        - {kind: door, text: a coffin lid on hinges}
        - {kind: door, text: a door with a shop bell}
        - {kind: crawl, text: a squeeze; Bulky things need a shove}
        - {kind: crawl, text: a pipe that amplifies grunts}
        - {kind: flooded, text: a dip full of cold tea}
        - {kind: drop, text: "a laundry chute, downwards only"}
        - {kind: drop, text: "a greased pole, downwards only"}
        - {kind: secret, text: a hatch behind a painted crack}
        - {kind: secret, text: a rock that is really a curtain}

      rooms:
        - name: Porch
          role: entrance
          size: small
          features: [pit]
          aloud: A mat the size of a field says GO AWAY. It sags a little in the middle.
          notes:
            - "**The mat** covers a **pit**. Edging round is safe; striding in is a Quick Challenge, or fill 1 Piece and meet a brush salesman who fell in last spring."
            - "**The salesman** trades news for a leg up: nobody gets past the {{ gate.link }} without {{ gate.key }}. His sample case gets one goblin through any ordinary door, once."
          mild: You wipe your feet, and the mat wipes them back.
          dire: You land on the brushes, business end up. Fill 2 Pieces.
          brief: The mat hides a pit (Quick Challenge). The salesman in it trades news of the locked door for a leg up.
        - name: Front Office
          role: entrance
          size: medium
          features: [pillars, bones]
          aloud: A desk, a bell and a row of skeletons holding magazines. “Have you an appointment?”
          notes:
            - "**Each {{ minion.link }}** on the desk wants a name and a purpose. Any confident answer (Rank {{ rank }}) earns a badge marked VISITOR, which excuses one crime."
            - "**The bell** is begging to be rung. It is a din."
            - "**The visitors’ book** shows that {{ camp.folk }} have called eleven times to complain, and gives their address: the {{ camp.link }}."
          mild: You sign in. The pen is on a chain, and now so are you.
          dire: You are shown to a seat. The skeletons budge up for you.
          brief: "Bluff the desk (Rank {{ rank }}) for a badge that excuses one crime. The bell is a din. The book points to room {{ camp.number }}."
          enemies: &few [{name: "{{ minion.name }}", count: "{{ few }}"}]
        - name: Rubbish Tip
          role: entrance
          size: medium
          features: [rubble, mushrooms]
          aloud: The back way in is a hill of peelings. It is the nicest place you have ever seen.
          notes:
            - "**Leaving** takes willpower. Whoever stays to rummage finds 1 Ration and a disguise, and then the next load arrives: a Quick Challenge, or be buried to the ears."
            - "**Torn-up letters** can be pieced together (Rank {{ rank }}). In one, {{ boss.name }} asks whether anyone has seen {{ gate.key }}, last noticed in the {{ cache.link }}."
          mild: A fish head takes a liking to you, and comes along.
          dire: The hill slides. Lose 1 item among a thousand like it.
          brief: "Rummage for 1 Ration and a disguise, then dodge the next load. Torn letters (Rank {{ rank }}) point to room {{ cache.number }}."
        - name: Toll Cave
          role: entrance
          size: medium
          features: [water, bridge]
          aloud: A plank crosses a stream. The sign says ONE LEG EACH, and there is a bucket.
          notes:
            - "**The toll** is in the care of the {{ minion.many }}, and nobody said whose leg. Table legs count. So does hopping, if argued well (Rank {{ rank }})."
            - "**The stream** is waist deep and full of fish that repeat things. Wading is Rank {{ rank + 1 }}, or they shout your plan all the way to the {{ lair.link }}: mark *{{ alarm.link }}*."
          mild: The fish pick up your worst word, and pass it on.
          dire: The bucket gets its leg. Fill 2 Pieces, and hop back for it.
          brief: "The toll is one leg each, anybody’s. Argue (Rank {{ rank }}), or wade past tell-tale fish (Rank {{ rank + 1 }})."
          enemies: *few
        - name: Stone Mouth
          role: entrance
          size: small
          features: [statue, roots]
          aloud: The way in is a huge stone mouth. “TURN BACK,” it booms, and then, “ow.”
          notes:
            - "**The face** has **roots** growing between its teeth. Flossing it (Rank {{ rank }}) earns true answers to three questions about any room but the {{ lair.link }}."
            - "**Dashing through** is a Quick Challenge, or be chewed for 1 Piece and spat inside."
            - "**On the way out** it remembers how it was treated, and bites pursuers or goblins accordingly."
          mild: You are licked from end to end. It is like gravel.
          dire: It swallows your weapon, and asks what else there is.
          brief: "Floss the stone mouth (Rank {{ rank }}) for three true answers, or dash through (Quick Challenge). It remembers."

        - name: Forger’s Studio
          role: site
          where: job == "Steal"
          size: medium
          features: [statue, stores]
          aloud: "Forty copies of {{ prize.name }} stand on shelves. One appears to be made of ham."
          notes:
            - "**Maurice,** a spider in a beret, makes decoys for {{ boss.name }} and has never been thanked. Sincere art criticism (Rank {{ rank }}) earns his best fake. He throws in the ham."
            - "**Making your own** is Rank {{ rank + 1 }} and uses up 1 item. Grabbing one off a shelf is easy, but it is signed, in large letters: a Hardship on the swap."
          mild: Maurice sketches you. It is cruel, and gets about.
          dire: You are varnished, signed and put on a shelf.
          brief: "Maurice the spider makes fakes of the prize. Praise one out of him (Rank {{ rank }}) or make your own (Rank {{ rank + 1 }})."
        - name: Eel Tank
          role: site
          where: job == "Rescue"
          size: large
          features: [water, machine]
          aloud: "A cage creaks down towards black water. Inside, {{ prize.name }} is being basted."
          notes:
            - "**The cage key** is in the {{ lair.link }}. Without it, picking the lock is Rank {{ rank + 2 }}, hanging upside down over the eel."
            - "**The winch** can be jammed with any two-handed object, which freezes *{{ task.link }}* until the next din."
            - "**The eel,** Patricia, would rather have vegetables and is too shy to say. Falling in fills 1 Piece, apologetically."
          mild: You are basted too. Everything hungry now prefers you.
          dire: The winch takes your ear round with it. Fill 2 Pieces.
          brief: "The prisoner hangs over a shy eel. Key in room {{ lair.number }}, or pick the lock (Rank {{ rank + 2 }}). Jam the winch for time."
          enemies: *few
        - name: Post Room
          role: site
          where: job == "Deliver"
          size: medium
          features: [stores, machine]
          aloud: Parcels hurtle out of a chute and hit a wall marked FRAGILE. A snail looks up. “Next.”
          notes:
            - "**The postmaster** must know what is inside before he stamps it, and the truth is on his list of banned goods. A good lie is Rank {{ rank }}. Otherwise he tests it, with a mallet: mark 2 Pieces of *{{ task.link }}*."
            - "**The wrapping machine** clears 2 Pieces, once. Working it is Rank {{ rank }}; on a Consequence it wraps a goblin too."
          mild: You are stamped SECOND CLASS, and act last next Round.
          dire: You are posted to the last room you left, insufficiently wrapped.
          brief: "Lie to the snail (Rank {{ rank }}) to get the parcel stamped. The wrapping machine mends 2 Pieces of damage, once."
        - name: Engine Hall
          role: site
          where: job == "Sabotage"
          size: large
          features: [machine, fire]
          aloud: "There stands {{ prize.name }}, three floors high and warming up. It has a lovely big lever."
          notes:
            - "**The lever** is a trap for saboteurs, and marks *{{ task.link }}*. Real damage takes *[Spanner in the works](#spanner-in-the-works)*."
            - "**Each {{ minion.link }}** is busy stoking the **fire**, and ignores anyone who carries a spanner and tuts."
            - "**Crawling inside** counts as preparation, but any Consequence sends that goblin once round the works and out of the whistle."
          mild: A cog takes your trousers on a tour of the works.
          dire: You mend something by accident. It runs far better now.
          brief: "The machine to be wrecked. Its big lever only speeds it up. Stokers ignore anyone who tuts."
          enemies: *few
          counters: [Spanner in the works]
        - name: Boiler Room
          role: site
          where: job == "Evict"
          size: small
          features: [machine, fire]
          aloud: Three pipes leave a contented boiler. They are labelled BATH, BED and SPEAKING TUBE.
          notes:
            - "**Every pipe** ends in the {{ lair.link }}. Sending something awful up one is Rank {{ rank }}, and the first success marks 2 Pieces of *{{ task.link }}*. The scream comes back down a moment later."
            - "**The boiler** is a salamander named Clive, in a tin. He has a right to quiet enjoyment and spits sparks at bunglers, but goes on holiday for 1 Ration."
          mild: Your eyebrows go up the pipe without you.
          dire: It all comes back down the pipe, hotter. Fill 2 Pieces.
          brief: "Pipes lead to the owner’s bath and bed. Send up something awful (Rank {{ rank }}): 2 Pieces of *{{ task.name }}*."
        - name: Allotment
          role: site
          where: job == "Gather"
          size: large
          features: [roots, mushrooms]
          aloud: "Neat rows of {{ prize.name }} tremble in the muck. The scarecrow turns to watch you."
          notes:
            - "**The crop** is {{ 2 * party }} strong and holds on. Pulling half is Rank {{ rank }}; any Consequence is a din. The first one out starts *{{ task.link }}*."
            - "**The scarecrow** cannot move from its pole, but it can scream. It has always wanted to see a crow, and stays quiet for a decent impression."
            - "**The compost** grows {{ party }} more during a Full Rest, if a goblin sleeps in it."
          mild: One of the crop pulls back. You are in to the shoulder.
          dire: You tread on the rake, then the other rake. Fill 2 Pieces.
          brief: "{{ 2 * party }} of the crop (Rank {{ rank }} for each half). The scarecrow screams unless it is shown a crow."
        - name: Beauty Spot
          role: site
          where: job == "Escort"
          size: large
          features: [pit, crystals]
          aloud: Crystals glitter over a bottomless drop. There used to be a railing. There is still a gift stall.
          notes:
            - "**The visitor** backs towards the edge to get it all in. Catching {{ prize.name }} is a Quick Challenge; otherwise it is a ledge, a rope and 2 Pieces of *{{ task.link }}*."
            - "**The legend** of the place must be told, by each goblin in turn, a sentence each. If it holds together (Rank {{ rank }}), clear 2 Pieces."
            - "**The stall** swaps a hat for any Ration."
          mild: The echo corrects your story in front of the customer.
          dire: You find out that it does have a bottom. Fill 2 Pieces.
          brief: "Catch the visitor at the edge (Quick Challenge). Invent the local legend (Rank {{ rank }}) to clear 2 Pieces."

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

        - name: Talking Door
          role: gate
          key: the punchline
          door: a door with a face, waiting
          clue: "**Scratched low on a wall** is the punchline for the {{ gate.link }}: “Because the other one was load-bearing.” Anyone who looks round the room sees it."
          size: small
          features: [statue, bones]
          aloud: The door clears its throat. “Why did the ogre eat only one of the dwarves?”
          notes:
            - "**It opens** for the punchline, and hints that some vandal wrote it up in the {{ cache.link }}. A different answer works if it makes the GM laugh."
            - "**Each bad answer** gets a boxing glove from the letterbox: a Quick Challenge, or fill 1 Piece. The **bones** belong to someone who explained the joke."
          mild: The door does an impression of you. It is very good.
          dire: It starts on the long one about the bishop. Nobody may leave.
          brief: "The door tells a joke. The punchline is in room {{ cache.number }}; bad answers get a boxing glove (Quick Challenge)."
          reminder: “Why did the ogre eat only one of the dwarves?” “Because the other one was load-bearing.”
        - name: Great Lock
          role: gate
          key: the runaway key
          door: an iron door, nearly all keyhole
          clue: "**The runaway key** to the {{ gate.link }} is hiding here, on little brass legs. Catch it (Rank {{ rank }}), or promise that it need not go in head first."
          size: medium
          features: [machine, pillars]
          aloud: The keyhole is as tall as you are. Beside it hang an empty hook and a tiny chewed leash.
          notes:
            - "**The key has run away.** Its oily footprints lead to the {{ cache.link }}. Each {{ minion.link }} here is in dreadful trouble, and would look the other way to have it back."
            - "**A goblin can be the key,** if the others turn it (Rank {{ rank + 2 }}). It keeps the shape until its next Full Rest."
          mild: You come out oiled, and can hold nothing for a Round.
          dire: The tumblers tumble, with you among them. Fill 2 Pieces.
          brief: "The key ran off to room {{ cache.number }}. A goblin can be turned in the lock instead (Rank {{ rank + 2 }})."
          enemies: *few
        - name: Velvet Rope
          role: gate
          key: the guest list
          door: a padded door behind a rope
          clue: "**The guest list** for the {{ gate.link }} is wedged here, out of reach (Rank {{ rank }}), pencil attached. It has one name on it, crossed out."
          size: small
          features: [statue]
          aloud: A granite doorman fills the doorway. “If you’re not on the list, you’re not coming in.”
          notes:
            - "**He has lost the list,** so nobody is on it. He last had it on his break, in the {{ cache.link }}. He admits anyone whose name is there, however wet the writing."
            - "**Slipping past** is Rank {{ rank + 2 }}, or be thrown into the next room. He cannot be hurt, but is sensitive about his moss."
          mild: “Not in those feet.” You must find some shoes.
          dire: You are barred for life, and bounced. Twice. Fill 2 Pieces.
          brief: "A stone doorman admits those on the list, which he left in room {{ cache.number }}. Slipping past is Rank {{ rank + 2 }}."
        - name: Sniffing Gate
          role: gate
          key: the dirty vest
          door: a portcullis with a nose
          clue: "**A dirty vest** with {{ boss.name }}’s name tape stands here by itself. It fools the {{ gate.link }}. Putting it on is Rank {{ rank }}, or faint for a Round."
          size: medium
          features: [machine, rubble]
          aloud: A huge brass nose sticks out of a portcullis. It inhales, and your ears flap forward.
          notes:
            - "**It lifts** only for the smell of {{ boss.name }}. A laundry ticket on the floor says: one vest, dropped in the {{ cache.link }}. One wearer is enough, if the rest huddle close."
            - "**Any other smell** sets off a sneeze: a din, and a Quick Challenge or be fired across the room. Two goblins, one in each nostril, can stop it."
          mild: It sniffs your hat off, and keeps it up there.
          dire: It has a cold coming, and now so has everything you own.
          brief: "A brass nose opens for the owner’s smell: the vest in room {{ cache.number }}. Others get a sneeze (din, Quick Challenge)."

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
        - name: Powder Store
          where: minion.art != "creatures/lantern-moth"
          size: small
          features: [stores]
          aloud: It is pitch dark and smells of fireworks. There is a notice, if only you had a light.
          notes:
            - "**The notice** says NO LIGHTS. Any flame starts *[Fizz](#fizz)*. Groping through without one is Rank {{ rank }}."
            - "**A [Lantern Moth](#lantern-moth)** is employed to put out visitors, and has not had a night off in years."
            - "**One keg** is small enough to take (Weight 3). It removes any door, and whoever lit it, from the Scene."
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

      # These are printed only when a room names them.
      enemies:
        - name: Rat Committee
          art: creatures/rat-swarm
          rank: "{{ rank }}"
          pieces: "{{ min(8, party + 2) }}"
          text: Thirty rats and an agenda. Wants it in the minutes.
          qualities: [{name: Splitters, text: Ask who is in charge and it loses its next Turn. Works once.}]
          loot: A false moustache (Curiosity)
        - name: Gondolier Rat
          art: creatures/sewer-swimmer
          rank: "{{ rank }}"
          pieces: 3
          text: Damp, with a fine tenor. Wants everyone to be happy together.
          qualities: [{name: Sea Legs, text: +1 Rank while afloat.}]
          loot: A long pole (two-handed)
      counters:
        - name: Spanner in the works
          pieces: *fix_pieces
          kind: Prolonged Challenge
          rank: *fix_rank
          failures: 3
          marks: A success at jamming, loosening or biting a new part
          effects: [{piece: 2, text: It screams. That is a din.}]
          full: It coughs, sags and goes bang, in that order.
        - name: Twang
          pieces: 4
          kind: Danger
          marks: A Consequence on the bridge
          effects: [{piece: 2, text: One handrail goes. Crossing has a Hardship.}]
          full: The bridge is now a ladder. Fill 1 Piece and climb.
        - name: Fizz
          pieces: 4
          kind: Threat
          marks: Each Action, until someone sits on the spark
          full: Bang. All fill 2 Pieces and land in the next room.
        - name: Ticklish
          pieces: 4
          kind: Danger
          marks: A Consequence or a bounce on the giant
          effects: [{piece: 2, text: A hand comes over to scratch. Quick Challenge.}]
          full: He giggles and rolls over. All fill 1 Piece, and it is a din.

      tables:
        souvenirs:
          title: Souvenirs
          dice: d8
          source: original
          count: 8
          once: 3
          repeats_count_as: 1
          note: Roll when the Bunch searches a room that it has been through, once for each room.†
          rows:
            - {name: Packed lunch, text: "2 Rations, and a note from somebody’s mother."}
            - {name: Earwax candles, text: "3 torches. They spit when someone is listening."}
            - {name: Stale loaf, text: "One-handed weapon. Soaked overnight, it is 1 Ration instead."}
            - {name: Rake, text: "Two-handed weapon. Works best when left on the floor."}
            - {name: Tea cosy, text: "Light Armor. The holes are just right for ears."}
            - {name: Wet floor sign, text: "Shield. Pursuers slow down out of habit."}
            - {name: Tinned scream, text: "Curiosity. +1 Rank on one Challenge to distract."}
            - {name: Goose grease, text: "Curiosity. +1 Rank on one Challenge to wriggle through or away."}
            - {name: Pepper pot, where: level == "the Sneezing Galleries", chance: 9, text: "Curiosity. +1 Rank on one Challenge against anything with a nose."}
            - {name: Treacle toffee, where: level == "the Treacle Seam", chance: 9, text: "Curiosity. +1 Rank on one Challenge to shut somebody up."}
            - {name: Mammoth sprout, where: level == "the Frozen Gravy", chance: 9, text: "Weight 3. Counts as 5 Rations. No more sneaking today."}
            - {name: Wanted poster, text: "Shield. It is you, on a plank. The reward is insulting."}
            - {name: Baby picture, once: yes, chance: 3, text: "Curiosity. {{ boss.name }} on a rug. +1 Rank on one Challenge against {{ boss.him }}."}
            - {name: "Lunch, a woodlouse", once: yes, text: "Pet. Supports bowling and hiding. Does not know what the name means."}
            - {name: Somebody’s hand, once: yes, text: "Pet. Walks on its fingers. Supports locks, knots and rude gestures."}
            - {name: Suit of saucepans, once: yes, text: "Heavy Armor. One still has soup in it."}
            - {name: Cowardly sword, once: yes, text: "One-handed weapon. Whimpers when there are enemies in the next room."}
            - {name: Spare door, once: yes, text: "Weight 3. Works once, on any wall, and leads to the {{ entrance.name }}."}
            - {name: Royal pardon, once: yes, text: "Curiosity. The crime is left blank. +1 Rank on one excuse."}
        inconvenients:
          title: Inconvenients
          dice: d8
          source: original
          count: 8
          once: 3
          repeats_count_as: 1
          note: Roll at every rest, din or return to a room.†
          rows:
            - {name: Patrol, chance: 9, text: "{{ plural(few, minion.name, minion.many) }}, hoping very much not to find anyone."}
            - {name: Hole in the bag, text: The heaviest goblin left 1 item in the last room.}
            - {name: Loose stalactite, text: "Quick Challenge, or fill 1 Piece and wear it."}
            - {name: Announcement, text: "A pipe in the wall describes the Bunch, unkindly. Mark *{{ alarm.name }}*."}
            - {name: Ration thief, text: A long thin arm takes 1 Ration. Grab it and it keeps coming.}
            - {name: Hiccups, text: "One goblin has a Hardship on sneaking until given a real fright."}
            - {name: Wet paint, text: The sign is at the far end. You leave footprints for two rooms.}
            - {name: Leech, text: "It is between your shoulders and wants to chat. Rank {{ rank }} to shift."}
            - {name: Time flies, where: 'job in ["Rescue", "Sabotage"]', chance: 9, text: "A gong sounds in the {{ site.name }}. Mark *{{ task.name }}*."}
            - {name: Butterfingers, where: job == "Deliver", chance: 9, text: "The carrier trips. Quick Challenge, or mark *{{ task.name }}*."}
            - {name: Comfort break, where: job == "Escort", chance: 9, text: "The visitor needs a privy, now. Find one or mark *{{ task.name }}*."}
            - {name: The inspection, once: yes, chance: 3, text: "{{ boss.name }} sweeps through, counting things. Hide (Rank {{ rank }}) or be counted."}
            - {name: A word from home, once: yes, text: "A bat from {{ patron.name }} screams HURRY UP, and waits for a reply."}
            - {name: Spring cleaning, once: yes, text: "A wall of suds. Quick Challenge, or be swept to the {{ entrance.name }}."}
            - {name: The fan, once: yes, text: A tiny imp adores one goblin and narrates its every move.}
            - {name: Cave-in, once: yes, text: "The way you came is blocked. Digging is Rank {{ rank }} and a din."}
            - {name: A lost hero, once: yes, text: "Rank {{ rank + 2 }}, 4 Pieces. Believes any directions you give."}
            - {name: Bad timing, once: yes, text: "One of {{ camp.folk }} comes by, and sees you doing that."}
