"""A match as one team knows it."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from rulewright.play.action import Action
from rulewright.play.explain.events import Event
from rulewright.play.match import MatchInPlay
from rulewright.play.secrets.replay import Replay, Step
from rulewright.play.secrets.sight import Sight, sight_of
from rulewright.play.views import PieceView, ZoneView, checked_team, zone_among


class Memory(NamedTuple):
    """The start of a match and its first actions, as one team saw them, and the replay to go on from."""

    replay: Replay
    steps: tuple[Step, ...]


def recalled(match: MatchInPlay, team: int, memories: dict[int, Memory]) -> Memory:
    """Brings the team's entry in `memories` up to date."""
    if team not in memories:
        replay = Replay(match.opening, match.random, match.given(0), team)
        memories[team] = Memory(replay, (replay.last,))
    replay, steps = memories[team].replay, list(memories[team].steps)
    for action in match.history[len(steps) - 1 :]:
        replay = replay.then(action, match.given(len(steps)))
        steps.append(replay.last)
    memories[team] = Memory(replay, tuple(steps))
    return memories[team]


class View:
    """All that a team sees and remembers, at one moment. Later actions do not change it."""

    def __init__(self, match: MatchInPlay, team: int, memories: dict[int, Memory]) -> None:
        self.team, self._match, self._memories = team, match.clone(), memories

    @cached_property
    def _sight(self) -> Sight:
        return sight_of(self._match.state, self._match.name_table, self.team)

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        wanted, known = len(self._match.history) + 1, self._memories.get(self.team)
        if known is not None and len(known.steps) >= wanted:
            return known.steps[:wanted]
        return recalled(self._match, self.team, self._memories).steps

    @cached_property
    def key(self) -> Hashable:
        """Equal for two matches of one game exactly when the team cannot tell them apart."""
        return self.team, tuple(step.observation for step in self._steps)

    @property
    def pieces(self) -> dict[str, PieceView]:
        """A piece that is out of sight has no `at`, and is not `removed`. Secret stats are absent."""
        return self._sight.pieces

    @property
    def zones(self) -> tuple[ZoneView, ...]:
        return self._sight.zones

    def zone(self, zone: str, team: int | None = None) -> ZoneView:
        """A shared zone, or a team's: this one's, if left out."""
        return zone_among(self.zones, zone, team or self.team)

    def team_stats(self, team: int) -> dict[str, int]:
        return self._sight.team_stats[checked_team(team, 0, self._match.position.teams)]

    @property
    def history(self) -> list[Action | None]:
        """Without the choices that were made in secret. Another team's sealed answer is None."""
        return [step.observation.action for step in self._steps[1:]]

    def log(self) -> list[Event]:
        return [event for step in self._steps for event in step.observation.events]
