# Swim out to the oyster beds, fill your bag, and bring the pearls back to your own shore.
game:
  words: {piece: diver}
  board: {columns: 7, rows: 9}
  teams: {first: random}
  pieces: {abilities: [swim, dive, unload, snatch, float]}
  flow:
    do:
      - rounds:
          - take_turns: [{act: [action]}]
            once: true
          - check_endings: round_end
stats:
  pearls: {name: Pearl, plural: Pearls, default: 0, at_most: 4}
  landed: {name: Landed, of: team}
regions:
  shore: {rows: 1}
  beds: {cells: [b5, d5, f5]}
ability_types:
  action: {ends_turn: true}
abilities:
  swim:
    type: action
    choose:
      to: {cells: empty, within: {path: {up_to: 2}}}
    do: [{move: self, to: to}]
  dive:
    type: action
    requires: {all: [{piece: self, inside: beds}, {check: self.pearls, less_than: 4}]}
    do: [{gain: {pearls: {roll: d3, named: haul}}}]
  unload:
    type: action
    requires: {piece: self, inside: shore, has: pearls}
    do:
      - gain: {landed: self.pearls}
        who: you
      - set: {pearls: 0}
  snatch:
    type: action
    requires: {check: self.pearls, less_than: 4}
    choose:
      target: {pieces: enemy, within: {range: 1}, has: pearls}
    do:
      - test: d6
        named: grab
        at_least: 4
        then:
          - {lose: {pearls: 1}, who: target}
          - gain: {pearls: 1}
  float: {type: action}
pieces:
  diver: {letter: D}
endings:
  full_chest:
    values: {goal: 14}
    win_if: {all: [{check: you.landed, at_least: goal}, {leads_in: you.landed}]}
  ahead_at_sunset:
    win_if: {all: [{check: turn, at_least: 120}, {leads_in: you.landed}]}
  sunset:
    draw_if: {check: turn, at_least: 120}
templates:
  lagoon:
    mirror: diagonal
    picture: [......., ......., ......., ......., ......., ......., ......., ......., ..D.D..]
