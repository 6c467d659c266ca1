# The four Careers, their moves, and the moves open to any goblin. Each blurb is original.
lists:
  careers:
    title: Careers
    entries:
      - name: Apprentice Shaman
        blurb: The Ancients speak to you. Mostly they ask for someone else.
        shows: {role: role-shaman}
        stat_lines:
          - {name: A, lurk: 1, quick: 2, size: -1, toad: 0}
          - {name: B, lurk: 0, quick: 2, size: 1, toad: -1}
          - {name: C, lurk: -1, quick: 2, size: 0, toad: 1}
      - name: Blackblade
        blurb: You are right behind your friends, every step of the way.
        shows: {role: role-blackblade}
        stat_lines:
          - {name: A, lurk: 2, quick: 1, size: -1, toad: 0}
          - {name: B, lurk: 2, quick: 0, size: 1, toad: -1}
          - {name: C, lurk: 2, quick: -1, size: 0, toad: 1, ruling: size}
      - name: Chieftain’s Pup
        blurb: One day all this mud will be yours.
        extra: Start as Master, with 2 cp extra.
        extra_coppers: 2
        master: yes
        shows: {role: role-pup}
        stat_lines:
          - {name: A, lurk: 1, quick: 0, size: -1, toad: 2}
          - {name: B, lurk: -1, quick: 1, size: 0, toad: 2}
          - {name: C, lurk: 0, quick: -1, size: 1, toad: 2}
      - name: Cutter
        blurb: Every problem is smaller in two halves.
        extra: Start with a free Knife.
        weapon: Knife
        shows: {role: role-cutter}
        stat_lines:
          - {name: A, lurk: 1, quick: -1, size: 2, toad: 0}
          - {name: B, lurk: 0, quick: 1, size: 2, toad: -1}
          - {name: C, lurk: -1, quick: 0, size: 2, toad: 1}

  # A move’s lurk, quick, size, toad, hp or armour is added to that number on the sheet.
  career_moves:
    title: Career Moves
    entries:
      - name: Healing Touch
        career: Apprentice Shaman
        text: "Roll+Toad to mend someone else. **10+:** 3 HP. **7–9:**\u00a01\u00a0HP. **Miss:** you may annoy the Ancients."
      - name: Point the Bone
        career: Apprentice Shaman
        text: "Roll+Quick to curse. **10+:** they take −1 ongoing until a Shaman lifts it. **7–9:** −1 forward. **Miss:** you may annoy the Ancients. A hit can lift another Shaman’s curse instead."
      - name: Protection of the Ancients
        career: Apprentice Shaman
        text: +1 Armour.
        armour: 1
      - name: Vessel of Power
        career: Apprentice Shaman
        text: You Dominate with Quick.
      - name: Assassin
        career: Blackblade
        text: Your poison does 1 more damage.
      - name: Get Away
        career: Blackblade
        text: "Name your way out and roll+Quick. **10+:** you are gone. **7–9:** stay, or go and pay for it: you leave something behind, or something comes with you."
      - name: Light Fingers
        career: Blackblade
        text: Whenever you Backstab or Survive Master’s Punishment, you can take something small too.
      - name: Skulker
        career: Blackblade
        text: Your Backstab does +2 damage.
      - name: Dirty Backstabber
        career: Chieftain’s Pup
        text: You can hinder a roll by −3, not −2.
      - name: Sound Ally
        career: Chieftain’s Pup
        text: Your help on a roll can be +2, not +1.
      - name: Taunt
        career: Chieftain’s Pup
        text: You Dominate with Toad.
      - name: Observant
        career: Chieftain’s Pup
        text: On any hit with Size Them Up, you can always ask what they are hiding.
      - name: Bloodcrazed
        career: Cutter
        text: Whenever you do damage, do 1 more.
      - name: Brute
        career: Cutter
        text: +1 HP.
        hp: 1
      - name: Scarred
        career: Cutter
        text: +1 Armour.
        armour: 1
      - name: This is My Knife
        career: Cutter
        text: Choose a weapon. Nobody can ever take it from you.

  goblin_moves:
    title: Goblin Moves
    entries:
      - {name: Sneaky, text: +1 Lurk., lurk: 1}
      - {name: Cunning, text: +1 Quick., quick: 1}
      - {name: Fat, text: +1 Size., size: 1}
      - {name: Smooth, text: +1 Toad., toad: 1}
      - {name: Multi-skilled, text: Learn one move from another Career., borrows: 1}
      - name: Cave Leader or Shaman
        office: or an Assistant
        text: +1 HP.
        hp: 1
      - name: Sub-Chief or Blood Shaman
        office: or a Bodyguard
        text: +1 Size.
        size: 1
      - name: Chief or War Shaman
        office: or a Bodyguard
        text: +4 HP. Start planning how the game ends.
        hp: 4
