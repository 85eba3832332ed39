"""What a bot is to learn under, and what it has learnt. Both are plain values, which travel to other processes."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.bots.watching import FULL_EFFORT
from rulewright.language.core.names import Ref
from rulewright.packs.problems import RulewrightError, quoted
from rulewright.play.setup.position import Position

MOST_EFFORT = 10_000


class TrainingError(RulewrightError):
    """Bots cannot learn as was asked."""


def usual_effort() -> int:
    given = os.environ.get("RULEWRIGHT_EFFORT", "").strip()
    if not given:
        return FULL_EFFORT
    if not (given.isdecimal() and len(given) < 10 and int(given) <= MOST_EFFORT):
        raise TrainingError(f"RULEWRIGHT_EFFORT is {quoted(given)}. Set it to a whole number from 0 to {MOST_EFFORT}.")
    return int(given)


class Forbidden(NamedTuple):
    """An ability that a team's `greedy` or `search` uses only if it can do nothing else; or a class, which the team
    then neither starts with nor brings into play."""

    team: int
    what: Ref


@dataclass(frozen=True)
class Training:
    seed: int = 0
    """Another seed learns afresh from other games, which shows how much of a result is the noise of learning."""
    effort: int = field(default_factory=usual_effort)
    """In percent of the usual amount of practice. At 0 the bots play by their first guesses."""
    forbidden: tuple[Forbidden, ...] = ()
    positions: tuple[Position, ...] = ()
    """To practise from, in place of the one that is to be played. They have its options and number of teams."""

    def __post_init__(self) -> None:
        if not 0 <= self.effort <= MOST_EFFORT:
            raise TrainingError(f"the effort of learning is from 0 to {MOST_EFFORT}, and not {self.effort}")


class Pattern(NamedTuple):
    """A row of `length` pieces, or a chain of one `team`'s between two regions, that wins (`sign` 1) or loses (-1)."""

    sign: int
    length: int = 0
    team: int = 0
    ends: tuple[str, ...] = ()


class Mirror(NamedTuple):
    """How team 2's start reflects team 1's: -1 for each direction that is reversed, and 1 for one that is not."""

    across: int
    up: int


@dataclass(frozen=True, eq=False)
class Learnt:
    weights: Mapping[tuple[str | int, ...], int]
    """By the name of the feature, in ten-thousandths of the logarithm of the odds of winning."""
    games: int
    """How many it learnt from."""
    usual_turns: int
    skips_idle: bool
    """Whether a game can end because a team has nothing that it can do."""
    checks_reply: bool
    """Whether games tend to end suddenly, so that `greedy` had better check that the enemy cannot win at once."""
    thresholds: Mapping[tuple[str, str], int]
    """By class and ability: the gain in hand above which it is not worth trying. Empty in a game with few actions."""
    patterns: tuple[Pattern, ...] = ()
    mirror: Mirror | None = None
    gambles: tuple[str, ...] = ()
    """The abilities that a middling roll misjudges, such as one that fails on a 1."""
    plays_finish: bool = True
    """Whether what the end of a turn brings depends on the team's own actions in it."""
    turn_steps: int = 0
    """How many positions `greedy` values in a usual turn, or 0 if that is not known."""
    is_tuned: bool = False
    """Whether the weights were tuned to choose well, and so may no longer tell who is ahead."""
    weighs_reply: bool = False
    """Whether `greedy` looks at the reply too: since that clearly pays, or since it loses to random play at times."""
    is_weak: bool = False
    """Whether, with no luck to blame, it does little better than random play. `search` then uses random rollouts."""
