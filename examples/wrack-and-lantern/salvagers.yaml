# How a salvager is made, in the order that a player would roll one.
character:
  name: {deal: names}
  age: {roll: 2d20+14}
  scores: {roll: 3d6, over: [Heft, Deft, Nerve]}
  hp: {roll: d6, label: HP}
  shillings: {roll: d6}
  background: {pick: "look_up(callings, hp, shillings)"}
  past: {roll: background.past}            # each background has a table of its own
  look: {pick: looks}
  creditor: {pick: creditors, label: In debt to}
  weapon: {pick: weapons, hidden: yes}     # hidden, because these three go in the kit
  coat: {pick: coats, hidden: yes}
  supplies: {roll: supplies, hidden: yes}
  kit: {given: weapon + coat + basics + background.kit + supplies}
  armour: {formula: "min(most_armour, total(kit.armour))"}

tables:
  callings:
    title: Background
    note: HP down, shillings across.
    dice: none                             # read by two values, and never rolled
    rows: |
      | HP | 1-3          | 4-6          |
      |----|--------------|--------------|
      | 1  | Mudlark      | Antiquary    |
      | 2  | Lamplighter  | Loss Adjuster|
      | 3  | Eel Wife     | Curate       |
      | 4  | Gravedigger  | Smuggler     |
      | 5  | Castaway     | Pearl Diver  |
      | 6  | Wrecker      | Harpooner    |
  looks:
    title: Look
    dice: d12
    rows:
      - Salt in the eyebrows
      - Never quite dry
      - A tattoo of the wrong ship
      - One blue thumb
      - Leans into no wind
      - Somebody else’s teeth
      - Followed by one gull
      - Tidemark at the chin
      - A beard with knots in
      - Webbed, a little
      - Dressed for a funeral
      - Squints at puddles
  creditors:
    title: In debt to
    dice: d8
    rows:
      1-2: The chandler
      3: The Widows’ Club
      4: Your own mother
      5: The Limpet Inn
      6: A patient undertaker
      7: Both of the twins
      8: The sea, personally

lists:
  backgrounds:
    - name: Mudlark
      text: You can tell firm mud from the other kind by its smell.
      kit: [Mud pattens, Sieve]
      past:
        - You found a crown, and swapped it for a pie.
        - You were found in the mud yourself, aged two.
        - You dug up a door. Somebody knocked.
        - You have one of every boot.
    - name: Antiquary
      text: You know what a thing is worth, and who cursed it.
      kit: [Old street map, Eyeglass]
      past:
        - Your book proved that the city never existed.
        - You own the other half of something.
        - The museum would like its keys back.
        - You are in love with a portrait, and have her address.
    - name: Lamplighter
      text: Once a tide, you can flare a lantern that has no oil.
      kit: [Wick pole, Oil flask]
      past:
        - You lit one more lamp each night than the street had.
        - You slept in, and the fleet came home to the wrong town.
        - Moths bring you small gifts.
        - You have seen lights below, and they need trimming.
    - name: Loss Adjuster
      text: The Drowned will always stop to fill in a form.
      kit: [Claim forms, Umbrella]
      past:
        - Your firm insured the city, and is still looking into it.
        - You once approved a claim, and were dismissed.
        - You ruled that a whale was wear and tear.
        - You are legally lost at sea, for tax reasons.
    - name: Eel Wife
      text: Nothing is too slippery for you. The title goes with the job.
      kit: [Bucket, "[[d4+1]] smoked eels"]
      past:
        - You let one go, and it promised you a favour.
        - Your voice was once used as a foghorn.
        - You have buried three spouses, below the tideline.
        - You know where the eels go. You wish that you did not.
    - name: Curate
      text: The Drowned will sit through anything that sounds like a sermon.
      kit: [Hand bell, Damp psalter]
      past:
        - The bishop gave you a parish without checking the map.
        - You prayed for rain, and overdid it.
        - You married two seals by mistake.
        - You need only 900 shillings more for the roof.
    - name: Gravedigger
      text: You know most of the Drowned by name, or by family nose.
      kit: [Spade, Measuring tape]
      past:
        - Your customers keep walking back to the sea.
        - You dug your own, and have let it to a lodger.
        - You struck a chimney at six feet.
        - You were paid in advance for this whole party.
    - name: Smuggler
      text: One thing that you carry cannot be found by any search.
      kit: [Rope, "[[d4+1]] nips of brandy"]
      past:
        - You hid a fortune at low tide, and marked it with a gull.
        - You are also the customs officer.
        - Your last cargo asked to be let out.
        - You ran salt to the mermaids, at a loss.
    - name: Castaway
      text: You can eat anything, and make a raft from the rest.
      kit: [Signal mirror, Coconut with a face]
      past:
        - Nine years, on what proved to be a peninsula.
        - You were the only survivor. So was the cook.
        - Somebody answered your bottle, from below.
        - You were rescued against your will.
    - name: Pearl Diver
      text: You can hold your breath for one whole turn.
      kit: [Sinking stone, Nose peg]
      past:
        - An oyster has two of your fingers, and your ring.
        - You saw a table laid, with your name at one place.
        - You drowned once, but it did not take.
        - You swallowed the best one, and are still waiting.
    - name: Wrecker
      text: You can lure anything that follows a light.
      kit: [Crowbar, Red lantern glass]
      past:
        - You wrecked the ship that was bringing your inheritance.
        - You have reformed, since Tuesday.
        - One crew still waves to you at low tide.
        - You were so bad at it that they gave you a lighthouse.
    - name: Harpooner
      text: Your first attack on anything bigger than a boat is splendid.
      kit: [Harpoon]
      past:
        - A white whale is obsessed with you.
        - You spent a winter inside one, and miss the quiet.
        - You hit an island. It left.
        - You have never missed, nor been on a ship.
  first_names: [Abel, Bryony, Caleb, Dorcas, Enoch, Fenella, Gideon, Hester, Isaac, Jemima,
    Keziah, Lemuel, Morwenna, Noah, Obed, Patience, Reuben, Salome, Tamsin, Zillah]
  last_names: [Bladderwrack, Brine, Cockle, Dabb, Dredge, Fathom, Gurnard, Halyard, Keel, Lugworm,
    Mizzen, Neap, Oakum, Pilchard, Samphire, Scupper, Shingle, Sprat, Whelk, Winkle]
  names: {combine: "[[first_names]] [[last_names]]"}
