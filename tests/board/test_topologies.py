"""Each board's steps and distances, against the plane that it is drawn on."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from rulewright.board.graphs import Graph, Space
from rulewright.board.grids import Grid
from rulewright.board.tilings import HEX_RHOMBUS, HEX_ROWS, HEXES, SQUARES

TILINGS = [SQUARES, HEXES, HEX_ROWS, HEX_RHOMBUS]


def beside(board, name):
    return {board.cells[cell].name for cell in board.neighbours[board.index[name]]}


@pytest.mark.parametrize(
    ("tiling", "cells"),
    [(HEXES, "c2 c4 b3 b4 d3 d4"), (HEX_ROWS, "b3 d3 b2 c2 b4 c4"), (HEX_RHOMBUS, "b3 d3 c2 d2 b4 c4")],
)
def test_a_hex_touches_the_six_that_the_rulebook_names(tiling, cells):
    assert beside(Grid(tiling, 6, 6), "c3") == set(cells.split())
    assert all(cell in tiling.explained for cell in cells.split())


@pytest.mark.parametrize("tiling", TILINGS)
def test_neighbours_are_drawn_touching_and_distance_counts_steps(tiling):
    board = Grid(tiling, 7, 6)
    centres = list(board.drawing.centres.values())
    for start in range(len(centres)):
        assert set(board.neighbours[start]) == {n for n, at in enumerate(centres) if 0 < dist(at, centres[start]) < 1.5}
        seen, ring, steps = set(), {start}, 0
        while ring:
            assert {board.distance(start, cell) for cell in ring} == {steps}
            seen |= ring
            ring, steps = {near for cell in ring for near in board.neighbours[cell]} - seen, steps + 1


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_straight_line_is_the_same_from_both_ends_and_keeps_near_the_true_one(tiling):
    board, random = Grid(tiling, 9, 9), Random(1)
    centres = list(board.drawing.centres.values())
    for start, end in random.sample(list(combinations(range(81), 2)), 400):
        lines = [list(board.tables.line(start, end, lean)) for lean in (0, 1)]
        assert any(lines)
        for lean, line in enumerate(lines):
            assert list(board.tables.line(end, start, 1 - lean)) == (line and [*line[-2::-1], start])
            (x, y), (far_x, far_y) = centres[start], centres[end]
            for a, b in (centres[cell] for cell in line):
                assert abs((a - x) * (far_y - y) - (b - y) * (far_x - x)) / dist((x, y), (far_x, far_y)) < 0.71


def test_a_diagonal_step_passes_the_end_of_a_wall_but_not_its_middle_or_corner():
    assert beside(Grid(SQUARES, 3, 3, walls=("b2/b3",)), "b2") == {"a1", "b1", "c1", "a2", "c2", "a3", "c3"}
    assert "c3" not in beside(Grid(SQUARES, 3, 3, walls=("b2/b3", "c2/c3")), "b2")
    assert "c3" not in beside(Grid(SQUARES, 3, 3, walls=("b2/b3", "b2/c2")), "b2")


def test_columns_go_on_after_z():
    board = Grid(SQUARES, 64, 64)
    assert [board.cells[cell].name for cell in (25, 26, 52, -1)] == ["z1", "aa1", "ba1", "bl64"]
    assert board.in_block("aa2", "y1", "ab3")
    assert not board.in_block("a2", "y1", "ab3")


def test_a_graph_counts_links_both_ways():
    links = {"mill": ("ford",), "ford": ("keep",), "keep": (), "isle": ()}
    board = Graph(tuple(Space(name, name, near, None) for name, near in links.items()))
    assert beside(board, "ford") == {"mill", "keep"}
    assert [board.distance(2, cell) for cell in range(4)] == [2, 1, 0, 4]
