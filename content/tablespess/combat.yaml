# The parts of a turn, and the small tables that a fight needs.
lists:
  turn_parts:
    title: A turn
    entries:
      - name: Action
        letter: A
        text: Use a weapon (to hurt or heal), a Vehicle Attachment or a Summoning Tome. Or Grapple, Prepare, command a Major Minion, refuel (which can take longer) or start an engine.
      - name: Bonus Action
        letter: B
        text: Distract, Stabilize an ally, board or leave a vehicle, switch on an Accessory, use or throw a Misc. Item, Delegate Major Minions or command a Minor one.
      - name: Passive
        letter: P
        text: Any number, each once. Move, drive, Meter Burn, pick up or swap items, struggle against a Grapple, Delegate Minor Minions or take back a Delegation.
      - name: End of Turn
        letter: E
        text: Defend, Dodge, Parry or Wait.
      - name: Reaction
        letter: R
        text: Happens on someone else’s turn.

  end_of_turn:
    title: End of Turn
    entries:
      - name: Defend
        text: A held item, scenery or a Grappled enemy takes all the damage, even if it breaks. One hit **Disables** an item (a shield takes two). It cannot Defend again or be used next turn, but can be swapped. Nothing with Durability N/A can Defend or Parry. In a Loadout, only weapons can.†
      - name: Dodge
        text: Beat the Attack Roll, usually with AGL. Then get clear, with 1 free Movement and any that you saved. No room? Then it hits. Works several times a round.
      - name: Parry
        text: Roll an attack that beats theirs, or be hit. The weapons damage each other, and only the attacker’s is Disabled. Works several times a round, but seldom on ranged attacks. Scenery and enemies cannot Parry.†
      - name: Wait
        text: Drop later in the order, perhaps to set up a Tag Team.

  distraction_levels:
    title: Distraction
    entries:
      - name: 0
        damage: none
        text: Acts normally
      - name: 1
        damage: 1d3W
        text: Only for show
      - name: 2
        damage: 2d3W
        text: Spends its turn reacting
      - name: 3
        damage: 3d3W
        text: Stunned

  damage_types:
    title: Damage types
    entries:
      - name: Normal
        text: Comes off HP or Durability.
      - name: Wound
        suffix: W
        text: Always d3s (half a d6, rounded up), with no stat. The attacker may trade each for a Normal d6.
      - name: Area of Effect
        suffix: A
        text: Hits several. Can be Dodged, but not Defended or Parried.
      - name: x10
        suffix: X
        text: Ten times the total, modifiers and all. For vehicles and big crashes.
      - name: Healing
        suffix: HP
        text: Restores HP.

  size_classes:
    title: Size Classes
    entries:
      - name: Tiny
        text: rat
        impact: 1d3
      - name: Small
        text: dog
        impact: 1d4
      - name: Medium
        text: PC, bicycle
        impact: 1d6
      - name: Large
        text: bear, car
        impact: 1d8
      - name: Huge
        text: elephant, lorry
        impact: 1d4X
      - name: Massive
        text: yacht
        impact: 2d6X
      - name: Gigantic
        text: Cruiser, Shuttle
        impact: 2d8X
      - name: Colossal
        text: Divespace Freighter
        impact: 4d8X
      - name: Celestial
        text: station, moon, planet, star
        impact: likely fatal

  elements:
    title: Elements
    source: inferred
    entries:
      - name: Air
        art: elements/air
      - name: Dark
        art: elements/dark
      - name: Earth
        art: elements/earth
      - name: Electric
        art: elements/electric
      - name: Explosive
        art: elements/explosive
      - name: Force
        art: elements/force
        chance: 0             # never rolled for a character
      - name: Hazmat
        art: elements/hazmat
      - name: Heat
        art: elements/heat
      - name: Light
        art: elements/light
      - name: Metal
        art: elements/metal
      - name: Neutral
        art: elements/neutral
        chance: 0             # never rolled for a character
      - name: Phantasmal
        art: elements/phantasmal
      - name: Plantlife
        art: elements/plantlife
      - name: Precision
        art: elements/precision
      - name: Sonic
        art: elements/sonic
      - name: Water
        art: elements/water

  vehicle_sides:
    title: A vehicle’s sides
    source: original
    entries:
      - Front
      - Back
      - Left
      - Right
      - Top
      - Bottom

  branches:
    title: Branches
    entries:
      - name: Summoner
        text: commands Summons, learns their names, can alter the roll
      - name: Beastmaster
        text: commands animals, one by one
      - name: Swarm Keeper
        text: commands a swarm as one unit
      - name: Circus Trainer
        text: commands animals that perform
      - name: Ratomancer
        text: commands a rat, or a swarm of them
      - name: Mad Scientist
        text: commands monsters of their own making
      - name: Puppeteer
        text: controls animatronic beasts
      - name: Reverie User
        text: controls their own Rezver, given a body
      - name: Drone Keeper
        text: controls drones
      - name: Tinkerer
        text: controls automatons of their own making
      - name: Beast (Element)
        text: controls animal familiars made of Rezver
      - name: Movie Monster
        text: fills a Screams Meter by Scare Tactics, to spend on Environmental Storytelling; Sonic Overflow
      - name: Crypto Trader
        text: has a Meter that neither Overflows nor Burns
      - name: Pilot
        text: gives a vehicle more Attachment slots
      - name: Scam Artist
        text: has a Mastery Skill with hardly a limit
      - name: MOOSKLE WIZARD
        text: works out for MOOSKLES, which buy magic
      - name: Janitor
        text: is never noticed
