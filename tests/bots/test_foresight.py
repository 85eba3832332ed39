"""What a bot sees of dice, of answers, of the end of its turn and of the reply."""

from dataclasses import replace

import numpy as np
import pytest
from tests.bots.scripts import GAMES

from rulewright import load
from rulewright.bots.batch import Runner, Trial
from rulewright.bots.memory import learn
from rulewright.bots.players import UNTRAINED
from rulewright.bots.returns import DISCOUNT, TRACE, Played, Returns
from rulewright.bots.training import Training
from rulewright.machine.bots.foresight import CERTAIN
from rulewright.machine.bots.self_play import UPSET
from rulewright.machine.bots.value.valuation import SURE
from rulewright.machine.bots.varied_dice import VariedDice

RULES = """
game:
  flow:
    do:
      - take_turns:
          - act: [deed]
          - %(then)s
          - check_endings: turn_end
stats:
  points: {of: team}
  coins: {of: team, default: 10, bot_value: 10}
ability_types:
  deed: {of: team, ends_turn: true}
  free: {of: team}
  answer: {of: team}
endings:
  won: {win_if: {check: you.points, at_least: 16}}
  truce: {draw_if: {check: you.coins, at_least: 11}}
abilities:
  %(abilities)s
"""


def first_deed(tmp_path, abilities, then="{gain: {points: 0}}", bot="greedy", acts="deed", **learnt):
    rules = RULES.replace("[deed]", f"[{acts}]") % {"abilities": "\n  ".join(abilities), "then": then}
    (tmp_path / "pack.yaml").write_text("id: trial")
    (tmp_path / "rules.yaml").write_text(rules)
    game = load(tmp_path)
    trial = Trial(game, game.position(), (bot, bot), 1, 1, learnt=replace(UNTRAINED, **learnt))
    return Runner(trial).match(0).history[0].do


@pytest.mark.parametrize("bot", ["greedy", "search:50"])
@pytest.mark.parametrize(("price", "taken"), [(1, "walk"), (9, "dash")])
def test_an_answer_is_foreseen_if_it_is_worth_giving(tmp_path, bot, price, taken):
    abilities = [
        "walk: {type: deed, do: [{gain: {points: 1}}]}",
        "dash: {type: deed, do: [{ask: {teams: enemy}, answers: [trip], or: allow}, {gain: {points: 2}}]}",
        f"trip: {{type: answer, cost: {{coins: {price}}}, do: [cancel]}}",
        "allow: {type: answer}",
    ]
    assert first_deed(tmp_path, abilities, bot=bot) == taken


def test_what_the_end_of_the_turn_takes_back_is_spent_freely(tmp_path):
    abilities = ["buy: {type: free, cost: {coins: 10}, do: [{gain: {points: 1}}]}", "rest: {type: deed}"]
    assert first_deed(tmp_path, abilities, "{set: {coins: 0}}", acts="deed, free") == "buy"
    assert first_deed(tmp_path, abilities, acts="deed, free") == "rest"


@pytest.mark.parametrize(("checks_reply", "taken"), [(False, "dash"), (True, "walk")])
def test_a_leader_keeps_the_enemy_from_a_draw(tmp_path, checks_reply, taken):
    abilities = [
        "walk: {type: deed, do: [{gain: {points: 5}}]}",
        "dash: {type: deed, do: [{gain: {points: 6}}, {lose: {coins: 1}}]}",
        "beg: {type: deed, requires: {not: {every_team: {check: you.coins, is: 10}}}, do: [{gain: {coins: 1}}]}",
    ]
    assert first_deed(tmp_path, abilities, checks_reply=checks_reply) == taken


@pytest.mark.parametrize(("low", "high", "count"), [(1, 6, 1), (1, 20, 1), (2, 12, 2), (3, 3, 1)])
def test_a_split_roll_has_about_the_mean_of_its_dice_and_ends_in_the_middle(low, high, count):
    dice, seen = VariedDice(), []
    dice.splits = True
    dice.begin()
    while not seen or dice.advance():
        seen.append((dice.roll("die", low, high, count), dice.chance / CERTAIN))
    assert sum(chance for _, chance in seen) == pytest.approx(1, abs=0.01)
    assert sum(roll * chance for roll, chance in seen) == pytest.approx((low + high) / 2, abs=0.5)
    assert len({roll for roll, _ in seen}) == min(8, high - low + 1)
    assert seen[-1][0] == pytest.approx((low + high) / 2, abs=1.5)


def test_a_gamble_is_found_in_training_and_then_weighed(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_HOME", str(tmp_path))
    game = load(GAMES / "dicer")
    assert learn(game, game.position(), Training(effort=1)).gambles == ("throw",)
    trial = Trial(game, game.position(), ("greedy", "greedy"), 1, 60, learnt=replace(UNTRAINED, gambles=("throw",)))
    match, banked = Runner(trial).match(0), []
    replay = game.start_from(match.position, match.seed)
    for action in match.history:
        banked += [replay.team_stats(replay.team)["pot"]] * (action.do == "bank")
        replay.apply(action)
    assert match.result.winner
    assert 10 <= np.median(banked) <= 26


def test_returns_leave_out_regret_and_stop_at_an_upset():
    turns = np.array([[1, 0, 0, 0], [2, 0, UPSET, 0], [1, 0, SURE // 4, 0], [2, 0, 0, 0]])
    now = np.array([0.1, 0.2, 0.3, 0.4])
    third = -DISCOUNT * (0.75 + 0.25 * 0.4)
    second = -DISCOUNT * ((1 - TRACE) * 0.3 + TRACE * third + 1 / 4)
    found = Returns(turns, [Played(4, (-1, 1), True)], [1, 2]).of(now, now, 0.25)
    assert found == pytest.approx([0.1, second, third, 0.4])


@pytest.mark.parametrize("sides", [[1, 2], [1, 2, 3], [1, 2, 1, 2]])
def test_the_slopes_of_returns_are_how_they_change(sides):
    random, teams = np.random.default_rng(len(sides)), len(sides)
    turns = np.zeros((40, 4), dtype=np.int64)
    turns[:, 0], turns[:, 2] = random.integers(1, teams + 1, 40), UPSET * (random.random(40) < 0.1)
    games = [Played(end, tuple(random.choice([-1, 1], teams)), True) for end in (1, 17, 17, 40)]
    now, guessed, changes = random.random(40), random.random(40), random.random((40, 3))
    returns = Returns(turns, games, sides)
    moved = [returns.of(now + change, guessed, 0.25) - returns.of(now, guessed, 0.25) for change in changes.T]
    assert returns.slopes(changes) == pytest.approx(np.array(moved).T)
