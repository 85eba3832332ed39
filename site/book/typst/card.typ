// A card's face and back at any size, and a token. The kit and the exported pictures both use them.

#import "/typst/style.typ": *
#import "/typst/blocks.typ": anchored, broken-to, inline, longest-word, packed, show-blocks

#let (card-width, card-height) = data.format.size.map(side => side * 1mm)
#let low-ink = data.format.low_ink
// 1 for a poker card. The frame and the heading grow and shrink with it.
#let unit = calc.clamp(calc.min(card-width / 63.5mm, calc.sqrt(card-width / 63.5mm * (card-height / 88.9mm))), 0.6, 3)
#let smallest-type = if unit < 0.8 { 5pt } else { 6pt }
#let type-sizes = (9.5pt, 8.8pt, 8pt, 7.3pt, 6.6pt, 6pt).map(size => size * calc.max(unit, 0.9))
#let type-sizes = (..type-sizes, 8pt, 7pt, 6pt, 5.5pt, 5pt).filter(size => size >= smallest-type).sorted().rev()
#let parchment = if low-ink { white } else { rgb("#fffdf7") }

#let inked(icon, colour) = icon.replace("#ffffff", colour.to-hex())

// A block with a gradient: a radial one, or one that runs downwards.
// Typst is slow to turn its own gradients into pixels, so an exported picture has an SVG's in their place.
#let shaded(ground, width, height, body, ..options) = {
  let framed = block.with(width: width, height: height, ..options)
  if type(ground) != gradient or "shots" not in data { return framed(fill: ground, body) }
  let stops = range(9).map(n => "<stop offset='" + str(n / 8) + "' stop-color='" + rgb(ground.sample(n / 8 * 100%)).to-hex() + "'/>")
  let (tag, extent) = if ground.kind() == gradient.radial {
    ("radialGradient", "r='" + str(float(ground.radius())) + "'")
  } else { ("linearGradient", "x2='0' y2='1'") }
  let size = "width='" + str(width.pt()) + "' height='" + str(height.pt()) + "'"
  let shading = "<" + tag + " id='g' " + extent + ">" + stops.join() + "</" + tag + ">"
  let source = "<svg xmlns='http://www.w3.org/2000/svg' " + size + ">" + shading + "<rect " + size + " fill='url(#g)'/></svg>"
  block(width: width, height: height, spacing: 0pt, place(svg(source, width: width, height: height)) + framed(body))
}

#let emblem(icon, size, colour) = if low-ink {
  box(width: size, height: size, inset: size * 0.08, svg(inked(icon, colour), width: 100%))
} else { medallion(icon, size, fill: colour) }

// In the largest of some sizes at which it fits, with no word broken if that can be. Failing all, it is scaled down.
#let fitted(body, width, height, sizes, longest: "") = context {
  let at(size) = block(width: width, text(size: size, broken-to(width, body, size: size)))
  let fits(size) = measure(at(size)).height <= height
  let size = sizes.find(size => fits(size) and measure(text(size: size, longest)).width <= width)
  let shown = at(if size == none { sizes.last() } else { size })
  let share = calc.min(1, height / calc.max(measure(shown).height, 1pt))
  if share == 1 { shown } else { scale(share * 100%, reflow: true, shown) }
}

#let longest-of(name) = name.split().sorted(key: word => word.len()).at(-1, default: "")

// `broken-to` is slow, and a card's facts are set at several sizes, so only a text with too wide a word gets it.
#let fact-text(room, size, colour, words, body: none) = {
  let shown = text.with(size: size, weight: 700, fill: colour)
  let whole = shown(if body == none { words } else { body })
  if words.split().all(word => measure(shown(word)).width <= room) { whole } else { broken-to(room, size: size, whole) }
}

#let card-facts(facts, width, size, colour) = {
  let widths = facts.map(fact => calc.min(width, size * calc.max(
    2.9, longest-word((fact.label,)) * 0.47 + 0.6, longest-word(fact.value) * 0.6 + 0.6,
  )))
  for row in packed(widths, width) {
    let total = row.map(place => widths.at(place)).sum()
    block(spacing: 0pt, grid(
      columns: row.map(place => widths.at(place) / 1mm * 1fr), align: center + bottom, inset: (x: 0.1em, y: 0.42em),
      fill: if not low-ink { tint }, stroke: (x, _) => (bottom: hairline, left: if x > 0 { hairline }),
      ..row.map(place => {
        let (fact, room) = (facts.at(place), width * (widths.at(place) / total) - 2pt)
        set par(leading: 0.35em)
        fact-text(room, calc.max(size * 0.62, 4.5pt), soft, upper(fact.label.text))
        linebreak()
        fact-text(room, size * 1.1, colour, fact.value.map(run => run.text).join(default: ""), body: inline(fact.value))
      }),
    ))
  }
}

// Its art, or else its diagrams, or else its icon, large.
#let card-picture(card, width, height) = {
  let colour = colour-of(card)
  let ground = if not low-ink { gradient.radial(colour.lighten(92%), colour.lighten(68%), radius: 75%) }
  shaded(ground, width, height, spacing: 0pt, stroke: (bottom: 0.6pt + accent), align(center + horizon, {
    let figures = card.figures.filter(figure => "svg" in figure.picture)
    if card.art != none { image(card.art.file, width: width, height: height, fit: "cover") }
    else if figures != () and height >= 19mm and not low-ink {
      let each = (width - 3mm) / figures.len() - 1.5mm
      grid(columns: (each,) * figures.len(), rows: (height - 6.5mm, 3mm), column-gutter: 1.5mm, row-gutter: 0.8mm,
        ..figures.map(figure => svg(figure.picture.svg, width: each, height: height - 6.5mm, fit: "contain")),
        ..figures.map(figure => fitted(inline(figure.caption), each, 3mm, (7pt, 6pt, 5pt))))
    } else if card.icon != none {
      svg(inked(card.icon, if low-ink { colour.lighten(70%) } else { colour }), height: calc.min(height * 0.72, width * 0.6))
    }
  }))
}

// When room is short the type shrinks, then the art and the flavour give way, and last of all the rule.
#let card-panel(card, room) = {
  let inset = 2.2mm * calc.min(unit, 1.3)
  let words(blocks, size) = block(width: room.width, spacing: 0pt, text(size: size, {
    set par(leading: 0.45em, spacing: 0.65em)
    set list(spacing: 0.5em)
    set enum(spacing: 0.5em)
    if card.facts != () { card-facts(card.facts, room.width, size, colour-of(card)) }
    if blocks != () { block(spacing: 0pt, inset: inset, broken-to(room.width - 2 * inset - 2 * size, size: size, show-blocks(blocks))) }
  }))
  let rule = card.blocks.filter(it => it.at("style", default: "") != "flavor")
  let wanted = if card.art != none { (0.42, 0.25) } else if card.figures != () and not low-ink { (0.36,) } else { () }
  let trials = (
    ..wanted.map(share => type-sizes.filter(size => size >= 7pt * calc.min(unit, 1) or share < 0.3).map(size => (card.blocks, size, share))),
    type-sizes.map(size => (card.blocks, size, 0)), type-sizes.map(size => (rule, size, 0)),
  ).join()
  let found = trials.find(((blocks, size, share)) => measure(words(blocks, size)).height <= room.height * (1 - share))
  let shown = if found != none { words(found.at(0), found.at(1)) } else {
    let pointer = (text: "This rule is too long for a card: see the rulebook.", code: false, italic: false, bold: false, icon: none, target: "", url: "")
    anchored("too long: " + card.anchor)
    fitted(words(((type: "Paragraph", style: "flavor", runs: (pointer,)),), smallest-type), room.width, room.height, (smallest-type,))
  }
  let spare = room.height - measure(shown).height
  let is-bare = card.blocks == ()
  if found != none and spare > 10mm * unit {
    card-picture(card, room.width, if is-bare { spare } else { calc.min(spare, room.height * 0.66) })
  }
  shown
}

#let face(card, bleed) = {
  set align(left + top)
  let (colour, edge, head, foot) = (colour-of(card), 3.2mm * calc.max(unit, 0.95), 11.5mm * unit, 2.6mm * calc.max(unit, 0.8))
  let (width, lettering) = (card-width - 2 * edge, if low-ink { colour } else { white })
  let ground = if low-ink { white } else { gradient.linear(colour, colour.darken(30%), angle: 90deg) }
  shaded(ground, card-width + 2 * bleed, card-height + 2 * bleed, inset: bleed + edge, grid(
    rows: (head, 1fr, foot), row-gutter: (1.8mm * unit, 1mm * unit), columns: 100%,
    grid(
      columns: (head, 1fr), rows: head, gutter: 2.2mm * unit, align: horizon,
      if card.icon != none { emblem(card.icon, head, colour) },
      {
        set par(leading: 0.3em)
        let title = display(fill: lettering, card.name)
        let badge = if card.badge != "" { linebreak(); text(size: 0.78em, weight: 700, fill: if low-ink { gold } else { accent }, card.badge) }
        let sizes = (14pt, 12.5pt, 11pt, 9.5pt, 8pt, 7pt).map(size => size * unit)
        fitted(title + badge, width - head - 2.2mm * unit, head, sizes, longest: display(longest-of(card.name)))
      },
    ),
    block(
      width: 100%, height: 100%, fill: parchment, radius: 1.5mm, clip: true,
      stroke: if low-ink { 0.5pt + colour } else { 0.8pt + accent }, layout(room => card-panel(card, room)),
    ),
    align(center + horizon, fitted(text(fill: lettering, card.label), width, foot, (7.5pt * calc.max(unit, 0.8), 6pt, 5pt))),
  ))
}

#let back(bleed) = {
  let (edge, lettering) = (4.5mm * unit, if low-ink { main } else { white })
  let (line, mark) = (if low-ink { 0.4pt + main } else { 1pt + accent }, calc.min(28mm * unit, card-height / 3))
  let ground = if low-ink { white } else { gradient.radial(main, deep, radius: 70%) }
  shaded(ground, card-width + 2 * bleed, card-height + 2 * bleed, inset: bleed + edge, {
    block(width: 100%, height: 100%, stroke: line, radius: 2mm, inset: 1.2mm, {
      block(width: 100%, height: 100%, stroke: 0.3pt + accent, radius: 1.2mm, align(center + horizon, {
        if front.logo != none { image(front.logo.file, width: mark * 1.2, height: mark * 1.2, fit: "contain") } else { emblem(front.icons.first(), mark, main) }
        set par(leading: 0.35em)
        let sizes = (17pt, 14pt, 11pt, 9pt).map(size => size * unit)
        block(above: 5mm * unit, fitted(display(fill: lettering, front.title), card-width - 2 * edge - 6mm, card-height / 5, sizes, longest: display(longest-of(front.title))))
      }))
    })
  })
}

#let token(counter, side, letter: "") = {
  let colour = rgb(counter.colour)
  let (ground, lettering) = if low-ink { (white, colour) } else { (colour, white) }
  block(width: side, height: side, fill: ground, stroke: if low-ink { 0.3pt + colour }, {
    set par(leading: 0.2em)
    place(top + center, dy: side * 0.04, svg(counter.svg, width: side * 0.7))
    let name = align(center, text(weight: 700, fill: lettering, counter.name))
    place(bottom + center, dy: -side * 0.06, fitted(name, side * 0.92, side * 0.2, (side * 0.125, side * 0.105, side * 0.085), longest: strong(longest-of(counter.name))))
    if letter != "" {
      place(top + right, dx: -side * 0.03, dy: side * 0.03, box(
        width: side * 0.24, height: side * 0.24, radius: 50%, fill: lettering,
        align(center + horizon, text(size: side * if letter.len() > 1 { 0.13 } else { 0.19 }, weight: 700, fill: ground, letter)),
      ))
    }
  })
}
