"""Takes a definition out of the prose and the scenarios that name it, before it is deleted."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulewright.api.data import follow, scalar_text
from rulewright.api.editing import fields_in, respell
from rulewright_tools.refactoring.project import SHEET_RECORD, Project
from rulewright_tools.refactoring.scalars import TextEdit
from rulewright_tools.refactoring.uses import Use

_REFERENCE = re.compile(r"\{\{\s*(?P<path>[^{}\s]+)\s*\}\}|(?P<picture>!?)\[(?P<words>[^\[\]]*)\]\([^()]*\)")
_UNSAFE_IN_YAML = re.compile(r"[^\w –-]")


def forgetting_edits(project: Project, uses: Sequence[Use]) -> Iterator[TextEdit]:
    """A link or a live value becomes its plain words, and a scenario goes whole."""
    for path in {use.path for use in uses if use.path.name != SHEET_RECORD}:
        text, own = project.texts[path], [use for use in uses if use.path == path]
        if gone := {use.steps[1] for use in own if use.sort == "scenario"}:
            data = fields_in(text)
            listed = data["scenarios"] if isinstance(data["scenarios"], list) else []
            data["scenarios"] = [scenario for index, scenario in enumerate(listed) if index not in gone]
            yield TextEdit(path, 0, len(text), respell(text, data))
        else:
            yield from _as_plain_words(project, path, [use.start for use in own if use.sort == "prose"])


def _as_plain_words(project: Project, path: Path, starts: list[int]) -> Iterator[TextEdit]:
    for found in _REFERENCE.finditer(project.texts[path]):
        if any(found.start() <= start < found.end() for start in starts):
            words = _value(project, found["path"]) if found["path"] else found["words"] * (not found["picture"])
            yield TextEdit(path, found.start(), found.end(), words)


def _value(project: Project, path: str) -> str:
    kind, name, *keys = path.split(".")
    definition = project.rules.by_kind.get(kind, {}).get(name)
    text = (scalar_text(follow(definition.written, keys)) if keys else definition.name) if definition else name
    return _UNSAFE_IN_YAML.sub("", text)
