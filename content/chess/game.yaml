game:
  words: {team: player}
  board: {columns: 8}
  flow:
    do:
      - take_turns:
          - act: [play]
          - {act: [promotion], by: {class: pawn, inside: far_row}}
          - count_down: turns
          - check_endings: turn_end

stats:
  attack: {is: reach}

reaches:
  any_step: {range: 1}
  any_line: {line: straight, unobstructed: true}
  rank_or_file: {line: orthogonal, unobstructed: true}
  diagonal: {line: diagonal, unobstructed: true}
  along_rank: {name: Castling, range: 1-2, line: sideways, unobstructed: true}
  leap: {leap: [2, 1]}
  forward_diagonal: {range: 1, line: forward_diagonal}
  pawn_step:
    ways:
      single: {range: 1, line: forward}
      double: {range: 2, line: forward, unobstructed: true, from: second_row}

regions:
  second_row: {rows: 2}
  far_row: {far_rows: 1}
  dark_squares:
    cells: [a1, c1, e1, g1, b2, d2, f2, h2, a3, c3, e3, g3, b4, d4, f4, h4, a5, c5, e5, g5, b6, d6, f6, h6, a7, c7, e7, g7, b8, d8, f8, h8]

statuses:
  castling: {name: Ready to Castle, adjective: true, until: [{when: moves}]}
  at_home:
    triggers: [{when: moves, do: [{clear: castling, who: {pieces: friendly, class: rook}}, {clear: this}]}]
  passing: {name: Open to En Passant, adjective: true, lasts: {turns: 1}}

pieces:
  king:
    letter: K
    stats: {attack: any_step}
    abilities: [move, capture, castle]
    starts_with: [at_home]
    icon: "M11 1L13 1L13 3L15 3L15 5L13 5L13 8.5C16 5.5 21 7 21 11C21 14 18 15.5 17 18.3L7 18.3C6 15.5 3 14 3 11C3 7 8 5.5 11 8.5L11 5L9 5L9 3L11 3ZM5 19.5L19 19.5L19 22.5L5 22.5Z"
  queen:
    letter: Q
    stats: {attack: any_line}
    abilities: [move, capture]
    icon: "M2 7L7 12.5L7.5 4L10.5 11.5L12 2.5L13.5 11.5L16.5 4L17 12.5L22 7L17.8 18.3L6.2 18.3ZM5 19.5L19 19.5L19 22.5L5 22.5ZM10.7 2.5A1.3 1.3 0 1 1 13.3 2.5A1.3 1.3 0 1 1 10.7 2.5ZM6.2 4A1.3 1.3 0 1 1 8.8 4A1.3 1.3 0 1 1 6.2 4ZM15.2 4A1.3 1.3 0 1 1 17.8 4A1.3 1.3 0 1 1 15.2 4ZM0.7 7A1.3 1.3 0 1 1 3.3 7A1.3 1.3 0 1 1 0.7 7ZM20.7 7A1.3 1.3 0 1 1 23.3 7A1.3 1.3 0 1 1 20.7 7Z"
  rook:
    letter: R
    stats: {attack: rank_or_file}
    abilities: [move, capture]
    starts_with: [castling]
    icon: "M5.5 2.5L8.5 2.5L8.5 5L10.5 5L10.5 2.5L13.5 2.5L13.5 5L15.5 5L15.5 2.5L18.5 2.5L18.5 7.5L16 9.5L16.8 18.3L7.2 18.3L8 9.5L5.5 7.5ZM5 19.5L19 19.5L19 22.5L5 22.5Z"
  bishop:
    letter: B
    stats: {attack: diagonal}
    abilities: [move, capture]
    icon: "M12 4L14 5.8L11 10.3L12.3 11.1L15.1 7C18 10.5 17.5 13.5 14.8 15.3L16 18.3L8 18.3L9.2 15.3C5.5 12.8 6.5 8 12 4ZM5 19.5L19 19.5L19 22.5L5 22.5ZM10.4 2.6A1.6 1.6 0 1 1 13.6 2.6A1.6 1.6 0 1 1 10.4 2.6Z"
  knight:
    letter: N
    stats: {attack: leap}
    abilities: [move, capture]
    icon: "M9.5 1.5L12 4C17.5 4.8 19.3 11 18.3 18.3L7 18.3C7 14.5 11.3 13.3 11.8 10L8.5 11.5L6 13.3L3.3 11.2L7.8 5.3ZM5 19.5L19 19.5L19 22.5L5 22.5Z"
  pawn:
    icon: "M8.6 6.4A3.4 3.4 0 1 1 15.4 6.4A3.4 3.4 0 1 1 8.6 6.4ZM8 10L16 10L16 12L14 12Q14.3 16 17 18.3L7 18.3Q9.7 16 10 12L8 12ZM5 19.5L19 19.5L19 22.5L5 22.5Z"
    letter: P
    stats: {attack: forward_diagonal}
    abilities: [advance, capture, en_passant, to_queen, to_rook, to_bishop, to_knight]

ability_types:
  play:
    ends_turn: true
    requires_after: {none: {pieces: friendly, class: king, threatened_by: attack}}
  promotion: {ends_turn: true}

abilities:
  move:
    type: play
    choose:
      to: {cells: empty, within: self.attack}
    do: [{move: self, to: to}]
  capture:
    type: play
    choose:
      target: {pieces: enemy, within: self.attack}
    do: [{remove: target}, {move: self, to: target}]
  advance:
    type: play
    choose:
      to: {cells: empty, within: pawn_step}
    do:
      - if:
          all:
            - {check: {distance_to: to}, is: 2}
            - exists: {pieces: enemy, class: pawn, within: {range: 1, line: sideways}, from: to}
        then: [{give: passing}]
      - {move: self, to: to}
  en_passant:
    type: play
    choose:
      to: {cells: empty, within: self.attack}
    requires: {exists: {pieces: enemy, under: passing, within: {range: 1, line: backward}, from: to}}
    do:
      - remove: {pieces: enemy, within: {range: 1, line: backward}, from: to}
      - {move: self, to: to}
  castle:
    type: play
    choose:
      to: {cells: empty, within: {range: 2, line: sideways, unobstructed: true}, called: destination}
    requires:
      all:
        - exists: {pieces: friendly, under: castling, within: along_rank, from: to}
        - not: {piece: self, threatened_by: attack}
        - none: {cells: any, between: [self, to], threatened_by: attack}
    do:
      - for_each: {cells: any, between: [self, to]}
        as: crossed
        do:
          - for_each: {pieces: friendly, under: castling, within: along_rank, from: to}
            as: rook
            do: [{move: rook, to: crossed}]
      - {move: self, to: to}
  to_queen: {type: promotion, do: [{become: queen}]}
  to_rook: {type: promotion, do: [{become: rook}, {clear: castling}]}
  to_bishop: {type: promotion, do: [{become: bishop}]}
  to_knight: {type: promotion, do: [{become: knight}]}

endings:
  checkmate:
    lose_if: {all: [{exists: {pieces: friendly, class: king, threatened_by: attack}}, {not: {can_use: play}}]}
    tested_for: next
  stalemate:
    draw_if: {not: {can_use: play}}
    tested_for: next
  repetition:
    draw_if: {repeated: 3, in_last: 100}
  fifty_moves:
    draw_if: {check: {turns_since: [capture, advance, en_passant]}, at_least: 100}
  too_few_pieces:
    draw_if: {all: [{count: {pieces: any}, at_most: 3}, {none: {pieces: any, class: [pawn, rook, queen]}}]}
  bishops_of_one_colour:
    draw_if:
      all:
        - none: {pieces: any, class: [pawn, knight, rook, queen]}
        - any:
            - none: {pieces: any, class: bishop, inside: dark_squares}
            - none: {pieces: any, class: bishop, except: {inside: dark_squares}}

templates:
  standard:
    picture: [rnbqkbnr, pppppppp, ........, ........, ........, ........, PPPPPPPP, RNBQKBNR]
