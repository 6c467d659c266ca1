adventures:
  warren_entrances:
    title: Ways in, for any level
    adds_to: warren
    rooms:
      - name: Cloakroom
        role: entrance
        size: small
        features: [stores]
        aloud: “Coats, hats and weapons,” sighs an octopus behind a counter. It has a ticket in every arm.
        notes:
          - "**The octopus** lets in anyone who hands over one thing, and a cousin counts as a coat. Keeping everything is Rank {{ rank }}."
          - "**It never checks a ticket.** Describe somebody else’s property well enough (Rank {{ rank + 1 }}) and it is yours: a huge fur coat, with a note in the pocket that reads “{{ gate.key }}: left in the {{ cache.name }}”."
        mild: You are hung on peg 46, and told not to lose the ticket.
        dire: Your weapon is handed to a departing ogre, who tips well.
        brief: "An octopus wants one thing from each goblin (Rank {{ rank }} to keep all). Claim a stranger’s coat (Rank {{ rank + 1 }}): a note points to room {{ cache.number }}."
        finds: [{name: Huge fur coat, art: things/dummy, kind: Light Armor, text: "Room for two goblins, and something is already in the lining."}]
      - name: Queue
        role: entrance
        size: medium
        features: [pillars, bones]
        aloud: A line of monsters winds round the cave and back. Some of them have planted vegetables.
        notes:
          - "**Pushing in** is Rank {{ rank + 1 }}, and is met with tutting so fierce that it marks *{{ alarm.link }}*. Nobody has looked at the front for years: the way is open, and the first in line is a hatstand."
          - "**Starting a second queue** is Rank {{ rank }}. Everyone joins it, and follows the Bunch for one room, which is excellent cover."
        mild: Somebody asks you to hold their place, and their baby.
        dire: A troll has queued all year to hit someone. Fill 2 Pieces.
        brief: "A queue for nothing. Push in (Rank {{ rank + 1 }}), or start a rival queue (Rank {{ rank }}) that follows you for a room as cover."
      - name: Guard Dog’s Yard
        role: entrance
        size: medium
        features: [bones, nest]
        aloud: The kennel has three doorways. Out of it comes a dog with one head and two glove puppets.
        notes:
          - "**The other heads left** for better jobs, and Gerald is covering for them. Greet all three with a straight face (Rank {{ rank }}) and he waves you through."
          - "**Mention the puppets** and he howls, which is a din. Offer to work one while he has his dinner, and he tells you what he buried in the {{ cache.link }}: {{ gate.key }}."
        mild: The left puppet bites you. It has real teeth sewn in.
        dire: You are buried for later, with your ears marking the spot.
        brief: "A guard dog fakes two heads with puppets. Play along (Rank {{ rank }}), or he howls. Help, and he points to room {{ cache.number }}."
      - name: Customs Shed
        role: entrance
        size: small
        features: [stores, machine]
        aloud: A striped pole blocks the way. “Anything to declare?” A rubber glove snaps, somewhere behind you.
        notes:
          - "**Each {{ minion.link }}** takes the question literally. Every goblin must declare something out loud: love, war or an opinion about cheese. A dull one is Rank {{ rank + 1 }}; one that makes the table gasp passes free."
          - "**The seized goods** are in a crate marked NOT INTERESTING. Lifting the lid unseen is Rank {{ rank }}, for a smuggled sneeze."
        mild: Your left ear is over the limit. Pay 1 Ration in duty.
        dire: You are searched so thoroughly that they find a second goblin.
        brief: "Each goblin must declare something, loudly (Rank {{ rank + 1 }} if dull). The seized goods (Rank {{ rank }}) hold a Curiosity."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
        finds: [{name: Smuggled sneeze, art: things/jar, kind: Curiosity, text: "A giant’s, in a jar. +1 Rank on one Challenge to knock something over."}]
      - name: Revolving Door
        role: entrance
        size: small
        features: [machine, pillars]
        aloud: A great glass door goes round and round. A dwarf goes round in it. His beard is much longer than on his pass.
        notes:
          - "**Getting in** is easy. Getting out on the far side is Rank {{ rank }}; whoever fails does a lap, and hears a bit more of the dwarf’s life."
          - "**Jamming it** with any item stops it dead, and the dwarf shoots out like a cork. He can only walk in circles, but he has seen everyone come and go, and answers one question about {{ boss.name }}."
        mild: You come out dizzy, facing home, and set off confidently.
        dire: Half of you makes it. The rest follows shortly. Fill 2 Pieces.
        brief: "Leave the revolving door on the right side (Rank {{ rank }}). Jam it with an item to free a dwarf, who answers one question."
      - name: Dress Rehearsal
        role: entrance
        size: medium
        features: [rubble]
        aloud: “Aaargh,” says a guard, reading from a card. “You shall not, er.” He turns it over. “Pass.”
        notes:
          - "**It is a drill.** Each {{ minion.link }} takes the Bunch for the actors who were hired to play intruders, and thinks the costumes a bit much."
          - "**Lose convincingly** (Rank {{ rank }}) and you are thanked, given 1 Ration each and sent inside to change. Win, and they ask to go again, with notes. The real actors arrive in the next room, and are furious."
        mild: You are told that your death lacked truth. Once more, please.
        dire: Somebody has brought a real axe by mistake. Fill 2 Pieces.
        brief: "Guards take you for actors in their drill. Lose convincingly (Rank {{ rank }}) for 1 Ration each and a free pass."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
      - name: Hall of Warnings
        role: entrance
        size: medium
        features: [bones, rubble]
        aloud: There are so many signs that you cannot see the walls. The nearest says BEWARE OF FALLING SIGNS.
        notes:
          - "**Crossing** without touching one is Rank {{ rank }}. Otherwise they all come down: a din, and a Quick Challenge for everyone, or fill 1 Piece."
          - "**Reading them** takes an hour, and each is accurate. The GM reads out the name of every room ahead, in the wrong order. One sign is loose, and monsters obey it."
        mild: A sign hooks on to your back. It says KICK HERE.
        dire: You find what SUDDEN DROP was about. Fill 2 Pieces.
        brief: "Cross without touching a sign (Rank {{ rank }}), or a din. Reading them gives the name of every room, jumbled."
        finds: [{name: Keep Out sign, art: goblins/shield-sign, kind: Shield, text: "The timid stay on their side of it."}]
      - name: Welcome Party
        role: entrance
        size: medium
        features: [fire, stores]
        aloud: “SURPRISE!” There is bunting, and a cake. The banner says WELCOME HOME NIGEL.
        notes:
          - "**Nobody remembers Nigel** very well, as he only went out for milk, eleven years ago. One goblin can be Nigel (Rank {{ rank }}), and must explain the delay."
          - "**Nigel gets** the cake (3 Rations), and a hug from any {{ minion.link }} that he meets today. He also owes {{ boss.name }} a great deal of money, and everyone will ask about the milk."
        mild: Nigel’s mother spits on a hanky and cleans your face.
        dire: Nigel’s wife would like a word. She has brought the pan.
        brief: "A party for long-lost Nigel. Be Nigel (Rank {{ rank }}) for 3 Rations and friendly guards. Nigel has debts."
      - name: Porch
        role: entrance
        size: small
        features: [pit]
        aloud: A mat the size of a field says GO AWAY. It sags a little in the middle.
        notes:
          - "**The mat** covers a **pit**. Edging round is safe; striding in is a Quick Challenge, or fill 1 Piece and meet a brush salesman who fell in last spring."
          - "**The salesman** trades news for a leg up: nobody gets past the {{ gate.link }} without {{ gate.key }}. His sample case gets one goblin through any ordinary door, once."
        mild: You wipe your feet, and the mat wipes them back.
        dire: You land on the brushes, business end up. Fill 2 Pieces.
        brief: The mat hides a pit (Quick Challenge). The salesman in it trades news of the locked door for a leg up.
      - name: Front Office
        role: entrance
        size: medium
        features: [pillars, bones]
        aloud: A desk, a bell and a row of skeletons holding magazines. “Have you an appointment?”
        notes:
          - "**Each {{ minion.link }}** on the desk wants a name and a purpose. Any confident answer (Rank {{ rank }}) earns a badge marked VISITOR, which excuses one crime."
          - "**The bell** is begging to be rung. It is a din."
          - "**The visitors’ book** shows that {{ camp.folk }} have called eleven times to complain, and gives their address: the {{ camp.link }}."
        mild: You sign in. The pen is on a chain, and now so are you.
        dire: You are shown to a seat. The skeletons budge up for you.
        brief: "Bluff the desk (Rank {{ rank }}) for a badge that excuses one crime. The bell is a din. The book points to room {{ camp.number }}."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
      - name: Rubbish Tip
        role: entrance
        size: medium
        features: [rubble, mushrooms]
        aloud: The back way in is a hill of peelings. It is the nicest place you have ever seen.
        notes:
          - "**Leaving** takes willpower. Whoever stays to rummage finds 1 Ration and a disguise, and then the next load arrives: a Quick Challenge, or be buried to the ears."
          - "**Torn-up letters** can be pieced together (Rank {{ rank }}). In one, {{ boss.name }} asks whether anyone has seen {{ gate.key }}, last noticed in the {{ cache.link }}."
        mild: A fish head takes a liking to you, and comes along.
        dire: The hill slides. Lose 1 item among a thousand like it.
        brief: "Rummage for 1 Ration and a disguise, then dodge the next load. Torn letters (Rank {{ rank }}) point to room {{ cache.number }}."
      - name: Toll Cave
        role: entrance
        size: medium
        features: [water, bridge]
        aloud: A plank crosses a stream. The sign says ONE LEG EACH, and there is a bucket.
        notes:
          - "**The toll** is in the care of the {{ minion.many }}, and nobody said whose leg. Table legs count. So does hopping, if argued well (Rank {{ rank }})."
          - "**The stream** is waist deep and full of fish that repeat things. Wading is Rank {{ rank + 1 }}, or they shout your plan all the way to the {{ lair.link }}: mark *{{ alarm.link }}*."
        mild: The fish pick up your worst word, and pass it on.
        dire: The bucket gets its leg. Fill 2 Pieces, and hop back for it.
        brief: "The toll is one leg each, anybody’s. Argue (Rank {{ rank }}), or wade past tell-tale fish (Rank {{ rank + 1 }})."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
      - name: Stone Mouth
        role: entrance
        size: small
        features: [statue, roots]
        aloud: The way in is a huge stone mouth. “TURN BACK,” it booms, and then, “ow.”
        notes:
          - "**The face** has **roots** growing between its teeth. Flossing it (Rank {{ rank }}) earns true answers to three questions about any room but the {{ lair.link }}."
          - "**Dashing through** is a Quick Challenge, or be chewed for 1 Piece and spat inside."
          - "**On the way out** it remembers how it was treated, and bites pursuers or goblins accordingly."
        mild: You are licked from end to end. It is like gravel.
        dire: It swallows your weapon, and asks what else there is.
        brief: "Floss the stone mouth (Rank {{ rank }}) for three true answers, or dash through (Quick Challenge). It remembers."
