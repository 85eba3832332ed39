"""Each game in a real browser, from its setup to its end."""

from click.testing import CliRunner
from playwright.sync_api import expect
from tests.packs.helpers import write_pack
from tests.studio.helpers import assert_accessible, expect_notice
from tests.studio.player import button, cell, pick, select, settle, start

import rulewright
from rulewright_tools.cli.main import cli


def count(page, label, value):
    page.get_by_role("spinbutton", name=label, exact=True).fill(str(value))
    page.keyboard.press("Tab")
    settle(page)


def test_battleboardz_from_the_start_page_to_its_end_against_a_bot(page, studio):
    page.goto("/")
    page.get_by_role("link", name="Play: BattleBoardz").wait_for()
    assert_accessible(page)
    page.get_by_role("link", name="Play: BattleBoardz").click()
    pick(page, "Board Size", "Small")
    pick(page, "King Mode", "Yes")
    pick(page, "Pieces per team", "6")
    expect(page.locator(".token")).to_have_count(12)
    select(page, "Team 2 is played by", "Bot: greedy")
    assert_accessible(page)
    player = start(page, studio)
    assert player.match.position.pieces == player.match.game.position("5x5_6_king").pieces
    player.play_to_the_end()
    assert_accessible(page)


def test_custom_setup_places_a_modded_class_in_symmetry_and_plays_it(page, studio, folder):
    paladin = "classes: {paladin: {extends: knight, name: Paladin <b>, stats: {hp: 40, mp: 40, attack_dmg: 90-99}}}"
    write_pack(folder / "paladins", "name: Paladins\nrequires: [battleboardz]", classes=paladin)
    page.goto("/")
    page.get_by_role("checkbox", name="Paladins").check()
    page.get_by_role("link", name="Play: BattleBoardz").click()
    pick(page, "Way to set up", "Custom setup")
    pick(page, "Board Size", "Small")
    pick(page, "Who starts", "Team 2")
    button(page, "Next").click()
    settle(page)
    pick(page, "Symmetry", "Diagonal")
    count(page, "Pieces per team", 13)
    expect(page.get_by_role("alert")).to_contain_text("26 pieces do not fit")
    count(page, "Pieces per team", 2)
    button(page, "Next").click()
    count(page, "Paladin <b> for Each team", 2)
    expect(page.get_by_role("alert")).to_contain_text("2 too many")
    count(page, "Archer for Each team", 0)
    count(page, "Dark Mage for Each team", 0)
    assert_accessible(page)
    button(page, "Place pieces").click()
    cell(page, "c3").click()
    expect_notice(page, "c3 mirrors to itself")
    cell(page, "b4").click()
    expect(cell(page, "d2")).to_have_accessible_name("d2, Paladin <b> of Team 1")
    page.reload()
    cell(page, "b2").click()
    expect(page.locator(".token")).to_have_count(4)
    assert_accessible(page)
    player = start(page, studio)
    placed = {(piece.piece_class, piece.team, piece.at) for piece in player.match.position.pieces}
    assert placed == {("paladin", 1, "b2"), ("paladin", 1, "d2"), ("paladin", 2, "b4"), ("paladin", 2, "d4")}
    assert player.match.team == 2
    player.play_to_the_end()


def test_three_untold_teams_are_built_and_played_to_the_end(page, studio, folder):
    page.goto("/#/play?pack=untold")
    pick(page, "Way to set up", "Build teams")
    pick(page, "How many play", "3")
    count(page, "Total UP", 14)
    select(page, "Player 2 is played by", "Bot: greedy")
    select(page, "Player 3 is played by", "Bot: greedy")
    button(page, "Next").click()
    for team in (1, 2, 3):
        cell(page, f"{team}r1").click()
        settle(page)
        if team > 1:
            cell(page, f"{team}r1").click()
            settle(page)
        if team == 2:
            select(page, "Class", "Changeling (8 UP)")
            select(page, "Body card", "Brawny (4 UP)")
        else:
            select(page, "Class", "Recruit (10 UP)")
            select(page, "Bought Powers", "Beam (2 UP)")
        select(page, "Reserve", "Sweep (3 UP)")
        expect(page.locator(".meter")).to_contain_text("12 of 14")
        count(page, "Spare UP", 2)
        expect(page.get_by_role("alert")).to_contain_text("at least one piece in the Front Line")
        cell(page, f"{team}f2").click()
        settle(page)
    assert_accessible(page)
    page.get_by_role("textbox", name="Team name").fill("Épée: #1")
    button(page, "Save this team").click()
    expect_notice(page, "Saved in untold-edits")
    select(page, "Start from", "An empty team")
    page.reload()
    select(page, "Start from", "Épée: #1")
    saved = list(rulewright.load(folder / "untold-edits").rules.armies.values())[-1]
    assert (saved.name, saved.total) == ("Épée: #1", 14)

    player = start(page, studio)
    assert [(piece.maxima["up"], piece.cards) for piece in player.match.pieces.values()] == [
        (14, ()),
        (14, ("brawny",)),
        (14, ()),
    ]
    assert_accessible(page)
    player.play_to_the_end()


def test_a_new_game_is_set_up_from_its_own_options_and_played(page, studio, folder):
    assert CliRunner().invoke(cli, ["new", "game", str(folder / "skirmish")]).exit_code == 0
    game = rulewright.load(folder / "skirmish")
    page.goto("/")
    page.get_by_role("link", name=f"Play: {game.content.game.name}").click()
    assert game.rules.options
    for option in game.rules.options.values():
        expect(page.get_by_role("region", name="Setup")).to_contain_text(option.name)
    page.get_by_role("combobox", name="2 is played by").select_option(label="Bot: random")
    start(page, studio).play_to_the_end()
