scenarios:
  - name: High Tide floods a slot, which wounds whoever is in it when the round ends
    example: true
    notes: The water stays in the slot, so a Battler that moves escapes it.
    order: [1, 2]
    pieces:
      maren: {class: tide_caller, team: 1, at: 1f1}
      rex: {class: recruit, team: 2, at: 2f2}
    steps:
      - {piece: maren, do: high_tide, at: 2f2}
      - {piece: maren, do: pass}
      - {piece: rex, do: pass}
      - expect: {round: 2, statuses: [{status: flooded, at: 2f2}], pieces: {rex: {up: 9}}}
      - {piece: maren, do: pass}
      - {piece: rex, do: move, to: 2f4}
      - {piece: rex, do: pass}
      - expect: {round: 3, statuses: [], pieces: {rex: {up: 9}}}

  - name: A Breaker floods the slots that it hits, and the Drowned do not mind the water
    order: [1, 2]
    pieces:
      vane: {class: barnacled_captain, team: 1, at: 1f1, powers: [breaker]}
      rex: {class: recruit, team: 2, at: 2f1}
      jory: {class: deckhand, team: 2, at: 2f2}
    steps:
      - {piece: vane, do: breaker, at: 2f1, rolls: {attack: [20, 20]}}
      - {piece: rex, do: pass}
      - {piece: jory, do: pass}
      - expect: {round: 2, pieces: {rex: {up: 8}, jory: {up: 9}}}

  - name: Undertow holds a Battler in place for a Broadside
    order: [1, 2]
    pieces:
      lorelei: {class: siren, team: 1, at: 1r1, powers: [undertow]}
      nip: {class: powder_monkey, team: 1, at: 1f1, powers: [broadside]}
      jory: {class: deckhand, team: 1, at: 1f2}
      rex: {class: recruit, team: 2, at: 2f1}
    steps:
      - {piece: lorelei, do: undertow, target: rex, rolls: {attack: 20, overcome: 1}}
      - refuse: {piece: rex, do: move, to: 2r5}
      - {piece: rex, do: pass}
      - {piece: nip, do: broadside, at: 2f1, with: jory, rolls: {attack: 20, overcome: 1}}
      - expect: {round: 2, pieces: {rex: {up: 6, statuses: [floundering]}}}
