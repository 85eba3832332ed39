"""Says once what a list of conditions would say again and again."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import unkeyed
from rulewright.english.wording import series

FEWEST_FOLDED = 3
_NUMBER = re.compile(r"(?<= )\d+(?= |$)")
_SUBJECT = re.compile(r"(?:that|the first|the second) [a-z]+ (?=is )")


def sharing_subject(clauses: list[str], every: bool) -> list[str]:
    """`that square is empty`, `is not covered`. A piece needs none of this, since it becomes `it`."""
    haves = [clause.partition(" has ") for clause in clauses]
    if every and len(clauses) > 1 and haves[0][2] and len({rest for _, _, rest in haves}) == 1:
        return [f"{series(owner for owner, _, _ in haves)} each have {haves[0][2]}"] if _are_plain(haves) else clauses
    subject = _SUBJECT.match(clauses[0])
    if not subject or any(" that is " in one or not one.startswith(f"{subject[0]}is ") for one in clauses):
        return clauses
    return [clauses[0], *(one.removeprefix(subject[0]) for one in clauses[1:])]


def _are_plain(haves: Sequence[tuple[str, str, str]]) -> bool:
    return all(re.fullmatch(r"the \w+", unkeyed(owner)) for owner, _, _ in haves)


def folded(items: Sequence[Statement], quantifier: str, new_letter: Callable[[], str]) -> list[Statement]:
    """Neighbours that differ only in numbers which go up by 1 become `for some X from 3 to 7, ...`."""
    result: list[Statement] = []
    letter = ""
    for _, group in groupby(items, _outline):
        alike = list(group)
        texts = [one.text for one in alike if isinstance(one, Remark)]
        rising = _rising(texts) if len(texts) >= FEWEST_FOLDED else []
        if any(rising):
            letter = letter or new_letter()
            alike = [Remark(_with_letter(texts[0], rising, len(texts), quantifier, letter))]
        result += alike
    return result


def _outline(item: Statement) -> object:
    return _NUMBER.sub("#", unkeyed(item.text)) if isinstance(item, Remark) else object()


def _rising(texts: Sequence[str]) -> list[bool]:
    """For each number, whether it goes up by 1 and does not stay the same. Empty if any does neither."""
    columns = [[int(number) for number in column] for column in zip(*map(_NUMBER.findall, texts), strict=True)]
    rising = [column == list(range(column[0], column[0] + len(column))) for column in columns]
    return rising if all(rises or len(set(one)) == 1 for rises, one in zip(rising, columns, strict=True)) else []


def _with_letter(first: str, rising: Sequence[bool], count: int, quantifier: str, letter: str) -> str:
    lowest, rises = int(_NUMBER.findall(first)[rising.index(True)]), iter(rising)

    def spell(found: re.Match[str]) -> str:
        gap = int(found[0]) - lowest
        offset = f"{gap:+}".replace("-", "\N{MINUS SIGN}") * bool(gap)
        return letter + offset if next(rises) else found[0]

    return f"for {quantifier} number {letter} from {lowest} to {lowest + count - 1}, {_NUMBER.sub(spell, first)}"
