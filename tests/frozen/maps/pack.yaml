documents:
  page: {template: one-page-dungeon.html, with: {adventure: barge}}
  fight: {template: battle-map.html, with: {adventure: barge, rooms: [Galley], grid: square}}
adventures:
  barge:
    title: The Barge
    map:
      image: barge.svg
      players: seen.svg
      pins: {Galley: [25, 50], Hold: [75, 50]}
      names: yes
      squares: 16
      grid: hex
    rooms:
      - {name: Galley, squares: 6}
      - {name: Hold, features: [stairs]}
    links:
      - {between: [Galley, Hold], kind: stairs}
