"""Cells that could mean two things, or that a spreadsheet has probably mangled."""

import re
import unicodedata

from rulewright.api.data import Plain, literals, scalar_text
from rulewright.api.errors import quoted
from rulewright_tools.sheets.table import Column

_SIGNED = re.compile(r"\+\s*([\d.,]+\s*%?)")
_THREE_PLACES = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
# Spreadsheets count days from 1900. They read `1-35` as January 1935, and `1-15` as a day of the current year.
_DAYS_FROM_1930_TO_2099 = range(10_959, 73_051)
_DAYS_FROM_2020_TO_2049 = range(43_831, 54_789)
_SMALL = 1000


def doubt_about(text: str, column: Column, was: Plain = None, *, decimal_comma: bool | None = False) -> str:
    """Why this text should not replace `was`, and what to type; nothing if it is clear."""
    if column.holds != "value":
        return ""
    text = unicodedata.normalize("NFKC", text).strip().removeprefix("'")
    doubt = _sign(text, was) or _mark(text, decimal_comma) or _percentage(text, column, was) or _date(text, column, was)
    return doubt and f"{quoted(text)} {doubt}"


def _sign(text: str, was: Plain) -> str:
    signed = _SIGNED.fullmatch(text)
    if not signed or scalar_text(was).startswith("+"):
        return ""
    return f"could mean to add {signed[1]}, or to set the value to it. Type the new value, with no `+`."


def _mark(text: str, decimal_comma: bool | None) -> str:
    """`decimal_comma` is None for a file that gives no sign of its author's habit."""
    number = _THREE_PLACES.fullmatch(text)
    if literals.two_readings(text) or (number and (decimal_comma or (decimal_comma is None and number[1] == ","))):
        return "may have a decimal mark or a thousands mark. Type it without one, as a whole number or a fraction."
    return ""


def _percentage(text: str, column: Column, was: Plain) -> str:
    if column.is_percent:
        return ""
    was_percentage = scalar_text(was).endswith("%")
    if text.endswith("%") and not was_percentage and (column.is_stat or column.is_whole or _size(was) is not None):
        return f"is a percentage, and {column.label} is not one. Type the new value itself."
    if was_percentage and not column.is_stat and (literals.whole(text) or 0) > 1 and not text.endswith("%"):
        return f"would replace the percentage {scalar_text(was)}. Type it with its `%`."
    return ""


def _date(text: str, column: Column, was: Plain) -> str:
    number, size = literals.whole(text), _size(was)
    if number is None or (size or 0) >= _SMALL:
        return ""
    is_odd_leap = size is not None and number in _DAYS_FROM_2020_TO_2049 and number % 100
    if is_odd_leap or (column.has_ranges and number in _DAYS_FROM_1930_TO_2099):
        return "is how a spreadsheet stores a date. Type a range as `1 to 15`; if you do mean it, set it in the YAML."
    return ""


def _size(value: Plain) -> int | None:
    """Of a whole number or a range; None for anything else."""
    ends = literals.span(value)
    return ends[1] if ends else literals.whole(value)
