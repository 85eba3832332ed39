"""Plays `search` against OpenSpiel's MCTS at Breakthrough: python -m tests.benchmarks.bots [GAMES]

MCTS is given as many simulations as it can run in the processor time that `search` takes for a move.
"""

import sys
import time
from collections import Counter

import pyspiel

import rulewright
from rulewright.play.bots import choose

EXPLORATION = 1.4
MEMORY_MB = 1_000


def their_name(match, action):
    """OpenSpiel's first player starts from row 8, so its board is ours upside down."""
    cells = (match.pieces[action.piece].at, action.choices["to"])
    return "".join(f"{cell[0]}{9 - int(cell[1])}" for cell in cells)


def play(game, theirs, seed, simulations, clocks):
    """Whether `search` wins. Even seeds let it start."""
    match, state, seat = game.start(seed=seed), theirs.new_initial_state(), 1 + seed % 2
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    mcts = pyspiel.MCTSBot(theirs, evaluator, EXPLORATION, simulations, MEMORY_MB, True, seed, False)
    while match.result is None:
        numbers = {state.action_to_string(number).rstrip("*"): number for number in state.legal_actions()}
        actions = {numbers[their_name(match, action)]: action for action in match.legal_actions()}
        mover, began = "search" if match.team == seat else "mcts", time.process_time()
        action = choose(match, "search") if mover == "search" else actions[mcts.step(state)]
        clocks.update({mover: time.process_time() - began, f"{mover} moves": 1})
        state.apply_action(numbers[their_name(match, action)])
        match.apply(action)
    return match.result.winner == seat


def main(games):
    game, theirs = rulewright.load("breakthrough"), pyspiel.load_game("breakthrough")
    simulations, trial, clocks = 200, Counter(), Counter()
    for seed in range(4):
        play(game, theirs, games + seed, simulations, trial)
    simulations = round(simulations * (trial["search"] / trial["search moves"]) / (trial["mcts"] / trial["mcts moves"]))
    wins = sum(play(game, theirs, seed, simulations, clocks) for seed in range(games))
    print(f"search won {wins} of {games} against MCTS with {simulations} simulations")
    for mover in ("search", "mcts"):
        print(f"{mover}: {1000 * clocks[mover] / clocks[f'{mover} moves']:.1f} ms a move")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
