game:
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - gain: {salt: {of: {roll: 1-2, named: pans}, plus: you.camels}}
          - act: [deed]
          - check_endings: turn_end
stats:
  salt: {of: team}
  silk: {of: team}
  camels: {of: team}
  stalls: {of: team}
  fame: {of: team}
ability_types:
  deed: {of: team, ends_turn: true}
abilities:
  dig: {type: deed, do: [{gain: {salt: 2}}]}
  camel: {type: deed, cost: {salt: 5}, do: [{gain: {camels: 1}}]}
  stall: {type: deed, cost: {salt: 7}, do: [{gain: {stalls: 1}}]}
  trade: {type: deed, cost: {salt: 4}, do: [{gain: {silk: {of: 1, plus: you.stalls}}}]}
  alms: {type: deed, cost: {salt: 3}, do: [{gain: {fame: 1}}]}
  feast: {type: deed, cost: {silk: 4}, do: [{gain: {fame: 7}}]}
endings:
  renowned: {win_if: {check: you.fame, at_least: 30}}
  sandstorm: {draw_if: {check: turn, at_least: 120}}
