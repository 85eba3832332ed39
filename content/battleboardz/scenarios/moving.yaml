# Moving
scenarios:
  - name: An Archer may take two single straight steps, but no diagonal after one
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: b2}
      foe: {class: warrior, team: 2, at: e4}
    steps:
      - {piece: archer, do: move, to: b3}
      - refuse: {piece: archer, do: move, to: c4}
      - refuse: {piece: archer, do: move, to: b5}
      - {piece: archer, do: move, to: c3}
      - refuse: {piece: archer, do: move, to: c4}
      - expect: {turn: 1, pieces: {archer: {at: c3}}}

  - name: An Archer slips diagonally between two pieces but cannot walk through one
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      friend: {class: warrior, team: 1, at: a2}
      foe: {class: warrior, team: 2, at: b1}
    steps:
      - refuse: {piece: archer, do: move, to: a3}
      - refuse: {piece: archer, do: move, to: c1}
      - refuse: {piece: archer, do: move, to: a2}
      - {piece: archer, do: move, to: b2}
      - refuse: {piece: archer, do: move, to: b3}
      - expect: {pieces: {archer: {at: b2}}}

  - name: An Archer goes two squares straight for both its moves
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      foe: {class: warrior, team: 2, at: a4}
    steps:
      - expect: {legal: 9}  # 5 moves, the Bow, Defend 1 and both arrow spells
      - refuse: {piece: archer, do: move, to: d1}
      - refuse: {piece: archer, do: move, to: c3}
      - {piece: archer, do: move, to: c1}
      - expect: {legal: 2, pieces: {archer: {at: c1}}}  # Defend 1 and Magic Arrow

  - name: A Knight jumps over friend or foe
    example: true
    notes: "A horse passes over whatever stands in the square between."
    options: {board: 5, king_mode: false}
    pieces:
      knight: {class: knight, team: 1, at: a1}
      friend: {class: warrior, team: 1, at: a2}
      foe: {class: warrior, team: 2, at: b3}
    steps:
      - {piece: knight, do: move, to: a3}
      - refuse: {piece: knight, do: move, to: a4}
      - {piece: knight, do: defend, turns: 1}
      - {piece: foe, do: defend, turns: 1}
      - {piece: knight, do: move, to: c3}
      - expect: {pieces: {knight: {at: c3}, foe: {at: b3}}}

  - name: A Knight in the open has twelve destinations, and a diagonal costs both moves
    options: {board: 5, king_mode: false}
    pieces:
      knight: {class: knight, team: 1, at: c3}
      foe: {class: warrior, team: 2, at: a5}
    steps:
      - expect: {legal: 13}
      - refuse: {piece: knight, do: move, to: d5}
      - refuse: {piece: knight, do: move, to: e1}
      - {piece: knight, do: move, to: d2}
      - expect: {legal: 1, pieces: {knight: {at: d2}}}

  - name: A Warrior moves one square straight
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c3}
      foe: {class: knight, team: 2, at: a5}
    steps:
      - expect: {legal: 5}
      - refuse: {piece: warrior, do: move, to: d4}
      - refuse: {piece: warrior, do: move, to: c5}
      - {piece: warrior, do: move, to: d3}
      - refuse: {piece: warrior, do: move, to: e3}
      - expect: {pieces: {warrior: {at: d3}}}

  - name: A King moves one square in any direction
    options: {board: 5, king_mode: true}
    pieces:
      king: {class: king, team: 1, at: c3}
      rival: {class: king, team: 2, at: a5}
    steps:
      - expect: {legal: 9}
      - refuse: {piece: king, do: move, to: c1}
      - {piece: king, do: move, to: d2}
      - refuse: {piece: king, do: move, to: d1}
      - expect: {pieces: {king: {at: d2}}}
