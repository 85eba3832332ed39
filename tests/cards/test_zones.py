"""Cards are neither lost nor made as they move, and slips in writing zones are explained."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from tests.authoring.helpers import run
from tests.cards.helpers import under_way

import rulewright
from rulewright.play.scenarios import scenario_text

BAZAAR = Path(__file__).parent / "bazaar"


def test_a_loop_visits_each_copy():
    game, zones = rulewright.load(BAZAAR), {1: {"hand": ["penny", "raid", "guinea", "penny"]}}
    match = game.start_from(replace(game.position(), zones=zones, opening=False))
    match.apply(rulewright.Action(None, "appraise"))
    assert (match.team_stats(1)["coins"], match.zone("hand", 1).cards) == (5, ("raid",))


def test_three_teams_keep_every_card_through_a_game():
    match, chance = rulewright.load(BAZAAR).start(seed=1, teams=3), random.Random(1)
    cards = Counter(card for zone in match.zones for card in zone.cards)
    while match.result is None:
        match.apply(chance.choice(match.legal_actions()))
        assert Counter(card for zone in match.zones for card in zone.cards) == cards
    assert any(event.kind == "refill" for event in match.log())


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("zones: {pile: {cards: [pennny]}}", "Did you mean `penny`?"),
        ("zones: {pile: {of: game, seen_by: owner}}", "a shared zone has no owner"),
        ("zones: {pile: {of: game, refill_from: discard}}", "nothing says whose `discard` is meant"),
        ("zones: {pile: {overflow: discard}}", "nothing overflows with no `limit`"),
        ("zones: {pile: {}}", "no card ever gets into `pile`"),
        ("decks: {mine: {cards: [penny]}}", "needs one zone that is `built`"),
        ("{zones: {pile: {built: {size: 3}}}, decks: {mine: {cards: [penny]}}}", "`mine` has 1 card, and needs 3"),
        ("deeds: {idle: {}}", "no zone has a copy of `idle`"),
        ("deeds: {odd: {do: [{draw: 1, as: one, then: [{gain: {coins: one.wroth}}]}]}}", "Did you mean `worth`?"),
        ("abilities: {odd: {type: errand, goes_to: discard}}", "only a card can go to a zone"),
    ],
)
def test_a_slip_is_explained(written, message, tmp_path):
    (tmp_path / "pack.yaml").write_text(f"id: trial\nrequires: ['{BAZAAR.as_posix()}']\n")
    (tmp_path / "rules.yaml").write_text(written)
    assert message in run("check", tmp_path).output


def test_a_match_with_reshuffles_can_be_written_as_a_scenario(tmp_path):
    match = under_way(rulewright.load(BAZAAR), 2, 30)
    (tmp_path / "played.yaml").write_text(scenario_text(match, "Played", folder=tmp_path))
    assert "(shuffle)" in (tmp_path / "played.yaml").read_text()
    assert run("test", tmp_path / "played.yaml").output.endswith("1 passed, 0 failed\n")
