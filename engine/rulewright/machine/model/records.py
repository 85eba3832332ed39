"""The records of pieces, teams and areas, and the statuses that they hold. No change made here tells anyone."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.ground import Ground
from rulewright.machine.board.masks import IN_WORD, WORD_SHIFT
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    CELLS,
    CLASS,
    DECIDER,
    END,
    EVERYTHING,
    FIRST_AREA,
    HELD,
    LAST_BIT,
    LEFT_MASK,
    LEFT_SHIFT,
    LOADOUT,
    MOST_RECORDS,
    MOST_STACKS,
    NEXT,
    NOTHING,
    ONE,
    OWN_TURNS,
    PIECES,
    PRESENT,
    ROUNDS,
    SPARE_AREA,
    STACKS_MASK,
    STAMP,
    STAMP_MASK,
    STAMP_SHIFT,
    TEAM,
    TIMED,
    TURN_PIECE,
    TURN_STAMP,
    TURNS,
    UNIT_SHIFT,
    ZERO,
)
from rulewright.machine.core.state import State
from rulewright.machine.model.loadouts import Loadout, Loadouts
from rulewright.machine.model.standing import IGNORE, ON_AREA, ON_PIECE, ON_TEAM, STACK, Status

ROOM: Final[i64] = 10  # the fewest records added at a time when a state is full


def _flip_anchor(state: State, area: i64, status: Status) -> None:
    cell = state.get(area + AT)
    state.data[status.anchors + (cell >> WORD_SHIFT)] ^= ONE << (cell & IN_WORD)


class Records:
    def __init__(
        self,
        ground: Ground,
        teams: i64,
        census: i64,
        board_record: i64,
        stride: i64,
        statuses: list[Status],
        loadouts: Loadouts,
    ) -> None:
        """From `census` on, the state has how many pieces of each class each team has on the board."""
        self.census: Final = census
        self.size: Final = ground.board.size
        self.bodies: Final = ground.bodies
        self.occupancy: Final = ground.occupancy
        self.teams: Final = teams
        self.board_record: Final = board_record
        self.stride: Final = stride
        self.statuses: Final = vec[Status](statuses)
        self.loadouts: Final = loadouts

    # Pieces

    def roster(self, team: i64) -> i64:
        """Where a team's pieces on the board are listed. Team 0 lists everyone's."""
        return CELLS + self.size * (team + 1)

    def team_record(self, team: i64) -> i64:
        return self.board_record + self.stride * team

    def census_slot(self, piece_class: i64, team: i64) -> i64:
        return self.census + piece_class * self.teams + team - 1

    def count_in(self, data: vec[i64], piece: i64, change: i64) -> None:
        data[self.census_slot(data[piece + CLASS], data[piece + TEAM])] += change

    def is_in_team(self, state: State, piece: i64, team: i64) -> bool:
        """Whether it is still on the board, and has not changed sides."""
        return state.get(piece + PRESENT) != 0 and state.get(piece + TEAM) == team

    def loadout(self, state: State, piece: i64) -> Loadout:
        return self.loadouts.all[state.get(piece + LOADOUT)]

    def _new_record(self, state: State, team: i64, cell: i64) -> i64:
        record = state.data[END]
        if record + self.stride > len(state.data):
            self._lengthen(state, record)
        data = state.data
        data[END] = record + self.stride
        data[record + TEAM] = team
        data[record + AT] = cell
        data[record + PRESENT] = 1
        return record

    def _lengthen(self, state: State, end: i64) -> None:
        if end > self.board_record + self.stride * MOST_RECORDS:
            raise RulesError(f"a game may bring at most {MOST_RECORDS:,} pieces and areas into play")
        state.lengthen(end + max(self.stride * ROOM, end >> 3))

    def pad_records(self, state: State, end: i64) -> None:
        """Add unused records until the next would start at `end`."""
        while state.data[END] < end:
            record = self._new_record(state, 0, 0)
            state.data[record + LOADOUT] = NOTHING

    def add_piece(self, state: State, loadout: Loadout, team: i64, cell: i64) -> i64:
        piece = self._new_record(state, team, cell)
        data = state.data
        self._enrol(data, piece, team)
        self._enrol(data, piece, 0)
        self.equip(state, piece, loadout)
        self.count_in(data, piece, 1)
        self.mark(state, piece, piece)
        return piece

    def mark(self, state: State, piece: i64, occupant: i64) -> None:
        """Write the piece, or 0, on each of its cells."""
        if self.bodies is None:
            self.occupancy.put(state.data, state.get(piece + AT), occupant)
        else:
            self.bodies.mark(state.data, piece, occupant)
        state.forget_search()

    def equip(self, state: State, piece: i64, loadout: Loadout) -> None:
        """Give a piece the stats and starting statuses of its class and cards, added together."""
        state.touched = EVERYTHING
        data = state.data
        data[piece + LOADOUT] = loadout.index
        data[piece + CLASS] = loadout.class_index
        for index in range(len(loadout.slots)):
            data[piece + loadout.slots[index]] = loadout.starting_values[index]
        if loadout.statuses:
            self._hold_starting(state, piece, loadout)

    def _hold_starting(self, state: State, piece: i64, loadout: Loadout) -> None:
        for status, stacks in loadout.statuses:
            self.hold(state, piece, status, stacks, status.lasts, status.unit)

    def take_off(self, state: State, piece: i64) -> None:
        data = state.data
        state.touched = EVERYTHING
        data[piece + PRESENT] = 0
        self.count_in(data, piece, -1)
        self.mark(state, piece, 0)
        self._strike_off(data, piece, data[piece + TEAM])
        self._strike_off(data, piece, 0)
        for index in range(len(self.statuses)):
            if data[piece + self.statuses[index].slot]:
                self._drop(state, piece, self.statuses[index])

    def change_team(self, state: State, piece: i64, team: i64) -> None:
        data = state.data
        state.touched = EVERYTHING
        self._strike_off(data, piece, data[piece + TEAM])
        self.mark(state, piece, 0)
        self.count_in(data, piece, -1)
        data[piece + TEAM] = team
        self.count_in(data, piece, 1)
        self.mark(state, piece, piece)
        self._enrol(data, piece, team)

    def _enrol(self, data: vec[i64], piece: i64, team: i64) -> None:
        data[self.roster(team) + data[PIECES + team]] = piece
        data[PIECES + team] += 1

    def _strike_off(self, data: vec[i64], piece: i64, team: i64) -> None:
        slot = self.roster(team)
        data[PIECES + team] -= 1
        last = slot + data[PIECES + team]
        while data[slot] != piece:
            slot += 1
        data[slot] = data[last]
        data[last] = 0

    # Statuses

    def holder(self, state: State, status: Status, team: i64, cell: i64) -> i64:
        """The record that holds, or is to hold, a status that is not a piece's."""
        if status.held_by != ON_AREA:
            return self.team_record(team if status.held_by == ON_TEAM else ZERO)
        is_there = state.get(status.anchors + (cell >> WORD_SHIFT)) >> (cell & IN_WORD) & 1
        area = state.data[FIRST_AREA] if is_there else ZERO
        while area:
            if state.get(area + AT) == cell and state.get(area + status.slot):
                return area
            area = state.get(area + NEXT)
        area = state.data[SPARE_AREA]
        if area:
            state.data[SPARE_AREA] = state.get(area + NEXT)
            state.data[area + TEAM] = team
            state.data[area + AT] = cell
        else:
            area = self._new_record(state, team, cell)
            state.data[area + LOADOUT] = NOTHING
        state.data[area + NEXT] = state.data[FIRST_AREA]
        state.data[FIRST_AREA] = area
        state.forget_search()
        return area

    def holder_over(self, state: State, status: Status, piece: i64) -> i64:
        """The record from which a piece has a status, if it has it at all."""
        if status.held_by == ON_PIECE:
            return piece
        if status.held_by == ON_AREA:
            return status.area_on(state, piece)
        return self.holder(state, status, state.get(piece + TEAM), 0)

    def hold(self, state: State, record: i64, status: Status, stacks: i64, lasts: i64, unit: i64) -> bool:
        """Put a status on a record, telling nobody. Returns whether anything changed."""
        data = state.data
        held = data[record + status.slot]
        if held:
            if status.again == IGNORE:
                return False
            stamp = held >> STAMP_SHIFT & STAMP_MASK
            if status.again == STACK:
                stacks += held & STACKS_MASK
            if lasts and unit != ROUNDS and self.counts_now(state, record, held, unit):
                lasts += 1  # this turn's end will take one off
        else:
            stamp = data[STAMP] + 1
            if stamp > STAMP_MASK:
                raise RulesError(f"statuses can be gained at most {STAMP_MASK:,} times in one game")
            data[STAMP] = stamp
            data[status.holders] += 1
            data[HELD] |= status.bit
            if status.held_by == ON_AREA:
                _flip_anchor(state, record, status)
        if lasts:
            data[TIMED] |= status.bit
        if status.most_stacks:
            stacks = min(stacks, status.most_stacks)
        elif stacks > MOST_STACKS:
            raise RulesError(f"{status.label} would have more than {MOST_STACKS:,} stacks; set its `most_stacks`")
        state.put_held(record + status.slot, stacks | lasts << LEFT_SHIFT | stamp << STAMP_SHIFT | unit << UNIT_SHIFT)
        return True

    def counts_now(self, state: State, record: i64, held: i64, unit: i64) -> bool:
        """Whether the turn or round in progress counts for a held status. The turn that brought it does not."""
        if unit == ROUNDS:
            return True
        if held >> STAMP_SHIFT & STAMP_MASK > state.data[TURN_STAMP]:
            return False
        if unit == OWN_TURNS and state.data[TURN_PIECE] and self._is_piece(state, record):
            return record == state.data[TURN_PIECE]
        team = state.get(record + TEAM)
        return unit != OWN_TURNS or not team or team == state.data[DECIDER]

    def _is_piece(self, state: State, record: i64) -> bool:
        return record > self.team_record(self.teams) and state.get(record + LOADOUT) != NOTHING

    def time_left(self, state: State, record: i64, status: Status) -> i64:
        """For how many more turns or rounds, this one included, a held status is in force; 0 for no limit."""
        held = state.get(record + status.slot)
        left = held >> LEFT_SHIFT & LEFT_MASK
        unit = held >> UNIT_SHIFT
        return left + 1 if left and unit == TURNS and not self.counts_now(state, record, held, unit) else left

    def _drop(self, state: State, record: i64, status: Status) -> None:
        data = state.data
        if not data[record + status.slot]:
            return
        state.put_held(record + status.slot, 0)
        data[status.holders] -= 1
        if not data[status.holders] and status.index < LAST_BIT:
            data[HELD] &= ~status.bit
            data[TIMED] &= ~status.bit
        if status.held_by == ON_AREA:
            state.forget_search()
            _flip_anchor(state, record, status)
            link = FIRST_AREA
            while data[link] != record:
                link = data[link] + NEXT
            data[link] = data[record + NEXT]
            data[record + NEXT] = data[SPARE_AREA]
            data[SPARE_AREA] = record
