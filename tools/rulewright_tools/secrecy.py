"""Keeps a match's secrets from whoever is looking at the screen."""

from collections.abc import Sequence
from typing import cast

from rulewright.api.play import Match, PieceView


class _Seen:
    """Answers from a team's view where the match's own answer could give a secret away."""

    def __init__(self, match: Match, team: int) -> None:
        self._match, self._view = match, match.view(team)

    def __getattr__(self, name: str) -> object:
        is_secret = name in ("pieces", "zones", "zone", "team_stats", "history", "log")
        return getattr(self._view if is_secret else self._match, name)

    def piece(self, name: str) -> PieceView:
        return self._view.pieces[name]


def seen_by(match: Match, team: int | None) -> Match:
    """For showing the match as it stands now. With no team, all is shown."""
    return cast(Match, _Seen(match, team)) if team and match.game.rules.has_secrets else match


def viewer_of(match: Match, people: Sequence[int], last: int | None = None) -> int | None:
    """The team whose view a shared screen shows: the person who is to decide, or else the `last` who did. None once
    the game is over, or if it has no secrets or no person."""
    if match.result is not None or not people or not match.game.rules.has_secrets:
        return None
    return match.team if match.team in people else last or people[0]
