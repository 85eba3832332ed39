"""Scenario files that are badly written. Only `test` runs them."""

from rulewright.packs.content import Content
from rulewright.packs.problems import Problems


def check_scenario_files(content: Content, problems: Problems) -> None:
    if not any(content.scenario_files.values()):
        return
    from rulewright.play.scenarios import ScenarioFailure, pack_scenarios

    for pack in content.packs:
        for file in pack_scenarios(content, pack.id, problems):
            for scenario in file.scenarios:
                try:
                    scenario.checked()
                except ScenarioFailure as failure:
                    problems.add(*failure.diagnostics)
