scenarios:
  - name: The game opens with 22 moves, all from the second row
    template: standard
    steps:
      - expect: {turn: 1, team: 1, legal: 22, cells: {a2: {team: 1}, h7: {team: 2}, d4: empty}}

  - name: A pawn steps one square forward, straight or diagonally
    example: true
    notes: Forward is toward the other player's side, and a pawn never goes back or sideways.
    pieces:
      runner: {class: pawn, team: 1, at: d3}
      rival: {class: pawn, team: 2, at: f6}
    steps:
      - expect: {legal: 3}
      - refuse: {piece: runner, do: advance, to: e3}
      - refuse: {piece: runner, do: advance, to: d2}
      - refuse: {piece: runner, do: advance, to: d5}
      - {piece: runner, do: advance, to: c4}
      - refuse: {piece: rival, do: advance, to: f7}
      - {piece: rival, do: advance, to: f5}
      - expect: {turn: 3, team: 1, pieces: {runner: {at: c4}, rival: {at: f5}}}

  - name: A pawn captures diagonally, and is blocked straight ahead
    example: true
    notes: Capturing is a choice, and a pawn may step past instead.
    pieces:
      runner: {class: pawn, team: 1, at: d4}
      wall: {class: pawn, team: 2, at: d5}
      prey: {class: pawn, team: 2, at: e5}
    steps:
      - expect: {legal: 2}
      - refuse: {piece: runner, do: advance, to: d5}
      - {piece: runner, do: advance, to: e5}
      - expect: {result: none, pieces: {runner: {at: e5}, prey: removed, wall: {at: d5}}}

  - name: A pawn never takes its own side, and does not wrap round the edge
    pieces:
      edge: {class: pawn, team: 1, at: a2}
      friend: {class: pawn, team: 1, at: b3}
      rival: {class: pawn, team: 2, at: h7}
    steps:
      - refuse: {piece: edge, do: advance, to: b3}
      - refuse: {piece: edge, do: advance, to: h3}
      - expect: {legal: 4}

  - name: Reaching the far row wins at once
    example: true
    notes: It makes no difference that the pawn could have been captured next.
    pieces:
      runner: {class: pawn, team: 1, at: b7}
      guard: {class: pawn, team: 2, at: b8}
      rival: {class: pawn, team: 2, at: g2}
    steps:
      - {piece: runner, do: advance, to: c8}
      - expect: {result: 1, legal: 0}

  - name: The second player wins on the first row
    team: 2
    pieces:
      runner: {class: pawn, team: 1, at: b7}
      rival: {class: pawn, team: 2, at: g2}
    steps:
      - {piece: rival, do: advance, to: g1}
      - expect: {result: 2}

  - name: Taking the last pawn wins
    pieces:
      runner: {class: pawn, team: 1, at: d4}
      last: {class: pawn, team: 2, at: c5}
    steps:
      - {piece: runner, do: advance, to: c5}
      - expect: {result: 1, pieces: {last: removed}}
