# yaml-language-server: $schema=pack.schema.json
# Who made this game, how it looks, and its rules. Lines that start with # are only notes.
pack:
  title: %TITLE%
  tagline: Go down, get rich, come up for air.
  # author: Your Name
  # licence: CC BY 4.0
  portraits: goblins         # delete this line for sheets with no faces

theme: old-school            # or goblin, classic, punk, sci-fi

rules:                       # printed on the sheet, the reference and the GM screen
  saves: When you take a risk, roll a **d20**. You pass on your score or less.
  fights: Attacks always hit. Roll damage, take off **Armour**, and take the rest from **HP**.
  slots: You have ten slots. Bulky things fill two, and petty things none.

odds:                        # worked out exactly, and printed beside the rules
  save:
    title: Chance to save
    for: {score: 3 to 18}
    dice: d20
    result: '"pass" if total(dice) <= score else "miss"'
    outcomes: [pass, miss]
