"""Dealing the unseen cards again changes nothing that a team is shown."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from tests.cards.helpers import RECIPES, recipe, under_way

import rulewright
from rulewright import Action, SetupError
from rulewright.packs.finding import shipped_packs
from rulewright.play.bots import choose
from rulewright.play.saves import Seat, parse_save, save_text
from rulewright_tools.playing.drawing import draw
from rulewright_tools.secrecy import seen_by
from rulewright_tools.studio.play.table import GameTable
from rulewright_tools.studio.play.table_json import table_json

BAZAAR, FLEETS = (str(Path(__file__).parent / name) for name in ("bazaar", "fleets"))
GAMES = [
    *RECIPES,
    pytest.param(BAZAAR, id="bazaar"),
    pytest.param(FLEETS, id="fleets"),
    *(name for name in shipped_packs() if rulewright.load(name).rules.has_secrets),
]


@cache
def game_called(name):
    return recipe(name) if name in RECIPES else rulewright.load(name)


def shown(match, team):
    view = match.view(team)
    seen = [view.key, view.log(), view.history, view.pieces, view.zones, view.team_stats(1), view.team_stats(2)]
    if match.team == team:
        actions = match.legal_actions()
        seen += [actions, match.offers(), match.odds(actions[0]), choose(match, "random", seed=5)]
    return seen


@pytest.mark.parametrize("name", GAMES)
def test_a_team_is_shown_the_same_of_a_resampled_match_and_both_can_be_saved(name):
    changed = 0
    for seed, actions in enumerate((0, 3, 9, 20)):
        match = under_way(game_called(name), seed, actions)
        for team in (1, 2):
            other = match.resample(team, seed)
            assert shown(other, team) == shown(match, team)
            changed += (other.zones, other.pieces, other.history) != (match.zones, match.pieces, match.history)
    assert changed
    for one in (match, other):
        opened = parse_save(save_text(one)).match()
        for both in (one, opened):
            both.apply(both.legal_actions()[-1])
        assert (opened.zones, opened.log()) == (one.zones, one.log())


@pytest.mark.parametrize("name", GAMES)
def test_the_terminal_and_the_studio_show_the_same_of_a_resampled_match(name, capsys):
    match = under_way(game_called(name), 7, 7)
    seats, screens = [Seat(f"Seat {team}") for team in match.order], []
    for one in (match, match.resample(match.team, 1)):
        draw(seen_by(one, one.team))
        screens.append((capsys.readouterr().out, table_json(GameTable(Path("game.json"), one, seats, None, 1))))
    assert screens[0] == screens[1]


@pytest.mark.parametrize("name", ["kuhn_poker", "Fog of war"])
@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_chooses_the_same_in_a_resampled_match(name, bot):
    for seed in range(4):
        match = under_way(game_called(name), seed, seed)
        assert choose(match.resample(match.team, seed), bot, seed=1) == choose(match, bot, seed=1)


def played(title, *actions, zones=None):
    game = recipe(title)
    match = game.start_from(replace(game.position(), zones=zones or {}), seed=1)
    for do, choices in actions:
        match.apply(Action(None, do, choices))
    return match


def test_cards_that_were_looked_at_stay_put_and_each_deck_keeps_its_list():
    match = played("Look, reveal and search", ("foresee", {}))
    top = match.zone("deck", 1).cards[:2]
    assert match.view(1).zone("deck").cards == (*top, None, None, None)
    assert match.view(2).zone("deck", 1).cards == (None,) * 5
    assert {match.resample(1, seed).zone("deck", 1).cards[:2] for seed in range(10)} == {top}
    assert len({match.resample(2, seed).zone("deck", 1).cards[:2] for seed in range(10)}) > 1
    other = recipe("Deck lists").start(seed=2).resample(1, 1)
    assert sorted(other.zone("hand", 2).cards + other.zone("deck", 2).cards) == ["bolt"] * 3 + ["study"] * 3


def test_a_card_that_was_taken_openly_stays_known():
    match = played(
        "Look, reveal and search", ("fetch", {"wanted": "study"}), zones={1: {"deck": ["wolf", "study"] * 3}}
    )
    assert match.view(2).zone("hand", 1).cards == ("study", None, None, None)
    assert all("study" in match.resample(2, seed).zone("hand", 1).cards for seed in range(10))


def test_a_card_that_is_put_away_in_secret_could_have_been_any():
    zones = {1: {"deck": ["bolt", "wolf", "study", "study"]}}
    first, second = (played("Discard and steal", ("stash", {"spare": card}), zones=zones) for card in ("bolt", "wolf"))
    assert first.view(2).key == second.view(2).key
    assert first.view(1).key != second.view(1).key
    assert {first.resample(2, seed).history[0].choices["spare"] for seed in range(30)} == {"bolt", "wolf", "study"}


@pytest.mark.parametrize("action", [("divine", {}), ("plot", {"pick": 4})])
def test_a_secret_stat_is_hidden_with_what_set_it(action):
    match = played("A secret number", action)
    assert "omen" not in match.view(2).team_stats(1)
    assert match.view(2).log()[-1].text == f"Team 1 uses {action[0].title()}."
    assert {match.resample(2, seed).team_stats(1)["omen"] for seed in range(50)} == {1, 2, 3, 4, 5, 6}
    assert {match.resample(1, seed).team_stats(1)["omen"] for seed in range(5)} == {match.team_stats(1)["omen"]}


def test_fog_hides_a_piece_until_it_is_near():
    match = played("Fog of war")
    assert match.view(1).pieces["mage_2a"].at is None
    assert match.why_not(Action(None, "bolt", {"target": "mage_2a"})) == "You cannot see Mage 2a."
    assert len({match.resample(2, seed).piece("mage_1a").at for seed in range(10)}) > 1
    match.apply(Action("mage_1a", "step", {"to": "b2"}))
    assert match.view(2).log()[-1].text == "Mage 1a comes into sight on b2."
    assert not any("a1" in event.text for event in match.view(2).log())


def test_no_hidden_piece_is_dealt_to_a_cell_where_a_shot_has_missed():
    match = game_called(FLEETS).start(seed=1)
    for cell in ("a1", "b1", "a4", "b4"):
        match.apply(Action(None, "launch", {"at": cell}))
    for cell in ("c4", "d1", "d4", "d1"):
        match.apply(Action(None, "fire", {"spot": cell}))
    cells = {match.resample(1, seed).piece("boat_3").at for seed in range(40)}
    assert cells == {"a3", "b3", "c3", "d3", "a4", "b4"}


def test_the_dice_to_come_are_dealt_again():
    match, rolled = played("A secret number"), set()
    for seed in range(10):
        other = match.resample(1, seed)
        other.apply(Action(None, "divine"))
        rolled.add(other.team_stats(1)["omen"])
    assert len(rolled) > 2


def test_odds_of_an_unseen_card_are_over_every_deal():
    zones = {1: {"hand": ["raid"], "deck": ["guinea", *["penny"] * 3]}, 2: {"hand": [], "deck": []}}
    game = game_called(BAZAAR)
    match = game.start_from(replace(game.position(), zones=zones, opening=False))
    odds = match.odds(Action(None, "raid"))
    assert not odds.exact
    assert odds.teams[1]["coins"].chances[3] == pytest.approx(1 / 4, abs=0.05)


def test_a_sealed_bid_is_hidden_and_dealt_again():
    first, second = (rulewright.load("goofspiel").start(seed=1) for _ in range(2))
    first.apply(first.legal_actions()[0])
    second.apply(second.legal_actions()[1])
    assert first.view(2).key == second.view(2).key
    assert first.view(1).key != second.view(1).key
    assert len({first.resample(2, seed).history[0] for seed in range(30)}) == 4


def test_copies_of_a_card_give_one_action():
    match = played("Play and draw", zones={1: {"deck": ["study"] * 3}})
    assert [action.do for action in match.legal_actions()].count("study") == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"decks": {1: {"bolt": 6}}}, "team 1's deck has 6 copies of Bolt, and may have 3"),
        ({"decks": {1: {"bolt": 2}}}, "team 1's deck has 2 cards, and needs 6–10"),
        ({"decks": {1: {"blot": 2}}}, "`blot`, which is no card"),
        ({"zones": {0: {"hand": []}}}, "Hand belongs to a team"),
        ({"zones": {1: {"hand": ["bolt"] * 5}}}, "Hand holds at most 4 cards"),
    ],
)
def test_a_position_with_impossible_cards_is_refused(given, message):
    game = recipe("Deck lists")
    with pytest.raises(SetupError, match=message):
        game.start_from(replace(game.position(), **given))


def test_a_clone_does_not_share_what_a_team_remembers():
    match = rulewright.load("kuhn_poker").start(seed=1)
    unread, other = match.view(1), match.clone()
    assert unread.history == []
    match.apply(Action(None, "bet"))
    other.apply(Action(None, "pass"))
    assert [one.view(1).history for one in (match, other)] == [match.history, other.history]
