from playwright.sync_api import expect
from tests.sheets.helpers import snapshot, stat
from tests.studio.design.browsing import box, follow, press, type_in
from tests.studio.helpers import assert_accessible


def test_options_a_saved_game_and_a_saved_team_open_and_no_file_changes(page, folder):
    before = snapshot(folder)
    page.goto("/")
    expect(page.locator("body")).to_have_attribute("data-layout", "wide")
    follow(page, "Continue")
    expect(page.get_by_text("Blue").first).to_be_visible()
    table = page.request.get(f"/api/tables/{page.url.split('/')[-1].partition('?')[0]}/save").json()
    assert "Red" in str(table)
    page.goto("/")
    follow(page, "Play: Untold: Battle")
    page.get_by_label("Build teams").check()
    press(page, "Next")
    expect(page.get_by_role("option", name="Night Shift")).to_have_count(1)
    assert snapshot(folder) == before


def test_two_mods_called_my_edits_are_one_set_and_lose_nothing(page, folder):
    earlier = snapshot(folder / "necromancer-edits")
    page.goto("/")
    card = page.get_by_role("article", name="BattleBoardz")
    card.get_by_label("Necromancer").check()
    expect(card.get_by_label("My edits")).to_have_count(1)
    expect(card).to_contain_text("necromancer-edits")
    assert_accessible(page)
    follow(page, "Edit: BattleBoardz")
    expect(box(page, "Necromancer: HP")).to_have_value("77")
    expect(box(page, "Knight: HP")).to_have_value("133")
    with page.expect_response("**/api/design/cell*"):
        type_in(page, "Necromancer: HP", "66")
    assert stat("necromancer", "hp", "battleboardz-edits") == 66
    assert snapshot(folder / "necromancer-edits") == earlier
