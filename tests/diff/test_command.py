import json
import os
import subprocess
import sys

import pytest
from ruamel.yaml import YAML
from tests.packs.helpers import write_pack
from tests.sheets.helpers import own_copy, replace_in, run


@pytest.fixture
def game(tmp_path):
    return own_copy("battleboardz", tmp_path / "game")


def notes_for(tmp_path, text):
    mod = write_pack(tmp_path / "mod", "requires: [battleboardz]", changes=text)
    return [note["text"] for note in json.loads(run("diff", mod, "--json").stdout)]


def test_reordered_spells_and_one_new_cost_make_exactly_one_note(game):
    yaml, file = YAML(typ="safe"), game / "spells/mage.yaml"
    yaml.sort_base_mapping_type_on_output = False
    spells = dict(reversed(yaml.load(file)["spells"].items()))
    spells["fireball"]["cost"]["mp"] = 25
    yaml.dump({"spells": spells}, file)
    replace_in(game / "classes/archer.yaml", "[magic_arrow, poison_arrow]", "[poison_arrow, magic_arrow]")
    for old, new in (("15-35", "15 – 35"), ("hit: 90", "hit: 90%"), ("hp: 90", "hp: '90.0'")):
        replace_in(game / "classes/archer.yaml", old, new)
    assert run("diff", "battleboardz", game).stdout == "Spells\n  Fireball: cost 20 → 25 MP\n"
    [note] = json.loads(run("diff", "battleboardz", game, "--json").stdout)
    assert (note["kind"], note["id"], note["field"], note["old"], note["new"]) == (
        "spells",
        "fireball",
        "cost.mp",
        20,
        25,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("patch: {spells: {fireball: {values: {damage: 30-60}}}}", "Fireball: damage 25–50 → 30–60"),
        ("patch: {classes: {archer: {stats: {weapon: lance}}}}", "Archer: Weapon Bow → Lance"),
        ("patch: {classes: {archer: {abilities: [magic_arrow, heal]}}}", "Archer: gains Heal; loses Poison Arrow"),
        ("patch: {classes: {archer: {name: Ranger}}}", "Ranger: renamed from Archer"),
        ("classes: {paladin: {extends: knight, name: Paladin}}", "Paladin: new class"),
        ("patch: {templates: {5x5_6: {remove: true}}}", "Small board, 6 pieces: removed"),
    ],
)
def test_a_change_is_told_in_the_games_own_words(tmp_path, text, expected):
    assert notes_for(tmp_path, text) == [expected]


def test_a_game_does_not_differ_from_itself():
    assert run("diff", "untold", "untold").stdout == "No changes.\n"
    assert json.loads(run("diff", "untold", "untold", "--json").stdout) == []
    run("diff", "untold", status=2)


def test_markdown_shows_a_name_as_it_was_typed(game):
    replace_in(game / "classes/archer.yaml", "name: Archer", "name: '<b>*Ace*'")
    assert r"- **\<b\>\*Ace\*:** renamed from Archer" in run("diff", "battleboardz", game, "--markdown").stdout


def test_a_changed_step_is_told_by_quoting_the_rule(tmp_path):
    [note] = notes_for(tmp_path, "patch: {spells: {fireball: {do: {add: [{give: poison, who: target}]}}}}")
    assert note.startswith("Fireball: ") and "Poison" in note and "“" in note


def test_the_book_can_say_what_changed_since_another_version(game, tmp_path):
    replace_in(game / "classes/archer.yaml", "hp: 90", "hp: 80")
    run("book", game, "--since", "battleboardz", "-o", tmp_path / "book", "--single-file")
    page = (tmp_path / "book/rulebook.html").read_text(encoding="utf-8")
    assert "What changed" in page and "HP 90 → 80" in page


@pytest.mark.parametrize("code_page", ["cp1252", "cp932", "ascii"])
def test_redirected_output_is_utf_8_whatever_the_code_page(game, code_page):
    def printed(*arguments):
        command = [sys.executable, "-m", "rulewright_tools.cli", *arguments]
        done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": code_page}, capture_output=True)
        return done.stdout.decode(), done.stderr.decode()

    replace_in(game / "classes/archer.yaml", "hp: 90", "hp: 80")
    replace_in(game / "classes/archer.yaml", "name: Archer", "name: Nguyễn")
    assert "- **Nguyễn:** HP 90 → 80" in printed("diff", "battleboardz", game, "--markdown")[0]
    assert "Nguyễn" in printed("diff", "battleboardz", "Nguyễn")[1]
