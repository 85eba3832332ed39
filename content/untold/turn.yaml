ability_types:
  lead: {name: Lead, ends_turn: true}
  move_action:
    name: Move Action
    hotkey: F1
    cost: {move_actions: 1}
  standard:
    name: Standard Power
    performer: user
    hotkey: F2
    cost: {turns: 1}
    ends_turn: true
    rulings:
      all: >-
        The sheet does not say whom a Power may be aimed at, beyond its range. A Damaging or Bane Power may be aimed at
        any other Battler, even an ally. An Aid goes to another Battler of the same player, unless its card says self.
      cost: >-
        The ally in a joint Power may stand anywhere, needs no card, adds no stats and may even be the target. Both
        Turns are spent, hit or miss.
  free:
    name: Free Power
    performer: user
    hotkey: F3
    once_per: round
    rulings:
      once_per: >-
        The sheet allows Free Actions without saying when or how often. We allow each Free Power once a round, on its
        player's go, whether or not the Battler has had its Turn.
  swap:
    name: Swap
    hotkey: F4
    once_per: turn
  pass: {name: Pass, ends_turn: true}

phases:
  initiative:
    name: Initiative
    do:
      - each_team:
          - act: [lead]
      - roll_for_order: d20
        named: initiative
    rulings:
      do: Tied players roll again to order just themselves. A tie, with its repeats, is settled before any lower tie.

  turn:
    name: A Turn
    do:
      - act: [move_action, swap, standard, pass]
        by: {has: turns}
        first: {under: leading}
        anytime: [free]
        or_stop: wait
      - clear: leading
        who: {pieces: friendly}
      - check_endings: turn_end
      - phase: close_ranks
    rulings:
      do: A player whose lead Battler falls before its first Turn opens with any Battler.

  close_ranks:
    name: Closing Ranks
    text: >-
      If a player has no Battler in their own {{regions.front}}, each of that player's Battlers slides 1 slot forward,
      even if a status forbids it.
    do:
      - for_each: {teams: any}
        do:
          - if: {none: {pieces: friendly, inside: front}}
            then:
              - push: {pieces: friendly}
                direction: forward
                forced: true
    rulings:
      do: This rule is ours. Without it, a player could hide from Touch in the Rear Line for ever.

  round_end:
    name: End of the Round
    do:
      - upkeep: rounds
      - phase: close_ranks
      - for_each: {teams: any}
        do:
          - for_each: {pieces: friendly}
            as: battler
            do:
              - for_each: {statuses: battler, tagged: condition}
                as: bane
                do:
                  - run: overcome
                    with: {battler: battler, bane: bane}
      - count_down: rounds
      - check_endings: round_end
    rulings:
      do: The sheet says only that Overcomes are rolled here. The rest, and the order, are ours.

endings:
  last_battler:
    name: No Battlers Left
    lose_if: {none: {pieces: friendly}}
    rulings:
      lose_if: The sheet does not say how a game is won. The last player with a Battler wins.
  round_limit:
    name: Round Limit
    draw_if: {check: round, at_least: option.round_limit}
    only_at: round_end
    rulings:
      draw_if: The limit is ours, so that every game ends.

statuses:
  leading:
    name: Leading
    adjective: true
    marker: true
    icon: icons/turn/lead.svg
