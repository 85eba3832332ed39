kinds:
  runes: {is: ability, name: Rune, type: action}
  elements: {is: term, name: Element}

game:
  words: {piece: figure, cell: tile, board: arena, team: [army, armies], turn: go, round: cycle}
  board: {columns: option.size, rows: 5}
  teams:
    at_least: 2
    at_most: 4
    first: random
    sides:
      attackers: {teams: 1}
      wardens:
        teams: 4
        script:
          - use: shove
            if: {check: target.life, at_least: 2}
            prefer: [{nearest: target}, {least: target.life}, {most: target.armour}]
          - {use: stride, toward: {pieces: enemy}, until: {exists: {pieces: enemy, within: nearby}}}
  pieces: {abilities: [rest]}
  flow:
    opening:
      - {roll_for_order: d6, named: order, plus: {count: {pieces: friendly}}}
    do:
      - {take_turns: [{gain: {score: 1}}], once: true}
      - rounds:
          - take_turns:
              - {upkeep: turns, order: [stunned]}
              - {act: [action], by: {has: life}, first: {under: stunned}, anytime: [quick], or_stop: yield}
              - {act: [form_up, shove], must: [form_up], by: {class: golem}}
              - {phase: tidy_up}
            while: {check: turn, at_most: {of: round, times: 4}}
          - {upkeep: rounds, in_order: true}
          - {count_down: rounds}
          - {check_endings: round_end}
  setup:
    template: corner
    budget: life
    spend: up_to
    placing: {symmetries: [left_right]}
    quotas:
      giants: {tagged: huge, exactly: 1, when: option.giants}
      helmets: {tagged: worn, at_most: 1, per_class: true}
      crowd: {at_least: 1, at_most: 9}

options:
  size: {choices: [5, 6], labels: [Tight, Roomy], default: 5}
  goal: {between: 1-90, default: 30}
  giants: {default: false}

stats:
  life: {is: pool, vital: true, also_counts: [armour, scrolls]}
  energy: {is: pool, optional: true}
  dashes: {name: Dash, plural: Dashes, is: pool, allowance: true, default: 1}
  armour: {default: 1, at_most: 900}
  luck: {is: percent, default: 20}
  might: {is: span, default: 1-6}
  grasp: {is: reach, default: nearby}
  score: {of: team, default: 0}

lists:
  scrolls: {holds: runes}
  vault: {usable: false}
  knacks: {}

elements:
  stone: {values: {guard: armour}}

regions:
  home: {name: Home Rows, rows: 1-2}
  far_end: {far_rows: 1}
  wells: {cells: [c3, d3]}

reaches:
  nearby: {name: Nearby, range: 1-2, adjective: true}
  diamond: {range: 0-3, counting: orthogonal_steps, cost: 2}
  hop:
    ways:
      crooked: {leap: [2, 1], onto: [empty]}
      homing: {within: diamond, from: far_end, to: home}
      charge: {line: [forward, diagonal], unobstructed: true, onto: [empty, enemy]}

shapes:
  blast: {picture: [.X., XOX, .X.], overhang: clipped}
  bar: {picture: [OX], placed_in: home}

pieces:
  soldier:
    letter: S
    stats: {life: 60, energy: 9}
    abilities: [shove]
    slots: [helmet]
    starts_with: [{status: mending, stacks: 2}]
    while:
      stunned: {modify: {armour: {plus: 1}}, each_own_turn: [{gain: {energy: 1}}]}
  golem: {tags: [huge], fielded: false, stats: {life: 40}}
  serpent: {fielded: false, shape: bar, stats: {life: 40}}
  visor: {slot: helmet, tags: [worn], stats: {armour: 2}, abilities: [barter]}

ability_types:
  action: {name: Action, performer: doer, ends_turn: true, hotkey: F1}
  quick:
    name: Quick Rune
    requires: {check: self.life, at_least: 2}
    cost: {dashes: 1}
    once_per: turn
    afterwards: [{gain: {score: 1}}]
  slow: {cooldown: {rounds: 2}}

abilities:
  rest: {type: action, do: [{refill: [dashes]}]}
  yield: {type: action}
  stride: {type: action, choose: {to: {cells: empty, within: nearby}}, do: [{move: self, to: to}]}
  boast: {type: slow, of: team, requires: {on_side: attackers}, do: [{gain: {score: 1}}]}
  shove:
    type: action
    choose:
      target: {pieces: enemy}
    do: [{push: target, away_from: self}]

procedures:
  duel:
    performer: challenger
    inputs:
      rival: {type: piece}
      stake: {type: number, default: 2}
      fair: {type: flag, default: true}
    outcomes: [won, lost]
    do:
      - {if: {not: fair}, then: [{finish: won}]}
      - {chance: self.luck, named: duel, then: [{lose: {life: stake}, who: rival}, {finish: won}]}
      - finish: lost
  harden:
    inputs:
      ward: {type: piece, name: patient}
      element: {type: term, kind: elements}
      spot: {type: cell}
    do:
      - {gain: {life: ward.element.guard}, who: ward}
      - {give: fog, at: spot}

statuses:
  stunned: {tags: [harmful], forbid: {using: [quick]}, values: {depth: 2}}
  mending: {each_turn: [{gain: {life: 1}}]}

phases:
  drill:
    do:
      - {each_piece: [{gain: {armour: 1}}], whose: any, by: {has: life}, highest_first: self.life}
      - {each_piece: [{lose: {armour: 1}}], whose: any, lowest_first: self.luck}
  tidy_up:
    name: Tidying Up
    do:
      - {count_down: turns}
      - {check_endings: turn_end}

endings:
  hemmed_in: {lose_if: {all: [{not: {can_use: action}}, {repeated: 9, in_last: 20}]}, tested_for: next}
  rout: {lose_if: {none: {pieces: friendly}}}
  triumph: {win_if: {check: you.score, at_least: option.goal}, only_at: turn_end}
  stalemate: {draw_if: {check: round, at_least: 20}, countdown: 3}

armies:
  pair:
    total: 90
    pieces:
      ann: {class: soldier, at: a1, cards: [visor], scrolls: [spark], armour: 3}

terrains:
  rubble: {letter: r, values: {height: 1}}

templates:
  corner:
    options: {size: 5}
    mirror: top_bottom
    legend:
      "+": {class: soldier, team: 2}
    picture: [....., ....., ....., .S+.., .....]
  pairs: {armies: [pair, pair]}
