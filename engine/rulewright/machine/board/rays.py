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

    def __init__(self, neighbours: list[dict[Heading, int]], bits: list[int], shifts: list[int]) -> None:
        """On a board small enough for one integer, `bits` has each cell's bit, and `shifts` how far apart two
        neighbours' bits are along each line. Otherwise both are empty."""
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
        self.bits: Final = vec[i64](bits)
        self.shifts: Final = vec[i64](shifts)
        self.fans: Final = vec[Fan | None]([None] * len(neighbours))

    def between(self, start: i64, end: i64) -> CellSet:
        fan = self.fans[start]
        if fan is None:
            fan = self.fans[start] = self._make_fan(start)
        return fan.between[end]

    def _make_fan(self, start: i64) -> "Fan":
        between = [CellSet([])] * int(self.size)
        for first in range(self.first[start], self.first[start + 1]):
            passed: list[int] = []
            way = first
            while way != NOTHING:
                between[self.target[way]] = CellSet(sorted(passed))
                passed.append(self.target[way])
                way = self.onward[way]
        return Fan(between)


class Fan:
    """For one cell: the cells between it and each other. They are worked out when first needed."""

    def __init__(self, between: list[CellSet]) -> None:
        self.between: Final = vec[CellSet](between)


class CellsBetween(PlacedCells):
    def __init__(self, rays: Rays, start: i64, end: i64) -> None:
        super().__init__(vec[CellSet](), start)
        self.rays: Final = rays
        self.end: Final = end

    def cells(self, state: State) -> CellSet:
        return self.rays.between(cell_in(state, self.key), cell_in(state, self.end))

    def covers(self, state: State, cell: i64) -> bool:
        return self.cells(state).has(cell)
