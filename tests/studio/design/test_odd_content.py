"""Content that is valid, and that a browser is apt to mishandle."""

from tests.publishing.helpers import write_game
from tests.studio.design.browsing import expect_saved, name_it, type_in

import rulewright


def test_resizing_a_picture_changes_only_the_option_that_sets_the_boards_size(page, folder):
    options = "options:\n  size: {default: 4, between: 4-6}\n  goal: {default: 9}\nzones:"
    changes = [("columns: 4", "columns: option.size"), ("zones:", options)]
    pack = write_game(folder, *changes, ("  field:\n", "  field:\n    options: {size: 4, goal: 4}\n"))
    page.goto("/#/edit/templates/field?pack=duel")
    page.get_by_role("combobox", name="Columns").select_option("5")
    expect_saved(page)
    assert rulewright.load(pack).rules.templates["field"].options == {"size": 5, "goal": 4}


def test_a_form_keeps_the_order_of_keys_that_are_numbers(page, folder):
    pack = write_game(
        folder, ("zones:", "tables:\n  luck:\n    name: Luck\n    rows: {1-2: 0, 3: 1, 4-5: 2, 6: 3}\nzones:")
    )
    page.goto("/#/edit/tables/luck?pack=duel")
    type_in(page, "rows 6", "4")
    expect_saved(page)
    assert "rows: {1-2: 0, 3: 1, 4-5: 2, 6: 4}" in (pack / "rules.yaml").read_text()


def test_a_class_can_be_called_constructor(page, folder):
    pack = write_game(folder)
    page.goto("/#/edit/pieces?pack=duel")
    page.get_by_role("button", name="New piece").click()
    name_it(page, "Constructor")
    expect_saved(page)
    assert "constructor" in rulewright.load(pack).rules.pieces
