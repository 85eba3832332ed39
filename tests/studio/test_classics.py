"""The classic games, in a real browser."""

import pytest
from playwright.sync_api import expect
from tests.studio.player import cell, settle, start

# For each move, the cells that are clicked
MOVES = {"Othello": ["d3", "c3"], "Chess": ["e2 e4", "d7 d5", "e4 d5"]}


@pytest.mark.parametrize("name", MOVES)
def test_a_move_is_a_click_on_the_piece_if_any_and_one_on_the_cell(page, studio, name):
    page.goto("/")
    expect(page.get_by_role("heading", name="Examples")).to_be_visible()
    page.get_by_role("link", name=f"Play: {name}", exact=True).click()
    settle(page)
    player = start(page, studio)
    for count, move in enumerate(MOVES[name], 1):
        *piece, end = move.split()
        for clicked in piece:
            cell(page, clicked).click()
        expect(page.locator('.controls[data-state="asking"]')).to_be_visible()
        cell(page, end).click()
        page.locator(f'[data-step="{count}"]').wait_for()
    assert player.match.turn == len(MOVES[name]) + 1
