settings:
  coast: {default: north, choices: [north, south]}
  length: {default: 5}
lists:
  birds: [{name: Puffin, coast: north}, {name: Pelican, coast: south}]
  smells: [tar, kelp, old rope]
tables:
  sightings:
    where: not maybe(it.coast) or it.coast == coast
    rows: ["One [[birds]].", {text: An iceberg., coast: north}]
adventures:
  cove:
    title: The Cove
    hook: "{{ secret_way.name if secret_way else 'Nothing' }} hides a way in."
    generate:
      size: "{{ length }}"
      deals: {notes: smells}
      roles:
        beach: {place: first}
        pool: {spares: length > 4}
      ways:
        - {kind: tunnel, text: ice, where: coast == "north"}
        - {kind: secret, text: a blowhole}
      rooms:
        - {name: Shingle, role: beach}
        - {name: Crab Pool, role: pool}
        - {name: Eel Pool, role: pool}
        - Grotto
        - Arch
        - Ledge
      tables:
        flotsam:
          count: 2
          where: not it.coast or it.coast == coast
          rows: [An oar, A crate, {text: A coconut, coast: south}]
