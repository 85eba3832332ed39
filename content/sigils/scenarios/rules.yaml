scenarios:
  - name: A creature is summoned beside its Scribe, and must wait a turn
    example: true
    notes: "With little Ink in the first round, a cheap creature is all that you can afford."
    template: ember_and_tide
    zones: {1: {deck: [cinder_imp, drake, spark, spark, stoke, temper]}}
    steps:
      - refuse: {piece: scribe_1a, do: summon, creature: drake, place: c2}
      - refuse: {piece: scribe_1a, do: summon, creature: cinder_imp, place: c3}
      - {piece: scribe_1a, do: summon, creature: cinder_imp, place: c2}
      - refuse: {piece: cinder_imp_1, do: move, to: c3}
      - expect: {team_stats: {1: {ink: 1}}, cells: {c2: {class: cinder_imp}}}

  - name: A swift creature takes a Sigil at once, and earns Ink
    template: ember_and_tide
    zones: {1: {deck: [ash_hound, drake, spark, spark, stoke, temper]}}
    steps:
      - {piece: scribe_1a, do: summon, creature: ash_hound, place: c2}
      - {piece: ash_hound_1, do: move, to: c3}
      - {do: end_turn}
      - {do: end_turn}
      - expect: {round: 2, team_stats: {1: {ink: 4}}}

  - name: Unspent Ink pays for a counterspell
    example: true
    notes: "The second player holds Ink back to stop a spell, and has none left for the next."
    template: ember_and_tide
    zones:
      1: {deck: [spark, spark, drake, stoke, rally, temper]}
      2: {deck: [unwrite, crab, eel, mend, shell]}
    steps:
      - {do: end_turn}
      - {do: end_turn}
      - {do: spark, target: scribe_2a}
      - {do: unwrite}
      - expect: {pieces: {scribe_2a: {life: 20}}, zones: {1: {discard: [spark]}, 2: {discard: [unwrite]}}}
      - {do: spark, target: scribe_2a}
      - expect: {team: 1, pieces: {scribe_2a: {life: 18}}}

  - name: A player with Ink is asked even with no counterspell, which gives nothing away
    template: ember_and_tide
    zones:
      1: {deck: [spark, spark, drake, stoke, rally, temper]}
      2: {deck: [kraken, crab, eel, mend, shell]}
    steps:
      - {do: end_turn}
      - {do: end_turn}
      - {do: spark, target: scribe_2a}
      - expect: {team: 2, legal: 1}
      - {do: allow}
      - expect: {team: 1, pieces: {scribe_2a: {life: 18}}}

  - name: A Powder Beetle takes its neighbours with it
    pieces:
      red: {class: scribe, team: 1, at: a1}
      hound: {class: ash_hound, team: 1, at: c2}
      blue: {class: scribe, team: 2, at: e5}
      beetle: {class: powder_beetle, team: 2, at: c3}
    steps:
      - {piece: hound, do: strike, target: beetle}
      - expect: {cells: {c2: empty, c3: empty}}

  - name: An empty deck wears its Scribe away
    opening: false
    zones: {2: {deck: []}}
    pieces:
      red: {class: scribe, team: 1, at: a1}
      blue: {class: scribe, team: 2, at: e5, life: 2}
    steps:
      - {do: end_turn}
      - expect: {result: 1}
