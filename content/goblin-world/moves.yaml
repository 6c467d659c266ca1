# The moves that every goblin can make. `strong` is a 10+, `weak` a 7–9; `brief` is for the MC screen.
lists:
  basic_moves:
    title: Basic Moves
    entries:
      - name: Cower Before Master
        stat: Toad
        when: When you grovel, flatter or whine to get your way. Whatever you roll, they become Master.
        strong: hold 2
        weak: hold 1
        miss: you go on their List, and owe them 1 hold
        lead: "To work off a hold, the debtor:"
        options:
          - gives you something small that you want
          - lends you anything for this game night
          - answers a question about their plans
          - fights for you against a foe of lower rank, or one whose Master they are
        brief: "*Hold:* small gift; loan for the night; answer on plans; fight a lesser. *Miss:* on their List, owing\u00a01."
      - name: Dominate
        stat: Size
        when: When you shout, shove or threaten to get your way.
        strong: Master, hold 2
        weak: Master, hold 1
        miss: they are Master, you go on their List, and you owe them 1 hold
        lead: "To work off a hold, the debtor:"
        options:
          - gives you anything that you want
          - spies or stands guard for you
          - fights to defend you
          - follows one order
        note: If two PCs roll, the lower is ignored. Reroll ties.
        brief: "*Hold:* any gift; spy or guard; defend you; obey an order. *Miss:* they are Master; on their List, owing\u00a01."
      - name: Sneak
        stat: Lurk
        when: When you creep somewhere, or creep your way to an advantage.
        strong: pick 3
        weak: pick 2
        options:
          - become Master
          - nobody sees you
          - steal something of any size
          - lie in wait, set for a Backstab
        brief: Become Master; unseen; steal anything; set for a Backstab.
      - name: Size Them Up
        stat: Quick
        when: When you take a good look at someone, or at the mess you are in.
        strong: ask 3
        weak: ask 1
        lead: Ask the MC or a player. Take +1 when you act on an answer.
        options:
          - Which way do I run?
          - Who here is my easiest victim?
          - Who here is the biggest danger?
          - Who is Master?
          - Is that the truth?
          - What are you hiding?
          - What are you planning?
        brief: Way out? Easiest victim? Biggest danger? Master? Truth? Hiding what? Planning what? +1 to act on it.
      - name: Hinder Another
        stat: List
        when: When you meddle with someone’s roll, even if it is to help.
        strong: pick 1
        weak: pick 1, at a risk
        options:
          - −2 to their roll
          - +1 to their roll
          - +1 to the damage that they go on to do
        note: The risk is harm, danger, payback or a price.
        brief: −2 to their roll; +1 to their roll; +1 to their damage.
      - name: Smash and Grab
        stat: Size
        when: When you break something or snatch it.
        strong: pick 2
        weak: pick 3
        options:
          - become Master
          - take something of any size
          - it is over quickly
          - nothing valuable breaks
          - it is fairly quiet
        note: Yes, 7–9 is better. On a 10+ you overdo it.
        brief: Become Master; take anything; quick; nothing valuable breaks; fairly quiet.
      - name: Do Something Tricky
        stat: Quick
        when: When you try something risky or clever, and no other move fits.
        strong: done, and Master
        weak: you wobble
        note: If you wobble, the MC may offer less than you wanted, a dear bargain or a horrid choice.
        brief: On a wobble, offer less, a dear bargain or a horrid choice.

  combat_moves:
    title: Combat Moves
    entries:
      - name: Seize the Initiative
        stat: Quick
        when: When you fight, and both sides are Master or neither is.
        strong: Master, +1 forward
        weak: Master
        miss: they are Master
        note: Only one side ends up Master. If two PCs roll, the lower is ignored. Reroll ties.†
        brief: "Only one side ends up Master. *Miss:* it is them."
      - name: Backstab
        stat: Lurk
        when: When you strike from hiding, or at someone asleep or unaware. You suffer no damage.
        strong: pick 3
        weak: pick 2
        options:
          - become Master
          - do your damage
          - +1 damage, if you do your damage
          - steal something small
        brief: Become Master; do damage; +1 to it; steal something small.
      - name: Punish a Minion
        stat: Size
        when: When you are Master, and you hurt or rob someone.
        strong: pick 3
        weak: pick 2
        options:
          - stay Master
          - do your damage
          - +1 damage, if you do your damage
          - suffer no harm
          - take something of any size
        brief: Stay Master; do damage; +1 to it; suffer no harm; take anything.
      - name: Survive Master’s Punishment
        stat: Toad
        when: When the Master tries to hurt or rob you.
        strong: pick 2
        weak: pick 1
        options:
          - become Master
          - do your damage
          - suffer 1 less damage
          - steal something small from them
          - they get nothing of yours
          - escape
        brief: Become Master; do damage; suffer 1 less; steal something small; lose nothing; escape.
