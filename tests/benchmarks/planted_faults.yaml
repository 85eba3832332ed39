# Each is a mod of a shipped game. A playtest names the fault if it has a finding of one of the `kinds`, which is
# `about` the path where one is given.
two_in_a_row:
  game: tic_tac_toe
  kinds: [forced_win]
  mod: {patch: {endings: {three_in_a_row: {win_if: {in_a_row: 2}}}}}
connect_three:
  game: connect_four
  kinds: [forced_win, quick_win]
  mod: {patch: {endings: {four_in_a_row: {win_if: {in_a_row: 3}}}}}
near_goal:
  game: breakthrough
  kinds: [forced_win, quick_win]
  mod: {patch: {regions: {far_row: {far_rows: 4}}}}
glass_king:
  game: battleboardz
  template: 7x7_6_king
  kinds: [forced_win, quick_win]
  mod: {patch: {classes: {king: {stats: {hp: 25, def: 0}}}}}
head_start:
  game: breakthrough
  kinds: [seat]
  mod:
    patch:
      templates:
        standard: {picture: [..pppp.., p.p..p.p, ........, ........, ........, ........, PPPPPPPP, PPPPPPPP]}
free_corners:
  game: othello
  kinds: [seat]
  mod:
    patch:
      templates:
        standard: {picture: [d......d, ........, ........, ...Dd..., ...dD..., ........, ........, d......d]}
opening_gambit:
  game: connect_four
  kinds: [opening, forced_win]
  about: abilities.gambit
  mod:
    abilities:
      gambit:
        type: move
        requires: {check: turn, is: 1}
        do: [{for_each: {cells: empty, inside: heart}, as: slot, do: [{summon: disc, at: slot}]}]
    regions:
      heart: {cells: [d1, d2, c1, c2]}
huge_fireball:
  game: battleboardz
  template: 5x5_6
  kinds: [ability]
  about: spells.fireball
  mod: {patch: {spells: {fireball: {cost: {mp: 5}, values: {damage: 250-300}}}}}
smite_for_all:
  game: battleboardz
  template: 5x5_6
  kinds: [ability]
  about: spells.smite
  mod:
    spells:
      smite: {choose: {target: {pieces: enemy}}, do: [{lose: {hp: 70}, who: target}]}
    patch: {game: {pieces: {abilities: {add: [smite]}}}}
iron_knight:
  game: battleboardz
  template: 5x5_6
  kinds: [strong_class]
  about: classes.knight
  mod: {patch: {classes: {knight: {stats: {hp: 300, attack_dmg: 50-70}}}}}
paper_warrior:
  game: battleboardz
  template: 5x5_6
  kinds: [weak_class]
  about: classes.warrior
  mod: {patch: {classes: {warrior: {stats: {hp: 5, attack_dmg: 1-2}}}}}
crack_troopers:
  game: untold
  kinds: [strong_army, seat]
  about: teams.union_patrol
  mod: {patch: {minions: {trooper: {stats: {body_atk: 12, body_def: 14, body_boost: 4, mind_def: 14, soul_def: 14}}}}}
harmful_heal:
  game: battleboardz
  template: 5x5_6
  kinds: [unused]
  about: spells.heal
  mod: {patch: {spells: {heal: {do: {set: [{lose: {hp: healing}}]}}}}}
priceless_arrow:
  game: battleboardz
  template: 5x5_6
  kinds: [unusable]
  about: spells.magic_arrow
  mod: {patch: {spells: {magic_arrow: {cost: {mp: 100}}}}}
endless_taxes:
  game: marchlands
  kinds: [loop]
  about: actions.tax
  mod:
    actions:
      tax: {type: order, do: [{gain: {gold: 1}}]}
    patch: {game: {pieces: {abilities: {add: [tax]}}}}
money_changing:
  game: checkers
  kinds: [loop]
  about: abilities.buy
  mod:
    stats:
      coins: {of: team, default: 2}
      wares: {of: team}
    ability_types:
      trade: {of: team}
    abilities:
      buy: {type: trade, cost: {coins: 2}, do: [{gain: {wares: 1}}]}
      sell: {type: trade, cost: {wares: 1}, do: [{gain: {coins: 3}}]}
    patch: {game: {flow: {do: {set: [{take_turns: [{act: [move], anytime: [trade]}, {check_endings: turn_end}]}]}}}}
patience_wins:
  game: breakthrough
  kinds: [stalling]
  about: abilities.bide
  mod:
    stats:
      patience: {of: team}
    ability_types:
      rest: {of: team, ends_turn: true}
    abilities:
      bide: {type: rest, do: [{gain: {patience: 1}}]}
    endings:
      outlasted: {win_if: {check: you.patience, at_least: 12}}
    patch: {game: {flow: {do: {set: [{take_turns: [{act: [move, rest]}, {check_endings: turn_end}]}]}}}}
early_curfew:
  game: untold
  kinds: [unfinished, draws]
  mod: {patch: {options: {round_limit: {default: 1}}}}
long_row:
  game: connect_four
  kinds: [ending, draws]
  about: endings.four_in_a_row
  mod: {patch: {endings: {four_in_a_row: {win_if: {in_a_row: 8}}}}}
spoils_of_war:
  game: battleboardz
  template: 5x5_6
  kinds: [lead]
  mod:
    statuses:
      grief:
        triggers:
          - when: defeated
            do: [{give: despair, who: {pieces: ally}}]
      despair:
        each_turn: [{lose: {hp: 6}}]
    patch:
      phases: {turn_end: {do: {1: {order: {add: [despair]}}}}}
      classes:
        archer: {starts_with: [grief]}
        dark_mage: {starts_with: [grief]}
        knight: {starts_with: [grief]}
        mage: {starts_with: [grief]}
        warrior: {starts_with: [grief]}
