# The kit. Each document becomes one PDF.
documents:
  sheet:
    title: Blank playbooks
    template: playbook.html
    versions:
      - {career: Apprentice Shaman}
      - {career: Blackblade}
      - {career: Chieftain’s Pup}
      - {career: Cutter}
    prints: round_up(party / 4)
    note: one page for each Career
  pregens:
    title: Pre-rolled playbooks
    template: playbook.html
    each: characters
    count: max(6, party)
    variant: {career: career.name}
  pregen-cards:
    title: Pre-rolled goblins, as cards
    template: goblin-card.html
    page: tarot
    each: characters
    variant: {veteran: count(moves) > 1}
    back: card-back.html
    with: {back_art: crown, back_title: "Minion, for now"}
  reference:
    title: Moves sheet
    template: moves.html
    sides: 2
    prints: round_up(party / 2)
  gear:
    title: Gear list
    template: gear.html
  names:
    title: Names and looks
    template: names.html
  threats:
    title: Threat cards
    template: threat-card.html
    page: poker
    each: threats
    fill: blank_threats
    variant: {blank: maybe(blank), drawn: maybe(art) != ""}
    back: card-back.html
    with: {back_art: threats/cat, back_title: Threat}
  master-tokens:
    title: Master tokens
    template: master-token.html
    tonight: yes
    page: 60 x 60 mm
    each: master_tokens
    note: one for each player, and the rest for the MC
  screen:
    title: MC screen
    note: paste the panels to card, left to right
    template: mc-screen.html
    landscape: screen == "landscape"
  screen-art:
    title: MC screen, players’ side
    note: paste to the backs of the screen’s panels
    template: screen-art.html
    landscape: screen == "landscape"
    with: {panels: 3, art: [threats/cat, threats/sheep, creatures/rival-goblin, threats/kobold]}
  missions:
    title: Missions
    template: missions.html
    tonight: yes
    page: half
    pages: 16
    source: original
    rolls:
      boss: {roll: names}
      cave: {roll: caves}
      mood: {roll: boss_moods}
      enemy: {roll: d3}
      more: {roll: d3, count: 20}
      goblin_names: {roll: names, count: 12}
      human_names: {roll: human_names, count: 12}
      beast_names: {roll: beast_names, count: 12}
      folk_quirks: {roll: folk_quirks, count: 18}
      beast_quirks: {roll: beast_quirks, count: 12}
      coppers: {roll: 2d4, count: 5}
