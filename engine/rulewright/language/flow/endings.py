"""The ways in which a game ends."""

from collections.abc import Mapping

from rulewright.english.clauses import Remark, Statement
from rulewright.english.nouns import Referent
from rulewright.english.wording import figure, indefinite
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.node import part
from rulewright.language.core.readers import NAME, one_of, whole
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.flow.words import Scheduled
from rulewright.language.words.logic import AllOf, OptionIsOn
from rulewright.language.words.sides import OnSide
from rulewright.machine.core import layout
from rulewright.machine.decisions import endings
from rulewright.packs.tree import Map

_TEAMS = {"each": endings.EACH_TEAM, "current": endings.CURRENT_TEAM, "next": endings.NEXT_TEAM}


class Ending(Scheduled):
    """A way for the game to end. It has one of `win_if`, `lose_if` and `draw_if`; in the first two, `you` is each
    team in turn."""

    role = "ending"

    win_if: Condition | None = part(CONDITION, "A team wins if this holds for it.", None)
    lose_if: Condition | None = part(CONDITION, "A team is out if this holds for it.", None)
    draw_if: Condition | None = part(CONDITION, "The game is a draw if this holds.", None)
    countdown: int = part(
        whole(), "For a draw: it comes this many checks after the condition first holds, or the game starts so.", 0
    )
    tested_for: str = part(
        one_of(*_TEAMS),
        "Who `you` is: each team, only the one whose turn it is, or only the one that plays next.",
        "each",
    )
    only_at: str = part(NAME, "The name of the one `check_endings` that tests it; all do, if left out.", "")

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data.keys() & {"win_if", "lose_if", "draw_if"}) != 1:
            fix = "Give exactly one of `win_if`, `lose_if` and `draw_if`."
            scope.fail("missing-key", self.at, "an ending needs one condition", fix)
        if self.countdown and self.draw_if is None:
            scope.fail("misplaced", data.key_place("countdown"), "only a draw can have a countdown")

    @property
    def condition(self) -> Condition:
        condition = self.win_if or self.lose_if or self.draw_if
        assert condition is not None
        return condition

    def is_ruled_out(self, options: Mapping[str, int | bool]) -> bool:
        """Whether it needs an option that is off."""
        needs = self.condition.all if isinstance(self.condition, AllOf) else (self.condition,)
        return any(isinstance(one, OptionIsOn) and options.get(one.option.id) is False for one in needs)

    def lower(self, to: Lowering, index: int, slot: int) -> endings.Ending:
        to.bind(self.you, layout.YOU)
        verdict = endings.WIN if self.win_if else endings.LOSE if self.lose_if else endings.TIE
        return endings.Ending(index, verdict, self.condition.lower(to), self.countdown, slot, _TEAMS[self.tested_for])

    def describe(self, voice: Voice) -> list[Statement]:
        condition = self.condition
        if condition.verdict is False:
            return [Remark("this never happens")]
        if self.draw_if and self.tested_for == "next":
            voice.call(self.you, Referent(f"the next {voice.team.singular}"))
        tests: list[Statement] = []
        if self.countdown:
            remarks = [
                f"once {condition.describe(voice)}, a countdown starts at {figure(self.countdown)}",
                "each later check for the end of the game takes 1 off, and at 0 the game is a draw",
            ]
        else:
            result = "you win" if self.win_if else "you lose" if self.lose_if else "the game is a draw"
            moments = {"current": f"on your {voice.turn.singular}, ", "next": "when you are next to play, "}
            moment = "" if self.draw_if else moments.get(self.tested_for, "")
            lead, first = moment + result, condition.all[0] if isinstance(condition, AllOf) else None
            is_sided = isinstance(first, OnSide) and first.who is self.you and not self.draw_if
            if is_sided and first and isinstance(condition, AllOf) and len(condition.all) > 1:
                side = first.describe(voice).removeprefix("you are ")
                lead = f"{side}, {result} {moment.removesuffix(', ')}".rstrip()
                condition = AllOf(condition.at, all=condition.all[1:])
            tests, remarks = [condition.describe_after(voice, lead)], []
        if self.only_at:
            phases = voice.usage.phases_checking(self.only_at)
            where = f"under {voice.links(phases)}" if phases else "where the order of play names it"
            if voice.usage.is_end_of_round(self.only_at):
                where = f"at the end of {indefinite(voice.round.singular)}"
            remarks.append(f"check this only {where}")
        return [*tests, *map(Remark, remarks)]
