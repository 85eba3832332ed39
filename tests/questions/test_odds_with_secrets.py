"""Odds that an unseen answer bears on are over every deal, and never pass one guess off as exact."""

import pytest
from tests.packs.helpers import write_pack
from tests.questions.helpers import write_recipe

import rulewright
from rulewright import Action, Placement, Position
from rulewright.play.explain import odds

PAIR = (Placement("ann", "fighter", 1, "c2"), Placement("orc", "fighter", 2, "c3"))
HIT = Action("ann", "hit", {"target": "orc"})


def started(recipe, rules, folder, monkeypatch):
    monkeypatch.setattr(odds, "SAMPLES", 200)
    write_recipe(recipe, folder)
    game = rulewright.load(write_pack(folder / "secret", "requires: [../trial]", rules=rules))
    return game.start_from(Position(PAIR), 1)


def test_a_script_may_hold_a_card_that_stops_the_blow(tmp_path, monkeypatch):
    rules = """
    terms: {dud: {}}
    zones:
      deck: {seen_by: nobody, cards: {ward: 1, dud: 1}}
      hand: {seen_by: owner}
      discard: {}
    abilities:
      ward: {type: reaction, of: team, played_from: hand, goes_to: discard, do: [cancel]}
    patch:
      game:
        flow: {opening: [{each_team: [{draw: 1}]}]}
        teams: {sides: {monsters: {script: [{use: ward}, {use: hit}]}}}
      abilities: {hit: {do: {1: {answers: [ward]}}}}
    """
    told = started("Monsters that answer", rules, tmp_path, monkeypatch).odds(HIT)
    assert not told.exact
    assert told.pieces["orc"].stats["life"].chances[-2] == pytest.approx(1 / 2, abs=0.12)


def test_what_an_answer_lets_through_may_be_secret(tmp_path, monkeypatch):
    rules = """
    stats: {edge: {seen_by: owner, default: 1, at_most: 3}}
    patch: {abilities: {hit: {do: {1: {otherwise: [{lose: {life: self.edge}, who: target}]}}}}}
    """
    match = started("Dodge or block", rules, tmp_path, monkeypatch)
    assert match.odds(HIT).exact
    match.apply(HIT)
    told = match.odds(Action(None, "pass"))
    assert not told.exact
    assert {-1, -2, -3} <= told.pieces["orc"].stats["life"].chances.keys()
