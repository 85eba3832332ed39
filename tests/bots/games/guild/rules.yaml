game:
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - gain: {wool: you.flocks}
          - act: [deed]
          - act: [deed]
          - check_endings: turn_end
stats:
  wool: {of: team}
  cloth: {of: team}
  coats: {of: team}
  money: {of: team, default: 2}
  flocks: {of: team}
  looms: {of: team, default: 1}
ability_types:
  deed: {of: team, ends_turn: true}
abilities:
  shear: {type: deed, do: [{gain: {wool: {roll: 1-3, named: fleece}}}]}
  weave:
    type: deed
    requires: {check: you.wool, at_least: 1}
    do:
      - let: {made: {of: you.looms, times: 2, at_most: you.wool}}
      - lose: {wool: made}
      - gain: {cloth: made}
  sew: {type: deed, cost: {cloth: 4}, do: [{gain: {coats: 1}}]}
  sell: {type: deed, cost: {coats: 1}, do: [{gain: {money: 10}}]}
  peddle: {type: deed, do: [{gain: {money: 1}}]}
  flock: {type: deed, cost: {money: 4}, do: [{gain: {flocks: 1}}]}
  loom: {type: deed, cost: {money: 6}, do: [{gain: {looms: 1}}]}
endings:
  master: {win_if: {check: you.money, at_least: 80}}
  slump: {draw_if: {check: turn, at_least: 120}}
