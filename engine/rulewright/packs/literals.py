"""Reads a scalar as the type that its field asks for. Each reader gives None for what is not of that type."""

import re
from fractions import Fraction

LARGEST = 1_000_000

_WHOLE = re.compile(r"([-+]?[0-9]{1,18})(?:\.0+)?\s*%?")
_SPAN = re.compile(r"([0-9]{1,18})\s*(?:[-–—]|\.\.|to)\s*([0-9]{1,18})")
_DICE = re.compile(r"([0-9]{0,18})[dD]([0-9]{1,18})(?:\s*([-+])\s*([0-9]{1,18}))?")
_RATIO = re.compile(r"([-+]?[0-9]{1,18})\s*/\s*([0-9]{1,18})")
_DECIMAL = re.compile(r"([-+]?(?:[0-9]{1,18}(?:\.[0-9]{1,18})?|\.[0-9]{1,18}))\s*(%?)")
# A thousand in much of the world. As a decimal its last zero would serve no purpose, so `1.125` is taken as one.
_AMBIGUOUS = re.compile(r"([-+]?[1-9][0-9]{0,2})\.([0-9]{2}0)(\s*%?)")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[\s,._'’][0-9]{3})+")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]+,[0-9]{1,2}\s*%?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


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
    count, faces, bonus = dice(value) or (0, 0, 0)
    return (1, faces) if (count, bonus) == (1, 0) else None


def dice(value: object) -> tuple[int, int, int] | None:
    """`d6`, `2d6` and `2d6+1`, as how many dice, their faces and the bonus."""
    match = _match(_DICE, value)
    return (int(match[1] or 1), int(match[2]), int(match[3] + match[4]) if match[3] else 0) if match else None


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
