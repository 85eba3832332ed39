"""An illegal action names the rule that forbids it, and changes nothing."""

import pytest
from tests.play.helpers import duel, seen, shipped

from rulewright import Action, Held, IllegalAction, MalformedAction, Placement, Position, RollError


def skirmish(*statuses):
    start = duel(
        lancer=("knight", 1, "b2"),
        healer=("mage", 1, "c1", {"stats": {"mp": 10}}),
        warlock=("dark_mage", 1, "e1"),
        sleeper=("warrior", 1, "a1", {"statuses": (Held("defending", 3),)}),
        guard=("warrior", 2, "b3", {"stats": {"hp": 1}}),
        shielded=("mage", 2, "c3", {"statuses": (Held("protect", 1),)}),
    ).position
    return shipped("battleboardz").start_from(Position(start.pieces, start.options, first=1, statuses=statuses), 1)


def refusal(match, action, error=IllegalAction, rolls=None):
    before = seen(match), match.log()
    with pytest.raises(error) as caught:
        match.apply(action, rolls)
    assert (seen(match), match.log()) == before
    return str(caught.value)


@pytest.mark.parametrize(
    ("action", "named"),
    [
        (Action("guard", "move", {"to": "b4"}), ["team 1", "guard"]),
        (Action("lancer", "heal"), ["lancer", "Heal"]),
        (Action("healer", "heal"), ["20 MP"]),
        (Action("sleeper", "move", {"to": "a2"}), ["Defending"]),
        (Action("lancer", "attack", {"target": "shielded"}), ["Protect"]),
        (Action("lancer", "move", {"to": "e4"}), ["e4", "Move"]),
        (Action("lancer", "defend", {"turns": 2}), ["2", "Defend"]),
        (Action("warlock", "life_leech", {"target": "guard", "amount": 10**30}), ["Life Leech"]),
    ],
)
def test_a_refusal_names_what_stands_in_the_way(action, named):
    message = refusal(skirmish(), action)
    assert [word for word in named if word not in message] == []


def test_a_status_on_the_board_or_an_area_is_named():
    match = skirmish(Held("anti_magic", 3), Held("black_box", 3, at="d4"))
    assert "Anti-Magic" in refusal(match, Action("warlock", "focus_energy"))
    assert "Black Box" in refusal(match, Action("warlock", "move", {"to": "e5"}))


def test_the_piece_that_the_team_is_committed_to_is_named():
    match = skirmish()
    match.apply(Action("lancer", "move", {"to": "a2"}))
    assert "lancer" in refusal(match, Action("warlock", "focus_energy"))


def test_a_removed_piece_cannot_act_and_nobody_can_once_the_game_is_over():
    strike = Action("lancer", "attack", {"target": "guard"}), {"hit": 1, "block": 100, "damage": 20}
    match = skirmish()
    match.apply(*strike)
    assert "removed" in refusal(match, Action("guard", "move", {"to": "b4"}))
    match = duel(lancer=("knight", 1, "b2"), guard=("warrior", 2, "b3", {"stats": {"hp": 1}}))
    match.apply(*strike)
    assert "over" in refusal(match, Action("lancer", "defend", {"turns": 1}))


def test_a_limit_on_use_is_named():
    ada = Placement("ada", "recruit", 1, "1f1", lists={"powers": ("brace",)})
    match = shipped("untold").start_from(Position((ada, Placement("rex", "recruit", 2, "2f1")), order=(1, 2)))
    match.apply(Action("ada", "brace"))
    assert "once per round" in refusal(match, Action("ada", "brace"))


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Action("lancr", "move", {"to": "a2"}), "Did you mean `lancer`"),
        (Action("lancer", "mvoe", {"to": "a2"}), "Did you mean `move`"),
        (Action("lancer", "move", {"too": "a2"}), "Did you mean `to`"),
        (Action("lancer", "move"), "`to`"),
        (Action(None, "move", {"to": "a2"}), "`piece`"),
        (Action("lancer", "move", {"to": "z9"}), "a1 to e5"),
        (Action("lancer", "defend", {"turns": "few"}), "whole number"),
    ],
)
def test_an_action_that_makes_no_sense_is_malformed_and_not_illegal(action, words):
    assert words in refusal(skirmish(), action, MalformedAction)


def test_a_roll_that_is_missing_after_the_cost_was_paid_leaves_the_match_as_it_was():
    match = duel(caster=("mage", 1, "a1"), guard=("warrior", 2, "a4"))
    fireball = Action("caster", "fireball", {"target": "guard"})
    assert "damage" in refusal(match, fireball, RollError, {"block": 100})
    assert "25 to 50" in refusal(match, fireball, RollError, {"block": 100, "damage": 51})
