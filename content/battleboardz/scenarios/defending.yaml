# Defending
scenarios:
  - name: Defend lasts 1, 3, 5, 7 or 9 turns, and a King's only 1
    options: {board: 5, king_mode: true}
    pieces:
      king: {class: king, team: 1, at: a1}
      guard: {class: warrior, team: 1, at: e1}
      rival: {class: king, team: 2, at: c5}
    steps:
      - expect: {legal: 11}  # King: 3 moves and 1 Defend; Warrior: 2 moves and 5 Defends
      - refuse: {piece: king, do: defend, turns: 3}
      - refuse: {piece: guard, do: defend, turns: 0}
      - refuse: {piece: guard, do: defend, turns: 2}
      - refuse: {piece: guard, do: defend, turns: 11}
      - {piece: guard, do: defend, turns: 9}
      - expect: {turn: 2, pieces: {guard: {statuses: [defending]}}}

  - name: A defending Knight has Def 10 and Block 20, and Defend 1 costs it no turn
    example: true
    notes: "The shortest Defend covers the opponent's turn and is over before your next."
    options: {board: 5, king_mode: false}
    pieces:
      knight: {class: knight, team: 1, at: c2, hp: 60}
      foe: {class: warrior, team: 2, at: c3}
    steps:
      - {piece: knight, do: defend, turns: 1}
      - expect: {pieces: {knight: {hp: 60, def: 10, block: 20, statuses: [defending]}}}
      - {piece: foe, do: attack, target: knight, rolls: {hit: 1, block: 20}}
      - {piece: foe, do: attack, target: knight, rolls: {hit: 1, block: 21, damage: 25}}
      - expect: {turn: 3, team: 1, pieces: {knight: {hp: 50, def: 5, block: 10, statuses: []}}}
      - {piece: knight, do: move, to: c1}

  - name: A Warrior's Defend 3 gives Def 4, Block 30 and three helpings, and it sits out one turn
    options: {board: 5, king_mode: false}
    pieces:
      guard: {class: warrior, team: 1, at: a1, hp: 50}
      friend: {class: knight, team: 1, at: e1}
      foe: {class: knight, team: 2, at: c5}
    steps:
      - {piece: guard, do: defend, turns: 3}
      - expect: {pieces: {guard: {hp: 50, def: 4, block: 30}}}
      - {piece: foe, do: defend, turns: 1}
      - refuse: {piece: guard, do: move, to: a2}
      - refuse: {piece: guard, do: defend, turns: 1}
      - {piece: friend, do: defend, turns: 1}
      - expect: {pieces: {guard: {hp: 60, statuses: [defending]}}}
      - {piece: foe, do: defend, turns: 1}
      - expect: {turn: 5, pieces: {guard: {hp: 65, def: 2, block: 20, statuses: []}}}

  - name: A defending Archer has Def 2 and regains 5 HP and 5 MP a turn
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1, hp: 50, mp: 10}
      foe: {class: knight, team: 2, at: e5}
    steps:
      - {piece: archer, do: defend, turns: 1}
      - expect: {pieces: {archer: {def: 2, block: 0, hp: 50, mp: 10}}}
      - {piece: foe, do: defend, turns: 1}
      - expect: {pieces: {archer: {def: 1, hp: 55, mp: 15}}}

  - name: Defending mages regain 5 HP and 10 MP a turn, up to their maximum
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1, hp: 50, mp: 50}
      warlock: {class: dark_mage, team: 2, at: e5, hp: 72, mp: 85}
    steps:
      - {piece: mage, do: defend, turns: 1}
      - {piece: warlock, do: defend, turns: 1}
      - expect: {pieces: {mage: {hp: 55, mp: 60}, warlock: {hp: 72, mp: 85, def: 0, block: 0}}}
      - {piece: mage, do: defend, turns: 1}
      - expect: {pieces: {mage: {def: 0, block: 0}, warlock: {hp: 77, mp: 95}}}
      - {piece: warlock, do: defend, turns: 1}
      - {piece: mage, do: defend, turns: 1}
      - expect: {pieces: {warlock: {hp: 80, mp: 100}}}

  - name: A defending King has Def 20 and Block 50 and regains 10 HP
    options: {board: 5, king_mode: true}
    pieces:
      king: {class: king, team: 1, at: c2, hp: 200}
      rival: {class: king, team: 2, at: c3}
    steps:
      - {piece: king, do: defend, turns: 1}
      - expect: {pieces: {king: {def: 20, block: 50}}}
      - {piece: rival, do: attack, target: king, rolls: {hit: 1, block: 51, damage: 45}}
      - expect: {pieces: {king: {hp: 185, def: 10, block: 25, statuses: []}}}

  - name: A long Defend needs an ally that will be free on the team's next turn
    options: {board: 5, king_mode: false}
    pieces:
      first: {class: warrior, team: 1, at: a1}
      second: {class: warrior, team: 1, at: e1}
      loner: {class: knight, team: 2, at: c5}
    steps:
      - {piece: first, do: defend, turns: 5}
      - refuse: {piece: loner, do: defend, turns: 3}
      - {piece: loner, do: defend, turns: 1}
      - refuse: {piece: second, do: defend, turns: 3}
      - {piece: second, do: defend, turns: 1}
      - {piece: loner, do: defend, turns: 1}
      - {piece: second, do: defend, turns: 7}
      - expect: {turn: 6, pieces: {first: {statuses: [defending]}, second: {statuses: [defending]}}}

  - name: Neither Cleanse nor Telekinesis ends a Defend
    options: {board: 5, king_mode: false}
    pieces:
      guard: {class: warrior, team: 1, at: a1}
      mage: {class: mage, team: 1, at: e1}
      warlock: {class: dark_mage, team: 2, at: c5}
    steps:
      - {piece: guard, do: defend, turns: 5}
      - {piece: warlock, do: telekinesis, target: guard, to: a5}
      - {piece: mage, do: cleanse, target: guard}
      - expect: {turn: 4, pieces: {guard: {at: a5, def: 4, statuses: [defending]}}}
