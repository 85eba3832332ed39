"""Reads YAML into values with places.

The values are built from libyaml's events, so that nesting and aliases are bounded before they cost anything.
"""

import gc
import json
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from yaml import CBaseLoader, YAMLError, events

from rulewright.packs import limits, literals
from rulewright.packs.problems import Problems, quoted, where
from rulewright.packs.syntax import explain_syntax_error, missing_space, too_deep
from rulewright.packs.tree import Map, Place, Seq, Value
from rulewright.packs.zips.paths import file_bytes

_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_KEYWORDS: dict[str, Value] = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("", "~", "null"), None),  # with a capital, `Null` is a name
}
_TIGHT_COMMENT = re.compile(r"(?<![ \t])[ \t]+(#[^\s#]+)")
_TIGHT_COLON = re.compile(r"([\w -]+):(?!//)(.+)")
_GROUPED_DIGITS = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(?![\w.-])")
_COLON = re.compile(r"\s*:")
_PROSE_KEYS = frozenset({"name", "plural", "title", "flavor", "notes", "description"})
TEXT_KEYS = _PROSE_KEYS | {"id", "version", "edition", "subtitle"}
_CHARACTERS_A_VALUE = 32
_ONE_EVENT = (events.ScalarEvent, events.AliasEvent)


def read_yaml(path: Path, problems: Problems) -> Value:
    """The file's value. None if it is empty, or could not be read, and `problems` then says why."""
    text = read_text(path, problems)
    return None if text is None else parse_yaml(text, str(path), problems)


def read_text(path: Path, problems: Problems) -> str | None:
    """The text of a UTF-8 or UTF-16 file, without its byte order mark."""
    start = Place(str(path), 1, 1)
    try:
        raw = file_bytes(path, limits.FILE_BYTES + 1)
    except OSError as error:
        problems.error("unreadable-file", start, f"this file cannot be read: {error.strerror}")
        return None
    if len(raw) > limits.FILE_BYTES:
        message = f"this file is larger than the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
        problems.error("file-too-large", start, message, "Split it into several files.")
        return None
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        lines = error.object[: error.start].decode(error.encoding, "replace").split("\n")
        problems.error(
            "bad-encoding",
            Place(str(path), len(lines), len(lines[-1]) + 1),
            f"this file is not UTF-8: byte 0x{error.object[error.start]:02X} may be from Windows-1252 (ANSI)",
            "Save the file again, choosing UTF-8 as its encoding.",
        )
        return None


def parse_yaml(text: str, file: str, problems: Problems) -> Value:
    """Like `read_yaml`, for text that is said to come from `file`."""
    # The collector would scan a large tree again and again as it grows, and a tree has no cycles to find.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _Builder(text, file, problems).document()
    except YAMLError as error:
        problems.add(explain_syntax_error(error, text, file))
    except _Refused:
        pass
    finally:
        if collecting:
            gc.enable()
    return None


class _Refused(Exception):
    """Reading has stopped, for a reason already reported."""


class _Builder:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self.text = text.removeprefix("\ufeff")
        self.file = file
        self.problems = problems
        self.next_event: Callable[[], Any] = CBaseLoader(self.text.encode(errors="replace")).get_event
        self.anchors: dict[str, tuple[Value, str]] = {}
        self.expanded = 0
        self.plain_scalars = dict(_KEYWORDS)
        self.ambiguous: set[str] = set()
        self.tight_comments = (
            {match.start(): match[1] for match in _TIGHT_COMMENT.finditer(self.text)} if "#" in text else {}
        )
        # An accent typed as two characters must name the same thing as one typed whole.
        self.decomposed = not unicodedata.is_normalized("NFC", text)

    def document(self) -> Value:
        found: Value = None
        while event := self.next_event():
            if type(event) is events.DocumentStartEvent:
                value, _ = self.node(self.next_event(), 0)
                if value is not None and found is not None:
                    message = "`---` starts a second document, and a file holds only one"
                    raise self.refusal("several-documents", event, message, "Move what follows to a file of its own.")
                found = found if value is None else value
        return found

    def node(self, event: Any, depth: int) -> tuple[Value, str]:
        """The value that starts at this event and, for a scalar, its text."""
        kind = type(event)
        if kind is events.AliasEvent:
            return self.alias(event, depth)
        if event.tag is not None:
            message = f"{quoted(event.tag)} is read as a YAML tag, and content has no tags"
            raise self.refusal("yaml-tag", event, message, "Put text that starts with `!` in quotes.")
        found: tuple[Value, str]
        if kind is events.ScalarEvent:
            text = unicodedata.normalize("NFC", event.value) if self.decomposed else event.value
            found = (text if event.style else self.plain(text), text)
        elif depth >= limits.NESTING:
            raise self.too_deep(event)
        elif kind is events.MappingStartEvent:
            found = (self.mapping(event, depth + 1), "")
        else:
            found = (self.sequence(event, depth + 1), "")
        if event.anchor:
            self.anchors[event.anchor] = found
        return found

    def plain(self, text: str) -> Value:
        if text not in self.plain_scalars:
            self.plain_scalars[text] = int(text) if _INTEGER.fullmatch(text) else text
            if "." in text and literals.two_readings(text):
                self.ambiguous.add(text)
        return self.plain_scalars[text]

    def sequence(self, start: Any, depth: int) -> Seq:
        sequence = Seq(self.place(start))
        while type(event := self.next_event()) is not events.SequenceEndEvent:
            value, text = self.node(event, depth)
            if text in self.ambiguous:
                value = self.refuse_if_bare(text, event)
            mark = event.start_mark
            sequence.put(value, (self.file, mark.line, mark.column, mark.line, mark.column, text))
            if type(value) is int and start.flow_style:
                self.report_if_grouped(start, event)
        return sequence

    def mapping(self, start: Any, depth: int) -> Map:
        mapping = Map(self.place(start))
        next_event, file, spots = self.next_event, self.file, mapping.spots
        merged: list[Map] = []
        while type(key_event := next_event()) is not events.MappingEndEvent:
            key = self.key(key_event, depth)
            event = next_event()
            value, text = self.node(event, depth)
            if text in self.ambiguous and key not in TEXT_KEYS:
                value = self.refuse_if_bare(text, event)
            if self.tight_comments and event.end_mark.index in self.tight_comments:
                self.warn_if_cut(key, value, event)
            if value is None and start.flow_style and not _COLON.match(self.text, key_event.end_mark.index):
                self.report_lone_key(key, key_event)
            elif key == "<<":
                merged += self.merge_sources(value, event)
            elif key in spots:
                message = f"{quoted(key)} is given twice: here and at {where(mapping.key_place(key))}"
                self.problems.error("duplicate-key", self.place(key_event), message, "Keep one of the two.")
            else:
                key_mark, mark = key_event.start_mark, event.start_mark
                mapping[key] = value
                spots[key] = (file, key_mark.line, key_mark.column, mark.line, mark.column, text)
        return _with_merged(mapping, merged) if merged else mapping

    def key(self, event: Any, depth: int) -> str:
        value, text = self.node(event, depth) if type(event) in _ONE_EVENT else (Seq(), "")
        if isinstance(value, Map | Seq):
            message = "a key must be a word, not a list or a mapping"
            raise self.refusal("yaml-syntax", event, message, "Put text that starts with `{` or `[` in quotes.")
        return text

    def alias(self, event: Any, depth: int) -> tuple[Value, str]:
        if event.anchor not in self.anchors:
            message = f"{quoted('*' + event.anchor)} repeats an anchor, but none of that name is complete before it"
            raise self.refusal("unknown-anchor", event, message, "Put text that starts with `*` in quotes.")
        found = self.anchors[event.anchor]
        self.count_expansion(found[0], depth, event)
        return found

    def count_expansion(self, value: Value, depth: int, event: Any) -> None:
        self.expanded += 1 + (len(value) // _CHARACTERS_A_VALUE if isinstance(value, str) else 0)
        if self.expanded > limits.EXPANDED_VALUES:
            message = f"this file's aliases stand for more than the limit of {limits.EXPANDED_VALUES:,} values"
            raise self.refusal("alias-limit", event, message, "Use fewer aliases of aliases.")
        if isinstance(value, Map | Seq):
            if depth >= limits.NESTING:
                raise self.too_deep(event)
            for item in value.values() if isinstance(value, Map) else value:
                self.count_expansion(item, depth + 1, event)

    def merge_sources(self, value: Value, event: Any) -> list[Map]:
        sources = list(value) if isinstance(value, Seq) else [value]
        mappings = [source for source in sources if isinstance(source, Map)]
        if len(mappings) < len(sources):
            raise self.refusal("yaml-syntax", event, "`<<` merges only mappings", "Write it as `<<: *name`.")
        return mappings

    def warn_if_cut(self, key: str, value: Value, event: Any) -> None:
        comment = self.tight_comments[event.end_mark.index]
        if type(event) is not events.ScalarEvent or event.style or isinstance(value, int):
            return
        if value is None or key in _PROSE_KEYS or comment[1].isdigit():
            kept = quoted(event.value) if value else "empty"
            message = f"the text is cut at `#`, which starts a comment, so {quoted(key)} is {kept}"
            fix = "Put the whole text in quotes or, if the rest is a comment, put a space after `#`."
            self.problems.warning("cut-at-hash", self.place(event), message, fix)

    def refuse_if_bare(self, text: str, event: Any) -> Value:
        """The value to go on with: one of its readings, so that its field does not report it again."""
        readings = literals.two_readings(text)
        if readings is None or (type(event) is events.ScalarEvent and event.style):
            return text
        message = f"{quoted(text)} is ambiguous: the point could separate thousands, or start a decimal"
        fix = f"{literals.spelling_fix(text)} If it is text, put it in quotes."
        self.problems.error("ambiguous-number", self.place(event), message, fix)
        return self.plain(readings[0])

    def report_if_grouped(self, start: Any, event: Any) -> None:
        """`[1,000]` and `[1,500, 2]` hold a number with a comma in it. `[100,200]` is a list typed with no spaces."""
        index = event.start_mark.index
        if number := _GROUPED_DIGITS.match(self.text, index):
            spaced_before = index > start.end_mark.index and self.text.endswith(", ", 0, index)
            if ",0" in number[0] or spaced_before or self.text.startswith(", ", number.end()):
                message = f"{quoted(number[0])} is read as several numbers: inside brackets, a comma starts a new entry"
                fix = f"Write {quoted(number[0].replace(',', ''))}, or put a space after each comma."
                self.problems.error("cut-at-comma", self.place(event), message, fix)

    def report_lone_key(self, key: str, event: Any) -> None:
        if tight := _TIGHT_COLON.fullmatch(key):
            self.problems.add(missing_space(tight, self.place(event)))
            return
        message = f"{quoted(key)} has no value: inside braces, a comma starts a new entry"
        fix = "Put text that holds a comma in quotes, write numbers without one, and write a list as `[a, b]`."
        self.problems.error("cut-at-comma", self.place(event), message, fix)

    def too_deep(self, event: Any) -> _Refused:
        self.problems.add(too_deep(self.place(event)))
        return _Refused()

    def refusal(self, code: str, event: Any, message: str, fix: str) -> _Refused:
        self.problems.error(code, self.place(event), message, fix)
        return _Refused()

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.file, mark.line + 1, mark.column + 1)


def _with_merged(own: Map, sources: list[Map]) -> Map:
    """YAML's `<<`: the mapping's own keys win, then those of the earlier source."""
    mapping = Map(own.at)
    for source in (*reversed(sources), own):
        mapping.update(source)
        mapping.spots.update(source.spots)
    return mapping
