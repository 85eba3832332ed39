"""Where an import writes, and what neither command may lose."""

import random
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from tests.sheets.helpers import (
    BOOK,
    TEXT,
    add_column,
    cell,
    opened,
    replace_in,
    run,
    save_lines,
    snapshot,
    stat,
    type_in,
)

from rulewright.packs.editing import target
from rulewright.packs.finding import shipped_packs
from rulewright.packs.manifest import read_manifest
from rulewright.packs.problems import Problems

EDITS = "battleboardz-edits"
CLASSES = ("archer", "knight", "king", "mage")
DIE_AT_THIRD_FILE = """
import os
from rulewright.packs.writing import changes
from rulewright_tools.cli.main import cli
put, written = changes.put, []
changes.put = lambda path, data: os._exit(9) if len(written) == 2 else written.append(put(path, data))
cli()
"""


def import_hp(name, hp, *packs):
    save_lines([["id", "hp"], [name, hp]])
    return run("sheet", "import", "battleboardz", TEXT, *(f"--mod={mod}" for mod in packs))


def test_any_number_of_rounds_work_on_a_shipped_game():
    dice, wanted = random.Random(1), {}
    for turn in range(6):
        if turn % 3 != 1:
            run("sheet", "export", "battleboardz", "-o", BOOK, "--kind", "classes")
        name = dice.choice(CLASSES[:2])
        wanted[name] = dice.randint(1, 300)
        type_in(name, "stats.hp", wanted[name])
        assert "note" not in run("sheet", "import", "battleboardz", BOOK).stderr
        assert {name: stat(name, "hp", EDITS) for name in wanted} == wanted
    run("sheet", "export", "battleboardz", "-o", BOOK, "--no-edits")
    with opened() as sheet:
        assert cell(sheet, "archer", "stats.hp").value == 90


def test_a_clash_in_a_named_mod_says_how_to_export_that_mod():
    for hp, status in ((80, 0), (70, 1)):
        run("sheet", "export", "battleboardz", "-o", BOOK, "--kind", "classes")
        type_in("archer", "stats.hp", hp)
        result = run("sheet", "import", "battleboardz", BOOK, "--into", "mine", status=status)
    assert "Export again with `--mod mine`" in result.stderr
    assert not Path(EDITS).exists()


def test_edits_made_with_a_shipped_mod_on_join_the_one_set_and_hold_without_it():
    import_hp("archer", 80)
    import_hp("knight", 111, "steel_balance", "necromancer")
    assert [path.name for path in Path().glob("*-edits")] == [EDITS]
    assert (stat("archer", "hp", EDITS), stat("knight", "hp", EDITS)) == (80, 111)
    assert stat("knight", "hp", EDITS, "steel_balance") == 111
    assert read_manifest(Path(EDITS), Problems()).data["requires"] == ["battleboardz"]


def test_the_edits_require_a_mod_for_as_long_as_they_need_it():
    import_hp("necromancer", 77, "necromancer", "house_rules")
    assert stat("necromancer", "hp", EDITS) == 77
    assert [needed.id for needed in read_manifest(Path(EDITS), Problems()).requires] == ["battleboardz", "necromancer"]
    import_hp("necromancer", stat("necromancer", "hp", "necromancer"))
    assert [needed.id for needed in read_manifest(Path(EDITS), Problems()).requires] == ["battleboardz"]


def test_what_check_calls_an_error_is_never_written_or_exported():
    run("sheet", "export", "battleboardz", "-o", BOOK, "--kind", "spells")
    with opened("spells") as sheet:
        add_column(sheet, "values.damge", fireball="60-90")
        address = cell(sheet, "fireball", "values.damge").coordinate
    assert f"spells!{address}: " in run("sheet", "import", "battleboardz", BOOK, status=1).stderr
    assert not Path(EDITS).exists()
    import_hp("archer", 80)
    replace_in(Path(EDITS, "changes.yaml"), "patch:\n", "patch:\n  spells: {fireball: {values: {damge: 60-90}}}\n")
    assert "damge" in run("sheet", "export", "battleboardz", "-o", "other.csv", status=1).stderr
    assert not Path("other.csv").exists()


@pytest.mark.parametrize("file", [BOOK, TEXT])
def test_an_export_does_not_replace_a_file_that_it_did_not_make(file):
    openpyxl.Workbook().save(BOOK)
    TEXT.write_text("id,hp\narcher,80\n")
    before = snapshot(Path())
    assert "not a sheet that Rulewright exported" in run("sheet", "export", "breakthrough", "-o", file, status=1).stderr
    assert snapshot(Path()) == before


def test_imports_at_once_lose_nothing():
    for hp, name in enumerate(CLASSES, 11):
        Path(f"{name}.csv").write_text(f"id,hp\n{name},{hp}\n")
    command = [sys.executable, "-m", "rulewright_tools.cli", "sheet", "import", "battleboardz"]
    running = [subprocess.Popen([*command, f"{name}.csv"]) for name in CLASSES]
    assert [process.wait() for process in running] == [0] * len(CLASSES)
    assert [stat(name, "hp", EDITS) for name in CLASSES] == [11, 12, 13, 14]


def test_a_killed_import_changes_nothing_and_can_be_run_again(game):
    before = snapshot(game)
    save_lines([["id", "hp"], *([name, 11] for name in CLASSES)])
    killed = subprocess.run([sys.executable, "-c", DIE_AT_THIRD_FILE, "sheet", "import", game, TEXT], check=False)
    assert killed.returncode == 9
    assert stat("archer", "hp", game) == 90
    assert snapshot(game) == before
    run("sheet", "import", game, TEXT)
    assert {stat(name, "hp", game) for name in CLASSES} == {11}


def test_a_mod_finds_a_game_on_another_drive(game, monkeypatch):
    def no_way_there(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    save_lines([["id", "hp"], ["archer", 80]])
    monkeypatch.setattr(target.os.path, "relpath", no_way_there)
    run("sheet", "import", game, TEXT, "--into", "mine")
    assert stat("archer", "hp", "mine") == 80
    assert stat("archer", "hp", shipped_packs()["battleboardz"]) == stat("archer", "hp", game) == 90
