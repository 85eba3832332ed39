"""From an idea to play in the browser, by pressing words."""

import re

from playwright.sync_api import expect
from tests.studio.design.browsing import (
    answer,
    cell,
    choose,
    expect_saved,
    follow,
    menu,
    name_it,
    pick,
    press,
    press_part,
    rule,
    start_game,
    trial,
    type_part,
)
from tests.studio.helpers import assert_accessible

import rulewright


def test_a_spell_that_drains_life_and_gives_a_new_status_is_made_tried_and_played(page, folder):
    page.goto("/#/edit/spells?pack=battleboardz")
    press(page, "New spell")
    name_it(page, "Drain")
    type_part(page, "15", "12")
    expect(rule(page)).to_contain_text("12 HP")
    type_part(page, "2", "6")
    press(page, "+ Add an effect")
    pick(page, "Heal")
    press_part(page, "15")
    pick(page, "for each HP lost")
    rule(page).get_by_role("button", name="regains").first.click()
    menu(page).get_by_role("button", name="To whom").click()
    expect(menu(page).get_by_role("heading", name="To whom")).to_be_visible()
    pick(page, "the caster")
    press(page, "+ Add an effect")
    pick(page, "Give a status")
    press_part(page, "Double Dmg")
    assert_accessible(page)
    press(page, "New status…")
    answer(page, "What does it do?", "The piece cannot move or be moved")
    page.get_by_role("dialog").get_by_label("Name").fill("Rooted")
    press(page, "Create")
    expect(trial(page)).to_contain_text("regains 12 HP")
    expect(trial(page)).to_contain_text("Rooted")
    press(page, "Give it to Mage")
    expect(page.get_by_role("note")).to_have_count(0)
    press(page, "Keep as a scenario")
    expect(trial(page)).to_contain_text("drain.yaml")
    assert_accessible(page)

    start_game(page)
    cell(page, r"\w+, Mage of Team 1").click()
    page.get_by_role("button", name="Drain").click()
    cell(page, "a7").click()
    expect(cell(page, "a7")).to_have_accessible_name(re.compile("HP 68 of 80.*Rooted"))
    assert rulewright.load(folder / "battleboardz-edits").warnings == []


def test_a_part_is_changed_from_the_keyboard_and_undone(page):
    page.goto("/#/edit/spells/fireball?pack=battleboardz")
    rule(page).get_by_role("button", name="25–50").press("Enter")
    menu(page).get_by_role("textbox").fill("lots")
    expect(menu(page)).to_contain_text("does not fit here")
    menu(page).get_by_role("textbox").fill("3d6")
    expect(menu(page).locator(".options button")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(trial(page)).to_contain_text("3–18 HP")
    press(page, "Undo")
    expect(rule(page)).to_contain_text("25–50 HP")


def test_a_warning_is_beside_its_field_with_its_fix(page):
    page.goto("/#/edit/classes/warrior?pack=battleboardz")
    choose(page, "Add to this definition", "abilities")
    choose(page, "Add to abilities", "Fireball")
    note = page.locator('[data-path="abilities.0"]').get_by_role("note")
    expect(note).to_contain_text("Warrior can never pay for Fireball")
    note.get_by_role("button", name="Give Warrior").click()
    expect(note).to_have_count(0)
    expect_saved(page)
    follow(page, "What changed")
    expect(page.get_by_role("main")).to_contain_text("MP")


def test_a_class_gets_a_trait_from_its_own_page_and_is_fielded(page):
    page.goto("/#/edit/classes?pack=battleboardz")
    press(page, "New class")
    name_it(page, "Duelist")
    press(page, "+ New trait")
    name_it(page, "Riposte")
    expect(rule(page)).to_contain_text("When the piece loses HP")
    press_part(page, "15")
    press(page, "Replace the effect…")
    expect(menu(page).get_by_role("heading", name="Replace the effect with")).to_be_visible()
    pick(page, "Heal every friend")
    expect(rule(page)).to_contain_text("regains")
    press(page, "+ Add an effect")
    press(page, "Give a new status…")
    page.get_by_role("dialog").get_by_label("Name").fill("Winded")
    press(page, "Create")
    expect(rule(page)).to_contain_text("Winded")
    follow(page, "Classes")
    follow(page, "Duelist")
    expect(page.get_by_role("link", name="Riposte").first).to_be_visible()
    press(page, "Field it in place of Knight")
    expect(page.get_by_role("note")).to_have_count(0)
    assert_accessible(page)
    start_game(page)
    expect(cell(page, r"\w+, Duelist.* of Team 2").first).to_be_visible()


def test_a_new_terrain_is_coloured_and_painted_among_the_pieces(page, folder):
    page.goto("/#/edit/terrains?pack=battleboardz")
    press(page, "New terrain")
    name_it(page, "Reef")
    page.get_by_label("Colour on the board").fill("#112233")
    page.get_by_role("link", name="Paint it on").click()
    press(page, "Paint terrain and walls")
    painter = page.locator(".painter")
    expect(painter.get_by_role("button", name=re.compile("^a1, Archer"))).to_be_visible()
    painter.get_by_role("button", name=re.compile(r"^d4\b")).click()
    expect(painter.get_by_role("button", name=re.compile("^d4.*Reef"))).to_be_visible()
    expect_saved(page)
    rules = rulewright.load(folder / "battleboardz-edits").rules
    assert (rules.templates["7x7_10"].map[3], rules.terrains["reef"].colour) == ("...R...", "#112233")
