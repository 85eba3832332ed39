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
                then: [{gain: {points: {of: 5, minus: round}}}]
          - check_endings: round_end

stats:
  bid: {of: team, name: Bid, plural: Bid, notes: The number on the card that a player bid last.}
  points: {of: team, name: Point, plural: Points}

ability_types:
  bid: {of: team, once_per: game}

cards:
  one: {do: [{set: {bid: 1}}]}
  two: {do: [{set: {bid: 2}}]}
  three: {do: [{set: {bid: 3}}]}
  four: {do: [{set: {bid: 4}}]}

endings:
  most_points:
    win_if: {all: [{check: round, at_least: 4}, {leads_in: you.points}]}
  level:
    draw_if: {check: round, at_least: 4}
