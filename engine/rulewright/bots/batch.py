"""Batch simulation: a position with its bots and seed, and the playing of its numbered games."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rulewright.bots.memory import learn
from rulewright.bots.players import Players, without
from rulewright.bots.players import start_of as start_of
from rulewright.bots.training import Learnt, Training
from rulewright.language.core.facts import Access
from rulewright.language.core.names import Ref
from rulewright.language.definitions.abilities import Ability
from rulewright.language.rules import Rules
from rulewright.machine.bots import tally
from rulewright.machine.bots.bot import Bot, RandomBot, RecordedBot
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.core import layout
from rulewright.play.bot_names import read_bot
from rulewright.play.game import Game, Match, random_for
from rulewright.play.opening import Opening
from rulewright.play.setup.position import Position

DRAW: int = layout.DRAW
LOST: int = layout.LOST

Figures = dict[tuple[str, str, str], int]
"""One game's counts, by role, id and figure. Those that are 0 are left out. A team's stat at the end has the role
`score`, and the team's number as its figure."""


class Outcome(NamedTuple):
    result: int
    """The first team of the winning side, `DRAW`, `LOST`, or 0 for a game that was cut short."""
    ending: int
    starter: int
    turns: int
    actions: int


@dataclass(frozen=True)
class Trial:
    game: Game
    position: Position
    bots: tuple[str, ...]
    """One for each team."""
    seed: int
    max_turns: int
    roots: frozenset[Ref] = frozenset()
    training: Training = field(default_factory=Training)
    learnt: Learnt | None = None
    """Left out, each process that plays the trial learns it or finds it in its cache, with the same result."""

    @property
    def thinks(self) -> bool:
        return set(self.bots) != {"random"}

    @property
    def learns(self) -> bool:
        return self.thinks and self.training.effort > 0

    def taught(self) -> "Trial":
        """With what its bots need to know, so that other processes and machines need not learn it."""
        if self.learnt or not self.thinks:
            return self
        return replace(self, learnt=learn(self.game, self.position, self.training))


class Runner:
    """Plays a trial's games, on one thread. Where the rules draw lots for who starts, the teams take it in turns."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.openings = trial.game.openings(without(trial.position, trial.training.forbidden), trial.roots)
        self.starts = [start_of(opening) for opening in self.openings]
        self.assembly = assembly = self.openings[0].name_table.assembly
        self.bots = [self._bot(name, team) for team, name in enumerate(trial.bots)]
        self.table = GameRunner(assembly.program, self.bots, trial.max_turns)
        stream = random_for("games", trial.seed)
        self._first_seed = int(stream.below(1 << 24)) << 24 | int(stream.below(1 << 24))

    @cached_property
    def _players(self) -> Players:
        trial = self.trial
        learnt = trial.learnt or learn(trial.game, trial.position, trial.training)
        return Players(self.assembly, self.openings[0].state, learnt, trial.training.forbidden)

    def _bot(self, name: str, seat: int) -> Bot:
        (kind, steps), random = read_bot(name), random_for("bot", self.trial.seed, seat)
        return RandomBot(self.assembly.program, random) if kind == "random" else self._players.bot(kind, steps, random)

    def outcomes(self, numbers: range) -> list[tuple[int, int, int, int, int]]:
        """The quickest way to play: each is an Outcome's fields."""
        return self.table.play_many(self.starts, self._first_seed, numbers)

    def outcome_from(self, start: Start, number: int) -> Outcome:
        state = self.table.play(start, random_for(self._first_seed + number), number, None)
        return Outcome(*self.table.outcome(state))

    @cached_property
    def _tally(self) -> tuple[tally.Tally, list[tuple[str, str, str]]]:
        ids = self.assembly.ids
        keys = [(role, name, figure) for role in ("piece", "ability") for name in ids[role] for figure in tally.FIGURES]
        strikers = [_striker(self.assembly.rules.abilities[name], self.assembly.rules) for name in ids["ability"]]
        return tally.Tally(self.assembly.program.world, len(ids["piece"]), strikers), keys

    @cached_property
    def score_slots(self) -> dict[tuple[str, int], int]:
        """Where a state holds each team's stats, by stat and team."""
        world, lowered = self.assembly.program.world, self.assembly.lowering.stats
        return {
            (name, team): world.team_record(team) + lowered[name].slot
            for name, stat in self.assembly.rules.stats.items()
            if stat.of == "team"
            for team in range(1, world.teams + 1)
        }

    def tallied(self, number: int) -> tuple[Outcome, Figures]:
        counter, keys = self._tally
        start = self.starts[number % len(self.starts)]
        state = self.table.play(start, random_for(self._first_seed + number), number, counter)
        figures = {key: count for key, count in zip(keys, counter.close(state), strict=True) if count}
        for (stat, team), slot in self.score_slots.items():
            if score := state.get(slot):
                figures["score", stat, str(team)] = score
        return Outcome(*self.table.outcome(state)), figures

    def seed_of(self, number: int) -> int:
        """Of a game's dice."""
        return self._first_seed + number

    def match(self, number: int, opening: Opening | None = None) -> Match:
        """A game, played again as a Match, which can be saved and can tell what happened."""
        opening = opening or self.openings[number % len(self.openings)]
        actions: list[list[int]] = []
        table = GameRunner(
            self.assembly.program, [RecordedBot(bot, actions) for bot in self.bots], self.trial.max_turns
        )
        table.play(start_of(opening), random_for(self.seed_of(number)), number, None)
        return self.replayed(number, opening, actions)

    def replayed(self, number: int, opening: Opening, actions: Iterable[Sequence[int]]) -> Match:
        """The match that some actions make, each given as the machine's numbers."""
        match = self.trial.game.start_from(opening.position, self.seed_of(number), self.trial.roots)
        for numbers in actions:
            match.apply(match.name_table.action(numbers))
        return match


def _striker(ability: Ability, rules: Rules) -> int:
    """If an ability can harm its own user, the number of its first choice of a piece, which gets the credit."""
    writes = ability.all_facts().writes
    if any(Access("stat", name, ability.self_, "down") in writes for name, stat in rules.stats.items() if stat.vital):
        for level, choice in enumerate(ability.choose.values()):
            if choice.type == "piece":
                return level
    return int(layout.NOTHING)


def winner(result: int) -> int | None:
    return None if result in (0, DRAW, LOST) else result
