"""Where each part of a YAML text starts and ends, so that one part can be replaced and the rest left alone."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any, Literal

from yaml import CBaseLoader, events

GAP = re.compile(r"(?:\s|#[^\r\n]*)*")
_ANCHOR = re.compile(r"&[^\s,\[\]{}]+")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


@dataclass(slots=True)
class Node:
    """A value's text runs from `start` to `end`. Its anchor, if it has one, comes before and stops at `anchor_end`."""

    shape: Literal["scalar", "alias", "mapping", "list"]
    start: int
    end: int
    anchor_end: int | None = None
    style: str = ""
    """A scalar's quote, `|` or `>`; a collection's opening bracket; empty for plain scalars and block collections."""
    entries: list["Entry"] = field(default_factory=list)


@dataclass(slots=True)
class Entry:
    """A key with its value, or an item of a list."""

    start: int
    lead: int
    """Where the value may begin: after the colon or the dash."""
    key: str | None
    value: Node


def outline(text: str) -> Node | None:
    """The layout of a text that is known to be readable, or None if it holds no value."""
    parser: Any = CBaseLoader(text)
    while event := parser.get_event():
        if isinstance(event, events.DocumentStartEvent):
            root = _node(parser.get_event(), parser, text)
            if root.start < root.end:
                return root
    return None


def line_start(text: str, index: int) -> int:
    while index and text[index - 1] not in "\r\n":
        index -= 1
    return index


def line_end(text: str, index: int) -> int:
    return past(_REST_OF_LINE, text, index)


def end_of_line_above(text: str, index: int) -> int:
    start = line_start(text, index)
    return start - (2 if text.endswith("\r\n", 0, start) else 1)


def past(pattern: re.Pattern[str], text: str, index: int) -> int:
    """The index after whatever `pattern` matches at `index`."""
    found = pattern.match(text, index)
    return found.end() if found else index


def _node(event: Any, parser: Any, text: str) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, events.AliasEvent):
        return Node("alias", start, end)
    anchor_end = None
    if event.anchor:
        anchor_end = past(_ANCHOR, text, start)
        start = min(past(GAP, text, anchor_end), end)
    if isinstance(event, events.ScalarEvent):
        if event.style in ("|", ">"):
            end = start + len(text[start:end].rstrip())
        return Node("scalar", start, end, anchor_end, event.style or "")
    is_mapping = isinstance(event, events.MappingStartEvent)
    is_lone_pair = event.flow_style and start == end
    bracket = text[start] if event.flow_style and not is_lone_pair else ""
    node = Node("mapping" if is_mapping else "list", start, end, anchor_end, bracket)
    cursor = start + len(bracket)
    while not isinstance(event := parser.get_event(), events.CollectionEndEvent):
        if is_mapping:
            entry = _pair(event, parser, text)
        elif bracket:
            entry = Entry(event.start_mark.index, event.start_mark.index, None, _node(event, parser, text))
        else:
            dash = past(GAP, text, cursor)
            entry = Entry(dash, dash + 1, None, _node(event, parser, text))
        node.entries.append(entry)
        cursor = entry.value.end
    closing: Any = event
    node.end = closing.end_mark.index if bracket else cursor
    # The pair in `[a: 1]` has no brackets to hold another entry, so it is only ever replaced whole.
    return Node("scalar", start, node.end) if is_lone_pair else node


def _pair(event: Any, parser: Any, text: str) -> Entry:
    key = _node(event, parser, text)
    colon = past(GAP, text, key.end)
    lead = colon + 1 if text.startswith(":", colon) else key.end
    value = _node(parser.get_event(), parser, text)
    if value.start == value.end and value.anchor_end is None:
        value.start = value.end = lead
    return Entry(event.start_mark.index, lead, unicodedata.normalize("NFC", getattr(event, "value", "")), value)
