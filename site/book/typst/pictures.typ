// One page for each picture that is exported: a card's face or back, a token or a board.

#import "/typst/style.typ": *
#import "/typst/card.typ": back, face, token

#let (width, height) = data.size.map(side => side * 1mm)
#set page(width: width, height: height, margin: 0mm)
#show: styled

#for shot in data.shots {
  if "board" in shot {
    page(fill: rgb("#43362a"), svg(shot.board.svg, width: width, height: height, fit: "contain"))
  } else if "token" in shot {
    page(place(token(shot.token, width, letter: shot.letter)))
  } else {
    // The page is a whole number of pixels, which the card may miss by a part of one.
    let card = if "card" in shot { face(shot.card, data.bleed * 1mm + 0.2mm) } else { back(data.bleed * 1mm + 0.2mm) }
    page(place(center + horizon, card))
  }
}
