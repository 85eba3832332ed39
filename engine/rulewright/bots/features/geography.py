"""What can be said of a cell on any board: how central it is, how far forward, and how near to each region."""

from collections.abc import Sequence
from functools import cached_property
from heapq import heappop, heappush
from math import fsum
from typing import NamedTuple

from rulewright.caching import cached_on_owner
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.board.ground import OWNER_BITS
from rulewright.machine.core import layout
from rulewright.machine.core.state import State

MOST_SAMPLED = 144  # cells of a large set, whose distances stand for all
NO_WAY = 1 << 30
MOST_REGIONS = 12
MOST_RARE = 20  # cells of a terrain that may be a goal, as a region may


class Nearness(NamedTuple):
    region: str
    steps: float
    """To its nearest cell, round walls and closed terrain. A diagonal counts as one and a half."""
    pull: float
    """The sum of 1 / (1 + distance) over its cells, if they are few."""


class Geography:
    def __init__(self, assembly: Assembly, staged: State) -> None:
        self._assembly, self._staged = assembly, staged
        self._world = assembly.program.world
        self._cells = range(self._world.size)
        self.terrains = ["", *assembly.rules.terrains]

    def _terrain_number(self, cell: int) -> int:
        return self._world.ground.terrain(self._staged.data, cell)

    def terrain(self, cell: int) -> str:
        """At the start."""
        return self.terrains[self._terrain_number(cell)]

    @cached_property
    def _closed(self) -> set[int]:
        closed = {name for name, one in self._assembly.rules.terrains.items() if one.impassable}
        return {cell for cell in self._cells if self.terrain(cell) in closed}

    @cached_property
    def _rare_terrains(self) -> dict[str, list[int]]:
        cells: dict[str, list[int]] = {}
        for cell in self._cells:
            if self.terrain(cell) and cell not in self._closed:
                cells.setdefault(self.terrain(cell), []).append(cell)
        return {name: own for name, own in cells.items() if len(own) <= min(MOST_RARE, len(self._cells) // 8)}

    @cached_property
    def rare_grounds(self) -> dict[str, tuple[int, ...]]:
        """The cells of each rare terrain, by the name that features know it by."""
        return {f"{name} ground": tuple(cells) for name, cells in self._rare_terrains.items()}

    def dull_ground(self) -> list[int]:
        """For each cell, its terrain with no owner as a state holds it, or NOTHING if that terrain is rare."""
        return [
            layout.NOTHING if self.terrain(cell) in self._rare_terrains else self._terrain_number(cell) << OWNER_BITS
            for cell in self._cells
        ]

    def _distances(self, cell: int, others: Sequence[int]) -> list[int]:
        distance = self._world.board.distance
        return [distance(cell, other) for other in others[:: 1 + (len(others) - 1) // MOST_SAMPLED]] if others else []

    @cached_property
    def span(self) -> int:
        """About the greatest distance on the board."""
        return max(1, *self._distances(0, self._cells))

    @cached_on_owner
    def ring(self, cell: int) -> tuple[int, float]:
        """A number that cells share if a symmetry of the board swaps them; and how central the cell is, up to 1."""
        distances = self._distances(cell, self._cells)
        return sum(steps * (steps + 1) for steps in distances), 1 - 2 * sum(distances) / len(distances) / self.span

    @cached_on_owner
    def _homes(self, team: int) -> list[int]:
        state, roster = self._staged, self._world.roster(team)
        return [state.get(state.get(roster + index) + layout.AT) for index in range(state.get(layout.PIECES + team))]

    @cached_on_owner
    def advance(self, team: int, cell: int) -> float:
        """From -1, among the team's own starting cells, to 1, among the others'."""
        homes = self._homes(team)
        ours = self._distances(cell, homes)
        theirs = self._distances(cell, [other for other in self._homes(0) if other not in homes])
        return (sum(ours) / len(ours) - sum(theirs) / len(theirs)) / self.span if ours and theirs else 0

    def half_steps_from(self, starts: Sequence[tuple[int, int]], most: int) -> list[int]:
        """For each cell, the least total of a start's own number and the way from that start's cell, up to `most`."""
        found, waiting = [most] * len(self._cells), sorted(starts)
        while waiting:
            half_steps, cell = heappop(waiting)
            if half_steps < found[cell]:
                found[cell] = half_steps
                for other in self._assembly.board.neighbours[cell]:
                    if found[other] == most and other not in self._closed:
                        heappush(waiting, (half_steps + self._world.board.half_steps(cell, other), other))
        return found

    @cached_on_owner
    def _walks_to(self, goals: tuple[int, ...]) -> dict[int, float]:
        """From each cell that has a way there."""
        found = self.half_steps_from([(0, goal) for goal in goals], NO_WAY)
        return {cell: half_steps / 2 for cell, half_steps in enumerate(found) if half_steps < NO_WAY}

    @cached_on_owner
    def _goals(self, team: int) -> dict[str, tuple[int, ...]]:
        goals = {name: tuple(region.by_team[team].cells) for name, region in self._assembly.lowering.regions.items()}
        goals |= self.rare_grounds
        small = [(name, cells) for name, cells in goals.items() if 0 < len(cells) <= len(self._cells) // 2]
        return dict(small[:MOST_REGIONS])

    @cached_on_owner
    def regions(self, team: int, cell: int) -> list[Nearness]:
        """The rules' regions, and the cells of each rare terrain."""
        found = []
        for name, cells in self._goals(team).items():
            distances = self._distances(cell, cells)
            pull = fsum(1 / (1 + steps) for steps in distances) if 1 < len(distances) <= 8 else 0
            found.append(Nearness(name, self._walks_to(cells).get(cell, min(distances)), pull))
        return found
