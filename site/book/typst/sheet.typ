// The quick reference, for the book and the kit.

#import "/typst/blocks.typ": show-blocks, term-lines

// A sheet is set in the largest type that keeps it to one page, if any readable type does.
#let show-sheet(blocks) = layout(room => {
  set par(leading: 0.42em, spacing: 0.5em)
  set list(spacing: 0.45em)
  set enum(spacing: 0.45em)
  let wide = show-blocks(blocks.filter(it => it.type == "Table"))
  let narrow = blocks.filter(it => it.type != "Table").map(it => {
    if it.type == "Terms" { term-lines(it.terms, show-blocks).join() } else { show-blocks((it,)) }
  }).join()
  let fits(size) = {
    let length = measure(text(size: size, narrow), width: (room.width - 6mm) / 2).height
    measure(text(size: size, wide), width: room.width).height + length / 2 < room.height - 36mm
  }
  let size = (11pt, 10.5pt, 10pt, 9.5pt, 9pt, 8.5pt).find(fits)
  set text(size: if size == none { 8.5pt } else { size })
  wide
  columns(2, gutter: 6mm, narrow)
})
