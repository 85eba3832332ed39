import pytest
from tests.balance.helpers import brawl, mod, run

from rulewright import load
from rulewright.play.bots import BOTS, UnknownBot, choose
from rulewright.play.setup.position import Placement, Position

QUICK = [name if name != "search" else "search:150" for name in BOTS]
SHIPPED = ["battleboardz", "untold", "breakthrough"]

HILL = """
stats:
  score: {of: team, default: 0}
regions:
  hill: {cells: [c3]}
abilities:
  step:
    type: deed
    choose: {to: {cells: empty, within: {range: 1}}}
    do: [{move: self, to: to}]
classes:
  goat: {letter: G, stats: {life: 6, power: 1}, abilities: [step, dawdle]}
endings:
  summit: {win_if: {check: you.score, at_least: 3}}
patch:
  game:
    flow:
      do:
        - take_turns:
            - act: [deed]
            - if: {exists: {pieces: friendly, inside: hill}}
              then: [{gain: {score: 1}}]
            - check_endings: turn_end
"""


def start(game, *pieces, seed=1, **options):
    placements = [Placement(f"p{number}", *piece) for number, piece in enumerate(pieces, 1)]
    return game.start_from(Position(tuple(placements), options, first=1), seed)


def turn_of(match, bot):
    turn, actions = match.turn, []
    while match.result is None and match.turn == turn:
        actions.append(choose(match, bot))
        match.apply(actions[-1])
    return actions


@pytest.mark.parametrize("pack", SHIPPED)
@pytest.mark.parametrize("bot", QUICK)
def test_a_bot_takes_legal_actions_repeatably_and_leaves_the_match_alone(pack, bot):
    match = load(pack).start(seed=3)
    for _ in range(4):
        untouched, action = match.clone(), choose(match, bot)
        assert choose(match, bot) == action
        match.apply(action)
        untouched.apply(action)
        assert match.pieces == untouched.pieces


@pytest.mark.parametrize("bot", QUICK)
def test_a_bot_never_sees_the_dice_to_come(tmp_path, bot):
    gamble = """
    abilities:
      gamble:
        type: deed
        do: [{chance: 40, named: coin, then: [{remove: {pieces: enemy}}], otherwise: [{remove: self}]}]
    patch: {classes: {ox: {abilities: {add: [gamble]}}}}
    """
    game = load(mod(brawl(tmp_path), gamble))
    matches = [start(game, ("ox", 1, "a1"), ("fox", 2, "c3"), seed=seed) for seed in range(20)]
    assert len({choose(match, bot, seed=0) for match in matches}) == 1
    for match in matches:
        match.apply(next(action for action in match.legal_actions() if action.do == "gamble"))
    assert {match.result.winner for match in matches} == {1, 2}


def test_greedy_moves_and_then_attacks():
    match = start(load("battleboardz"), ("knight", 1, "a1"), ("warrior", 2, "a5"))
    assert [action.do for action in turn_of(match, "greedy")] == ["move", "attack"]


def test_greedy_picks_a_large_enough_number_from_a_wide_choice():
    match = start(load("battleboardz"), ("dark_mage", 1, "a1"), ("knight", 2, "g7", {"hp": 47}))
    turn_of(match, "greedy")
    assert match.result.winner == 1


def test_search_sees_the_reply_that_greedy_walks_into():
    pawns = [("pawn", 1, "d5"), ("pawn", 1, "a1"), *(("pawn", 2, cell) for cell in ("c7", "d7", "e7"))]
    match = start(load("breakthrough"), *pawns)
    assert choose(match, "greedy").piece == "p1"
    assert choose(match, "search:200").piece == "p2"


def test_greedy_heads_for_a_cell_that_scores(tmp_path):
    match = start(load(mod(brawl(tmp_path), HILL)), ("goat", 1, "a1"), ("ox", 2, "a3", {"life": 6}))
    for _ in range(8):
        if match.result is None:
            match.apply(choose(match) if match.team == 1 else match.legal_actions()[-1])
    assert match.result.ending == "summit"


def test_a_hint_changes_what_a_bot_goes_for(tmp_path):
    base = brawl(tmp_path)
    for prized, target in (("ox", "p2"), ("fox", "p3")):
        game = load(mod(base, f"patch: {{classes: {{{prized}: {{bot_value: 300}}}}}}"))
        assert choose(start(game, ("ox", 1, "a1"), ("ox", 2, "a3"), ("fox", 2, "c3"))).choices == {"target": target}


def test_greedy_beats_random_among_three_teams(tmp_path):
    wins = run(load(brawl(tmp_path)), template="trio", bots=("random", "random", "greedy"), games=60)["wins"]
    assert wins["3"] > max(wins["1"], wins["2"]) * 1.5


@pytest.mark.parametrize("pack", SHIPPED)
def test_greedy_beats_random_in_each_shipped_game(pack):
    fields = {"template": "5x5_6"} if pack == "battleboardz" else {}
    assert run(load(pack), bots=("random", "greedy"), games=2, **fields)["wins"] == {"1": 0, "2": 2}


def test_an_unknown_bot_is_named():
    with pytest.raises(UnknownBot, match="`search`"):
        choose(load("breakthrough").start(), "serch")
