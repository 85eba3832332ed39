"""Steps that give a piece an ability, or take one away."""

from rulewright.english.clauses import Clause, Statement
from rulewright.language.effects import OnSomeone
from rulewright.language.facts import Access, Facts
from rulewright.language.families import STEP
from rulewright.language.lowering import Lowering
from rulewright.language.names import Ref, Variable
from rulewright.language.node import part
from rulewright.language.readers import Reader, names, ref
from rulewright.language.scope import Scope, Spot
from rulewright.language.voice import Voice
from rulewright.machine import amounts, effects, layout, state


def _read_ability(spot: Spot, scope: Scope) -> Ref | Variable:
    return scope.variable(spot, "ability", optional=True) if spot.text in scope.names else scope.ref(spot, "ability")


class Teaching(OnSomeone):
    ability: Ref | Variable

    def lower_into(self, to: Lowering, place: int) -> state.Step:
        ability: state.Amount
        if isinstance(self.ability, Ref):
            ability = amounts.Constant(to.in_play["ability"][self.ability.id])
        else:
            ability = amounts.Register(to.held[self.ability])
        return self.each(to, lambda who: effects.Learn(to.world, who, ability, place))

    def describe_ability(self, voice: Voice) -> str:
        if isinstance(self.ability, Ref):
            return voice.link(self.ability)
        return voice.the(self.ability).text + " (if any)" * self.ability.optional


_ABILITY = Reader(names("ability"), _read_ability)


@STEP.word
class Learn(Teaching):
    """Gives a piece an ability, or moves one that it holds into another list."""

    verb = "learn"
    example = "{learn: shove, who: target}"

    ability: Ref | Variable = part(_ABILITY, "An ability's id, or a choice of one.", key="learn")
    into: Ref | None = part(ref("list"), "The list to put it in, if any.", None)

    def facts(self) -> Facts:
        gives = (self.ability,) if isinstance(self.ability, Ref) else ()
        return self.changing(Access("abilities", change="set"), gives=gives)

    def lower(self, to: Lowering) -> state.Step:
        lists = to.in_play["list"]
        return self.lower_into(to, lists[self.into.id] if self.into else len(lists))

    def describe(self, voice: Voice) -> list[Statement]:
        ability, into = self.describe_ability(voice), self.into
        if into is None:
            return self.tell(voice, lambda who: [Clause(who, "learn", ability, "ability")])
        return self.tell(
            voice, lambda who: [Clause(who, "put", f"{ability} in {who.possessive} {voice.link(into)}", "ability")]
        )


@STEP.word
class Forget(Teaching):
    """Takes an ability from a piece, even one of its class's own."""

    verb = "forget"
    example = "{forget: shove, who: target}"

    ability: Ref | Variable = part(_ABILITY, "An ability's id, or a choice of one.", key="forget")

    def facts(self) -> Facts:
        return self.changing(Access("abilities", change="set"))

    def lower(self, to: Lowering) -> state.Step:
        return self.lower_into(to, layout.NOTHING)

    def describe(self, voice: Voice) -> list[Statement]:
        return self.tell(voice, lambda who: [Clause(who, "forget", self.describe_ability(voice), "ability")])
