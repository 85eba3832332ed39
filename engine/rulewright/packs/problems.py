"""What is wrong with some content, and where."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from rulewright.packs import limits
from rulewright.packs.tree import Place

_LONGEST_LISTING = 48  # room for all the language's words of one sort
_MOST_COMPARED = 100
_NEEDS_QUOTES = re.compile(r"[][{}:,#]")
_NEGATION = re.compile(r"un|non_?|not?_")


class RulewrightError(Exception):
    """An error whose message is meant for the user, and says all that they need."""


class Replacement(NamedTuple):
    """An edit that an editor can make: the first `old` in the key or value at `place` becomes `new`."""

    old: str
    new: str
    place: Place | None = None
    """If it is not the problem's own."""


class DefiniteFix(str):
    """A fix's sentence that carries its edit. Text that is built from it is plain again, and has no edit."""

    replacement: Replacement


def definite(sentence: str, replacement: Replacement | None) -> str:
    """A fix that is one definite edit, if there is a replacement."""
    if replacement is None:
        return sentence
    fix = DefiniteFix(sentence)
    fix.replacement = replacement
    return fix


def reworded(fix: str, sentence: str) -> str:
    """The fix in other words, with the same edit."""
    return definite(sentence, fix.replacement if isinstance(fix, DefiniteFix) else None)


def did_you_mean(word: str, likely: str) -> str:
    return definite(f"Did you mean `{likely}`?", None if _NEEDS_QUOTES.search(likely) else Replacement(word, likely))


@dataclass(frozen=True)
class Diagnostic:
    """One problem. Its `code` is stable, and has an entry in the manual."""

    severity: Literal["error", "warning"]
    code: str
    place: Place
    message: str
    fix: str = ""

    @property
    def replacement(self) -> Replacement | None:
        return self.fix.replacement if isinstance(self.fix, DefiniteFix) else None

    @property
    def headline(self) -> str:
        prefix = f"{where(self.place)}: " if self.place.file else ""
        return f"{prefix}{self.severity}: {self.message} [{self.code}]"

    def __str__(self) -> str:
        return f"{self.headline}\n  fix: {self.fix}" if self.fix else self.headline

    def to_data(self) -> dict[str, str | int]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": short_path(self.place.file),
            "line": self.place.line,
            "column": self.place.column,
            "message": self.message,
            "fix": self.fix,
        }


class ContentError(RulewrightError):
    """Content that cannot be used. `diagnostics` holds every problem found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Problems:
    """Collects diagnostics. A line that many definitions inherit is reported once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Place, str], Diagnostic] = {}
        self.reported = 0
        self.errors_reported = 0
        """Counts repeats too, so comparing it before and after a step tells whether that step failed."""

    def error(self, code: str, place: Place, message: str, fix: str = "") -> None:
        """Raises `ContentError` once there are so many that looking for more would help nobody."""
        self.add(Diagnostic("error", code, place, message, fix))
        self._stop_if_too_many(place)

    def pass_on(self, others: "Problems") -> None:
        """Reports them as if they had been found here."""
        for diagnostic in others._found.values():
            self.add(diagnostic)
            self._stop_if_too_many(diagnostic.place)

    def _stop_if_too_many(self, place: Place) -> None:
        if self.errors_reported > limits.ERRORS and len(self._found) > limits.ERRORS:
            message = f"checking stopped here, after {limits.ERRORS:,} problems"
            self.add(Diagnostic("error", "too-many-problems", place, message, "Fix these, and check again."))
            raise ContentError(self.diagnostics)

    def warning(self, code: str, place: Place, message: str, fix: str = "") -> None:
        self.add(Diagnostic("warning", code, place, message, fix))

    def add(self, *diagnostics: Diagnostic) -> None:
        for diagnostic in diagnostics:
            self._found.setdefault((diagnostic.code, diagnostic.place, diagnostic.message), diagnostic)
            self.reported += 1
            self.errors_reported += diagnostic.severity == "error"

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """In order of file and line."""
        return sorted(self._found.values(), key=lambda diagnostic: diagnostic.place)

    @property
    def failed(self) -> bool:
        return self.errors_reported > 0

    def raise_if_failed(self) -> None:
        if self.failed:
            raise ContentError(self.diagnostics)


def short_path(file: str) -> str:
    """A path from the working folder, if the file is inside it."""
    path, folder = Path(file), Path.cwd()
    return str(path.relative_to(folder)) if path.is_relative_to(folder) else file


def where(place: Place) -> str:
    """A place as a message names it."""
    return f"{short_path(place.file)}:{place.line}:{place.column}"


def quoted(text: object) -> str:
    """The author's own words, cut to a length that fits in a message."""
    line = " ".join(str(text)[:200].split())
    return f"`{line}`" if len(line) <= 60 else f"`{line[:57]}...`"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, whatever the case and spacing."""
    wanted = _folded(word[:100])
    folded = {_folded(name): name for name in known}
    if wanted in folded:
        return folded[wanted]
    candidates = list(folded)
    if len(candidates) > _MOST_COMPARED:
        # One slip leaves either end of a word whole, and comparing every name would be slow.
        half = len(wanted) // 2
        alike = (name for name in candidates if name.startswith(wanted[:half]) or name.endswith(wanted[half + 1 :]))
        candidates = list(islice(alike, _MOST_COMPARED))
    matches = difflib.get_close_matches(wanted, candidates, cutoff=0.6)
    return next((folded[match] for match in matches if _could_be_slip(wanted, match)), None)


def _could_be_slip(typed: str, known: str) -> bool:
    """Words that merely share letters, as `squares` and `areas` do, or that are opposites, are no slip of the hand."""
    short, long = sorted((typed, known), key=len)
    if long.endswith(short) and _NEGATION.fullmatch(long.removesuffix(short)):
        return False
    likeness = difflib.SequenceMatcher(None, known, typed).ratio()
    is_part = long.startswith(short) or short in long.split("_")
    return is_part or sorted(typed) == sorted(known) or likeness >= (0.65 if typed[0] == known[0] else 0.8)


def suggest(word: str, known: Iterable[str]) -> str:
    """A fix for an unknown word: the likely one, or else what there is to choose from."""
    names = list(known)
    if likely := closest(word, names):
        return did_you_mean(word, likely)
    if not names:
        return ""
    rest = len(names) - _LONGEST_LISTING
    listing = ", ".join(sorted(names)[:_LONGEST_LISTING])
    return f"Choose from: {listing}, and {rest} more." if rest > 0 else f"Choose from: {listing}."


def _folded(word: str) -> str:
    return word if word.isidentifier() and word.islower() else re.sub(r"[\s_-]+", "_", word.strip().casefold())
