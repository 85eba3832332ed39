# Areas
scenarios:
  - name: Burst covers two front slots and the two behind, rolling for each Battler in turn
    example: true
    notes: "Each Battler in an area has its own attack roll."
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [burst]}
      rear_right: {class: recruit, team: 2, at: 2r3}
      rear_left: {class: recruit, team: 2, at: 2r2}
      front_right: {class: recruit, team: 2, at: 2f3}
      front_left: {class: recruit, team: 2, at: 2f2}
      outside: {class: recruit, team: 2, at: 2f4}
    steps:
      - {piece: ada, do: burst, at: 2f2, rolls: {attack: [10, 9, 20, 15]}}
      - expect:
          pieces:
            front_left: {up: 8}
            front_right: {up: 10}
            rear_left: {up: 8}
            rear_right: {up: 8}
            outside: {up: 10}

  - name: A Circle starts at a front slot short of the last column, and must hold a Battler
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [burst]}
      rex: {class: recruit, team: 2, at: 2f5}
      sam: {class: recruit, team: 2, at: 2r4}
    steps:
      - refuse: {piece: ada, do: burst, at: 2f5}
      - refuse: {piece: ada, do: burst, at: 2r4}
      - refuse: {piece: ada, do: burst, at: 2f1}
      - expect: {legal: 14}  # 9 moves, Jab, pass, and Burst at 1f1, 2f3 or 2f4
      - {piece: ada, do: burst, at: 2f4, rolls: {attack: [9, 10]}}
      - expect: {pieces: {rex: {up: 10}, sam: {up: 8}}}

  - name: Spray covers a front slot and the three rear slots behind it
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [spray]}
      tip: {class: recruit, team: 2, at: 2f3}
      beside: {class: recruit, team: 2, at: 2f2}
      left: {class: recruit, team: 2, at: 2r2}
      middle: {class: recruit, team: 2, at: 2r3}
      right: {class: recruit, team: 2, at: 2r4}
      outside: {class: recruit, team: 2, at: 2r5}
    steps:
      - refuse: {piece: ada, do: spray, at: 2r3}
      - {piece: ada, do: spray, at: 2f3, rolls: {attack: [10, 10, 9, 10]}}
      - expect:
          pieces:
            tip: {up: 9}
            left: {up: 9}
            middle: {up: 10}
            right: {up: 9}
            beside: {up: 10}
            outside: {up: 10}

  - name: A Cone is cut off at the edge of the Battlefield
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [spray]}
      tip: {class: recruit, team: 2, at: 2f1}
      second: {class: recruit, team: 2, at: 2r2}
      third: {class: recruit, team: 2, at: 2r3}
      last: {class: recruit, team: 2, at: 2r5}
    steps:
      - {piece: ada, do: spray, at: 2f1, rolls: {attack: [20, 20]}}
      - expect: {pieces: {tip: {up: 9}, second: {up: 9}, third: {up: 10}, last: {up: 10}}}

  - name: Sweep covers four slots of one Line and needs no roll
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [sweep]}
      bo: {class: recruit, team: 1, at: 1f1}
      first: {class: recruit, team: 2, at: 2f1, body_def: 9}
      fourth: {class: recruit, team: 2, at: 2f4}
      fifth: {class: recruit, team: 2, at: 2f5}
      behind: {class: recruit, team: 2, at: 2r2}
    steps:
      - refuse: {piece: ada, do: sweep, at: 2f3}
      - refuse: {piece: ada, do: sweep, at: 2r1}
      - {piece: ada, do: sweep, at: 2f1}
      - expect: {pieces: {first: {up: 9}, fourth: {up: 9}, fifth: {up: 10}, behind: {up: 10}}}

  - name: A user removed by its own area Power still finishes it
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [burst], up: 2}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: burst, at: 1f1, rolls: {attack: [10, 10]}}
      - expect: {team: 2, pieces: {ada: removed, bo: {up: 8}}}
