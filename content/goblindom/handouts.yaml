# The GM’s and the players’ handouts, and the rule book. Each document becomes one PDF.
documents:
  screen:
    title: GM screen
    template: screen.html
    landscape: screen == "landscape"
    pages: 4
    note: paste the panels to card, left to right
  screen-art:
    title: GM screen, players’ side
    template: screen-art.html
    landscape: screen == "landscape"
    with:
      panels: 4
      art:
        - creatures/cave-troll
        - creatures/old-dragon
        - creatures/walking-mushroom
        - creatures/bored-skeleton
        - creatures/lantern-moth
        - creatures/gelatinous-lump
    note: paste to the backs of the screen’s panels
  reference:
    title: Player’s reference
    template: reference.html
    page: half
    pages: 1
    prints: party
  encounters:
    title: Encounters and party roster
    template: encounters.html
    rolls:
      encounters: {roll: encounters, count: 200}    # the page keeps as many different ones as fit
      souvenirs: {roll: souvenirs, count: 24}
      mutations: {roll: mutations, count: 12}
      names: {roll: names, count: 24}
  tokens:
    title: Luck Coins and Initiative tracker
    template: tokens.html
    pictures: yes
    with:
      enemies: unique(adventure.enemies + (bestiary if not adventure.chosen else maybe(adventure.wanderers) or where(bestiary, it.rank <= rank + 2)))
    note: cut up all but the tracker, which is the last page
  tables:
    title: Tables for making a goblin
    template: creation-tables.html
    on_request: yes
  rules:
    title: The rules
    template: rules.html
    page: half
    rolls:                      # the dice of the worked examples; each uses as many as its pool needs
      advantage: {roll: d8, count: 8}
      disadvantage: {roll: d8, count: 8}
      disadvantage_support: {roll: d8}
      who_starts: {roll: who_starts}
      first_turn: {roll: d8, count: 8}
      second_turn: {roll: d8, count: 8}
      enemy_turn: {roll: d8, count: 8}
      which_disgraces: {roll: which_disgraces}
      vigor_1: {roll: vigor_1}
      vigor_2: {roll: vigor_2}
    with:
      line: The rules, retold for the short and doomed
      blurb: >-
        You crawled out of a puddle, and your family tried to kill you. Things have gone downhill since.
        Inside is all you need to last a little longer: every rule, examples with real dice, and
        how to hatch a replacement.
      needs: >-
        You need a GM, some players, a fistful of eight-sided dice (**d8**), pencils, and a coin and a
        Character Sheet each. A sentence or table marked † is a house rule or an addition. So are all
        the examples, whose dice were rolled for this copy.
      elsewhere: [              # any other rule that is in no chapter goes under House rules
        card_pool, sheet_rank, sheet_luck, sheet_harm, sheet_weight, sheet_pool, sheet_support, sheet_casting,
        example_level, example_ahead, example_behind, example_rolled, example_replaced, example_wasted,
        example_level_total, example_ahead_total, example_behind_total, example_round, example_round_end,
        example_leaving]
      chapters:                 # each starts a page; `art` ends it, `height` mm tall
        - title: Welcome to the puddle
          rules: [setting, hatching, principles]
          art: [creatures/walking-mushroom, creatures/rival-goblin]
          height: 49
        - title: How good are you?
          rules: [rank, keywords, qualities]
        - title: Rolling the dice
          rules: [challenges, hardships, pool]
        - title: Better and worse
          rules: [scaling, jackpot, quick_challenges]
          art: [creatures/mimic-bucket, creatures/screaming-monkey]
          height: 41
        - title: Friends and luck
          rules: [support, luck, pass_the_buck]
        - title: Getting hurt
          rules: [health, leaving, disgraces, rests]
        - title: Things that take time
          rules: [counters, prolonged, alternative, searching]
        - title: Fighting
          rules: [scuffle, initiative, turns, pvp_rules]
        - title: A Round of a Scuffle
          example: round
        - title: Things to carry
          rules: [weight, weapons_rules, armor_points, curiosity_use, pet_use]
        - title: Shamans
          rules: [casting, focus, make_it_up]
        - title: Hatch your own
          rules: [creation, levels]
