game:
  words: {piece: stone, team: player}
  board: {grid: hex_rhombus, columns: 11}
  teams:
    sides:
      upright: {teams: [1]}
      crosswise: {teams: [2]}
  flow:
    do:
      - take_turns:
          - act: [move]
          - check_endings: turn_end

ability_types:
  move: {of: team, ends_turn: true}

pieces:
  stone:
    letter: S
    icon: "M12 1.5L21.1 6.75L21.1 17.25L12 22.5L2.9 17.25L2.9 6.75Z"

abilities:
  place:
    type: move
    choose:
      at: {cells: empty}
    do: [{summon: stone, at: at}]

regions:
  bottom_edge: {cells: [a1-k1]}
  top_edge: {cells: [a11-k11]}
  left_edge: {cells: [a1-a11]}
  right_edge: {cells: [k1-k11]}

endings:
  bottom_to_top:
    win_if:
      all: [{on_side: upright}, {connected: {pieces: friendly}, joins: [bottom_edge, top_edge]}]
    tested_for: current
  left_to_right:
    win_if:
      all: [{on_side: crosswise}, {connected: {pieces: friendly}, joins: [left_edge, right_edge]}]
    tested_for: current
