"""No command writes over what it did not make, and each can be run again."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from tests.authoring.helpers import run

from rulewright.play.saves import read_save
from rulewright_tools.cli.main import cli

WRITERS = {
    "sim g --save 2 out.json": "out.json",
    "sim g --save 2 out.json --max-turns 1": "out.json",
    "sim g --games 2 --jobs 1 --report out.html": "out.html",
    "play g --bots random,random --max-turns 2 --seed 1 --save out.json": "out.json",
    "tune g --vary statuses.smouldering.values.damage=8,9 --games 2 --jobs 1": "tuned/balance.yaml",
    "schema g --write": "g/.schemas/definitions.json",
    "book g": "book/index.html",
}


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "game", "g")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def typing(lines, *arguments):
    return CliRunner().invoke(cli, ["play", *arguments], input="\n".join(lines) + "\n", catch_exceptions=False)


@pytest.mark.parametrize("command", WRITERS)
def test_the_users_own_file_is_left_alone(command):
    path = Path(WRITERS[command])
    path.parent.mkdir(exist_ok=True)
    path.write_text('{"title": "mine"}')
    before, result = files(), run(*command.split())
    assert (result.exit_code, path.name in result.stderr, files()) == (1, True, before)


@pytest.mark.parametrize("command", WRITERS)
def test_a_command_writes_over_its_own_output_after_an_edit(command):
    assert run(*command.split()).exit_code == 0
    first = Path(WRITERS[command]).read_bytes()
    Path("g/pack.yaml").write_text("id: g\nname: Another Name")
    assert run(*command.replace("8,9", "7,6").split()).exit_code == 0
    assert Path(WRITERS[command]).read_bytes() != first


@pytest.mark.parametrize(
    "command",
    ["sim g --save 7 game.json", "sim g --games 2 --report game.json", "play g --bots random,random --save game.json"],
)
@pytest.mark.parametrize("players", ["human,human", "random,random"])
def test_a_game_in_progress_is_left_alone(command, players):
    typing(["a2 a3"], "breakthrough", "--bots", players, "--max-turns", "2", "--save", "game.json")
    before = files()
    assert (run(*command.split()).exit_code, files()) == (1, before)


def test_a_game_that_sim_saved_is_the_users_once_they_play_on():
    run("sim", "breakthrough", "--save", 1, "game.json", "--max-turns", 2)
    assert run("sim", "breakthrough", "--save", 2, "game.json", "--max-turns", 2).exit_code == 0
    typing([], "game.json", "--save", "game.json")
    assert run("sim", "breakthrough", "--save", 2, "game.json", "--max-turns", 2).exit_code == 1


def test_sim_knows_its_own_save_without_a_mark():
    arguments = ("sim", "g", "--max-turns", 1, "--save")
    run(*arguments, 1, "game.json")
    Path("game.json").write_text(json.dumps(json.loads(Path("game.json").read_text()) | {"extras": {}}))
    assert [run(*arguments, number, "game.json").exit_code for number in (2, 1)] == [1, 0]


def test_save_replaces_the_same_game_and_no_other_in_progress():
    for _ in range(2):
        assert "Saved 2" in typing(["a2 a3", "b7 b6", "save game"], "breakthrough").stderr
    assert "still in progress" in typing(["a2 a3", "save game"], "breakthrough").stderr
    assert len(read_save(Path("game.json")).played.history) == 2
    assert "Saved 1" in typing(["undo", "save game.json"], "game.json").stderr


def test_two_terminals_do_not_save_over_each_other(monkeypatch):
    typing(["a2 a3"], "breakthrough", "--save", "theirs.json")

    def lines():
        Path("game.json").write_bytes(Path("theirs.json").read_bytes())
        yield from ("b2 b3", "b7 b6", "save mine", None)

    monkeypatch.setattr("rulewright_tools.playing.console._read_line", lines().__next__)
    assert "no longer saved" in run("play", "breakthrough", "--save", "game.json").stderr
    assert [read_save(Path(name)).length for name in ("game.json", "mine.json")] == [1, 2]


def test_new_writes_nothing_if_a_hidden_file_is_in_the_way():
    Path("h/.schemas").mkdir(parents=True)
    Path("h/.schemas/pack.json").write_text("mine")
    before = files()
    assert (run("new", "game", "h").exit_code, files()) == (1, before)
