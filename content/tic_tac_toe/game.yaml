game:
  words: {piece: mark, team: player}
  board: {columns: 3}
  teams:
    sides:
      crosses: {teams: [1]}
      noughts: {teams: [2]}
  flow:
    do:
      - take_turns:
          - act: [move]
          - check_endings: turn_end

ability_types:
  move: {of: team, ends_turn: true}

pieces:
  cross:
    letter: X
    icon: "M5.5 2.5L12 9L18.5 2.5L21.5 5.5L15 12L21.5 18.5L18.5 21.5L12 15L5.5 21.5L2.5 18.5L9 12L2.5 5.5Z"
  nought:
    letter: O
    icon: "M2 12A10 10 0 1 1 22 12A10 10 0 1 1 2 12ZM6 12A6 6 0 1 0 18 12A6 6 0 1 0 6 12Z"

abilities:
  place:
    type: move
    choose:
      at: {cells: empty}
    do:
      - if: {on_side: crosses}
        then: [{summon: cross, at: at}]
        otherwise: [{summon: nought, at: at}]

endings:
  three_in_a_row:
    win_if: {in_a_row: 3}
    tested_for: current
  full_board:
    draw_if: {none: {cells: empty}}
