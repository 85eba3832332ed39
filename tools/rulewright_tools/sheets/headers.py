"""Which field a column's header stands for."""

from collections import Counter
from typing import Any

import rulewright
from rulewright.api.language import schema
from rulewright.api.packs import shipped_schema
from rulewright_tools.naming import GROUPS, Names
from rulewright_tools.sheets.cells import folded
from rulewright_tools.sheets.table import Column, Holds, SheetTable, stat_column


class Headers:
    """Knows the table's columns, and every other field that a definition of its kind may have."""

    def __init__(self, game: rulewright.Game, table: SheetTable) -> None:
        self._names = Names(game)
        role = shipped_schema(schema.FILE)["$defs"].get(self._names.role(table.kind), {})
        self._fields: dict[str, Any] = role.get("properties", {})
        possible = [self._column((key,)) for key, field in self._fields.items() if field.get("type") != "object"]
        if "stats" in self._fields:
            possible += [stat_column(game, name) for name, stat in game.rules.stats.items() if stat.of == "piece"]
        columns = {column.steps: column for column in (*possible, *table.columns)}.values()
        self.by_path = {folded(column.header): column for column in columns}
        # A short header means a column that the table has, before one that it might have.
        self.by_short_name = _short_names(list(columns)) | _short_names(table.columns)
        self._tabled = set(table.columns)

    def full(self, header: str) -> Column | None:
        """The column whose whole path this is."""
        column = self.by_path.get(folded(header))
        if column and (column in self._tabled or self.by_short_name.get(folded(header), column) not in self._tabled):
            return column
        first, _, rest = header.strip().lower().partition(".")
        if first == "rulings" and rest:
            return Column((first, rest), rest, "text")
        steps = (first, *rest.split("."))
        is_path = (first in GROUPS or first in self._fields) and all(map(str.isidentifier, steps))
        return self._column(steps) if is_path else None

    def short(self, header: str) -> Column | None:
        """The only column with this last key or label."""
        return self.by_short_name.get(folded(header))

    def takes_list(self, column: Column) -> bool:
        return len(column.steps) == 1 and _holds(self._fields.get(column.steps[0], {})) == "list"

    def _column(self, steps: tuple[str, ...]) -> Column:
        field = self._fields[steps[0]] if len(steps) == 1 else {}
        role = field.get("x-names") or field.get("else", {}).get("x-names")
        kinds = (found for kind, found in self._names.content.definitions.items() if self._names.role(kind) == role)
        choices = tuple(field.get("enum", ())) or tuple(name for found in kinds for name in found)
        return Column(steps, self._names.field(steps), _holds(field), choices=choices)


def _holds(field: dict[str, Any]) -> Holds:
    if field.get("if") == {"type": "array"} or field.get("type") == "array":
        return "list"
    if field.get("x-expects") == "true or false":
        return "flag"
    return "text" if field.get("x-expects") == "text" or field.get("type") == "string" else "value"


def _short_names(columns: list[Column]) -> dict[str, Column]:
    short = [(name, column) for column in columns for name in {folded(column.steps[-1]), folded(column.label)}]
    counts = Counter(name for name, _ in short)
    return {name: column for name, column in short if counts[name] == 1}
