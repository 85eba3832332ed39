kinds:
  cards: {is: ability, name: Card, type: bid}

game:
  words: {team: player}
  flow:
    do:
      - rounds:
          - {ask: {teams: any}, answers: [bid], together: true}
          - each_team:
              - if: {leads_in: you.bid}
                then: [{gain: {winnings: {of: 5, minus: round}}}]
          - check_endings: round_end

stats:
  bid: {of: team, name: Bid, plural: Bid, notes: The number on the card that a player bid last.}
  winnings: {of: team, name: Winnings, plural: Winnings}

ability_types:
  bid: {of: team, once_per: game}

cards:
  card_1: {name: One, do: [{set: {bid: 1}}]}
  card_2: {name: Two, do: [{set: {bid: 2}}]}
  card_3: {name: Three, do: [{set: {bid: 3}}]}
  card_4: {name: Four, do: [{set: {bid: 4}}]}

endings:
  richest:
    win_if: {all: [{check: round, at_least: 4}, {leads_in: you.winnings}]}
  level:
    draw_if: {check: round, at_least: 4}
