import re
from pathlib import Path

import pytest
from tests.authoring.helpers import run
from tests.packs.helpers import write_pack

from rulewright import load
from rulewright.packs.finding import shipped_packs


def assert_works(*packs):
    for arguments in (["check", "--strict"], ["test"]):
        result = run(*arguments, *packs)
        assert result.exit_code == 0, result.output
    assert re.search(r"[1-9]\d* passed, 0 failed", result.stdout)


@pytest.mark.parametrize("base", shipped_packs())
def test_a_new_mod_works_for_every_shipped_pack_and_so_does_its_commented_patch(tmp_path, base):
    assert run("new", "mod", tmp_path / "mine", "--for", base).exit_code == 0
    assert_works(tmp_path / "mine")
    if "mine_champion" in load(tmp_path / "mine").rules.pieces or base == "battleboardz":
        assert "mine_champion" in {piece.piece_class for piece in load(tmp_path / "mine").position("mine_trial").pieces}
        assert load(tmp_path / "mine").start(template="mine_trial", seed=0).legal_actions()
    before, changes = load(tmp_path / "mine").content.definitions, tmp_path / "mine/changes.yaml"
    changes.write_text(re.sub(r"(?m)^# (?=patch:|  )", "", changes.read_text()))
    assert load(tmp_path / "mine").content.definitions != before


@pytest.mark.parametrize("name", ["my game", "Épéiste: #1", "123", "true", "untold", "弓兵"])
def test_a_new_game_works_whatever_its_folder_is_called_and_can_be_modded(tmp_path, name):
    assert run("new", "game", tmp_path / name).exit_code == 0
    assert_works(tmp_path / name)
    assert run("new", "mod", tmp_path / "mods" / name, "--for", tmp_path / name).exit_code == 0
    assert_works(tmp_path / "mods" / name)


def test_two_new_mods_run_together(tmp_path):
    for name in ("one", "two"):
        run("new", "mod", tmp_path / name, "--for", "battleboardz")
    assert_works(tmp_path / "one", "--mod", tmp_path / "two")


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "pack.yaml").write_text("mine")
    assert run("new", "game", tmp_path).exit_code == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("base", ["marchlands", "kuhn_poker"])
def test_a_copy_of_a_game_is_whole_and_one_s_own(tmp_path, base):
    assert run("new", "game", tmp_path / "my war", "--like", base).exit_code == 0
    assert_works(tmp_path / "my war")
    copy = load(tmp_path / "my war").content
    assert (copy.game.id, copy.game.name, copy.game.is_example) == ("my_war", "My war", False)
    assert copy.definitions == load(base).content.definitions


def test_a_mod_cannot_be_copied_as_a_game(tmp_path):
    assert "--like battleboardz" in run("new", "game", tmp_path / "mine", "--like", "necromancer").output


@pytest.mark.parametrize(
    ("rules", "shows"),
    [
        ("patch: {units: {slinger: {starts_with: [tough]}}}\nstatuses: {tough: {}}", "A Challenge hurts"),
        (
            "patch: {units: {slinger: {starts_with: [tough]}}}\nstatuses: {tough: {modify_loss: {life: {minus: 1}}}}",
            "The Champion takes the field",
        ),
    ],
    ids=["a status from the start", "armour"],
)
def test_a_new_mod_tries_as_much_as_the_game_s_own_rules_allow(tmp_path, rules, shows):
    run("new", "game", tmp_path / "game")
    (tmp_path / "game/more.yaml").write_text(rules)
    assert run("new", "mod", tmp_path / "mine", "--for", tmp_path / "game").exit_code == 0
    assert_works(tmp_path / "mine")
    assert shows in (tmp_path / "mine/scenarios/champion.yaml").read_text()
    assert load(tmp_path / "mine").rules.abilities["mine_challenge"].kind == "actions"


def test_a_game_with_no_template_can_be_modded(tmp_path):
    assert run("new", "mod", tmp_path / "mine", "--for", Path(__file__).parents[1] / "language/yard").exit_code == 0
    assert run("check", tmp_path / "mine").exit_code == 0


ARMIES_ON_A_MAP = """
game:
  board: {grid: squares}
  pieces: {abilities: [wait]}
  flow: {do: [{take_turns: [{act: [deed]}, {check_endings: turn_end}]}]}
terrains: {rock: {letter: x, impassable: true}}
ability_types: {deed: {ends_turn: true}}
abilities: {wait: {type: deed}}
pieces: {scout: {letter: S}}
endings: {dusk: {draw_if: {check: turn, at_least: 4}}}
armies: {band: {pieces: {one: {class: scout, at: b1}}}}
templates: {pass: {armies: [band, band], map: [x.x, ..., x.x], walls: [a2/b2]}}
"""


def test_the_trial_of_a_new_mod_is_on_the_game_s_own_map(tmp_path):
    game = write_pack(tmp_path / "game", rules=ARMIES_ON_A_MAP)
    assert run("new", "mod", tmp_path / "mine", "--for", game).exit_code == 0
    templates = load(tmp_path / "mine").rules.templates
    assert (templates["mine_trial"].map, templates["mine_trial"].walls) == (templates["pass"].map, ("a2/b2",))
