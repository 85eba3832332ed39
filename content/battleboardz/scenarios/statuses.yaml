# Statuses
scenarios:
  - name: Double Dmg outlasts a miss, then doubles the roll before Def is taken off
    example: true
    notes: "Nothing is wasted on a miss: the status waits for an attack that lands or is blocked."
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c2, statuses: [double_dmg]}
      knight: {class: knight, team: 2, at: c3}
    steps:
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 76}}
      - expect: {pieces: {warrior: {statuses: [double_dmg]}}}
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 75, block: 11, damage: 20}}
      - expect: {pieces: {warrior: {statuses: []}, knight: {hp: 85}}}

  - name: A block uses up Double Dmg
    options: {board: 5, king_mode: false}
    pieces:
      lancer: {class: knight, team: 1, at: b2, statuses: [double_dmg]}
      guard: {class: warrior, team: 2, at: b3, hp: 50}
    steps:
      - {piece: lancer, do: attack, target: guard, rolls: {hit: 80, block: 20}}
      - expect: {turn: 2, pieces: {lancer: {statuses: []}, guard: {hp: 50}}}

  - name: Confuse cuts Hit to three quarters and Block to half, rounding down
    options: {board: 5, king_mode: true}
    pieces:
      archer: {class: archer, team: 1, at: a1, statuses: [confuse]}
      warrior: {class: warrior, team: 1, at: b1, statuses: [confuse]}
      king: {class: king, team: 1, at: c1, statuses: [confuse]}
      knight: {class: knight, team: 1, at: d1, statuses: [confuse]}
      rival: {class: king, team: 2, at: c5}
    steps:
      - expect:
          pieces:
            archer: {hit: 67, block: 0}
            warrior: {hit: 56, block: 10}
            king: {hit: 45, block: 12}
            knight: {hit: 60, block: 5}
      - {piece: knight, do: defend, turns: 1}
      - expect: {pieces: {knight: {block: 10, def: 10, statuses: [confuse, defending]}}}

  - name: Confuse outlasts a miss or a blocked attack, and ends with a strike
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c2, statuses: [confuse]}
      knight: {class: knight, team: 2, at: c3}
      sentry: {class: archer, team: 2, at: e5}
    steps:
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 57}}
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 56, block: 10}}
      - expect: {pieces: {warrior: {statuses: [confuse]}, knight: {hp: 120}}}
      - {piece: sentry, do: defend, turns: 1}
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 56, block: 11, damage: 15}}
      - expect: {pieces: {warrior: {statuses: [], hit: 75}, knight: {hp: 110}}}

  - name: Confuse outlasts being struck, and ends with a block
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c2}
      knight: {class: knight, team: 2, at: c3, statuses: [confuse]}
    steps:
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 1, block: 6, damage: 15}}
      - expect: {pieces: {knight: {hp: 110, statuses: [confuse]}}}
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 1, block: 5}}
      - expect: {pieces: {knight: {hp: 110, block: 10, statuses: []}}}

  - name: Poison takes 1 HP at the end of both teams' turns, and can kill
    options: {board: 5, king_mode: false}
    pieces:
      victim: {class: knight, team: 1, at: a1, hp: 2, statuses: [poison]}
      friend: {class: warrior, team: 1, at: e1}
      foe: {class: warrior, team: 2, at: c5}
    steps:
      - {piece: friend, do: defend, turns: 1}
      - expect: {pieces: {victim: {hp: 1}}}
      - {piece: foe, do: defend, turns: 1}
      - expect: {turn: 3, result: none, pieces: {victim: removed}}
