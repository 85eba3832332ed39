kinds:
  minions: {is: piece, name: Minion}
  races: {is: piece, name: Race}
  aspect_cards: {is: piece, name: Aspect Card}
  actions: {is: ability, name: Action}
  powers: {is: ability, name: Power, type: standard}
  aspects: {is: term, name: Aspect}
  ranges: {is: reach, name: Range}
  areas: {is: shape, name: Area}
  teams: {is: army, name: Team}

game:
  words:
    piece: Battler
    cell: slot
    board: Battlefield
    team: player
    turn: Turn
  board:
    columns: option.width
    lines: {f: Front Line, r: Rear Line}
    rulings:
      columns: The sheet gives no width for a Line, so the players agree on one.
      lines: With more than two players, every Front Line faces every other.
  teams:
    at_least: 2
    at_most: 4
    rulings:
      at_most: The sheet sets no limit on players, so this one is ours.
  pieces:
    abilities: [lead, move, switch, swap, pass]
  flow:
    opening:
      - phase: initiative
    do:
      - rounds:
          - refill: [turns, move_actions]
            who: {pieces: any}
          - take_turns:
              - phase: turn
            while: {exists: {pieces: any, has: turns}}
          - phase: round_end
  setup:
    template: union_v_flux
    budget: up
    one_in: front

options:
  width: {name: Line Width, between: 4-8, default: 5}
  round_limit: {name: Round Limit, between: 1-1000, default: 50}

stats:
  up:
    name: UP
    flavor: A Battler's price and its life, in a single figure.
    is: pool
    vital: true
    also_counts: [powers, spare]
    rulings:
      also_counts: All that a Battler costs is also its life. A character's cards add their stats together.
  spare: {name: Spare UP, default: 0, flavor: Savings for a Power that may be wanted later.}
  body_atk: {name: Body ATK, default: 0}
  body_def: {name: Body DEF, default: 0}
  body_boost: {name: Body Boost, default: 0}
  mind_atk: {name: Mind ATK, default: 0}
  mind_def: {name: Mind DEF, default: 0}
  mind_boost: {name: Mind Boost, default: 0}
  soul_atk: {name: Soul ATK, default: 0}
  soul_def: {name: Soul DEF, default: 0}
  soul_boost: {name: Soul Boost, default: 0}
  turns: {name: Turn, plural: Turns, is: pool, allowance: true, default: 1}
  move_actions: {name: Move Action, plural: Move Actions, is: pool, allowance: true, default: 1}

aspects:
  body:
    name: Body
    values: {atk: body_atk, def: body_def, boost: body_boost}
  mind:
    name: Mind
    values: {atk: mind_atk, def: mind_def, boost: mind_boost}
  soul:
    name: Soul
    values: {atk: soul_atk, def: soul_def, boost: soul_boost}

lists:
  powers: {name: Bought Powers, holds: powers}
  reserve: {name: Reserve, holds: powers, usable: false}
