"""A table's cells show the names of the definitions that they hold, and take them in any case."""

from collections import Counter
from functools import cached_property

import rulewright
from rulewright.api.data import Plain, scalar_text
from rulewright.api.english import titled
from rulewright.api.files import cached_on_owner
from rulewright.api.packs import id_from
from rulewright_tools.naming import Names
from rulewright_tools.sheets.cells import cell_text, cell_value, folded
from rulewright_tools.sheets.table import Column
from rulewright_tools.studio.loading.open_game import table_in


class CellNames:
    def __init__(self, game: rulewright.Game, kind: str) -> None:
        self._game, self._kind, self._names = game, kind, Names(game)
        self._by_column: dict[Column, dict[str, str]] = {}

    @cached_property
    def _roles_named(self) -> dict[str, set[str]]:
        own, found = self._game.content.entries.get(self._kind, ()), dict[str, set[str]]()
        for source, target, _, _ in self._game.rules.mentions:
            if source.id in own and target.role != "tag":
                found.setdefault(target.id, set()).add(target.role)
        return found

    def of(self, column: Column) -> dict[str, str]:
        """The name for each id that the column can hold."""
        if column not in self._by_column:
            names, entries = self._names, self._names.content.entries
            found = {one: names.definition(kind, one) for kind in self._kinds(column) for one in entries[kind]}
            counts = Counter(map(folded, found.values()))
            # A comma would start the next entry of a list.
            self._by_column[column] = {
                one: name.replace(",", "") if counts[folded(name)] == 1 else titled(one) for one, name in found.items()
            }
        return self._by_column[column]

    def shown(self, value: Plain, column: Column) -> str:
        names = self.of(column)
        items = value if isinstance(value, list) else [value]
        return cell_text([names.get(item, item) if isinstance(item, str) else item for item in items])

    def read(self, text: str, column: Column, was: Plain) -> Plain:
        """Raises `CellError`."""
        value, names = cell_value(text, column, was), self.of(column)
        ids = {folded(one): one for one in names} | {folded(name): one for one, name in names.items()}

        def named(item: Plain) -> Plain:
            if column.steps == ("tags",):
                return id_from(scalar_text(item))
            return ids.get(folded(item), item) if isinstance(item, str) else item

        return [named(item) for item in value] if isinstance(value, list) else named(value) if text.strip() else None

    def _kinds(self, column: Column) -> list[str]:
        """Those of the role that the rules take most of its words for."""
        if column.steps == ("extends",):
            return [self._kind]
        if column.holds in ("text", "flag") or column.is_whole or column.steps in (("tags",), ("letter",)):
            return []
        values = (row.values.get(column) for row in table_in(self._game, self._kind).rows)
        words = {str(item) for value in values if value for item in (value if isinstance(value, list) else [value])}
        roles = Counter(role for word in sorted(words) for role in sorted(self._roles_named.get(word, ())))
        holder = self._names.kind_holding(column.choices)
        role = roles.most_common(1)[0][0] if roles else holder and self._names.role(holder)
        return [kind for kind in self._names.content.entries if self._names.role(kind) == role]


@cached_on_owner
def cell_names(game: rulewright.Game, kind: str) -> CellNames:
    return CellNames(game, kind)
