"""Reorders the entries of a list or a mapping in a YAML text, each with the comments above it and beside it."""

import re
from collections.abc import Iterator, Mapping

from rulewright.packs.editing.outline import Entry, Node, end_of_line_above, line_end, line_start, past

Splice = tuple[int, int, str]

_COMMA = re.compile(r"[ \t]*,")
_TO_LINE_END = re.compile(r"[ \t]*(?:#[^\r\n]*)?(?![^\r\n])")
_COMMENT_LINE = re.compile(r"(?:\r\n|\r|\n)([ \t]*)#[^\r\n]*")


def moves(text: str, node: Node, sources: Mapping[int, int], newline: str) -> Iterator[Splice]:
    """What to replace so that each entry named by a key of `sources` gives way to the one named by its value."""
    for to, source in sources.items():
        if to == source:
            continue
        slot, entry = node.entries[to], node.entries[source]
        indent = " " * (slot.start - line_start(text, slot.start))
        above = text[comments_start(text, node, source) : entry.start].lstrip(" \t")
        if above:
            above = above.rstrip(" \t") + indent
        is_empty = entry.value.end == entry.lead and bool(node.style)
        body = text[entry.start : entry.value.end] + " " * is_empty
        start = comments_start(text, node, to)
        if start < slot.start:
            start, above = line_start(text, start), indent + above
        yield start, slot.value.end, above + body
        start, end = comment_beside(text, node, entry)
        beside = text[start:end] if "#" in text[start:end] else ""
        start, end = comment_beside(text, node, slot)
        goes_on = end < line_end(text, end)
        yield start, end, beside + (newline + indent if beside and goes_on else "")


def comments_start(text: str, node: Node, index: int) -> int:
    """Where the comment lines right above an entry start; the entry's own start, if there are none."""
    start = node.entries[index].start
    floor = comment_beside(text, node, node.entries[index - 1])[1] if index else 0
    line = line_start(text, start)
    if text[line:start].strip():
        return start
    while line > floor:
        earlier = line_start(text, end_of_line_above(text, line))
        if earlier < floor or not text[earlier:line].lstrip(" \t").startswith("#"):
            break
        line, start = earlier, text.index("#", earlier)
    return start


def comment_beside(text: str, node: Node, entry: Entry) -> tuple[int, int]:
    """The rest of the entry's last line, if that holds no more than a comment, and comments indented under it."""
    start = past(_COMMA, text, entry.value.end) if node.style else entry.value.end
    end = past(_TO_LINE_END, text, start)
    column = entry.start - line_start(text, entry.start)
    while (below := _COMMENT_LINE.match(text, end)) and len(below[1]) > column:
        end = below.end()
    return start, end


def inner_aliases(text: str, node: Node) -> list[Node]:
    """The aliases in a collection whose anchors are in it too. A move could put one before its anchor."""
    inside = list(_descendants(node))
    ends = [inner.anchor_end for inner in inside if inner.anchor_end]
    anchors = {text[text.rindex("&", 0, end) + 1 : end] for end in ends}
    return [inner for inner in inside if inner.shape == "alias" and text[inner.start + 1 : inner.end] in anchors]


def _descendants(node: Node) -> Iterator[Node]:
    for entry in node.entries:
        yield entry.value
        yield from _descendants(entry.value)
