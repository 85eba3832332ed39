"""Plays `search` against OpenSpiel's MCTS: python -m tests.benchmarks.bots [GAMES [PACK...]]

MCTS is given as many simulations as it can run in the processor time that `search` takes for a move. The number is
corrected after each game, so that the two clocks end level.
"""

import sys
import time
from collections import Counter

import pyspiel
from tests.classics.open_spiel import THEIR_MOVES

import rulewright
from rulewright.play.bots import choose

PACKS = ["connect_four", "othello", "checkers", "hex", "breakthrough"]
EXPLORATION = 1.4
MEMORY_MB = 1_000
WARM_UP_GAMES = 2


def our_name(pack, match, action):
    if action.piece is None:
        cell = action.choices.get("at", "pass")
        return cell[0] if pack == "connect_four" else cell
    cells = (match.piece(action.piece).at, action.choices["to"])
    if pack == "breakthrough":  # OpenSpiel's first player starts from row 8
        return "".join(f"{cell[0]}{9 - int(cell[1])}" for cell in cells)
    return "".join(cells)


def their_name(pack, state, number):
    return THEIR_MOVES[pack](state, number) if pack in THEIR_MOVES else state.action_to_string(number).rstrip("*")


def play(pack, game, seed, simulations, clocks):
    """The score of `search`. Even seeds let it start."""
    theirs = pyspiel.load_game(pack)
    match, state, seat = game.start(seed=seed), theirs.new_initial_state(), 1 + seed % 2
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    mcts = pyspiel.MCTSBot(theirs, evaluator, EXPLORATION, simulations, MEMORY_MB, True, seed, False)
    while match.result is None:
        numbers = {their_name(pack, state, number): number for number in state.legal_actions()}
        actions = {numbers[our_name(pack, match, action)]: action for action in match.legal_actions()}
        mover, began = "search" if match.team == seat else "mcts", time.process_time()
        action = choose(match, "search") if mover == "search" else actions[mcts.step(state)]
        clocks.update({mover: time.process_time() - began, f"{mover} moves": 1})
        state.apply_action(numbers[our_name(pack, match, action)])
        match.apply(action)
    clocks["simulations"] += simulations
    return 0.5 if match.result.winner is None else int(match.result.winner == seat)


def compare(pack, games):
    game, simulations, scores, clocks = rulewright.load(pack), 200, Counter(), Counter()
    choose(game.start())  # so that learning is not timed
    for number in range(-WARM_UP_GAMES, games):
        if number <= 0:
            scores, clocks, first = Counter(), Counter(), number
        scores[play(pack, game, number + WARM_UP_GAMES, simulations, clocks)] += 1
        simulations = max(2, round(clocks["simulations"] / (number - first + 1) * clocks["search"] / clocks["mcts"]))
    times = " and ".join(f"{1000 * clocks[mover] / clocks[f'{mover} moves']:.0f}" for mover in ("search", "mcts"))
    print(
        f"{pack}: {(scores[1] + scores[0.5] / 2) / games:.0%} ({scores[1]} won, {scores[0.5]} drawn, {scores[0]} lost),"
        f" at {times} ms a move and {clocks['simulations'] // games} simulations",
        flush=True,
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or PACKS:
        compare(name, int(sys.argv[1]) if len(sys.argv) > 1 else 100)
