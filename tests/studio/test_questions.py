"""Questions and secret choices, in a real browser."""

from playwright.sync_api import expect
from tests.questions.helpers import write_recipe
from tests.studio.helpers import assert_accessible
from tests.studio.player import button, settle, start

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
