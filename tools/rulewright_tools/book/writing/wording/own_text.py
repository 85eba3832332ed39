"""A `text` as paragraphs and lists, with its live values filled in."""

import re
from itertools import groupby

from rulewright.api.data import Place
from rulewright.api.english import Item, Listing, Paragraph, Run, Text
from rulewright_tools.book.writing.prose import Prose
from rulewright_tools.comments import without_comments

_MARKER = re.compile(r"(?:(?P<bullet>[-*•])|(?P<number>\d+[.)])) ")
_WRAPPED = re.compile(rf"(?<=[^.:!?\n])\n(?!\n|{_MARKER.pattern})")


def own_text(typed: str, place: Place, prose: Prose) -> Text:
    """A line that ends a sentence ends its paragraph. One that starts with `- ` or `1. ` is an item of a list."""

    def runs(line: str) -> tuple[Run, ...]:
        return tuple(Run(run.text, run.target) for run in prose.with_values(line, place))

    tidied = "\n".join(" ".join(line.split()) for line in without_comments(typed).splitlines())
    blocks: list[Paragraph | Listing] = []
    for sort, lines in groupby(filter(None, _WRAPPED.sub(" ", tidied).split("\n")), _sort_of):
        if sort:
            blocks.append(Listing(tuple(Item(runs(line.partition(" ")[2])) for line in lines), sort == "number"))
        else:
            blocks += (Paragraph(runs(line)) for line in lines)
    return tuple(blocks)


def _sort_of(line: str) -> str | None:
    found = _MARKER.match(line)
    return found.lastgroup if found else None
