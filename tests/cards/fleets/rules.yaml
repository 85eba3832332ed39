game:
  board: {columns: 4}
  fog: {seen_if: {piece: target, under: burning}}
  flow:
    opening:
      - each_team: [{act: [launch]}, {act: [launch]}]
    do:
      - take_turns:
          - act: [fire]
          - check_endings: turn_end
regions:
  harbour: {rows: 1-2}
stats:
  hull: {is: pool, vital: true}
statuses:
  burning: {}
ability_types:
  order: {of: team, ends_turn: true}
abilities:
  launch:
    type: order
    choose:
      at: {cells: empty, inside: harbour}
    do: [{summon: boat, at: at}]
  fire:
    type: order
    choose:
      spot: {cells: any}
    do:
      - {lose: {hull: 1}, who: {pieces: enemy, inside: spot}}
      - {give: burning, who: {pieces: enemy, inside: spot}}
pieces:
  boat: {letter: B, stats: {hull: 2}}
endings:
  sunk: {lose_if: {none: {pieces: friendly}}}
  dusk: {draw_if: {check: turn, at_least: 60}}
