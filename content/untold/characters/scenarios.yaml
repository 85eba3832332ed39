scenarios:
  - name: A character adds up the stats of its cards, and has the Powers of them all
    example: true
    notes: This Human has one Aspect Card of Body and one of Mind, and a bought Power.
    order: [1, 2]
    pieces:
      vesna: {class: human, cards: [brawny, psychic], team: 1, at: 1f1, powers: [dart]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - expect: {pieces: {vesna: {up: 19, body_atk: 3, body_boost: 2, mind_atk: 4, mind_boost: 2, soul_def: 1}}}
      - {piece: vesna, do: mind_spike, target: rex, rolls: {attack: 6}}
      - {piece: rex, do: pass}
      - {piece: vesna, do: sidearm, target: rex, rolls: {attack: 7}}
      - expect: {pieces: {rex: {up: 2}}}

  - name: A Race needs no Aspect Card, and has no card's Power without it
    order: [1, 2]
    pieces:
      moth: {class: changeling, team: 1, at: 1r1}
      rex: {class: recruit, team: 2, at: 2r1}
    steps:
      - refuse: {piece: moth, do: mind_spike, target: rex}
      - {piece: moth, do: hex, target: rex, rolls: {attack: 20}}
      - expect: {pieces: {moth: {up: 8}, rex: {up: 8}}}

  - name: A character on its last UP keeps every card
    order: [1, 2]
    pieces:
      tin: {class: automaton, cards: [nimble, tactician, serene], team: 1, at: 1f1, up: 1}
      bo: {class: recruit, team: 1, at: 1f2, up: 1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: tin, do: call_the_shot, target: bo}
      - {piece: tin, do: soothe, target: bo}
      - expect: {pieces: {tin: {body_def: 5}, bo: {up: 5, body_atk: 2, statuses: [directed]}}}

  - name: Bracketed text has no effect, so a Piston Fist does only its damage
    order: [1, 2]
    pieces:
      tin: {class: automaton, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - expect: {legal: 11}  # 9 moves, the Fist and pass: the gate on its card adds no action
      - {piece: tin, do: piston_fist, target: rex, rolls: {attack: 20}}
      - expect:
          team: 2
          statuses: []
          pieces:
            tin: {at: 1f1, up: 13, statuses: []}
            rex: {at: 2f1, up: 7, statuses: []}
