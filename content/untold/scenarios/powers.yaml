# Powers
scenarios:
  - name: An attack hits when the d20 plus ATK reaches 10 plus DEF
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, body_atk: 2, body_def: 3}
      rex: {class: recruit, team: 2, at: 2f1, body_atk: 2, body_def: 3}
    steps:
      - {piece: ada, do: jab, target: rex, rolls: {attack: 11}}
      - {piece: rex, do: jab, target: ada, rolls: {attack: 10}}
      - expect: {round: 2, pieces: {rex: {up: 8}, ada: {up: 10}}}

  - name: Boost adds damage at the card's own rate, 1 for Jab and none for Dart
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, body_boost: 3}
      rex: {class: recruit, team: 2, at: 2f1, body_boost: 3, powers: [dart]}
    steps:
      - refuse: {piece: ada, do: dart, target: rex}
      - {piece: ada, do: jab, target: rex, rolls: {attack: 10}}
      - {piece: rex, do: dart, target: ada, rolls: {attack: 10}}
      - expect: {pieces: {rex: {up: 6}, ada: {up: 8}}}

  - name: A burning Battler loses 1 UP at each round's end and then rolls to Overcome
    example: true
    notes: "The damage comes first, so a late Overcome does not undo it."
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [ignite]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: ignite, target: rex, rolls: {attack: 10, overcome: 11}}
      - expect: {pieces: {rex: {up: 10, statuses: [burning]}}}
      - {piece: rex, do: pass, rolls: {overcome: 11}}
      - expect: {round: 2, pieces: {rex: {up: 9, statuses: [burning]}}}
      - {piece: ada, do: pass}
      - {piece: rex, do: pass, rolls: {overcome: 12}}
      - expect: {round: 3, pieces: {rex: {up: 8, statuses: []}}}

  - name: A Bane that misses does nothing, and DEF helps to Overcome one at once
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [ignite]}
      rex: {class: recruit, team: 2, at: 2f1, powers: [snare], body_def: 3}
    steps:
      - {piece: ada, do: ignite, target: rex, rolls: {attack: 13, overcome: 9}}
      - {piece: rex, do: snare, target: ada, rolls: {attack: 9}}
      - expect: {round: 2, pieces: {rex: {up: 11, statuses: []}, ada: {statuses: []}}}

  - name: A Battler that already has a Condition keeps it, with no roll
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [ignite]}
      rex: {class: recruit, team: 2, at: 2f1, statuses: [burning]}
    steps:
      - {piece: ada, do: ignite, target: rex, rolls: {attack: 20}}
      - {piece: rex, do: pass, rolls: {overcome: 1}}
      - expect: {pieces: {rex: {up: 9, statuses: [burning]}}}

  - name: A snared Battler cannot move, switch or be switched with until it rolls 14
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [snare]}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: ada, do: snare, target: rex, rolls: {attack: 10, overcome: 13}}
      - refuse: {piece: rex, do: move, to: 2r1}
      - refuse: {piece: rex, do: switch, with: sam}
      - refuse: {piece: sam, do: switch, with: rex}
      - {piece: rex, do: jab, target: ada, rolls: {attack: 10}}
      - expect: {pieces: {rex: {statuses: [snared]}, ada: {up: 9}}}
      - {piece: sam, do: pass, rolls: {overcome: 14}}
      - expect: {round: 2, pieces: {rex: {up: 10, statuses: []}}}

  - name: Sap attacks the Soul and lowers Body DEF by 2 until the second round end
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [sap], soul_atk: 2}
      rex: {class: recruit, team: 2, at: 2f1, body_def: 5, soul_def: 1}
    steps:
      - {piece: ada, do: sap, target: rex, rolls: {attack: 9}}
      - {piece: rex, do: pass}
      - expect: {round: 2, pieces: {rex: {body_def: 3, soul_def: 1, statuses: [sapped]}}}
      - {piece: ada, do: jab, target: rex, rolls: {attack: 13}}
      - {piece: rex, do: pass}
      - expect: {round: 3, pieces: {rex: {up: 8, body_def: 5, statuses: []}}}

  - name: A Drain cannot take a stat below 0
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [sap]}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1, body_def: 1}
    steps:
      - {piece: ada, do: sap, target: rex, rolls: {attack: 10}}
      - {piece: rex, do: pass}
      - {piece: bo, do: jab, target: rex, rolls: {attack: 9}}
      - expect: {pieces: {rex: {up: 10, body_def: 0, statuses: [sapped]}}}

  - name: Bolster gives another ally Body ATK +2 for two rounds
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [bolster]}
      bo: {class: recruit, team: 1, at: 1f3, powers: [bolster]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - refuse: {piece: ada, do: bolster, target: ada}
      - refuse: {piece: bo, do: bolster, target: rex}
      - {piece: ada, do: bolster, target: bo}
      - {piece: rex, do: pass}
      - {piece: bo, do: jab, target: rex, rolls: {attack: 8}}
      - expect: {round: 2, pieces: {rex: {up: 8}, bo: {body_atk: 2, statuses: [bolstered]}}}
      - {piece: ada, do: pass}
      - {piece: rex, do: pass}
      - {piece: bo, do: pass}
      - expect: {round: 3, pieces: {bo: {body_atk: 0, statuses: []}}}

  - name: Mend restores 3 UP, up to the ally's starting UP
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [mend], up: 11}
      bo: {class: recruit, team: 1, at: 1f2, powers: [mend], up: 4}
      rex: {class: recruit, team: 2, at: 2f1, powers: [mend]}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - refuse: {piece: ada, do: mend, target: ada}
      - {piece: ada, do: mend, target: bo}
      - {piece: rex, do: mend, target: sam}
      - {piece: bo, do: mend, target: ada}
      - expect: {pieces: {bo: {up: 7}, sam: {up: 10}, ada: {up: 12}}}
