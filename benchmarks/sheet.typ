// Each goblin in goblins.json, written over a page of blank.pdf.
// Typst embeds a PDF page once however often it is shown, but draws content and SVG afresh on every
// page. So the blanks and the portraits' parts are PDFs, and values are placed, not laid out.
#let data = json("goblins.json")
#let slots = json(bytes(sys.inputs.slots))
#let pencil = rgb(data.pencil)

#set document(title: "Goblindom: Pre-rolled goblins")
#set page(paper: "a4", margin: 0pt)
#set text(font: ("Pangolin", "Alegreya Sans", "Noto Sans Symbols", "Noto Sans Symbols 2"), fill: pencil)
// goblinprint does not kern what it writes in, either.
#set text(kerning: false, ligatures: false)
#set par(leading: 0.5em, spacing: 0pt, linebreaks: "simple")
#set rotate(origin: top + left)
#set scale(origin: top + left)
#set skew(origin: top + left)

// Handwriting shrinks to 7 pt to stay on its line, and then wraps.
#let written(value, width, size) = {
  let (words, note) = if type(value) == str { (value, "") } else { value }
  let at(size) = text(size, words) + if note != "" { text(calc.max(7pt, size * 0.8), " " + note) }
  if (words.len() + note.len()) * size * 0.55 < width { at(size) } else {
    context at(calc.max(7pt, size * calc.min(1, 0.97 * width / measure(at(size)).width)))
  }
}

#let portrait(groups, width, height) = {
  let (x0, y0, across, down) = data.frame
  let unit = calc.min(width / across, height / down)
  let reach = data.reach * unit
  let part(n) = place(dx: -reach, dy: -reach, image("p" + str(n) + ".pdf", width: 2 * reach, height: 2 * reach))
  box(width: across * unit, height: down * unit, clip: true, {
    for (x, y, turn, sx, sy, slant, parts) in groups {
      let body = block(width: 0pt, height: 0pt, parts.map(part).join())
      if slant != 0 { body = skew(ax: slant * 1rad, body) }
      if sx != 1 or sy != 1 { body = scale(x: sx * 100%, y: sy * 100%, body) }
      if turn != 0 { body = rotate(turn * 1rad, body) }
      place(dx: (x - x0) * unit, dy: (y - y0) * unit, body)
    }
  })
}

// Typst remembers what a function returns, so a value that recurs is made and laid out once.
#let filled(slot, value) = {
  let (x, y, width, height, size) = slot.box.map(n => n * 1pt)
  let within(to, body) = block(width: width, height: height, align(to + horizon, body))
  place(dx: x, dy: y, if slot.to == "left" and type(value) == str and value.len() * size * 0.55 < width {
    place(dy: height / 2 - size * 0.35, text(size, value))
  } else if slot.to == "left" {
    within(left, written(value, width, size))
  } else if slot.to == "center" {
    within(center, text(size, value))
  } else if slot.to == "tick" {
    place(dx: width * 0.14, dy: width * 0.14, circle(width: width * 0.72, fill: pencil))
  } else if slot.to == "pips" {
    within(center, box(circle(width: 2.8mm, stroke: 0.9pt)) * int(value))
  } else if slot.to == "lines" {
    set par(leading: 7mm - 0.7em)
    block(width: width, inset: (top: 2.2mm), text(size, value.at(0)) + text(size * 0.8, " " + value.at(1)))
  } else if slot.to == "bar" {
    within(right, text(size, fill: white, value))
  } else if slot.to == "serial" {
    within(right, text(size, font: "Alegreya Sans", style: "italic", fill: rgb("#55534d"), value))
  } else {
    portrait(value, width, height)
  })
}

#let blanks = (1, 2).map(n => (
  picture: place(image("blank.pdf", page: n)),
  slots: slots.filter(slot => slot.page == n).map(slot => (slot.name, slot)).to-dict(),
))
#for goblin in data.goblins {
  let blank = blanks.at(int("sphere" in goblin))
  page(blank.picture + goblin.pairs().map(((name, value)) => filled(blank.slots.at(name), value)).join())
}
