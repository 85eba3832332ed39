"""Batch simulation: a position with its bots and seed, and the playing of its numbered games."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rulewright.bots.memory import learn
from rulewright.bots.players import Players, without
from rulewright.bots.players import start_of as start_of
from rulewright.bots.training import Learnt, Training
from rulewright.language.core.names import Ref
from rulewright.machine.bots import tally
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.core import layout
from rulewright.play.bot_names import read_bot
from rulewright.play.game import Game, Match, random_for
from rulewright.play.setup.position import Position

DRAW: int = layout.DRAW
LOST: int = layout.LOST

Figures = dict[tuple[str, str, str], int]
"""One game's counts, by role, id and figure. Those that are 0 are left out."""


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
        bots = [self._bot(name, team) for team, name in enumerate(trial.bots)]
        self.table = GameRunner(assembly.program, bots, trial.max_turns)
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
        dice = [random_for(self._first_seed + number) for number in numbers]
        return self.table.play_many(self.starts, dice, numbers.start)

    def outcome_from(self, start: Start, number: int) -> Outcome:
        state = self.table.play(start, random_for(self._first_seed + number), number, None)
        return Outcome(*self.table.outcome(state))

    @cached_property
    def _tally(self) -> tuple[tally.Tally, list[tuple[str, str, str]]]:
        ids = self.assembly.ids
        keys = [(role, name, figure) for role in ("piece", "ability") for name in ids[role] for figure in tally.FIGURES]
        return tally.Tally(self.assembly.program.world, len(ids["piece"]), len(ids["ability"])), keys

    def tallied(self, number: int) -> tuple[Outcome, Figures]:
        counter, keys = self._tally
        start = self.starts[number % len(self.starts)]
        state = self.table.play(start, random_for(self._first_seed + number), number, counter)
        figures = {key: count for key, count in zip(keys, counter.close(state), strict=True) if count}
        return Outcome(*self.table.outcome(state)), figures

    def match(self, number: int) -> Match:
        """A game, played again as a Match, which can be saved and can tell what happened."""
        seed, which = self._first_seed + number, number % len(self.starts)
        recorder = tally.Recorder(self.assembly.program.world.sides.scripted)
        self.table.play(self.starts[which], random_for(seed), number, recorder)
        match = self.trial.game.start_from(self.openings[which].position, seed, self.trial.roots)
        for numbers in recorder.actions:
            match.apply(match.name_table.action(numbers))
        return match


def winner(result: int) -> int | None:
    return None if result in (0, DRAW, LOST) else result
