"""The number in a cell, as designers write them: `3+`, `6"`, `+2`, `D6`, `22 (4d8+4)`."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from rulewright.api.data import literals
from rulewright.api.language import MOST_DICE, MOST_FACES

_NOTHING = re.compile(r"[-–—−_./]*|n/?a|none", re.IGNORECASE)
_GROUPED = r"[1-9]\d{0,2}(?:[,.' ]\d{3}){1,5}(?!\d)(?:[.,]\d+)?"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?)(?P<digits>{_GROUPED}|\d{{1,18}}(?:[.,]\d{{1,18}})?(?:e[-+]?\d\d?\b)?|\.\d+)(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_SUFFIX = re.compile(r" ?(\+\+?|[\"'%]|[^\W\d_]{1,7}\.?)")
_SIGNS = re.compile(r"^[$£€x×]\s*(?=\d)|\s*[$£€]$")
_OTHER_DIE = re.compile(r"(?<![^\W\d])[wk](?=\d)", re.IGNORECASE)  # as German and Polish write it
_MARKS = str.maketrans(dict.fromkeys("”“″", '"') | dict.fromkeys("’\N{PRIME}", "'") | dict.fromkeys("−–", "-"))


class Figure(NamedTuple):
    number: Decimal
    """For dice, about their mean."""
    dice: str = ""
    rest: str = ""
    """What follows it."""
    is_doubtful: bool = False
    """Its mark could separate thousands, or start a decimal."""

    @property
    def suffix(self) -> str:
        return self.rest if _SUFFIX.fullmatch(self.rest) else ""


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text.strip()))


def figure_in(text: str, decimal_comma: bool | None) -> Figure | None:
    """None unless the text starts with a number or dice."""
    text = unicodedata.normalize("NFKC", text.translate(_MARKS)).strip().removeprefix("'").replace("''", '"')
    text = _SIGNS.sub("", text)
    if rolled := _rolled(text.removesuffix('"')):
        return rolled._replace(rest='"' * text.endswith('"'))
    first, _, others = text.partition(" ")
    if others and "d" in first.lower() and (rolled := _rolled(first)):
        return rolled._replace(rest=f" {others}")
    found = _NUMBER.fullmatch(text)
    if found is None or re.match(r"\s*[/\u2044:]\s*\d|[-.,d]?\d", found["rest"], re.IGNORECASE):
        return None
    digits, marks = found["digits"], re.findall(r"[.,]", found["digits"])
    if digits.count("'") or digits.count(" "):
        digits = re.sub(r"[' ]", "", digits)
    is_thousands = len(marks) == 1 and bool(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits))
    is_doubtful = is_thousands and (decimal_comma is True or bool(literals.two_readings(digits)))
    if (len(marks) > 1 and len(set(marks)) == 1) or (is_thousands and marks == [","]):
        digits = digits.replace(marks[0], "")
    elif marks:
        whole, _, fraction = digits.rpartition(marks[-1])
        digits = f"{re.sub(r'[.,]', '', whole)}.{fraction}"
    return Figure(Decimal(found["sign"] + digits), "", found["rest"], is_doubtful)


def _rolled(text: str) -> Figure | None:
    if (ends := literals.low_to_high(text)) and ends[0] <= ends[1] <= literals.LARGEST:
        return Figure(Decimal(sum(ends) // 2), f"{ends[0]}-{ends[1]}")
    dice = literals.dice(text) or literals.dice(_OTHER_DIE.sub("d", text, count=1))
    if dice is None or not dice.is_summed or not (1 <= dice.number <= MOST_DICE and 1 <= dice.faces <= MOST_FACES):
        return None
    is_possible = -dice.number <= dice.bonus <= literals.LARGEST // 2
    return Figure(Decimal(dice.number * (dice.faces + 1) // 2 + dice.bonus), str(dice)) if is_possible else None
