# The blank sheet, the pregens, their cards and the fillable form all follow this.
sheet:
  logo: logo
  top: [background, age]
  groups:
    Scores:
      column: left
      width: 40%
      note: roll this or less on a d20
      fields:
        Heft: {current: yes, note: "lift, hold, swim"}
        Deft: {current: yes, note: "dodge, climb, keep quiet"}
        Nerve: {current: yes, note: "haggle, pray, face forward"}
    Body and purse:
      column: left
      fields:
        hp: {current: yes, note: a turn’s rest restores it}
        armour: box
        shillings: box
    The tide:
      column: left
      note: mark it each turn
      fields:
        turns: {dial: turns, label: Turns gone}
        oil: {track: 3, label: Lantern oil}
      text: In the last three turns you are **wading**, and cannot run. After that you are swimming.
    Slots:
      column: right
      note: bulky things fill two
      fields:
        kit: {slots: pack_slots}
      text: Each soaking fills a slot with **Sodden**. If all are full, you have 0 HP.
    Ashore:
      column: right
      fields: [past, look, creditor]
    Left behind: {width: 40%, note: "hats, fingers, friends"}
    Salvage brought home: {width: 60%, note: and its worth}
  foot: [saves, fights, wounds, lanterns]
