# Every name that the words' examples use. The generator adds a board, teams, a flow and rules.
stats:
  life: {is: pool, vital: true}
  energy: {is: pool, optional: true}
  armour: {default: 1}
  morale: {default: 0, at_least: -3, at_most: 5}
  might: {is: span, default: 2d4kh1}
  luck: {is: die, default: fate}
  price: {default: 1}
  score: {of: team}
dice:
  fate: {faces: [0, 1, 1, 3]}
terrains:
  rubble: {letter: r, cost: 2, cover: 1}
  pit: {letter: p, impassable: true, blocks_sight: true}
regions:
  wells: {cells: [b2, c2, c3]}
reaches:
  nearby: {range: 1-2}
  walk: {path: {up_to: 2}}
  sighted: {range: 1-3, in_sight: true}
shapes:
  blast: {picture: [.X., XOX, .X.], overhang: clipped}
  bar: {picture: [OX]}
zones:
  deck: {seen_by: nobody, cards: {feint: 1, spell: 2, trinket: 2, golem: 1}, refill_from: discard}
  hand: {seen_by: owner, limit: 3, overflow: discard}
  discard: {}
  stall: {of: game, cards: {trinket: 1, feint: 1}, shuffled: true}
terms:
  trinket: {values: {price: 2}}
lists:
  scrolls: {}
tables:
  matchups: {rows: {soldier: {huge: -1, soldier: 1}, huge: {soldier: 2}}, default: 1}
procedures:
  duel:
    inputs: {rival: {type: piece}}
    outcomes: [won, lost]
    do:
      - {chance: 50, named: duel, then: [{lose: {life: 1}, who: rival}, {finish: won}]}
      - finish: lost
ability_types:
  action: {ends_turn: true}
  quick: {once_per: turn}
abilities:
  wait: {type: action, of: team}
  stride: {type: action, choose: {to: {cells: empty, within: walk}}, do: [{move: self, to: to}]}
  shove: {type: action, choose: {target: {pieces: enemy, within: nearby}}, do: [{push: target, away_from: self}]}
  feint: {type: quick, of: team, played_from: hand, goes_to: discard, do: [{draw: 1}]}
statuses:
  stunned: {tags: [harmful], forbid: {using: [quick]}}
  mist: {held_by: area, shape: blast, lasts: {turns: 3}, forbid: {entering: true}}
  banner: {held_by: team, modify: {life: {minus: 3}}}
pieces:
  soldier: {stats: {life: 14, energy: 3}, promotes_to: golem, slots: [neck]}
  charm: {slot: neck, stats: {life: 2, price: 2}}
  golem: {tags: [huge], stats: {life: 20}}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
  dusk: {draw_if: {check: turn, at_least: 40}}
