"""`<!-- Comments -->` in an author's text, which are never published."""

import re
from typing import NamedTuple

# Word processors turn the two hyphens into a dash.
_COMMENT = r"<!(?:--|[–—])(?:-?>|.*?(?:(?:--!?|[–—])>|(?P<unclosed>\Z)))"
_FENCED = r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?^[ \t>]*(?P=fence)"
_CODE_SPAN = r"(?<!`)(?P<ticks>`+)(?!`)[^\n]*?(?<!`)(?P=ticks)(?!`)"
_IN_PLAIN_TEXT = re.compile(rf"[ \t]?{_COMMENT}", re.DOTALL)
_IN_MARKDOWN = re.compile(rf"{_FENCED}|\\[\\`<]|{_CODE_SPAN}|(?P<comment>{_COMMENT})", re.DOTALL | re.MULTILINE)


class Uncommented(NamedTuple):
    text: str
    numbers: list[int]
    """For each of its lines, the line of the file where that began, from 1."""
    unclosed: int | None
    """The line of a comment that has no end."""


def without_comments(text: str) -> str:
    return _IN_PLAIN_TEXT.sub("", text).strip() if "<!" in text else text


def markdown_without_comments(text: str) -> Uncommented:
    """Code is printed as typed. A line that was all comment goes too, so that a table or a list carries on."""
    text = re.sub(r"\r\n?", "\n", text).replace("\0", "\N{REPLACEMENT CHARACTER}")
    unclosed = None

    def marked(match: re.Match[str]) -> str:
        """A comment leaves a NUL, and a carriage return for each line break in it. The text has neither."""
        nonlocal unclosed
        if match["unclosed"] is not None:
            unclosed = text.count("\n", 0, match.start()) + 1
        return "\0" + "\r" * match[0].count("\n") if match["comment"] else match[0]

    lines, numbers, number = [], [], 1
    for line in _IN_MARKDOWN.sub(marked, text).split("\n"):
        kept = re.sub("[ \t]*[\0\r][\0\r \t]*$|[\0\r]", "", line)
        if kept or "\0" not in line:
            lines.append(kept)
            numbers.append(number)
        number += 1 + line.count("\r")
    return Uncommented("\n".join(lines), numbers, unclosed)
