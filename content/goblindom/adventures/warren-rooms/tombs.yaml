adventures:
  warren_tombs:
    title: Rooms of the tombs
    adds_to: warren
    ways:
      - {kind: tunnel, where: place == "tombs", text: "an aisle of urns that cough"}
      - {kind: stairs, where: place == "tombs", text: "thirteen steps, twice"}
      - {kind: door, where: place == "tombs", text: "a slab that groans on purpose"}
      - {kind: tunnel, where: place == "tombs", text: "a corridor of portraits, all asleep"}
      - {kind: crawl, where: place == "tombs", text: "a niche; say excuse me"}
      - {kind: secret, where: place == "tombs", text: "a coffin with no back"}
    rooms:
      - name: Funeral in Progress
        role: entrance
        where: place == "tombs"
        size: medium
        features: [pillars, bones]
        aloud: Rows of mourners turn round. “At last,” whispers the usher. “Which of you is the deceased?”
        notes:
          - "**Only the dead** and their bearers go any farther. One goblin must lie still (Rank {{ rank }}) while another gives the eulogy, and the corpse may not argue with it."
          - "**A moving speech** gets the Bunch carried to the next room, with ham sandwiches (2 Rations). A corpse that sits up is a miracle, and a din."
        mild: The widow throws herself on you. She is an ogre.
        dire: They have brought nails, and they are quick.
        brief: "Only funerals get in. Play dead (Rank {{ rank }}) through a friend’s eulogy, for a lift and 2 Rations."
      - name: Curse Desk
        role: entrance
        where: place == "tombs"
        size: small
        features: [statue, web]
        aloud: Over the door is carved WHOSOEVER ENTERS SHALL BE. A mason is looking at the gap and chewing his chisel.
        notes:
          - "**He has had the job** for two hundred years and cannot think of an ending. Whatever he carves comes true for all who pass today, {{ boss.name }}’s guards included."
          - "**Talking him into** a mild one is Rank {{ rank }}, and into a useful one Rank {{ rank + 2 }}. It must sound like a curse. Left to himself, he puts STICKY."
        mild: He takes you literally, and cannot spell.
        dire: He carves what you said when you stubbed your toe.
        brief: "A mason needs the last word of the door’s curse, which comes true. Suggest a mild one (Rank {{ rank }}) or a useful one (Rank {{ rank + 2 }})."
      - name: Ferry Stop
        role: entrance
        where: place == "tombs"
        size: large
        features: [water, bones]
        aloud: A hooded figure stands in a boat, holding out a bony hand. The black river is about four inches deep.
        notes:
          - "**The fare** is two coins, worn on the eyes. Buttons or slices of sausage will do (Rank {{ rank }}), but the wearer cannot see the boat."
          - "**Paddling across** is perfectly safe, and breaks his heart: he follows you for two rooms, dragging the boat, a Hardship on sneaking. Paying passengers get one true answer about {{ boss.name }}."
        mild: You swallow some river, and forget what you came for.
        dire: He gives you the full tour. You come back much older.
        brief: "A grim ferry over a puddle. Fake the fare (Rank {{ rank }}) for one true answer; paddle, and he trails after you noisily."
      - name: Gift Shop of the Dead
        role: entrance
        where: place == "tombs"
        size: medium
        features: [stores, treasure]
        aloud: A sign says YOU CAN TAKE IT WITH YOU. Something under a sheet is straightening the postcards.
        notes:
          - "**This is the exit,** and the [Sheet Ghost](#sheet-ghost) will not have people going round the wrong way. Walking in backwards, saying how much you enjoyed it, is Rank {{ rank }}."
          - "**The postcards** show the {{ lair.link }} and the {{ cache.link }}, where {{ gate.key }} can just be made out. Pocketing them is Rank {{ rank }}."
        mild: You knock over a novelty urn. It was somebody.
        dire: You must leave through the shop, for ever, until fetched.
        brief: "Walk in backwards past the shop’s ghost (Rank {{ rank }}). Postcards (Rank {{ rank }}) show the last room, and point to room {{ cache.number }}."
        enemies: [Sheet Ghost]
      - name: Family Vault
        role: lair
        where: place == "tombs"
        size: large
        features: [bones, throne, pillars]
        aloud: Forty ancestors lie on shelves, propped on their elbows to watch. They were here first, and they have views.
        notes:
          - "**They heckle** whoever is losing. Get them started on how {{ boss.name }} has let the place go (Rank {{ rank }}), and that is −1 Rank until somebody shuts the lids."
        mild: A great-aunt says that you have got fat.
        dire: They budge up, and a hand pulls you on to the shelf.
        brief: Set the watching ancestors nagging, for −1 Rank to the owner.
      - name: Pyramid’s Point
        role: lair
        where: place == "tombs"
        size: large
        features: [treasure, statue]
        aloud: The walls lean in to a spike of golden light. Everyone in the paintings is walking sideways, and so are you.
        notes:
          - "**The room is flat,** like its pictures. Nobody can pass anybody without climbing over. A goblin who turns to face the front (Rank {{ rank }}) is too thin to see."
        mild: You have both eyes on one side for a while.
        dire: You are now a word in the inscription. It means “ouch”.
        brief: All is flat and sideways here. Face the front to vanish.
      - name: Mummy’s Dressing Room
        role: wild
        where: place == "tombs"
        size: small
        features: [stores, web]
        aloud: “Don’t look!” Somebody is behind a screen, and a loose end of bandage lies across the floor, right by your hand.
        notes:
          - "**The [Unravelling Mummy](#unravelling-mummy)** has a procession in ten minutes and cannot do up the back. Wrapping him is Rank {{ rank }}, and he tips with a jar of something he no longer uses."
          - "**Not pulling the end** is a Quick Challenge for each goblin. There turns out to be nothing inside but the temper."
        mild: You are wrapped in with him, and must go where he goes.
        dire: A curse on you and your descendants. Fill 2 Pieces, to start.
        brief: "Help a mummy dress (Rank {{ rank }}) for a Curiosity. Resist pulling the loose end (Quick Challenge)."
        enemies: [Unravelling Mummy]
        finds: [{name: Spare liver, art: things/jar, kind: Curiosity, text: "In a jar with a dog’s head. +1 Rank on one Challenge to eat or drink something unwise."}]
      - name: Bone Sorting Office
        role: wild
        where: place == "tombs"
        size: medium
        features: [bones, stores]
        aloud: Skulls on a shelf are all shouting at once. “That’s my leg!” “You never had a leg that good!”
        notes:
          - "**There was a spill,** and six people have to be put back together. Doing it properly is Rank {{ rank + 1 }}. Doing it quickly is Rank {{ rank }}, and makes four people and a sort of horse."
          - "**The horse** is happier than any of them ever were, and carries the Bunch’s luggage for the day: nobody is Overencumbered. There is a funny bone left over."
        mild: You have used one of your own, and must ask for it back.
        dire: The shelf goes, and they all bite. Fill 2 Pieces.
        brief: "Reassemble six skeletons, well (Rank {{ rank + 1 }}) or fast (Rank {{ rank }}). Fast makes a horse, which carries your things."
        finds: [{name: Funny bone, art: elements/death, kind: One-handed, text: "Whoever it hits says that it is not funny."}]
      - name: Reading of the Will
        role: wild
        where: place == "tombs"
        size: medium
        features: [throne, pillars]
        aloud: Relatives in black glare at you. The lawyer clears his throat. So does the deceased, who is sitting at the back.
        notes:
          - "**She changes it** whenever anybody annoys her, and has run out of family. Being her favourite for one minute is Rank {{ rank + 1 }}; insulting a nephew is preparation."
          - "**The heir** gets her second-best shroud, and the undying hatred of eleven cousins, who turn up as the next Inconvenient."
        mild: You are left her cough.
        dire: You inherit the debts, and the men who have come about them.
        brief: "Charm a dead aunt (Rank {{ rank + 1 }}) into leaving you a shroud. The cousins will come after you."
        finds: [{name: Second-best shroud, art: things/dummy, kind: Light Armor, text: "Hardly died in."}]
      - name: Vampire’s Box Room
        role: wild
        where: place == "tombs"
        size: small
        features: [nest, web]
        aloud: A coffin lid lifts an inch. “Is it night yet?” There are no windows, and his clock has stopped.
        notes:
          - "**He has not dared get up** for ninety years. Say yes, and he sweeps off to terrify the next room, whose creatures start with 1 Piece filled. Say no, and he asks you to fetch him a little something: anyone’s neck."
          - "**He has no reflection,** and begs to be told how he looks. Lying is Rank {{ rank }}, and earns his cape."
        mild: He has a sip, and asks if you have been kept somewhere warm.
        dire: You are a terrible vintage, but he finishes the glass.
        brief: "Tell a vampire that it is night, and he softens up the next room. Flatter him (Rank {{ rank }}) for a cape."
        finds: [{name: Opera cape, art: things/dummy, kind: Light Armor, text: "It billows, even indoors, even folded."}]
      - name: Plague Pit Social
        role: wild
        where: place == "tombs"
        size: large
        features: [pit, bones]
        aloud: Three hundred skeletons in one hole are doing a dance in a long line. It is coming this way.
        notes:
          - "**The line** cannot be crossed, only joined. Getting off again at the right door is Rank {{ rank }}; whoever fails goes round once more and loses 1 Ration to the raffle."
          - "**Whoever gets to the front** (Rank {{ rank + 1 }}) can lead it anywhere. It goes through one room like a flood, takes every guard there with it, and is not seen again."
        mild: The hands on your hips come with you.
        dire: Everybody kicks on three. You went on two. Fill 2 Pieces.
        brief: "Join a skeleton conga and get off in time (Rank {{ rank }}), or lead it (Rank {{ rank + 1 }}) to sweep one room clear of guards."
      - name: Gargoyle Rest Home
        role: wild
        where: place == "tombs"
        size: medium
        features: [statue, water]
        aloud: Worn stone faces sit along a ledge with rugs on their knees. All of them are dribbling, professionally.
        notes:
          - "**They miss the rain.** Provide some, by any means (Rank {{ rank }}), and they gargle with joy and tell what they have seen: who is in each room next to this one."
          - "**They are connoisseurs** of ugliness, and hold a contest daily. A goblin enters at Rank {{ rank + 1 }}, and the player must pull the face. The winner gets a small one to keep."
        mild: The wind changes. That is your face until the next rest.
        dire: One nods off, and drops on you. Fill 2 Pieces.
        brief: "Make it rain for old gargoyles (Rank {{ rank }}) to learn what is next door. Win their ugly contest (Rank {{ rank + 1 }}) for a Pet."
        finds: [{name: Gargling, art: creatures/off-duty-gargoyle, kind: Pet, text: "A baby gargoyle. Supports spitting and keeping watch."}]
      - name: Séance Parlour
        role: wild
        where: place == "tombs"
        size: small
        features: [fire, throne]
        aloud: Ghosts sit round a table, holding hands. “Is there anybody alive?” one quavers. “Knock once.”
        notes:
          - "**They cannot see you,** and each [Sheet Ghost](#sheet-ghost) is thrilled by anything that moves. Give them a good show (Rank {{ rank }}) and a message from the living, and they will do whatever it says, within one room of here."
          - "**One is a sceptic,** and says that it is all done with pulses. Convince him (Rank {{ rank + 1 }}) and he faints, leaving his sheet."
        mild: They ask if you know their Keith. You had better.
        dire: They send for an exorcist. You are cast out, through a wall.
        brief: "Ghosts hold a séance for the living. Haunt them well (Rank {{ rank }}) and they obey one message."
        enemies: [{name: Sheet Ghost, count: "{{ few + 1 }}"}]
        finds: [{name: Sceptic’s sheet, art: creatures/sheet-ghost, kind: Curiosity, text: "With eyeholes. +1 Rank on one Challenge to pass as dead."}]
      - name: Clay Army
        role: wild
        where: place == "tombs"
        size: large
        features: [statue, pillars]
        aloud: A thousand clay soldiers stand in ranks. The ones at the back were clearly done on a Friday.
        notes:
          - "**They guard an emperor** who was buried somewhere else, and wait for an order. Anyone who shouts like a sergeant (Rank {{ rank + 1 }}) may give one, of one word. They all do it, at once, in a small room."
          - "**Slipping between them** is Rank {{ rank }}. At the very back is a lumpy one with a thumbprint for a face, who would love to be picked."
        mild: You are inspected, and put on a charge for your ears.
        dire: They present arms. You are where the arms go. Fill 2 Pieces.
        brief: "Slip through a clay army (Rank {{ rank }}), or give it a one-word order (Rank {{ rank + 1 }}). The worst-made one wants to come."
        finds: [{name: Private Lump, art: things/statue, kind: Pet, text: "A small clay soldier. Supports standing in the way."}]
      - name: Death’s Waiting Room
        role: wild
        where: place == "tombs"
        size: medium
        features: [bones, pillars]
        aloud: A tall figure with a scythe is going through a list. “GOBLINS,” he says. “I NEVER SEEM TO GET YOU.”
        notes:
          - "**Goblins do not die,** and it is ruining his figures. He asks, as a favour, if one would lie down for a moment so that he can tick the box. It is quite safe, and Rank {{ rank }} not to giggle."
          - "**In return** he lends an hourglass with somebody else’s name on it. He will also play any game for it, and has never heard of Snap."
        mild: He pats your head. That patch will always be cold.
        dire: He leans the scythe on the wall, badly. Fill 2 Pieces.
        brief: "Play dead to help Death’s figures (Rank {{ rank }}), or beat him at Snap, for a Curiosity."
        finds: [{name: Borrowed time, art: things/bottle, kind: Curiosity, text: "A stranger’s hourglass. +1 Rank on one Challenge to be quick enough."}]
      - name: Epitaph Workshop
        role: wild
        where: place == "tombs"
        size: medium
        features: [statue, rubble]
        aloud: New headstones lean on the wall, one for each of you. The dates are blank, but the causes are filled in.
        notes:
          - "**The GM reads them out:** “Trod on it”, “Said it looked friendly”, “Was holding the other end”. The first time that a goblin’s cause nearly comes true today, it knows what is coming, and that is preparation."
          - "**The carver** takes corrections (Rank {{ rank + 1 }}). Stealing your own stone is easy, and it has Weight 2."
        mild: He measures you, and says not to start any long books.
        dire: Yours says “Hit by own headstone”. Fill 2 Pieces.
        brief: Your headstones are ready, with causes. Each is preparation once, when it nearly comes true.
        finds: [{name: Your own headstone, art: elements/death, kind: Two-handed, text: "It says MUCH MISSED, and under that, BUT NOT BY THE TROLL."}]
      - name: Cat Tomb
        role: wild
        where: place == "tombs"
        size: medium
        features: [statue, treasure]
        aloud: Nine little coffins stand in a row, eight of them shut. On the ninth sits a cat, looking at a priceless vase.
        notes:
          - "**It is on its last life,** and is worshipped here. Each time that anyone moves, it pushes the vase an inch. Crossing is Rank {{ rank }}; catching the vase is a Quick Challenge, or a din."
          - "**Ignore it completely** (Rank {{ rank + 1 }}) and it follows you, and at some point sits on whatever {{ boss.name }} is trying to use: one lost Turn."
        mild: It shows you its belly. You fall for it. Fill 1 Piece.
        dire: You are left on the god’s doormat, as a present.
        brief: "Cross before a holy cat tips the vase (Rank {{ rank }}). Ignore it (Rank {{ rank + 1 }}) and it later costs the owner a Turn."
      - name: Robbers’ Reunion
        role: wild
        where: place == "tombs"
        size: medium
        features: [pit, bones]
        aloud: Four tunnels come up through the floor round one small chest. Four tomb robbers have a hand on it each.
        notes:
          - "**Nobody has blinked** since Thursday. Each whispers an offer of half to anyone who will deal with the others. Setting them all off at once is Rank {{ rank }}, and leaves the chest unattended."
          - "**Inside** is a note from a fifth robber, and his spare crowbar. Ask nicely, and any of them will say which traps they have already found, by showing the holes."
        mild: One mistakes you for an idol, and swaps you for a bag of sand.
        dire: Everyone ducks but you. Fill 2 Pieces.
        brief: "Four robbers are stuck in a stand-off over a chest. Set them off (Rank {{ rank }}) and take the crowbar in it."
        finds: [{name: Fifth robber’s crowbar, kind: One-handed, text: "Engraved BETTER LUCK NEXT TOMB."}]
