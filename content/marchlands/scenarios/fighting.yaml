scenarios:
  - name: The two strike in turn, and the Scout has one strike more
    example: true
    notes: "Move before you attack: a unit that has fought stays where it is."
    map: [g g g, g h g]
    pieces:
      pikeman: {class: pikeman, team: 1, at: b1}
      scout: {class: scout, team: 2, at: b2}
    steps:
      - {piece: pikeman, do: attack, target: scout, rolls: {hit: [12, 75, 90, 31, 58, 64, 8]}}
      - expect: {pieces: {pikeman: {hp: 23, xp: 1}, scout: {hp: 13, xp: 1}}}
      - refuse: {piece: pikeman, do: move, to: a1}
      - refuse: {piece: pikeman, do: attack, target: scout}

  - name: A Fen Witch burns a Knight from afar
    example: true
    notes: "Fire does well against plate, and a target that is shot at cannot strike back."
    map: [g f g, g g g, g g g]
    pieces:
      witch: {class: witch, team: 1, at: a3}
      knight: {class: knight, team: 2, at: a1}
    steps:
      - {piece: witch, do: shoot, target: knight, rolls: {hit: [40, 95]}}
      - expect: {pieces: {knight: {hp: 32}, witch: {hp: 20}}}

  - name: Nothing is shot through a forest
    map: [g, f, g]
    pieces:
      archer: {class: archer, team: 1, at: a1}
      scout: {class: scout, team: 2, at: a3}
    steps:
      - refuse: {piece: archer, do: shoot, target: scout}

  - name: A unit that falls strikes no more, and the victor is promoted at its next dawn
    map: [g g x g]
    pieces:
      pikeman: {class: pikeman, team: 1, at: a1, hp: 9, xp: 4}
      scout: {class: scout, team: 2, at: b1, hp: 6}
      troll: {class: troll, team: 2, at: d1}
    steps:
      - {piece: pikeman, do: attack, target: scout, rolls: {hit: [1]}}
      - {do: stand_down}
      - {do: stand_down}
      - expect: {pieces: {pikeman: {class: halberdier, hp: 42, xp: 1}}}
