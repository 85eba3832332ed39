scenarios:
  - name: There are seven first moves
    template: standard
    steps:
      - expect: {legal: 7}

  - name: A jump is forced, and goes on for as long as it can
    example: true
    notes: "The player would rather move another piece, but has no choice."
    pieces:
      jumper: {class: man, team: 1, at: c3}
      idler: {class: man, team: 1, at: g1}
      first: {class: man, team: 2, at: d4}
      second: {class: man, team: 2, at: f6}
      last: {class: man, team: 2, at: b8}
    steps:
      - refuse: {piece: idler, do: step, to: h2}
      - {piece: jumper, do: jump, to: e5}
      - expect: {team: 1, legal: 1}
      - {piece: jumper, do: jump, to: g7}
      - expect: {team: 2, turn: 2, cells: {d4: empty, f6: empty}}

  - name: Being crowned ends the move
    example: true
    pieces:
      runner: {class: man, team: 1, at: b6}
      first: {class: man, team: 2, at: c7}
      second: {class: man, team: 2, at: e7}
    steps:
      - {piece: runner, do: jump, to: d8}
      - expect: {team: 2, cells: {d8: {class: king}}}

  - name: A player with no move loses
    pieces:
      guard: {class: man, team: 1, at: c1}
      blocker: {class: man, team: 1, at: a1}
      trapped: {class: man, team: 2, at: a3}
    steps:
      - {piece: blocker, do: step, to: b2}
      - expect: {result: 1}
