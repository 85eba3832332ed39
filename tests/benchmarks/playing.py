"""How quickly games are played."""

import json

from tests.benchmarks.large_inputs import write_wide_mod
from tests.benchmarks.timing import PLAIN_RULEWRIGHT, RULEWRIGHT, row, timed


def _random_games(command, pack, games, seed, *more):
    run = timed(
        *command, "sim", pack, "--bots", "random", "--jobs", 1, "--games", games, "--seed", seed, "--json", *more
    )
    return json.loads(run.output)["actions"], run


def _rate(actions_a_second):
    return f"{actions_a_second:,.0f} actions/s"


def plain_play(folder, seed):
    rates = []
    for command, games in ((RULEWRIGHT, 8_000), (PLAIN_RULEWRIGHT, 130)):
        actions, run = _random_games(command, "battleboardz", games, seed)
        rates.append(actions / run.seconds)
    beside, ratio = f"compiled: {rates[0]:,.0f}", f"{rates[0] / rates[1]:.0f}x the time"
    row("`sim battleboardz`, random, plain Python", _rate(rates[1]), beside, ratio, run)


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
