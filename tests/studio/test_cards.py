"""Hands of cards, in a real browser."""

from playwright.sync_api import expect
from tests.studio.helpers import assert_accessible
from tests.studio.player import button, settle
from tests.studio.test_tables import Seated


def test_each_player_sees_only_their_own_hand_once_the_device_is_passed(page):
    page.goto("/#/play?pack=kuhn_poker")
    settle(page)
    button(page, "Start game").click()
    held = []
    for _ in range(2):
        expect(page.get_by_role("dialog", name="Pass the device")).to_be_visible()
        button(page, "Show my side").click()
        expect(page.locator(".card-face")).to_have_count(1)
        held.append(page.locator(".card-face").inner_text())
        assert_accessible(page)
        reply = page.request.get(f"/api/tables/{page.url.partition('/game/')[2].partition('?')[0]}").text()
        assert [card for card in ("Jack", "Queen", "King") if card in reply] == held[-1:]
        page.locator('[data-key="offer:pass"]').click()
        button(page, "Confirm").click()
    assert held[0] != held[1]
    expect(page.locator(".card-face")).to_have_count(3)


def test_the_page_cannot_ask_about_a_bots_turn(client):
    seated = Seated(client, "pack=kuhn_poker", [None, "random"])
    action = {"piece": None, "do": "pass", "choices": {}}
    table = seated.post("actions", action=action).json
    assert [zone["team"] for zone in table["zones"] if any(zone["cards"])] == [1]
    assert "bot's turn" in seated.post("ask", action=action).text
