# Move Actions and Swapping
scenarios:
  - name: A Battler moves once a round, to any empty slot of its own two Lines
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1r1}
      bo: {class: recruit, team: 1, at: 1f4}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - refuse: {piece: ada, do: move, to: 1f4}
      - refuse: {piece: ada, do: move, to: 2f2}
      - {piece: ada, do: move, to: 1f5}
      - refuse: {piece: ada, do: move, to: 1f1}
      - refuse: {piece: ada, do: switch, with: bo}
      - {piece: ada, do: jab, target: rex, rolls: {attack: 10}}
      - expect: {pieces: {ada: {at: 1f5}, rex: {up: 8}}}

  - name: A switch with a neighbour costs that ally its Move Action, but not its Turn
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f2}
      bo: {class: recruit, team: 1, at: 1r2}
      diagonal: {class: recruit, team: 1, at: 1r3}
      distant: {class: recruit, team: 1, at: 1f4}
      rex: {class: recruit, team: 2, at: 2f2}
    steps:
      - refuse: {piece: ada, do: switch, with: diagonal}
      - refuse: {piece: ada, do: switch, with: distant}
      - refuse: {piece: ada, do: switch, with: rex}
      - {piece: ada, do: switch, with: bo}
      - {piece: ada, do: pass}
      - {piece: rex, do: pass}
      - refuse: {piece: bo, do: move, to: 1f1}
      - {piece: bo, do: jab, target: rex, rolls: {attack: 10}}
      - expect: {pieces: {ada: {at: 1r2}, bo: {at: 1f2}, rex: {up: 8}}}

  - name: A Swap pays for a reserve Power from spare UP, and it can be used at once
    example: true
    notes: "UP left unspent when the team was built can buy a Power in the middle of a Battle."
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, reserve: [beam, burst], spare: 2}
      bo: {class: recruit, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - refuse: {piece: ada, do: beam, target: rex}
      - refuse: {piece: ada, do: swap, in: burst}
      - refuse: {piece: ada, do: swap, in: beam, out: jab}
      - {piece: ada, do: swap, in: beam}
      - expect: {team: 1, pieces: {ada: {up: 12, spare: 0, powers: [beam], reserve: [burst]}}}
      - refuse: {piece: bo, do: pass}
      - {piece: ada, do: move, to: 1r1}
      - {piece: ada, do: beam, target: rex, rolls: {attack: 10}}
      - expect: {pieces: {rex: {up: 7}}}

  - name: Swapping a dearer Power out returns the difference, once a Turn
    order: [1, 2]
    pieces:
      ada: {class: recruit, team: 1, at: 1f1, powers: [burst], reserve: [dart]}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: ada, do: move, to: 1f2}
      - {piece: ada, do: swap, in: dart, out: burst}
      - expect: {pieces: {ada: {up: 13, spare: 2, powers: [dart], reserve: [burst]}}}
      - refuse: {piece: ada, do: swap, in: burst, out: dart}
      - refuse: {piece: ada, do: burst, at: 2f1}
