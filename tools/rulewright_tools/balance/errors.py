"""The lab's error."""

from rulewright.packs.problems import RulewrightError


class LabError(RulewrightError):
    """The lab cannot do what was asked."""
