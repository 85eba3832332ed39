"""Steps that give a piece an ability, or take one away."""

from rulewright.english.clauses import Clause, Statement
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.families import STEP
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import Reader, names, ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.effects import OnSomeone
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, effects


def _read_ability(raw: RawValue, scope: Scope) -> Ref | Variable:
    return scope.variable(raw, "ability", optional=True) if raw.text in scope.names else scope.ref(raw, "ability")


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
