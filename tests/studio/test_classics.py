"""The classic games, in a real browser."""

import pytest
from playwright.sync_api import expect
from tests.studio.player import cell, settle, start

CLICKS = {
    "Tic-tac-toe": (["b2", "a1", "c3"], 4),
    "Connect Four": (["d1", "d2", "c1"], 4),
    "Othello": (["d3", "c3", "c4"], 4),
    "Hex": (["f6", "e7", "g4"], 4),
    "Checkers": (["c3", "d4", "f6", "e5", "d4", "f6"], 4),
    "Chess": (["e2", "e4", "d7", "d5", "e4", "d5", "d8", "d5"], 5),
}


@pytest.mark.parametrize("name", CLICKS)
def test_a_move_is_a_click_on_the_piece_if_any_and_one_on_the_cell(page, studio, name):
    page.goto("/")
    expect(page.get_by_role("heading", name="Examples")).to_be_visible()
    page.screenshot(path="/tmp/w/abs-start.png", full_page=True) #SHOT
    page.get_by_role("link", name=f"Play: {name}", exact=True).click()
    settle(page)
    player, (clicks, turn) = start(page, studio), CLICKS[name]
    for clicked in clicks:
        expect(page.locator(".controls[data-state]")).not_to_have_attribute("data-state", "busy")
        page.wait_for_timeout(700) #SHOT
        cell(page, clicked).click()
    page.wait_for_timeout(1000) #SHOT
    page.screenshot(path=f"/tmp/w/abs-shot-{name[:4]}.png") #SHOT
    assert player.match.turn == turn
