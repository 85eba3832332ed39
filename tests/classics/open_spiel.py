"""Plays a shipped game beside OpenSpiel's. For a long check:  python -m tests.classics.open_spiel 1000"""

import random
import sys

import pyspiel

import rulewright
from rulewright.machine.core.layout import AT

FILES = "abcdefghijk"
PROMOTIONS = {"to_queen": "q", "to_rook": "r", "to_bishop": "b", "to_knight": "n"}


def _placed(columns):
    return lambda state, action: f"{FILES[action % columns]}{action // columns + 1}"


def _othello(state, action):
    return "pass" if action == 64 else _placed(8)(state, action)


def _chess(state, action):
    return pyspiel.chess.action_to_move(action, state.board()).to_lan()


THEIR_MOVES = {
    "tic_tac_toe": _placed(3),
    "connect_four": lambda state, action: FILES[action],
    "othello": _othello,
    "checkers": lambda state, action: state.action_to_string(action),
    "hex": _placed(11),
    "chess": _chess,
}


def our_moves(name, match):
    """The actions that make up each legal move, by that move's name in OpenSpiel."""
    moves, actions = {}, match.legal_actions()
    records, cells = match.name_table.records, match.name_table.assembly.board.cells

    def cell_of(piece):
        """Far quicker than a view of the piece."""
        return cells[match.state.get(records[piece] + AT)].name

    for action in actions:
        if action.piece is None:
            cell = action.choices.get("at", "pass")
            moves[cell[0] if name == "connect_four" else cell] = [action]
            continue
        move = cell_of(action.piece) + (action.choices.get("to") or cell_of(action.choices["target"]))
        if move[1::2] in ("78", "21") and match.piece(action.piece).piece_class == "pawn":
            after = match.clone()
            after.apply(action)
            moves |= {move + PROMOTIONS[one.do]: [action, one] for one in after.legal_actions()}
        else:
            moves[move] = [action]
    return moves


def play_both(name, games, first_seed=0):
    """Returns each game's result."""
    ours, theirs, results = rulewright.load(name), pyspiel.load_game(name), []
    teams = (2, 1) if name == "chess" else (1, 2)  # there, player 0 is Black
    for seed in range(first_seed, first_seed + games):
        match, state, chooser, played = ours.start(seed=seed), theirs.new_initial_state(), random.Random(seed), []
        turns, mover = 0, None
        while not state.is_terminal():
            turns, mover = turns + (state.current_player() != mover), state.current_player()
            assert match.result is None, (seed, played, match.result)
            assert (match.team, match.turn) == (teams[mover], turns), (seed, played)
            moves, wanted = (
                our_moves(name, match),
                {THEIR_MOVES[name](state, one): one for one in state.legal_actions()},
            )
            assert moves.keys() == wanted.keys(), (seed, played[-5:], moves.keys() ^ wanted.keys(), str(state))
            played.append(chooser.choice(sorted(moves)))
            state.apply_action(wanted[played[-1]])
            for action in moves[played[-1]]:
                match.apply(action)
        assert match.result is not None, (seed, played[-5:], str(state))
        assert match.result.winner == {1: teams[0], -1: teams[1], 0: None}[state.returns()[0]], (seed, str(state))
        results.append(match.result)
    return results


if __name__ == "__main__":
    from collections import Counter

    for name in sys.argv[2:] or THEIR_MOVES:
        print(name, dict(Counter(result.ending for result in play_both(name, int(sys.argv[1])))), flush=True)
