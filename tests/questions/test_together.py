"""Choices that are made together stay secret until the last is made."""

import pytest
from tests.questions.helpers import recipe, told

import rulewright
from rulewright import Action, Placement, Position
from rulewright.play.bots import choose


def after_each_first_bid():
    start = rulewright.load("goofspiel").start(first=1, seed=1)
    for action in start.legal_actions():
        match = start.clone()
        match.apply(action)
        yield match


def test_a_sealed_choice_shows_in_nothing():
    first, *others = [
        (told(match), match.team_stats(1), match.asked, match.offers(), match.odds(Action(None, "card_2")))
        for match in after_each_first_bid()
    ]
    assert others == [first] * 3
    assert first[-1].assumes == ("Player 1 is as likely to give one answer as another.",)
    assert len(first[-1].teams[1]["bid"].chances) == 4


@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_no_bot_knows_it(bot):
    assert len({choose(match, bot) for match in after_each_first_bid()}) == 1


def test_a_choice_that_has_become_illegal_is_lost(tmp_path):
    pieces = (Placement("ann", "fighter", 1, "c2"), Placement("bob", "fighter", 2, "c3"))
    match = recipe("Programmed moves", tmp_path).start_from(Position(pieces, first=1))
    match.apply(Action("ann", "step", {"to": "c1"}))
    match.apply(Action("bob", "hit", {"target": "ann"}))
    assert match.piece("ann").stats["life"] == 6
    assert "bob chose Hit, which is no longer legal." in told(match)


def test_it_is_in_no_other_view_and_is_dealt_again():
    matches = list(after_each_first_bid())
    assert len({match.view(2).key for match in matches}) == 1
    assert len({match.view(1).key for match in matches}) == 4
    dealt = [matches[0].resample(2, seed) for seed in range(30)]
    assert {one.view(2).key for one in dealt} == {matches[0].view(2).key}
    for one in dealt:
        one.apply(Action(None, "card_1"))
    assert {one.team_stats(1)["bid"] for one in dealt} == {1, 2, 3, 4}
    assert {matches[0].resample(1, seed).history[0] for seed in range(5)} == {matches[0].history[0]}
