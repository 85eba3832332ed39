// The print-and-play kit: poker-size cards and their backs, the boards, and tokens.

#import "/typst/style.typ": *
#import "/typst/blocks.typ": show-blocks, show-facts

#set document(title: front.title + ": print and play", author: front.authors, date: none)
#set page(paper: paper, margin: 12mm)
#show: styled

#let (card-width, card-height, bleed) = (63.5mm, 88.9mm, 3mm)
#let (across, down) = (3, 2)
#let (slot-width, slot-height) = (card-width + 2 * bleed, card-height + 2 * bleed)
#let note(body) = text(size: 8pt, fill: soft, body)

#let card-words(card, room) = {
  let facts = if card.facts != () { show-facts(card.facts, 4) }
  let at(size, body) = text(size: size, facts + pad(2.2mm, body))
  let fits(body) = measure(body, width: room.width).height <= room.height
  let rule = show-blocks(card.blocks)
  let size = (10pt, 9pt, 8pt, 7.2pt, 6.5pt, 6pt).find(size => fits(at(size, rule)))
  let pointer = emph[This rule is too long for a card: see the rulebook.]
  if size != none { at(size, rule) } else if fits(at(8pt, pointer)) { at(8pt, pointer) } else { pad(2.2mm, pointer) }
}

#let face(card) = block(width: slot-width, height: slot-height, fill: colour-of(card), inset: bleed + 3mm, grid(
  rows: (auto, 1fr, auto), row-gutter: 2mm, columns: 100%,
  grid(
    columns: (auto, 1fr), gutter: 2.5mm, align: horizon,
    if card.icon != none { medallion(card.icon, 13mm, fill: colour-of(card)) },
    {
      set par(leading: 0.35em)
      display(size: if card.name.clusters().len() > 18 { 10.5pt } else { 14pt }, fill: white, card.name)
      if card.badge != "" { block(above: 2mm, text(weight: 700, fill: accent, card.badge)) }
    },
  ),
  block(width: 100%, height: 100%, fill: rgb("#fffdf7"), radius: 1.5mm, stroke: 0.8pt + accent, clip: true, layout(room => {
    let words = card-words(card, room)
    let spare = room.height - measure(words, width: room.width).height
    words
    if card.icon != none and spare > 22mm {
      let faint = svg(card.icon.replace("#ffffff", "#e9dfc8"), height: calc.min(spare - 8mm, 32mm))
      block(spacing: 0pt, width: 100%, height: spare - 1mm, align(center + horizon, faint))
    }
  })),
  align(center, text(size: 7.5pt, fill: white, card.label)),
))

#let back = block(width: slot-width, height: slot-height, fill: deep, inset: bleed + 4mm, {
  block(width: 100%, height: 100%, stroke: 1pt + accent, radius: 2mm, inset: 3mm, align(center + horizon, {
    if front.logo != none { image(front.logo.file, width: 32mm, height: 32mm, fit: "contain") } else { medallion(front.icons.first(), 28mm) }
    set par(leading: 0.35em)
    block(above: 6mm, display(size: 16pt, fill: white, front.title))
  }))
})

#let cut-marks = {
  let mark = line.with(length: 4mm, stroke: 0.3pt)
  for column in range(across) { for x in (bleed, bleed + card-width) { for y in (-4.5mm, down * slot-height + 0.5mm) {
    place(top + left, dx: column * slot-width + x, dy: y, mark(angle: 90deg))
  } } }
  for row in range(down) { for y in (bleed, bleed + card-height) { for x in (-4.5mm, across * slot-width + 0.5mm) {
    place(top + left, dx: x, dy: row * slot-height + y, mark())
  } } }
}

// Backs run right to left, so that each lands behind its card.
#let card-sheet(cards, mirrored, caption) = page(flipped: true, margin: 0mm, {
  place(left + horizon, dx: 12mm, rotate(-90deg, reflow: true, note(caption)))
  place(center + horizon, block(width: across * slot-width, height: down * slot-height, {
    cut-marks
    for (index, card) in cards.enumerate() {
      let column = if mirrored { across - 1 - calc.rem(index, across) } else { calc.rem(index, across) }
      place(top + left, dx: column * slot-width, dy: calc.quo(index, across) * slot-height, card)
    }
  }))
})

#for (index, cards) in data.cards.chunks(across * down).enumerate() {
  let name = "Cards, sheet " + str(calc.quo(data.cards_before, across * down) + index + 1)
  card-sheet(cards.map(face), false, dotted(name, "Print at actual size, on both sides, flipped on the short edge", "Cut at the marks"))
  card-sheet(cards.map(_ => back), true, dotted(name, "Backs"))
}

// The kit is printed on both sides, so each of these pages has a blank one for its back.
#let one-sided(name, body) = {
  page(footer: note(dotted(front.title, name, "Print at actual size")), body)
  page[]
}

#for board in data.boards {
  one-sided(board.alt, align(center + horizon, layout(room => {
    let cell = calc.min(30mm, room.width / board.across, room.height / board.down)
    svg(board.svg, alt: board.alt, width: board.cells * cell)
  })))
}

#if data.counters != () {
  let token(counter) = block(width: 20mm, height: 20mm, fill: rgb(counter.colour), align(center, {
    v(0.8mm)
    svg(counter.svg, width: 14mm)
    set par(leading: 0.2em)
    place(bottom + center, dy: -1mm, text(size: if counter.name.clusters().len() > 15 { 5pt } else { 7pt }, weight: 700, fill: white, counter.name))
  }))
  let tokens = data.counters.map(counter => (token(counter),) * counter.count).flatten()
  for sheet in tokens.chunks(9 * if front.paper == "letter" { 12 } else { 13 }) {
    one-sided("Tokens", align(center, grid(columns: 9, gutter: 0.6mm, ..sheet)))
  }
}
