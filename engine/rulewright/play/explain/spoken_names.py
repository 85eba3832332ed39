"""What the log and refusals call things."""

from functools import lru_cache

from rulewright.english.marks import Attention, capital
from rulewright.english.text import words
from rulewright.english.wording import capitalised


@lru_cache(maxsize=4096)
def spoken_name(piece: str) -> str:
    """`tin_soldier_1a` is Tin Soldier 1a. A name that is not built like an id stays as it was typed."""
    return " ".join(capitalised(word) for word in piece.split("_")) if "_" in piece.strip("_") else piece


def said(phrase: str) -> str:
    """A phrase of the rulebook's, as plain text."""
    return words(Attention().read(phrase))


@lru_cache(maxsize=4096)
def sentence(phrase: str) -> str:
    return said(f"{capital(phrase)}.")
