# The map. Pins are in percent from the picture's top left corner, and are numbered in this order.
adventures:
  abbey:
    title: St Dunnock’s Abbey
    map:
      image: art/abbey-plan.svg
      players: art/abbey-plan-players.svg
      squares: 30
      pins:
        Porch: [50, 89]
        Nave: [50, 58]
        Cloister: [84, 64]
        Vestry: [81, 39]
        Choir: [50, 33]
        Cellar: [18, 64]
        Dry Crypt: [20, 36]
        Belfry: [50, 14.5]
    rooms:
      - name: Porch
      - name: Nave
      - name: Cloister
      - name: Vestry
      - name: Choir
      - name: Cellar
      - name: Dry Crypt
      - name: Belfry
