game:
  board: {columns: 7, rows: 7}
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - gain: {gold: {of: {count: {pieces: friendly, inside: mines}}, times: 2, plus: 1}}
          - act: [order]
          - check_endings: turn_end
stats:
  gold: {of: team, default: 3}
  tiers: {of: team}
regions:
  mines: {cells: [a3, a5, g3, g5, c4, e4, b4, f4]}
  camp: {rows: 1}
ability_types:
  order: {ends_turn: true}
abilities:
  walk:
    type: order
    choose: {to: {cells: empty, within: {range: 1-2, counting: orthogonal_steps}}}
    do: [{move: self, to: to}]
  hire:
    type: order
    of: team
    cost: {gold: 4}
    choose: {at: {cells: empty, inside: camp}}
    do: [{summon: digger, at: at}]
  build: {type: order, of: team, cost: {gold: 9}, do: [{gain: {tiers: 1}}]}
  idle: {type: order, of: team}
pieces:
  digger: {letter: D, abilities: [walk]}
endings:
  monument: {win_if: {check: you.tiers, at_least: 12}}
  exhausted: {draw_if: {check: turn, at_least: 160}}
templates:
  usual:
    picture: [...d..., ......., ......., ......., ......., ......., ...D...]
