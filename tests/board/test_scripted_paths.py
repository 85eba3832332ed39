"""A scripted side finds its way over terrain, and allies share paths."""

from pathlib import Path

import pytest
from tests.language.sandbox import game

from rulewright import Action, Placement, Position

MOOR = f"[{(Path(__file__).parent / 'moor').as_posix()}]"
SIDES = """
game:
  teams:
    at_most: 3
    sides:
      heroes: {}
      beasts: {teams: last, script: [{use: move, toward: {pieces: enemy}}]}
"""


def start(rows, moves, *pieces):
    rules = game(SIDES, f"patch: {{stats: {{moves: {{default: {moves}}}}}}}", requires=MOOR)
    placed = tuple(Placement(f"p{team}", "walker", team, at) for team, at in enumerate(pieces, 1))
    return rules.start_from(Position(placed, teams=len(pieces), map=rows), seed=1)


@pytest.mark.parametrize("moves", [2, 3, 4, 5])
def test_it_goes_round_a_lake_through_costly_ground_and_never_doubles_back(moves):
    match, trail = (
        start(["g g g g g g g", "x x x x x x f", "x x x x x x f", "g g g g g g g"], moves, "a1", "a4"),
        ["a4"],
    )
    for _ in range(10):
        match.apply(Action("p1", "rest"))
    trail += [event.cell for event in match.log() if event.kind == "moved"]
    assert trail[-1] == "b1"
    assert len(set(trail)) == len(trail)


def test_an_ally_can_be_crossed_and_stops_no_move():
    match = start(["g g g g g g g"], 5, "a1", "b1", "g1")
    assert match.options(Action("p1", "move")).values == ["c1", "d1", "e1", "f1"]
