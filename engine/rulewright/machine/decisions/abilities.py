"""An ability: what it needs, its choices, its cost and its steps.

The action in hand lives in the first registers.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CHOICE, DECIDER, MOST_ACTIONS, NOTHING, SELF, ZERO
from rulewright.machine.core.state import Condition, State, Step
from rulewright.machine.decisions.checks import Check, Cost, Rested
from rulewright.machine.model.triggers import Channel
from rulewright.machine.model.world import World
from rulewright.machine.nodes.by_cell import Cells, OfCells
from rulewright.machine.nodes.selectors import Selector


class Choice:
    """`check` is all that can be tested once this choice is made. Leaving an optional one out is candidate 0.
    `block` is registers with room for all of the selector's members, or NOTHING if they may be too many. `lots`
    numbers the members for drawing one at random."""

    def __init__(
        self,
        register: i64,
        selector: Selector,
        lots: Selector,
        of_pieces: bool,
        optional: bool,
        check: Check | None,
        reason: i64,
        block: i64,
    ) -> None:
        self.of_pieces: Final = of_pieces
        self.register: Final = register
        self.block: Final = block
        self.selector: Final = selector
        self.lots: Final = lots
        self.extra: Final[i64] = 1 if optional else 0
        self.check: Final = check
        self.reason: Final = reason
        self.is_wide: Final = isinstance(selector, Cells)  # so that gathering is a waste where one candidate will do

    def size(self, state: State) -> i64:
        return self.selector.size(state) + self.extra

    def take(self, state: State, index: i64) -> bool:
        """Make the choice with that number, if it is legal so far."""
        return self.take_from(state, self.selector, index)

    def take_from(self, state: State, numbering: Selector, index: i64) -> bool:
        value = NOTHING
        if index >= self.extra:
            value = numbering.pick(state, index - self.extra)
            if value == NOTHING:
                return False
        return self.accepts(state, value)

    def accepts(self, state: State, value: i64) -> bool:
        """Make the choice with one of the selector's members, if it is legal so far."""
        state.registers[self.register] = value
        return self.check is None or not self.check.refusal(state)

    def gather(self, state: State, visitor: "Visitor") -> i64:
        """Put the values that are legal so far in `block`, and return where they stop."""
        end = self.selector.fill(state, self.block)
        visitor.count_tries(end - self.block)
        return self.sifted(state, end)

    def sifted(self, state: State, end: i64) -> i64:
        """Of the values in `block`, keep those that pass `check`."""
        if self.check is None or end == self.block:
            return end
        return self.check.sift(state, self.register, self.block, end)

    def refusal(self, state: State) -> i64:
        value = state.registers[self.register]
        if not (self.extra != 0 if value == NOTHING else self.selector.has(state, value)):
            return self.reason
        state.registers[self.register] = value
        check = self.check
        return ZERO if check is None else check.refusal(state)


class Visitor:
    """Is shown each legal action in turn."""

    def __init__(self) -> None:
        self.tried: i64 = 0
        self.gathers = True  # checks a choice's candidates together, which is quicker unless it stops at the first

    def anew(self) -> "Visitor":
        """For one that is used for many walks."""
        self.tried = 0
        return self

    def visit(self, state: State, ability: "Ability") -> bool:
        """Returns whether to stop."""
        return True

    def visit_each(self, state: State, ability: "Ability", last: Choice, end: i64) -> bool:
        """Visit the action with each value that its last choice has gathered."""
        registers = state.registers
        for slot in range(last.block, end):
            registers[last.register] = registers[slot]
            if self.visit(state, ability):
                return True
        return False

    def count_tries(self, tries: i64) -> None:
        self.tried += tries
        if self.tried > MOST_ACTIONS:
            _refuse_to_list()


class Seeker(Visitor):
    """For finding out whether there is any legal action."""

    def __init__(self) -> None:
        super().__init__()
        self.gathers = False


def _refuse_to_list() -> None:
    raise RulesError(f"one decision has more than {MOST_ACTIONS:,} combinations of choices")


class Ability:
    def __init__(
        self,
        index: i64,
        check: Check | None,
        cheapest: Check | None,
        choices: list[Choice],
        costs: list[Cost],
        rest: Rested | None,
        body: Step,
        ends_turn: Condition,
        used: Channel,
        steady: bool,
    ) -> None:
        self.index: Final = index
        self.check: Final = check
        self.cheapest: Final = cheapest  # costs that depend on a choice, at the least that they can come to
        self.choices: Final = vec[Choice](choices)
        self.costs: Final = vec[Cost](costs)
        self.rest: Final = rest
        self.body: Final = body
        self.ends_turn: Final = ends_turn
        self.used: Final = used
        self.steady: Final = steady  # `most` depends only on the piece's loadout and on how many pieces there are
        self.counts_pieces: Final = any(not isinstance(one.selector, OfCells) for one in choices)  # or only on loadout

    def unready(self, state: State) -> i64:
        """The refusal that needs no choice."""
        return ZERO if self.check is None else self.check.refusal(state)

    def is_too_dear(self, state: State) -> bool:
        """Whether no choice could be paid for, which saves listing them."""
        return self.cheapest is not None and self.cheapest.refusal(state) != 0

    def is_open(self, state: State) -> bool:
        return not self.unready(state) and not self.is_too_dear(state)

    def refusal(self, state: State, chosen: i64) -> i64:
        reason = self.unready(state)
        for level in range(chosen):
            if not reason:
                reason = self.choices[level].refusal(state)
        return reason

    def walk_all(self, state: State, visitor: Visitor) -> bool:
        return self.is_open(state) and self.walk(state, 0, visitor)

    def walk(self, state: State, level: i64, visitor: Visitor) -> bool:
        """Visit each way of making the choices from `level` on. Returns whether the visitor stopped it."""
        if level + 1 == len(self.choices) and self.choices[level].block != NOTHING and visitor.gathers:
            last = self.choices[level]
            return visitor.visit_each(state, self, last, last.gather(state, visitor))
        return visitor.visit(state, self) if level == len(self.choices) else self._branch(state, level, visitor)

    def _branch(self, state: State, level: i64, visitor: Visitor) -> bool:
        choice = self.choices[level]
        if choice.block != NOTHING and visitor.gathers:
            for slot in range(choice.block, choice.gather(state, visitor)):
                state.registers[choice.register] = state.registers[slot]
                if self.walk(state, level + 1, visitor):
                    return True
            return False
        if choice.block != NOTHING and not choice.is_wide:
            end = choice.selector.fill(state, choice.block)
            visitor.count_tries(end - choice.block)
            for slot in range(choice.block, end):
                if choice.accepts(state, state.registers[slot]) and self.walk(state, level + 1, visitor):
                    return True
            return False
        size = choice.size(state)
        visitor.count_tries(size)
        for index in range(size):
            if choice.take(state, index) and self.walk(state, level + 1, visitor):
                return True
        return False

    def can_finish(self, state: State, level: i64) -> bool:
        return self.walk(state, level, Seeker())

    def options(self, state: State, level: i64) -> list[int]:
        """The values of one choice that lead to a legal action, given the choices before it."""
        choice = self.choices[level]
        values: list[int] = []
        for index in range(min(choice.size(state), MOST_ACTIONS)):
            if choice.take(state, index) and self.can_finish(state, level + 1):
                values.append(state.registers[CHOICE + level])
        return values

    def reckon(self, state: State) -> None:
        """Work out the price of an action that is known to be legal."""
        for index in range(len(self.costs)):
            self.costs[index].reckon(state)

    def perform(self, state: State, world: World) -> None:
        """Pay and run. The action must just have been checked or reckoned, which works out its price."""
        self.begin(state, world)
        self.body.run(state)
        world.settle(state)

    def begin(self, state: State, world: World) -> None:
        """All that comes before its steps."""
        piece = state.registers[SELF]
        if state.watched:
            state.note(notes.USED, piece, self.index, state.data[DECIDER], "")
        for index in range(len(self.costs)):
            self.costs[index].pay(state)
        rest = self.rest
        if rest is not None:
            rest.begin(state)
        if self.used.heard and piece:
            world.announce(state, self.used, piece, piece, 0)
