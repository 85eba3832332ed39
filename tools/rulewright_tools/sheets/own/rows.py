"""The fields that a row of a designer's sheet gives its definition."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import count

from rulewright.api.data import OPERATION_KEYS, Plain, literals
from rulewright.api.editing import put
from rulewright.api.errors import quoted
from rulewright.api.language import RESERVED
from rulewright.api.packs import id_from
from rulewright.api.rules import STANDARD_KINDS
from rulewright.api.scenarios import PIECE_KEYS
from rulewright_tools.sheets.cells import BECAME_A_DATE, DATE, folded
from rulewright_tools.sheets.own.columns import SCALES, Column, Sample, tags_in
from rulewright_tools.sheets.own.figures import figure_in, is_nothing
from rulewright_tools.sheets.own.listings import Line, Listing, key_of
from rulewright_tools.sheets.own.usual import bare, usual

Fields = dict[tuple[str, ...], Plain]
COPIES = ("copies",)
"""Among a row's fields, though it is written in the deck."""
_OUR_WORDS = frozenset((*RESERVED, *PIECE_KEYS, *OPERATION_KEYS, "max", "missing", "none", "empty", "removed", "null"))
OUR_KINDS = frozenset((*STANDARD_KINDS, "kinds", "game", "patch", "scenarios", "mods", "pack", "rules", "columns"))
_LONGEST_ID = 40


class Ids:
    """Gives out ids that are free, and that can be mistaken for nothing else."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)

    def new(self, name: str, noun: str) -> str:
        """`noun` is added to a name that is no id by itself."""
        wanted = id_from(name)[:_LONGEST_ID].strip("_") if folded(name) else noun
        if (
            not wanted[0].isalpha()
            or literals.dice(wanted)
            or literals.flag(wanted) is not None
            or wanted in _OUR_WORDS
        ):
            wanted = f"{noun}_{wanted}"
        return self.numbered(wanted)

    def numbered(self, wanted: str) -> str:
        numbered = (f"{wanted}_{number}" if number > 1 else wanted for number in count(1))
        self.taken.add(free := next(one for one in numbered if one not in self.taken))
        return free


class Factions:
    """The id for each faction's name, with a definition for each that the game lacks."""

    def __init__(self, known: Mapping[str, str]) -> None:
        """`known` are names, by id."""
        self._by_name, self._ids = {folded(name): one for one, name in known.items()}, Ids(known)
        self.new: dict[str, Plain] = {}

    def id_of(self, name: str) -> str:
        if folded(name) not in self._by_name:
            self._by_name[folded(name)] = self._ids.new(name, "faction")
            self.new[self._by_name[folded(name)]] = {"name": name}
        return self._by_name[folded(name)]


def stat_name(column: Column) -> str:
    header = column.header.removeprefix("stats.")
    return f"{header} ×{SCALES[column.use]}" if column.use in SCALES else header


def stat_id(column: Column, ids: Ids) -> str:
    return ids.new(bare(column.header), "stat")


def stat_definition(column: Column, sample: Sample, rows: str) -> dict[str, Plain]:
    part = usual()["parts"].get(column.part, {})
    definition: dict[str, Plain] = {"name": stat_name(column)}
    definition |= {"is": "span"} if column.is_span else {}
    definition |= part.get(f"stat_of_{rows}") or part.get("stat") or {"default": 0}
    definition |= {"suffix": column.suffix} if column.suffix else {}
    lowest = min((figure.number for figure in sample.figures), default=0) * SCALES.get(column.use, 1)
    if can_be_negative(column) and -literals.LARGEST <= lowest < 0:
        definition["at_least"] = int(lowest)
    return definition


def can_be_negative(column: Column) -> bool:
    return column.is_stat and not column.is_span and "stat" not in usual()["parts"].get(column.part, {})


def fields_of(
    cells: Mapping[str, str],
    name_header: str,
    columns: Mapping[str, Column],
    factions: Factions,
    decimal_comma: bool | None,
) -> Fields:
    """Whatever a stat cannot hold of a cell is kept as a line of the card, so nothing in the sheet is lost."""
    fields: Fields = {("name",): " ".join(cells[name_header].split())}
    tags: dict[str, None] = {}
    for header, text in cells.items():
        column = columns.get(key_of(header))
        if header == name_header or column is None or column.use == "skip" or is_nothing(text):
            continue
        if column.use == "faction" and folded(text):
            fields["faction",] = factions.id_of(" ".join(text.split()))
        elif column.use == "tags":
            tags |= dict.fromkeys(id_from(tag) for tag in tags_in(text, column.header))
        else:
            value, is_whole_cell = _value(text, column, decimal_comma)
            if value is not None:
                fields[("stats", column.stat) if column.is_stat else COPIES] = value
            if not is_whole_cell:
                fields[_line_for(column)] = text
    return fields | ({("tags",): [*tags]} if tags else {})


def is_one_off(fields: Fields, columns: Mapping[str, Column]) -> bool:
    """A card with no life cannot stay on the table."""
    return not any(fields.get(("stats", column.stat)) for column in columns.values() if column.part == "life")


def as_one_off(fields: Fields, columns: Mapping[str, Column]) -> Fields:
    """An ability holds its figures as values. Its card prints only the cost, so the others are lines of it too."""
    printed: Fields = {
        ("details", stat_name(column)) if column.use in SCALES else _line_for(column): f"{figure}{column.suffix}"
        for column in columns.values()
        if column.part != "cost" and (figure := fields.get(("stats", column.stat)))
    }
    own = {("values", *steps[1:]) if steps[0] == "stats" else steps: value for steps, value in fields.items()}
    return printed | own


def _line_for(column: Column) -> tuple[str, str]:
    return "details", column.header.title() if column.header in OPERATION_KEYS else column.header


def _value(text: str, column: Column, decimal_comma: bool | None) -> tuple[Plain, bool]:
    """The number or dice, and whether that is all that the cell says."""
    figure = figure_in(text, decimal_comma) if column.is_stat or column.use == "copies" else None
    if figure is None:
        return None, False
    is_all = figure.rest in ("", column.suffix) or column.use == "copies"
    if figure.dice and column.is_span and column.use == "number":
        return figure.dice, is_all
    number = figure.number * SCALES.get(column.use, 1)
    least = -literals.LARGEST if can_be_negative(column) else 0
    return (int(number), is_all and not figure.dice) if least <= number <= literals.LARGEST else (None, False)


def cell_errors(listing: Listing, columns: Mapping[str, Column], samples: Mapping[str, Sample]) -> list[str]:
    """For each column of numbers, the first cell that cannot be taken."""
    errors: list[str] = []
    for header in listing.field_headers:
        column = columns[key_of(header)]
        reasons = (
            f"{listing.address(line, header)}: {reason}"
            for line in listing.lines
            if (reason := _objection(line, header, column, samples[key_of(header)], listing.grid.decimal_comma))
        )
        errors += filter(None, [next(reasons, "")])
    return errors


def wordy_cells(listing: Listing, columns: Mapping[str, Column]) -> Iterator[str]:
    """A note for each column of numbers that has other things in it too."""
    for header in (one for one in listing.field_headers if columns[key_of(one)].is_stat):
        filled = (line for line in listing.lines if not is_nothing(line.cells.get(header, "")))
        column, decimal_comma = columns[key_of(header)], listing.grid.decimal_comma
        if odd := [line for line in filled if _value(line.cells[header], column, decimal_comma)[0] is None]:
            more = f", nor {'is' if len(odd) == 2 else 'are'} {len(odd) - 1} more below" * (len(odd) > 1)
            yield (
                f"{listing.address(odd[0], header)}: {quoted(odd[0].cells[header])} is not a number that "
                f"{quoted(header)} can hold{more}. It is printed on the card, and the stat has its default."
            )


def _objection(line: Line, header: str, column: Column, sample: Sample, decimal_comma: bool | None) -> str:
    text, is_number = line.cells.get(header, ""), column.is_stat or column.use == "copies"
    if header in line.unreadable and column.use != "skip" and (is_number or not text):
        return line.unreadable[header]
    if is_number and DATE.fullmatch(text):
        return f"{quoted(text)}: {BECAME_A_DATE}"
    figure = figure_in(text, decimal_comma) if is_number else None
    if figure and figure.is_doubtful:
        return f"{quoted(text)} may have a decimal mark or a thousands mark. Type it without one."
    if figure and (scaled := figure.number * SCALES.get(column.use, 1)) != scaled.to_integral_value():
        scale = 10**sample.places
        example = f"{text} becomes {(figure.number * Decimal(scale)).normalize():f}"
        fix = f"Scale the column: multiply it by {scale:,}, so that {example}."
        if f"x{scale}" in SCALES and column.is_stat:
            fix += f' `--column "{header}=x{scale}"` does that, and `--column "{header}=text"` only prints it.'
        return f"{quoted(text)} is a decimal, and {quoted(header)} needs whole numbers. {fix}"
    return ""


def piece_from(fields: Fields, name: str) -> dict[str, Plain]:
    """With the letter that it would like, which may be taken."""
    return _filled({"name": None, "letter": next((one for one in name.upper() if "A" <= one <= "Z"), "A")}, fields)


def one_off_from(fields: Fields, columns: Mapping[str, Column], base: str) -> dict[str, Plain]:
    return _filled({"extends": base} if base else {}, as_one_off(fields, columns))


def _filled(definition: dict[str, Plain], fields: Fields) -> dict[str, Plain]:
    for steps, value in sorted(fields.items(), key=lambda field: field[0][0] == "details"):
        if steps != COPIES:
            put(definition, steps, value)
    return definition
