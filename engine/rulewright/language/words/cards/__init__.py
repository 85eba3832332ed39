"""The words of cards and zones."""

from rulewright.language.words.cards import selecting, steps

__all__ = ["selecting", "steps"]
