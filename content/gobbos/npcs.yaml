# NPCs. Give four tiers, any shift word and the strong and weak skills; the cards work out the dice.
lists:
  shifts:
    title: Shift words
    source: original
    entries:
      - name: Inferior
        tiers: -2
      - name: Weak
        tiers: -1
      - name: Strong
        tiers: 1
      - name: Veteran
        source: stated
        tiers: 1

  npcs:
    title: NPCs
    source: original
    entries:
      - name: Human Warrior
        source: stated
        text: Came down here for gold and glory. Has not yet looked below knee height.†
        art: creatures/adventurer
        brawn: 4
        brainz: 4
        body: 4
        bulk: 4
        strong: [Striking]
        weak: [Sneaking, Smartz]
      - name: Veteran Human Warrior
        source: stated
        text: Has met Gobbos before. Wears shin pads and sleeps on a shelf.†
        art: creatures/adventurer
        shift: Veteran
        brawn: 4
        brainz: 4
        body: 4
        bulk: 4
        strong: [Striking]
        weak: [Smartz]
      - name: Toll Troll
        text: Charges by the leg. Cannot count past four, so centipedes travel for next to nothing.
        art: creatures/cave-troll
        brawn: 6
        brainz: 2
        body: 6
        bulk: 7
        strong: [Striking, Shouting]
        weak: [Sneaking, Smartz]
        giftz: [Brawn 6, Body 6]
      - name: Night-Shift Skeleton
        text: Has guarded this door for ninety years and would betray anyone for a chair.
        art: creatures/bored-skeleton
        shift: Weak
        brawn: 3
        brainz: 3
        body: 4
        bulk: 3
        strong: [Spotting]
        weak: [Sneaking]
        giftz: [Body 4]
      - name: Fairy Landlady
        text: Grants three wishes, then mentions the deposit. Knows about the stain.
        art: creatures/fairy-matriarch
        brawn: 1
        brainz: 6
        body: 3
        bulk: 1
        strong: [Scamming, Shooting]
        weak: [Scrounge]
        giftz: [Brainz 6, Arcane Magic 8]
      - name: Pantry Rat
        text: Ate the cheese, the trap and the note about the trap. Now wedged.
        art: creatures/fat-rat
        brawn: 3
        brainz: 2
        body: 3
        bulk: 2
        strong: [Scrounge, Searching]
        weak: [Sportz]
        giftz: [Body 3]
      - name: Leftover Trifle
        text: Forgotten at a wizard’s party. Absorbs one guest a year and wobbles when it lies.
        art: creatures/gelatinous-lump
        brawn: 4
        brainz: 1
        body: 7
        bulk: 5
        strong: [Sneaking]
        weak: [Shooting, Sportz]
        giftz: [Body 7]
      - name: Mole Foreman
        text: Has planning permission for exactly where you are standing.
        art: creatures/giant-mole
        shift: Strong
        brawn: 5
        brainz: 3
        body: 4
        bulk: 5
        strong: [Searching]
        weak: [Spotting, Shooting]
        giftz: [Brawn 5]
      - name: Informer Moth
        text: Sees everything and tells it to the nearest lamp. The Watch owns the lamp.
        art: creatures/lantern-moth
        brawn: 1
        brainz: 4
        body: 3
        bulk: 1
        strong: [Spotting, Sneaking]
        weak: [Smartz]
        giftz: [Brainz 4]
      - name: Bucket With Teeth
        text: Failed its treasure chest exams. Waits by the well, hoping to be kicked.
        art: creatures/mimic-bucket
        brawn: 3
        brainz: 2
        body: 5
        bulk: 2
        strong: [Sneaking, Striking]
        weak: [Sportz]
        giftz: [Body 5]
      - name: Retired Dragon
        text: Will burn you to ash just as soon as this story about the old days is over.
        art: creatures/old-dragon
        shift: Veteran
        brawn: 8
        brainz: 6
        body: 7
        bulk: 9
        strong: [Striking, Shouting]
        weak: [Sneaking, Searching]
        giftz: [Brawn 8, Arcane Magic 8]
      - name: Rat Committee
        text: Forty rats with one agenda. Attacks only after a vote, which can be rigged.
        art: creatures/rat-swarm
        brawn: 3
        brainz: 3
        body: 4
        bulk: 4
        strong: [Searching, Striking]
        weak: [Smartz]
        giftz: [Body 4]
      - name: Knock-Off Hero
        text: A goblin who copies your catchphrase, gets it wrong and is more popular for it.
        art: creatures/rival-goblin
        shift: Inferior
        brawn: 3
        brainz: 4
        body: 4
        bulk: 2
        strong: [Scamming, Sneaking]
        weak: [Smartz]
        giftz: [Brainz 4]
      - name: Alarm Monkey
        text: Cheaper than a bell. Goes off at intruders, sunrise and the sight of fruit.
        art: creatures/screaming-monkey
        brawn: 2
        brainz: 4
        body: 5
        bulk: 2
        strong: [Shouting, Shooting]
        weak: [Sneaking]
        giftz: [Body 5]
      - name: Wandering Side Dish
        text: A mushroom that left the pan halfway through, and is looking for the cook.
        art: creatures/walking-mushroom
        brawn: 4
        brainz: 2
        body: 3
        bulk: 3
        strong: [Striking]
        weak: [Shooting]
        giftz: [Brawn 4]

  blank_npcs:
    - name: Blank NPC
      blank: yes
