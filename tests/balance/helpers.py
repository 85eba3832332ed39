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

# Each piece adds a roll to its team's tally, once. The higher tally wins, so a piece is worth its `might`.
MARKET = """
kinds:
  classes: {is: piece, name: Class}
game:
  board: {columns: 6}
  setup: {budget: price}
  flow:
    opening:
      - each_team:
          - for_each: {pieces: friendly}
            as: one
            do: [{gain: {tally: {of: one.might, plus: {roll: 0-2, named: luck}}}}]
    do:
      - take_turns:
          - act: [deed]
          - check_endings: turn_end
stats:
  price: {}
  might: {}
  tally: {of: team}
ability_types:
  deed: {of: team, ends_turn: true}
abilities:
  bow: {type: deed}
classes:
  imp: {stats: {price: 4, might: 3}}
  elf: {stats: {price: 4, might: 3}}
  ogre: {stats: {price: 8, might: 7}}
  giant: {stats: {price: 4, might: 9}}
endings:
  ahead: {win_if: {leads_in: you.tally}}
  level: {draw_if: {check: turn, at_least: 1}}
armies:
  horde:
    total: 24
    pieces:
      a: {class: imp, at: a1}
      b: {class: imp, at: b1}
      c: {class: imp, at: c1}
      d: {class: elf, at: d1}
      e: {class: elf, at: e1}
      f: {class: elf, at: f1}
  titans:
    total: 24
    pieces:
      a: {class: ogre, at: a1}
      b: {class: ogre, at: b1}
      c: {class: giant, at: c1}
      d: {class: giant, at: d1}
templates:
  meeting: {armies: [horde, titans]}
"""


def market(folder):
    return write_pack(folder / "market", game=MARKET)


def brawl(folder):
    return write_pack(folder / "brawl", game=BRAWL)


def toss(folder):
    return write_pack(folder / "toss", game=TOSS)


def mod(base, text, name="change"):
    return write_pack(base.parent / name, f"requires: [{{id: {base.name}, path: ../{base.name}}}]", change=text)


def run(game, **fields):
    with Lab(jobs=1) as lab:
        return Study(game, **fields).run(lab)
