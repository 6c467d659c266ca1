# Weapons and their Attachments. Those marked original widen the choice of Common starting gear.
# `ruling` has an item’s card explain the † in its text.
lists:
  weapons:
    title: Weapons
    entries:
      - name: Longsword
        rarity: Common
        type: Longsword
        slot: Primary
        damage: 1d10
        range: Close
        durability: 35
        element: Precision
        ammo_rate: 1 SP
        text: "Pommel blow (Action): 1d6 Force, doubled unless they Defend or Parry. Only this costs SP.†"
        ruling: yes
        shows: {held: held-sword}
      - name: Chainsaw
        rarity: Common
        type: Saw
        slot: Primary
        damage: 1d8
        range: Close
        durability: 23
        element: Metal
        ammo_rate: 1 Fuel
        text: Wound attacks gain 1d3W. Fuel revs it. Revving is a Bonus Action.†
        ruling: yes
        loads: Fuel
        shows: {held: held-chainsaw}
      - name: Healgun
        rarity: Uncommon
        type: Healgun
        slot: Primary
        damage: 3d4 HP
        range: Far
        durability: 50
        element: Neutral
        ammo_rate: 3 Cells
        text: Any Overheal that it gives lasts for 2 turns.
        loads: Cells
        shows: {held: held-healgun}
      - name: Pistol
        rarity: Common
        type: Pistol
        slot: Secondary
        damage: 1d8
        range: Far
        durability: 12
        element: Precision
        ammo_rate: 1 Bullet
        text: Pay 2 SP to fire it as a Bonus Action.
        loads: Bullets
        shows: {held: held-pistol}
      - name: Flare Gun
        rarity: Common
        type: Pyrotechnics
        slot: Secondary
        damage: 1d4
        range: Far
        durability: 12
        element: Light
        ammo_rate: 1 Flare
        text: Whoever it hits glows for 1 turn, and allies have Advantage to attack them.
        loads: Flares
      - name: Buckler
        rarity: Common
        type: Buckler
        slot: Secondary
        damage: 1d4
        range: Close
        durability: 40
        element: Neutral
        ammo_rate: 0
        text: "A Parry with it earns a riposte: any weapon, half damage."
        shows: {shield: shield-buckler}
      - name: Fightan Sphere
        rarity: Uncommon
        type: Spellbook
        slot: Secondary
        damage: 1d8
        range: Medium
        durability: 6
        element: Force
        ammo_rate: 3 HP
        text: When your unarmed attack hits, you may cast this at that target as a Bonus Action.
      - name: Glass ’Em
        rarity: Rare
        type: Spellbook
        slot: Primary
        damage: 1d12
        range: Medium
        durability: 12
        element: Earth
        ammo_rate: 4 HP
        text: Conjure any Tiny or Small piece of glassware, already in flight.
        shows: {shield: shield-book}
      - name: Spook
        rarity: Uncommon
        type: Spellbook
        slot: Primary
        damage: 1d8
        range: Medium
        durability: 6
        element: Phantasmal
        ammo_rate: 4 HP
        text: Drifts straight through barriers and Defending weapons.
        shows: {shield: shield-book}
      - name: Watch for Falling Rocks
        rarity: Rare
        type: Spellbook
        slot: Primary
        damage: 1d12A
        range: Medium
        durability: 6
        element: Earth
        ammo_rate: 6 HP
        text: Drops rocks on 3 Hexes that touch. The GM may flatten the whole party for a laugh.
        shows: {shield: shield-book}
      - name: Counter Spell
        rarity: Rare
        type: Staff
        slot: Secondary
        damage: 0
        range: Close
        durability: 12
        element: Neutral
        ammo_rate: 5 HP
        text: Any lifeless thing becomes a kitchen counter, keeping its material. The other end reverses it, free.
      - name: Uberbrella
        rarity: Uncommon
        type: Staff
        slot: Secondary
        damage: 0
        range: Close
        durability: 12
        element: Neutral
        ammo_rate: 3 HP
        text: No liquid gets through its clear canopy. It costs nothing to shut.
      - name: Vacuum Ball
        rarity: Rare
        type: Staff
        slot: Secondary
        damage: 0
        range: Medium
        durability: 12
        element: Neutral
        ammo_rate: 7 HP
        text: "A void as big as a basketball. Bonus Action: steer or implode it. Out of range, it implodes."
      - name: Basic Summoning for the New and Experienced
        rarity: Rare
        type: Summoning Tome
        slot: Secondary
        damage: 0
        range: Close
        durability: 12
        element: Dark
        ammo_rate: 3 HP
        text: The 6th Edition. Summons a demon of the old school; the GM rolls for which.
      - name: Book of Sayings
        rarity: Rare
        type: Summoning Tome
        slot: Secondary
        damage: 0
        range: Close
        durability: 12
        element: Neutral
        ammo_rate: 3 HP
        text: Its cover is no guide to what comes out. The GM rolls for the Summon.
      - name: Biofreaks
        rarity: Rare
        type: Summoning Tome
        slot: Secondary
        damage: 0
        range: Close
        durability: 12
        element: Hazmat
        ammo_rate: 3 HP
        text: Summons something that is part meat and part machine; the GM rolls for what.
      - name: Shotgun
        rarity: Common
        type: Shotgun
        slot: Primary
        damage: 2d6
        range: Close
        durability: 18
        element: Explosive
        ammo_rate: 1 Shell
        text: Pay 2 SP to blast the target back a Hex. You go a Hex the other way.
        loads: Shells
        shows: {held: held-shotgun}
        source: original
      - name: Claw Machine Whip
        rarity: Common
        type: Whip
        slot: Primary
        damage: 1d6
        range: Medium
        durability: 20
        element: Metal
        ammo_rate: 0
        text: Grapples at full range. Lets go if the prize is anything that you really want.
        shows: {held: held-claw-whip}
        source: original
      - name: Asteroid Pick
        rarity: Common
        type: Pick
        slot: Primary
        damage: 1d8
        range: Close
        durability: 30
        element: Earth
        ammo_rate: 0
        text: Does double damage to doors, walls and other scenery.
        shows: {held: held-pickaxe}
        source: original
      - name: Shortsword
        rarity: Common
        type: Shortsword
        slot: Secondary
        damage: 1d6
        range: Close
        durability: 25
        element: Precision
        ammo_rate: 0
        text: "Pommel blow (Bonus Action, 2 SP): 1d4 Force."
        source: original
      - name: Crowbar
        rarity: Common
        type: Lever
        slot: Secondary
        damage: 1d6
        range: Close
        durability: 40
        element: Metal
        ammo_rate: 0
        text: Pay 3 SP and win a STR contest to pry an item out of a Loadout.
        source: original
      - name: Baton
        rarity: Common
        type: Club
        slot: Secondary
        damage: 1d6
        range: Close
        durability: 20
        element: Force
        ammo_rate: 0
        text: Pay 1 SP and wave it, and any vehicle’s driver feels a strong urge to park.
        source: original

  weapon_attachments:
    title: Weapon Attachments
    entries:
      - name: Elemental Gem
        rarity: Rare
        fits: Any weapon
        element: Any one
        text: The weapon takes the gem’s Element, and keeps its own effects.
        art: elements/any-one
      - name: Turkey Arrows
        rarity: Uncommon
        fits: Bows
        element: Precision
        text: The bow now shoots Turkey Arrows. Its Wound attacks gain 1d3.
      - name: Tree Launcher
        rarity: Ultra Rare
        fits: Ranged
        element: Plantlife
        text: The weapon now shoots Tree Saplings, which grow up in an instant once fired.
      - name: Skewer
        rarity: Uncommon
        fits: Melee
        element: Precision
        text: Goes right through whatever is Defending.
      - name: Non-Stick Coating
        rarity: Common
        fits: Cooking Tools
        element: Neutral
        text: Anyone who hits this weapon drops their own. It loses Durability twice as fast.
      - name: Airgun
        rarity: Rare
        fits: Firearms
        element: Air
        text: Fires a gust that hurts nobody. The damage roll is how hard it blows.
      - name: Unhealer
        rarity: Contraband
        fits: Healguns
        element: Dark
        text: Its healing becomes damage. It uses twice the Ammo, and you must roll to hit.

  unlisted_items:
    title: Items that the game names without giving stats
    entries:
      - Shortsword
      - Crowbar
      - Claw Machine Whip
      - Baton
      - Healing staff
      - Flamethrower
      - Shotgun
      - Luck Inversion Scroll

  ammunition:
    title: Ammunition
    entries:
      - Bullets
      - Cells
      - Fuel
      - Flares
      - Arrows
      - Shells
      - Potatoes
      - Baseballs
      - Turkey Arrows
      - Tree Saplings
