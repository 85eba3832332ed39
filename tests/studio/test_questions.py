"""Questions and secret choices, in a real browser."""

import json
import re

from playwright.sync_api import expect
from tests.questions.helpers import write_recipe
from tests.studio.helpers import assert_accessible
from tests.studio.player import button, pick, settle, start

from rulewright import Action


def begin(page, studio, folder, title):
    write_recipe(title, folder)
    page.goto("/#/play?pack=trial")
    settle(page)
    return start(page, studio)


def test_the_other_player_is_asked_and_told_what_about(page, studio, folder):
    player = begin(page, studio, folder, "Answer a spell with another")
    caster, target = sorted(player.match.pieces.values(), key=lambda piece: piece.team != player.match.team)
    player.begin(caster.name, "bolt")
    player.at(target.name).hover()
    expect(page.locator(".assumed")).to_contain_text(f"{target.team} does not answer Bolt")
    player.at(target.name).click()
    expect(page.locator(".question")).to_contain_text(f"{target.team} may answer")
    expect(page.locator(".question")).to_contain_text("Bolt")
    assert_accessible(page)
    player.take(Action(target.name, "counter"))
    expect(page.locator(".question")).to_contain_text("Counter")
    page.reload()
    expect(page.locator(".question")).to_contain_text("Counter")
    player.take(Action(None, "pass"))
    expect(page.get_by_text("Bolt is cancelled")).to_be_visible()
    button(page, "Undo").click()
    expect(page.locator(".question")).to_contain_text("Counter")


def test_a_secret_bid_is_kept_from_the_next_player(page, studio):
    page.goto("/#/play?pack=goofspiel")
    settle(page)
    player = start(page, studio)
    button(page, "Show my side").click()
    player.take(Action(None, "card_3"))
    button(page, "Show my side").click()
    expect(page.locator(".question")).to_contain_text("2 must choose in secret")
    expect(page.locator(".info")).not_to_contain_text("Three")
    reply = page.request.get(f"/api/tables/{player.file.stem}").json()
    assert not re.search("Three|card_3", json.dumps([reply["log"], reply["last"]]))
    player.take(Action(None, "card_1"))
    button(page, "Show my side").click()
    expect(page.get_by_text("uses Three")).to_be_visible()


def test_deepdelve_is_played_to_its_end(page, studio):
    page.goto("/#/play?pack=deepdelve")
    settle(page)
    pick(page, "How many play", "1")
    player, questions = start(page, studio), 0
    while not (match := player.match).result:
        questions += bool(match.asked)
        player.take(reckless(match))
    expect(page.get_by_role("dialog")).to_contain_text(match.result.reason)
    assert questions


def reckless(match):
    """Answers if it can, and otherwise runs into the guardroom and stands there."""
    legal = match.legal_actions()
    moves = [action for action in legal if action.do == "move"]
    if match.asked:
        return legal[0]
    if moves and match.round < 5:
        return max(moves, key=lambda move: (move.choices["to"][1] < "5", move.choices["to"]))
    return next(action for action in legal if action.do == "wait")
