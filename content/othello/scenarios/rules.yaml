scenarios:
  - name: There are four first moves, and no passing
    template: standard
    steps:
      - expect: {legal: 4}
      - refuse: {do: pass}
      - refuse: {do: place, at: a1}

  - name: One disc turns every line that it closes
    example: true
    pieces:
      west: {class: disc, team: 1, at: b4}
      north: {class: disc, team: 1, at: e6}
      first: {class: disc, team: 2, at: c4}
      second: {class: disc, team: 2, at: d4}
      third: {class: disc, team: 2, at: e5}
      open: {class: disc, team: 2, at: f4}
    steps:
      - {do: place, at: e4}
      - expect: {cells: {c4: {team: 1}, d4: {team: 1}, e5: {team: 1}, f4: {team: 2}}}

  - name: A player who cannot place must pass, and the game ends when neither can
    pieces:
      corner: {class: disc, team: 2, at: a1}
      beside: {class: disc, team: 1, at: b1}
    steps:
      - expect: {legal: 1}
      - {do: pass}
      - {do: place, at: c1}
      - expect: {result: 2}
