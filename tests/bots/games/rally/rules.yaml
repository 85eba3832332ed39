game:
  board: {columns: 10, rows: 8}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - act: [drive]
          - check_endings: turn_end
stats:
  stage: {default: 1}
regions:
  bridge: {cells: [j1-j3]}
  pass: {cells: [a6-a8]}
  town: {cells: [i8-j8]}
ability_types:
  drive:
    ends_turn: true
    afterwards:
      - {if: {all: [{piece: self, inside: bridge}, {check: self.stage, is: 1}]}, then: [{set: {stage: 2}}]}
      - {if: {all: [{piece: self, inside: pass}, {check: self.stage, is: 2}]}, then: [{set: {stage: 3}}]}
      - {if: {all: [{piece: self, inside: town}, {check: self.stage, is: 3}]}, then: [{set: {stage: 4}}]}
abilities:
  drive:
    type: drive
    choose: {to: {cells: empty, within: {range: 1-2, counting: orthogonal_steps}}}
    do: [{move: self, to: to}]
pieces:
  car: {letter: C, abilities: [drive]}
endings:
  arrived: {win_if: {exists: {pieces: friendly, where: {check: it.stage, is: 4}}}}
  dusk: {draw_if: {check: turn, at_least: 100}}
templates:
  usual:
    picture: [.........., .........., .........., .........., .........., C........., .........., c.........]
