"""The lab's error."""

from rulewright.api.errors import RulewrightError


class LabError(RulewrightError):
    """The lab cannot do what was asked."""
