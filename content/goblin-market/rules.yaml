# Checks, damage and the world. A sentence that ends in † is a house ruling.
source: stated
values:
  bones_each: 6
  roleplay_limit: 1
  damage_boxes: 4             # this and the two below are house rules
  starting_boons: 1
  starting_banes: 1

rules:
  nighttide:
    title: Nighttide
    text: |
      Goblins are fairy folk. A veil hangs between Nighttide and the mortal world, and fortune,
      which is both luck and magic, slips through it. Those who want some call upon the Empress
      of the Night.
  scenes:
    title: Scenes
    text: |
      The Escort runs the game scene by scene, and the Market Scene is one kind. Most scenes say
      what can be won and lost, and the Escort is free to embroider.
  bones:
    title: Bones
    text: |
      In the All4Two system, a **bone** is anything to roll or flip that has 0 on half its sides
      and 1 on the rest. The odder the set, the better. Five or six each will nearly always do.
      **6b** means six bones.
    brief: A **bone** shows 0 or 1, at even odds. **3b** is three bones.
  checks:
    title: Checks
    text: |
      Anyone at the table can call for a check, and some scenes insist. The outcome must be in
      doubt and must matter: no idle checks.
    brief: Check only when it is in doubt and it matters.
  pool:
    title: How many bones
    source: inferred
    text: |
      Roll as many bones as the attribute, give or take modifiers. A pool can dwindle to nothing.†
      Without boons, one bone is a Blunder at best, and no bones a Disaster.†
    brief: Roll the attribute in bones, give or take modifiers, and add them up.
  modifiers:
    title: Modifiers
    text: |
      Each adds or removes bones. Some checks come with their own, and every enemy has one to
      fight and one to outwit. As an advanced option, the Escort may let roleplaying shift a check by
      **{{ roleplay_limit }} bone at most**.
    brief: Roleplaying, if the Escort allows, is worth {{ roleplay_limit }}b at most.
  tables_govern:
    title: Reading a check
    text: |
      More than 2 is no better. Where a check table disagrees with these, the table wins.†
  damage:
    title: Damage
    source: original
    text: |
      A goblin has {{ damage_boxes }} damage boxes. When all are full, it sits out the scene and
      then clears them.†
    brief: All {{ damage_boxes }} full? Sit out the scene, then clear them.†
  making:
    title: Making a goblin
    source: original
    text: |
      1. Take a name that you can afford to lose.
      2. Give Guile, Muscle and Smarts **4, 3 and 2** bones, in any order.
      3. Choose or roll an aspect and a frailty.
      4. Start with {{ plural(starting_boons, "boon") }}, {{ plural(starting_banes, "bane") }} and {{ damage_boxes }} empty damage boxes.
      5. Pocket a secret, a trinket and a debt to haggle with.

lists:
  attributes:
    title: Attributes
    note: The goal decides which one applies.
    entries:
      - name: Guile
        text: Lies and charm, like posing as a constable.
      - name: Muscle
        text: Force and stealth, like creeping into a parlour.
      - name: Smarts
        text: Knowing, noticing and working things out.†
  steps:
    title: Making a check
    entries:
      - name: Pick the attribute
        text: that suits the goal.
      - name: Agree the modifiers,
        text: in bones gained or lost.
      - name: Spend fortunes,
        text: though some come later.
      - name: Roll the bones
        text: and add them up.
      - name: Read the check table.
        text: By default, Everynight.
  results:
    title: The three results
    entries:
      - name: Success
        total: 2+
        text: You get what you were after.
      - name: Blunder
        total: 1
        text: You get most of it, with a drawback.
      - name: Disaster
        total: 0
        text: You fail badly, and pay a penalty too.
  check_tables:
    title: Check tables
    entries:
      - name: Everynight Check
        kind: Check table
        text: For Guile, Muscle or Smarts, whenever no other table applies.
        check: Any attribute
        modifier: as agreed
        success: You pass the check.
        blunder: You fail, and gain one fortune.
        disaster: You fail, and take 1 damage.
  companies:
    title: A group of goblins
    note: The game never settled on a word for it.
    entries:
      - bedevilment
      - vexation
      - torment
      - pester
