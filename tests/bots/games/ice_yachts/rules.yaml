# Sail both your yachts over the lake, west to east. The wind is rolled each turn, and snow is slow.
game:
  words: {piece: yacht}
  teams: {first: random}
  board:
    map:
      - ....s....o....ss....s...
      - ...ss...s....o...s......
      - ......o...ss....o...s...
      - ...ss...s....o...s......
      - ....s....o....ss....s...
  pieces: {abilities: [sail, hike_out, trim]}
  flow:
    do:
      - rounds:
          - take_turns:
              - run: weather
              - act: [helm]
            once: true
          - check_endings: round_end
stats:
  wind: {default: 2}
  nerve: {is: pool, default: 2}
  home: {name: Yachts Home, of: team}
terrains:
  snow: {letter: s, cost: 2}
  open_water: {letter: o, impassable: true}
regions:
  finish: {cells: [x1-x5]}
reaches:
  glide: {path: {up_to: wind}}
procedures:
  weather:
    do:
      - let: {gust: {roll: d3, named: wind}}
      - set: {wind: gust}
        who: {pieces: own}
ability_types:
  helm: {ends_turn: true}
abilities:
  sail:
    type: helm
    choose:
      to: {cells: empty, within: glide}
    do:
      - {move: self, to: to}
      - if: {cell: to, inside: finish}
        then:
          - {gain: {home: 1}, who: you}
          - remove: self
  hike_out:
    type: helm
    ends_turn: false
    once_per: turn
    cost: {nerve: 1}
    do: [{gain: {wind: 2}}]
  trim:
    type: helm
    do: [{gain: {nerve: 1}}]
pieces:
  yacht: {letter: Y}
endings:
  both_home:
    win_if: {check: you.home, at_least: 2}
  ahead_at_thaw:
    win_if: {all: [{check: turn, at_least: 120}, {leads_in: you.home}]}
  thaw:
    draw_if: {check: turn, at_least: 120}
templates:
  lake:
    pieces:
      red_one: {class: yacht, team: 1, at: a1}
      red_two: {class: yacht, team: 1, at: a4}
      blue_one: {class: yacht, team: 2, at: a5}
      blue_two: {class: yacht, team: 2, at: a2}
