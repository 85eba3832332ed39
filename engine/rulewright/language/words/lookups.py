"""The word that reads a table."""

from collections.abc import Sequence

from rulewright.english.quantities import Quantity
from rulewright.english.wording import definite
from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import Reader, defined
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.tables import ONLY_COLUMN, Table, heading_names, numbers_under
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, lookups
from rulewright.packs import literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

Key = str | Variable | Amount
"""A heading itself, a thing that fits one, or a number under one."""


def _read_key(raw: RawValue, scope: Scope) -> Key:
    named = scope.names.get(raw.text) if isinstance(raw.value, str) else None
    if named is not None and named.type != "number":
        return scope.variable(raw, "piece", "ability", "status", "term")
    value = scope.substituted(raw)
    is_heading = named is None and isinstance(value.value, str) and value.text.replace("-", "_").isidentifier()
    if is_heading and value.text not in ("turn", "round") and literals.whole(value.value) is None:
        return value.text
    return AMOUNT.read(raw, scope)


_KEY = Reader(AMOUNT.schema, _read_key)
_KEY_MEANING = "a heading; a piece, ability, status or term, which takes the first that fits it; or an amount."


def _place(headings: Sequence[str], role: str, name: str, catalogue: Catalogue) -> int:
    """Of the first heading that is a definition's id or one of its tags."""
    fitting = (n for n, one in enumerate(headings) if one == name or name in catalogue.tags(role).get(one, ()))
    return next(fitting, layout.NOTHING)


@AMOUNT.word
class LookUp(Amount):
    """A number from one of the game's `tables`. Under `times`, a table of percentages gives a share."""

    verb = "look_up"
    example = "{look_up: matchups, row: self, column: target}"

    look_up: Table = part(defined("table", Table), "The table.")
    row: Key = part(_KEY, f"Which row: {_KEY_MEANING}")
    column: Key | None = part(_KEY, f"Which column, if the table has columns: {_KEY_MEANING}", None)

    def complete(self, data: Map, scope: Scope) -> None:
        table = self.look_up
        if self.column is None and table.columns != [ONLY_COLUMN]:
            scope.fail("missing-key", self.at, f"{quoted(table.id)} has columns", "Say which, with `column`.")
        if self.column is not None and table.columns == [ONLY_COLUMN]:
            scope.fail("misplaced", data.key_place("column"), f"{quoted(table.id)} has no columns", "Delete it.")
        for side, key, headings in self._keys():
            raw, catalogue = scope.substituted(RawValue(data, side, data[side])), scope.catalogue
            if isinstance(key, str):
                if key not in heading_names(catalogue):
                    scope.unknown(raw, f"{side} of {quoted(table.id)}", headings)
            elif isinstance(key, Variable):
                if not any(one in catalogue.ids(key.type) or one in catalogue.tags(key.type) for one in headings):
                    message = f"no {side} of {quoted(table.id)} is headed by the id or tag of any {key.type}"
                    scope.fail("wrong-type", raw.at, message, "See whether `row` and `column` are the wrong way round.")
            elif not any(map(numbers_under, headings)):
                message = f"this is a number, and no {side} of {quoted(table.id)} is headed by one"
                scope.fail("wrong-type", raw.at, message, "Name a heading, or something that fits one.")

    def _keys(self) -> list[tuple[str, Key, list[str]]]:
        sides = (("row", self.row, list(self.look_up.rows)), ("column", self.column, self.look_up.columns))
        return [(side, key, headings) for side, key, headings in sides if key is not None]

    @property
    def denominator(self) -> int:
        return 100 if self.look_up.is_percent else 1

    def facts(self) -> Facts:
        pieces = (key for _, key, _ in self._keys() if isinstance(key, Variable) and key.type == "piece")
        return Facts(reads=tuple(Access("class", whose=piece) for piece in pieces))

    def lower(self, to: Lowering) -> state.Amount:
        table = self.look_up
        row, column, *_ = *(_lower_key(key, headings, to) for _, key, headings in self._keys()), amounts.Constant(0)
        entries = [table.entry(one, other) for one in table.rows for other in table.columns]
        return lookups.LookUp(row, column, len(table.columns), entries, table.default)

    def label(self, to: Lowering) -> str:
        return self.look_up.name

    def describe(self, voice: Voice) -> Quantity:
        def describe_key(key: Key) -> str:
            if isinstance(key, str):
                return self.look_up.describe_heading(voice, key)
            return voice.the(key).text if isinstance(key, Variable) else key.describe(voice).grouped

        table = definite(voice.link(self.look_up.ref))
        table += " table" * (self.look_up.name.lower().rpartition(" ")[2] not in ("table", "chart"))
        if self.column is None:
            return Quantity(f"the entry in {table} for {describe_key(self.row)}")
        row, column = describe_key(self.row), describe_key(self.column)
        are_things = isinstance(self.row, Variable) and isinstance(self.column, Variable)
        note = f"{row}'s row, {column}'s column" if are_things else f"row: {row}; column: {column}"
        return Quantity(f"the entry in {table}", note=note)


def _lower_key(key: Key, headings: list[str], to: Lowering) -> state.Amount:
    if isinstance(key, str):
        return amounts.Constant(headings.index(key) if key in headings else layout.NOTHING)
    if isinstance(key, Amount):
        ends = [numbers_under(heading) or (1, 0) for heading in headings]
        return lookups.NumberKey(key.lower(to), [low for low, _ in ends], [high for _, high in ends])
    if key in to.known:
        return amounts.Constant(_place(headings, key.type, str(to.known[key]), to.catalogue))
    places = [_place(headings, key.type, name, to.catalogue) for name in to.in_play[key.type]]
    if key.type == "piece":
        return lookups.PieceKey(to.world, to.held[key], places)
    return lookups.ChoiceKey(to.held[key], places)
