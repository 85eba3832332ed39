"""Says once what a list of conditions would say again and again."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from rulewright.english.clauses import Branch, Remark, Statement, phrases
from rulewright.english.marks import NEW_TOPIC, opening_mention, replaced, split_last_link, unkeyed, visible
from rulewright.english.wording import series

FEWEST_FOLDED = 3
_NUMBER = re.compile(r"(?<= )\d+(?= |$)")
_PLACE = re.compile(r"(?:that|the first|the second) [a-z]+ (?=is )")
_OWN_CLAUSE = re.compile(r" (?:that|whose|which) (?:is|are|has|have) ")


def joined(clauses: list[str], every: bool) -> str:
    """With `and` if `every` one holds, and otherwise with `or`."""
    if len(clauses) == 1:
        return clauses[0]
    said = _sharing_predicate(clauses) if every else _in_any_place(clauses)
    if said or (every and (said := _denying_each(clauses))):
        return said
    shorter = _sharing_subject(clauses, every)
    joint, first = "and" if every else "or", visible(clauses[0])
    # Without the comma, a denial or a `with` could be taken to cover the rest.
    if " with " in first or (not every and shorter == clauses and re.search(r"\bnot? ", first)):
        return f"{', '.join(shorter[:-1])}, {joint} {shorter[-1]}"
    return series(shorter, joint)


def _sharing_predicate(clauses: list[str]) -> str:
    """`the striker and the victim each have ...`."""
    for verb, together in ((" has ", "each have"), (" is ", "are both" if len(clauses) == 2 else "are all")):
        parts = [clause.partition(verb) for clause in clauses]
        rest = parts[0][2]
        is_alike = rest and len({unkeyed(one) for _, _, one in parts}) == 1 and _are_plain(parts)
        if is_alike and (verb == " has " or not rest.startswith(("not ", "a ", "an "))):
            return f"{series(owner for owner, _, _ in parts)} {together} {rest}"
    return ""


def _differing_last(clauses: list[str]) -> tuple[str, list[str]]:
    """What comes before the name that ends each clause, if that is always the same; and the names."""
    leads, names = zip(*map(split_last_link, clauses), strict=True)
    return (leads[0], list(names)) if all(names) and len(set(map(unkeyed, leads))) == 1 else ("", [])


def _denying_each(clauses: list[str]) -> str:
    """`it is not covered by A or B`."""
    lead, names = _differing_last(clauses)
    return lead + series(names, "or") if visible(lead).endswith((" is not covered by ", " does not have ")) else ""


def _in_any_place(clauses: list[str]) -> str:
    lead, names = _differing_last(clauses)
    if len(names) < FEWEST_FOLDED or not re.fullmatch(r"you have (exactly|at least) \d+ \w+ in the ", visible(lead)):
        return ""
    return f"{lead.removesuffix('the ')}any one of {series(f'the {name}' for name in names)}"


def _sharing_subject(clauses: list[str], every: bool) -> list[str]:
    """`that square is empty`, `is not covered`."""
    place = _PLACE.match(clauses[0])
    subject = place[0] if place else f"{opening_mention(clauses[0]) or 'you'} " * every
    verbs = ("are", "have") if subject == "you " else ("is", "has")
    is_shared = subject and all(one.startswith(tuple(f"{subject}{verb} " for verb in verbs)) for one in clauses)
    if not is_shared or any(_OWN_CLAUSE.search(visible(one)) for one in clauses[:-1]):
        return clauses
    return [clauses[0], *(one.removeprefix(subject) for one in clauses[1:])]


def _are_plain(parts: Sequence[tuple[str, str, str]]) -> bool:
    return all(re.fullmatch(r"(the|that) \w+", unkeyed(owner)) for owner, _, _ in parts)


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


def without_repeats(statements: list[Statement]) -> list[Statement]:
    """A long step that repeats the one before, but along diagonals, says just that."""
    said = list(statements)
    for place, pair in enumerate(pairwise(statements), 1):
        if all(isinstance(one, Branch) and one.lead.startswith("for ") for one in pair):
            first, second = (unkeyed("|".join(phrases([one]))) for one in pair)
            turned = replaced("in the same row or column", "on the same diagonal", first)
            if "diagonal" not in first and first != second == replaced("row or column", "diagonal", turned):
                said[place] = Remark(f"do the same along diagonals, in place of rows and columns{NEW_TOPIC}")
    return said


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
