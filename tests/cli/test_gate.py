"""Every command refuses what `check` calls an error."""

import json
from pathlib import Path

import click
import pytest
from tests.authoring.helpers import run
from tests.packs.helpers import write_pack

import rulewright
from rulewright_tools.cli.main import cli

VARY = "--vary classes.archer.stats.hp=80,90 --games 2 --jobs 1"
USES = {
    "new mod": ["out --for bad"],
    "check": ["bad"],
    "show": ["bad", "battleboardz --mod bad classes.archer", "bad classes.nobody"],
    "schema": ["bad"],
    "rename": ["bad classes.archer bowman"],
    "sheet export": ["bad -o out.xlsx"],
    "sheet import": ["bad stats.xlsx"],
    "test": ["bad", "battleboardz --mod bad -k fireball"],
    "play": ["bad --save out", "battleboardz --mod bad"],
    "book": ["bad -o out", "battleboardz --since bad -o out"],
    "approve": ["bad"],
    "export cards": ["bad -o out", "battleboardz --changed-since bad -o out"],
    "export tts": ["bad -o out"],
    "diff": ["bad", "battleboardz bad", "bad battleboardz", "battleboardz --mod bad"],
    "sim": ["bad --games 2 --report out", "battleboardz --against bad --games 2", "bad --save 1 out"],
    "playtest": ["bad --seconds 1 --report out"],
    "prices": ["bad --games 2 -o out"],
    "tune": [f"bad {VARY} -o out"],
}
UNGATED = {
    "new game": "reads no pack",
    "replay": "a save holds its own rules, and must always open",
    "lsp": "shows the errors of `check` in an editor, which tests/lsp holds it to",
    "studio": "opens a pack with errors in order to mend them",
}
# One from each stage that can give an error, by its code
FAULTS = {
    "unknown-name": "classes: {paladin: {extends: knigt}}",
    "unused-value": "patch: {spells: {fireball: {values: {damge: 60-90}}}}",
    "unknown-key": "scenarios: [{name: a, misspelt: 1}]",
    "broken-link": "patch: {spells: {fireball: {flavor: 'Like {{spells.nothing}}.'}}}",
}


def leaves(group, prefix=""):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield from leaves(command, f"{prefix}{name} ") if isinstance(command, click.Group) else [prefix + name]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path / "home"))


def bad_mod(code):
    return write_pack(Path("bad"), "requires: [battleboardz]", rules=FAULTS[code])


@pytest.mark.parametrize("code", FAULTS)
@pytest.mark.parametrize("command", [name for name in leaves(cli) if name not in UNGATED])
def test_a_command_refuses_what_check_calls_an_error(command, code):
    assert command in USES, "Load its game with `checked_game`, and list here how it is given a pack."
    if command == "sheet import":
        run("sheet", "export", write_pack(Path("bad"), "requires: [battleboardz]"), "-o", "stats.xlsx")
    bad_mod(code)
    for arguments in USES[command]:
        result = run(*command.split(), *arguments.split())
        assert (result.exit_code, f"[{code}]" in result.output) == (1, True), (arguments, result.output)
    assert not list(Path().glob("out*"))


@pytest.mark.parametrize("code", ["unknown-name", "unused-value", "unknown-key"])
def test_python_refuses_what_the_engine_can_know(code):
    with pytest.raises(rulewright.ContentError) as raised:
        rulewright.load("battleboardz", [bad_mod(code)])
    assert code in [diagnostic.code for diagnostic in raised.value.diagnostics]


def test_python_refuses_a_game_that_cannot_start():
    run("new", "game", "g")
    flow = "{do: {set: [{rounds: [{count_down: rounds}]}, {take_turns: [{act: [deed]}, {check_endings: a}]}]}}"
    Path("g/loop.yaml").write_text(f"patch: {{game: {{flow: {flow}}}}}")
    errors = [one["code"] for one in json.loads(run("check", "g", "--json").stdout)["diagnostics"]]
    assert "cannot-start" in errors
    with pytest.raises(rulewright.ContentError, match="cannot-start"):
        rulewright.load("g")


@pytest.mark.parametrize("code", FAULTS)
def test_show_still_tells_where_a_value_came_from(code):
    result = run("show", bad_mod(code), "spells.fireball.values", "--origin")
    assert (result.exit_code, "values.damage" in result.stdout, f"[{code}]" in result.stderr) == (1, True, True)


def test_a_warning_stops_nothing():
    mod = write_pack(Path("mod"), "requires: [battleboardz]", a="patch: {spells: {heal: {flavor: Heals 25 HP.}}}")
    assert (run("check", mod, "--strict").exit_code, run("diff", mod).exit_code) == (1, 0)
