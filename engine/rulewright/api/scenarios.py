"""Scenarios: reading, running and writing them."""

from rulewright.play.scenarios import (
    Frame,
    Scenario,
    ScenarioFailure,
    ScenarioFile,
    first_position,
    pack_scenarios,
    read_scenarios,
    run_scenario,
    scenario_text,
    walk_scenario,
)
from rulewright.play.scenarios.positions import PIECE_KEYS

__all__ = [
    "PIECE_KEYS",
    "Frame",
    "Scenario",
    "ScenarioFailure",
    "ScenarioFile",
    "first_position",
    "pack_scenarios",
    "read_scenarios",
    "run_scenario",
    "scenario_text",
    "walk_scenario",
]
