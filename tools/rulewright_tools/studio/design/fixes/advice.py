"""What is offered for one error."""

from collections.abc import Sequence
from typing import NamedTuple

from rulewright.api.editing import Edit


class Fix(NamedTuple):
    label: str
    edits: Sequence[Edit]


class Advice(NamedTuple):
    group: str
    """What errors of this sort are called. The first fix of each can be applied with one press."""
    text: str
    """What is wrong. If it is empty, the error's own message says it."""
    fixes: Sequence[Fix]
    """The likeliest first."""
