"""Starting a game in the studio, importing its sheet again, renaming and deleting."""

import base64
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.authoring.test_new import assert_works
from tests.studio.design.browsing import answer, box, choose, expect_saved, follow, name_it, press, type_in
from tests.studio.design.designer import Designer
from tests.studio.helpers import client_for

from rulewright import load
from rulewright_tools.studio.app import create_app
from rulewright_tools.studio.loading.workspace import Workspace

ARMY = Path(__file__).parents[2] / "sheets/own/army.csv"


def picture(page, name):
    if folder := os.environ.get("RULEWRIGHT_PICTURES"):
        page.screenshot(path=Path(folder, f"{name}.png"))


def started(client, **asked):
    return Designer(client, client.post("/api/new-game", json={"name": "Mine", **asked}).json["pack"])


def rename(designer, kind, name, to):
    was = designer.get(f"definition/{kind}/{name}")["value"]
    return designer.post("definition", kind=kind, id=name, was=was, value={**was, "name": to})["id"]


def changes(designer):
    return [note["text"] for note in designer.get("changes")["notes"]]


def test_a_game_from_a_sheet_is_corrected_made_imported_again_and_played(page, folder, tmp_path):
    sheet = tmp_path / "ashfall.csv"
    sheet.write_text(ARMY.read_text().replace('"6""",4+,3,', '"6""",4+,3.5,'))
    page.goto("/")
    follow(page, "New game")
    page.get_by_label("Choose a spreadsheet").set_input_files(sheet)
    expect(page.get_by_role("alert")).to_contain_text("multiply it by 10")
    picture(page, "new-game")
    choose(page, "S is", "a stat, multiplied by 10")
    expect(page.get_by_role("alert")).to_be_hidden()
    choose(page, "Team is", "left out")
    press(page, "Create the game")
    expect(box(page, "Line Trooper: S ×10")).to_have_value("35")
    expect(box(page, "Line Trooper: faction")).to_have_value("IRON COVENANT")
    picture(page, "table")

    sheet.write_text(sheet.read_text().replace("Swarmling,", "Skitterer,").replace(",10,\n", ",11,\n"))
    follow(page, "Import a sheet")
    page.get_by_label("Choose a spreadsheet").set_input_files(sheet)
    expect(page.get_by_text("Pts 10 → 11")).to_be_visible()
    picture(page, "import")
    press(page, "Import")
    expect(page.get_by_text("Imported.")).to_be_visible()
    assert load(folder / "ashfall").rules.pieces["skitterer"].name == "Skitterer"
    assert_works(folder / "ashfall")
    follow(page, "Play")
    press(page, "Start game")
    expect(page.get_by_role("button", name="End Turn")).to_be_visible()
    picture(page, "play")


def test_an_id_follows_its_name_and_deleting_offers_to_remove_the_uses(page, folder):
    start_blank(page)
    follow(page, "Slinger")
    type_in(page, "name", "Stone Thrower")
    page.wait_for_url("**/units/stone_thrower?*")
    type_in(page, "stats life", "9")
    expect(page.get_by_role("complementary", name="Preview")).to_contain_text("9")
    expect_saved(page)
    assert "class: stone_thrower" in (folder / "two_bands/scenarios/fighting.yaml").read_text()
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Skirmish")
    expect(page.get_by_role("dialog")).to_contain_text("A Guard closes in")
    picture(page, "delete")
    press(page, "Delete it and its uses")
    expect(page.get_by_role("heading", level=1)).to_have_text("Units")
    assert list(load(folder / "two_bands").rules.pieces) == ["guard"]
    press(page, "Undo")
    expect(page.get_by_role("link", name="Stone Thrower").first).to_be_visible()


def start_blank(page):
    page.goto("/#/new")
    box(page, "Name").fill("Two Bands")
    page.get_by_role("radio", name="A blank game").check()
    press(page, "Create the game")


def test_a_new_ending_says_how_to_win_by_reaching_a_place(page):
    start_blank(page)
    follow(page, "Endings")
    press(page, "New ending")
    expect(page.get_by_role("dialog")).to_contain_text("first add that place under More rules")
    picture(page, "new-ending")
    press(page, "Cancel")
    page.get_by_text("More rules", exact=True).click()
    follow(page, "Regions")
    press(page, "New region")
    name_it(page, "Far Row")
    expect_saved(page)
    follow(page, "Endings")
    press(page, "New ending")
    answer(page, "How does the game end?", "You win if you have a unit in the Far Row")
    expect(page.get_by_role("dialog")).not_to_contain_text("first add that place")


def test_more_rules_stays_open_through_an_edit(page):
    start_blank(page)
    follow(page, "Slinger")
    expect(box(page, "stats life")).to_be_visible()
    page.get_by_text("More rules", exact=True).click()
    type_in(page, "stats life", "9")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(page.get_by_role("link", name="Regions")).to_be_visible()


def test_what_changed_lasts_and_tells_a_rename_as_one(client, folder, tmp_path):
    designer = started(client, way="blank")
    assert rename(designer, "actions", "firepot", "Oil Flask") == "oil_flask"
    assert rename(designer, "actions", "oil_flask", "Torch") == "torch"
    later = Designer(client_for(create_app(Workspace(folder), tmp_path / "home")), "mine")
    assert changes(later) == ["Torch: renamed from Firepot"]
    later.post("start-afresh")
    assert changes(later) == []


def test_a_rename_reaches_a_mod_that_is_switched_off_and_is_one_undo(client, folder):
    designer = started(client, way="blank")
    (folder / "extra").mkdir()
    (folder / "extra/pack.yaml").write_text("id: extra\nrequires: [../mine]\n")
    (folder / "extra/more.yaml").write_text("units: {captain: {extends: guard, letter: C}}\n")
    rename(designer, "units", "guard", "Sentry")
    assert load(folder / "extra").content.bases("units", "captain") == ("sentry",)
    designer.post("undo")
    assert load(folder / "extra").rules.pieces["guard"].name == "Guard"


@pytest.mark.parametrize("typed", ["oil FLASK, Wait", "firepot, wait"])
def test_a_table_shows_names_and_takes_them_in_any_case(client, folder, typed):
    designer = started(client, way="blank")
    actions = folder / "mine/actions.yaml"
    actions.write_text(actions.read_text().replace("name: Firepot", "name: Oil Flask"))
    assert designer.get("table/units")["rows"][1]["cells"]["abilities"]["text"] == "Oil Flask"
    answer = designer.post("cell", kind="units", id="slinger", column="abilities", was="Oil Flask", text=typed)
    assert (answer["text"], answer["definition"]["value"]["abilities"]) == ("Oil Flask, Wait", ["firepot", "wait"])


def test_deleting_from_a_copied_game_leaves_its_prose_and_scenarios_sound(client, folder):
    designer = started(client, way="like", like="marchlands")
    assert designer.post("delete-with-uses", kind="units", id="troll")["overview"]["errors"] == []
    assert_works(folder / "mine")


def test_an_export_is_imported(client):
    designer = Designer(client, "breakthrough")
    data = client.get("/api/design/definitions.xlsx?pack=breakthrough").data
    files = [{"name": "all.xlsx", "data": base64.b64encode(data).decode()}]
    assert designer.post("sheet", files=files, columns={}, overwrite=False, write=False)["changes"] == []


def test_a_table_gives_the_default_of_a_stat_that_a_class_leaves_out(client):
    guard, slinger = started(client, way="blank").get("table/units")["rows"]
    assert (guard["defaults"], slinger["defaults"]) == ({"stats.stride": "March", "stats.range": "Close"}, {})


@pytest.mark.parametrize(
    "needs",
    [
        "{piece: self, terrain: well, under: smouldering}",
        "{all: [{piece: self, inside: yard}, {check: self.thirst, at_least: 2}, {check: you.luck, at_least: 1}]}",
        "{check: turn, at_least: 4}",
    ],
)
def test_an_ability_is_tried_with_what_it_requires(client, folder, needs):
    designer = started(client, way="blank")
    (folder / "mine/more.yaml").write_text(
        "terrains: {well: {letter: w}}\n"
        "regions: {yard: {cells: [a5]}}\n"
        "stats: {thirst: {default: 0}, luck: {of: team}}\n"
        f"actions: {{drink: {{type: deed, requires: {needs}, do: [{{gain: {{life: 1}}}}]}}}}\n"
        "patch: {units: {guard: {abilities: [drink]}}}\n"
    )
    assert "Guard" in designer.open("actions", "drink").trial(user="guard")["log"][0]


@pytest.mark.parametrize("game", ["roads", "moor"])
def test_every_kind_that_is_offered_starts_valid_on_an_unusual_board(client, folder, game):
    shutil.copytree(Path(__file__).parents[2] / "board" / game, folder / game)
    client.get("/api/packs")
    designer = Designer(client, game)
    for kind in (one["id"] for one in designer.get("overview")["kinds"] if one["id"] != "game"):
        designer.create(kind, "Fresh").post("undo")


@pytest.mark.parametrize(
    ("more", "is_missed"),
    [
        ("", True),
        ("patch: {templates: {skirmish: {terrain: {c3: well}}}}", False),
        ("patch: {actions: {wait: {do: [{change_terrain: self, to: well}]}}}", False),
    ],
)
def test_a_terrain_is_missed_only_if_nothing_lays_it(client, folder, more, is_missed):
    designer = started(client, way="blank")
    (folder / "mine/more.yaml").write_text(f"terrains: {{well: {{letter: w}}}}\n{more}")
    assert [one["text"] for one in designer.open("terrains", "well").warnings()] == ["Well is on no map."] * is_missed


def test_a_trial_has_the_class_and_the_points_that_an_ability_needs_and_else_says_why_in_its_own_words(client, folder):
    designer = started(client, way="blank")
    (folder / "mine/more.yaml").write_text(
        "stats: {keys: {default: 0}}\n"
        "actions:\n"
        "  rob: {type: deed, cost: {keys: 1}, choose: {mark: {pieces: enemy, class: guard, has: keys}}}\n"
        "  lob: {type: deed, choose: {mark: {pieces: enemy, within: {range: 9}}}}\n"
        "patch: {units: {guard: {abilities: [rob, lob]}}}\n"
    )
    assert designer.open("actions", "rob").trial()["log"][0] == "Guard A uses Rob on enemy Guard A."
    assert "there is no enemy " in designer.open("actions", "lob").trial()["whyNot"]
