# The tier ladder, and the eight Characteristics that stand on it.
lists:
  ladder:
    title: The tier ladder
    source: inferred
    entries:
      - name: d3
        tier: 1
        sides: 3
        plus: 0
        defence: 3
      - name: d4
        tier: 2
        sides: 4
        plus: 0
        defence: 4
      - name: d6
        tier: 3
        sides: 6
        plus: 0
        defence: 5
      - name: d8
        tier: 4
        sides: 8
        plus: 0
        defence: 6
      - name: d10
        tier: 5
        sides: 10
        plus: 0
        defence: 7
      - name: d12
        tier: 6
        sides: 12
        plus: 0
        defence: 8
      - name: d12+1
        tier: 7
        sides: 12
        plus: 1
        defence: 9
      - name: d12+2
        tier: 8
        sides: 12
        plus: 2
        defence: 10
      - name: d20
        tier: 9
        sides: 20
        plus: 0
        defence: 11

  characteristics:
    title: Characteristics
    source: stated
    entries:
      - name: Brawn
        text: strength, damage
      - name: Brainz
        text: the mind
      - name: Body
        text: robustness
      - name: Bulk
        text: size
      - name: Voice
        text: for Shouting
      - name: Pity
        text: for Scamming
      - name: Cunning
        text: dirty tricks
      - name: Blood
        text: for Giftz
