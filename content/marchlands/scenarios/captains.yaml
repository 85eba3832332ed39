scenarios:
  - name: A Captain on a keep musters into a camp, and the recruit waits a turn
    map: [c k g x g]
    pieces:
      aldric: {class: captain, team: 1, at: b1}
      morag: {class: clan_captain, team: 2, at: e1}
    steps:
      - refuse: {piece: aldric, do: muster_pikeman, at: c1}
      - {piece: aldric, do: muster_pikeman, at: a1}
      - expect: {team_stats: {1: {gold: 33}}, cells: {a1: {class: pikeman, moves: 0}}}

  - name: When a Captain falls, the host goes home
    example: true
    notes: "The Outrider ignores the Troll, since one blow at the Captain ends the war."
    map: [g g v, g g g]
    owners: {c2: 2}
    pieces:
      outrider: {class: outrider, team: 1, at: a1}
      morag: {class: clan_captain, team: 2, at: b1, hp: 3}
      troll: {class: troll, team: 2, at: c2}
    steps:
      - {piece: outrider, do: attack, target: morag, rolls: {hit: [20]}}
      - expect: {result: 1}
