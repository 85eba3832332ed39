# The Dark Mage's spells
scenarios:
  - name: Focus Energy trades HP for MP, and hides a caster on a team of three for one turn
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: c2, mp: 70}
      left: {class: warrior, team: 1, at: a1}
      right: {class: warrior, team: 1, at: e1}
      mage: {class: mage, team: 2, at: c3}
    steps:
      - {piece: warlock, do: focus_energy}
      - expect: {pieces: {warlock: {hp: 50, mp: 100, statuses: [focus_energy]}}}
      - refuse: {piece: mage, do: attack, target: warlock}
      - refuse: {piece: mage, do: lightning, target: warlock}
      - refuse: {piece: mage, do: cleanse, target: warlock}
      - {piece: mage, do: defend, turns: 1}
      - expect: {pieces: {warlock: {statuses: []}}}

  - name: Focus Energy leaves at least 1 HP, and hides nobody on a team of two
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: c1, mp: 0}
      friend: {class: warrior, team: 1, at: a1}
      rested: {class: dark_mage, team: 2, at: c5}
    steps:
      - {piece: warlock, do: focus_energy}
      - expect: {pieces: {warlock: {hp: 1, mp: 100, statuses: []}}}
      - {piece: rested, do: focus_energy}
      - expect: {turn: 3, pieces: {rested: {hp: 80, mp: 100, statuses: []}}}

  - name: X-Fer Energy gives another magic-user of either team up to its missing MP
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1, mp: 50}
      archer: {class: archer, team: 1, at: c1, mp: 10}
      knight: {class: knight, team: 2, at: e5}
      mage: {class: mage, team: 2, at: a5, mp: 0}
    steps:
      - refuse: {piece: warlock, do: xfer_energy, target: warlock, amount: 1}
      - refuse: {piece: warlock, do: xfer_energy, target: knight, amount: 1}
      - refuse: {piece: warlock, do: xfer_energy, target: archer, amount: 0}
      - refuse: {piece: warlock, do: xfer_energy, target: archer, amount: 31}
      - {piece: warlock, do: xfer_energy, target: archer, amount: 30}
      - {piece: knight, do: defend, turns: 1}
      - refuse: {piece: warlock, do: xfer_energy, target: mage, amount: 21}
      - {piece: warlock, do: xfer_energy, target: mage, amount: 20}
      - expect: {pieces: {warlock: {mp: 0}, archer: {mp: 40}, mage: {mp: 20}}}

  - name: Life Leech moves HP to the caster at 2 MP each, whatever the target's Def
    example: true
    notes: "The caster chooses how much to take, and no dice are rolled."
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1, hp: 30, mp: 61}
      knight: {class: knight, team: 2, at: e4}
    steps:
      - refuse: {piece: warlock, do: life_leech, target: warlock, amount: 5}
      - refuse: {piece: warlock, do: life_leech, target: knight, amount: 31}
      - {piece: warlock, do: life_leech, target: knight, amount: 30}
      - expect: {pieces: {warlock: {hp: 60, mp: 1}, knight: {hp: 90}}}

  - name: Life Leech can drain an ally, but of no more HP than it has
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1, hp: 75}
      friend: {class: warrior, team: 1, at: c1, hp: 12}
      foe: {class: knight, team: 2, at: e4}
    steps:
      - refuse: {piece: warlock, do: life_leech, target: friend, amount: 13}
      - {piece: warlock, do: life_leech, target: friend, amount: 12}
      - expect: {result: none, pieces: {warlock: {hp: 80, mp: 76}, friend: removed}}

  - name: Nothing moves into or out of a Black Box until it runs out
    example: true
    notes: "A box can trap an enemy or shelter a friend."
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1}
      inside: {class: warrior, team: 2, at: b3}
      outside: {class: knight, team: 2, at: e4}
    steps:
      - {piece: warlock, do: black_box, at: c3, turns: 2}
      - expect: {statuses: [black_box], pieces: {warlock: {mp: 90}}}
      - refuse: {piece: inside, do: move, to: a3}
      - refuse: {piece: outside, do: move, to: d4}
      - {piece: inside, do: move, to: c3}
      - {piece: inside, do: defend, turns: 1}
      - refuse: {piece: warlock, do: move, to: b2}
      - refuse: {piece: warlock, do: telekinesis, target: inside, to: a5}
      - {piece: warlock, do: defend, turns: 1}
      - {piece: outside, do: move, to: d4}
      - expect: {turn: 4, statuses: [], pieces: {outside: {at: d4}, inside: {at: c3}}}

  - name: A Black Box must fit on the board, be paid for and be the only one
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1, mp: 24}
      rival: {class: dark_mage, team: 2, at: e5}
    steps:
      - refuse: {piece: warlock, do: black_box, at: a3, turns: 1}
      - refuse: {piece: warlock, do: black_box, at: c5, turns: 1}
      - refuse: {piece: warlock, do: black_box, at: b2, turns: 5}
      - {piece: warlock, do: black_box, at: b2, turns: 4}
      - refuse: {piece: rival, do: black_box, at: d4, turns: 1}
      - expect: {statuses: [black_box], pieces: {warlock: {mp: 4}}}

  - name: Attacks and spells cross a Black Box, which outlives its caster
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: c3, hp: 20}
      mage: {class: mage, team: 1, at: b2}
      knight: {class: knight, team: 2, at: d3}
    steps:
      - {piece: warlock, do: black_box, at: b2, turns: 6}
      - {piece: knight, do: attack, target: warlock, rolls: {hit: 1, damage: 20}}
      - {piece: mage, do: lightning, target: knight, rolls: {damage: 30}}
      - refuse: {piece: knight, do: move, to: c3}
      - expect: {statuses: [black_box], pieces: {warlock: removed, knight: {hp: 90}}}

  - name: Anti-Magic stops both teams' spells for three turns
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1}
      mage: {class: mage, team: 2, at: e5}
      archer: {class: archer, team: 2, at: a5}
    steps:
      - {piece: warlock, do: anti_magic}
      - expect: {statuses: [anti_magic], pieces: {warlock: {mp: 80, statuses: []}}}
      - refuse: {piece: mage, do: cleanse, target: mage}
      - refuse: {piece: archer, do: magic_arrow, target: warlock}
      - {piece: archer, do: attack, target: warlock, rolls: {hit: 1, damage: 20}}
      - refuse: {piece: warlock, do: focus_energy}
      - {piece: warlock, do: defend, turns: 1}
      - refuse: {piece: mage, do: heal}
      - {piece: mage, do: defend, turns: 1}
      - expect: {turn: 5, statuses: []}
      - {piece: warlock, do: focus_energy}
      - expect: {pieces: {warlock: {hp: 55, mp: 100}}}

  - name: Confuse takes a tenth of an enemy's current HP, and again on a repeat
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1}
      friend: {class: warrior, team: 1, at: c1}
      knight: {class: knight, team: 2, at: e4}
      weak: {class: archer, team: 2, at: b5, hp: 9}
      sentry: {class: warrior, team: 2, at: e5}
    steps:
      - refuse: {piece: warlock, do: confuse, target: friend}
      - {piece: warlock, do: confuse, target: knight}
      - expect: {pieces: {warlock: {mp: 70}, knight: {hp: 108, statuses: [confuse]}}}
      - {piece: sentry, do: defend, turns: 1}
      - {piece: warlock, do: confuse, target: knight}
      - {piece: sentry, do: defend, turns: 1}
      - {piece: warlock, do: confuse, target: weak}
      - expect: {pieces: {knight: {hp: 98, hit: 60, statuses: [confuse]}, weak: {hp: 8}}}

  - name: Telekinesis moves any piece but a King to an empty square
    options: {board: 5, king_mode: true}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1}
      king: {class: king, team: 1, at: c1}
      rival: {class: king, team: 2, at: c5}
      knight: {class: knight, team: 2, at: e5}
    steps:
      - refuse: {piece: warlock, do: telekinesis, target: rival, to: c3}
      - refuse: {piece: warlock, do: telekinesis, target: king, to: c3}
      - refuse: {piece: warlock, do: telekinesis, target: knight, to: c1}
      - {piece: warlock, do: telekinesis, target: knight, to: e1}
      - {piece: rival, do: defend, turns: 1}
      - {piece: warlock, do: telekinesis, target: warlock, to: a5}
      - expect: {turn: 4, pieces: {knight: {at: e1}, warlock: {at: a5, mp: 0}}}

  - name: Mind Drain empties the caster and an enemy magic-user, and needs 1 MP
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1, mp: 1}
      friend: {class: mage, team: 1, at: c1}
      rival: {class: dark_mage, team: 2, at: a5}
      second: {class: dark_mage, team: 2, at: c5}
      knight: {class: knight, team: 2, at: e5}
    steps:
      - refuse: {piece: warlock, do: mind_drain, target: friend}
      - refuse: {piece: warlock, do: mind_drain, target: knight}
      - {piece: warlock, do: mind_drain, target: rival}
      - expect: {pieces: {warlock: {mp: 0}, rival: {mp: 0}}}
      - refuse: {piece: rival, do: mind_drain, target: friend}
      - {piece: second, do: mind_drain, target: warlock}
      - expect: {turn: 3, pieces: {second: {mp: 0}, warlock: {mp: 0}}}

  - name: Each amount, square and target of a Dark Mage's spells is a separate action
    options: {board: 5, king_mode: false}
    pieces:
      warlock: {class: dark_mage, team: 1, at: a1}
      mage: {class: mage, team: 2, at: e5, mp: 90}
    steps:
      # 23 moves, 10 X-Fers, 50 Leeches, 9 x 20 Boxes, 2 x 23 Telekineses,
      # Defend 1, Focus Energy, Anti-Magic, Confuse and Mind Drain
      - expect: {legal: 314}
