"""What the bots make of a game before they have learnt anything."""

import numpy as np
import pytest
from tests.balance.helpers import brawl
from tests.packs.helpers import write_pack

from rulewright import load
from rulewright.bots.fitting import _solved
from rulewright.play.bots import choose
from rulewright.play.setup.position import Placement, Position

ROPE = """
game:
  teams: {sides: {north: {teams: [1]}, south: {teams: [2]}}}
  flow: {do: [{take_turns: [{act: [haul]}, {check_endings: turn_end}]}]}
stats:
  rope: {of: game, default: 5}
ability_types:
  haul: {of: team, ends_turn: true}
abilities:
  rest: {type: haul}
  up: {type: haul, do: [{gain: {rope: 1}}]}
  down: {type: haul, do: [{lose: {rope: 1}}]}
endings:
  top: {win_if: {all: [{on_side: north}, {check: game.rope, at_least: 10}]}}
  bottom: {win_if: {all: [{on_side: south}, {check: game.rope, is: 0}]}}
"""

HATCHERY = """
game:
  board: {columns: 7, rows: 7}
  flow: {do: [{take_turns: [{act: [deed]}, {check_endings: turn_end}]}]}
stats:
  straw: {default: 0, at_most: 1}
  chill: {default: 0}
regions:
  barn: {cells: [a4, g4]}
  pond: {cells: [g1]}
ability_types:
  deed: {ends_turn: true}
abilities:
  walk: {type: deed, choose: {to: {cells: empty, within: {range: 1}}}, do: [{move: self, to: to}]}
  gather:
    type: deed
    requires: {all: [{piece: self, inside: barn}, {check: self.straw, is: 0}]}
    do: [{gain: {straw: 1}}]
  warm:
    type: deed
    cost: {straw: 1}
    choose: {target: {pieces: friendly, class: egg, within: {range: 1}}}
    do:
      - {lose: {chill: 1}, who: target}
      - {if: {check: target.chill, is: 0}, then: [{become: duck, who: target}]}
  wait: {type: deed, of: team}
pieces:
  farmer: {letter: F, abilities: [walk, gather, warm]}
  egg: {letter: E, stats: {chill: 2}}
  duck: {letter: D, fielded: false, abilities: [walk]}
endings:
  afloat: {win_if: {exists: {pieces: friendly, class: duck, inside: pond}}}
templates:
  yard: {picture: [...e.f., ......., ......., ......., ......., ......., .F.E...]}
"""


def pack_of(folder, rules):
    return load(write_pack(folder / "small", rules=rules))


def test_each_side_pulls_a_stat_of_the_game_its_own_way(tmp_path):
    match = pack_of(tmp_path, ROPE).start(seed=1)
    for _ in range(6):
        action = choose(match)
        assert action.do == ("up" if match.team == 1 else "down")
        match.apply(action)


def test_loads_are_spent_on_a_piece_that_stays_put_and_what_it_becomes_has_a_goal(tmp_path):
    match, deeds = pack_of(tmp_path, HATCHERY).start(seed=1), []
    while match.result is None and match.turn < 80:
        action = choose(match) if match.team == 1 else next(one for one in match.legal_actions() if one.do == "wait")
        deeds += [action.do] * (action.do in ("gather", "warm"))
        match.apply(action)
    assert deeds[:4] == ["gather", "warm"] * 2
    assert match.result.winner == 1


@pytest.mark.parametrize(("strong", "weak"), [(2, 3), (3, 2)])
def test_of_two_rivals_the_one_that_is_ahead_is_hit(tmp_path, strong, weak):
    cells = {"a1": 1, "b1": 1, "a2": strong, "b2": strong, "c2": strong, "a3": weak, "b3": weak}
    pieces = tuple(Placement(f"on_{cell}", "ox", team, cell) for cell, team in cells.items())
    for seed in range(8):
        match = load(brawl(tmp_path)).start_from(Position(pieces, {}, first=1, teams=3), seed)
        assert match.piece(choose(match).choices["target"]).team == strong


def test_elimination_solves_what_a_library_does():
    random = np.random.default_rng(1)
    for size in (0, 1, 2, 40):
        matrix, targets = random.normal(size=(size, size)), random.normal(size=size)
        assert _solved(matrix, targets) == pytest.approx(np.linalg.solve(matrix, targets))
