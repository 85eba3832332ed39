game:
  board: {grid: hexes}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - {refill: [moves], who: {pieces: friendly}}
          - act: [walk, work]
          - check_endings: turn_end
stats:
  moves: {is: pool, allowance: true, default: 1}
  apples: {default: 0, at_most: 3}
  cider: {of: team}
terrains:
  tree: {letter: t}
  press: {letter: p}
  pond: {letter: x, impassable: true}
reaches:
  foot: {path: {up_to: 2, through: friendly}}
ability_types:
  walk: {cost: {moves: 1}}
  work: {ends_turn: true}
abilities:
  walk:
    type: walk
    choose: {to: {cells: empty, within: foot}}
    do: [{move: self, to: to}]
  pick:
    type: work
    requires: {all: [{piece: self, terrain: tree}, {check: self.apples, at_most: 2}]}
    do: [{gain: {apples: 1}}]
  unload:
    type: work
    requires: {all: [{piece: self, terrain: press}, {check: self.apples, at_least: 1}]}
    do: [{gain: {cider: self.apples}}, {set: {apples: 0}}]
  wait: {type: work}
pieces:
  picker: {letter: P, abilities: [walk, pick, unload, wait]}
endings:
  barrel_full: {win_if: {check: you.cider, at_least: 9}}
  frost: {draw_if: {check: turn, at_least: 140}}
templates:
  usual:
    map:
      - t . . . t . . . t
      - . . . . . . . . .
      - . . x x x x x . .
      - . . . . . . . . .
      - . . . . . . . . .
      - . . . p . p . . .
    picture:
      - . . . . . . . . .
      - . . . . . . . . .
      - . . . . . . . . .
      - . . . . . . . . .
      - . . . . . . . . .
      - . P P . . . p p .
