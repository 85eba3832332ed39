ability_types:
  move:
    name: Move
    hotkey: F1
  attack:
    name: Attack
    hotkey: F2
    ends_turn: {check: self.attacks, is: 0}
  defend:
    name: Defend
    hotkey: F3
    ends_turn: true
  spell:
    name: Magic
    performer: caster
    hotkey: F4
    ends_turn: true

phases:
  action:
    name: Action
    do:
      - refill: [moves, attacks]
        who: {pieces: friendly}
      - act: [move, attack, defend, spell]
    rulings:
      do: An attack that meets the win condition ends the turn at once, even if the piece has another left.
  turn_end:
    name: End of Turn
    do:
      - upkeep: turns
        order: [defending, poison]
      - count_down: turns
      - check_endings: turn_end
    rulings:
      do: >-
        The instructions give no order for the end of a turn, so this one is ours. A status is in force at once, but
        its time and its work start with the next turn, and both teams' turns count.

endings:
  last_piece:
    name: Elimination
    lose_if: {none: {pieces: friendly}}
  fallen_king:
    name: Fall of the King
    lose_if:
      all:
        - option.king_mode
        - none: {pieces: friendly, tagged: king}
  countdown:
    name: Countdown
    draw_if:
      every_team: {count: {pieces: friendly}, is: 1}
    countdown: 30
    rulings:
      countdown: A game that starts with a lone piece on each team starts with the countdown running.
