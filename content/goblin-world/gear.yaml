# What there is to buy. Prices are in copper pieces. Each `patter` is original.
lists:
  # An `extra` is used up, so it is never a goblin’s main weapon.
  weapons:
    title: Weapons
    entries:
      - name: Axe
        also: Hatchet
        price: 5
        damage: 4
        patter: Opens doors, barrels and talks.
        shows: {held: held-axe}
      - name: Caltrops
        price: 3
        damage: 2
        tags: area
        uses: 1
        extra: yes
        patter: Remember which way you came.
        shows: {held: held-caltrops}
      - name: Cleaver
        price: 4
        damage: 4
        tags: messy
        patter: From fight to supper without a wipe.
        shows: {held: held-cleaver}
      - name: Club
        price: 0
        damage: 2
        patter: They grow on trees.
        shows: {held: held-club}
      - name: Crossbow
        price: 12
        damage: 4
        patter: Pointy end away from the face.
      - name: Knife
        also: Dagger
        price: 2
        damage: 3
        patter: Fits any back.
        shows: {held: held-knife}
      - name: Faery Bow
        price: 20
        damage: 2
        tags: valuable, AP
        patter: The glitter never comes off.
      - name: Faery Special Arrow
        price: 10
        damage: 2
        tags: valuable, AP
        text: Any damage brings sleep. Needs the bow.†
        uses: 1
        extra: yes
        needs: Faery Bow
        patter: Do not test the tip.
      - name: Needles
        price: 1
        damage: 2
        tags: infinite
        patter: Sit down and you will find another.
        shows: {held: held-needles}
      - name: Short Sword
        price: 10
        damage: 4
        tags: valuable
        patter: Around here it is just a sword.
        shows: {held: held-sword}
      - name: Sling
        price: 3
        damage: 3
        patter: Holds up trousers between wars.
        shows: {held: held-sling}
      - name: Stinky Rock Sling Stone
        price: 1
        damage: 2
        text: Do damage and you are Master. Needs a Sling; used up.†
        brief: damage makes you Master
        uses: 1
        extra: yes
        needs: Sling
        patter: Not strictly a rock.
      - name: Stinger Poison
        price: 3
        damage_bonus: 1
        text: Goes on a weapon.
        brief: goes on a weapon
        uses: 1
        extra: yes
        patter: The wasp did not give it gladly.
      - name: Whip
        price: 4
        damage: 2
        text: Do damage and you are Master.
        brief: damage makes you Master
        patter: Most of a rat, plaited.
        shows: {held: held-whip}

  armours:
    title: Armour
    entries:
      - name: Itchy Padded Cloth
        price: 2
        armour: 1
        suit: 1
        text: Or Sticky Fur, or Scratchy Leather.
        patter: The padding is alive.
        shows: {armor: armor-padded}
      - name: Tarnished Copper Plates
        price: 5
        armour: 2
        suit: 1
        patter: Some still have gravy on.
        shows: {armor: armor-copper}
      - name: Wooden Shield
        also: Cooking Pot
        price: 3
        armour: 1
        shield: 1
        text: Only with a small weapon.
        brief: small weapon only
        patter: Empty the pot first.
        shows: {shield: shield-wooden}

  sundries:
    title: Other gear
    entries:
      - name: Bandages
        price: 4
        text: Heals 2 HP.
        brief: heals 2 HP
        uses: 2
        patter: One careful owner, a mummy.
      - name: Spoiled food
        price: 1
        text: Meat, biscuits or fruit. Heals 1 HP.
        brief: heals 1 HP
        uses: 1
        patter: Hard to say which.
      - name: Red Powder
        price: 5
        tags: valuable
        text: +1 Quick, for one scene.†
        brief: +1 Quick for a scene†
        ruling: yes
        uses: 1
        patter: Humans put it on eggs.
      - name: “Elvish” boots
        price: 30
        tags: valuable
        text: Soft leather. +1 Lurk, for good.
        brief: +1 Lurk
        lurk: 1
        patter: By elves or of elves? Don’t ask.

  # The game names these tags and does not define them.
  tags:
    title: Tags
    source: original
    entries:
      - {name: AP, text: ignores Armour.}
      - {name: Area, text: hits everyone close by.}
      - {name: Infinite, text: never runs out.}
      - {name: Messy, text: "is gory, and leaves a trail."}
      - {name: Valuable, text: draws thieves.}
      - {name: Too Big, text: is no use to a goblin.}
      - {name: Natural Armour, text: cannot be looted.}
