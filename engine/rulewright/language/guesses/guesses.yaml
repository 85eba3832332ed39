# What authors write from habit, and our way to say it. No guess is ever accepted: it only chooses an error's fix.
#
# Words with spaces between them are alternatives. A place is an entry of definitions.schema.json, or `anywhere`.
# `$vital` is the game's one vital pool, `$spent` the one other pool that is no allowance, and `$span` its one span.

# For a value, a name or a kind: ours, and the guesses at it. Each is offered only where ours is allowed.
names:
  $vital: health life hit_points hitpoints hearts max_health
  $spent: mana energy magic magic_points spell_points max_mana
  $span: damage dmg attack attack_damage attack_power damage_dealt power strength
  self: caster me myself user owner source attacker holder bearer this_piece
  other: attacker source killer victim others
  target: victim defender
  actor: attacker source user caster
  amount: damage damage_taken damage_dealt healed
  any: all everyone everybody anyone both
  enemy: enemies foe foes opponent opponents hostile all_enemies
  ally: allies friend friends teammate all_allies
  friendly: friend friends allied team
  own: mine my yours
  empty: free vacant unoccupied open
  straight: inline line
  orthogonal: cardinal
  backward: back backwards behind
  forward: ahead front
  game: match battle global
  restart: refresh reset renew replace
  stack: add stacks
  percent: percentage chance
  pool: resource bar meter
  span: range dice roll
  number: int integer
  flag: bool boolean
  squares: square
  area: cell square tile ground zone
  hexes: hex hexagon hexagons hexagonal
  everyone: all public
  nobody: none hidden secret
  spell: cast casts casting magic spellcasting
  end_turn: pass skip stop
  defeated: defeat death dies died die killed on_death destroyed
  defeats: kill kills on_kill
  gained: applied apply gain added given on_apply
  ended: end ends expire expires expired remove removed cleared on_expire
  moves: move moved on_move
  enters: enter entered on_enter
  loses.$vital: damage damaged hurt wounded takes_damage damage_taken on_damage
  gains.$vital: heal healed on_heal
  classes: units characters heroes creatures monsters pieces
  pieces: units characters heroes creatures monsters classes
  spells: skills powers
  abilities: skills powers spells actions moves
  statuses: buffs debuffs effects conditions status_effects ailments
  endings: victory win_conditions victory_conditions goals
  templates: setups maps levels positions
  stats: attributes resources
  patch: override overrides modify changes

# For a name that is a guess at something which is said in another way: the sort of name, the guesses, and the fix.
# `$outcomes` lists the events that the game's procedures end in.
advice:
  stat:
    damage_taken incoming_damage damage_received damage_reduction resistance vulnerability:
      "To change each loss, write `modify_loss: {$vital: ...}` beside `modify`, with the same inside it."
    shield barrier: "Define a status with `absorbs: $vital`, and `give` it with a number of `stacks`."
    crit critical crit_chance critical_chance:
      "Define it beside the file's other kinds, as in `stats: {crit: {is: percent, default: 0}}`, and add a step such as `chance: self.crit` that reads it."
  number:
    stacks: "Write `{stacks: this}` in a status, or `{stacks: STATUS, who: PIECE}`."
    all full max everything: "For all that a piece has of a stat, write a path such as `self.STAT`; for all that it lacks, `self.missing.STAT`."
    distance: "Write `{distance_to: target}`, with the name of a piece or a cell."
    damage_dealt dealt lost result last_damage: "Add `as: dealt` to the step that makes the loss, and write `dealt` here."
  reach:
    none nothing immobile stationary: "For a piece that cannot, list a status with `forbid` under its `starts_with`."
  status:
    all any everything: "List the tags of the statuses, as in `{tagged: [negative, positive]}`."
  event:
    hit hits on_hit attacked on_attacked when_attacked struck blocks on_block miss misses on_miss:
      "Choose from $outcomes, and add `role: target` if it is done to this piece. For any loss, write `loses.$vital`."
    would_die before_death lethal_damage fatal_damage:
      "A defeat cannot be undone. To prevent it, write `modify_loss: {$vital: {at_most: {of: self.$vital, minus: 1}}}`."
    ally_dies ally_defeated enemy_dies any_death on_ally_death:
      "An event is about a piece that is under the status. Give the status an `aura` of those pieces, and wait for `defeated`."

# For a key whose value stays as it is: ours, and the guesses at it.
keys:
  anywhere:
    flavor: description desc flavour text lore
    name: title label display_name
    tags: tag keywords traits
    extends: inherits inherit parent base based_on
    values: variables vars params parameters constants numbers
    otherwise: else on_fail on_failure on_miss fail failure
    then: do effect effects on_success on_hit success
    do: effect effects action actions then on_cast on_use body
    named: name label
    at_least: min minimum gte
    at_most: max maximum lte cap
    plus: add bonus increase
    minus: subtract penalty reduce decrease
    times: multiply multiplier mult factor scale
    lasts: duration expires length for
    colour: color
  piece:
    abilities: spells skills powers actions moves
    stats: attributes base_stats
    starts_with: statuses passives passive buffs
    letter: symbol char glyph
  ability:
    requires: if condition requirement only_if when prerequisite
    cost: costs price
    choose: choices select pick inputs
    cooldown: recharge
  status:
    modify: modifiers modifier stats buff debuff bonuses changes
    forbid: prevent prevents disable disables blocks cannot restrict
    each_round: every_round per_round on_round
    each_own_turn: every_own_turn on_own_turn
    most_stacks: max_stacks stack_limit
    triggers: events reactions hooks
    absorbs: absorb
    until: ends_on ends_when breaks_on break_on expires_on removed_on
  terrain:
    cost: move_cost movement_cost
    impassable: blocked solid blocks_movement
    blocks_sight: opaque blocks_los
    modify: modifiers bonuses
  forbid:
    moving: move movement moves walking
    acting: act action actions everything all
  modifier: {becomes: to value equals is}
  trigger: {when: on event trigger, if: condition only_if}
  ending: {win_if: win wins victory win_when, lose_if: lose loses defeat lose_when, draw_if: draw tie draw_when}
  game.board: {columns: width cols size, rows: height}
  game.teams: {at_least: min_players, at_most: max_players}
  step:
    who: target targets to on from
    give: apply inflict add_status apply_status status buff debuff grant afflict
    clear: remove_status dispel cleanse cure purge end_status
    remove: kill destroy slay banish capture execute
    summon: spawn conjure place add_piece
    become: transform polymorph morph evolve
    swap: switch exchange swap_places swap_with swap_positions
    convert: charm mind_control dominate change_team change_side switch_sides take_control
    for_each: each foreach for_all forall
    repeat: times loop
    if: when condition
    chance: probability percent_chance
    run: call perform procedure
    gain: increase regain recover
    lose: reduce decrease subtract spend
    refill: replenish
    learn: teach
    draw: draw_card draw_cards
  step.summon: {at: to on where position cell who}
  step.chain: {jumps: bounces times count}
  tagged: {tagged: tag tags}
  step.move: {to: at destination into}
  step.push: {distance: squares cells tiles spaces by amount range, away_from: from, toward: towards}
  step.give: {stacks: count amount}
  step.put: {into: in onto zone}
  selector:
    least: lowest min_by fewest
    most: highest max_by
    cells: squares square tiles tile spaces space hexes cell
    pieces: units unit creatures characters figures side
    teams: players
    under: with_status has_status status
    tagged: tag tags with_tag
    class: type kind
    except: exclude excluding not without different_from other_than
    where: if filter condition when
    outside: not_in not_inside
    from: around centre center origin of
    inside: in region area zone
  amount:
    roll: dice random
    count: number_of how_many
    distance_to: distance
  condition:
    all: and all_of both
    any: or any_of either
    not: unless
    is: equals equal eq exactly
    check: compare value stat
    none: "no"
    under: with_status has_status status
  way: {in_sight: line_of_sight los visible}

# For all else. `guess` matches a value, or some of a mapping's keys, and `ours` takes its place. A `$` stands for a
# sort of value, as listed in sorts.py, with a digit to tell two apart, and `...` for a mapping's other keys. The first
# rule that fits is used.
#   says     the error, for a guess whose first key is ours but is misused
#   without  a key that must be absent
#   note     said after the fix; with no `ours`, it is the fix
#   or       the same, for a guess that has another reading, so that no editor applies the fix unasked
phrases:
  step:
    - {guess: {damage deal deal_damage dmg hurt harm wound: $amount}, ours: {lose: {$vital: $amount}}}
    - {guess: {damage deal deal_damage dmg hurt harm wound: $who, amount for by value: $amount}, ours: {lose: {$vital: $amount}, who: $who}}
    - {guess: {damage deal deal_damage dmg hurt harm wound: {amount damage value: $amount}}, ours: {lose: {$vital: $amount}}}
    - guess: {damage deal deal_damage dmg hurt harm wound: {amount damage value: $amount, target to who: $who}}
      ours: {lose: {$vital: $amount}, who: $who}
    - {guess: {damage deal deal_damage dmg hurt harm wound take: $stats}, ours: {lose: $stats}}
    - {guess: {who: $number}, ours: {who: {teams: $number}}, says: "`who` takes a name or a selector"}
    - {guess: {heal restore mend regenerate regen: $amount}, ours: {gain: {$vital: $amount}}}
    - {guess: {heal restore mend: $who, amount for by value: $amount}, ours: {gain: {$vital: $amount}, who: $who}}
    - {guess: {heal restore mend: {amount value: $amount}}, ours: {gain: {$vital: $amount}}}
    - {guess: {heal restore mend: {amount value: $amount, target to who: $who}}, ours: {gain: {$vital: $amount}, who: $who}}
    - {guess: {heal restore mend regenerate regen: $stats}, ours: {gain: $stats}}
    - {guess: {heal restore mend: $who}, note: "Say how much, as in `{gain: {$vital: 10}, who: $who}`."}
    - {guess: {damage deal hurt harm wound: $who}, note: "Say how much, as in `{lose: {$vital: 10}, who: $who}`."}
    - guess: {drain leech lifesteal siphon: $amount, who target from: $who}
      note: "Write two steps: `{lose: {$vital: $amount}, who: $who, as: taken}` and `{gain: {$vital: taken}}`."
    - {guess: {apply inflict add_status apply_status buff debuff: {status name id: $status}}, ours: {give: $status}}
    - {guess: {teleport blink warp move_to: $who, to: $name}, ours: {move: $who, to: $name}}
    - {guess: {teleport blink warp move_to: $cell, who: $who}, ours: {move: $who, to: $cell}}
    - {guess: {teleport blink warp move_to: $cell}, ours: {move: self, to: $cell}}
    - {guess: {teleport blink warp: {to: $cell}}, ours: {move: self, to: $cell}}
    - {guess: {knockback knock_back shove: $amount, who target: $who}, ours: {push: $who, away_from: self, distance: $amount}}
    - {guess: {knockback knock_back shove: $who}, ours: {push: $who, away_from: self}}
    - {guess: {pull drag: $amount, who target: $who}, ours: {push: $who, toward: self, distance: $amount}}
    - {guess: {pull drag: $who, toward towards to: $name}, ours: {push: $who, toward: $name}}
    - {guess: {transform polymorph morph: $who, into to: $name}, ours: {become: $name, who: $who}}
    - {guess: {pull drag: $who}, ours: {push: $who, toward: self}}
    - {guess: {kill destroy slay: true, who target: $who}, ours: {remove: $who}}
    - {guess: {steal drain siphon transfer: {$stat: $amount}, who target from: $who}, note: "Write two steps: `{lose: {$stat: $amount}, who: $who, as: taken}` and `{gain: {$stat: taken}}`."}
    - {guess: {extra_turn extra_action act_again: $any}, note: "Give the ability `ends_turn: false`, and `refill` any pool that its actions cost."}
    - guess: {delay wait later after: $any}
      note: &later "`give` a status that `lasts` so long, with the steps under `triggers: [{when: ended, do: [...]}]`."
    - {guess: {reset_cooldown reset_cooldowns: $any}, note: "No step ends a `cooldown`. Make the ability cost a pool of its own, and `refill` that."}
    - {guess: {random one_of random_choice: [$mapping, $mapping2]}, ours: {chance: 50, named: chance, then: [$mapping], otherwise: [$mapping2]}}
    - guess: {trap hazard zone wall place_trap: $any}
      note: "Define a status with `held_by: area` and a trigger `when: moves`, and `give` it `at` a cell."
    - guess: {cancel: true}
      says: "`cancel` takes no value"
      note: &too_late >-
        In an answer to `ask`, write just `cancel`. A trigger comes too late to stop anything: have it wait for
        `loses.$vital`, with no `role`, and give that back with `{gain: {$vital: amount}}`.
    - {guess: {negate prevent dodge evade: true}, note: *too_late}
    - guess: {discard: $number}
      ours: {draw: $number, from: hand, into: discard, at_random: true}
      or: To let the player pick them, `ask` for an ability that chooses a card and `put`s it there.
    - {guess: {discard: $any}, ours: {put: $any, into: discard}}
    - {guess: {...: $use}, ours: {...: $use}}
    - {guess: {$procedure: $who}, note: "That is a procedure: write `run: $procedure`, with `$who` as its input under `with`."}
    - {guess: {$status: $who}, ours: {give: $status, who: $who}}
    - {guess: {$status: $number}, ours: {give: $status, lasts: {turns: $number}}, or: "If $number is not a length of time, put it under the status's `values`."}
    - {guess: {$status: true}, ours: {give: $status}}
    - guess: {stun daze paralyze paralyse sleep: $any}
      note: "Define a status with `forbid: {acting: true}` and `lasts`, under `statuses`, and `give` it."
    - guess: {root immobilize immobilise freeze snare: $any}
      note: "Define a status with `forbid: {moving: true}` and `lasts`, under `statuses`, and `give` it."
    - guess: {burn bleed poison dot: $any}
      note: "Define a status with `each_turn: [{lose: {$vital: 5}}]` and `lasts`, under `statuses`, and `give` it."
    - guess: {shield barrier: $any}
      note: "Define a status with `absorbs: $vital`, under `statuses`, and `give` it with a number of `stacks`."
    - guess: {buff debuff modify boost: $mapping}
      note: "For a while: define a status with `modify` and `lasts`, under `statuses`, and `give` it. For good: use `grow`."
    - guess: {attack cast use: $any}
      note: One ability cannot use another. Put the steps that they share under `procedures`, and `run` that in both.
    - guess: {revive resurrect: $any}
      note: &no_revival A removed piece does not come back. Use `summon` to bring on a new one of its class.
    - guess: {win lose_game victory end_game: $any}
      note: "Only an ending ends the game. Define one under `endings`, with `win_if` or `lose_if`."
    - guess: {choose select pick: $any}
      note: Choices go under the ability's own `choose`, beside `do`. To stop for a decision midway, use `ask`.
    - guess: {act: $any}
      note: >-
        `act` goes in the flow or a phase: at its top, or straight under `take_turns`, `rounds`, `each_team` or
        `each_piece`. For several actions, write it several times. In an ability, use `ask`.
    - guess: {take_turns rounds each_team each_piece phase upkeep count_down check_endings roll_for_order: $any}
      note: >-
        That goes in the flow or a phase: at its top, or straight under `take_turns`, `rounds` or `each_team`. It
        cannot go inside a step such as `if` or `repeat`.
    - {guess: {if when only_if condition: $any, ...: $step}, ours: {if: $any, then: [$step]}}
    - {guess: {repeat times: $amount, ...: $step}, ours: {repeat: $amount, do: [$step]}}
    - {guess: {unless: $any, ...: $step}, ours: {if: {not: $any}, then: [$step]}}
    - {guess: {chance: $any, named: $name, ...: $step}, ours: {chance: $any, named: $name, then: [$step]}}
    - {guess: {chance: $any, ...: $step}, ours: {chance: $any, named: chance, then: [$step]}}
  step.summon:
    - {guess: {summon: {class piece unit name: $name, ...: $rest}}, ours: {summon: $name, ...: $rest}, says: &beside "the other keys of a step go beside its first, and not inside it"}
    - guess: {lasts duration turns for: $any}
      note: "Define a status with `lasts` and `triggers: [{when: ended, do: [{remove: self}]}]`, and list it under the class's `starts_with`."
    - {guess: {count amount number: $any}, note: "One step brings one piece. Write a step for each, with a cell of its own."}
    - {guess: {team side owner: $any}, note: "Delete it: the piece joins your team."}
    - {guess: {$stat: $any}, note: "Add `as: servant`, and `then: [{set: {$stat: $any}, who: servant}]`."}
  step.become:
    - {guess: {become: $who, into to: $name}, ours: {become: $name, who: $who}}
    - &for_good
      guess: {lasts duration turns for: $any}
      note: "That is for good. To undo it later, also `give` a status with `lasts`, and a trigger `when: ended` that does so."
  step.run:
    - guess: {bonus damage extra_damage bonus_damage multiplier: $any}
      note: "A procedure takes only its inputs. To add to it, `give` a status with `modify` in the step before, and `clear` it in the step after."
  step.convert:
    - *for_good
  step.if:
    - {guess: {if: {condition test: $any, ...: $rest}}, ours: {if: $any, ...: $rest}, says: *beside}
  step.repeat:
    - {guess: {repeat: {times count: $any, ...: $rest}}, without: do, ours: {repeat: $any, ...: $rest}, says: *beside}
  step.let:
    - {guess: {let: $name, be value equals: $any}, ours: {let: {$name: $any}}, says: "`let` takes each name with its amount"}
  step.chain:
    - {guess: {chain: $who}, without: as, ours: {chain: $who, as: victim}, says: "`chain` needs `as`, a name for each piece that it visits", or: "Add `who: victim` to its steps."}
  step.for_each:
    - {guess: {for_each: $side}, ours: {for_each: {pieces: $side}}, says: &only_a_side "`$side` is a side, and this needs its pieces"}
  step.clear:
    - {guess: {clear: [$name, $name2]}, note: "Write a step for each: `{clear: $name}` and `{clear: $name2}`.", says: "`clear` takes one status"}
  step.create:
    - {guess: {create: $name, at: $cell}, ours: {summon: $name, at: $cell}, says: "`create` is for cards, and not for pieces"}
  step.roll:
    - {guess: {roll: $any, as: $name, named: $name2}, ours: {let: {$name: {roll: $any, named: $name2}}}, says: &keep_a_roll "a roll's total is kept with `let`"}
    - {guess: {roll: $any, as: $name}, ours: {let: {$name: {roll: $any, named: $name}}}, says: *keep_a_roll}
    - {guess: {roll: $any, at_least: $any2}, ours: {test: $any, at_least: $any2}, says: "`roll` only counts dice, and cannot succeed or fail"}
    - {guess: {roll: $any, named: $name}, without: as, ours: {let: {rolled: {roll: $any, named: $name}}}, says: *keep_a_roll, or: "Then write `rolled` where it is used."}
  step.test:
    - {guess: {test: $any}, without: named, ours: {test: $any, named: roll}, says: "`test` needs `named`, for the log and scenarios"}
  step.swap:
    - {guess: {swap: [$name, $name2]}, ours: {swap: $name, with: $name2}, says: &with_the_other "`swap` takes one piece, and `with` the other"}
    - {guess: {swap: {with: $name}}, ours: {swap: self, with: $name}, says: *with_the_other}
    - {guess: {swap: $who}, without: with, ours: {swap: self, with: $who}, says: *with_the_other}
  step.chance:
    - {guess: {chance: {percent odds probability: $any, ...: $rest}}, ours: {chance: $any, ...: $rest}, says: *beside}
    - {guess: {chance: $percent}, ours: {chance: $percent}, says: "`chance` is in percent"}
    - {guess: {chance: $any}, without: named, ours: {chance: $any, named: chance}, says: "`chance` needs `named`, for the log and scenarios"}
  step.gain:
    - &for_a_while
      guess: {lasts duration for turns rounds: $any}
      note: "This step changes a stat for good. For a while, define a status with `modify` and `lasts`, and `give` it."
    - {guess: {gain: $stat, amount by value: $amount}, ours: {gain: {$stat: $amount}}}
    - {guess: {gain: $status}, ours: {give: $status}, says: "`gain` is for stats, and `$status` is a status"}
    - {guess: {gain: $amount}, ours: {gain: {$vital: $amount}}, says: "`gain` needs to know which stat", or: Or name another stat.}
  step.lose:
    - *for_a_while
    - {guess: {at: $cell}, ours: {who: {pieces: any, within: {range: 0}, from: $cell}}}
    - {guess: {ignore_def ignore_armor ignore_armour piercing pierce true_damage: $any}, note: "Delete it: `lose` takes the whole amount, and no stat lessens it."}
    - {guess: {type element damage_type: $any}, note: "Delete it: a loss has no type. To tell abilities apart, give them `tags`."}
    - {guess: {lose: $stat, amount by value: $amount}, ours: {lose: {$stat: $amount}}}
    - {guess: {lose: $status}, ours: {clear: $status}, says: "`lose` is for stats, and `$status` is a status"}
    - {guess: {lose: $amount}, ours: {lose: {$vital: $amount}}, says: "`lose` needs to know which stat", or: Or name another stat.}
  step.give:
    - guess: {at where on: {cells: $any, ...: $rest}}
      says: "a status is given `at` one cell"
      note: "Put the step inside a `for_each` over those cells, with `as: place`, and write `at: place`."
    - {guess: {where: $cell}, ours: {at: $cell}}
    - {guess: {give: {status name id: $name, ...: $rest}}, ours: {give: $name, ...: $rest}, says: *beside}
    - {guess: {give: {$status: $number}}, ours: {give: $status, stacks: $number}, says: "`give` takes one status", or: "If $number is how long it lasts, write `lasts: {turns: $number}` instead."}
    - {guess: {give: [$name, $name2]}, note: "Write a step for each: `{give: $name}` and `{give: $name2}`.", says: "`give` takes one status"}
    - {guess: {turns: $any}, ours: {lasts: {turns: $any}}}
    - {guess: {rounds: $any}, ours: {lasts: {rounds: $any}}}
    - {guess: {give: $stats}, ours: {gain: $stats}, says: "`give` is for statuses, and these are stats"}
  step.remove:
    - {guess: {remove: $status}, ours: {clear: $status}, says: "`remove` takes pieces off the board, and `$status` is a status"}
    - {guess: {remove: {tagged: $name}}, ours: {clear: {tagged: $name}}, says: "`remove` takes pieces off the board, and does not end statuses"}
    - guess: {remove: $name, who from target on: $any}
      note: "`remove` takes pieces off the board. To end a status, define `$name` under `statuses` and write `clear: $name`."
  step.move:
    - guess: {move: $who, to: {behind: $name}}
      says: &to_a_name "`to` takes the name of a cell"
      note: >-
        Add `landing: {cells: empty, within: {range: 1}, from: $name, where: {piece: $name, between: [self, landing]}}`
        at the end of `choose`, and write `to: landing` here.
    - guess: {move: $who, to: {next_to adjacent_to beside: $name}}
      says: *to_a_name
      note: &landing "Add `landing: {cells: empty, within: {range: 1}, from: $name}` at the end of `choose`, and write `to: landing` here."
    - guess: {move: $who, next_to adjacent_to beside: $name}
      without: to
      note: *landing
    - {guess: {move: {who piece target: $name, ...: $rest}}, ours: {move: $name, ...: $rest}, says: *beside}
    - {guess: {move: {to: $name}, who: $who}, ours: {move: $who, to: $name}, says: *beside}
    - {guess: {move: {to: $name}}, ours: {move: self, to: $name}, says: *beside}
    - {guess: {move: $name, toward towards: $name2}, without: to, ours: {push: $name, toward: $name2}, says: &by_squares "`move` goes to a cell, and `push` goes some way"}
    - {guess: {move: $name, away_from: $name2}, without: to, ours: {push: $name, away_from: $name2}, says: *by_squares}
    - {guess: {move: $cell, who: $who}, without: to, ours: {move: $who, to: $cell}}
    - {guess: {move: $cell}, without: to, ours: {move: self, to: $cell}, says: "`move` takes the piece, and `to` the cell"}
  step.push:
    - {guess: {push: {distance squares cells: $any, away_from from: $name}, who: $who}, ours: {push: $who, away_from: $name, distance: $any}, says: *beside}
    - {guess: {push: {distance squares cells: $any}, who: $who}, ours: {push: $who, away_from: self, distance: $any}, says: *beside}
    - {guess: {push: $negative, who target: $who}, ours: {push: $who, toward: self, distance: $negative}, says: "a pull is a `push` with `toward`"}
    - {guess: {direction: away outward}, ours: {away_from: self}, says: &which_way "`direction` is only `forward` or `backward`"}
    - {guess: {direction: toward towards inward}, ours: {toward: self}, says: *which_way}
    - {guess: {push: $amount, who target: $who, away_from from: $name}, ours: {push: $who, away_from: $name, distance: $amount}, says: &who_is_pushed "`push` takes the piece, and `distance` how far"}
    - {guess: {push: $amount, who target: $who, toward: $name}, ours: {push: $who, toward: $name, distance: $amount}, says: *who_is_pushed}
    - {guess: {push: $amount, who target: $who, direction: $name}, ours: {push: $who, direction: $name, distance: $amount}, says: *who_is_pushed}
    - {guess: {push: $amount, who target: $who}, ours: {push: $who, away_from: self, distance: $amount}, says: *who_is_pushed}
  steps:
    - {guess: $step, ours: [$step], note: Steps always go in a list.}
  selector:
    - {guess: {adjacent_to next_to beside touching: $name}, ours: {within: {range: 1}, from: $name}}
    - {guess: {adjacent: true}, ours: {within: {range: 1}}}
    - {guess: {team player: $number}, ours: {teams: $number}}
    - {guess: {min_range: $number, max_range: $number2}, ours: {within: {range: $number-$number2}}}
    - {guess: {radius: $number}, ours: {within: {range: 0-$number}}, or: &with_centre "To leave out the centre, start from 1."}
    - {guess: {range distance max_range radius reach: $up_to}, ours: {within: {range: $up_to}}}
    - {guess: {range reach: $name}, ours: {within: $name}}
    - {guess: {line: $any}, ours: {within: {line: $any}}}
    - {guess: {in_sight line_of_sight los visible: true}, ours: {within: {in_sight: true}}}
    - {guess: {unobstructed: true}, ours: {within: {unobstructed: true}}}
    - &has_a_status {guess: {has: $status}, ours: {under: $status}, says: "`has` is for stats, and `$status` is a status"}
    - {guess: {lacks lacking without: $status}, ours: {except: {under: $status}}, says: "`lacking` is for pools, and `$status` is a status"}
    - {guess: {pieces: $class}, ours: {pieces: any, class: $class}, says: "`pieces` takes a side, and `$class` is a class", or: "Or write `enemy` or `friendly` for `any`."}
    - {guess: {pieces: self}, says: "`pieces` takes a side", note: "For the piece itself, write `who: self`, or leave out `who`."}
    - {guess: {pieces: dead defeated fallen}, says: "`pieces` takes a side", note: *no_revival}
    - {guess: {dead defeated fallen removed: true}, note: *no_revival}
    - {guess: {not_self exclude_self except_self others: true}, ours: {except: self}}
    - {guess: {except: $class}, ours: {except: {class: $class}}, says: "`except` takes names or tests, and `$class` is a class"}
    - guess: {behind: $name}
      ours: {within: {range: 1}, from: $name, where: {piece: $name, between: [self, it]}}
      or: "Under `choose`, write the choice's name for `it`."
    - {guess: {cells: occupied}, ours: {pieces: any}, says: "`cells` is `any` or `empty`"}
    - {guess: {at on: $cell}, ours: {within: {range: 0}, from: $cell}}
    - {guess: {nearest closest: true}, ours: {least: {distance_to: it}}, or: &name_for_it "Under `choose`, write the choice's name for `it`."}
    - {guess: {nearest closest: 1}, ours: {least: {distance_to: it}}, or: *name_for_it}
    - {guess: {farthest furthest: true}, ours: {most: {distance_to: it}}, or: *name_for_it}
    - {guess: {lowest weakest least: $stat}, ours: {least: it.$stat}, says: &by_path a stat is read with a path, or: *name_for_it}
    - {guess: {highest strongest most: $stat}, ours: {most: it.$stat}, says: *by_path, or: *name_for_it}
    - {guess: {$stat: {...: $rest}}, ours: {where: {check: it.$stat, ...: $rest}}, or: *name_for_it}
    - guess: {random: $any}
      note: "A selector never rolls. For one at random, write a step `{for_one: SELECTOR, as: victim, at_random: true, named: aim, do: [...]}`."
    - guess: {direction directions: $any}
      note: "Choose a cell in that direction, as in `{cells: any, within: {range: 1-4, line: straight}}`. Then `between: [self, THAT]` finds what is on the way."
    - guess: {toward towards: $name}
      note: "For what is on the way there, write `between: [self, $name]`; for the whole line, `in_line_with`."
    - {guess: {modify forbid each_turn triggers: $any}, note: "That belongs to the status: line it up with `aura`."}
    - {guess: {number: $dice}, says: "`number` is the least that may be chosen", note: "Write two numbers, as in `{number: 1, up_to: 5}`."}
    - {guess: {not_under without_status: $any}, ours: {except: {under: $any}}}
    - {guess: {not_class: $any}, ours: {except: {class: $any}}}
    - {guess: {not_tagged not_tag: $any}, ours: {except: {tagged: $any}}}
    - {guess: {line_from from: $name, line_to to: $name2}, ours: {between: [$name, $name2]}, or: That leaves out both ends.}
    - {guess: {who side team: $side}, without: pieces, ours: {pieces: $side}}
    - {guess: {wounded damaged injured hurt: true}, ours: {lacking: $vital}}
    - {guess: {count number max_targets up_to max limit nearest closest: $number}, note: "A choice is of one thing. For $number, give `choose` that many entries, and keep them apart with `except`. For the nearest few, use the step `chain`."}
  selector.cards:
    - {guess: {how_many count number up_to: $any}, note: "A choice is of one card. For several, `ask` with `up_to` for an ability that chooses one."}
  way:
    - {guess: {line: $up_to}, without: range, ours: {line: straight, range: $up_to}, says: "`line` says in which directions"}
    - {guess: {shape: line}, ours: {line: straight}}
    - {guess: {cone shape pattern: $any}, note: "Draw it under `shapes`, and choose where it goes with `{areas: SHAPE}`."}
    - {guess: {range: any unlimited infinite}, says: "`range` takes numbers", note: "For any distance, leave it out."}
    - {guess: {line: true}, ours: {line: straight}, says: "`line` says in which directions"}
    - {guess: {min min_range: $number, max max_range: $number2}, ours: {range: $number-$number2}}
    - {guess: {radius: $number}, ours: {range: 0-$number}, or: *with_centre}
    - {guess: {straight in_line inline: true}, ours: {line: straight}}
    - {guess: {diagonal: true}, ours: {line: diagonal}}
    - {guess: {orthogonal: true}, ours: {line: orthogonal}}
    - {guess: {distance max max_range radius up_to: $up_to}, ours: {range: $up_to}}
    - {guess: {adjacent: true}, ours: {range: 1}}
    - {guess: {range: [$number, $number2]}, ours: {range: $number-$number2}, says: a range is written with a dash}
    - {guess: {range: {min: $number, max: $number2}}, ours: {range: $number-$number2}, says: a range is written with a dash}
    - {guess: {of around centre center: $who}, note: "Put `from: $who` beside `within`, and not inside it."}
  amount:
    - {guess: {missing: $stat}, note: "Write `self.missing.$stat`, or another piece's name for `self`."}
    - {guess: {distance distance_to: [$name, $name2]}, ours: {distance_to: $name2, from: $name}, says: "`distance_to` takes one name, and `from` the other"}
    - {guess: {of: $stat, who from: $who}, ours: {of: $who.$stat}, says: *by_path}
    - {guess: {stat: $stat, of who: $who}, ours: {of: $who.$stat}}
    - {guess: {per for_each each: $mapping}, ours: {times: {count: $mapping}}}
    - {guess: {count: $side}, ours: {count: {pieces: $side}}, says: *only_a_side}
    - {guess: {half half_of: $any}, ours: {of: $any, times: 1/2}}
    - {guess: {average mean: [$any, $any2]}, ours: {of: {of: $any, plus: $any2}, times: 1/2}}
    - {guess: {double: $any}, ours: {of: $any, times: 2}}
    - {guess: {divide divided_by divide_by: $number}, ours: {times: 1/$number}}
    - {guess: {percent: $number}, ours: {times: $number%}}
    - {guess: {sum add: [$any, $any2]}, ours: {of: $any, plus: $any2}}
    - {guess: {subtract: [$any, $any2]}, ours: {of: $any, minus: $any2}}
    - {guess: {multiply product: [$any, $any2]}, ours: {of: $any, times: $any2}}
    - {guess: {min: [$any, $any2]}, ours: {of: $any, at_most: $any2}}
    - {guess: {max: [$any, $any2]}, ours: {of: $any, at_least: $any2}}
    - {guess: {min: $number, max: $number2}, ours: {roll: $number-$number2}}
  amount.roll:
    - {guess: {roll: $name}, without: named, ours: {roll: $name, named: $name}, says: "a roll needs `named`, for the log and scenarios"}
    - {guess: {roll: $any}, without: named, ours: {roll: $any, named: roll}, says: "a roll needs `named`, for the log and scenarios"}
    - {guess: {plus add bonus: $any2, roll: $any, named: $name}, ours: {of: {roll: $any, named: $name}, plus: $any2}}
    - {guess: {minus: $any2, roll: $any, named: $name}, ours: {of: {roll: $any, named: $name}, minus: $any2}}
    - {guess: {times: $any2, roll: $any, named: $name}, ours: {of: {roll: $any, named: $name}, times: $any2}}
  condition:
    - {guess: {greater_than above over gt: $any}, ours: {more_than: $any}}
    - {guess: {fewer_than below under lt: $any}, ours: {less_than: $any}}
    - {guess: {check: $stat, who of target: $who}, ours: {check: $who.$stat}, says: *by_path}
    - {guess: {less_than below lt: [$any, $any2]}, ours: {check: $any, less_than: $any2}}
    - {guess: {more_than greater_than above gt: [$any, $any2]}, ours: {check: $any, more_than: $any2}}
    - {guess: {at_most lte: [$any, $any2]}, ours: {check: $any, at_most: $any2}}
    - {guess: {at_least gte: [$any, $any2]}, ours: {check: $any, at_least: $any2}}
    - {guess: {equals equal eq: [$any, $any2]}, ours: {check: $any, is: $any2}}
    - {guess: {$stat: {...: $rest}, who of target: $who}, ours: {check: $who.$stat, ...: $rest}}
    - {guess: {less_than below: {$stat: $any}, who of target: $who}, ours: {check: $who.$stat, less_than: $any}}
    - {guess: {more_than above: {$stat: $any}, who of target: $who}, ours: {check: $who.$stat, more_than: $any}}
    - {guess: {is side: $side, who target: $who}, ours: {piece: $who, is: $side}}
    - {guess: {is class: $class, who target: $who}, ours: {piece: $who, class: $class}}
    - {guess: {$who: {...: $rest}}, ours: {piece: $who, ...: $rest}}
    - {guess: {dead defeated killed dies: $who}, ours: {check: $who.$vital, is: 0}}
    - {guess: {alive survives: $who}, ours: {check: $who.$vital, at_least: 1}}
    - {guess: {empty free: $cell}, ours: {exists: {cells: empty, within: {range: 0}, from: $cell}}}
    - {guess: {pieces: $side, ...: $rest}, ours: {exists: {pieces: $side, ...: $rest}}}
    - {guess: {has_status has status under: $status, who target on: $who}, ours: {piece: $who, under: $status}}
    - {guess: {has_status has status under: $status}, ours: {piece: self, under: $status}, or: Or name another piece than `self`.}
    - {guess: {adjacent_to next_to beside: $name}, ours: {within: {range: 1}, from: $name}}
    - {guess: {adjacent_to next_to beside adjacent: $side}, ours: {exists: {pieces: $side, within: {range: 1}}}}
    - {guess: {adjacent_to next_to beside adjacent: $who}, ours: {piece: $who, within: {range: 1}}}
    - guess: {moved has_moved attacked has_attacked acted has_acted: $any}
      note: "Nothing remembers that. Have a trigger, such as `when: moves`, `give` a status that `lasts` a while, and test `{piece: self, under: STATUS}`."
    - {guess: {$stat: $any}, note: "Say whose stat it is, and compare it, as in `{check: self.$stat, at_most: 10}`. In `where`, the one being tested is `it`."}
    - {guess: {who: $who}, note: "Write `{check: $who.$vital, at_most: 10}` for a stat, or `{piece: $who, under: STATUS}` for a test."}
    - {guess: {chance random roll: $any}, note: "A condition never rolls. Use the step `chance` or `test`, with `then`."}
  condition.piece:
    - *has_a_status
    - {guess: {is: $class}, ours: {class: $class}, says: "`is` is for sides and names, and `$class` is a class"}
    - {guess: {is: $status}, ours: {under: $status}, says: "`is` is for sides and names, and `$status` is a status"}
  condition.any:
    - {guess: {any: {pieces: $side, ...: $rest}}, ours: {exists: {pieces: $side, ...: $rest}}, says: "`any` takes a list of conditions"}
  duration:
    - {guess: forever permanent permanently always infinite, note: "Leave out `lasts`, and it stays until something ends it."}
    - {guess: {until: $event}, note: "In the status, put `until: [{when: $event}]` beside `lasts`, and not inside it."}
    - {guess: {hits attacks uses charges: $any}, note: "Give it with `stacks`, and add a trigger whose step is `{clear: this, stacks: 1}`."}
    - {guess: $turns, ours: {turns: $turns}, or: "That counts every team's turns. There is also `own_turns`."}
    - {guess: $rounds, ours: {rounds: $rounds}}
    - {guess: $dice, ours: {turns: {roll: $dice, named: duration}}, or: "That counts every team's turns."}
    - {guess: $scalar, ours: {turns: $scalar}, or: "That counts every team's turns. There are also `own_turns` and `rounds`."}
  cooldown:
    - {guess: $turns, ours: {turns: $turns}}
    - {guess: $rounds, ours: {rounds: $rounds}}
    - {guess: $scalar, ours: {turns: $scalar}, or: "That counts every team's turns. There is also `rounds`."}
  modifier:
    - guess: {if when while: $any}
      note: "A modifier has no condition. Put it in a status of its own, with `while: $any`."
    - {guess: $negative, ours: {minus: $negative}}
    - {guess: [$negative], ours: {minus: $negative}}
    - {guess: [$amount], ours: {plus: $amount}}
    - {guess: $scalar, ours: {plus: $scalar}, or: "That adds to the stat. To replace it, write `{becomes: $scalar}`."}
  forbid:
    - {guess: {damage harm: true}, note: "Beside `forbid`, write `modify_loss: {$vital: {times: 0}}`."}
    - {guess: {pushed push knockback being_moved: true}, ours: {moving: true}, or: That stops its own moves too.}
    - {guess: moving move movement, ours: {moving: true}}
    - {guess: acting act actions, ours: {acting: true}}
    - {guess: $ability, ours: {using: [$ability]}}
    - {guess: [$ability], ours: {using: [$ability]}}
    - {guess: [moving move movement, $ability], ours: {moving: true, using: [$ability]}}
    - {guess: [$ability, moving move movement], ours: {moving: true, using: [$ability]}}
    - {guess: [$ability, $ability2], ours: {using: [$ability, $ability2]}}
    - {guess: {healing: true}, note: "No rule forbids a gain. Take it back in a trigger: `{when: gains.$vital, do: [{lose: {$vital: amount}}]}`."}
    - {guess: {$ability: true}, ours: {using: [$ability]}}
    - {guess: {casting magic spells abilities skills attacking: true}, note: "List what cannot be used under `using`, by ability, type or tag."}
    - {guess: {targeting targeted being_targeted target: true}, ours: {targeting_by: [anything]}}
    - {guess: [moving move movement], ours: {moving: true}}
    - {guess: [acting act actions], ours: {acting: true}}
  trigger:
    - {guess: {chance probability: $any, do: $any2}, ours: {do: [{chance: $any, named: chance, then: $any2}]}}
    - {guess: {once_per: game}, note: &only_once "Put the trigger in a status of its own, and make `{clear: this}` its last step."}
    - {guess: {once once_per_game: true}, note: *only_once}
    - guess: {once_per once_per_turn cooldown: $any}
      note: "Have its steps `give` a second status that `lasts` so long, and add `if: {not: {piece: self, under: THAT}}`."
  occasion:
    - {guess: $event, ours: {when: $event}}
  status:
    - {guess: {until: $event}, ours: {until: [{when: $event}]}, says: "`until` takes a list of events"}
    - {guess: {until: $mapping}, ours: {until: [$mapping]}, says: "`until` takes a list of events"}
    - guess: {immune immune_to immunity immunities: $any}
      note: "To keep a status off, put `while: {STATUS: {triggers: [{when: gained, do: [{clear: STATUS}]}]}}` in the class. To be spared abilities, write `forbid: {targeting_by: [...]}`."
    - guess: {modify_gain modify_gains modify_heal modify_healing healing_received: $any}
      note: "No rule changes a gain before it lands. Take some back, as in `triggers: [{when: gains.$vital, do: [{lose: {$vital: {of: amount, times: 1/2}}}]}]`."
    - guess: {every_turn per_turn on_turn tick on_tick on_turn_start on_turn_end start_of_turn end_of_turn turn_start turn_end: $any}
      ours: {each_turn: $any}
      or: It happens at the flow's `upkeep`, in every team's turn. For the holder's turns alone, write `each_own_turn`.
    - {guess: {turns: $any}, ours: {lasts: {turns: $any}}}
    - {guess: {rounds: $any}, ours: {lasts: {rounds: $any}}}
    - {guess: {damage_per_turn dot: $amount}, ours: {each_turn: [{lose: {$vital: $amount}}]}}
    - {guess: {heal_per_turn regen regeneration: $amount}, ours: {each_turn: [{gain: {$vital: $amount}}]}}
    - {guess: {when_hit when_attacked on_attacked when_struck: $any}, ours: {triggers: [{when: loses.$vital, do: $any}]}, or: "That is any loss, whatever its cause."}
    - guess: {on_hit on_miss on_block: $any}
      note: "Write `triggers: [{when: EVENT, do: [...]}]`, with one of $outcomes."
    - {guess: {$hook: $any}, ours: {triggers: [{when: $hook, do: $any}]}}
    - {guess: {triggers: {$hook: $any}}, ours: {triggers: [{when: $hook, do: $any}]}, says: "`triggers` takes a list, each with `when` and `do`"}
    - {guess: {on placed_on applies_to: cell square tile ground area}, ours: {held_by: area}}
    - {guess: {on when: {$event: $any}}, ours: {triggers: [{when: $event, do: $any}]}}
    - {guess: {on when: $event, do: $any}, ours: {triggers: [{when: $event, do: $any}]}}
    - {guess: {absorbs: {$stat: $any}}, says: &only_the_pool "`absorbs` takes only the pool", note: "Write `absorbs: $stat`, and add `stacks: $any` to the step that gives it."}
    - {guess: {absorbs absorb shield: $number}, says: *only_the_pool, note: "Write `absorbs: $vital`, and add `stacks: $number` to the step that gives it."}
    - guess: {modify: {if when while only_if condition: $mapping, ...: $rest}}
      without: held_by
      says: "`modify` has no condition"
      ours: {modify: $rest, while: $mapping}
      or: &on_condition All of the status's rules then hold only while that is so. Move any others to a second status.
    - guess: {if only_if condition requires active_if as_long_as: $mapping}
      without: held_by
      ours: {while: $mapping}
      or: *on_condition
    - {guess: {aura: {who targets affects: $who, ...: $rest}}, ours: {aura: $who, ...: $rest}, says: &only_who "`aura` takes only the pieces, and its rules go beside it"}
    - {guess: {aura: {who targets affects: $who}}, ours: {aura: $who}, says: *only_who}
    - {guess: {aura: {range: $up_to}}, ours: {aura: {pieces: ally, within: {range: $up_to}}}, says: "`aura` needs to know whose pieces", or: Or name another side.}
    - {guess: {invisible stealth hidden untargetable: true}, ours: {forbid: {targeting_by: [anything]}}}
    - {guess: {invulnerable invincible: true}, ours: {modify_loss: {$vital: {times: 0}}}}
    - {guess: {reflect thorns: $any}, note: "Write a trigger, as in `triggers: [{when: loses.$vital, do: [{lose: {$vital: {of: amount, times: 1/2}}, who: other}]}]`."}
    - {guess: {taunt must_target must_attack forced_target: $any}, note: "No rule forces a target. Keep attacks off the others: give the taunter a status with `aura: {pieces: ally}` and `forbid: {targeting_by: [anything]}`."}
    - {guess: {stackable stacks stacking: true}, ours: {again: stack}}
    - {guess: {stacks max_stacks stack_limit: $number}, without: again, ours: {again: stack, most_stacks: $number}}
    - {guess: {stun stunned skip_turn: true}, ours: {forbid: {acting: true}}}
    - {guess: {rooted immobile: true}, ours: {forbid: {moving: true}}}
    - {guess: {do effect effects: $any}, note: "Say when it happens: put steps under `each_turn` or `triggers`, and changes to stats under `modify`."}
  piece:
    - {guess: {$stat: $scalar}, note: "Put `$stat: $scalar` under `stats`."}
    - {guess: {summoned summon_only token: true}, ours: {fielded: false}}
    - guess: {immune immune_to immunity immunities: $any}
      note: "Have it shake each one off, as in `while: {STATUS: {triggers: [{when: gained, do: [{clear: STATUS}]}]}}`."
    - {guess: {resist resistance resistances: $any}, note: "Define a status with `modify_loss`, and list it under this one's `starts_with`."}
    - {guess: {flying flies: true}, note: "How a piece moves is a reach. Define one under `reaches`, and name it under `stats`."}
    - guess: {passive passives: $mapping}
      note: &belongs_to_a_status "That belongs to a status. Define one under `statuses`, and list it under this one's `starts_with`."
    - {guess: {$hook: $any}, note: *belongs_to_a_status}
    - guess: {triggers each_turn each_own_turn modify modify_loss forbid aura on_hit regen regeneration: $any}
      note: *belongs_to_a_status
  ability:
    - {guess: {target targets: $side, range: $up_to}, ours: {choose: {target: {pieces: $side, within: {range: $up_to}}}}}
    - {guess: {target targets: $side}, ours: {choose: {target: {pieces: $side}}}}
    - {guess: {target targets: self}, note: "Delete it: a step with no `who` is done to `self`."}
    - {guess: {target targets: $mapping}, ours: {choose: {target: $mapping}}}
    - {guess: {choose: {pieces: $side, ...: $mapping}}, note: "Give the choice a name, as in `choose: {target: {pieces: $side}}`.", says: a choice needs a name}
    - {guess: {range: $up_to}, note: "Put `within: {range: $up_to}` in the choice that it limits, under `choose`."}
    - guess: {area radius aoe splash: $number}
      note: "Say it in the step, as in `who: {pieces: any, within: {range: 0-$number}, from: target}`."
    - {guess: {mana_cost energy_cost: $scalar}, ours: {cost: {$spent: $scalar}}}
    - {guess: {$stat: $scalar}, ours: {cost: {$stat: $scalar}}, or: "If it is no cost, put it under `values`."}
    - {guess: {cost: $scalar}, ours: {cost: {$spent: $scalar}}, says: "`cost` needs to know which stat", or: Or name another stat.}
    - {guess: {damage dmg: $amount}, note: "Make it a step under `do`, as in `{lose: {$vital: $amount}, who: target}`."}
    - {guess: {heal healing: $amount}, note: "Make it a step under `do`, as in `{gain: {$vital: $amount}}`."}
    - {guess: {duration lasts: $scalar}, note: "Put `lasts: {turns: $scalar}` in the status, or in the step that gives it."}
    - {guess: {uses charges: 1}, ours: {once_per: game}}
    - guess: {uses charges: $number}
      note: "Define a pool under `stats` with `default: $number`, and put 1 of it under `cost`. For one use, write `once_per: game`."
    - {guess: {free free_action quick instant: true}, ours: {ends_turn: false}}
    - {guess: {cast_time delay: $any}, note: *later}
    - {guess: {once_per_turn: true}, ours: {once_per: turn}}
    - {guess: {once_per_game once: true}, ours: {once_per: game}}
    - {guess: {who: $any}, note: "`who` belongs to a step. Indent it to line up with that step's first word."}
    - {guess: {passive triggers modify aura each_turn: $any}, note: "A rule that is always on is a status. List it under the class's `starts_with`."}
