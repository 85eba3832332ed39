kinds:
  deeds: {is: ability, type: deed}
game:
  teams: {at_most: 3}
  flow:
    opening:
      - each_team: [{draw: 4}]
    do:
      - take_turns:
          - set: {coins: 0}
          - act: [deed, errand]
          - put: {cards: hand}
            into: discard
          - draw: 4
          - check_endings: turn_end
zones:
  deck: {seen_by: nobody, cards: {penny: 5, raid: 2, guard: 2, peek: 1}, refill_from: discard}
  hand: {seen_by: owner}
  discard: {}
  vault: {seen_by: owner}
  supply: {of: game, cards: {guinea: 10, raid: 5}}
stats:
  coins: {of: team}
ability_types:
  deed: {of: team, played_from: hand, goes_to: discard}
  answer: {of: team}
  errand: {of: team, once_per: turn}
deeds:
  penny: {values: {worth: 1}, do: [{gain: {coins: 1}}]}
  guinea: {values: {worth: 3, price: 3}, do: [{gain: {coins: 3}}]}
  peek: {do: [{reveal: {cards: hand, whose: enemy}}]}
  raid:
    values: {price: 2}
    do:
      - draw: 1
      - ask: {teams: enemy}
        answers: [guard, surrender]
      - draw: 1
        as: loot
        then: [{gain: {coins: loot.worth}}]
abilities:
  guard: {type: answer, played_from: hand, goes_to: discard, do: [cancel]}
  surrender:
    type: answer
    choose:
      lost: {cards: hand}
    do: [{put: lost, into: deck, at: bottom}]
  buy:
    type: errand
    choose:
      ware: {cards: supply}
    cost: {coins: ware.price}
    do: [{put: ware, into: discard}]
  bank:
    type: errand
    choose:
      kept: {cards: hand}
    do: [{put: kept, into: vault}]
  appraise:
    type: errand
    do:
      - for_each: {cards: hand, where: {check: it.worth, at_least: 1}}
        as: coin
        do: [{gain: {coins: coin.worth}}, {put: coin, into: discard}]
  rest: {type: errand, ends_turn: true}
endings:
  rich: {win_if: {all: [{check: turn, at_least: 24}, {leads_in: {sum_of: worth, over: {cards: vault}}}]}}
  level: {draw_if: {check: turn, at_least: 24}}
