"""Turns the YAML parser's complaints into the cause that an author would recognise."""

import re

from yaml import MarkedYAMLError, YAMLError

from rulewright.packs import limits
from rulewright.packs.problems import Diagnostic, quoted
from rulewright.packs.tree import Place

_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ENTRY = re.compile(r"[\s-]*([^\s:#{\[][^:#]*):\s+(\S.*?)\s*")
_TIGHT_ENTRY = re.compile(r"[\s-]*(\w+):([^\s:].*?)\s*")
_ODD_SPACE = re.compile("^ *[\u00a0\u3000]|:[\u00a0\u3000]")
_HASHED_VALUE = re.compile(r"""(?:[^#"']|"[^"]*"|'[^']*')*[:,\[] *(#\w+).*[\]}]""")
_LONGEST_LINE = 2000


def split_lines(text: str) -> list[str]:
    """Lines as the parser counts them."""
    return _LINE_BREAK.split(text)


def explain_syntax_error(error: YAMLError, text: str, file: str) -> Diagnostic:
    if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
        return _unprintable(text, file)
    lines = [*split_lines(text), "", ""]
    problem, context = str(error.problem), str(error.context or "")
    found = Place(file, error.problem_mark.line + 1, error.problem_mark.column + 1)
    opened = Place(file, error.context_mark.line + 1, error.context_mark.column + 1) if error.context_mark else found
    if "unexpected ':'" in problem:
        fix = "Add a space, as in `{key: 5}`, or put the text in quotes."
        return Diagnostic("error", "missing-space", found, "this colon needs a space after it", fix)
    if "nesting depth" in problem:
        return too_deep(found)
    if "<document start>" in problem and "..." in (line.rstrip() for line in lines[: found.line]):
        message = "`...` above this ends the file's one document"
        return Diagnostic("error", "several-documents", found, message, "Delete the `...`.")
    # The parser often notices a slip only on the next line that holds something.
    earlier = next((n for n in range(found.line - 1, 0, -1) if lines[n - 1].partition("#")[0].strip()), found.line)
    suspects = [found.line, earlier] if "mapping values" in problem else [found.line]
    for number in [opened.line] if "simple key" in context else suspects:
        if slip := _slip_on_line(lines[number - 1][:_LONGEST_LINE], Place(file, number, 1)):
            return slip
    if ("flow" in context or "start any token" in problem) and (hashed := _hash_in_brackets(lines, found)):
        return hashed
    message, fix, place = _reworded(problem, context, found, opened)
    return Diagnostic("error", "yaml-syntax", place, message, fix)


def too_deep(place: Place) -> Diagnostic:
    message = f"this is nested deeper than the limit of {limits.NESTING} levels"
    return Diagnostic("error", "nesting-limit", place, message, "Move the inner part to a definition of its own.")


def missing_space(entry: re.Match[str], start: Place) -> Diagnostic:
    """For a key and a value, matched in text that begins at `start`, with only a colon between them."""
    message = f"{quoted(entry[1] + ':')} needs a space after its colon"
    place = start._replace(column=start.column + entry.end(1))
    return Diagnostic("error", "missing-space", place, message, f"Write {quoted(f'{entry[1]}: {entry[2]}')}.")


def _hash_in_brackets(lines: list[str], found: Place) -> Diagnostic | None:
    """A value such as a colour is read as a comment, which swallows the closing bracket."""
    for number in range(found.line, 0, -1):
        if value := _HASHED_VALUE.match(lines[number - 1][:_LONGEST_LINE]):
            message = "`#` starts a comment, so the rest of this line is not read"
            place = Place(found.file, number, value.start(1) + 1)
            return Diagnostic("error", "needs-quotes", place, message, f'Write `"{value[1]}"`, in quotes.')
    return None


def _unprintable(text: str, file: str) -> Diagnostic:
    match = _UNPRINTABLE.search(text)
    lines = split_lines(text[: match.start()] if match else "")
    character = f" (U+{ord(match[0]):04X})" if match else ""
    message = f"this file holds an invisible control character{character}"
    return Diagnostic("error", "yaml-syntax", Place(file, len(lines), len(lines[-1]) + 1), message, "Delete it.")


def _slip_on_line(line: str, start: Place) -> Diagnostic | None:
    def slip(code: str, index: int, message: str, fix: str) -> Diagnostic:
        return Diagnostic("error", code, start._replace(column=index + 1), message, fix)

    if line.lstrip(" ").startswith("\t"):
        return slip("tab-indent", line.index("\t"), "this line is indented with a tab", "Indent with spaces only.")
    if line.startswith("```"):
        return slip("yaml-syntax", 0, "this is the fence of a Markdown example, and not YAML", "Delete both fences.")
    if odd := _ODD_SPACE.search(line):
        message = "this is a non-breaking or wide space, as text pasted from a page often has"
        return slip("yaml-syntax", odd.end() - 1, message, "Type an ordinary space in its place.")
    if tight := _TIGHT_ENTRY.fullmatch(line):
        return missing_space(tight, start)
    if entry := _ENTRY.fullmatch(line.partition(" #")[0]):
        key, value = entry.groups()
        in_quotes = quoted(f'{key}: "{value}"')
        if value == "-":
            message = "a lone `-` starts a list, so it cannot stand for nothing"
            return slip("needs-quotes", entry.start(2), message, f"Give {quoted(key)} a value, or delete the line.")
        if value[0] in "%@`*&,|>" or value.startswith("- "):
            message = f"text that starts with `{value[0]}` must be in quotes"
            return slip("needs-quotes", entry.start(2), message, f"Write {in_quotes}.")
        if value[0] not in "{[\"'" and (colon := re.search(r":(\s|$)", value)):
            message = "text that holds a colon must be in quotes"
            return slip("needs-quotes", entry.start(2) + colon.start(), message, f"Write {in_quotes}.")
    return None


def _reworded(problem: str, context: str, found: Place, opened: Place) -> tuple[str, str, Place]:
    if "escape" in problem or "hexdecimal" in problem:
        return "inside double quotes, a backslash starts an escape", "Use single quotes.", found
    if "quoted scalar" in context:
        return "this quote is never closed", "Add the closing quote.", opened
    if "flow mapping" in context or "flow sequence" in context:
        closer = "}" if "mapping" in context else "]"
        message = (
            f"a comma or the closing `{closer}` is missing between here and line {found.line}, column {found.column}"
        )
        return message, "Add it. Text that holds a colon, a comma or a bracket goes in quotes.", opened
    if "simple key" in context:
        return "this line has no colon", "Write `key: value`, or indent the line to continue the one above.", opened
    if "mapping values" in problem:
        fix = "Line it up with its neighbours, and check that the line above has its colon."
        return "this key is indented under a line that cannot hold keys", fix, found
    if "block mapping" in context or "block collection" in context:
        message = f"this does not fit the entries that start on line {opened.line}"
        return (
            message,
            "Indent it as far as its neighbours, and put quotes around the whole of a text or none of it.",
            found,
        )
    return f"this is not valid YAML: {problem}", "Put text that starts with punctuation in quotes.", found
