# Armor and Accessories. Those marked original widen the choice of Common starting gear.
lists:
  armors:
    title: Armor
    entries:
      - name: Synthetic Fiber Armor
        rarity: Common
        type: Body Armor
        weight: Light
        element: Neutral
        bonus: 3
        fuel: 0
        text: You have Resistance to Force.
        resists: Force
        shows: {armor: armor-synthetic}
      - name: Hi-Vis Vest
        rarity: Uncommon
        type: Clothing
        weight: Light
        element: Light
        bonus: 1
        fuel: 0
        text: Nearly everywhere, people assume that you work there.
      - name: Magnetized Armor
        rarity: Rare
        type: Body Armor
        weight: Medium
        element: Electric
        bonus: 3
        fuel: 3 Cells
        loads: Cells
        text: "Bonus Action: stick to magnetic metal for 5 turns. Letting go is a free Passive."
      - name: Plate Armor
        rarity: Rare
        type: Body Armor
        weight: Heavy
        element: Metal
        bonus: 7
        fuel: 0
        text: −1 AGL. Halve the first three melee hits that you take. This renews each combat.†
        ruling: yes
        modifies: {str: 0, agl: -1, spec: 0}
      - name: Cargo Quilting
        rarity: Common
        type: Body Armor
        weight: Light
        element: Air
        bonus: 2
        fuel: 0
        text: Made for shipping pianos. Ignore the first 10 ft of any Impact.
        shows: {armor: armor-padded}
        source: original
      - name: Re-entry Tiles
        rarity: Common
        type: Body Armor
        weight: Medium
        element: Heat
        bonus: 3
        fuel: 0
        text: Some Shuttle is missing these. Once a combat, ignore a hit of Heat.
        shows: {armor: armor-tiles}
        source: original

  accessories:
    title: Accessories
    entries:
      - name: Gas Mask
        rarity: Uncommon
        type: Mask
        worn_as: Headgear
        element: Air
        fuel: 0
        text: You can breathe in most gases unharmed.
      - name: Boots of Buoyancy
        rarity: Rare
        type: Boots
        worn_as: Boots/Shoes
        element: Air
        fuel: 4 SP
        text: Neither sink nor rise, in any fluid, for 5 turns. Stopping is a free Passive.
      - name: Power Gauntlets
        rarity: Uncommon
        type: Gauntlets
        worn_as: Gloves/Wristbands
        element: Electric
        fuel: 0
        text: Regain 5 SP when your punch Stuns someone.
      - name: Jetpack
        rarity: Uncommon
        type: Jump Pack
        worn_as: Backwear
        element: Heat
        fuel: 2 Fuel
        text: Fly up, or shorten a fall, by up to double your Movement.
        loads: Fuel
      - name: Fridge-Magnet Clogs
        rarity: Common
        type: Clogs
        worn_as: Boots/Shoes
        element: Metal
        fuel: 1 SP
        text: Walk up a metal wall this turn. Everyone hears you do it.
        source: original
      - name: Oven Mitts
        rarity: Common
        type: Mitts
        worn_as: Gloves/Wristbands
        element: Heat
        fuel: 0
        text: Hold anything hot for a turn, up to and including a reactor rod.
        source: original
      - name: Dodgy Translator
        rarity: Common
        type: Wristband
        worn_as: Gloves/Wristbands
        element: Electric
        fuel: 1 SP
        text: Say one sentence in any language. The GM changes one word.
        source: original
      - name: Squeaky Moon Boots
        rarity: Common
        type: Boots
        worn_as: Boots/Shoes
        element: Air
        fuel: 2 SP
        text: Bounce over 2 Hexes and whoever is standing in them.
        source: original
