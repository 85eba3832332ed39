// The data, colours and type that the book and the kit share.

#let data = json("/data.json")
#let front = data.front
#let paper = if front.paper == "letter" { "us-letter" } else { "a4" }

#let main = rgb(data.shades.main)
#let deep = rgb(data.shades.deep)
#let accent = rgb(data.shades.accent)
#let gold = rgb(data.shades.accent-ink)
#let ink = rgb("#27221b")
#let soft = rgb("#62584a")
#let tint = rgb("#f6efe0")
#let hairline = 0.5pt + rgb("#d5c7a7")

#let display = text.with(font: data.families.headings, weight: 800)
// Given a family that no font has, a drawing takes that of the text around it.
#let svg(source, ..options) = image(bytes(source.replace("\"Alegreya Sans,sans-serif\"", "\"around\"")), format: "svg", ..options)
// A link within the book. It may lead to another part, so it is made good when the parts are bound.
#let to-anchor(anchor, body) = link("anchor:" + anchor, body)
#let dotted(..parts) = parts.pos().filter(part => part != "").join(" · ")

#let colour-of(entry) = if entry.colour == "" { main } else { rgb(entry.colour) }

#let medallion(icon, size, fill: main) = box(
  width: size, height: size, radius: 50%, fill: fill, stroke: size / 24 + accent, inset: size * if "<image" in icon { 0.02 } else { 0.17 },
  svg(icon, width: 100%),
)

// A letter and its accents come from one font. `data.unfit` gives the families to pass over for each that has some.
#let accents-kept(body) = if data.unfit == (:) { body } else {
  let escaped(letter) = letter.codepoints().map(one => "\\x{" + str(one.to-unicode(), base: 16) + "}").join()
  show regex(data.unfit.keys().sorted(key: letter => -letter.len()).map(escaped).join("|")): it => context {
    let fit = (text.font,).flatten().filter(family => family not in data.unfit.at(it.text))
    text(font: (..fit, "unknown, so that any other is tried"), it)
  }
  body
}

#let styled(body) = {
  set text(font: data.families.text, size: 10.5pt, fill: ink, lang: "en", number-type: "lining")
  set par(leading: 0.52em, spacing: 0.8em)
  set list(marker: ([•], [–]).map(mark => text(fill: gold, mark)), spacing: 0.62em, indent: 0.2em)
  set enum(numbering: number => text(fill: gold, weight: 700)[#number.], spacing: 0.62em)
  accents-kept(body)
}
