scenarios:
  - name: A parry stops two wounds
    example: true
    notes: "The Knight sees the dice before choosing, so no Nerve is wasted on a blow that misses."
    opening: false
    map: [f f f p f f, f f f p f f]
    pieces:
      knight: {class: knight, team: 1, at: a1}
      bones: {class: skeleton, team: 2, at: b1}
      wyrm: {class: wyrm, team: 2, at: e1}
    steps:
      - {piece: knight, do: wait, rolls: {attack: [skull, skull, skull], defence: [star, skull]}}
      - {piece: knight, do: parry}
      - expect: {pieces: {knight: {vigour: 9, nerve: 1}}}

  - name: A monster swipes at a hero who leaves
    example: true
    notes: "Stepping away has a price, and Guard is no help against it."
    opening: false
    map: [f f f p f f, f f f p f f]
    pieces:
      knight: {class: knight, team: 1, at: b1}
      bones: {class: skeleton, team: 2, at: c1}
      wyrm: {class: wyrm, team: 2, at: e1}
    steps:
      - {piece: knight, do: move, to: a2, rolls: {swipe: [skull]}}
      - expect: {pieces: {knight: {vigour: 9, at: a2}}}

  - name: A chest gives a treasure, once
    opening: false
    map: [f f f p f f, f c f p f f]
    zones: {hoard: [whetstone, draught]}
    pieces:
      knight: {class: knight, team: 1, at: a1}
      wyrm: {class: wyrm, team: 2, at: e1}
    steps:
      - {piece: knight, do: move, to: b1}
      - {do: whetstone}
      - expect: {pieces: {knight: {might: 5}}, terrain: {b1: floor}, zones: {hoard: [draught]}}

  - name: Slaying the Wyrm wins
    opening: false
    map: [f f f, f f f]
    pieces:
      knight: {class: knight, team: 1, at: a1}
      wyrm: {class: wyrm, team: 2, at: b1, vigour: 2}
    steps:
      - {piece: knight, do: strike, target: wyrm, rolls: {attack: [skull, skull, skull, star], defence: [shield, star]}}
      - expect: {result: 1}
