# A party of format 1: one saved whole, one edited in play, and two left to the dice.
format: 1
game: ./base
seed: second-class
reroll: 2
settings: {weather: wetter}
characters:
  - name: Grub the Late
    number: 7
    job: Flyer
    wings: Moth
    stats: {Legs: 3, Wits: 1, Nerve: 2}
    skills: {Climb: 1, Lie: 2}
    luck: {Day: 1, Night: 4}
    coins: 6
    smell: wet dog
    gear: [Pot, Stick]
    friends: [Snag, Snag]
    stamps: 3
    grudges: []
    portrait:
      skin: olive
      clothes: mud
      hair: ash
      body: body-laced
      ears: ear-bandaged
      ears_swing: "7 8"
      head: head-cleft
      marks: mark-scar
      top: top-quiff
      eyes: eye-wild
      mouth: mouth-wobbly
      nose: nose-hook
      flipped: top
      tilt: "5"
      width: "102"
  - name: Żółć
    job: Runner
    gear: [Whistle, {name: Live eel, weight: 1}]
    smell: ""
    portrait: none
  - name: Wort
  - Snag
