"""The document model: all that a book says, with nothing of how a format shows it.

An anchor is `KIND.ID` for a definition and `chapters.ID` for a chapter. A run links to one by its `target`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rulewright_tools.book.drawing.board import Diagram
from rulewright_tools.book.drawing.colours import Colours
from rulewright_tools.book.drawing.icons import Icon, initials


@dataclass(slots=True)
class Run:
    """A stretch of text in one style. It is never markup."""

    text: str
    target: str = ""
    url: str = ""
    bold: bool = False
    italic: bool = False
    code: bool = False
    icon: Icon | None = None
    """Shown before it."""
    paged: bool = False
    """In print, the page of its target follows it."""


Runs = Sequence[Run]


@dataclass(slots=True)
class Paragraph:
    runs: Runs
    style: Literal["body", "flavor", "small"] = "body"


@dataclass(slots=True)
class Heading:
    """Level 1 is a section of a chapter, and level 2 a part of a section."""

    text: str
    level: int = 1
    anchor: str = ""
    also: Mapping[str, str] = field(default_factory=dict)
    """The names of other definitions that are told under it, by their anchors."""


@dataclass(slots=True)
class Bullets:
    """A list whose items are blocks. With a `start`, it is numbered from there."""

    items: Sequence[Sequence["Block"]]
    start: int | None = None


@dataclass(slots=True)
class Table:
    """The first cell of a row heads that row."""

    header: Sequence[Runs]
    rows: Sequence[Sequence[Runs]]
    centred: bool = False


@dataclass(frozen=True, slots=True)
class Image:
    """A picture from a pack, named by its content so that two packs cannot clash."""

    file: str
    media_type: str
    cleaned: Callable[[], bytes] = field(compare=False, repr=False)
    """Gives the file without its metadata. That is slow, and `check` has no need of it."""
    words: str = ""
    """Those that it draws with a font."""
    source: str = field(default="", compare=False, repr=False)
    alt: str = ""


@dataclass(frozen=True, slots=True)
class Font:
    """A font file from a pack, named by its content. One with no `weight` has them all."""

    file: str
    data: bytes
    family: str
    weight: int | None
    italic: bool


@dataclass(frozen=True, slots=True)
class Fonts:
    """`text` and `headings` are tried before our own fonts, and `extra` after them."""

    text: Sequence[Font] = ()
    headings: Sequence[Font] = ()
    extra: Sequence[Font] = ()


@dataclass(slots=True)
class Figure:
    picture: Diagram | Image
    caption: Runs = ()


@dataclass(slots=True)
class Figures:
    figures: Sequence[Figure]


@dataclass(slots=True)
class Aside:
    """Set apart from the rules: a ruling, a note or a quotation."""

    label: str
    blocks: Sequence["Block"]


@dataclass(slots=True)
class Verbatim:
    text: str


@dataclass(slots=True)
class Fact:
    label: Run
    value: Runs


@dataclass(slots=True)
class Entry:
    """A definition or a worked example, in a frame of its own."""

    anchor: str
    name: str
    label: str = ""
    icon: Icon | None = None
    badge: str = ""
    facts: Sequence[Fact] = ()
    blocks: Sequence["Block"] = ()
    figures: Sequence[Figure] = ()
    indexed: bool = True
    colour: str = ""
    """In place of the book's main colour."""
    headline: str = ""
    """Heads it in place of its name, when the title above has just given that."""
    art: Image | None = None
    kind: str = ""
    """The start of its label, if that is left off because the heading above gives it."""

    @property
    def full_label(self) -> str:
        return " · ".join(filter(None, [self.kind, self.label]))


@dataclass(slots=True)
class Entries:
    """Entries side by side, where there is room for that many columns."""

    entries: Sequence[Entry]
    columns: int = 1


@dataclass(slots=True)
class Term:
    """A line of a glossary. It has an anchor when the book defines it nowhere else."""

    name: Run
    blocks: Sequence["Block"]
    anchor: str = ""
    kind: str = ""
    """What tells it from a namesake in the index."""


@dataclass(slots=True)
class Terms:
    terms: Sequence[Term]


Block = Paragraph | Heading | Bullets | Table | Figures | Aside | Verbatim | Entries | Terms


@dataclass(slots=True)
class Chapter:
    """A `sheet` is set small, on a page of its own, to keep beside the board. A `primer` is a part by itself."""

    id: str
    title: str
    blocks: Sequence[Block]
    sheet: bool = False
    primer: bool = False

    @property
    def anchor(self) -> str:
        return f"chapters.{self.id}"


@dataclass(slots=True)
class Front:
    """What the cover says, and how the book looks."""

    title: str
    subtitle: str = ""
    edition: str = ""
    description: str = ""
    authors: Sequence[str] = ()
    licence: str = ""
    paper: str = "a4"
    colours: Colours = field(default_factory=Colours)
    cover: Image | None = None
    logo: Image | None = None
    icons: Sequence[Icon] = ()
    fonts: Fonts = field(default_factory=Fonts)

    @property
    def emblem(self) -> Icon:
        """The first piece's drawing, or else the game's own initials."""
        return next((icon for icon in self.icons[:1] if icon.path), Icon(letters=initials(self.title)))


@dataclass(slots=True)
class Book:
    front: Front
    chapters: Sequence[Chapter]


@dataclass(slots=True)
class Tokens:
    """Some to cut out, all alike. Team 0 is no team."""

    name: str
    icon: Icon
    team: int
    count: int
    lettered: bool = False
    """Each has its own letter, from A."""
    is_face: bool = False
    """Of a die."""


@dataclass(slots=True)
class Kit:
    """All that is printed and cut out to play at a table."""

    front: Front
    cards: Sequence[Entry]
    boards: Sequence[Diagram]
    counters: Sequence[Tokens]
    reference: Sequence[Block] = ()
    records: Sequence[Sequence[str]] = ()
    """The headings of each table to be filled in by hand."""


Part = Block | Entry | Term | Figure


def plain(runs: Runs) -> str:
    return runs[0].text if len(runs) == 1 else "".join([run.text for run in runs])


def joined(runs: Iterable[Run], separator: str = ", ") -> list[Run]:
    return [part for run in runs for part in (Run(separator), run)][1:]


def listed(runs: Sequence[Run]) -> list[Run]:
    """`a, b and c`."""
    return [*joined(runs[:-1]), *[Run(" and ")] * (len(runs) > 1), *runs[-1:]]


def led_by(lead: Run, blocks: Sequence[Block]) -> list[Block]:
    """With a run at the start of the first paragraph."""
    if blocks and isinstance(blocks[0], Paragraph):
        return [Paragraph([lead, *blocks[0].runs]), *blocks[1:]]
    return [Paragraph([lead]), *blocks]


def inside(part: Part) -> Sequence[Part]:
    """The parts directly within a part."""
    match part:
        case Bullets(items):
            return [block for item in items for block in item]
        case Entry():
            return [*part.blocks, *part.figures]
        case Aside() | Term():
            return part.blocks
        case Entries(parts) | Terms(parts) | Figures(parts):
            return parts
    return ()


def walk(parts: Iterable[Part]) -> Iterator[Part]:
    """Every part at every depth, in reading order."""
    for part in parts:
        yield part
        if type(part) is not Paragraph and (inner := inside(part)):
            yield from walk(inner)


def words(parts: Iterable[Part]) -> str:
    """The running text of some parts, on one line."""
    lines = []
    for part in walk(parts):
        match part:
            case Paragraph(runs) | Figure(_, runs):
                lines.append(plain(runs))
            case Verbatim(text):
                lines.append(text)
            case Table(header, rows):
                lines.extend(plain(cell) for row in (header, *rows) for cell in row)
            case Entry():
                lines.append(part.badge)
                lines.extend(f"{fact.label.text} {plain(fact.value)}" for fact in part.facts)
    return " ".join(filter(None, lines))


def count_words(parts: Iterable[Part], figures: bool = True) -> int:
    """With headings and the names of terms. Without `figures`, only what has a letter in it counts."""
    parts = list(parts)
    names = (
        one.text if isinstance(one, Heading) else one.name.text
        for one in walk(parts)
        if isinstance(one, Heading | Term)
    )
    said = " ".join([words(parts), *names]).split()
    return len(said) if figures else sum(any(map(str.isalpha, word)) for word in said)


def targets(parts: Iterable[Part]) -> Iterator[str]:
    """The anchors that their paragraphs link to."""
    return (run.target for part in walk(parts) if isinstance(part, Paragraph) for run in part.runs if run.target)


def anchors(parts: Iterable[Part]) -> Iterator[str]:
    for part in walk(parts):
        if isinstance(part, Entry | Term | Heading) and part.anchor:
            yield part.anchor
            yield from part.also if isinstance(part, Heading) else ()
