"""Reads and changes the order of play."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.layout import ONE, ORDER, OUT, ZERO
from rulewright.machine.core.state import State, Step
from rulewright.machine.nodes.selectors import Filter, Selector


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
                state.data[ORDER + later - 1] = state.data[ORDER + later]
            state.data[ORDER + self.teams - 1] = first
        if seat and state.watched:
            state.note(notes.ORDERED, 0, 0, 0, "")
        return 0

    def _seat(self, state: State) -> i64:
        wanted = self.wanted
        for seat in range(ONE if wanted is None else ZERO, self.teams):
            team = state.data[ORDER + seat]
            if not state.data[OUT + team] and (wanted is None or wanted.has(state, team)):
                return seat
        return 0


class Neighbour(Filter):
    """Passes the nearest other team that is still in, going `way` (1 or -1) round the order from the one in `you`."""

    def __init__(self, teams: i64, you: i64, way: i64) -> None:
        self.teams: Final = teams
        self.you: Final = you
        self.way: Final = way

    def passes(self, state: State, value: i64) -> bool:
        for own in range(self.teams):
            if state.data[ORDER + own] == state.registers[self.you]:
                for steps in range(ONE, self.teams):
                    team = state.data[ORDER + (own + self.teams + steps * self.way) % self.teams]
                    if not state.data[OUT + team]:
                        return team == value
        return False
