"""Play on the smallest phone that it is meant for."""

import re

import pytest
from playwright.sync_api import expect
from tests.studio.helpers import assert_accessible
from tests.studio.player import button, cell, settle, start

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
pytestmark = pytest.mark.parametrize("page", [PHONE], indirect=True, ids=["phone"])


def begin(page, studio, pack):
    page.goto(f"/#/play?pack={pack}")
    expect(page.locator(".setup")).to_be_visible()
    settle(page)
    player = start(page, studio)
    if player.match.game.rules.has_private_knowledge:
        button(page, "Show my side").tap()
    return player


def assert_in_view(page, *parts):
    for part in (*parts, ".controls > p.asked", "#options", ".panes"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.98)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_spell_is_read_aimed_and_confirmed_without_scrolling_the_page(page, studio):
    player = begin(page, studio, "battleboardz")
    match = player.match
    spell = next(action for action in match.legal_actions() if action.do == "fireball")
    player.at(spell.piece).tap()
    expect(page.locator('[data-key="offer:fireball"]')).to_be_visible()
    assert page.locator(".offer span").evaluate_all("(all) => all.every((one) => one.scrollWidth <= one.clientWidth)")
    page.locator('[data-key="offer:fireball"]').tap()
    expect(page.locator(".controls > p.asked")).to_contain_text("Fireball")
    page.locator(".cell.legal").last.tap()
    assert_in_view(page, ".odds .chances", ".outlook .primary", ".board")
    assert_accessible(page)
    button(page, "Stats").tap()
    expect(page.locator(".piece-card header")).to_contain_text(match.piece(spell.piece).at)
    button(page, "Actions").tap()
    button(page, "Confirm").tap()
    page.locator('[data-step="1"]').wait_for()
    assert player.match.history[0].do == "fireball"


@pytest.mark.parametrize("pack", ["untold", "deepdelve", "sigils", "chess", "goofspiel", "leduc_poker"])
def test_the_prompt_and_confirm_stay_on_the_screen(page, studio, pack):
    player = begin(page, studio, pack)
    action = player.match.legal_actions()[0]
    if action.piece:
        player.at(action.piece).tap()
    page.locator(f'[data-key="offer:{action.do}"]').tap()
    if action.choices:
        page.locator(".cell.legal").first.tap()
    assert_in_view(page, ".outlook .primary")


def test_a_large_board_is_zoomed_until_a_finger_can_press_a_cell(page, studio):
    player = begin(page, studio, "hex")
    assert cell(page, "k11").bounding_box()["width"] < 30
    button(page, "Zoom").tap()
    assert cell(page, "k11").bounding_box()["width"] > 44
    expect(cell(page, "k11")).to_have_class(re.compile("legal"))
    cell(page, "k11").tap()
    assert_in_view(page, ".outlook .primary", '[data-cell="k11"]')
    button(page, "Confirm").tap()
    page.locator('[data-step="1"]').wait_for()
    assert [piece.at for piece in player.match.pieces.values()] == ["k11"]
