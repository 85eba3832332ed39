# Casting, and the Archer's spells
scenarios:
  - name: A spell needs the right caster and its whole cost
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1, mp: 39}
      archer: {class: archer, team: 1, at: c1, mp: 9}
      knight: {class: knight, team: 1, at: e1}
      foe: {class: mage, team: 2, at: c5, mp: 40}
    steps:
      - refuse: {piece: mage, do: lightning, target: foe}
      - refuse: {piece: mage, do: magic_arrow, target: foe}
      - refuse: {piece: archer, do: magic_arrow, target: foe}
      - refuse: {piece: knight, do: heal}
      - {piece: archer, do: defend, turns: 1}
      - {piece: foe, do: lightning, target: mage, rolls: {damage: 25}}
      - expect: {turn: 3, pieces: {foe: {mp: 0}, mage: {hp: 55}}}

  - name: Magic Arrow strikes any enemy, near or far, with no hit or block roll
    options: {board: 7, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      friend: {class: warrior, team: 1, at: c1}
      near: {class: warrior, team: 2, at: a2}
      far: {class: knight, team: 2, at: g6}
    steps:
      - refuse: {piece: archer, do: magic_arrow, target: friend}
      - {piece: archer, do: magic_arrow, target: near, rolls: {damage: 15}}
      - {piece: far, do: defend, turns: 1}
      - {piece: archer, do: magic_arrow, target: far, rolls: {damage: 35}}
      - expect: {turn: 4, pieces: {archer: {mp: 20}, near: {hp: 87}, far: {hp: 100}}}

  - name: Poison Arrow needs Bow range, and its poison starts at the end of the next turn
    example: true
    notes: "The arrow hurts now, and the poison goes on hurting until it is cleansed."
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      near: {class: warrior, team: 2, at: b1}
      askew: {class: warrior, team: 2, at: c4}
      knight: {class: knight, team: 2, at: a4}
    steps:
      - refuse: {piece: archer, do: poison_arrow, target: near}
      - refuse: {piece: archer, do: poison_arrow, target: askew}
      - {piece: archer, do: poison_arrow, target: knight, rolls: {hit: 90, block: 11, damage: 25}}
      - expect: {pieces: {archer: {mp: 20}, knight: {hp: 100, statuses: [poison]}}}
      - {piece: askew, do: defend, turns: 1}
      - expect: {pieces: {knight: {hp: 99}}}

  - name: A Poison Arrow that misses or is blocked is paid for and poisons nobody
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      warrior: {class: warrior, team: 2, at: a4}
      sentry: {class: knight, team: 2, at: e4}
    steps:
      - {piece: archer, do: poison_arrow, target: warrior, rolls: {hit: 91}}
      - {piece: sentry, do: defend, turns: 1}
      - {piece: archer, do: poison_arrow, target: warrior, rolls: {hit: 90, block: 20}}
      - expect: {turn: 4, pieces: {archer: {mp: 0}, warrior: {hp: 100, statuses: []}}}

  - name: A piece poisoned twice still loses only 1 HP a turn
    options: {board: 5, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      mage: {class: mage, team: 2, at: a4, statuses: [poison]}
      sentry: {class: knight, team: 2, at: e4}
    steps:
      - {piece: archer, do: poison_arrow, target: mage, rolls: {hit: 1, damage: 20}}
      - expect: {pieces: {mage: {hp: 59, statuses: [poison]}}}
      - {piece: sentry, do: defend, turns: 1}
      - expect: {pieces: {mage: {hp: 58}}}
