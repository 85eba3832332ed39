"""Standing rules: who is under a status, and the prohibitions that follow."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies
from rulewright.machine.board.geometry import Shape
from rulewright.machine.board.masks import IN_WORD, WORD_SHIFT
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    FIRST_AREA,
    HELD,
    LAST_BIT,
    NEXT,
    NOTHING,
    ONE,
    STACKS_MASK,
    TEAM,
    ZERO,
)
from rulewright.machine.core.state import State

ON_PIECE: Final[i64] = 0
ON_TEAM: Final[i64] = 1
ON_BOARD: Final[i64] = 2
ON_AREA: Final[i64] = 3

IGNORE: Final[i64] = 0
RESTART: Final[i64] = 1
STACK: Final[i64] = 2


class Status:
    def __init__(
        self,
        index: i64,
        slot: i64,
        holders: i64,
        held_by: i64,
        again: i64,
        most_stacks: i64,
        shape: Shape | None,
        lasts: i64,
        unit: i64,
        label: str,
    ) -> None:
        self.index: Final = index
        self.label: Final = label
        self.slot: Final = slot  # in a record
        self.holders: Final = holders  # in the state: how many records hold it, so that most tests end at once
        self.anchors: Final = holders + 1  # there too, for an area's status: the cell of each, as bits
        self.bit: Final = ONE << min(index, LAST_BIT)
        self.held_by: Final = held_by
        self.is_of_areas: Final = held_by == ON_AREA
        self.is_of_one_cell: Final = held_by == ON_AREA and shape is not None and shape.is_point
        self.again: Final = again
        self.most_stacks: Final = most_stacks  # 0 if the rules set no limit
        self.shape: Final = shape
        self.lasts: Final = lasts  # unless it is given for another time; 0 for no limit
        self.unit: Final = unit
        self.bodies: Bodies | None = None

    def area_on(self, state: State, piece: i64) -> i64:
        """An area that has this status and covers any of the piece, or 0."""
        if self.bodies is None:
            return self.area_over(state, state.get(piece + AT), state.data[FIRST_AREA])
        for cell in self.bodies.cells(state.data, piece):
            area = self.area_over(state, cell, state.data[FIRST_AREA])
            if area:
                return area
        return 0

    def covers(self, state: State, cell: i64, but_not: i64) -> bool:
        """Whether an area that has this status covers the cell, and not another cell, which may be NOTHING."""
        if self.is_of_one_cell:
            return state.get(self.anchors + (cell >> WORD_SHIFT)) >> (cell & IN_WORD) & 1 != 0 and cell != but_not
        if not self.is_of_areas or self.shape is None:
            return False
        over = self.shape.over[cell]
        for index in range(len(over.words)):
            anchors = over.words[index] & state.get(self.anchors + over.first + index)
            if anchors and (but_not == NOTHING or anchors & ~self.shape.over[but_not].word(over.first + index)):
                return True
        return False

    def area_over(self, state: State, cell: i64, area: i64) -> i64:
        """The first area from `area` on that has this status and covers the cell, or 0."""
        if not area or self.shape is None or not self.covers(state, cell, NOTHING):
            return 0
        data, anchors = state.data, self.shape.over[cell]
        while area and not (anchors.has(data[area + AT]) and data[area + self.slot]):
            area = data[area + NEXT]
        return area


def bits_of(statuses: list[Status]) -> i64:
    bits: i64 = 0
    for status in statuses:
        bits |= status.bit
    return bits


class Presence:
    """How many times over a rule applies to a piece."""

    def stacks(self, state: State, piece: i64) -> i64:
        raise NotImplementedError


class OnPiece(Presence):
    def __init__(self, status: Status) -> None:
        self.slot: Final = status.slot

    def stacks(self, state: State, piece: i64) -> i64:
        return state.get(piece + self.slot) & STACKS_MASK


class OnShared(Presence):
    """A status of the board or, with a stride, of the piece's team: team records follow the board's."""

    def __init__(self, status: Status, board_record: i64, stride: i64) -> None:
        self.slot: Final = board_record + status.slot
        self.stride: Final = stride

    def stacks(self, state: State, piece: i64) -> i64:
        return state.get(self.slot + self.stride * state.get(piece + TEAM)) & STACKS_MASK


class InArea(Presence):
    def __init__(self, status: Status) -> None:
        self.status: Final = status

    def stacks(self, state: State, piece: i64) -> i64:
        area = self.status.area_on(state, piece)
        return state.get(area + self.status.slot) & STACKS_MASK if area else ZERO


class Rule:
    """A standing rule's status and scope, and the registers in which its own words find the piece and its team."""

    def __init__(self, status: Status, presence: Presence, register: i64, label: str) -> None:
        self.status: Final = status
        self.holders: Final = status.holders
        self.presence: Final = presence
        self.field: Final = presence.slot if isinstance(presence, OnPiece) else ZERO  # which saves a call
        self.register: Final = register
        self.label: Final = label

    def stacks(self, state: State, piece: i64) -> i64:
        if not state.data[self.holders]:
            return 0
        return state.get(piece + self.field) & STACKS_MASK if self.field else self.presence.stacks(state, piece)

    def bind(self, state: State, piece: i64) -> None:
        state.registers[self.register] = piece
        state.registers[self.register + 1] = state.get(piece + TEAM)


class Ban:
    def __init__(self, rule: Rule, reason: i64) -> None:
        self.rule: Final = rule
        self.reason: Final = reason


class Bans:
    def __init__(self, bans: list[Ban]) -> None:
        self.all: Final = vec[Ban](bans)
        self.bits: Final = bits_of([ban.rule.status for ban in bans])

    def in_force(self, state: State) -> bool:
        """Whether any might apply."""
        return state.data[HELD] & self.bits != 0

    def reason(self, state: State, piece: i64) -> i64:
        """The reason that the first ban on the piece gives, or 0."""
        return self._first_reason(state, piece) if self.in_force(state) else ZERO

    def _first_reason(self, state: State, piece: i64) -> i64:
        for index in range(len(self.all)):
            if self.all[index].rule.stacks(state, piece):
                return self.all[index].reason
        return 0


class Wall:
    """An area's status that forbids moves across its edge."""

    def __init__(self, status: Status, stops_entering: bool, stops_leaving: bool, reason: i64) -> None:
        self.status: Final = status
        self.stops_entering: Final = stops_entering
        self.stops_leaving: Final = stops_leaving
        self.reason: Final = reason

    def stops(self, state: State, start: i64, end: i64) -> bool:
        if self.stops_entering and self.status.covers(state, end, start):
            return True
        return self.stops_leaving and self.status.covers(state, start, end)
