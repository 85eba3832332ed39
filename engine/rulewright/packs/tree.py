"""YAML values that remember where they were written.

Loaded values are shared between definitions and between loads, so they are never changed once built.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias


class Place(NamedTuple):
    """A point in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place("", 1, 1)
UNREADABLE = ""
"""The key that stands for all those which were left out of a mapping because they are errors."""

Value: TypeAlias = "Map | Seq | str | int | bool | None"
Plain: TypeAlias = "dict[str, Plain] | list[Plain] | str | int | bool | None"
Path: TypeAlias = tuple[str | int, ...]

# File, the key's line and column, the value's line and column (all from 0), and a scalar as typed.
# A bare tuple, because a large file has millions and few are ever looked at.
Spot: TypeAlias = tuple[str, int, int, int, int, str]


def spot_at(place: Place, text: str = "") -> Spot:
    return (place.file, place.line - 1, place.column - 1, place.line - 1, place.column - 1, text)


def value_place(spot: Spot) -> Place:
    return Place(spot[0], spot[3] + 1, spot[4] + 1)


def key_place(spot: Spot) -> Place:
    return Place(spot[0], spot[1] + 1, spot[2] + 1)


class Map(dict[str, Value]):
    """A mapping. Asked about a key that it lacks, it answers with its own place."""

    __slots__ = ("at", "spots")

    def __init__(self, at: Place = NOWHERE) -> None:
        self.at = at
        self.spots: dict[str, Spot] = {}

    def place(self, key: str) -> Place:
        """Where the key's value starts."""
        spot = self.spots.get(key)
        return value_place(spot) if spot else self.at

    def key_place(self, key: str) -> Place:
        spot = self.spots.get(key)
        return key_place(spot) if spot else self.at

    def text(self, key: str) -> str:
        """A scalar as it was typed: `010` where the value is 10."""
        spot = self.spots.get(key)
        return spot[5] if spot else scalar_text(self.get(key))

    def put(self, key: str, value: Value, spot: Spot) -> None:
        self[key] = value
        self.spots[key] = spot

    def without(self, *keys: str) -> "Map":
        """A shallow copy that keeps the places."""
        copy = Map(self.at)
        copy.update(self)
        copy.spots.update(self.spots)
        for key in keys:
            copy.pop(key, None)
            copy.spots.pop(key, None)
        return copy


class Seq(list[Value]):
    """A list."""

    __slots__ = ("at", "spots")

    def __init__(self, at: Place = NOWHERE) -> None:
        self.at = at
        self.spots: list[Spot] = []

    def place(self, index: int) -> Place:
        return value_place(self.spots[index])

    def text(self, index: int) -> str:
        """A scalar as it was typed."""
        return self.spots[index][5]

    def put(self, value: Value, spot: Spot) -> None:
        self.append(value)
        self.spots.append(spot)


def scalar_text(value: object) -> str:
    """A scalar as YAML spells it; nothing for a mapping or a list."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, str | int) else ""


def to_plain(value: Value) -> Plain:
    """The same value as ordinary dicts and lists."""
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [to_plain(item) for item in value]
    return value


def from_plain(data: object, at: Place = NOWHERE) -> Value:
    """Ordinary dicts and lists as a tree whose every part is at one place."""
    if isinstance(data, dict):
        mapping = Map(at)
        for key, item in data.items():
            mapping.put(str(key), from_plain(item, at), spot_at(at, scalar_text(item)))
        return mapping
    if isinstance(data, list | tuple):
        sequence = Seq(at)
        for item in data:
            sequence.put(from_plain(item, at), spot_at(at, scalar_text(item)))
        return sequence
    return data if data is None or isinstance(data, str | int) else str(data)


def walk(value: Value, path: Path = ()) -> Iterator[tuple[Path, Value]]:
    """The value and everything inside it, each with its path, parents first."""
    yield path, value
    if isinstance(value, Map):
        for key, item in value.items():
            yield from walk(item, (*path, key))
    elif isinstance(value, Seq):
        for index, item in enumerate(value):
            yield from walk(item, (*path, index))


def spots_in(value: Value) -> Iterator[tuple[Path, Spot]]:
    """Where each key and entry inside the value is written, parents first."""
    for path, holder in walk(value):
        if isinstance(holder, Map | Seq):
            spots = holder.spots.items() if isinstance(holder, Map) else enumerate(holder.spots)
            yield from (((*path, key), spot) for key, spot in spots)


def child(value: Value, name: str) -> tuple[Value, Spot] | None:
    """A mapping's key, or a list's entry by its number from 1."""
    if isinstance(value, Map) and name in value:
        return value[name], value.spots[name]
    if isinstance(value, Seq) and name.isdecimal() and len(name) < 10 and 1 <= int(name) <= len(value):
        return value[int(name) - 1], value.spots[int(name) - 1]
    return None


def follow(value: Value, names: Iterable[str]) -> Value:
    """The value at a path of `child` names; None if there is none."""
    for name in names:
        found = child(value, name)
        value = found[0] if found else None
    return value
