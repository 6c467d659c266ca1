pack: {title: Fen Folk, licence: CC BY 4.0, portraits: none}
lists:
  kit: [{name: Gaff, harm: d6}, {name: Eel spear, harm: d10}]
character:
  name: {default: Odo}
  hp: {default: 7}
  gear: {given: kit}
documents:
  theirs:
    form: theirs.pdf
    each: characters
    fields:
      Hit Points: hp * 11
      Gear *: {each: gear, value: it.name ~ " " ~ it.harm}
      Armed: {place: [120, 30, 5, 5], as: tick, value: gear}
      Greeting: {place: [20, 150, 80, 10], page: 2, size: 14, align: right, value: "'Hail ' ~ name"}
