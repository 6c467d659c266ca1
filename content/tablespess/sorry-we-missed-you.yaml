# Sorry We Missed You, a short adventure of our own: its rooms, NPCs, loot, countdown and table.
documents:
  sorry-we-missed-you:
    title: Sorry We Missed You, an adventure
    template: adventure.html
    role: adventure
    page: half
    source: original
    with: {adventure: sorry_we_missed_you, roomy: yes}
  depot-map:
    title: Sorry We Missed You, the players’ map
    template: players-map.html
    role: adventure-map
    pictures: yes
    source: original
    with: {adventure: sorry_we_missed_you}
    pages: 1
  depot-npcs:
    title: Sorry We Missed You, NPC cards
    template: deck.html
    tonight: yes
    page: poker
    source: original
    each: adventures.sorry_we_missed_you.enemies
    back: card-back.html
    with: {style: modern, back_title: NPC, back_art: parcel}
  depot-loot:
    title: Sorry We Missed You, loot cards
    template: item-card.html
    tonight: yes
    page: poker
    source: original
    each: where(adventure.loot, maybe(it.card) and it.element in elements) or blank_items
    fill: maybe(blank_items)
    variant: {blank: maybe(blank_of) != "", kind: maybe(blank_of) or card}
    back: card-back.html
    with: {back_title: Loot, back_art: elements/any-one}

adventures:
  sorry_we_missed_you:
    source: original
    title: Sorry We Missed You
    tagline: You were in. You were in the whole time.
    cover_art: postmaster-general
    back_art: parcel
    endings_art: planet
    enemies_title: The staff
    counters_title: The countdown
    map: {names: yes}
    map_title: Depot Nine
    map_caption: You are here. Your parcel is not.
    blurb: >-
      Your ship’s new air filter has been left in a safe place, forty light years away. Depot Nine is
      a hollow asteroid stuffed with three centuries of other people’s shopping, and at closing time
      it all goes into the sun. Bring two forms of identification and a chainsaw.
    objectives:
      - name: Collect your parcel
        text: Get it from [the Dispatch Office](#the-dispatch-office) to your ship before [Closing time](#closing-time).
      - name: Collect everybody else’s
        text: There are six pieces of loot. Hand over each card as it is found.
    hook: |
      > The air on your ship has been round so many times that it knows you by name. The new filter
      > was due today. You all sat by the airlock from eight until six, and nobody blinked.
      >
      > There is a card on the mat. It says SORRY WE MISSED YOU. It is still warm. Through the
      > porthole, a small red van is tiptoeing into hyperspace.

      Ask each player what else their spacer ordered that never came.

      **What is going on.** The parcel is at Depot Nine, a hollow asteroid, until it closes.
      [The Postmaster General](#the-postmaster-general) is a war robot, bought cheap. He has worked
      out that a parcel which is never delivered can never be delivered late.
    running: |
      **Read out** each room’s first line. A roll such as *SPEC or Hacking* is on the Roll Chart, with whichever
      is better; allow anything else that a player can justify.

      **Red** fails, and marks [Closing time](#closing-time). **Yellow** works, but roll an [Announcement](#depot-announcements).
      **Green** works. **Blue** works, and rubs out a mark.† One spacer rolls for the crew, or two as a Tag Team.

      **In a fight,** sides alternate, starting with whoever started it. An NPC adds its Stat to every d20, and its
      damage is printed in full.† Staff go on their break for good at 0 HP, or at Wounds of half their HP.† Anything that
      sounds like a complaint is a good way to Distract them.

      **Loot** goes to whoever beats, befriends or robs that room’s staff.† The numbers here are for
      {{ plural(party, "new spacer") }} playing Table Lite. Most rooms are about 10 Hexes across.†

      **Somebody will open a parcel.** It takes a Bonus Action, and there is always one in reach. Roll a d8.†

      | Inside is… | Or else… |
      |---|---|
      | **1** A smaller parcel. Roll again. | **5** The Ammo that you need, 1d6 of it. |
      | **2** One left glove, with six thumbs. | **6** A Smokebomb, going off. |
      | **3** A cake, from a war. It heals 1d4 HP. | **7** A goose: a Level 1 Distraction. |
      | **4** A book on patience, very overdue. | **8** A card: SORRY WE MISSED YOU. |

    rooms:
      - name: Customer Parking
        size: medium
        features: [machine, rubble]
        aloud: Ten thousand empty bays. A crab in a helmet watches you pick one, and begins to smile.
        notes:
          - >-
            **That bay is reserved.** They all are. The [Clamper](#clamper) wants 50 Dosh, or to be shown a permit
            (*SPEC or Lying*). Otherwise it clamps the ship, and must be fought on the way out.
          - >-
            **A flap** marked PARCELS ONLY takes anyone who is properly wrapped (*AGL or Disguise*).
        enemies: [Clamper]
        counters: [Closing time]
        finds:
          - {name: Wheel Clamp, kind: Weapon, card: weapon, source: original, rarity: Uncommon, type: Clamp, slot: Secondary, damage: 1d6, range: Close,
             durability: 20, element: Metal, ammo_rate: 2 SP, text: "A target that you hit has Movement 0 until it spends an Action on the paperwork."}

      - name: The Queue
        size: medium
        features: [bones, pillars]
        aloud: It has been here so long that it has villages. The people at the front speak an older form of the language.
        notes:
          - >-
            **Pushing in** is *AGL or Sneaking*. Being adopted by a family near the front is *SPEC or Etiquette*.
            On Red, six hundred people tut at once: 1d6A Sonic.
          - >-
            **The [Counter Clerk](#counter-clerk)** needs proof that you were out. Any good story gets a
            **Collection Slip** and the door; the truth gets POSITION CLOSED.
        enemies: [Counter Clerk]
        finds:
          - {name: Pen on a Chain, kind: Weapon, card: weapon, source: original, rarity: Uncommon, type: Flail, slot: Primary, damage: 1d10, range: Medium,
             durability: 15, element: Precision, ammo_rate: 0, text: "It always comes back. It has never once written."}

      - name: The Sorting Floor
        size: large
        features: [machine, bridge, pit]
        aloud: Nine miles of conveyor belt, all going somewhere else. Something overhead shouts, “Catch!”
        notes:
          - >-
            **The belts** have Movement Penalty 2, and carry everyone 2 Hexes towards the pit after each round.†
            Riding them across without a fight is *AGL or Climbing*.
          - >-
            **Each [Sorter](#sorter)** Grapples whatever has no label and throws it down the pit: 20 ft, so 2d6 Force.
            A label saying THIS WAY UP is obeyed.
        enemies: [{name: Sorter, count: "{{ round_up(party / 2) }}"}]
        finds:
          - {name: First Class Stamp, kind: Scroll, card: scroll, source: original, rarity: Rare, element: Air, per_slot: 3, uses: 1, boxes: 1,
             text: "Lick it, stick it on anything up to Large, and name a room. It arrives there at once, dented."}

      - name: The Fragile Department
        size: medium
        features: [rubble, crystals]
        aloud: A huge figure holds a parcel to his ear and shakes it. It does not tinkle. He sighs, and picks up the mallet.
        notes:
          - >-
            **The [Handler](#handler)** believes that FRAGILE is an instruction. He has never been thanked. Admire his
            work, or give him something really nice to break, and he is a Major Minion until you leave.
          - >-
            **The floor** is knee-deep in Scrap. There is time to Reinforce one item each: roll on the chart,
            add 1d4 + a stat to its Durability, and it turns Earth.
        enemies: [Handler]
        finds:
          - {name: Bubble Wrap, kind: Armor, card: armor, source: original, rarity: Uncommon, type: Packaging, weight: Light, element: Air, bonus: 4, fuel: 0,
             text: "You take no Impact Damage. You cannot sneak, and allies cannot leave you alone."}

      - name: Dead Letters
        size: small
        features: [web, stores, treasure]
        aloud: Drifts of birthday cards, each with a small, slit corner. One of the parcels is breathing.
        notes:
          - >-
            **Rummaging** is *SPEC or Scavenging*, for the loot and 2d6 × 10 Dosh. On Red or Yellow, the
            [Suspicious Package](#suspicious-package) rummages back.
          - >-
            **An envelope** (*SPEC or Perception*) is addressed to the General. It is his discharge: the war
            ended 212 years ago. Behind it is the staff lift.
        enemies: [Suspicious Package]
        finds:
          - {name: Gran’s Jumper, kind: Accessory, card: accessory, source: original, rarity: Rare, type: Knitwear, worn_as: Backwear, element: Heat, fuel: 3 SP,
             text: "Somebody loved somebody. Heal 1d6 HP. It has five sleeves, and you will grow into it."}

      - name: The Dispatch Office
        size: large
        features: [throne, machine, fire]
        aloud: A pillar box with medals on is loading your parcel into a cannon. The window is full of sun.
        notes:
          - >-
            **[The Postmaster General](#the-postmaster-general)** and his Sorters fight for the honour of the service. A Collection
            Slip Distracts him at Level 2, once. After each round, mark Closing time.
          - >-
            **His discharge** ends the fight, if it is put through his slot: a Grapple, and then an Action.
          - >-
            **Unloading the cannon** takes two Actions, each a roll of *STR or Explosives*. Then run.
        enemies: [The Postmaster General, {name: Sorter, count: "{{ round_up(party / 2) }}"}]
        finds:
          - {name: Franking Cannon, kind: Weapon, card: weapon, source: original, rarity: Ultra Rare, type: Launcher, slot: Primary, damage: 2d6, range: Far,
             durability: 25, element: Explosive, ammo_rate: 3 SP, text: "A Critical Hit also posts the target 6 Hexes, second class."}

    links:
      - {between: [Customer Parking, The Queue], kind: door, text: it says PULL and lies}
      - {between: [Customer Parking, The Sorting Floor], kind: crawl, text: the parcel flap}
      - {between: [The Queue, The Sorting Floor], kind: door, text: STAFF ONLY}
      - {between: [The Sorting Floor, The Fragile Department], text: a belt with speed bumps}
      - {between: [The Sorting Floor, Dead Letters], kind: drop, text: the pit}
      - {between: [The Fragile Department, Dead Letters], kind: stairs, text: crunchy}
      - {between: [The Fragile Department, The Dispatch Office], kind: door, text: sandbagged}
      - {between: [Dead Letters, The Dispatch Office], kind: secret, text: the staff lift}

    enemies:
      - {name: Clamper, art: creatures/helmet-crab, Armor: 15, HP: 12, Movement: 4, Stat: "+2",
         Attack: "Pinch, 1d6+2 Metal, Close.", text: Is only doing its job. Weak to Butter.}
      - {name: Counter Clerk, art: creatures/bored-skeleton, Armor: 10, HP: 8, Movement: 3, Stat: "+1",
         Attack: "Shutter, 1d8+1 Force, Close.", text: Will be with you shortly. Weak to Managers.}
      - {name: Sorter, art: creatures/screaming-monkey, Armor: 12, HP: 7, Movement: 7, Stat: "+2",
         Attack: "Somebody’s new kettle, 1d4+2 Force, Medium.", text: Cannot read. Has never let that slow it down.}
      - {name: Handler, art: creatures/cave-troll, Armor: 12, HP: "{{ 8 * party }}", Movement: 5, Stat: "+4",
         Attack: "Mallet, 1d10+4 Force, Close.", text: Large. Goes for your Loadout first. Weak to Flattery.}
      - {name: Suspicious Package, art: parcel, Armor: 11, HP: "{{ 4 * party }}", Movement: 5, Stat: "+3",
         Attack: "Flaps, 1d8+3 Precision, Close.", text: Suspects everyone. Follows whoever signs for it.}
      - {name: The Postmaster General, art: postmaster-general, Armor: 14, HP: "{{ 12 * party }}", Movement: 4, Stat: "+3",
         Attack: "Franking Cannon, 2d6+3 Explosive, Far.", text: Takes the turns of fallen Sorters. Weak to Dogs.}

    counters:
      - name: Closing time
        pieces: 10
        marks: Each Red, each fight, each hour of rest, and each round in the Dispatch Office
        effects:
          - {piece: 4, text: "Somebody starts hoovering round your feet."}
          - {piece: 7, text: "The lights go off. Ranged attacks have Disadvantage."}
        full: The cannon fires, and the staff go home.

    tables: [depot_announcements]
    endings:
      - name: Signed for
        text: You get the parcel home, and gather round to open it, a little blue in the face. It is the right filter, in the wrong size.
      - name: Last post
        text: >-
          Given his discharge, the General salutes, weeps a few stamps and delivers everything. Across the galaxy, three
          centuries of birthdays arrive at once. Each spacer gets 200 Dosh and a survey.
      - name: Left with a neighbour
        text: If the cannon fires, you are told that your parcel was handed to a resident of the sun. There is a photograph. You have air for one more adventure.

tables:
  depot_announcements:
    title: Announcements
    dice: d6
    source: original
    note: Roll on each Yellow. Read it out through your nose.
    rows:
      - {name: “Gravity is running late.”, text: Your next roll has Disadvantage.}
      - {name: “Unexpected item in the area.”, text: "It is you. A Sorter comes to look."}
      - {name: “A handling fee applies.”, text: "You are handled. Lose 20 Dosh, or 1d4 HP."}
      - {name: “Your call is important to us.”, text: Eight bars of pan pipes. Lose 2 SP.}
      - {name: “No liquids or blades.”, text: A magnet takes one of your weapons. It is in the next room.}
      - {name: “Mind the parcel.”, text: "Dodge a +2 attack, or take 1d6 Force from a stranger’s exercise bike."}
