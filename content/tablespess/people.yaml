# Who a spacer is: trade, past, talents and troubles.
lists:
  occupations:
    title: Occupations
    source: original
    entries:
      - name: Airlock Doorman
        proficiency: Judging People
      - name: Asteroid Dentist
        proficiency: Drilling
      - name: Black Hole Lifeguard
        proficiency: Rope Work
      - name: Comet Herder
        proficiency: Shouting
      - name: Crash Test Pilot
        proficiency: Landing, Roughly
      - name: Customs Dodger
        proficiency: Hiding Things
      - name: Escape Pod Valet
        proficiency: Parking
      - name: Freelance Stowaway
        proficiency: Fitting in Boxes
      - name: Gravity Meter Reader
        proficiency: Getting Let In
      - name: Hull Scraper
        proficiency: Spacewalking
      - name: Laser Sharpener
        proficiency: Fine Tuning
      - name: Moon Repossessor
        proficiency: Towing
      - name: Noodle Barge Cook
        proficiency: Cooking
      - name: Planet Salesgoblin
        proficiency: Patter
      - name: Reactor Whisperer
        proficiency: Engines
      - name: Robot Marriage Counsellor
        proficiency: Calming Machines
      - name: Satellite Rustler
        proficiency: Lassoing
      - name: Ship’s Second-Best Medic
        proficiency: Surgery
      - name: Teleporter Lost Property Clerk
        proficiency: Identifying Bits
      - name: Tractor Beam Farmer
        proficiency: Heavy Machinery
      - name: Vending Machine Hunter
        proficiency: Tracking
      - name: Warp Lane Busker
        proficiency: Music
      - name: Warranty Voider
        proficiency: Dismantling
      - name: Wormhole Plumber
        proficiency: Plumbing

  backgrounds:
    title: Backgrounds
    dice: d88
    source: original
    entries:
      - Raised by an autopilot. Still says “recalculating” when upset.
      - Won a moon in a raffle, and is on the run from its tenants.
      - Was posted to the wrong galaxy as a baby. Has kept the receipt.
      - Slept through a mutiny and woke up as captain, for nine minutes.
      - Is the cheaper of two clones. The other one sends gloating postcards.
      - Pressed the big red button. Would like it known that there was no label.
      - Spent six years in a holding pattern, and now cannot abide a queue.
      - Owes 40,000 Dosh to a gas cloud, which is being very patient.
      - Made first contact with a new species by reversing into it.
      - Was worshipped on a small planet until the batteries ran out.
      - Left home to buy milk. Home has since jumped to another system.
      - Came last in a race round the sun, and was the only one to come back.
      - Is heir to a great shipping line, after 9,114 other people.
      - Got a letter from their future self. It just said “duck”.
      - Was thrown out of pirate school for returning a library book.
      - Sold their shadow at a service station, and wants it back.

  looks:
    title: Looks
    dice: d88
    source: original
    entries:
      - Smells faintly of burnt toast
      - Floats a little when happy
      - Still has a baggage tag on one ankle
      - Hums in tune with the nearest engine
      - Sets off every automatic door
      - Trousers are mostly tape
      - Salutes vending machines
      - Walks as if the gravity were borrowed
      - Orbited by one small crumb
      - Counts down before doing anything
      - Labels everything, labels included
      - Has two left boots, proudly
      - Beeps when reversing
      - Tanned on one side only
      - Keeps a fern in a trouser pocket
      - Does own laser noises

  languages:
    title: Languages
    source: original
    entries:
      - Dockside
      - Old Modem
      - High Bureaucratic
      - Whale
      - Pirate Semaphore
      - Conversational Static
      - Menu Martian
      - Formal Screaming
      - Tannoy
      - Interpretive Smell
      - Airlock Knocking
      - Small Print

  proficiencies:
    title: Proficiencies
    source: original
    entries:
      - name: Perception
        source: stated
      - name: Swimming
        source: stated
      - name: Medicine
        source: stated
      - name: Piloting
      - name: Haggling
      - name: Sneaking
      - name: Hacking
      - name: Climbing
      - name: Lying
      - name: Navigation
      - name: Explosives
      - name: Etiquette
      - name: Zero-G Dancing
      - name: Scavenging
      - name: Alien Biology
      - name: Card Games
      - name: Paperwork
      - name: Running Away
      - name: Animal Handling
      - name: Disguise
      - name: Welding
      - name: Karaoke
      - name: Looking Busy
      - name: Reading Manuals

  hazards:
    title: Abstract Effectivenesses
    source: original
    entries:
      - name: Pastries
        source: stated
      - name: Sarcasm
      - name: Bagpipes
      - name: Geese
      - name: Mondays
      - name: Glitter
      - name: Flattery
      - name: Cutlery
      - name: Jazz
      - name: Soup
      - name: Furniture
      - name: Puns
      - name: Bees
      - name: Stairs
      - name: Cheese
      - name: Clowns
