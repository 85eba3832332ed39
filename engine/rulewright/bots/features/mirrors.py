"""Lets two teams that start as each other's reflection share what is learnt of cells and directions.

Were each to learn its own, one would play better by chance, and an even game would seem to favour a seat.
"""

from rulewright.bots.training import Mirror
from rulewright.machine.board.tables import Board
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.model.world import World


def reflections(board: Board, mirror: Mirror) -> list[int]:
    """For each cell, the one that is its reflection, or itself where the board has none."""
    places = [(int(board.xs[cell]), int(board.ys[cell])) for cell in range(board.size)]
    cells = {place: cell for cell, place in enumerate(places)}
    width, height = (min(axis) + max(axis) for axis in zip(*places, strict=True))
    return [
        cells.get((width - x if mirror.across < 0 else x, height - y if mirror.up < 0 else y), cell)
        for cell, (x, y) in enumerate(places)
    ]


def find_mirror(world: World, staged: State) -> Mirror | None:
    def army(team: int) -> set[tuple[int, int]]:
        pieces = (staged.get(world.roster(team) + index) for index in range(staged.get(layout.PIECES + team)))
        return {(staged.get(piece + layout.CLASS), staged.get(piece + layout.AT)) for piece in pieces}

    for mirror in (Mirror(1, -1), Mirror(-1, -1), Mirror(-1, 1)) if world.teams == 2 and army(1) else ():
        cells = reflections(world.board, mirror)
        if {(kind, cells[cell]) for kind, cell in army(2)} == army(1):
            return mirror
    return None
