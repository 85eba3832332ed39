"""Tests of one candidate."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import Shape
from rulewright.machine.board.masks import WORD_SHIFT, lowest
from rulewright.machine.board.places import Aim, PlacedCells
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, CELLS, ENEMY, NOTHING, ONE
from rulewright.machine.core.state import Amount, Condition, State
from rulewright.machine.model.standing import Rule, Status
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter
from rulewright.machine.nodes.sieves import Sieve


class Both(Filter):
    def __init__(self, first: Filter, second: Filter) -> None:
        self.first: Final = first
        self.second: Final = second

    def passes(self, state: State, value: i64) -> bool:
        return self.first.passes(state, value) and self.second.passes(state, value)

    def sift(self, state: State, start: i64, end: i64) -> i64:
        return self.second.sift(state, start, self.first.sift(state, start, end))

    def parts(self) -> list[Filter]:
        return self.first.parts() + self.second.parts()


class Fails(Filter):
    def __init__(self, test: Filter) -> None:
        self.test: Final = test

    def passes(self, state: State, value: i64) -> bool:
        return not self.test.passes(state, value)

    def narrows(self) -> bool:
        return self.test.narrows()

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        return cells ^ self.test.narrow(state, word, cells)


class Where(Filter):
    def __init__(self, register: i64, condition: Condition) -> None:
        self.register: Final = register
        self.condition: Final = condition

    def passes(self, state: State, value: i64) -> bool:
        state.registers[self.register] = value
        state.enter()
        passes = self.condition.holds(state)
        state.leave()
        return passes


class Differs(Filter):
    def __init__(self, register: i64) -> None:
        self.register: Final = register

    def passes(self, state: State, value: i64) -> bool:
        return value != state.registers[self.register]


class AtMost(Filter):
    def __init__(self, limit: Amount) -> None:
        self.limit: Final = limit

    def passes(self, state: State, value: i64) -> bool:
        return value <= self.limit.value(state)


class OfClass(Filter):
    def __init__(self, world: World, marks: list[int]) -> None:
        self.world: Final = world
        self.marks: Final = vec[i64](marks)

    def passes(self, state: State, value: i64) -> bool:
        for index in self.world.loadout(state, value).class_indexes:
            if self.marks[index]:
                return True
        return False


class Under(Filter):
    """Under one of the statuses, with no limit or at least `left` to run."""

    def __init__(self, world: World, rules: list[Rule], left: i64) -> None:
        self.world: Final = world
        self.rules: Final = vec[Rule](rules)
        self.left: Final = left

    def passes(self, state: State, value: i64) -> bool:
        for rule in self.rules:
            if rule.stacks(state, value):
                if not self.left:
                    return True
                record = self.world.holder_over(state, rule.status, value)
                if not 0 < self.world.time_left(state, record, rule.status) < self.left:
                    return True
        return False


class HasSome(Filter):
    def __init__(self, stat: Stat) -> None:
        self.stat: Final = stat

    def passes(self, state: State, value: i64) -> bool:
        return self.stat.read(state, value) > 0


class HasPool(Filter):
    def __init__(self, stat: Stat) -> None:
        self.stat: Final = stat

    def passes(self, state: State, value: i64) -> bool:
        return state.get(value + self.stat.slot + 1) > 0


class Lacking(Filter):
    def __init__(self, stat: Stat) -> None:
        self.stat: Final = stat

    def passes(self, state: State, value: i64) -> bool:
        return self.stat.read(state, value) < self.stat.maximum(state, value)


class StandsOn(Filter):
    """Tests a piece by its cell."""

    def __init__(self, test: Filter) -> None:
        self.test: Final = test

    def passes(self, state: State, value: i64) -> bool:
        return self.test.passes(state, state.get(value + AT))

    def narrows(self) -> bool:
        return self.test.narrows()

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        return self.test.narrow(state, word, cells)


class InReach(Filter):
    def __init__(self, aim: Aim) -> None:
        self.aim: Final = aim

    def passes(self, state: State, value: i64) -> bool:
        return self.aim.reaches_cell(state, value)

    def narrows(self) -> bool:
        return self.aim.bodies is None

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        return self.aim.narrow(state, word, cells)


class StandsInReach(InReach):
    def passes(self, state: State, value: i64) -> bool:
        return self.aim.reaches_cell(state, state.get(value + AT))


def stands_on(test: Filter) -> Filter:
    return StandsInReach(test.aim) if isinstance(test, InReach) else StandsOn(test)


class Threatened(Filter):
    """An enemy, put in the register that `aim` starts from, reaches the cell."""

    def __init__(self, world: World, you: i64, register: i64, aim: Aim, everywhere: CellSet) -> None:
        self.enemies: Final = Sieve(world, ENEMY, you, None)
        self.teams: Final = world.teams
        self.register: Final = register
        self.aim: Final = aim
        self.reaches: Final = [one for one in aim.reaches] if aim.fixed is None else [aim.fixed]
        is_tabled = world.bodies is None and all(one.words > 0 for one in self.reaches)
        # For each cell, those from which it might be reached; found when first needed
        self.sources: Final = vec[CellSet | None]([None if is_tabled else everywhere] * world.size)

    def passes(self, state: State, value: i64) -> bool:
        registers, sources = state.registers, self.sources[value]
        if sources is None:
            sources = self._find_sources(value)
        for index in range(len(sources.words)):
            cells = sources.words[index] & self.enemies.wanted(state, sources.first + index)
            while cells:
                cell = (sources.first + index << WORD_SHIFT) + lowest(cells)
                piece = registers[self.register] = state.get(CELLS + cell)
                if state.get(piece + AT) == cell and self.aim.reaches_cell(state, value):
                    return True
                cells &= cells - 1
        return False

    def _find_sources(self, cell: i64) -> CellSet:
        sources = self.sources[cell] = CellSet([one for one in range(len(self.sources)) if self._leads(one, cell)])
        return sources

    def _leads(self, start: i64, cell: i64) -> bool:
        for reach in self.reaches:
            for team in range(ONE, self.teams + 1):
                if reach.row(start, team).has(cell):
                    return True
        return False


class Inside(Filter):
    def __init__(self, place: PlacedCells) -> None:
        self.place: Final = place

    def passes(self, state: State, value: i64) -> bool:
        return self.place.covers(state, value)

    def narrows(self) -> bool:
        return True

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        return cells & self.place.cells(state).word(word)


class Holding(Filter):
    """The shape, placed on the cell, covers a piece that passes the test."""

    def __init__(self, shape: Shape, test: Filter) -> None:
        self.shape: Final = shape
        self.test: Final = test

    def passes(self, state: State, value: i64) -> bool:
        for cell in self.shape.covers[value].cells:
            piece = state.get(CELLS + cell)
            if piece and self.test.passes(state, piece):
                return True
        return False


class Covered(Filter):
    """An area with the status covers the cell."""

    def __init__(self, status: Status) -> None:
        self.status: Final = status

    def passes(self, state: State, value: i64) -> bool:
        return self.status.covers(state, value, NOTHING)

    def narrows(self) -> bool:
        return self.status.is_of_one_cell

    def narrow(self, state: State, word: i64, cells: i64) -> i64:
        return cells & state.get(self.status.anchors + word)
