# How the parts in this folder stack up into a salvager, from back to front.
frame: [0, -2, 200, 172]
tilt: {about: [100, 120], degrees: 5, stretch: 5}
layers:
  locks: {parts: [none, none, hair-long, hair-plaits, hair-curls], tilts: yes}
  body: {parts: [jersey, stripes, greatcoat, braces, shawl]}
  head: {parts: [head-round, head-long, head-square, head-jowly], tilts: yes}
  beard: {parts: [none, none, none, beard-full, beard-whiskers], tilts: yes}
  mouth: {parts: [mouth-grin, mouth-glum, mouth-smirk, mouth-pipe], flips: yes, tilts: yes}
  eyes: {parts: [eyes-wide, eyes-weary, eyes-sly, eyes-patch, eyes-specs, eyes-squint], flips: yes, tilts: yes}
  nose: {parts: [nose-round, nose-long, nose-broad], flips: yes, tilts: yes}
  hat: {parts: [fringe, hat-souwester, hat-knitted, hat-cap, hat-scarf, hat-topper, hat-candle], tilts: yes}
  lantern: {always: held-lantern}
  held:                       # filled by a weapon's `shows`
palettes:
  skin:
    drawn_in: ["#e8b894", "#cf9670"]
    random:
      fair: ["#f3d2b8", "#e5a990"]
      tan: ["#e8b894", "#cf9670"]
      brown: ["#c48d62", "#a57048"]
      dark: ["#9a6a48", "#7c5135"]
  clothes:
    drawn_in: ["#3f8f9b", "#2f6b78"]
    random:
      teal: ["#3f8f9b", "#2f6b78"]
      navy: ["#4d6f99", "#375275"]
      rust: ["#c06a45", "#964d30"]
      kelp: ["#748f57", "#566e3f"]
  hair:
    drawn_in: ["#6f4b2e"]
    random:
      brown: ["#6f4b2e"]
      ginger: ["#c8692f"]
      grey: ["#c9cccb"]
      black: ["#45403c"]
