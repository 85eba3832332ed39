"""Printing. Content may come from anybody, so none of its text reaches a terminal as a control code."""

import json
import re
import shlex
import subprocess
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

import click

from rulewright.api.errors import Diagnostic, Problems
from rulewright.api.files import is_file, read_text, split_lines

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_COLOURS = {"error": "red", "warning": "yellow"}
_EXCERPT_WIDTH = 110


def safe(text: str) -> str:
    """The text with control characters, tabs and line feeds aside, spelled out as JSON spells them."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def say(text: str = "", *, colour: str | None = None, bold: bool = False, err: bool = False) -> None:
    """Prints a result, on standard output. Colour shows only on a terminal."""
    text = safe(text)
    click.echo(click.style(text, fg=colour, bold=bold or None) if colour or bold else text, err=err)


def tell(text: str) -> None:
    """Prints progress or a message, on standard error."""
    say(text, err=True)


def say_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def command_line(*words: str) -> str:
    """Quoted as this system's shell needs."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_diagnostics(diagnostics: Iterable[Diagnostic], *, err: bool = False) -> None:
    """Each problem with its source line, a caret and its fix."""
    sources: dict[str, list[str]] = {}
    for diagnostic in diagnostics:
        file, line, column = diagnostic.place
        if file not in sources:
            text = (
                read_text(Path(file), Problems()) if diagnostic.code != "outside-pack" and is_file(Path(file)) else None
            )
            sources[file] = split_lines(text) if text else []
        say(diagnostic.headline, colour=_COLOURS[diagnostic.severity], bold=True, err=err)
        if line <= len(sources[file]):
            say(_excerpt(sources[file][line - 1], line, column), err=err)
        if diagnostic.fix:
            say(f"  fix: {diagnostic.fix}", colour="green", err=err)
        say(err=err)


def _excerpt(source: str, line: int, column: int) -> str:
    start = max(0, column - 1 - _EXCERPT_WIDTH // 2) if len(source) > _EXCERPT_WIDTH else 0
    before = safe(source[start : column - 1]).replace("\t", " ")
    shown = source[start : start + _EXCERPT_WIDTH].replace("\t", " ")
    indent = sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in before)
    return f"  {line} | {shown}\n  {' ' * len(str(line))} | {' ' * indent}^"
