# The targets are Recruits (10 UP, no DEF), so these depend only on the numbers of the Union's Powers.
scenarios:
  - name: Each Mark deepens the next wound, until the round ends
    example: true
    notes: The Union fires in order, with its heaviest shot last.
    order: [1, 2]
    pieces:
      gnat: {class: spotter_drone, team: 1, at: 1r1}
      diaz: {class: trooper, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: gnat, do: tracer, target: rex, rolls: {attack: 15}}
      - {piece: rex, do: pass}
      - {piece: diaz, do: carbine, target: rex, rolls: {attack: 15}}
      - expect: {pieces: {rex: {up: 6, statuses: [{status: marked, stacks: 2}]}}}
      - {piece: sam, do: pass}
      - expect: {round: 2, pieces: {rex: {statuses: []}}}

  - name: Paint Target is Free, and the Long Rifle uses its Mark without adding one
    order: [1, 2]
    pieces:
      hale: {class: marksman, team: 1, at: 1r1, powers: [paint_target], body_boost: 0}
      rex: {class: recruit, team: 2, at: 2r1}
    steps:
      - {piece: hale, do: paint_target, target: rex, rolls: {attack: 20}}
      - {piece: hale, do: long_rifle, target: rex, rolls: {attack: 20}}
      - expect: {pieces: {rex: {up: 7, statuses: [{status: marked, stacks: 1}]}}}

  - name: The Autocannon Marks those that it hits, and a Frag Grenade follows it up
    order: [1, 2]
    pieces:
      mule: {class: siege_crawler, team: 1, at: 1f1, body_boost: 0}
      ada: {class: recruit, team: 1, at: 1f2, powers: [frag_grenade]}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: mule, do: autocannon, at: 2f1, rolls: {attack: [20, 1]}}
      - {piece: rex, do: pass}
      - {piece: ada, do: frag_grenade, at: 2f1, rolls: {attack: [20, 20]}}
      - expect: {pieces: {rex: {up: 5, statuses: [marked]}, sam: {up: 8, statuses: []}}}

  - name: An Airstrike spends two Turns, and reaches from Rear Line to Rear Line
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [airstrike]}
      bo: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2r4}
    steps:
      - {piece: ada, do: airstrike, at: 2r1, with: bo, rolls: {attack: 20}}
      - expect: {pieces: {bo: {turns: 0}, rex: {up: 10}, sam: {up: 6}}}

  - name: A Flashbang Dazzles those who fail to Overcome it, and a Shredder Round Breaches
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [flashbang]}
      bo: {class: recruit, team: 1, at: 1f2, powers: [shredder_round]}
      rex: {class: recruit, team: 2, at: 2f2, body_atk: 1}
      sam: {class: recruit, team: 2, at: 2r1, body_def: 1}
    steps:
      - {piece: ada, do: flashbang, at: 2f2, rolls: {attack: [20, 20], overcome: [1, 20]}}
      - {piece: rex, do: pass}
      - {piece: bo, do: shredder_round, target: sam, rolls: {attack: 20}}
      - expect: {pieces: {rex: {body_atk: 0, statuses: [dazzled]}, sam: {body_def: 0, statuses: [breached]}}}

  - name: A Smoke Screen covers the user's allies only, and a Field Dressing restores UP
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [smoke_screen], up: 1}
      bo: {class: recruit, team: 1, at: 1r2, powers: [field_dressing]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: smoke_screen, at: 1f1}
      - {piece: rex, do: pass}
      - {piece: bo, do: field_dressing, target: ada}
      - expect: {pieces: {ada: {up: 5, statuses: []}, bo: {statuses: [concealed]}}}
