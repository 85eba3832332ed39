"""Words for how pieces lie on the board: in rows, between others, or in connected groups."""

from rulewright.language.words.patterns import groups, rows

__all__ = ["groups", "rows"]
