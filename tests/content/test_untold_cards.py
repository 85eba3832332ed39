"""What must hold of Untold's cards as a set, however their numbers are tuned."""

import pytest
from tests.play.helpers import shipped

from rulewright.packs.problems import Problems
from rulewright.play.scenarios import pack_scenarios

FACTIONS = ["union", "flux", "churl", "europa"]


def cards(kind, faction):
    found = shipped("untold").rules.by_kind[kind].values()
    return [card for card in found if card.faction and card.faction.id == faction]


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_has_minions_powers_and_teams_of_two_sizes(faction):
    assert sum(minion.fielded for minion in cards("minions", faction)) >= 5
    assert len(cards("powers", faction)) >= 8
    assert {team.total for team in cards("teams", faction)} == {60, 100}


def test_every_power_is_used_in_a_scenario():
    game = shipped("untold")
    scenarios = [one for file in pack_scenarios(game.content, "untold", Problems()) for one in file.scenarios]
    used = {step.get("do") for scenario in scenarios for step in scenario.checked()["steps"]}
    assert game.rules.by_kind["powers"].keys() - used == set()


def test_the_factions_use_every_range_area_and_aspect():
    kinds = shipped("untold").rules.by_kind
    powers = [power for faction in FACTIONS for power in cards("powers", faction)]
    for value in ("range", "area", "aspect"):
        assert {power.values[value] for power in powers if value in power.values} == kinds[f"{value}s"].keys()
