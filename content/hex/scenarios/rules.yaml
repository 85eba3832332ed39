scenarios:
  - name: A chain may bend on its way from the bottom to the top
    example: true
    pieces:
      stone_g1: {class: stone, team: 1, at: g1}
      stone_g2: {class: stone, team: 1, at: g2}
      stone_f3: {class: stone, team: 1, at: f3}
      stone_f4: {class: stone, team: 1, at: f4}
      stone_e5: {class: stone, team: 1, at: e5}
      stone_e7: {class: stone, team: 1, at: e7}
      stone_d8: {class: stone, team: 1, at: d8}
      stone_d9: {class: stone, team: 1, at: d9}
      stone_d10: {class: stone, team: 1, at: d10}
      stone_c11: {class: stone, team: 1, at: c11}
    steps:
      - {do: place, at: e6}
      - expect: {result: 1}

  - name: The other player's edges do not count
    pieces:
      stone_a6: {class: stone, team: 1, at: a6}
      stone_b6: {class: stone, team: 1, at: b6}
      stone_c6: {class: stone, team: 1, at: c6}
      stone_d6: {class: stone, team: 1, at: d6}
      stone_e6: {class: stone, team: 1, at: e6}
      stone_f6: {class: stone, team: 1, at: f6}
      stone_g6: {class: stone, team: 1, at: g6}
      stone_h6: {class: stone, team: 1, at: h6}
      stone_i6: {class: stone, team: 1, at: i6}
      stone_j6: {class: stone, team: 1, at: j6}
    steps:
      - {do: place, at: k6}
      - expect: {team: 2, legal: 110}
