"""python -m tests.benchmarks.duels [--games N] [--seed N] ONE OTHER GAME...: what one bot scores against another.

OTHER may be `script`, for the games in tests/bots/games. The seed is that of the learning and of the dice.
"""

import time

import click
from tests.bots.scripts import GAMES, SCRIPTS

import rulewright
from rulewright.bots.batch import Runner, Trial, winner
from rulewright.bots.training import Training
from rulewright.play.bots import choose

LAST_TURN = 400


def winners(trial, bots, seat, games, script):
    """The first of the bots has the seat."""
    if script is None:
        trial = Trial(**vars(trial) | {"bots": bots if seat == 1 else bots[::-1]})
        yield from (winner(outcome[0]) for outcome in Runner(trial).outcomes(range(games)))
        return
    for number in range(games):
        match = trial.game.start(seed=trial.seed * games + number)
        while match.result is None:
            match.apply(choose(match, bots[0], training=trial.training) if match.team == seat else script(match))
        yield match.result.winner


@click.command()
@click.option("--games", default=100)
@click.option("--seed", default=0)
@click.argument("bots", nargs=2)
@click.argument("names", nargs=-1)
def main(games, seed, bots, names):
    for name in names or SCRIPTS:
        game, began = rulewright.load(GAMES / name if name in SCRIPTS else name), time.process_time()
        trial = Trial(game, game.position(), bots, seed, LAST_TURN, training=Training(seed)).taught()
        learning, script = time.process_time() - began, SCRIPTS[name] if bots[1] == "script" else None
        scores = [
            0.5 if won is None else won == seat
            for seat in (1, 2)
            for won in winners(trial, bots, seat, games // 2, script)
        ]
        print(f"{name}: {sum(scores) / len(scores):.0%} of {len(scores)}, after {learning:.1f} s to learn", flush=True)


if __name__ == "__main__":
    main()
