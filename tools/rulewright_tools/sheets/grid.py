"""A sheet as it was read, whatever its file format."""

from dataclasses import dataclass, field
from typing import TypeAlias

from rulewright.api.board import column_name
from rulewright.api.errors import RulewrightError

KIND_HEADER = "sheet"
"""Over the column that gives each row's kind, in a file that has only one sheet."""
MOST_CELLS = 5_000_000
_MOST_LISTED = 50


def column_letters(column: int) -> str:
    """The first column is 1."""
    return column_name(column - 1).upper()


@dataclass(frozen=True)
class Unreadable:
    """A cell that holds no usable value, and what to do about it."""

    reason: str
    shown: str = ""
    """What the spreadsheet shows there, if that is of use as text."""


Cell: TypeAlias = str | Unreadable


@dataclass
class Grid:
    title: str
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    """The cells that hold something, by row and column, both from 1."""
    decimal_comma: bool | None = None
    """None if the file gives no sign either way."""
    row_lengths: dict[int, int] = field(default_factory=dict)
    """How many cells each line of a text file has, empty ones included."""

    def address(self, row: int, column: int) -> str:
        return f"{self.title}!{column_letters(column)}{row}"


@dataclass
class Report:
    errors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class SheetError(RulewrightError):
    """A spreadsheet that cannot be imported, with every reason found."""

    def __init__(self, *reasons: str) -> None:
        rest = [f"... and {len(reasons) - _MOST_LISTED} more"] if len(reasons) > _MOST_LISTED else []
        super().__init__("\nerror: ".join([*reasons[:_MOST_LISTED], *rest]) + "\nNothing was written.")
