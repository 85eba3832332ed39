"""The terminal shows each person only what their team may see."""

import re

import pytest
from click.testing import CliRunner
from tests.packs.helpers import write_pack

from rulewright.play.saves import read_save
from rulewright_tools.cli.main import cli


def run(*arguments, typed=""):
    result = CliRunner().invoke(cli, list(map(str, arguments)), input=typed)
    assert result.exit_code == 0, result.output
    return result.output


def cards_in(text):
    return {card.lower() for card in re.findall("Jack|Queen|King", text)}


def test_two_people_pass_the_device_and_a_replay_shows_one_side_or_all(tmp_path):
    save = tmp_path / "hand.json"
    output = run("play", "kuhn_poker", "--seed", 1, "--save", save, typed="log\npass\nlog\nabout hand\n")
    hands = [set(read_save(save).played.zone("hand", team).cards) for team in (1, 2)]
    assert [cards_in(part) for part in output.split("Pass the device")] == [set(), *hands]
    assert "seed" not in output
    assert cards_in(run("replay", save, "--all", "--as", 2)) == hands[1]
    assert len(cards_in(run("replay", save, "--all"))) == 3


def test_a_bots_hand_is_not_shown():
    output = run("play", "kuhn_poker", "--bots", "random", "--seed", 1, typed="board\nlog\n")
    assert len(cards_in(output)) == 1
    assert "Pass the device" not in output


@pytest.mark.parametrize("typed", ["2", "Ace", "ace", "high_card"])
def test_a_card_is_chosen_by_its_number_its_id_or_its_name(tmp_path, typed):
    rules = """
    kinds: {cards: {is: term}}
    game: {flow: {do: [{take_turns: [{act: [move]}, {check_endings: turn_end}]}]}}
    cards: {two: {}, Ace: {name: High Card}}
    zones: {hand: {cards: [two, Ace]}, discard: {}}
    ability_types: {move: {of: team, ends_turn: true}}
    abilities: {drop: {type: move, choose: {card: {cards: hand}}, do: [{put: card, into: discard}]}}
    endings: {late: {win_if: {check: turn, at_least: 2}}}
    """
    run("play", write_pack(tmp_path / "cards", rules=rules), "--save", tmp_path / "game.json", typed=f"drop {typed}\n")
    assert [action.choices for action in read_save(tmp_path / "game.json").played.history] == [{"card": "Ace"}]
