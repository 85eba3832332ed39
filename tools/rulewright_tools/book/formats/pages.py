"""Shares a book's chapters out among the pages of a site."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulewright_tools.book.document import Block, Book, Chapter, Entries, Entry, Heading, Terms, anchors

ENTRIES_A_PAGE = 120
OTHER_PAGES = ("index", "rulebook")


@dataclass(slots=True)
class Page:
    """A chapter, or a part of a very long one."""

    file: str
    chapter: Chapter
    number: int
    part: int
    blocks: Sequence[Block]

    @property
    def title(self) -> str:
        return self.chapter.title if self.part == 1 else f"{self.chapter.title} (part {self.part})"

    @property
    def sections(self) -> list[tuple[str, str]]:
        """The name and anchor of each thing worth a link at the top of the page."""
        headings = [block for block in self.blocks if isinstance(block, Heading) and block.level == 1]
        if len(headings) > 1:
            return [(heading.text, heading.anchor) for heading in headings if heading.anchor]
        entries = [entry for block in self.blocks if isinstance(block, Entries) for entry in block.entries]
        return [(entry.name, entry.anchor) for entry in entries if entry.indexed]


def paginate(book: Book) -> list[Page]:
    pages = []
    taken = set(OTHER_PAGES)
    for number, chapter in enumerate(book.chapters, 1):
        for part, blocks in enumerate(_parts(chapter.blocks), 1):
            stem = re.sub(r"[^a-z0-9]+", "-", chapter.id.lower()).strip("-")[:60] or "chapter"
            stem += f"-{part}" if part > 1 else ""
            while stem in taken:
                stem += f"-{number}"
            taken.add(stem)
            pages.append(Page(f"{stem}.html", chapter, number, part, blocks))
    return pages


def files_by_anchor(pages: Sequence[Page]) -> dict[str, str]:
    chapters = {page.chapter.anchor: page.file for page in pages if page.part == 1}
    return chapters | {anchor: page.file for page in pages for anchor in anchors(page.blocks)}


def _parts(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    part: list[Block] = []
    held = 0
    for block, size in (piece for whole in blocks for piece in _pieces(whole)):
        if held + size > ENTRIES_A_PAGE:
            carried = [part.pop()] if isinstance(part[-1], Heading) else []
            yield part
            part, held = carried, 0
        part.append(block)
        held += size
    yield part


def _pieces(block: Block) -> Iterator[tuple[Block, int]]:
    """The block cut to lengths that fit a page, each with the number of entries that it counts as."""
    if isinstance(block, Entries):
        for start in range(0, len(block.entries), ENTRIES_A_PAGE):
            entries: Sequence[Entry] = block.entries[start : start + ENTRIES_A_PAGE]
            yield Entries(entries, block.columns), len(entries)
    elif isinstance(block, Terms):
        for start in range(0, len(block.terms), ENTRIES_A_PAGE * 5):
            terms = block.terms[start : start + ENTRIES_A_PAGE * 5]
            yield Terms(terms), len(terms) // 5
    else:
        yield block, 0
