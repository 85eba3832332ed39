"""Make a YAML text say something else by replacing only the parts that differ."""

import re
from collections.abc import Callable, Sequence

from rulewright.packs.editing import spelling
from rulewright.packs.editing.data import EditError, same, value_at
from rulewright.packs.editing.matching import Item, match_entries
from rulewright.packs.editing.moving import Splice, comment_beside, comments_start, inner_aliases, moves
from rulewright.packs.editing.outline import GAP, Entry, Node, end_of_line_above, line_end, line_start, outline, past
from rulewright.packs.problems import Problems
from rulewright.packs.reading import parse_yaml
from rulewright.packs.tree import Plain, to_plain

_NEWLINE = re.compile(r"\r\n|\r|\n")
_SPACES = re.compile(r"[ \t]*")
_BLOCK_HEADER = re.compile(r"[|>][-+0-9]*")
_COMMA_AND_COMMENT = re.compile(r"[ \t]*,?[ \t]*(?:#[^\r\n]*)?")
_MOST_PASSES = 20


def fields_in(text: str) -> dict[str, Plain]:
    """What a YAML text says; nothing, unless it is a mapping."""
    data = to_plain(parse_yaml(text, "", Problems()))
    return data if isinstance(data, dict) else {}


def respell(text: str, wanted: Plain, read: Callable[[str], Plain] = fields_in) -> str:
    """The text, changed as little as it takes for `read` to give `wanted`.

    Every result is read back before it is returned. Where a changed value was shared through an anchor, the next pass
    writes the old value out at the places that shared it, so that they keep their meaning.
    """
    current = read(text)
    if same(current, wanted, in_order=True):
        return text
    newline = found[0] if (found := _NEWLINE.search(text)) else "\n"
    missing_newline = newline if text and text[-1] not in "\r\n" else ""
    text += missing_newline
    for _ in range(_MOST_PASSES):
        splicer = _Splicer(text, newline)
        text = splicer.rewritten(current, wanted)
        for candidate in dict.fromkeys([text.removesuffix(missing_newline), text]):
            current = read(candidate)
            if same(current, wanted, in_order=splicer.has_moved):
                return candidate
    raise EditError("this change cannot be made without rearranging the file; make it in the YAML")


class _Splicer:
    def __init__(self, text: str, newline: str) -> None:
        self.text = text
        self.newline = newline
        self.root = outline(text)
        self.indent = " " * max(self._indent_step(), 2)
        self.splices: list[Splice] = []
        self.has_moved = False

    def rewritten(self, old: Plain, new: Plain) -> str:
        root = self.root
        if root is not None and isinstance(new, dict) and root.shape == "mapping" and not _merges(root):
            self._change_entries(root, old, new, 0)
        else:
            items = new.items() if isinstance(new, dict) else ()
            lines = [line for key, item in items for line in spelling.entry_lines(key, item, 1, self.indent)]
            if root is None:
                return self.text + self._joined([*lines, ""], 0)
            self._splice(root.start, root.end, self._joined(lines, self._column(root.start)))
        parts, cursor = [], 0
        for start, end, replacement in sorted(self.splices, key=lambda splice: splice[:2]):
            parts += [self.text[cursor:start], replacement]
            cursor = max(cursor, end)
        return "".join([*parts, self.text[cursor:]])

    def _change(self, parent: Node, entry: Entry, old: Plain, new: Plain, depth: int) -> None:
        if same(old, new, in_order=True):
            return
        node = entry.value
        if node.shape == "alias" and isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
            if not same(old, new):
                overrides = spelling.bracketed(_differing(old, new))
                self._splice(node.start, node.end, f"{{<<: {self.text[node.start : node.end]}, {overrides[1:]}")
        elif _can_keep(node, old, new):
            self._change_entries(node, old, new, depth)
        elif parent.style:
            self._replace_in_brackets(entry, new)
        else:
            self._replace_in_block(entry, new, depth)

    def _change_entries(self, node: Node, old: Plain, new: Plain, depth: int) -> None:
        before, after = _items(node, old, new)
        kept = match_entries(before, after)
        if list(kept.values()) != sorted(kept.values()):
            self._reorder(node, old, list(kept.values()))
            return
        first = new_first = 0
        for now, was in [*kept.items(), (len(after), len(before))]:
            dropped, added = range(first, was), after[new_first:now]
            if (dropped or added) and node.style:
                self._exchange_in_brackets(node, dropped, added)
            elif dropped or added:
                self._exchange_in_block(node, dropped, added, depth + 1)
            if now < len(after):
                entry, (key, item) = node.entries[was], after[now]
                if key is not None and key != entry.key:
                    self._splice(entry.start, entry.lead, spelling.key_text(key) + ":")
                self._change(node, entry, before[was][1], item, depth + 1)
            first, new_first = was + 1, now + 1

    def _reorder(self, node: Node, old: Plain, order: list[int]) -> None:
        """Only moves the entries. The next pass makes any other change to them."""
        self.has_moved = True
        if aliases := inner_aliases(self.text, node):
            self._write_out(node, old, {alias.start for alias in aliases})
        else:
            self.splices += moves(self.text, node, dict(zip(sorted(order), order, strict=True)), self.newline)

    def _write_out(self, node: Node, value: Plain, aliases: set[int]) -> None:
        """Replaces the aliases that start at these places with the values that they stand for."""
        if node.start in aliases and node.shape == "alias":
            self._splice(node.start, node.end, spelling.bracketed(value))
        own = {entry.key for entry in node.entries}
        for index, entry in enumerate(node.entries):
            if entry.key != "<<" or not isinstance(value, dict):
                self._write_out(entry.value, value_at(value, (index if entry.key is None else entry.key,)), aliases)
            elif any(entry.value.start <= start < entry.value.end for start in aliases):
                merged = {key: item for key, item in value.items() if key not in own}
                self._splice(entry.lead, entry.value.end, " " + spelling.bracketed(merged))

    def _replace_in_brackets(self, entry: Entry, new: Plain) -> None:
        node = entry.value
        written = self._like(node, new, in_brackets=True) or spelling.bracketed(new)
        has_colon = entry.key is None or self.text[entry.lead - 1] == ":"
        needs_space = entry.key is not None and node.start in (entry.lead, node.anchor_end)
        self._splice(node.start, node.end, ("" if has_colon else ":") + " " * needs_space + written)

    def _replace_in_block(self, entry: Entry, new: Plain, depth: int) -> None:
        node, text = entry.value, self.text
        column = self._column(entry.start)
        lead = node.anchor_end or entry.lead
        after_dash = entry.key is None and node.anchor_end is None
        head, *body = spelling.value_lines(new, depth, self.indent, after_dash=after_dash)
        is_block_text = node.style in ("|", ">")
        is_block = node.shape in ("mapping", "list") and not node.style
        starts_below = bool(_NEWLINE.search(text, lead, node.start))
        if not body and not is_block and not is_block_text:
            written = self._like(node, new, in_brackets=False) or head
            self._splice(node.start, node.end, " " * (node.start == lead) + written)
            return
        if starts_below:
            self._splice(lead, lead, head and " " + head)
            tail = line_end(text, lead)
        else:
            tail = past(_BLOCK_HEADER, text, node.start) if is_block_text else node.end
            self._splice(lead, tail, head and " " + head)
            tail = line_end(text, tail)
        below = self._joined(["", *body], column)
        if is_block_text and body and body[0] and head.startswith("|") and tail < node.end:
            old_indent = self._column(past(re.compile(r"\s*"), text, tail))
            below = self._joined(["", *(line.removeprefix(self.indent) for line in body)], old_indent)
        self._splice(tail, max(tail, line_end(text, node.end)), below)

    def _exchange_in_block(self, node: Node, dropped: range, added: Sequence[Item], depth: int) -> None:
        text, entries = self.text, node.entries
        column = self._column(entries[0].start)
        lines = [line for key, item in added for line in spelling.entry_lines(key, item, depth, self.indent)]
        if not dropped and dropped.start == 0:
            # A comment above a file's first line is about the file.
            start = entries[0].start if node is self.root else comments_start(text, node, 0)
            margin = self._column(start)
            first = " " * (column - margin) + self._joined([*lines, ""], column) + " " * margin
            self._splice(start - max(margin - column, 0), start, first)
        elif not dropped:
            end = line_end(text, comment_beside(text, node, entries[dropped.start - 1])[1])
            self._splice(end, end, self._joined(["", *[""] * self._is_spaced(node), *lines], column))
        for index in dropped:
            start, end = entries[index].start, line_end(text, entries[index].value.end)
            if lines and index == dropped.start:
                self._splice(start, end, self._joined(lines, column))
            elif text[line_start(text, start) : start].strip():
                # The first entry shares its line with a dash, which the next entry moves up to.
                last = line_end(text, entries[dropped[-1]].value.end)
                has_comments = "#" in text[last : entries[dropped.stop].start]
                self._splice(start, last if has_comments else entries[dropped.stop].start, "")
                return
            elif dropped.stop == len(entries) and (dropped.start or lines):
                # The last line end stays, since an outer list may put a new entry there.
                self._splice(end_of_line_above(text, start), end, "")
            else:
                self._splice(line_start(text, start), past(_NEWLINE, text, end), "")

    def _exchange_in_brackets(self, node: Node, dropped: range, added: Sequence[Item]) -> None:
        text, entries = self.text, node.entries
        written = ", ".join(
            ("" if key is None else spelling.key_text(key) + ": ") + spelling.bracketed(item) for key, item in added
        )
        if not entries:
            self._splice(node.start + 1, node.start + 1, written)
        elif not dropped and dropped.start == 0:
            start = comments_start(text, node, 0)
            gap = self._joined(["", ""], 0) + " " * self._column(start) if self._has_own_lines(entries[0]) else " "
            self._splice(start, start, f"{written},{gap}")
        elif not dropped:
            self._insert_after(entries[dropped.start - 1], written)
        elif written:
            self._splice(entries[dropped.start].start, entries[dropped[-1]].value.end, written)
        else:
            for index in dropped:
                self._drop_from_brackets(entries[index])
            if dropped.start and dropped.stop == len(entries) and self._comma_after(entries[-1]) is None:
                comma = self._comma_after(entries[dropped.start - 1]) or 0
                spaces = past(_SPACES, text, comma + 1)
                self._splice(comma, spaces if spaces == entries[dropped.start].start else comma + 1, "")

    def _insert_after(self, entry: Entry, written: str) -> None:
        end = entry.value.end
        if not self._has_own_lines(entry):
            self._splice(end, end, " " * (end == entry.lead) + ", " + written)
            return
        comma = self._comma_after(entry)
        is_closed = comma is not None and comma < line_end(self.text, end)
        self._splice(end, end, "" if is_closed else ",")
        end = line_end(self.text, end)
        self._splice(end, end, self._joined(["", written + "," * is_closed], self._column(entry.start)))

    def _drop_from_brackets(self, entry: Entry) -> None:
        text, comma = self.text, self._comma_after(entry)
        end = line_end(text, entry.value.end)
        if self._has_own_lines(entry) and (comma is None or comma < end):
            self._splice(line_start(text, entry.start), past(_NEWLINE, text, end), "")
        else:
            self._splice(entry.start, entry.value.end if comma is None else past(_SPACES, text, comma + 1), "")

    def _like(self, node: Node, new: Plain, *, in_brackets: bool) -> str | None:
        """A single value in the quotes of the one that it replaces."""
        if isinstance(new, dict | list) or node.style not in ("'", '"'):
            return None
        return spelling.scalar(new, in_brackets=in_brackets, quote=node.style)

    def _comma_after(self, entry: Entry) -> int | None:
        index = past(GAP, self.text, entry.value.end)
        return index if self.text.startswith(",", index) else None

    def _has_own_lines(self, entry: Entry) -> bool:
        text, end = self.text, entry.value.end
        ends_line = text.startswith(("\r", "\n"), past(_COMMA_AND_COMMENT, text, end))
        return ends_line and not text[line_start(text, entry.start) : entry.start].strip()

    def _is_spaced(self, node: Node) -> bool:
        """Whether the author leaves an empty line between this block's entries."""
        if len(node.entries) < 2:
            return False
        between = _NEWLINE.split(self.text[node.entries[-2].value.end : node.entries[-1].start])
        return any(not line.strip() for line in between[1:-1])

    def _indent_step(self) -> int:
        for entry in self.root.entries if self.root else ():
            if entry.value.shape == "mapping" and not entry.value.style:
                return self._column(entry.value.start) - self._column(entry.start)
        return 0

    def _column(self, index: int) -> int:
        return index - line_start(self.text, index)

    def _joined(self, lines: Sequence[str], column: int) -> str:
        """Lines that start at the given column, the first being there already."""
        return self.newline.join([*lines[:1], *(line and " " * column + line for line in lines[1:])])

    def _splice(self, start: int, end: int, replacement: str) -> None:
        self.splices.append((start, end, replacement))


def _merges(node: Node) -> bool:
    return any(entry.key == "<<" for entry in node.entries)


def _differing(old: dict[str, Plain], new: dict[str, Plain]) -> dict[str, Plain]:
    return {key: item for key, item in new.items() if key not in old or not same(old[key], item)}


def _can_keep(node: Node, old: Plain, new: Plain) -> bool:
    """Whether the collection can stay where it is, with only its entries changed."""
    if not new and not node.style:
        return False
    if node.shape == "mapping" and isinstance(old, dict) and isinstance(new, dict):
        return not _merges(node) or (old.keys() - new.keys()) <= {entry.key for entry in node.entries}
    return node.shape == "list" and isinstance(new, list)


def _items(node: Node, old: Plain, new: Plain) -> tuple[list[Item], list[Item]]:
    """A collection's entries as they are written, and as they should be."""
    if isinstance(old, list) and isinstance(new, list):
        return [(None, item) for item in old], [(None, item) for item in new]
    assert isinstance(new, dict)
    old = old if isinstance(old, dict) else {}
    before: list[Item] = [(entry.key, old.get(entry.key or "")) for entry in node.entries]
    if not _merges(node):
        return before, list(new.items())
    own = {entry.key for entry in node.entries}
    kept: list[Item] = [(key, new.get(key or "")) for key, _ in before if key == "<<" or key in new]
    return before, kept + [(key, item) for key, item in _differing(old, new).items() if key not in own]
