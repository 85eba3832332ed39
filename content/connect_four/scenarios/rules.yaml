scenarios:
  - name: A disc lands on the one below it
    example: true
    pieces:
      first: {class: disc, team: 2, at: d1}
    steps:
      - expect: {legal: 7}
      - refuse: {do: drop, at: d3}
      - {do: drop, at: d2}

  - name: Four in a row win, even if the last fills a gap
    example: true
    pieces:
      one: {class: disc, team: 1, at: b1}
      two: {class: disc, team: 1, at: c1}
      four: {class: disc, team: 1, at: e1}
      left: {class: disc, team: 2, at: b2}
      middle: {class: disc, team: 2, at: c2}
      right: {class: disc, team: 2, at: e2}
    steps:
      - {do: drop, at: d1}
      - expect: {result: 1}
