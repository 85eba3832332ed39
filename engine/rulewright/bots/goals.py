"""Finds the cells where a piece wins or gains just by standing. They draw it on, the more strongly the nearer it is."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import median

from rulewright.board.topology import Board
from rulewright.bots.appraisal import MOST_KINDS, Appraisal
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.value.valuation import PIECE, verdict
from rulewright.machine.core import layout
from rulewright.machine.core.state import State

GOAL = 60  # in percent of a typical piece


def _steps_to(board: Board, goals: Sequence[int]) -> list[int]:
    """From each cell to the nearest goal, by way of neighbours. Where there is no way, one more than the longest."""
    steps, edge = dict.fromkeys(goals, 0), list(goals)
    for cell in edge:
        for other in board.neighbours[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                edge.append(other)
    return [steps.get(cell, steps[edge[-1]] + 1) for cell in range(len(board.cells))]


class Goals:
    def __init__(self, assembly: Assembly, appraisal: Appraisal) -> None:
        self._assembly, self._appraisal, self._world = assembly, appraisal, assembly.program.world
        self._rules, self._to, self._program = assembly.rules, assembly.lowering, assembly.program

    def found(self) -> Iterator[tuple[tuple[int, int], list[float]]]:
        """For a class and a team, what it is worth for such a piece to stand on each cell."""
        board, cells = self._world.board, range(self._world.size)
        free = [cell for cell in cells if not self._appraisal.start.get(layout.CELLS + cell)]
        if board.depth or not free:
            return
        kinds = [self._appraisal.kind_of(cell) for cell in cells]
        samples = {kinds[cell]: cell for cell in (*cells, *free)}
        for (index, team), (start, piece) in self._appraisal.samples.items() if 1 < len(samples) <= MOST_KINDS else ():
            gains = {kind: self._standing_gain(start, piece, cell, free) for kind, cell in samples.items()}
            usual = median(gains[kind] for kind in kinds)
            if goals := [cell for cell in cells if gains[kinds[cell]] > usual + 0.02]:
                away = _steps_to(self._assembly.board, goals)
                nearness = [1 - steps / max(away) for steps in away]
                worths = [GOAL / 100 * near * near for near in nearness]
                for cell in goals:
                    worths[cell] += min(gains[kinds[cell]] - usual, GOAL / 100)
                yield (index, team), worths

    def _standing_gain(self, start: State, piece: int, cell: int, free: list[int]) -> float:
        state, world, team = self._appraisal.copy(start), self._world, start.get(piece + layout.TEAM)
        if (other := state.get(layout.CELLS + cell)) not in (0, piece):
            world.move(state, other, min(free, key=lambda spare: world.board.distance(spare, cell)))
        before = self._appraisal.material(state, team)
        world.move(state, piece, cell)
        allowances = [self._to.stats[name].slot for name, stat in self._rules.stats.items() if stat.allowance]
        for _ in range(world.teams + 1):
            # So that a round in which each acts comes to an end
            for holder, field in product(self._appraisal.pieces, allowances):
                state.put(holder + field, 0)
            self._program.run_from(state, state.get(layout.PC) + 1)
        if world.ground.slot and state.get(world.ground.slot + cell) != start.get(world.ground.slot + cell):
            return 0  # it has claimed the cell or used it up, and need not stay
        return int(verdict(state, team)) / int(PIECE) + self._appraisal.material(state, team) - before
