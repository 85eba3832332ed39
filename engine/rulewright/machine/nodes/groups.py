"""Connected groups of members."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.geometry import cell_in
from rulewright.machine.board.masks import WORD_SHIFT, Occupancy, lowest
from rulewright.machine.board.places import PlacedCells
from rulewright.machine.board.rays import Rays
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import NOTHING, ONE, ZERO
from rulewright.machine.core.state import Condition, State
from rulewright.machine.nodes.members import Members, Searched
from rulewright.machine.nodes.selectors import Filter


class Flood:
    """Finds connected members. It has `2 * size + 1` registers: the cells found, a mark for each cell, and the mark
    in use. A new mark forgets all the old ones."""

    def __init__(self, rays: Rays, members: Members, block: i64) -> None:
        self.rays: Final = rays
        self.members: Final = members
        self.block: Final = block
        self.marks: Final = block + rays.size
        self.mark: Final = block + 2 * rays.size

    def begin(self, state: State) -> None:
        state.registers[self.mark] += 1

    def is_new(self, state: State, teams: i64, cell: i64) -> bool:
        registers = state.registers
        return registers[self.marks + cell] != registers[self.mark] and self.members.has(state, teams, cell)

    def touches(self, state: State, cell: i64) -> bool:
        """Whether a neighbour has been found."""
        registers, rays = state.registers, self.rays
        for way in range(rays.first[cell], rays.first[cell + 1]):
            if registers[self.marks + rays.target[way]] == registers[self.mark]:
                return True
        return False

    def spread(self, state: State, teams: i64, start: i64) -> i64:
        """Put `start` and the members that it connects to in `block`, and return where they stop."""
        slot, end = self.block, self.seed(state, start)
        while slot < end:
            end = self.widen(state, teams, state.registers[slot], end)
            slot += 1
        return end

    def seed(self, state: State, start: i64) -> i64:
        """The first step of `spread`."""
        registers = state.registers
        registers[self.marks + start], registers[self.block] = registers[self.mark], start
        return self.block + 1

    def widen(self, state: State, teams: i64, cell: i64, end: i64) -> i64:
        """Each later step: add the new members beside a cell that has been found."""
        registers, rays, members, marks = state.registers, self.rays, self.members, self.marks
        mark = registers[self.mark]
        for way in range(rays.first[cell], rays.first[cell + 1]):
            near = rays.target[way]
            if registers[marks + near] != mark and members.has(state, teams, near):
                registers[marks + near] = mark
                registers[end] = near
                end += 1
        return end


class OneGroup(Condition):
    """There are some members, and they are all connected."""

    def __init__(self, flood: Flood) -> None:
        self.flood: Final = flood

    def holds(self, state: State) -> bool:
        flood, members = self.flood, self.flood.members
        end = members.selector.fill(state, flood.block)
        if end == flood.block:
            return False
        flood.begin(state)
        return flood.spread(state, members.teams(state), members.cell(state, state.registers[flood.block])) == end


class Joins(Condition):
    """One group of members has a cell in each place."""

    def __init__(self, flood: Flood, places: list[PlacedCells]) -> None:
        self.flood: Final = flood
        self.start: Final = places[0]
        self.others: Final = vec[PlacedCells](places[1:])

    def holds(self, state: State) -> bool:
        flood, teams = self.flood, self.flood.members.teams(state)
        flood.begin(state)
        for cell in self.start.cells(state).cells:
            if flood.is_new(state, teams, cell) and self._reaches_all(state, flood.spread(state, teams, cell)):
                return True
        return False

    def _reaches_all(self, state: State, end: i64) -> bool:
        for index in range(len(self.others)):
            place, slot = self.others[index].cells(state), self.flood.block
            while slot < end and not place.has(state.registers[slot]):
                slot += 1
            if slot == end:
                return False
        return True


class JoinsTwo(Joins):
    """For whole teams' pieces and two regions. While pieces are only added, the flood's marks stay right, and it goes
    on from the new ones. The registers from `memory` on have for whom it last failed, and the cells then held."""

    def __init__(self, flood: Flood, places: list[PlacedCells], occupancy: Occupancy, memory: i64) -> None:
        super().__init__(flood, places)
        self.occupancy: Final = occupancy
        self.memory: Final = memory

    def holds(self, state: State) -> bool:
        registers, teams = state.registers, self.flood.members.teams(state)
        asker = teams << 8 | registers[self.start.key] << 4 | registers[self.others[0].key]
        has_grown = registers[self.memory] == asker
        for word in range(self.occupancy.words):
            if registers[self.memory + 1 + word] & ~self.occupancy.held(state.data, teams, word):
                has_grown = False
        holds = False if has_grown else super().holds(state)
        for word in range(self.occupancy.words):
            held = self.occupancy.held(state.data, teams, word)
            added = held & ~registers[self.memory + 1 + word] if has_grown else ZERO
            registers[self.memory + 1 + word] = held
            while added and not holds:
                holds = self._completes(state, teams, (word << WORD_SHIFT) + lowest(added))
                added &= added - 1
        registers[self.memory] = ZERO if holds else asker
        return holds

    def _completes(self, state: State, teams: i64, cell: i64) -> bool:
        flood = self.flood
        if flood.is_new(state, teams, cell) and (self.start.covers(state, cell) or flood.touches(state, cell)):
            return self._reaches_all(state, flood.spread(state, teams, cell))
        return False


class Group(Searched):
    """The members that are connected to a cell, which must be one itself."""

    def __init__(self, flood: Flood, cell_ref: i64, test: Filter | None) -> None:
        super().__init__(flood.members, flood.block, flood.rays.size, test)
        self.flood: Final = flood
        self.cell_ref: Final = cell_ref

    def search(self, state: State) -> i64:
        teams, cell = self.members.teams(state), cell_in(state, self.cell_ref)
        self.flood.begin(state)
        return self.flood.spread(state, teams, cell) if self.members.has(state, teams, cell) else self.block

    def count(self, state: State, enough: i64) -> i64:
        """It spreads no further than it must, since most counts ask only whether there is any."""
        flood, teams, cell = self.flood, self.members.teams(state), cell_in(state, self.cell_ref)
        flood.begin(state)
        slot, found = self.block, ZERO
        end = flood.seed(state, cell) if self.members.has(state, teams, cell) else slot
        while slot < end:
            found += ZERO if self.value_at(state, slot) == NOTHING else ONE
            if found >= enough:
                break
            end = flood.widen(state, teams, state.registers[slot], end)
            slot += 1
        return found
