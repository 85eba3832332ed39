"""A decision's actions, in groups of one piece and ability, and the order in which to try those."""

from mypy_extensions import i64

from rulewright.machine.bots.gain_cache import WORST
from rulewright.machine.bots.settings import UNLIMITED, Settings
from rulewright.machine.bots.shortlist import ENDS, WALKS, Shortlist
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CLASS, NOTHING, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened


class Group:
    def __init__(self) -> None:
        self.start: i64 = 0
        self.end: i64 = 0
        self.piece: i64 = 0
        self.head: i64 = 0  # the number of the piece's first group
        self.traits: i64 = 0
        self.kind: i64 = 0  # its place in the settings' `thresholds`
        self.threshold: i64 = 0
        self.steps: i64 = 0  # the positions valued for it, or 0 until it has been tried
        self.best: i64 = 0
        self.finish: i64 = 0  # in a piece's first group: its best action that ends the turn from anywhere
        self.finish_gain: i64 = 0


def kind_of(state: State, piece: i64, ability: i64, abilities: i64) -> i64:
    return (state.get(piece + CLASS) + 1 if piece else ZERO) * abilities + ability


class Groups:
    def __init__(self) -> None:
        self.all = vec[Group]()
        self.order = vec[i64]()
        self.priorities = vec[i64]()  # in that order
        self.count: i64 = 0

    def fill(self, state: State, actions: Shortlist, settings: Settings, prunes: bool) -> None:
        """Moves come last, since they build on what the other actions gain. Otherwise the highest thresholds come
        first, and of equals those that end the turn."""
        self.count = 0
        start: i64 = 0
        while start < actions.count:
            piece, ability, end = actions.piece(start), actions.ability(start), start + 1
            while end < actions.count and actions.piece(end) == piece and actions.ability(end) == ability:
                end += 1
            if self.count == len(self.all):
                self._make_room()
            group, number = self.all[self.count], self.count
            group.head = self.all[number - 1].head if number and self.all[number - 1].piece == piece else number
            group.start, group.end, group.piece, group.traits = start, end, piece, actions.traits[ability]
            group.kind = kind_of(state, piece, ability, len(actions.traits))
            group.threshold = settings.thresholds[group.kind] if prunes else UNLIMITED
            priority = 2 * group.threshold + (group.traits & ENDS) // ENDS - (group.traits & WALKS) * 8 * UNLIMITED
            group.steps, group.best, group.finish = 0, WORST, NOTHING
            self._insert(number, priority)
            self.count += 1
            start = end

    def _make_room(self) -> None:
        self.all = vec[Group]([*self.all] + [Group() for _ in range(len(self.all) + 8)])
        self.order, self.priorities = lengthened(self.order, len(self.all)), lengthened(self.priorities, len(self.all))

    def _insert(self, number: i64, priority: i64) -> None:
        order, priorities, place = self.order, self.priorities, number
        while place and priorities[place - 1] < priority:
            order[place], priorities[place] = order[place - 1], priorities[place - 1]
            place -= 1
        order[place], priorities[place] = number, priority
