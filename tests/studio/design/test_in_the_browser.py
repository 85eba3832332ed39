import re

import pytest
from playwright.sync_api import expect
from tests.balance.helpers import market
from tests.packs.helpers import write_pack
from tests.sheets.helpers import own_copy, replace_in
from tests.studio.design.browsing import (
    box,
    cell,
    choose,
    expect_saved,
    follow,
    name_it,
    open_form,
    press,
    preview,
    start_game,
    type_in,
)
from tests.studio.helpers import assert_accessible

import rulewright

EDIT = "/#/edit?pack=battleboardz"


def test_archers_win_too_often_and_it_is_fixed_before_tonight(page, folder):
    page.goto("/")
    page.get_by_role("link", name="Edit: BattleBoardz").click()
    type_in(page, "Archer: HP", "40")
    type_in(page, "Archer: Attack Dmg", "1-5")
    expect(preview(page)).to_contain_text(re.compile("40.*1–5", re.DOTALL))

    follow(page, "Balance")
    page.get_by_role("combobox", name="Template").select_option(label="Small board, 6 pieces")
    page.get_by_role("combobox", name="Bots").select_option("random")
    page.get_by_label("Games", exact=True).fill("40")
    press(page, "Run")
    strength = page.frame_locator("iframe").get_by_role("row", name=re.compile("Archer.*strength", re.IGNORECASE))
    expect(strength.first).to_contain_text(re.compile(r"% \(.* to .*\)"))
    before, after = strength.first.get_by_role("cell").all_inner_texts()[:2]
    assert before != after
    expect(page.frame_locator("iframe").get_by_role("row", name=re.compile("Archer: dealt"))).to_contain_text("lower")
    assert_accessible(page)
    press(page, "Watch it")
    expect(page).to_have_url(re.compile("/replay/"))
    page.go_back()

    start_game(page)
    expect(cell(page, "a1")).to_have_accessible_name(re.compile("Archer.*HP 40 of 40"))
    cell(page, "a1").click()
    cell(page, "a2").click()
    expect(cell(page, "a2")).to_have_accessible_name(re.compile("Archer"))

    follow(page, "Edit")
    follow(page, "What changed")
    notes = ["Archer: HP 90 → 40", "Archer: Attack Dmg 15–35 → 1–5"]
    expect(page.get_by_role("listitem")).to_have_text(notes)
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split("\n")[-2:] == notes
    expect(page.get_by_role("navigation", name="Kinds")).to_be_hidden()
    patch = "patch:\n  classes:\n    archer:\n      stats: {hp: 40, attack_dmg: 1-5}\n"
    assert (folder / "battleboardz-edits/changes.yaml").read_text() == patch


def test_a_long_study_shows_its_progress_and_can_be_stopped(page):
    page.goto("/#/balance?pack=breakthrough")
    page.get_by_role("combobox", name="Bots").select_option("random")
    page.get_by_label("Measure each one's strength").uncheck()
    page.get_by_label("Games", exact=True).fill("100000000")
    press(page, "Run")
    expect(page.get_by_text(re.compile(r"^[1-9][\d,]* of 100,000,000 games"))).to_be_visible()
    press(page, "Stop, and show what there is")
    expect(page.frame_locator("iframe").get_by_text("Stopped early")).to_be_visible()


def test_each_tab_keeps_its_own_run_and_settings_through_a_reload(page):
    page.goto("/#/balance?pack=tic_tac_toe")
    page.get_by_label("Games", exact=True).fill("100000000")
    press(page, "Run")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("combobox", name="Bots").select_option("random")
    other.get_by_label("Games", exact=True).fill("7")
    press(other, "Run")
    expect(other.frame_locator("iframe").get_by_text("7 games between random bots")).to_be_visible()

    page.reload()
    expect(page.get_by_label("Games", exact=True)).to_have_value("100000000")
    press(page, "Stop, and show what there is")
    expect(page.frame_locator("iframe").get_by_text(re.compile("between greedy bots.*Stopped early"))).to_be_visible()
    other.reload()
    with other.expect_download() as download:
        press(other, "Download the report")
    assert "7 games between random bots" in download.value.path().read_text(encoding="utf-8")


def test_a_playtest_s_finding_opens_as_a_replay(page, folder):
    write_pack(
        folder / "easy", "requires: [tic_tac_toe]", a="patch: {endings: {three_in_a_row: {win_if: {in_a_row: 2}}}}"
    )
    page.goto("/#/balance?pack=easy")
    page.get_by_role("radio", name="Playtest").check()
    page.get_by_label("Seconds").fill("999")
    press(page, "Run")
    expect(page.frame_locator("iframe").get_by_text("has a forced win")).to_be_visible()
    assert_accessible(page)
    page.frame_locator("iframe").get_by_role("button", name="Watch finding 1").click()
    expect(page).to_have_url(re.compile("/replay/"))


def test_fair_prices_are_written_as_a_mod(page, folder):
    market(folder)
    page.goto("/#/balance?pack=market")
    page.get_by_role("radio", name="Prices").check()
    page.get_by_label("Games", exact=True).fill("400")
    press(page, "Run")
    expect(page.frame_locator("iframe").get_by_text("The Giant is too cheap")).to_be_visible()
    press(page, "Write these prices as a mod")
    expect(page.get_by_text("Wrote the mod")).to_be_visible()
    assert rulewright.load(folder / "market-prices").rules.pieces["giant"].stats["price"] > 4


def test_a_class_with_a_new_spell_and_status_is_built_in_forms_and_played(page, folder):
    page.goto(EDIT)
    follow(page, "Statuses")
    press(page, "New status")
    name_it(page, "Chilled")
    open_form(page)
    type_in(page, "each turn 1 lose hp", "2")
    expect(preview(page)).to_contain_text("2 HP")

    follow(page, "Spells")
    press(page, "New spell")
    name_it(page, "Frost Bolt")
    type_in(page, "cost mp", "15")
    press(page, "Remove choose target within")
    type_in(page, "do 1 lose hp", "33")
    type_in(page, "do 1 who", "targt")
    expect(page.locator('[data-path="do.0.who"]')).to_contain_text("Did you mean `target`?")
    type_in(page, "do 1 who", "target")
    choose(page, "Add to do", "give")
    choose(page, "do 2 give", "Chilled")
    choose(page, "Add to do 2", "who")
    type_in(page, "do 2 who", "target")
    expect_saved(page)
    expect(preview(page)).to_contain_text(re.compile("33 HP.*Chilled"))
    assert_accessible(page)

    follow(page, "Classes")
    follow(page, "Mage")
    press(page, "Copy as a new class")
    name_it(page, "Frost Mage")
    choose(page, "Add to abilities", "Frost Bolt")
    expect(preview(page)).to_contain_text("Frost Bolt")

    follow(page, "Templates")
    follow(page, "Large board, 10 pieces")
    page.get_by_role("combobox", name="Place").select_option(label="Frost Mage (F)")
    press(page, "d1: Warrior, team 1")
    expect(page.get_by_role("button", name="d1: Frost Mage, team 1")).to_be_visible()
    expect_saved(page)
    assert_accessible(page)

    start_game(page)
    cell(page, "d1").click()
    page.get_by_role("button", name="Frost Bolt").click()
    cell(page, "a7").click()
    expect(cell(page, "a7")).to_have_accessible_name(re.compile("Dark Mage.*HP 47 of 80.*Chilled"))
    assert rulewright.load(folder / "battleboardz-edits").warnings == []


def test_a_table_sorts_refuses_a_bad_cell_and_undoes(page):
    page.goto(EDIT)
    press(page, "HP")
    press(page, "HP")
    expect(page.get_by_role("rowheader").first).to_have_text("King")
    type_in(page, "Archer: Attack Dmg", "35-15")
    expect(page.get_by_text("Archer: Attack Dmg was not saved")).to_contain_text("runs backwards")
    box(page, "Archer: Attack Dmg").press("Escape")
    expect(box(page, "Archer: Attack Dmg")).to_have_value("15-35")
    box(page, "Archer: HP").press("ArrowUp")
    expect(preview(page)).to_contain_text("91")
    assert_accessible(page)
    page.keyboard.press("Control+z")
    expect(box(page, "Archer: HP")).to_have_value("90")
    press(page, "Redo")
    expect(box(page, "Archer: HP")).to_have_value("91")


def test_another_editors_changes_appear_and_a_broken_file_is_mended_in_place(page, folder):
    game = own_copy("battleboardz", folder / "mine")
    replace_in(game / "pack.yaml", "id: battleboardz", "id: mine")
    archer = game / "classes/archer.yaml"
    page.goto("/#/edit?pack=mine")
    expect(box(page, "Archer: HP")).to_have_value("90")
    replace_in(archer, "hp: 90", "hp: 77")
    expect(box(page, "Archer: HP")).to_have_value("77")
    replace_in(archer, "block: 0", "blok: 0")
    expect(box(page, "Problems")).to_contain_text("Change it to Block")
    start_game(page)
    expect(cell(page, "a1")).to_have_accessible_name(re.compile("Archer.*77"))

    follow(page, "Edit")
    follow(page, "Classes › Archer")
    follow(page, "YAML")
    expect(page.locator(".lines .error")).to_contain_text("blok: 0")
    assert_accessible(page)
    box(page, "YAML").fill(archer.read_text().replace("blok: 0", "block: 5"))
    press(page, "Save")
    expect(box(page, "Problems")).to_be_hidden()
    assert "block: 5" in archer.read_text()

    follow(page, "Rulebook")
    book = page.frame_locator("iframe")
    book.get_by_role("link", name="What changed").first.click()
    expect(book.get_by_text("HP 90 → 77")).to_be_visible()
    replace_in(archer, "hp: 77", "hp: 66")
    expect(book.get_by_text("HP 90 → 66")).to_be_visible()
    with page.expect_download() as download:
        press(page, "One HTML file")
    assert "HP 90 → 66" in download.value.path().read_text(encoding="utf-8")


def test_a_pack_that_is_broken_from_the_start_is_mended_in_the_studio(page, studio, folder):
    studio.expected_errors.append("status of 422")
    mod = write_pack(folder / "frail", "requires: [battleboardz]", a="patch: {classes: {archr: {stats: {hp: 9}}}}")
    page.goto("/#/play?pack=frail")
    follow(page, "Fix them in Edit")
    expect(page.locator(".lines .error")).to_contain_text("archr")
    assert_accessible(page)
    box(page, "YAML").fill((mod / "a.yaml").read_text().replace("archr", "archer"))
    page.reload()
    press(page, "Save")
    follow(page, "Classes")
    expect(box(page, "Archer: HP")).to_have_value("9")


def test_a_view_that_needs_a_game_opens_once_another_editor_has_fixed_it(page, folder):
    mod = write_pack(folder / "frail", "requires: [battleboardz]", a="patch: {classes: {archr: {stats: {hp: 9}}}}")
    page.goto("/#/balance?pack=frail")
    expect(page.get_by_text("Did you mean `archer`?")).to_be_visible()
    replace_in(mod / "a.yaml", "archr", "archer")
    expect(page.get_by_text("Archer: HP 90 → 9")).to_be_visible()


def test_an_unfinished_form_outlives_a_reload(page, folder):
    page.goto("/#/edit/spells/heal?pack=battleboardz")
    open_form(page)
    choose(page, "Add to do", "give")
    box(page, "cost mp").fill("15")
    page.reload()
    expect(box(page, "cost mp")).to_have_value("15")
    expect(box(page, "do 2 give")).to_be_visible()
    press(page, "Discard")
    page.reload()
    expect(box(page, "cost mp")).to_have_value("20")
    assert list(folder.iterdir()) == []


def run_a_few_games(page):
    page.get_by_role("combobox", name="Bots").select_option("random")
    page.get_by_label("Measure each one's strength").uncheck()
    page.get_by_label("Games", exact=True).fill("4")
    press(page, "Run")
    return page.frame_locator("iframe").locator("body")


def test_a_study_can_field_chosen_armies(page):
    page.goto("/#/balance?pack=untold")
    page.get_by_role("combobox", name="Template").select_option(label="Choose each side…")
    armies = rulewright.load("untold").rules.armies
    names = [armies[army].name for army in ("wanderers", "churl_horde")]
    for team, name in enumerate(names, 1):
        page.get_by_role("combobox", name=f"Player {team}", exact=True).select_option(label=name)
    expect(run_a_few_games(page)).to_contain_text(" against ".join(names))
    assert_accessible(page)


def test_a_study_can_swap_in_a_mods_new_class(page, folder):
    write_pack(folder / "mine", "requires: [battleboardz]", a="classes: {paladin: {extends: knight, name: Paladin}}")
    page.goto("/#/balance?pack=mine")
    page.get_by_role("combobox", name="Team 1 swaps").select_option(label="Knight")
    page.get_by_role("combobox", name="For").select_option(label="Paladin")
    run_a_few_games(page)
    press(page, "Watch it")
    expect(cell(page, "b1")).to_have_accessible_name(re.compile("Paladin"))
    expect(cell(page, "b7")).to_have_accessible_name(re.compile("Knight"))
    follow(page, "Balance")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(re.compile("paladin", re.IGNORECASE))


def test_a_visit_to_another_view_leaves_the_board_as_it_was(page):
    page.goto("/#/play?pack=untold")
    piece = page.locator(".token").first
    before = piece.bounding_box()
    follow(page, "Edit")
    expect(preview(page)).to_be_visible()
    follow(page, "Play")
    expect(piece).to_be_visible()
    assert piece.bounding_box() == pytest.approx(before, abs=3)
