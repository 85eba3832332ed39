"""The terrain and the owner of each cell, and what can be seen across them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies
from rulewright.machine.board.masks import Occupancy
from rulewright.machine.board.tables import Board
from rulewright.machine.core.digests import EMPTY, mixed
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CELLS, NOTHING, ONE, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros

OWNER_BITS: Final[i64] = 3
OWNER_MASK: Final[i64] = 7
MOST_SIGHTS: Final[i64] = 16_381  # a prime, so that pairs of cells share places evenly


def _difference(of_cell: i64, before: i64, after: i64) -> i64:
    """That a change to one cell makes to a digest."""
    return mixed(mixed(of_cell, before), ZERO) ^ mixed(mixed(of_cell, after), ZERO)


class Ground:
    """From `slot` on, the state has each cell's terrain above its owner. `slot` is 0 in a game that has neither.
    Terrain 0 is a plain cell, and owner 0 is nobody. The lists are by terrain. After the cells come a slot that is 1
    if there is any terrain, a digest of it, and a digest of which cells block sight."""

    def __init__(
        self, board: Board, occupancy: Occupancy, slot: i64, opaque: list[int], cover: list[int], bodies: Bodies | None
    ) -> None:
        self.occupancy: Final = occupancy
        self.bodies: Final = bodies  # None unless some piece covers several cells
        self.board: Final = board
        self.slot: Final = slot
        self.opaque: Final = vec[i64](opaque)
        self.cover: Final = vec[i64](cover)
        self.sights = vec[i64]()  # each a digest of two cells and the opaque ones, above whether they see each other

    def terrain(self, data: vec[i64], cell: i64) -> i64:
        return data[self.slot + cell] >> OWNER_BITS if self.slot else ZERO

    def owner(self, data: vec[i64], cell: i64) -> i64:
        return data[self.slot + cell] & OWNER_MASK if self.slot else ZERO

    def digest(self, data: vec[i64]) -> i64:
        """Of the terrain alone."""
        return data[self.slot + self.board.size + 1] if self.slot else ZERO

    def change(self, state: State, cell: i64, terrain: i64, owner: i64) -> None:
        of_cell = mixed(mixed(EMPTY, cell), ZERO)
        before, digests = self.terrain(state.data, cell), self.slot + self.board.size + 1
        state.data[digests] ^= _difference(of_cell, before, terrain)
        state.data[digests + 1] ^= _difference(of_cell, self.opaque[before], self.opaque[terrain])
        state.put(self.slot + cell, terrain << OWNER_BITS | owner)

    def sees(self, data: vec[i64], start: i64, end: i64, pieces_block: bool) -> bool:
        if start == end:
            return True
        return self._has_line(data, start, end, True) if pieces_block else self._recall_sight(data, start, end)

    def _recall_sight(self, data: vec[i64], start: i64, end: i64) -> bool:
        if not len(self.sights):
            self.sights = zeros(min(self.board.size * self.board.size, MOST_SIGHTS))
        pair, opaque = start * self.board.size + end, data[self.slot + self.board.size + 2] if self.slot else ZERO
        place, digest = pair % MOST_SIGHTS, mixed(opaque, pair)
        sight = self.sights[place]
        if sight >> 1 != digest:
            sight = self.sights[place] = digest << 1 | (ONE if self._has_line(data, start, end, False) else ZERO)
        return sight & 1 != 0

    def _has_line(self, data: vec[i64], start: i64, end: i64, pieces_block: bool) -> bool:
        if self._cover_on(data, start, end, 0, pieces_block) != NOTHING:
            return True
        return self._cover_on(data, start, end, 1, pieces_block) != NOTHING

    def cover_from(self, data: vec[i64], start: i64, end: i64) -> i64:
        """The best cover on the last cell or before it, along the line of sight that gives the least."""
        own = self.cover[self.terrain(data, end)]
        if start == end:
            return own
        first, second = self._cover_on(data, start, end, 0, False), self._cover_on(data, start, end, 1, False)
        return max(own, max(first, second) if min(first, second) == NOTHING else min(first, second))

    def _cover_on(self, data: vec[i64], start: i64, end: i64, lean: i64, pieces_block: bool) -> i64:
        """The best cover between two cells, or NOTHING if that line is blocked."""
        line = self.board.line(start, end, lean)
        best = ZERO if len(line) else NOTHING
        for index in range(len(line) - 1):
            terrain = self.terrain(data, line[index])
            if self.opaque[terrain] or (pieces_block and data[CELLS + line[index]]):
                return NOTHING
            best = max(best, self.cover[terrain])
        return best
