"""Fixes for what people write from habit, in notations that the language does not have."""

import re

_ARITHMETIC = re.compile(r"([\w.]{1,100}) ?([-+*/]) ?([\w.]{1,100})")
_COMPARISON = re.compile(r"([\w.]{1,100}) ?([<>=]=?) ?([\w.]{1,100})")
_OPERATIONS = {"+": "plus: ", "-": "minus: ", "*": "times: ", "/": "times: 1/"}
# Each sign's key, and how far a strict sign moves the limit
_BOUNDS = {"<": ("at_most", -1), "<=": ("at_most", 0), ">": ("at_least", 1), ">=": ("at_least", 0)}


def arithmetic_fix(text: str) -> str:
    """For `self.life / 2`."""
    found = _ARITHMETIC.fullmatch(text)
    if not found or (found[2] == "/" and not found[3].isdecimal()):
        return ""
    return f"Arithmetic is written `{{of: {found[1]}, {_OPERATIONS[found[2]]}{found[3]}}}`."


def comparison_fix(text: str) -> str:
    """For `target.life < 20`."""
    found = _COMPARISON.fullmatch(text)
    if not found:
        return ""
    (key, shift), limit = _BOUNDS.get(found[2], ("is", 0)), found[3]
    if limit.isdecimal():
        limit = str(int(limit) + shift)
    elif shift:
        limit = f"{{of: {limit}, {'plus' if shift > 0 else 'minus'}: 1}}"
    return f"A comparison is written `{{check: {found[1]}, {key}: {limit}}}`."
