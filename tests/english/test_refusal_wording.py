"""A refusal says which part of which rule was broken."""

import random
import re

import pytest
from tests.english.helpers import PROVING_GROUND
from tests.play.helpers import any_action, duel, shipped

from rulewright import Action, Held, Placement, Position


def skirmish():
    return duel(
        dark_mage_1a=("dark_mage", 1, "a1", {"stats": {"mp": 50}}),
        healer=("mage", 1, "c1"),
        bowman=("archer", 1, "c2"),
        guard=("warrior", 2, "c3", {"stats": {"hp": 40}}),
        monarch=("king", 2, "e4"),
    )


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Action("bowman", "move", {"to": "c3"}), "c3 is not allowed for Move: it is not empty."),
        (Action("bowman", "attack", {"target": "healer"}), "it is not an enemy."),
        (Action("bowman", "attack", {"target": "guard"}), "out of Weapon range. Bow reaches any inline square 2 to 5"),
        (Action("healer", "fireball", {"target": "guard"}), "behind another piece"),
        (Action("healer", "heal_target", {"target": "bowman"}), "it is at full HP."),
        (Action("dark_mage_1a", "telekinesis", {"target": "monarch", "to": "a5"}), "it is a King."),
        (Action("dark_mage_1a", "mind_drain", {"target": "guard"}), "it does not use MP."),
        (Action("dark_mage_1a", "life_leech", {"target": "guard", "amount": -1}), "X must be at least 1."),
        (Action("dark_mage_1a", "life_leech", {"target": "guard", "amount": 41}), "no more than guard's HP (40)."),
        (
            Action("dark_mage_1a", "life_leech", {"target": "guard", "amount": 26}),
            "52 MP, and Dark Mage 1a has only 50",
        ),
        (Action("dark_mage_1a", "black_box", {"at": "a1", "turns": 1}), "all of it must fit on the board."),
        (Action("healer", "defend", {"turns": 2}), "X must be 1, 3, 5, 7 or 9."),
    ],
)
def test_the_part_of_a_choice_that_failed_is_named(action, reason):
    assert reason in skirmish().why_not(action)


def test_a_proviso_and_a_requirement_are_quoted():
    alone = duel(lancer=("knight", 1, "a1"), guard=("warrior", 2, "e5"))
    assert "any X but 1 is allowed only if lancer has an ally" in alone.why_not(
        Action("lancer", "defend", {"turns": 3})
    )
    start = skirmish().position
    boxed = Position(start.pieces, start.options, first=1, statuses=(Held("black_box", 3, at="d4"),))
    why = (
        shipped("battleboardz")
        .start_from(boxed, 1)
        .why_not(Action("dark_mage_1a", "black_box", {"at": "b2", "turns": 1}))
    )
    assert why == "Black Box can be used only if there is no Black Box on the board."


def test_an_ability_with_nothing_to_choose_says_why():
    match = duel(warlock=("dark_mage", 1, "a1", {"stats": {"mp": 1}}), guard=("warrior", 2, "e5"))
    why = {offer.ability: offer.why_not for offer in match.offers()}
    assert why["attack"] == "Attack has no legal choice: there is no enemy within Weapon range."
    assert why["life_leech"] == "Life Leech has no legal choice: it would cost 2 MP, and warlock has only 1."


def test_the_log_names_pieces_as_players_would_and_explains_a_shortfall():
    match = skirmish()
    match.apply(Action("dark_mage_1a", "life_leech", {"target": "guard", "amount": 5}))
    match.apply(Action("guard", "defend", {"turns": 1}))
    match.apply(Action("healer", "lightning", {"target": "guard"}), {"damage": 60})
    told = [event.text for event in match.log()]
    assert "Dark Mage 1a uses Life Leech on guard, choosing 5." in told
    assert "guard loses 35 HP (rolled 60, but only 35 could be lost)." in told


def started(pack):
    if pack != PROVING_GROUND:
        return shipped(pack).start(seed=3)
    runes = {"scrolls": ("spark", "storm", "gamble")}
    cells = {"a1": 1, "b2": 1, "c3": 2, "d5": 2}
    pieces = tuple(
        Placement(f"at {at}", "soldier", team, at, lists=runes, cards=("visor",)) for at, team in cells.items()
    )
    return shipped(pack).start_from(Position(pieces), seed=3)


@pytest.mark.parametrize("pack", ["battleboardz", "untold", "breakthrough", PROVING_GROUND], ids=str)
def test_any_action_at_all_is_legal_or_refused_with_a_whole_reason(pack):
    rng, match, refused = random.Random(1), started(pack), []
    registers = match.assembly.lowering.registers
    for _ in range(25):
        if match.result is not None:
            break
        legal, values = match.legal_actions(), {"piece": list(match.pieces), "number": [0, 1, 2, 3, 40]}
        values["ability"] = match.assembly.ids["ability"]
        refused += [offer.why_not for offer in match.offers() if offer.why_not]
        for piece in rng.choices([one for one in match.pieces.values() if one.team == match.team], k=12):
            ability, cells = match.game.rules.abilities[rng.choice(piece.abilities)], list(match.board.index)
            choices = {key: rng.choice(values.get(one.type, cells)) for key, one in ability.choose.items()}
            refused += filter(None, [match.why_not(Action(piece.name, ability.id, choices))])
        assert match.legal_actions() == legal
        match.apply(any_action(match, rng))
    assert len(refused) > 50
    assert [why for why in refused if re.search(r"[_`\ufdd0-\ufdef]|: (it )?\.|None|[^.]$", why)] == []
    assert match.assembly.lowering.registers == registers, "explaining must not need room that a state lacks"
