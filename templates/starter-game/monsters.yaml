# yaml-language-server: $schema=pack.schema.json
# The GM's side. Invent any attribute for a monster: short ones become stats on its card.
lists:
  monsters:
    - name: Cave Troll
      art: creatures/cave-troll             # or a picture in this folder: troll.png
      HP: 12
      STR: 17
      attack: Somebody’s door (d10)
      text: Charges a toll, and cannot count it.
    - name: Giant Mole
      art: creatures/giant-mole
      HP: 6
      STR: 13
      attack: Claws (d8)
      text: Comes up under whoever is loudest.
    - name: Bored Skeleton
      art: creatures/bored-skeleton
      HP: 4
      STR: 9
      attack: Spear (d6)
      text: Will let you pass for news of the weather.

tables:
  omens:
    dice: d6
    rows:
      1-2: The candles lean the same way
      3-5: Fresh earth, pushed up from below
      6: "[[d6]] boots, standing in a ring"

documents:                                  # the sheet, pregens and reference come without asking
  monster-cards:
    title: Monsters
    template: deck.html
    page: poker
    each: monsters
    back: card-back.html                    # printed with --cards fold or --cards duplex
  screen:
    title: GM screen
    template: screen.html
    landscape: yes
    with: {tables: [omens]}
