"""The changes that steps make to a state, and the triggers that those set off."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.bodies import Bodies, Body
from rulewright.machine.board.ground import Ground
from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    CELLS,
    EVERYTHING,
    FALLEN,
    FELLED_BY,
    FIRST_AREA,
    LARGEST,
    PIECES,
    PRESENT,
    STACKS_MASK,
)
from rulewright.machine.core.state import State, Step
from rulewright.machine.model.footing import Footing
from rulewright.machine.model.loadouts import Loadouts, PieceClass
from rulewright.machine.model.records import Records
from rulewright.machine.model.sides import Sides
from rulewright.machine.model.standing import ON_PIECE, Bans, Status, Wall
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.triggers import Channel, Listener, enqueue


class World(Records):
    def __init__(
        self,
        ground: Ground,
        sides: Sides,
        census: i64,
        board_record: i64,
        stride: i64,
        stats: list[Stat],
        statuses: list[Status],
        loadouts: Loadouts,
    ) -> None:
        super().__init__(ground, sides.teams, census, board_record, stride, statuses, loadouts)
        self.board: Final = ground.board
        self.ground: Final = ground
        for status in statuses:
            status.bodies = ground.bodies
        self.no_room: i64 = 0  # the reason why a large piece may not go where it does not fit
        self.footing: Footing | None = None
        self.always_held: i64 = 0  # the bits of the terrains, whose rules work as a status's do
        self.sides: Final = sides
        self.stats: Final = stats
        self.vitals: Final = vec[Stat]([stat for stat in stats if stat.is_vital])
        self.listeners: Final[list[Listener]] = []
        self.on_defeat: Final = Channel()
        self.on_victory: Final = Channel()
        self.on_move: Final = Channel()
        self.on_enter: Final = Channel()
        self.on_loss: Final = vec[Channel]([Channel() for _ in stats])
        self.on_gain: Final = vec[Channel]([Channel() for _ in stats])
        self.on_given: Final = vec[Channel]([Channel() for _ in statuses])
        self.on_cleared: Final = vec[Channel]([Channel() for _ in statuses])
        self.rooted = Bans([])
        self.walls = vec[Wall]()
        self.hindered = False
        self.varying_pools = vec[Stat]()

    def fill(self, rooted: Bans, walls: list[Wall]) -> None:
        self.rooted = rooted
        self.walls = vec[Wall](walls)
        self.hindered = bool(walls) or len(rooted.all) > 0 or self.footing is not None or self.bodies is not None

    def watch_pools(self) -> None:
        """Call it once the stats have their modifiers."""
        self.varying_pools = vec[Stat]([stat for stat in self.stats if stat.is_pool and stat.modified])

    def channel(self, event: str, index: i64) -> Channel:
        channels = {"loses": self.on_loss, "gains": self.on_gain, "gained": self.on_given, "ended": self.on_cleared}
        return channels[event][index]

    # Pieces

    def transform(self, state: State, piece: i64, piece_class: PieceClass) -> None:
        """The piece takes the new class's stats, and each of its pools stays as far from full as it was.
        Nothing happens if its shape would change and there is no place for that."""
        loadout, bodies, cell = self.loadout(state, piece), self.bodies, state.get(piece + AT)
        reshaped = bodies is not None and bodies.by_class[piece_class.index] is not bodies.of(state.data, piece)
        if bodies is not None and reshaped:
            if not state.get(piece + PRESENT) or not self.admits(state, piece_class, cell, piece):
                return
            bodies.mark(state.data, piece, 0)
        missing = [(stat, stat.maximum(state, piece) - stat.read(state, piece)) for stat in self.stats if stat.is_pool]
        for status, _ in loadout.classes[0].statuses:
            self._drop(state, piece, status)
        self.count_in(state.data, piece, -state.get(piece + PRESENT))
        self.equip(state, piece, self.loadouts.loadout([piece_class, *loadout.classes[1:]], loadout.places))
        self.count_in(state.data, piece, state.get(piece + PRESENT))
        state.forget_search()
        if bodies is not None and reshaped:
            bodies.mark(state.data, piece, piece)
        for stat, amount in missing:
            stat.fill_but(state, piece, amount)
        if state.watched:
            state.note(notes.BECAME, piece, piece_class.index, 0, "")

    def remove(self, state: State, piece: i64) -> None:
        if state.get(piece + PRESENT):
            self.tell_defeat(state, piece)
            self.take_off(state, piece)

    def tell_defeat(self, state: State, piece: i64) -> None:
        if state.watched:
            state.note(notes.REMOVED, piece, 0, 0, "")
        victor = state.get(piece + FELLED_BY)
        if self.on_defeat.heard:
            self.announce(state, self.on_defeat, piece, victor, 0)
        if self.on_victory.heard and victor and victor != piece and state.get(victor + PRESENT):
            self.announce(state, self.on_victory, victor, piece, 0)

    # Moving

    def hindrance(self, state: State, piece: i64, cell: i64) -> i64:
        """The reason why the piece may not be moved to the cell, or 0. Every kind of move asks here."""
        if not self.hindered:
            return 0
        if state.data[FIRST_AREA]:
            for wall in self.walls:
                if wall.stops(state, state.get(piece + AT), cell):
                    return wall.reason
        if not self.has_room(state, piece, cell):
            return self.no_room
        if self.footing is not None and not self.can_stand(state, piece, cell):
            return self.footing.reason
        return self.rooted.reason(state, piece)

    def has_room(self, state: State, piece: i64, cell: i64) -> bool:
        """For a large piece: whether it fits there. For any other, what stands on the cell is the caller's to test."""
        bodies = self.bodies
        if bodies is None:
            return True
        body = bodies.of(state.data, piece)
        return not body.is_large or body.has_room(state.data, cell, piece)

    def can_stand(self, state: State, piece: i64, cell: i64) -> bool:
        footing, bodies = self.footing, self.bodies
        if bodies is not None:
            ways = EVERYTHING if footing is None else footing.ways(state, piece)
            return self.has_room(state, piece, cell) and self._bears(state, bodies.of(state.data, piece), cell, ways)
        if footing is None:
            return True
        open_to = footing.open_to[self.ground.terrain(state.data, cell)]
        return open_to == EVERYTHING or open_to & footing.ways(state, piece) != 0

    def admits(self, state: State, piece_class: PieceClass, cell: i64, leaving: i64) -> bool:
        """Whether a new piece of the class could stand there, once the piece `leaving`, if any, is gone."""
        footing, bodies = self.footing, self.bodies
        ways = EVERYTHING if footing is None else footing.ways_of_new(piece_class)
        if bodies is not None:
            body = bodies.by_class[piece_class.index]
            return body.has_room(state.data, cell, leaving) and self._bears(state, body, cell, ways)
        return footing is None or footing.open_to[self.ground.terrain(state.data, cell)] & ways != 0

    def _bears(self, state: State, body: Body, anchor: i64, ways: i64) -> bool:
        footing = self.footing
        for cell in body.covers[anchor].cells:
            if footing is not None and not footing.open_to[self.ground.terrain(state.data, cell)] & ways:
                return False
        return True

    def pass_through(self, state: State, piece: i64, cell: i64) -> None:
        """The piece enters a cell on its way, which another may hold, and is under that cell's rules for a moment."""
        if self.on_enter.heard:
            start = state.get(piece + AT)
            state.data[piece + AT] = cell
            self.announce(state, self.on_enter, piece, piece, cell)
            state.data[piece + AT] = start

    def move(self, state: State, piece: i64, cell: i64) -> None:
        """Whatever stands on the cell takes the piece's place, unless either is large."""
        data = state.data
        start = data[piece + AT]
        other = data[CELLS + cell]
        bodies = self.bodies
        if bodies is not None and (bodies.of(data, piece).is_large or (other and bodies.of(data, other).is_large)):
            self._move_body(state, bodies, piece, cell)
            return
        self.occupancy.put(data, start, other)
        self.occupancy.put(data, cell, piece)
        data[piece + AT] = cell
        if other:
            data[other + AT] = start
        state.forget_search()
        if state.watched or self.on_move.heard or self.on_enter.heard:
            self.tell_move(state, piece, start)
            if other:
                self.tell_move(state, other, cell)

    def _move_body(self, state: State, bodies: Bodies, piece: i64, cell: i64) -> None:
        start = state.get(piece + AT)
        if bodies.of(state.data, piece).has_room(state.data, cell, piece):
            self.mark(state, piece, 0)
            state.data[piece + AT] = cell
            self.mark(state, piece, piece)
            self.tell_move(state, piece, start)

    def tell_move(self, state: State, piece: i64, start: i64) -> None:
        if state.watched:
            state.note(notes.MOVED, piece, start, state.get(piece + AT), "")
        if self.on_enter.heard:
            self.announce(state, self.on_enter, piece, piece, state.get(piece + AT))
        if self.on_move.heard:
            self.announce(state, self.on_move, piece, piece, 0)

    # Stats

    def gain(self, state: State, record: i64, stat: Stat, amount: i64, source: i64) -> i64:
        held = stat.held(state, record)
        amount = max(0, min(amount, stat.maximum(state, record) - held))
        if amount:
            self._store(state, record, stat, held + amount)
        if state.watched:
            state.note(notes.GAINED, record, stat.index, amount, "")
        if amount and self.on_gain[stat.index].heard:
            self.announce(state, self.on_gain[stat.index], record, source, amount)
        return amount

    def lose(self, state: State, record: i64, stat: Stat, amount: i64, leave: i64, source: i64) -> i64:
        """The stat's `losses` have already been applied to the amount."""
        if amount > 0:
            for shield in stat.shields:
                absorbed = min(amount, state.get(record + shield.slot) & STACKS_MASK)
                if absorbed:
                    amount -= absorbed
                    if state.watched:
                        state.note(notes.ADDED, -absorbed, shield.index + 1, 0, "")
                    self.take_stacks(state, record, shield, absorbed)
        stored, held = state.get(record + stat.slot), stat.held(state, record)
        amount = max(0, min(amount, held - leave))
        if amount:
            self.deplete(state, record, stat, held - amount, source)
        if state.watched:
            state.note(notes.LOST, record, stat.index, amount, "")
            if amount and stored > held:  # what was waiting to spill went with it
                state.note(notes.ASSIGNED, record, stat.index, held - amount, "")
        if amount and self.on_loss[stat.index].heard:
            self.announce(state, self.on_loss[stat.index], record, source, amount)
        return amount

    def assign(self, state: State, record: i64, stat: Stat, value: i64, source: i64) -> i64:
        """Set a stat, as nearly as its limits allow, and return its new value. No trigger answers this."""
        value = max(stat.least, min(value, stat.maximum(state, record)))
        self.deplete(state, record, stat, value, source)
        if state.watched:
            state.note(notes.ASSIGNED, record, stat.index, value, "")
        return value

    def deplete(self, state: State, record: i64, stat: Stat, value: i64, source: i64) -> None:
        """Store a value that may be the piece's end. The caller tells the log."""
        if value <= 0 and stat.is_vital and state.get(record + stat.slot) > 0:
            state.data[FALLEN] = 1
            state.data[record + FELLED_BY] = source
        self._store(state, record, stat, value)

    def _store(self, state: State, record: i64, stat: Stat, value: i64) -> None:
        if value > LARGEST and not stat.is_pool:
            raise stat.too_large()
        stat.write(state, record, value)

    def spill(self, state: State) -> None:
        """What is above a maximum that has fallen is gone for good. Until this is called, it is only out of sight."""
        roster = self.roster(0)
        for stat in self.varying_pools:
            for slot in range(roster, roster + state.data[PIECES]):
                piece = state.data[slot]
                maximum = stat.maximum(state, piece)
                if state.get(piece + stat.slot) > maximum:
                    stat.write(state, piece, maximum)
                    if state.watched:
                        state.note(notes.ASSIGNED, piece, stat.index, maximum, "")

    # Statuses

    def give(self, state: State, record: i64, status: Status, stacks: i64, lasts: i64, unit: i64, source: i64) -> None:
        if self.hold(state, record, status, stacks, lasts, unit):
            if state.watched:
                state.note(notes.GIVEN, record, status.index, lasts, "")
            if self.on_given[status.index].heard:
                self._announce_under(state, self.on_given[status.index], record, status, source)

    def clear(self, state: State, record: i64, status: Status) -> None:
        if state.get(record + status.slot):
            if state.watched:
                state.note(notes.CLEARED, record, status.index, state.get(record + AT), "")
            if self.on_cleared[status.index].heard:
                self._announce_under(state, self.on_cleared[status.index], record, status, 0)
            self._drop(state, record, status)

    def take_stacks(self, state: State, record: i64, status: Status, stacks: i64) -> None:
        if stacks >= state.get(record + status.slot) & STACKS_MASK:
            self.clear(state, record, status)
        elif stacks > 0:
            state.put_held(record + status.slot, state.get(record + status.slot) - stacks)

    # Events

    def announce(self, state: State, channel: Channel, piece: i64, other: i64, amount: i64) -> None:
        if piece <= self.team_record(self.teams):  # a team's stat has changed, and standing rules are about pieces
            return
        for listener in channel.listeners:
            stacks = listener.rule.stacks(state, piece)
            if stacks:
                told = amount if amount or channel is self.on_enter else stacks
                self.set_off(state, listener, piece, other if other else piece, told)

    def set_off(self, state: State, listener: Listener, piece: i64, other: i64, amount: i64) -> None:
        """For a piece that is under the listener's rule."""
        if listener.body is None:
            self.clear(state, self.holder_over(state, listener.rule.status, piece), listener.rule.status)
        else:
            enqueue(state, self.listeners, listener, piece, other, amount)

    def _announce_under(self, state: State, channel: Channel, record: i64, status: Status, source: i64) -> None:
        if status.held_by == ON_PIECE:
            self.announce(state, channel, record, source, 0)
            return
        roster = self.roster(0)
        for slot in range(roster, roster + state.data[PIECES]):
            piece = state.data[slot]
            if self.holder_over(state, status, piece) == record:
                self.announce(state, channel, piece, source, 0)

    def settle(self, state: State) -> None:
        """Remove the fallen together, then run each waiting trigger, first come first served."""
        self.take_stock(state)
        if state.triggered:
            self._run_triggers(state)

    def take_stock(self, state: State) -> None:
        if state.data[FALLEN]:
            self._remove_fallen(state)
        if len(self.varying_pools):
            self.spill(state)

    def _run_triggers(self, state: State) -> None:
        state.cause = 0
        while state.cause < len(state.triggers):
            body = self.begin_trigger(state, state.triggers[state.cause])
            if body is not None:
                body.run(state)
                self.take_stock(state)
            state.cause += 1
        state.forget_triggers()

    def begin_trigger(self, state: State, trigger: tuple[int, int, int, int, int]) -> Step | None:
        """Its steps, ready to run; None if it has lapsed."""
        index, piece, other, amount, _ = trigger
        listener = self.listeners[index]
        if listener.body is None or not (listener.outlives_piece or state.get(piece + PRESENT)):
            return None
        rule = listener.rule
        rule.bind(state, piece)
        state.registers[rule.register + 2] = other
        state.registers[rule.register + 3] = amount
        if state.watched:
            state.note(notes.WORKED, piece, rule.status.index, 0, "")
        return listener.body

    def _remove_fallen(self, state: State) -> None:
        """All are told of, in the order of their cells, while all still stand: one may be under another's aura."""
        state.data[FALLEN] = 0
        if state.watched or self.on_defeat.heard or self.on_victory.heard:
            for cell in range(self.size):
                piece = state.get(CELLS + cell)
                if piece and state.get(piece + AT) == cell and self.has_fallen(state, piece):
                    self.tell_defeat(state, piece)
        roster = self.roster(0)
        slot = roster + state.data[PIECES] - 1
        while slot >= roster:  # backwards, since a removal moves the last piece into the gap
            if self.has_fallen(state, state.data[slot]):
                self.take_off(state, state.data[slot])
            slot -= 1

    def has_fallen(self, state: State, piece: i64) -> bool:
        for stat in self.vitals:
            if state.get(piece + stat.slot) <= 0 and state.get(piece + stat.slot + 1):
                return True
        return False
