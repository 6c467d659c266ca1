# A written adventure and a rolled one.
adventures:
  well:
    title: Down the Well
    tagline: Signature required
    hook: The parcel is ticking.
    map_seed: damp
    objectives: [{name: Deliver it, text: Dry if you can.}]
    endings: [{name: Splash, text: Nobody signs.}]
    tables: [smells]
    rooms:
      - {name: The Bucket, features: [water], aloud: Something hums., entrance: yes}
      - {name: The Grotto, size: large, enemies: [{name: Toad, count: 2}], counters: [Flood]}
      - {name: The Nook, secret: yes, notes: ["Behind [the Grotto](#the-grotto)."]}
    links:
      - {between: [The Bucket, The Grotto], kind: drop, text: a mossy shaft}
      - {between: [The Grotto, The Nook], kind: secret}
    enemies:
      - {name: Toad, rank: 1, pieces: 2, qualities: [{name: Sticky, text: Keeps stamps.}]}
    counters:
      - {name: Flood, pieces: 4, effects: [{piece: 2, text: Wading}], full: Swimming}
  wreck:
    title: The wreck of the {{ ship.name }}
    generate:
      size: d2+3
      draws:
        ship: [Heron, Stork]
      roles:
        gangway: {place: first}
        helm: {place: last, way: {kind: door, text: a rusty hatch}}
        key: {place: shared, adds: {notes: [The key is here.]}}
      rooms:
        - {name: Gangway, role: gangway}
        - {name: Wheelhouse, role: helm}
        - {name: Aviary, where: ship == "Stork", chance: 3}
        - Galley
        - Hold
        - Bunks
