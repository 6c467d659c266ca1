# The rules, retold. `brief` is the short form for sheets, cards and the screen.
values:
  top_tier: 9
  cap_above: 1                # how far a skill may stand above its Characteristic
  defence_above: 2            # Defence is the skill's tier plus this
  boost_step: 4
  showoff_target: 6
  showoff_price: 1
  refusal_respect: 1
  snicker_target: 4
  skill_points: 8
  starting_respect: 1
  npc_strong: 0               # how many tiers an NPC's skill is below its Characteristic
  npc_ordinary: 1
  npc_weak: 2
  defends_with: Striking      # the skill behind the Defence in an NPC's stat line
  npc_characteristics: [Brawn, Brainz, Body, Bulk]
  # Formulas that the cards and pages work out for each NPC, `this`. Its die in the skill `it`:
  npc_rung: >-
    nth(ladder, max(1, min(top_tier, max(each(it.npc_by, this[it])) + total(find(shifts, this.shift).tiers)
    - (npc_strong if it.name in this.strong else npc_weak if it.name in this.weak else npc_ordinary))))
  # Its Defence, and its dice in the skills `which` are strong or weak, follow from that.
  npc_defence: each(find(skillz, defends_with), ({{ npc_rung }}).defence)
  npc_dice: join(each(find(skillz, this[which]), it.name ~ ' ' ~ ({{ npc_rung }})))

rules:
  rolling:
    title: Rolling
    text: |
      Roll the skill’s die and its Characteristic’s die, and **keep the better**. Untrained, roll just the Characteristic. Equal or beat the target to succeed. Against a foe, that is its **Defence**: its skill’s tier + {{ defence_above }}.
    brief: Roll the skill’s die and its Characteristic’s, and **keep the better**. Untrained, roll just the Characteristic. Equal or beat the target.
  doubles:
    title: Doubles
    source: inferred
    text: |
      **Doubles add**, so small dice can hit big targets. Match the faces shown, even on unlike dice, then add both results with any bonuses.† From three or more dice take the best die or best pair; a triple is only a pair.†
    brief: "**Doubles add.** Matching faces count on unlike dice too; add any bonuses afterwards.† With more dice, take the best die or best pair.†"
  boosts:
    title: Boosts and fumbles
    source: original
    text: |
      Every full {{ boost_step }} over the target is a **Boost**.† A failure with every die showing 1 is a **fumble**.†
  caps:
    title: Skill caps
    text: |
      A skill can stand at most {{ plural(cap_above, "tier") }} above its Characteristic. Where it has two, roll either; the higher sets the cap.† Respect raises skills.
    brief: "**Cap:** {{ plural(cap_above, 'tier') }} above the Characteristic. Of two, roll either; the higher sets the cap.†"
  skillz:
    title: Skillz
    text: |
      Skillz are broad, they overlap, and they all start with S. Only Gobbos have the last four. **Sportz** and **Smartz** never replace a skill that fits better.
    brief: roll both dice, keep the better
  sneaking:
    title: Sneaking
    text: |
      **Sneaking** is harder in a hurry and easier with care, and can shake off a tracker. Other creatures Sneak one tier below their Body.
  cunning:
    title: Cunning
    text: |
      Only Gobbos may Sneak or Strike with **Cunning**. Strike with it, and it is your damage die too.
  echolocation:
    title: Echolocation
    text: |
      **Echolocation** lets you use your full Voice in the dark in place of light penalties, and finds the invisible. You have to go “ping” and “pong” out loud. Others notice only in near silence, which may mean a skill contest.
  followers:
    title: Followers
    text: |
      You can boss as many **followers** as your Scamming tier, and a goblin counts as half. Any beyond that are one rating worse at everything.
    brief: Up to your Scamming tier; goblins count half. Extras are one rating worse at everything.
  scrounge:
    title: Scrounge
    text: |
      **Scrounge** whenever the party is short of something: dinner, arrows, an Arcane Pack when all you have is a Divine one. What you bodge soon breaks. It tends to cost time or goods, or send you on a detour or side quest; finish the quest for a bonus or a sure success. In town, it is streetwise.
  showoff:
    title: Showoff
    text: |
      As each game night starts, you may roll Showoff against **{{ showoff_target }}**. Success earns a card for that night, and each Boost earns another. You can also buy one for {{ showoff_price }} Respect, even after rolling. NPCs never get any.

      Spend a card on a plot twist or a ridiculous stunt.† If the GM has to say no, the card is still gone, but you gain {{ refusal_respect }} Respect.
    brief: "Roll against **{{ showoff_target }}** as the night starts: win a card, and one per Boost. Or buy one for {{ showoff_price }} Respect."
  showoff_use:
    title: Playing a Showoff card
    text: Twist the plot, or land a ridiculous stunt.†
  showoff_life:
    title: How long a card lasts
    text: Play it once, and play it tonight.
  refusal:
    title: A refused card
    text: If the GM has to say no, the card is spent and you gain {{ refusal_respect }} Respect.
  support:
    title: Support
    text: |
      In a fight or out of one, a Support Action **adds your die to the Lead’s roll**. Lend the die of the skill being tried, or your Support die if you have one and prefer it.† Stand right by the Lead (Engaged). You can only help with what you could do yourself, so magic takes the same spell, skill and Words.

      The Lead can have as many supporters as their tier in the skill, or in the Characteristic if untrained.† A fumble lands on everyone, and a huddle is easy to hit. Supporters cannot play Showoff cards. Nobody can Support Snicker or Smelter.
  snicker:
    title: Snicker
    text: |
      **Snicker** cuts a sample. Name the Gift, then roll against **{{ snicker_target }}** (combat or pressure changes that). If the victim never had it, you fail. Sampling kills, and a corpse yields one sample, for one Gobbo.
    brief: "**Snicker:** name the Gift, then roll against **{{ snicker_target }}**. One sample per corpse."
  smelter:
    title: Smelter
    text: |
      **Smelter** grafts the sample into your egg, and it works once this body dies and the egg hatches. If your Smelter die’s top result reaches the Gift’s rating, don’t roll; otherwise roll against the rating and hope for a double.† So Brawn 6 calls for a d6, and Arcane Magic, rated 8, for a d8.
    brief: "**Smelter:** no roll if that die can reach the rating; else roll against the rating.† It works once you die and hatch."
  giftz:
    title: Giftz
    source: inferred
    text: |
      You have room for 1 + 2 + … + Blood points of Giftz: 6 at Blood 3, and 15 at Blood 5. Dying costs Blood. A Monstrous Gift has a fixed rating and is taken once. Arcane Magic brings **Spellz (Arcane)** and Holy brings **Spellz (Divine)**, at tier 1; spells use Words.
    brief: You have room for 1 + 2 + … + Blood points. Dying costs Blood.
  npcs:
    title: NPCs
    text: |
      A stat line such as 4/4/4/4 is Brawn, Brainz, Body and Bulk; humans average 4. **Ordinary** skills are {{ plural(npc_ordinary, "tier") }} below their Characteristic, **weak** (−) are {{ npc_weak }} below, and **strong** (+) equal it.
  shifts:
    title: Shift words
    text: |
      A **shift word** moves every skill die, within tiers 1 to {{ top_tier }}:† {{ join(each(shifts, it.name ~ " " ~ signed(it.tiers) ~ ("†" if it.source == "original"))) }}.
  creation:
    title: Hatching a Gobbo
    text: |
      1. Pick a name.†
      2. Take Brawn 1, Brainz 2, Body 1 and Bulk 2.
      3. Share tiers 2, 2, 1 and 1 among Voice, Pity, Cunning and Blood.†
      4. Share {{ skill_points }} tiers among your Skillz, minding the caps. The rest are untrained.†
      5. Note each skill’s dice, and your follower limit.
      6. Start with {{ starting_respect }} Respect, an empty egg and no Giftz.†
  rolling_example:
    title: A roll, worked through
    source: original
    text: |
      **For example:** Plopwick has Brawn d3 and Striking d4, and attacks a warrior with Defence 6. On a 2 and a 4, the 4 counts, and bounces off. Two 3s make 6, and the warrior will be hopping for weeks.†
  support_example:
    title: Support, worked through
    text: |
      **For example:** with a d4 in both Brawn and Striking, you roll 2d4 against Defence 6. One friend makes that 3d4, and a second makes it 4d4.
  reading_odds:
    title: Reading the odds
    source: original
    text: Doubles are counted in. **Bold** is evens or better; a dash is hopeless.
