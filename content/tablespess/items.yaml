# Misc. Items, Scrolls and crates.
lists:
  misc_items:
    title: Misc. Items
    entries:
      - name: Flashlight
        rarity: Common
        category: Tools
        type: Tool
        element: Light
        damage: 1d2
        per_slot: 1
        uses: 12 hours
        text: Rechargeable.
        boxes: 12
      - name: Fishing Rod
        rarity: Common
        category: Tools
        type: Tool
        element: Water
        damage: 1d2
        per_slot: 1
        uses: unlimited
        text: Bring your own line and tackle.
      - name: Extendo-Stick
        rarity: Common
        category: Tools
        type: Adventuring
        element: Neutral
        damage: 1d2
        per_slot: 1
        uses: unlimited
        text: Wobbly plastic, from half a Hex to 2 long. Pokes pressure plates.
      - name: Filtered Bottle
        rarity: Common
        category: Tools
        type: Tool
        element: Water
        damage: 1d3
        per_slot: 1
        uses: unlimited
        text: A metal flask. Takes the dirt and chemicals out of water.
      - name: Machine Lubricant
        rarity: Common
        category: Consumables
        type: Spray
        element: Neutral
        damage: 1
        per_slot: 1
        uses: 10
        text: Loosens whatever has seized up.
        boxes: 10
      - name: Rations
        rarity: Common
        category: Consumables
        type: Food
        element: Neutral
        damage: 0
        per_slot: 7
        uses: 1
        text: A day’s meals for one.
        boxes: 1
      - name: Hullseal
        rarity: Common
        category: Consumables
        type: Spray
        element: Hazmat
        damage: 1
        per_slot: 1
        uses: 1
        text: Stopgap foam for a breach of up to 1 Hex. Sets at Durability 10.
        boxes: 1
      - name: Compressed Air
        rarity: Common
        category: Consumables
        type: Spray
        element: Air
        damage: 0
        per_slot: 1
        uses: 5
        text: Air, in a can.
        boxes: 5
      - name: MiracleCure
        rarity: Common
        category: Consumables
        type: Medicine
        element: Hazmat
        damage: 0
        per_slot: 1
        uses: 3
        text: Good for a long list of ordinary ailments.
        boxes: 3
      - name: Scrap Stone
        rarity: Common
        category: Crafting
        type: Material
        element: Earth
        damage: 1
        per_slot: 5
        uses: 1
        text: Counts as Scrap for Reinforcing.
        boxes: 1
      - name: Whetstone
        rarity: Common
        category: Crafting
        type: Tool
        element: Earth
        damage: 1
        per_slot: 1
        uses: 10
        text: Reinforce a blade with Advantage.
        boxes: 10
      - name: Cooking Set
        rarity: Common
        category: Crafting
        type: Crafting Kit
        element: Neutral
        damage: 1
        per_slot: 1
        uses: 20
        text: The makings of nearly any meal.
        boxes: 20
      - name: Wiring Kit
        rarity: Common
        category: Crafting
        type: Crafting Kit
        element: Electric
        damage: 1
        per_slot: 1
        uses: 20
        text: Solder, iron and parts. Fixes electronics or makes gadgets.
        boxes: 20
      - name: Frag Grenade
        rarity: Uncommon
        category: Throwables
        type: Grenade
        element: Explosive
        damage: 2d12A
        per_slot: 3
        uses: 1
        text: Bursts 3 Hexes in every direction.
        boxes: 1
      - name: Smokebomb
        rarity: Uncommon
        category: Throwables
        type: Grenade
        element: Air
        damage: 1d4A
        per_slot: 3
        uses: 1
        text: Thick smoke hangs briefly, 3 Hexes in every direction.
        boxes: 1
      - name: Pocket Sand
        rarity: Common
        category: Throwables
        type: Sand
        element: Earth
        damage: 1
        per_slot: 3
        uses: 1
        text: In the eyes or mouth, it Stuns.
        boxes: 1
      - name: Killer Seamonkeys
        rarity: Rare
        category: Throwables
        type: “Grenade”
        element: Water
        damage: 1d4A
        per_slot: 3
        uses: 1
        text: Angry sea life soaks everyone within 3 Hexes, and goes on biting for 3 turns. It does 1d4 a turn.†
        ruling: yes
        brief: Radius 3 Hexes. Soaks, and bites for 3 more turns (1d4†).
        boxes: 1

  scrolls:
    title: Scrolls
    entries:
      - name: Power Bubble
        rarity: Uncommon
        element: Water
        per_slot: 3
        uses: 1
        boxes: 1
        text: Hits land on your bubble until it bursts. It has 1 HP, and can be Overhealed.
        brief: A bubble of 1 HP takes your hits. It can be Overhealed.
      - name: Oil Spill
        rarity: Uncommon
        element: Hazmat
        per_slot: 3
        uses: 1
        boxes: 1
        text: "The scroll melts into the oil of your choice: a puddle from a third of its size to three times it."
        brief: Melts into any oil, from a third of its size to triple.
      - name: Instant Replay
        rarity: Rare
        element: Neutral
        per_slot: 3
        uses: 1
        boxes: 1
        text: Repeat whichever Scroll or Skill was used last. You still pay a Skill’s SP.
        brief: Repeats the last Scroll or Skill. Skills still cost SP.
      - name: Quicksave
        rarity: Ultra Rare
        element: Phantasmal
        per_slot: 3
        uses: 1
        boxes: 1
        text: Sticks to the floor. A snap of your fingers brings you back to it, with the HP and items that you had then, and uses it up.
        brief: Snap to return to it once, with your HP and items as they were.

  crates:
    title: Crates
    entries:
      - name: Small
        primary_slots: 1
        secondary_slots: 2
        attachment_slots: 6
        armor_slots: 1
        accessory_slots: 1
        misc_slots: 10
        ammo_slots: 3
        currency_slots: 3
        cargo_slots: 1
      - name: Medium
        primary_slots: 2
        secondary_slots: 4
        attachment_slots: 12
        armor_slots: 2
        accessory_slots: 3
        misc_slots: 20
        ammo_slots: 7
        currency_slots: 7
        cargo_slots: 2
      - name: Large
        primary_slots: 6
        secondary_slots: 10
        attachment_slots: 25
        armor_slots: 6
        accessory_slots: 8
        misc_slots: 50
        ammo_slots: 15
        currency_slots: 15
        cargo_slots: 4

  rarities:
    title: Rarities
    source: inferred
    entries:
      - Common
      - Uncommon
      - Rare
      - Ultra Rare
      - Contraband
