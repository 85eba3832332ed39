game:
  words: {piece: disc, team: player, cell: slot}
  board: {columns: 7, rows: 6}
  flow:
    do:
      - take_turns:
          - act: [move]
          - check_endings: turn_end

ability_types:
  move: {of: team, ends_turn: true}

pieces:
  disc:
    letter: D
    icon: "M1 12A11 11 0 1 1 23 12A11 11 0 1 1 1 12ZM3 12A9 9 0 1 0 21 12A9 9 0 1 0 3 12ZM4.5 12A7.5 7.5 0 1 1 19.5 12A7.5 7.5 0 1 1 4.5 12Z"

abilities:
  drop:
    type: move
    choose:
      at: {first_from: bottom, among: {cells: empty}}
    do: [{summon: disc, at: at}]

endings:
  four_in_a_row:
    win_if: {in_a_row: 4}
    tested_for: current
  full_board:
    draw_if: {none: {cells: empty}}
