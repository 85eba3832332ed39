import doctest
import pickle
from fractions import Fraction
from pathlib import Path

import pytest
from tests.packs.helpers import write_pack
from tests.play.helpers import duel, played, shipped

import rulewright
from rulewright import Action, ContentError, SetupError


def test_the_manuals_examples_give_what_it_says(tmp_path, monkeypatch):
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    monkeypatch.chdir(tmp_path)
    text = manual.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, manual.name, str(manual), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 20) == (0, True)


def test_every_exported_name_exists():
    assert all(getattr(rulewright, name) for name in rulewright.__all__)


def test_loading_a_broken_pack_raises_every_problem_at_once(tmp_path):
    patch = "patch: {classes: {knight: {stats: {blok: 1}}, mage: {abilities: [fierball]}}}"
    with pytest.raises(ContentError) as caught:
        rulewright.load("battleboardz", mods=[write_pack(tmp_path / "mod", "requires: [battleboardz]", a=patch)])
    assert [found.fix for found in caught.value.diagnostics] == ["Did you mean `block`?", "Did you mean `fireball`?"]


def test_starting_takes_a_template_options_teams_and_the_first_team():
    game = shipped("battleboardz")
    assert len(game.start("7x7_10").pieces) == 20
    assert game.start(options={"board": 5, "king_mode": True}).position.options == {"board": 5, "king_mode": True}
    assert {game.start(seed=seed).team for seed in range(20)} == {1, 2}
    assert {game.start(seed=seed, first=2).team for seed in range(20)} == {2}
    assert shipped("untold").start(teams=["training_squad"] * 3).position.teams == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"template": "7x7_11"}, "Did you mean `7x7_1"),
        ({"options": {"bord": 5}}, "Did you mean `board`"),
        ({"options": {"board": 8}}, "one of 5, 6, 7"),
        ({"template": "5x5_6", "options": {"board": 7}}, "another size"),
        ({"first": 3}, "from 1 to 2"),
        ({"teams": 3}, "takes 2 teams, and not 3"),
    ],
)
def test_a_start_that_is_impossible_says_why(arguments, message):
    with pytest.raises(SetupError, match=message):
        shipped("battleboardz").start(**arguments)


def test_different_seeds_give_different_dice_and_a_drawn_seed_can_be_used_again():
    def dice(seed):
        match = duel(seed=seed, caster=("mage", 1, "a1"), foe=("king", 2, "e5"))
        match.apply(Action("caster", "lightning", {"target": "foe"}))
        return match.seed, match.rolls()[0]["damage"][0]

    assert len({dice(seed)[1] for seed in range(30)}) > 10
    drawn = dice(None)
    assert dice(drawn[0]) == drawn


def test_odds_are_exact():
    match = duel(lancer=("knight", 1, "b2"), guard=("warrior", 2, "b3", {"stats": {"hp": 30}}))
    odds = match.odds(Action("lancer", "attack", {"target": "guard"}))
    strikes = Fraction(80, 100) * Fraction(80, 100)
    assert (odds.exact, odds.outcomes["strike.hit"], sum(odds.outcomes.values())) == (True, strikes, 1)
    # Rolls of 32 to 40, less Def 2, take the last 30 HP.
    assert odds.pieces["guard"].removed == strikes * Fraction(9, 21)


def test_a_game_and_its_actions_can_be_sent_to_another_process():
    match = played(shipped("untold").start(seed=5), 20)
    game, history = pickle.loads(pickle.dumps((match.game, match.history)))
    again = game.start(seed=5)
    for action in history:
        again.apply(action)
    assert again.log() == match.log()


@pytest.mark.parametrize("team", [-1, 3])
def test_a_team_that_is_not_playing_has_no_stats(team):
    match = shipped("kuhn_poker").start(seed=1)
    for asked in (match, match.view(1)):
        with pytest.raises(rulewright.RulewrightError, match=f"from 0 to 2, and not {team}"):
            asked.team_stats(team)
