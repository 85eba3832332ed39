"""Finds a board's straight lines."""

from functools import lru_cache
from math import hypot

from rulewright.board.topology import Board
from rulewright.machine.board.masks import IN_WORD
from rulewright.machine.board.rays import Heading, Rays
from rulewright.machine.core.layout import NOTHING

LINES = ("straight", "orthogonal", "diagonal")


@lru_cache(maxsize=32)
def rays_of(board: Board, line: str) -> Rays:
    """Only squares have more than one sort of line. Links that are drawn in one direction make a line."""
    if not board.tiling.directions:
        return Rays([_links(board, cell) for cell in range(len(board.cells))], [])
    tables, steps = board.tables, board.tiling.directions[line if board.tiling.has_diagonals else "straight"]
    neighbours: list[dict[Heading, int]] = []
    for cell in range(tables.size):
        reached = {step: tables.step(cell, *step) for step in steps}
        neighbours.append(
            {step: one for step, one in reached.items() if one != NOTHING and one in board.neighbours[cell]}
        )
    return Rays(neighbours, _lanes(neighbours) if tables.size <= IN_WORD + 1 else [])


def _lanes(neighbours: list[dict[Heading, int]]) -> list[tuple[int, int]]:
    lanes: dict[tuple[Heading, int], int] = {}
    for cell, near in enumerate(neighbours):
        for heading, other in near.items():
            lanes[heading, other - cell] = lanes.get((heading, other - cell), 0) | 1 << cell
    is_regular = len(lanes) == len({heading for heading, _ in lanes})
    return [(shift, cells) for (_, shift), cells in lanes.items() if shift > 0 and is_regular]


def _links(board: Board, cell: int) -> dict[Heading, int]:
    """Of two links that leave in one direction, the shorter is on the line, and the other on none."""
    tiles = board.drawing.tiles
    offsets = {one: (tiles[one].x - tiles[cell].x, tiles[one].y - tiles[cell].y) for one in board.neighbours[cell]}
    links: dict[Heading, int] = {}
    for one, (x, y) in sorted(offsets.items(), key=lambda item: hypot(*item[1])):
        heading = round(x / hypot(x, y), 2), round(y / hypot(x, y), 2)
        links[(2 + cell, one) if heading in links else heading] = one
    return links


def lines_from(board: Board, edge: str) -> list[list[int]]:
    """Each column or row, starting at that edge."""
    lines: dict[int, list[int]] = {}
    for number, cell in sorted(enumerate(board.cells), key=lambda item: (item[1].column, item[1].row)):
        lines.setdefault(cell.column if edge in ("bottom", "top") else cell.row, []).append(number)
    return [line[::-1] if edge in ("top", "right") else line for line in lines.values()]
