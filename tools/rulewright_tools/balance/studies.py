"""The lab's Python API: say what to find out as a Study, and `run` it for the data that `sim --json` prints."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulewright.api.bots import Runner, Training, Trial, read_bot
from rulewright.api.errors import quoted
from rulewright.api.play import Game, Match, Position, chosen_template, known
from rulewright.api.rules import Army, Definition, Template
from rulewright_tools.balance.errors import LabError
from rulewright_tools.balance.figures import noise
from rulewright_tools.balance.figures.comparing import compare
from rulewright_tools.balance.figures.matchups import games_needed, matchups
from rulewright_tools.balance.figures.strength import strength_changes, strengths
from rulewright_tools.balance.figures.summary import Data, details, results
from rulewright_tools.balance.findings import results as found
from rulewright_tools.balance.findings.changes import Changes
from rulewright_tools.balance.findings.classes import Fitted, outliers
from rulewright_tools.balance.findings.finding import Evidence, Finding, Words, ranked
from rulewright_tools.balance.findings.unseen import unseen
from rulewright_tools.balance.games.jobs import Job, Pairs, Series, part, samples
from rulewright_tools.balance.games.musters import RandomClasses
from rulewright_tools.balance.games.one_team import SUFFIX, for_one_team
from rulewright_tools.balance.games.probes import Probe, Tactic, lacks_chance
from rulewright_tools.balance.games.random_armies import RandomArmies
from rulewright_tools.balance.workers import Lab

FORMAT = 1
MOST_GAMES = 1_000_000_000
MOST_TURNS = 1_000_000
MOST_FINDINGS = 7
VARIED_GAMES = 200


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
    training: Training = field(default_factory=Training)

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
            game, position = for_one_team(self.before, self.game, self._trial(self.before).position, trial.position)
            return replace(trial, game=game, position=position)
        return trial

    def _position(self, game: Game) -> Position:
        return self.position or game.position(self.template, self.options, self.armies or self.teams)

    def _trial(self, game: Game) -> Trial:
        """A swap for a class that these rules lack is left undone, so that a mod's new class is the change."""
        position = self._position(game)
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
        position = replace(position, pieces=pieces)
        return Trial(game, position, bots[: position.teams], self.seed, self.max_turns, training=self.training)

    @cached_property
    def _template(self) -> Template | None:
        name = not self.position and chosen_template(
            self.game.rules, self.template, self.options, self.armies or self.teams
        )
        return self.game.rules.templates[name] if name else None

    @cached_property
    def _armies(self) -> list[Army]:
        """One for each team, or none."""
        names = self.armies or [ref.id for ref in (self._template.armies if self._template else ())]
        return [self.game.rules.armies[name] for name in names] if len(names) == self.trial.position.teams else []

    @property
    def start(self) -> list[Definition]:
        """The template and the armies that its position is made from."""
        return [*filter(None, [self._template]), *self._armies]

    def match(self, number: int) -> Match:
        """One of the games, counting from 1. With `before`, it is the game as played after the change. With
        `strength`, the games between random armies follow the others."""
        last = self.games * (1 + self.strength)
        if not 0 < number <= last:
            raise LabError(f"there is no game {number}: they run from 1 to {last:,}")
        if number > self.games:
            muster = RandomClasses(self._trial(self.game))
            return RandomArmies(muster, tuple(muster.cohorts())).match(number - self.games)
        return Runner(self.trial).match(number - 1)

    def run(self, lab: Lab) -> Data:
        trials, whole = [self.trial], self._trial(self.game)
        if self.before:
            trials.append(self._trial(self.before))
            if trials[1].position.teams != whole.position.teams:
                raise LabError(
                    "the two sets of rules start with different numbers of teams, so they cannot be compared"
                )
        musters = [RandomClasses(one) for one in (whole, *trials[1:])] if self.strength else []
        lab.expect(
            self.games * (1 + len(musters)) + (games_needed(self.game.rules, self.games) if self.matchups else 0)
        )
        cohorts = [muster.cohorts() for muster in musters]
        taught = iter(lab.teach([*trials, *(trial for each in cohorts for trial in each)]))
        trial, *earlier = (next(taught) for _ in trials)
        mixed = [
            RandomArmies(muster, tuple(next(taught) for _ in each))
            for muster, each in zip(musters, cohorts, strict=True)
        ]
        main: Job = Pairs(earlier[0], trial, SUFFIX if self.one_team else "") if earlier else Series(trial)
        sums, *of_mixed = lab.run([main, *mixed], self.games)
        extras: Data = {}
        if isinstance(main, Pairs):
            extras["against"] = compare(main, sums) | {"one_team": self.one_team, "edits": self._edits()}
            sums = part(sums, "after")
        fitted = None
        if fits := [strengths(job, its_sums) for job, its_sums in zip(mixed, of_mixed, strict=True)]:
            fitted, extras["strength"] = Fitted(fits[0], samples(of_mixed[0]), self.games), fits[0]
            if earlier:
                extras["against"]["changes"] += strength_changes(fits[1], fits[0])
        if self.matchups:
            extras["matchups"] = matchups(whole, self.games, lab)
        data = results(trial, sums) | details(trial, sums) | extras
        seen = Evidence(trial, data, samples(sums), self.start)
        leads = [] if self.before else self._advantages(seen, lab)
        is_doubtful = not (leads or self.before) and any(found.advantages(seen, least=0))
        findings = [one.to_data() for one in ranked([*leads, *self._findings(seen, fitted)])[:MOST_FINDINGS]]
        said = {"stopped": lab.stopped, "findings": findings, "unseen": list(unseen(seen, is_doubtful))}
        return self.heading() | said | data

    def _edits(self) -> list[Data]:
        from rulewright_tools.diff.notes import patch_notes  # only a comparison needs it

        assert self.before is not None
        return [note.to_data() for note in patch_notes(self.before, self.game)]

    def breaches(self, seen: Evidence) -> Iterator[Finding]:
        """Whether swaps have left team 1 off its total."""
        usual = sum(self.game.worth(piece) for piece in self._position(self.game).pieces if piece.team == 1)
        return found.over_total(seen, usual, self._armies[0].total if self._armies else None)

    def _findings(self, seen: Evidence, fitted: Fitted | None) -> Iterator[Finding]:
        """A comparison tells only of what changed."""
        yield from self.breaches(seen)
        if self.before:
            yield from Changes(seen, fitted).findings()
        else:
            yield from found.undecided(seen)
            yield from found.scoreless(seen)
            yield from outliers(fitted, seen.rules) if fitted else ()
        if self.matchups and not (seen.trial.learns and lacks_chance(seen.trial)):
            yield from found.unequal_matchups(seen.data["matchups"], self._trial(self.game))

    def _advantages(self, seen: Evidence, lab: Lab) -> list[Finding]:
        """In a game without chance, one must survive a few random actions. Otherwise a side's must hold for bots that
        learnt apart."""
        claimed, trial = list(found.advantages(seen)), seen.trial
        if claimed and trial.learns and lacks_chance(trial):
            upheld = self._subjects(Probe(trial, Tactic(), slips=True), noise.LUCKLESS, lab)
            return [one for one in claimed if one.subject in upheld]
        if noise.may_favour_a_side(trial) and any(one.kind != "starter" for one in claimed):
            training = replace(self.training, seed=self.training.seed + 1)
            [other] = lab.teach([replace(trial, training=training, learnt=None)])
            upheld = self._subjects(Series(other, tallies=False), noise.USUAL, lab)
            return [one for one in claimed if one.kind == "starter" or one.subject in upheld]
        return claimed

    def _subjects(self, job: Probe | Series, least: float, lab: Lab) -> set[tuple[str, str, str]]:
        """Of the advantages that some more games show."""
        [sums] = lab.run([job], min(self.games, VARIED_GAMES))
        again = Evidence(job.trial, results(job.trial, sums), samples(sums), self.start)
        return {one.subject for one in found.advantages(again, least)}

    def heading(self) -> Data:
        """What every report says of how its games were played."""
        content = self.game.content
        if self.position:
            start = "a given position"
        elif self.armies:
            start = " against ".join(army.name for army in self._armies)
        else:
            start = self._template.name if self._template else "the usual start"
        return {
            "format": FORMAT,
            "game": content.game.name,
            "packs": [{"id": pack.id, "name": pack.name, "version": pack.version} for pack in content.packs],
            "start": start,
            "words": Words.in_game(self.game).to_data(),
            "options": self.game.settle_options(self.trial.position.options),
            "swaps": dict(self.swaps),
            "bots": list(self.trial.bots),
            "seed": self.seed,
            "max_turns": self.max_turns,
        }
