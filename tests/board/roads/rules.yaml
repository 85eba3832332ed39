game:
  board:
    spaces:
      mill: {at: [0, 0], links: [ford, market]}
      ford: {at: [3, 1], links: [keep, market]}
      market: {at: [1, 3], links: keep, name: Old Market}
      keep: {at: [5, 4]}
  flow:
    do:
      - take_turns:
          - act: [ride]
          - check_endings: turn_end
ability_types:
  action: {ends_turn: true}
abilities:
  ride:
    type: action
    choose:
      to: {cells: empty, within: {range: 1}}
    do: [{move: self, to: to}]
pieces:
  rider: {letter: R, abilities: [ride]}
endings:
  dusk: {draw_if: {check: turn, at_least: 20}}
templates:
  race:
    pieces:
      ann: {class: rider, team: 1, at: mill}
      bob: {class: rider, team: 2, at: keep}
