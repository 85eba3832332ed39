"""Finds a scripted piece's way to a goal, by trying its move from each cell that the move can bring it to."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, LARGEST, NOTHING, ONE, SELF, ZERO
from rulewright.machine.core.state import Condition, State, zeros
from rulewright.machine.decisions.abilities import Choice
from rulewright.machine.model.standing import Stat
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

    def first_move(self, state: State, piece: i64, moves: list[int], test: Condition | None) -> i64:
        """Which of the moves begins the shortest way to the best cell that the piece can ever get to, or NOTHING if it
        does as well to stay. Among equals it takes the one that ends nearest to a goal, and then the earliest.
        Later moves must pass `test` too."""
        trial = state.clone(state.dice)
        trial.registers[SELF] = piece
        found = [trial.registers[at] for at in range(self.block, self.goals.fill(trial, self.block))]
        goals = vec[i64]([cell for goal in found for cell in self._cells(trial, goal)] if self.of_pieces else found)
        for pool in self.paid_in:
            pool.write(trial, piece, pool.maximum(trial, piece))
        seen = zeros(self.world.size)
        least, best = self._gap(trial, piece, goals), NOTHING
        by_distance = sorted([(int(self._distance(cell, goals)), index) for index, cell in enumerate(moves)])
        queue = [(int(state.data[piece + AT]), int(NOTHING))]  # with little left to spend, it may be best to wait
        queue += [(moves[index], index) for _, index in by_distance if not is_taken(state, piece, moves[index])]
        for cell, _ in queue:
            seen[cell] = 1
        place = 0
        while len(goals) and place < len(queue) and least > self.nearest:
            cell, first = queue[place]
            place += 1
            if cell != trial.data[piece + AT]:
                self.world.move(trial, piece, cell)
            trial.forget_triggers()
            gap = self._gap(trial, piece, goals)
            if gap < least:
                least, best = gap, first
            for slot in range(self.step.block, self._unseen_moves(trial, seen)):
                reached = trial.registers[self.step.register] = trial.registers[slot]
                if is_taken(trial, piece, reached) or self.world.hindrance(trial, piece, reached):
                    continue
                if test is None or test.holds(trial):
                    seen[reached] = 1
                    queue.append((reached, first))
        return best

    def _unseen_moves(self, trial: State, seen: vec[i64]) -> i64:
        """Gather them in the step's block. Most cells have been seen, so those are dropped before any check."""
        registers, end = trial.registers, self.step.block
        for slot in range(end, self.step.selector.fill(trial, end)):
            cell = registers[end] = registers[slot]
            end += 1 - seen[cell]
        return self.step.sifted(trial, end)

    def _cells(self, state: State, piece: i64) -> vec[i64]:
        bodies = self.world.bodies
        return vec[i64]([state.data[piece + AT]]) if bodies is None else bodies.cells(state.data, piece)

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
