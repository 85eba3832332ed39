# Buy sand, blow it into vases, and sell them in a market that both workshops share.
game:
  teams: {first: random}
  flow:
    do:
      - rounds:
          - take_turns:
              - gain: {price: {roll: 0-1, named: demand}}
              - act: [work]
            once: true
          - check_endings: round_end
stats:
  coins: {name: Coin, plural: Coins, of: team, default: 6}
  sand: {of: team, at_most: 12}
  vases: {name: Vase, plural: Vases, of: team}
  furnaces: {name: Furnace, plural: Furnaces, of: team, default: 1}
  price: {of: game, default: 4, at_most: 6}
ability_types:
  work: {of: team, ends_turn: true}
abilities:
  sweep:
    type: work
    do: [{gain: {coins: 1}}]
  buy_sand:
    type: work
    choose:
      sacks: {number: 1, up_to: 6}
    cost: {coins: sacks}
    do: [{gain: {sand: sacks}}]
  blow:
    type: work
    requires: {check: you.sand, at_least: 1}
    do:
      - let: {batch: {of: you.furnaces, times: 2, at_most: you.sand}}
      - lose: {sand: batch}
      - gain: {vases: {roll: d6>=2, dice: batch, named: annealing}}
  sell:
    type: work
    requires: {check: you.vases, at_least: 1}
    do:
      - gain: {coins: {of: you.vases, times: game.price}}
      - set: {vases: 0}
      - {lose: {price: 2}, leave: 2}
  build_furnace:
    type: work
    requires: {check: you.furnaces, less_than: 3}
    cost: {coins: 8}
    do: [{gain: {furnaces: 1}}]
  gild_sign:
    type: work
    cost: {coins: 3}
    do: [{gain: {price: 2}}]
endings:
  guild_master:
    values: {goal: 90}
    win_if: {all: [{check: you.coins, at_least: goal}, {leads_in: you.coins}]}
  richest_at_close:
    win_if: {all: [{check: turn, at_least: 100}, {leads_in: you.coins}]}
  close:
    draw_if: {check: turn, at_least: 100}
