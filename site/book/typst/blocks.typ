// How each block of the document is set.

#import "/typst/style.typ": *

// A block shorter than this is never split between pages.
#let kept-whole = 125mm
#let tallest-diagram = 105mm

// `data.elsewhere` has the places in other parts. In a long book the width is fixed, to spare setting it all again.
#let page-of(anchor) = sym.space.nobreak.narrow + box(width: if data.is_long { 1.9em } else { auto }, text(
  size: 0.72em, weight: 400, style: "normal", fill: soft,
  if anchor in data.elsewhere { data.elsewhere.at(anchor) } else {
    context for found in query(label(anchor)) { "p." + str(data.first_page - 1 + found.location().page()) }
  },
))

#let inline(runs) = for run in runs {
  let body = if run.code { raw(run.text) } else { run.text }
  if run.italic { body = emph(body) }
  if run.bold { body = strong(body) }
  if run.icon != none { box(baseline: 30%, medallion(run.icon, 5.4mm)); h(1.2mm) }
  if run.target != "" { to-anchor(run.target, text(fill: main, body) + if run.paged { page-of(run.target) }) }
  else if run.url != "" { link(run.url, underline(body)) }
  else { body }
}

// A word that is wider than `width` may break between any two letters. Only one of many letters is measured.
#let broken-to(width, body, size: 10.5pt) = {
  let fewest = calc.max(2, int(width / size))
  show regex("[\\p{Latin}\\p{Cyrillic}\\p{Greek}[:punct:]0-9–%]{" + str(fewest) + ",}"): it => context {
    if measure(it).width <= width { it } else { it.text.clusters().map(box).join() }
  }
  body
}

// In letters.
#let longest-word(runs) = calc.max(1, ..runs.map(run => run.text).join(default: "").split().map(word => word.clusters().len()))

// Cuts a row of widths into stretches that each fit `room`, and are as even as may be. It gives their places.
#let packed(widths, room) = {
  let share = widths.sum(default: 0pt) / calc.max(1, calc.ceil(widths.sum(default: 0pt) / room))
  let (rows, used) = (((),), 0pt)
  for (place, width) in widths.enumerate() {
    if rows.last() != () and (used + width > room or used > share + 0.01pt) { rows.push(()); used = 0pt }
    rows.last().push(place)
    used += width
  }
  rows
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
    let (draw, width) = if "svg" in picture {
      (svg.with(picture.svg), picture.cells * calc.min(cell, tallest-diagram / picture.rows))
    } else {
      let size = measure(image(picture.file))
      (image.with(picture.file), size.width * calc.min(1, kept-whole / size.height))
    }
    box(width: calc.min(room.width, width), baseline: top, {
      set par(leading: 0.4em)
      draw(alt: picture.alt, width: 100%)
      if figure.caption != () { block(above: 1.5mm, text(size: 8.5pt, fill: soft, broken-to(calc.min(room.width, width), inline(figure.caption)))) }
    })
  }).join(h(3mm, weak: true))
})

// A table that is too wide for the page is cut into several, which all start with its first column.
#let show-table(it) = layout(room => {
  let is-dense = it.header.len() > 8
  set text(size: if is-dense { 8.3pt } else { 9.4pt })
  let header = it.header.map(cell => text(fill: white, weight: 700, cell.map(run => run.text).join()))
  let rows = it.rows.map(row => (strong(inline(row.first())), ..row.slice(1).map(inline)))
  let gap = if is-dense { 3pt } else if it.centred { 7pt } else { 5pt }
  context {
    let widest = room.width / 2 - 2 * gap
    let least = range(header.len()).map(x => {
      let cells = (it.header, ..it.rows).map(row => row.at(x))
      let words = cells.map(cell => cell.map(run => run.text).join(default: "").split()).flatten().dedup()
      let icon = if cells.any(cell => cell.any(run => run.icon != none)) { 7mm } else { 0mm }
      let longest = words.sorted(key: word => -word.len()).slice(0, calc.min(4, words.len()))
      calc.min(widest, icon + calc.max(0pt, ..longest.map(word => measure(strong(word)).width))) + 2 * gap + 1pt
    })
    for others in packed(least.slice(1), room.width - least.first()) {
      let shown = (0, ..others.map(x => x + 1))
      let natural = shown.map(x => calc.max(least.at(x), ..rows.map(row => measure(row.at(x)).width + 2 * gap + 1pt)))
      let wanted = shown.zip(natural).map(((x, width)) => width - least.at(x) + 4pt)
      let spare = room.width - shown.map(x => least.at(x)).sum()
      whole-if-short(broken-to(widest, table(
        columns: shown.zip(wanted).map(((x, more)) => least.at(x) + spare * (more / wanted.sum())),
        align: (x, y) => (if it.centred and x > 0 { center } else { left }) + (if y == 0 { bottom } else if it.centred { horizon } else { top }),
        fill: (_, y) => if y == 0 { main } else if calc.even(y) { tint },
        stroke: (bottom: hairline, rest: none),
        inset: (x: gap, y: 0.45em),
        table.header(..shown.map(x => header.at(x))),
        ..rows.map(row => shown.map(x => row.at(x))).flatten(),
      )))
    }
  }
})

// Each is as wide as its longest word needs. `across` says how many short ones would fit in a row.
#let show-facts(facts, across) = {
  let room = across * 15mm
  let widths = facts.map(fact => calc.min(room, calc.max(
    14mm, longest-word((fact.label,)) * 1.75mm + 1.5mm, longest-word(fact.value) * 2.1mm + 1.5mm,
  )))
  for row in packed(widths, room) { block(spacing: 0pt, grid(
    columns: row.map(place => widths.at(place) / 1mm * 1fr), align: center + bottom, inset: (x: 0.1em, y: 0.45em),
    stroke: (x, _) => (bottom: hairline, left: if x > 0 { hairline }),
    ..row.map(place => facts.at(place)).map(fact => {
      set par(leading: 0.35em)
      text(size: 0.64em, weight: 700, fill: soft, upper(fact.label.text))
      linebreak()
      text(size: 1.02em, weight: 700, inline(fact.value))
    }),
  )) }
}

#let entry-head(entry, small, width) = block(
  width: 100%, fill: tint, stroke: (bottom: 1pt + accent), inset: (x: 3mm, y: 1.8mm), spacing: 0pt, sticky: true,
  grid(
    columns: (auto, 1fr, auto), align: horizon,
    if entry.icon != none { pad(right: 2.5mm, medallion(entry.icon, 8.5mm, fill: colour-of(entry))) },
    {
      set par(leading: 0.4em)
      anchored(entry.anchor)
      show heading: it => block(spacing: 0pt, display(size: if small { 9.5pt } else { 13pt }, fill: main, it.body))
      let room = width - 6mm - (if entry.icon != none { 11mm } else { 0mm }) - calc.min(36mm, entry.badge.len() * 2mm + 4mm)
      let name = if entry.headline == "" { entry.name } else { entry.headline }
      broken-to(calc.max(room, 15mm), size: 13pt, heading(level: 3, name))
      if entry.label != "" { block(above: 1.4mm, text(size: 8.5pt, fill: soft, entry.label)) }
    },
    if entry.badge != "" {
      let badge = text(size: 9.5pt, weight: 700, fill: white, entry.badge)
      context box(fill: colour-of(entry), radius: 2.3mm, inset: (x: 2mm, y: 1.2mm), box(width: calc.min(measure(badge).width + 1pt, 32mm), broken-to(32mm, badge)))
    },
  ),
)

#let entry-body(entry, columns, show-blocks) = {
  entry-head(entry, columns == 3, (176mm, 86mm, 56mm).at(columns - 1))
  if entry.art != none {
    block(width: 100%, fill: tint, spacing: 0pt, sticky: true, image(entry.art.file, width: 100%, height: 42mm, fit: "contain"))
  }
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
      anchored(term.anchor) + broken-to(30mm, term-name(term)), show-blocks(term.blocks),
    )).flatten(),
  ))
} else {
  text(size: 0.92em, balanced(2, term-lines(terms, show-blocks), 0.8em))
}

// `lead` goes at the start of the first paragraph.
#let show-blocks(blocks, lead: none, cell: 7.5mm, tallest: tallest-diagram) = {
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
      for other in it.also.keys() { anchored(other) }
    } else if it.type == "Bullets" {
      let items = it.items.map(show-blocks)
      if it.start == none { list(..items) } else { enum(start: it.start, ..items) }
    } else if it.type == "Table" {
      block(spacing: 1.1em, show-table(it))
    } else if it.type == "Figures" {
      // Two diagrams of one game stand side by side.
      let across = it.figures.map(figure => figure.picture.at("cells", default: 1)).sum()
      let cell = if it.figures.len() == 2 { calc.min(cell, 170mm / across) } else { cell }
      let rows = calc.max(..it.figures.map(figure => figure.picture.at("rows", default: 1)))
      block(spacing: 1.2em, width: 100%, show-figures(it.figures, calc.min(cell, tallest / rows)))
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
