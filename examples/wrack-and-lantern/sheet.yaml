# The blank sheet, the pregens, their cards and the fillable form all follow this.
sheet:
  logo: logo
  top: [background, age]
  groups:
    Scores:
      column: left
      width: 40%
      note: save on d20
      fields:
        Heft: {current: yes, note: "lift, hold, swim"}
        Deft: {current: yes, note: "dodge, sneak"}
        Nerve: {current: yes, note: "haggle, pray"}
    Body and purse:
      column: left
      fields:
        hp: {current: yes, note: rest restores it}
        armour: box
        shillings: box
    The tide:
      column: left
      fields:
        turns: {dial: turns, label: Mark each turn}
        oil: {track: 3, label: Lantern oil}
      text: You **wade** for the last three turns, and cannot run. Then you swim.
    Slots:
      column: right
      note: bulky things fill two
      fields:
        kit: {slots: pack_slots}
    Ashore:
      column: right
      fields: [past, look, creditor]
    Salvage: {column: right, note: and its worth}
  # Rules and odds fill the foot of a full page. On a half page there is no room, so they stay off.
