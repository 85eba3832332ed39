"""What has changed between two drawings of a map."""

from collections.abc import Mapping

from rulewright.api.board import NO_CELL, PLAIN, column_name
from rulewright.api.data import Plain
from rulewright.api.english import series
from rulewright.api.rules import Rules

_MOST_NAMED = 12


def rows_of(written: Plain) -> list[str]:
    """Without their spaces, whether they were written as a list or as one text."""
    lines = map(str, written) if isinstance(written, list) else str(written or "").splitlines()
    return ["".join(line.split()) for line in lines if line.strip()]


def _grounds(rows: list[str], rules: Rules) -> Mapping[str, str]:
    names = {PLAIN: "plain", NO_CELL: "nothing"} | {one.letter: one.name for one in rules.terrains.values()}
    return {
        f"{column_name(column)}{number}": names[mark]
        for number, row in enumerate(reversed(rows), 1)
        for column, mark in enumerate(row)
    }


def map_detail(old: Plain, new: Plain, old_rules: Rules, new_rules: Rules) -> str:
    """Its size, and each cell that it has in both versions whose terrain differs."""
    drawn = rows_of(old), rows_of(new)
    was, now = (f"{len(rows[0])} by {len(rows)}" if rows else "none" for rows in drawn)
    before, after = _grounds(drawn[0], old_rules), _grounds(drawn[1], new_rules)
    changed: dict[tuple[str, str], list[str]] = {}
    for cell, ground in before.items():
        if after.get(cell, ground) != ground:
            changed.setdefault((ground, after[cell]), []).append(cell)
    details = [f"map {was} → {now}"] * (was != now)
    for (first, second), cells in changed.items():
        places = series(cells) if len(cells) <= _MOST_NAMED else f"{len(cells)} places"
        details.append(f"{first} → {second} at {places}")
    return "; ".join(details) or "map written with other letters"
