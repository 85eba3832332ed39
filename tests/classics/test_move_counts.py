"""The number of ways to play the first few turns of each classic game is well known."""

import pytest

import rulewright
from rulewright import Placement, Position

CLASSES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}


def counts_from(match, depth):
    counts = [0] * depth

    def walk(match, level):
        for action in match.legal_actions():
            child = match.clone()
            child.apply(action)
            is_whole_turn = child.result is not None or child.turn != match.turn
            counts[level] += is_whole_turn
            if child.result is None and level + is_whole_turn < depth:
                walk(child, level + is_whole_turn)

    walk(match, 0)
    return counts


@pytest.mark.parametrize(
    ("pack", "counts"),
    [
        ("tic_tac_toe", [9, 72, 504, 3024]),
        ("connect_four", [7, 49, 343, 2401]),
        ("othello", [4, 12, 56, 244, 1396]),
        ("checkers", [7, 49, 302, 1469]),
        ("hex", [121]),
        ("chess", [20, 400]),
    ],
)
def test_from_the_start(pack, counts):
    assert counts_from(rulewright.load(pack).start(seed=1), len(counts)) == counts


@pytest.mark.parametrize(
    ("rows", "counts"),
    [
        ("r...k..r p.ppqpb. bn..pnp. ...PN... .p..P... ..N..Q.p PPPBBPPP R...K..R", [48, 2039]),
        ("r...k..r Pppp.ppp .b...nbN nP...... BBP.P... q....N.. Pp.P..PP R..Q.RK.", [6, 264]),
    ],
    ids=["castling, pins and en passant", "promotion and check"],
)
def test_from_a_crowded_chess_position(rows, counts):
    letters = {f"{'abcdefgh'[x]}{8 - y}": one for y, row in enumerate(rows.split()) for x, one in enumerate(row)}
    pieces = [
        Placement(f"on_{cell}", CLASSES[letter.lower()], 1 + letter.islower(), cell)
        for cell, letter in letters.items()
        if letter != "."
    ]
    match = rulewright.load("chess").start_from(Position(tuple(pieces), order=(1, 2)), seed=1)
    assert counts_from(match, len(counts)) == counts
