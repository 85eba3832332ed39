# Initiative, Turns and rounds
scenarios:
  - name: Players name leads in seat order, and the higher initiative opens with its lead
    example: true
    notes: "Initiative is rolled once, and the order holds for the whole game."
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - expect: {team: 1, legal: 2}
      - refuse: {piece: rex, do: lead}
      - refuse: {piece: ada, do: pass}
      - {piece: bo, do: lead}
      - {piece: rex, do: lead, rolls: {initiative: [7, 8]}}
      - expect: {round: 1, team: 2}
      - refuse: {piece: sam, do: pass}
      - {piece: rex, do: pass}
      - refuse: {piece: ada, do: pass}
      - {piece: bo, do: pass}
      - {piece: sam, do: pass}
      - {piece: ada, do: pass}
      - expect: {round: 2, team: 2}
      - {piece: sam, do: pass}

  - name: Players tied for initiative roll again until the tie breaks
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: lead}
      - {piece: rex, do: lead, rolls: {initiative: [12, 12, 5, 5, 3, 4]}}
      - expect: {round: 1, team: 2}

  - name: A player whose lead has fallen opens with any Battler
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1, up: 2}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: ada, do: lead}
      - {piece: rex, do: lead, rolls: {initiative: [20, 1]}}
      - {piece: ada, do: jab, target: rex, rolls: {attack: 15}}
      - {piece: sam, do: jab, target: ada, rolls: {attack: 15}}
      - expect: {round: 2, team: 1, pieces: {rex: removed, ada: {up: 8}}}

  - name: Each Battler has one Turn a round, and a player with none left is skipped
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - refuse: {piece: rex, do: pass}
      - {piece: ada, do: pass}
      - {piece: rex, do: pass}
      - expect: {round: 1, team: 2}
      - refuse: {piece: rex, do: pass}
      - refuse: {piece: ada, do: pass}
      - {piece: sam, do: pass}
      - expect: {round: 2, team: 1}

  - name: A Move Action commits the player to that Battler
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      bo: {class: recruit, team: 1, at: 1f5}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - expect: {legal: 22}  # each has 8 moves, 2 Jabs and pass
      - {piece: ada, do: move, to: 1f3}
      - refuse: {piece: bo, do: jab, target: rex}
      - refuse: {piece: bo, do: pass}
      - expect: {team: 1, legal: 3}

  - name: Brace is Free, works once a round and commits the player to nobody
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [brace]}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: brace}
      - expect: {team: 1, pieces: {ada: {body_def: 1, statuses: [braced]}}}
      - refuse: {piece: ada, do: brace}
      - {piece: bo, do: pass}
      - {piece: rex, do: jab, target: ada, rolls: {attack: 10}}
      - refuse: {piece: ada, do: brace}
      - {piece: ada, do: pass}
      - expect: {round: 2, pieces: {ada: {up: 11, body_def: 0, statuses: []}}}
      - {piece: ada, do: brace}

  - name: A player with no ready Battler still gets a go for Free Powers, and may wait
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [brace]}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
      tom: {class: recruit, team: 2, at: 2f3}
    steps:
      - refuse: {do: wait}
      - {piece: ada, do: pass}
      - refuse: {piece: ada, do: brace}
      - {piece: rex, do: pass}
      - expect: {team: 1, legal: 2}  # Brace and wait
      - refuse: {piece: ada, do: jab, target: rex}
      - {do: wait}
      - {piece: sam, do: pass}
      - {piece: ada, do: brace}
      - expect: {round: 1, team: 2, pieces: {ada: {statuses: [braced]}}}

  - name: Volley deals 6 and spends the Turns of two ready Battlers
    example: true
    notes: "A joint Power hits hard, but the ally gives up its own Turn for it."
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1, powers: [volley]}
      bo: {class: recruit, team: 1, at: 1f5}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2r1}
    steps:
      - refuse: {piece: ada, do: volley, target: sam, with: ada}
      - refuse: {piece: ada, do: volley, target: sam, with: rex}
      - {piece: ada, do: volley, target: sam, with: bo, rolls: {attack: 10}}
      - {piece: rex, do: pass}
      - expect: {round: 1, team: 2, pieces: {sam: {up: 4}}}

  - name: A joint Power cannot name an ally that has had its Turn
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [volley]}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: bo, do: pass}
      - {piece: rex, do: pass}
      - refuse: {piece: ada, do: volley, target: rex, with: bo}
      - expect: {round: 1, team: 1}

  - name: The last player with a Battler wins at once
    order: [2, 1]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, up: 1}
      rex: {class: recruit, team: 2, at: 2f1}
      sam: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: rex, do: jab, target: ada, rolls: {attack: 10}}
      - expect: {result: 2, pieces: {ada: removed}}

  - name: The game is a draw at the end of the last round
    options: {round_limit: 2}
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: pass}
      - {piece: rex, do: pass}
      - {piece: ada, do: pass}
      - expect: {round: 2, result: none}
      - {piece: rex, do: pass}
      - expect: {result: draw}

  - name: With three players every Front Line faces every other, and play goes on when one is out
    order: [3, 1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, up: 2}
      rex: {class: recruit, team: 2, at: 2f3}
      zoe: {class: recruit, team: 3, at: 3f5}
    steps:
      - expect: {team: 3, legal: 12}  # 9 moves, 2 Jabs and pass
      - {piece: zoe, do: jab, target: ada, rolls: {attack: 10}}
      - expect: {round: 1, team: 2, result: none, pieces: {ada: removed}}
      - {piece: rex, do: jab, target: zoe, rolls: {attack: 10}}
      - expect: {round: 2, team: 3, pieces: {zoe: {up: 8}}}
