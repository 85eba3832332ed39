"""What a game remembers of its earlier turns. A game whose rules never ask has none of this in its state."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.digests import EMPTY, MASK, mixed
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    CLASS,
    DECIDER,
    FIRST_AREA,
    HELD,
    NEXT,
    ONE,
    PIECES,
    STAMP_SHIFT,
    TEAM,
    TURN,
    ZERO,
)
from rulewright.machine.core.state import Amount, Condition, Effect, State
from rulewright.machine.model.piles import FACE, Pile
from rulewright.machine.model.world import World
from rulewright.machine.nodes.order import next_in_order

AREA: Final[i64] = 1_073_741_824  # tells an area from a piece on its cell
UNSTAMPED: Final[i64] = (1 << STAMP_SHIFT) - 1  # a status is the same whenever it was gained

# A history's slots. The turn in which each ability was last used follows, and then the ring of positions.
FIRST_TURN: Final[i64] = 0
LAST_ACTION: Final[i64] = 1
LAST_USES: Final[i64] = 2


def _of_pile(state: State, pile: Pile) -> i64:
    """The order of its cards counts only if nobody sees them, as in a deck."""
    digest = ONE
    for slot in range(state.data[pile.slot], state.get(pile.slot + 1)):
        card = mixed(mixed(EMPTY, state.data[slot] & FACE), ZERO)
        digest = (digest + card) & MASK if pile.viewers else mixed(digest, card)
    return digest


class History:
    def __init__(
        self, world: World, slot: i64, abilities: i64, turns: i64, stats: list[int], piles: list[Pile]
    ) -> None:
        """It keeps a hash of the position at the start of the last `turns`. `stats` are the slots in a record."""
        self.world: Final = world
        self.slot: Final = slot
        self.ring: Final = slot + LAST_USES + abilities
        self.turns: Final = turns
        self.stats: Final = vec[i64](stats)
        self.piles: Final = vec[Pile](piles)
        self.statuses: Final = vec[i64]([status.slot for status in world.statuses])

    def digest(self, state: State, to_play: i64) -> i64:
        """Never 0. Like pieces that have changed places leave it the same."""
        data, world = state.data, self.world
        digest = mixed(EMPTY, to_play)
        for cell in range(world.size if world.ground.slot else ZERO):
            digest = mixed(digest, data[world.ground.slot + cell])
        roster = world.roster(0)
        for slot in range(roster, roster + data[PIECES]):
            piece = data[slot]
            key = data[piece + CLASS] << 16 | data[piece + AT] << 3 | data[piece + TEAM]
            digest ^= self._of_record(data, piece, key)
        for team in range(world.teams + 1):
            digest ^= self._of_record(data, world.team_record(team), ~team)
        area = data[FIRST_AREA]
        while area:
            digest ^= self._of_record(data, area, AREA | data[area + AT] << 3 | data[area + TEAM])
            area = data[area + NEXT]
        for pile in self.piles:
            digest = mixed(digest, _of_pile(state, pile))
        return digest | ONE

    def _of_record(self, data: vec[i64], record: i64, key: i64) -> i64:
        digest = mixed(EMPTY, key)
        for index in range(len(self.stats)):
            digest = mixed(digest, data[record + self.stats[index]])
        for index in range(len(self.statuses) if data[HELD] else ZERO):
            held = data[record + self.statuses[index]]
            if held:
                digest = mixed(mixed(digest, index), held & UNSTAMPED)
        return mixed(digest, ZERO)


class BeginTurn(Effect):
    def __init__(self, history: History) -> None:
        self.history: Final = history

    def apply(self, state: State, measured: i64) -> i64:
        history, turn = self.history, state.data[TURN]
        if not state.get(history.slot + FIRST_TURN):  # a position may start at any turn
            state.data[history.slot + FIRST_TURN] = turn
        if history.turns:
            state.data[history.ring + turn % history.turns] = history.digest(state, state.data[DECIDER])
        return 0


class NoteUse(Effect):
    def __init__(self, history: History, ability: i64) -> None:
        self.slot: Final = history.slot
        self.ability: Final = ability

    def apply(self, state: State, measured: i64) -> i64:
        state.data[self.slot + LAST_ACTION] = state.data[self.slot + LAST_USES + self.ability] = state.data[TURN]
        return 0


class TurnsSince(Amount):
    def __init__(self, history: History, abilities: list[int]) -> None:
        self.slot: Final = history.slot
        self.abilities: Final = vec[i64](abilities)

    def value(self, state: State) -> i64:
        first = state.get(self.slot + FIRST_TURN)
        last = first - 1 if first else state.data[TURN]
        for ability in self.abilities:
            last = max(last, state.get(self.slot + LAST_USES + ability))
        return state.data[TURN] - last


class Repeated(Condition):
    """Once the team has acted, the position is taken as the one that the next team will start from."""

    def __init__(self, history: History, times: i64, turns: i64) -> None:
        self.history: Final = history
        self.times: Final = times
        self.turns: Final = turns

    def holds(self, state: State) -> bool:
        history, data = self.history, state.data
        turn, to_play = data[TURN], data[DECIDER]
        latest = turn - 1
        if data[history.slot + LAST_ACTION] == turn:
            latest, to_play = turn, next_in_order(state, history.world.teams, to_play, 1, 0)
        if latest < 1:
            return False
        digest, place = history.digest(state, to_play), latest % history.turns
        times: i64 = 1
        oldest = place + 1 - min(self.turns, latest)
        for slot in range(history.ring + max(ZERO, oldest), history.ring + place + 1):
            times += ONE if data[slot] == digest else ZERO
        for slot in range(history.ring + history.turns + oldest, history.ring + history.turns):  # it wraps round
            times += ONE if data[slot] == digest else ZERO
        return times >= self.times
