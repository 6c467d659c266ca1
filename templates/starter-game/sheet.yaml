# yaml-language-server: $schema=pack.schema.json
# The blank sheet, the pregens and their cards follow this. Delete the file to have them arranged for you.
sheet:
  top: [trade]
  groups:
    Abilities:
      width: 40%
      fields:
        abilities: {current: yes}           # two boxes: the maximum, and what is left
        hp: {current: yes}
        armour: box
        woes: [Hungry, Tired, Afraid]       # a new name makes a blank; these are to tick
    Inventory:
      width: 60%
      fields:
        kit: {slots: 10}
