"""A piece's class, cards and lists of abilities. Each combination is made once, and a record holds its number."""

from threading import Lock
from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import NOTHING
from rulewright.machine.model.standing import Status


class PieceClass:
    def __init__(
        self, index: i64, fields: list[tuple[int, int]], abilities: list[int], statuses: list[tuple[Status, int]]
    ) -> None:
        self.index: Final = index
        self.fields: Final = dict(fields)  # the starting value of each slot
        self.abilities: Final = abilities
        self.statuses: Final = statuses  # each with its stacks


class AbilityList:
    def __init__(self, abilities: list[int]) -> None:
        self.abilities: Final = vec[i64](abilities)


class Loadout:
    def __init__(self, index: i64, classes: list[PieceClass], places: dict[int, int], usable_lists: list[bool]) -> None:
        """`classes` is the piece's own, then its cards. `places` gives the list that each held ability is in."""
        self.index: Final = index
        self.classes: Final = classes
        self.class_index: Final = classes[0].index
        self.class_indexes: Final = vec[i64]([piece_class.index for piece_class in classes])
        totals: dict[int, int] = {}
        for piece_class in classes:
            for slot, value in piece_class.fields.items():
                totals[slot] = totals.get(slot, 0) + value
        self.slots: Final = vec[i64](list(totals))
        self.starting_values: Final = vec[i64](list(totals.values()))
        self.statuses: Final = [held for piece_class in classes for held in piece_class.statuses]
        self.places: Final = places
        held = sorted(places)
        lists = [AbilityList([ability for ability in held if places[ability] == n]) for n in range(len(usable_lists))]
        self.lists: Final = vec[AbilityList](lists)
        usable = [ability for piece_class in classes for ability in piece_class.abilities]
        usable = [ability for ability in usable if ability not in places]
        usable += [
            ability for ability in held if 0 <= places[ability] < len(usable_lists) and usable_lists[places[ability]]
        ]
        usable += [ability for ability in held if places[ability] == len(usable_lists)]
        self.abilities: Final = vec[i64](list(dict.fromkeys(usable)))
        self.changes: Final[dict[int, Loadout]] = {}

    def starting_value(self, slot: int) -> int:
        return sum([piece_class.fields.get(slot, 0) for piece_class in self.classes])

    def has_class(self, index: i64) -> bool:
        for position in range(len(self.class_indexes)):
            if self.class_indexes[position] == index:
                return True
        return False


class Loadouts:
    """A place is a list's number, one past the last list for an ability simply learned, or NOTHING for one lost."""

    def __init__(self, usable_lists: list[bool]) -> None:
        self.usable_lists: Final = usable_lists
        self.all = vec[Loadout]()  # longer than `known`, so that adding one seldom copies it
        self.have_cards = False  # whether any does
        self.lock: Final = Lock()
        self.known: Final[dict[object, Loadout]] = {}

    def loadout(self, classes: list[PieceClass], places: dict[int, int]) -> Loadout:
        key = (tuple([int(piece_class.index) for piece_class in classes]), tuple(sorted(places.items())))
        with self.lock:
            loadout = self.known.get(key)
            if loadout is None:
                loadout = Loadout(len(self.known), classes, places, self.usable_lists)
                self.have_cards = self.have_cards or len(classes) > 1
                if loadout.index == len(self.all):
                    self.all = vec[Loadout]([*self.known.values()] + [loadout] * (len(self.known) + 1))
                self.all[loadout.index] = self.known[key] = loadout
        return loadout

    def with_ability(self, loadout: Loadout, ability: i64, place: i64) -> Loadout:
        key = int(ability * (len(self.usable_lists) + 2) + place - NOTHING)
        changed = loadout.changes.get(key)
        if changed is None:
            changed = loadout.changes[key] = self.loadout(loadout.classes, {**loadout.places, int(ability): int(place)})
        return changed
