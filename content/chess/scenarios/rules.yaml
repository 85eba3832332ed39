scenarios:
  - name: There are twenty first moves
    template: standard
    steps:
      - expect: {legal: 20}

  - name: A pinned piece may not leave its king in check
    pieces:
      white: {class: king, team: 1, at: e1}
      shield: {class: bishop, team: 1, at: e2}
      pinner: {class: rook, team: 2, at: e7}
      black: {class: king, team: 2, at: e8}
    steps:
      - refuse: {piece: shield, do: move, to: d3}
      - expect: {legal: 4}

  - name: The king castles, but not through check
    example: true
    pieces:
      white: {class: king, team: 1, at: e1}
      near_rook: {class: rook, team: 1, at: h1}
      far_rook: {class: rook, team: 1, at: a1}
      watcher: {class: rook, team: 2, at: d8}
      black: {class: king, team: 2, at: e8}
    steps:
      - refuse: {piece: white, do: castle, to: c1}
      - {piece: white, do: castle, to: g1}
      - expect: {pieces: {near_rook: {at: f1}, far_rook: {at: a1}}}

  - name: A pawn is captured en passant
    example: true
    pieces:
      white: {class: king, team: 1, at: e1}
      runner: {class: pawn, team: 1, at: c2}
      hunter: {class: pawn, team: 2, at: d4}
      black: {class: king, team: 2, at: e8}
    steps:
      - {piece: runner, do: advance, to: c4}
      - {piece: hunter, do: en_passant, to: c3}
      - expect: {cells: {c4: empty}}

  - name: A promotion is part of the same turn, and may give checkmate
    example: true
    pieces:
      white: {class: king, team: 1, at: g6}
      runner: {class: pawn, team: 1, at: b7}
      black: {class: king, team: 2, at: g8}
    steps:
      - {piece: runner, do: advance, to: b8}
      - expect: {turn: 1, legal: 4}
      - {piece: runner, do: to_rook}
      - expect: {result: 1}

  - name: Stalemate is a draw
    pieces:
      white: {class: king, team: 1, at: e1}
      lady: {class: queen, team: 1, at: g5}
      black: {class: king, team: 2, at: h8}
    steps:
      - {piece: lady, do: move, to: g6}
      - expect: {result: draw}

  - name: The third time that a position comes up is a draw
    template: standard
    steps:
      - {piece: knight_1a, do: move, to: c3}
      - {piece: knight_2a, do: move, to: c6}
      - {piece: knight_1a, do: move, to: b1}
      - {piece: knight_2a, do: move, to: b8}
      - {piece: knight_1a, do: move, to: c3}
      - {piece: knight_2a, do: move, to: c6}
      - {piece: knight_1a, do: move, to: b1}
      - expect: {team: 2, legal: 22}
      - {piece: knight_2a, do: move, to: b8}
      - expect: {result: draw}
