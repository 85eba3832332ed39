"""Where a word stands in a pack's files, and edits that replace it there."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yaml import CBaseLoader, events

from rulewright.api.data import Path as Steps
from rulewright.api.data import Place
from rulewright.api.editing import line_end, line_start, outline

_ANCHOR = re.compile(r"&[^\s,\[\]{}]+\s+")
_ONE_EVENT: tuple[type, ...] = (events.ScalarEvent, events.AliasEvent)
_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True, order=True)
class TextEdit:
    """`start` and `end` count characters in the file's text, which has no byte order mark."""

    path: Path
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Scalar:
    """A key or a value. An alias has its own place and steps, and its anchor's `start` and `source`."""

    place: Place
    steps: Steps
    """From the top of the file. A key is the last of its own steps."""
    is_key: bool
    value: str
    start: int
    source: str
    """As typed, with any quotes."""


def whole_word(word: str) -> re.Pattern[str]:
    """Matches it where it is not part of a longer id."""
    return re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])")


def scalars_with(word: str, path: Path, text: str) -> list[Scalar]:
    """Those in which the word occurs. The text is known to be readable."""
    if word not in text:
        return []
    parser: Any = CBaseLoader(text)
    anchors: dict[str, Any] = {}

    def within(event: Any, steps: Steps, is_key: bool = False) -> Iterator[Scalar]:
        if isinstance(event, events.MappingStartEvent):
            while not isinstance(key := parser.get_event(), events.MappingEndEvent):
                inner = (*steps, getattr(key, "value", ""))
                yield from within(key, inner, is_key=True)
                yield from within(parser.get_event(), inner)
        elif isinstance(event, events.SequenceStartEvent):
            index = 0
            while not isinstance(item := parser.get_event(), events.SequenceEndEvent):
                yield from within(item, (*steps, index))
                index += 1
        elif type(event) in _ONE_EVENT:
            typed: Any = anchors.get(event.anchor) if type(event) in _ONE_EVENT[1:] else event
            if typed is event and event.anchor:
                anchors[event.anchor] = event
            if typed and word in typed.value:
                anchor = _ANCHOR.match(text, typed.start_mark.index) if typed.anchor else None
                start = anchor.end() if anchor else typed.start_mark.index
                place = Place(str(path), event.start_mark.line + 1, event.start_mark.column + 1)
                yield Scalar(place, steps, is_key, typed.value, start, text[start : typed.end_mark.index])

    return [scalar for event in iter(parser.get_event, None) for scalar in within(event, ())]


def place_at(path: Path, text: str, index: int) -> Place:
    lines = _LINE_END.split(text[:index])
    return Place(str(path), len(lines), len(lines[-1]) + 1)


def room_for_key(text: str, mapping: Place) -> tuple[int, str] | None:
    """Where one more key can be written in the mapping that starts there, and what must separate it from the last."""
    line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
    start, waiting = line_starts[mapping.line - 1] + mapping.column - 1, [outline(text)]
    while waiting and (node := waiting.pop()):
        if node.shape == "mapping" and node.entries and node.start >= start:
            end = node.entries[-1].value.end
            if node.style:
                return end, ", "
            line_break = _LINE_END.search(text)
            return line_end(text, end), (line_break[0] if line_break else "\n") + " " * (
                node.start - line_start(text, node.start)
            )
        waiting += (entry.value for entry in reversed(node.entries) if entry.value.end > start)
    return None


def edited(texts: dict[Path, str], edits: Iterable[TextEdit]) -> dict[Path, str]:
    """The new text of each file that has an edit."""
    parts: dict[Path, list[str]] = {}
    reached: dict[Path, int] = {}
    for edit in sorted(set(edits)):
        parts.setdefault(edit.path, []).extend((texts[edit.path][reached.get(edit.path, 0) : edit.start], edit.text))
        reached[edit.path] = edit.end
    return {path: "".join(pieces) + texts[path][reached[path] :] for path, pieces in parts.items()}
