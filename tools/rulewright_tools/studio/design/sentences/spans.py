"""Which words of a rule's English belong to which field: those that change when the field does."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from rulewright.api.data import Plain
from rulewright_tools.studio.design.sentences.rule import Part, Rule
from rulewright_tools.studio.design.sentences.seeds import is_figure
from rulewright_tools.studio.design.sentences.shapes import expected
from rulewright_tools.studio.design.sentences.values import changed
from rulewright_tools.studio.design.sentences.wording import Word, changes, words_of

_TRIES = 3  # other values of one field
_MOST_PARTS = 250  # Each costs a few readings of the whole rule. Those beyond are left to the form.
_LONGEST_NAME = 6  # words; a single value that changes more is treated as a whole clause
_AGREEING = ("is", "are", "has", "have")  # They change with their subject.
_ARTICLES = ("a", "an", "the", "any", "each")


def owners_of(rule: Rule) -> list[Part | None]:
    """A part for each word, or None if it is no field's."""
    claims = [(part, claim) for part in islice(rule.parts(), _MOST_PARTS) if (claim := _claim(rule, part))]
    owners: list[Part | None] = [None] * len(rule.words)

    def is_single(part: Part, claim: list[int]) -> bool:
        return (part.is_key or not isinstance(rule.at(part.steps), dict | list)) and len(claim) <= _LONGEST_NAME

    claims.sort(key=lambda one: (not is_single(*one), len(one[1]), -len(one[0].steps)))
    for part, claim in claims:
        free = [index for index in claim if owners[index] is None]
        if free and is_single(part, claim):
            free = _first_run([index for index in free if rule.words[index].text not in _AGREEING] or free)
            if free[0] and rule.words[free[0] - 1].text.lower() in _ARTICLES and owners[free[0] - 1] is None:
                free.insert(0, free[0] - 1)
        for index in free:
            owners[index] = owners[index] or part
    return owners


def _first_run(indexes: list[int]) -> list[int]:
    """A word that happens to stay the same does not break it."""
    ends = (one for one, following in pairwise(indexes) if following - one > 2)
    return list(range(indexes[0], next(ends, indexes[-1]) + 1))


def _claim(rule: Rule, part: Part) -> list[int]:
    """The fewest words that some change to the part alters."""
    claims = (
        [index for change in changes(rule.words, other) for index in change.old if rule.words[index].text not in ".,;:"]
        for other in _variations(rule, part)
        if other is not None
    )
    telling = (claim for claim in claims if any(rule.words[index].text.lower() not in _ARTICLES for index in claim))
    return min(telling, key=len, default=[])


def _variations(rule: Rule, part: Part) -> Iterator[list[Word] | None]:
    steps, value = part.steps, rule.meant(part.steps)

    def with_value(new: Plain) -> list[Word] | None:
        return words_of(rule.reader.read(changed(rule.value, steps, new)), rule.rules)

    if not part.is_key and isinstance(value, dict | list):
        removed = rule.without(steps)
        others = [removed] if removed else islice(rule.alternatives(part), 1)
        yield from (words_of(other.reading, rule.rules) for other in others)
    elif not part.is_key and is_figure(value):
        for step in (1, -1):
            yield with_value(re.sub(r"\d+(?=\D*$)", lambda last: str(int(last[0]) + step), str(value)))  # noqa: B023
    elif not part.is_key and (expected(rule.schema(steps)) == "text" or steps[-1] == "named"):
        yield with_value("something")
    else:
        yield from (words_of(other.reading, rule.rules) for other in islice(rule.alternatives(part), _TRIES))
