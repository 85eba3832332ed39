"""Tables to look a number up in."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import figure, indefinite, titled
from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref
from rulewright.language.core.node import part
from rulewright.language.core.readers import Reader, by_type, keyed, read_each, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.core import layout
from rulewright.packs import literals
from rulewright.packs.problems import closest, did_you_mean, quoted
from rulewright.packs.tree import Map

MOST_HEADINGS = 100  # along each side
_NAMED_ROLES = ("term", "piece", "ability", "status")
ONLY_COLUMN = ""

_ENTRY = whole(-literals.LARGEST)


def numbers_under(heading: str) -> tuple[int, int] | None:
    """The ends of a heading such as `3`, `4-6` or `7+`; None for a name."""
    if (number := literals.whole(heading.removesuffix("+"))) is not None:
        return number, layout.LARGEST_AMOUNT if heading.endswith("+") else number
    return literals.low_to_high(heading)


def heading_names(catalogue: Catalogue) -> list[str]:
    return [name for role in _NAMED_ROLES for name in (*catalogue.ids(role), *catalogue.tags(role))]


def _read_heading(raw: RawValue, scope: Scope) -> str:
    """It must mean something, or a misspelt one would quietly give the default."""
    heading, catalogue = raw.raw_key(), scope.catalogue
    if (ends := numbers_under(heading.text)) is None:
        known = heading_names(catalogue)
        if heading.text not in known and not catalogue.incomplete:
            likely = closest(heading.text, known)
            fix = did_you_mean(heading.text, likely) if likely else "List it under `terms`."
            message = f"the heading {quoted(heading.text)} is no number, tag, class, ability, status or term"
            scope.fail("unknown-name", heading.at, message, fix)
    elif ends[0] > ends[1] or any(abs(end) > literals.LARGEST for end in ends if end != layout.LARGEST_AMOUNT):
        fix = f"Write the lower number first, and none above {literals.LARGEST:,}."
        scope.fail("out-of-range", heading.at, f"{quoted(heading.text)} is no range of numbers", fix)
    return heading.text


def _read_rows(raw: RawValue, scope: Scope) -> Mapping[str, Mapping[str, int]]:
    def read_entry(entry: RawValue) -> tuple[str, int]:
        return _read_heading(entry, scope), _ENTRY.read(entry, scope)

    def read_row(row: RawValue) -> tuple[str, Mapping[str, int]]:
        if isinstance(row.value, Map):
            return _read_heading(row, scope), dict(read_each(row.entries(), read_entry))
        return _read_heading(row, scope), {ONLY_COLUMN: _ENTRY.read(row, scope)}

    return dict(read_each(raw.entries(), read_row))


_ROW = by_type("object", keyed(_ENTRY).schema, _ENTRY.schema)


class Table(Definition):
    """Numbers in rows, and perhaps columns, for `look_up` to read. A heading is a tag, the id of a class, ability,
    status or term, or numbers such as `3`, `4-6` and `7+`."""

    role = "table"

    rows: Mapping[str, Mapping[str, int]] = part(
        Reader({"type": "object", "additionalProperties": _ROW}, _read_rows),
        "Each row's heading, with its number, or with a number under each column's heading.",
    )
    default: int = part(_ENTRY, "The number wherever none is given: 0, or 100% in a table of percentages.", 0)
    is_percent: bool = False
    """Its numbers are written with `%`, and `times` takes them as hundredths."""

    def complete(self, data: Map, scope: Scope) -> None:
        at = data.key_place("rows")
        if not self.columns or (ONLY_COLUMN in self.columns and len(self.columns) > 1):
            fix = "Give each row one number, or give each a mapping such as `{COLUMN: 2}`."
            scope.fail("wrong-type", at, "a table needs rows, all with columns or all without", fix)
        for headings in (list(self.rows), self.columns):
            if len(headings) > MOST_HEADINGS:
                scope.fail("too-large", at, f"a table has at most {MOST_HEADINGS} rows and columns", "Split it.")
            numbered = sorted((ends, one) for one in headings if (ends := numbers_under(one)))
            for (ends, one), (later, other) in pairwise(numbered):
                if later[0] <= ends[1]:
                    message = f"the headings {quoted(one)} and {quoted(other)} overlap"
                    scope.fail("duplicate-id", at, message, "Give each number one heading.")
        written = [entry for row in RawValue(data, "rows", data["rows"]).entries() for entry in row.entries()]
        written += [RawValue(data, "default", data["default"])] if "default" in data else []
        plain = [entry for entry in written if not scope.substituted(entry).text.rstrip().endswith("%")]
        self.is_percent = len(plain) < len(written)
        for entry in plain if self.is_percent else ():
            if literals.whole(scope.substituted(entry).value):
                message = f"{quoted(entry.text)} is in a table of percentages"
                scope.fail("misleading-number", entry.at, message, "Write it with `%`.")
        if self.is_percent and "default" not in data:
            self.default = 100

    @cached_property
    def columns(self) -> list[str]:
        """In the order of the rows, where they share headings."""
        found = list(dict.fromkeys(column for row in self.rows.values() for column in row))
        return [*(row for row in self.rows if row in found), *(column for column in found if column not in self.rows)]

    def entry(self, row: str, column: str) -> int:
        return self.rows[row].get(column, self.default)

    def describe_entry(self, number: int) -> str:
        return figure(number) + "%" * self.is_percent

    def describe_heading(self, voice: Voice, heading: str) -> str:
        if numbers_under(heading):
            return heading[0].replace("-", "\N{MINUS SIGN}") + heading[1:].replace("-", "\N{EN DASH}")
        named = [Ref(role, heading) for role in _NAMED_ROLES if heading in voice.rules.catalogue.ids(role)]
        return voice.links(named[:1]) or literal(titled(heading))

    def describe_use(self, voice: Voice) -> list[Statement]:
        """What a reader needs beside the numbers."""
        remarks = [f"anything that is not listed gives {self.describe_entry(self.default)}"]
        catalogue = voice.rules.catalogue
        if any(one in catalogue.tags("piece") or one in catalogue.ids("piece") for one in (*self.rows, *self.columns)):
            remarks.append(f"if several headings fit {indefinite(voice.piece.singular)}, use the first")
        return [Remark(text) for text in remarks]

    def describe(self, voice: Voice) -> list[Statement]:
        def describe_row(row: str) -> str:
            entries = (
                self.describe_entry(self.entry(row, one)) + (one and f" for {self.describe_heading(voice, one)}")
                for one in self.columns
            )
            return f"{self.describe_heading(voice, row)} gives {', '.join(entries)}"

        return [*(Remark(describe_row(row)) for row in self.rows), *self.describe_use(voice)]
