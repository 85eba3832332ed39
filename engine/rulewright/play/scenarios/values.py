"""Reads the values of a scenario whose shape has been checked, and fails at the place of a wrong one."""

from collections.abc import Collection
from typing import NoReturn

from rulewright.machine.core.layout import LARGEST_AMOUNT
from rulewright.packs.literals import flag, whole
from rulewright.packs.problems import ContentError, Diagnostic, quoted, suggest
from rulewright.packs.tree import Map, Place, Seq
from rulewright.play.setup.position import Held


class ScenarioFailure(ContentError):
    """A scenario does not hold, or is badly written. `diagnostics` says where and why."""

    story: tuple[str, ...] = ()
    """The log of the last action taken before the failure."""


def fail(code: str, at: Place, message: str, fix: str = "") -> NoReturn:
    raise ScenarioFailure([Diagnostic("error", code, at, message, fix)])


def mapping(parent: Map, key: str) -> Map:
    """The mapping under a key; an empty one if it is left out."""
    value = parent.get(key)
    return value if isinstance(value, Map) else Map(parent.place(key))


def sequence(parent: Map, key: str) -> Seq:
    """The list under a key; an empty one if it is left out."""
    value = parent.get(key, Seq(parent.at))
    if not isinstance(value, Seq):
        fail("bad-scenario", parent.place(key), f"{quoted(key)} must be a list", f"Write it as [{parent.text(key)}].")
    return value


def number(parent: Map, key: str, least: int = -LARGEST_AMOUNT) -> int:
    return _number(parent[key], parent.place(key), key, least)


def numbers(parent: Map, key: str) -> tuple[int, ...]:
    """A list of whole numbers, where a lone number is a list of one."""
    items = parent.get(key)
    if isinstance(items, Seq):
        return tuple(_number(item, items.place(index), key, -LARGEST_AMOUNT) for index, item in enumerate(items))
    return (number(parent, key),) if key in parent else ()


def faces(parent: Map, key: str) -> list[int | str]:
    """As `numbers`, where a die's symbol may stand for a number."""
    items = parent[key]
    placed = (
        [(one, items.place(n)) for n, one in enumerate(items)]
        if isinstance(items, Seq)
        else [(items, parent.place(key))]
    )
    return [
        one if isinstance(one, str) and one[:1].isalpha() else _number(one, at, key, -LARGEST_AMOUNT)
        for one, at in placed
    ]


def _number(value: object, at: Place, key: str, least: int) -> int:
    found = whole(value)
    if found is None:
        fail("bad-scenario", at, f"{quoted(key)} must be a whole number, not {quoted(value)}")
    if not least <= found <= LARGEST_AMOUNT:
        fail("bad-scenario", at, f"{quoted(key)} must be from {least:,} to {LARGEST_AMOUNT:,}, not {found:,}")
    return found


def switch(parent: Map, key: str) -> bool:
    """A flag that is off unless given."""
    value = flag(parent.get(key, False))
    if value is None:
        fail("bad-scenario", parent.place(key), f"{quoted(key)} must be true or false, not {quoted(parent.text(key))}")
    return value


def known(name: str, at: Place, among: Collection[str], what: str) -> str:
    if name not in among:
        fail("unknown-name", at, f"there is no {what} {quoted(name)}", suggest(name, among))
    return name


def name_in(parent: Map, key: str, among: Collection[str], what: str) -> str:
    text = parent.text(key)
    return text if text in among else known(text, parent.place(key), among, what)


def names_in(parent: Map, key: str, among: Collection[str], what: str) -> tuple[str, ...]:
    items = sequence(parent, key)
    return tuple(known(items.text(index), items.place(index), among, what) for index in range(len(items)))


def statuses_in(parent: Map, among: Collection[str]) -> tuple[Held, ...]:
    """The `statuses` key: each an id, or a mapping with its duration, stacks and area."""
    items = sequence(parent, "statuses")
    return tuple(
        _held(item, among)
        if isinstance(item, Map)
        else Held(known(items.text(index), items.place(index), among, "status"))
        for index, item in enumerate(items)
    )


def _held(item: Map, among: Collection[str]) -> Held:
    return Held(
        name_in(item, "status", among, "status"),
        lasts=number(item, "lasts", 0) if "lasts" in item else 0,
        stacks=number(item, "stacks", 1) if "stacks" in item else 1,
        at=item.text("at").lower() or None,
        team=number(item, "team", 1) if "team" in item else None,
        unit=item.text("unit"),
    )
