"""Findings that come with their own replays."""

from collections.abc import Callable, Sequence

from rulewright.api.play import Match
from rulewright.api.saves import save_text
from rulewright_tools.balance.figures.summary import Data
from rulewright_tools.balance.reports.document import Point
from rulewright_tools.cli.output import command_line

MOST_LINES = 600


def replay_points(replays: Sequence[Match], with_games: bool) -> Callable[[Data], Point]:
    """To be called with each finding in turn. `with_games` gives each its whole replay, for a page."""
    waiting = iter(replays)

    def point(finding: Data) -> Point:
        match, path = next(waiting), finding.get("replay")
        said = Point(finding["text"], f"Watch: {command_line('rulewright', 'replay', path)}" if path else "")
        return said._replace(log=_log(match), save=save_text(match)) if with_games else said

    return point


def _log(match: Match) -> list[str]:
    lines = [event.text for event in match.log()]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = [f"({len(lines) - MOST_LINES:,} lines are left out here.)"]
    return lines
