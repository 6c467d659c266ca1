# What a goblin is good at: Characteristics, roles, Proficiencies, Qualities and Slaughterfest stories.
lists:
  characteristics:
    title: Characteristics
    source: original          # the three names are the game’s; the descriptions are ours
    entries:
      - name: Vigor
        text: Hit it, lift it, live through it.
      - name: Instinct
        text: Sense it, dodge it, be elsewhere.
      - name: Cunning
        text: Work it out, then lie about it.

  roles:
    title: Roles
    source: original
    entries:
      - name: Brute
        shows: {role: role-brute}
        characteristic: Vigor
        knack: hit, heave or endure
        text: Survived by violence and recommends it to everyone.
      - name: Trickster
        shows: {role: role-trickster}
        characteristic: Instinct
        knack: lie, sneak or fight dirty
        text: Survived by dirty tricks and was somewhere else at the time.
      - name: Shaman
        shows: {role: role-shaman}
        characteristic: Cunning
        knack: cast or show off
        proficiency: Thingamagiking
        text: Survived by the Thingamagik and hopes to find out how.

  role_boasts:
    title: Boasts
    source: original
    entries:
      - {name: "Bit It First", role: Brute, level: 2}
      - {name: "Wore a Door", role: Brute, level: 3}
      - {name: "Chewed Through a Portcullis", role: Brute, level: 4}
      - {name: "Lifted a Cow, Briefly", role: Brute, level: 5}
      - {name: "Headbutted an Echo", role: Brute, level: 6}
      - {name: "Made a Troll Say Sorry", role: Brute, level: 7}
      - {name: "Was Spat Out by Experts", role: Brute, level: 8}
      - {name: "Punched the Floor and Won", role: Brute, level: 9}
      - {name: "Was Never There", role: Trickster, level: 2}
      - {name: "Sold Granny Her Own Teeth", role: Trickster, level: 3}
      - {name: "Came to My Own Funeral, Twice", role: Trickster, level: 4}
      - {name: "Picked a Lock’s Pocket", role: Trickster, level: 5}
      - {name: "Framed a Mirror", role: Trickster, level: 6}
      - {name: "Owes a Dragon Money", role: Trickster, level: 7}
      - {name: "Is Legally Three Other Goblins", role: Trickster, level: 8}
      - {name: "Cheated Death at Snap", role: Trickster, level: 9}
      - {name: "Meant to Do That", role: Shaman, level: 2}
      - {name: "Grew Both Eyebrows Back", role: Shaman, level: 3}
      - {name: "Out-Stared a Potato", role: Shaman, level: 4}
      - {name: "Got a Second Opinion from Myself", role: Shaman, level: 5}
      - {name: "Turned a Newt into a Newt", role: Shaman, level: 6}
      - {name: "Banned from Tuesdays", role: Shaman, level: 7}
      - {name: "Made the Puddle Blink", role: Shaman, level: 8}
      - {name: "Read the Instructions", role: Shaman, level: 9}

  proficiencies:
    title: Proficiencies
    dice: d88
    source: original
    entries:
      - name: Bonking
        text: Settling things with a blunt object.
      - name: Shanking
        text: Knowing where the pointy end goes.
      - name: Lobbing
        text: Throwing rocks, pots and volunteers.
      - name: Skulking
        text: Sneaking, hiding, passing for a lump.
      - name: Borrowing
        text: Locks, pockets and long-term loans.
      - name: Scarpering
        text: Running, dodging, outpacing a friend.
      - name: Clambering
        text: Getting up walls, ropes and trolls.
      - name: Wriggling
        text: Through cracks, out of knots and gullets.
      - name: Grovelling
        text: Begging, flattery, looking unappetising.
      - name: Fibbing
        text: Lies, disguises, being a human child.
      - name: Menacing
        text: Threats and war cries from knee height.
      - name: Bodging
        text: Making and unmaking traps with string.
      - name: Snuffling
        text: Smelling who went by, and what they ate.
      - name: Beast-Bothering
        text: Calming, riding or milking the wildlife.
      - name: Stitching Up
        text: First aid. There are always bits over.
      - name: Dubious Cookery
        text: Stews, poisons and telling them apart.

  shaman_proficiencies:
    title: Shaman Proficiencies
    source: stated
    entries:
      - name: Thingamagiking
        text: Casting spells, some of them on purpose.

  qualities:
    title: Qualities
    dice: d88
    source: original
    entries:
      - name: Bigger Stick
        role: Brute
        text: Once a Scuffle, Scale up an attack made with both hands on the weapon. If it has Weight 2 or more, twice a Scuffle.
      - name: Didn’t Hear the Plan
        role: Brute
        text: You go first in Initiative. If you spend your first Turn charging the biggest enemy, Scale that attack up.
      - name: Ankle Biter
        role: Brute
        text: When your attack succeeds, you may hang on by the teeth. The enemy is −1 Rank until you are hit, act again or speak.
      - name: Hammer It Flat
        role: Brute
        text: Your armor is not destroyed at 0 AP. Beat it with your forehead during a Full Rest and it gets 1 AP back.
      - name: Only I Hit Them
        role: Brute
        text: As a Reaction, take the damage meant for a nearby ally, then Scale up your next attack on whoever dared.
      - name: Now I’m Cross
        role: Brute
        text: While you have 3 or more Pieces of Health filled, Scale up your attacks. Anything done quietly has a Hardship.
      - name: Friend Flinger
        role: Brute
        text: Once a Scene, attack by throwing a willing goblin and Scale the result up. They land there and share the Consequences.
      - name: Natural Enemy of Doors
        role: Brute
        text: Scale up Challenges to smash a door, chest or other thing that cannot hit back. The din brings something to look.
      - name: Already Left
        role: Trickster
        text: You go first in Initiative. Scale up Challenges to run away, provided that someone else is still behind you.
      - name: Behind You
        role: Trickster
        text: Scale up a weapon attack on an enemy who has not noticed you. It is polite to cough first, but not required.
      - name: Pocket Gravel
        role: Trickster
        text: Once a Scuffle, as a Reaction, fling grit, fluff and old teeth in an enemy’s face. It is −1 Rank for a Round.
      - name: It Was Like That
        role: Trickster
        text: Once a game night, Pass the Buck without spending Fortune, even on Misfortune. You must point.
      - name: Died Beautifully
        role: Trickster
        text: Once a Scuffle, as a Reaction when hurt, perform your death. Enemies ignore you until you act. Scale that Action up.
      - name: Personal Remarks
        role: Trickster
        text: Spend your Action insulting an enemy. Until your next Turn it targets only you, and is −1 Rank against your allies.
      - name: After You
        role: Trickster
        text: You may choose to go last in Initiative. Once a Scene, Scale up a Challenge that just hurt an ally who tried it.
      - name: Was This Important?
        role: Trickster
        text: On a 12+ against an enemy in reach, pocket some small, vital bit of it. One of its Qualities stops working for a Round.

  slaughterfests:
    title: How you survived the Slaughterfest
    source: original
    entries:
      - name: Hit one sibling with another until both ran out.
        role: Brute
      - name: Found the cave’s only rock and declined to share.
        role: Brute
      - name: Mistook the whole thing for breakfast.
        role: Brute
      - name: Hatched mid-punch and saw no reason to stop.
        role: Brute
      - name: Only wanted to hug everyone, very hard.
        role: Brute
      - name: Headbutted the exit for three days; others got in the way.
        role: Brute
      - name: Was used as a club and is counting it as a win.
        role: Brute
      - name: Got swallowed by the biggest and took a short cut out.
        role: Brute
      - name: Played dead so well that there was a small funeral.
        role: Trickster
      - name: Shouted “Look behind you!” forty-one times.
        role: Trickster
      - name: Claimed to be the referee.
        role: Trickster
      - name: Organised a queue and stood at the back.
        role: Trickster
      - name: Sold the same hiding place to eleven siblings.
        role: Trickster
      - name: Told the last two what each had said about the other.
        role: Trickster
      - name: Helped to build the wall, from the outside.
        role: Trickster
      - name: Proposed a game of who can hold their breath longest.
        role: Trickster
      - name: Sneezed, and was suddenly an only child.
        role: Shaman
      - name: Drank the birth puddle and burped lightning for an hour.
        role: Shaman
      - name: Said a first word, and the ceiling obeyed it.
        role: Shaman
      - name: Exploded first and was the only one to come back down.
        role: Shaman
      - name: Took tactical advice from a stalactite, which was right.
        role: Shaman
      - name: Has sixty siblings, all doing well as newts.
        role: Shaman
      - name: Hiccuped into next Tuesday, when it was all over.
        role: Shaman
      - name: Died early on, but was sent back for biting.
        role: Shaman
