"""A kind's definitions as rows and columns: what a spreadsheet and the studio both show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import rulewright
from rulewright.api.data import Map, Plain, Seq, Value, follow, literals, scalar_text, to_plain
from rulewright.api.files import cached_on_owner
from rulewright.api.packs import PackEntry
from rulewright_tools.naming import GROUPS, TEXT_FIELDS, Names

WORKED_OUT = "(formula)"
"""Stands in a cell for a value that a cell cannot hold."""
_LEFT_OUT = ("kinds", "game")

Holds = Literal["text", "value", "flag", "list"]


@dataclass(frozen=True)
class Column:
    steps: tuple[str, ...]
    label: str
    holds: Holds
    is_whole: bool = False
    choices: tuple[str, ...] = ()
    is_percent: bool = False
    has_ranges: bool = False
    """Ranges or fractions, which a spreadsheet may turn into dates."""

    @property
    def header(self) -> str:
        return ".".join(self.steps)

    @property
    def is_stat(self) -> bool:
        return self.steps[0] == "stats"

    def __hash__(self) -> int:
        return hash(self.steps)


@dataclass(frozen=True)
class Row:
    id: str
    values: dict[Column, Plain]
    inherited: frozenset[Column]


@dataclass(frozen=True)
class SheetTable:
    kind: str
    columns: list[Column]
    rows: list[Row]


def tabled_kinds(game: rulewright.Game) -> list[str]:
    kinds = [kind for kind, found in game.content.definitions.items() if found and kind not in _LEFT_OUT]
    return sorted(kinds, key=Names(game).rank)


def table_of(game: rulewright.Game, kind: str) -> SheetTable:
    content, names = game.content, Names(game)
    written = {name: _row_of(content.entries[kind][name]) for name in content.definitions[kind]}
    by_steps: dict[tuple[str, ...], dict[str, Plain]] = {("name",): {}, ("extends",): {}}
    for row, _ in written.values():
        for steps, value in row.items():
            by_steps.setdefault(steps, {})[repr(value)] = value
    distinct = {steps: list(by_steps[steps].values()) for steps in sorted(by_steps, key=_rank)}
    columns = {steps: _with_traits(_column(names, kind, steps, each), game, each) for steps, each in distinct.items()}
    columns_at = cache(lambda each: frozenset(columns[steps] for steps in each))
    rows = [
        Row(
            name,
            {columns[steps]: value for steps, value in row.items()},
            columns_at(inherited),
        )
        for name, (row, inherited) in written.items()
    ]
    return SheetTable(kind, list(columns.values()), rows)


def value_in(game: rulewright.Game, kind: str, name: str, column: Column) -> Plain:
    """One cell, without the work of the whole table."""
    is_listed = name in game.content.definitions.get(kind, ())
    return _row_of(game.content.entries[kind][name])[0].get(column.steps) if is_listed else None


def stat_column(game: rulewright.Game, stat: str) -> Column:
    """For a stat that no definition of the table gives yet."""
    steps, own = ("stats", stat), game.rules.stats[stat]
    choices = tuple(game.rules.catalogue.ids(own.is_)) if own.is_name else ()
    return _with_traits(Column(steps, Names(game).field(steps), "value", choices=choices), game, [])


@cached_on_owner
def _row_of(entry: PackEntry) -> tuple[dict[tuple[str, ...], Plain], frozenset[tuple[str, ...]]]:
    """Its cells, and which of them it inherits."""
    cells = dict(_cells(entry))
    return cells, frozenset(steps for steps in cells if _is_inherited(entry, steps))


def _cells(entry: PackEntry) -> Iterator[tuple[tuple[str, ...], Plain]]:
    definition = entry.merged or Map()
    if entry.bases:
        yield ("extends",), list(entry.bases)
    for key, value in definition.items():
        if key in GROUPS and isinstance(value, Map):
            yield from (((key, inner), to_plain(item) if _fits(item) else WORKED_OUT) for inner, item in value.items())
        elif key == "details" and isinstance(value, Map):
            yield from (((key, label), value.text(label).strip()) for label in value)
        elif key == "rows" and isinstance(value, Map):
            for row, entries in value.items():
                under = entries.items() if isinstance(entries, Map) else [("", entries)]
                yield from ((tuple(filter(None, (key, row, column))), to_plain(entry)) for column, entry in under)
        elif key in TEXT_FIELDS and isinstance(value, str | int):
            yield (key,), definition.text(key).strip()
        elif _fits(value) and key != "icon":
            yield (key,), to_plain(value)


def _fits(value: Value) -> bool:
    if isinstance(value, Seq):
        return all(isinstance(item, str | int) and str(item).replace("-", "_").isidentifier() for item in value)
    return isinstance(value, str | int) and "\n" not in str(value).strip()


def _rank(steps: tuple[str, ...]) -> int:
    order = ("name", *GROUPS, "", "extends", "details", "flavor", "notes")
    return order.index(steps[0] if steps[0] in order else "")


def _with_traits(column: Column, game: rulewright.Game, values: list[Plain]) -> Column:
    stat = game.rules.stats.get(column.steps[-1]) if column.is_stat else None
    sort = stat.is_ if stat else ""
    has_ranges = sort == "span" or any(literals.span(value) or "/" in scalar_text(value) for value in values)
    return replace(column, is_percent=sort == "percent", has_ranges=has_ranges)


def _column(names: Names, kind: str, steps: tuple[str, ...], values: list[Plain]) -> Column:
    label = names.field(steps)
    if steps[0] == "details" or (len(steps) == 1 and steps[0] in TEXT_FIELDS):
        return Column(steps, label, "text")
    if steps == ("extends",):
        return Column(steps, label, "list", choices=tuple(names.content.entries[kind]))
    if all(isinstance(value, bool) for value in values):
        return Column(steps, label, "flag", choices=("true", "false"))
    if all(literals.whole(value) is not None and (steps[0] == "stats" or "%" not in str(value)) for value in values):
        return Column(steps, label, "value", is_whole=True)
    words = {item for value in values for item in (value if isinstance(value, list) else [value])}
    named_kind = names.kind_holding(words)
    choices = tuple(names.content.definitions[named_kind]) if named_kind else ()
    return Column(steps, label, "list" if any(isinstance(value, list) for value in values) else "value", False, choices)


def _is_inherited(entry: PackEntry, steps: tuple[str, ...]) -> bool:
    return bool(entry.bases) and all(follow(said.value, steps) is None for said in (entry.own, *entry.patches))
