"""A new game whose pieces or cards are the rows of a designer's sheets."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import median_low

from rulewright.api.data import Plain, literals
from rulewright.api.editing import entry_lines
from rulewright.api.play import MOST_CARDS
from rulewright_tools.authoring.starting import Files, free_id, rendered
from rulewright_tools.checking import checked_game
from rulewright_tools.refactoring.project import SHEET_RECORD
from rulewright_tools.sheets.grid import SheetError
from rulewright_tools.sheets.letters import free_letter
from rulewright_tools.sheets.own.columns import SCALES, Column, Sample
from rulewright_tools.sheets.own.listings import key_of
from rulewright_tools.sheets.own.reading import Reading, kind_for
from rulewright_tools.sheets.own.record import Record, Taken
from rulewright_tools.sheets.own.rows import (
    COPIES,
    OUR_KINDS,
    Factions,
    Fields,
    Ids,
    fields_of,
    is_one_off,
    one_off_from,
    piece_from,
    stat_definition,
    stat_id,
)
from rulewright_tools.sheets.own.usual import usual

_SCHEMA_LINE = "# yaml-language-server: $schema=.schemas/definitions.json\n"
_TEAMS = 2


def game_from(reading: Reading, folder: Path, name: str) -> Files:
    """Checked, and not yet written. Raises `SheetError` for what is wrong with the sheets."""
    if reading.report.errors:
        raise SheetError(*reading.report.errors)
    stat_ids, ids, kinds, factions = Ids(), Ids(), Ids(OUR_KINDS), Factions({})
    columns = {
        key: replace(one, stat=stat_id(one, stat_ids)) if one.is_stat else one for key, one in reading.columns.items()
    }
    record, rows = Record(reading.rows, columns, []), dict[str, dict[str, Fields]]()
    for listing in reading.listings:
        kind = kind_for(listing, reading.rows, len(reading.listings) == 1, kinds)
        record.sheets.append(sheet := Taken(listing.grid.title, kind, listing.name_header, listing.grid.decimal_comma))
        for line in listing.lines:
            fields = fields_of(line.cells, sheet.name_header, columns, factions, sheet.decimal_comma)
            sheet.rows[row := ids.new(str(fields["name",]), "row")] = line.cells
            rows.setdefault(kind, {})[row] = fields
    own_ids = Ids(ids.taken | stat_ids.taken)
    bases = _set_one_offs_apart(record, rows, kinds, own_ids) if reading.rows == "cards" else {}

    deck = [{"id": row, "copies": fields.get(COPIES, 1)} for own in rows.values() for row, fields in own.items()]
    if reading.rows == "cards" and _TEAMS * sum(literals.whole(card["copies"]) or 0 for card in deck) > MOST_CARDS:
        fix = 'Lower the copies, or give `--column "HEADER=text"` for one of each.'
        raise SheetError(f"a player's deck may have at most {MOST_CARDS // _TEAMS:,} cards. {fix}")
    parted = {one.part: one for one in columns.values() if one.part}
    fullest = max(
        record.sheets,
        key=lambda sheet: len(
            {key_of(header) for cells in sheet.rows.values() for header in cells}
            & {key_of(one.header) for one in parted.values()}
        ),
    )
    facts = {
        "id": free_id(folder),
        "name": name,
        "parts": {part: _part_facts(one, reading.samples[key_of(one.header)]) for part, one in parted.items()},
        "rows": [
            {"id": row, "numbers": _numbers(fields, parted), "faction": fields.get(("faction",), "")}
            for row, fields in rows[fullest.kind].items()
        ],
        "bases": bases,
        "has_pieces": any(kind not in bases for kind in rows),
        "deck": deck,
        "free": cache(lambda wanted: own_ids.new(wanted, "own")),
    }
    stats: dict[str, Plain] = {
        one.stat: stat_definition(one, reading.samples[key], reading.rows) for key, one in columns.items() if one.stat
    }
    texts = rendered(f"sheet_{reading.rows}", facts) | {SHEET_RECORD: record.text()}
    roles: dict[str, Plain] = {kind: {"is": "piece"} for kind in rows if kind not in bases}
    texts["columns.yaml"] = _yaml({"kinds": roles, "stats": stats, "factions": factions.new})
    letters: set[str] = set()
    for kind, own in (item for item in rows.items() if item[1]):
        definitions = {
            row: one_off_from(fields, columns, bases[kind])
            if kind in bases
            else _lettered(piece_from(fields, row), row, letters)
            for row, fields in own.items()
        }
        texts[f"{kind}.yaml"] = _yaml({kind: {**definitions}})
    real = folder.resolve()
    checked_game(real, overlay={real / path: text for path, text in texts.items()})
    return texts


def _set_one_offs_apart(record: Record, rows: dict[str, dict[str, Fields]], kinds: Ids, ids: Ids) -> dict[str, str]:
    """Cards that do not stay on the table are abilities. Gives each kind of them, with the base that they extend."""
    shared = kinds.numbered(usual()["starters"]["cards"]["one_offs"])
    for sheet in record.sheets:
        sheet.one_offs = {row for row, fields in rows[sheet.kind].items() if is_one_off(fields, record.columns)}
        sheet.one_off_kind = sheet.kind if sheet.one_offs == sheet.rows.keys() else shared
        if sheet.one_off_kind == shared:
            moved = {row: rows[sheet.kind].pop(row) for row in sheet.rows if row in sheet.one_offs}
            rows.setdefault(shared, {}).update(moved)
    return {kind: ids.numbered("plain_card") for kind in dict.fromkeys(one.one_off_kind for one in record.sheets)}


def _part_facts(column: Column, sample: Sample) -> dict[str, object]:
    numbers = [int(figure.number * SCALES.get(column.use, 1)) for figure in sample.figures]
    lowest = min(numbers, default=0)
    numbers = [number for number in numbers if 0 < number <= literals.LARGEST] or [1]
    return {
        "id": column.stat,
        "is_span": column.is_span,
        "can_be_negative": lowest < 0,
        "typical": median_low(numbers),
        "highest": max(numbers),
    }


def _numbers(fields: Fields, parted: dict[str, Column]) -> dict[str, int]:
    given = {part: literals.whole(fields.get(("stats", column.stat))) or 0 for part, column in parted.items()}
    return defaultdict(int, given)


def _lettered(definition: dict[str, Plain], name: str, taken: set[str]) -> dict[str, Plain]:
    letter = free_letter(str(definition["letter"]), name, taken)
    return {key: letter if key == "letter" else value for key, value in definition.items() if letter or key != "letter"}


def _yaml(data: dict[str, dict[str, Plain]]) -> str:
    sections = ("\n".join(entry_lines(key, value, 1, "  ")) + "\n" for key, value in data.items() if value)
    return "\n".join([_SCHEMA_LINE, *sections])
