"""Play's controls keep the player's place and work, and say what is going on."""

import shutil

from playwright.sync_api import expect
from tests.packs.helpers import write_pack
from tests.studio.helpers import expect_notice
from tests.studio.player import button, cell, pick, select, settle, start
from tests.studio.test_tables import Seated

from rulewright import Action


def set_up(page, query):
    page.goto(f"/#/play?{query}")
    settle(page)


def test_a_slow_press_on_pause_stops_bots_that_play_with_no_animation(page, studio):
    set_up(page, "pack=hex")
    for team in (1, 2):
        select(page, f"Player {team} is played by", "Bot: random")
    start(page, studio)
    button(page, "Pause").hover()
    page.mouse.down()
    step = page.locator(".table").get_attribute("data-step")
    page.locator(f'[data-step]:not([data-step="{step}"])').wait_for()
    page.mouse.up()
    expect(page.locator(".controls")).to_contain_text("is paused")


def test_going_back_from_an_ending_leaves_no_dialog(page, studio):
    set_up(page, "pack=tic_tac_toe")
    for team in (1, 2):
        select(page, f"Player {team} is played by", "Bot: random")
    start(page, studio)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    settle(page)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_arrow_keys_move_through_a_list_of_choices(page, studio):
    set_up(page, "pack=battleboardz")
    player = start(page, studio)
    player.begin(f"warrior_{player.match.team}b", "defend")
    expect(page.locator('[data-key="option:1"]')).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    page.locator('[data-step="1"]').wait_for()
    assert player.match.history[0].choices == {"turns": 3}


def test_going_back_in_custom_setup_keeps_the_later_answers_until_they_are_outdated(page):
    def press(*names):
        for name in names:
            button(page, name).click()
            settle(page)

    set_up(page, "pack=battleboardz")
    pick(page, "Way to set up", "Custom setup")
    press("Next", "Next", "Fewer: Archer for Each team", "More: Knight for Each team")
    knights = page.get_by_role("spinbutton", name="Knight for Each team")
    chosen = knights.input_value()
    press("Place pieces")
    cell(page, "c3").click()
    expect(page.locator(".token")).to_have_count(1)
    press("Back", "Back", "Back", "Next", "Next")
    expect(knights).to_have_value(chosen)
    press("Place pieces")
    expect(page.locator(".token")).to_have_count(1)
    press("Back", "More: Archer for Each team", "Fewer: Knight for Each team", "Place pieces")
    expect(page.locator(".token")).to_have_count(0)


STUCK = """
statuses:
  stuck: {forbid: {acting: true}, lasts: {turns: 1}}
actions:
  glue: {type: defend, do: [{give: stuck, who: {pieces: enemy}}]}
patch:
  game: {pieces: {abilities: {add: [glue]}}}
"""


def test_a_turn_in_which_nothing_can_be_done_is_announced(page, studio, folder):
    write_pack(folder / "glue", "requires: [battleboardz]", rules=STUCK)
    set_up(page, "pack=battleboardz&mod=glue")
    pick(page, "Who starts", "Team 1")
    start(page, studio).take(Action("warrior_1b", "glue"))
    expect_notice(page, "Team 2 can do nothing, and loses a turn.")
    expect(page.get_by_role("log")).to_contain_text("Turn 2: Team 2. Nothing can be done, so it is lost.")


def test_the_only_thing_that_pieces_can_do_is_named_and_explained(page, studio):
    set_up(page, "pack=untold")
    start(page, studio)
    expect(page.locator(".controls")).to_contain_text("select a Battler for Lead")
    expect(page.locator(".info h2")).to_have_text("Lead")


def test_the_team_builder_undoes_start_from_and_shows_pieces_that_are_off_the_board(page):
    set_up(page, "pack=untold")
    pick(page, "Way to set up", "Build teams")
    width = page.get_by_role("spinbutton", name="Line Width")
    button(page, "More: Line Width").click()
    expect(width).to_have_value("6")
    button(page, "Next").click()
    settle(page)
    ready = page.locator(".token").count()
    cell(page, "1r6").click()
    expect(page.locator(".token")).to_have_count(ready + 1)
    select(page, "Start from", "An empty team")
    assert page.locator(".token").count() < ready
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".token")).to_have_count(ready + 1)
    button(page, "Back").click()
    button(page, "Fewer: Line Width").click()
    expect(width).to_have_value("5")
    button(page, "Next").click()
    expect(page.locator(".token")).to_have_count(ready)
    page.get_by_role("group", name="Off the board").get_by_role("button").click()
    settle(page)
    page.locator(".cell.legal").first.click()
    expect(page.locator(".token")).to_have_count(ready + 1)


def test_every_saved_game_can_be_reached(page, client, studio):
    save = studio.home / "games" / f"{Seated(client, 'pack=tic_tac_toe').table['id']}.json"
    for number in range(32):
        shutil.copy(save, save.with_stem(f"{number:012x}"))
    page.goto("/")
    expect(page.locator(".saved-games li")).to_have_count(30)
    button(page, "Show older games (3)").click()
    expect(page.locator(".saved-games li")).to_have_count(33)
    expect(page.get_by_role("button", name="Show older games")).to_have_count(0)
