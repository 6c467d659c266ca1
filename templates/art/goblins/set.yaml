# How the parts in this folder stack up into a goblin, from back to front.
frame: [-26, -7, 252, 210]
tilt: {about: [100, 140], degrees: 6, stretch: 8}
layers:
  body:
    parts: [body-necklace, body-patch]
  armor:
  role:
  ears:
    parts: [ear-drooping, ear-notched]
    pair: true
    swing: {about: [62, 98], degrees: 8}
    tilts: true
  head:
    parts: [head-jowly, head-pointed, head-round]
    tilts: true
  eyes:
    parts: [eye-sleepy, eye-sly, eye-wide]
    pair: true
    odd: 25
    tilts: true
  mouth:
    parts: [mouth-grin, mouth-tongue, mouth-tusk]
    flips: true
    tilts: true
  nose:
    parts: [nose-bulb, nose-hook, nose-snub]
    flips: true
    tilts: true
  top:
    parts: [top-spikes, top-wisps]
    tilts: true
  hat: {tilts: true, hides: top}
  crown: {tilts: true}
  brow: {tilts: true}
  stick:
  shield:
  pet:
  held:
palettes:
  skin:
    drawn_in: ["#b7cc7c", "#8faa55"]
    random:
      moss: ["#b7cc7c", "#8faa55"]
      mint: ["#a5c79b", "#7ba578"]
