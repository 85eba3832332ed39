kinds:
  units: {is: piece, name: Unit}
  maps: {is: template, name: Map}
  actions: {is: ability, name: Action}
  musters: {is: ability, name: Muster}

game:
  words: {piece: unit, team: player, board: map}
  board: {grid: hexes}
  teams: {at_most: 4}
  pieces: {abilities: [move, attack]}
  setup: {template: harrow_ford}
  flow:
    do:
      - rounds:
          - take_turns:
              - phase: dawn
              - act: [command]
                anytime: [order]
              - refill: [moves, attacks]
                who: {pieces: own}
              - check_endings: turn_end
            once: true
          - check_endings: round_end

phases:
  dawn:
    values: {stipend: 2, rent: 2, seasoned: 8, hardening: 4}
    do:
      - gain:
          gold: {of: stipend, plus: {of: {count: {cells: any, terrain: village, owned_by: you}}, times: rent}}
      - upkeep: turns
      - for_each: {pieces: own, where: {check: it.xp, at_least: seasoned}}
        as: veteran
        do:
          - {lose: {xp: seasoned}, who: veteran}
          - {grow: {hp: hardening}, who: veteran}
          - {promote: veteran, keep: [hp, xp]}
          - {refill: [hp], who: veteran}

stats:
  hp: {name: HP, is: pool, vital: true}
  moves: {name: Move, plural: Moves, is: pool, allowance: true, default: 5}
  attacks: {name: Attack, plural: Attacks, is: pool, allowance: true, default: 1}
  gait: {name: Gait, is: reach, default: foot}
  damage: {name: Damage, notes: "The HP that each hit takes, before armour."}
  strikes: {name: Strike, plural: Strikes, notes: How many times a unit strikes in one fight.}
  shelter:
    name: Cover
    is: percent
    default: 0
    notes: The chance that a strike at the unit misses. It comes from the ground that the unit stands on.
  xp: {name: XP, default: 0, notes: "Experience, which is earned by fighting and leads to promotion."}
  gold: {name: Gold, of: team, default: 45}

reaches:
  foot: {name: Marching, path: {up_to: moves, through: friendly, stops_beside: enemy}}
  mounted: {name: Riding, path: {up_to: moves, through: friendly, stops_beside: enemy}}
  skirmishing: {name: Skirmishing, path: {up_to: moves, through: friendly, counts_as: foot}}

statuses:
  liege:
    name: In Command
    adjective: true
    icon: M3 6l5 5 4-7 4 7 5-5-2 13H5Z
    flavor: No one fights on for a dead lord's pay.
    triggers:
      - when: defeated
        do:
          - remove: {pieces: own}
          - for_each: {cells: any, owned_by: you}
            as: village
            do: [{claim: village, for: nobody}]

endings:
  routed:
    lose_if: {none: {pieces: own}}
  winter:
    flavor: The snow shuts the passes, and the border lies wherever the banners stand.
    values: {last_round: 24}
    only_at: round_end
    win_if:
      all:
        - {check: round, at_least: last_round}
        - leads_in: {count: {cells: any, terrain: village, owned_by: you}}
  truce:
    values: {last_round: 30}
    only_at: round_end
    draw_if: {check: round, at_least: last_round}
