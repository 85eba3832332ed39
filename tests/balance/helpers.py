"""Games small enough for thousands of plays in plain Python."""

from tests.packs.helpers import write_pack

from rulewright_tools.balance.studies import Study
from rulewright_tools.balance.workers import Lab

BRAWL = """
kinds:
  classes: {is: piece, name: Class}
game:
  board: {columns: 3}
  teams: {at_least: 2, at_most: 3, first: random}
  flow:
    do:
      - take_turns:
          - act: [deed]
          - upkeep: turns
          - count_down: turns
          - check_endings: turn_end
stats:
  life: {is: pool, vital: true}
  power: {is: span}
ability_types:
  deed: {ends_turn: true}
abilities:
  hit:
    type: deed
    values: {odds: 70}
    choose:
      target: {pieces: enemy}
    do:
      - chance: odds
        named: aim
        then:
          - lose: {life: {roll: self.power, named: blow}}
            who: target
  dawdle: {type: deed}
classes:
  ox: {letter: O, stats: {life: 6, power: 1-4}, abilities: [hit, dawdle]}
  fox: {letter: F, stats: {life: 6, power: 1-4}, abilities: [hit, dawdle]}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
templates:
  pairs: {picture: [o . f, . . ., F . O]}
  trio:
    picture: [o . x, . . ., . O .]
    legend: {x: {class: ox, team: 3}}
"""

# Team 1 starts, and wins three games in ten.
TOSS = """
kinds:
  classes: {is: piece, name: Class}
game:
  board: {columns: 2}
  flow:
    do:
      - take_turns:
          - act: [deed]
          - check_endings: turn_end
ability_types:
  deed: {ends_turn: true}
abilities:
  toss:
    type: deed
    values: {odds: 30}
    do:
      - chance: odds
        named: coin
        then: [{remove: {pieces: enemy}}]
        otherwise: [{remove: self}]
classes:
  coin: {letter: C, abilities: [toss]}
endings:
  rout: {lose_if: {none: {pieces: friendly}}}
templates:
  only: {picture: [c ., C .]}
"""


def brawl(folder):
    return write_pack(folder / "brawl", game=BRAWL)


def toss(folder):
    return write_pack(folder / "toss", game=TOSS)


def mod(base, text, name="change"):
    return write_pack(base.parent / name, f"requires: [{{id: {base.name}, path: ../{base.name}}}]", change=text)


def run(game, **fields):
    with Lab(jobs=1) as lab:
        return Study(game, **fields).run(lab)
