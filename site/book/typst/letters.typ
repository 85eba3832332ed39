// A trial of letters that the fonts may lack, one to a page. It is never published.

#import "/typst/style.typ": *

#show: styled
#for letter in data.letters { page(letter) }
