"""Which columns, sheets and rows are the game's, and which the user's own."""

from pathlib import Path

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
    with_archer_hp,
)

import rulewright


@pytest.fixture
def starter():
    run("new", "game", "g")
    replace_in(
        Path("g/game.yaml"),
        "\nstats:\n",
        "\nfactions: {north: {name: North}}\nstats:\n  luck: {name: Good Luck, default: 0}\n",
    )
    run("sheet", "export", "g", "-o", BOOK)


def copy_row(sheet, original, name, /, **changed):
    sheet.append([name, *(copied.value for copied in sheet[cell(sheet, original, "id").row][1:])])
    for header, value in changed.items():
        cell(sheet, name, header).value = value


@pytest.mark.parametrize("luck", ["luck", "Good Luck", "stats.luck"])
def test_fields_that_no_definition_has_yet_are_imported(starter, luck):
    with opened("units") as sheet:
        typed = {"Faction": "North", "tags": "big, slow", "flavor": "1-2, march!", luck: 3, "bot_value": 7}
        for header, value in typed.items():
            add_column(sheet, header, guard=value)
    assert "skipped" not in run("sheet", "import", "g", BOOK).stderr
    guard = rulewright.load("g").content.definitions["units"]["guard"]
    assert (guard["faction"], guard["tags"], guard["flavor"]) == ("north", ["big", "slow"], "1-2, march!")
    assert (guard["stats"]["luck"], guard["bot_value"]) == (3, 7)
    assert run("sheet", "import", "g", BOOK).output == "No changes.\n"


def test_a_field_inside_a_rule_can_be_named_by_its_path(starter):
    with opened("actions") as sheet:
        add_column(sheet, "choose.target.within", firepot="close")
    for reach in ("close", "march"):
        type_in("firepot", "choose.target.within", reach, "actions")
        run("sheet", "import", "g", BOOK)
        assert rulewright.load("g").content.definitions["actions"]["firepot"]["choose"]["target"]["within"] == reach


@pytest.mark.parametrize("header", ["leader", "hexes", "hp", "old hp", "names", "price.gold", "stats"])
def test_a_column_of_ones_own_is_skipped_and_said(game, header):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK, "--kind", "classes")
    type_in("archer", "stats.hp", 80)
    with opened() as sheet:
        for real in ("letter", "extends"):
            sheet.delete_cols(cell(sheet, "archer", real).column)
        add_column(sheet, header, archer="yes", knight=3)
    assert f"the column `{header}` is your own, and was skipped" in run("sheet", "import", game, BOOK).stderr
    assert snapshot(game) == with_archer_hp(before, 80)


@pytest.mark.parametrize("title", ["Playtest", "Stats", "classes notes"])
@pytest.mark.parametrize("ids", [["archer", "knight"], ["game 1", "game 2"], [1, 2]])
def test_a_sheet_of_ones_own_with_an_id_column_is_skipped_and_said(game, title, ids):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK, "--kind", "classes")
    type_in("archer", "stats.hp", 80)
    with opened() as sheet:
        own = sheet.parent.create_sheet(title, 0)
        for row in (["id", "hp", "name"], *([name, 1, "Mine"] for name in ids)):
            own.append(row)
    assert f"The sheet `{title}` is your own" in run("sheet", "import", game, BOOK).stderr
    assert snapshot(game) == with_archer_hp(before, 80)


@pytest.mark.parametrize("title", ["classes (2)", "Copy of classes", "old", "classes_"])
def test_a_backup_of_a_sheet_is_skipped_and_said(game, title):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK, "--kind", "classes")
    with opened() as sheet:
        backup = sheet.parent.copy_worksheet(sheet)
        backup.title = title
        cell(backup, "knight", "stats.hp").value = 1
        sheet.parent.move_sheet(backup, -1)
    type_in("archer", "stats.hp", 80)
    assert f"`{title}` is a copy of `classes`" in run("sheet", "import", game, BOOK).stderr
    assert snapshot(game) == with_archer_hp(before, 80)


def test_a_renamed_sheet_is_still_imported(game):
    run("sheet", "export", game, "-o", BOOK)
    type_in("archer", "stats.hp", 80)
    with opened() as sheet:
        sheet.title = "Heroes"
    assert run("sheet", "import", game, BOOK).stdout == "Archer: HP 90 → 80\n"


@pytest.mark.parametrize("cleared", [[], ["name"], ["fingerprint"], ["name", "fingerprint"]])
def test_a_mistyped_id_is_refused(game, cleared):
    before = snapshot(game)
    run("sheet", "export", game, "-o", BOOK, "--kind", "spells")
    for header in cleared:
        type_in("fireball", header, None, "spells")
    with opened("spells") as sheet:
        cell(sheet, "fireball", "id").value = "firebal"
    message = run("sheet", "import", game, BOOK, status=1).stderr
    assert "there is no `firebal`" in message and "`fireball`" in message
    assert snapshot(game) == before


@pytest.mark.parametrize("row", [["average", None, 22], ["average", "Average", 22], ["mid", None, 22]])
def test_a_row_of_sums_is_refused(game, row):
    save_lines([["id", "name", "cost.mp"], ["fireball", "Fireball", 20], row])
    assert "start its id with #" in run("sheet", "import", game, TEXT, "--kind", "spells", status=1).stderr


def test_a_copied_spell_that_would_do_nothing_is_refused(game):
    run("sheet", "export", game, "-o", BOOK, "--kind", "spells")
    with opened("spells") as sheet:
        copy_row(sheet, "fireball", "iceball", name="Iceball")
    assert "Put `fireball` under `extends`" in run("sheet", "import", game, BOOK, status=1).stderr
    type_in("iceball", "extends", "fireball", "spells")
    assert run("sheet", "import", game, BOOK).stdout.startswith("Iceball: new spell (20 MP). Target an inline enemy")


def test_a_new_row_can_be_edited_and_imported_again(game):
    run("sheet", "export", game, "-o", BOOK, "--kind", "classes")
    with opened() as sheet:
        copy_row(sheet, "archer", "ranger", name="Ranger", extends="archer", **{"stats.mp": None})
    run("sheet", "import", game, BOOK)
    assert run("sheet", "import", game, BOOK).output == "No changes.\n"
    for mp in (50, 60):
        type_in("ranger", "stats.mp", mp)
        assert len(run("sheet", "import", game, BOOK).stdout.splitlines()) == 1
        assert stat("ranger", "mp", game) == mp
