"""Words each guess as a problem, with its fix written out in the author's own values."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rulewright.english.wording import series
from rulewright.language.guesses.mending import Guess
from rulewright.language.guesses.patterns import written
from rulewright.packs.problems import Diagnostic, Replacement, definite
from rulewright.packs.tree import Map, Place, Seq, Value

_LONGEST_FIX = 140  # characters of YAML; beyond that, what the author wrote is left out


class _Fix(NamedTuple):
    sentence: str
    replacement: Replacement | None
    is_whole: bool
    """Whether it also mends the slips inside."""


def all_of(guesses: list[Guess]) -> Iterator[Guess]:
    for guess in guesses:
        yield guess
        yield from all_of(guess.inner)


def problems_of(guesses: list[Guess]) -> Iterator[Diagnostic]:
    for guess in guesses:
        sentence, replacement, is_whole = _fix(guess)
        told = [guess, *(one for one in all_of(guess.inner) if is_whole and not one.covers)]
        fix = " ".join(filter(None, dict.fromkeys([sentence, *(note for one in told for note in one.notes)])))
        is_sure = all(one.is_sure for one in told)
        yield Diagnostic(
            "error", guess.code, guess.place, guess.message, definite(fix, replacement if is_sure else None)
        )
        yield from problems_of([one for one in all_of(guess.inner) if one.covers] if is_whole else guess.inner)


def _fix(guess: Guess) -> _Fix:
    if guess.covers:
        return _Fix("", None, False)
    if guess.keys is not None and isinstance(guess.old, Map):
        return _fix_of_keys(guess.old, guess.keys, guess.mended, guess.place)
    text, is_whole = _shown(guess.value)
    if isinstance(guess.old, Map | Seq):
        return _Fix(f"Write `{text}` in its place.", None, is_whole)
    sentence = f"Did you mean `{text}`?" if isinstance(guess.value, str) else f"Write `{text}`."
    return _Fix(sentence, Replacement(written(guess.old), text), is_whole)


def _fix_of_keys(old: Map, keys: Map, mended: Mapping[str, Value], place: Place) -> _Fix:
    new = [key for key in keys if key not in old or old[key] != mended[key]]
    gone = [key for key in old if key not in keys or key in new]
    shown = [_shown(mended[key]) for key in new]
    is_whole = all(whole for _, whole in shown)
    is_one_edit = len(gone) == len(new) == 1 and old.key_place(gone[0]) == place
    if is_one_edit and gone != new:
        before, key = old[gone[0]], new[0]
        if before == keys[key] and (before == mended[key] or not is_whole):
            return _Fix(f"Did you mean `{key}`?", Replacement(gone[0], key), False)
    lines = [f"{key}: {text}" for key, (text, _) in zip(new, shown, strict=True)]
    listing = series([f"`{line}`" for line in lines])
    if not gone:
        return _Fix(f"Add {listing}.", None, is_whole)
    is_simple = is_whole and is_one_edit and not isinstance(old[gone[0]], Map | Seq)
    edit = Replacement(f"{gone[0]}: {old.text(gone[0])}", lines[0]) if is_simple else None
    instead = "" if gone == new else f" in place of {series([f'`{key}`' for key in gone])}"
    return _Fix(f"Write {listing}{instead}.", edit, is_whole)


def _shown(value: Value) -> tuple[str, bool]:
    text = written(value)
    return (text, True) if len(text) <= _LONGEST_FIX else (_outline(value, 2), False)


def _outline(value: Value, depth: int) -> str:
    if not isinstance(value, Map | Seq):
        return written(value)[:_LONGEST_FIX]
    if depth < 0:
        return "..."
    if isinstance(value, Seq):
        return f"[{_outline(value[-1], depth - 1)}]" if len(value) == 1 else "[...]"
    return "{" + ", ".join(f"{key}: {_outline(item, depth - 1)}" for key, item in list(value.items())[:6]) + "}"
