"""Hands of cards and the deck builder, in a real browser."""

import json
import random
import re

import pytest
from playwright.sync_api import expect
from tests.packs.helpers import write_pack
from tests.studio.helpers import assert_accessible, expect_notice
from tests.studio.player import button, cell, select, settle, start
from tests.studio.test_tables import Seated

import rulewright
from rulewright import Action


def test_each_player_sees_only_their_own_hand_once_the_device_is_passed(page):
    page.goto("/#/play?pack=kuhn_poker")
    settle(page)
    button(page, "Start game").click()
    held = []
    for _ in range(2):
        expect(page.get_by_role("dialog", name="Pass the device")).to_be_visible()
        button(page, "Show my side").click()
        expect(page.locator(".card-face")).to_have_count(1)
        held.append(page.locator(".card-name strong").text_content())
        assert_accessible(page)
        reply = page.request.get(f"/api/tables/{page.url.partition('/game/')[2].partition('?')[0]}").text()
        assert [card for card in ("Jack", "Queen", "King") if card in reply] == held[-1:]
        page.locator('[data-key="offer:pass"]').click()
        button(page, "Confirm").click()
    assert held[0] != held[1]
    expect(page.locator(".card-face")).to_have_count(2)


def test_the_page_cannot_ask_about_a_bots_turn(client):
    seated = Seated(client, "pack=kuhn_poker", [None, "random"])
    action = {"piece": None, "do": "pass", "choices": {}}
    table = seated.post("actions", action=action).json
    assert [zone["team"] for zone in table["zones"] if any(zone["cards"])] == [1]
    assert "bot's turn" in seated.post("ask", action=action).text


# Each hand is its whole deck, and Ink for anything is there from the first turn.
FEW_CARDS = """
decks:
  red: {cards: {spark: 2, cinder_imp: 1, drake: 1}}
  blue: {cards: {unwrite: 2, crab: 2}}
creatures:
  newt: {stats: {price: 1, life: 1}}
patch:
  zones: {deck: {built: {size: 4-30}}}
  stats: {ink: {default: 2}}
  phases: {inking: {values: {fatigue: 0}}}
  duels: {ember_and_tide: {decks: [red, blue]}}
"""


def set_up_few_cards(page, folder):
    write_pack(folder / "few", "requires: [sigils]", rules=FEW_CARDS)
    page.goto("/#/play?pack=sigils&mod=few")
    settle(page)


def card(page, name):
    return page.locator(".zone-cards .card-face", has_text=name)


def test_cards_are_pressed_to_play_and_an_answer_shows_what_it_answers(page, studio, folder):
    set_up_few_cards(page, folder)
    player = start(page, studio)
    button(page, "Show my side").click()
    for words in ("1 Ink", "It loses 2 Life", "×2"):
        expect(card(page, "Spark")).to_contain_text(words)
    card(page, "Drake").click()
    expect_notice(page, "would cost 6 Ink, and you have only 2")
    card(page, "Cinder Imp").click()
    expect(page.locator(".controls")).to_contain_text("Summon › Cinder Imp")
    assert_accessible(page)
    cell(page, "c2").click()
    expect(button(page, "Discard Pile 1 Cinder Imp")).to_be_visible()
    card(page, "Spark").click()
    expect(cell(page, "c5")).to_have_accessible_name(re.compile("can be chosen"))
    cell(page, "c5").click()
    button(page, "Show my side").click()
    expect(page.locator(".question")).to_contain_text("Player 1 uses Spark on Scribe")
    expect(page.locator(".question")).to_contain_text("It loses 2 Life")
    expect(card(page, "Drake")).to_have_count(0)
    player.take(Action(None, "unwrite"))
    button(page, "Show my side").click()
    expect(page.get_by_text("Spark is cancelled")).to_be_visible()
    button(page, "Hand 2").click()
    expect(page.get_by_role("dialog")).to_contain_text("Drake")
    button(page, "Close").click()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("shows everything")
    button(page, "Cancel").click()
    button(page, "Replay").click()
    button(page, "Show my side").click()
    button(page, "Export as a scenario…").click()
    expect(page.get_by_role("dialog")).to_contain_text("shows everything")


def test_a_deck_is_built_checked_saved_and_played(page, studio, folder):
    set_up_few_cards(page, folder)
    button(page, "Build a deck for Player 1").click()
    button(page, "Fewer: Spark").click()
    expect(page.get_by_role("alert")).to_have_text("The deck has 3 cards, and needs 4–30.")
    button(page, "More: Newt").click()
    expect(page.locator(".meter")).to_contain_text("4 cards")
    assert_accessible(page)
    page.get_by_role("textbox", name="Deck name").fill("Newts")
    button(page, "Save this deck").click()
    expect_notice(page, "Saved in")
    button(page, "Use this deck").click()
    select(page, "Deck of Player 2", "Newts")
    wanted = {"spark": 1, "cinder_imp": 1, "drake": 1, "newt": 1}
    assert start(page, studio).match.position.decks == {1: wanted, 2: wanted}
    deck = rulewright.load("sigils", mods=[folder / "few"]).rules.decks["newts"]
    assert {one.id: count for one, count in deck.cards.items()} == wanted


def test_a_saved_team_keeps_its_deck(client, folder):
    ready = client.get("/api/setup?pack=sigils").json["decks"][0]
    cards = dict(ready["cards"])
    cards[max(cards, key=cards.get)] -= 1
    cards[next(card for card in rulewright.load("sigils").rules.cards if card not in cards)] = 1
    piece = rulewright.load("sigils").position().pieces[0]
    pieces = [{"class": piece.piece_class, "at": piece.at, "cards": [], "lists": {}, "stats": {}}]
    for name, deck in (("Usual", ready["cards"]), ("Odd", cards)):
        army = {"army": {"name": name, "pieces": pieces}, "deck": {"name": "Any", "cards": deck}}
        asked = {"options": {}, "teams": 2, "total": None, "replace": False, **army}
        saved = client.post("/api/setup/save-army?pack=sigils", json=asked).json
        assert next(one["deck"] for one in saved["armies"] if one["name"] == name) == deck
    decks = rulewright.load(folder / "sigils-edits").rules.decks
    assert len(decks) == len(rulewright.load("sigils").rules.decks) + 1


@pytest.mark.parametrize(
    ("cards", "why"), [({"spark": 2}, "has 2 cards"), ({"spark": 20}, "20 copies of Spark"), ({"move": 2}, "no card")]
)
def test_a_game_does_not_start_with_a_deck_that_breaks_the_limits(client, cards, why):
    seats = [{"name": name, "bot": None} for name in "AB"]
    asked = {"options": {}, "teams": 2, "first": 1, "seats": seats, "decks": [cards, None]}
    assert why in client.post("/api/setup/start?pack=sigils", json=asked).json["error"]


def test_no_reply_names_a_card_that_only_the_other_player_knows(client):
    seated, dice = Seated(client, "pack=sigils"), random.Random(1)
    decks = [deck.cards for deck in rulewright.load("sigils").rules.decks.values()]
    for _ in range(25):
        table = seated.table
        other = 3 - table["viewer"]
        told = json.dumps(table["log"])
        assert all(zone["id"] != "deck" or not any(zone["cards"]) for zone in table["zones"])
        theirs = {one.id for one in decks[other - 1]} & table["cards"].keys()
        assert all(table["cards"][one]["name"] in told for one in theirs)
        seated.act_at_random(dice)
    viewer = seated.table["viewer"]
    assert client.get(f"{seated.path}?step=3&side={viewer}").json["viewer"] == viewer
    for side in (0, 3 - viewer):
        assert "once the game is over" in client.get(f"{seated.path}?step=3&side={side}").json["error"]


def test_sigils_is_played_to_its_end_and_replayed_from_each_side(page, studio):
    page.goto("/#/play?pack=sigils")
    select(page, "Player 2 is played by", "Bot: random")
    player = start(page, studio)
    while True:
        page.locator('.controls:not([data-state="bot"])').wait_for()
        if (match := player.match).result:
            break
        player.take(max(match.legal_actions(), key=lambda action: eagerness(match, action)))
    expect(page.get_by_role("dialog")).to_contain_text(match.result.reason)
    button(page, "Watch the replay").click()
    other_hand = page.locator('[data-key="pile:2:hand"]')
    for view, shown in (("Everything", "4 cards."), ("What Player 1 saw", "4 cards, all hidden from you.")):
        with page.expect_response(lambda reply: "side=" in reply.url):
            page.get_by_role("combobox", name="Show").select_option(label=view)
        expect(page.get_by_role("log")).to_contain_text("A card goes" if "hidden" in shown else "goes")
        other_hand.click()
        expect(page.get_by_role("dialog")).to_contain_text(shown)
        button(page, "Close").click()


def eagerness(match, action):
    """Goes for the other Scribe, and summons what it can on the way."""
    if action.choices.get("target") == "scribe_2a":
        return 3
    if action.do == "move":
        here, there, goal = match.piece(action.piece).at, action.choices["to"], match.piece("scribe_2a").at
        steps = [max(abs(ord(one) - ord(other)) for one, other in zip(at, goal, strict=True)) for at in (here, there)]
        return 1 if steps[1] < steps[0] else -1
    return {"summon": 2, "end_turn": 0, "allow": 0}.get(action.do, -1)
