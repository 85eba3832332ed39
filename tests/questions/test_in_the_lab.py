"""A game with questions is counted and replayed as it was played."""

from collections import Counter

import pytest
from tests.questions.helpers import recipe

from rulewright import Placement, Position
from rulewright.bots.batch import Runner, Trial

CROWD = tuple(
    Placement(f"{at}_fighter", "fighter", team, at) for team, row in ((1, 2), (2, 3)) for at in (f"b{row}", f"c{row}")
)


def runner_of(title, folder):
    return Runner(Trial(recipe(title, folder), Position(CROWD), ("random", "random"), 1, 12))


def totals(runner):
    figures = Counter()
    for number in range(6):
        figures.update(runner.tallied(number)[1])
    return figures


@pytest.mark.parametrize("title", ["Dodge or block", "Spend a point to reroll", "Monsters that answer"])
def test_what_follows_an_answer_is_credited_to_the_ability_that_asked(title, tmp_path):
    figures = totals(runner_of(title, tmp_path))
    taken = figures["piece", "fighter", "taken"]
    assert figures["piece", "fighter", "dealt"] == figures["ability", "hit", "dealt"] == taken > 0


def test_what_an_answer_does_is_credited_to_the_answer(tmp_path):
    figures = totals(runner_of("A parting blow", tmp_path))
    assert figures["ability", "hit", "dealt"] == figures["piece", "fighter", "taken"] > 0
    assert not figures["ability", "step", "dealt"]


def test_a_game_in_which_sealed_orders_lapse_can_be_watched(tmp_path):
    runner, lapsed = runner_of("Programmed moves", tmp_path), 0
    for number, (*_, actions) in enumerate(runner.outcomes(range(4))):
        match = runner.match(number)
        assert len(match.history) == actions
        lapsed += sum(event.kind == "lapsed" for event in match.log())
    assert lapsed
