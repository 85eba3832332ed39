# Range
scenarios:
  - name: Touch from the Front Line reaches any Front Line and its own Rear Line
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f5}
      sam: {class: recruit, team: 2, at: 2r1}
    steps:
      - refuse: {piece: ada, do: jab, target: sam}
      - refuse: {piece: ada, do: jab, target: ada}
      - {piece: ada, do: jab, target: rex, rolls: {attack: 10}}
      - {piece: rex, do: jab, target: sam, rolls: {attack: 10}}
      - expect: {pieces: {rex: {up: 8}, sam: {up: 8}}}

  - name: Touch from the Rear Line reaches only its own two Lines
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1}
      bo: {class: recruit, team: 1, at: 1f4}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - refuse: {piece: ada, do: jab, target: rex}
      - {piece: ada, do: jab, target: bo, rolls: {attack: 10}}
      - expect: {pieces: {bo: {up: 8}}}

  - name: Short reaches the enemy Rear Line only from the Front Line
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [dart]}
      bo: {class: recruit, team: 1, at: 1f1, powers: [dart]}
      rex: {class: recruit, team: 2, at: 2f5}
      sam: {class: recruit, team: 2, at: 2r5}
    steps:
      - refuse: {piece: ada, do: dart, target: sam}
      - {piece: ada, do: dart, target: rex, rolls: {attack: 10}}
      - {piece: rex, do: pass}
      - {piece: bo, do: dart, target: sam, rolls: {attack: 10}}
      - expect: {pieces: {rex: {up: 8}, sam: {up: 8}}}

  - name: Beam reaches from Rear Line to Rear Line, and uses Mind ATK, DEF and Boost
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [beam], mind_atk: 3, mind_boost: 2, body_boost: 5}
      bo: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f5}
      sam: {class: recruit, team: 2, at: 2r5, mind_def: 1, body_def: 6}
    steps:
      - {piece: ada, do: beam, target: sam, rolls: {attack: 8}}
      - expect: {pieces: {sam: {up: 3}}}
