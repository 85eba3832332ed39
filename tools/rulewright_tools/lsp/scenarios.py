"""Runs one scenario, with the editor's unsaved texts."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rulewright.api.errors import ContentError, Diagnostic, Problems
from rulewright.api.scenarios import Scenario, ScenarioFailure, ScenarioFile, read_scenarios, run_scenario
from rulewright_tools.checking import errors_in_rules, find_problems
from rulewright_tools.lsp.workspace import Workspace


class Outcome(NamedTuple):
    passed: bool
    message: str
    failures: list[Diagnostic]


def scenario_file(workspace: Workspace, path: Path) -> ScenarioFile | None:
    return read_scenarios(path, Problems(), workspace.text(path)) if workspace.holds_scenarios(path) else None


def run(workspace: Workspace, file: ScenarioFile, scenario: Scenario) -> Outcome:
    try:
        pack, *mods = file.packs()
        game, problems = find_problems(pack, mods, overlay=workspace.texts, cache=workspace.cache, errors_only=True)
        errors = errors_in_rules(game, problems)
        if game is None or errors:
            raise ContentError(errors)
        run_scenario(game, scenario)
    except ScenarioFailure as failure:
        story = "\n  ".join(("\nWhat the last action did:", *failure.story)) if failure.story else ""
        failures = [replace(one, message=one.message + story) for one in failure.diagnostics]
        return Outcome(False, f"Failed: {failure.diagnostics[0].message}", failures)
    except ContentError as error:
        return Outcome(False, f"The game has errors, so the scenario was not run. {error.diagnostics[0].headline}", [])
    return Outcome(True, f"Passed: {scenario.name}", [])
