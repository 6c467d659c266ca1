# The keys that the other packs leave at their defaults, and what a template may use.
pack:
  title: Express Post
  extends: ../base
  unofficial: yes
theme: {pencil: "#222", text_font: Londrina Solid, hand_font: Alegreya Sans}
character:
  rounds: {default: 0, veteran: rounds > 0}
lists:
  hats: {title: Hats, note: Worn proudly., entries: [Cap, Cone]}
documents:
  puddles: {template: tables.html, landscape: yes, tonight: yes, with: {tables: [puddles]}}
  spare: {template: tables.html, on_request: yes, with: {tables: [hats]}}
  desk: {template: desk.html, chapters: round.md, rolls: {find: {roll: hats}}, with: {bell: brass}}
  badges: {template: badge.html, page: tarot, each: characters}
adventures:
  marsh:
    title: The Marsh
    generate:
      size: 5
      roles:
        jetty: {place: first}
        hut: {place: last}
      rooms:
        - {name: Jetty, role: jetty}
        - {name: Hut, role: hut, enemies: [Eel], counters: [Tide]}
        - Reeds
        - Mire
        - Pool
      ways: [{kind: flooded, text: a sunken path}]
      enemies: [{name: Eel, rank: 1, pieces: 3}]
      counters: [{name: Tide, pieces: 6}]
      tables:
        noises:
          title: Noises
          note: Roll at dusk.
          dice: d4
          count: 4
          once: 1
          source: inferred
          repeats_count_as: 1
          rows: [A plop, A croak, A sigh, A burp, {text: A bell, once: yes}]
