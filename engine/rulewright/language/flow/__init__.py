"""The order of play, and the endings."""

from rulewright.language.flow import lookahead

__all__ = ["lookahead"]
