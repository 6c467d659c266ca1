# The rules, retold. A sentence that ends in † is a ruling of ours.
rules:
  spirit:
    title: The game
    text: Tablespess is a zany hunt for loot in Spess, where money is **Dosh** and you grow by Skills and new items. Any rule may be dropped, and the GM’s word beats them all. **Table Lite** leaves out Skill Trees and allows up to {{ most_abilities }} Character Abilities. Table Knight, a planned fantasy version, starts a Knight with one.
  magic:
    title: Magic
    text: Belief powers magic, and a firm sceptic nearby can stop it. Magic items drink **Rezver**, or life energy. You pay HP to use a Spellbook (the only kind that does damage directly), a Staff (for odd jobs) or a Summoning Tome, and each takes a weapon slot. A Scroll works once.
  creation:
    title: Making a character
    text: |
      Choose a name, species, occupation, background and languages, and copy the species’ four Abilities. Take any Effectivenesses and Proficiencies, then {{ main_branches }} Main and {{ extra_branches }} Extra Branches. Fill a Loadout, without Heavy armor, and add Ammo, Misc. Items and Dosh. Stat Pool and XP end at 0. You are Medium in size.

      Share 3, 2 and 1 among STR, AGL and SPEC, and take only Common gear.†
  stats:
    title: Stats
    text: STR, AGL (Agility) and SPEC (Special, for everything else) can each serve for any roll that you can justify. HP falls when Armor does. SP grows with XP and SPEC, and is spent on abilities, Skills and certain items. AGL, Stat Pool points and items change Movement.
    brief: "House rules: Armor is {{ base_armor }} + your armor’s bonus; HP is {{ hp_per_armor }} × Armor; SP is {{ base_sp }} + SPEC + XP.†"
  any_stat:
    title: Which stat?
    text: Roll any stat that you can justify.
  effectivenesses:
    title: Effectivenesses
    text: These are optional, and elemental or abstract. An **Immunity** costs two Weaknesses and does not stop Wound Damage. A **Resistance** costs one, and halves damage. A hit on a **Weakness** adds 1d3W.
    brief: An Immunity costs two Weaknesses and lets Wounds through. A Resistance costs one and halves damage. A Weakness adds 1d3W.
  proficiencies:
    title: Proficiencies
    text: Name anything, give it a level from −1 to 5, and add more whenever you like. Stats play no part.
    brief: anything you like, from −1 to 5
  skills:
    title: Skills
    text: Buy boxes from the top down, at 1 XP each. In each, ring the timing and write the SP cost, or ∅ if it is free.
  meters:
    title: Meters
    text: Some Branches fill a Meter in their own way and spend it on Skills. Above {{ meter_limit }} it deals Overflow damage, of the Branch’s element, as each of your combat turns starts. That is 1 for each point over.† A Meter Burn (Passive) empties it.
  chart:
    title: Roll Chart
    text: Outside combat and contests, find a d{{ chart_die }} on the row of your Proficiency or stat. Past level 5, add the excess to the die. Over {{ chart_die }} counts as {{ chart_die }}.†
  advantage:
    title: Advantage
    text: Roll it all twice and keep the better; at Disadvantage, the worse.†
  attacks:
    title: Attacks
    text: Roll **d20 + stat** against Armor. Meeting it hits.† Add the stat to the item’s damage dice too. Fists do 1d4 Force. On a natural 20, a **Critical Hit**, choose to Stun or to add 1d3W.
  contests:
    title: Contests
    text: Both sides roll d20 + stat, and the higher wins. Whoever is Dodging, Parrying, Grappling or escaping loses a tie.†
  tag_team:
    title: Tag Team
    text: Allies who act on the same turn add up their stats. Each rolls with that total, and adds it to damage. Chart rolls succeed if both are Green or better, and fail if neither is. The GM judges a split.
  order:
    title: Turn order
    text: A player goes, then an enemy, and so on. The GM fixes the order in round one (instigators first, or by a roll), and it holds. A player has one turn a round. A weak enemy’s turn is lost when it falls; a strong one can inherit its fallen allies’ turns.
  prepare:
    title: Prepare
    text: Name a trigger. Your Action goes off if it happens before your next turn.
  movement:
    title: Movement
    text: You usually have {{ base_movement }}. A Hex is about 5 ft, and costs 1, plus any Penalty for terrain or stunts. One fitting Proficiency comes off a Penalty, down to 0. So a river of Penalty 2 costs 3 a Hex, but 1 at Swimming 2 and 4 at Swimming −1.†
  ranges:
    title: Ranges
    text: "**Close** is 1–2 Hexes, like melee reach; **Medium** is 6; **Far** is 12; **Spear Range** is {{ spear_range }} Hexes.†"
  grapple:
    title: Grapple
    text: Grab with a limb, an item or the scenery, and win a contest, usually of STR. Your catch is Immobilized, with one contest a turn to escape. Defend with it straight away; hit it or throw it later. Heavy lifting is a Grapple too.
  immobilized:
    title: Immobilized
    text: Attacks always hit, so roll only to try for a Crit. Someone partly pinned is not Immobilized, but big area attacks hit them, and others may get Advantage.
  stunned:
    title: Stunned
    text: Any ally gets an opening to act against a Stunned foe. That foe loses its next turn.†
  throwing:
    title: Throwing
    text: Range is Spear Range + STR. Something of your own Size Class takes STR on the chart; anything bigger takes it at Disadvantage, and may fall short. Smaller things, such as items, need no extra roll.
  distraction:
    title: Distraction
    text: Act it out, with no roll, and the GM awards a Level. Distractions add up and can be renewed. The Level drops by 1 as each of your turns ends. It first drops at the end of your next turn.†
  wounds:
    title: Wounds
    text: Crits and Weaknesses each add 1d3W. Log each injury as a Source, and the GM invents its effect. Your **Wound Threshold** is half your maximum HP. Round it up; you die when your Wounds reach it.†
    brief: The Threshold is half your maximum HP. Round up; reach it and you die.†
  patching:
    title: Patching
    text: To Mitigate a Wound, use a suitable item and roll Medicine. Success eases its effects, and that Source heals an extra 1d3, once a day. This comes at your next Full Rest.† Retry while supplies last, and patch afresh each time.
  rests:
    title: Rests
    text: A **Full Rest** (8 hours) refills HP and SP and, if unbroken, heals 1d3 Wound Damage. Less rest, such as a **Half Rest** of 4 hours, tops them up to that share of the maximum, rounded up, and never lowers them. After 3 days with no rest, **Fatigue** deals 1d3W a day.
  overheal:
    title: Overheal
    text: Healing past your maximum HP lasts until your next turn.
  overkill:
    title: Overkill
    text: At 0 HP you are down and Immobilized. Damage past 0, plus your **Overkill Penalty** ({{ signed(overkill_start) }} at first), becomes Wound Damage. Once you are down, each hit Wounds for at least 1.
  revive:
    title: Revive and Stabilize
    text: |
      On your turn, make a plain **Revive Check** at DC {{ revive_dc }} + Wounds. Use a d20; meeting the DC succeeds.† Success lowers the Penalty by 1 and failure raises it by 1. At {{ signed(overkill_revived) }} you have 1 HP and can move, but your Action and Bonus Action wait until next turn. The Penalty then resets.†

      An ally’s Bonus Action **Stabilizes** you, for a check at DC equal to your Wounds. Any healing lets you stand on your next turn.
  impact:
    title: Impact Damage
    text: Roll the Size Class’s dice for each 10 ft (2 Hexes) of acceleration, usually as Force. A faller takes their own dice; in a crash, each takes the other’s. Rough ground, armor or Attachments may soften it.
  loadout:
    title: Loadout
    text: Equip {{ plural(loadout_room.primary, "Primary", "Primaries") }}, {{ plural(loadout_room.secondaries, "Secondary", "Secondaries") }}, {{ loadout_room.armor }} Armor and {{ plural(loadout_room.accessory, "Accessory", "Accessories") }}, and swap freely on your turn. Healing devices are weapons. These items can be targeted. A hit costs Durability and Disables the item, and at 0 it breaks. Light, Medium and Heavy armor all add a bonus to your Armor.
    brief: Swap freely on your turn. A Disabled item cannot Defend, or be used next turn.
  ammo:
    title: Ammo
    text: Each use costs the item’s Ammo Rate, in HP, SP, ammunition or a mix. Only an Attachment changes it. The GM may let one kind of ammunition fit everything.
  attachments:
    title: Attachments
    text: An Attachment replaces its weapon’s Special Effects. It replaces the Element too.† An Elemental Gem changes the Element alone.
  inventory:
    title: Inventory
    text: One slot holds an item up to its Slot Capacity. You have the slots of a {{ inventory_crate }} crate.†
  crates:
    title: Crates
    text: A crate is an extra inventory. One slot holds an item up to its Slot Capacity.
  reinforcing:
    title: Reinforcing
    text: Out of combat, roll on the chart to see how the material’s dice are rolled. The item gains that much Durability, plus a stat, and takes the material’s Element.
  summons:
    title: Summons
    text: The GM rolls a d12 on the Tome’s secret table, may not alter it, and describes the Summon without naming it. It appears near the summoner, and stays until it is beaten, replaced or able to leave. Using a Tome again replaces it, there or beside the summoner.
    brief: Attacks are Close unless they say otherwise, at +3 for a Major Minion and +1 for a Minor one.†
  minions:
    title: Minions
    text: Command a **Major** Minion with your Action and a **Minor** one with your Bonus Action. Each takes a full turn, but commands nobody. The rest stand still, or the GM runs them. Commanded Minions can disobey; controlled ones cannot. One **Delegation** lends several to another player, who needs your consent to pass them on. Summons are Minions.
  vehicles:
    title: Vehicles
    text: Attack any side that you can reach, against the vehicle’s Armor. Each side has its own Durability; when it drops below half, roll for damage. Riders are safe until a side is gone or open. Fuel Rate is paid on each turn of use. Max Speed, in spaces a turn, is halved on the first, and unpowered vehicles need no starting.
    brief: A Shelled Carrier uses the last row alone, as one pool.
  vehicle_attachments:
    title: Vehicle Attachments
    text: Treat them as weapons. Foes can aim at them, and losing a side breaks those on it. Swap them only out of combat, if they come off at all. Some take an operator.
  ships:
    title: Spaceships
    text: "**Carriers** are huge, hold other ships and never land. **Shuttles** ferry you down, with thick armor and hardly a gun. **Cruisers** bristle with guns and are good for one planetfall. Ship damage is X, and a speed marked X counts space-scale spaces."
  carriers:
    title: Carriers
    text: Interior Modules are rooms; exterior ones work as Attachments. A **Shelled** Carrier has one Durability pool, and is tougher but less free in layout. Modules start to fail once their side or the Shell is gone. On side thrusters, halve Max Speed. Board by a hangar or a boarding Module.
  card_armor:
    title: On an armor card
    text: Add its bonus to your Armor. New characters cannot have Heavy armor.
  card_accessory:
    title: On an Accessory card
    text: A Loadout holds one Accessory. Switching it on is a Bonus Action.
  card_attachment:
    title: On an Attachment card
    text: Unless it says otherwise, it replaces the weapon’s effects, and its Element.†
  card_misc:
    title: On a Misc. Item card
    text: Use or throw it as a Bonus Action.
  card_scroll:
    title: On a Scroll card
    text: Use it as a Bonus Action. Its magic can be stopped by a firm sceptic nearby.
