# Board and classes
scenarios:
  - name: Every class starts with its printed stats, at full HP and MP
    options: {board: 5, king_mode: true}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      warlock: {class: dark_mage, team: 1, at: b1}
      king: {class: king, team: 1, at: c1}
      knight: {class: knight, team: 2, at: a5}
      mage: {class: mage, team: 2, at: b5}
      rival: {class: king, team: 2, at: c5}
      warrior: {class: warrior, team: 2, at: d5}
    steps:
      - expect:
          turn: 1
          team: 1
          result: none
          statuses: []
          pieces:
            archer: {hp: 90, mp: 40, def: 1, hit: 90, block: 0}
            warlock: {hp: 80, mp: 100, def: 0, hit: 100, block: 0}
            knight: {hp: 120, def: 5, hit: 80, block: 10}
            mage: {hp: 80, mp: 100, def: 0, hit: 100, block: 0}
            warrior: {hp: 100, def: 2, hit: 75, block: 20}
            king: {hp: 250, def: 10, hit: 60, block: 25}

  - name: A Mage teleports to any empty square of the large board, once a turn
    options: {board: 7, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1, mp: 0}
      foe: {class: warrior, team: 2, at: d4}
    steps:
      - expect: {legal: 48}  # 47 squares and Defend 1
      - refuse: {piece: mage, do: move, to: d4}
      - refuse: {piece: mage, do: move, to: a1}
      - {piece: mage, do: move, to: g7}
      - refuse: {piece: mage, do: move, to: g6}
      - expect: {turn: 1, legal: 1, pieces: {mage: {at: g7}}}

  - name: A Dark Mage teleports out of any crowd on the medium board
    options: {board: 6, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1, mp: 0}
      north: {class: warrior, team: 2, at: a2}
      corner: {class: warrior, team: 2, at: b2}
      east: {class: warrior, team: 2, at: b1}
    steps:
      - expect: {legal: 37}  # 32 squares, 3 attacks, Defend 1 and Focus Energy
      - {piece: warlock, do: move, to: f6}
      - refuse: {piece: warlock, do: move, to: a1}
      - expect: {legal: 2, pieces: {warlock: {at: f6, mp: 0}}}

  - name: A piece at 0 HP leaves the board at once and frees its square
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c2}
      mage: {class: mage, team: 2, at: c3, hp: 10}
      sentry: {class: knight, team: 2, at: e5}
    steps:
      - refuse: {piece: warrior, do: move, to: c3}
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 1, damage: 10}}
      - {piece: warrior, do: move, to: c3}
      - expect: {turn: 1, result: none, pieces: {mage: removed, warrior: {at: c3}}}
