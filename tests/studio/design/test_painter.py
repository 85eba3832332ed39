"""The map painter, and the path that Play shows."""

import re

import pytest
from playwright.sync_api import expect
from tests.studio.design.browsing import cell, expect_saved, press
from tests.studio.helpers import assert_accessible

import rulewright


@pytest.fixture
def saved(page, folder):
    page.goto("/#/edit/maps/harrow_ford?pack=marchlands")
    expect(cell(page, "a1")).to_have_accessible_name("a1, Mountain")

    def start():
        expect_saved(page)
        return rulewright.load(folder / "marchlands-edits").start(template="harrow_ford", seed=1)

    return start


def pick(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def test_terrain_is_painted_by_dragging_and_by_keyboard(page, saved):
    pick(page, "Lake")
    cell(page, "e1").hover()
    page.mouse.down()
    cell(page, "e2").hover()
    cell(page, "e3").hover()
    page.mouse.up()
    assert {saved().terrain[at] for at in ("e1", "e2", "e3")} == {"lake"}

    pick(page, "Keep")
    cell(page, "k1").focus()
    for key in ("Enter", "Shift+ArrowUp", "ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(cell(page, "k4")).to_be_focused()
    terrain = saved().terrain
    assert [at for at in ("k1", "k2", "k3", "k4") if terrain[at] == "keep"] == ["k1", "k2", "k4"]
    assert_accessible(page)


def test_pieces_walls_and_owners_are_placed_and_go_when_the_map_shrinks(page, saved):
    pick(page, "Pieces")
    page.get_by_role("combobox", name="Piece", exact=True).select_option(label="Troll")
    pick(page, "2")
    for at in ("f4", "n5"):
        cell(page, at).click()
        expect(cell(page, at)).to_have_accessible_name(re.compile("Troll of team 2"))
    pick(page, "Owners")
    cell(page, "a4").click()
    pick(page, "Walls")
    for at in ("d4", "d5", "n6", "m6"):
        cell(page, at).click()
    match = saved()
    assert {piece.at for piece in match.pieces.values() if piece.piece_class == "troll"} == {"f4", "n5", "j7"}
    assert (match.owners, set(match.board.walls)) == ({"a4": 2}, {("d4", "d5"), ("m6", "n6")})

    page.get_by_role("combobox", name="Map columns").select_option("13")
    expect(cell(page, "n1")).to_have_count(0)
    match = saved()
    assert (match.board.size, match.board.walls, len(match.pieces)) == ((13, 10), (("d4", "d5"),), 7)


def test_a_captain_left_in_a_lake_is_not_saved(page, saved):
    pick(page, "Lake")
    cell(page, "c3").click()
    expect(page.get_by_text(re.compile("cannot enter Lake")).first).to_be_visible()


def test_play_shows_a_path_before_it_is_taken(page):
    page.goto("/#/play?pack=marchlands")
    press(page, "Start game")
    cell(page, "c3").click()
    cell(page, "f3").hover()
    expect(page.locator(".route .line")).to_have_attribute("d", re.compile(r"^M[^L]+(L[^L]+){3}$"))
    cell(page, "f3").click()
    expect(page.locator(".route .line")).to_have_count(0)
