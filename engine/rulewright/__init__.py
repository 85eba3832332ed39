"""Load a tactics game from its YAML, and play it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.lint.loading import load
    from rulewright.packs.problems import ContentError, Diagnostic, RulewrightError
    from rulewright.play.action import Action, IllegalAction, MalformedAction, RollError, RulesError
    from rulewright.play.explain.events import Event
    from rulewright.play.game import Game, Match
    from rulewright.play.result import Result
    from rulewright.play.setup.position import Held, Placement, Position, SetupError

_HOMES = {
    "lint.loading": ("load",),
    "packs.problems": ("ContentError", "Diagnostic", "RulewrightError"),
    "play.action": ("Action", "IllegalAction", "MalformedAction", "RollError", "RulesError"),
    "play.explain.events": ("Event",),
    "play.game": ("Game", "Match"),
    "play.result": ("Result",),
    "play.setup.position": ("Held", "Placement", "Position", "SetupError"),
}

__all__ = [
    "Action",
    "ContentError",
    "Diagnostic",
    "Event",
    "Game",
    "Held",
    "IllegalAction",
    "MalformedAction",
    "Match",
    "Placement",
    "Position",
    "Result",
    "RollError",
    "RulesError",
    "RulewrightError",
    "SetupError",
    "load",
]


def __getattr__(name: str) -> object:
    """Imports on first use, so that a command which needs no engine starts at once."""
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
