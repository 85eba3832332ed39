import json
import os
import subprocess
import sys

import jsonschema_rs
import pytest
from ruamel.yaml import YAML
from tests.authoring.helpers import run

from rulewright.packs.content import load_content
from rulewright.packs.finding import shipped_packs
from rulewright.packs.problems import Problems
from rulewright.packs.sources import Sources

LOAD = YAML(typ="safe").load


def validator_for(pack):
    schema = json.loads(run("schema", pack).stdout)
    assert jsonschema_rs.meta.is_valid(schema)
    return jsonschema_rs.validator_for(schema)


@pytest.fixture(scope="module")
def validator():
    return validator_for("battleboardz")


@pytest.mark.parametrize("pack", shipped_packs())
def test_a_packs_schema_admits_all_its_definition_files(pack):
    validator, folder = validator_for(pack), shipped_packs()[pack]
    scenarios = load_content(pack, [], Problems()).scenario_files[pack]
    files = [path for path in Sources().yaml_files(folder, Problems()) if path not in scenarios]
    assert files
    assert [
        f"{path.name}: {error.message}"
        for path in files
        for error in validator.iter_errors(json.loads(json.dumps(LOAD(path))))
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "classes: {paladin: {extends: knight, stats: {hp: {plus: 5}, mp: 40}, abilities: {add: [not_written_yet]}}}",
        "spells: {bolt: {extends: lightning, choose: {target: {within: bow}}}}",
        "patch: {spells: {fireball: {cost: {mp: {times: 2}}, values: {damage: 30-60}}, heal: {remove: true}}}",
        "patch: {statuses: {confuse: {modify: {hit: {times: 1/2}, block: {remove: true}}, tags: {remove: negative}}}}",
        "patch: {phases: {turn_end: {do: {add: [end_turn], before: count_down}}, action: {do: {'2': {act: [move]}}}}}",
        "patch: {game: {teams: {first: team_1}}}",
    ],
)
def test_it_admits_extends_and_patches(validator, text):
    assert validator.is_valid(LOAD(text))


@pytest.mark.parametrize(
    "text",
    [
        "clases: {}",
        "classes: {a: {stats: {blok: 10}}}",
        "classes: {a: {extends: knight, stats: {blok: 10}}}",
        "classes: {a: {extends: knight, abilities: {append: [heal]}}}",
        "spells: {a: {choose: {target: {piecs: enemy}}}}",
        "spells: {a: {extends: heal, do: [{give: poison, woh: self}]}}",
        "patch: {classes: {archer: {stat: {hp: 1}}}}",
        "patch: {classes: {archer: {stats: {hp: {pluss: 1}}}}}",
    ],
)
def test_it_refuses_what_is_misspelt(validator, text):
    assert not validator.is_valid(LOAD(text))


def test_writing_refreshes_the_schemas_and_keeps_the_authors_settings(tmp_path):
    run("new", "game", tmp_path)
    (tmp_path / ".vscode/settings.json").write_text("// mine")
    (tmp_path / "more.yaml").write_text("stats: {morale: {default: 1}}")
    assert run("schema", tmp_path, "--write").exit_code == 0
    assert '"morale"' in (tmp_path / ".schemas/definitions.json").read_text()
    assert (tmp_path / ".vscode/settings.json").read_text() == "// mine"


def test_a_file_of_scenarios_gets_their_schema_wherever_it_is(tmp_path):
    (tmp_path / "pack.yaml").write_text("id: mine\nrequires: [breakthrough]")
    (tmp_path / "trials.yaml").write_text("scenarios: []")
    assert run("schema", tmp_path, "--write").exit_code == 0
    files = json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    for name in ("trials.yaml", "scenarios.yaml"):
        assert name in files[".schemas/scenarios.json"]
        assert f"!{name}" in files[".schemas/definitions.json"]


def test_the_schema_is_the_same_on_every_run():
    command = [sys.executable, "-m", "rulewright_tools.cli", "schema", "breakthrough"]
    printed = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "14"}
    assert len(printed) == 1
