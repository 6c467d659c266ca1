# Spacers’ names.
lists:
  given_names:
    title: Given names
    source: original
    entries:
      - Blip
      - Bolt
      - Bonk
      - Buzz
      - Chaff
      - Clank
      - Cog
      - Crank
      - Dib
      - Dongle
      - Fizz
      - Flange
      - Flux
      - Fuse
      - Gasket
      - Gimbal
      - Glitch
      - Grommet
      - Gunk
      - Jib
      - Jolt
      - Klax
      - Lug
      - Mox
      - Nib
      - Nozzle
      - Ohm
      - Ping
      - Plink
      - Pog
      - Quark
      - Ratchet
      - Rivet
      - Scuzz
      - Shim
      - Skeg
      - Snib
      - Solder
      - Spanner
      - Splice
      - Sprocket
      - Spud
      - Toggle
      - Vex
      - Widget
      - Wingnut
      - Yaw
      - Zonk

  surname_starts:
    title: How a surname starts
    dice: d88
    source: original
    entries:
      - Astro
      - Bilge
      - Comet
      - Cosmo
      - Gamma
      - Hull
      - Hyper
      - Laser
      - Moon
      - Nova
      - Plasma
      - Rocket
      - Star
      - Turbo
      - Void
      - Warp

  surname_ends:
    title: How a surname ends
    dice: d88
    source: original
    entries:
      - biscuit
      - bottom
      - bucket
      - dodger
      - fumble
      - gargle
      - kettle
      - ladle
      - muffin
      - nibbler
      - pants
      - pickle
      - scuttle
      - sneeze
      - socks
      - wobble

  names:
    title: Names
    source: original
    combine: "[[given_names]] [[surname_starts]][[surname_ends]]"
