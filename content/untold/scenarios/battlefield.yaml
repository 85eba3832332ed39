# The Battlefield
scenarios:
  - name: Each Line is five slots wide by default
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - expect: {legal: 11}  # 9 moves, Jab and pass

  - name: The width option sets the number of slots in each Line
    options: {width: 8}
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - expect: {legal: 17}  # 15 moves, Jab and pass
      - {piece: ada, do: move, to: 1f8}
      - expect: {legal: 2, pieces: {ada: {at: 1f8}}}

  - name: When a Front Line is emptied, the whole Rear Line steps straight forward
    example: true
    notes: "Nobody can hide behind an empty Front Line."
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f3, up: 2}
      sam: {class: recruit, team: 2, at: 2r1}
      tom: {class: recruit, team: 2, at: 2r5}
    steps:
      - {piece: ada, do: jab, target: rex, rolls: {attack: 10}}
      - expect: {team: 2, pieces: {rex: removed, sam: {at: 2f1}, tom: {at: 2f5}}}

  - name: A lone Battler cannot hide in the Rear Line beyond its own Turn
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: move, to: 1r4}
      - expect: {pieces: {ada: {at: 1r4}}}
      - refuse: {piece: ada, do: jab, target: rex}
      - {piece: ada, do: pass}
      - expect: {team: 2, pieces: {ada: {at: 1f4}}}
