kinds:
  cards: {is: term}

game:
  words: {team: player}
  flow:
    opening:
      - each_team: [{draw: 1}]
    do:
      - take_turns:
          - act: [move]
          - check_endings: turn_end

cards:
  jack: {values: {rank: 1}}
  queen: {values: {rank: 2}}
  king: {values: {rank: 3}}

zones:
  deck: {of: game, seen_by: nobody, cards: [jack, queen, king]}
  hand: {seen_by: owner}

stats:
  stake: {of: team, default: 1, notes: The chips that a player has put in. The loser pays that many to the winner.}
  debt: {of: team, notes: What a player must put in to stay in the hand.}
  fold: {name: Folded, of: team}
  hand_value: {of: team}

ability_types:
  move: {of: team, ends_turn: true}

abilities:
  pass:
    type: move
    do:
      - if: {check: you.debt, at_least: 1}
        then: [{set: {fold: 1}}]
        otherwise:
          - if: {check: turn, at_least: 2}
            then: [{run: showdown}]
  bet:
    type: move
    do:
      - gain: {stake: 1}
      - if: {check: you.debt, at_least: 1}
        then: [{run: showdown}]
        otherwise: [{set: {debt: 1}, who: {teams: enemy}}]

procedures:
  showdown:
    do:
      - for_each: {teams: any}
        do:
          - reveal: {cards: hand}
          - set: {hand_value: {sum_of: rank, over: {cards: hand}}}

endings:
  folding: {lose_if: {check: you.fold, at_least: 1}}
  higher_card: {win_if: {leads_in: you.hand_value}}
