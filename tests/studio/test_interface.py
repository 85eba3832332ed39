"""The game screen in a real browser: choices, hotkeys, options, and the ways of using it."""

import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from tests.packs.helpers import write_pack
from tests.studio.helpers import assert_accessible, expect_notice
from tests.studio.player import Player, button, cell

import rulewright
from rulewright.play.action import Action
from rulewright.play.saves import save_text
from rulewright.play.setup.position import Placement, Position
from rulewright_tools.cli.main import cli

DUEL = (
    Placement("warlock", "dark_mage", 1, "a1"),
    Placement("lancer", "knight", 1, "c2"),
    Placement("healer", "mage", 2, "e5"),
    Placement("guard", "warrior", 2, "c3"),
)
WIDESCREEN = {"viewport": {"width": 1024, "height": 600}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}


def open_game(page, studio, pack="battleboardz", position=None):
    """Opens a saved file, as the start page offers, and goes from its replay to the game."""
    match = rulewright.load(pack).start_from(position or Position(DUEL, {"board": 5}, first=1), seed=1)
    page.goto("/")
    page.locator("section input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": save_text(match).encode()}
    )
    button(page, "Back to the game").click()
    return Player(page, studio)


def marked(page, mark):
    return sorted(one.get_attribute("data-cell") for one in page.locator(f".cell.{mark}").all())


@pytest.mark.parametrize("page", [WIDESCREEN], indirect=True)
def test_every_kind_of_choice_can_be_made_and_shows_its_odds_first(page, studio):
    player = open_game(page, studio)
    odds, rules = page.locator(".odds"), page.get_by_role("region", name="Rules")

    player.begin("lancer", "attack")
    expect(page.locator(".asked")).to_have_text("Attack: choose the target.")
    cell(page, "c3").hover()
    expect(odds).to_contain_text("64% hit")
    expect(odds).to_contain_text("loses 18–38 HP (64%)")
    expect(rules).to_contain_text("Lance")
    assert marked(page, "legal") == ["c3"]

    player.begin("warlock", "black_box")
    cell(page, "b2").hover()
    expect(page.locator(".cell.covered")).to_have_count(9)
    expect(rules).to_contain_text("Black Box")
    page.locator('[data-key="offer:attack"]').hover()
    expect(rules).to_contain_text("Not now.")

    player.begin("warlock", "life_leech")
    cell(page, "c3").click()
    page.get_by_role("slider").fill("7")
    expect(odds).to_contain_text("Costs 14 MP")
    assert_accessible(page)
    assert page.evaluate("document.getElementById('view').scrollHeight <= 560")
    assert player.match.history == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("slider")).to_have_count(0)

    actions = [
        Action("warlock", "life_leech", {"target": "guard", "amount": 7}),
        Action("healer", "heal"),
        Action("warlock", "telekinesis", {"target": "guard", "to": "e1"}),
        Action("guard", "defend", {"turns": 3}),
        Action("warlock", "black_box", {"at": "b2", "turns": 2}),
        Action("healer", "lightning", {"target": "lancer"}),
    ]
    for action in actions:
        player.take(action)
    assert player.match.history == actions
    expect(page.locator(".area")).to_have_count(9)
    expect(cell(page, "e1")).to_have_accessible_name(re.compile("Warrior of Team 2.*Defending"))
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Knight loses \d+ HP"))
    with page.expect_popup() as book:
        rules.get_by_role("link", name="In the rulebook").click()
    expect(book.value.locator(":target")).to_contain_text("Lightning")


def test_abilities_optional_choices_and_waiting_can_be_chosen(page, studio):
    lists = {"powers": ("brace",), "reserve": ("dart",)}
    pieces = (
        Placement("one", "recruit", 1, "1f1", {"spare": 1}, lists),
        Placement("two", "recruit", 2, "2f1"),
        Placement("three", "recruit", 2, "2f2"),
    )
    player = open_game(page, studio, "untold", Position(pieces, order=(1, 2)))
    actions = [
        Action("one", "swap", {"in": "dart"}),
        Action("one", "dart", {"target": "two"}),
        Action("two", "pass"),
        Action(None, "wait"),
    ]
    for action in actions:
        player.take(action)
    assert player.match.history == actions
    assert page.locator(".token.spent").count() == 2


def test_the_keyboard_alone_plays_with_the_packs_hotkeys(page, studio):
    player = open_game(page, studio)
    asked = page.locator(".asked")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    expect(cell(page, "a1")).to_be_focused()
    press("Enter")
    expect(asked).to_contain_text("Move")
    press("F4")
    expect(asked).to_contain_text("Focus Energy")
    press("Escape")
    expect(asked).to_contain_text("select a piece")
    press("ArrowRight", "ArrowRight", "ArrowUp", "Enter")
    expect(asked).to_contain_text("Move")
    press("ArrowLeft", "Enter")
    expect(page.get_by_role("region", name="Piece")).to_contain_text("Moves Left1")
    press("Escape")
    expect_notice(page, "must finish the turn")
    assert marked(page, "selected") == ["b2"]
    press("F3")
    expect(button(page, "1")).to_be_focused()
    press("Tab", "Enter")
    expect(page.locator(".counter")).to_have_text("Turn 2")
    assert player.match.history == [Action("lancer", "move", {"to": "b2"}), Action("lancer", "defend", {"turns": 3})]
    press("Control+z")
    expect(page.locator(".counter")).to_have_text("Turn 1")


@pytest.mark.parametrize("page", [TABLET], indirect=True)
def test_on_a_tablet_one_tap_shows_the_odds_and_a_second_acts(page, studio):
    player = open_game(page, studio)
    cell(page, "c2").tap()
    page.locator('[data-key="offer:attack"]').tap()
    expect(cell(page, "c3")).to_have_accessible_name(re.compile("can be chosen"))
    cell(page, "c3").tap()
    expect(page.locator(".odds")).to_contain_text("64% hit")
    assert player.match.history == []
    assert_accessible(page)
    cell(page, "c3").tap()
    expect(page.get_by_role("log")).to_contain_text("Attack")


def test_options_take_effect_and_outlive_the_server(page, studio):
    open_game(page, studio)
    expect_notice(page, "Team 1, it is your turn")
    cell(page, "e5").hover()
    expect(page.get_by_role("region", name="Piece")).to_contain_text("Mage")
    button(page, "Options").click()
    assert_accessible(page)
    page.get_by_role("checkbox", name="Fullscreen").check()
    page.wait_for_function("() => document.fullscreenElement")
    page.get_by_role("checkbox", name="Fullscreen").uncheck()
    page.get_by_role("radio", name="Widescreen").check()
    for name in ("Announce each turn", "Blink the selected piece"):
        page.get_by_role("checkbox", name=name).uncheck()
    first_team = page.get_by_role("dialog").get_by_role("group", name="Team 1")
    first_team.get_by_role("checkbox", name="Show stats on hover").uncheck()
    with page.expect_response(lambda response: "autoChoose1" in (response.request.post_data or "")):
        first_team.get_by_role("checkbox", name="Choose Move on selecting").uncheck()

    studio.restart()
    page.reload()
    player = Player(page, studio)
    expect(page.locator("body[data-layout=wide]:not(.blink)")).to_have_count(1)
    assert page.evaluate("window.passing") == []
    cell(page, "c2").click()
    cell(page, "e5").hover()
    expect(page.get_by_role("region", name="Piece")).to_contain_text("Knight")
    assert marked(page, "legal") == []
    player.take(Action("lancer", "defend", {"turns": 1}))
    cell(page, "c3").click()
    expect(page.locator(".asked")).to_contain_text("Move")


def test_a_game_survives_a_restart_and_is_replayed_played_on_and_exported(page, studio, tmp_path):
    studio.expected_errors.append("status of 403")  # The old page's token, which it replaces by itself.
    player = open_game(page, studio)
    actions = [Action("lancer", "attack", {"target": "guard"}), Action("healer", "lightning", {"target": "lancer"})]
    player.take(actions[0])
    studio.restart()
    player.take(actions[1])
    log = page.get_by_role("log").inner_text()
    page.reload()
    expect(page.get_by_role("log")).to_have_text(log, use_inner_text=True)
    with page.expect_download() as download:
        button(page, "Save").click()

    page.goto("/")
    expect(page.get_by_role("link", name="Continue")).to_have_count(1)
    page.locator("section input[type=file]").set_input_files(download.value.path())
    button(page, "Next").click()
    expect(page.locator(".asked")).to_have_text("Action 1 of 2")
    assert_accessible(page)
    button(page, "Export as a scenario…").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    download.value.save_as(tmp_path / "lightning.yaml")
    assert "do: lightning" in (tmp_path / "lightning.yaml").read_text()
    assert "1 passed, 0 failed" in CliRunner().invoke(cli, ["test", str(tmp_path / "lightning.yaml")]).stdout

    button(page, "Play on from here").click()
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    branch = Player(page, studio)
    branch.take(Action("healer", "heal"))
    assert branch.match.history == [actions[0], Action("healer", "heal")]
    assert player.match.history == actions


def test_the_board_wears_the_packs_team_colours_even_from_a_save(page, studio, folder):
    mod = write_pack(folder / "lime", 'requires: [battleboardz]\nbook: {colours: {teams: ["#00ff00"]}}')
    open_game(page, studio, mod)
    marks = page.locator(".seat .team-mark")
    expect(marks.first).to_have_css("fill", "rgb(0, 255, 0)")
    usual = marks.last.evaluate("(mark) => getComputedStyle(mark).fill")
    open_game(page, studio)
    expect(marks.first).not_to_have_css("fill", "rgb(0, 255, 0)")
    expect(marks.last).to_have_css("fill", usual)


@pytest.mark.parametrize("page", [{"viewport": {"width": 1280, "height": 800}}], indirect=True)
def test_the_odds_of_a_blow_to_a_crowd_are_shown_whole(page, studio, folder):
    rules = "patch: {spells: {heal: {do: [{lose: {hp: {roll: 1-4, named: quake}}, who: {pieces: any}}]}}}"
    crowd = tuple(Placement(f"p{hp}", "mage", 1 + hp % 2, f"a{hp}", {"hp": hp}) for hp in range(1, 7))
    pack = write_pack(folder / "quake", "requires: [battleboardz]", rules=rules)
    player = open_game(page, studio, pack, Position(crowd, {"board": 6}, first=1))
    player.begin("p2", "heal")
    expect(page.locator(".forecasts li")).to_have_count(5)
    expect(page.locator(".forecasts")).to_contain_text("each loses 1–4 HP")
    for part in (page.locator(".forecasts li").last, button(page, "Confirm")):
        expect(part).to_be_in_viewport(ratio=1)
