"""A game's one set of edits, and saved teams, in a real browser."""

from playwright.sync_api import expect
from tests.sheets.helpers import stat
from tests.studio.design.browsing import box, follow, press, type_in
from tests.studio.helpers import assert_accessible, expect_notice

from rulewright.api.packs import packs_of
from rulewright_tools.edits import edits_for


def set_hp(page, name, hp):
    with page.expect_response("**/api/design/cell*"):
        type_in(page, f"{name}: HP", str(hp))


def card(page, name="BattleBoardz"):
    page.goto("/#/")
    return page.get_by_role("article", name=name)


def build_teams(page):
    follow(page, "Play: Untold: Battle")
    page.get_by_label("Build teams").check()
    press(page, "Next")


def save_team(page, name):
    box(page, "Team name").fill(name)
    press(page, "Save this team")


def test_edits_are_on_after_a_restart_until_they_are_turned_off(page, studio):
    studio.expected_errors += ["ERR_CONNECTION", "ERR_CONTENT_LENGTH_MISMATCH"]  # of requests that the restart cuts
    card(page)
    follow(page, "Edit: BattleBoardz")
    set_hp(page, "Archer", 83)
    card(page)
    studio.restart()
    page.reload()
    expect(card(page).get_by_label("My edits")).to_be_checked()
    assert_accessible(page)
    follow(page, "Rulebook: BattleBoardz")
    expect(page.frame_locator("iframe").get_by_text("What changed").first).to_be_attached()
    card(page)
    follow(page, "Play: BattleBoardz")
    expect(page.get_by_role("heading", level=1)).to_have_text("BattleBoardz + My edits")
    card(page).get_by_label("My edits").uncheck()
    follow(page, "Play: BattleBoardz")
    expect(page.get_by_text("Your edits are turned off.")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("BattleBoardz")
    follow(page, "Turn them on")
    expect(page.get_by_role("heading", level=1)).to_have_text("BattleBoardz + My edits")


def test_ticking_a_shipped_mod_carries_on_in_the_same_edits(page, folder):
    edits = folder / "battleboardz-edits"
    card(page)
    follow(page, "Edit: BattleBoardz")
    set_hp(page, "Archer", 83)
    card(page).get_by_label("Necromancer").check()
    follow(page, "Edit: BattleBoardz")
    expect(box(page, "Archer: HP")).to_have_value("83")
    set_hp(page, "Necromancer", 77)
    assert list(folder.iterdir()) == [edits]
    assert stat("necromancer", "hp", edits) == 77
    assert edits_for(packs_of("battleboardz", []), folder) == [edits]
    expect(card(page).get_by_label("My edits")).to_have_count(1)
    expect(card(page).get_by_text("Needed by My edits")).to_be_visible()


def test_a_saved_team_is_offered_whichever_mods_are_ticked(page):
    card(page, "Untold").get_by_label("The Drowned Fleet").check()
    build_teams(page)
    save_team(page, "Night Shift")
    expect_notice(page, "night_shift.yaml")
    expect(page.locator("#selection")).to_contain_text("My edits")
    for ticked in ("The Drowned Fleet", "My edits"):
        card(page, "Untold").get_by_label(ticked).uncheck()
        build_teams(page)
        expect(page.get_by_role("option", name="Night Shift")).to_have_count(1)


def test_a_team_with_no_name_is_asked_for_one(page, folder):
    card(page, "Untold")
    build_teams(page)
    asking = page.get_by_role("dialog", name="Name this team")
    save_team(page, "")
    expect(asking).to_be_visible()
    assert_accessible(page)
    press(page, "Cancel")
    save_team(page, "!!!")
    expect(asking).to_be_visible()
    assert not list(folder.iterdir())
    asking.get_by_role("textbox").fill("Go!")
    asking.get_by_role("textbox").press("Enter")
    expect_notice(page, "go.yaml")
    expect(box(page, "Team name")).to_have_value("Go!")
    save_team(page, "Go?")
    expect_notice(page, "my_go.yaml")
