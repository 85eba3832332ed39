# The targets are Recruits (10 UP, no DEF), so these depend only on the numbers of Europa's Powers.
scenarios:
  - name: A knight beside an ally gains an Aegis, which takes part of the next wound
    example: true
    notes: A knight who stands alone gains nothing from the Shield Wall.
    order: [2, 1]
    pieces:
      pip: {class: squire, team: 1, at: 1f1, up: 5}
      ada: {class: recruit, team: 1, at: 1f2}
      wim: {class: squire, team: 1, at: 1f5}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: rex, do: pass}
      - {piece: pip, do: pass}
      - {piece: ada, do: pass}
      - {piece: wim, do: pass}
      - expect: {pieces: {pip: {statuses: [shield_wall, aegis]}, wim: {statuses: [shield_wall]}}}
      - {piece: rex, do: jab, target: pip, rolls: {attack: 18}}
      - expect: {pieces: {pip: {up: 4, statuses: [shield_wall]}}}

  - name: Project Aegis shields an ally for free, and a Shield Bash shields its user
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [shield_bash]}
      bo: {class: recruit, team: 1, at: 1r1, powers: [project_aegis]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: bo, do: project_aegis, target: ada}
      - {piece: ada, do: shield_bash, target: rex, rolls: {attack: 20}}
      - expect: {pieces: {ada: {statuses: [{status: aegis, stacks: 3}]}, rex: {up: 8}}}

  - name: An Arc Blade, a Coil Bolt and a Discharge each deal their MAG
    order: [1, 2]
    pieces:
      pip: {class: squire, team: 1, at: 1f1, body_boost: 0}
      ilse: {class: arbalester, team: 1, at: 1r1}
      benedek: {class: artificer, team: 1, at: 1r2, mind_boost: 0}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2r1}
    steps:
      - {piece: pip, do: arc_blade, target: rex, rolls: {attack: 20}}
      - {piece: rex, do: pass}
      - {piece: ilse, do: coil_bolt, target: sam, rolls: {attack: 20}}
      - {piece: sam, do: pass}
      - {piece: benedek, do: discharge, target: rex, rolls: {attack: 20}}
      - expect: {pieces: {rex: {up: 6}, sam: {up: 7}}}

  - name: A Lance Charge spends two Turns on one target, and Judgement falls on a Cone
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [lance_charge]}
      bo: {class: recruit, team: 1, at: 1f2}
      cy: {class: recruit, team: 1, at: 1r1, powers: [judgement]}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2r2}
    steps:
      - {piece: ada, do: lance_charge, target: rex, with: bo, rolls: {attack: 20}}
      - {piece: rex, do: pass}
      - {piece: cy, do: judgement, at: 2f1, rolls: {attack: [1, 20]}}
      - expect: {pieces: {bo: {turns: 0}, rex: {up: 3}, sam: {up: 7}}}

  - name: A Pinned Battler can neither move nor use a Damaging Power, but it can Rally
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [pinning_bolt]}
      rex: {class: recruit, team: 2, at: 2f1, powers: [rally]}
      sam: {class: recruit, team: 2, at: 2f3, up: 1}
    steps:
      - {piece: ada, do: pinning_bolt, target: rex, rolls: {attack: 20, overcome: 1}}
      - refuse: {piece: rex, do: move, to: 2f2}
      - refuse: {piece: rex, do: jab, target: ada}
        because: Pinned
      - {piece: rex, do: rally, at: 2f1}
      - expect: {pieces: {sam: {up: 3}}}
