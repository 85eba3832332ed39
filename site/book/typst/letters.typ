// A trial of letters that the fonts may lack, one to a page. It is never published.

#import "/typst/style.typ": *

#show: styled
#for (letter, family) in data.trials {
  page(if family == "" { letter } else { text(font: family, fallback: false, letter) })
}
