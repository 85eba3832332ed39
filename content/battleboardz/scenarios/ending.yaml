# Ending
scenarios:
  - name: In King Mode a team loses with its King, whatever else it has left
    example: true
    notes: "The rest of the army cannot fight on alone."
    options: {board: 5, king_mode: true}
    team: 2
    pieces:
      king: {class: king, team: 1, at: c2, hp: 20}
      guard: {class: warrior, team: 1, at: a1}
      rival: {class: king, team: 2, at: e5}
      knight: {class: knight, team: 2, at: c4}
    steps:
      - {piece: knight, do: attack, target: king, rolls: {hit: 80, block: 26, damage: 30}}
      - expect: {result: 2, pieces: {king: removed, guard: {hp: 100}}}

  - name: The game is a draw when both teams lose their last piece in one turn
    options: {board: 5, king_mode: false}
    pieces:
      mage: {class: mage, team: 1, at: a1, hp: 1}
      foe: {class: knight, team: 2, at: e5, hp: 1}
    steps:
      - {piece: mage, do: earthquake}
      - expect: {result: draw, pieces: {mage: removed, foe: removed}}

  - name: A game that starts with one piece a team is a draw after 30 turns
    options: {board: 5, king_mode: false}
    pieces:
      south: {class: warrior, team: 1, at: a1}
      north: {class: warrior, team: 2, at: e5}
    steps:
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - {piece: north, do: defend, turns: 1}
      - {piece: south, do: defend, turns: 1}
      - expect: {turn: 30, result: none}
      - {piece: north, do: defend, turns: 1}
      - expect: {result: draw}
