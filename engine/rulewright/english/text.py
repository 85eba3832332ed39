"""Finished rule text: paragraphs and nested lists of runs."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_MOST_JOINED = 20
_COUNTED = re.compile(r"[\d,]+ × .+")


class Run(NamedTuple):
    text: str
    target: str = ""
    """The definition that it names, as `KIND.ID`."""
    strong: bool = False


class Paragraph(NamedTuple):
    runs: tuple[Run, ...]


class Item(NamedTuple):
    runs: tuple[Run, ...]
    blocks: "Text" = ()


class Listing(NamedTuple):
    items: tuple[Item, ...]
    ordered: bool = False


Text = tuple[Paragraph | Listing, ...]


def words(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def plain(text: Text) -> str:
    """A line for each paragraph and item, with lists indented."""
    return "\n".join(_lines(text))


def _lines(text: Text) -> Iterator[str]:
    for block in text:
        if isinstance(block, Paragraph):
            yield words(block.runs)
            continue
        for number, item in enumerate(block.items, 1):
            bullet = f"{number}. " if block.ordered else "- "
            yield bullet + words(item.runs)
            yield from (" " * len(bullet) + line for line in _lines(item.blocks))


def passages(text: Text) -> Iterator[tuple[Run, ...]]:
    """The runs of each paragraph and item, in reading order."""
    for block in text:
        if isinstance(block, Paragraph):
            yield block.runs
            continue
        for item in block.items:
            yield item.runs
            yield from passages(item.blocks)


def sentences(text: Text) -> list[str]:
    """A list of a few counted things is one sentence with its lead."""
    found: list[str] = []
    for block in text:
        if isinstance(block, Paragraph):
            found += re.split(r"(?<=\.) (?=[^a-z])", words(block.runs))
            continue
        items = [sentences((Paragraph(item.runs), *item.blocks)) for item in block.items]
        are_short = len(items) <= _MOST_JOINED and all(len(one) == 1 and _COUNTED.fullmatch(one[0]) for one in items)
        if are_short and found and found[-1].endswith(":"):
            found[-1] += f" {', '.join(one.removesuffix('.') for (one,) in items)}."
        else:
            found += (sentence for item in items for sentence in item)
    return found
