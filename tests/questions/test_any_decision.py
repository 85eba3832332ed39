"""At every decision of every recipe, a match is as good as any other."""

import random

import pytest
from tests.questions.helpers import RECIPES, recipe, told

from rulewright import Placement, Position
from rulewright.play.bots import choose
from rulewright.play.saves import read_save, rewind, write_save

CROWD = tuple(
    Placement(f"p{number}", "fighter", 1 + number % 2, at) for number, at in enumerate(("b2", "b3", "c2", "c3"))
)


def standing(match):
    return match.pieces, match.team, match.turn, match.asked, match.legal_actions(), match.result, told(match)


@pytest.mark.parametrize("title", RECIPES)
def test_it_clones_saves_and_undoes(title, tmp_path):
    match, picks, seen = recipe(title, tmp_path).start_from(Position(CROWD, first=1), seed=3), random.Random(1), []
    questions = 0
    while not match.result and len(seen) < 30:
        seen.append(standing(match))
        action = picks.choice(match.legal_actions())
        twin = match.clone()
        twin.apply(picks.choice(twin.legal_actions()))
        if not (match.asked and match.asked.secret and seen[1:]):  # those take many plays
            match.odds(action)
        usable = {(offer.piece, offer.ability) for offer in match.offers() if not offer.why_not}
        assert usable == {(one.piece, one.do) for one in match.legal_actions()}
        assert standing(match) == seen[-1]
        reopened = match.clone()
        if match.asked and (questions := questions + 1) < 4:
            write_save(tmp_path / "game.json", match)
            reopened = read_save(tmp_path / "game.json").match()
        for one in (match, reopened):
            one.apply(action)
        assert standing(reopened) == standing(match)
        assert told(match)[: len(seen[-1][-1])] == seen[-1][-1]
    assert questions
    assert [standing(rewind(match, step)) for step in range(0, len(seen), 3)] == seen[::3]


@pytest.mark.parametrize("title", RECIPES)
def test_every_bot_answers(title, tmp_path):
    match, picks = recipe(title, tmp_path).start_from(Position(CROWD, first=1), seed=3), random.Random(1)
    while not match.asked:
        match.apply(picks.choice(match.legal_actions()))
    for bot in ("random", "greedy"):
        assert choose(match, bot) in match.legal_actions()
