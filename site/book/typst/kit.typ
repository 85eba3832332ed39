// The print-and-play kit: cards and their backs, boards, tokens, the reference sheet and a record sheet.

#import "/typst/style.typ": *
#import "/typst/blocks.typ": broken-to
#import "/typst/card.typ": back, card-height, card-width, face, token
#import "/typst/sheet.typ": show-sheet

#set document(title: front.title + ": print and play", author: front.authors, date: none)
#set page(paper: paper, margin: 12mm)
#show: styled

#let (across, down, bleed, backs) = (data.sheet.across, data.sheet.down, data.sheet.bleed * 1mm, data.format.backs)
#let cut-width = card-width * if backs == "fold-over" { 2 } else { 1 }
#let (slot-width, slot-height) = (cut-width + 2 * bleed, card-height + 2 * bleed)
#let note(body) = text(size: 8pt, fill: soft, body)

#let cut-marks = {
  let mark = line.with(length: 3mm, stroke: 0.3pt)
  for column in range(across) { for y in (-3.5mm, down * slot-height + 0.5mm) {
    for x in (bleed, bleed + cut-width) { place(top + left, dx: column * slot-width + x, dy: y, mark(angle: 90deg)) }
    if backs == "fold-over" {
      place(top + left, dx: column * slot-width + card-width, dy: y, mark(angle: 90deg, stroke: (thickness: 0.6pt, dash: "dotted")))
    }
  } }
  for row in range(down) { for y in (bleed, bleed + card-height) { for x in (-3.5mm, across * slot-width + 0.5mm) {
    place(top + left, dx: x, dy: row * slot-height + y, mark())
  } } }
}

// Backs run right to left, so that each lands behind its card.
#let card-sheet(cards, mirrored, caption) = page(flipped: data.sheet.landscape, margin: 0mm, layout(room => {
  // The caption goes where there is more room, clear of the marks.
  let (beside, above) = ((room.width - across * slot-width) / 2, (room.height - down * slot-height) / 2)
  block(width: room.width, height: room.height, {
    if beside > above { place(left + horizon, dx: calc.max(beside - 9mm, 0.3mm), rotate(-90deg, reflow: true, note(caption))) }
    else { place(top + center, dy: calc.max(above - 9mm, 0.3mm), note(caption)) }
    place(center + horizon, block(width: across * slot-width, height: down * slot-height, {
      cut-marks
      for (index, card) in cards.enumerate() {
        let column = if mirrored { across - 1 - calc.rem(index, across) } else { calc.rem(index, across) }
        let edged = box(stroke: if bleed == 0mm { 0.3pt + luma(170) }, card)
        place(top + left, dx: column * slot-width, dy: calc.quo(index, across) * slot-height, edged)
      }
    }))
  })
}))

#for (index, cards) in data.cards.chunks(across * down).enumerate() {
  let name = "Cards, sheet " + str(calc.quo(data.cards_before, across * down) + index + 1)
  let faces = cards.map(card => face(card, bleed))
  if backs == "two-sided" {
    card-sheet(faces, false, dotted(name, "Print at actual size, on both sides, flipped on the short edge", "Cut at the marks"))
    card-sheet(cards.map(_ => back(bleed)), true, dotted(name, "Backs"))
  } else if backs == "fold-over" {
    let opened = faces.map(shown => stack(dir: ltr, shown, back(bleed)))
    card-sheet(opened, false, dotted(name, "Print at actual size", "Cut at the marks", "Fold at the dots, and glue"))
  } else { card-sheet(faces, false, dotted(name, "Print at actual size", "Cut at the marks")) }
}

// In a kit that is printed on both sides, each of these has a blank back.
#let one-sided(name, body) = {
  page(footer: note(dotted(front.title, name, "Print at actual size")), body)
  if backs == "two-sided" { page[] }
}

#for board in data.boards {
  one-sided(board.alt, align(center + horizon, layout(room => {
    let cell = calc.min(30mm, room.width / board.across, room.height / board.down)
    svg(board.svg, alt: board.alt, width: board.cells * cell)
  })))
}

#for (name, are-faces, side) in (("Tokens", false, 20mm), ("Faces, to stick on blank dice", true, 14mm)) {
  let tokens = data.counters.filter(counter => counter.is_face == are-faces).map(counter => range(counter.count).map(index => {
    token(counter, side, letter: if counter.lettered { numbering("A", index + 1) } else { "" })
  })).flatten()
  let (columns, rows) = (186mm, if front.paper == "letter" { 255mm } else { 273mm }).map(room => int(room / (side + 0.6mm)))
  for sheet in tokens.chunks(columns * rows) { one-sided(name, align(center, grid(columns: columns, gutter: 0.6mm, ..sheet))) }
}

#let title(name) = block(below: 4mm, width: 100%, inset: (bottom: 2.5mm), stroke: (bottom: 1pt + accent), display(size: 20pt, fill: main, name))

#for blocks in data.references {
  show heading: it => block(above: 1.1em, below: 0.6em, sticky: true, display(size: 12pt, fill: main, it.body))
  one-sided("Quick reference", { title[Quick reference]; show-sheet(blocks) })
}

#for tables in data.records {
  // A table with many columns is cut into several, which all start with its first.
  let tables = tables.map(((holder, ..stats)) => stats.chunks(7).map(some => (holder, ..some))).join()
  for some in tables.chunks(2) {
    one-sided("Record sheet", {
      title[Record sheet]
      let shares = if some.len() == 1 { (26,) } else { (19, 5) }
      for (headings, rows) in some.zip(shares) {
        table(
          columns: (40mm, ..(1fr,) * (headings.len() - 1)), rows: (auto, 8mm), stroke: hairline, align: bottom,
          ..headings.map(name => broken-to(17mm, text(size: 9pt, weight: 700, fill: main, name))), ..([],) * (headings.len() * rows),
        )
      }
    })
  }
}
