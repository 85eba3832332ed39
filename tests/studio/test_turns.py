"""Games with team actions, no board, allies and a scripted side, in a real browser."""

from playwright.sync_api import expect
from tests.language.flow.test_team_actions import MARKS, RACE
from tests.packs.helpers import write_pack
from tests.studio.helpers import assert_accessible
from tests.studio.player import button, cell, pick, settle, start

CRYPT = """
game:
  board: {columns: 4}
  teams:
    at_most: 3
    sides:
      heroes: {}
      ghouls: {teams: last, script: [{use: strike}, {use: walk, toward: {pieces: enemy}}]}
  pieces: {abilities: [walk, strike, wait]}
  flow:
    do: [{rounds: [{each_piece: [{act: [deed]}, {check_endings: turn_end}], whose: any, highest_first: self.life}]}]
  setup: {budget: life, spend: up_to, quotas: {few: {at_most: 1}}}
stats: {life: {is: pool, vital: true}}
ability_types: {deed: {ends_turn: true}}
abilities:
  walk: {type: deed, choose: {to: {cells: empty, within: {range: 1}}}, do: [{move: self, to: to}]}
  strike: {type: deed, choose: {target: {pieces: enemy, within: {range: 1}}}, do: [{lose: {life: 2}, who: target}]}
  wait: {type: deed}
pieces: {knight: {stats: {life: 9}}, ghoul: {stats: {life: 2}}}
endings: {rout: {lose_if: {none: {pieces: own}}}}
armies:
  hero: {total: 20, pieces: {a: {class: knight, at: a1}}}
  pack: {pieces: {a: {class: ghoul, at: a1}, b: {class: ghoul, at: b1}}}
templates: {crypt: {armies: [hero, hero, pack]}}
"""


def set_up(page, folder, rules):
    write_pack(folder / "trial", "name: Trial", rules=rules)
    page.goto("/")
    page.get_by_role("link", name="Play: Trial").click()
    settle(page)


def test_a_mark_is_placed_with_one_press(page, studio, folder):
    set_up(page, folder, MARKS)
    player = start(page, studio)
    for count, name in enumerate(("b2", "a1", "a2", "b1")):
        expect(page.locator(".cell.legal")).to_have_count(4 - count)
        cell(page, name).click()
    expect(page.get_by_role("dialog")).to_contain_text("A draw")
    assert [piece.team for piece in player.match.pieces.values()] == [1, 2, 1, 2]


def test_a_game_with_no_board_is_played_to_its_end(page, studio, folder):
    set_up(page, folder, RACE)
    player = start(page, studio)
    expect(page.locator(".stage")).to_be_hidden()
    assert_accessible(page)
    player.play_to_the_end()


def test_allies_beat_a_side_that_nobody_is_asked_for(page, studio, folder):
    set_up(page, folder, CRYPT)
    expect(page.locator(".seat-field").last).to_contain_text("Played by the rules")
    player = start(page, studio)
    while not player.match.result:
        assert player.match.team != 3
        legal = {action.do: action for action in player.match.legal_actions()}
        player.take(legal.get("strike") or legal["wait"])
    expect(page.get_by_role("dialog")).to_contain_text("Team 1 and Team 2 win")


def test_the_team_builder_keeps_to_the_quotas_and_lets_points_go_unspent(page, studio, folder):
    set_up(page, folder, CRYPT)
    pick(page, "Way to set up", "Build teams")
    button(page, "Next").click()
    expect(page.locator(".meter")).to_contain_text("11 to spare")
    button(page, "Add a piece").click()
    expect(page.get_by_role("alert")).to_contain_text("must have at most 1 in all, and it has 2")
    button(page, "Remove").click()
    settle(page)
    assert len(start(page, studio).match.pieces) == 4
