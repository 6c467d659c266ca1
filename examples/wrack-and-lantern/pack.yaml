# Wrack & Lantern: an old-school game with no templates. Copy this folder and make it yours.
# Build it with:  goblinprint build examples/wrack-and-lantern
pack:
  title: Wrack & Lantern
  tagline: The tide is out. The city is open. Be quick.
  author: the goblinprint project
  licence: CC BY 4.0
  noun: salvager
  portraits: salvagers        # the parts in art/salvagers; delete this line for sheets with no faces

theme:
  name: old-school
  accent: "#17596b"
  pencil: "#1d3f8a"
  heading_style: plank

# Numbers that the rules quote as {{ name }}. Change one here and every page follows.
values:
  turns: 12                   # how long the tide stays out
  pack_slots: 10
  most_armour: 3

# `text` goes on the reference, and `brief` on the screen and the sheet.
rules:
  city:
    title: The city
    text: |
      **Great Ebbing** sank in one night, with its lamps lit and its rents unpaid. At each spring tide the sea draws back and leaves the streets bare. You walk out from **Little Ebbing**, take what you can carry, and try to be home before the water is.
    brief: Walk out, fill your slots, and be home before the water is.
  saves:
    title: Saves
    text: |
      When you take a risk, roll a **d20**. You pass on your score or less. **Heft** lifts, holds and swims. **Deft** dodges, climbs and keeps quiet. **Nerve** haggles, prays and does not look round. With help or the right tool, roll two dice and keep the lower.
    brief: Roll a d20, your score or less. With help or the right tool, roll two and keep the lower.
  tide:
    title: The tide
    text: |
      The sea is out for **{{ turns }} turns**. It takes one to cross a street, search a building, fight or rest. Each turn, mark the tide clock and roll on **Signs**. In the last three turns you are wading, and cannot run. After the last, save Heft each turn: on a miss, drop a slot of gear or lose d6 Heft.
    brief: "{{ turns }} turns. Roll on Signs in each. After the last, save Heft each turn, or drop a slot or lose d6 Heft."
  fights:
    title: Fights
    text: |
      Save Deft to act before the foe. Attacks always hit: roll the weapon’s **damage**, take off **Armour** ({{ most_armour }} at most), and take the rest from **HP**. If several attack one target, only the highest die counts. A poor attack rolls d4, and a splendid one d12. Foes save Nerve when first wounded, or run.
    brief: Save Deft to go first. Attacks hit. Damage, less Armour, comes off HP. Wounded foes save Nerve or run.
  wounds:
    title: Wounds
    text: |
      Damage past 0 HP is a **wound**, and comes off Heft. Then save Heft, or you are down until somebody helps you. At 0 Heft you are dead. At 0 Deft you are stuck fast. At 0 Nerve you remember that you live here, and go indoors.
    brief: Damage past 0 HP comes off Heft. Then save Heft, or go down. At 0 Heft you are dead.
  slots:
    title: Slots
    text: |
      You have **{{ pack_slots }} slots**. Most things fill one. **Bulky** things fill two, and **petty** things none. Each time that you are soaked, write **Sodden** in a slot until you dry out. With every slot full, you have 0 HP and cannot swim.
    brief: Bulky things fill two slots, and petty things none. A soaking fills one. If all are full, you have 0 HP.
  lanterns:
    title: Lanterns
    text: |
      It is always dark indoors. A full lantern holds three marks of **oil**. Burn one to **flare** it: the Drowned save Nerve or fall back, and anything hidden casts a shadow. With no light, all your attacks are poor.
    brief: Burn a mark of oil to flare. The Drowned save Nerve or fall back, and hidden things show.
  rest:
    title: Rest and reward
    text: |
      A turn’s rest restores all HP. A week ashore restores your scores. Sell salvage for its **worth** in shillings. For each 100 that you spend on your debts, roll a d20 against one score: if the die is higher, add 1.
    brief: A turn’s rest restores HP, and a week ashore restores scores.

odds:
  save:
    title: Chance to save
    for: {score: 3 to 18}
    dice: d20
    result: '"pass" if total(dice) <= score else "miss"'
    outcomes: [pass, miss]
  helped:
    title: With help
    like: save
    dice: 2d20
    result: '"pass" if lowest(1) <= score else "miss"'
