"""What can be said of a cell on any board: how central it is, how far forward, and how near to each region."""

from collections.abc import Sequence
from functools import cached_property
from math import fsum
from typing import NamedTuple

from rulewright.board.topology import Board
from rulewright.caching import cached_on_owner
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout
from rulewright.machine.core.state import State

MOST_SAMPLED = 144  # cells of a large set, whose distances stand for all
MOST_REGIONS = 12


class Nearness(NamedTuple):
    region: str
    steps: int
    """To its nearest cell."""
    pull: float
    """The sum of 1 / (1 + distance) over its cells, if they are few."""


def steps_to(board: Board, goals: Sequence[int]) -> list[int]:
    """From each cell to the nearest goal, by way of neighbours. Where there is no way, one more than the longest."""
    steps, edge = dict.fromkeys(goals, 0), list(goals)
    for cell in edge:
        for other in board.neighbours[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                edge.append(other)
    return [steps.get(cell, steps[edge[-1]] + 1) for cell in range(len(board.cells))]


class Geography:
    def __init__(self, assembly: Assembly, staged: State) -> None:
        self._assembly, self._staged = assembly, staged
        self._world = assembly.program.world
        self._cells = range(self._world.size)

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

    @cached_on_owner
    def regions(self, team: int, cell: int) -> list[Nearness]:
        found = []
        for name, region in list(self._assembly.lowering.regions.items())[:MOST_REGIONS]:
            cells = list(region.by_team[team].cells)
            if 0 < len(cells) <= len(self._cells) // 2:
                distances = self._distances(cell, cells)
                pull = fsum(1 / (1 + steps) for steps in distances) if 1 < len(distances) <= 8 else 0
                found.append(Nearness(name, 0 if cell in cells else min(distances), pull))
        return found
