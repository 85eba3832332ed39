game:
  board: {columns: option.size}
  teams: {at_least: 2, at_most: 4}
  pieces: {abilities: [rest, poke, walk]}
  flow:
    do:
      - take_turns:
          - act: [quick, slow]
          - upkeep: turns
          - count_down: turns
          - check_endings: turn_end

options:
  size: {between: 3-26, default: 5}
  foggy: {default: false}

stats:
  life: {is: pool, vital: true, default: 10}
  energy: {is: pool, optional: true}
  armour: {default: 0}
  aim: {is: percent, default: 50}
  might: {is: span, default: 1-6}
  grasp: {is: reach, default: near}
  tally: {default: 0}
  score: {of: team}

reaches:
  near: {range: 1}
  distant: {range: 2-4}

ability_types:
  quick: {}
  slow: {ends_turn: true}

abilities:
  rest: {type: slow}
  poke:
    type: quick
    tags: [rough]
    choose:
      target: {pieces: any}
      force: {number: 1, up_to: 30}
    do:
      - lose: {life: force}
        who: target
  walk:
    type: quick
    choose:
      to: {cells: empty}
    do:
      - move: self
        to: to

pieces:
  scout: {letter: S, tags: [light]}
  golem:
    letter: G
    tags: [heavy]
    stats: {life: 20, energy: 5}

statuses:
  muddy: {tags: [dirty]}
  dusty: {tags: [dirty], again: stack}
  shiny: {tags: [clean]}

endings:
  rout:
    lose_if: {none: {pieces: friendly}}
