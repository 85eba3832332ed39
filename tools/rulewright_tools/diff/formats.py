"""Patch notes as plain text and as Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rulewright_tools.diff.notes import Note

NO_CHANGES = "No changes."
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~]")


def sections(notes: Sequence[Note]) -> Iterator[tuple[str, list[Note]]]:
    return ((heading, list(group)) for heading, group in groupby(notes, key=lambda note: note.section))


def as_text(notes: Sequence[Note]) -> str:
    parts = ["\n".join([heading, *(f"  {note.text}" for note in group)]) for heading, group in sections(notes)]
    return "\n\n".join(parts) or NO_CHANGES


def as_markdown(notes: Sequence[Note]) -> str:
    parts = [
        "\n".join([f"## {_escaped(heading)}\n", *(f"- **{_escaped(n.name)}:** {_escaped(n.detail)}" for n in group)])
        for heading, group in sections(notes)
    ]
    return "# What changed\n\n" + ("\n\n".join(parts) or NO_CHANGES)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
