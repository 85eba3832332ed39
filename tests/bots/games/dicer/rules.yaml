game:
  teams: {first: random}
  flow:
    do:
      - take_turns:
          - set: {pot: 0}
          - act: [call]
          - check_endings: turn_end
stats:
  pot: {of: team}
  banked: {of: team}
ability_types:
  call: {of: team}
abilities:
  throw:
    type: call
    do:
      - let: {pips: {roll: 1-6, named: die}}
      - if: {check: pips, is: 1}
        then: [{set: {pot: 0}}, end_turn]
        otherwise: [{gain: {pot: pips}}]
  bank: {type: call, ends_turn: true, do: [{gain: {banked: you.pot}}, {set: {pot: 0}}]}
endings:
  rich: {win_if: {check: you.banked, at_least: 60}}
  closing_time: {draw_if: {check: turn, at_least: 120}}
