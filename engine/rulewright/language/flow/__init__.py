"""The order of play, and the endings."""

from rulewright.language.flow import acting, lookahead

__all__ = ["acting", "lookahead"]
