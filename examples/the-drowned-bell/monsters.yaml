# These join the game's own monsters, so they get cards too.
lists:
  monsters:
    - name: Belfry Crab
      kind: Beast
      art: art/crab.svg
      stats: {HP: 8, Armour: 3, Heft: 14, Deft: 6, Nerve: 9}
      text: Wears the abbey’s second-best bell, and has never crept up on anything.
      attacks:
        - {name: Pincer, damage: d8}
        - {name: Clang, text: "When it is hit, roll on Signs."}
      wants: The best bell
    - name: Sexton Heron
      kind: Beast
      art: art/heron.svg
      stats: {HP: 5, Armour: 0, Heft: 8, Deft: 16, Nerve: 15}
      text: Follows whoever will die next, ringing a little bell. Is often wrong, and hates that.
      attacks:
        - {name: Bill, damage: d8}
      wants: To be proved right
    - name: Lost Chorister
      kind: Drowned
      art: art/chorister.svg
      stats: {HP: 2, Armour: 0, Heft: 5, Deft: 14, Nerve: 8}
      text: Slipped out of practice that night, and is afraid that all this is his fault.
      attacks:
        - {name: Top note, damage: d4, text: Cracks one lantern.}
      wants: Not to be in trouble
    - name: Great Conger
      kind: Deep
      art: art/eel.svg
      stats: {HP: 15, Armour: 1, Heft: 17, Deft: 13, Nerve: 12}
      text: Hangs where the bell rope used to, and is about as long.
      attacks:
        - {name: Bite, damage: d10}
        - {name: Coil, text: "Save Deft, or be lifted ten feet."}
      wants: Peace and quiet
