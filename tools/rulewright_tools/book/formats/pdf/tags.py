"""Joins the parts' tags, which screen readers follow. Those that say nothing are shed."""

from collections.abc import Callable
from typing import Any

from pypdf.generic import ArrayObject, IndirectObject, TextStringObject

from rulewright_tools.book.formats.pdf.output import Output, as_pdf


class Tags:
    def __init__(self, output: Output) -> None:
        self.output = output
        self.root, self.document = output.reserve(), output.reserve()
        self.next_key = 0
        """Each part counts its tagged pages and links from 0, and the next part's are to count from here."""
        self._roles: dict[str, object] = {}
        self._children: list[object] = []
        self._parents: list[object] = []
        self._cells: dict[str, object] = {}

    def add(self, root: Any, copy: Callable[[Any], Any], in_front: bool) -> None:
        """`root` is a part's StructTreeRoot, and `copy` takes anything of that part into the output."""
        document = root["/K"][0]
        prefix = f"{self.next_key}-" if self.next_key else ""
        start = 0 if in_front else len(self._children)
        self._children[start:start] = copy(as_pdf(_tidied_children(document.get_object(), self.document, prefix)))
        self._roles |= root.get("/RoleMap", {})
        numbered = root["/ParentTree"]["/Nums"] if "/ParentTree" in root else []
        for key, parent in zip(numbered[::2], numbered[1::2], strict=True):
            self._parents += [key + self.next_key, copy(parent)]
        for cell in root["/IDTree"]["/Names"][1::2] if "/IDTree" in root else ():
            self._cells[cell["/ID"]] = copy(cell)
        self.next_key += root.get("/ParentTreeNextKey", 0)

    def finish(self) -> None:
        self.output.put(self.document, {"/S": "/Document", "/P": self.root, "/K": self._children})
        cells = [item for pair in sorted(self._cells.items()) for item in pair]
        root = {
            "/Type": "/StructTreeRoot",
            "/RoleMap": self._roles,
            "/K": [self.document],
            "/ParentTree": {"/Nums": self._parents},
            "/ParentTreeNextKey": self.next_key,
        }
        self.output.put(self.root, root | ({"/IDTree": {"/Names": cells}} if cells else {}))


def _tidied_children(tag: Any, parent: IndirectObject, prefix: str) -> list[Any]:
    """A grid that only arranges other tags gives way to them. `prefix` keeps apart the parts' names for table cells."""
    children = []
    for reference in tag.get("/K", ()):
        if not _is_tag(reference):
            children.append(reference)
            continue
        child = reference.get_object()
        if child["/S"] == "/Div" and all(map(_is_tag, child.get("/K", ()))):
            children += _tidied_children(child, parent, prefix)
            continue
        inner = _tidied_children(child, reference, prefix)
        child.update(as_pdf({"/P": parent, "/K": inner[0] if len(inner) == 1 else inner}))
        del child["/Type"]
        if child["/S"] in ("/TH", "/TD"):
            _rename_cell(child, prefix)
        children.append(reference)
    return children


def _is_tag(child: object) -> bool:
    return type(child) is IndirectObject


def _rename_cell(cell: Any, prefix: str) -> None:
    if "/ID" in cell:
        cell.update(as_pdf({"/ID": TextStringObject(prefix + cell["/ID"])}))
    for attributes in cell.get("/A", ()):
        if "/Headers" in attributes:
            names = ArrayObject(TextStringObject(prefix + name) for name in attributes["/Headers"])
            attributes.update(as_pdf({"/Headers": names}))
