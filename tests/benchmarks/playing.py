"""How quickly games are played."""

import json
import random
import time
from dataclasses import replace
from itertools import cycle
from statistics import median

from tests.benchmarks.large_inputs import write_wide_mod
from tests.benchmarks.timing import PLAIN_RULEWRIGHT, RULEWRIGHT, duration, row, timed

import rulewright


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


def wide_map(game, side, units, seed):
    """A match of Marchlands on random terrain, with its units scattered over the grass."""
    rng, usual = random.Random(seed), game.position()
    rows = [" ".join(rng.choices("ggggggffhmwv", k=side)) for _ in range(side)]
    terrain = game.start_from(replace(usual, pieces=(), map=rows), seed).terrain
    cells = rng.sample([cell for cell, ground in terrain.items() if ground == "grass"], units)
    pieces = [replace(one, name=f"unit_{cell}", at=cell) for one, cell in zip(cycle(usual.pieces), cells)]
    return game.start_from(replace(usual, pieces=tuple(pieces), map=rows), seed)


def large_map(folder, seed):
    match, rng, times = wide_map(rulewright.load("marchlands"), 40, 60, seed), random.Random(seed), []
    while match.result is None and len(times) < 200:
        fresh, began = match.clone(), time.process_time()
        legal = fresh.legal_actions()
        times.append(time.process_time() - began)
        match.apply(rng.choice(legal))
    beside = f"the first: {duration(times[0])}; the worst after it: {duration(max(times[1:]))}"
    row("listing actions, 40x40 with 60 units", duration(median(times)), beside)
