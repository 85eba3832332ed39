"""Lists a decision's actions as Python objects. Each is made once, since the same ones are listed again and again."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Final

from mypy_extensions import i64

from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.layout import ACTION_WIDTH, CHOICE, NOTHING, SELF, ZERO
from rulewright.machine.core.state import State, lengthened, zeros
from rulewright.machine.decisions.abilities import Ability, Choice, Visitor
from rulewright.machine.decisions.program import Actions, Program

NARROWEST: Final[i64] = 128
MOST_PLACES: Final[i64] = 2_000_000
MOST_KEPT: Final[i64] = 50_000
NO_BRANCH: Final[i64] = 0  # stays empty, for actions that have no place: a choice is too large, or the tree is full

Maker = Callable[[list[int], int], object]
"""Makes an action from its registers and its mark, which is its index in `ActionTree.actions`."""


class ActionTree:
    """A tree of branches in one run of places: by ability, by piece, then by each choice. A place holds where the
    branch below it starts or, on a last branch, an action's mark; 0 until it is first needed. Nothing is ever moved or
    taken out, so matches on different threads can share one."""

    def __init__(self, program: Program, end: i64, make: Maker) -> None:
        self.make: Final = make
        self.piece_shift: Final[i64] = int(program.world.stride).bit_length() - 1  # keeps every record apart
        self.width: Final = max(NARROWEST, max(program.world.size, end >> self.piece_shift) + 2)
        self.used = self.width + len(program.abilities)
        self.places = zeros(self.used)
        self.actions: Final[list[Any]] = [None]
        self.registers: Final = Actions()
        self.lock: Final = Lock()

    def last_branch(self, state: State, ability: Ability) -> i64:
        """The one for all of the action in the registers but its last part."""
        place = self.width + ability.index
        for level in range(len(ability.choices)):
            part = self.place(state, ability, level - 1)
            if part >= self.width:
                return NO_BRANCH
            place = self._below(place) + part
        return self._below(place)

    def place(self, state: State, ability: Ability, level: i64) -> i64:
        """Of a choice; at the level before the first, of the piece."""
        if level == NOTHING:
            return state.registers[SELF] >> self.piece_shift
        return (state.registers[CHOICE + level] >> self.shift(ability.choices[level])) + 1

    def shift(self, choice: Choice) -> i64:
        return self.piece_shift if choice.of_pieces else ZERO

    def _below(self, place: i64) -> i64:
        branch = self.places[place]
        return branch if branch else self._add_branch(place)

    def _add_branch(self, place: i64) -> i64:
        if self.used > MOST_PLACES:
            return NO_BRANCH
        with self.lock:
            branch = self.used
            self.used += self.width
            if self.used > len(self.places):
                self.places = lengthened(self.places, 2 * self.used)
            self.places[place] = branch
        return branch

    def add(self, state: State, ability: Ability, place: i64) -> i64:
        """Make the action in the registers, which belongs at that place, and return its mark."""
        with self.lock:
            mark = self.registers.count = len(self.actions)  # so that they stay in step if `make` is interrupted
            self.registers.visit(state, ability)
            start = mark * ACTION_WIDTH
            self.actions.append(self.make(list(self.registers.buffer[start : start + ACTION_WIDTH]), mark))
            if place >= self.width:
                self.places[place] = mark
        return mark


class ActionCache:
    """The tree for matches whose records stop at `end`. It starts afresh whenever that is full."""

    def __init__(self, program: Program, end: i64, make: Maker) -> None:
        self.program: Final = program
        self.end: Final = end
        self.make: Final = make
        self.current: ActionTree | None = None

    def tree(self) -> ActionTree:
        tree = self.current
        if tree is None or tree.used > MOST_PLACES or len(tree.actions) > MOST_KEPT:
            tree = self.current = ActionTree(self.program, self.end, self.make)
        return tree

    def load(self, state: State, action: object, mark: i64) -> bool:
        """Put an action in the registers, if it is the one that has that mark here."""
        tree = self.current
        if tree is None or mark >= len(tree.actions) or tree.actions[mark] is not action:
            return False
        tree.registers.load(state, mark)
        return True


class Lister(Visitor):
    def __init__(self, cache: ActionCache) -> None:
        super().__init__()
        self.cache: Final = cache
        self.tree = cache.tree()
        self.marks = zeros(56)
        self.count: i64 = 0

    def fill(self, state: State) -> None:
        self.tree = self.cache.tree()
        self.count = self.tried = 0
        self.cache.program.walk(state, self)

    def finds_several(self, state: State) -> bool:
        """Fill the list. One action alone may be only the offer to stop, and too many are for `fill` to refuse."""
        try:
            self.fill(state)
        except RulesError:
            return False
        return self.count > 1

    def actions(self) -> list[Any]:
        actions = self.tree.actions
        return [actions[mark] for mark in self.marks[: self.count]]

    def _make_room(self, more: i64) -> None:
        if self.count + more > len(self.marks):
            self.marks = lengthened(self.marks, 2 * (self.count + more))

    def visit(self, state: State, ability: Ability) -> bool:
        tree = self.tree
        place = tree.place(state, ability, len(ability.choices) - 1)
        place = tree.last_branch(state, ability) + place if place < tree.width else NO_BRANCH
        self._make_room(1)
        self.marks[self.count] = tree.places[place] or tree.add(state, ability, place)
        self.count += 1
        return False

    def visit_each(self, state: State, ability: Ability, last: Choice, end: i64) -> bool:
        if end == last.block:
            return False
        self._make_room(end - last.block)
        tree, marks, count = self.tree, self.marks, self.count
        branch, shift = tree.last_branch(state, ability), tree.shift(last)
        for slot in range(last.block, end):
            place = branch + (state.registers[slot] >> shift) + 1
            mark = tree.places[place]
            if not mark:
                state.registers[last.register] = state.registers[slot]
                mark = tree.add(state, ability, place)
            marks[count] = mark
            count += 1
        self.count = count
        return False
