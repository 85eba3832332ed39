scenarios:
  - name: Fighters are tougher, and hit harder
    pieces:
      guard: {class: warrior, team: 1, at: a1}
      lancer: {class: knight, team: 2, at: a2}
    steps:
      - expect: {pieces: {guard: {hp: 115, attack_dmg: 13-28}, lancer: {hit: 85}}}

  - name: Lightning and the Magic Arrow cost more
    pieces:
      wizard: {class: mage, team: 1, at: a1}
      bowman: {class: archer, team: 2, at: g7}
    steps:
      - {piece: wizard, do: lightning, target: bowman, rolls: {damage: 25}}
      - {piece: bowman, do: magic_arrow, target: wizard, rolls: {damage: 15}}
      - expect: {pieces: {wizard: {mp: 50}, bowman: {mp: 25}}}

  - name: A Fireball can do as little as 20
    pieces:
      wizard: {class: mage, team: 1, at: a1}
      bowman: {class: archer, team: 2, at: g7}
    steps:
      - {piece: wizard, do: fireball, target: bowman, rolls: {damage: 20}}
      - expect: {pieces: {bowman: {hp: 70}}}

  - name: A poisoned Knight regains 8 HP by Defending, and loses 2 a turn
    pieces:
      lancer: {class: knight, team: 1, at: a1, hp: 50, statuses: [poison]}
      bowman: {class: archer, team: 2, at: g7}
    steps:
      - {piece: lancer, do: defend, turns: 1}
      - {piece: bowman, do: defend, turns: 1}
      - expect: {pieces: {lancer: {hp: 54}}}
