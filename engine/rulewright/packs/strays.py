"""Tells from a file's name that it is a slip: content that would not be read, or a copy that would."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from rulewright.packs.problems import Problems, quoted
from rulewright.packs.reading import parse_yaml, read_text
from rulewright.packs.tree import Map, Place, Seq
from rulewright.packs.zips.paths import is_file

_YAML_AND_MORE = re.compile(r"(.+\.ya?ml)([\W_].*)", re.IGNORECASE)
# What a text editor or a download adds to a name without being asked
_ADDED_BY_ACCIDENT = re.compile(r"\.(txt|text|rtf|docx?|odt|json|html?)|\.|\s.*", re.IGNORECASE)
# No ending, those of other plain data, and slips for `.yaml`
_MAY_HOLD_DATA = re.compile(r"|\.(txt|json|[yaml]{2,5})", re.IGNORECASE)
_FIRST_KEY = re.compile(r'(?:\s|#.*\n|---|\{)*+"?([\w-]+)"? *:')


def may_be_stray(name: str) -> bool:
    """Whether a file that is not read as YAML deserves a closer look."""
    return bool(_YAML_AND_MORE.fullmatch(name) or _MAY_HOLD_DATA.fullmatch(Path(name).suffix))


def named_alike(one: str, other: str) -> bool:
    """Whether one file's name is the other's with words added, as in `a (1).yaml`, `Copy of a.yaml` and `old/a.yml`."""
    names = (" ".join(re.findall(r"[^\W\d_]+|\d+", Path(file).stem.casefold())) for file in (one, other))
    shorter, longer = sorted(names, key=len)
    return f" {shorter} " in f" {longer} "


def report_strays(paths: Iterable[Path], kinds: Collection[str], problems: Problems) -> None:
    """`kinds` are the top-level keys that the game's files have."""
    for path in paths:
        named = _YAML_AND_MORE.fullmatch(path.name)
        if named and not _ADDED_BY_ACCIDENT.fullmatch(named[2]):
            # Beside the file that it is named after, it is a backup.
            if not is_file(path.with_name(named[1].lstrip("#"))):
                message = f"{quoted(path.name)} is not read, as its name does not end in `.yaml`"
                problems.warning("unread-file", Place(str(path), 1, 1), message, _fix(named[1]))
        elif named or _holds_content(path, kinds):
            _report_misnamed(path, named[1] if named else f"{path.stem}.yaml", problems)


def _report_misnamed(path: Path, meant: str, problems: Problems) -> None:
    message = f"{quoted(path.name)} would not be read, as its name does not end in `.yaml`"
    hint = " Your file manager may be hiding the ending." if path.suffix.lower() == ".txt" else ""
    problems.error("unread-file", Place(str(path), 1, 1), message, _fix(meant) + hint)


def _fix(meant: str) -> str:
    return f"Rename it {quoted(meant)} or, if it is not meant to count, move it out of the pack."


def _holds_content(path: Path, kinds: Collection[str]) -> bool:
    text = read_text(path, Problems()) or ""
    first = _FIRST_KEY.match(text)
    if not first or first[1] not in {*kinds, "patch", "scenarios"}:
        return False
    value = parse_yaml(text, str(path), Problems())
    if not isinstance(value, Map):
        return False
    if isinstance(scenarios := value.get("scenarios"), Seq):
        return value.keys() <= {"game", "mods", "scenarios"} and all(isinstance(item, Map) for item in scenarios)
    return all(
        isinstance(section, Map) and all(isinstance(fields, Map) for fields in section.values())
        for section in value.values()
    )
