# Names for Gobbos: a start, an end and a byname.
lists:
  name_starts:
    title: Starts
    source: original
    entries:
      - Baz
      - Blat
      - Bonk
      - Chiz
      - Dreg
      - Fiz
      - Flub
      - Glub
      - Gnash
      - Griz
      - Jank
      - Krump
      - Mung
      - Niz
      - Plop
      - Razz
      - Scuz
      - Skrit
      - Snag
      - Splat
      - Squig
      - Thwip
      - Wonk
      - Zonk

  name_ends:
    title: Ends
    source: original
    entries:
      - bo
      - bit
      - gut
      - nik
      - o
      - le
      - er
      - ums
      - wick
      - zo
      - gob
      - let
      - snot
      - ear
      - bag
      - pip

  bynames:
    title: Bynames
    source: original
    entries:
      - Two-Yolks
      - the Sequel
      - Half-Hatched
      - Soft-Boiled
      - the Spare
      - Shellhead
      - No Refunds
      - Went First
      - the Decoy
      - Mostly Elbows
      - Still Warm
      - the Scrambled
      - Ankle-Bane
      - Back Again
      - the Free Sample
      - Wrong Lever
      - the Poached
      - Stunt Double
      - Bad Egg
      - the Unsupervised
      - Last Seen Falling
      - Bits Missing
      - the Evidence
      - Sunny Side Down
      - Who Bounced
      - the Draught Stopper
      - Mark Two
      - Small Print
      - the Loud Whisper
      - Not Again
      - of the Lower Bunk
      - Butterfingers

  names:
    title: Names
    source: original
    combine: "[[name_starts]][[name_ends]] [[bynames]]"
