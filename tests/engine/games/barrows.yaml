# Six scores with bonuses from a table, and a calling that has its own tables.
pack: {title: Barrow Rats, portraits: none}
lists:
  starts: [Od, Wil, Hal]
  ends: [o, ma, dra]
  forenames: {combine: "[[starts]][[ends]]"}
  names: {combine: "[[forenames]] [[families]]"}
  gear:
    - {name: Spade, slots: 1}
    - {name: Candle, slots: 1}
  callings:
    - {name: Digger, hit_die: d8, past: digger_past, kit: [Spade, "[[d4+1]] candles"]}
    - name: Mourner
      hit_die: d4
      past: [Wept for a king, "Owes [[2d6]] shillings"]
      kit: [Candle, {name: Black veil, slots: 0}]
tables:
  families: {rows: {1-5: Sedge, 6: Tarn}}
  digger_past: [Lost a shovel, Found a crown]
  bonus_table: {title: Bonuses, dice: none, rows: {3: -3, 4-8: -1, 9-12: 0, 13-17: +1, 18: +3}}
  omens: {dice: 4dF, rows: {-4 to -1: Crows, 0: Fog, 1 to 4: Larks}}
character:
  name: {deal: names}
  scores: {roll: 3d6, over: [Brawn, Nerve, Wits], note: You may swap two.}
  bonuses: {formula: "look_up(bonus_table, scores[it])", over: [Brawn, Nerve, Wits]}
  calling: {pick: callings}
  hp: {roll: calling.hit_die, label: HP}
  past: {roll: calling.past}
  omen: {roll: omens}
  kit: {given: calling.kit}
