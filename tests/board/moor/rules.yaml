game:
  board: {grid: hexes}
  pieces: {abilities: [rest, walk]}
  flow:
    do:
      - take_turns:
          - act: [quick, slow]
          - check_endings: turn_end
ability_types:
  quick: {}
  slow: {ends_turn: true}
abilities:
  rest: {type: slow}
  walk:
    type: slow
    choose:
      to: {cells: empty, within: {range: 1-2}}
    do: [{move: self, to: to}]
pieces:
  walker: {letter: W}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
templates:
  vale:
    map:
      - _ . . . . . _
      - . . . . . . .
      - . . . _ . . .
      - . . . . . . .
      - _ . . . . . _
    walls: [b2/c2, b3/c2]
    pieces:
      ann: {class: walker, team: 1, at: b2}
      bob: {class: walker, team: 2, at: f5}
