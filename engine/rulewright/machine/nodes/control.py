"""Steps that decide which other steps run."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.tables import Board
from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, LARGEST, NOTHING, PRESENT, STAMP, STAMP_MASK, STAMP_SHIFT, ZERO
from rulewright.machine.core.state import Amount, Condition, Effect, State, Step, value_in
from rulewright.machine.model.standing import Status
from rulewright.machine.model.triggers import Channel
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Selector, gather

CANCELLED: Final[i64] = -1  # in place of an outcome: an answer has cancelled the rest of the steps


class Sequence(Step):
    def __init__(self, steps: list[Step]) -> None:
        self.steps: Final = vec[Step](steps)

    def run(self, state: State) -> i64:
        for step in self.steps:
            outcome = step.run(state)
            if outcome:
                return outcome
        return 0


def flattened(steps: list[Step]) -> list[Step]:
    flat: list[Step] = []
    for step in steps:
        if isinstance(step, Sequence):
            flat.extend([inner for inner in step.steps])
        else:
            flat.append(step)
    return flat


def sequence(steps: list[Step]) -> Step:
    flat = flattened(steps)
    return flat[0] if len(flat) == 1 else Sequence(flat)


class Store(Step):
    def __init__(self, register: i64, amount: Amount) -> None:
        self.register: Final = register
        self.amount: Final = amount

    def run(self, state: State) -> i64:
        state.registers[self.register] = self.amount.value(state)
        return 0


class If(Step):
    def __init__(self, condition: Condition, then: Step, otherwise: Step) -> None:
        self.condition: Final = condition
        self.then: Final = then
        self.otherwise: Final = otherwise

    def run(self, state: State) -> i64:
        if self.condition.holds(state):
            return self.then.run(state)
        return self.otherwise.run(state)


class Test(Step):
    """Passes on a roll of at least `needed` or, with `rolls_under`, of at most that."""

    def __init__(
        self, name: str, low: i64, high: i64, dice: i64, needed: Amount, rolls_under: bool, then: Step, otherwise: Step
    ) -> None:
        self.name: Final = name
        self.low: Final = low
        self.high: Final = high
        self.dice: Final = dice
        self.needed: Final = needed
        self.rolls_under: Final = rolls_under
        self.then: Final = then
        self.otherwise: Final = otherwise

    def run(self, state: State) -> i64:
        needed = self.needed.value(state)
        cut = needed if self.rolls_under else needed - 1
        value = state.dice.roll_against(self.name, self.low, self.high, self.dice, cut)
        passed = (value <= cut) == self.rolls_under
        if state.watched:
            flags = (notes.PASSED if passed else ZERO) | (notes.ROLLS_UNDER if self.rolls_under else ZERO)
            flags |= notes.CERTAIN if cut < self.low or cut >= self.high else ZERO
            state.note(notes.TESTED, value, needed, flags, self.name)
        if passed:
            return self.then.run(state)
        return self.otherwise.run(state)


class ForEach(Step):
    """The members are fixed first, so that the body cannot change who is visited."""

    def __init__(self, selector: Selector, block: i64, order: i64, register: i64, body: Step) -> None:
        self.selector: Final = selector
        self.block: Final = block
        self.order: Final = order
        self.register: Final = register
        self.body: Final = body

    def run(self, state: State) -> i64:
        for slot in range(self.block, gather(state, self.selector, self.block, self.order)):
            state.registers[self.register] = state.registers[slot]
            outcome = self.body.run(state)
            if outcome:
                return outcome
        return 0


class ForAll(ForEach):
    """Each visit sees the position as it was before the first, with only its own changes."""

    def run(self, state: State) -> i64:
        end = gather(state, self.selector, self.block, self.order)
        scratch = state.open_scratch() if end - self.block > 1 else None
        outcome: i64 = 0
        for slot in range(self.block, end):
            state.registers[self.register] = state.registers[slot]
            if scratch is None:
                return self.body.run(state)
            scratch.rewind()
            outcome = self.body.run(scratch)
            if outcome:
                break
        if scratch is not None:
            scratch.close()
        return outcome


class AllAtOnce(Step):
    """Effects that each see the position as it was before the first."""

    def __init__(self, effects: list[Step]) -> None:
        self.effects: Final = vec[Step](effects)

    def run(self, state: State) -> i64:
        scratch = state.open_scratch()
        for effect in self.effects:
            scratch.rewind()
            effect.run(scratch)
        scratch.close()
        return 0


class ForEachStatus(Step):
    """Runs the body that belongs to each status that a piece holds, oldest first."""

    def __init__(self, piece: i64, statuses: list[Status], bodies: list[Step]) -> None:
        self.piece: Final = piece
        self.slots: Final = vec[i64]([status.slot for status in statuses])
        self.bodies: Final = vec[Step](bodies)

    def run(self, state: State) -> i64:
        piece = state.registers[self.piece]
        last: i64 = 0
        unseen = state.data[STAMP] + 1  # a status that the body gives is not visited
        for _visit in range(len(self.slots)):
            oldest, found = unseen, NOTHING
            for index in range(len(self.slots)):
                stamp = state.get(piece + self.slots[index]) >> STAMP_SHIFT & STAMP_MASK
                if last < stamp < oldest:
                    oldest, found = stamp, index
            if found == NOTHING:
                break
            last = oldest
            state.spend(1)
            outcome = self.bodies[found].run(state)
            if outcome:
                return outcome
        return 0


class Repeat(Step):
    def __init__(self, times: Amount, body: Step) -> None:
        self.times: Final = times
        self.body: Final = body

    def run(self, state: State) -> i64:
        for _time in range(self.times.value(state)):
            state.spend(1)
            outcome = self.body.run(state)
            if outcome:
                return outcome
        return 0


class Chain(Step):
    """Visits a piece, then jumps to the nearest candidate not yet visited; of equals, the one on the lowest cell."""

    def __init__(
        self, board: Board, first: i64, jumps: Amount, candidates: Selector, block: i64, register: i64, body: Step
    ) -> None:
        self.board: Final = board
        self.first: Final = first
        self.jumps: Final = jumps
        self.candidates: Final = candidates
        self.block: Final = block
        self.register: Final = register
        self.body: Final = body

    def run(self, state: State) -> i64:
        piece = state.registers[self.first]
        for visited in range(min(max(0, self.jumps.value(state)) + 1, self.board.size)):
            state.spend(1 + visited)
            state.registers[self.register] = state.registers[self.block + visited] = piece
            outcome = self.body.run(state)
            piece = self._nearest(state, state.get(piece + AT), visited + 1)
            if outcome or not piece:
                return outcome
        return 0

    def _nearest(self, state: State, start: i64, visited: i64) -> i64:
        nearest: i64 = 0
        least = LARGEST
        for index in range(self.candidates.size(state)):
            piece = self.candidates.pick(state, index)
            for slot in range(self.block, self.block + visited):
                if state.registers[slot] == piece:
                    piece = NOTHING
            if piece != NOTHING:
                cell = state.get(piece + AT)
                rank = self.board.distance(start, cell) * self.board.size + cell
                if rank < least:
                    nearest, least = piece, rank
        return nearest


class Finish(Step):
    def __init__(self, outcome: i64) -> None:
        self.outcome: Final = outcome

    def run(self, state: State) -> i64:
        return self.outcome


class Outcome(Effect):
    """One way in which a procedure finishes, to be told to the log and to the rules that wait for it. `actor` and
    `target` are registers, or NOTHING."""

    def __init__(
        self, world: World, label: str, actor: i64, target: i64, for_actor: Channel, for_target: Channel
    ) -> None:
        self.world: Final = world
        self.label: Final = label
        self.actor: Final = actor
        self.target: Final = target
        self.for_actor: Final = for_actor
        self.for_target: Final = for_target

    def run(self, state: State) -> i64:
        if state.watched or self.for_actor.heard or self.for_target.heard:
            self.commit(state, 0)
        return 0

    def apply(self, state: State, measured: i64) -> i64:
        actor, target = value_in(state, self.actor), value_in(state, self.target)
        if state.watched:
            state.note(notes.FINISHED, actor, target, 0, self.label)
        if self.for_actor.heard and actor and state.get(actor + PRESENT):
            self.world.announce(state, self.for_actor, actor, target, 0)
        if self.for_target.heard and target and state.get(target + PRESENT):
            self.world.announce(state, self.for_target, target, actor, 0)
        return 0


class Call(Step):
    """A procedure, lowered in place, and what follows each of its outcomes."""

    def __init__(self, body: Step, after: list[Step]) -> None:
        self.body: Final = body
        self.after: Final = vec[Step](after)

    def run(self, state: State) -> i64:
        number = self.body.run(state)
        return self.after[number - 1].run(state) if number > 0 else number
