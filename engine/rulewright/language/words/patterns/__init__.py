"""Words for how pieces lie on the board: in rows, in connected groups, or round a circuit."""

from rulewright.language.words.patterns import circuits, groups, rows

__all__ = ["circuits", "groups", "rows"]
