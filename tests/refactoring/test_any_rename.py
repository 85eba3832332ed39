"""A rename in a shipped game leaves `check`, the scenarios and seeded play as they were."""

import os
import random
import shutil
from collections import Counter

import pytest

from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems
from rulewright.packs.writing.changes import write_all
from rulewright.play.scenarios.files import pack_scenarios
from rulewright.play.scenarios.running import run_scenario
from rulewright_tools.checking import find_problems
from rulewright_tools.refactoring.project import Project
from rulewright_tools.refactoring.renaming import rename_changes, rename_edits

RENAMES = int(os.environ.get("RULEWRIGHT_RENAMES", "3"))
GAMES = [name for name, folder in shipped_packs().items() if folder.parent.name != "mods"]
MARK = "zq"


def record(folder):
    """What `check` says, and each decision of a seeded game. Every scenario must pass."""
    game, found = find_problems(folder)
    for file in pack_scenarios(game.content, game.content.main.id, Problems()):
        for scenario in file.scenarios:
            run_scenario(game, scenario)
    match, chance, story = game.start(seed=5), random.Random(5), []
    while len(story) < 30 and (actions := match.legal_actions()):
        action = chance.choice(actions)
        story.append((len(actions), str(action).replace(MARK, "")))
        match.apply(action)
    return Counter(one.code for one in found), story


@pytest.mark.parametrize("name", GAMES)
def test_renames_change_nothing_else(tmp_path, name):
    folder = shutil.copytree(shipped_packs()[name], tmp_path / name)
    before, project = record(folder), Project(folder)
    paths = [(kind, one) for kind, entries in project.content.entries.items() if kind != "game" for one in entries]
    chosen = random.Random(name).sample(paths, min(RENAMES, len(paths)))
    for kind, old in sorted(chosen, key=lambda path: path[0] == "kinds"):
        write_all(rename_changes(project, rename_edits(project, kind, old, old + MARK)))
        project = Project(folder, cache=project.cache)
        assert old not in project.content.entries[kind]
    assert record(folder) == before
