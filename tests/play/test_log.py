"""The log tells what happened, with arithmetic that adds up."""

import random

import pytest
from tests.play.helpers import any_action, duel, shipped

from rulewright import Action, Held

STRIKE = Action("lancer", "attack", {"target": "guard"})


def changes(match, kind):
    return [event for event in match.log() if event.kind == kind]


def test_a_strike_shows_each_roll_and_each_term_of_its_damage():
    match = duel(lancer=("knight", 1, "b2", {"statuses": (Held("double_dmg"),)}), guard=("warrior", 2, "b3"))
    match.apply(STRIKE, {"hit": 37, "block": 21, "damage": 27})
    (loss,) = changes(match, "lost")
    assert (loss.piece, loss.subject, loss.amount, loss.step) == ("guard", "hp", 52, 1)
    assert loss.terms == ("rolled 27", "x2 Double Dmg", "-2 Def")
    assert all(term in loss.text for term in loss.terms)
    hit, block = changes(match, "roll")
    assert (hit.subject, hit.amount, block.subject, block.amount) == ("hit", 37, "block", 21)
    assert ("80" in hit.text, "20" in block.text) == (True, True)
    assert [event.subject for event in changes(match, "status_ended")] == ["double_dmg"]
    assert match.rolls() == [{"hit": [37], "block": [21], "damage": [27]}]


def test_a_limit_that_changes_the_sum_is_shown():
    match = duel(lancer=("mage", 1, "b2"), guard=("king", 2, "b3"))
    match.apply(STRIKE, {"block": 100, "damage": 3})
    (loss,) = changes(match, "lost")
    assert (loss.amount, loss.terms) == (0, ("rolled 3", "-10 Def", "at least 0"))


def test_a_loss_at_the_end_of_a_turn_names_its_status_and_the_ending_is_told():
    match = duel(
        lancer=("knight", 1, "b2"), guard=("mage", 2, "e5", {"stats": {"hp": 1}, "statuses": (Held("poison"),)})
    )
    match.apply(Action("lancer", "defend", {"turns": 1}))
    assert "Poison" in changes(match, "lost")[0].text
    assert [event.piece for event in changes(match, "removed")] == ["guard"]
    assert (match.log()[-1].kind, match.log()[-1].subject) == ("end", match.result.ending)


@pytest.mark.parametrize(("pack", "template", "stat"), [("battleboardz", "5x5_8", "hp"), ("untold", "training", "up")])
def test_the_logged_changes_account_for_every_point_and_every_move(pack, template, stat):
    rng, match = random.Random(4), shipped(pack).start(template, seed=4)
    told = {name: [piece.stats[stat], piece.at] for name, piece in match.pieces.items()}
    for step in range(1, 120):
        if match.result is None:
            match.apply(any_action(match, rng))
        for event in (event for event in match.log() if event.step == step):
            if event.subject == stat:
                told[event.piece][0] += event.amount if event.kind == "gained" else -event.amount
            elif event.kind in ("moved", "removed"):
                told[event.piece][1] = event.cell if event.kind == "moved" else None
        assert told == {name: [piece.stats[stat], piece.at] for name, piece in match.pieces.items()}
    assert len(changes(match, "lost")) > 5


def test_asking_for_the_log_as_the_game_goes_changes_neither_the_game_nor_the_log():
    watched, unwatched = (shipped("battleboardz").start("5x5_6", seed=2) for _ in range(2))
    rng = random.Random(2)
    for _ in range(40):
        action = any_action(watched, rng)
        watched.odds(action)
        watched.apply(action)
        watched.log()
        unwatched.apply(action)
    assert (watched.log(), watched.pieces) == (unwatched.log(), unwatched.pieces)
