kinds:
  classes: {is: piece, name: Class}

game:
  words:
    piece: pawn
    team: player
  board:
    columns: 8
  flow:
    do:
      - take_turns:
          - act: [move]
          - check_endings: turn_end

ability_types:
  move: {name: Move, ends_turn: true}

classes:
  pawn:
    name: Pawn
    letter: P
    abilities: [advance]
    icon: "M8 5.8C8 3.6 9.8 1.8 12 1.8C14.2 1.8 16 3.6 16 5.8C16 7.6 14.8 9.1 13.3 9.6L16.5 9.6L16.5 11.8L14.3 11.8Q14.6 16.7 18.5 19.3L18.5 22.3L5.5 22.3L5.5 19.3Q9.4 16.7 9.7 11.8L7.5 11.8L7.5 9.6L10.7 9.6C9.2 9.1 8 7.6 8 5.8Z"

reaches:
  pawn_step:
    name: Pawn's Step
    ways:
      straight: {range: 1, line: forward, onto: empty}
      diagonal: {range: 1, line: forward_diagonal, onto: [empty, enemy]}

abilities:
  advance:
    name: Advance
    type: move
    choose:
      to: {cells: any, within: pawn_step}
    do:
      - remove: {pieces: enemy, inside: to}
      - move: self
        to: to
    icon: "M12 2L20 10.5L15 10.5L15 22L9 22L9 10.5L4 10.5Z"

regions:
  far_row: {name: Far Row, far_rows: 1}

endings:
  breakthrough:
    name: Breakthrough
    win_if: {exists: {pieces: friendly, inside: far_row}}
  no_pawns:
    name: No Pawns Left
    lose_if: {none: {pieces: friendly}}

templates:
  standard:
    name: Standard
    picture:
      - p p p p p p p p
      - p p p p p p p p
      - . . . . . . . .
      - . . . . . . . .
      - . . . . . . . .
      - . . . . . . . .
      - P P P P P P P P
      - P P P P P P P P
