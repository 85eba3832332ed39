"""The terminal and the studio put odds and pieces in the same words."""

from fractions import Fraction

import pytest
from tests.language.sandbox import Table, trial

from rulewright import Action
from rulewright_tools.playing.describing import about, odds_text
from rulewright_tools.presenting import percent


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        ("1", 0, "100%"),
        ("0", 0, "0%"),
        ("0.9996", 0, ">99%"),
        ("0.004", 0, "<1%"),
        ("0.9996", 1, ">99.9%"),
        ("1/3", 1, "33.3%"),
    ],
)
def test_only_what_is_certain_reads_as_certain(chance, places, shown):
    assert percent(Fraction(chance), places) == shown


def test_a_cost_of_one_is_in_the_singular():
    gems = "stats: {gems: {name: Gems, default: 3}}"
    match = Table(gems, *trial("cost: {gems: 1}, do: [{lose: {life: 1}}]")).match
    assert odds_text(match, match.odds(Action("me", "trial"))).startswith("Costs 1 Gem.")


def test_the_terminal_does_not_round_a_chance_up_to_certainty():
    match = Table(*trial("do: [{test: 5d6, named: aim, at_least: 6, then: [{lose: {life: 1}}]}]")).match
    assert "me: loses 1 Life (>99%)" in odds_text(match, match.odds(Action("me", "trial")))


def test_the_terminal_shows_dice_as_dice():
    assert "Blast 2d6" in about(Table("stats: {blast: {is: span, default: 2d6}}").match, "me")


def test_a_change_of_several_is_in_the_plural():
    gems = "stats: {gems: {name: Gem, plural: Gems, default: 3}}"
    match = Table(gems, *trial("do: [{lose: {gems: 2}}]")).match
    assert "me: loses 2 Gems" in odds_text(match, match.odds(Action("me", "trial")))
