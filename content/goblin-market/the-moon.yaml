# The Moon, Slightly Used, a short adventure of our own. Each room is a scene, with its check table.
documents:
  the-moon:
    title: The Moon, Slightly Used, an adventure
    template: market-adventure.html
    role: adventure
    page: half
    source: original
    with: {adventure: the_moon, contents: no}
  the-moon-scenes:
    title: The Moon, Slightly Used, scene cards
    template: scene-card.html
    tonight: yes
    page: 98 x 86 mm
    source: original
    each: where(adventures.the_moon.rooms, it.check) or blank_cards
    fill: maybe(blank_cards)
    variant: {blank: maybe(blank)}
    back: card-back.html
    with: {back_title: Scene, back_art: boon}
  the-moon-enemies:
    title: The Moon, Slightly Used, enemy cards
    template: enemy-card.html
    tonight: yes
    page: poker
    source: original
    each: where(adventures.the_moon.enemies, it.weakness) or blank_cards
    fill: maybe(blank_cards)
    variant: {blank: maybe(blank)}
    back: card-back.html
    with: {back_title: Enemy, back_art: bane}

adventures:
  the_moon:
    source: original
    title: The Moon, Slightly Used
    tagline: You were only asked to hold it.
    cover_art: boon
    back_art: creatures/fairy-matriarch
    endings_art: creatures/lantern-moth
    enemies_title: The customers
    counters_title: The hour
    blurb: >-
      The Empress of the Night left the moon at your stall for five minutes, and trade was brisk.
      One quarter is now a cheese, one is a night light, one is being sung to and one is up for
      auction. She will be wanting it at moonrise. You have a strict policy of no refunds,
      and so has everybody else.
    objectives:
      - name: Get the moon back
        text: Recover all four quarters before [Moonrise](#moonrise).
      - name: Get away with it
        text: Hand it over in such a way that nobody is turned into anything.
    hook: |
      > “Mind this,” said the Empress of the Night, “while I do my hair.” And she put the moon
      > down on your stall, between the pickled echoes and the sign that says EVERYTHING MUST GO.
      >
      > It has been your best evening in three hundred years. You are just counting the takings
      > when a moth in livery lands on the scales. “Her Majesty,” it says, “is on the last curl.”

      Ask each player what their goblin said to close a sale, and whose idea the knife was.

      **What is going on.** The moon would not fit in a paper bag, so it went in quarters, to four
      customers. All four are delighted with it.
    running: |
      **Begin** at [Your Own Stall](#your-own-stall). The goblins take the next four scenes in any order, and end
      with [the Empress](#the-empress). Read out each scene’s first line, and lay down its card.

      **One goblin makes the scene’s check,** and nobody makes two running unless alone.† First, each of the
      others may help with one Everynight Check. Each Success adds 1b, up to 2b.† A check
      to fight or outwit an enemy takes that enemy’s modifier; the scene’s own check takes only its own.†

      **Paying the price** of a scene adds 1b. So does Exploit Weakness, which needs no check.†
      Secrets, trinkets and debts are on the goblins’ sheets: have them read out.

      **After a Disaster** the quarter stays where it is, and another goblin may try.† Keep
      [Moonrise](#moonrise) in sight. A Kismet Encounter can bring any customer.

    rooms:
      - name: Your Own Stall
        source: original
        kind: Market Scene
        aloud: There is a round, clean patch on the counter, and a ledger kept by somebody in mittens.
        notes:
          - >-
            **The ledger** gives all four buyers, whatever is rolled: a cheesemonger, a mortal child, a choir
            and a dealer. The check is for the small print.
          - >-
            **[The Moth in Waiting](#the-moth-in-waiting)** must not see the patch. It can be talked to, sat on or shown a candle.
        price: A trinket, to put where the moon was.
        check: Smarts
        modifier: 1
        success: You kept the receipts. **Every goblin gains 1 boon.**
        blunder: You gave a guarantee. **Take a debt.**
        disaster: The ledger bites. **Take 1 damage,** and go on anyway.
        enemies: [The Moth in Waiting]

      - name: The Cheese Show
        source: original
        kind: Market Scene
        aloud: The first quarter has won Best in Show. The judge is tying on a bib.
        notes:
          - >-
            **[Madam Rennet](#madam-rennet)** has told everyone that she milked it herself. She will give it up only if it is
            disqualified, or if she is offered something that smells worse.
          - >-
            **To help:** forge a pedigree, nobble the judge, or get inside a rival cheese and make it do tricks.
        price: A secret, the riper the better.
        check: Guile
        modifier: 0
        success: Disqualified, for having tides. **Take the quarter and 1 fortune.**
        blunder: The judge gets one bite in. **Take the quarter,** with craters.
        disaster: You are awarded second prize, and sliced. **Take 1 damage.**
        enemies: [Madam Rennet]

      - name: The Night Light
        source: original
        kind: Mortal scene
        aloud: Beyond the veil, a child sleeps with both arms round the second quarter. The toy boats are all at high water.
        notes:
          - >-
            **Maud is six,** paid one tooth, and knows her rights. She wakes if the room gets any darker.
          - >-
            **[The Thing Under the Bed](#the-thing-under-the-bed)** has not been able to come out since she bought it,
            and has come to like the rest. It takes ankles.
          - >-
            **To help:** glow, hum, oil the floorboards, or be a convincing teddy.
        price: A trinket that shines, or can be made to.
        check: Muscle
        modifier: 0
        success: Not a murmur. **Take the quarter and 1 fortune.**
        blunder: She wakes, and haggles. **Take the quarter and a debt:** one pony.
        disaster: You are hugged till something clicks. **Take 1 damage.**
        enemies: [The Thing Under the Bed]

      - name: Choir Practice
        source: original
        kind: Nighttide scene
        aloud: Thirty wolves stand round the third quarter in order of height. They have only ever done this from a distance.
        notes:
          - >-
            **[The Choirmistress](#the-choirmistress)** is not happy. Close to, it is just a rock, and the tenors have lost all
            their longing. Prove that it would sound better a long way off.
          - >-
            **Anyone who speaks** must sing it. That goes for the players.
          - >-
            **To help:** take the descant, draw a diagram, or run off and be longed for.
        price: A debt. They are short of a soprano on Thursdays.
        check: Smarts
        modifier: 0
        success: They beg you to take it away. **Take the quarter and 1 fortune.**
        blunder: They follow you, howling. **Take the quarter and 1 bane.**
        disaster: You are the interval refreshments. **Take 1 damage.**
        enemies: [The Choirmistress]

      - name: Lot Ninety
        source: original
        kind: Market Scene
        aloud: “One quarter of a moon, one careful owner. I have a kingdom at the back. Do I hear a kingdom and a half?”
        notes:
          - >-
            **[Mr Gavel](#mr-gavel)** takes bids in anything: Tuesdays, your second-best shadow, the smell of rain.
            Go round the table, and let each bid be worse than the last.
          - >-
            **The rival bidder** wears a false beard, and lights up the whole back row. It is the Sun, who would like his evenings.
          - >-
            **To help:** start a rumour of woodworm, or tell the Sun that it is nearly dawn.
        price: A boon, in advance.
        check: Guile
        modifier: -1
        success: Sold, for a thing you do not own. **Take the quarter and a secret.**
        blunder: Sold, for your last bid. **Take the quarter,** and pay it.
        disaster: You sneeze, and are Lot Ninety-One. **Take 1 damage.**
        enemies: [Mr Gavel]

      - name: The Empress
        source: original
        kind: Nighttide scene
        aloud: Her hair is finished, and has comets in it. She holds out one hand, without looking.
        notes:
          - >-
            **Ask how the pieces are held together,** and what is standing in for any that are missing.
            Each missing quarter is **−1b**.
          - >-
            **One goblin presents it:** with Guile to explain, Smarts to prove that it was always like that, or
            Muscle to throw it up there before she looks. There is no second try.
        price: The truth, from every goblin, in one sentence each.
        check: Any attribute
        modifier: -1
        success: “It suits me.” **Every goblin gains 2 boons.**
        blunder: She notices, and saves it for later. **Every goblin takes a debt.**
        disaster: She looks at you properly. **Every goblin takes 2 damage.**
        enemies: [The Moth in Waiting]

    enemies:
      - name: The Moth in Waiting
        art: creatures/lantern-moth
        text: Has loved the moon for years, and never dared to say.
        fight: +1b
        outwit: −1b
        weakness: Will do anything for a formal introduction.
      - name: Madam Rennet
        art: creatures/fat-rat
        text: Has come second for ninety years, twice to a candle.
        fight: +1b
        outwit: −1b
        weakness: Has never tasted cheese, and dreads being asked.
      - name: The Thing Under the Bed
        art: creatures/gelatinous-lump
        text: Mostly fluff and elbows. Has taken up reading.
        fight: −2b
        outwit: +1b
        weakness: Cannot touch anyone who is under a blanket.
      - name: The Choirmistress
        art: creatures/wolf-in-a-bonnet
        text: What big ears she has, and you were flat.
        fight: −2b
        outwit: +1b
        weakness: Must finish any scale that somebody starts.
      - name: Mr Gavel
        art: creatures/giant-mole
        text: Cannot see the bidders, so goes by the smell of panic.
        fight: +1b
        outwit: −2b
        weakness: Any loud knock makes him say “Sold!”

    counters:
      - name: Moonrise
        pieces: 6
        marks: 1 on leaving each buyer. On a scene’s own check, 1 for a Blunder and 2 for a Disaster
        effects:
          - {piece: 2, text: "The sea sends a boy to ask whether it should be in or out."}
          - {piece: 4, text: "Poets are wandering the market with nothing to compare things to."}
        full: Go straight to the Empress, with whatever you have, and at −1b for keeping her waiting.

    endings:
      - name: Good as new
        text: >-
          With all four quarters, the moon rises on time. The joins do not hold, and bits drop off all month
          and have to be stuck back on. You have the contract.
      - name: A new look
        text: With one to three, the Empress declares that it is being worn thinner this year. Mortals rearrange their calendars.
      - name: The understudy
        text: With none, the roundest goblin is painted silver and sent up instead. You can still make out the face.
