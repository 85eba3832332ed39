# Attacking
scenarios:
  - name: The Bow reaches inline enemies 2 to 5 squares away
    options: {board: 7, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      near: {class: mage, team: 2, at: b2}
      two: {class: mage, team: 2, at: c1}
      askew: {class: mage, team: 2, at: b3}
      five: {class: mage, team: 2, at: a6}
      six: {class: mage, team: 2, at: g1}
    steps:
      - refuse: {piece: archer, do: attack, target: near}
      - refuse: {piece: archer, do: attack, target: askew}
      - refuse: {piece: archer, do: attack, target: six}
      - {piece: archer, do: attack, target: five, rolls: {hit: 90, damage: 35}}
      - {piece: six, do: defend, turns: 1}
      - {piece: archer, do: attack, target: two, rolls: {hit: 1, damage: 15}}
      - expect: {turn: 4, pieces: {five: {hp: 45}, two: {hp: 65}, archer: {mp: 40}}}

  - name: The Bow shoots over pieces, and a diagonal square counts as 1
    options: {board: 7, king_mode: false}
    pieces:
      archer: {class: archer, team: 1, at: a1}
      friend: {class: warrior, team: 1, at: b2}
      screen: {class: knight, team: 2, at: d4}
      mage: {class: mage, team: 2, at: f6}
    steps:
      - {piece: archer, do: attack, target: mage, rolls: {hit: 91}}
      - expect: {turn: 2, pieces: {mage: {hp: 80}}}
      - {piece: screen, do: defend, turns: 1}
      - {piece: archer, do: attack, target: mage, rolls: {hit: 90, damage: 20}}
      - expect: {pieces: {mage: {hp: 60}, screen: {hp: 120}, friend: {hp: 100}}}

  - name: The Lance reaches two squares straight when the square between is empty
    example: true
    notes: "The longer thrust needs a clear square to pass through."
    options: {board: 7, king_mode: false}
    pieces:
      knight: {class: knight, team: 1, at: d4}
      friend: {class: warrior, team: 1, at: e4}
      open: {class: mage, team: 2, at: d6}
      screened: {class: mage, team: 2, at: f4}
      diagonal: {class: mage, team: 2, at: b2}
      three: {class: mage, team: 2, at: a4}
      near: {class: mage, team: 2, at: c5}
    steps:
      - refuse: {piece: knight, do: attack, target: screened}
      - refuse: {piece: knight, do: attack, target: diagonal}
      - refuse: {piece: knight, do: attack, target: three}
      - refuse: {piece: knight, do: attack, target: friend}
      - {piece: knight, do: attack, target: open, rolls: {hit: 50, damage: 40}}
      - {piece: three, do: defend, turns: 1}
      - {piece: knight, do: attack, target: near, rolls: {hit: 50, damage: 20}}
      - expect: {pieces: {open: {hp: 40}, near: {hp: 60}}}

  - name: The Staff reaches only adjacent enemies and never misses
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: b2}
      far: {class: archer, team: 2, at: b4}
      warlock: {class: dark_mage, team: 2, at: c3}
      distant: {class: archer, team: 1, at: e3}
    steps:
      - refuse: {piece: mage, do: attack, target: far}
      - {piece: mage, do: attack, target: warlock, rolls: {hit: 100, damage: 15}}
      - refuse: {piece: warlock, do: attack, target: distant}
      - {piece: warlock, do: attack, target: mage, rolls: {damage: 1}}
      - expect: {turn: 3, pieces: {warlock: {hp: 65, mp: 100}, mage: {hp: 79, mp: 100}}}

  - name: The Scepter reaches adjacent enemies and hits on 60 but not on 61
    options: {board: 5, king_mode: true}
    pieces:
      king: {class: king, team: 1, at: b2}
      rival: {class: king, team: 2, at: c3}
      far: {class: mage, team: 2, at: b4}
    steps:
      - refuse: {piece: king, do: attack, target: far}
      - {piece: king, do: attack, target: rival, rolls: {hit: 60, block: 26, damage: 50}}
      - {piece: rival, do: attack, target: king, rolls: {hit: 61}}
      - {piece: king, do: attack, target: rival, rolls: {hit: 60, block: 25}}
      - expect: {turn: 4, pieces: {king: {hp: 250}, rival: {hp: 210}}}

  - name: A Knight hits on a roll of 80 and misses on 81
    options: {board: 5, king_mode: false}
    pieces:
      white: {class: knight, team: 1, at: c2}
      black: {class: knight, team: 2, at: c3}
    steps:
      - {piece: white, do: attack, target: black, rolls: {hit: 80, block: 11, damage: 30}}
      - {piece: black, do: attack, target: white, rolls: {hit: 81}}
      - expect: {turn: 3, pieces: {white: {hp: 120}, black: {hp: 95}}}

  - name: A roll equal to the target's Block is blocked, and one higher strikes
    example: true
    notes: "The attacker rolls to hit first; only then does the target roll to block."
    options: {board: 5, king_mode: false}
    pieces:
      warrior: {class: warrior, team: 1, at: c2}
      knight: {class: knight, team: 2, at: d3}
    steps:
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 1, block: 10}}
      - expect: {pieces: {knight: {hp: 120}}}
      - {piece: warrior, do: attack, target: knight, rolls: {hit: 1, block: 11, damage: 25}}
      - {piece: knight, do: attack, target: warrior, rolls: {hit: 1, block: 20}}
      - expect: {turn: 3, pieces: {knight: {hp: 100}, warrior: {hp: 100}}}

  - name: Def can bring damage down to 0, and that is still a strike
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: c2, statuses: [confuse]}
      knight: {class: knight, team: 2, at: c3, hp: 100}
    steps:
      - {piece: mage, do: attack, target: knight, rolls: {hit: 75, block: 11, damage: 2}}
      - expect: {pieces: {knight: {hp: 100}, mage: {statuses: [], hit: 100}}}
