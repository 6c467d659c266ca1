# Goblindom’s rules in our own words. `text` is the whole rule, `brief` fits a GM screen, and † ends a house rule.
values:
  health: 4                   # Pieces in a goblin’s Health Counter
  statuses: 2                 # Statuses a goblin has room for
  first_status_piece: 1
  second_status_piece: 3
  return_pieces: 2            # Pieces filled on coming back after Leaving the Scene
  overencumbered: 10          # the Weight at which it starts
  bundle: 5                   # small supplies to 1 Weight
  base_slots: 3               # Thingamagik Slots before the Level Bonus
  starting_spells: 3
  make_it_up_lowest: 2        # the Rank of an improvised spell, before modifiers
  make_it_up_highest: 4
  tails_each: 5               # Rat Tails to gather for each goblin
  mild_harm: 1                # house rule: Pieces filled by a Mild Consequence
  dire_harm: 2                # house rule: Pieces filled by a Dire Consequence
  nap_clears: 1               # house rule: Pieces cleared by a Nap
  starting_rations: 3         # house rule
  # The Piece at which an enemy is at half Health, for a Counter of 1 Piece, of 2, and so on.
  half_health_pieces: "{{ each(numbers(1, 24), round_up(it / 2)) }}"
  initiative_order: sort(characters, it.weight)    # a formula for the Bunch, first to act first
  pet_kinds: [Pet]            # gear that walks, and has its own line on the sheet
  # Loot is of the kind that its words name, and otherwise of the first.
  loot_kinds: '{{ where(equipment, it.name not in ["Bulky object", "Small supplies"]) }}'
  counter_command:            # what `goblinprint counters` accepts
    pieces: 2 to 12
    texts: [kind, rank, marks, full]
    numbers: [failures]
  # A line never breaks inside these. # stands for any number.
  number_phrases: ["Rank #", "Weight #", "# Rank", "# Piece", "# Ration", "# AP", "# tail", "# item"]

lists:
  results:
    title: Results
    source: stated
    entries:
      - name: 7−
        text: "You choose: fail with a Mild Consequence, or succeed with a Dire one."
      - name: 8–11
        source: inferred
        text: You succeed, with a Mild Consequence.
      - name: 12+
        text: You succeed, and nothing goes wrong.
      - name: Jackpot
        text: A 12+ that Scales up. You succeed and get a bonus.

  pvp:
    title: Goblin against goblin
    source: stated
    entries:
      - name: 7−
        picks: Defender
        text: Take Mild, or take Dire and deal Mild to the attacker.
      - name: 8–11
        picks: Nobody
        text: Both take Mild.
      - name: 12+
        picks: Attacker
        text: Take Mild, or take Dire and deal Mild to the defender.

  equipment:
    title: Equipment
    source: stated
    entries:
      - name: One-handed
        tag: ""
        weight: 1
        ap: 0
        text: Object or weapon.
      - name: Two-handed
        tag: ""
        weight: 2
        ap: 0
        text: Object or weapon.
      - name: Bulky object
        tag: ""
        weight: up to 3
        ap: 0
        text: Some are too much for one goblin.
      - name: Small supplies
        tag: ""
        weight: 1 per {{ bundle }}
        ap: 0
        text: Rations, torches and the like.
      - name: Light Armor
        tag: "[L]"
        weight: 1
        ap: 1
        text: Destroyed at 0 AP.
      - name: Heavy Armor
        tag: "[H]"
        weight: 2
        ap: 2
        text: Destroyed at 0 AP.
      - name: Shield
        tag: ""
        weight: 1
        ap: 1
        text: Needs a hand. Smash it for +1 Rank.
      - name: Curiosity
        tag: "[C]"
        weight: 1
        ap: 0
        text: +1 Rank, once.
      - name: Pet
        tag: ""
        weight: 0
        ap: 0
        text: Walks. Gives Support. Edible.

tables:
  who_starts:
    title: Who starts
    dice: d8
    source: stated
    rows:
      1-4: {name: Enemies first, side: enemies}
      5-8: {name: PCs first, side: pcs}

  which_disgraces:
    title: Which Disgrace table
    dice: d8
    source: stated
    rows:
      1-4: {name: First table, number: 1}
      5-8: {name: Second table, number: 2}

  role_by_hand:
    title: Role
    dice: d8
    source: original
    rows:
      1-3: Brute
      4-6: Trickster
      7-8: Shaman

  gear_by_hand:
    title: Which gear
    dice: d8
    source: original
    rows:
      1-2: Armor
      3-4: A Shield
      5-6: A Curiosity
      7-8: A Pet

rules:
  setting:
    title: The Goblin Kingdom
    source: stated
    text: |
      Beneath the **Overworld** lie the **Dungeons**, sponges for the world’s spare magic, full of the crystals, oils and arcane fuels that human alchemists long for. Every level has an ecology of its own, and some are ruled by an Element, such as Light. You might climb down a hole and find a forest, with gems, fire wisps or a very small sun to see by.

      Scholars of **Dungeonology** call the caves where goblins live **Goblindom**. Goblins call them the **Goblin Kingdom**, along with anywhere else they happen to be standing.
    brief: Dungeons soak up spare magic beneath the Overworld. Each level has its own ecology, and sometimes an Element. Wherever a goblin stands is the Goblin Kingdom.

  hatching:
    title: Where goblins come from
    source: stated
    text: |
      A Dungeon’s waste magic collects in stinking, rainbow-coloured **Generative puddles** (to scholars, “Demi-primordial matter” or “Disgusting garbage”). Now and then one stirs, unprompted or at a Shaman’s rite, and out crawl goblins, each already mutated in its own way.

      The Shamans then seal the cave with the whole brood inside. This is the **Slaughterfest**, and there are three ways to live through it: violence, dirty tricks and the Thingamagik.
    brief: Goblins crawl, already mutated, from Generative puddles. The brood is sealed in for the Slaughterfest. Violence, tricks or the Thingamagik get you out.

  principles:
    title: How to play
    source: stated
    text: |
      Each player runs one goblin, a **PC**. Together they are the **Bunch**. The **GM** runs everything else: a place that wants to eat them, to be explored and survived by wit.

      - **Goblins are not heroes.** They are weak and they are rash.
      - **Gore belongs in a cartoon.** Be as gruesome as everyone at the table enjoys, and no more.
      - **Play to discover** what is down there.
    brief: Goblins are weak, rash and no heroes. Keep the gore cartoonish, and upset nobody at the table. Play to discover what is down there.

  rank:
    title: Rank
    source: stated
    text: |
      One number, **Rank**, says how mighty a creature is or how hard a task is. An NPC keeps its Rank unless a Quality or some outside effect changes it. A PC starts every Challenge at **Base Rank 0** and adds:

      - +1 for each Keyword that fits, one per Category
      - +1 for a good plan, properly prepared
      - +1 for using up a Curiosity
      - +1 for smashing a Shield over an enemy

      Preparation, a Curiosity and a Shield each count only once in a Challenge.† All of it together makes Rank 6.
    brief: "Start at 0. **+1** per fitting Keyword (one per Category). **+1** each for a prepared plan, a Curiosity and a smashed Shield. One of each at most.†"

  keywords:
    title: Keywords
    source: stated
    text: |
      The words on your Character Sheet are **Keywords**, in three Categories: **Characteristics** (Vigor, Instinct and Cunning, which have no scores), **Proficiencies** (such as Thingamagiking) and **Mutations**.

      A Keyword that suits what you are doing is worth +1 Rank for that Challenge. You may have several in a Category but can use only one of them at a time, so Keywords give +3 at best. Some enemy Qualities block a Keyword.
    brief: One Characteristic, one Proficiency and one Mutation may each add **+1 Rank** if they fit. Some enemies can shut a Keyword out.

  qualities:
    title: Qualities
    source: stated
    text: |
      A **Quality** is a special rule belonging to a PC, an enemy or an item. It might Scale a result, cancel a Keyword, shift an NPC’s Rank, count as a Hardship or inflict a Special Disgrace. Others put someone first or last in Initiative, grant a new Reaction, work with a weapon or keep armor from being destroyed.
    brief: Special rules on PCs, enemies and items. They can Scale results, shift Rank or Initiative, block Keywords, add Hardships or Reactions, and more.

  challenges:
    title: Challenges
    source: stated
    text: |
      If it might not work *and* it might hurt, it is a **Challenge**: creeping past a guard, forcing a chest, patching up a friend. Otherwise, leave the dice alone.

      1. Say what you want and how you go about it.
      2. The GM gives that approach a Rank.
      3. Build your own Rank from Keywords and whatever else you have.
      4. Roll the pool.

      On **12+** you succeed outright. On **8–11** you succeed with a Mild Consequence. On **7−** (7 or less) you choose between failing with a Mild Consequence and succeeding with a Dire one. What the Consequence is, the GM says.
    brief: Roll only if it is uncertain **and** risky. Player gives goal and method; GM sets the Rank; player builds theirs and rolls. The GM names any Consequence.

  hardships:
    title: Hardships
    source: stated
    text: |
      Every **Hardship** raises the Challenge’s Rank by 1. The GM decides which ones count, looking at your Statuses and Disgraces, the surroundings, enemy Qualities and any Mutation of yours that is in the way.

      Hardships add up, but no more than one can come from Statuses.†
    brief: "**+1 to the Challenge’s Rank** each, at the GM’s call: Status, Disgrace, surroundings, enemy Quality, awkward Mutation. They stack, but only one from Statuses.†"

  pool:
    title: The pool
    source: stated
    text: |
      Compare your Rank with the Challenge’s. Roll **2d8, plus one d8 for each point of difference**, then keep two dice and add them.

      - Yours is higher: **Advantage**. Keep the best two.
      - Yours is lower: **Disadvantage**. Keep the worst two.
      - They match: it is just 2d8.

      There is no limit to the size of the pool.†
    brief: Roll **2d8, +1d8 per Rank of difference**. In the lead (**Advantage**), add the best two. Behind (**Disadvantage**), add the worst two. No limit on dice.†

  scaling:
    title: Scaling
    source: stated
    text: |
      Some Qualities **Scale** a result, for better or worse.

      Scaling up or down moves it one step along the ladder 7−, 8–11, 12+, Jackpot.† An up and a down cancel out, and there is no step below 7−.† You can reach Jackpot only if the dice themselves made 12+.†
    brief: "One step up or down: 7−, 8–11, 12+, Jackpot.† Opposites cancel; 7− is the floor; only a rolled 12+ can reach Jackpot.†"

  jackpot:
    title: Jackpot
    source: stated
    text: |
      Scale up a 12+ and you hit the **Jackpot**; no roll gets there unaided. You succeed and get something extra. A Prolonged Challenge might drop by 1 Rank, an enemy at half Health might be finished off, or the story might turn up something useful.
    brief: "Dice alone never give one. The bonus might be −1 Rank to a Prolonged Challenge, a half-beaten enemy finished off, or a useful detail."

  quick_challenges:
    title: Quick Challenges
    source: stated
    text: |
      When the trap springs or the ambush pounces, it is a **Quick Challenge**. Each player gets a single Action and nobody can offer Support. There is always time to Pass the Buck.
    brief: Traps and ambushes. One Action each and no Support, but you can Pass the Buck.

  support:
    title: Support
    source: stated
    text: |
      After the pool is rolled, and before two dice are kept, any other PC may say how they help and roll **1d8**. It replaces the lowest die in the pool, unless it is lower still. Beating that one die is enough, and several Supports are settled one after another.†

      Whatever they rolled, all who Support **share the Consequences**. In a Scuffle it uses your Reaction. You cannot Support a Quick Challenge or a casting.
    brief: After the roll, an ally rolls **1d8** and shares the Consequences. If higher, it replaces the lowest die. Settle each Support in turn, then keep two.† In a Scuffle it uses a Reaction. Not on Quick Challenges or castings.

  luck:
    title: Goblin Luck
    source: stated
    text: |
      At the start of each game night, toss your **Goblin Luck Coin** and leave it as it falls: **Fortune** or **Misfortune**. Spending Fortune turns it over.

      Spend Fortune to Pass the Buck or, as a Shaman, to keep a spell you Made Up. You may also spend it to Scale up a result of your own.†

      While you show Misfortune, the GM may Scale down one of your results by turning your coin back to Fortune.†
    brief: Toss each game night. Flip **Fortune** to Pass the Buck or keep a Made Up spell. Or flip it to Scale your result up.† The GM may flip **Misfortune** to Scale it down.†

  pass_the_buck:
    title: Pass the Buck
    source: stated
    text: |
      Spend Fortune to make an ally Support you, like it or not. They take **all** the Consequences and you take none.

      A victim with Fortune can spend it to hand the Buck to another PC in the Scene, who rolls one more Support die and becomes the only victim. Whoever is left holding it makes the choice on a 7−.

      No goblin can be in the same chain twice.† The Buck costs no Reaction and cannot be passed on a casting.†
    brief: "Spend Fortune: an ally must Support you and alone takes the Consequences. They may spend Fortune to pass it on. The last victim chooses on 7−. Costs no Reaction; nobody twice; not on castings.†"

  health:
    title: Health and Statuses
    source: stated
    text: |
      Your **Health Counter** has {{ health }} Pieces, shared by body and mind. When a Consequence is harm, a Mild one fills {{ plural(mild_harm, "Piece", "Pieces") }} and a Dire one fills {{ dire_harm }}.† Each point of damage is one Piece.†

      You have room for {{ statuses }} **Statuses**: particular troubles, such as a snapped arm or a splitting head, that the GM can call on as Hardships. Ordinarily you gain one when Piece {{ first_status_piece }} fills and another when Piece {{ second_status_piece }} does.
    brief: "{{ health }} Pieces. Gain a Status at Pieces {{ first_status_piece }} and {{ second_status_piece }}. Mild harm fills {{ mild_harm }}, Dire fills {{ dire_harm }}; 1 damage is 1 Piece.†"

  leaving:
    title: Leaving the Scene
    source: stated
    text: |
      If all {{ health }} Pieces fill, or a special effect gives you a third Status, you **Leave the Scene** in whatever way suits the story, and gain a Disgrace. No rule kills a PC.

      Once the Scene ends you turn up again with {{ return_pieces }} Pieces filled. Keep your first Status and rub out the rest.†
    brief: At {{ health }} Pieces or a third Status, Leave and gain a Disgrace. Return after the Scene with {{ return_pieces }} Pieces filled. Keep only the first Status.†

  disgraces:
    title: Disgraces
    source: stated
    text: |
      When you Leave the Scene, settle with the GM which Characteristic came off worst. The GM rolls 1d8 to pick one of its two tables: **1–4** the first, **5–8** the second. Roll on that table and write down your **Disgrace**. If you have it already, move down to the next row you lack, going from 8 round to 1.†

      Most Disgraces simply describe lasting damage, which can be a Hardship ever after. Some monsters have a Quality that deals a **Special Disgrace**, given in their stats, which works like any other.
    brief: "Agree the worst-hit Characteristic. The GM’s 1d8 picks its table 1 (**1–4**) or 2 (**5–8**). Roll on it for a lasting Hardship. Already held? Take the next free row.†"

  rests:
    title: Rests
    source: stated
    text: |
      Goblins rest in two ways, and one **Ration** feeds one goblin for either. Anything you can eat that is not plain poison is a Ration. Every rest costs each goblin one.†

      - A **Nap** clears {{ plural(nap_clears, "Piece", "Pieces") }} of Health.†
      - A **Full Rest** is when Shamans fill their Slots. It also clears every Piece and Status.†

      Clear a Piece and its Status goes with it.† No rest removes a Disgrace.†
    brief: Each costs 1 Ration.† **Nap** clears {{ plural(nap_clears, "Piece", "Pieces") }} and any Status on it.† **Full Rest** refills Slots. A Full Rest also clears all Pieces and Statuses.† Disgraces stay.†

  counters:
    title: Counters
    source: stated
    text: |
      Draw a circle and slice it into **Pieces**, most often 4, 6 or 8: that is a **Counter**, or Clock. Fill the last and something happens: the roof falls, the raiders come, the monster drops. It may also have partial effects on the way, say at half full. Counters sit where all can see them, though the GM may keep some secret.

      PCs can meddle with one: **reset** it (an item recharges), **add Pieces** (they buy time) or **freeze** it (it carries on later from where it stopped).

      Of the Counters that work against the Bunch, a **Threat** fills as time passes and a **Danger** fills through Consequences.†
    brief: Usually 4, 6 or 8 Pieces; the effect comes when full, or partly on the way. Some are secret. PCs may **reset**, **add Pieces** or **freeze**. Threats fill with time, Dangers with Consequences.†

  prolonged:
    title: Prolonged Challenges
    source: stated
    text: |
      A job too big for one roll is a **Prolonged Challenge**. Its Rank says how hard it is, and its Counter how many successes it takes. Any success fills one Piece, even one that came with a Consequence.†

      The Bunch can lose before the Counter is full, by backing off or by letting Consequences pile up. Some jobs forgive a few failures; others forgive none.

      An **enemy** is one of these: a Rank and a Health Counter, with Qualities and sometimes a Special Disgrace.
    brief: A Rank and a Counter; enemies work this way too. Any success fills 1 Piece.† Retreat or too many Consequences can end it early.

  alternative:
    title: Alternative Solutions
    source: stated
    text: |
      Players with a scheme of their own may ask for an **Alternative Solution**: a second Counter beside the first. Fill it and the Bunch wins without ever beating the problem in a fair fight.
    brief: Players may ask for a second Counter for a scheme of their own. Filling it also wins.

  scuffle:
    title: The Scuffle
    source: stated
    text: |
      A fight is a **Scuffle**.

      1. Set the Scene: where it is, who stands where and who is surprised.
      2. Settle Initiative.
      3. Take Turns. When everyone has had one, that is a **Round**.

      Enemies never roll. The GM says what one does, and if it goes for a PC, that PC responds with a Challenge: to hit back, take cover or run. Hitting back fills a Piece like any attack, and the others fill none.† Anything else it tries just works, unless a PC steps in with a Challenge. The GM does still roll for Initiative and on tables.†
    brief: "Set the Scene, settle Initiative, take Turns. Enemies never roll: their target rolls a Challenge to hit back, take cover or run. **Hitting back** fills a Piece.† Their other actions work unless a PC steps in."

  initiative:
    title: Initiative
    source: stated
    text: |
      The GM rolls 1d8: on **1–4** the enemies start, on **5–8** the PCs. Nobody else rolls.† If one side is surprised, skip the roll: that side goes second.†

      Enemies act in any order the GM likes. PCs act by carried Weight, **lightest first**. Players settle ties among themselves.† Overencumbered PCs come after everyone, enemies included. If there are several, the lightest of them leads.†

      Qualities can move someone to first or last. If they give a PC and an enemy the same place, the enemy has priority.
    brief: "GM’s 1d8: **1–4** enemies first, **5–8** PCs. A surprised side goes second.† PCs go lightest first; Overencumbered after everyone. Tied PCs choose.† If Qualities clash, the enemy has priority."

  turns:
    title: Actions and Reactions
    source: stated
    text: |
      On your Turn you take an **Action**: hit something, jump something, size something up. A **Reaction** happens during someone else’s Turn, and is most often Support.

      You get one of each in a Round.† Ordinary moving about costs nothing.†
    brief: An **Action** on your Turn, a **Reaction** (usually Support) outside it. One of each a Round; ordinary movement is free.†

  pvp_rules:
    title: Goblin against goblin
    source: stated
    text: |
      When PCs come to blows, the **defender rolls**, against whatever Rank the attacker’s Keywords make. The defender builds a Rank in the usual way.†

      - **7−:** the defender picks. Take a Mild Consequence, or take a Dire one and deal a Mild one to the attacker.
      - **8–11:** both take a Mild Consequence.
      - **12+:** the attacker picks. Take a Mild Consequence, or take a Dire one and deal a Mild one to the defender.

      Then trade places, and go on until one is beaten or both have had enough. In a brawl of three or more, everyone gets an equal share of attacking.
    brief: The defender rolls against the attacker’s Keyword Rank; then swap. Defenders build Rank as usual.† With three or more, take turns to attack.

  weight:
    title: Weight
    source: stated
    text: |
      A thing held in one hand has **Weight** 1; in two hands, 2. Bulky things go up to 3, and some are more than one goblin can carry at all. A Magistick weighs the same as any object of its kind.†

      Small supplies, such as Rations and torches, weigh 1 for every {{ bundle }}. Count each kind apart and round up, so {{ bundle + 1 }} Rations weigh 2.† Rat Tails bundle up the same way.†

      Carry **{{ overencumbered }} or more** and you are **Overencumbered**: you act after everyone, even the enemies, and physical effort always has a Hardship.
    brief: "At **Weight {{ overencumbered }}+** you are Overencumbered: last in Initiative, Hardship on physical effort. Supplies weigh 1 per {{ bundle }}. Round up by kind; Rat Tails count.†"

  weapons_rules:
    title: Weapons
    source: stated
    text: |
      If you can hold it and it can kill, it is a **weapon**. A sword and a ladle follow the same rules until a Quality says otherwise. There are Magical Weapons too, somewhere.
    brief: Anything hand-held and deadly. Weapons differ only through Qualities.

  armor_points:
    title: Armor and Shields
    source: stated
    text: |
      Spend an **Armor Point** (AP) to cancel 1 damage. Light Armor [L] has 1 AP and Weight 1. Heavy Armor [H] has 2 AP and Weight 2. A Shield has 1 AP and Weight 1, and fills a hand. At 0 AP any of them is destroyed, unless a Quality rescues it.

      While a Shield still has AP, you can gain +1 Rank on a Challenge by **smashing it over an enemy**. That is the end of the Shield.
    brief: "**1 AP** cancels 1 damage; at 0 AP the item is destroyed. Smash a Shield that has AP over an enemy for **+1 Rank**, and lose it."

  curiosity_use:
    title: Curiosities
    source: stated
    text: |
      A **Curiosity** [C] is a bit of magic, technology or Human Alchemy that is unstable, or that you have got quite wrong. It has Weight 1. Say how it helps and take +1 Rank on one Challenge, after which it is used up.
    brief: Say how it helps for **+1 Rank** on one Challenge. Then it is used up.

  pet_use:
    title: Pets
    source: stated
    text: |
      A **Pet** is something small and more or less tame. It does its own walking, so it has no Weight. In a Challenge that suits its talents it gives Support with 1d8. A Consequence can hurt or kill it. It is also, if things get bad, 1 Ration.
    brief: Gives Support (1d8) when it suits. Consequences can hurt or kill it. Edible as 1 Ration.

  casting:
    title: The Thingamagik
    source: stated
    text: |
      Magic is for **Shamans** alone. Each belongs to one **Sphere**, an Element as goblins understand it, and starts with that Sphere’s {{ starting_spells }} **Thingamagiks**, or spells. They are kept in a **Magistick**, which need not be a stick. A potato will do.

      At a Full Rest, load your **{{ base_slots }} + Level Bonus Slots** with spells you know, the same one several times if you like. Each casting empties a Slot. When all are empty, you are done until the next Full Rest.

      To cast, roll a Challenge with **Cunning and Thingamagiking**. Nobody can Support it. Its Rank is the one printed with the spell.†
    brief: Fill **{{ base_slots }} + Bonus** Slots at a Full Rest; repeats allowed. Casting empties one and is a Challenge with Cunning and Thingamagiking, without Support. Roll against the spell’s Rank.†

  focus:
    title: Focus
    source: stated
    text: |
      An **Instantaneous** spell happens and is over. A **Focus** spell goes on for as long as you keep your mind on it, and stops if you are hit. Meanwhile your other Thingamagiking Challenges have one more Hardship.
    brief: A Focus spell lasts until you let go or are hit. Meanwhile, other Thingamagiking has +1 Hardship.

  make_it_up:
    title: Make It Up
    source: stated
    text: |
      Give up any prepared spell to invent a new effect on the spot, so long as your Sphere could believably do it. Agree a Rank from **{{ make_it_up_lowest }} to {{ make_it_up_highest }}** with the GM, then add modifiers. These are +1 each for several targets, a long distance, a lasting effect and barely fitting the Sphere.†

      However you roll, you take **one extra Mild Consequence**.

      On a 12+ you may spend Fortune to learn the spell for good. If you do not, it slips your mind for ever.
    brief: Burn a prepared spell to improvise in your Sphere at **Rank {{ make_it_up_lowest }} to {{ make_it_up_highest }}**. Add 1 each for several targets, far, lasting, poor fit.† Always take an extra Mild Consequence. On 12+, spend Fortune to learn it.

  levels:
    title: Levels
    source: original
    text: |
      Goblins start at **Level 1** and go up one for each adventure they finish.† Your **Bonus** is one less than your Level.† It gives a Shaman more Slots.†

      Each new Level also earns a **Boast**, until Level {{ max(role_boasts.level) }}, when nobody believes you any more.† Each Boast is +1 Rank, up to the Adventure’s Rank, when {{ join(each(roles, it.name ~ "s " ~ it.knack), "; when ") }}.†
    brief: Gain a Level per finished adventure, and with it a Boast, worth +1 Rank at your role’s knack.† Bonus is Level − 1 and adds Slots.†

  searching:
    title: Souvenirs and Inconvenients
    source: stated
    text: |
      When the Bunch searches a room it has been through, roll on the adventure’s **Souvenir Table**. Each room is good for one roll.† Roll on the **Inconvenients Table** whenever the Bunch rests, makes a racket or comes back into a room.†

      A starred row happens only once; roll it again and you get row 1. Each table keeps its own record of used rows, for the whole adventure.†
    brief: Searching rolls a Souvenir. Once per room.† Resting, a racket or re-entering a room rolls an Inconvenient.† A used starred row counts as row 1, and stays used all adventure.†

  creation:
    title: Making a goblin
    source: original
    text: |
      1. Let the dice give you a **name** and a **look**.†
      2. Roll or choose how you survived the **Slaughterfest**: by violence (a Brute), by tricks (a Trickster) or by the Thingamagik (a Shaman).†
      3. Take two **Characteristics**: Vigor for a Brute, Instinct for a Trickster or Cunning for a Shaman, and one of the other two.†
      4. Roll until you have two **Proficiencies**; a Shaman already has Thingamagiking.†
      5. Roll two **Mutations**, and reroll the second if both need the same part of the body.†
      6. Brutes and Tricksters roll a **Quality**.† Shamans roll a **Sphere** and a **Magistick**, learn the Sphere’s {{ starting_spells }} spells and fill {{ base_slots }} Slots.†
      7. Take a **weapon**, {{ starting_rations }} Rations and one roll for armor, a Shield, a Curiosity or a Pet; with anything two-handed, reroll a Shield or a second two-hander.† Total your Weight, which always starts below {{ overencumbered }}.†
      8. Begin at Base Rank 0 and Level 1, unhurt, with no Status or Disgrace.† Leave the coin until you toss it at the table.†
    brief: Name, look, role, 2 Characteristics, 2 Proficiencies, 2 Mutations.† A Quality, or a Sphere and Magistick.† A weapon, {{ starting_rations }} Rations and one of armor, Shield, Curiosity or Pet.†
