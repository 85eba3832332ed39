"""Decides which cross-references get a page number in print."""

from dataclasses import replace
from typing import TypeVar

from rulewright_tools.book.document import (
    Aside,
    Block,
    Bullets,
    Chapter,
    Entries,
    Entry,
    Heading,
    Paragraph,
    Part,
    Run,
    Term,
    Terms,
    anchors,
    walk,
)

P = TypeVar("P", bound=Part)


def with_page_numbers(chapter: Chapter) -> Chapter:
    """The first mention in a chapter has one, unless the reader has just met the thing. A stat has none: it is
    named too often, and is on every card. Nor has a possessive, which the number would split."""
    sections: list[list[Block]] = [[]]
    for block in chapter.blocks:
        if isinstance(block, Heading) and not (chapter.sheet or chapter.primer):
            sections.append([])
        sections[-1].append(block)
    blocks: list[Block] = []
    seen: set[str] = set()
    for section in sections:
        gathered = (part.name.target for part in walk(section) if isinstance(part, Term))
        seen.update(anchors(section), gathered)
        blocks += [_numbered(block, seen) for block in section]
    return replace(chapter, blocks=blocks)


def _numbered(part: P, seen: set[str]) -> P:
    match part:
        case Paragraph(runs):
            following = [*(run.text for run in runs[1:]), ""]
            pairs = zip(runs, following, strict=False)
            return replace(part, runs=[run if after.startswith("'s") else _run(run, seen) for run, after in pairs])
        case Bullets(items):
            return replace(part, items=[[_numbered(block, seen) for block in item] for item in items])
        case Entry() | Term() | Aside():
            return replace(part, blocks=[_numbered(block, seen) for block in part.blocks])
        case Entries(entries):
            return replace(part, entries=[_numbered(entry, seen) for entry in entries])
        case Terms(terms):
            return replace(part, terms=[_numbered(term, seen) for term in terms])
    return part


def _run(run: Run, seen: set[str]) -> Run:
    if not run.target or run.target in seen or run.target.startswith("stats."):
        return run
    seen.add(run.target)
    return replace(run, paged=True)
