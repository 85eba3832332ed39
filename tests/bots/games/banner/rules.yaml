game:
  board: {columns: 7, rows: 10}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - each_piece:
              - act: [deed]
          - check_endings: turn_end
stats:
  life: {is: pool, vital: true, default: 6}
  banners: {of: team}
statuses:
  bearing: {}
regions:
  home: {rows: 1}
  their_camp: {far_rows: 1}
ability_types:
  deed: {ends_turn: true}
abilities:
  run:
    type: deed
    choose: {to: {cells: empty, within: {path: {up_to: 2}}}}
    do: [{move: self, to: to}]
  seize:
    type: deed
    requires: {all: [{piece: self, inside: their_camp}, {not: {piece: self, under: bearing}}]}
    do: [{give: bearing}]
  plant:
    type: deed
    requires: {piece: self, inside: home, under: bearing}
    do: [{clear: bearing}, {gain: {banners: 1}}]
  hit:
    type: deed
    choose: {target: {pieces: enemy, within: {range: 1}}}
    do: [{chance: 60, named: blow, then: [{lose: {life: 1}, who: target}, {clear: bearing, who: target}]}]
  wait: {type: deed}
pieces:
  runner: {letter: R, abilities: [run, seize, plant, hit, wait]}
endings:
  honoured: {win_if: {check: you.banners, at_least: 3}}
  routed: {lose_if: {none: {pieces: friendly}}}
  dusk: {draw_if: {check: turn, at_least: 120}}
templates:
  usual:
    picture: [.r.r.r., ......., ......., ......., ......., ......., ......., ......., ......., .R.R.R.]
