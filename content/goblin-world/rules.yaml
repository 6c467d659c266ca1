# The rules, retold. A sentence that ends in † is a house ruling.
values:
  base_hp: 4
  dead_at: -5
  stat_cap: 3
  starting_coppers: 5
  small_damage: 3
  starting_grudges: 5
  most_per_name: 3
  experience_per_level: 10
  big_kill_hp: 8
  most_hp: "{{ base_hp + stat_cap + total(goblin_moves.hp, career_moves.hp) }}"
  # The rest are formulas, which the pages work out for each threat, grudge or cast member.
  # A threat that gets this note on its card is marked ★ elsewhere.
  trophy_note: bold(rules.trophies.brief) if maybe(this.trophy) or this.hp >= big_kill_hp
  # A pre-rolled goblin’s number picks the detail of each grudge.
  grudge_detail: nth(it.details, number % count(it.details) + 1) if it.details
  # Where a cast member may be one of several threats, one roll decides for the whole booklet.
  cast_threat: find(threats, nth(it.threat, (roll - 1) % count(it.threat) + 1))

rules:
  rolling:
    title: Rolling
    source: inferred
    text: |
      Roll **2d6** and add the move’s stat. **10+** and **7–9** are hits, and **6 or less** is a miss. If a move names no miss, you pick nothing and the MC makes things worse.† The MC never rolls.
    brief: "Roll **2d6 + stat**. **10+** and **7–9** hit. **6 or less** misses, and the MC makes things worse.†"
  modifiers:
    title: Forward and ongoing
    source: inferred
    text: "**Forward** changes your next roll. **Ongoing** changes every roll until something ends it."
  master:
    title: The Master
    text: |
      Whoever has the upper hand at this moment, by muscle or by nerve, is **Master**. A cave can hold many Masters, but a move between two foes has room for only one. Win it with a move, and the other side loses it.
    brief: The upper hand, for now. Win it, and your foe loses it.
  fighting:
    title: Who is Master?
    text: |
      1. A threat starts as Master, unless it says not.
      2. Both Master, or neither? **Seize the Initiative.**†
      3. The Master rolls **Punish a Minion**.
      4. Their victim rolls **Survive Master’s Punishment**.
      5. To remain Master, you must pick *stay Master*.†
    brief: Master at first, unless it says not
  exchange:
    title: Trading blows
    text: |
      An NPC does its damage to you unless a pick prevents it.† Two PCs can roll Punish and Survive against each other. Then only picked damage counts, and clashing picks go to the higher roll.†
    brief: An NPC does its damage unless a pick prevents it.† Between PCs, only picked damage counts, and the higher roll wins a clash.†
  harm:
    title: Harm
    text: |
      **Damage** is the weapon’s number plus bonuses, less Armour. It can fall to 0.† Your **HP** is {{ base_hp }} + Size. At 0 you are out cold until you are healed or the MC relents. At {{ signed(dead_at) }} you are dead.
    brief: Damage is weapon + bonuses − Armour. At 0 HP a goblin is out cold, and at {{ signed(dead_at) }} dead.
  ganging_up:
    title: Ganging up
    text: When monsters attack together, each one after the first adds 1 damage.
    brief: +1 damage for each extra monster.
  spells:
    title: NPC spells
    text: An NPC’s spells work without a roll. A + after HP means at least that many.
  hold:
    title: Hold
    text: |
      Hold is what they owe you. Name a favour from the move’s list, and doing it pays off one.† You have +1 ongoing against an NPC in your debt. PCs mark experience for paying up.
    brief: "Hold is a debt.† It gives +1 ongoing against an NPC. PCs mark experience for paying up."
  taking:
    title: Take, steal, small
    text: |
      When you **take**, they know it was you. When you **steal**, they do not. **Something small** is one copper, a weapon of damage {{ small_damage }} or less, or anything else that the MC lets by.
    brief: "**Take:** they know who. **Steal:** they do not. **Small:** 1\u00a0cp, a weapon of damage {{ small_damage }} or less, or what the MC allows."
  the_list:
    title: The List
    text: |
      Start with {{ starting_grudges }} grudges against other PCs, and add one after each game night. NPCs can earn a place too, and they fill any gaps in a small party.† No name appears more than {{ most_per_name }} times: settle a grudge to make room. To **roll+List**, add the number of times that their name is there.
    brief: Start with {{ starting_grudges }}, and add one after each game night. **Roll+List** adds 1 for each time their name is here ({{ most_per_name }} at most).
  highlight:
    title: Highlighting
    text: As each game night starts, the PC who is on your List most often highlights one of your stats. Ties roll off.
    brief: each night, the PC most often on your List highlights one
  experience:
    title: Experience
    text: |
      Mark one when you roll your highlighted stat, settle a grudge and strike it out, bear Pups, finish off a Cat or anything with {{ big_kill_hp }}+ HP, or a move tells you to.
  trophies:
    title: Killing blows
    text: ★ marks a threat whose killer earns experience.
    brief: "Killing blow: mark experience."
  rival_rolls:
    title: Rolling against a PC
    text: between PCs, Dominate and Seize go to the higher roll
  levels:
    title: Levels
    source: original
    text: |
      Every {{ experience_per_level }} marks is a level, which buys a move that you lack.† No stat passes {{ signed(stat_cap) }}, and HP follows Size.†
  pups:
    title: Pups
    source: original
    text: Pups turn up when the story says so.†
  shopping:
    title: Shopping
    text: |
      You start with {{ starting_coppers }} copper pieces (cp), and keep the change. You can use one suit and one shield, and Armour from moves adds to both.†
  creation:
    title: Making a goblin
    source: inferred
    text: |
      1. Choose a Career and one of its stat lines.
      2. Choose one move: your Career’s, or a Goblin Move that needs no office.†
      3. Work out HP: {{ base_hp }} + Size, and 1 more with Brute.
      4. Take your Career’s extras, shop, and add up your Armour.
      5. Choose a name and a look.
      6. Write your Lists together, then highlight stats.
    brief: start with one move, from either list†
  offices:
    title: Offices
    text: Only for whoever holds the office. Nobody starts with one.†

lists:
  stats:
    title: Stats
    entries:
      - {name: Lurk, text: not being seen}
      - {name: Quick, text: having wits}
      - {name: Size, text: "big, for a goblin"}
      - {name: Toad, text: wheedling}

  # The ten grudges are the game’s. The details, which pre-rolled goblins use, are original.
  grudges:
    title: Grudges
    entries:
      - name: robbed me
        details: [of my second-best tooth, and wears it to dinner, while I was saying thank you]
      - name: lied to me
        details: [about which mushrooms, about the bear being asleep, about what was in the pie]
      - name: beat me up
        details: [with my own lunch, in front of my mum, to test a new stick]
      - name: branded me
        details: [and spelled it wrong, with a waffle iron, as a sheep]
      - name: tormented me
        details: [with one song for nine days, by miaowing in the dark, with a very long feather]
      - name: cheated me
        details: [at Guess the Smell, with half a magic bean, by selling me my own bed]
      - name: lent me a copper
        details: [and brings it up at funerals, and coughs when I eat, which I have swallowed]
      - name: is too lazy
        details: [to do their own chewing, to run away unless carried, and has started to grow moss]
      - name: is too clever
        details: [and knows what follows six, and was seen near a book, to taste things first]
      - name: is too strong
        details: [and uses me as a doorstop, and opened my jar, and calls it a hug]
