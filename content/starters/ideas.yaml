# The usual rules that the studio offers for something new, under its heading in the list. Each is shown in the game's
# own English, and only if it is valid there.
#
# A word in capitals is filled in from the game. These give one idea for each of the first few that it has:
#   LIFE   a vital stat           NUMBER  a piece's plain number    SCORE   a team's stat
#   CLASS  a class of piece       GROUND  a terrain                 REGION  a region
# BLOW is a fair change to the stat beside it, GOAL a fair target for SCORE, NEAR a short reach and BESIDE the shortest.

status:
  Again and again:
    - each_turn: [{lose: {LIFE: BLOW}}]
    - each_turn: [{gain: {LIFE: BLOW}}]
  Stronger or weaker:
    - modify: {NUMBER: {plus: BLOW}}
    - modify: {NUMBER: {minus: BLOW}}
    - modify: {LIFE: {plus: BLOW}}
    - modify_loss: {LIFE: {minus: BLOW}}
    - modify_loss: {LIFE: {times: 2}}
  When something happens:
    - triggers:
        - when: loses.LIFE
          if: {piece: other, is: enemy}
          do: [{lose: {LIFE: BLOW}, who: other}]
    - triggers: [{when: defeated, do: [{lose: {LIFE: BLOW}, who: {pieces: other, within: BESIDE}}]}]
    - triggers: [{when: defeats, do: [{gain: {LIFE: BLOW}}]}]
    - triggers: [{when: defeats, do: [{gain: {SCORE: 1}}]}]
    - triggers: [{when: moves, do: [{lose: {LIFE: BLOW}, who: {pieces: enemy, within: BESIDE}}]}]
    - triggers: [{when: gained, do: [{lose: {LIFE: BLOW}, who: {pieces: enemy, within: NEAR}}]}]
  On those nearby:
    - aura: {pieces: ally, within: BESIDE}
      modify: {NUMBER: {plus: BLOW}}
    - aura: {pieces: ally, within: BESIDE}
      each_turn: [{gain: {LIFE: BLOW}}]
    - aura: {pieces: enemy, within: BESIDE}
      each_turn: [{lose: {LIFE: BLOW}}]

terrain:
  In the way:
    - impassable: true
    - blocks_sight: true
    - stops: true
  For a piece that stands there:
    - each_own_turn: [{lose: {LIFE: BLOW}}]
    - each_own_turn: [{gain: {LIFE: BLOW}}]
    - each_own_turn: [{gain: {SCORE: 1}}]
    - triggers: [{when: enters, do: [{lose: {LIFE: BLOW}}]}]
    - modify_loss: {LIFE: {minus: BLOW}}
    - modify: {NUMBER: {plus: BLOW}}

ending:
  By a score:
    - win_if: {check: you.SCORE, at_least: GOAL}
    - lose_if: {check: you.SCORE, at_most: 0}
    - win_if: {all: [{check: turn, at_least: 20}, {leads_in: you.SCORE}]}
  By losses:
    - win_if: {none: {pieces: enemy}}
    - lose_if: {none: {pieces: friendly, class: CLASS}}
    - lose_if: {check: {count: {pieces: friendly}}, at_most: 2}
  By holding ground:
    - win_if: {exists: {pieces: friendly, terrain: GROUND}}
    - win_if: {exists: {pieces: friendly, inside: REGION}}
    - win_if: {in_a_row: 3}
  By time:
    - win_if: {all: [{check: turn, at_least: 20}, {leads_in: {count: {pieces: friendly}}}]}
    - draw_if: {check: turn, at_least: 60}

phase:
  What happens:
    - do: [{gain: {LIFE: BLOW}, who: {pieces: own}}]
    - do: [{lose: {LIFE: BLOW}, who: {pieces: own}}]
    - do: [{gain: {SCORE: 1}}]
    - do: [{draw: 1}]
    - do: [{check_endings: turn_end}]

# Effects that the example of no word suggests. Each is offered under its title, in place of a word that has
# that title. One that needs a choice gives `choose`, and its step under `do`.
step:
  Damage a player:
    - {lose: {SCORE: BLOW}, who: {teams: enemy}}
  You gain:
    - {gain: {SCORE: BLOW}}
  Damage every enemy:
    - {lose: {LIFE: BLOW}, who: {pieces: enemy}}
  Heal every friend:
    - {gain: {LIFE: BLOW}, who: {pieces: friendly}}
  Draw:
    - {draw: 1}
  Take back a card:
    - choose: {regained: {cards: discard}}
      do: {put: regained, into: hand}
  Discard:
    - {draw: 1, from: hand, whose: enemy, into: discard, to: enemy, at_random: true}
