game: ./express
characters:
  - {name: Old Snag, rounds: 9, stats: {Legs: 3, Wits: 3, Nerve: 3}}
  - {name: Young Wort, stats: {Legs: 3, Wits: 3, Nerve: 3}}
