ability_types:
  item: {of: team, played_from: pack, goes_to: spent}
  charm: {of: team, played_from: pack, goes_to: spent}

zones:
  hoard:
    notes: Chests draw from it.
    of: game
    seen_by: nobody
    cards: {draught: 3, firepot: 3, ward: 2, whetstone: 2, mail_shirt: 1, brandy: 1}
  pack: {}
  spent: {name: Discard Pile, of: game}

treasures:
  draught:
    icon: M9 2h6v2h-1v5l6 10q1 3-2 3H6q-3 0-2-3l6-10V4H9Z
    flavor: It tastes of moss, and you are glad of it.
    do: [{gain: {vigour: 5}, who: {pieces: own}}]
  firepot:
    icon: M11 7a7.5 7.5 0 1 0 .1 0ZM14 7l3-4 4-1 .5 1.5-3.5 1-2.5 3.5Z
    flavor: Light it, count to two, and do not reach three.
    choose:
      target: {pieces: enemy, where: {exists: {pieces: own, within: torchlight, from: target}}}
    do: [{lose: {vigour: 3}, who: target}]
  ward:
    type: charm
    icon: M12 2l10 10-10 10L2 12ZM12 8l-4 4 4 4 4-4Z
    flavor: It works once, on anything.
  whetstone:
    icon: M2 15l14-8 6 4-14 8Z
    flavor: Somebody meant to come back for it.
    do: [{grow: {might: 1}, who: {pieces: own}}]
  mail_shirt:
    icon: M8 3q4 4 8 0l6 4-2 5-3-1v10H7V11l-3 1-2-5Z
    flavor: One careful owner, and one small hole.
    do: [{grow: {guard: 1}, who: {pieces: own}}]
  brandy:
    icon: M5 3h14q1 10-6 12v4h4v2H7v-2h4v-4Q4 13 5 3Z
    flavor: Enough to go round.
    do: [{refill: [nerve], who: {pieces: friendly}}]
