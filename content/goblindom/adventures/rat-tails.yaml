# The rat-tails adventure: its rooms, rats, Counters, endings and two tables.
documents:
  adventure:
    title: Tails, You Win
    template: adventure.html
    page: half
    source: original
    with: {adventure: rat_tails}
  adventure-map:
    title: Tails, You Win, the players’ map
    template: players-map.html
    pictures: yes
    source: original
    with: {adventure: rat_tails}
    pages: 1

values:
  # Yellow Fang is sized so that a straight fight can go either way. At Rank 1 he is easier to hit.
  king_pieces: "{{ 2 * party + (round_up((party - 2) / 4) if rank == 1 else 0) }}"
  king_sweep: "{{ party // 2 + 1 }}"    # goblins swept on each of his Turns
  king_kiss: 1                          # Pieces that his mother clears when he bolts

adventures:
  rat_tails:
    source: original
    title: Tails, You Win
    tagline: The privy bridge is down, and the tribe cannot hold on for long.
    cover_art: creatures/yellow-fang
    back_art: creatures/rat-swarm
    enemies_title: The rats
    map: {names: yes}
    map_title: Down the Crack
    map_caption: Granny Sputum’s map, from memory. Name the rooms as you find them.
    hook_art: creatures/sentry-rat
    endings_art: creatures/fat-rat
    rank_note: >-
      Rank 1 suits a first outing, and Rank 2 goblins who have been getting ideas. Ranks 3 and 4
      need Boasts.†
    tails_wanted: "{{ tails_each * party }}"
    tally: >-
      There are enough tails without troubling the king, even if the Bunch misses a room, but
      there is not time for them all. As a last resort, fish in [the Sump](#the-sump).
    blurb: >-
      The only bridge to the only privy was plaited from rat tails, and somebody has eaten it.
      Next door lies a kingdom with plenty more: a land of unpaid sentries, crooked cheese clerks
      and a parliament tied in one big knot, all under the dreadful tooth of Yellow Fang.
      Fight them, fleece them or stand for election. Just be quick.
    hook: |
      > The whole tribe is standing very still at the edge of the chasm. On the far side is the
      > privy. In between, until breakfast, there was a bridge.
      >
      > “Finest plaited rat tail,” says Granny Sputum, “and *somebody* got peckish.” There is a
      > bit of bridge between her teeth. Nobody mentions it.
      >
      > “You. Down the Crack, and fetch me {{ tails_each * party }} tails. Get the one off Yellow
      > Fang as well, for a handrail, and you can go first. *For life.*” She crosses her legs.
      > “Run.”

      Ask each player what their goblin was doing when the bridge went, and why it looks bad.

      **What is going on.** Rats raised on Dungeon magic can drop their tails at will and grow new
      ones in a week. It stings, and they feel silly, so they want something in return.

      Their king, [Yellow Fang](#yellow-fang), has decided that gnawing is common. His tooth has
      grown ever since, and so has his temper. He now taxes every tail that might rival his own.
      The whole warren is sick of him, and each rat is waiting for another rat to say so.
    running: |
      **Read out** each room’s first line, then ask what the Bunch does. Any Challenge with no Rank
      given is Rank {{ rank }}.†

      **Rats talk.** All of them speak Goblin, with a whistle. Open with what they want. A beaten
      rat drops its tail and bolts; once half the rats in a room are beaten, so do the rest, except
      the king.† Let many Mild Consequences be noise, lost gear or a stolen tail instead of harm.†
      A rat with a Special Disgrace gives it to any goblin that it drives from the Scene.†

      **Tails are won in goes.** In a go, each goblin may try once, and no two in the same way. A
      success wins 1 tail and a 12+ wins 2, until the room has none left.† Most Scuffles, and some
      Counters, win the lot. Every 5 tails, or part of 5, weigh 1.†

      **Searching** a room that the Bunch has been through earns a Souvenir roll, one a room.†
      **Roll an Inconvenient** at every rest, din or return to a room.† On either
      table, a starred row comes up once, then counts as row 1.

      **Two Counters run all night.** Put [The tribe cannot wait](#the-tribe-cannot-wait) on the
      table, and **mark it after every go,** at tails or at a Counter.† Hide
      [The king takes notice](#the-king-takes-notice). Where a Counter has **Fails**, tick one for each failure: the last one ends the attempt.†

      **If every goblin Leaves the Scene,** the rats take half their tails, rounded down, and post
      the Bunch back to [the Crack](#the-crack).† The tails go to [the Tax Office](#the-tax-office).

      **Each room ends** with Consequences to tick off.† These will do anywhere:

      | A Mild Consequence† | A Dire one† |
      |---|---|
      | A rat runs off to tell. | It comes back with a patrol. |
      | Your sack springs a leak: lose 1 tail. | Your sack leaves, on four legs. |
      | You are stuck in a hole to the waist. | Something has found the other half. |
      | You have insulted somebody’s whiskers. | It is a duel, and they have a cousin. |
      | A form must be filled in. | You signed it. You work here now. |
    objectives:
      - name: Gather the tails
        text: >-
          Come home with {{ tails_each * party }} Rat Tails or more: {{ tails_each }} for each goblin.
        source: stated
      - name: Dock the king
        text: If you dare, bring back the tail of Yellow Fang, king of the rats.
        source: stated

    rooms:
      - name: The Crack
        size: small
        features: [roots, rubble]
        aloud: Warm air, wet fur, and a small voice saying, “Halt. Please. Are you the next shift?”
        notes:
          - >-
            **The watch** has not been relieved since spring. Each [Sentry Rat](#sentry-rat) has had
            its pay docked, and its tail too. Say yes, look the part (Rank {{ rank }}) and you are paid
            from the toll jar, and told the password: “Magnificent.”
          - >-
            **The toll jar** holds {{ plural(party, "tail", "tails") }}. It
            hangs among the **roots**, where they can also be pinched (Rank {{ rank + 1 }}).
          - >-
            **A spoon and saucepan** stand on the **rubble**. In a fight, a sentry spends its first
            Turn climbing up there. If it bangs the pan, mark
            [The king takes notice](#the-king-takes-notice).
          - >-
            **Gossip** costs a kind word: the diggers are on strike, the clerks are fiddling the
            cheese, and the king has not chewed anything for a year.
          - >-
            **From behind** comes the sound of a tribe whimpering. Start
            [The tribe cannot wait](#the-tribe-cannot-wait).
        enemies:
          - name: Sentry Rat
            count: "{{ round_up(party / 2) }}"
        counters: [The tribe cannot wait, The king takes notice]
        tails: "{{ party }}"
        tails_from: The toll jar. Take over the watch, or pinch it.
        mild:
          - "You are issued **a thimble helmet** (Weight 1). It goes on, and does not come off."
          - "A sentry shows you pictures of all ninety children."
          - "You are on nights."
        dire:
          - "The jar smashes, the pan is banged, and you are holding the spoon."
          - "The real next shift arrives, pins first. Fill 2 Pieces."
        overheard:
          - “I was told there would be a chair.”

      - name: The Larder
        size: medium
        features: [stores, mushrooms]
        aloud: Crates to the ceiling, all marked FULL. Somebody burps, and the crates echo.
        notes:
          - >-
            **The cheese clerks** have eaten the entire stock. Every [Fat Rat](#fat-rat) here dreads
            an inspection, and will take any goblin holding a flat object for the inspector.
          - >-
            **Hush money** comes to {{ plural(party, "tail", "tails") }}, shed on the spot. Earn it
            with a stern tour of the shelves (Rank {{ rank }}), by finding someone else to blame, or
            with a thumping.
          - >-
            **The last cheese** (Weight 3) is as big as a cartwheel and holds up the crates, which
            hold up the ceiling. It will buy any one favour from any rat but the king. Easing
            it out is Rank {{ rank + 1 }}. Touching it, or brawling, starts
            [The roof gives](#the-roof-gives).
          - >-
            **Mushrooms** have come up through the account books. There are
            {{ plural(2 * party, "Ration", "Rations") }} here, and whoever eats one squeaks for a
            Scene. Rats find the accent very posh: it counts as preparation for talking to them.
        enemies:
          - name: Fat Rat
            count: "{{ party }}"
        counters: [The roof gives]
        tails: "{{ party }}"
        tails_from: Hush money. Inspect the clerks, or thump them.
        mild:
          - "You are handed the accounts to hold. They are now your accounts."
          - "You find the stocktake. It was a cracker, and you ate it."
          - "A crate marked FULL lands on you. Luckily, it is not."
        dire:
          - "A Fat Rat faints on you. Fill 2 Pieces, or lie there until it comes round."
          - "You sign for the cheese. Every rat now knows who lost it."
        overheard:
          - “It is not missing. It is stored internally.”

      - name: The Diggings
        size: medium
        features: [pit, fire, rubble]
        aloud: "A picket line circles a fire. The placard says WHAT DO WE WANT, and then a bite mark."
        notes:
          - >-
            **The strike** is in its ninth week, and no [Tunnel Rat](#tunnel-rat) can remember the
            demands. Invent some good ones and lead the chant (Rank {{ rank }}): the strike fund,
            {{ plural(party, "tail", "tails") }}, is shed in your honour.
          - >-
            **Crossing the line** unasked, or picking up any tool, gets you called a scab and bitten.
            Sneaking round behind the **rubble** is Rank {{ rank + 1 }}.
          - >-
            **The pit** was dug for the king’s statue, and nobody said when to stop. It ends in
            [the Sump](#the-sump). The landing is soft, and it is best not to ask why.
          - >-
            **The fire** is the one safe place to rest, for friends of the strike: roll no
            Inconvenient. There will, however, be folk songs.
          - >-
            **Comrades** will march on the king if [the Parliament](#the-parliament) votes for it.
            They lend **a pair of pliers** (Weight 1) to anyone who promises not to work with them.
        enemies:
          - name: Tunnel Rat
            count: "{{ party }}"
        tails: "{{ party }}"
        tails_from: The strike fund. Give the pickets something to demand.
        mild:
          - "You are elected to a committee, and must carry **the placard** (Weight 1)."
          - "Somebody seconds you, hard. Fill 1 Piece."
          - "Your chant has a second line, and you must supply it."
        dire:
          - "The picket line moves, and the pit does not. Down you go."
          - "They go back to work, on the bit you are in. Fill 2 Pieces."
        overheard:
          - “What do we want?” “Don’t tell me, I know this one!”
          - “I am not asleep, I am withdrawing my labour.”
          - “My father stood in this hole, and he never found out why either.”
          - “There is a ninety-first verse. It is the sad one.”

      - name: The Nursery
        size: medium
        features: [nest, bones]
        aloud: Forty pink pups stop screaming to look at you. Something vast says, “Wipe your feet.”
        notes:
          - >-
            **The [Rat Matron](#rat-matron)** last slept six litters ago. She would give anything for
            ten minutes, and flattens anyone who frightens a pup.
          - >-
            **Babysitting** is [Bedtime](#bedtime): songs, stories, juggling the well-chewed **bones**
            of the last babysitter. If it fails, the howling is a din and she shows you the door.
          - >-
            **The nest** has {{ plural(party, "milk tail", "milk tails") }} under its pillow, left for
            the Tail Fairy. That is your wage, and she adds her own tail as a tip. Stealing from the
            pillow is Rank {{ rank + 1 }}, or Rank {{ rank - 1 }} in a convincing pair of wings.
          - >-
            **She is the king’s mother.** Once rested, she explains that Custard is not wicked, he
            has toothache, and he always holds still for the count of three.
          - >-
            **A height chart** runs up the wall and onto the ceiling. Behind it is his secret way to
            [the Throne Room](#the-throne-room). Noticing the draught is Rank {{ rank + 1 }}.
        enemies:
          - name: Rat Matron
            count: 1
        counters: [Bedtime]
        tails: "{{ party + 1 }}"
        tails_from: Milk tails and a tip. Babysit, or be the Tail Fairy.
        mild:
          - "A pup is sick in your ear, and falls asleep there."
          - "One is teething, on you. Fill 1 Piece."
          - "You have taught them a word."
        dire:
          - "You are mistaken for a pup, bathed and put to bed. Fill 2 Pieces."
          - "A pup has decided that you are Mummy. It comes too, and it squeaks."

      - name: The Sump
        size: large
        features: [water, bridge, machine]
        aloud: A brown lake with a skin on it. Out in the middle, one hind leg rises, toes pointed.
        notes:
          - >-
            **The water ballet** has never had an audience. Each [Sewer Swimmer](#sewer-swimmer)
            throws its tail to a crowd that sits through the whole thing (Rank {{ rank }}) or joins
            in: {{ plural(party, "tail", "tails") }} in all. Hecklers are dragged into the finale.
          - >-
            **The sluice wheel** is jammed by most of an adventurer. Any splash, including your
            arrival from above, starts [The water rises](#the-water-rises).
            [Unjam the sluice](#unjam-the-sluice) stops it for good.
          - >-
            **The drain** to [the Tax Office](#the-tax-office) is the only way out. Swimming it is
            Rank {{ rank }}, and Weight 6 or more is a Hardship. Friendly swimmers tow you, in
            formation.
          - >-
            **The plank bridge** is the place to fish, for every tail lost in the warren washes up
            here. A go at fishing is Rank {{ rank + 1 }}, and these tails never run out.
        enemies:
          - name: Sewer Swimmer
            count: "{{ party }}"
        counters: [The water rises, Unjam the sluice]
        tails: "{{ party }}"
        tails_from: Thrown to the audience. Sit through the ballet.
        mild:
          - "Something in the water tries on your boot, and keeps it."
          - "You clap in the wrong place. They start again."
          - "You swallow some lake. Fill 1 Piece."
        dire:
          - "You are cast as the dying swan. They insist on realism: fill 2 Pieces."
          - "You hook the prima ballerina. Lose 2 tails in damages."
        overheard:
          - “From the top, darlings, and this time, float.”

      - name: The Parliament
        size: large
        features: [pillars, statue]
        aloud: A ball of rats rolls between the pillars, shouting “Order!” at itself.
        notes:
          - >-
            **The members** got their tails knotted during a coalition, and are now one
            [Rat Swarm](#rat-swarm). They all want to be loose. They cannot agree who lets go first.
          - >-
            **Anyone may speak** who stands on the **statue** of the king (it is mostly tail). Lies,
            bribes and promises of cheese all help to [Carry the motion](#carry-the-motion). The
            members then let go together, leaving a knot that unpicks into
            {{ plural(party, "whole tail", "whole tails") }}. Beating them gets the same knot.
          - >-
            **Crossing the floor** without a speech is Rank {{ rank }}, from **pillar** to pillar. A
            Consequence rolls you up in the debate until someone pulls you out.
          - >-
            **Any other business?** Free and grateful, they pass one law of the Bunch’s choosing.
            Every rat but the king obeys it to the letter, so write it down.
          - >-
            **A law against the king** sends the mob in with you: his guards resign.
        enemies:
          - name: Rat Swarm
            count: 1
        counters: [Carry the motion]
        tails: "{{ party }}"
        tails_from: One big knot. Win the vote, or the brawl.
        mild:
          - "Your words are read back to you, in a silly voice."
          - "You are heckled with a bench. Fill 1 Piece."
          - "Your own side demands your resignation."
        dire:
          - "You are made Minister for Blame, and bitten. Fill 2 Pieces."
          - "A tax on goblins passes unopposed. Pay 2 tails."
        overheard:
          - “The honourable member is standing on my face.”

      - name: The Tax Office
        size: small
        features: [machine, stores, web]
        aloud: A cheese slicer, a ruler and a sign. “You are number 412. Now serving number 9.”
        notes:
          - >-
            **The counter staff** are on lunch, and have been for years. Any [Fat Rat](#fat-rat) here
            will ask whether you have tails to declare, then take one from each goblin who is honest.
            A beating yields only the staff’s own tails.
          - >-
            **The sacks** hold this week’s tax, {{ plural(party, "tail", "tails") }}, and any taken
            from the Bunch. Claim a refund (Rank {{ rank + 1 }}; the form is scratch and sniff), or
            raid them while somebody makes a complaint (Rank {{ rank }}).
          - >-
            **Number 10** is a skeleton under the **cobwebs**. It still has its ticket, and whoever
            holds that is served next, and wins 2 tails with no roll.
          - >-
            **The slicer** is a pedal-driven docking machine. It goes off at a nudge: a Quick
            Challenge at Rank {{ rank }}, or lose a hat, a weapon or the tip of an ear.
          - >-
            **The royal door** opens to the password. Picking its lock is Rank {{ rank + 1 }};
            forcing it marks [The king takes notice](#the-king-takes-notice).
        enemies:
          - name: Fat Rat
            count: "{{ round_up(party / 4) }}"
        tails: "{{ party + round_up(party / 4) }}"
        tails_from: This week’s tax, and the staff’s own. Claim it, or raid it.
        mild:
          - "Wrong colour of ink. Take a new ticket: you are number 413."
          - "The pen is on a chain, and now so are you."
          - "Paper cut, in triplicate. Fill 1 Piece."
        dire:
          - "You are audited, upside down. Lose 1 item and 2 tails."
          - "The file says you are dead. They correct you: fill 2 Pieces."
        overheard:
          - “You want the other window. We are hoping to get one.”
          - “And is this your own ear, or do you use it for business?”
          - “Number 10? Number 10? Honestly, some people.”

      - name: The Throne Room
        size: large
        features: [throne, treasure, bones]
        aloud: The tail goes twice round the room. At the end of it, behind a tooth, is the king.
        notes:
          - >-
            **[Yellow Fang](#yellow-fang)** holds court from a chamber-pot **throne**, and listens for
            as long as he is being admired. Nobody may mention the tooth. Each
            [Sentry Rat](#sentry-rat) is trying very hard not to look at it.
          - >-
            **Dentistry** beats regicide: [Pull the tooth](#pull-the-tooth), with his consent or
            without. Pliers, string and a door, or his mother’s count of three are preparation.
            If it fails, he attacks.
          - >-
            **He naps** after flattery (Rank {{ rank + 1 }}). Snipping off the tail is then one try at
            Rank {{ rank + 2 }}. It is so long that the news takes a whole Round to reach him. Then
            [Yellow Fang](#yellow-fang) gives chase.
          - >-
            **The treasury** is bottle tops, **a real ruby** (Weight 1; a doorstop) and a cushion stuffed
            with {{ plural(2 * party, "tail", "tails") }}. Creeping over his critics’ **bones** is
            Rank {{ rank + 1 }}.
          - >-
            **Behind the throne** is his secret way to [the Nursery](#the-nursery). At half Health he
            bolts down it, calling for Mummy, and his guards resign.
        enemies:
          - name: Yellow Fang
            count: 1
          - name: Sentry Rat
            count: "{{ round_up(party / 2) }}"
        counters: [Pull the tooth]
        tails: "{{ 2 * party + 1 }}"
        tails_from: A stuffed cushion, and the royal tail itself.
        mild:
          - "You looked at the tooth. He saw you look."
          - "You are made Royal Taster. It is the soup."
          - "You bow, and so does your weapon. Drop it."
        dire:
          - "The tail knocks you into the throne, which is in use. Fill 2 Pieces."
          - "You said “tooth”. Everyone stops breathing, and he attacks."

    handouts:
      - name: The proclamation
        room: The Crack
        style: notice
        text: |
          # By Order of the King

          1. No tail shall be longer than **mine**. Surplus tail goes to the Tax Office.
          2. Gnawing is common. Soup is royal.
          3. There is **nothing wrong with my tooth**.
          4. There is no passage from my throne to the Nursery, and it has no night light.

          — Yellow Fang
      - name: The note from Mummy
        room: The Nursery
        style: letter
        text: |
          Dear Custard,

          You left your soup again. I know it is that tooth. It only wants a pair of **pliers**, and those
          nice strikers have some they are not using.

          You were always so brave if somebody **counted to three**.

          Stop taxing your cousins. I do not care who started it. I am bigger.

          Love and fleas,
          Mummy

          P.S. I have washed Mr Nibbles.
      - name: The wanted poster
        room: The Tax Office
        style: poster
        face: 1
        text: |
          # Wanted

          and any accomplices, for **failing to declare a tail**, or to grow one. Do not approach
          from downwind.

          Reward: 1 cheese (before tax)

    links:
      - between: [The Crack, The Larder]
        kind: tunnel
        text: a greasy passage that smells of rind
      - between: [The Crack, The Diggings]
        kind: crawl
        text: a half-dug squeeze; Bulky things stick
      - between: [The Larder, The Nursery]
        kind: door
        text: a pup-proof door, which only pups can open quickly
      - between: [The Diggings, The Sump]
        kind: drop
        text: a slimy shaft, downwards only
      - between: [The Diggings, The Parliament]
        kind: tunnel
        text: a passage littered with petitions
      - between: [The Nursery, The Parliament]
        kind: tunnel
        text: a ramp with squabbling at both ends
      - between: [The Sump, The Tax Office]
        kind: flooded
        text: a drain, full to the roof
      - between: [The Parliament, The Tax Office]
        kind: tunnel
        text: a corridor roped off for queuing
      - between: [The Tax Office, The Throne Room]
        kind: door
        text: the royal door, once a biscuit-tin lid
      - between: [The Nursery, The Throne Room]
        kind: secret
        text: a hidden run with a night light

    enemies:
      - name: Tunnel Rat
        rank: "{{ rank - 1 }}"
        pieces: 2
        text: All shoulders and grievances. Wants better conditions, whatever those are.
        qualities:
          - name: Solidarity
            text: +1 Rank while the rats in the Scene outnumber the goblins.
        loot: Half an angry placard
        tails: 1
        art: creatures/tunnel-rat
      - name: Fat Rat
        rank: "{{ rank - 1 }}"
        pieces: 3
        text: A civil servant, perfectly round. Wants no questions asked.
        qualities:
          - name: Well Padded
            text: Shoves and punches bounce off. Vigor does not count without a weapon.
          - name: On a Break
            text: Always goes last in Initiative.
        loot: 1 Ration, from its cheeks
        tails: 1
        art: creatures/fat-rat
      - name: Sentry Rat
        rank: "{{ rank }}"
        pieces: 2
        text: Thimble helmet, pin spear, no pay. Wants to go home.
        qualities:
          - name: Jumpy
            text: Goes first in Initiative, unless told to stand at ease.
        loot: A pin spear (one-handed, Weight 1)
        tails: 0
        art: creatures/sentry-rat
      - name: Rat Matron
        rank: "{{ rank }}"
        pieces: "{{ min(6, party + 2) }}"
        text: Mother of hundreds, afraid of nothing. Wants a lie-down.
        qualities:
          - name: Heard It All Before
            text: Cunning does not count when you lie to her.
          - name: Not the Babies
            text: +1 Rank for the rest of the Scene if anyone makes a pup cry.
        disgrace:
          name: Spit-Washed
          text: One patch of you is clean for ever. It shines in the dark.
        loot: A slipper of dreadful accuracy
        tails: 1
        art: creatures/rat-matron
      - name: Sewer Swimmer
        rank: "{{ rank - 1 }}"
        pieces: 2
        text: Sleek, graceful and unspeakably damp. Wants applause.
        qualities:
          - name: In Its Element
            text: +1 Rank in the water, if that is water.
          - name: Take a Bow
            text: The first time anyone claps, it loses its next Turn.
        loot: A priceless nose clip (Weight 0)
        tails: 1
        art: creatures/sewer-swimmer
      - name: Rat Swarm
        rank: "{{ rank }}"
        pieces: "{{ min(8, party + 2) }}"
        text: Sixty rats, one knot, no majority. Wants somebody else to decide.
        qualities:
          - name: All in Favour
            text: Each Turn it attacks one goblin for every 3 empty Pieces, and at least one.
          - name: Divided House
            text: Ask it a hard question and your next result against it Scales up. Works once.
        disgrace:
          name: Elected
          text: A small rat lives in your clothes and objects to your plans.
        loot: A badly chewed gavel
        tails: "{{ party }}"
        art: creatures/rat-swarm
      - name: Yellow Fang
        rank: "{{ rank + 2 }}"
        pieces: "{{ king_pieces }}"
        text: Huge, vain and crowned with a tin lid. Wants the throbbing to stop.
        qualities:
          - name: Magnificent Tail
            text: His Turn is one bite, then a sweep at {{ plural(king_sweep, "goblin", "goblins") }}, who roll to dodge and cannot hit back.
          - name: The Tooth
            text: His bite ignores AP. A blow to the tooth Scales up, but fills 1 Piece of yours.
        disgrace:
          name: Hole-Punched
          text: The tooth went clean through. You whistle when you sneak.
        loot: Tin-lid crown (Shield, 1 AP); the tooth (two-handed); the royal tail (Weight 3)
        tails: 1
        art: creatures/yellow-fang
        playing: |
          **Play him** as a very grand person with a mouth full of hot potato. He says “we”, winces
          at every S, and calls the tooth “our profile”.

          **He wants** praise, soup and somebody brave enough to be honest. He would die before
          asking for any of them. Call him Custard and he loses his next Turn.

          **Beat him,** and mind that every Consequence is harm. A goblin who sits on the tail (an
          Action, at his Rank) stops one sweep. At half Health he spends a Turn bolting to
          [the Nursery](#the-nursery). If the pups are asleep, his mother hands over his tail to hush him. If
          not, she kisses {{ plural(king_kiss, "Piece", "Pieces") }} better and he fights on there, to the end.

          **Or snip the tail** while he naps. He then hunts you home: in each room, whoever has it
          rolls a Quick Challenge at his Rank, for harm. On a failure he takes it back.

          **Or** [Pull the tooth](#pull-the-tooth). **Or fetch his mother** and stand well back. Her
          nap marks [The tribe cannot wait](#the-tribe-cannot-wait) twice, and whoever minds the
          pups fills {{ dire_harm }} Pieces.

    counters:
      - name: The tribe cannot wait
        pieces: 10
        kind: Threat
        marks: A go, a Scuffle or a Nap; 3 for a Full Rest
        effects:
          - piece: 4
            text: A runner brings 1 Ration each, and begs.
          - piece: 7
            text: Distant groaning is a Hardship on all talk.
        full: Too late. Nobody gains a Level. Bring a mop.
      - name: The king takes notice
        pieces: 6
        kind: Danger
        secret: yes
        marks: A din, a Scuffle, or a rat running to tell
        effects:
          - piece: 2
            text: Wanted posters go up. The noses are unkind.
          - piece: 4
            text: The password is now “Very magnificent.”
        full: Yellow Fang comes to find you, leaving his treasury to the guards.
      - name: The roof gives
        pieces: 4
        kind: Danger
        marks: A Consequence in the Larder; 2 if the cheese goes
        effects:
          - piece: 2
            text: It rains empty crates. Fighting has a Hardship.
        full: Quick Challenge or fill 1 Piece. The Nursery door must be dug out.
      - name: Bedtime
        pieces: "{{ min(8, party + 2) }}"
        kind: Prolonged Challenge
        rank: "{{ rank }}"
        failures: 2
        marks: A success with a trick the pups have not seen
        effects:
          - piece: 2
            text: One wants a drink of water. Now they all do.
        full: All asleep. The Matron pays up and shows you the secret way.
      - name: The water rises
        pieces: 6
        kind: Threat
        marks: Each Round of a Scuffle; 2 for each go
        effects:
          - piece: 3
            text: Chin deep. Torches go out unless held aloft.
          - piece: 5
            text: The bridge floats off with whoever is on it.
        full: All are flushed into the Tax Office and lose 1 item each. Reset.
      - name: Unjam the sluice
        pieces: 4
        kind: Prolonged Challenge
        rank: "{{ rank }}"
        failures: 1
        marks: A success at removing some adventurer
        effects:
          - piece: 2
            text: The legs come free. Freeze the water for a Round.
        full: The lake burps and settles. The drain is now only knee deep.
      - name: Carry the motion
        pieces: "{{ min(8, party + 2) }}"
        kind: Alternative Solution
        rank: "{{ rank }}"
        failures: 2
        marks: A successful speech, bribe or smear
        effects:
          - piece: 2
            text: An amendment! The next speech must rhyme.
        full: The ayes have it. The knot drops and sixty rats fall over.
      - name: Pull the tooth
        pieces: "{{ min(8, party + 3) }}"
        kind: Alternative Solution
        rank: "{{ rank + 1 }}"
        failures: 3
        marks: A success at soothing, holding down or heaving
        effects:
          - piece: 2
            text: It wobbles. He bucks, and the guards hide.
          - piece: 3
            text: The smell gets out. The next roll has a Hardship.
        full: Pop. Weeping, he gives you his tail and his cushion.

    tables: [souvenirs, inconvenients]

    endings:
      - name: A bridge, of sorts
        text: >-
          With {{ tails_each * party }} tails or more, Granny Sputum plaits faster than anyone has
          ever plaited. The Bunch gains a Level, is carried shoulder high, and is dropped in the stampede.
      - name: First in the queue
        text: >-
          With the royal tail too, the bridge has a handrail and the Bunch goes first for life. If
          the tail was a gift, a rat ambassador calls with a cheese. If not, something large starts
          gnawing towards the tribe, a little every night.
      - name: The Rat Republic
        text: >-
          If the king is toppled, the rats offer the crown to whichever goblin talked most. The job
          comes with free tails, sixty advisers and a strike on the first morning.
      - name: Nearly a bridge
        text: >-
          With too few tails, it stops just short. The Bunch is about the right length to make up
          the difference, and is told to hold tight.
      - name: Too late
        text: >-
          If [The tribe cannot wait](#the-tribe-cannot-wait) is full, they still want the bridge,
          but nobody meets your eye or gains a Level. The tribe is moving house. Guess who scouts the next cave.

tables:
  souvenirs:
    title: Souvenirs
    dice: d8
    source: original
    repeats_count_as: 1
    note: Roll when the Bunch searches a room that it has been through, once for each room.†
    rows:
      1:
        name: Elderly cheese
        kind: Small supplies
        weight: 1
        text: Counts as 2 Rations. Put it down during a rest and it tries to get back to where you found it.
      2:
        name: Mousetrap on a stick
        kind: One-handed weapon
        weight: 1
        text: Has to be reset with a finger after every blow. Rats think it is in very poor taste.
      3:
        name: Bottle-top waistcoat
        kind: Light Armor
        tag: "[L]"
        weight: 1
        ap: 1
        text: Jingles. Any rat who sees it assumes that you are a general, and that the war is going badly.
      4:
        name: Essence of cat
        kind: Curiosity
        tag: "[C]"
        weight: 1
        text: Uncork it for +1 Rank on one Challenge to scare or scatter. Afterwards you must push something off a ledge.
      5:
        name: Privy seat
        kind: Shield
        weight: 1
        ap: 1
        text: So that is where it went. Stops any blow that is not aimed at the middle.
      6*:
        name: The “Approved” stamp
        kind: Curiosity
        tag: "[C]"
        weight: 1
        text: Has ink for one more thump. Gives +1 Rank on a Challenge to convince anyone that the thing, plan or goblin stamped is official.
      7*:
        name: Deputy, a dormouse
        kind: Pet
        weight: 0
        text: Has been passing as a rat for years and wants out. Supports lying, hiding and pretending to be asleep.
      8*:
        name: Two thirds of a flute
        kind: One-handed object
        weight: 1
        text: Left by a man in pied trousers. Rats who hear it follow you, in step and furious, until you stop for breath.
  inconvenients:
    title: Inconvenients
    dice: d8
    source: original
    repeats_count_as: 1
    note: Roll at every rest, din or return to a room.†
    rows:
      1:
        name: Drip
        text: It is warm, and it finds the torch. The next Challenge has a Hardship unless someone makes a light.
      2:
        name: Patrol
        text: >-
          {{ plural(round_up(party / 3), "Sentry Rat", "Sentry Rats") }}, lost, demanding the password
          and, more quietly, directions.
      3:
        name: Fleas
        text: They are moving up in the world. Quick Challenge at Rank {{ rank - 1 }}, or itching is a Hardship until you get wet.
      4:
        name: Still wriggling
        text: One of your tails makes a break for it. Catch it (Rank {{ rank }}) or lose it. If you have none, it is a bootlace.
      5:
        name: Rush hour
        text: Two hundred rats come through, all late. Quick Challenge at Rank {{ rank }}, or be carried into the next room.
      6*:
        name: The tax collector
        text: A Fat Rat with a ruler wants 1 tail from each goblin. Proving that you are a charity is Rank {{ rank + 1 }}.
      7*:
        name: Cousin Nubbin
        text: Sent to see what is keeping you. He has 3 tails, no indoor voice and a piece of bridge in his pocket.
      8*:
        name: The royal tail
        text: It slides through, with no king in sight, for a full minute. Touch it and mark 2 Pieces of *The king takes notice*.
