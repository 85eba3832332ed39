"""Content that is valid, and that a browser is apt to mishandle."""

from tests.publishing.helpers import write_game
from tests.studio.design.browsing import expect_saved

import rulewright


def test_resizing_a_picture_changes_only_the_option_that_sets_the_boards_size(page, folder):
    options = "options:\n  size: {default: 4}\n  goal: {default: 9}\nzones:"
    changes = [("columns: 4", "columns: option.size"), ("zones:", options)]
    pack = write_game(folder, *changes, ("  field:\n", "  field:\n    options: {size: 4, goal: 4}\n"))
    page.goto("/#/edit/templates/field?pack=duel")
    page.get_by_role("combobox", name="Columns").select_option("5")
    expect_saved(page)
    assert rulewright.load(pack).rules.templates["field"].options == {"size": 5, "goal": 4}
