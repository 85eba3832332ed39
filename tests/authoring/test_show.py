import json
from pathlib import Path

import pytest
from tests.authoring.helpers import run
from tests.packs.helpers import write_pack

RULES = """\
classes:
  paladin:
    extends: knight
    name: 007
    stats: {hp: "90", mp: 40.0, hit: 80%, def: 010, attack_dmg: 15 – 35, longest_defend: {minus: 2}}
patch:
  classes:
    knight: {stats: {moves: {plus: 1}}}
  options:
    king_mode: {default: Yes}
  game:
    words: {piece: hero}
"""


@pytest.fixture
def mod(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_pack(tmp_path / "mod", "requires: [battleboardz]", rules=RULES)


def shown(*arguments):
    return json.loads(run("show", *arguments, "--json").stdout)


def test_one_value_is_printed_alone():
    assert run("show", "battleboardz", "classes.archer.stats.hp", "--json").stdout == "90\n"
    assert run("show", "battleboardz", "game.flow.do.1.take_turns.2.phase").stdout == "turn_end\n"


def test_values_are_shown_as_the_game_reads_them(mod):
    paladin = shown(mod, "classes.paladin")
    meant = {"hp": 90, "mp": 40, "hit": 80, "def": 10, "attack_dmg": "15-35", "longest_defend": 7, "moves": 3}
    assert (paladin["name"], {key: paladin["stats"][key] for key in meant}) == ("007", meant)
    assert (shown(mod, "options.king_mode.default"), shown(mod, "game.words.piece")) == (True, "hero")


def test_origin_gives_each_line_that_set_a_value(mod):
    answer = shown("battleboardz", "classes.paladin.stats.moves", "--mod", mod, "--origin")
    assert answer["value"] == 3
    assert [(step["pack"], step["operation"], step["value"]) for step in answer["history"]] == [
        ("battleboardz", "set", 2),
        ("mod", "plus", 3),
    ]
    assert (
        "plus `1`, making `3`  at mod/rules.yaml:8:36 (mod, through knight)"
        in run("show", mod, "classes.paladin", "--origin").stdout
    )


def test_a_definition_comes_with_rules_text_that_follows_a_mod(tmp_path):
    patch = "patch: {spells: {fireball: {cost: {mp: 23}, values: {damage: 31-67}}}}"
    output = run("show", write_pack(tmp_path / "m", "requires: battleboardz", rules=patch), "spells.fireball").stdout
    assert "31–67" in output.partition("Fireball (23 MP)")[2]


def test_ids_are_listed(mod):
    assert shown(mod, "classes")[-1] == "paladin"
    assert "fireball" in shown(mod)["spells"]


@pytest.mark.parametrize(
    ("path", "hint"),
    [
        ("class", "`classes`"),
        ("classes.archr", "`archer`"),
        ("classes.archer.stat.hp", "`stats`"),
        ("game.flow.do.9", "1 to 1"),
    ],
)
def test_a_wrong_path_gets_a_suggestion(path, hint):
    result = run("show", "battleboardz", path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert hint in result.stderr


def test_a_stat_that_a_class_leaves_out_has_its_default():
    yard = Path(__file__).parents[1] / "language/yard"
    assert (shown(yard, "pieces.scout.stats.life"), shown(yard, "pieces.golem.stats.life")) == (10, 20)
    assert "(yard, through life)" in run("show", yard, "pieces.scout.stats.life", "--origin").stdout
    assert run("show", yard, "pieces.scout.stats.score").exit_code == 1
