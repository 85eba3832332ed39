"""Reads maps and walls as people write them, for templates, scenarios and programs alike."""

import re
from collections.abc import Collection, Sequence
from string import ascii_lowercase

from rulewright.packs.problems import RulewrightError, quoted

LARGEST_SIDE = 64
PLAIN, NO_CELL = ".", "_"


class MapError(RulewrightError):
    """`key` is the setting at fault, and `entry` the number of its row or wall, from 0."""

    def __init__(self, message: str, fix: str, key: str, entry: int | None = None) -> None:
        super().__init__(f"{message}. {fix}" if fix else message)
        self.message, self.fix, self.key, self.entry = message, fix, key, entry


def column_name(column: int) -> str:
    """After z come aa, ab and so on."""
    laps, letter = divmod(column, len(ascii_lowercase))
    return (column_name(laps - 1) if laps else "") + ascii_lowercase[letter]


def place_in(height: int, row: int, column: int) -> str:
    """Where a mark of a map or picture is, for a message."""
    return f"row {row + 1} from the top, column {column + 1} ({column_name(column)}{height - row})"


def map_rows(written: str | Sequence[str], letters: Collection[str]) -> tuple[str, ...]:
    """The rows without their spaces, top first. `letters` are those of the game's terrain."""
    lines = written.splitlines() if isinstance(written, str) else written
    if not isinstance(lines, Sequence) or not all(isinstance(line, str) for line in lines):
        raise MapError("a map is a list of rows, each a text", "Write rows such as `. . .`.", "map")
    rows = tuple("".join(line.split()) for line in lines if line.strip())
    if not "".join(rows).strip(NO_CELL):
        raise MapError("the map has no cells", f"Write `{PLAIN}` for a plain cell.", "map")
    lengths = [len(row) for row in rows]
    usual = max(lengths[: LARGEST_SIDE + 1], key=lengths.count)
    if max(len(rows), usual) > LARGEST_SIDE:
        message = f"the map is {usual} by {len(rows)}, and may be at most {LARGEST_SIDE} cells each way"
        raise MapError(message, "Make it smaller.", "map")
    for number, row in enumerate(rows):
        if len(row) != usual:
            message = f"row {number + 1} from the top has {len(row)} columns, and the map is {usual} wide"
            raise MapError(
                message, f"Write one letter for each cell, and `{NO_CELL}` where there is none.", "map", number
            )
        for column, mark in enumerate(row):
            if mark not in (PLAIN, NO_CELL) and mark not in letters:
                message = f"{quoted(mark)}, in {place_in(len(rows), number, column)}, is no terrain's `letter`"
                known = "".join(f"`{letter}`, " for letter in letters)
                raise MapError(
                    message, f"Use {known}`{PLAIN}` for a plain cell or `{NO_CELL}` for none.", "map", number
                )
    return rows


def wall_ends(wall: object, number: int) -> tuple[str, str]:
    names = re.split(r"\s*[/|–—-]\s*|\s+", str(wall).strip().lower())
    if len(names) != 2:
        raise MapError(f"{quoted(wall)} is not a wall", "Name the cells on its two sides, as `c3/c4`.", "walls", number)
    return names[0], names[1]
