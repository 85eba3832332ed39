scenarios:
  - name: A diagonal wins
    example: true
    pieces:
      corner: {class: cross, team: 1, at: a1}
      middle: {class: cross, team: 1, at: b2}
      left: {class: nought, team: 2, at: a2}
      top: {class: nought, team: 2, at: b3}
    steps:
      - refuse: {do: place, at: a2}
      - {do: place, at: c3}
      - expect: {result: 1}

  - name: A full board with no line is a draw
    steps:
      - expect: {legal: 9}
      - {do: place, at: b2}
      - {do: place, at: a1}
      - {do: place, at: a2}
      - {do: place, at: c2}
      - {do: place, at: b1}
      - {do: place, at: b3}
      - {do: place, at: c3}
      - {do: place, at: a3}
      - {do: place, at: c1}
      - expect: {result: draw}
