# The Mage's spells
scenarios:
  - name: Heal Target heals any wounded piece fully, or as far as the caster's MP goes
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1, mp: 50}
      friend: {class: knight, team: 1, at: e1, hp: 90}
      foe: {class: warrior, team: 2, at: a5, hp: 40}
      sentry: {class: knight, team: 2, at: e5}
    steps:
      - refuse: {piece: mage, do: heal_target, target: mage}
      - {piece: mage, do: heal_target, target: friend}
      - expect: {pieces: {mage: {mp: 20}, friend: {hp: 120}}}
      - {piece: sentry, do: defend, turns: 1}
      - {piece: mage, do: heal_target, target: foe}
      - expect: {pieces: {mage: {mp: 0}, foe: {hp: 60}}}
      - {piece: sentry, do: defend, turns: 1}
      - refuse: {piece: mage, do: heal_target, target: foe}

  - name: Heal restores 50 of the caster's HP, up to its maximum
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1, hp: 10}
      unhurt: {class: mage, team: 2, at: e5}
    steps:
      - {piece: mage, do: heal}
      - {piece: unhurt, do: heal}
      - expect: {pieces: {mage: {hp: 60, mp: 80}, unhurt: {hp: 80, mp: 80}}}
      - {piece: mage, do: heal}
      - expect: {pieces: {mage: {hp: 80, mp: 60}}}

  - name: Fireball needs a clear line, at any distance, and ignores Def
    example: true
    notes: "Any piece in the way, friend or foe, shields those behind it."
    options: {board: 7, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1}
      friend: {class: warrior, team: 1, at: a3}
      screened: {class: archer, team: 2, at: a5}
      askew: {class: archer, team: 2, at: c2}
      knight: {class: knight, team: 2, at: g7}
    steps:
      - refuse: {piece: mage, do: fireball, target: screened}
      - refuse: {piece: mage, do: fireball, target: askew}
      - refuse: {piece: mage, do: fireball, target: friend}
      - {piece: mage, do: fireball, target: knight, rolls: {block: 11, damage: 50}}
      - expect: {pieces: {mage: {mp: 80}, knight: {hp: 70}}}

  - name: A Fireball can be blocked, and blocking it does not end Confuse
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1}
      warrior: {class: warrior, team: 2, at: a2, statuses: [confuse]}
    steps:
      - {piece: mage, do: fireball, target: warrior, rolls: {block: 10}}
      - expect: {turn: 2, pieces: {mage: {mp: 80}, warrior: {hp: 100, statuses: [confuse]}}}

  - name: Cleanse removes good and bad statuses, and heals 5 HP for each bad one
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1}
      knight: {class: knight, team: 1, at: e2, hp: 50, statuses: [poison, confuse, double_dmg]}
      rival: {class: mage, team: 2, at: c5}
    steps:
      - {piece: mage, do: cleanse, target: knight}
      - expect: {pieces: {mage: {mp: 80}, knight: {hp: 60, statuses: []}}}
      - {piece: rival, do: cleanse, target: knight}
      - expect: {pieces: {rival: {mp: 80}, knight: {hp: 60}}}

  - name: Protect heals the caster and adjacent allies, and shields them from attacks but not spells
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: b2, hp: 60}
      near: {class: warrior, team: 1, at: c3, hp: 60}
      far: {class: warrior, team: 1, at: d2, hp: 60}
      knight: {class: knight, team: 2, at: b3, hp: 60}
      archer: {class: archer, team: 2, at: c5}
    steps:
      - {piece: mage, do: protect}
      - expect:
          pieces:
            mage: {hp: 65, mp: 75, statuses: [protect]}
            near: {hp: 65, statuses: [protect]}
            far: {hp: 60, statuses: []}
            knight: {hp: 60, statuses: []}
      - refuse: {piece: knight, do: attack, target: mage}
      - refuse: {piece: archer, do: attack, target: near}
      - {piece: archer, do: magic_arrow, target: near, rolls: {damage: 22}}
      - expect: {pieces: {mage: {statuses: []}, near: {hp: 45, statuses: []}}}

  - name: Double Dmg is cast on an ally, never on the caster or an enemy
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1}
      archer: {class: archer, team: 1, at: e2}
      foe: {class: warrior, team: 2, at: b5}
      sentry: {class: knight, team: 2, at: d5}
    steps:
      - refuse: {piece: mage, do: double_dmg, target: mage}
      - refuse: {piece: mage, do: double_dmg, target: foe}
      - {piece: mage, do: double_dmg, target: archer}
      - {piece: sentry, do: defend, turns: 1}
      - expect: {pieces: {mage: {mp: 70}, archer: {statuses: [double_dmg]}}}
      - {piece: archer, do: magic_arrow, target: foe, rolls: {damage: 30}}
      - expect: {pieces: {archer: {statuses: []}, foe: {hp: 42}}}

  - name: Lightning reaches any enemy, cannot be blocked and ignores Def
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1}
      knight: {class: knight, team: 2, at: d5}
    steps:
      # 23 moves, Defend 1, Heal, 2 Cleanses, Protect, Lightning and Earthquake
      - expect: {legal: 30}
      - {piece: mage, do: lightning, target: knight, rolls: {damage: 65}}
      - expect: {pieces: {mage: {mp: 60}, knight: {hp: 55}}}

  - name: Earthquake takes a quarter of every piece's current HP, at least 1
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1}
      friend: {class: archer, team: 1, at: c1}
      knight: {class: knight, team: 2, at: a5}
      weak: {class: warrior, team: 2, at: c5, hp: 3}
      dying: {class: warrior, team: 2, at: e5, hp: 1}
    steps:
      - {piece: mage, do: earthquake}
      - expect:
          pieces:
            mage: {hp: 60, mp: 50}
            friend: {hp: 68}
            knight: {hp: 90}
            weak: {hp: 2}
            dying: removed
