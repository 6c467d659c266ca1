adventures:
  warren_gates:
    title: Locked doors, and their keys
    adds_to: warren
    rooms:
      - name: Crying Door
        role: gate
        key: the lost teddy
        door: a damp door, sobbing
        clue: "**The lost teddy** of the {{ gate.link }} is here, being sat on by something heavy and asleep. Easing it out is Rank {{ rank }}."
        size: small
        features: [water, statue]
        aloud: The door is only three weeks old, and it is howling. Its face is red and its hinges are clenched.
        notes:
          - "**It will not open** without its teddy, which it threw as far as the {{ cache.link }}. A note on the frame says BACK SOON, DO NOT SHAKE."
          - "**A goblin can be the teddy** (Rank {{ rank + 2 }}), but is not given back until the door nods off. Each failure brings on a tantrum, which is a din."
        mild: It is sick on your shoulder. Mostly sawdust.
        dire: It is teething, and it has a portcullis coming. Fill 2 Pieces.
        brief: "A baby door howls for its teddy, which is in room {{ cache.number }}. A goblin can stand in (Rank {{ rank + 2 }})."
      - name: Sphinx’s Landing
        role: gate
        key: the riddle
        door: a door behind a sphinx
        clue: "**The riddle** of the {{ gate.link }} is here, on a card, propping up something wobbly (Rank {{ rank }} to swap): “What has six legs and is sorry?”"
        size: medium
        features: [statue, pillars]
        aloud: A sphinx lies across the door. “The answer is ‘a beetle at a funeral’,” she says. “Oh, bother.”
        notes:
          - "**She has lost the question,** and cannot let anyone by until it has been asked. She had it with her in the {{ cache.link }}."
          - "**Making up a riddle** that fits is Rank {{ rank + 2 }}, or no roll if the whole table groans. She eats those who get it wrong, but only a bit, as she knows it is her fault."
        mild: She bats you under the furniture and loses interest.
        dire: She sits on you to think. Fill 2 Pieces.
        brief: "A sphinx knows the answer (“a beetle at a funeral”) but left the riddle in room {{ cache.number }}. Inventing one is Rank {{ rank + 2 }}."
      - name: Height Restriction
        role: gate
        key: the pair of stilts
        door: a door with a measuring bar
        clue: "**The pair of stilts** for the {{ gate.link }} is here, holding up a washing line. Taking them without the washing is Rank {{ rank }}."
        size: small
        features: [pillars, machine]
        aloud: A painted ogre holds out its hand, far above you. YOU MUST BE THIS TALL TO MEET YOUR DOOM.
        notes:
          - "**The door opens** when a head touches the hand. A notice says that stilts for shorter visitors are kept in the {{ cache.link }}."
          - "**A stack of goblins** is Rank {{ rank + 2 }}, as the hand has seen that before and tickles the middle one. Throwing somebody at it opens the door for exactly as long as they are up there."
        mild: The hand pats you on the head and gives you a balloon.
        dire: It stretches you to fit. It does not last. Fill 2 Pieces.
        brief: "The door opens only for the tall. Stilts are in room {{ cache.number }}; a stack of goblins is Rank {{ rank + 2 }}."
      - name: Permit Window
        role: gate
        key: the pink form
        door: a shutter marked POSITION CLOSED
        clue: "**The pink form** for the {{ gate.link }} is here, folded into a hat, on something that likes it. Talking it off is Rank {{ rank }}."
        size: small
        features: [stores, pillars]
        aloud: A sloth sits behind glass. By the time you have crossed the room, it has nearly looked up.
        notes:
          - "**To open the door** you need the pink form. To get a pink form you apply on the other side of the door. The only one ever issued blew away towards the {{ cache.link }}."
          - "**Forging it** is Rank {{ rank + 2 }}, and needs something pink. The sloth checks tongues. Any rudeness and it starts again from “Good”."
        mild: Your picture is taken. You must now look like it.
        dire: You are recorded as dead, and somebody comes to collect.
        brief: "A sloth opens the door for the pink form, which blew into room {{ cache.number }}. Forging it is Rank {{ rank + 2 }}."
      - name: Musical Stairs
        role: gate
        key: the sheet music
        door: a door at the top of a keyboard
        clue: "**The sheet music** for the {{ gate.link }} is here, and its notes have crawled off the page. Herding them back on is Rank {{ rank }}."
        size: medium
        features: [machine, crystals]
        aloud: "The steps to the door are black and white. The bottom one goes *plonk*."
        notes:
          - "**The right tune** opens the door. The music stand is empty, and a trail of crotchets leads to the {{ cache.link }}. With the music, the players need only hum something together."
          - "**Playing by ear** is Rank {{ rank + 2 }}. After a wrong note the lid comes down: a Quick Challenge, or fill 1 Piece."
        mild: You are stuck with the tune, and hum it when hiding.
        dire: You fall down all eight octaves. Fill 2 Pieces.
        brief: "Stairs like a piano open the door to one tune. The music is in room {{ cache.number }}; by ear it is Rank {{ rank + 2 }}."
      - name: Staring Door
        role: gate
        key: the raw onion
        door: a door with one huge eye
        clue: "**The raw onion** that beats the {{ gate.link }} is here, under a glass cover marked IN CASE OF DOOR. Lifting it dry-eyed is Rank {{ rank }}."
        size: small
        features: [statue, crystals]
        aloud: The door has one eye, as big as a cartwheel. It looks at you. It goes on looking.
        notes:
          - "**It opens when it blinks,** and it has not blinked since it was hung. The cleaner gets in with an onion, which she keeps in the {{ cache.link }}."
          - "**Outstaring it** is Rank {{ rank + 2 }}, and the player must outstare the GM to get preparation. Poking it only makes it look disappointed."
        mild: Your eyes dry open. You look astonished all day.
        dire: It sees right through you, and now so can everyone.
        brief: "The door opens when its eye blinks. There is an onion in room {{ cache.number }}; outstaring it is Rank {{ rank + 2 }}."
      - name: Two Doormen
        role: gate
        key: the staff rota
        door: a door between two guards
        clue: "**The staff rota** for the {{ gate.link }} is pinned up here, behind a wasps’ nest (Rank {{ rank }}). Today it is Left who lies."
        size: medium
        features: [statue, pillars]
        aloud: “One of us always lies,” says the left guard. “It’s not my day for it,” says the right. “Yes it is.”
        notes:
          - "**They have lost track,** and nobody passes until it is settled. The rota is in the {{ cache.link }}. Shown it, they are so relieved that they hold the door."
          - "**Logic** is Rank {{ rank + 2 }} and gives everyone a headache. They are solid bronze, and united only in hitting people who ask what the other one would say."
        mild: One says that you look well. You will never know.
        dire: They agree about you, from both sides. Fill 2 Pieces.
        brief: "Two guards forget whose turn it is to lie. Their rota is in room {{ cache.number }}; logic is Rank {{ rank + 2 }}."
      - name: Shy Door
        role: gate
        key: the doorknob
        door: a door that is hiding
        clue: "**The doorknob** of the {{ gate.link }} is here, in a nest of things that think it is an egg. Swapping it for anything round is Rank {{ rank }}."
        size: medium
        features: [rubble, roots]
        aloud: There is a door in the far wall. When you get there, it is in the near wall, blushing.
        notes:
          - "**It has lost its knob** and cannot bear to be seen like this. It was last turned in the {{ cache.link }}. Hold it out, look the other way, and the door will sidle up."
          - "**Cornering it** is Rank {{ rank + 2 }}, and takes a goblin on every wall. It may bolt across the floor, and be open at the time."
        mild: You run at it, and it is a wall again.
        dire: It panics and slams, several times. Fill 2 Pieces.
        brief: "A bashful door dodges round the walls. Its knob is in room {{ cache.number }}; cornering it is Rank {{ rank + 2 }}."
      - name: Hungry Hatch
        role: gate
        key: the pickled egg
        door: a hatch with teeth and a bib
        clue: "**The pickled egg** for the {{ gate.link }} is here, at the bottom of a jar taller than you. Fishing it out is Rank {{ rank }}."
        size: small
        features: [bones, machine]
        aloud: The way on is a mouth, shut tight. Round it lie a great many spoons, bent.
        notes:
          - "**It opens wide** for one thing only. A diet sheet on the wall says PICKLED EGGS, and that the jar has been hidden in the {{ cache.link }} for its own good. Run through while it chews."
          - "**“Here comes the dragon”** works with any Ration at Rank {{ rank + 2 }}, if the player does the noises."
        mild: It blows a raspberry, with the last meal still in it.
        dire: It tries you, and spits you at the wall. Fill 2 Pieces.
        brief: "A fussy mouth opens for the pickled egg in room {{ cache.number }}. Spoon-feeding it anything else is Rank {{ rank + 2 }}."
      - name: Secret Handshake
        role: gate
        key: the instruction glove
        door: a door with an arm
        clue: "**The instruction glove** for the {{ gate.link }} is here, scuttling about and practising. It has to be beaten at thumb war (Rank {{ rank }})."
        size: small
        features: [statue]
        aloud: A long stone arm sticks out of the door, with its hand held ready. It has seven fingers.
        notes:
          - "**The handshake** has forty steps, and one of them needs a knee. New members wear a glove that knows it, which has wandered off to the {{ cache.link }}."
          - "**Bluffing along** is Rank {{ rank + 2 }}. Two goblins can make up the fingers between them. On a failure it does not let go until somebody tickles its elbow."
        mild: Too slow. It smooths its hair instead, and it has none.
        dire: A firm, sincere grip. Fill 2 Pieces.
        brief: "The door wants a secret handshake. A glove in room {{ cache.number }} knows it; bluffing is Rank {{ rank + 2 }}."
      - name: Painted Tunnel
        role: gate
        key: the wet paintbrush
        door: a doorway, half painted
        clue: "**The wet paintbrush** for the {{ gate.link }} is here, giving everything a moustache. Catching it is Rank {{ rank }}."
        size: medium
        features: [rubble, stores]
        aloud: Somebody has painted most of a doorway on the rock. Several flat shapes show where people did not wait.
        notes:
          - "**It works once it is finished,** with the same brush. The painter went to lunch in the {{ cache.link }}, and the drips lead there."
          - "**Running at it** with complete faith is Rank {{ rank + 2 }}, and anyone who says that it will not work gives a Hardship. Whoever gets through can reach back for the rest."
        mild: You get in as far as the perspective, and come out smaller.
        dire: You join the flat shapes. Fill 2 Pieces, and be peeled.
        brief: "A half-painted doorway needs the brush from room {{ cache.number }}. Running at it in faith is Rank {{ rank + 2 }}."
      - name: Cuckoo Lock
        role: gate
        key: the big hand
        door: a little door, high in a clock
        clue: "**The big hand** of the {{ gate.link }} is here, being used to toast something. Its user will swap it for any long thing, or Rank {{ rank }}."
        size: medium
        features: [machine, pillars]
        aloud: The wall is one enormous clock, with a door at the top. It has been nearly twelve for years.
        notes:
          - "**The door opens on the hour,** and the hour cannot come without the big hand, which was borrowed for the {{ cache.link }}. Go in as the cuckoo comes out."
          - "**A goblin can be the hand** (Rank {{ rank + 2 }}), by keeping very straight and pointing upwards through all twelve bongs."
        mild: You tick for the rest of the day.
        dire: The cuckoo is a vulture, and it is on a spring. Fill 2 Pieces.
        brief: "A clock’s door opens at twelve, but its big hand is in room {{ cache.number }}. A goblin can stand in (Rank {{ rank + 2 }})."
      - name: Talking Door
        role: gate
        key: the punchline
        door: a door with a face, waiting
        clue: "**Scratched low on a wall** is the punchline for the {{ gate.link }}: “Because the other one was load-bearing.” Anyone who looks round the room sees it."
        size: small
        features: [statue, bones]
        aloud: The door clears its throat. “Why did the ogre eat only one of the dwarves?”
        notes:
          - "**It opens** for the punchline, and hints that some vandal wrote it up in the {{ cache.link }}. A different answer works if it makes the GM laugh."
          - "**Each bad answer** gets a boxing glove from the letterbox: a Quick Challenge, or fill 1 Piece. The **bones** belong to someone who explained the joke."
        mild: The door does an impression of you. It is very good.
        dire: It starts on the long one about the bishop. Nobody may leave.
        brief: "The door tells a joke. The punchline is in room {{ cache.number }}; bad answers get a boxing glove (Quick Challenge)."
        reminder: “Why did the ogre eat only one of the dwarves?” “Because the other one was load-bearing.”
      - name: Great Lock
        role: gate
        key: the runaway key
        door: an iron door, nearly all keyhole
        clue: "**The runaway key** to the {{ gate.link }} is hiding here, on little brass legs. Catch it (Rank {{ rank }}), or promise that it need not go in head first."
        size: medium
        features: [machine, pillars]
        aloud: The keyhole is as tall as you are. Beside it hang an empty hook and a tiny chewed leash.
        notes:
          - "**The key has run away.** Its oily footprints lead to the {{ cache.link }}. Each {{ minion.link }} here is in dreadful trouble, and would look the other way to have it back."
          - "**A goblin can be the key,** if the others turn it (Rank {{ rank + 2 }}). It keeps the shape until its next Full Rest."
        mild: You come out oiled, and can hold nothing for a Round.
        dire: The tumblers tumble, with you among them. Fill 2 Pieces.
        brief: "The key ran off to room {{ cache.number }}. A goblin can be turned in the lock instead (Rank {{ rank + 2 }})."
        enemies: [{name: "{{ minion.name }}", count: "{{ few }}"}]
      - name: Velvet Rope
        role: gate
        key: the guest list
        door: a padded door behind a rope
        clue: "**The guest list** for the {{ gate.link }} is wedged here, out of reach (Rank {{ rank }}), pencil attached. It has one name on it, crossed out."
        size: small
        features: [statue]
        aloud: A granite doorman fills the doorway. “If you’re not on the list, you’re not coming in.”
        notes:
          - "**He has lost the list,** so nobody is on it. He last had it on his break, in the {{ cache.link }}. He admits anyone whose name is there, however wet the writing."
          - "**Slipping past** is Rank {{ rank + 2 }}, or be thrown into the next room. He cannot be hurt, but is sensitive about his moss."
        mild: “Not in those feet.” You must find some shoes.
        dire: You are barred for life, and bounced. Twice. Fill 2 Pieces.
        brief: "A stone doorman admits those on the list, which he left in room {{ cache.number }}. Slipping past is Rank {{ rank + 2 }}."
      - name: Sniffing Gate
        role: gate
        key: the dirty vest
        door: a portcullis with a nose
        clue: "**A dirty vest** with {{ boss.name }}’s name tape stands here by itself. It fools the {{ gate.link }}. Putting it on is Rank {{ rank }}, or faint for a Round."
        size: medium
        features: [machine, rubble]
        aloud: A huge brass nose sticks out of a portcullis. It inhales, and your ears flap forward.
        notes:
          - "**It lifts** only for the smell of {{ boss.name }}. A laundry ticket on the floor says: one vest, dropped in the {{ cache.link }}. One wearer is enough, if the rest huddle close."
          - "**Any other smell** sets off a sneeze: a din, and a Quick Challenge or be fired across the room. Two goblins, one in each nostril, can stop it."
        mild: It sniffs your hat off, and keeps it up there.
        dire: It has a cold coming, and now so has everything you own.
        brief: "A brass nose opens for the owner’s smell: the vest in room {{ cache.number }}. Others get a sneeze (din, Quick Challenge)."
