"""Steps that go round some cells in a fixed order."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, NOTHING
from rulewright.machine.core.state import Amount, Condition, Effect, State, Step
from rulewright.machine.model.world import World


class GoRound(Step):
    """Visits so many cells after one, passing over those that are `skipped`. The cell is in `register`."""

    def __init__(
        self, cells: list[int], start: i64, steps: Amount, register: i64, skipped: Condition, each: Step, last: Step
    ) -> None:
        self.cells: Final = vec[i64](cells)
        self.start: Final = start
        self.steps: Final = steps
        self.register: Final = register
        self.skipped: Final = skipped
        self.each: Final = each
        self.last: Final = last

    def run(self, state: State) -> i64:
        place, start, steps = NOTHING, cell_in(state, self.start), self.steps.value(state)
        for index in range(len(self.cells)):
            if self.cells[index] == start:
                place = index
        if place == NOTHING or steps == 0:
            return 0
        for _step in range(max(steps, -steps)):
            place = self._next(state, place, steps > 0)
            if place == NOTHING:
                return 0
            outcome = self.each.run(state)
            if outcome:
                return outcome
        return self.last.run(state)

    def _next(self, state: State, place: i64, is_forward: bool) -> i64:
        for _step in range(len(self.cells)):
            state.spend(1)
            place = (place + 1 if is_forward else place - 1) % len(self.cells)
            state.registers[self.register] = self.cells[place]
            if not self.skipped.holds(state):
                return place
        return NOTHING


class Rotate(Effect):
    """Moves every piece on the cells so many places on. `block` has room for them all."""

    def __init__(self, world: World, cells: list[int], places: Amount, block: i64) -> None:
        self.world: Final = world
        self.cells: Final = vec[i64](cells)
        self.places: Final = places
        self.block: Final = block

    def measure(self, state: State) -> i64:
        return self.places.value(state) % len(self.cells)

    def apply(self, state: State, measured: i64) -> i64:
        cells, count, bodies = self.cells, len(self.cells), self.world.bodies
        if bodies is not None:
            for cell in cells:
                if state.get(CELLS + cell) and bodies.of(state.data, state.get(CELLS + cell)).is_large:
                    return 0
        for index in range(count):
            state.registers[self.block + index] = state.get(CELLS + cells[index])
        for index in range(count):
            cell, piece = cells[(index + measured) % count], state.registers[self.block + index]
            self.world.occupancy.put(state.data, cell, piece)
            if piece:
                state.data[piece + AT] = cell
        state.forget_search()
        for index in range(count):
            if measured and state.registers[self.block + index]:
                self.world.tell_move(state, state.registers[self.block + index], cells[index])
        return 0
