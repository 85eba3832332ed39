"""Winning, losing and drawing. Every team is judged before anything is declared, so that no seat has an edge."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import DECIDER, DRAW, ENDING, LOST, ONE, OUT, RESULT, YOU, ZERO
from rulewright.machine.core.state import Condition, State
from rulewright.machine.model.sides import Sides
from rulewright.machine.nodes.conditions import Fixed
from rulewright.machine.nodes.order import next_in_order

WIN: Final[i64] = 0
LOSE: Final[i64] = 1
TIE: Final[i64] = 2

# Whom an ending is tested for
EACH_TEAM: Final[i64] = 0
CURRENT_TEAM: Final[i64] = 1
NEXT_TEAM: Final[i64] = 2


class Ending:
    """With a `countdown`, the first time that the condition holds sets `slot`, and the ending comes when that has
    been counted down."""

    def __init__(
        self, index: i64, verdict: i64, condition: Condition, countdown: i64, slot: i64, tested_for: i64
    ) -> None:
        self.tested_for: Final = tested_for
        self.index: Final = index
        self.verdict: Final = verdict
        self.condition: Final = condition
        self.countdown: Final = countdown
        self.slot: Final = slot

    def sole_team(self, state: State, teams: i64) -> i64:
        decider = state.data[DECIDER]
        return next_in_order(state, teams, decider, 1, 0) if self.tested_for == NEXT_TEAM else decider

    def teams_meeting(self, state: State, teams: i64) -> i64:
        """A bit for each team that is still in and meets the condition."""
        if self.tested_for != EACH_TEAM:
            you = state.registers[YOU] = self.sole_team(state, teams)
            return ONE << you if not state.get(OUT + you) and self.condition.holds(state) else ZERO
        found: i64 = 0
        for team in range(1, teams + 1):
            if not state.get(OUT + team):
                state.registers[YOU] = team
                if self.condition.holds(state):
                    found |= 1 << team
        return found

    def arm(self, state: State) -> None:
        if self.condition.holds(state):
            state.data[self.slot] = self.countdown

    def draws(self, state: State) -> bool:
        if not self.countdown:
            return self.condition.holds(state)
        if not state.data[self.slot]:
            self.arm(state)
            return False
        state.data[self.slot] -= 1
        return not state.data[self.slot]


class Endings:
    def __init__(self, sides: Sides, endings: list[Ending]) -> None:
        self.sides: Final = sides
        self.teams: Final = sides.teams
        endings = [one for one in endings if not isinstance(one.condition, Fixed) or one.condition.answer]
        self.decisive: Final = vec[Ending]([ending for ending in endings if ending.verdict != TIE])
        self.draws: Final = vec[Ending]([ending for ending in endings if ending.verdict == TIE])

    def arm(self, state: State) -> None:
        for ending in self.draws:
            if ending.countdown:
                state.registers[YOU] = ending.sole_team(state, self.teams)
                ending.arm(state)
        state.registers[YOU] = state.data[DECIDER]

    def pending(self, state: State) -> bool:
        """Whether a check now would decide the game, or put the deciding team out. The next team can wait."""
        out: i64 = 0
        for ending in self.decisive:
            met = ZERO if ending.tested_for == NEXT_TEAM else ending.teams_meeting(state, self.teams)
            if met and ending.verdict == WIN:
                return True
            out |= met
        return out != 0 and (out >> state.data[DECIDER] & 1 != 0 or self._result(self._still_in(state) & ~out) != 0)

    def check(self, state: State) -> None:
        winners: i64 = 0
        losers: i64 = 0
        cause: i64 = 0
        for index in range(len(self.decisive)):
            ending = self.decisive[index]
            met = ending.teams_meeting(state, self.teams)
            if not met:
                continue
            if not winners:
                cause = ending.index
            if ending.verdict == WIN:
                winners |= met
            else:
                losers |= met
        if winners or losers:
            self._decide(state, winners, losers, cause)
        for index in range(len(self.draws)):
            ending = self.draws[index]
            state.registers[YOU] = ending.sole_team(state, self.teams)
            if not state.data[RESULT] and ending.draws(state):
                _declare(state, DRAW, ending.index)
        state.registers[YOU] = state.data[DECIDER]

    def _decide(self, state: State, winners: i64, losers: i64, cause: i64) -> None:
        if winners:
            _declare(state, self._sole_side(winners) or DRAW, cause)
            return
        for team in range(1, self.teams + 1):
            if losers >> team & 1:
                state.data[OUT + team] = 1
                if state.watched:
                    state.note(notes.PUT_OUT, team, cause, 0, "")
        result = self._result(self._still_in(state))
        if result:
            _declare(state, result, cause)

    def _still_in(self, state: State) -> i64:
        teams: i64 = 0
        for team in range(1, self.teams + 1):
            if not state.get(OUT + team):
                teams |= 1 << team
        return teams

    def _result(self, left: i64) -> i64:
        """Once only these teams are still in; 0 if the game goes on. A side with no enemy cannot win by lasting."""
        if self.sides.is_one_side:
            return ZERO if left else LOST
        if not left:
            return DRAW
        return self._sole_side(left) or (ZERO if left & ~self.sides.scripted else LOST)

    def _sole_side(self, teams: i64) -> i64:
        """The first team of the side that all of these are on, or 0 if they are on several."""
        for team in range(1, self.teams + 1):
            if not teams & ~self.sides.friends[team]:
                return team
        return 0


def _declare(state: State, result: i64, ending: i64) -> None:
    state.data[RESULT] = result
    state.data[ENDING] = ending
    if state.watched:
        state.note(notes.ENDED, result, ending, 0, "")
