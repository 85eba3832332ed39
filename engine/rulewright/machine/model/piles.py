"""Zones of cards. A zone has one pile, or one for each team.

All the cards lie in one run of slots, pile after pile and top first. A card is one integer: which card it is, the
number of this copy, a bit for each team that knows it, and its lot. Cards that have been shuffled together are of one
lot, and a team that knows none of them cannot tell which is where.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import NOTHING, ONE, PIECES, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.model.triggers import Channel
from rulewright.machine.model.world import World

MOST_CARDS: Final[i64] = 4_000
FACE: Final[i64] = 4_095
COPY_SHIFT: Final[i64] = 12
KNOWN_SHIFT: Final[i64] = 24
IDENTITY: Final[i64] = 16_777_215  # its face and the number of its copy
ALL_TEAMS: Final[i64] = 126
LOT_SHIFT: Final[i64] = 32
BELOW_LOT: Final[i64] = 4_294_967_295
UNSHUFFLED: Final[i64] = 2_147_483_648  # on the top card of a pile that set-up has yet to shuffle


def known_to(card: i64) -> i64:
    """A bit for each team."""
    return card >> KNOWN_SHIFT & ALL_TEAMS


def copy_number(card: i64) -> i64:
    return card >> COPY_SHIFT & FACE


class Pile:
    """`slot` holds where its cards start, and the next slot where they stop. `viewers` has a bit for each team that
    sees them. `team` is 0 for a shared pile, and `limit` is NOTHING for none."""

    def __init__(self, index: i64, slot: i64, team: i64, viewers: i64, limit: i64, on_arrival: Channel) -> None:
        self.index: Final = index
        self.slot: Final = slot
        self.team: Final = team
        self.viewers: Final = viewers
        self.limit: Final = limit
        self.on_arrival: Final = on_arrival
        self.overflow: Pile | None = None
        self.refill: Pile | None = None

    def size(self, state: State) -> i64:
        return state.get(self.slot + 1) - state.data[self.slot]

    def find(self, state: State, face: i64) -> i64:
        """The slot of its topmost copy of a card, or 0."""
        data = state.data
        for slot in range(data[self.slot], data[self.slot + 1]):
            if data[slot] & FACE == face:
                return slot
        return 0


class Piles:
    """The last pile is for cards that have left the game. `lots` is the slot that counts lots."""

    def __init__(self, world: World, piles: list[Pile], lots: i64, room: i64) -> None:
        self.world: Final = world
        self.all: Final = vec[Pile](piles)
        self.gone: Final = piles[-1]
        self.lots: Final = lots
        self.end: Final = self.gone.slot + 1  # holds where the cards stop
        self.first: Final = self.end + 1
        self.room: Final = room
        self.everyone: Final = (ONE << world.teams + 1) - 2

    def clear(self, state: State) -> None:
        for slot in range(self.all[0].slot, self.first):
            state.data[slot] = self.first
        state.data[self.lots] = len(self.all)

    def set_up(self, state: State) -> None:
        for pile in self.all:
            if pile.size(state) and state.get(state.data[pile.slot]) & UNSHUFFLED:
                state.data[state.data[pile.slot]] ^= UNSHUFFLED
                self.shuffle(state, pile)

    def add(self, state: State, face: i64, pile: Pile, known: i64, lot: i64) -> i64:
        """Put a new card at the bottom of a pile, telling nobody. Returns its slot."""
        slot = state.data[self.end]
        if slot - self.first == self.room:
            raise RulesError(f"this game has room for {self.room:,} cards, and the rules have made more")
        state.data[slot] = face | slot - self.first << COPY_SHIFT | (known | pile.viewers) << KNOWN_SHIFT
        state.data[slot] |= lot << LOT_SHIFT
        state.data[self.end] = slot + 1
        return self._shift(state, slot, self.gone, pile, True)

    def create(self, state: State, face: i64, pile: Pile, to_bottom: bool) -> None:
        target = self._with_room(state, pile)
        if target is not None:
            slot = self.add(state, face, self.gone, self.everyone, self._new_lot(state))
            self._arrive(state, self._shift(state, slot, self.gone, target, to_bottom), NOTHING, target)

    def move(self, state: State, slot: i64, source: Pile, pile: Pile, to_bottom: bool, shown: i64) -> bool:
        """Returns whether the card found room. `shown` has a bit for each team that sees it on its way."""
        target = pile if pile is source else self._with_room(state, pile)
        if target is None:
            return False
        state.data[slot] |= (shown | target.viewers) << KNOWN_SHIFT
        self._arrive(state, self._shift(state, slot, source, target, to_bottom), source.index, target)
        return True

    def move_picked(
        self, state: State, slot: i64, source: Pile, pile: Pile, to_bottom: bool, shown: i64, picker: i64
    ) -> bool:
        """As `move`, for a card that is picked out from among the others. Nobody who cannot see the pile can follow
        which copy it is, but for the teams in `picker`."""
        target = pile if pile is source else self._with_room(state, pile)
        if target is None:
            return False
        data, blind = state.data, self.everyone & ~(source.viewers | picker)
        if blind:
            face, seeing = data[slot] & FACE, blind & (shown | target.viewers)
            surprised, forgotten = seeing & ~known_to(data[slot]), blind & ~seeing
            for other in range(data[source.slot], data[source.slot + 1]):
                doubted = surprised & known_to(data[other]) if data[other] & FACE == face else ZERO
                surprised &= ~doubted
                data[other] &= ~((doubted | forgotten) << KNOWN_SHIFT)
        return self.move(state, slot, source, target, to_bottom, shown)

    def _with_room(self, state: State, pile: Pile) -> Pile | None:
        if pile.limit == NOTHING or pile.size(state) < pile.limit:
            return pile
        spare = pile.overflow
        return spare if spare is not None and (spare.limit == NOTHING or spare.size(state) < spare.limit) else None

    def _shift(self, state: State, slot: i64, source: Pile, target: Pile, to_bottom: bool) -> i64:
        data = state.data
        card = data[slot]
        for bound in range(source.slot + 1, target.slot + 1):
            data[bound] -= 1
        for bound in range(target.slot + 1, source.slot + 1):
            data[bound] += 1
        place = data[target.slot + 1] - 1 if to_bottom else data[target.slot]
        while slot < place:
            data[slot] = data[slot + 1]
            slot += 1
        while slot > place:
            data[slot] = data[slot - 1]
            slot -= 1
        data[place] = card
        return place

    def _arrive(self, state: State, slot: i64, source: i64, target: Pile) -> None:
        if state.watched:
            state.note(notes.CARD_MOVED, state.data[slot], source, target.index, "")
        if target.on_arrival.heard and source != target.index:
            world = self.world
            roster = world.roster(target.team)
            for listed in range(roster, roster + state.get(PIECES + target.team)):
                piece = state.data[listed]
                for listener in target.on_arrival.listeners:
                    if listener.rule.stacks(state, piece):
                        world.set_off(state, listener, piece, piece, state.data[slot] & FACE)

    def show(self, state: State, slot: i64, pile: Pile, teams: i64) -> None:
        state.data[slot] |= teams << KNOWN_SHIFT
        if state.watched:
            state.note(notes.CARD_SHOWN, state.data[slot], pile.index, teams, "")

    def restock(self, state: State, pile: Pile) -> bool:
        """Returns whether the pile has a card, once an empty one has had its `refill` shuffled into it."""
        spare = pile.refill
        if not pile.size(state) and spare is not None and spare.size(state):
            if state.watched:
                state.note(notes.RESTOCKED, pile.index, spare.index, 0, "")
            while spare.size(state):
                self._shift(state, state.data[spare.slot], spare, pile, True)
            self.shuffle(state, pile)
        return pile.size(state) > 0

    def shuffle(self, state: State, pile: Pile) -> None:
        data = state.data
        start, end = data[pile.slot], data[pile.slot + 1]
        state.spend(end - start)
        lot = self._join_lots(state, start, end)
        if state.watched:
            state.note(notes.SHUFFLED, pile.index, end - start, 0, "")
        for slot in range(start, end):
            pick = state.dice.pick(end - slot)
            card = data[slot + pick]
            data[slot + pick] = data[slot]
            data[slot] = card & IDENTITY | pile.viewers << KNOWN_SHIFT | lot << LOT_SHIFT
            if state.watched:
                state.note(notes.PICKED, pick, data[slot], 0, "")

    def _new_lot(self, state: State) -> i64:
        state.data[self.lots] += 1
        return state.data[self.lots]

    def _join_lots(self, state: State, start: i64, end: i64) -> i64:
        """The lot of some cards that are shuffled together. It takes in each lot that has a secret among them."""
        data, lot = state.data, NOTHING
        for slot in range(start, end):
            own = data[slot] >> LOT_SHIFT
            if own != lot and known_to(data[slot]) != self.everyone:
                if lot == NOTHING:
                    lot = own
                    continue
                for other in range(self.first, data[self.end]):
                    if data[other] >> LOT_SHIFT == own:
                        data[other] = data[other] & BELOW_LOT | lot << LOT_SHIFT
        return self._new_lot(state) if lot == NOTHING else lot
