# The warren: everything that a fresh adventure is rolled from. docs/adventures.md explains how.
# Its rooms are in warren-rooms/, and its kinds of level in ../levels.yaml.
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
      A Counter that runs out of Fails is lost for good.†

      **Searching** a room that the Bunch has been through earns one Souvenir roll and finds any
      secret way.† **Roll an Inconvenient** at a rest, a din or a return to a room.†

      **If every goblin Leaves the Scene,** the Bunch wakes in the {{ entrance.link }}, each short
      of 1 item. The items go to the {{ lair.link }}.†
    place: "{{ place.name }}"
    clue: {title: "{{ clue.name }}", about: "{{ clue.about }}", room: "{{ clue.room }}", text: "{{ clue.text }}", signed: "{{ clue.signed }}"}
    handouts:
      - name: "{{ clue.name }}"
        room: 1
        style: "{{ clue.style }}"
        text: "# {{ clue.name }}\n\n{{ clue.text }}\n\n— {{ clue.signed }}"
    wanderers: "{{ where(bestiary, it.rank <= rank + 2 and (not it.places or place in it.places)) }}"
    patrols:                  # they head the page of encounters
      - "A {{ minion.name }} is putting up posters of the Bunch, and asks you to hold the paste."
    essentials:               # what the one-page version keeps of the hook and the advice
      - {name: "{{ level.law }}, in every room", text: "{{ level.rule }}"}
      - {name: The twist, text: "{{ twist.text }}"}
    objectives:
      - name: "{{ job.goal }}"
        text: "{{ job.objective }}"
      - name: "{{ errand.name }}"
        text: "{{ errand.text }}"
    endings:
      - "{{ job.endings }}"
      - "{{ errand.ending }}"
      - name: Friends in low places
        text: "With {{ camp.folk }} won over, {{ camp.ending }}"
      - name: Not the last of it
        text: "If {{ boss.name }} was beaten or tricked, {{ boss.revenge }}"

    generate:
      size: "{{ 6 if warren_size == 'small' else 'd3+9' if warren_size == 'large' else 'd4+5' }}"
      number: "{{ warren_number }}"

      # Each of these is drawn once. Any text can read it, as in {{ boss.name }}.
      draws:
        level: where(warren_levels, level_kind in ["any", it.place])
        place: find(level_kinds, level.place)
        few: round_up(party / 2)
        time: 6 if room_count < 9 else 8
        minion: boss.minion
        fix: boss.fix
        task: job.counter
        prize: job.prizes
        beast: where(bestiary, it.rank in numbers(min(rank, 2), rank + 1) and it.art != boss.art and (not it.places or place in it.places))
        alarm:
          - name: Word gets round
            pieces: 6
            kind: Danger
            secret: yes
            marks: A din, a Scuffle, or a witness getting away
            effects:
              - {piece: 3, text: Everyone expects goblins. Lying has a Hardship.}
            full: "No more talk: *{{ fix.name }}* is lost, and guards attack on sight."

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

        # The second goal, which can be pursued in any room.
        errand:
          - name: Make some friends
            text: "If you can, win over {{ camp.folk }} in the {{ camp.link }}."
            ending: {name: "Glowing references", text: "If you made friends, {{ patron.name }} asks what you did with the real Bunch."}
          - name: Bring back a pet
            text: The tribe’s mascot has been eaten again. Come home with something alive.
            ending: {name: "The new mascot", text: "Whatever you brought home alive is given a hat and a name, and is Chief within the month."}
          - name: Leave your mark
            text: Write the tribe’s name, or a rude drawing of it, in four rooms. Each is a Challenge.
            ending: {name: "Art", text: "With four rooms marked, scholars come to see. The tribe is now a Movement."}
          - name: Get an autograph
            text: "{{ patron.name }} is secretly a fan. Have {{ boss.name }} sign a goblin."
            ending: {name: "Mint condition", text: "A signed goblin is put in a frame, fed well and never allowed to wash. It is the dream."}
          - name: Win the bet
            text: "The tribe has bet its dinner that you cannot get to the {{ lair.link }} without a Scuffle."
            ending: {name: "Long odds", text: "If you got there without a Scuffle, you win everybody’s dinner, and must eat it while they watch."}
          - name: Furnish the cave
            text: Come home with something of Weight 3 that a Chief could sit on.
            ending: {name: "The seat of power", text: "With a new throne, the Chief is two inches higher, and the laws get noticeably worse."}
          - name: Spread a rumour
            text: "Agree on a lie about {{ boss.name }}, and get it believed in three rooms."
            ending: {name: "Common knowledge", text: "A lie that took in three rooms is all over the Dungeon by Friday, and then turns out to be true."}
          - name: Mind the baby
            text: Somebody has to take the Chief’s egg (Weight 1). A Dire Consequence for its carrier cracks it.
            ending: {name: "First words", text: "An uncracked egg hatches on the doorstep. Its first word is whatever the Bunch said most."}
          - name: Taste the Dungeon
            text: The cook wants ideas. Eat something new in three rooms, and live to describe it.
            ending: {name: "Dish of the day", text: "With three new tastes, the cook combines them. The tribe is blind for a week and asks for more."}
          - name: Blame somebody else
            text: Be seen doing the job in disguise, so that the next tribe along gets the credit.
            ending: {name: "Nothing to do with us", text: "If the disguise held, there is a distant noise of revenge, and the cave next door comes up for rent."}
          - name: Draw the map
            text: Set foot in every room, and come home with a map that one of the players drew.
            ending: {name: "You are here", text: "A full map is copied for the whole tribe, gravy stain included. An expedition is sent to the stain."}
          - name: Collect the debt
            text: "One {{ minion.link }}, it is not known which, owes the tribe 2 Rations. Get them back, with interest."
            ending: {name: "Paid in full", text: "If the debt was collected, it turns out that the tribe owed them. Nobody is to mention this."}

        # One true thing that the players can be handed at the start.
        clue:
          - name: Notice to all staff
            about: key
            style: notice
            room: "{{ cache.number }}"
            text: "Whoever left {{ gate.key }} in the {{ cache.name }} is to put it back. Until then NOBODY can get past the {{ gate.name }}, and I have had to use the window."
            signed: "{{ boss.name }}"
          - name: A letter of resignation
            about: keeper
            style: letter
            room: "{{ lair.number }}"
            text: "I can keep it in no longer. {{ boss.secret }}. There. Do not try to find me, I am behind the door."
            signed: "A {{ minion.name }}, formerly"
          - name: Last words of a burglar
            about: goal
            style: letter
            room: "{{ site.number }}"
            text: "Tell them I got as far as the {{ lair.name }}, right at the back. Tell them to try the {{ site.name }} FIRST. {{ job.tip }} Tell them it did not hurt. (It does.)"
            signed: "Lucky Pete"
          - name: Fire drill
            where: secret_way
            chance: 2
            about: secret way
            style: notice
            room: "{{ secret_way.number }}"
            text: "In the event of goblins, the management will leave the {{ lair.name }} by {{ secret_way.way }}, which comes out in the {{ secret_way.name }}. Staff will remain and be brave."
            signed: "{{ boss.name }}"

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
            loot: A tin medal (Curiosity) and a good sword (one-handed)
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
            tip: There is a fake there, to swap for the real thing.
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
              full: "{{ boss.name }} catches up. Win here and now, or the prize is lost."
            endings:
              - {name: Ours now, text: "If {{ prize.name }} gets home, it is put in a place of honour. By morning another goblin has stolen it."}
              - {name: Just as good, text: "If it does not, a fake will fool {{ patron.name }} for a week. Use the week to pack."}
          - name: Rescue
            tagline: No goblin left behind, if anyone notices in time.
            pitch: "It has taken three days for anyone to miss {{ prize.name }}, who is due to be fed to something at sunset."
            speech: "{{ boss.name }} has got {{ prize.name }}, who goes to the pet eel tonight, and who owes me money. Bring back as much as you can."
            question: "Ask each player what their goblin has already taken from {{ prize.name }}’s bed."
            goal: Get them out
            tip: The key to the cage is there.
            objective: "Free {{ prize.name }} from the {{ lair.link }} before *{{ task.link }}* fills. {{ prize.text }} The cage key is in the {{ site.link }}."
            finale: "**In a cage** overhead, {{ prize.name }} is being basted. Opening it unseen is Rank {{ rank }} with the key from the {{ site.link }}, or Rank {{ rank + 2 }} without. A Scuffle here marks *{{ task.link }}*."
            finale_brief: "The cage is Rank {{ rank + 2 }}, or {{ rank }} with its key."
            prizes:
              - {name: Cousin Nubbin, title: Saving Cousin Nubbin, text: He has no indoor voice and greets everyone he passes.}
              - {name: Auntie Scab, title: Auntie in a Cage, text: She is enjoying the rest and will have to be persuaded.}
              - {name: Prince Dribble, title: The Heir and the Eel, text: He does not walk. He has Weight 3 and gives directions.}
            counter:
              name: Feeding time
              pieces: "{{ time }}"
              kind: Threat
              marks: Every second room entered, a rest or a din
              effects: [{piece: "{{ time // 2 }}", text: The eel puts on a napkin. Screams carry.}]
              full: Gulp. The rescue is lost. You could still bring home the eel.
            endings:
              - {name: Home again, text: "Once rescued, {{ prize.name }} tells everyone about a daring escape, slowed down only by you."}
              - {name: "Home, in a way", text: "If the eel got there first, the tribe digs it a pond. You can still hear {{ prize.name }} if you put your ear to the eel."}
          - name: Deliver
            tagline: This way up. No, the other way. Oh dear.
            pitch: "All you have to do is hand over {{ prize.name }} in one piece and get a signature."
            speech: "We owe {{ boss.name }} an apology, never mind what for. Here is {{ prize.name }}. Do not shake it, and get a receipt."
            question: Ask the players what the apology is for, and which of their goblins did it.
            goal: Get it signed for
            tip: Parcels that are stamped there get signed for.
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
              full: It is everywhere. The parcel is lost, and nobody will sign.
            endings:
              - {name: Signed and delivered, text: "With a receipt, there is peace. The Bunch is made the tribe’s postal service, and the next parcel is ticking."}
              - {name: Return to sender, text: "Without one, {{ boss.name }} sends a parcel back. It is addressed to you, and has air holes."}
          - name: Sabotage
            tagline: At last, a job where breaking it is the point.
            pitch: "Somebody has built {{ prize.name }} and pointed it at your home."
            speech: "{{ boss.name }} has built {{ prize.name }}, and it is aimed at us. You have broken everything I ever gave you. Make me proud."
            question: Ask each player what their goblin last broke, and who got the blame.
            goal: Break it for good
            tip: The plans of the machine are there.
            objective: "Wreck {{ prize.name }} in the {{ lair.link }} before *{{ task.link }}* fills. {{ prize.text }} The plans are in the {{ site.link }}."
            finale: "**Three floors high** and warming up stands {{ prize.name }}. Wrecking it takes *[Spanner in the works](#spanner-in-the-works)*, and the plans from the {{ site.link }} are preparation."
            finale_brief: "The machine is here: *Spanner in the works*."
            prizes:
              - {name: the Great Bath Engine, title: Bath Night Must Not Come, text: "If it fires, the whole tribe will be washed."}
              - {name: the Eternal Bagpipe, title: The Last Drone, text: "Once inflated, it will play one note for ever."}
              - {name: the Morning Cannon, title: Death to Mornings, text: "It shoots sunrise, at five o’clock, every day."}
            counter:
              name: Full steam
              pieces: "{{ time }}"
              kind: Threat
              marks: Every second room entered, a rest or a din
              effects: [{piece: "{{ time // 2 }}", text: The floor hums. Delicate work has a Hardship.}]
              full: It fires. The job is lost, and a distant wailing begins.
            endings:
              - {name: A lovely bang, text: "With the machine wrecked, bits rain on the tribe for days. Everybody gets a new hat."}
              - {name: Mark Two, text: "If it survives, {{ prize.name }} is back in a month, with legs."}
          - name: Evict
            tagline: You do not have to win. You only have to be impossible to live with.
            pitch: "The tribe wants a bigger cave for {{ prize.name }}, and has found one with only one thing wrong with it."
            speech: "I have found just the place for {{ prize.name }}, and {{ boss.name }} is in it. Go and be yourselves until the place is empty."
            question: Ask each player which of their goblin’s habits cleared the last cave.
            goal: Drive out the owner
            tip: Any nuisance made there goes straight to the owner.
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
            tip: Half of the crop is there.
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
              full: All that you have picked is slime. The feast is lost.
            endings:
              - {name: The feast, text: "With {{ 3 * party }} or more, it is the best feast in memory. Goblin memory is about four days."}
              - {name: Garnish, text: "With fewer, the Bunch is painted to look like {{ prize.name }} and told to lie still on the dish."}
          - name: Escort
            tagline: Keep together, please, and do not feed yourself to anything.
            pitch: "A paying visitor, {{ prize.name }}, wants to see the real Dungeon, and you are the guides."
            speech: "This is {{ prize.name }}, who has paid for the full tour, {{ boss.name }} included. We get the other half if the customer comes back."
            question: Ask each player which made-up fact their goblin tells every visitor.
            goal: Give the tour
            tip: A good show there will cheer up any visitor.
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
              full: The fee is lost. The visitor sits down, and has Weight 3.
            endings:
              - {name: Five stars, text: "If the tour is completed, {{ prize.name }} recommends you to everyone. Forty more arrive on Tuesday."}
              - {name: Lost property, text: "If not, somebody must wear the visitor’s clothes and go and live in the Overworld until the fuss dies down."}
          - name: Return
            tagline: Like stealing, but backwards.
            pitch: "Somebody pinched {{ prize.name }}, and the tribe would very much like it pinched back."
            speech: "One of you stole {{ prize.name }}, and it is cursed. Put it back before {{ boss.name }} sees the gap."
            question: Ask the players which of their goblins took it, and what the curse has done to that one so far.
            goal: Put it back
            tip: The right dust is there, to make it look as if it never left.
            objective: "Leave {{ prize.name }} in the {{ lair.link }} before *{{ task.link }}* fills. {{ prize.text }} The {{ site.link }} has the right dust."
            finale: "**An empty stand** has a clean ring on it. Putting {{ prize.name }} back unseen is Rank {{ rank + 2 }}, or Rank {{ rank }} with the dust from the {{ site.link }}. If it is handed over openly, the curse stays with you."
            finale_brief: "Put it back: Rank {{ rank + 2 }}, or {{ rank }} with the dust."
            prizes:
              - {name: the Honest Hat, title: To Tell You the Truth, text: It has Weight 1 and says what its carrier is thinking.}
              - {name: the Weeping Doorstop, title: No Returns, text: It has Weight 3 and is always in the way.}
              - {name: the Idol of Tidiness, title: A Place for Everything, text: It has Weight 2. Its carrier must straighten things.}
            counter:
              name: Settling in
              pieces: "{{ time }}"
              kind: Threat
              marks: Every second room entered, a rest or a din
              effects: [{piece: "{{ time // 2 }}", text: It will not be put down. Its carrier has one hand.}]
              full: It has decided that it likes you. The job is lost.
            endings:
              - {name: Never happened, text: "With {{ prize.name }} back in place, the curse lifts. On the way out, one of you pockets the stand."}
              - {name: An heirloom, text: "If not, the tribe gets used to {{ prize.name }}. In a generation it is a religion."}

      # One room plays each role. Any text can name it, as in {{ lair.link }} or {{ lair.number }}.
      roles:
        entrance:
          place: first
          adds:
            counters: ["{{ task.name }}", "{{ alarm.name }}"]
        site: {place: anywhere}         # what helps with the job; the job itself ends in the lair
        wild: {place: anywhere, spares: room_count > 9}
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

      deals: {mild: place.mild, dire: place.dire}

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

      rooms: []               # they are in warren-rooms/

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
            - {name: Packed lunch, text: "Weight 1. 2 Rations, and a note from somebody’s mother."}
            - {name: Earwax candles, art: goblins/stick-candle, text: "Weight 1. 3 torches. They spit when someone is listening."}
            - {name: Stale loaf, text: "One-handed weapon. Soaked overnight, it is 1 Ration instead."}
            - {name: Rake, art: goblins/held-fork, text: "Two-handed weapon. Works best when left on the floor."}
            - {name: Tea cosy, text: "Light Armor. The holes are just right for ears."}
            - {name: Wet floor sign, art: goblins/shield-sign, text: "Shield. Pursuers slow down out of habit."}
            - {name: Tinned scream, art: things/tin, text: "Curiosity. +1 Rank on one Challenge to distract."}
            - {name: Goose grease, art: things/jar, text: "Curiosity. +1 Rank on one Challenge to wriggle through or away."}
            - {name: Pepper pot, art: things/jar, where: level == "the Sneezing Galleries", chance: 9, text: "Curiosity. +1 Rank on one Challenge against anything with a nose."}
            - {name: Treacle toffee, where: level == "the Treacle Seam", chance: 9, text: "Curiosity. +1 Rank on one Challenge to shut somebody up."}
            - {name: Mammoth sprout, where: level == "the Frozen Gravy", chance: 9, text: "Weight 3. Counts as 5 Rations. No more sneaking today."}
            - {name: Conker on a string, art: things/string, where: place == "forest", chance: 9, text: "One-handed weapon. It is a forty-niner, and will tell you so."}
            - {name: Plunger, where: place == "drains", chance: 9, text: "One-handed weapon. Sticks to walls, shields and faces."}
            - {name: Lamp hat, art: goblins/stick-candle, where: place == "mines", chance: 9, text: "Light Armor. The glow-worm inside works a strict eight hours."}
            - {name: Coffin lid, art: goblins/shield-wooden, where: place == "tombs", chance: 9, text: "Shield. There is a tally scratched on the inside."}
            - {name: Wanted poster, art: goblins/shield-painting, text: "Shield. It is you, on a plank. The reward is insulting."}
            - {name: Baby picture, art: goblins/shield-painting, once: yes, chance: 3, text: "Curiosity. Somebody, on a rug. +1 Rank on one Challenge against any boss, who fears the worst."}
            - {name: "Lunch, a woodlouse", art: goblins/pet-beetle, once: yes, text: "Pet. Supports bowling and hiding. Does not know what the name means."}
            - {name: Somebody’s hand, once: yes, text: "Pet. Walks on its fingers. Supports locks, knots and rude gestures."}
            - {name: Suit of saucepans, art: goblins/hat-pot, once: yes, text: "Heavy Armor. One still has soup in it."}
            - {name: Cowardly sword, art: goblins/held-sword, once: yes, text: "One-handed weapon. Whimpers when there are enemies in the next room."}
            - {name: Spare door, art: goblins/shield-wooden, once: yes, text: "Weight 3. Works once, on any wall, and leads back to the way in."}
            - {name: Royal pardon, art: things/stamp, once: yes, text: "Curiosity. The crime is left blank. +1 Rank on one excuse."}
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
            - {name: The trees move, where: place == "forest", chance: 9, text: "They were bored. Finding the way on is Rank {{ rank }}, or go back a room."}
            - {name: Half-time upstairs, where: place == "drains", chance: 9, text: "Everyone flushes at once. Quick Challenge, or lose 1 item to the next room."}
            - {name: Blasting, where: place == "mines", chance: 9, text: "A voice counts down from two. Quick Challenge, or fill 1 Piece."}
            - {name: Somebody’s grave, where: place == "tombs", chance: 9, text: "You are standing on it, and a hand would like a word. Rank {{ rank }} to get loose."}
            - {name: Time flies, where: 'job in ["Rescue", "Sabotage", "Return"]', chance: 9, text: "A gong sounds in the {{ lair.name }}. Mark *{{ task.name }}*."}
            - {name: Butterfingers, where: job == "Deliver", chance: 9, text: "The carrier trips. Quick Challenge, or mark *{{ task.name }}*."}
            - {name: Comfort break, where: job == "Escort", chance: 9, text: "The visitor needs a privy, now. Find one or mark *{{ task.name }}*."}
            - {name: The inspection, once: yes, chance: 3, text: "{{ boss.name }} sweeps through, counting things. Hide (Rank {{ rank }}) or be counted."}
            - {name: A word from home, once: yes, text: "A bat from {{ patron.name }} screams HURRY UP, and waits for a reply."}
            - {name: Spring cleaning, once: yes, text: "A wall of suds. Quick Challenge, or be swept to the {{ entrance.name }}."}
            - {name: The fan, once: yes, text: A tiny imp adores one goblin and narrates its every move.}
            - {name: Cave-in, once: yes, text: "The way you came is blocked. Digging is Rank {{ rank }} and a din."}
            - {name: A lost hero, once: yes, text: "Rank {{ rank + 2 }}, 4 Pieces. Believes any directions you give."}
            - {name: Bad timing, once: yes, text: "One of {{ camp.folk }} comes by, and sees you doing that."}
