# House rules that replace, add and remove.
pack:
  title: Night Post
  extends: ../base
  remove: [tables.doors, lists.gear.Anvil, character.luck]
tables:
  smells: [candle wax, owl]
lists:
  gear:
    - {name: Lamp, price: 1, weight: 1, after: Whistle}
character:
  shift: {roll: d3, after: job}
