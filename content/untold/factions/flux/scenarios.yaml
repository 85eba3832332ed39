# The targets are Recruits (10 UP, no DEF), so these depend only on the numbers of the Horrors' Powers.
scenarios:
  - name: The last Horror falls, and its Spawn fights on
    example: true
    notes: A Spawn arrives ready, and takes a Turn in the same round.
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      coil: {class: lasher, team: 2, at: 2f2, up: 1}
    steps:
      - {piece: ada, do: jab, target: coil, rolls: {attack: 18}}
      - expect: {round: 1, team: 2, result: none, pieces: {coil: removed}, cells: {2f2: {class: flux_spawn, team: 2}}}

  - name: Bud is Free, wounds the Brood Mother, and needs an empty slot next to her
    order: [1, 2]
    pieces:
      matron: {class: brood_mother, team: 1, at: 1f1, up: 10}
      faint: {class: brood_mother, team: 1, at: 1f5, up: 1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - refuse: {piece: matron, do: bud, to: 1f3}
      - refuse: {piece: faint, do: bud, to: 1f4}
      - {piece: matron, do: bud, to: 1f2}
      - refuse: {piece: matron, do: bud, to: 1r1}
      - expect: {team: 1, pieces: {matron: {up: 8}}, cells: {1f2: {class: flux_spawn, team: 1}}}

  - name: Lash, Spit and Whisper reach as far as Touch, Short and Long
    order: [1, 2]
    pieces:
      coil: {class: lasher, team: 1, at: 1f1, body_boost: 0}
      blister: {class: bile_sac, team: 1, at: 1r1}
      murmur: {class: whisperer, team: 1, at: 1r2, mind_boost: 0}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2r1}
    steps:
      - refuse: {piece: coil, do: lash, target: sam}
      - refuse: {piece: blister, do: spit, target: sam}
      - {piece: coil, do: lash, target: rex, rolls: {attack: 20}}
      - {piece: rex, do: pass}
      - {piece: blister, do: spit, target: rex, rolls: {attack: 20}}
      - {piece: sam, do: pass}
      - {piece: murmur, do: whisper, target: sam, rolls: {attack: 20}}
      - expect: {pieces: {rex: {up: 5}, sam: {up: 8}}}

  - name: Reknit and Devour each restore their user
    order: [1, 2]
    pieces:
      gullet: {class: gaping_maw, team: 1, at: 1f1, powers: [reknit], up: 1, body_boost: 0}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: gullet, do: reknit}
      - {piece: gullet, do: devour, target: rex, rolls: {attack: 20}}
      - expect: {pieces: {gullet: {up: 3}, rex: {up: 7}}}

  - name: Acid Spray fills a Cone, and a Flux Storm a Circle
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [acid_spray]}
      bo: {class: recruit, team: 1, at: 1r1, powers: [flux_storm]}
      rex: {class: recruit, team: 2, at: 2f2}
      sam: {class: recruit, team: 2, at: 2r1}
    steps:
      - {piece: ada, do: acid_spray, at: 2f2, rolls: {attack: [20, 20]}}
      - {piece: rex, do: pass}
      - {piece: bo, do: flux_storm, at: 2f2, rolls: {attack: 20}}
      - expect: {pieces: {rex: {up: 7}, sam: {up: 8}}}

  - name: Unravel wounds at the round's end, and Wither weakens a Line
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [unravel]}
      bo: {class: recruit, team: 1, at: 1f2, powers: [wither]}
      rex: {class: recruit, team: 2, at: 2f1, body_atk: 1}
    steps:
      - {piece: ada, do: unravel, target: rex, rolls: {attack: 20, overcome: 1}}
      - {piece: rex, do: pass}
      - {piece: bo, do: wither, at: 2f1, rolls: {attack: 20, overcome: 20}}
      - expect: {round: 2, pieces: {rex: {up: 8, body_atk: 0, statuses: [withered]}}}

  - name: A Horror that Withers its own Line rolls for the rest of it at full strength
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [wither], soul_atk: 2}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: wither, at: 1f1, rolls: {attack: [8, 8]}}
      - expect: {pieces: {ada: {statuses: [withered]}, bo: {statuses: [withered]}}}
