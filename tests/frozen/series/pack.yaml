settings:
  week: {default: 2}
adventures:
  wreck:
    title: The wreck of the {{ ship.name }}
    generate:
      size: 4
      number: "{{ week }}"
      draws:
        ship: [Heron, Stork, Egret]
      rooms: [Galley, Hold, Bunks, Bilge]
