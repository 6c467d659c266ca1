adventures:
  warren_sites:
    title: Rooms that help with a job
    adds_to: warren
    rooms:
      - name: Insurance Office
        role: site
        where: job == "Steal"
        size: small
        features: [stores, pillars]
        aloud: A lizard in sleeve garters is stamping DENIED on a pile of claims, and on his lunch.
        notes:
          - "**The policy** on {{ prize.name }} comes with a plaster cast, for identification, which makes a fine fake. Getting it from the cabinet is Rank {{ rank + 1 }}."
          - "**The lizard** lends it gladly to anyone who asks how a theft might be made to look like the owner’s fault (Rank {{ rank }}). He has thought about it a lot."
        mild: You have signed something. Your left leg is now covered.
        dire: You are filed under Acts of Goblin, in a locked drawer.
        brief: "A plaster fake of the prize is on file. Steal it (Rank {{ rank + 1 }}), or plot with the insurer (Rank {{ rank }})."
      - name: Eel Tank
        role: site
        where: job == "Rescue"
        size: large
        features: [water, machine]
        aloud: A tank on wheels stands ready by the door. Something long is in it, looking at a menu.
        notes:
          - "**The cage key** is at the bottom of the tank. Diving for it is Rank {{ rank + 1 }}."
          - "**The eel,** Patricia, would rather have vegetables and is too shy to say. For 1 Ration of greens, she fetches the key."
          - "**The wheels** can be jammed with any two-handed object, which freezes *{{ task.link }}* until the next din."
        mild: You are basted too. Everything hungry now prefers you.
        dire: She eats a bit of you, apologetically. Fill 2 Pieces.
        brief: "The cage key lies under a shy eel. Dive (Rank {{ rank + 1 }}) or offer greens. Jam the tank’s wheels for time."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
      - name: Jailer’s Bedsit
        role: site
        where: job == "Rescue"
        size: small
        features: [nest, fire]
        aloud: An ogre sleeps in a hammock made of key rings. Every snore jingles.
        notes:
          - "**The cage key** is the one that is holding up the hammock. Swapping it for something as strong is Rank {{ rank + 1 }}; a goblin’s finger will do, for a while."
          - "**He answers questions** in his sleep, and takes orders in his mother’s voice (Rank {{ rank }}). Told that it is Sunday, he puts dinner back: clear 1 Piece of *{{ task.link }}*."
        mild: He rolls over, and you are the teddy.
        dire: The hammock comes down, with you beneath. Fill 2 Pieces.
        brief: "The cage key holds up the jailer’s hammock (Rank {{ rank + 1 }}). Speak as his mother (Rank {{ rank }}) to win time."
      - name: Tasters’ Pantry
        role: site
        where: job == "Deliver"
        size: small
        features: [stores, bones]
        aloud: Six little chairs stand in a row. Five have wreaths on them. The imp in the sixth is shaking.
        notes:
          - "**Everything for {{ boss.name }}** must be tasted before it is stamped, whatever it is. The imp’s bite marks 1 Piece of *{{ task.link }}*."
          - "**Taste it for him** (Rank {{ rank }}) and he stamps it in tears. Or help him to write his resignation, and he leaves you the stamp and the hat, and goes out through the wall."
        mild: It tastes of next Thursday. You will not enjoy it.
        dire: You are so good at it that you are chained to chair six.
        brief: "The parcel must be tasted to be stamped. Do it for the terrified imp (Rank {{ rank }}), or his bite damages it."
      - name: Engine Hall
        role: site
        where: job == "Sabotage"
        size: large
        features: [machine, fire]
        aloud: "Belts and pipes run off through the wall to {{ prize.name }}. There is a lovely big lever."
        notes:
          - "**The lever** is a trap for saboteurs, and marks *{{ task.link }}*."
          - "**The plans** are going round on the big belt. Snatching them is Rank {{ rank }}, and they are preparation for *[Spanner in the works](#spanner-in-the-works)*."
          - "**Each {{ minion.link }}** is stoking the **fire**, and ignores anyone who tuts."
        mild: A cog takes your trousers on a tour of the works.
        dire: You mend something by accident. It runs far better now.
        brief: "Snatch the plans off the belt (Rank {{ rank }}). The big lever only speeds things up. Stokers ignore tutting."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
        counters: [Spanner in the works]
      - name: Inventor’s Attic
        role: site
        where: job == "Sabotage"
        size: medium
        features: [machine, stores]
        aloud: "A gnome with no eyebrows is hugging a scale model of {{ prize.name }}. “They never let me name it.”"
        notes:
          - "**The plans** are tattooed on her back, and she will show anyone who doubts that it works (Rank {{ rank }}). They are preparation for *[Spanner in the works](#spanner-in-the-works)*."
          - "**The model** is accurate in every way, and loaded. Poking it fires it at one goblin (Quick Challenge), who finds out what the tribe is in for."
        mild: She explains the gearing. You lose the use of one ear.
        dire: She has always wanted to try it with a live part.
        brief: "The plans are on the inventor’s back; doubt her (Rank {{ rank }}) and she shows them. The model is loaded."
        counters: [Spanner in the works]
      - name: Room Upstairs
        role: site
        where: job == "Evict"
        size: medium
        features: [rubble, nest]
        aloud: "The floor is one thin board. Through a knothole, far below, you can see the top of {{ boss.name }}."
        notes:
          - "**A chute** under the boards carries every sound to the {{ lair.link }}. Clog dancing, moving furniture or learning the trumpet is Rank {{ rank }}, and the first success marks 2 Pieces of *{{ task.link }}*."
          - "**The tenant,** a centipede, has gone about in slippers for years and never had a word of thanks. She owns a hundred clogs."
        mild: A broom handle comes up through the floor, and you.
        dire: Your leg goes through, and something below takes hold of it.
        brief: "Every sound here reaches the owner. Make a racket (Rank {{ rank }}): 2 Pieces of *{{ task.name }}*. A centipede lends clogs."
      - name: Vegetable Show
        role: site
        where: job == "Gather"
        size: large
        features: [stores, pillars]
        aloud: "Trestle tables groan under {{ prize.name }}, each with a little card. A tortoise with a clipboard has reached the second."
        notes:
          - "**The crop** is {{ 2 * party }} strong. Whatever is disqualified goes in the bin, where anyone may have it. Starting a rumour about cheating is Rank {{ rank }} for each half. The first one taken starts *{{ task.link }}*."
          - "**A goblin** can be entered as a marrow (Rank {{ rank + 1 }}). The winner is carried in triumph as far as the {{ gate.link }}."
        mild: You are squeezed for ripeness, and come third.
        dire: The judge cuts a slice to check the inside. Fill 2 Pieces.
        brief: "{{ 2 * party }} of the crop on show. Get them disqualified (Rank {{ rank }} for each half). A goblin can enter as a marrow."
      - name: Historic Battlefield
        role: site
        where: job == "Escort"
        size: large
        features: [bones, rubble]
        aloud: It is a completely empty cave. A small plaque has been stolen. The visitor looks at you expectantly.
        notes:
          - "**The brochure** promised a battle, so the Bunch must put one on, playing both armies (Rank {{ rank }}). Real injuries are preparation. A good show clears 2 Pieces of *{{ task.link }}*."
          - "**The real armies** are just under the floor, and cannot bear inaccuracy. On a 7 or less they sit up to give notes, and {{ prize.name }} asks them for autographs."
        mild: You are cast as the horse, and the visitor wants a go.
        dire: The losing side sees its chance of a rematch. Fill 2 Pieces.
        brief: "Stage the promised battle (Rank {{ rank }}) to clear 2 Pieces. The real armies are under the floor, and have notes."
      - name: Cleaner’s Cupboard
        role: site
        where: job == "Return"
        size: small
        features: [stores, water]
        aloud: Among the mops sits a very old spider, doing the crossword. “I only dusted it Tuesday,” she says.
        notes:
          - "**She knows** the exact spot where {{ prize.name }} stood, and has been too tactful to mention the gap. Own up (Rank {{ rank }}) and she gives you a bag of the right dust to sprinkle on it."
          - "**Her overalls** make anyone invisible to the important. Borrowing them is Rank {{ rank + 1 }}, and they have eight sleeves."
        mild: She does behind your ears before you can stop her.
        dire: You are taken for a mop, and used. Fill 2 Pieces.
        brief: "Own up to the cleaner (Rank {{ rank }}) for the right dust, which makes the prize look as if it never left."
      - name: Scene of the Crime
        role: site
        where: job == "Return"
        size: medium
        features: [rubble, web]
        aloud: Chalk outlines of small, guilty feet cross the floor. A bloodhound in a cape is measuring one.
        notes:
          - "**The Inspector** has not yet told {{ boss.name }} of the theft, as he wants a name first. He has bagged the dust from under {{ prize.name }}. Lifting it is Rank {{ rank + 1 }}."
          - "**Offer to help** with his enquiries, and frame somebody (Rank {{ rank }}). He hands you the dust to hold, and gallops off. Do not step in the outlines: they fit."
        mild: He takes your fingerprints, and keeps one of the fingers.
        dire: He gathers everyone together and begins to explain. Run.
        brief: "A bloodhound has bagged the right dust. Lift it (Rank {{ rank + 1 }}), or frame somebody (Rank {{ rank }}) and be asked to hold it."
      - name: Forger’s Studio
        role: site
        where: job == "Steal"
        size: medium
        features: [statue, stores]
        aloud: "Forty copies of {{ prize.name }} stand on shelves. One appears to be made of ham."
        notes:
          - "**Maurice,** a spider in a beret, makes decoys for {{ boss.name }} and has never been thanked. Sincere art criticism (Rank {{ rank }}) earns his best fake. He throws in the ham."
          - "**Making your own** is Rank {{ rank + 1 }} and uses up 1 item. Grabbing one off a shelf is easy, but it is signed, in large letters: a Hardship on the swap."
        mild: Maurice sketches you. It is cruel, and gets about.
        dire: You are varnished, signed and put on a shelf.
        brief: "Maurice the spider makes fakes of the prize. Praise one out of him (Rank {{ rank }}) or make your own (Rank {{ rank + 1 }})."
      - name: Post Room
        role: site
        where: job == "Deliver"
        size: medium
        features: [stores, machine]
        aloud: Parcels hurtle out of a chute and hit a wall marked FRAGILE. A snail looks up. “Next.”
        notes:
          - "**The postmaster** must know what is inside before he stamps it, and the truth is on his list of banned goods. A good lie is Rank {{ rank }}. Otherwise he tests it, with a mallet: mark 2 Pieces of *{{ task.link }}*."
          - "**The wrapping machine** clears 2 Pieces, once. Working it is Rank {{ rank }}; on a Consequence it wraps a goblin too."
        mild: You are stamped SECOND CLASS, and act last next Round.
        dire: You are posted to the last room you left, insufficiently wrapped.
        brief: "Lie to the snail (Rank {{ rank }}) to get the parcel stamped. The wrapping machine mends 2 Pieces of damage, once."
      - name: Boiler Room
        role: site
        where: job == "Evict"
        size: small
        features: [machine, fire]
        aloud: Three pipes leave a contented boiler. They are labelled BATH, BED and SPEAKING TUBE.
        notes:
          - "**Every pipe** ends in the {{ lair.link }}. Sending something awful up one is Rank {{ rank }}, and the first success marks 2 Pieces of *{{ task.link }}*. The scream comes back down a moment later."
          - "**The boiler** is a salamander named Clive, in a tin. He has a right to quiet enjoyment and spits sparks at bunglers, but goes on holiday for 1 Ration."
        mild: Your eyebrows go up the pipe without you.
        dire: It all comes back down the pipe, hotter. Fill 2 Pieces.
        brief: "Pipes lead to the owner’s bath and bed. Send up something awful (Rank {{ rank }}): 2 Pieces of *{{ task.name }}*."
      - name: Allotment
        role: site
        where: job == "Gather"
        size: large
        features: [roots, mushrooms]
        aloud: "Neat rows of {{ prize.name }} tremble in the muck. The scarecrow turns to watch you."
        notes:
          - "**The crop** is {{ 2 * party }} strong and holds on. Pulling half is Rank {{ rank }}; any Consequence is a din. The first one out starts *{{ task.link }}*."
          - "**The scarecrow** cannot move from its pole, but it can scream. It has always wanted to see a crow, and stays quiet for a decent impression."
          - "**The compost** grows {{ party }} more during a Full Rest, if a goblin sleeps in it."
        mild: One of the crop pulls back. You are in to the shoulder.
        dire: You tread on the rake, then the other rake. Fill 2 Pieces.
        brief: "{{ 2 * party }} of the crop (Rank {{ rank }} for each half). The scarecrow screams unless it is shown a crow."
      - name: Beauty Spot
        role: site
        where: job == "Escort"
        size: large
        features: [pit, crystals]
        aloud: Crystals glitter over a bottomless drop. There used to be a railing. There is still a gift stall.
        notes:
          - "**The visitor** backs towards the edge to get it all in. Catching {{ prize.name }} is a Quick Challenge; otherwise it is a ledge, a rope and 2 Pieces of *{{ task.link }}*."
          - "**The legend** of the place must be told, by each goblin in turn, a sentence each. If it holds together (Rank {{ rank }}), clear 2 Pieces."
          - "**The stall** swaps a hat for any Ration."
        mild: The echo corrects your story in front of the customer.
        dire: You find out that it does have a bottom. Fill 2 Pieces.
        brief: "Catch the visitor at the edge (Quick Challenge). Invent the local legend (Rank {{ rank }}) to clear 2 Pieces."
