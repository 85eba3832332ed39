scenarios:
  - name: A Sword does not reach across a corner
    pieces:
      guard: {class: warrior, team: 1, at: b2}
      corner: {class: mage, team: 2, at: c3}
      side: {class: mage, team: 2, at: b3}
    steps:
      - refuse: {piece: guard, do: attack, target: corner}
      - {piece: guard, do: attack, target: side, rolls: {hit: 1, damage: 10}}

  - name: A Bow does not shoot along a diagonal
    pieces:
      bowman: {class: archer, team: 1, at: a1}
      slant: {class: mage, team: 2, at: c3}
      ahead: {class: mage, team: 2, at: a3}
    steps:
      - refuse: {piece: bowman, do: attack, target: slant}
      - {piece: bowman, do: attack, target: ahead, rolls: {hit: 1, damage: 15}}

  - name: A piece in the way stops an arrow
    pieces:
      bowman: {class: archer, team: 1, at: a1}
      guard: {class: warrior, team: 1, at: a2}
      wizard: {class: mage, team: 2, at: a3}
    steps:
      - refuse: {piece: bowman, do: attack, target: wizard}

  - name: A Strike that hits takes at least 1 HP
    pieces:
      wizard: {class: mage, team: 1, at: a1}
      lancer: {class: knight, team: 2, at: a2}
    steps:
      - {piece: wizard, do: attack, target: lancer, rolls: {block: 100, damage: 1}}
      - expect: {pieces: {lancer: {hp: 119}}}

  - name: Def reduces a Fireball
    pieces:
      wizard: {class: mage, team: 1, at: a1}
      lancer: {class: knight, team: 2, at: a5}
    steps:
      - {piece: wizard, do: fireball, target: lancer, rolls: {block: 100, damage: 25}}
      - expect: {pieces: {lancer: {hp: 100}}}

  - name: Def reduces Lightning
    pieces:
      wizard: {class: mage, team: 1, at: a1}
      lancer: {class: knight, team: 2, at: b5}
    steps:
      - {piece: wizard, do: lightning, target: lancer, rolls: {damage: 25}}
      - expect: {pieces: {lancer: {hp: 100}}}

  - name: Protect stops both arrow spells
    pieces:
      bowman: {class: archer, team: 1, at: a1}
      wizard: {class: mage, team: 2, at: a4, statuses: [protect]}
    steps:
      - refuse: {piece: bowman, do: magic_arrow, target: wizard}
        because: Protect
      - refuse: {piece: bowman, do: poison_arrow, target: wizard}
        because: Protect
