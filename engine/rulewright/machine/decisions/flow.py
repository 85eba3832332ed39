"""The order of play, as a list of instructions. Its position is plain data, so a match can be copied."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ACTOR,
    CLASS,
    DECIDER,
    FIRST_AREA,
    HELD,
    LEFT_MASK,
    LEFT_SHIFT,
    LOADOUT,
    NEXT,
    NOTHING,
    ORDER,
    ORDER_GIVEN,
    OUT,
    ROUND,
    ROUNDS,
    STAMP,
    TIMED,
    TURN,
    TURN_OVER,
    TURN_STAMP,
    UNIT_SHIFT,
    YOU,
    ZERO,
)
from rulewright.machine.core.state import Amount, Condition, State, Step
from rulewright.machine.decisions.endings import Endings
from rulewright.machine.model.standing import ON_AREA, ON_PIECE, Rule, Status, bits_of
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import holders


class Instruction:
    def run(self, state: State, here: i64) -> i64:
        """Returns the next instruction's number; its own, to wait for a decision."""
        raise NotImplementedError


def begin_turn(state: State, team: i64, piece: i64) -> None:
    """`piece` is 0 for a whole team's turn."""
    data = state.data
    data[TURN] += 1
    data[TURN_STAMP] = data[STAMP]
    if state.watched:
        state.note(notes.TURN_BEGAN, data[TURN], team, piece, "")


class Do(Instruction):
    def __init__(self, world: World, step: Step) -> None:
        self.world: Final = world
        self.step: Final = step

    def run(self, state: State, here: i64) -> i64:
        state.registers[YOU] = state.data[DECIDER]
        if state.watched:
            state.note(notes.FLOW_STEPPED, 0, 0, 0, "")
        self.step.run(state)
        self.world.settle(state)
        return here + 1


class Judge(Instruction):
    def __init__(self, endings: Endings) -> None:
        self.endings: Final = endings

    def run(self, state: State, here: i64) -> i64:
        self.endings.check(state)
        return here + 1


class NextRound(Instruction):
    def __init__(self, start: i64) -> None:
        self.start: Final = start

    def run(self, state: State, here: i64) -> i64:
        state.data[ROUND] += 1
        state.data[TURN_OVER] = 0
        if state.watched:
            state.note(notes.ROUND_BEGAN, state.data[ROUND], 0, 0, "")
        return self.start


class EnterLoop(Instruction):
    """Comes before a loop's body, and goes to the NextTeam that comes after it."""

    def __init__(self, seat: i64, test: i64) -> None:
        self.seat: Final = seat
        self.test: Final = test

    def run(self, state: State, here: i64) -> i64:
        state.data[self.seat] = 0
        return self.test


class NextTeam(Instruction):
    """Gives the next team in order a pass through the body: `once` each, or for as long as `going` holds.
    `outer_seat` is the `seat` of the loop that this one is inside, or NOTHING."""

    def __init__(
        self, teams: i64, seat: i64, outer_seat: i64, body: i64, in_turns: bool, once: bool, going: Condition | None
    ) -> None:
        self.teams: Final = teams
        self.seat: Final = seat
        self.outer_seat: Final = outer_seat
        self.body: Final = body
        self.in_turns: Final = in_turns
        self.once: Final = once
        self.going: Final = going

    def run(self, state: State, here: i64) -> i64:
        data = state.data
        seat = data[self.seat]
        while True:
            if seat == self.teams:
                if self.once:
                    return self._leave(state, here)
                seat = 0
            team = data[ORDER + seat]
            seat += 1
            if not data[OUT + team]:
                break
        state.registers[YOU] = team
        going = self.going
        if going is not None and not going.holds(state):
            return self._leave(state, here)
        data[self.seat] = seat
        data[DECIDER] = team
        data[ACTOR] = 0
        data[TURN_OVER] = 0
        if self.in_turns:
            begin_turn(state, team, 0)
        return self.body

    def _leave(self, state: State, here: i64) -> i64:
        state.data[TURN_OVER] = 0
        if self.outer_seat != NOTHING:
            state.data[DECIDER] = state.get(ORDER + state.data[self.outer_seat] - 1)
        return here + 1


class SkipIfOrdered(Instruction):
    """Passes over what only serves to settle the order of play, if the position gave that. The `last` such thing
    is the first roll for order."""

    def __init__(self, end: i64, last: bool) -> None:
        self.end: Final = end
        self.last: Final = last

    def run(self, state: State, here: i64) -> i64:
        if not state.data[ORDER_GIVEN]:
            return here + 1
        if self.last:
            state.data[ORDER_GIVEN] = 0
        return self.end


class RollForOrder(Instruction):
    def __init__(
        self, teams: i64, name: str, low: i64, high: i64, dice: i64, pool: Amount | None, bonus: Amount
    ) -> None:
        """A `pool` is rolled in place of the plain dice."""
        self.pool: Final = pool
        self.teams: Final = teams
        self.name: Final = name
        self.low: Final = low
        self.high: Final = high
        self.dice: Final = dice
        self.bonus: Final = bonus

    def run(self, state: State, here: i64) -> i64:
        for seat, team in enumerate(self._ranked(state, list(range(1, int(self.teams) + 1)))):
            state.data[ORDER + seat] = team
        if state.watched:
            state.note(notes.ORDERED, 0, 0, 0, "")
        return here + 1

    def _ranked(self, state: State, teams: list[int]) -> list[int]:
        """Highest first. A tie is settled completely before any lower one."""
        if len(teams) == 1:
            return teams
        state.spend(1_000)  # dice that can only tie must not recurse for long
        tied: dict[int, list[int]] = {}
        for team in teams:
            state.registers[YOU] = team
            pool = self.pool
            value = state.dice.roll(self.name, self.low, self.high, self.dice) if pool is None else pool.value(state)
            bonus = self.bonus.value(state)
            if state.watched:
                state.note(notes.TEAM_ROLLED if pool is None else notes.TEAM_TOTALLED, value, team, bonus, self.name)
            tied.setdefault(value + bonus, []).append(team)
        order: list[int] = []
        for score in sorted(tied, reverse=True):
            order += self._ranked(state, tied[score])
        return order


class Work:
    """What a status does each turn or round to a piece: to all that are under it, or to those of one class."""

    def __init__(self, rule: Rule, body: Step, unit: i64, piece_class: i64) -> None:
        self.rule: Final = rule
        self.body: Final = body
        self.unit: Final = unit
        self.piece_class: Final = piece_class  # or NOTHING


class Works(Step):
    """All the work of one status, on the piece in a register."""

    def __init__(self, world: World, status: Status, is_aura: bool, piece: i64, works: list[Work]) -> None:
        self.world: Final = world
        self.status: Final = status
        self.is_aura: Final = is_aura
        self.piece: Final = piece
        self.works: Final = vec[Work](works)
        self.classes: Final = vec[i64]([work.piece_class for work in works])

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        held: i64 = 0
        if not self.is_aura:
            record = self.world.holder_over(state, self.status, piece)
            held = state.get(record + self.status.slot) if record else ZERO
            if not held:  # earlier work has ended it
                return 0
        own, loadout, loadouts = state.get(piece + CLASS), state.get(piece + LOADOUT), self.world.loadouts
        for index in range(len(self.classes)):
            wanted = self.classes[index]
            if wanted in (own, NOTHING) or (loadouts.have_cards and loadouts.all[loadout].has_class(wanted)):
                self._do(state, self.works[index], piece, held)
        return 0

    def _do(self, state: State, work: Work, piece: i64, held: i64) -> None:
        if self.world.counts_now(state, piece, held, work.unit):
            work.rule.bind(state, piece)
            if state.watched:
                state.note(notes.WORKED, piece, self.status.index, 0, "")
            work.body.run(state)


class Upkeep(Instruction):
    def __init__(self, world: World, statuses: list[Status], loops: list[Step]) -> None:
        """Each status has a loop over the pieces that are under it."""
        self.world: Final = world
        self.holders: Final = vec[i64]([status.holders for status in statuses])
        self.loops: Final = vec[Step](loops)
        self.bits: Final = bits_of(statuses)

    def run(self, state: State, here: i64) -> i64:
        for index in range(len(self.loops) if state.data[HELD] & self.bits else ZERO):
            if state.get(self.holders[index]):
                self.loops[index].run(state)
        self.world.settle(state)
        return here + 1


class CountDown(Instruction):
    def __init__(self, world: World, statuses: list[Status], rounds: bool, block: i64) -> None:
        self.block: Final = block
        self.world: Final = world
        self.statuses: Final = vec[Status](statuses)
        self.rounds: Final = rounds

    def run(self, state: State, here: i64) -> i64:
        for index in range(len(self.statuses) if state.data[TIMED] else ZERO):
            if state.data[TIMED] & self.statuses[index].bit and state.data[self.statuses[index].holders]:
                self._count_holders(state, self.statuses[index])
        self.world.settle(state)
        return here + 1

    def _count_holders(self, state: State, status: Status) -> None:
        world = self.world
        if status.held_by == ON_PIECE:
            for slot in range(self.block, holders(state, world, status, self.block)):
                self._count(state, state.registers[slot], status)
        elif status.held_by == ON_AREA:
            area = state.data[FIRST_AREA]
            while area:
                following = state.get(area + NEXT)
                self._count(state, area, status)
                area = following
        else:
            for team in range(world.teams + 1):
                self._count(state, world.team_record(team), status)

    def _count(self, state: State, record: i64, status: Status) -> None:
        held = state.get(record + status.slot)
        left = held >> LEFT_SHIFT & LEFT_MASK
        unit = held >> UNIT_SHIFT
        if left and (unit == ROUNDS) == self.rounds and self.world.counts_now(state, record, held, unit):
            if left == 1:
                self.world.clear(state, record, status)
            else:
                state.put_held(record + status.slot, held - (1 << LEFT_SHIFT))
