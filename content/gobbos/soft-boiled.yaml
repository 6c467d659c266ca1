# Soft Boiled, a short adventure of our own: its rooms, NPCs, timer and table.
documents:
  soft-boiled:
    title: Soft Boiled, an adventure
    template: gobbos-adventure.html
    role: adventure
    page: half
    source: original
    with: {adventure: soft_boiled, roomy: yes}
  soft-boiled-map:
    title: Soft Boiled, the players’ map
    template: players-map.html
    role: adventure-map
    pictures: yes
    source: original
    with: {adventure: soft_boiled}
    pages: 1
  soft-boiled-npcs:
    title: Soft Boiled, NPC cards
    template: npc-card.html
    tonight: yes
    page: poker
    source: original
    # A house pack may have dropped a skill or a shift word, or have NPCs of another sort.
    each: >-
      where(adventures.soft_boiled.enemies, it.brawn and (not it.shift or it.shift in shifts)
      and not where(it.strong + it.weak, it not in skillz)) or blank_npcs
    fill: maybe(blank_npcs)
    variant: {blank: maybe(blank)}
    back: card-back.html
    with: {back_title: NPC, back_art: egg-cup}

adventures:
  soft_boiled:
    source: original
    title: Soft Boiled
    tagline: The Chief has died again, and somebody has ordered her for breakfast.
    cover_art: egg-cup
    back_art: creatures/adventurer
    endings_art: egg
    enemies_title: Staff and guests
    counters_title: The egg timer
    map: {names: yes}
    map_title: The Hero’s Rest
    map_caption: In case of fire, guests are asked to gain experience in an orderly manner.
    blurb: >-
      The Hero’s Rest offers hot baths, cold ham and easy access to the dungeon. This morning it
      also offers one large speckled egg, which is about to hatch into your Chief. You are knee-high,
      you have just been born, and the man with the spoon has killed a dragon. Luckily, you can
      afford to die a few times.
    # The skill whose Defence a Gobbo must reach, for each thing that it may try on an NPC.
    resisted:
      - {name: Striking, by: Striking}
      - {name: Sneaking, by: Spotting}
      - {name: Scamming, by: Smartz}
    objectives:
      - name: Save Big Mum
        text: Get the Chief’s egg out through [the Pantry](#the-pantry) before [Breakfast](#breakfast) is served.
      - name: Come back better
        text: Go home with a Gift that you did not arrive with. This will involve dying.
    hook: |
      > It is dark, it is snug, and the last thing you remember is Big Mum saying, “Watch this.”
      > You kick. The shell gives. You are in a box, on a shelf, under a label that says FREE RANGE.
      >
      > Everyone has hatched except the Chief. Where her egg should be, there is a dent. Far away,
      > a voice calls, “One large, for Table One!”

      Ask each player what Big Mum was showing them, and which part of it killed their Gobbo.

      **What is going on.** The tribe’s nest has been sold to an inn for adventurers.
      [Sir Benedict](#sir-benedict) has an egg before every massacre, and likes it runny.
    running: |
      **Start** with the Showoff rolls. Read out each room’s first line. A bold number is a target.

      **Against an NPC,** roll to reach the Defence that is printed for what you are trying.†
      Shooting uses the one for Striking.† Big ones take doubles, so remind everyone about Support.

      **Whacks.** Use the game’s HP if you have those rules. If not, a hit is one whack, and each
      Boost is one more. Anybody goes splat after as many whacks as their Bulk.† An NPC hits by
      reaching the Gobbo’s Striking tier + {{ defence_above }}, and never less than 3.† In a fight, each Gobbo acts, then each NPC.†

      **Dying is a plan.** Each Gobbo’s next egg is in [the Pantry](#the-pantry), on the hot pipe. It hatches
      at once, whole, with whatever Giftz were carried there and Smeltered into it. The pipe is so cosy that tonight a
      death costs no Blood, and everyone has room for 6 points of Giftz.† A Gift raises its
      Characteristic to that tier, and you keep it.†

      **Time is the price.** Keep [Breakfast](#breakfast) where all can see it.† When a roll fails and
      the room does not say what happens, roll on [Room service](#room-service).†

      | On hatching, roll a d6.† This body… | Or it… |
      |---|---|
      | **1** is still wearing half its shell. | **4** has a lion stamped on its bottom. |
      | **2** thinks the mousetrap is its mother. | **5** is best before Tuesday. |
      | **3** came out slightly scrambled. | **6** was a double yolk, and says “we”. |

    rooms:
      - name: The Pantry
        size: small
        features: [nest, stores]
        aloud: Shelves, jars, a hot pipe, and more dead things than you have ever seen with parsley on.
        notes:
          - >-
            **The corpses** are one sample each: a boar’s head (Brawn 3), a jugged hare (Body 3), a pickled
            owl (Brainz 3) and a stuffed goose (Bulk 3). There is a proper chopping board, so Snicker is **3** here.†
          - >-
            **A mousetrap** the size of a bed is the quick way into your next body. It has been
            baited with a smaller mousetrap.
          - >-
            **The coal hole** leads home. A label on the box says where Big Mum went: KITCHEN, THEN TABLE ONE.
        counters: [Breakfast]

      - name: The Scullery
        size: medium
        features: [water, bones]
        aloud: A tower of plates sways in the steam. At the bottom, somebody with no lips is whistling.
        notes:
          - >-
            **The [Washer-Up](#washer-up)** could not pay for his dinner sixty years ago. Tell him
            that the bill is settled (Scamming) and he is your follower. He knows every room.
          - >-
            **Climbing the plates** to the hatch is Sportz **3**. On a failure they all come down: one whack, and a racket.
          - >-
            **Scrounge 3** makes a waiter out of a tablecloth, a mop and two Gobbos. It lowers every
            Defence against Scamming by 1, and falls apart at the first failure.†
        enemies: [Washer-Up]

      - name: The Cellar
        size: medium
        features: [stores, web, mushrooms]
        aloud: Pitch dark. Something that is not there runs a finger along a shelf, and tuts.
        notes:
          - >-
            **The [Health Inspector](#health-inspector)** is invisible. Finding her is Shouting **3**, with the
            ping and the pong said out loud. Anyone who misses her is written down as an infestation.
          - >-
            **She needs evidence.** Bring her three disgusting things, of which one may be a Gobbo, and she closes
            [the Kitchen](#the-kitchen): the Chef leaves, and you rub out 2 marks of Breakfast.
          - >-
            **Behind the barrels** (Searching **4**) is the dumb waiter. It holds two Gobbos, and comes up under Table One.
        enemies: [Health Inspector]

      - name: The Kitchen
        size: large
        features: [fire, machine]
        aloud: A troll in a tall hat is screaming at some toast. “You call yourselves SOLDIERS?”
        notes:
          - >-
            **The egg has just gone up.** [Chef Gravel](#chef-gravel) boiled it for three minutes, and it
            thanked him. He takes any Gobbo that he sees for garnish, and reaches for the grater.
          - >-
            **A decoy egg** is Scrounge **4**, from a turnip, some icing and a hot coal. Fail, and it is just as good but it ticks.
          - >-
            **The toast soldiers** have had enough. A rousing speech (Shouting **4**) wins their loyalty.
            They charge once, when told, and add a d6 to one roll.†
        enemies: [Chef Gravel]

      - name: The Breakfast Room
        size: large
        features: [pillars, stores]
        aloud: Heroes sit with their heads in their hands. One of them asks the bacon to keep it down.
        notes:
          - >-
            **Last night was a victory.** Creeping under the tables is one Sneaking roll for the whole party.†
            On a failure, every [Fragile Hero](#fragile-hero) gets up to fight, very slowly.
          - >-
            **The gong** hangs out of reach (Shooting **4**). It puts every hero on the floor
            for good, but it is a racket.
          - >-
            **The buffet** has a whole roast griffin (Brawn 4). Under a hero’s eye, Snicker is **{{ snicker_target }}**, and
            you are expected to use the tongs.
        enemies: [{name: Fragile Hero, count: "{{ round_up(party / 3) }}"}]

      - name: Table One
        size: medium
        features: [throne, treasure]
        aloud: A silver egg cup. A raised spoon. From inside the egg, a small voice says, “Occupied.”
        notes:
          - >-
            **[Sir Benedict](#sir-benedict)** cannot eat while he is talking, and cannot be asked about the dragon
            without telling it. While somebody listens, all his Defences are 1 lower.†
          - >-
            **Getting the egg** takes two successes against his Defences: one to turn his head, and one of another
            skill to lift it. A decoy counts as one. Each failure marks Breakfast, and he Strikes.
          - >-
            **Getting away** is Sportz **4**, rolling her. Fail, and he catches the slowest Gobbo: mark
            Breakfast and roll again. With a decoy in the cup, just stroll.
        enemies: [Sir Benedict]

    links:
      - {between: [The Pantry, The Scullery], kind: door, text: a cat flap}
      - {between: [The Pantry, The Cellar], kind: stairs, text: each step a cliff}
      - {between: [The Scullery, The Kitchen], kind: crawl, text: the hatch}
      - {between: [The Cellar, The Kitchen], text: a ramp for barrels}
      - {between: [The Kitchen, The Breakfast Room], kind: door, text: "it swings back, hard"}
      - {between: [The Breakfast Room, Table One], text: a velvet rope}
      - {between: [The Cellar, Table One], kind: secret, text: the dumb waiter}

    enemies:
      - name: Washer-Up
        art: creatures/bored-skeleton
        text: Has worked his fingers to the bone, and then the rest. Wants to dry.
        shift: Weak
        brawn: 3
        brainz: 3
        body: 3
        bulk: 3
        strong: [Searching]
        weak: [Sneaking]
        giftz: [Body 3]
      - name: Health Inspector
        art: creatures/sheet-ghost
        text: Died of the soup, and means to prove it. Shown here under a tea towel.
        brawn: 1
        brainz: 5
        body: 3
        bulk: 3
        strong: [Spotting, Searching]
        weak: [Striking]
        giftz: [Brainz 5]
      - name: Chef Gravel
        art: creatures/cave-troll
        text: Trained under a very good bridge. Weeps if anybody asks for ketchup.
        brawn: 5
        brainz: 3
        body: 5
        bulk: 6
        strong: [Shouting]
        weak: [Smartz]
        giftz: [Brawn 5]
      - name: Fragile Hero
        art: creatures/rival-goblin
        text: Drank something unidentified, and woke up this shape. Wants quiet.
        shift: Weak
        brawn: 4
        brainz: 4
        body: 4
        bulk: 2
        strong: [Striking]
        weak: [Sneaking, Smartz]
        giftz: [Body 4]
      - name: Slop Bucket
        art: creatures/mimic-bucket
        text: Roams the corridors, asking if you have finished with that. Means your legs.
        brawn: 3
        brainz: 2
        body: 4
        bulk: 2
        strong: [Sneaking]
        weak: [Sportz]
        giftz: [Body 4]
      - name: Sir Benedict
        art: creatures/adventurer
        text: Slew a dragon once, and has dined out on it since. Some of it is still in the larder.
        shift: Veteran
        brawn: 4
        brainz: 4
        body: 4
        bulk: 4
        strong: [Striking]
        weak: [Smartz]
        giftz: [Brawn 4, Bulk 4]

    counters:
      - name: Breakfast
        pieces: 8
        marks: Each racket, fumble and fight, and each hatching. Gobbos who hatch together mark it once
        effects:
          - {piece: 3, text: "He tucks in his napkin, which is a captured flag."}
          - {piece: 6, text: "The first tap. Everybody hears Big Mum say, “Who is it?”"}
        full: The top comes off. Go to the endings.

    tables: [room_service]
    endings:
      - name: Sunny side up
        text: >-
          If the egg gets out, Big Mum hatches on the way home, pink and very relaxed. She says that it was
          the best bath she ever had, and asks who told you to interrupt. Everyone gains 2 Respect.†
      - name: Compliments to the chef
        text: If he was left with the decoy, Sir Benedict calls it the finest egg of his life. The inn would like forty a week.
      - name: Hard boiled
        text: >-
          If Breakfast fills, she hatches early, takes the spoon and deals with him herself. She is now half
          cooked, speaks only in short, bitter sentences, and wants to open a detective agency. Gain 1 Respect for watching.†
      - name: The bill
        text: However it went, an invoice follows you home. Each of your corpses is charged as an extra guest.

tables:
  room_service:
    title: Room service
    dice: d6
    source: original
    note: Roll when something fails and the room does not say how.
    rows:
      - {name: Trolley., text: "It takes you to the next room, on the front. One whack."}
      - {name: Lost property., text: "A maid puts you in a drawer with nine left gauntlets. Somebody must let you out."}
      - {name: Tipped., text: "A guest presses a gold piece on you. It is heavier than you are. One whack."}
      - {name: Cleared away., text: "The [Slop Bucket](#slop-bucket) Strikes. A hit swallows you until somebody kicks it."}
      - {name: The bell., text: "You land on it. That is a racket, and you are asked to take up some luggage."}
      - {name: Plated., text: "You are under a silver lid, in a nice sauce, and on your way to the Breakfast Room."}
