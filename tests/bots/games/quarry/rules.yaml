game:
  board: {columns: 7, rows: 9}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - {refill: [moves], who: {pieces: friendly}}
          - act: [walk, work]
          - check_endings: turn_end
stats:
  moves: {is: pool, allowance: true, default: 1}
  stones: {of: team}
statuses:
  laden: {}
regions:
  pit: {cells: [a5, b5, f5, g5]}
  yard: {rows: 1}
ability_types:
  walk: {cost: {moves: 1}}
  work: {ends_turn: true}
abilities:
  walk:
    type: walk
    choose: {to: {cells: empty, within: {range: 1-2, counting: orthogonal_steps}}}
    do: [{move: self, to: to}]
  lift:
    type: work
    requires: {all: [{piece: self, inside: pit}, {not: {piece: self, under: laden}}]}
    do: [{give: laden}]
  deliver:
    type: work
    requires: {piece: self, inside: yard, under: laden}
    do: [{clear: laden}, {gain: {stones: 1}}]
  shove:
    type: work
    choose: {target: {pieces: enemy, within: {range: 1}, under: laden}}
    do: [{chance: 50, named: shove, then: [{clear: laden, who: target}]}]
  wait: {type: work}
pieces:
  porter: {letter: P, abilities: [walk, lift, deliver, shove, wait]}
endings:
  wall_built: {win_if: {check: you.stones, at_least: 4}}
  nightfall: {draw_if: {check: turn, at_least: 120}}
templates:
  usual:
    picture:
      - . . p . p . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . P . P . .
