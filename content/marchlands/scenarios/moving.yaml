scenarios:
  - name: A Pikeman pays for the forest, and stops beside the enemy
    example: true
    notes: "No path leads past an enemy, and a unit moves only once a turn, however many Moves it keeps."
    map: [g g g g g, g f g g g, g g g g g]
    pieces:
      pikeman: {class: pikeman, team: 1, at: a2}
      troll: {class: troll, team: 2, at: d2}
    steps:
      - refuse: {piece: pikeman, do: move, to: e2}
      - {piece: pikeman, do: move, to: b2}
      - expect: {pieces: {pikeman: {at: b2, moves: 3}}}
      - refuse: {piece: pikeman, do: move, to: c2}

  - name: A Scout slips through a gap that stops a Troll
    example: true
    notes: "A skirmisher need not stop beside an enemy, so it can get behind the line."
    map: [g g g g g, g g g g g, g g g g g]
    pieces:
      scout: {class: scout, team: 1, at: a2}
      troll: {class: troll, team: 1, at: a1}
      north: {class: pikeman, team: 2, at: c3}
      south: {class: pikeman, team: 2, at: c1}
    steps:
      - refuse: {piece: troll, do: move, to: c2}
      - {piece: scout, do: move, to: e2}

  - name: A village is taken by stopping on it, and then pays and heals
    map: [g v g x g]
    pieces:
      pikeman: {class: pikeman, team: 1, at: a1, hp: 10}
      scout: {class: scout, team: 2, at: e1}
    steps:
      - {piece: pikeman, do: move, to: b1}
      - expect: {owners: {b1: 1}, team_stats: {1: {gold: 47}}}
      - {do: stand_down}
      - {do: stand_down}
      - expect: {team_stats: {1: {gold: 51}}, pieces: {pikeman: {hp: 18, moves: 5}}}
