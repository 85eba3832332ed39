"""Scenario files that are badly written. Only `test` runs them."""

from pathlib import Path

from rulewright.packs.content import Content
from rulewright.packs.problems import Diagnostic, Problems


class _LastFiles(dict[tuple[Path, str], list[Diagnostic]]):
    """What was found in each file, by its path and text."""


def check_scenario_files(content: Content, problems: Problems) -> None:
    memory, files = content.memory, _LastFiles()
    last = (memory and memory.recall(_LastFiles)) or _LastFiles()
    for path, text in content.scenario_texts.items():
        found = files[path, text] = last[path, text] if (path, text) in last else check_scenario_file(path, text)
        problems.add(*found)
    if memory:
        memory.keep(files)


def check_scenario_file(path: Path, text: str) -> list[Diagnostic]:
    from rulewright.play.scenarios import ScenarioFailure, read_scenarios

    problems = Problems()
    file = read_scenarios(path, problems, text)
    for scenario in file.scenarios if file else ():
        try:
            scenario.checked()
        except ScenarioFailure as failure:
            problems.add(*failure.diagnostics)
    return problems.diagnostics
