"""Reads a scalar as the type that its field asks for. Each reader gives None for what is not of that type."""

import re
from fractions import Fraction
from typing import NamedTuple

LARGEST = 1_000_000

_WHOLE = re.compile(r"([-+]?[0-9]{1,18})(?:\.0+)?\s*%?")
_SPAN = re.compile(r"([0-9]{1,18})\s*(?:[-–—]|\.\.|to)\s*([0-9]{1,18})")
_DICE = re.compile(
    r"(?P<number>[0-9]{0,18})d(?P<faces>[0-9]{1,18})\s*(?P<explodes>!?)"
    r"(?:\s*k(?P<end>[hl]?)\s*(?P<kept>[1-9][0-9]{0,17})?|\s*(?P<test>>=|≥|<=|≤)\s*(?P<target>[1-9][0-9]{0,17}))?"
    r"(?:\s*(?P<sign>[-+])\s*(?P<bonus>[0-9]{1,18}))?",
    re.IGNORECASE,
)
_RATIO = re.compile(r"([-+]?[0-9]{1,18})\s*/\s*([0-9]{1,18})")
_DECIMAL = re.compile(r"([-+]?(?:[0-9]{1,18}(?:\.[0-9]{1,18})?|\.[0-9]{1,18}))\s*(%?)")
# A thousand in much of the world. As a decimal its last zero would serve no purpose, so `1.125` is taken as one.
_AMBIGUOUS = re.compile(r"([-+]?[1-9][0-9]{0,2})\.([0-9]{2}0)(\s*%?)")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[\s,._'’][0-9]{3})+")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]+,[0-9]{1,2}\s*%?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Dice(NamedTuple):
    """Some like dice, as their notation gives them."""

    number: int
    faces: int
    bonus: int = 0
    explodes: bool = False
    keep: int = 0
    """How many of the highest are kept, or of the lowest if negative; 0 for all."""
    target: int = 0
    """If not 0, the dice that show at least this are counted; if negative, those that show at most its opposite."""

    @property
    def is_summed(self) -> bool:
        """Whether each is rolled once and all are added up."""
        return not (self.explodes or self.keep or self.target)

    def score(self, face: int) -> int:
        return face if not self.target else int(face >= self.target if self.target > 0 else face <= -self.target)

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        target = f"{'>=' if self.target > 0 else '<='}{abs(self.target)}" if self.target else ""
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return f"{self.number if self.number != 1 else ''}d{self.faces}{'!' * self.explodes}{keep}{target}{bonus}"


def _match(pattern: re.Pattern[str], value: object) -> re.Match[str] | None:
    return pattern.fullmatch(value.strip().replace("−", "-")) if isinstance(value, str) else None


def two_readings(value: object) -> tuple[str, str] | None:
    """For `2.500`, which no reader takes: `2500` and `2.5`."""
    match = _match(_AMBIGUOUS, value)
    if match is None:
        return None
    return match[1] + match[2] + match[3], f"{match[1]}.{match[2]}".rstrip("0").rstrip(".") + match[3]


def spelling_fix(value: object) -> str:
    """How to write a number that was typed with separators; nothing for any other value."""
    if readings := two_readings(value):
        return f"Write `{readings[0]}` or `{readings[1]}`, whichever you mean."
    if match := _match(_GROUPED, value):
        return f"Write `{re.sub(r'[^-+0-9]', '', match[0])}`, with nothing between the digits."
    return "Write a decimal with a point, and not a comma." if _match(_DECIMAL_COMMA, value) else ""


def whole(value: object) -> int | None:
    """`90`, `"90"`, `90.0` and `90%`. The caller checks the range, `LARGEST` included."""
    if type(value) is int:
        return value
    match = _match(_WHOLE, value)
    return int(match[1]) if match and not two_readings(value) else None


def low_to_high(value: object) -> tuple[int, int] | None:
    """`15-35`, `15 - 35`, `15–35` and `15 to 35`. A reversed pair comes back as typed."""
    match = _match(_SPAN, value)
    return (int(match[1]), int(match[2])) if match else None


def span(value: object) -> tuple[int, int] | None:
    """Two ends, or one die such as `d20`. A lone number is no span."""
    if ends := low_to_high(value):
        return ends
    written = dice(value)
    return (1, written.faces) if written and written == Dice(1, written.faces) else None


def dice(value: object) -> Dice | None:
    """`d6`, `2d6+1`, `4d6kh3`, `2d20kl1`, `d6!` and `6d6>=5`."""
    match = _match(_DICE, value)
    if match is None:
        return None
    keep = 0 if match["end"] is None else int(match["kept"] or 1) * (-1 if match["end"].lower() == "l" else 1)
    target = int(match["target"] or 0) * (-1 if match["test"] in ("<=", "≤") else 1)
    bonus = int(match["sign"] + match["bonus"]) if match["sign"] else 0
    return Dice(int(match["number"] or 1), int(match["faces"]), bonus, bool(match["explodes"]), keep, target)


def fraction(value: object) -> Fraction | None:
    """`3/4`, `1.5`, `75%` and `2`."""
    if type(value) is int:
        return Fraction(value)
    if match := _match(_RATIO, value):
        return Fraction(int(match[1]), int(match[2])) if int(match[2]) else None
    match = _match(_DECIMAL, value)
    return Fraction(match[1]) / (100 if match[2] else 1) if match and not two_readings(value) else None


def flag(value: object) -> bool | None:
    """`true`, `yes` and `on`, or their opposites, in any case."""
    if isinstance(value, bool):
        return value
    return _FLAGS.get(value.strip().lower()) if isinstance(value, str) else None
