values: {fee: 7}
documents:
  book: {template: adventure.html, page: half, with: {adventure: well}}
  wanted: {template: handout.html, chapters: wanted.md, with: {style: poster, face: creatures/fat-rat}}
  note: {template: handout.html, page: half, with: {style: ransom, text: We have your goat.}}
adventures:
  well:
    title: Down the Well
    rooms: [The Bucket, The Grotto]
    handouts:
      - {name: The toad’s note, room: The Grotto, style: letter, face: none, text: "Pay {{ fee }} flies."}
  loft:
    title: Up the Loft
    rooms: [The Hatch]
    handouts: [{room: 1, text: Mind your head.}]
  shed:
    title: In the Shed
    rooms: [The Shelf]
