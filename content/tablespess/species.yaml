# Species and their four Character Abilities. `cost` is in SP; `timing` is A, B, P, E or R.
lists:
  species:
    title: Species
    source: original
    entries:
      - name: Voidgob
        element: Dark
        text: Born outside, and never saw the need to come in.
        shows: {role: role-spacer, skin: violet, eyes: eye-lamp}
        abilities:
          - name: Hold It In
            timing: P
            cost: 0
            text: You can last an hour in vacuum, so long as nobody makes you laugh.
          - name: Headlamps
            timing: B
            cost: 1
            text: Your eyes light 6 Hexes ahead until you next blink on purpose.
          - name: Burp Drive
            timing: B
            cost: 2
            text: Move 3 Hexes in a straight line, with or without a floor.
          - name: Fade to Black
            timing: E
            cost: 3
            text: If you are in shadow, ranged attacks on you have Disadvantage until your turn.
      - name: Slagling
        element: Heat
        text: Hatches in engine rooms, and is listed there as a fault.
        shows: {role: role-spacer, skin: ember, crown: crown-chimney}
        abilities:
          - name: Pilot Light
            timing: P
            cost: 0
            text: You can light, warm or toast whatever you hold.
          - name: Backfire
            timing: A
            cost: 3
            text: Everyone next to you takes 1d6A Heat and is covered in soot.
          - name: Swig
            timing: B
            cost: 1
            text: Drink 1 Fuel, or something that smells like it, to heal 1d6 HP.
          - name: Smokescreen
            timing: R
            cost: 3
            text: When you are hit, fill your Hex with smoke and step 1 Hex away.
      - name: Bilgekin
        element: Water
        text: Found in the tanks of every ship, including brand-new ones.
        shows: {role: role-spacer, skin: pond, cheeks: cheeks-gills, ears: ear-fin}
        abilities:
          - name: Gills
            timing: P
            cost: 0
            text: You breathe any liquid, and can name its vintage.
          - name: Down the Drain
            timing: A
            cost: 2
            text: Pour yourself through a pipe or grating. Your gear follows next turn.
          - name: Slick
            timing: B
            cost: 2
            text: Wet 3 Hexes that you crossed this turn. They have Movement Penalty 2.
          - name: Bar of Soap
            timing: R
            cost: 2
            text: When you are Grappled, try to escape at once, with Advantage.
      - name: Sparkgrub
        element: Electric
        text: Chewed one cable too many, forty generations ago.
        shows: {role: role-spacer, skin: mustard, crown: crown-antennae}
        abilities:
          - name: Good Reception
            timing: P
            cost: 0
            text: You hear nearby radio, and cannot turn off the shipping forecast.
          - name: Jump Start
            timing: B
            cost: 2
            text: Lick an engine to start it, or a dead gadget to run it for a turn.
          - name: Static Cling
            timing: B
            cost: 2
            text: An unheld Tiny thing within 6 Hexes flies over and sticks to you.
          - name: Do Not Touch
            timing: R
            cost: 3
            text: Whoever hits you in melee takes 1d6 Electric.
      - name: Rubblenob
        element: Earth
        text: Often mined by mistake, and has learned to invoice for it.
        shows: {role: role-spacer, skin: stone, pattern: pattern-cracks}
        abilities:
          - name: Just a Rock
            timing: P
            cost: 0
            text: While you keep still, scanners and guards take you for geology.
          - name: Chip Off
            timing: A
            cost: 1
            text: Throw a bit of yourself 6 Hexes for 1d6 Earth. It grows back by morning.
          - name: Meteor
            timing: R
            cost: 2
            text: When you fall, whatever you land on takes your Impact Damage for you.
          - name: Dig In
            timing: E
            cost: 2
            text: Until your next turn, nothing can push, lift or throw you.
      - name: Fridgemite
        element: Air
        text: Evolved at the back of a cold store, from something with a lid on.
        shows: {role: role-spacer, skin: frost, pattern: pattern-frost}
        abilities:
          - name: Keeps Well
            timing: P
            cost: 0
            text: Cold never bothers you, and food in your pockets never goes off.
          - name: Cold Shoulder
            timing: B
            cost: 2
            text: Snub someone so hard that their Movement is halved for a turn.
          - name: Ice Pack
            timing: A
            cost: 3
            text: Hug an ally to Patch a Wound with no item. You still roll Medicine.
          - name: Leftovers
            timing: A
            cost: 4
            text: Cough up a frozen Ration. The label is in a stranger’s writing.
      - name: Sporeling
        element: Plantlife
        text: One goblin, or a great many mushrooms who agree.
        shows: {role: role-spacer, skin: bark, crown: crown-mushrooms}
        abilities:
          - name: Word of Mould
            timing: P
            cost: 0
            text: Any damp wall will tell you who passed it today.
          - name: Puffball
            timing: A
            cost: 3
            text: Sneeze at a neighbour, who is Distracted to Level 2 by lovely colours.
          - name: Pick Your Own
            timing: B
            cost: 3
            text: An ally eats something off your head and heals 1d6 HP.
          - name: Take Root
            timing: E
            cost: 1
            text: If you did not move this turn, heal 1d3 HP.
      - name: Peekaboid
        element: Phantasmal
        text: Came out of a teleporter very slightly ahead of itself.
        shows: {role: role-spacer, skin: mint, brow: brow-eye}
        abilities:
          - name: Spoilers
            timing: P
            cost: 0
            text: Your third eye sees two seconds ahead. You are never surprised, or amused.
          - name: Peek
            timing: B
            cost: 2
            text: Put your face through a wall up to 1 Hex thick, and look about.
          - name: Told You So
            timing: R
            cost: 4
            text: An ally rolls a d20 again, and must keep the second roll.
          - name: Lag
            timing: E
            cost: 3
            text: You were really 1 Hex away. Your next Dodge this round has Advantage.
      - name: Guyanite        # the game's own; the abilities' names, timings, costs and examples are ours
        source: stated
        text: An elemental alien, part machine, that looks like an action figure.
        shows:                # the eyes, the mouth and the colours of the shell are rolled
          role: role-spacer
          head: head-guyanite
          skin: stone
          ears: none
          marks: none
          top: none
          nose: none
        abilities:
          - name: Built-in Kit†
            timing: P
            cost: 0
            text: Three implements are part of you, such as a torch, a comb and a spork.
          - name: Action Feature†
            timing: B
            cost: 2
            text: A lever on your back makes you better at one task, such as chopping.
          - name: Pop-off Limbs†
            timing: P
            cost: 0
            text: Your limbs detach and click back on, with no harm done.
          - name: Gimmick†
            timing: B
            cost: 2
            text: You have one toy’s trick, such as glowing in the dark.
