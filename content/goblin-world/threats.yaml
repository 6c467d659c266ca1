# The threats. `master` says how each starts. Each `patter` and picture is original.
lists:
  threats:
    title: Threats
    entries:
      - name: War Chief
        group: Mighty Goblins
        also: and Bodyguards
        attack: Short Sword
        damage: 4
        hp: 12
        armour: 3
        master: at first
        patter: Got to the top by being the last one there.
        shows: {held: held-sword, armor: armor-copper, hat: hat-skull, eyes: eye-furious, mouth: mouth-tusks}
      - name: War Shaman
        group: Mighty Goblins
        attack: Axe, messy
        damage: 4
        hp: 11
        armour: 2
        master: at first
        specials:
          - "Healing Touch: 2 HP."
          - "Point the Bone: −1 ongoing."
        patter: Sends you to ask the Ancients in person.
        shows: {role: role-shaman, held: held-axe, armor: armor-bones, crown: crown-antlers, eyes: eye-wild}
      - name: Worg
        group: Mighty Goblins
        attack: Bite
        damage: 5
        hp: 15
        armour: 2
        natural: yes
        master: at first
        patter: Lets the Chief think that it is the Chief who steers.
        art: threats/worg
      - name: Sub-Chief
        group: Senior Goblins
        also: and Bodyguards
        attack: Axe, messy
        damage: 4
        hp: 8
        armour: 3
        master: at first
        patter: Has come to inspect the cave, and to leave with most of it.
        shows: {held: held-axe, armor: armor-copper, hat: hat-funnel, eyes: eye-sly, mouth: mouth-underbite}
      - name: Blood Shaman
        group: Senior Goblins
        attack: Dagger
        damage: 3
        hp: 7
        armour: 1
        master: at first
        specials:
          - "Healing Touch: 3 HP."
          - "Point the Bone: −1 ongoing."
        patter: Never runs out. You have plenty.
        shows: {role: role-shaman, held: held-knife, stick: stick-skull, eyes: eye-spiral, mouth: mouth-fangs}
      - name: Wolf
        group: Senior Goblins
        attack: Bite
        damage: 3
        hp: 12
        armour: 1
        natural: yes
        master: at first
        patter: Outranks you, and has the better blanket.
        art: threats/wolf
      - name: Cave Leader
        group: Local Goblins
        also: and Assistants
        attack: Knife
        damage: 3
        hp: 7
        armour: 2
        master: at first
        patter: Your idea, if it fails. The boss’s, if it works.
        shows: {held: held-knife, armor: armor-fur, hat: hat-pot, eyes: eye-bushy, mouth: mouth-snarl}
      - name: Cave Shaman
        group: Local Goblins
        attack: Dagger
        damage: 3
        hp: 6
        armour: 1
        master: at first
        specials:
          - "Healing Touch: 1 HP."
          - "Point the Bone: −1 forward."
        patter: Sees the future. You owe money in it.
        shows: {role: role-shaman, held: held-knife, stick: stick-toadstool, eyes: eye-sleepy, mouth: mouth-gappy}
      - name: Goblin Warrior
        group: Local Goblins
        attack: Knife
        damage: 3
        hp: 4
        armour: 1
        master: not at first
        patter: Was told that there would be soup.
        shows: {held: held-knife, armor: armor-padded, eyes: eye-worried, mouth: mouth-wobbly}
      - name: Cleric
        group: Heroes
        attack: Too Big Mace
        damage: 4
        hp: 8
        or_more: yes
        armour: 2
        master: at first
        specials:
          - "Healing Touch: 4 HP."
          - "Point the Bone: −1 ongoing."
        patter: Forgives you on the backswing.
        art: threats/cleric
      - name: Fighter
        group: Heroes
        attack: Too Big Sword
        damage: 5
        hp: 12
        or_more: yes
        armour: 3
        master: at first
        patter: Needs just six more goblins to go up a level.
        art: creatures/adventurer
      - name: Thief
        group: Heroes
        attack: Dagger
        damage: 3
        hp: 6
        or_more: yes
        armour: 1
        master: at first
        specials:
          - "Damage is 5 while Master."
        patter: Does what you do, and gets songs about it.
        art: threats/thief
      - name: Wizard
        group: Heroes
        attack: Too Big Staff
        damage: 3
        hp: 4
        or_more: yes
        armour: 0
        master: at first
        specials:
          - "Point the Bone: −1 ongoing."
          - "One Magic Missile: damage 6."
        patter: Then needs a lie-down.
        art: threats/wizard
      - name: Henchmen
        group: Heroes
        attack: Dagger or Torch
        damage: 3
        hp: 4
        armour: 1
        master: at first
        patter: Paid by the day, and never yet for a second one.
        art: threats/henchman
      - name: Orc
        group: Humanoids
        attack: Too Big Axe, messy
        damage: 5
        hp: 6
        armour: 2
        master: at first
        patter: Thinks of goblins as a kind of ammunition.
        art: threats/orc
      - name: Kobold
        group: Humanoids
        attack: Spiked Clubs
        damage: 2
        hp: 2
        armour: 1
        master: not at first
        patter: At last, somebody to look down on.
        art: threats/kobold
      - name: Faery
        group: Humanoids
        attack: Needle
        damage: 2
        hp: 2
        armour: 3
        natural: yes
        master: at first
        specials:
          - "Has a Faery Bow and 3 Faery Special Arrows."
        patter: Tinkles just before the screaming starts.
        art: creatures/fairy-matriarch
      - name: Cat
        group: Hunting
        attack: Bite and Claws
        damage: 4
        hp: 4
        armour: 2
        natural: yes
        master: always
        trophy: yes
        specials:
          - "Nothing can stop it being Master."
        patter: The ancient enemy. Also, the perfect hat.
        art: threats/cat
      - name: Dog
        group: Hunting
        attack: Bite
        damage: 4
        hp: 12
        armour: 0
        master: at first
        patter: Loves everyone. Loves you in a chewing way.
        art: threats/dog
      - name: Farmer
        group: Hunting
        attack: Too Big Axe, messy
        damage: 4
        hp: 4
        armour: 1
        master: at first
        patter: Has been up since four, and wants someone to blame.
        art: threats/farmer
      - name: Rat
        group: Hunting
        attack: Bite
        damage: 1
        hp: 1
        armour: 0
        master: not at first
        patter: Breakfast, if you win.
        art: creatures/tunnel-rat
      - name: Giant Rat
        group: Hunting
        attack: Bite
        damage: 2
        hp: 3
        armour: 0
        master: at first
        patter: Has heard what happened at breakfast.
        art: creatures/fat-rat
      - name: Sheep
        group: Hunting
        attack: Bite
        damage: 2
        hp: 7
        armour: 2
        natural: yes
        master: not at first
        patter: Tougher than you. Try not to think about it.
        art: threats/sheep

  blank_threats:
    - {name: Blank, blank: yes}

  master_tokens:
    title: Master tokens
    source: original
    entries:
      - For now
      - Grovel here
      - Because I said
      - Kneel, please
      - Mine
      - Look up to me
      - Fetch my dinner
      - I bit first
      - Ask nicely
      - Tallest today
      - No backsies
      - Fear my hat
