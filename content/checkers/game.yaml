game:
  words: {team: player}
  board: {columns: 8}
  pieces: {abilities: [step, jump]}
  flow:
    do:
      - take_turns:
          - {act: [move], must: [jump]}
          - check_endings: turn_end

stats:
  steps: {name: Steps, is: reach}
  jumps: {name: Jumps, is: reach}

reaches:
  forward_step: {range: 1, line: forward_diagonal}
  forward_jump: {range: 2, line: forward_diagonal}
  diagonal_step: {range: 1, line: diagonal}
  diagonal_jump: {range: 2, line: diagonal}

pieces:
  man:
    letter: M
    plural: Men
    stats: {steps: forward_step, jumps: forward_jump}
    icon: "M1 12A11 11 0 1 1 23 12A11 11 0 1 1 1 12ZM3 12A9 9 0 1 0 21 12A9 9 0 1 0 3 12ZM4.5 12A7.5 7.5 0 1 1 19.5 12A7.5 7.5 0 1 1 4.5 12ZM6.5 12A5.5 5.5 0 1 0 17.5 12A5.5 5.5 0 1 0 6.5 12ZM8 12A4 4 0 1 1 16 12A4 4 0 1 1 8 12Z"
  king:
    letter: K
    stats: {steps: diagonal_step, jumps: diagonal_jump}
    icon: "M2 6L7.5 11.5L12 3L16.5 11.5L22 6L19.5 17.5L4.5 17.5ZM4.5 19L19.5 19L19.5 21.5L4.5 21.5Z"

ability_types:
  move:
    afterwards:
      - if: {piece: self, class: man, inside: far_row}
        then: [{become: king}, end_turn]

abilities:
  step:
    type: move
    ends_turn: true
    choose:
      to: {cells: empty, within: self.steps}
    do: [{move: self, to: to}]
  jump:
    type: move
    choose:
      to: {cells: empty, within: self.jumps, where: {exists: {pieces: enemy, between: [self, to]}}}
    do:
      - remove: {pieces: enemy, between: [self, to]}
      - {move: self, to: to}

regions:
  far_row: {far_rows: 1}

endings:
  no_move:
    lose_if:
      all: [{check: {turns_since: jump}, at_most: 39}, {not: {can_use: move}}]
    tested_for: next
  no_progress:
    draw_if: {check: {turns_since: jump}, at_least: 40}

templates:
  standard:
    picture: [.m.m.m.m, m.m.m.m., .m.m.m.m, ........, ........, M.M.M.M., .M.M.M.M, M.M.M.M.]
