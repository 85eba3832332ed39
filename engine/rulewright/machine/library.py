"""Lists a decision's actions as Python objects. Each is made once, since the same ones are listed again and again."""

from collections.abc import Callable
from typing import Final, cast

from mypy_extensions import i64

from rulewright.machine.abilities import Ability, Choice, Visitor
from rulewright.machine.layout import ABILITY, CHOICE, NOTHING, SELF, ZERO
from rulewright.machine.state import State

LONGEST_SHELF: Final[i64] = 2_048
MOST_KEPT: Final[i64] = 1_000_000  # places on shelves; an action counts as ACTION_SIZE of them
ACTION_SIZE: Final[i64] = 16


class Library:
    """A tree of shelves: by ability, by piece, then by each choice. A place is only ever filled with what belongs
    there, so matches on different threads can share one."""

    def __init__(self, make: Callable[[list[int]], object], stride: i64) -> None:
        self.make: Final = make
        self.piece_shift: Final[i64] = int(stride).bit_length() - 1  # leaves each record a number of its own
        self.top: list[object] = []
        self.kept: i64 = 0

    def last_shelf(self, state: State, ability: Ability) -> list[object]:
        """The one for all of the action in the registers but its last part."""
        shelf = self._below(self.top, ability.index)
        for level in range(len(ability.choices)):
            shelf = self._below(shelf, self.place(state, ability, level - 1))
        return shelf

    def place(self, state: State, ability: Ability, level: i64) -> i64:
        """Of a choice; at the level before the first, of the piece."""
        if level == NOTHING:
            return state.registers[SELF] >> self.piece_shift
        return (state.registers[CHOICE + level] >> self.shift(ability.choices[level])) + 1

    def shift(self, choice: Choice) -> i64:
        return self.piece_shift if choice.of_pieces else ZERO

    def _below(self, shelf: list[object], place: i64) -> list[object]:
        found = kept_on(shelf, place)
        if found is None:
            found = []
            self._keep(shelf, place, found)
        return cast(list[object], found)

    def add(self, state: State, ability: Ability, shelf: list[object], place: i64) -> object:
        state.registers[ABILITY] = ability.index
        action = self.make([int(state.registers[register]) for register in range(CHOICE + len(ability.choices))])
        self._keep(shelf, place, action)
        return action

    def _keep(self, shelf: list[object], place: i64, item: object) -> None:
        if place < LONGEST_SHELF:
            more = max(0, place + 1 - len(shelf))
            shelf.extend([None] * int(more))
            shelf[place] = item
            self.kept += more + ACTION_SIZE
            if self.kept > MOST_KEPT:
                self.top, self.kept = [], 0


def kept_on(shelf: list[object], place: i64) -> object:
    length: i64 = len(shelf)
    return shelf[place] if place < length else None


class Lister(Visitor):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library: Final = library
        self.actions: Final[list[object]] = []

    def visit(self, state: State, ability: Ability) -> bool:
        library = self.library
        shelf, place = library.last_shelf(state, ability), library.place(state, ability, len(ability.choices) - 1)
        action = kept_on(shelf, place)
        self.actions.append(library.add(state, ability, shelf, place) if action is None else action)
        return False

    def visit_each(self, state: State, ability: Ability, last: Choice, end: i64) -> bool:
        if end > last.block:
            shelf, shift = self.library.last_shelf(state, ability), self.library.shift(last)
            for slot in range(last.block, end):
                place = (state.registers[slot] >> shift) + 1
                action = kept_on(shelf, place)
                if action is None:
                    state.registers[last.register] = state.registers[slot]
                    action = self.library.add(state, ability, shelf, place)
                self.actions.append(action)
        return False
