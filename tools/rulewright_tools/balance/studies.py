"""The lab's Python API: say what to find out as a Study, and `run` it for the data that `sim --json` prints."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulewright.bots.batch import Runner, Trial
from rulewright.packs.problems import quoted
from rulewright.play.bots import read_bot
from rulewright.play.game import Game, Match
from rulewright.play.setup.position import Position
from rulewright.play.setup.staging import known
from rulewright_tools.balance.comparing import compare
from rulewright_tools.balance.jobs import Pairs, Series, part
from rulewright_tools.balance.matchups import games_needed, matchups
from rulewright_tools.balance.one_sided import SUFFIX, one_sided
from rulewright_tools.balance.strength import Mixed, strength_changes, strengths
from rulewright_tools.balance.summary import Data, details, results
from rulewright_tools.balance.trials import LabError
from rulewright_tools.balance.workers import Lab

FORMAT = 1
MOST_GAMES = 1_000_000_000
MOST_TURNS = 1_000_000


@dataclass(frozen=True)
class Study:
    game: Game
    before: Game | None = None
    """The rules to compare `game` with."""
    one_team: bool = False
    """Only team 1 plays by `game`'s changes to `before`."""
    template: str | None = None
    armies: tuple[str, ...] = ()
    teams: int | None = None
    """How many play, where no armies are named."""
    options: Mapping[str, object] = field(default_factory=dict)
    position: Position | None = None
    """In place of a template or armies."""
    swaps: Mapping[str, str] = field(default_factory=dict)
    """Classes that team 1 fields in place of others."""
    bots: tuple[str, ...] = ("greedy",)
    """One for each team, or one for them all."""
    games: int = 1_000
    seed: int = 1
    max_turns: int = 400
    strength: bool = False
    matchups: bool = False

    def __post_init__(self) -> None:
        if not (0 < self.games <= MOST_GAMES and 0 < self.max_turns <= MOST_TURNS):
            raise LabError(f"a study has 1 to {MOST_GAMES:,} games, of 1 to {MOST_TURNS:,} turns")
        for name in self.bots:
            read_bot(name)

    @cached_property
    def trial(self) -> Trial:
        for name in self.swaps.values():
            known(name, self.game.rules.pieces, "class")
        trial = self._trial(self.game)
        if self.one_team and self.before is not None:
            game, position = one_sided(self.before, self.game, self._trial(self.before).position, trial.position)
            return replace(trial, game=game, position=position)
        return trial

    def _trial(self, game: Game) -> Trial:
        """A swap for a class that these rules lack is left undone, so that a mod's new class is the change."""
        position = self.position or game.position(self.template, self.options, self.armies or self.teams)
        fielded = {piece.piece_class for piece in position.pieces if piece.team == 1}
        if absent := sorted(self.swaps.keys() - fielded):
            lacks = f"{game.rules.words.team[0]} 1 has no {quoted(absent[0])} to swap"
            raise LabError(f"{lacks}. It has: {', '.join(sorted(fielded))}.")
        swaps = {old: new for old, new in self.swaps.items() if new in game.rules.pieces}
        pieces = tuple(
            replace(piece, piece_class=swaps.get(piece.piece_class, piece.piece_class)) if piece.team == 1 else piece
            for piece in position.pieces
        )
        bots = self.bots * position.teams if len(set(self.bots)) == 1 else self.bots
        scripted = game.rules.teams.scripted(position.teams)
        if scripted and len(bots) == position.teams - len(scripted):
            named = iter(bots)
            bots = tuple(bots[0] if team in scripted else next(named) for team in range(1, position.teams + 1))
        if len(set(bots)) != 1 and len(bots) != position.teams:
            raise LabError(f"this position has {position.teams} teams. Name a bot for each, or one for them all.")
        return Trial(game, replace(position, pieces=pieces), bots[: position.teams], self.seed, self.max_turns)

    def match(self, number: int) -> Match:
        """One of the games, counting from 1. With `before`, it is the game as played after the change."""
        if not 0 < number <= self.games:
            raise LabError(f"there is no game {number}: they run from 1 to {self.games:,}")
        return Runner(self.trial).match(number - 1)

    def run(self, lab: Lab) -> Data:
        trial, games = self.trial, self.games
        earlier = self._trial(self.before) if self.before else None
        if earlier and earlier.position.teams != trial.position.teams:
            raise LabError("the two sets of rules start with different numbers of teams, so they cannot be compared")
        whole = self._trial(self.game)
        mixed = [Mixed(one) for one in (whole, earlier) if one] if self.strength else []
        lab.expect(games * (1 + len(mixed)) + (games_needed(self.game.rules, games) if self.matchups else 0))
        extras: Data = {}
        if earlier:
            pairs = Pairs(earlier, trial, SUFFIX if self.one_team else "")
            [both] = lab.run([pairs], games)
            sums, extras["against"] = part(both, "after"), compare(pairs, both) | {"one_team": self.one_team}
        else:
            [sums] = lab.run([Series(trial)], games)
        if mixed:
            fits = [strengths(job, found) for job, found in zip(mixed, lab.run(mixed, games), strict=True)]
            extras["strength"] = fits[0]
            if earlier:
                extras["against"]["changes"] += strength_changes(fits[1], fits[0])
        if self.matchups:
            extras["matchups"] = matchups(whole, games, lab)
        return self._heading() | {"stopped": lab.stopped} | results(trial, sums) | details(trial, sums) | extras

    def _heading(self) -> Data:
        content, rules, voice = self.game.content, self.game.rules, self.game.rulebook.voice()
        if self.position:
            start = "a given position"
        elif self.armies:
            start = " against ".join(rules.armies[name].name for name in self.armies)
        elif not rules.templates:
            start = "the usual start"
        elif self.template or not self.options:
            usual = rules.setup.template.id if rules.setup.template else next(iter(rules.templates))
            start = rules.templates[self.template or usual].name
        else:
            start = "the first template that suits the options"
        return {
            "format": FORMAT,
            "game": content.game.name,
            "packs": [{"id": pack.id, "name": pack.name, "version": pack.version} for pack in content.packs],
            "start": start,
            "words": {"team": [*voice.team], "piece": [*voice.piece], "turn": [*voice.turn]},
            "options": self.game.settle_options(self.trial.position.options),
            "swaps": dict(self.swaps),
            "bots": list(self.trial.bots),
            "seed": self.seed,
            "max_turns": self.max_turns,
        }
