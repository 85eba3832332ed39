scenarios:
  - name: A Skeleton rises beside its master, and fights on the next turn
    example: true
    options: {board: 5}
    pieces:
      morwen: {class: necromancer, team: 1, at: b2}
      bowman: {class: archer, team: 2, at: d4}
    steps:
      - refuse: {piece: morwen, do: raise_skeleton, place: d3}
      - {piece: morwen, do: raise_skeleton, place: c3}
      - expect: {pieces: {morwen: {mp: 60}}, cells: {c3: {class: skeleton, team: 1, hp: 30}}}
      - {piece: bowman, do: defend, turns: 1}
      - {piece: skeleton_1, do: attack, target: bowman, rolls: {hit: 50, damage: 20}}
      - expect: {pieces: {bowman: {hp: 77}}}

  - name: A team with two Skeletons cannot raise a third
    pieces:
      morwen: {class: necromancer, team: 1, at: b2}
      first: {class: skeleton, team: 1, at: a1}
      second: {class: skeleton, team: 1, at: a2}
      bowman: {class: archer, team: 2, at: d4}
    steps:
      - refuse: {piece: morwen, do: raise_skeleton, place: c3}

  - name: The Grave Curse kills, and passes to the allies next to its victim
    example: true
    notes: Keep a cursed piece away from its friends, or Cleanse it in time.
    options: {board: 5}
    pieces:
      morwen: {class: necromancer, team: 1, at: c3}
      victim: {class: archer, team: 2, at: c4, hp: 4}
      neighbour: {class: warrior, team: 2, at: d5}
      stranger: {class: knight, team: 2, at: a5}
    steps:
      - {piece: morwen, do: grave_curse, target: victim}
      - {piece: stranger, do: defend, turns: 1}
      - expect:
          pieces:
            victim: removed
            neighbour: {hp: 100, statuses: [grave_curse]}
            stranger: {statuses: [defending]}
            morwen: {statuses: []}

  - name: Rot stacks three times and no more
    pieces:
      morwen: {class: necromancer, team: 1, at: a1}
      monarch: {class: king, team: 2, at: a5, statuses: [{status: rot, stacks: 2}]}
      guard: {class: warrior, team: 2, at: g7}
    steps:
      - expect: {pieces: {monarch: {def: 6, block: 15}}}
      - {piece: morwen, do: corrode, target: monarch}
      - {piece: guard, do: defend, turns: 1}
      - {piece: morwen, do: corrode, target: monarch}
      - expect: {pieces: {monarch: {hp: 210, def: 4, block: 10, statuses: [{status: rot, stacks: 3}]}}}

  - name: Cleanse lifts both the curse and the Rot
    team: 2
    pieces:
      morwen: {class: necromancer, team: 1, at: a1}
      healer: {class: mage, team: 2, at: g7, hp: 50, statuses: [grave_curse, {status: rot, stacks: 3}]}
    steps:
      - {piece: healer, do: cleanse, target: healer}
      - expect: {pieces: {healer: {hp: 60, statuses: []}}}
