// Goblindom's two blank A4 sheets in Typst, with the place of each value that sheet.typ writes in.
#let data = json("blank.json")
#let rules = data.rules.pairs().map(((name, text)) => (name, eval(text, mode: "markup"))).to-dict()
#let (ink, grey, tint, wash) = ("#1b1a17", "#55534d", data.theme.tint, data.theme.wash).map(rgb)
#let rule = 0.5pt + rgb("#8b8a85")

#set page(paper: "a4", margin: (x: 11mm, top: 10mm, bottom: 7.5mm))
#set text(font: ("Alegreya Sans", "Noto Sans Symbols", "Noto Sans Symbols 2"), 9.5pt, fill: ink)
#set par(leading: 0.5em, spacing: 0pt, linebreaks: "simple")
#set block(spacing: 0pt)

#let area(height, body, ..style) = block(width: 100%, height: height, breakable: false, ..style, body)
#let label(words) = text(font: "Alegreya Sans SC", 7.5pt, weight: 700, fill: grey, words)
#let under(words) = area(3.6mm, align(horizon, label(words)))
#let hint(words, size: 7.5pt) = block(inset: (y: 1mm), text(size, words))

#let slot(name, width, height, size: 11.5pt, to: "left") = place(top + left, context {
  let (page, x, y) = here().position()
  let box = (x: x, y: y, width: width, height: height, size: size)
  [#metadata((name: name, page: page, to: to, box: box.values().map(n => n.pt()))) <slot>]
})
#let line(name, width, height: 7mm, stroke: (bottom: rule), ..how) = block(
  width: width, height: height, stroke: stroke, if name != "" { slot(name, width, height, ..how) },
)
#let field(words, name, width, ..how) = line(name, width, ..how) + under(words)
#let row(gap: 0mm, ..cells) = stack(dir: ltr, spacing: gap, ..cells)
#let tick(name, size: 3.6mm) = box(baseline: 0.7mm, {
  if name != "" { slot(name, size, size, to: "tick") }
  circle(width: size, stroke: 0.9pt + ink)
})
#let nth(list, n, key) = list + " " + str(n) + " " + key

#let bar(title, aside) = area(10.8mm, inset: (top: 2.6mm, bottom: 0.6mm), {
  place(polygon(fill: ink, ..data.torn.map(((x, y)) => (x / 200 * 100%, y / 20 * 7.6mm))))
  set text(fill: white)
  area(6.6mm, inset: (x: 2mm), align(horizon, {
    text(font: ("Grenze Gotisch", "Alegreya Sans"), 13.5pt, weight: 700, title)
    h(1fr)
    text(8pt, style: "italic", aside)
  }))
})

#let title = area(11.5mm, align(horizon, text(font: "Grenze Gotisch", 32pt, weight: 700)[Goblindom]))
#let luck = block(width: 25mm, height: 57.5mm, align(center, {
  let dashes = (paint: grey, thickness: 0.8pt, dash: "dashed")
  circle(width: 25mm, stroke: dashes, align(horizon, label[Goblin Luck Coin]))
  area(25mm, hint(rules.sheet_luck, size: 7pt))
  [#tick("") #label[Reaction]]
}))

#let head = row(
  gap: 2mm,
  block(width: 90mm, {
    title
    field([Name], "name", 90mm, size: 20pt, height: 10.5mm)
    grid(
      columns: (39mm, 10mm, 10mm, 22mm), gutter: 3mm,
      field([Role†], "role", 39mm), field([Level], "level", 10mm, to: "center"),
      field([Bonus], "bonus", 10mm, to: "center"), field([Player], "", 22mm),
    )
    field([Look], "look", 90mm, size: 10pt)
    field([How you survived the Slaughterfest], "slaughterfest", 90mm, size: 10pt)
  }),
  luck,
  line("portrait", 69mm, height: 57.5mm, stroke: (bottom: 1.4pt + ink), to: "portrait"),
)

#let characteristics = bar([Characteristics], [+1]) + for one in data.characteristics {
  area(8.6mm, inset: (top: 1mm), {
    [#tick(one.name) #h(0.6mm) #text(10.5pt, strong(one.name))]
    place(dx: 5.2mm, dy: 1mm, text(7.5pt, style: "italic", fill: grey, one.text))
  })
}
#let keyword(body) = area(8.6mm, stroke: (bottom: rule), body)
#let proficiency(name, use) = keyword({
  line(name, 50mm, height: 4.9mm, stroke: none)
  line(use, 50mm, height: 3.3mm, stroke: none, size: 7.5pt)
})
#let mutation(name, helps, hinders) = keyword(row(
  gap: 1mm,
  line(name, 29mm, height: 8.4mm, stroke: none),
  for words in (helps, hinders) { line(words, 58mm, height: 4mm, stroke: none, size: 8pt) },
))
#let keywords = {
  grid(
    columns: (44mm, 50mm, 88mm), gutter: 3mm,
    characteristics,
    bar([Proficiencies †], [+1]) + for n in range(3) {
      proficiency(..("name", "text").map(key => nth("proficiencies", n, key)))
    },
    bar([Mutations †], [+1, or a Hardship]) + for n in range(3) {
      mutation(..("name", "helps", "hinders").map(key => nth("mutations", n, key)))
    },
  )
  hint(rules.sheet_rank)
}

#let qualities = bar([Qualities †], [your own special rules]) + area(21mm, {
  slot("quality", 188mm, 21mm, to: "lines")
  for _ in range(3) { line("", 188mm) }
})

#let spell-columns = (39mm, 9mm, 19mm, 115mm)
#let spells = {
  bar([Thingamagik †], box(width: 140mm, height: 2.4mm, slot("sphere", 140mm, 1mm, size: 10pt, to: "bar")))
  for n in range(4) {
    let cells = ("name", "rank", "duration", "text").zip(spell-columns, (11.5pt, 11.5pt, 8.5pt, 8.5pt))
    row(gap: 2mm, ..cells.map(((key, width, size)) => line(nth("spells", n, key), width, size: size)))
  }
  grid(columns: spell-columns, gutter: 2mm, ..([Spells known], [Rank], [Lasts], [Effect]).map(under))
}
#let slots = {
  let one(n) = field(
    [#tick("", size: 3mm) Slot #(n + 1)] + if n > 2 [ · Bonus #(n - 2)],
    nth("prepared", n, "name"), 29.6mm, size: 10pt,
  )
  grid(columns: (1fr,) * 6, gutter: 2mm, ..range(5).map(one), field([Spell in focus], "", 29.6mm))
  hint(rules.sheet_casting)
}

#let harm(spare) = block(width: 92mm, {
  bar([Health], [full: Leave the Scene])
  row(gap: 4mm, image("health.svg", width: 23mm), block(width: 65mm, {
    field([A · First Status], "", 65mm)
    field([B · Second Status], "", 65mm)
  }))
  hint(rules.sheet_harm)
  bar([Disgraces], [each can be a Hardship])
  for _ in range(if spare > 2 { spare - 1 } else { spare + 2 }) {
    row(gap: 2mm, line("", 20mm), line("", 70mm))
  }
  grid(columns: (22mm, 1fr), under[Suffered], under[Disgrace])
  if spare > 2 { bar([Helping], [or being made to]) + hint(rules.sheet_support) }
})

#let cell(name, ..how) = line(name, 7.5mm, to: "center", stroke: (left: rule, bottom: rule), ..how)
#let supply(width, body) = block(width: width, height: 7mm, stroke: (bottom: rule), align(horizon, body))
#let item(name, tag, ap, weight) = row(
  line(name, 67mm), cell(tag, size: 10pt),
  line(ap, 10mm, stroke: (left: rule, bottom: rule), to: "pips"), cell(weight),
)
#let rations = supply(52mm, label[Rations] + h(1.5mm) + for n in range(10) {
  h(if n == 5 { 1.4mm } else { 0.3mm }) + tick(nth("rations", n, "tick"), size: 3.4mm)
})
#let track = block(width: 79mm, inset: (top: 1.2mm), {
  grid(
    columns: (1fr,) * 10, rows: 3.8mm, stroke: rule, align: center + horizon,
    fill: (x, _) => if x == 9 { wash }, ..range(1, 11).map(n => text(7.5pt, fill: grey, str(n))),
  )
  hint(rules.sheet_weight)
})
#let junk(spare) = block(width: 92mm, {
  bar([Junk], [tag · AP · Weight])
  for n in range(4 + spare) {
    item(..("name", "tag", "ap", "weight").map(key => nth("junk", n, key)))
  }
  row(rations, line("ration_kind", 32.5mm, size: 8.5pt), cell("rations_weight"))
  row(
    supply(8mm, label[Pets]), line(nth("pets", 0, "name"), 60mm),
    supply(16.5mm, label[Tails]), cell(""),
  )
  row(gap: 2mm, track, line("weight", 11mm, height: 10mm, size: 16pt, to: "center", stroke: 1pt + ink))
})

#let rolling = area(26mm, stroke: (top: 1.6pt + ink), inset: (top: 2mm), {
  set text(8.5pt)
  let striped = grid.with(inset: (x: 1.2mm, y: 1.1mm))
  grid(
    columns: (1fr, 1fr), gutter: 4mm,
    rules.sheet_pool + v(1.5mm) + striped(
      columns: (auto, 1fr), fill: (_, y) => if y == 1 { tint },
      ..data.results.map(one => (strong(one.name), one.text)).flatten(),
    ),
    striped(
      columns: (20mm, ..(1fr,) * 7), fill: (_, y) => if y in (2, 4) { tint },
      align: (x, _) => if x > 0 { center } else { left },
      ..data.odds.at(0).map(label),
      ..data.odds.slice(1).map(cells => (strong(cells.at(0)), ..cells.slice(1))).flatten(),
    ),
  )
})

#for spare in (6, 2) {
  pagebreak(weak: true)
  area(279mm, {
    head
    keywords
    if spare == 6 { qualities } else { spells + slots }
    row(gap: 4mm, harm(spare), junk(spare))
    place(bottom, dy: -7mm, rolling)
    place(bottom, text(7pt, style: "italic", fill: grey, data.credit))
    place(bottom + right, line("serial", 90mm, height: 1.6mm, stroke: none, size: 7pt, to: "serial"))
  })
}
