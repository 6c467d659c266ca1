# yaml-language-server: $schema=pack.schema.json
# A list, which pack.yaml prints as a deck. Invent any attribute: short ones become stats.
lists:
  cellar_loot:
    title: Loot
    entries:
      - name: Left Boot
        text: Holds a pint. Has **a tenant**, who is behind with the rent.
        art: things/boot         # or a picture in this folder: boot.png
        worth: 1
        copies: 4
      - name: Ancient Cheese
        text: Throw it, and it finds its own way back by morning.
        art: things/cheese
        worth: 3
        copies: 3
      - name: Jar of Burps
        text: Open it to be heard *somewhere else* ten minutes ago.
        art: things/jar
        worth: 8
        copies: 2
