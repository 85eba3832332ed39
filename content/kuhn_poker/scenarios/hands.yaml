scenarios:
  - name: After two passes, the higher card wins
    zones: {deck: [queen, king, jack]}
    steps:
      - expect: {zones: {deck: [jack], 1: {hand: [queen]}, 2: {hand: [king]}}}
      - {do: pass}
      - {do: pass}
      - expect: {result: 2}

  - name: A bluff wins if it is not called
    zones: {deck: [jack, king, queen]}
    steps:
      - {do: bet}
      - {do: pass}
      - expect: {result: 1}

  - name: A player who has passed may still call
    zones: {deck: [king, jack, queen]}
    steps:
      - {do: pass}
      - {do: bet}
      - {do: bet}
      - expect: {result: 1, team_stats: {2: {stake: 2}}}
