"""Reads and changes the order of play."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.layout import ONE, ORDER, OUT, ZERO
from rulewright.machine.core.state import State, Step
from rulewright.machine.nodes.selectors import Filter, Selector


def next_in_order(state: State, teams: i64, team: i64, way: i64, passed_over: i64) -> i64:
    """The nearest other team, going `way` (1 or -1) round the order, that is still in and has no bit in
    `passed_over`. If there is none, the team itself."""
    data, seat = state.data, ZERO
    while seat < teams - 1 and data[ORDER + seat] != team:
        seat += 1
    for _step in range(teams - 1):
        seat += way
        seat = ZERO if seat == teams else teams - 1 if seat < 0 else seat
        other = data[ORDER + seat]
        if not data[OUT + other] and not passed_over >> other & 1:
            return other
    return team


class StartWith(Step):
    """Turns the order of play round to the first team that is wanted. With no selector, that is the next still in."""

    def __init__(self, teams: i64, wanted: Selector | None) -> None:
        self.teams: Final = teams
        self.wanted: Final = wanted

    def run(self, state: State) -> i64:
        seat = self._seat(state)
        for _turn in range(seat):
            first = state.data[ORDER]
            for later in range(ONE, self.teams):
                state.data[ORDER + later - 1] = state.get(ORDER + later)
            state.data[ORDER + self.teams - 1] = first
        if seat and state.watched:
            state.note(notes.ORDERED, 0, 0, 0, "")
        return 0

    def _seat(self, state: State) -> i64:
        wanted = self.wanted
        for seat in range(ONE if wanted is None else ZERO, self.teams):
            team = state.get(ORDER + seat)
            if not state.get(OUT + team) and (wanted is None or wanted.has(state, team)):
                return seat
        return 0


class Neighbour(Filter):
    """Passes the nearest other team that is still in, going `way` (1 or -1) round the order from the one in `you`."""

    def __init__(self, teams: i64, you: i64, way: i64) -> None:
        self.teams: Final = teams
        self.you: Final = you
        self.way: Final = way

    def passes(self, state: State, value: i64) -> bool:
        you = state.registers[self.you]
        return value != you and value == next_in_order(state, self.teams, you, self.way, 0)
