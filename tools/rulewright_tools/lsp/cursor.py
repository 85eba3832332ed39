"""Where in a file's keys and lists the cursor is, even if the file is half typed.

The word at the cursor is swapped for a marker, and the text is mended in a few likely ways until it parses.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rulewright.api.data import Map, Place, Seq, Value, walk
from rulewright.api.data import Path as Steps
from rulewright.api.editing import without_patch
from rulewright.api.errors import Problems
from rulewright.api.files import parse_yaml

MARKER = "zzcursorzz"

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_WORD = re.compile(r"(?:\w[\w-]*)?")
_INDENT = re.compile(r"( *)((?:- +)*)")
_QUOTED_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|(?<!\S)#.*""")
_CLOSERS = {"{": "}", "[": "]"}


@dataclass(frozen=True)
class Cursor:
    path: Path
    word: str
    start: int
    end: int
    """Of the word, which is one part of a dotted path and may be empty."""
    marked: str
    """A text that parses, with the marker for the word. It may leave out other parts of the file."""
    file: Value
    """That text's value."""
    place: Place
    """Of the key or value in that text."""
    steps: Steps
    """From the top of the file. If the word is a key, it is the last of them."""
    is_key: bool
    is_dotted: bool
    """The word follows a dot."""
    may_become_key: bool
    """It is a value only because it has no colon yet."""

    @property
    def unpatched(self) -> Steps:
        """A kind, an id, then fields."""
        return without_patch(self.steps)

    @property
    def definition(self) -> tuple[str, str]:
        """The kind and id that it is under; each is empty if it is not that far in."""
        kind, name, *_ = (*map(str, self.unpatched), "", "")
        return kind, name


def cursor_at(path: Path, text: str, index: int) -> Cursor | None:
    """None in a comment, or if no mending helps."""
    start = index
    while start and (text[start - 1].isalnum() or text[start - 1] in "_-"):
        start -= 1
    while start < index and text[start] == "-":
        start += 1
    found = _WORD.match(text, start)
    word = found[0] if found else ""
    above, below = _LINE.findall(text[:start] + MARKER), _LINE.findall(text[start + len(word) :] + "\n")
    before, after = above.pop().removesuffix(MARKER), below.pop(0).rstrip("\r\n")
    if MARKER not in _QUOTED_OR_COMMENT.sub(lambda part: "" if part[0][0] == "#" else part[0], before + MARKER):
        return None
    indent = _INDENT.fullmatch(before)
    for head, tail in _surroundings(above, before + MARKER, below):
        for rest in _endings(before, after):
            marked = f"{head}{before}{MARKER}{rest}\n{tail}"
            file = parse_yaml(marked, str(path), Problems())
            if spot := _marker_in(file):
                steps, place, is_key = spot
                steps = (*steps[:-1], str(steps[-1]).replace(MARKER, word)) if is_key else steps
                flags = is_key, before.endswith("."), bool(indent) and not is_key
                return Cursor(path, word, start, start + len(word), marked, file, place, steps, *flags)
    return None


def _endings(before: str, after: str) -> list[str]:
    """What may follow the marker on its line, likeliest first."""
    unclosed: list[str] = []
    for character in _QUOTED_OR_COMMENT.sub("", before):
        if character in _CLOSERS:
            unclosed.append(_CLOSERS[character])
        elif unclosed and character == unclosed[-1]:
            unclosed.pop()
    closers = "".join(reversed(unclosed))
    as_key = [f": 1{after}"] * (not after.lstrip().startswith(":"))
    partly_closed = (after + closers[count:] for count in reversed(range(len(closers))))
    return list(dict.fromkeys([after, *as_key, *partly_closed, closers, f": 1{closers}"]))


def _surroundings(above: list[str], line: str, below: list[str]) -> Iterator[tuple[str, str]]:
    """The whole file; then just the definition; then less and less of it, down to the lines that lead to this one."""
    yield "".join(above), "".join(below)
    leading = _leading_lines(above, line)
    headings = 3 if leading and above[leading[0]].startswith("patch") else 2
    if len(leading) >= headings:
        first = leading[headings - 1]
        head = "".join([*(above[number] for number in leading[: headings - 1]), *above[first:]])
        ends = (
            number for number, one in enumerate(below) if _says_anything(one) and _depth(one) <= _depth(above[first])
        )
        yield head, "".join(below[: next(ends, len(below))])
        yield head, ""
    yield "".join(above[number] for number in leading), ""


def _leading_lines(above: list[str], line: str) -> list[int]:
    """The numbers of the lines that a line is nested in, and of the first line of each list entry on the way."""
    numbers, depth = [], _depth(line)
    for number in reversed(range(len(above))):
        if depth and _says_anything(above[number]) and _depth(above[number]) < depth:
            numbers.append(number)
            depth = _depth(above[number])
    return numbers[::-1]


def _depth(line: str) -> int:
    """A list's entry is inside its key, even when it is indented no further."""
    stripped = line.lstrip(" ")
    return 2 * (len(line) - len(stripped)) + stripped.startswith("- ")


def _says_anything(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def _marker_in(file: Value) -> tuple[Steps, Place, bool] | None:
    """Its steps, its place, and whether it is in a key."""
    for steps, holder in walk(file):
        if isinstance(holder, Map):
            for key, value in holder.items():
                if MARKER in key:
                    return (*steps, key), holder.key_place(key), True
                if isinstance(value, str) and MARKER in value:
                    return (*steps, key), holder.place(key), False
        elif isinstance(holder, Seq):
            for index, value in enumerate(holder):
                if isinstance(value, str) and MARKER in value:
                    return (*steps, index), holder.place(index), False
    return None
