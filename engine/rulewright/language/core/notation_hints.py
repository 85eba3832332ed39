"""Fixes for what people write from habit, in notations that the language does not have."""

import re
from typing import NoReturn

from rulewright.language.core.scope import RawValue, Scope
from rulewright.packs.problems import Replacement, definite, quoted, where
from rulewright.packs.tree import walk

_ARITHMETIC = re.compile(r"([\w.]{1,100}) ?([-+*/]) ?([\w.]{1,100})")
_COMPARISON = re.compile(r"([\w.]{1,100}) ?([<>=]=?) ?([\w.]{1,100}%?)")
_SENTENCE = re.compile(r"(\w{1,100}) (is|has) (\w{1,100})")
_OPERATIONS = {"+": "plus: ", "-": "minus: ", "*": "times: ", "/": "times: 1/"}
_BOUNDS = {"<": "less_than", "<=": "at_most", ">": "more_than", ">=": "at_least"}


def arithmetic_fix(text: str) -> str:
    """For `self.life / 2`."""
    found = _ARITHMETIC.fullmatch(text)
    if not found or (found[2] == "/" and not found[3].isdecimal()):
        return ""
    return f"Arithmetic is written `{{of: {found[1]}, {_OPERATIONS[found[2]]}{found[3]}}}`."


def comparison_fix(text: str, scope: Scope) -> str:
    """For `target.life < 20`, or `target has poison`."""
    if found := _SENTENCE.fullmatch(text):
        keys = (key for key, role in (("under", "status"), ("class", "piece")) if found[3] in scope.catalogue.ids(role))
        return f"Write `{{piece: {found[1]}, {next(keys, found[2])}: {found[3]}}}`."
    found = _COMPARISON.fullmatch(text)
    if not found:
        return ""
    (owner, _, name), limit = found[1].partition("."), found[3]
    if limit.endswith("%") and (stat := scope.catalogue.ids("stat").get(name)) and stat.data.get("is") == "pool":
        limit = f"{{of: {owner}.max.{name}, times: {limit}}}"
    return f"A comparison is written `{{check: {found[1]}, {_BOUNDS.get(found[2], 'is')}: {limit}}}`."


def refuse_unrolled(raw: RawValue, value: RawValue, scope: Scope) -> NoReturn:
    """For dice or a range where a number belongs. `value` is what `raw` stands for."""
    if value.at.file != raw.at.file:  # a base or an earlier pack uses it, and this author can change only the value
        message = f"{quoted(value.text)} is not a whole number"
        scope.fail("wrong-type", value.at, message, f"The rule at {where(raw.at)} does not roll it. Write one number.")
    is_named = value is not raw
    roll = f"{{roll: {raw.text}, named: {raw.text if is_named else 'amount'}}}"
    uses = sum(part == raw.text and path[-1] != "named" for path, part in walk(scope.data) if path)
    if not scope.may_roll:
        fix = (
            "Only a step may roll, and not in a condition or a selector. Write one number, or roll it first with `let`."
        )
    elif is_named and uses > 1:
        fix = (
            f"To use one roll twice, first take the step `let: {{rolled: {roll}}}`. "
            f"Then write `rolled` here, and in place of any other roll of {quoted(raw.text)}."
        )
    else:
        fix = definite(f"To roll it, write `{roll}`.", Replacement(raw.text, roll))
    what = f"{quoted(raw.text)} stands for {quoted(value.text)}, which" if is_named else quoted(raw.text)
    scope.fail("wrong-type", raw.at, f"{what} is not a whole number until it is rolled", fix)
