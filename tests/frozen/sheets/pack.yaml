# Every key of a sheet's layout.
pack: {title: Fen Folk, author: A. Writer, licence: CC BY-SA 4.0, portraits: none}
rules:
  saves: Roll a d20 under the score.
  rest: A night in the dry restores Grit.
odds:
  toss: {dice: d2}
lists:
  callings:
    - {name: Eeler, text: You smell of it., goal: Land the big one.}
    - {name: Cutter, goal: Thatch a roof.}
  knacks:
    - {name: Long breath, of: Eeler, text: Four minutes.}
    - {name: Still hands, of: Eeler}
    - {name: Keen edge, of: Cutter}
  arms: [{name: Boat hook, damage: d8, reach: far}]
  basics: [Candle, {name: Reed mail, bulk: 2}, {name: Tin ring, bulk: 0}]
character:
  name: {default: Odo}
  calling: {default: Eeler}
  trade: {pick: callings, where: it == calling}
  scores: {formula: 2, over: [Wade, Weave]}
  grit: {default: 7}
  luck: {default: 3}
  knack: {pick: knacks, where: it.of == trade}
  weapons: {given: arms}
  kit: {given: basics}
  secret: {default: Cannot swim}
sheet:
  page: full
  per: trade
  portrait: frame
  logo: creatures/fat-rat
  background: reeds.svg
  hide: [secret, calling]
  top: [home]
  foot: [rest]
  groups:
    Body:
      column: left
      width: 40%
      note: roll under
      fields:
        wade: {signed: yes}
        grit: {current: yes, label: Pluck, note: Back at dawn}
        luck: {track: 5}
        damp: {dial: 6}
        woes: {ticks: [Cold, Hungry]}
    Knacks: {column: left, fields: {knack: ticks}, text: "{{ trade.goal }}"}
    Gear:
      column: right
      fields:
        weapons: {columns: [damage], lines: 2}
        kit: {slots: 10, size: bulk}
    Saving: {new_page: yes, rules: saves, odds: toss}
    Sketch: {heading: no, picture: creatures/fat-rat, fields: {map: {as: frame, height: 30}}}
tables:
  wounds: {dice: none, by: Damage, rows: {1-2: Winded, 3+: Cracked rib}}
