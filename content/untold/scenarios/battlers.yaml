# Battlers
scenarios:
  - name: A Battler's starting UP is its own card, its bought Powers and its spare UP
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [beam, dart], reserve: [burst], spare: 2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - expect:
          round: 1
          team: 1
          result: none
          pieces:
            ada: {up: 15, spare: 2, reserve: [burst]}
            rex: {up: 10, body_atk: 0, body_def: 0, body_boost: 0, mind_atk: 0, soul_def: 0, statuses: []}

  - name: A wounded Battler keeps every card, and at 0 UP it is removed
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [beam], up: 1}
      rex: {class: recruit, team: 2, at: 2f1, up: 3}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: ada, do: beam, target: rex, rolls: {attack: 10}}
      - expect: {team: 2, result: none, pieces: {rex: removed, ada: {up: 1, powers: [beam]}}}
