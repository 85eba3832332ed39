game:
  board: {grid: hexes}
  pieces: {abilities: [rest, move, shoot, fell, yield, dash]}
  flow:
    do:
      - take_turns:
          - upkeep: turns
          - act: [quick, slow]
          - refill: [moves]
            who: {pieces: friendly}
          - each_team: [{gain: {gold: {count: {cells: any, terrain: village, owned_by: you}}}}]
          - check_endings: turn_end
stats:
  hp: {name: HP, is: pool, vital: true, default: 20}
  moves: {name: Move, plural: Moves, is: pool, allowance: true, default: 5}
  dodge: {is: percent, default: 0}
  gait: {is: reach, default: foot}
  gold: {of: team}
reaches:
  foot: {path: {up_to: moves, through: friendly, stops_beside: enemy}}
  mounted: {path: {up_to: moves, through: friendly, stops_beside: enemy}}
  sneaking: {path: {up_to: moves, through: friendly, counts_as: foot}}
  flying: {path: {up_to: moves, through: [friendly, enemy], ignores_terrain: true}}
terrains:
  grass: {letter: g}
  forest:
    letter: f
    cost: {foot: 2, mounted: 3}
    blocks_sight: true
    cover: 2
    modify: {dodge: {plus: 50}}
    for:
      mounted: {modify: {dodge: {minus: 10}}}
      rider: {forbid: {using: shoot}}
  hills: {letter: h, cost: {foot: 2}, cover: 1}
  bog: {letter: b, stops: true}
  lake: {letter: x, impassable: true, colour: "#4f7fae"}
  thorns:
    letter: t
    triggers:
      - {when: enters, do: [{lose: {hp: 3}}, {change_terrain: here, to: grass}]}
  village:
    letter: v
    icon: M12 3l10 9h-3v8H5v-8H2Z
    each_own_turn: [{gain: {hp: 4}}]
    triggers:
      - {when: moves, do: [{claim: self}]}
ability_types:
  quick: {}
  slow: {ends_turn: true}
abilities:
  rest: {type: slow}
  move:
    type: quick
    choose:
      to: {cells: empty, within: self.gait}
    cost: {moves: {cost_to: to, by: self.gait}}
    do: [{move: self, to: to}]
  dash:
    type: slow
    choose:
      to: {cells: empty, within: {line: straight, range: 2}}
    do: [{move: self, to: to, along: self.gait}]
  shoot:
    type: slow
    choose:
      target: {pieces: enemy, within: {range: 1-4, in_sight: true}}
    do: [{lose: {hp: {of: 5, minus: {cover_of: target}}}, who: target}]
  fell:
    type: quick
    choose:
      trees: {cells: any, terrain: forest, within: {range: 1}}
    do: [{change_terrain: trees}]
  yield:
    type: slow
    requires: {piece: self, owned_by: you}
    do: [{claim: self, for: nobody}]
pieces:
  walker: {letter: W}
  rider: {letter: R, stats: {gait: mounted}}
  sneak: {letter: S, stats: {gait: sneaking}}
  bird: {letter: B, stats: {gait: flying}}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
  dusk: {draw_if: {check: turn, at_least: 60}}
templates:
  vale:
    map:
      - _ g f f g v _
      - g g f t g g h
      - g v g _ x x g
      - h g g b g f g
      - _ g g g g g _
    walls: [b2/c2, b3/c2]
    terrain: {d1: village}
    owners: {d1: 1, f5: 2}
    pieces:
      ann: {class: walker, team: 1, at: b2}
      bob: {class: rider, team: 2, at: f5}
