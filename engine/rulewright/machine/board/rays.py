"""The straight lines of a board, as tables."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.places import PlacedCells
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import NOTHING
from rulewright.machine.core.state import State

Heading = tuple[float, float]


class Rays:
    """An exit is a step from a cell to a neighbour. A cell's exits run from `first[cell]` to `first[cell + 1]`."""

    def __init__(self, neighbours: list[dict[Heading, int]], lanes: list[tuple[int, int]]) -> None:
        """On a regular board whose cells fit one word, `lanes` has for each direction of line how far apart two
        neighbours' numbers are, and a bit for each cell that has the higher one. Otherwise it is empty."""
        exits = [(cell, heading) for cell, near in enumerate(neighbours) for heading in near]
        numbers = {one: number for number, one in enumerate(exits)}
        first = [0]
        for near in neighbours:
            first.append(first[-1] + len(near))
        self.size: Final[i64] = len(neighbours)
        self.first: Final = vec[i64](first)
        self.target: Final = vec[i64]([neighbours[cell][heading] for cell, heading in exits])
        # The exit that goes straight on from the target, and the one that leaves the same cell the other way
        self.onward: Final = vec[i64]([numbers.get((neighbours[cell][way], way), -1) for cell, way in exits])
        self.opposite: Final = vec[i64]([numbers.get((cell, (-way[0], -way[1])), -1) for cell, way in exits])
        self.around: Final = vec[CellSet]([CellSet(list(near.values())) for near in neighbours])
        self.shifts: Final = vec[i64]([shift for shift, _ in lanes])
        self.followed: Final = vec[i64]([cells for _, cells in lanes])
        self.fans: Final = vec[Fan | None]([None] * len(neighbours))  # made when first needed

    def fan(self, start: i64) -> "Fan":
        fan = self.fans[start]
        if fan is None:
            fan = self.fans[start] = Fan(self, start)
        return fan

    def cells_along(self, way: i64) -> list[int]:
        cells: list[int] = []
        while way != NOTHING:
            cells.append(self.target[way])
            way = self.onward[way]
        return cells


class Fan:
    """For one cell and each other: the cells between them, and the whole line that they are on."""

    def __init__(self, rays: Rays, start: i64) -> None:
        between, through = [CellSet([])] * int(rays.size), [CellSet([])] * int(rays.size)
        for way in range(rays.first[start], rays.first[start + 1]):
            ahead = rays.cells_along(way)
            line = CellSet(sorted([int(start), *ahead, *rays.cells_along(rays.opposite[way])]))
            for steps, cell in enumerate(ahead):
                between[cell], through[cell] = CellSet(sorted(ahead[:steps])), line
        self.between: Final = vec[CellSet](between)
        self.through: Final = vec[CellSet](through)


class CellsInLine(PlacedCells):
    def __init__(self, rays: Rays, start: i64, end: i64, is_whole: bool) -> None:
        super().__init__(vec[CellSet](), start)
        self.rays: Final = rays
        self.end: Final = end
        self.is_whole: Final = is_whole

    def found(self, state: State) -> CellSet:
        fan, end = self.rays.fan(cell_in(state, self.key)), cell_in(state, self.end)
        return fan.through[end] if self.is_whole else fan.between[end]
