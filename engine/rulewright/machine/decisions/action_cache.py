"""Lists a decision's actions as Python objects. Each is made once, since the same ones are listed again and again."""

from collections.abc import Callable
from threading import Lock
from typing import Any, Final

from mypy_extensions import i64

from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.layout import ABILITY, ACTION_WIDTH, CHOICE, NOTHING, SELF, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros
from rulewright.machine.decisions.abilities import Ability, Choice, Visitor
from rulewright.machine.decisions.program import Actions, Program
from rulewright.machine.model.piece_names import NameStock, PieceNames

NARROWEST: Final[i64] = 128
MOST_PLACES: Final[i64] = 2_000_000
MOST_KEPT: Final[i64] = 50_000
NO_BRANCH: Final[i64] = 0  # stays empty, for actions that have no place: a choice is too large, or the tree is full

Maker = Callable[[PieceNames, list[int], int], object]
"""Makes an action from its registers and its mark, which is its index in `ActionTree.actions`."""


class ActionTree:
    """A tree of branches in one run of places: by ability, by piece, then by each choice. A place holds where the
    branch below it starts or, on a last branch, an action's mark; 0 until it is first needed. Nothing is ever moved or
    taken out, so matches on different threads can share one. A piece is known by the label of its name, and not by its
    record, so matches that summon differently can too."""

    def __init__(self, program: Program, labels: i64, make: Maker) -> None:
        self.make: Final = make
        self.abilities: Final = program.abilities
        self.width: Final = max(NARROWEST, max(program.world.size, labels + labels // 2) + 2)
        self.used = self.width + len(program.abilities)
        self.places = zeros(self.used)
        self.actions: Final[list[Any]] = [None]
        self.registers: Final = Actions()
        self.lock: Final = Lock()

    def last_branch(self, state: State, names: PieceNames, ability: Ability) -> i64:
        """The one for all of the action in the registers but its last part."""
        place = self.width + ability.index
        for level in range(len(ability.choices)):
            part = _part(state, names, ability, level - 1)
            if part >= self.width:
                return NO_BRANCH
            place = self._below(place) + part
        return self._below(place)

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

    def add(self, state: State, names: PieceNames, ability: Ability, place: i64) -> i64:
        """Make the action in the registers, which belongs at that place, and return its mark."""
        with self.lock:
            mark = self.registers.count = len(self.actions)  # so that they stay in step if `make` is interrupted
            self.registers.visit(state, ability)
            start = mark * ACTION_WIDTH
            buffer = self.registers.buffer
            action = self.make(names, list(buffer[start : start + ACTION_WIDTH]), mark)
            buffer[start + SELF] = names.label(buffer[start + SELF])
            for level in range(len(ability.choices)):
                if ability.choices[level].of_pieces:
                    buffer[start + CHOICE + level] = names.label(buffer[start + CHOICE + level])
            self.actions.append(action)
            if place >= self.width:
                self.places[place] = mark
        return mark

    def load(self, state: State, names: PieceNames, mark: i64) -> bool:
        """Put an action in the registers. Returns whether the match has each piece that it names."""
        self.registers.load(state, mark)
        registers = state.registers
        ability = self.abilities[registers[ABILITY]]
        for level in range(len(ability.choices)):
            if ability.choices[level].of_pieces and not _find_piece(state, names, CHOICE + level):
                return False
        return not registers[SELF] or _find_piece(state, names, SELF)


def _find_piece(state: State, names: PieceNames, register: i64) -> bool:
    record = state.registers[register] = names.record(state.registers[register])
    return record != 0


def _part(state: State, names: PieceNames, ability: Ability, level: i64) -> i64:
    """The place of a choice on its branch; at the level before the first, of the piece."""
    if level == NOTHING:
        return names.label(state.registers[SELF])
    value = state.registers[CHOICE + level]
    return (names.label(value) if ability.choices[level].of_pieces else value) + 1


class ActionCache:
    """The tree for the matches of one opening. It starts afresh whenever that is full, or too narrow."""

    def __init__(self, program: Program, stock: NameStock, make: Maker) -> None:
        self.program: Final = program
        self.stock: Final = stock
        self.make: Final = make
        self.current: ActionTree | None = None

    def tree(self) -> ActionTree:
        tree, labels = self.current, len(self.stock.names)
        if tree is None or tree.used > MOST_PLACES or len(tree.actions) > MOST_KEPT or labels >= tree.width:
            tree = self.current = ActionTree(self.program, labels, self.make)
        return tree

    def load(self, state: State, names: PieceNames, action: object, mark: i64) -> bool:
        """Put an action in the registers, if it is the one that has that mark here."""
        tree = self.current
        if tree is None or mark >= len(tree.actions) or tree.actions[mark] is not action:
            return False
        return tree.load(state, names, mark)


class Lister(Visitor):
    def __init__(self, cache: ActionCache, names: PieceNames) -> None:
        super().__init__()
        self.cache: Final = cache
        self.names = names
        self.tree = cache.tree()
        self.marks = zeros(56)
        self.count: i64 = 0

    def fill(self, state: State, names: PieceNames) -> None:
        self.tree, self.names = self.cache.tree(), names
        self.count = self.tried = 0
        self.cache.program.walk(state, self)

    def finds_several(self, state: State, names: PieceNames) -> bool:
        """Fill the list. One action alone may be only the offer to stop, and too many are for `fill` to refuse."""
        try:
            self.fill(state, names)
        except RulesError:
            return False
        return self.count > 1

    def holds(self, mark: i64) -> bool:
        """Whether the action with that mark in the cache is one of those listed."""
        marks = self.marks
        for index in range(self.count if self.tree is self.cache.current else ZERO):
            if marks[index] == mark:
                return True
        return False

    def actions(self) -> list[Any]:
        actions = self.tree.actions
        return [actions[mark] for mark in self.marks[: self.count]]

    def _make_room(self, more: i64) -> None:
        if self.count + more > len(self.marks):
            self.marks = lengthened(self.marks, 2 * (self.count + more))

    def visit(self, state: State, ability: Ability) -> bool:
        tree, names = self.tree, self.names
        place = _part(state, names, ability, len(ability.choices) - 1)
        place = tree.last_branch(state, names, ability) + place if place < tree.width else NO_BRANCH
        self._make_room(1)
        self.marks[self.count] = tree.places[place] or tree.add(state, names, ability, place)
        self.count += 1
        return False

    def visit_each(self, state: State, ability: Ability, last: Choice, end: i64) -> bool:
        if end == last.block:
            return False
        self._make_room(end - last.block)
        tree, names, marks, count = self.tree, self.names, self.marks, self.count
        branch = tree.last_branch(state, names, ability)
        for slot in range(last.block, end):
            place = branch + (names.label(state.registers[slot]) if last.of_pieces else state.registers[slot]) + 1
            mark = tree.places[place]
            if not mark:
                state.registers[last.register] = state.registers[slot]
                mark = tree.add(state, names, ability, place)
            marks[count] = mark
            count += 1
        self.count = count
        return False
