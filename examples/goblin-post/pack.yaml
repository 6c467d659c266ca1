# Goblin Post: a whole small game, with no templates. Copy this folder and make it yours.
# Build it with:  goblinprint build examples/goblin-post
# Every .yaml file in the folder is read, so split or join them as you like.
pack:
  title: Goblin Post
  tagline: Any parcel, any dungeon, most of it by Thursday.
  author: the goblinprint project
  licence: CC BY 4.0
  noun: postie                # what one character is called
  portraits: goblins          # delete this line for sheets with no faces

theme:
  accent: "#b23a2b"           # quote a colour, because # starts a comment
  heading_style: ribbon       # or torn, plank, burst, panel, plain
  heading_font: Londrina Solid

# Numbers that the rules quote as {{ name }}. Change one here and every page follows.
values:
  bells: 6                    # how long a round lasts
  dents: 3                    # how much a parcel can take

# A pack with a character gets sheet, pregens, pregen-cards, reference and screen without asking.
# These are extras. Each becomes one PDF.
documents:
  parcels:
    title: Parcels
    template: deck.html       # turns any list into cards
    page: poker
    each: parcels             # the list, from gm.yaml
    copies: copies            # an entry's `copies` says how many to print
    back: card-back.html      # printed with --cards fold or --cards duplex
    tonight: yes              # the print guide lists it as needed for play
  customers:
    title: Customers
    template: deck.html
    page: poker
    each: customers
    back: card-back.html
    tonight: yes
  stores:
    title: Jobs, and the Sorting Office stores
    template: tables.html
    page: half
    with: {tables: [jobs, gear]}
  standees:
    title: Table tents
    template: standees.html
    with: {caption: job}
    note: cut out and fold    # advice for the print guide
