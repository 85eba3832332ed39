# Turns
scenarios:
  - name: The starting team plays the odd turns, even when it is team 2
    options: {board: 5, king_mode: false}
    team: 2
    pieces:
      south: {class: warrior, team: 1, at: a1}
      north: {class: warrior, team: 2, at: e5}
    steps:
      - expect: {turn: 1, team: 2}
      - refuse: {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - expect: {turn: 2, team: 1}
      - refuse: {piece: north, do: move, to: e4}
      - {piece: south, do: defend, turns: 1}
      - expect: {turn: 3, team: 2}

  - name: The first action commits the team to that piece
    options: {board: 5, king_mode: false}
    pieces:
      left: {class: warrior, team: 1, at: a1}
      right: {class: warrior, team: 1, at: e1}
      foe: {class: knight, team: 2, at: c5}
    steps:
      - expect: {legal: 14}  # each Warrior has 2 moves and 5 lengths of Defend
      - {piece: left, do: move, to: a2}
      - refuse: {piece: right, do: move, to: e2}
      - refuse: {piece: right, do: defend, turns: 1}
      - expect: {turn: 1, team: 1, legal: 5}

  - name: Moving never ends the turn, and moves refill for the next one
    options: {board: 5, king_mode: false}
    pieces:
      knight: {class: knight, team: 1, at: a1}
      foe: {class: warrior, team: 2, at: e5}
    steps:
      - {piece: knight, do: move, to: a3}
      - expect: {turn: 1, team: 1, legal: 1}
      - {piece: knight, do: defend, turns: 1}
      - {piece: foe, do: defend, turns: 1}
      - {piece: knight, do: move, to: c3}
      - expect: {turn: 3, team: 1, pieces: {knight: {at: c3}}}

  - name: A Warrior's turn ends with its second attack, and attacks refill
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c2}
      mage: {class: mage, team: 2, at: c3}
      sentry: {class: knight, team: 2, at: e5}
    steps:
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 75, damage: 10}}
      - expect: {turn: 1, team: 1, pieces: {mage: {hp: 70}}}
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 76}}
      - expect: {turn: 2, team: 2, pieces: {mage: {hp: 70}}}
      - {piece: sentry, do: defend, turns: 1}
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 1, damage: 25}}
      - expect: {turn: 3, team: 1, pieces: {mage: {hp: 45}}}

  - name: A Warrior may move between its two attacks
    example: true
    notes: "A turn ends with the last attack, so there is still time to step up to a second enemy."
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: b2}
      mage: {class: mage, team: 2, at: a2}
      archer: {class: archer, team: 2, at: d2}
    steps:
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 50, damage: 12}}
      - refuse: {piece: warrior, do: attack, target: archer}
      - {piece: warrior, do: move, to: c2}
      - {piece: warrior, do: attack, target: archer, rolls: {hit: 50, damage: 12}}
      - expect: {turn: 2, pieces: {mage: {hp: 68}, archer: {hp: 79}}}

  - name: A Warrior may defend instead of making its second attack
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: b2}
      friend: {class: knight, team: 1, at: e1}
      mage: {class: mage, team: 2, at: b3}
    steps:
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 50, damage: 20}}
      - refuse: {piece: friend, do: defend, turns: 1}
      - {piece: warrior, do: defend, turns: 3}
      - expect: {turn: 2, pieces: {warrior: {statuses: [defending]}, mage: {hp: 60}}}

  - name: A Warrior whose first attack wins does not have to finish its turn
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: b2}
      mage: {class: mage, team: 2, at: b3, hp: 15}
    steps:
      - {piece: warrior, do: attack, target: mage, rolls: {hit: 50, damage: 15}}
      - expect: {result: 1, pieces: {mage: removed}}

  - name: A team whose pieces are all defending loses its turn
    options: {board: 5, king_mode: false}
    pieces:
      guard: {class: warrior, team: 1, at: a1, hp: 50}
      mage: {class: mage, team: 1, at: d4, hp: 20}
      knight: {class: knight, team: 2, at: d5}
    steps:
      - {piece: guard, do: defend, turns: 3}
      - {piece: knight, do: attack, target: mage, rolls: {hit: 50, damage: 20}}
      - expect: {turn: 4, team: 2, pieces: {mage: removed, guard: {hp: 60, statuses: [defending]}}}
      - {piece: knight, do: defend, turns: 1}
      - expect: {turn: 5, team: 1, pieces: {guard: {hp: 65, statuses: []}}}

  - name: A defender regains HP before poison takes its toll
    options: {board: 5, king_mode: false}
    pieces:
      guard: {class: warrior, team: 1, at: a1, hp: 2, statuses: [poison]}
      foe: {class: knight, team: 2, at: e5}
    steps:
      - {piece: guard, do: defend, turns: 1}
      - expect: {pieces: {guard: {hp: 1}}}
      - {piece: foe, do: defend, turns: 1}
      - expect: {result: none, pieces: {guard: {hp: 5, statuses: [poison]}}}
