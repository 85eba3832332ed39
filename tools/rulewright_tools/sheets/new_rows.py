"""A row whose id is not in the game: a new definition, or else a slip or a sum."""

from collections.abc import Mapping

import rulewright
from rulewright.api.data import Plain
from rulewright.api.editing import definition_of, put, value_at
from rulewright.api.errors import quoted, suggest
from rulewright.api.packs import id_from
from rulewright_tools.naming import Names
from rulewright_tools.sheets.cells import cell_text, folded, meaning
from rulewright_tools.sheets.fingerprints import row_hash
from rulewright_tools.sheets.letters import Letters
from rulewright_tools.sheets.records import Record
from rulewright_tools.sheets.table import Column

_SUMS = frozenset(("average", "avg", "mean", "median", "total", "totals", "sum", "min", "max", "count"))
_TO_SKIP = "To have a row skipped, start its id with #."

Values = Mapping[Column, Plain]


class NewRows:
    def __init__(self, game: rulewright.Game, in_sheet: set[tuple[str, str]]) -> None:
        """`in_sheet` has the kind and id of each of the game's definitions that has a row."""
        self._content, self._names, self._letters = game.content, Names(game), Letters(game)
        self._in_sheet = in_sheet
        self._by_hash: dict[str, dict[str, str]] = {}
        self._unlisted: dict[str, dict[str, str]] = {}

    def is_remark(self, record: Record, values: Values) -> bool:
        """Such as a row headed "Average": it has no proper id, and does not say what it is."""
        return not _is_id(record.id) and not _field(values, "name") and not _field(values, "extends")

    def objection(self, record: Record, values: Values) -> str:
        kind, name, extends = record.table.kind, _field(values, "name"), _field(values, "extends")
        unknown = f"there is no {quoted(record.id)} in {quoted(kind)}."
        if not _is_id(record.id) or record.id in self._content.entries[kind]:
            fresh = quoted(id_from(record.id))
            return f"{unknown} For a new one, use an unused id in lower case, such as {fresh}. {_TO_SKIP}"
        original = self._original(record)
        unlisted = original if (kind, original) not in self._in_sheet else None
        meant = unlisted or self._unlisted_by_name(kind).get(folded(cell_text(name)))
        if meant and (extends != meant or folded(cell_text(name)) == folded(self._names.definition(kind, meant))):
            fix = f"For a new definition, give the row a name of its own, and put {quoted(meant)} under `extends`."
            return f"{unknown} This is the row of {quoted(meant)}, and a sheet cannot change an id: put it back. {fix}"
        if not extends and (not name or record.id in _SUMS):
            hint = suggest(record.id, self._unlisted_by_name(kind).values()) if self._is_typo(record) else ""
            needs = "`extends`" if name else "`name` or `extends`"
            return " ".join(filter(None, (unknown, hint, f"For a new one, fill in {needs}.", _TO_SKIP)))
        if not extends and original and self._names.role(kind) in ("ability", "status"):
            return (
                f"{quoted(record.id)} is a copy of the row of {quoted(original)}, whose rules are not in the sheet, "
                f"and so it would do nothing. Put {quoted(original)} under `extends`."
            )
        return ""

    def definition(self, record: Record, values: Values) -> dict[str, Plain]:
        kind, extends = record.table.kind, _field(values, "extends")
        base = definition_of(self._content, kind, extends) if isinstance(extends, str) else None
        definition: dict[str, Plain] = {"extends": extends} if extends else {}
        for column, value in values.items():
            inherited = value_at(base, column.steps)
            is_own = isinstance(inherited, dict) or meaning(value, column) != meaning(inherited, column)
            if value is not None and is_own:
                put(definition, column.steps, value)
        return self._letters.given_to(kind, record.id, definition)

    def _is_typo(self, record: Record) -> bool:
        return record.id not in _SUMS and bool(self._unlisted_by_name(record.table.kind))

    def _original(self, record: Record) -> str | None:
        """The definition whose fingerprint the row carries."""
        kind = record.table.kind
        if kind not in self._by_hash:
            self._by_hash[kind] = {row_hash(kind, row.id): row.id for row in record.table.rows}
        return self._by_hash[kind].get(record.row_hash)

    def _unlisted_by_name(self, kind: str) -> dict[str, str]:
        if kind not in self._unlisted:
            unlisted = (name for name in self._content.definitions[kind] if (kind, name) not in self._in_sheet)
            self._unlisted[kind] = {folded(self._names.definition(kind, name)) or name: name for name in unlisted}
        return self._unlisted[kind]


def _is_id(text: str) -> bool:
    return text == text.lower() and " " not in text


def _field(values: Values, name: str) -> Plain:
    return next((value for column, value in values.items() if column.steps == (name,)), None)
