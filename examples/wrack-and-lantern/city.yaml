# What the GM rolls on.
tables:
  signs:
    title: Signs
    note: Roll each turn.
    dice: d6
    rows:
      1: A monster, here and now
      2: The tracks or the smell of one
      3: "A soaking: save Deft, or be Sodden"
      4: Every lantern burns a mark of oil
      5: Something glints
      6: Only dripping
  encounters:
    title: The monster
    dice: d66
    rows:
      11-12: Doorstep Crab
      13-14: Gutter Eel
      15-16: Mob of Gulls
      21: Lamplighter Fish
      22: Burglar Octopus
      23: Bailiff Lobster
      24: Chandelier Jelly
      25: Street Urchins
      26: Welcome Mat
      31: Alley Shark
      32: Cobble Turtle
      33-36: Drowned Citizen
      41: Night Watchman
      42: Tax Collector
      43: Bell Ringer
      44: Waiting Bride
      45: Sunken Choir
      46: Ferryman
      51: Lord Mayor
      52: Figurehead
      53: Empty Diving Suit
      54: Ghost Net
      55: Anchor Hound
      56: Barnacle Saint
      61: Bottle Post
      62: Seal Wife
      63: Kelp Hag
      64: Mud Bishop
      65: Undertow
      66: Old Landlady
  moods:
    title: Its mood
    dice: 2d6
    rows:
      2: Takes you for lunch
      3-5: Takes you for burglars
      6-8: Takes no notice, yet
      9-11: Takes you for tradesmen
      12: Takes you for family
  streets:
    title: The next street
    dice: d12
    rows:
      1: Fish Market, under new management
      2: Dry Lane
      3: The Crescent, with a whale in it
      4: Pawnbrokers’ Steps
      5: Lifeboat Subscription Row
      6: The Botanical Kelp
      7: Upper Bilge
      8: A bridge over the last river
      9: Wigmakers’ Alley, waving gently
      10: The Public Baths
      11: Sea View
      12: The street that you just left
  houses:
    title: Behind the door
    dice: d12
    rows:
      1: The sea, which has been waiting
      2: Dinner, laid for one more
      3: A ship, indoors
      4: "[[2d6]] clocks, all at ten past two"
      5: A dry room, with a fire lit
      6: Stairs that go down too far
      7: Last month’s salvagers
      8: An auction, of your things
      9: Mud to the ceiling, snoring
      10: A school, of fish, at desks
      11: A safe, worn by a crab
      12: A surprise party, still hiding
  remarks:
    title: Small talk
    dice: d12
    rows:
      - “Turned out dry again.”
      - “You look peaky. So pink.”
      - “That is my spoon.”
      - “The post is very late.”
      - “Do wipe your feet.”
      - “Have you the right time?”
      - “We don’t get many visitors.”
      - “It is only condensation.”
      - “Must you keep breathing?”
      - “I knew your grandmother’s gran.”
      - “Stay for one more. It is early.”
      - “Ah, here it comes.”
  pockets:
    title: In the mud
    dice: d8
    rows:
      1-2: "[[2d6]] shillings"
      3: "[[d4]] candles, somehow lit"
      4: One of the [[tools]]
      5: One of the [[charms]]
      6: A hand, which shakes yours
      7-8: "**Salvage:** draw a card"
