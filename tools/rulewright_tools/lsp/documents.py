"""Turns the engine's places into an editor's positions, and back."""

import re
from bisect import bisect_right
from collections.abc import Callable

from lsprotocol import types

from rulewright.api.data import Place
from rulewright.api.errors import Diagnostic
from rulewright_tools.refactoring.scalars import whole_word

_EDITOR_BREAK = re.compile(r"\r\n|\r|\n")
_YAML_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_PLAIN = r"(?:[^\s,\[\]{}:#]|:(?=[^\s,\[\]{}])|(?<=\S)#)+"
_QUOTED = r""""(?:[^"\\\r\n]|\\.)*"|'(?:[^'\r\n]|'')*'"""
_FLAT_BRACKETS = r"\{[^{}\r\n]*\}|\[[^\[\]\r\n]*\]"
_TOKEN = re.compile(rf"{_QUOTED}|{_FLAT_BRACKETS}|(?!-\s){_PLAIN}(?: +{_PLAIN})*|[^\r\n]*")


class Document:
    """Indexes count characters in `text`, which has no byte order mark."""

    def __init__(self, text: str, units: Callable[[str], int]) -> None:
        """`units` gives a text's length as the editor counts it: in UTF-16, unless it asked otherwise."""
        self.text, self._units = text.removeprefix("\ufeff"), units
        self._mark = units(text[: len(text) - len(self.text)])
        self._lines = [0, *(found.end() for found in _EDITOR_BREAK.finditer(self.text))]
        self._yaml_lines = [0, *(found.end() for found in _YAML_BREAK.finditer(self.text))]

    def index_at(self, position: types.Position) -> int:
        if position.line >= len(self._lines):
            return len(self.text)
        index, left = self._lines[position.line], position.character - (0 if position.line else self._mark)
        while left > 0 and index < len(self.text) and self.text[index] not in "\r\n":
            left -= self._units(self.text[index])
            index += 1
        return index

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self._position(start), self._position(end))

    def range_at(self, place: Place) -> types.Range:
        """Of the key or value that starts there, as far as the end of its line."""
        return self.range(*self._span_at(place))

    def line_of(self, place: Place) -> int:
        return self.range_at(place).start.line

    def edit_for(self, problem: Diagnostic) -> types.TextEdit | None:
        """None unless the problem has a replacement, and the text to replace is there to be seen."""
        if (replacement := problem.replacement) is None:
            return None
        start, end = self._span_at(replacement.place or problem.place)
        found = whole_word(replacement.old).search(self.text, start, max(end, start + len(replacement.old)))
        return types.TextEdit(self.range(*found.span()), replacement.new) if found else None

    def _span_at(self, place: Place) -> tuple[int, int]:
        line = self._yaml_lines[place.line - 1] if place.line <= len(self._yaml_lines) else len(self.text)
        start = min(line + place.column - 1, len(self.text))
        token = _TOKEN.match(self.text, start)
        return start, token.end() if token else start

    def _position(self, index: int) -> types.Position:
        line = bisect_right(self._lines, index) - 1
        return types.Position(line, self._units(self.text[self._lines[line] : index]) + (0 if line else self._mark))
