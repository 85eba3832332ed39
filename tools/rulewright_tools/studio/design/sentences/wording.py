"""A definition's English as a row of words, and where two such rows differ."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from rulewright.api.data import Path
from rulewright.api.english import NewParagraph, Paragraph, Remark, Statement, Text, lay_out, plain, words
from rulewright.api.language import Amount, Condition, Selector, Step, rulebook_of
from rulewright.api.rules import Ability, Rules, describe_wanted
from rulewright_tools.studio.design.sentences.reading import Reading

_WORD = re.compile(r"(\s*)((?:\d,(?=\d{3})|[^\s.,;:()])+|\S)")
_LONGEST_LABEL = 150
_WORDS_AROUND = 4


class Line(NamedTuple):
    number: int
    depth: int
    bullet: str


class Word(NamedTuple):
    space: str
    text: str
    line: Line


class Change(NamedTuple):
    old: range
    new: range


def words_of(reading: Reading, rules: Rules) -> list[Word] | None:
    """None if it cannot be read, or speaks of something that the saved game does not have yet."""
    definition, book = reading.definition, rulebook_of(rules)
    if definition is None:
        return None
    try:
        price = definition.describe_price(book.voice()) if isinstance(definition, Ability) else ""
        statements = definition.describe(book.voice())
    except KeyError:
        return None
    heading: list[Statement] = [Remark(f"cost: {price}"), NewParagraph()] if price else []
    return [
        Word(space, text, Line(number, depth, bullet))
        for number, (depth, bullet, line) in enumerate(_lines(lay_out([*heading, *statements]), 0))
        for space, text in _WORD.findall(line)
    ]


def _lines(text: Text, depth: int) -> Iterator[tuple[int, str, str]]:
    for block in text:
        if isinstance(block, Paragraph):
            yield depth, "", words(block.runs)
            continue
        for number, item in enumerate(block.items, 1):
            yield depth + 1, f"{number}." if block.ordered else "•", words(item.runs)
            yield from _lines(item.blocks, depth + 1)


def changes(old: list[Word], new: list[Word]) -> list[Change]:
    before, after = ([word.text.lower() for word in row] for row in (old, new))
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    return [Change(range(a, b), range(c, d)) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal"]


class Label(NamedTuple):
    """What is new, with a little of the sentence on each side."""

    before: str
    new: str
    after: str


def joined(row: list[Word]) -> str:
    starts = {word.line: index for index, word in reversed(list(enumerate(row)))}.values()
    return "".join((" " if index in starts else word.space) + word.text for index, word in enumerate(row))


def shortened(text: str) -> str:
    text = " ".join(text.split()).strip(" .")
    return text if len(text) <= _LONGEST_LABEL else f"{text[:_LONGEST_LABEL].rpartition(' ')[0]}…"


def what_is_new(old: list[Word], new: list[Word]) -> Label | None:
    """None if the two read alike."""

    def is_pronoun(change: Change) -> bool:
        sides = ([old[index] for index in change.old], [new[index] for index in change.new])
        return any(len(side) == 1 and side[0].text.lower() in ("it", "its") for side in sides) and all(sides)

    found = changes(old, new)
    found = [one for one in found if not is_pronoun(one)] or found[:1]
    if not found or not new:
        return None
    # One change can bring small ones far away, as when `the piece` must become `the acting piece`.
    while len(found) > 1 and len(found[-1].new) <= 2 and found[-1].new.start - found[-2].new.stop > _WORDS_AROUND:
        found.pop()
    start, stop = min(found[0].new.start, len(new) - 1), found[-1].new.stop
    while start < stop - 1 and new[start].text in ".,;:":
        start += 1
    # A new sentence often changes how the next one starts.
    ends = [index for index in range(max(start + 1, stop - _WORDS_AROUND), stop) if new[index].text == "."]
    stop = ends[0] if ends else stop
    first, last = start, max(start, stop)
    while first > max(0, start - _WORDS_AROUND) and new[first - 1].text not in ".:,":
        first -= 1
    while last < min(len(new), stop + _WORDS_AROUND) and "." not in (
        new[last].text,
        new[last - 1].text * (last > first),
    ):
        last += 1
    whole, before, upto = (joined(new[first:end]).lstrip() for end in (last, start, stop))
    more = "…" * (last < len(new) and "." not in (new[last].text, new[last - 1].text))
    lead = "…" * (first > 0 and new[first - 1].text not in ".:,")
    core = upto[len(before) :]
    return Label(
        lead + before, core[: len(core) - len(core.lstrip())] + shortened(core), whole[len(upto) :].rstrip(".") + more
    )


def phrase_at(reading: Reading, steps: Path, rules: Rules) -> str:
    """The English of one step, condition, amount or selection by itself. Empty for anything else."""
    node, voice = reading.node_at(steps), rulebook_of(rules).voice()
    if reading.definition is None or not isinstance(node, Step | Condition | Amount | Selector):
        return ""
    try:
        reading.definition.describe(voice)  # which settles what each variable is called
        if isinstance(node, Step):
            return shortened(plain(lay_out(node.describe(voice))).replace("\n- ", " "))
        if isinstance(node, Selector) and node.sole:
            said = voice.the(node.sole).text
        elif isinstance(node, Selector):
            said = (
                describe_wanted(node, voice)[1] if node.member.origin == "choice" else node.describe_fully(voice).each
            )
        else:
            said = str(node.describe(voice))
    except KeyError:  # It is in a part of the rule that the text leaves out.
        return ""
    text = shortened(plain(lay_out([Remark(said)])))
    return text[:1].lower() + text[1:] if said[:1].islower() or text.startswith(("The ", "Its ")) else text
