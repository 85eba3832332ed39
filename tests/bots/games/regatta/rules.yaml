game:
  board: {columns: 12, rows: 7}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - act: [helm]
          - check_endings: turn_end
stats:
  finishers: {of: team}
statuses:
  rounded: {}
regions:
  buoy: {cells: [l3-l5]}
  harbour: {cells: [a1-a7]}
ability_types:
  helm:
    ends_turn: true
    afterwards:
      - {if: {piece: self, inside: buoy}, then: [{give: rounded}]}
      - {if: {piece: self, inside: harbour, under: rounded}, then: [{gain: {finishers: 1}}, {remove: self}]}
abilities:
  sail:
    type: helm
    choose: {to: {cells: empty, within: {range: 1-2, counting: orthogonal_steps}}}
    do: [{move: self, to: to}]
  gust:
    type: helm
    choose: {to: {cells: empty, within: {range: 4, line: orthogonal, unobstructed: true}}}
    do: [{chance: 65, named: gust, then: [{move: self, to: to}]}]
pieces:
  boat: {letter: B, abilities: [sail, gust]}
endings:
  fleet_home: {win_if: {check: you.finishers, at_least: 2}}
  calm: {draw_if: {check: turn, at_least: 120}}
templates:
  usual:
    picture: [............, b..........., B..........., ............, b..........., B..........., ............]
