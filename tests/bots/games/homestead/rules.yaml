game:
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - gain: {coins: {of: {roll: 2-4, named: harvest}, plus: you.farms}}
          - gain: {timber: you.mills}
          - act: [deal]
          - check_endings: turn_end
stats:
  coins: {of: team}
  timber: {of: team}
  farms: {of: team}
  mills: {of: team}
  statues: {of: team}
ability_types:
  deal: {of: team}
abilities:
  farm: {type: deal, cost: {coins: 4}, do: [{gain: {farms: 1}}]}
  mill: {type: deal, cost: {coins: 5}, do: [{gain: {mills: 1}}]}
  barter: {type: deal, cost: {coins: 3}, do: [{gain: {timber: 1}}]}
  statue: {type: deal, cost: {coins: 4, timber: 2}, do: [{gain: {statues: 1}}]}
  rest: {type: deal, ends_turn: true}
endings:
  renown: {win_if: {all: [{check: turn, at_least: 28}, {leads_in: you.statues}]}}
  level: {draw_if: {check: turn, at_least: 28}}
