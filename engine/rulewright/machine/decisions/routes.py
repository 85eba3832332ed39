"""Finds a scripted piece's way to a goal, by trying its move from each cell that the move can bring it to."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import extend, vec
from rulewright.machine.core.layout import AT, LARGEST, NOTHING, ONE, SELF, ZERO
from rulewright.machine.core.state import Condition, State
from rulewright.machine.core.vectors import ranked, sort_ranked, zeros
from rulewright.machine.decisions.abilities import Choice
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World
from rulewright.machine.nodes.moves import is_taken
from rulewright.machine.nodes.selectors import Selector


class Router:
    """`step` is the move's choice of a cell. `goals` are pieces or cells, and `block` is registers with room for them.
    A cell on which `arrived` holds is as good as a goal itself."""

    def __init__(
        self,
        world: World,
        step: Choice,
        goals: Selector,
        of_pieces: bool,
        block: i64,
        arrived: Condition | None,
        paid_in: list[Stat],
    ) -> None:
        """`paid_in` are the piece's pools that the move costs. For later moves, they are taken to be full again."""
        self.paid_in: Final = paid_in
        self.world: Final = world
        self.step: Final = step
        self.goals: Final = goals
        self.of_pieces: Final = of_pieces
        self.block: Final = block
        self.arrived: Final = arrived
        self.nearest: Final = ONE if of_pieces and arrived is None else ZERO  # the least that a gap can be

    def first_move(self, state: State, piece: i64, moves: vec[i64], test: Condition | None) -> i64:
        """Which of the moves begins the shortest way to the best cell that the piece can ever get to, or NOTHING if it
        does as well to stay. Among equals it takes the one that ends nearest to a goal, and then the earliest.
        Later moves must pass `test` too."""
        trial = state.clone(state.dice)
        trial.registers[SELF] = piece
        goals = self._goal_cells(trial)
        for pool in self.paid_in:
            pool.write(trial, piece, pool.maximum(trial, piece))
        seen, queue, firsts = zeros(self.world.size), zeros(self.world.size), zeros(self.world.size)
        queue[0], firsts[0] = state.get(piece + AT), NOTHING  # with little left to spend, it may be best to wait
        seen[queue[0]], end = 1, ONE
        for index in self._nearest_first(moves, goals):
            if not seen[moves[index]] and not is_taken(state, piece, moves[index]):
                seen[moves[index]], queue[end], firsts[end] = 1, moves[index], index
                end += 1
        least, best, measured, spread = LARGEST, NOTHING, ZERO, ZERO
        while len(goals) and spread < end and least > self.nearest:
            if measured < end:  # every cell that is known comes first, since one may save all further searches
                self._stand(trial, piece, queue[measured])
                gap = self._gap(trial, piece, goals)
                if gap < least:
                    least, best = gap, firsts[measured]
                measured += 1
                continue
            self._stand(trial, piece, queue[spread])
            for slot in range(self.step.block, self._unseen_moves(trial, seen)):
                reached = trial.registers[self.step.register] = trial.registers[slot]
                if seen[reached] or is_taken(trial, piece, reached) or self.world.hindrance(trial, piece, reached):
                    continue
                if test is None or test.holds(trial):
                    seen[reached], queue[end], firsts[end] = 1, reached, firsts[spread]
                    end += 1
            spread += 1
        return best

    def _goal_cells(self, trial: State) -> vec[i64]:
        found = trial.registers[self.block : self.goals.fill(trial, self.block)]
        if not self.of_pieces:
            return found
        cells = vec[i64](capacity=len(found))
        for piece in found:
            cells = extend(cells, self._cells(trial, piece))
        return cells

    def _nearest_first(self, moves: vec[i64], goals: vec[i64]) -> vec[i64]:
        """Their indexes."""
        indexes = zeros(len(moves))
        for index in range(len(moves)):
            indexes[index] = ranked(index, self._distance(moves[index], goals))
        sort_ranked(indexes, 0, len(indexes))
        return indexes

    def _stand(self, trial: State, piece: i64, cell: i64) -> None:
        if cell != trial.get(piece + AT):
            self.world.move(trial, piece, cell)
        trial.forget_triggers()

    def _unseen_moves(self, trial: State, seen: vec[i64]) -> i64:
        """Gather them in the step's block. Most cells have been seen, so those are dropped before any check."""
        registers, end = trial.registers, self.step.block
        for slot in range(end, self.step.selector.fill(trial, end)):
            cell = registers[end] = registers[slot]
            end += 1 - seen[cell]
        return self.step.sifted(trial, end)

    def _cells(self, state: State, piece: i64) -> vec[i64]:
        bodies = self.world.bodies
        return vec[i64]([state.get(piece + AT)]) if bodies is None else bodies.cells(state.data, piece)

    def _gap(self, state: State, piece: i64, goals: vec[i64]) -> i64:
        arrived = self.arrived
        if arrived is not None and arrived.holds(state):
            return 0
        least = LARGEST
        for cell in self._cells(state, piece):
            least = min(least, self._distance(cell, goals))
        return least

    def _distance(self, cell: i64, goals: vec[i64]) -> i64:
        least = LARGEST
        for goal in goals:
            least = min(least, self.world.board.distance(cell, goal))
        return least
