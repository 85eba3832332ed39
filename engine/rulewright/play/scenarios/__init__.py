"""Scenarios: rules tests that a designer writes as YAML, and that the rulebook prints as examples."""

from rulewright.play.scenarios.files import Scenario, ScenarioFile, pack_scenarios, read_scenarios
from rulewright.play.scenarios.positions import first_position, start_position
from rulewright.play.scenarios.running import Frame, run_scenario, walk_scenario
from rulewright.play.scenarios.values import ScenarioFailure
from rulewright.play.scenarios.writing import scenario_text

__all__ = [
    "Frame",
    "Scenario",
    "ScenarioFailure",
    "ScenarioFile",
    "first_position",
    "pack_scenarios",
    "read_scenarios",
    "run_scenario",
    "scenario_text",
    "start_position",
    "walk_scenario",
]
