zones:
  deck: {seen_by: nobody, built: {size: 2-9, copies: 3, default: novice}, refill_from: discard}
  hand: {seen_by: owner, limit: 5, overflow: discard}
  discard: {}
  stall: {of: game, cards: {shove: 2, trinket: 1}, shuffled: true}

decks:
  novice: {cards: {feint: 2, trinket: 1}}
  veteran: {cards: {feint: 3}}

terms:
  trinket: {values: {price: 2}}

stats:
  scheme: {of: team, seen_by: allies}

statuses:
  collecting:
    triggers:
      - when: receives.hand
        if: {card: card, is: trinket}
        do: [{gain: {scheme: card.price}}]

abilities:
  feint:
    type: action
    played_from: hand
    goes_to: discard
    choose:
      spare: {cards: deck, top: 2, search: true, is: trinket, secret: true}
    do:
      - {give: collecting}
      - {put: spare, into: hand, to: enemy, at: bottom, openly: true}
      - {shuffle: deck, whose: enemy}
      - {look_at: {cards: deck, whose: enemy, top: 1}}
      - {reveal: {cards: hand}}
      - {create: trinket, into: discard, to: enemy}
      - draw: 2
        from: hand
        into: discard
        whose: enemy
        to: you
        at_random: true
        as: prize
        then: [{gain: {scheme: prize.price}}]
        otherwise: [{gain: {scheme: {sum_of: price, over: {cards: stall}}}}]

armies:
  conjurers:
    total: 100
    deck: veteran
    pieces:
      adept: {class: soldier, at: a1}

templates:
  card_table: {decks: [novice, veteran], team_stats: {2: {scheme: 3}}}

game:
  fog: {seen_if: {piece: target, has: life}}
