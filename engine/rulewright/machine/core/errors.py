"""Never compiled, so that these can extend the error that every message for users does."""

from rulewright.packs.problems import RulewrightError


class RollError(RulewrightError):
    """A roll that was to be given is missing, or is outside its die."""


class RulesError(RulewrightError):
    """The rules ran past a limit, as a loop of triggers does. The match is as it was."""


class Interrupted(Exception):
    """A step has come to a question. It never leaves the machine: see decisions/resuming.py."""
