"""Faults that players of similar engines meet."""

import pytest
from tests.packs.helpers import write_pack
from tests.play.helpers import duel, seen, shipped

from rulewright import Action, ContentError, Held, Placement, Position, RulesError, load


def modded(tmp_path, rules):
    return load(write_pack(tmp_path / "mod", "requires: [battleboardz]", rules=rules))


def test_two_statuses_that_trigger_each_other_stop_at_a_bound_and_leave_the_match_as_it_was(tmp_path):
    rules = """
        statuses:
          ebb: {triggers: [{when: loses.hp, do: [{gain: {hp: 1}}]}]}
          flow: {triggers: [{when: gains.hp, do: [{lose: {hp: 1}}]}]}
    """
    looped = {"statuses": (Held("ebb"), Held("flow"))}
    match = duel(modded(tmp_path, rules), caster=("mage", 1, "a1"), foe=("king", 2, "e5", looped))
    before = seen(match), match.log()
    with pytest.raises(RulesError, match=r"(?is)ebb.*flow.*ebb"):
        match.apply(Action("caster", "lightning", {"target": "foe"}))
    assert (seen(match), match.log()) == before
    match.apply(Action("caster", "heal"))
    assert match.team == 2


def test_a_stat_modified_by_itself_is_refused_before_any_game(tmp_path):
    with pytest.raises(ContentError, match="def"):
        modded(tmp_path, "statuses: {vain: {modify: {def: {plus: self.def}}}}")


@pytest.mark.parametrize("order", [1, -1])
def test_two_modifiers_give_one_result_in_either_order_in_play_and_in_the_odds(order):
    statuses = (Held("confuse"), Held("defending", 1))[::order]
    match = duel(caster=("mage", 1, "a1"), lancer=("knight", 2, "a2", {"statuses": statuses}))
    attack = Action("caster", "attack", {"target": "lancer"})
    assert match.piece("lancer").stats["block"] == (10 + 10) // 2
    assert match.odds(attack).outcomes["strike.blocked"] * 100 == 10
    for roll, outcome in ((10, "strike.blocked"), (11, "strike.hit")):
        trial = match.clone()
        trial.apply(attack, {"block": roll, "damage": 1})
        assert outcome in [event.subject for event in trial.log()]


def test_halves_and_quarters_round_down():
    confused = {"statuses": (Held("confuse"),)}
    match = duel(caster=("mage", 1, "a1"), bow=("archer", 2, "e5", confused), crown=("king", 2, "e4", confused))
    assert (match.piece("bow").stats["hit"], match.piece("crown").stats["block"]) == (67, 12)
    match.apply(Action("caster", "earthquake"))
    assert (match.piece("bow").stats["hp"], match.piece("crown").stats["hp"]) == (90 - 22, 250 - 62)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("first", [1, 2])
def test_both_kings_falling_together_is_a_draw_whichever_team_is_listed_first(order, first):
    pieces = [Placement(f"king_{team}", "king", team, at, {"hp": 1}) for team, at in ((1, "a1"), (2, "g7"))]
    pieces += [Placement(f"mage_{team}", "mage", team, at) for team, at in ((1, "b1"), (2, "f7"))]
    match = shipped("battleboardz").start_from(Position(tuple(pieces[::order]), {"king_mode": True}, first=first))
    match.apply(Action(f"mage_{first}", "earthquake"))
    assert match.result.winner is None
