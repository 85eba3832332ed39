"""An author's own chapter, from Markdown. Raw HTML stays text, and `{{ PATH }}` is a look-up, never code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Protocol
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rulewright.api.data import Place
from rulewright_tools.book.document import (
    Aside,
    Block,
    Bullets,
    Figure,
    Figures,
    Heading,
    Paragraph,
    Run,
    Runs,
    Table,
    Verbatim,
    plain,
)
from rulewright_tools.comments import Uncommented

LOOK_UP = re.compile(r"\{\{([^{}]*)\}\}")
WEB_ADDRESS = re.compile(r"(https?://|mailto:)", re.IGNORECASE)


class References(Protocol):
    """Answers for what a chapter refers to. Each reports what it cannot find, at the place given."""

    def target(self, address: str, place: Place) -> str: ...

    def value(self, path: str, place: Place) -> Runs: ...

    def figures(self, address: str, caption: str, place: Place) -> Sequence[Figure]: ...


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Every address is kept, so that a bad one is reported and not silently printed as text."""
        return True


def read_markdown(source: Uncommented, file: str, title: str, references: References) -> list[Block]:
    """The book prints the chapter's `title` itself, so an opening heading that repeats it is left out."""
    tree = SyntaxTreeNode(_Parser("commonmark", {"html": False}).enable("table").parse(source.text))
    if any(node.type == "heading" and node[0].content.casefold() == title.casefold() for node in tree[:1]):
        tree.children = tree[1:]
    return _Reader(source, file, references, tree).blocks(tree)


class _Reader:
    def __init__(self, source: Uncommented, file: str, references: References, tree: SyntaxTreeNode) -> None:
        self.lines = source.text.split("\n")
        self.numbers = source.numbers
        self.file = file
        self.references = references
        self.top_heading = min((node.tag for node in tree.children if node.type == "heading"), default="h1")

    def blocks(self, parent: SyntaxTreeNode) -> list[Block]:
        return [block for node in parent.children for block in self._block(node)]

    def _block(self, node: SyntaxTreeNode) -> Iterator[Block]:
        match node.type:
            case "paragraph":
                yield from self._paragraph(node.children[0])
            case "heading":
                yield Heading(plain(self._text(node.children[0])), 1 if node.tag == self.top_heading else 2)
            case "bullet_list":
                yield Bullets([self.blocks(item) for item in node.children])
            case "ordered_list":
                yield Bullets([self.blocks(item) for item in node.children], int(node.attrs.get("start", 1)))
            case "blockquote":
                yield Aside("", self.blocks(node))
            case "fence" | "code_block":
                yield Verbatim(node.content.rstrip("\n"))
            case "table":
                rows = [row for group in node.children for row in group.children]
                header, *body = ([self._text(cell.children[0]) for cell in row.children] for row in rows)
                yield Table(header, body)

    def _paragraph(self, inline: SyntaxTreeNode) -> Iterator[Block]:
        """Pictures stand apart from the text around them, and side by side with each other."""
        parts = list(self._inline(inline, Run("")))
        if any(isinstance(part, Figure) for part in parts):
            parts = [part for part in parts if isinstance(part, Figure) or part.text.strip()]
        for _, group in groupby(parts, type):
            alike = list(group)
            runs = [part for part in alike if isinstance(part, Run)]
            yield Paragraph(runs) if runs else Figures([part for part in alike if isinstance(part, Figure)])

    def _text(self, inline: SyntaxTreeNode) -> Runs:
        """Where there is no room for a picture, its caption stands for it."""
        parts = self._inline(inline, Run(""))
        return [run for part in parts for run in ([part] if isinstance(part, Run) else part.caption)]

    def _inline(self, parent: SyntaxTreeNode, style: Run) -> Iterator[Run | Figure]:
        for node in parent.children:
            match node.type:
                case "text":
                    yield from self._with_values(node, style)
                case "code_inline":
                    yield replace(style, text=node.content, code=True)
                case "softbreak" | "hardbreak":
                    yield replace(style, text=" " if node.type == "softbreak" else "\n")
                case "strong":
                    yield from self._inline(node, replace(style, bold=True))
                case "em":
                    yield from self._inline(node, replace(style, italic=True))
                case "link":
                    yield from self._inline(node, self._linked(node, style))
                case "image":
                    address = unquote(str(node.attrs["src"]))
                    yield from self.references.figures(address, plain(self._text(node)), self._place(node, address))

    def _linked(self, node: SyntaxTreeNode, style: Run) -> Run:
        address = str(node.attrs["href"])
        if WEB_ADDRESS.match(address):
            return replace(style, url=address)
        address = unquote(address)
        return replace(style, target=self.references.target(address, self._place(node, address)))

    def _with_values(self, node: SyntaxTreeNode, style: Run) -> Iterator[Run]:
        for index, piece in enumerate(LOOK_UP.split(node.content)):
            if index % 2:
                for run in self.references.value(piece.strip(), self._place(node, f"{{{{{piece}}}}}")):
                    yield replace(style, text=run.text, target=style.target or ("" if style.url else run.target))
            elif piece:
                yield replace(style, text=piece)

    def _place(self, node: SyntaxTreeNode, typed: str) -> Place:
        """The parser knows only the lines of the whole paragraph, so the text is looked for in those."""
        while node.map is None and node.parent is not None:
            node = node.parent
        first, last = node.map or (0, 1)
        for index in range(first, last):
            if (column := self.lines[index].find(typed)) >= 0:
                return Place(self.file, self.numbers[index], column + 1)
        return Place(self.file, self.numbers[first], 1)
