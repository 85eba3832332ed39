scenarios:
  - name: The higher bid takes the prize, and a card is bid only once
    example: true
    steps:
      - {do: card_3}
      - expect: {team: 2, team_stats: {1: {bid: 0}}}
      - {do: card_4}
      - expect: {round: 2, team_stats: {1: {winnings: 0}, 2: {winnings: 4}}}
      - refuse: {do: card_3}
  - name: Equal bids take nothing
    steps:
      - {do: card_1}
      - {do: card_1}
      - expect: {round: 2, team_stats: {1: {winnings: 0}, 2: {winnings: 0}}}
  - name: Giving up the first prize can win the rest
    steps:
      - {do: card_1}
      - {do: card_4}
      - {do: card_4}
      - {do: card_3}
      - {do: card_3}
      - {do: card_2}
      - {do: card_2}
      - {do: card_1}
      - expect: {result: 1, team_stats: {1: {winnings: 6}, 2: {winnings: 4}}}
