"""Uniform random play, beside OpenSpiel where it has the game: python -m tests.benchmarks.rates [PACK...]"""

import random
import sys
import time
from statistics import geometric_mean

import rulewright
from rulewright.bots.batch import Runner, Trial

BOARD_GAMES = ("breakthrough", "checkers", "chess", "connect_four", "hex", "othello", "tic_tac_toe")
PEERS = {
    **{name: name for name in (*BOARD_GAMES, "kuhn_poker", "leduc_poker")},
    "goofspiel": "turn_based_simultaneous_game(game=goofspiel(num_cards=4,points_order=descending))",
}
PACKS = (*PEERS, "battleboardz", "untold", "marchlands", "sigils", "deepdelve")
SECONDS = 0.15
MOST_TURNS = 1_000


def rate(play):
    """Games and actions a CPU second, at the best of three runs. `play` takes games' numbers and counts actions."""
    games, played, runs = 1, 0, []
    while len(runs) < 3:
        began = time.process_time()
        actions = play(range(played, played + games))
        seconds, played = time.process_time() - began, played + games
        if seconds < SECONDS / 2:
            games = min(8 * games, int(games * SECONDS / max(seconds, 1e-4)) + 1)
        else:
            runs.append((actions / seconds, games / seconds))
    return max(runs)[::-1]


def our_sim(game):
    position = game.position()
    runner = Runner(Trial(game, position, ("random",) * position.teams, 1, MOST_TURNS))
    return lambda numbers: sum(outcome[-1] for outcome in runner.outcomes(numbers))


def our_loop(game):
    def play(seeds):
        actions = 0
        for seed in seeds:
            match = game.start(seed=seed)
            while match.result is None:
                match.apply(random.choice(match.legal_actions()))
                actions += 1
        return actions

    return play


def their_sim(game):
    import pyspiel

    def play(numbers):
        """A search of one simulation plays that many games without leaving C++. It cannot start before the deal."""
        state, rollouts = game.new_initial_state(), pyspiel.RandomRolloutEvaluator(len(numbers), numbers.start)
        while state.is_chance_node():
            state.apply_action(random.choice(state.legal_actions()))
        pyspiel.MCTSBot(game, rollouts, 1.0, 1, 1000, False, 1, False).mcts_search(state)
        return len(numbers)

    return play


def their_loop(game):
    def play(numbers):
        for _ in numbers:
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(random.choice(state.legal_actions()))
        return len(numbers)

    return play


def peer_of(pack):
    if pack not in PEERS:
        return None
    import pyspiel

    return pyspiel.load_game(PEERS[pack])


def print_rates(packs):
    print("| game | `sim`, actions/s | beside OpenSpiel's C++ | Python loop, actions/s | beside OpenSpiel's loop |")
    print("|---|--:|--:|--:|--:|")
    ratios = {our_sim: [], our_loop: []}
    for pack in packs:
        game, peer, cells = rulewright.load(pack), peer_of(pack), [pack]
        for ours, theirs in ((our_sim, their_sim), (our_loop, their_loop)):
            games, actions = rate(ours(game))
            ratio = peer and games / rate(theirs(peer))[0]
            cells += [f"{actions:,.0f}", f"{ratio:.2f}x" if ratio else ""]
            ratios[ours] += [ratio] if peer and pack in BOARD_GAMES else []
        print(f"| {' | '.join(cells)} |", flush=True)
    if ratios[our_sim]:
        sim, loop = map(geometric_mean, ratios.values())
        print(f"| geometric mean of {len(ratios[our_sim])} board games | | {sim:.2f}x | | {loop:.2f}x |")


def random_play(folder, seed):
    print()
    print_rates(PACKS)


if __name__ == "__main__":
    print_rates(sys.argv[1:] or PACKS)
