scenarios:
  - name: A pair of jacks beats a king
    zones: {deck: [red_jack, red_king, black_jack]}
    steps:
      - {do: raise}
      - {do: call}
      - expect: {team: 1, zones: {table: [black_jack]}}
      - {do: raise}
      - {do: call}
      - expect: {result: 1, team_stats: {2: {stake: 7}}}

  - name: A round has at most two raises, and nobody folds for nothing
    steps:
      - refuse: {do: fold}
      - {do: raise}
      - {do: raise}
      - refuse: {do: raise}
      - {do: fold}
      - expect: {result: 2}

  - name: Equal cards split the pot
    zones: {deck: [red_queen, black_queen, red_king]}
    steps:
      - {do: call}
      - {do: call}
      - {do: call}
      - {do: call}
      - expect: {result: draw}
