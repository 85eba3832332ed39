"""Which sheets, columns and rows of an edited spreadsheet are the ones that were imported before."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from rulewright_tools.sheets.cells import folded
from rulewright_tools.sheets.own.listings import Listing, key_of
from rulewright_tools.sheets.own.record import Taken

Cells = Mapping[str, str]
_ALIKE = 0.6
_MOST_COMPARED = 250_000


def earlier_sheet(listing: Listing, sheets: Sequence[Taken]) -> Taken | None:
    """The one that shares most names with it, or else its title."""
    names = {folded(line.cells[listing.name_header]) for line in listing.lines}

    def likeness(sheet: Taken) -> tuple[int, bool]:
        shared = sum(folded(cells[sheet.name_header]) in names for cells in sheet.rows.values())
        is_titled = folded(sheet.title) == folded(listing.grid.title)
        return shared * (is_titled or 3 * shared >= min(len(names), len(sheet.rows))), is_titled

    best = max(sheets, key=likeness, default=None)
    return best if best and any(likeness(best)) else None


def earlier_rows(listing: Listing, sheet: Taken) -> dict[int, str]:
    """For each line's number, the id of its row. One with a new name is known by its other cells."""
    old = {name: _by_key(cells, sheet.name_header) for name, cells in sheet.rows.items()}
    new = {line.number: _by_key(line.cells, listing.name_header) for line in listing.lines}
    shared = {key for cells in old.values() for key in cells} & {key for cells in new.values() for key in cells}
    matched: dict[int, str] = {}

    def pair_by(feature: Callable[[Cells], Hashable]) -> None:
        waiting: dict[Hashable, list[str]] = {}
        for name in reversed(old):
            waiting.setdefault(feature(old[name]), []).append(name)
        for number in list(new):
            if (mark := feature(new[number])) and waiting.get(mark):
                matched[number] = waiting[mark].pop()
                del new[number], old[matched[number]]

    def pair_alike(may_pair: Callable[[Cells, Cells], bool], least: float) -> None:
        pairs = [(number, name) for number in new for name in old] if len(new) * len(old) <= _MOST_COMPARED else []
        scores = {
            (number, name): _likeness(new[number], old[name], shared - {""})
            for number, name in pairs
            if may_pair(new[number], old[name])
        }
        for number, name in sorted(scores, key=lambda pair: -scores[pair]):
            if scores[number, name] >= least and number in new and name in old:
                matched[number] = name
                del new[number], old[name]

    pair_by(lambda cells: frozenset(item for item in cells.items() if item[0] in shared))
    pair_alike(lambda one, other: folded(one[""]) == folded(other[""]), 0)
    pair_by(lambda cells: folded(cells[""]))
    pair_by(lambda cells: cells.get("id"))
    pair_alike(lambda one, other: True, _ALIKE)
    return matched


def renamed_columns(listing: Listing, sheet: Taken, matched: Mapping[int, str]) -> dict[str, str]:
    """For a new header over the cells of one that is gone, that one's key."""
    was = {key_of(header): header for cells in sheet.rows.values() for header in cells if header != sheet.name_header}
    gone = {key: header for key, header in was.items() if key not in map(key_of, listing.positions)}
    pairs = [(line.cells, sheet.rows[matched[line.number]]) for line in listing.lines if line.number in matched]
    found = {}
    for header in (one for one in listing.field_headers if key_of(one) not in was):
        for key, old in gone.items():
            compared = [
                new.get(header) == earlier.get(old) for new, earlier in pairs if header in new or old in earlier
            ]
            if compared and sum(compared) >= 0.8 * len(compared):
                found[header] = key
                del gone[key]
                break
    return found


def _by_key(cells: Cells, name_header: str) -> dict[str, str]:
    """The name is under the empty key."""
    return {"" if header == name_header else key_of(header): text for header, text in cells.items()}


def _likeness(one: Cells, other: Cells, keys: set[str]) -> float:
    filled = [key for key in keys if key in one or key in other]
    return sum(one.get(key) == other.get(key) for key in filled) / max(len(filled), 2)
