"""Marchlands, beyond its own scenarios."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest
from tests.authoring.helpers import run
from tests.play.helpers import shipped

from rulewright import Action, Placement, Position

COVER = {"pikeman": {"g": 40, "f": 50, "h": 60, "w": 20}, "outrider": {"g": 30, "f": 40, "h": 40, "w": 20}}


def exchange(first, second):
    """The chances of each pair of HP left. A fighter is its HP, damage, strikes and cover."""
    turns = [side for bout in range(5) for side, one in enumerate((first, second)) if one[2] > bout]

    @cache
    def onward(turn, left):
        if turn == len(turns) or 0 in left:
            return {left: Fraction(1)}
        side = turns[turn]
        striker, victim = (first, second)[side], (second, first)[side]
        hurt = tuple(hp if index == side else max(0, hp - striker[1]) for index, hp in enumerate(left))
        chances = {}
        for after, chance in ((left, Fraction(victim[3], 100)), (hurt, 1 - Fraction(victim[3], 100))):
            for end, later in onward(turn + 1, after).items():
                chances[end] = chances.get(end, 0) + chance * later
        return chances

    return onward(0, (first[0], second[0]))


@pytest.mark.parametrize("seed", range(6))
def test_the_odds_of_an_exchange_are_those_of_striking_in_turn(seed):
    random = Random(seed)
    ground, pieces, fighters = random.choices("gfhw", k=2), [], []
    for index, (sort, at) in enumerate(zip(random.sample(list(COVER), 2), ("a1", "b1"), strict=True)):
        stats = {"hp": random.randint(1, 20), "damage": random.randint(2, 9), "strikes": random.randint(1, 5)}
        pieces.append(Placement(f"p{index}", sort, index + 1, at, stats=stats))
        fighters.append((*stats.values(), COVER[sort][ground[index]]))
    match = shipped("marchlands").start_from(Position(tuple(pieces), first=1, map=[" ".join(ground)]), seed=1)
    odds = match.odds(Action("p0", "attack", {"target": "p1"}))
    for index, fighter in enumerate(fighters):
        expected = {}
        for left, chance in exchange(*fighters).items():
            expected[left[index] - fighter[0]] = expected.get(left[index] - fighter[0], 0) + chance
        assert odds.pieces[f"p{index}"].stats["hp"].chances == expected


@pytest.mark.parametrize("template", ["harrow_ford", "blackmere", "four_banners"])
def test_each_map_can_be_simulated(template):
    result = run("sim", "marchlands", "--template", template, "--bots", "random", "--games", "1", "--jobs", "1")
    assert result.exit_code == 0, result.output


def test_its_scenarios_pass():
    assert run("test", "marchlands").output.endswith(" passed, 0 failed\n")
