"""How quickly games are played."""

import json

from tests.benchmarks.large_inputs import write_wide_mod
from tests.benchmarks.timing import PLAIN_RULEWRIGHT, RULEWRIGHT, python, row, timed
from tests.machine.helpers import FROM_SOURCE

# A search of one simulation plays that many uniform games from the start, without leaving C++
SPIEL_INSIDE = """
import sys, pyspiel
game = pyspiel.load_game("breakthrough")
rollouts = pyspiel.RandomRolloutEvaluator(int(sys.argv[1]), int(sys.argv[2]))
pyspiel.MCTSBot(game, rollouts, 1.0, 1, 1000, False, 1, False).mcts_search(game.new_initial_state())
"""

LOOP = """
import random, sys, time
{load}
random.seed(int(sys.argv[2]))
actions, began = 0, time.perf_counter()
for seed in range(int(sys.argv[1])):
    match = {start}
    while {live}:
        match.{apply}(random.choice(match.legal_actions()))
        actions += 1
print(actions / (time.perf_counter() - began))
"""
OUR_LOOP = LOOP.format(
    load="import rulewright; game = rulewright.load('breakthrough')",
    start="game.start(seed=seed)",
    live="match.result is None",
    apply="apply",
)
SPIEL_LOOP = LOOP.format(
    load="import pyspiel; game = pyspiel.load_game('breakthrough')",
    start="game.new_initial_state()",
    live="not match.is_terminal()",
    apply="apply_action",
)


def _random_games(command, pack, games, seed, *more):
    run = timed(
        *command, "sim", pack, "--bots", "random", "--jobs", 1, "--games", games, "--seed", seed, "--json", *more
    )
    return json.loads(run.output)["actions"], run


def _rate(actions_a_second):
    return f"{actions_a_second:,.0f} actions/s"


def random_play(folder, seed):
    games = 400_000
    actions, run = _random_games(RULEWRIGHT, "breakthrough", games, seed)
    # OpenSpiel does not count its moves. Its games are drawn from the same distribution, so ours give their length.
    theirs = actions / python(SPIEL_INSIDE, games, seed).seconds
    plain_actions, plain = _random_games(PLAIN_RULEWRIGHT, "breakthrough", 3_000, seed)
    for build, rate, one in (("", actions / run.seconds, run), (", plain", plain_actions / plain.seconds, plain)):
        row(
            f"Breakthrough, `sim`{build}", _rate(rate), f"OpenSpiel in C++: {theirs:,.0f}", f"{rate / theirs:.2f}x", one
        )
    for pack, count in (("battleboardz", 8_000), ("untold", 20_000), ("marchlands", 6_000)):
        for build, command, share in (("", RULEWRIGHT, 1), (", plain", PLAIN_RULEWRIGHT, 60)):
            actions, run = _random_games(command, pack, count // share, seed)
            row(f"`sim {pack}`, random{build}", _rate(actions / run.seconds), run=run)


def python_loop(folder, seed):
    theirs = float(python(SPIEL_LOOP, 10_000, seed).output)
    for build, script, games in (("", OUR_LOOP, 10_000), (", plain", FROM_SOURCE + OUR_LOOP, 300)):
        run = python(script, games, seed)
        ours = float(run.output)
        row(f"Breakthrough, Python loop{build}", _rate(ours), f"OpenSpiel: {theirs:,.0f}", f"{ours / theirs:.2f}x", run)


def greedy_play(folder, seed):
    command = [*RULEWRIGHT, "sim", "battleboardz", "--template", "6x6_8", "--games", 2_000, "--seed", seed, "--jobs"]
    one, two = (timed(*command, jobs, repeats=1) for jobs in (1, 2))
    beside = f"one job: {one.seconds:.1f} s"
    row("2,000 `greedy` games, two jobs", f"{two.seconds:.1f} s", beside, f"{one.seconds / two.seconds:.2f}x", two)


def large_board(folder, seed):
    rates = []
    for side, pieces, games in ((8, 10, 4_000), (26, 100, 600)):
        mod = write_wide_mod(folder / f"wide_{side}", side, pieces, seed)
        actions, run = _random_games(RULEWRIGHT, mod, games, seed, "--template", "wide")
        rates.append(actions / run.seconds)
    beside = f"8x8 with 10: {rates[0]:,.0f}"
    row("26x26 with 100 pieces, random", _rate(rates[1]), beside, f"{rates[0] / rates[1]:.1f}x the time", run)
