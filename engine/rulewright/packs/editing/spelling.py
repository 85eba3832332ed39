"""New values written as YAML, the way that a person would type them."""

import json
import re

from rulewright.packs.tree import Plain, scalar_text

_PLAIN = re.compile(r"\w(?:[\w ./%+'()!&–-]*[\w./%+'()!–-])?")
_PLAIN_OUTSIDE_BRACKETS = re.compile(r"(?:\w|\.(?=[ .]))(?:[\w ./%+'()!&–,;?\"-]*[\w./%+'()!–?\"-])?")
_READ_AS_SOMETHING_ELSE = re.compile(r"true|false|null|[0-9]+|[0-9]{1,3}\.[0-9]{2}0 *%?", re.IGNORECASE)
_NEEDS_ESCAPE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LONGEST_IN_BRACKETS = 72
_DEPTH_OF_FIELDS = 3


def scalar(value: str | int | None, *, in_brackets: bool, quote: str = "") -> str:
    """A single value on one line, in the given quotes if it can be."""
    if value is None:
        return "null"
    text = scalar_text(value)
    if quote == "'" and not _NEEDS_ESCAPE.search(text):
        return "'" + text.replace("'", "''") + "'"
    unquoted = _PLAIN if in_brackets else _PLAIN_OUTSIDE_BRACKETS
    reads_back = isinstance(value, int) or (unquoted.fullmatch(text) and not _READ_AS_SOMETHING_ELSE.fullmatch(text))
    if reads_back and not quote:
        return text
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def key_text(key: str) -> str:
    return key if re.fullmatch(r"0|[1-9][0-9]*", key) else scalar(key, in_brackets=True)


def bracketed(value: Plain) -> str:
    """Any value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key_text(key)}: {bracketed(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(bracketed, value)) + "]"
    return scalar(value, in_brackets=True)


def value_lines(value: Plain, depth: int, indent: str, *, after_dash: bool) -> list[str]:
    """What follows a colon or a dash: the rest of that line, then lines indented from where the key or dash starts."""
    if isinstance(value, str) and _suits_a_block(value):
        return ["|" if value.endswith("\n") else "|-", *(line and indent + line for line in value.splitlines())]
    if not isinstance(value, dict | list):
        return [scalar(value, in_brackets=False)]
    if not value or (_suits_brackets(value, depth) and not (after_dash and isinstance(value, dict))):
        return [bracketed(value)]
    entries = value.items() if isinstance(value, dict) else [(None, item) for item in value]
    lines = [line for key, item in entries for line in entry_lines(key, item, depth + 1, indent)]
    if after_dash:
        return [lines[0], *(line and "  " + line for line in lines[1:])]
    return ["", *(line and indent + line for line in lines)]


def entry_lines(key: str | None, value: Plain, depth: int, indent: str) -> list[str]:
    """A key with its value, or a list's item if the key is None."""
    head, *body = value_lines(value, depth, indent, after_dash=key is None)
    lead = "-" if key is None else key_text(key) + ":"
    return [f"{lead} {head}" if head else lead, *body]


def _suits_a_block(text: str) -> bool:
    is_tidy = not text[:1].isspace() and not text.removesuffix("\n")[-1:].isspace()
    return "\n" in text and is_tidy and not _NEEDS_ESCAPE.search(text.replace("\n", ""))


def _suits_brackets(value: dict[str, Plain] | list[Plain], depth: int) -> bool:
    items = value.values() if isinstance(value, dict) else value
    is_flat = not any(isinstance(item, dict | list) or re.search(r"\s|^\.", str(item)) for item in items)
    is_field = isinstance(value, list) or depth >= _DEPTH_OF_FIELDS
    return is_flat and is_field and len(bracketed(value)) <= _LONGEST_IN_BRACKETS
