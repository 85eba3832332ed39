// One part of the rulebook. The data holds `contents`, with the cover, or `stretches` of chapters, or `index`.

#import "/typst/style.typ": *
#import "/typst/blocks.typ": anchored, balanced, show-blocks
#import "/typst/sheet.typ": show-sheet

// One line at most, for the footer.
#let shortened(title) = {
  let letters = (if type(title) == str { title } else { title.at("text", default: "") }).clusters()
  if letters.len() > 44 { letters.slice(0, 42).join() + "…" } else { title }
}

#set document(title: front.title, author: front.authors, date: none)
#set page(paper: paper, margin: (x: 17mm, top: 18mm, bottom: 21mm), footer: context {
  let begun = query(heading.where(level: 1)).filter(it => it.location().page() <= here().page())
  set text(size: 8.5pt, fill: soft)
  grid(
    columns: (1fr, auto, 1fr), align: (left + horizon, center, right + horizon),
    shortened(front.title),
    box(fill: main, radius: 3mm, width: 9mm, height: 6mm, align(horizon, text(fill: white, weight: 700, str(data.first_page - 1 + here().page())))),
    shortened(if begun != () { begun.last().body } else if "stretches" in data { data.stretches.first().chapter.title } else [Index]),
  )
})
#show: styled
// Running text is never set narrower than this, and no real word in it is so wide.
#show regex("[\\p{Latin}\\p{Cyrillic}\\p{Greek}[:punct:]0-9]{24,}"): it => context if measure(it).width > 44mm { it.text.clusters().map(box).join() } else { it }

#show heading.where(level: 1): it => block(above: 9mm, below: 4.5mm, sticky: true, width: 100%, {
  block(width: 100%, fill: gradient.linear(deep, main), stroke: (bottom: 2pt + accent), inset: (left: 4mm, right: 9mm, y: 3.6mm), display(size: 20pt, fill: white, {
    if it.numbering != none { text(fill: accent, (it.numbering)()) + h(4mm) }
    it.body
  }))
  place(right + horizon, dx: 0.3mm, polygon(fill: white, (4.5mm, 0mm), (0mm, 6.2mm), (4.5mm, 12.4mm)))
})
#show heading.where(level: 2): it => block(
  above: 1.25em, below: 0.65em, sticky: true, width: 100%, stroke: (bottom: 0.6pt + accent), inset: (bottom: 0.3em),
  display(size: 1.1em, fill: main, it.body),
)
#show heading.where(level: 3): set text(fill: main, size: 1.05em)

#let cover() = page(
  margin: 20mm,
  footer: none,
  background: {
    let fit = (width: 100%, height: 100%, fit: "cover")
    if front.cover == none { svg(data.art, ..fit) } else {
      image(front.cover.file, ..fit)
      let shade(turn) = gradient.linear(..(25%, 25%, 25%, 35%, 100%).map(share => black.transparentize(share)), angle: turn)
      place(top, rect(width: 100%, height: 56%, fill: shade(90deg)))
      place(bottom, rect(width: 100%, height: 12%, fill: shade(270deg)))
    }
    place(center + horizon, rect(width: 100% - 16mm, height: 100% - 16mm, stroke: 1.2pt + accent))
    place(center + horizon, rect(width: 100% - 19mm, height: 100% - 19mm, stroke: 0.4pt + accent))
  },
  {
    set align(center)
    set text(fill: white)
    set par(leading: 0.3em)
    v(22mm)
    if front.logo != none { image(front.logo.file, height: 24mm, width: 100mm, fit: "contain") } else { v(14mm) }
    block(spacing: 9mm, {
      let (letters, word) = (front.title.clusters().len(), calc.max(1, ..front.title.split().map(word => word.clusters().len())))
      display(size: calc.min(if letters > 90 { 24pt } else if letters > 28 { 38pt } else { 62pt }, calc.max(20pt, 640pt / word)), front.title)
    })
    stack(dir: ltr, spacing: 3mm, ..(line(length: 38mm, stroke: accent), rotate(45deg, square(size: 2.6mm, fill: accent)), line(length: 38mm, stroke: accent)).map(align.with(horizon)))
    block(spacing: 8mm, text(size: 17pt, weight: 700, tracking: 0.22em, upper(front.subtitle)))
    text(size: 13pt, fill: accent, front.edition)
    place(bottom + center, text(size: 12pt, tracking: 0.06em, front.authors.join(" · ")))
  },
)

#let show-contents(lines) = {
  anchored("contents", body: heading[Contents])
  if front.description != "" {
    pad(x: 12mm, y: 4mm, align(center, text(size: 13pt, style: "italic", fill: soft, front.description)))
  }
  let line-for(it) = to-anchor(it.anchor, grid(
    columns: (8mm, 1fr), inset: (top: (if it.level == 1 { 1em } else { 0.6em }) * (if lines.len() > 64 { 0.75 } else { 1 })),
    if it.number != none { display(size: 12pt, fill: gold, str(it.number)) },
    (if it.level == 1 { display.with(size: 12pt, fill: main) } else { text })(it.title)
      + box(width: 1fr, inset: (x: 1mm), text(fill: soft, repeat(gap: 2pt)[.]))
      + box(width: 2.1em, align(right, strong(str(it.page)))),
  ))
  let chapters = ()
  for it in lines {
    if it.level == 1 { chapters.push(()) }
    if it.opens_reference {
      let title = text(size: 10pt, weight: 700, tracking: 0.2em, fill: gold)[REFERENCE]
      chapters.last().push(block(spacing: 0pt, width: 100%, stroke: (bottom: 0.6pt + accent), inset: (top: 1.8em, bottom: 0.4em), title))
    }
    chapters.last().push(block(spacing: 0pt, line-for(it)))
  }
  let listed = chapters.map(lines => block(breakable: lines.len() > 20, lines.join()))
  if lines.len() > 30 { balanced(2, listed, 0.4em, longest: 205mm) } else { pad(x: 22mm, listed.join()) }
}

// Learn to play is set in the largest type that keeps it to four pages.
#let show-primer(blocks) = context {
  let (width, height) = (page.width - 34mm, page.height - 39mm)
  // Its last section, the first round, stays with its diagrams.
  let last = blocks.len() - 1 - blocks.rev().position(it => it.type == "Heading")
  let at(size) = text(size: size, {
    show-blocks(blocks.slice(0, last), cell: size * 2.6, tallest: size * 20)
    let round = show-blocks(blocks.slice(last), cell: size * 2.6, tallest: size * 20)
    context block(above: 1.25em, breakable: measure(round, width: width).height > 0.8 * height, round)
  })
  let size = (11.5pt, 10.5pt, 9.5pt).find(size => measure(at(size), width: width).height < 3.1 * height)
  at(if size == none { 9pt } else { size })
}

#let show-stretch((chapter, number, continues)) = {
  if not continues {
    // A chapter starts on the next page unless there is room for a good part of it on this one.
    if chapter.sheet { pagebreak(weak: true) } else { block(breakable: false, spacing: 0pt, height: 70mm); v(-70mm) }
    anchored("chapters." + chapter.id, body: heading(numbering: (..) => str(number), chapter.title))
  }
  (if chapter.sheet { show-sheet } else if chapter.primer { show-primer } else { show-blocks })(chapter.blocks)
  if chapter.sheet or chapter.primer { pagebreak(weak: true) }
}

#let show-index((lines, continues)) = {
  if not continues { anchored("index", body: heading[Index]) }
  set text(size: 9pt)
  balanced(3, lines.map(it => {
    let numbers = (to-anchor(it.anchor, strong(str(it.page))), ..it.others.map(page => to-anchor("page " + str(page), str(page))))
    block(par(hanging-indent: 1em, it.name + h(0.6em) + numbers.join(", ")))
  }), 0.55em)
}

#if "contents" in data { cover(); show-contents(data.contents) }
#for stretch in data.at("stretches", default: ()) { show-stretch(stretch) }
#if "index" in data { show-index(data.index) }
