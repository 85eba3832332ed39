"""Cells that are refused as ambiguous, and their clear neighbours."""

import pytest
from tests.sheets.helpers import (
    BOOK,
    TEXT,
    add_column,
    cell,
    exported_lines,
    opened,
    replace_in,
    run,
    save_lines,
    snapshot,
    stat,
    type_in,
)

import rulewright


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("hp", "+10", "could mean to add 10"),
        ("hp", "+ 10", "could mean to add 10"),
        ("hp", "\uff0b10", "could mean to add 10"),
        ("hp", "110%", "HP is not one"),
        ("hp", "1.000", "thousands mark"),
        ("hp", "2.500", "thousands mark"),
        ("hp", "46037", "stores a date"),
        ("hit", "+5%", "could mean to add 5%"),
        ("attack_dmg", "46037", "stores a date"),
        ("attack_dmg", "46037.0", "stores a date"),
        ("attack_dmg", "12785", "stores a date"),
        ("attack_dmg", "110%", "is a percentage"),
    ],
)
def test_an_ambiguous_cell_is_refused_with_its_place_and_cause(game, key, text, cause):
    before = snapshot(game)
    save_lines(exported_lines(game, **{key: text}))
    message = run("sheet", "import", game, TEXT, status=1).stderr
    assert "numbers!" in message and cause in message
    assert snapshot(game) == before


@pytest.mark.parametrize(
    ("kind", "name", "header", "value", "form", "cause"),
    [
        ("classes", "archer", "stats.hp", 1.1, "0%", "is a percentage"),
        ("classes", "archer", "stats.hp", "1,000", "@", "thousands mark"),
        ("classes", "archer", "stats.attack_dmg", 46037, "General", "stores a date"),
        ("spells", "fireball", "values.damage", 46037, "@", "stores a date"),
        ("spells", "fireball", "cost.mp", "110%", "@", "is a percentage"),
    ],
)
def test_an_ambiguous_cell_of_a_workbook_is_refused(game, kind, name, header, value, form, cause):
    run("sheet", "export", game, "-o", BOOK, "--kind", kind)
    address = type_in(name, header, value, kind)
    with opened(kind) as sheet:
        cell(sheet, name, header).number_format = form
    message = run("sheet", "import", game, BOOK, status=1).stderr
    assert f"{address}: " in message and cause in message


@pytest.mark.parametrize(
    ("key", "text", "value"), [("hp", "1,000", 1000), ("hp", "45000", 45000), ("hit", "85%", 85), ("hit", "85", 85)]
)
def test_a_clear_cell_is_taken(game, key, text, value):
    save_lines(exported_lines(game, **{key: text}))
    run("sheet", "import", game, TEXT)
    assert str(stat("archer", key, game)).rstrip("%") == str(value)


def test_a_doubtful_cell_that_nobody_changed_stops_nothing(game):
    replace_in(game / "classes/archer.yaml", "attack_dmg: 15-35", "attack_dmg: 46037")
    lines = exported_lines(game, hp="80")
    replace_in(game / "classes/archer.yaml", "46037", "15-35")
    save_lines(lines)
    assert run("sheet", "import", game, TEXT).stdout == "Archer: HP 90 → 80\n"


@pytest.mark.parametrize("typed", ["One._x000D_\nTwo.", "One._x000D_Two.", "One.\r\nTwo."])
def test_a_line_break_is_imported_as_one_and_exported_again(game, typed):
    run("sheet", "export", game, "-o", BOOK, "--kind", "endings")
    with opened("endings") as sheet:
        add_column(sheet, "flavor", countdown=typed)
    run("sheet", "import", game, BOOK)
    assert rulewright.load(game).content.definitions["endings"]["countdown"]["flavor"].strip() == "One.\nTwo."
    assert run("sheet", "import", game, BOOK).output == "No changes.\n"
    run("sheet", "export", game, "-o", BOOK, "--kind", "endings")
    with opened("endings") as sheet:
        assert cell(sheet, "countdown", "flavor").value == "One.\nTwo."
