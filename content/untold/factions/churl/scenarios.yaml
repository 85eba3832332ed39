# The targets are Recruits (10 UP, no DEF), so these depend only on the numbers of the Churls' Powers.
scenarios:
  - name: A wound gives a Raider Fury, and Fury feeds its Hatchet
    example: true
    notes: A wounded Churl is more dangerous than a fresh one.
    order: [2, 1]
    pieces:
      brakka: {class: raider, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: rex, do: jab, target: brakka, rolls: {attack: 18}}
      - {piece: brakka, do: hatchet, target: rex, rolls: {attack: 15}}
      - expect: {pieces: {brakka: {statuses: [hot_blooded, {status: fury, stacks: 1}]}, rex: {up: 6}}}

  - name: A Blood Oath is a wound too, and a Rampage spends all the Fury on a whole Line
    order: [1, 2]
    pieces:
      brakka: {class: raider, team: 1, at: 1f1, powers: [blood_oath, rampage], up: 8, body_boost: 0}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f4}
    steps:
      - {piece: brakka, do: blood_oath}
      - expect: {pieces: {brakka: {up: 7, body_boost: 2}}}
      - {piece: brakka, do: rampage, at: 2f1, rolls: {attack: [20, 20]}}
      - expect: {pieces: {brakka: {statuses: [hot_blooded]}, rex: {up: 5}, sam: {up: 5}}}

  - name: A Churl caught in its own Stampede gains Fury only when all the damage is dealt
    order: [1, 2]
    pieces:
      brakka: {class: raider, team: 1, at: 1f2, powers: [stampede], up: 10, body_boost: 0}
      bo: {class: recruit, team: 1, at: 1r2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: brakka, do: stampede, at: 1f2, with: bo, rolls: {attack: [20, 20]}}
      - expect: {pieces: {brakka: {up: 6, body_boost: 1}, bo: {up: 6, turns: 0}}}

  - name: Drag Down pulls its target into the Front Line, where a hound can Maul it
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [drag_down]}
      fang: {class: war_hound, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2r3}
    steps:
      - {piece: ada, do: drag_down, target: sam, rolls: {attack: 20}}
      - {piece: rex, do: pass}
      - {piece: fang, do: maul, target: sam, rolls: {attack: 20}}
      - expect: {pieces: {sam: {at: 2f3, up: 5}}}

  - name: War Drums Rouse a Line for free, before a Dirge and a Javelin
    order: [1, 2]
    pieces:
      yew: {class: bone_singer, team: 1, at: 1f1, powers: [war_drums], soul_boost: 0}
      sigrun: {class: harpooner, team: 1, at: 1f2, body_boost: 0}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: yew, do: war_drums, at: 1f1}
      - expect: {team: 1, pieces: {yew: {statuses: []}, sigrun: {statuses: [hot_blooded, roused]}}}
      - {piece: yew, do: dirge, target: rex, rolls: {attack: 20}}
      - {piece: rex, do: pass}
      - {piece: sigrun, do: javelin, target: rex, rolls: {attack: 20}}
      - expect: {pieces: {rex: {up: 5}}}

  - name: A Lamed Battler cannot move
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [hamstring]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: hamstring, target: rex, rolls: {attack: 20, overcome: 1}}
      - refuse: {piece: rex, do: move, to: 2f2}
        because: Lamed
