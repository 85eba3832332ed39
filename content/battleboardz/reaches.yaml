reaches:
  adjacent:
    name: Adjacent
    adjective: true
    range: 1
    line: straight
    rulings:
      line: Squares that touch at a corner are adjacent too.
  inline:
    name: Inline
    adjective: true
    line: straight
    rulings:
      line: Diagonals are inline, as rows and columns are, and a diagonal square counts the same as any other for range.

weapons:
  bow:
    name: Bow
    within: inline
    range: 2-5
    rulings:
      unobstructed: An arrow flies over any piece in its way.
  lance:
    name: Lance
    ways:
      jab: {within: adjacent}
      thrust: {range: 2, line: orthogonal, unobstructed: true}
  sword: {name: Sword, within: adjacent}
  staff: {name: Staff, within: adjacent}
  scepter: {name: Scepter, within: adjacent}

movements:
  foot:
    name: Foot
    ways:
      step: {range: 1, line: orthogonal, cost: 1}
      slant: {range: 1, line: diagonal, cost: 2}
      stride: {range: 2, line: orthogonal, unobstructed: true, cost: 2}
    rulings:
      ways.slant: A diagonal move is open whatever stands beside it.
  horse:
    name: Horse
    ways:
      step: {range: 1, line: orthogonal, cost: 1}
      slant: {range: 1, line: diagonal, cost: 2}
      jump: {range: 2, line: orthogonal, cost: 2}
  royal:
    name: Royal Foot
    range: 1
    cost: 1
  teleport:
    name: Teleport
    cost: 1

shapes:
  box:
    name: Box
    picture:
      - X X X
      - X O X
      - X X X
    overhang: forbidden
    rulings:
      overhang: The Box must lie wholly on the board.
