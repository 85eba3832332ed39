"""Between a definition's values and the text of a cell, in a spreadsheet or in the studio."""

import re
import unicodedata
from decimal import Decimal

from rulewright.api.data import Plain, literals, scalar_text
from rulewright.api.errors import RulewrightError, quoted
from rulewright_tools.diff.comparing import normal_form
from rulewright_tools.sheets.doubts import doubt_about
from rulewright_tools.sheets.table import Column

_MONTH = r"(?:jan|feb|m[aä]r|apr|avr|ma[iy]|ju[inl]|au[gû]|sep|o[ck]t|nov|de[cz])[^\W\d]*\.?"
DATE = re.compile(
    rf"\d+([-/.])\d+\1\d+(?:[ T][\d:.]+)?|\d+[-/. ]+{_MONTH}(?:[-/. ]+\d+)?|{_MONTH}[-/. ]+\d+(?:,? \d+)?", re.I
)
BECAME_A_DATE = "the spreadsheet has turned this into a date. Format the cell as text, or type a range as `1 to 15`."
# A CSV file's guarding apostrophe is still there when that file has been saved as a workbook.
_GUARD_OF_FORMULA = re.compile(r"^'(?=[-=+@])")
_EXPONENT = re.compile(r"[-+]?\d(?:\.\d+)?[eE][-+]?\d{1,2}")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:[,' ]\d{3})+")
# Excel stores a carriage return as `_x000D_`, and other programs pass that on.
_LINE_BREAK = re.compile(r"_x000D_(?:\r?\n|_x000A_)?|_x000A_|\r\n?", re.I)
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+\s*%?")


class CellError(RulewrightError):
    """Text that cannot be the value of its column."""


def folded(text: str) -> str:
    """A header or an id, whatever its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFC", text).casefold()).strip("_")


def cell_text(value: Plain) -> str:
    return ", ".join(map(scalar_text, value)) if isinstance(value, list) else scalar_text(value)


def cell_value(text: str, column: Column, was: Plain) -> Plain:
    """What was typed in place of `was`. Raises `CellError` if it could mean two things."""
    if doubt := doubt_about(text, column, was):
        raise CellError(doubt)
    return read_cell(text, column)


def plain_text(text: str) -> str:
    return _LINE_BREAK.sub("\n", unicodedata.normalize("NFC", text)).strip()


def read_cell(text: str, column: Column, *, decimal_comma: bool | None = False) -> Plain:
    """What the text of a cell most likely means, spelled as the YAML would spell it. An empty cell is None."""
    text = plain_text(text)
    if not text:
        return None
    if column.holds == "text":
        return _GUARD_OF_FORMULA.sub("", text)
    text = unicodedata.normalize("NFKC", text).removeprefix("'")
    if _EXPONENT.fullmatch(text):
        text = f"{Decimal(text):f}"
    if DATE.fullmatch(text):
        raise CellError(f"{quoted(text)}: {BECAME_A_DATE}")
    if column.holds == "list":
        items = [_scalar(item.strip(), column) for item in re.split(r"[,;\n]", text) if item.strip()]
        return items[0] if len(items) == 1 and column.steps == ("extends",) else items
    if decimal_comma is not False and _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    return _scalar(re.sub(r"[^-+\d]", "", text) if _GROUPED.fullmatch(text) else text, column)


def meaning(value: Plain, column: Column) -> str:
    """One spelling for all the ways of writing a value, so that `15 - 35` and `15-35` compare equal."""
    text = " ".join(cell_text(value).split())
    return text if column.holds in ("text", "list") else normal_form(text, column.steps)


def _scalar(text: str, column: Column) -> Plain:
    if column.holds == "flag" and (flag := literals.flag(text)) is not None:
        return flag
    if (number := literals.whole(text)) is not None and (column.is_stat or not text.endswith("%")):
        return number
    if span := literals.low_to_high(text):
        return f"{span[0]}-{span[1]}"
    return text if text in column.choices or folded(text) not in column.choices else folded(text)
