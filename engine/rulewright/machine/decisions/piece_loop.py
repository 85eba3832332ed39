"""The loop in which each piece acts once: in an order that its team chooses, or by a number of its own."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.layout import (
    ACTOR,
    DECIDER,
    ONE,
    ORDER,
    OUT,
    PIECES,
    PRESENT,
    TEAM,
    TURN_OVER,
    TURN_PIECE,
    YOU,
    ZERO,
)
from rulewright.machine.core.state import Amount, State, Step
from rulewright.machine.decisions.endings import Endings
from rulewright.machine.decisions.flow import Instruction, begin_turn
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter

HAS_ACTED: Final[i64] = -1  # in place of `waiting`: a starting position says that the piece sits the first loop out


class LoopSlots:
    """Where a game's loops over pieces keep their place. None is inside another, so they all share these."""

    def __init__(self, waiting: i64, chosen: i64, seat: i64, outer_team: i64) -> None:
        self.waiting: Final = waiting  # in a piece's record: whether it is still to act
        self.chosen: Final = chosen  # the piece of this pass, or 0 until the team has picked one
        self.seat: Final = seat  # in the order of play, of the next team to pick
        self.outer_team: Final = outer_team  # the one that was deciding as the loop began


class Waiting(Filter):
    def __init__(self, slots: LoopSlots) -> None:
        self.field: Final = slots.waiting

    def passes(self, state: State, value: i64) -> bool:
        return state.get(value + self.field) != 0


class NextPiece(Instruction):
    """Comes after the loop's body. With `everyone`, the pieces of all teams take part and each pass is a turn;
    otherwise only the deciding team's do. `rank` is worked out with a piece in `register`, and the highest is next."""

    def __init__(
        self,
        world: World,
        slots: LoopSlots,
        body: i64,
        everyone: bool,
        included: Filter | None,
        rank: Amount | None,
        register: i64,
        endings: Endings,
    ) -> None:
        self.world: Final = world
        self.slots: Final = slots
        self.body: Final = body
        self.everyone: Final = everyone
        self.included: Final = included
        self.rank: Final = rank
        self.register: Final = register
        self.endings: Final = endings

    def begin(self, state: State, here: i64) -> i64:
        roster, included = self.world.roster(0), self.included
        for slot in range(roster, roster + state.data[PIECES]):
            piece = state.data[slot]
            team = state.registers[YOU] = state.get(piece + TEAM)
            waits = (self.everyone or team == state.data[DECIDER]) and (not included or included.passes(state, piece))
            mark = piece + self.slots.waiting
            state.data[mark] = ONE if waits and state.data[mark] != HAS_ACTED else ZERO
        state.data[self.slots.seat] = 0
        state.data[self.slots.outer_team] = state.data[DECIDER]
        return self._go_on(state, here)

    def run(self, state: State, here: i64) -> i64:
        """A pass in which no piece acted is the team's last."""
        chosen = state.data[self.slots.chosen]
        if chosen:
            state.data[chosen + self.slots.waiting] = 0
        else:
            self._release(state, state.data[DECIDER])
        if not self.everyone and self.endings.pending(state):
            return self._leave(state, here)
        return self._go_on(state, here)

    def _go_on(self, state: State, here: i64) -> i64:
        if state.data[TURN_OVER] and not self.everyone:
            return self._leave(state, here)
        rank = self.rank
        piece = ZERO if rank is None else self._highest(state, rank)
        team = self._next_team(state) if rank is None else state.get(piece + TEAM) if piece else ZERO
        if not team:
            return self._leave(state, here)
        state.data[self.slots.chosen] = state.data[ACTOR] = piece
        state.data[DECIDER] = team
        if self.everyone:
            state.data[TURN_OVER] = 0
            state.data[TURN_PIECE] = piece
            begin_turn(state, team, piece)
        return self.body

    def _next_team(self, state: State) -> i64:
        """The next in the order of play that has a piece waiting, or 0."""
        teams = self.world.teams
        for step in range(teams):
            seat = (state.data[self.slots.seat] + step) % teams
            team = state.get(ORDER + seat)
            if not state.get(OUT + team) and self._has_waiting(state, team):
                state.data[self.slots.seat] = seat + 1
                return team
        return 0

    def _has_waiting(self, state: State, team: i64) -> bool:
        roster = self.world.roster(team)
        for slot in range(roster, roster + state.get(PIECES + team)):
            if state.get(state.data[slot] + self.slots.waiting):
                return True
        return False

    def _highest(self, state: State, rank: Amount) -> i64:
        """A tie goes to the team that is earlier in the order of play, then to the piece that entered play first."""
        best: i64 = 0
        highest: i64 = 0
        for seat in range(self.world.teams):
            team = state.registers[YOU] = state.get(ORDER + seat)
            roster = self.world.roster(team)
            for slot in range(roster, roster if state.get(OUT + team) else roster + state.get(PIECES + team)):
                piece = state.registers[self.register] = state.data[slot]
                if state.get(piece + self.slots.waiting):
                    value = rank.value(state)
                    is_older = value == highest and state.get(best + TEAM) == team and piece < best
                    if not best or value > highest or is_older:
                        best, highest = piece, value
        return best

    def _release(self, state: State, team: i64) -> None:
        roster = self.world.roster(team)
        for slot in range(roster, roster + state.get(PIECES + team)):
            state.data[state.data[slot] + self.slots.waiting] = 0

    def _leave(self, state: State, here: i64) -> i64:
        self._release(state, 0)
        state.data[self.slots.chosen] = state.data[ACTOR] = 0
        if self.everyone:
            state.data[TURN_OVER] = state.data[TURN_PIECE] = 0
            state.data[DECIDER] = state.data[self.slots.outer_team]
        return here + 1


class EnterPieceLoop(Instruction):
    """Comes before the body of the loop, whose NextPiece is at `place`."""

    def __init__(self, loop: NextPiece, place: i64) -> None:
        self.loop: Final = loop
        self.place: Final = place

    def run(self, state: State, here: i64) -> i64:
        return self.loop.begin(state, self.place)


class WithChosen(Step):
    """A step about the piece of this pass. It is passed over if no piece has acted, or if that one is gone."""

    def __init__(self, slots: LoopSlots, register: i64, step: Step) -> None:
        self.chosen: Final = slots.chosen
        self.register: Final = register
        self.step: Final = step

    def run(self, state: State) -> i64:
        piece = state.registers[self.register] = state.data[self.chosen]
        return self.step.run(state) if piece and state.get(piece + PRESENT) else ZERO
