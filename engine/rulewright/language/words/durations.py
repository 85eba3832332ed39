"""How long a status lasts."""

from rulewright.english.wording import figure
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import whole
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.paths import Number
from rulewright.machine.core import layout
from rulewright.packs.tree import Map


class Duration(Node):
    """A length of time, in one unit. The turn in progress does not count, and the round in progress does."""

    turns: Amount | None = part(AMOUNT, "Turns, of any team.", None)
    own_turns: Amount | None = part(AMOUNT, "Turns of the holder's own team.", None)
    rounds: Amount | None = part(AMOUNT, "Rounds.", None)
    unit: str
    amount: Amount

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data) != 1:
            scope.fail("missing-key", self.at, "a duration has one unit", "Write `{turns: 2}` or `{rounds: 1}`.")
        self.unit = next(iter(data))
        self.amount = getattr(self, self.unit)
        if isinstance(self.amount, Number) and not 1 <= self.amount.number <= layout.LONGEST:
            scope.fail("out-of-range", self.amount.at, f"a duration must be from 1 to {layout.LONGEST:,}")

    def describe(self, voice: Voice, this: str = "this", of_team: bool = False) -> str:
        """`of_team` says that a team holds the status."""
        length, (turn, turns) = self.amount.describe(voice), voice.turn
        once = str(length) == "1"
        if self.unit == "rounds":
            if str(length) in ("1", "2"):
                return f"until the end of {this if once else 'the next'} {voice.round.singular}"
            return f"for {length.count_of(voice.round)}, counting {this} one"
        if self.unit == "own_turns":
            whose = f"{'that' if of_team else 'its'} {voice.team.singular}'s"
            if once or length.is_simple:
                return f"until the end of {whose} next {turn}" if once else f"for {whose} next {length} {turns}"
            return f"for {length.count_of(voice.turn)}, counting only {whose} later ones"
        if once:
            return f"until the end of the next {turn}"
        more = f"{length} more {turns}" if length.is_simple else f"then {length.count_of(voice.turn)}"
        return f"for the rest of {this} {turn} and {more}"


DURATION = nested(Duration, "duration")


class Cooldown(Node):
    """How long a piece must wait after using an ability, not counting the turn or round in which it did."""

    turns: int = part(whole(), "Turns, of any team.", 0)
    rounds: int = part(whole(), "Rounds.", 0)

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data) != 1:
            scope.fail("missing-key", self.at, "a cooldown has one unit", "Write `{turns: 2}` or `{rounds: 1}`.")

    @property
    def in_rounds(self) -> bool:
        return "rounds" in vars(self)

    def describe(self, voice: Voice) -> str:
        count, unit = (self.rounds, voice.round) if self.in_rounds else (self.turns, voice.turn)
        following = f" or the next{f' {figure(count)}' if count > 1 else ''}" if count else ""
        return f"this {unit.singular}{following}"
