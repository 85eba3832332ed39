"""How a game ended."""

from dataclasses import dataclass, field

from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout


@dataclass(frozen=True)
class Result:
    winner: int | None
    """The team that won, or the first of several allies. None for a draw, or a game that was simply lost."""
    reason: str
    ending: str
    winners: tuple[int, ...] = field(default=(), compare=False)
    """Every team of the side that won."""
    lost: bool = field(default=False, compare=False)
    """Nobody won, and it is no draw: the players had no enemy team, and lost."""
    verdict: str = field(default="", compare=False)
    """Who won, in words."""


class Results(dict[tuple[int, int], Result | None]):
    """By a state's RESULT and ENDING. Each is worded once, which takes longer than playing a short game."""

    def __init__(self, assembly: Assembly) -> None:
        self.assembly = assembly

    def __missing__(self, key: tuple[int, int]) -> Result | None:
        (result, number), rules, count = key, self.assembly.rules, self.assembly.lowering.teams
        if not result:
            return self.setdefault(key, None)
        ending = rules.endings[self.assembly.ids["ending"][number]]
        winners = rules.teams.allies(result, count) if result <= count else ()
        verdict, is_lost = rules.teams.verdict(result, count, rules.words.team), result == layout.LOST
        worded = Result(result if winners else None, ending.name, ending.id, winners, is_lost, verdict)
        return self.setdefault(key, worded)
