scenarios:
  - name: The higher bid takes the prize, and a card is bid only once
    example: true
    steps:
      - {do: three}
      - expect: {team: 2, team_stats: {1: {bid: 0}}}
      - {do: four}
      - expect: {round: 2, team_stats: {1: {points: 0}, 2: {points: 4}}}
      - refuse: {do: three}
  - name: Equal bids take nothing
    steps:
      - {do: one}
      - {do: one}
      - expect: {round: 2, team_stats: {1: {points: 0}, 2: {points: 0}}}
  - name: Giving up the first prize can win the rest
    steps:
      - {do: one}
      - {do: four}
      - {do: four}
      - {do: three}
      - {do: three}
      - {do: two}
      - {do: two}
      - {do: one}
      - expect: {result: 1, team_stats: {1: {points: 6}, 2: {points: 4}}}
