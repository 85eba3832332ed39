game:
  board: {columns: 9, rows: 7}
  teams: {first: random}
  flow:
    opening:
      - for_each: {cells: any, inside: seams}
        as: spot
        do: [{give: nugget, at: spot}]
    do:
      - take_turns:
          - act: [walk]
          - act: [work]
          - for_each: {pieces: friendly, inside: yard}
            as: smith
            do: [{gain: {fame: smith.ingots}}, {set: {ingots: 0}, who: smith}]
          - check_endings: turn_end
stats:
  ore: {default: 0}
  ingots: {default: 0}
  fame: {of: team}
statuses:
  nugget: {held_by: area}
regions:
  seams: {cells: [a5-a7, i5-i7, c7-g7]}
  yard: {cells: [d1-f1]}
terrains:
  furnace: {letter: f, impassable: true}
ability_types:
  walk: {ends_turn: true}
  work: {ends_turn: true}
abilities:
  walk:
    type: walk
    choose: {to: {cells: empty, within: {path: {up_to: 2}}}}
    do: [{move: self, to: to}]
  stay: {type: walk}
  gather:
    type: work
    requires: {all: [{piece: self, under: nugget}, {check: self.ore, at_most: 1}, {check: self.ingots, is: 0}]}
    do: [{clear: nugget, at: self}, {gain: {ore: 1}}]
  smelt:
    type: work
    requires: {all: [{exists: {cells: any, terrain: furnace, within: {range: 1}}}, {check: self.ore, at_least: 1}]}
    do: [{gain: {ingots: self.ore}}, {set: {ore: 0}}]
  wait: {type: work}
pieces:
  smith: {letter: S, abilities: [walk, stay, gather, smelt, wait]}
endings:
  famous: {win_if: {check: you.fame, at_least: 4}}
  cold: {draw_if: {check: turn, at_least: 120}}
templates:
  usual:
    map: [........., ........., ........., ....f...., ........., ........., .........]
    picture: [........., ........., ........., ........., ........., ........., ..S...s..]
