# Tables for what the game leaves to the GM.
tables:
  wound_effects:
    title: What the Wound does
    dice: d8
    source: original
    rows:
      1:
        name: Crumpled leg
        text: Movement −2.
      2:
        name: Ears ringing
        text: Perception −2.
      3:
        name: Arm on backwards
        text: STR −1.
      4:
        name: Singed eyebrows
        text: You look amazed. Lies are at Disadvantage.
      5:
        name: Seeing double
        text: Far attacks are at Disadvantage.
      6:
        name: Slow leak
        text: You whistle, and cannot hide.
      7:
        name: Dented pride
        text: SPEC −1.
      8:
        name: Something rattles
        text: AGL −1.

  vehicle_damage:
    title: Vehicle damage
    dice: d8
    source: original
    rows:
      1:
        name: Paintwork
        text: The scratch spells something rude.
      2:
        name: Radio
        text: Stuck on polka, at full volume.
      3:
        name: Hatch
        text: It flaps open, and one Cargo slot empties.
      4:
        name: Steering
        text: Left is now right.
      5:
        name: Mounting
        text: An Attachment on that side is Disabled.
      6:
        name: Tank
        text: Fuel Rate doubles.
      7:
        name: Engine
        text: Max Speed is halved.
      8:
        name: Power source
        text: It explodes in 1d3 turns, for 2d12A.
