// How each block of the document is set.

#import "/typst/style.typ": *

// A block shorter than this is never split between pages.
#let kept-whole = 125mm

#let inline(runs) = for run in runs {
  let body = if run.code { raw(run.text) } else { run.text }
  if run.italic { body = emph(body) }
  if run.bold { body = strong(body) }
  if run.target != "" { to-anchor(run.target, text(fill: main, body)) }
  else if run.url != "" { link(run.url, underline(body)) }
  else { body }
}

// Where links, bookmarks and the index lead.
#let anchored(anchor, body: metadata(none)) = if anchor == "" { body } else [#body#label(anchor)]

// Measuring costs more than setting, so what is surely short is not measured.
#let whole-if-short(body, surely: false) = if surely { block(breakable: false, width: 100%, body) } else {
  layout(room => block(breakable: measure(body, width: room.width).height > kept-whole, width: 100%, body))
}

// Columns of about equal length if they are short, and full ones if not.
#let balanced(count, items, gap, longest: kept-whole) = layout(room => {
  let width = (room.width - (count - 1) * 6mm) / count
  let heights = items.map(item => measure(item, width: width).height + gap.to-absolute())
  let share = heights.sum(default: 0pt) / count
  set block(spacing: gap)
  if share > longest { return columns(count, gutter: 6mm, items.join()) }
  let (filled, stacks) = (0pt, ((),) * count)
  for (item, height) in items.zip(heights) {
    stacks.at(calc.floor((filled + height / 2) / share)).push(item)
    filled += height
  }
  block(breakable: false, grid(columns: (1fr,) * count, gutter: 6mm, ..stacks.map(array.join)))
})

#let show-figures(figures, cell) = layout(room => {
  set align(center)
  set par(leading: 2.5mm)
  figures.map(figure => {
    let picture = figure.picture
    let (draw, width) = if "svg" in picture { (svg.with(picture.svg), picture.cells * cell) } else {
      let size = measure(image(picture.file))
      (image.with(picture.file), size.width * calc.min(1, kept-whole / size.height))
    }
    box(width: calc.min(room.width, width), baseline: top, {
      set par(leading: 0.4em)
      draw(alt: picture.alt, width: 100%)
      if figure.caption != () { block(above: 1.5mm, text(size: 8.5pt, fill: soft, inline(figure.caption))) }
    })
  }).join(h(3mm, weak: true))
})

#let show-table(it) = whole-if-short({
  set text(size: if it.header.len() > 8 and it.rows.len() > 12 { 0.76em } else { 0.9em })
  let others = it.header.len() - 1
  table(
    columns: if it.centred or others == 0 { (1fr,) + (auto,) * others } else { (auto,) * others + (1fr,) },
    align: (x, y) => (if it.centred and x > 0 { center } else { left }) + (if y == 0 { bottom } else { top }),
    fill: (_, y) => if y == 0 { main } else if calc.even(y) { tint },
    stroke: (bottom: hairline, rest: none),
    inset: (x: if it.centred and others < 8 { 1.1em } else { 0.5em }, y: 0.45em),
    table.header(..it.header.map(cell => text(fill: white, weight: 700, cell.map(run => run.text).join()))),
    ..it.rows.map(row => (strong(inline(row.first())), ..row.slice(1).map(inline))).flatten(),
  )
})

#let show-facts(facts, across) = {
  let rows = calc.ceil(facts.len() / across)
  let columns = calc.ceil(facts.len() / rows)
  for row in facts.chunks(columns) { block(spacing: 0pt, grid(
    columns: (1fr,) * row.len(), align: center + bottom, inset: (x: 0.1em, y: 0.45em),
    stroke: (x, _) => (bottom: hairline, left: if x > 0 { hairline }),
    ..row.map(fact => {
      set par(leading: 0.35em)
      text(size: 0.64em, weight: 700, fill: soft, upper(fact.label.text))
      linebreak()
      text(size: 1.02em, weight: 700, inline(fact.value))
    }),
  )) }
}

#let entry-head(entry, small) = block(
  width: 100%, fill: tint, stroke: (bottom: 1pt + accent), inset: (x: 3mm, y: 1.8mm), spacing: 0pt, sticky: true,
  grid(
    columns: (auto, 1fr, auto), align: horizon,
    if entry.icon != none { pad(right: 2.5mm, medallion(entry.icon, 8.5mm, fill: colour-of(entry))) },
    {
      set par(leading: 0.4em)
      anchored(entry.anchor)
      show heading: it => block(spacing: 0pt, display(size: if small { 9.5pt } else { 13pt }, fill: main, it.body))
      heading(level: 3, if entry.headline == "" { entry.name } else { entry.headline })
      if entry.label != "" { block(above: 1.4mm, text(size: 8.5pt, fill: soft, entry.label)) }
    },
    if entry.badge != "" {
      let badge = text(size: 9.5pt, weight: 700, fill: white, entry.badge)
      context box(fill: colour-of(entry), radius: 2.3mm, inset: (x: 2mm, y: 1.2mm), box(width: calc.min(measure(badge).width + 1pt, 32mm), badge))
    },
  ),
)

#let entry-body(entry, columns, show-blocks) = {
  entry-head(entry, columns == 3)
  if entry.facts != () { show-facts(entry.facts, (11, 5, 3).at(columns - 1)) }
  let words = text(size: 10pt, show-blocks(entry.blocks))
  let widths = entry.figures.map(figure => figure.picture.at("cells", default: 8))
  let cells = widths.slice(0, calc.min(2, widths.len())).sum(default: 0)
  block(width: 100%, inset: 3mm, spacing: 0pt, {
    if entry.figures == () { words }
    else if columns == 3 or entry.blocks == () or widths.first() > 9 {
      show-figures(entry.figures, 6mm)
      text(size: if columns == 3 { 8pt } else { 10pt }, show-blocks(entry.blocks))
    }
    else {
      let room = if columns == 2 { calc.max(22mm, calc.min(cells * 4mm, 29mm)) } else { 76mm }
      let cell = calc.min(if columns == 2 { 5mm } else { 6mm }, room / cells)
      let beside = cells * cell + if widths.len() > 1 { 3.5mm } else { 0mm }
      let (asides, rules) = (true, false).map(aside => entry.blocks.filter(it => (it.type == "Aside") == aside))
      set text(size: 10pt)
      grid(columns: (1fr, beside), gutter: 3mm, show-blocks(rules), show-figures(entry.figures, cell))
      show-blocks(asides)
    }
  })
}

#let show-entries(it, show-blocks) = for (row, short) in it.entries.chunks(it.columns).zip(it.short.chunks(it.columns)) {
  block(spacing: 3.5mm, whole-if-short(surely: false not in short, grid(
    columns: (1fr,) * it.columns, column-gutter: 3.5mm,
    ..row.map(entry => grid.cell(stroke: hairline, entry-body(entry, it.columns, show-blocks))),
  )))
}

#let term-name(term) = text(weight: 700, fill: main, inline((term.name,)))
#let term-lines(terms, show-blocks) = terms.map(term => block(show-blocks(term.blocks, lead: term-name(term) + h(0.5em))))

// Terms that are defined here get a table, and those that are only gathered get columns.
#let show-terms(terms, show-blocks) = if terms != () and terms.first().anchor != "" {
  block(spacing: 0.9em, grid(
    columns: (32mm, 1fr), inset: (y: 0.45em, right: 2mm), stroke: (_, y) => (top: if y > 0 { hairline }),
    ..terms.map(term => (
      anchored(term.anchor) + term-name(term), show-blocks(term.blocks),
    )).flatten(),
  ))
} else {
  text(size: 0.92em, balanced(2, term-lines(terms, show-blocks), 0.8em))
}

// `lead` goes at the start of the first paragraph.
#let show-blocks(blocks, lead: none) = {
  if lead != none and (blocks == () or blocks.first().type != "Paragraph") { par(lead) }
  for (index, it) in blocks.enumerate() {
    if it.type == "Paragraph" {
      let body = inline(it.runs)
      if it.style == "flavor" { body = text(fill: soft, style: "italic", body) }
      if it.style == "small" { body = text(fill: soft, size: 0.9em, body) }
      let introduces = index + 1 < blocks.len() and blocks.at(index + 1).type in ("Bullets", "Table", "Entries", "Figures")
      block(sticky: introduces, below: if introduces and it.style == "body" { 0.55em } else { auto }, par(if index == 0 { lead } + body))
    } else if it.type == "Heading" {
      anchored(it.anchor, body: heading(level: it.level + 1, it.text))
    } else if it.type == "Bullets" {
      let items = it.items.map(show-blocks)
      if it.start == none { list(..items) } else { enum(start: it.start, ..items) }
    } else if it.type == "Table" {
      block(spacing: 1.1em, show-table(it))
    } else if it.type == "Figures" {
      block(spacing: 1.2em, width: 100%, show-figures(it.figures, 7.5mm))
    } else if it.type == "Aside" {
      let tag = if it.label != "" { display(fill: gold, it.label) + h(0.5em) }
      block(width: 100%, fill: tint, stroke: (left: 1.5pt + accent), inset: (x: 0.7em, y: 0.5em), {
        text(size: 0.88em, show-blocks(it.blocks, lead: tag))
      })
    } else if it.type == "Entries" {
      show-entries(it, show-blocks)
    } else if it.type == "Terms" {
      show-terms(it.terms, show-blocks)
    } else {
      block(width: 100%, fill: tint, inset: 0.7em, raw(it.text, block: true))
    }
  }
}
