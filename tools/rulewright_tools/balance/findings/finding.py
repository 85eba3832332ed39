"""A finding, and the words that findings are written in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.api.bots import Trial
from rulewright.api.english import Noun, capitalised, series
from rulewright.api.play import Game
from rulewright.api.rules import Definition
from rulewright_tools.balance.figures.summary import Data, assembly_of
from rulewright_tools.balance.games.jobs import Sample
from rulewright_tools.balance.games.sides import Sides

FLOW = "game.flow"
"""What a finding is about when it concerns the game as a whole."""


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str
    about: Sequence[str]
    """Paths, as `show` takes them."""
    size: float
    """The figure that the text rests on: a share, or a change."""
    weight: float
    """How much it matters. From 1 up, the game is plainly other than was meant."""
    game: int | None = None
    """The number of a game that shows it."""
    start: Sequence[str] = field(default=())
    """The options of `sim` that start that game, if it is not one of the run's own."""

    @property
    def subject(self) -> tuple[str, str, str]:
        """What must be the same for another finding to confirm it."""
        return self.kind, self.about[0], self.text.partition(":")[0] if self.kind in ("seat", "starter") else ""

    def to_data(self) -> Data:
        data = {"text": self.text, "about": list(dict.fromkeys(self.about)), "kind": self.kind, "size": self.size}
        return data | {"game": self.game} | ({"start": list(self.start)} if self.start else {})


def ranked(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.weight)


def path_of(definition: Definition) -> str:
    return f"{definition.kind}.{definition.id}"


def example(games: Iterable[Sample], merit: Callable[[Sample], float]) -> int | None:
    """The number of the earliest game with the most merit, if any has some."""
    best = max(games, key=merit, default=None)
    return best.number if best and merit(best) > 0 else None


def in_100(share: float) -> int:
    return round(100 * share)


def of_100(share: float, noun: str) -> str:
    """Such as `1 win in 100`."""
    return f"{in_100(share)} {noun}{'s' * (in_100(share) != 1)} in 100"


def amount(value: float) -> str:
    """To two or three digits."""
    text = f"{value:,.{0 if abs(value) >= 10 else 1 if abs(value) >= 0.1 else 2}f}"
    return text.removesuffix(".00").removesuffix(".0")


def moved(before: float, after: float) -> str:
    return "up" if after > before else "down"


class Words(NamedTuple):
    """The game's own nouns."""

    team: Noun
    piece: Noun
    turn: Noun

    @staticmethod
    def of(data: Data) -> "Words":
        return Words(**{name: Noun(*forms) for name, forms in data["words"].items()})

    @staticmethod
    def in_game(game: Game) -> "Words":
        voice = game.rulebook.voice()
        return Words(voice.team, voice.piece, voice.turn)

    def to_data(self) -> Data:
        return {name: [*noun] for name, noun in self._asdict().items()}

    def team_called(self, number: object) -> str:
        return f"{capitalised(self.team.singular)} {number}"

    def turns(self, count: float) -> str:
        return self.turn.counted(amount(count))


class Evidence:
    """Some games from one start: their figures, and a sample of the games themselves."""

    def __init__(self, trial: Trial, data: Data, games: list[Sample], start: Sequence[Definition] = ()) -> None:
        """`start` has the template or armies that it was made from."""
        self.trial, self.data, self.games, self.rules = trial, data, games, trial.game.rules
        self.words, self.sides = Words.in_game(trial.game), Sides(trial)
        self.armies = dict(enumerate((one for one in start if one.role == "army"), 1))
        self.about_start = [path_of(one) for one in start if one.role == "template"] or [FLOW]

    def side_called(self, side: int) -> str:
        """It takes a singular verb."""
        teams, bots = self.sides.teams(side), self.trial.bots
        if len(teams) > 1:
            return f"The side of {self.words.team.plural} {series(map(str, teams))}"
        notes = [self.armies[side].name] if side in self.armies else []
        notes += [bots[side - 1]] if len(set(bots)) > 1 and side in self.sides.played else []
        return self.words.team_called(side) + (f" ({', '.join(notes)})" if notes else "")

    def about_side(self, side: int) -> list[str]:
        return [
            *(path_of(self.armies[team]) for team in self.sides.teams(side) if team in self.armies),
            *self.about_start,
        ]

    def about_endings(self) -> list[str]:
        return list(map(path_of, self.rules.endings.values())) or [FLOW]

    def game_with(self, result: int) -> int | None:
        return example(self.games, lambda game: game.outcome.result == result)

    def game_ended_by(self, ending: str) -> int | None:
        ids = assembly_of(self.trial).ids["ending"]
        return example(self.games, lambda game: bool(game.outcome.result) and ids[game.outcome.ending] == ending)
