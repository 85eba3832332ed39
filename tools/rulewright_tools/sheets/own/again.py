"""Works out the edits that bring a game up to date with the sheet that it was made from.

Only a cell that differs from the last import is written, so what has been changed in the game meanwhile stays.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

import rulewright
from rulewright.api.data import Plain, literals
from rulewright.api.editing import Edit, definition_of, value_at
from rulewright.api.errors import quoted
from rulewright_tools.sheets.cells import cell_text
from rulewright_tools.sheets.grid import Grid, Report
from rulewright_tools.sheets.letters import Letters
from rulewright_tools.sheets.own import matching
from rulewright_tools.sheets.own.columns import ONLY_ONE, Column, checked_choices, read_columns, samples_of
from rulewright_tools.sheets.own.listings import Line, Listing, key_of
from rulewright_tools.sheets.own.reading import Reading, kind_for, listings_in
from rulewright_tools.sheets.own.record import Record, Taken
from rulewright_tools.sheets.own.removing import removals
from rulewright_tools.sheets.own.rows import (
    COPIES,
    OUR_KINDS,
    Factions,
    Fields,
    Ids,
    as_one_off,
    cell_errors,
    fields_of,
    is_one_off,
    one_off_from,
    piece_from,
    stat_definition,
    stat_id,
    stat_name,
    wordy_cells,
)


class ImportAgain:
    """`given` says what new columns are. With `overwrite`, the sheet wins wherever it differs from the game."""

    def __init__(
        self,
        game: rulewright.Game,
        record: Record,
        grids: Sequence[Grid],
        given: Mapping[str, str] | None = None,
        *,
        overwrite: bool = False,
    ) -> None:
        self.edits: list[Edit] = []
        self.renames: list[tuple[str, str, str]] = []
        """The kind, id and new id of each row whose name has changed. They follow the edits."""
        self.record, self.report = deepcopy(record), Report()
        self._before, self._game, self._overwrite = record, game, overwrite
        rules = self._rules = game.rules
        self._ids = Ids(name for entries in game.content.entries.values() for name in entries)
        self._factions = Factions({name: faction.name for name, faction in rules.factions.items()})
        self._letters, self._gone = Letters(game), list[tuple[str, str, Fields]]()
        taken = {name for sheet in record.sheets for name in sheet.rows}
        self._deck = next((zone for zone in rules.zones.values() if taken & {card.id for card in zone.cards}), None)

        listings = listings_in(grids, [key_of(sheet.name_header) for sheet in record.sheets], self.report)
        samples = samples_of(listings)
        self.reading = Reading(listings, samples, record.rows, self.record.columns, self.report)
        sheets = self._sheets_of(listings)
        self._add_columns(checked_choices(given or {}, listings))
        for listing, sheet, matched in sheets:
            self.report.errors += cell_errors(listing, self.record.columns, samples)
            self.report.notes += wordy_cells(listing, self.record.columns)
            self._take(listing, sheet, matched)
        rows = [name for sheet in self.record.sheets for name in sheet.rows]
        staying = [name for name in rows if name in rules.pieces or name not in taken]
        self.edits += removals(game, self._gone, staying, self._deck, self.report)
        wanted = {edit.value for edit in self.edits if edit.steps == ("faction",)}
        wanted |= {value_at(edit.value, ("faction",)) for edit in self.edits if not edit.steps}
        self.edits += (Edit("factions", name, (), one) for name, one in self._factions.new.items() if name in wanted)

    def _sheets_of(self, listings: list[Listing]) -> list[tuple[Listing, Taken, dict[int, str]]]:
        waiting = [sheet for sheet in self.record.sheets if sheet.kind in self._rules.kinds]
        kinds, found = Ids([*self._rules.kinds, *OUR_KINDS]), []
        for listing in listings:
            if sheet := matching.earlier_sheet(listing, waiting):
                waiting.remove(sheet)
            else:
                kind = kind_for(listing, self.record.rows, False, kinds)
                self.record.sheets.append(sheet := Taken(listing.grid.title, kind, listing.name_header, None))
                sheet.one_off_kind = next((one.one_off_kind for one in self.record.sheets if one.one_off_kind), "")
                self.edits.append(Edit("kinds", kind, (), {"is": "piece"}))
            matched = matching.earlier_rows(listing, sheet)
            for header, key in matching.renamed_columns(listing, sheet, matched).items():
                if key_of(header) not in self.record.columns and (column := self.record.columns.get(key)):
                    column = self.record.columns[key_of(header)] = replace(column, header=header)
                    if column.stat in self._rules.stats:
                        self.edits.append(
                            Edit(self._rules.stats[column.stat].kind, column.stat, ("name",), stat_name(column))
                        )
            found.append((listing, sheet, matched))
        return found

    def _add_columns(self, choices: Mapping[str, str]) -> None:
        columns, samples = self.record.columns, self.reading.samples
        fresh = {key: sample for key, sample in samples.items() if key not in columns}
        for key in sorted(choices.keys() - fresh.keys()):
            self.report.errors.append(f"The column {quoted(key)} stays what it first was. Give it a new header.")
        for key, column in [item for item in columns.items() if item[1].stat]:
            if column.stat not in self._rules.stats:
                columns[key] = replace(column, use="skip", stat="")
                self.report.notes.append(f"The stat of {quoted(column.header)} is deleted, so that column is skipped.")
            elif key in samples:
                self._widen(key, column)
        stat_ids = Ids([*self._rules.stats, *self._rules.lists])
        for key, column in read_columns(fresh, self.record.rows, choices, with_parts=False).items():
            if column.is_stat:
                columns[key] = replace(column, part="", stat=stat_id(column, stat_ids))
                definition = stat_definition(columns[key], samples[key], self.record.rows)
                self.edits.append(Edit("stats", columns[key].stat, (), definition))
            else:
                is_second = column.use in ONLY_ONE and any(other.use == column.use for other in columns.values())
                columns[key] = replace(column, use=ONLY_ONE[column.use]) if is_second else column

    def _widen(self, key: str, column: Column) -> None:
        """A stat that no rule reads can take up dice, and any number can come to go lower."""
        stat, sample = self._rules.stats[column.stat], self.reading.samples[key]
        is_read = any(one.target == stat.ref and one.source.role != "piece" for one in self._rules.mentions)
        has_dice = read_columns({key: sample}, self.record.rows, {key: "number"})[key].is_span
        if has_dice and stat.is_ == "number" and not is_read and not stat.at_least:
            self.record.columns[key] = replace(column, is_span=True)
            self.edits.append(Edit(stat.kind, stat.id, ("is",), "span"))
        lowest = literals.whole(stat_definition(column, sample, self.record.rows).get("at_least")) or 0
        if lowest < stat.at_least and stat.is_ == "number":
            self.edits.append(Edit(stat.kind, stat.id, ("at_least",), lowest))

    def _take(self, listing: Listing, sheet: Taken, matched: Mapping[int, str]) -> None:
        present = {
            self.record.columns[key].stat or key for key in map(key_of, listing.positions) if key in self.record.columns
        }
        was = {
            name: fields_of(cells, sheet.name_header, self._before.columns, self._factions, sheet.decimal_comma)
            for name, cells in sheet.rows.items()
        }
        was |= {name: as_one_off(was[name], self._before.columns) for name in sheet.one_offs & was.keys()}
        renamed = set(matching.renamed_columns(listing, sheet, matched).values())
        rows = {}
        for line in listing.lines:
            name = matched.get(line.number, "")
            # A column that the sheet no longer has stays as it was.
            kept = {
                header: text
                for header, text in sheet.rows.get(name, {}).items()
                if header != sheet.name_header
                and (key := key_of(header)) not in renamed
                and key in self.record.columns
                and (self.record.columns[key].stat or key) not in present
            }
            cells = line.cells | kept
            fields = fields_of(
                cells, listing.name_header, self.record.columns, self._factions, listing.grid.decimal_comma
            )
            if not name:
                name = self._add(sheet, fields)
            elif name in self._game.content.definitions.get(sheet.kind_of(name), {}):
                now = as_one_off(fields, self.record.columns) if name in sheet.one_offs else fields
                self._update(sheet.kind_of(name), name, was[name], now, listing, line)
            else:
                address = listing.address(line, listing.name_header)
                self.report.notes.append(f"{address}: {quoted(name)} has been deleted from the game, and stays so.")
            rows[name] = cells
        self._gone += (
            (sheet.kind_of(name), name, was[name])
            for name in sheet.rows
            if name not in rows and name in self._game.content.definitions.get(sheet.kind_of(name), {})
        )
        sheet.rows, sheet.title, sheet.name_header = rows, listing.grid.title, listing.name_header
        sheet.decimal_comma = listing.grid.decimal_comma

    def _add(self, sheet: Taken, fields: Fields) -> str:
        name, kind = self._ids.new(str(fields["name",]), "row"), sheet.one_off_kind
        if kind in self._rules.kinds and (kind == sheet.kind or is_one_off(fields, self.record.columns)):
            sheet.one_offs.add(name)
            bases = (base for base, entry in self._game.content.entries.get(kind, {}).items() if entry.abstract)
            self.edits.append(Edit(kind, name, (), one_off_from(fields, self.record.columns, next(bases, ""))))
        else:
            definition = self._letters.given_to(sheet.kind, name, piece_from(fields, name))
            self.edits.append(Edit(sheet.kind, name, (), definition))
        self._set_copies(name, fields.get(COPIES, 1))
        return name

    def _update(self, kind: str, name: str, was: Fields, now: Fields, listing: Listing, line: Line) -> None:
        definition = definition_of(self._game.content, kind, name)
        for steps in {**was, **now}:
            usually = 1 if steps == COPIES else None
            old, new = was.get(steps, usually), now.get(steps, usually)
            current = self._copies(name) if steps == COPIES else value_at(definition, steps)
            stats = {one.stat for one in self.record.columns.values()}
            is_stat_gone = steps[0] in ("stats", "values") and steps[1] not in stats
            # A figure that a card leaves out is its base's, which is 0.
            current = None if steps[0] == "values" and old is None and current == 0 else current
            if is_stat_gone or cell_text(new) == cell_text(current) or (new == old and not self._overwrite):
                continue
            if cell_text(old) != cell_text(current) and not self._overwrite:
                self.report.errors.append(
                    f"{listing.address(line, listing.name_header)}: {quoted('.'.join((name, *steps)))} was changed "
                    f"here, and has also become {quoted(cell_text(current) or 'empty')} in the game. "
                    "Make the two agree, or give --overwrite to let the sheet win."
                )
            elif steps == COPIES:
                self._set_copies(name, new)
            else:
                self.edits.append(Edit(kind, name, steps, new))
                if steps == ("name",) and name == Ids().new(str(old), "row") != Ids().new(str(new), "row"):
                    self.renames.append((kind, name, self._ids.new(str(new), "row")))

    def _copies(self, name: str) -> int:
        return sum(copies for card, copies in self._deck.cards.items() if card.id == name) if self._deck else 1

    def _set_copies(self, name: str, copies: Plain) -> None:
        if self._deck:
            self.edits.append(Edit(self._deck.kind, self._deck.id, ("cards", name), copies))
