kinds:
  cards: {is: term}

game:
  words: {team: player}
  flow:
    opening:
      - each_team: [{draw: 1}]
    do:
      - rounds:
          - set: {say: 1}
            who: {teams: any}
          - take_turns:
              - act: [move]
              - check_endings: turn_end
            while: {check: you.say, at_least: 1}
          - if: {check: round, is: 1}
            then: [{draw: 1, into: table}]
            otherwise: [{run: showdown}]
          - check_endings: round_end

cards:
  red_jack: {values: {rank: 1}}
  black_jack: {values: {rank: 1}}
  red_queen: {values: {rank: 2}}
  black_queen: {values: {rank: 2}}
  red_king: {values: {rank: 3}}
  black_king: {values: {rank: 3}}

zones:
  deck:
    of: game
    seen_by: nobody
    cards: [red_jack, black_jack, red_queen, black_queen, red_king, black_king]
  hand: {seen_by: owner}
  table: {of: game}

stats:
  stake: {of: team, default: 1, notes: The chips that a player has put in. The loser pays that many to the winner.}
  debt: {of: team, notes: What a player must put in to stay in the hand.}
  say: {of: team, notes: It is 1 while a player has yet to answer in this round.}
  fold: {name: Folded, of: team}
  hand_value: {of: team}

ability_types:
  move: {of: team, ends_turn: true}

abilities:
  fold:
    type: move
    requires: {check: you.debt, at_least: 1}
    do: [{set: {fold: 1}}]
  call:
    type: move
    do:
      - gain: {stake: you.debt}
      - set: {debt: 0, say: 0}
  raise:
    type: move
    once_per: round
    do:
      - gain: {stake: you.debt}
      - gain: {stake: {of: round, times: 2}}
      - set: {debt: 0, say: 0}
      - set: {debt: {of: round, times: 2}, say: 1}
        who: {teams: enemy}

procedures:
  showdown:
    notes: A pair beats any single card.
    do:
      - for_each: {teams: any}
        do:
          - reveal: {cards: hand}
          - set: {hand_value: {sum_of: rank, over: {cards: hand}}}
          - if: {check: you.hand_value, is: {sum_of: rank, over: {cards: table}}}
            then: [{gain: {hand_value: 3}}]

endings:
  folding: {lose_if: {check: you.fold, at_least: 1}}
  better_hand: {win_if: {leads_in: you.hand_value}}
  split_pot: {draw_if: {check: round, is: 2}, only_at: round_end}
