# A pack of format 1. Never edit these files: they stand for the ones that people already have.
pack:
  format: 1
  title: Bog Post
  tagline: Letters, *damply* delivered
  author: The goblinprint project
  licence: MIT
  unofficial: no
  language: en-GB
  noun: courier
  portraits: goblins
  seed: wet-stamp
  source: original
theme: {accent: "#357", pencil: "#1d3a63", heading_style: plank, heading_font: Bangers,
        text_font: Alegreya Sans, hand_font: Pangolin}
labels:
  Name: Called
settings:
  party: {default: 4, range: 1 to 8, note: How many go.}
  weather: {default: wet, choices: [wet, wetter]}
  night: no
values:
  wage: "{{ party * 2 + (1 if night else 0) }}"
  limits: &limits {light: 2, heavy: 5}
  same_limits: *limits
rules:
  resting:
    title: Resting
    source: inferred
    text: A rest eats {{ plural(party, "ration") }}.
    brief: One each.
  running: Run **away**.
odds:
  test:
    title: A test
    note: Keep two.
    for: {gap: -1 to 1, helped: [no, yes]}
    when: not (helped and gap < 0)
    let: {pool: 2 + abs(gap)}
    dice: "{{ pool }}d4"
    result: highest(2) if gap >= 0 else lowest(2)
    outcomes: {miss: 4-, close: 5-6, hit: 7+}
  lucky: {like: test, replace_lowest: d6}
  pairs: {dice: 3d4, result: matching(2)}
  duel:
    dice: {mine: d4, theirs: d6}
    result: '"win" if mine > theirs else "lose"'
    outcomes: [win, lose]
documents:
  puddles:
    title: Puddles
    template: tables.html
    page: half
    landscape: no
    pages: 2
    fold: none
    prints: party
    note: One each.
    with: {tables: [puddles, smells]}
  gear: {template: deck.html, page: 60 x 90 mm, each: gear, copies: copies, fill: gear,
         back: card-back.html, sides: 2, pictures: no}
  notice:
    template: notice.html
    page: eighth
    versions: [{word: Wanted}, {word: Found}]
    rolls: {finds: {roll: smells, count: 2}}
  pregens: {template: sheet.html, each: characters, count: 2, variant: {flies: job == "Flyer"}}
  zine: {template: zine.html, page: half, fold: booklet, chapters: [round.md]}
  well: {template: one-page-dungeon.html, with: {adventure: well}}
