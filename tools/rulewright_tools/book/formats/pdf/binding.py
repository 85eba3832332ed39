"""A script that joins parts into one PDF, with its links, its bookmarks and the tags that screen readers follow.

The whole book's objects are in memory at once, so each part first sheds those that say nothing.
"""

import json
import sys
import warnings
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, NameTree, NumberTree, Object, ObjectStreamMode, OutlineItem, Pdf, String
from pikepdf.exceptions import PageCopyWarning

INWARD = "anchor:"
"""Begins the address of a link within the book, until the parts are bound. See `to-anchor` in style.typ."""
_HEADROOM = 24
"""Points of the page that show above what a link leads to."""
_PAGE_COUNT = "{http://ns.adobe.com/xap/1.0/t/pg/}NPages"


class Place(NamedTuple):
    page: int
    """From 1."""
    depth: float = 0
    """In points, from the top of the page."""


class Bookmark(NamedTuple):
    level: int
    title: str
    anchor: str


def bind(files: Sequence[str], places: Mapping[str, Place], bookmarks: Sequence[Bookmark], output: str) -> None:
    with Pdf.open(files[0]) as whole:
        _prepare(whole, 0)
        for file in files[1:]:
            with Pdf.open(file) as part:
                _append(whole, part)
        _name_places(whole, places)
        _mark(whole, bookmarks)
        with whole.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as metadata:
            metadata[_PAGE_COUNT] = str(len(whole.pages))
        whole.save(output, deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)


def _append(whole: Pdf, part: Pdf) -> None:
    tags = whole.Root.StructTreeRoot
    offset = int(tags.ParentTreeNextKey)
    _prepare(part, offset)
    # It warns that the links' destinations are left behind, and they are named afterwards.
    with warnings.catch_warnings(action="ignore", category=PageCopyWarning):
        whole.pages.extend(part.pages)
    copied = whole.copy_foreign(part.Root.StructTreeRoot)
    for tag in copied.K[0].K.as_list():
        tag.P = tags.K[0]
        tags.K[0].K.append(tag)
    for key, parent in NumberTree(whole.make_indirect(copied.ParentTree)).items():
        tags.ParentTree.Nums.extend(Array([key + offset, parent]).as_list())
    tags.ParentTreeNextKey = offset + int(copied.ParentTreeNextKey)
    if Name.IDTree in copied:
        tags.IDTree = whole.make_indirect(tags.get(Name.IDTree, Dictionary(Names=[])))
        NameTree(tags.IDTree).update({str(tag.ID): tag for tag in copied.IDTree.Names.as_list()[1::2]})


def _prepare(part: Pdf, offset: int) -> None:
    """Each part counts its tagged pages and links from 0, and these are to count from `offset`."""
    no_border = part.make_indirect(Array([0, 0, 0]))
    for page in part.pages:
        if Name.StructParents in page:
            page.obj.StructParents = int(page.obj.StructParents) + offset
        for link in page.obj.get(Name.Annots, Array()).as_list():
            link.Border = no_border
            del link.Type, link.F
            if Name.StructParent in link:
                link.StructParent = int(link.StructParent) + offset
            if Name.A in link and (address := bytes(link.A.URI).decode()).startswith(INWARD):
                link.Dest = String(address.removeprefix(INWARD))
                del link.A, link.Contents
    document = part.Root.StructTreeRoot.K[0]
    as_block = part.make_indirect(Array([Dictionary(O=Name.Layout, Placement=Name.Block)]))
    document.K = Array(_tidied_children(document, f"{offset}-" if offset else "", as_block))


def _tidied_children(tag: Object, prefix: str, as_block: Object) -> list[Object]:
    """A grid that only arranges other tags gives way to them. `prefix` keeps apart the parts' names for table cells.
    `as_block` is the commonest list of attributes, which tags can share."""
    children = []
    for child in tag.get(Name.K, Array()).as_list():
        if not _is_tag(child):
            if (
                isinstance(child, Dictionary)
                and Name.Pg in tag
                and Name.Pg in child
                and child.Pg.objgen == tag.Pg.objgen
            ):
                del child.Pg  # it is on its tag's page unless it says otherwise
            children.append(child)
            continue
        inner, role = _tidied_children(child, prefix, as_block), child.S
        if role == Name.Div and all(map(_is_tag, inner)):
            for grandchild in inner:
                grandchild.P = tag
            children += inner
            continue
        del child.Type
        child.K = inner[0] if len(inner) == 1 else Array(inner)
        if role in (Name.TH, Name.TD):
            _rename_cell(child, prefix)
        if Name.A in child and as_block == child.A:
            child.A = as_block
        children.append(child)
    return children


def _is_tag(child: object) -> bool:
    return isinstance(child, Object) and child.is_indirect


def _rename_cell(cell: Object, prefix: str) -> None:
    if Name.ID in cell:
        cell.ID = f"{prefix}{cell.ID}"
    for attributes in cell.get(Name.A, Array()).as_list():
        if Name.Headers in attributes:
            attributes.Headers = [f"{prefix}{name}" for name in attributes.Headers.as_list()]


def _name_places(whole: Pdf, places: Mapping[str, Place]) -> None:
    pages, destinations = list(whole.pages), NameTree.new(whole)
    for anchor, (number, depth) in sorted(places.items()):
        page = pages[number - 1]
        top = float(page.mediabox[3]) - max(depth - _HEADROOM, 0)
        destinations[anchor] = Array([page.obj, Name.XYZ, 0, round(top), 0])
    whole.Root.Names = Dictionary(Dests=destinations.obj)


def _mark(whole: Pdf, bookmarks: Sequence[Bookmark]) -> None:
    with whole.open_outline() as outline:
        outline.root.clear()
        above = [(0, outline.root)]
        for level, title, anchor in bookmarks:
            while above[-1][0] >= level:
                above.pop()
            item = OutlineItem(title, String(anchor))
            item.is_closed = True
            above[-1][1].append(item)
            above.append((level, item.children))


if __name__ == "__main__":
    bind(*json.load(sys.stdin))
