"""Watching the bots learn. It is apart from `bots` so that a command can start without loading them."""

from rulewright.bots.watching import LearningLine, watcher, watching

__all__ = ["LearningLine", "watcher", "watching"]
