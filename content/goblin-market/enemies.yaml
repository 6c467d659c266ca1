# Enemies. `fight` and `outwit` are the bones that a goblin's check gains or loses.
source: original
lists:
  enemies:
    title: Enemies
    entries:
      - name: The Youngest Son
        text: Kind to old women and ants, and therefore unbeatable.
        fight: -2
        outwit: 1
        weakness: Must stop to help anyone who asks three times.
        picture: creatures/adventurer
      - name: Constable Marrow
        text: Died on duty, and has not been relieved.
        fight: 1
        outwit: -1
        weakness: Cannot move until he has written everything down.
        picture: creatures/bored-skeleton
      - name: The Toll Troll
        text: Has no bridge at present, so charges for puddles.
        fight: -2
        outwit: 1
        weakness: Goes weak at the sound of small hooves.
        picture: creatures/cave-troll
      - name: The Uninvited Aunt
        text: Attends every christening, with a little something.
        fight: -1
        outwit: -2
        weakness: A proper invitation leaves her speechless.
        picture: creatures/fairy-matriarch
      - name: Alderman Rind
        text: Owns the ground under every stall, and lets it by the inch.
        fight: 1
        outwit: -1
        weakness: Will sign anything that lies under a cheese.
        picture: creatures/fat-rat
      - name: The Endless Porridge
        text: Somebody forgot the word that stops it. It has views now.
        fight: -1
        outwit: 2
        weakness: Obeys anyone who sounds like its mother.
        picture: creatures/gelatinous-lump
      - name: Mr Velvet
        text: A pawnbroker. Lends on shadows, voices and good names.
        fight: 1
        outwit: -2
        weakness: Will give back anything for a really fine worm.
        picture: creatures/giant-mole
      - name: The Lamplighter
        text: Carries the Empress’s light, and tells her what it fell on.
        fight: -1
        outwit: 1
        weakness: Falls in love with any brighter flame.
        picture: creatures/lantern-moth
      - name: The Wishing Pail
        text: Does the well’s collecting. Those wishes were loans.
        fight: 1
        outwit: -1
        weakness: Can neither speak nor bite when full.
        picture: creatures/mimic-bucket
      - name: Old Compound
        text: Lent a penny at the dawn of time, and has come for the interest.
        fight: -3
        outwit: -1
        weakness: Interrupt his counting and he must start again.
        picture: creatures/old-dragon
      - name: Goody Crumb
        text: Bakes lovely cottages. Asks what you weigh.
        fight: 2
        outwit: -1
        weakness: Cannot resist showing how the oven works.
        picture: creatures/rat-matron
      - name: The Piper’s Arrears
        text: Three hundred rats, still waiting for the second half.
        fight: -1
        outwit: 1
        weakness: Will follow any tune, however badly played.
        picture: creatures/rat-swarm
      - name: Nobody-You-Know
        text: Spins gold, steals customers, and undercuts you by a firstborn.
        fight: -1
        outwit: -1
        weakness: His true name is sewn into his vest.
        picture: creatures/rival-goblin
      - name: The Market Crier
        text: Announces lost children, closing time and whatever you just whispered.
        fight: 1
        outwit: 1
        weakness: Must repeat the last thing that he heard.
        picture: creatures/screaming-monkey
      - name: Sir Thimble
        text: Sworn to guard the pantry against all comers up to the knee.
        fight: -1
        outwit: 1
        weakness: Accepts any duel, at any place and hour.
        picture: creatures/sentry-rat
      - name: Dame Agaric
        text: Would love you to stay for one dance. It lasts a century.
        fight: 1
        outwit: -1
        weakness: Cannot bear to be the first to sit down.
        picture: creatures/walking-mushroom
