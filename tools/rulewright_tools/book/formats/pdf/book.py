"""The rulebook. Its chapters are set first, since the contents and the index need their page numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright_tools.book.document import Book, Chapter, Entry, Heading, Term, anchors, targets, walk
from rulewright_tools.book.drawing.cover import cover_svg
from rulewright_tools.book.formats.pdf.binding import Binder, Bookmark, PagePlace
from rulewright_tools.book.formats.pdf.letters import find_fonts_or_refuse
from rulewright_tools.book.formats.pdf.page_numbers import with_page_numbers
from rulewright_tools.book.formats.pdf.parts import Stretch, in_parts
from rulewright_tools.book.formats.pdf.typesetter import Typesetter
from rulewright_tools.book.formats.theme import Theme

INDEX = Bookmark(1, "Index", "index")
CONTENTS = Bookmark(1, "Contents", "contents")
INDEX_LINES_A_PART = 2_000
MOST_MENTIONS = 4


def book_pdf(book: Book, theme: Theme) -> bytes:
    numbers = {
        anchor: number
        for number, chapter in enumerate(book.chapters, 1)
        for anchor in (chapter.anchor, *anchors(chapter.blocks))
    }
    bookmarks = [*_bookmarks(book.chapters), INDEX]
    with TemporaryDirectory() as folder, Binder() as binder:
        run = _PrintRun(Typesetter(Path(folder), theme, book.front, numbers))
        find_fonts_or_refuse(book, run.typesetter)
        art = cover_svg(book.front.icons, book.front.colours, 1100, 1500, 1010)
        # The first setting of the contents only finds out how many pages they take.
        run.add(art=art, contents=_contents(book.chapters, bookmarks, defaultdict(lambda: PagePlace(888))))
        parts = in_parts([with_page_numbers(chapter) for chapter in book.chapters])
        for part in parts:
            elsewhere = _elsewhere(part, numbers, run.places)
            binder.add(run.add(stretches=part, elsewhere=elsewhere, is_long=len(parts) > 1))
        index = _index(book.chapters, run.places, run.mentions)
        for start in range(0, len(index) or 1, INDEX_LINES_A_PART):
            binder.add(run.add(index={"lines": index[start : start + INDEX_LINES_A_PART], "continues": start > 0}))
        contents = _contents(book.chapters, bookmarks, run.places)
        binder.add(run.typesetter.print("book.typ", first_page=1, art=art, contents=contents).file, in_front=True)
        pages = {f"page {page}": PagePlace(page) for page in range(1, run.pages + 1)}
        return binder.finish(run.places | pages, [CONTENTS, *bookmarks], {})


class _PrintRun:
    """The parts so far, with their pages counted from the cover."""

    def __init__(self, typesetter: Typesetter) -> None:
        self.typesetter = typesetter
        self.pages = 0
        self.places: dict[str, PagePlace] = {}
        self.mentions: dict[str, list[int]] = defaultdict(list)

    def add(self, **data: object) -> Path:
        before = self.pages
        part = self.typesetter.print("book.typ", first_page=before + 1, **data)
        self.pages += part.pages
        self.places |= {anchor: PagePlace(before + page, depth) for anchor, (page, depth) in part.anchors.items()}
        for anchor, page in part.links if "stretches" in data else ():
            self.mentions[anchor].append(before + page)
        return part.file


def _elsewhere(part: Sequence[Stretch], chapters: Mapping[str, int], places: Mapping[str, PagePlace]) -> dict[str, str]:
    """Where its links lead in other parts: to a page, or to a chapter if that part is not yet set."""
    own = {stretch.chapter.anchor for stretch in part if not stretch.continues}
    own.update(anchor for stretch in part for anchor in anchors(stretch.chapter.blocks))
    wanted = (anchor for stretch in part for anchor in targets(stretch.chapter.blocks) if anchor not in own)
    return {
        anchor: f"p.{places[anchor].page}" if anchor in places else f"ch.{chapters[anchor]}"
        for anchor in wanted
        if anchor in chapters
    }


def _bookmarks(chapters: Sequence[Chapter]) -> Iterator[Bookmark]:
    for chapter in chapters:
        yield Bookmark(1, chapter.title, chapter.anchor)
        for part in walk(() if chapter.sheet else chapter.blocks):
            if isinstance(part, Heading) and part.level == 1 and part.anchor:
                yield Bookmark(2, part.text, part.anchor)
            elif isinstance(part, Entry) and part.indexed and part.anchor:
                yield Bookmark(3, part.name, part.anchor)


def _contents(chapters: Sequence[Chapter], bookmarks: Sequence[Bookmark], places: Mapping[str, PagePlace]) -> object:
    numbers = {chapter.anchor: number for number, chapter in enumerate(chapters, 1)}
    after_primer = [chapter.anchor for before, chapter in pairwise(chapters) if before.primer]
    return [
        {**mark._asdict(), "number": numbers.get(mark.anchor), "page": places[mark.anchor].page}
        | {"opens_reference": mark.anchor in after_primer}
        for mark in bookmarks
        if mark.level < 3
    ]


def _index(
    chapters: Sequence[Chapter], places: Mapping[str, PagePlace], mentions: Mapping[str, list[int]]
) -> list[object]:
    listed = []
    for part in walk(block for chapter in chapters for block in chapter.blocks):
        if isinstance(part, Entry) and part.indexed and part.anchor:
            listed.append((part.name, part.full_label.partition(" · ")[0], part.anchor))
        elif isinstance(part, Term) and part.anchor:
            listed.append((part.name.text, part.kind, part.anchor))
    namesakes = Counter(name for name, _, _ in listed)
    lines: list[object] = []
    for name, kind, anchor in sorted(listed, key=lambda one: one[0].lower()):
        home = places[anchor].page
        others = sorted(set(mentions.get(anchor, ())) - {home})[:MOST_MENTIONS]
        shown = f"{name} ({kind})" if namesakes[name] > 1 and kind else name
        lines.append({"name": shown, "anchor": anchor, "page": home, "others": others})
    return lines
