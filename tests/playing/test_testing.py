import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack

from rulewright.packs.finding import find_pack
from rulewright.packs.shape import shipped_schema
from rulewright_tools.cli.main import cli

TOUGHER = "patch: {classes: {knight: {stats: {hp: {plus: 5}}}}}"


def knight_has(hp, name="The Knight's HP"):
    pieces = {"a": {"class": "knight", "team": 1, "at": "a1"}, "b": {"class": "mage", "team": 2, "at": "e5"}}
    return {"name": name, "pieces": pieces, "steps": [{"expect": {"pieces": {"a": {"hp": hp}}}}]}


def text(*scenarios, **head):
    return json.dumps({**head, "scenarios": scenarios}, indent=1)


def run(*arguments):
    result = CliRunner().invoke(cli, ["test", *map(str, arguments)])
    assert "internal error" not in result.output
    return result.exit_code, result.stdout.splitlines()[-1] if result.stdout else "", result.output


@pytest.fixture
def mod(tmp_path):
    return write_pack(tmp_path / "tough", "requires: [battleboardz]", rules=TOUGHER, tests=text(knight_has(125)))


def test_a_mod_runs_its_own_scenarios_and_not_its_games(mod):
    assert run(mod)[:2] == run(mod / "pack.yaml")[:2] == run(mod / "tests.yaml")[:2] == (0, "1 passed, 0 failed")


@pytest.mark.parametrize("game", ["battleboardz", "tough"])
def test_a_file_inside_a_mod_tests_the_mod_whichever_pack_it_names(mod, game):
    (mod / "tests.yaml").write_text(text(knight_has(125), game=game))
    assert run(mod)[:2] == (0, "1 passed, 0 failed")


def test_a_copy_of_a_game_is_tested_and_not_the_shipped_one_of_that_id(tmp_path):
    copy = shutil.copytree(find_pack("battleboardz"), tmp_path / "copy")
    knight = copy / "classes" / "knight.yaml"
    knight.write_text(knight.read_text().replace("hp: 120", "hp: 7"))
    (copy / "tests.yaml").write_text(text(knight_has(7), game="battleboardz"))
    assert run(copy / "tests.yaml")[:2] == (0, "1 passed, 0 failed")


def test_packs_are_found_from_the_file_and_not_from_the_working_folder(mod, tmp_path):
    (tmp_path / "loose.yaml").write_text(text(knight_has(125), game="battleboardz", mods=["tough"]))
    assert run(tmp_path / "loose.yaml")[:2] == run(tmp_path)[:2] == (0, "1 passed, 0 failed")


def test_a_mod_can_be_tried_against_the_games_scenarios(mod):
    code, last, output = run("battleboardz", "--mod", mod, "-k", "printed stats")
    assert (code, last) == (1, "0 passed, 1 failed")
    assert "knight.hp: expected 120, got 125" in output


def test_a_scenario_that_fails_or_is_badly_written_does_not_stop_the_others(tmp_path):
    path = tmp_path / "mixed.yaml"
    path.write_text(text(knight_has(1, "Wrong"), {"name": "Bare"}, knight_has(120, "Right"), game="battleboardz"))
    code, last, output = run(path, "-v")
    assert (code, last) == (1, "1 passed, 2 failed")
    assert re.search(r"mixed.yaml:\d+:\d+: error: Wrong: step 1: a.hp: expected 1, got 120", output)
    assert "passed: Right" in output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no `scenarios`"),
        ("scenarios: [", "error"),
        ("scenarios: 5", "a list"),
        ("scenarios: []", "which game"),
        ("gaem: untold\nscenarios: []", "Did you mean `game`"),
        ("game: untol\nscenarios: []", "Did you mean `untold`"),
    ],
)
def test_a_file_that_cannot_be_run_counts_as_a_failure(tmp_path, content, message):
    (tmp_path / "bad.yaml").write_text(content)
    code, last, output = run(tmp_path / "bad.yaml")
    assert (code, last) == (1, "0 passed, 1 failed")
    assert message in output


def test_a_pack_that_does_not_load_fails_with_its_problems(mod):
    (mod / "rules.yaml").write_text(TOUGHER.replace("knight", "knigt"))
    code, _, output = run(mod)
    assert code == 1
    assert output.count("Did you mean `knight`") == 1


def test_a_target_that_does_not_exist_or_a_filter_that_matches_nothing_is_wrong_usage():
    assert run("missing.yaml")[0] == run("battlebordz")[0] == run("breakthrough", "-k", "no such name")[0] == 2


def test_the_manuals_examples_pass(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)):
        (tmp_path / f"{number}.yaml").write_text(example, encoding="utf-8")
    assert run(tmp_path)[:2] == (0, "2 passed, 0 failed")


def test_the_schema_serves_an_editor_for_a_whole_file():
    validator = jsonschema.Draft202012Validator(shipped_schema("scenario.schema.json"))
    assert validator.is_valid(json.loads(text(knight_has(1))))
    assert not validator.is_valid(json.loads(text(knight_has(1)).replace("expect", "expcet")))
