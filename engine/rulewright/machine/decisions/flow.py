"""The order of play, as a list of instructions. Its position is plain data, so a match can be copied."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import bit_count, lowest
from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import append, vec
from rulewright.machine.core.layout import (
    ACTOR,
    DECIDER,
    NOTHING,
    ONE,
    ORDER,
    ORDER_GIVEN,
    OUT,
    ROUND,
    STAMP,
    TURN,
    TURN_OVER,
    TURN_STAMP,
    YOU,
    ZERO,
)
from rulewright.machine.core.state import Amount, Condition, State, Step
from rulewright.machine.core.vectors import zeros
from rulewright.machine.decisions.endings import Endings
from rulewright.machine.model.world import World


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


class RanOut(Instruction):
    """Follows the last step of the flow."""

    def run(self, state: State, here: i64) -> i64:
        raise RulesError("the flow of play came to its end, and the game has no result")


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
        order = self._ranked(state, (ONE << self.teams + 1) - 2, vec[i64](capacity=self.teams))
        for seat in range(self.teams):
            state.data[ORDER + seat] = order[seat]
        if state.watched:
            state.note(notes.ORDERED, 0, 0, 0, "")
        return here + 1

    def _ranked(self, state: State, teams: i64, order: vec[i64]) -> vec[i64]:
        """Add some teams, which are bits, to the order: highest first. A tie is settled before any lower one."""
        if bit_count(teams) == 1:
            return append(order, lowest(teams))
        state.spend(1_000)  # dice that can only tie must not recurse for long
        scores = zeros(self.teams + 1)
        for team in range(ONE, self.teams + 1):
            if teams >> team & 1:
                scores[team] = self._roll(state, team)
        while teams:
            tied = _highest(scores, teams)
            order = self._ranked(state, tied, order)
            teams ^= tied
        return order

    def _roll(self, state: State, team: i64) -> i64:
        state.registers[YOU], pool = team, self.pool
        value = state.dice.roll(self.name, self.low, self.high, self.dice) if pool is None else pool.value(state)
        bonus = self.bonus.value(state)
        if state.watched:
            state.note(notes.TEAM_ROLLED if pool is None else notes.TEAM_TOTALLED, value, team, bonus, self.name)
        return value + bonus


def _highest(scores: vec[i64], teams: i64) -> i64:
    """Of some teams, those with the highest score."""
    best, tied = scores[lowest(teams)], ZERO
    for team in range(len(scores)):
        if teams >> team & 1 and scores[team] >= best:
            tied = (tied if scores[team] == best else ZERO) | ONE << team
            best = scores[team]
    return tied
