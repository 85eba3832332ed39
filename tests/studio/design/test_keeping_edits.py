"""In a browser: no edit is blocked by another, none is lost, and every refusal is shown."""

import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from tests.sheets.helpers import own_copy, replace_in
from tests.studio.design.browsing import box, cell, expect_saved, follow, name_it, open_form, press, type_in
from tests.studio.helpers import assert_accessible

from rulewright_tools.checking import checked_game
from rulewright_tools.cli.main import cli

TABLE = "/#/edit/classes?pack=mine"
ARCHER = "/#/edit/classes/archer?pack=mine"
YAML = "/#/edit/-yaml/mine%2Fclasses%2Farcher.yaml?pack=mine"
LAST_GOOD = "This is the last good version"


@pytest.fixture
def archer(folder, studio):
    """The Archer's file, in the user's own game."""
    studio.expected_errors += ["status of 409", "status of 422", "status of 403", "net::ERR_"]
    game = own_copy("battleboardz", folder / "mine")
    replace_in(game / "pack.yaml", "id: battleboardz", "id: mine")
    return game / "classes/archer.yaml"


def other_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def save_cell(page, label, text):
    type_in(page, label, text)
    expect_cell_saved(page, label, text)


def expect_cell_saved(page, label, text):
    expect(box(page, label)).to_have_value(text)
    expect(box(page, label)).not_to_have_attribute("title", "Not saved yet")


def not_saved(page):
    return box(page, "Not saved")


def test_a_price_is_changed_and_the_teams_are_fixed_with_one_press(page, studio, folder):
    studio.expected_errors += ["net::ERR_", "status of 403"]
    page.goto("/#/edit/minions?pack=untold")
    save_cell(page, "Raider: UP", "12")
    expect(box(page, "Problems")).to_contain_text("Churl Raid is 2 over its total of 60 UP")
    save_cell(page, "Raider: Body ATK", "4")
    assert_accessible(page)
    studio.restart()
    for view in ("Rulebook", "Balance", "Play"):
        follow(page, view)
        expect(page.get_by_text(LAST_GOOD)).to_be_visible()
    expect(page.get_by_role("button", name="Start game")).to_be_enabled()
    follow(page, "Go to Edit")
    follow(page, "Teams › Churl Raid")
    expect(box(page, "total")).to_have_value("60")
    page.get_by_role("button", name="Fix all").click()
    expect(box(page, "Problems")).to_be_hidden()
    expect(box(page, "pieces orm spare")).to_have_value("0")
    follow(page, "Play")
    press(page, "Start game")
    expect(page).to_have_url(re.compile("/play/."))
    expect(page.get_by_text(LAST_GOOD)).to_be_hidden()
    assert checked_game(folder / "untold-edits").rules.pieces["raider"].stats["up"] == 12


def test_the_starters_board_grows_and_is_played(page, folder):
    CliRunner().invoke(cli, ["new", "game", str(folder / "g")])
    page.goto("/#/edit/game/board?pack=g")
    type_in(page, "columns", "7")
    press(page, "Grow it to 7 by 7")
    expect(box(page, "Problems")).to_be_hidden()
    follow(page, "Play")
    press(page, "Start game")
    for name in ("d1", "d7"):
        expect(cell(page, name)).to_have_accessible_name(re.compile("Slinger"))


def test_with_a_broken_file_its_edits_are_refused_and_kept_and_others_are_saved(page, archer):
    page.goto(TABLE)
    expect(box(page, "Archer: HP")).to_have_value("90")
    replace_in(archer, "stats:", "stats")
    type_in(page, "Archer: HP", "70")
    expect(not_saved(page)).to_contain_text(re.compile("Archer: HP was not saved: .*archer.yaml cannot be read"))
    expect(box(page, "Archer: HP")).to_have_value("70")
    save_cell(page, "Knight: HP", "99")
    assert_accessible(page)
    follow(page, "Archer")
    press(page, "Delete")
    expect(not_saved(page)).to_contain_text("Archer was not deleted")
    press(page, "Discard: Archer")
    replace_in(archer, "stats\n", "stats:\n")
    expect(box(page, "stats hp")).to_have_value("70")
    assert "hp: 70" in archer.read_text()


def test_an_undo_that_would_lose_a_comment_says_so(page, archer):
    page.goto(TABLE)
    save_cell(page, "Archer: HP", "70")
    archer.write_text(archer.read_text() + "# mine\n")
    press(page, "Undo")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Nothing was undone.*archer.yaml has been changed"))
    assert archer.read_text().endswith("# mine\n")


def test_edits_made_while_the_studio_is_stopped_are_sent_when_it_is_back(page, studio, archer):
    page.goto(TABLE)
    form = other_tab(page, "/#/edit/classes/knight?pack=mine")
    expect_saved(form)
    expect(box(page, "Archer: HP")).to_have_value("90")
    studio.stop()
    type_in(form, "stats hp", "101")
    expect(not_saved(form)).to_contain_text("Knight is kept")
    form.close()
    type_in(page, "Archer: HP", "70")
    expect(not_saved(page)).to_contain_text("Archer: HP is kept, and will be saved when the studio is started again")
    studio.restart()
    expect_cell_saved(page, "Archer: HP", "70")
    page.reload()
    expect_cell_saved(page, "Knight: HP", "101")
    assert "hp: 70" in archer.read_text()


def test_a_view_that_was_opened_while_the_studio_was_stopped_comes_back(page, studio, archer):
    page.goto(TABLE)
    expect(box(page, "Archer: HP")).to_have_value("90")
    studio.stop()
    type_in(page, "Archer: HP", "70")
    follow(page, "Balance")
    expect(page.get_by_role("heading", level=1)).to_contain_text("The studio has stopped")
    studio.restart()
    expect(page.get_by_role("heading", level=1)).to_have_text("Balance")
    assert "hp: 70" in archer.read_text()


def leave_unfinished(page):
    page.goto(ARCHER)
    type_in(page, "stats block", "lots")
    expect(page.get_by_text("Not saved yet: see what is marked")).to_be_visible()
    type_in(page, "name", "Ranger")


def test_an_unfinished_form_is_merged_with_changes_from_a_table_and_another_tab(page, archer):
    leave_unfinished(page)
    follow(page, "Classes")
    expect(not_saved(page)).to_contain_text("Archer was not saved")
    save_cell(page, "Archer: HP", "70")
    save_cell(other_tab(page, TABLE), "Archer: Attack Dmg", "1-5")
    page.goto(ARCHER)
    for label, text in {"stats hp": "70", "stats attack dmg": "1-5", "stats block": "lots"}.items():
        expect(box(page, label)).to_have_value(text)
    type_in(page, "stats block", "5")
    expect_saved(page)
    assert all(part in archer.read_text() for part in ("Ranger", "hp: 70", "1-5", "block: 5"))


@pytest.mark.parametrize(("answer", "hp"), [("Keep mine", "60"), ("Take theirs", "70")])
def test_a_form_asks_only_about_the_field_that_clashes(page, archer, answer, hp):
    leave_unfinished(page)
    type_in(page, "stats hp", "60")
    save_cell(other_tab(page, TABLE), "Archer: HP", "70")
    expect(not_saved(page).get_by_role("listitem")).to_have_text([re.compile("HP .* to “70”. Yours is “60”")])
    type_in(page, "stats block", "5")
    page.reload()
    assert "hp: 70" in archer.read_text()
    press(page, f"{answer}: Archer")
    expect_saved(page)
    expect(box(page, "stats hp")).to_have_value(hp)
    assert all(part in archer.read_text() for part in ("Ranger", f"hp: {hp}", "block: 5"))


def test_a_name_that_is_taken_is_asked_for_again(page, archer):
    page.goto("/#/edit/spells?pack=mine")
    press(page, "New spell")
    page.get_by_role("dialog").get_by_label("Name").fill("Fireball")
    press(page, "Create")
    expect(page.get_by_role("dialog")).to_contain_text("There is already one")
    name_it(page, "Frost Bolt")
    expect_saved(page)


def test_a_cell_that_another_tab_saves_meanwhile_is_not_overwritten_unasked(page, archer):
    page.goto(TABLE)
    box(page, "Archer: HP").fill("60")
    tab = other_tab(page, TABLE)
    save_cell(tab, "Archer: HP", "70")
    save_cell(tab, "Knight: HP", "99")
    expect(box(page, "Knight: HP")).to_have_value("99")
    box(page, "Archer: HP").press("Enter")
    expect(not_saved(page)).to_contain_text("was changed elsewhere to “70”. Yours is “60”")
    assert "hp: 70" in archer.read_text()
    press(page, "Keep mine: Archer: HP")
    expect_cell_saved(tab, "Archer: HP", "60")


def test_a_half_typed_cell_outlives_a_reload_and_is_not_saved_by_itself(page, archer):
    page.goto(TABLE)
    box(page, "Archer: HP").fill("7")
    page.reload()
    expect(not_saved(page)).to_contain_text("Archer: HP was not saved")
    expect(box(page, "Archer: HP")).to_have_value("7")
    assert "hp: 90" in archer.read_text()
    box(page, "Archer: HP").press("Enter")
    expect_cell_saved(page, "Archer: HP", "7")
    assert "hp: 7\n" in archer.read_text()


def test_a_file_that_was_changed_elsewhere_is_not_overwritten_unasked_even_after_a_reload(page, archer):
    page.goto(YAML)
    expect(box(page, "YAML")).to_have_value(re.compile("hp: 90"))
    box(page, "YAML").fill(archer.read_text().replace("hp: 90", "hp: 60"))
    replace_in(archer, "block: 0", "block: 5")
    expect(not_saved(page)).to_contain_text("was changed elsewhere")
    box(page, "YAML").press("Enter")
    page.reload()
    press(page, "Save")
    expect(not_saved(page)).to_contain_text("was changed elsewhere")
    assert "block: 5" in archer.read_text()
    page.get_by_role("button", name="Keep mine").click()
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()
    assert "hp: 60" in archer.read_text()


@pytest.mark.parametrize(("address", "label"), [(TABLE, "Archer: HP"), (ARCHER, "stats hp")])
def test_every_press_of_an_arrow_counts(page, archer, address, label):
    page.goto(address)
    for press_number in range(12):
        box(page, label).press("ArrowDown", delay=10 * press_number)
    expect(box(page, label)).to_have_value("78")
    follow(page, "What changed")
    expect(page.get_by_role("listitem")).to_have_text(["Archer: HP 90 → 78"])


def test_typing_goes_on_undisturbed_while_another_tab_saves_the_same_definition(page, archer):
    page.goto(ARCHER)
    box(page, "name").fill("Long")
    save_cell(other_tab(page, TABLE), "Archer: HP", "70")
    expect(box(page, "stats hp")).to_have_value("70")
    assert "Long" not in archer.read_text()
    page.keyboard.type("bow")
    page.keyboard.press("Tab")
    expect_saved(page)
    assert all(part in archer.read_text() for part in ("name: Longbow", "hp: 70"))


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged", "clashing"),
    [
        (["a"], ["a", "b"], ["a", "c"], ["a", "c", "b"], []),
        (["a", "b"], ["b"], ["a", "b", "c"], ["b", "c"], []),
        ([{"x": 1}, {"y": 1}], [{"x": 2}, {"y": 1}], [{"x": 1}, {"y": 2}], [{"x": 2}, {"y": 2}], []),
        ([{"x": 1}, {"y": 1}], [{"y": 1}, {"x": 1}], [{"x": 1, "z": 1}, {"y": 1}], [{"y": 1}, {"x": 1}], [["f"]]),
        ({"x": 1, "y": 1}, {"y": 1}, {"x": 1, "y": 2}, {"y": 2}, []),
        ({"x": 1}, {}, {"x": 2}, {}, [["f", "x"]]),
    ],
)
def test_lists_and_mappings_merge_unless_their_changes_meet(page, base, mine, theirs, merged, clashing):
    page.goto("/#/edit?pack=breakthrough")
    script = "async (sides) => (await import('/static/design/merging.js')).merge(...sides)"
    result = page.evaluate(script, [{"f": side} for side in (base, mine, theirs)])
    assert (result["merged"], [clash["steps"] for clash in result["clashes"]]) == ({"f": merged}, clashing)


def test_a_step_that_is_moved_in_a_form_takes_its_comment_along(page, archer):
    spells = archer.parents[1] / "spells/dark_mage.yaml"
    replace_in(spells, "      - gain: {hp: amount}", "      # what was drained\n      - gain: {hp: amount}")
    page.goto("/#/edit/spells/life_leech?pack=mine")
    open_form(page)
    press(page, "Move do 2 up")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_enabled()
    expect_saved(page)
    assert "# what was drained\n      - gain: {hp: amount}\n      - lose: {hp: amount}" in spells.read_text()
