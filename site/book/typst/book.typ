// The rulebook: cover, contents, chapters and index.

#import "/typst/style.typ": *
#import "/typst/blocks.typ": anchored, balanced, show-blocks, term-lines

#set document(title: front.title, author: front.authors, date: none)
#set page(paper: paper, margin: (x: 17mm, top: 18mm, bottom: 21mm))
#show: styled

#page(
  margin: 20mm,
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
    block(spacing: 9mm, display(size: if front.title.clusters().len() > 28 { 38pt } else { 62pt }, front.title))
    stack(dir: ltr, spacing: 3mm, ..(line(length: 38mm, stroke: accent), rotate(45deg, square(size: 2.6mm, fill: accent)), line(length: 38mm, stroke: accent)).map(align.with(horizon)))
    block(spacing: 8mm, text(size: 17pt, weight: 700, tracking: 0.22em, upper(front.subtitle)))
    text(size: 13pt, fill: accent, front.edition)
    place(bottom + center, text(size: 12pt, tracking: 0.06em, front.authors.join(" · ")))
  },
)

#set page(footer: context {
  let chapters = query(heading.where(level: 1)).filter(it => it.location().page() <= here().page())
  set text(size: 8.5pt, fill: soft)
  grid(
    columns: (1fr, auto, 1fr), align: (left + horizon, center, right + horizon),
    front.title,
    box(fill: main, radius: 3mm, width: 9mm, height: 6mm, align(horizon, text(fill: white, weight: 700, counter(page).display()))),
    if chapters != () { chapters.last().body },
  )
})

#show heading.where(level: 1): it => block(above: 9mm, below: 4.5mm, sticky: true, width: 100%, {
  block(width: 100%, fill: gradient.linear(deep, main), stroke: (bottom: 2pt + accent), inset: (left: 4mm, right: 9mm, y: 3.6mm), display(size: 20pt, fill: white, {
    if it.numbering != none { text(fill: accent, counter(heading).display("1").split(".").first()) + h(4mm) }
    it.body
  }))
  place(right + horizon, dx: 0.3mm, polygon(fill: white, (4.5mm, 0mm), (0mm, 6.2mm), (4.5mm, 12.4mm)))
})
#show heading.where(level: 2): it => block(
  above: 1.25em, below: 0.65em, sticky: true, width: 100%, stroke: (bottom: 0.6pt + accent), inset: (bottom: 0.3em),
  display(size: 1.1em, fill: main, it.body),
)
#show heading.where(level: 3): set text(fill: main, size: 1.05em)

#heading(outlined: false, bookmarked: true)[Contents]
#if front.description != "" {
  pad(x: 12mm, y: 4mm, align(center, text(size: 13pt, style: "italic", fill: soft, front.description)))
}
#context {
  let line-for(it) = {
    let chapter = it.level == 1
    link(it.location(), grid(
      columns: (8mm, 1fr), inset: (top: if chapter { 1em } else { 0.6em }),
      if it.numbering != none { display(size: 12pt, fill: gold, str(counter(heading).at(it.location()).first())) },
      (if chapter { display.with(size: 12pt, fill: main) } else { text })(it.body)
        + box(width: 1fr, inset: (x: 1mm), text(fill: soft, repeat(gap: 2pt)[.]))
        + strong(str(it.location().page())),
    ))
  }
  let chapters = ()
  for it in query(heading.where(outlined: true)) {
    if it.level == 1 { chapters.push(()) }
    chapters.last().push(block(spacing: 0pt, line-for(it)))
  }
  let listed = chapters.map(lines => block(breakable: lines.len() > 20, lines.join()))
  if chapters.flatten().len() > 30 { balanced(2, listed, 0.4em, longest: 190mm) } else { pad(x: 22mm, listed.join()) }
}
#pagebreak(weak: true)

// A sheet is set in the largest type that keeps it to one page, if any readable type does.
#let show-sheet(blocks) = layout(room => {
  set heading(outlined: false, bookmarked: false)
  set par(leading: 0.42em, spacing: 0.5em)
  set list(spacing: 0.45em)
  set enum(spacing: 0.45em)
  let wide = show-blocks(blocks.filter(it => it.type == "Table"))
  let narrow = blocks.filter(it => it.type != "Table").map(it => {
    if it.type == "Terms" { term-lines(it.terms, show-blocks).join() } else { show-blocks((it,)) }
  }).join()
  let fits(size) = {
    let length = measure(text(size: size, narrow), width: (room.width - 10mm) / 3).height
    measure(text(size: size, wide), width: room.width).height + length / 3 < room.height - 30mm
  }
  let size = (10pt, 9pt, 8.5pt, 8pt, 7.6pt, 7.3pt, 7pt, 6.7pt).find(fits)
  set text(size: if size == none { 8.5pt } else { size })
  wide
  columns(3, gutter: 5mm, narrow)
})

#for chapter in data.chapters {
  // A chapter starts on the next page unless there is room for a good part of it on this one.
  if chapter.sheet { pagebreak(weak: true) } else { block(breakable: false, spacing: 0pt, height: 70mm); v(-70mm) }
  anchored(chapter.anchor, body: heading(numbering: "1", chapter.title))
  if chapter.sheet { show-sheet(chapter.blocks); pagebreak(weak: true) } else { show-blocks(chapter.blocks) }
}

= Index
#context {
  let listed = query(<indexed>).sorted(key: it => lower(it.value.name))
  let named = (:)
  for it in listed { named.insert(it.value.name, named.at(it.value.name, default: 0) + 1) }
  let mentions = (:)
  for it in query(link).filter(it => type(it.dest) == label) {
    if str(it.dest) not in mentions { mentions.insert(str(it.dest), ()) }
    mentions.at(str(it.dest)).push(it.location().page())
  }
  set text(size: 9pt)
  balanced(3, listed.map(it => {
    let home = it.location().page()
    let others = mentions.at(it.value.anchor, default: ()).dedup().filter(page => page != home)
    let kind = if named.at(it.value.name) > 1 and it.value.kind != "" { " (" + it.value.kind.split(" · ").first() + ")" }
    let pages = others.slice(0, calc.min(4, others.len())).map(page => link((page: page, x: 0pt, y: 0pt), str(page)))
    let numbers = (link(it.location(), strong(str(home))), ..pages).join(", ")
    block(par(hanging-indent: 1em, it.value.name + kind + h(0.6em) + numbers))
  }), 0.55em)
}
