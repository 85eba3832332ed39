game:
  board: {columns: 5, rows: 14}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - act: [pace]
          - check_endings: turn_end
stats:
  wind: {is: pool, default: 6}
  home: {of: team}
regions:
  mud: {cells: [a5-c6, c9-e10]}
  finish: {far_rows: 1}
ability_types:
  pace:
    ends_turn: true
    afterwards:
      - {if: {piece: self, inside: mud}, then: [{lose: {wind: 3}}]}
      - {if: {piece: self, inside: finish}, then: [{gain: {home: 1}}, {remove: self}]}
abilities:
  trot:
    type: pace
    choose: {to: {cells: empty, within: {range: 1}}}
    do: [{move: self, to: to}]
  gallop:
    type: pace
    cost: {wind: 2}
    choose: {to: {cells: empty, within: {range: 2-3, line: straight, unobstructed: true}}}
    do: [{chance: 85, named: footing, then: [{move: self, to: to}]}]
  breathe: {type: pace, do: [{gain: {wind: 4}}]}
pieces:
  horse: {letter: H, abilities: [trot, gallop, breathe]}
endings:
  both_home: {win_if: {check: you.home, at_least: 2}}
  dusk: {draw_if: {check: turn, at_least: 100}}
templates:
  usual:
    mirror: diagonal
    picture:
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . . . . .
      - . H . H .
