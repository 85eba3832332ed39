from pathlib import Path

import pytest
from tests.sheets.helpers import BOOK, TEXT, cell, opened, replace_in, run, snapshot, stat, type_in

import rulewright


@pytest.mark.parametrize("file", [BOOK, TEXT])
def test_an_untouched_export_changes_nothing_and_is_replaced_by_the_next(folder, file):
    before = snapshot(folder)
    result = run("sheet", "import", "battleboardz", file)
    assert result.stdout == "No changes.\n"
    assert "`archer.stats.hp` has become `80` since the export" in result.stderr
    assert "skipped" not in result.stderr
    assert snapshot(folder) == before
    run("sheet", "export", "battleboardz", "-o", file)
    assert snapshot(folder).keys() == before.keys()


def test_an_export_can_still_be_edited_and_imported(folder):
    type_in("archer", "stats.mp", 50)
    assert run("sheet", "import", "battleboardz", BOOK).stdout == "Archer: MP 40 → 50\n"
    assert [stat("archer", key, "battleboardz-edits") for key in ("hp", "mp")] == [80, 50]


def test_what_was_taken_from_a_file_is_remembered(folder):
    replace_in(Path("imported.csv"), "Fireball,25", "Fireball,30")
    assert run("sheet", "import", "battleboardz", "imported.csv").stdout == "Fireball: cost 25 → 30 MP\n"


def test_edits_made_with_a_mod_on_are_in_use_with_it_and_still_stand_alone(folder):
    earlier = snapshot(folder / "necromancer-edits")
    run("sheet", "export", "battleboardz", "--mod", "necromancer", "-o", BOOK)
    with opened() as sheet:
        assert [cell(sheet, name, "stats.hp").value for name in ("necromancer", "knight", "archer")] == [77, 133, 80]
    assert snapshot(folder / "necromancer-edits") == earlier
    assert stat("archer", "hp", "necromancer-edits") == 85
    assert "necromancer" not in rulewright.load("battleboardz-edits").rules.pieces
