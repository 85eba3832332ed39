"""Joins parts into one PDF, with its links and bookmarks. Only one part is in memory at a time."""

import re
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, Self

from pypdf import PdfReader
from pypdf.generic import ByteStringObject, IndirectObject, StreamObject, TextStringObject

from rulewright_tools.book.formats.pdf.output import Output, as_pdf
from rulewright_tools.book.formats.pdf.tags import Tags

INWARD = "anchor:"
"""Begins the address of a link within the book, until the parts are bound. See `to-anchor` in style.typ."""
_HEADROOM = 24
"""Points of the page that show above what a link leads to."""
_PAGE_COUNT = re.compile(rb"(?<=<xmpTPg:NPages>)\d+")


class PagePlace(NamedTuple):
    page: int
    """From 1."""
    depth: float = 0
    """In points, from the top of the page."""


class Bookmark(NamedTuple):
    level: int
    title: str
    anchor: str


def page_count(file: Path) -> int:
    with file.open("rb") as stream:
        catalogue: Any = PdfReader(stream, strict=True).root_object
        return int(catalogue["/Pages"]["/Count"])


class Binder:
    """It works on one part while Typst, in its own process, sets the next."""

    def __init__(self) -> None:
        self._whole = _Whole()
        self._worker = ThreadPoolExecutor(1)
        self._jobs: list[Future[None]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._worker.shutdown(cancel_futures=True)

    def add(self, file: Path, in_front: bool = False) -> None:
        self._jobs.append(self._worker.submit(self._whole.add, file, in_front))

    def finish(
        self, places: Mapping[str, PagePlace], bookmarks: Sequence[Bookmark], printing: Mapping[str, str]
    ) -> bytes:
        """`printing` holds the viewer preferences that a print dialogue starts from."""
        for job in self._jobs:
            job.result()
        return self._whole.finish(places, bookmarks, printing)


class _Page(NamedTuple):
    reference: IndirectObject
    height: float
    label: object
    """How pages are numbered from this one on, if that changes here."""


class _Whole:
    def __init__(self) -> None:
        self.output = Output()
        self.tags = Tags(self.output)
        self.page_tree, self.info = self.output.reserve(), self.output.reserve()
        self.pages: list[_Page] = []
        self.catalogue: dict[str, Any] = {}
        self.metadata = b""

    def add(self, file: Path, in_front: bool) -> None:
        with PdfReader(file, strict=True) as part:
            self._take(part, in_front)

    def _take(self, part: PdfReader, in_front: bool) -> None:
        copier, catalogue = _Copier(self.output), _entries(part.root_object)
        if not self.pages:
            kept = ("/Lang", "/MarkInfo", "/ViewerPreferences")
            self.catalogue = {key: copier.copy(catalogue[key]) for key in kept if key in catalogue}
            self.metadata = catalogue["/Metadata"].get_data()
            self.output.put(self.info, copier.copy(part.trailer["/Info"]))
        numbered = catalogue["/PageLabels"]["/Nums"] if "/PageLabels" in catalogue else []
        labels = dict(zip(numbered[::2], numbered[1::2], strict=True))
        start = 0 if in_front else len(self.pages)
        for index, reference in enumerate(catalogue["/Pages"]["/Kids"]):
            page = reference.get_object()
            page.update(as_pdf({"/Parent": self.page_tree}))
            self._count_on(page, "/StructParents")
            for link in page.get("/Annots", ()):
                self._mend_link(link.get_object())
            copied = _Page(copier.copy(reference), float(page["/MediaBox"][3]), copier.copy(labels.get(index)))
            self.pages.insert(start + index, copied)
        self.tags.add(catalogue["/StructTreeRoot"], copier.copy, in_front)
        copier.write()

    def finish(
        self, places: Mapping[str, PagePlace], bookmarks: Sequence[Bookmark], printing: Mapping[str, str]
    ) -> bytes:
        self.tags.finish()
        pages = [page.reference for page in self.pages]
        self.output.put(self.page_tree, {"/Type": "/Pages", "/Count": len(pages), "/Kids": pages})
        metadata = StreamObject()
        metadata.set_data(_PAGE_COUNT.sub(b"%d" % len(pages), self.metadata))
        metadata.update(as_pdf({"/Type": "/Metadata", "/Subtype": "/XML"}))
        catalogue = self.catalogue | {
            "/Type": "/Catalog",
            "/Pages": self.page_tree,
            "/StructTreeRoot": self.tags.root,
            "/Metadata": self.output.add(metadata),
            "/ViewerPreferences": {**self.catalogue.get("/ViewerPreferences", {}), **printing},
            "/Names": {"/Dests": self.output.add({"/Names": self._destinations(places)})},
        }
        if labels := [item for index, page in enumerate(self.pages) if page.label for item in (index, page.label)]:
            catalogue["/PageLabels"] = {"/Nums": labels}
        if bookmarks:
            catalogue["/Outlines"] = outline = self.output.reserve()
            self.output.put(outline, {"/Type": "/Outlines", **self._mark(bookmarks, outline, is_open=True)})
        return self.output.finish(self.output.add(catalogue), self.info)

    def _count_on(self, tagged: Any, key: str) -> None:
        if key in tagged:
            tagged.update(as_pdf({key: tagged[key] + self.tags.next_key}))

    def _mend_link(self, link: Any) -> None:
        self._count_on(link, "/StructParent")
        if "/A" in link and (address := link["/A"]["/URI"].original_bytes.decode()).startswith(INWARD):
            link.update(as_pdf({"/Dest": _name_of(address.removeprefix(INWARD))}))
            del link["/A"], link["/Contents"]

    def _destinations(self, places: Mapping[str, PagePlace]) -> list[object]:
        named: list[object] = []
        for anchor in sorted(places, key=_name_of):
            page, height, _ = self.pages[places[anchor].page - 1]
            top = height - max(places[anchor].depth - _HEADROOM, 0)
            named += [_name_of(anchor), [page, "/XYZ", 0, round(top), 0]]
        return named

    def _mark(self, bookmarks: Sequence[Bookmark], parent: IndirectObject, is_open: bool = False) -> dict[str, object]:
        """Writes the bookmarks under `parent`, and gives the entries by which it holds them."""
        families: list[list[Bookmark]] = []
        for mark in bookmarks:
            if not families or mark.level <= families[-1][0].level:
                families.append([])
            families[-1].append(mark)
        items = [self.output.reserve() for _ in families]
        for index, (head, *under) in enumerate(families):
            entries = {"/Title": TextStringObject(head.title), "/Dest": _name_of(head.anchor), "/Parent": parent}
            before = {"/Prev": items[index - 1]} if index else {}
            after = {"/Next": items[index + 1]} if index + 1 < len(items) else {}
            self.output.put(items[index], {**entries, **before, **after, **self._mark(under, items[index])})
        count = len(items) if is_open else -len(items)
        return {"/First": items[0], "/Last": items[-1], "/Count": count} if items else {}


class _Copier:
    """Takes one part's objects into the output, under new numbers."""

    def __init__(self, output: Output) -> None:
        self.output = output
        self._copies: dict[int, IndirectObject] = {}
        self._unwritten: list[IndirectObject] = []

    def copy(self, value: Any) -> Any:
        """A dictionary or an array is changed in place. What it refers to is left for `write`."""
        if isinstance(value, dict):
            dict.update(value, {key: self.copy(item) for key, item in value.items()})
        elif isinstance(value, list):
            value[:] = map(self.copy, value)
        elif type(value) is IndirectObject and value.pdf is not self.output:
            if value.idnum not in self._copies:
                self._copies[value.idnum] = self.output.reserve()
                self._unwritten.append(value)
            return self._copies[value.idnum]
        return value

    def write(self) -> None:
        for reference in self._unwritten:
            self.output.put(self._copies[reference.idnum], self.copy(reference.get_object()))


def _entries(dictionary: Any) -> dict[str, Any]:
    return {key: value.get_object() for key, value in dictionary.items()}


def _name_of(anchor: str) -> ByteStringObject:
    return ByteStringObject(anchor.encode() if anchor.isascii() else f"\N{BOM}{anchor}".encode("utf-16-be"))
