"""What rows and groups are made of: some pieces, or some cells."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.rays import Rays
from rulewright.machine.board.tables import CellSet
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ANY, AT, CELLS, NOTHING, ONE, TEAM, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.nodes.pieces import Pieces
from rulewright.machine.nodes.selectors import Filter, Selector, teams_on


class Members:
    """The cells that a selector finds, or that its pieces stand on. Where only a piece's team matters, `teams` has
    a bit for each that counts, and the selector is never asked; bit 0 is for an empty cell. Otherwise it is 0."""

    def __init__(self, selector: Selector, of_pieces: bool, is_every_empty_cell: bool) -> None:
        self.fixed_teams: Final = ONE if is_every_empty_cell else ZERO
        self.selector: Final = selector
        self.of_pieces: Final = of_pieces
        plain = selector if isinstance(selector, Pieces) and selector.test is None else None
        self.plain: Final = plain
        self.side: Final = ANY if plain is None else plain.side
        self.you: Final = ZERO if plain is None else plain.you

    def teams(self, state: State) -> i64:
        return self.fixed_teams if self.plain is None else teams_on(state, self.side, self.you)

    def has(self, state: State, teams: i64, cell: i64) -> bool:
        if teams:
            return teams >> state.get(state.get(CELLS + cell) + TEAM) & 1 != 0
        return self._is_selected(state, cell)

    def may_touch(self, state: State, teams: i64, near: CellSet) -> bool:
        """False if it is quickly seen that none of those cells is a member."""
        return self.plain is None or self.plain.world.occupancy.meets(state.data, teams, near)

    def among(self, state: State, teams: i64, rays: Rays, first: i64, end: i64) -> i64:
        """A bit for each of some exits that may lead to a member. It has no branch, as none could be predicted."""
        if not teams:
            return (ONE << end - first) - 1
        data, found = state.data, ZERO
        for way in range(first, end):
            found |= (teams >> data[data[CELLS + rays.target[way]] + TEAM] & 1) << way - first
        return found

    def _is_selected(self, state: State, cell: i64) -> bool:
        if not self.of_pieces:
            return self.selector.has(state, cell)
        piece = state.get(CELLS + cell)
        return piece != 0 and self.selector.has(state, piece)

    def value(self, state: State, cell: i64) -> i64:
        return state.get(CELLS + cell) if self.of_pieces else cell

    def cell(self, state: State, value: i64) -> i64:
        return state.get(value + AT) if self.of_pieces else value


class TeamMates(Members):
    """The pieces of the same team as the one in a register."""

    def __init__(self, piece: i64) -> None:
        super().__init__(Selector(None), True, False)
        self.piece: Final = piece

    def teams(self, state: State) -> i64:
        return ONE << state.get(state.registers[self.piece] + TEAM)


class AmongAny(Filter):
    """Passes a cell that any of them has."""

    def __init__(self, each: list[Members]) -> None:
        self.each: Final = vec[Members](each)

    def passes(self, state: State, value: i64) -> bool:
        for members in self.each:
            if members.has(state, members.teams(state), value):
                return True
        return False


class Searched(Selector):
    """Its members are found all together, as cells in registers of its own."""

    def __init__(self, members: Members, block: i64, widest: i64, test: Filter | None) -> None:
        super().__init__(test)
        self.members: Final = members
        self.block: Final = block
        self.widest: Final = widest

    def search(self, state: State) -> i64:
        """Returns where they stop."""
        raise NotImplementedError

    def value_at(self, state: State, slot: i64) -> i64:
        return self.kept(state, self.members.value(state, state.registers[slot]))

    def size(self, state: State) -> i64:
        return self.search(state) - self.block

    def most(self, state: State) -> i64:
        return self.widest

    def pick(self, state: State, index: i64) -> i64:
        return self.value_at(state, self.block + index) if index < self.size(state) else NOTHING

    def fill(self, state: State, end: i64) -> i64:
        start = end
        for slot in range(self.block, self.search(state)):
            state.registers[end] = self.members.value(state, state.registers[slot])
            end += 1
        return self.sifted(state, start, end)

    def has(self, state: State, value: i64) -> bool:
        for slot in range(self.block, self.search(state)):
            if self.members.value(state, state.registers[slot]) == value:
                return self.kept(state, value) != NOTHING
        return False

    def count(self, state: State, enough: i64) -> i64:
        found: i64 = 0
        for slot in range(self.block, self.search(state)):
            if found < enough and self.value_at(state, slot) != NOTHING:
                found += 1
        return found
