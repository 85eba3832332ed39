kinds:
  heroes: {is: piece, name: Hero, plural: Heroes}
  monsters: {is: piece, name: Monster}
  actions: {is: ability, name: Action}
  treasures: {is: ability, name: Treasure, type: item}
  dungeons: {is: template, name: Dungeon}

game:
  words: {piece: figure, team: player, board: map}
  board: {grid: squares}
  teams:
    at_least: 2
    at_most: 5
    sides:
      party: {}
      horde:
        teams: last
        script:
          - {use: swipe}
          - {use: parry}
          - {use: breathe, prefer: [{least: target.vigour}]}
          - {use: strike, prefer: [{least: target.vigour}]}
          - {use: shoot, prefer: [{least: target.vigour}]}
          - {use: move, if: {piece: self, under: awake}, toward: {pieces: enemy}}
  pieces: {abilities: [move, strike, wait, swipe]}
  setup: {template: wyrms_hall}
  flow:
    opening:
      - each_team: [{phase: mustering}]
    do:
      - rounds:
          - take_turns:
              - phase: stirring
              - each_piece:
                  - act: [stride, deed, item]
              - {refill: [moves], who: {pieces: own}}
              - check_endings: turn_end
            once: true
          - check_endings: round_end

phases:
  mustering:
    flavor: A lone hero is tougher, and the Wyrm grows with the party.
    values: {shared_vigour: 20, per_hero: 13}
    do:
      - if: {on_side: party}
        then:
          - grow: {vigour: {of: shared_vigour, minus: {of: {count: {pieces: friendly}}, times: 5}}}
            who: {pieces: own}
          - {grow: {vigour: per_hero}, who: {pieces: enemy, class: wyrm}}
          - {refill: [vigour], who: {pieces: any}}
  stirring:
    do:
      - if: {on_side: horde}
        then:
          - give: awake
            who: {pieces: own, threatened_by: torchlight}

stats:
  vigour: {is: pool, vital: true}
  moves: {name: Move, plural: Moves, is: pool, allowance: true, default: 4}
  might: {default: 2, notes: The dice that a figure rolls to attack.}
  guard: {default: 1, notes: The dice that a figure rolls to defend.}
  nerve: {is: pool, default: 0, notes: Spent on tricks and reactions. Each star in a figure's attack roll brings 1 back.}

dice:
  bone:
    name: Bone Die
    faces: [skull, skull, [skull, star], shield, shield, star]
    icons:
      skull: M12 2a9 9 0 0 1 5 16v4H7v-4a9 9 0 0 1 5-16ZM8 9a2 2 0 1 0 .1 0ZM16 9a2 2 0 1 0 .1 0Z
      shield: M12 1l9 3v8q0 7-9 11q-9-4-9-11V4Z
      star: M12 1l3 8h8l-6.5 5.5L19 23l-7-5-7 5 2.5-8.5L1 9h8Z

reaches:
  walking: {path: {up_to: moves, through: friendly}}
  arms_length: {name: Arm's Length, range: 1, in_sight: true}
  bowshot: {range: 2-4, in_sight: true}
  torchlight: {range: 1-5, in_sight: true}

statuses:
  awake:
    adjective: true
    icon: M1 12q11-13 22 0-11 13-22 0ZM12 8a4 4 0 1 0 .1 0Z
    flavor: It has seen you, and it will not sleep again.

endings:
  wyrm_slain:
    win_if: {all: [{on_side: party}, {none: {pieces: enemy, class: wyrm}}]}
  party_lost:
    lose_if: {all: [{on_side: party}, {none: {pieces: own}}]}
  darkness:
    flavor: The last torch gutters.
    values: {last_round: 25}
    only_at: round_end
    lose_if: {all: [{on_side: party}, {check: round, at_least: last_round}]}
