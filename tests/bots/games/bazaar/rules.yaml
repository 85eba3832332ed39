kinds:
  wares: {is: term}
game:
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - draw: 4
          - set: {coins: {sum_of: yield, over: {cards: hand}}}
          - act: [purchase]
          - {put: {cards: hand}, into: discard}
          - check_endings: turn_end
wares:
  copper: {values: {yield: 1}}
  silver: {values: {yield: 2}}
  gold: {values: {yield: 3}}
  deed: {values: {yield: 0}}
zones:
  deck: {seen_by: nobody, cards: {copper: 6, deed: 2}, refill_from: discard}
  hand: {seen_by: owner}
  discard: {}
stats:
  coins: {of: team}
  land: {of: team}
ability_types:
  purchase: {of: team, ends_turn: true}
abilities:
  buy_copper: {type: purchase, do: [{create: copper, into: discard}]}
  buy_silver: {type: purchase, cost: {coins: 3}, do: [{create: silver, into: discard}]}
  buy_gold: {type: purchase, cost: {coins: 5}, do: [{create: gold, into: discard}]}
  buy_field: {type: purchase, cost: {coins: 2}, do: [{create: deed, into: discard}, {gain: {land: 1}}]}
  buy_manor: {type: purchase, cost: {coins: 7}, do: [{create: deed, into: discard}, {gain: {land: 6}}]}
  browse: {type: purchase}
endings:
  landed: {win_if: {check: you.land, at_least: 30}}
  fair_over: {draw_if: {check: turn, at_least: 100}}
