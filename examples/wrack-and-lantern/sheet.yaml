# The blank sheet, the pregens, their cards and the fillable form all follow this.
sheet:
  top: [background, age]
  portrait: frame
  groups:
    Scores:
      column: left
      width: 40%
      note: d20, this or less
      fields:
        scores: {current: yes}
    Body:
      column: left
      fields:
        hp: {current: yes}
        armour: box
        shillings: box
    Tide and lantern:
      column: left
      fields:
        tide: {dial: turns}
        oil: {track: 3}
    Slots:
      column: right
      note: bulky things fill two
      fields:
        kit: {slots: 10}
    Ashore:
      column: right
      fields: [past, look, creditor]
  foot: [saves, fights, wounds, lanterns]
