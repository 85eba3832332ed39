"""Conditions that are simply on or off, and words that join or negate others."""

from collections.abc import Iterator
from itertools import pairwise

from rulewright.english.clauses import Points, Remark
from rulewright.english.folding import folded, joined
from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.notation_hints import comparison_fix
from rulewright.language.core.readers import listed
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.options import Option
from rulewright.language.words.paths import option_named
from rulewright.machine.core import state
from rulewright.machine.nodes import conditions
from rulewright.packs import literals
from rulewright.packs.problems import did_you_mean, quoted, suggest

_LONGEST_JOINED = 170  # characters; longer conditions are listed
_LONGEST_NESTED = 75


class Settled(Condition):
    """True or false, as written here or under `values`."""

    answer: bool

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.Fixed(self.answer)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return "this rule is on (it is)" if self.answer == holds else "this rule is on (it is not)"

    @property
    def verdict(self) -> bool | None:
        return self.answer


class OptionIsOn(Condition):
    option: Option

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.Fixed(bool(to.options[self.option.id]))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return f"{voice.link(self.option.ref)} is {'on' if holds else 'off'}"


class FlagIsOn(Condition):
    """A procedure's flag, or whether an optional choice was made."""

    variable: Variable

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        if self.variable.optional:
            return conditions.Chosen(to.held[self.variable])
        return conditions.Fixed(bool(to.known[self.variable]))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        if self.variable.optional:
            return f"you {'chose' if holds else 'did not choose'} {voice.the(self.variable).text}"
        return f"the {voice.procedure} is {'' if holds else 'not '}{voice.flags[self.variable]}"


@CONDITION.shorthand
def _read_flag(raw: RawValue, scope: Scope) -> Condition:
    value = scope.substituted(raw)
    answer = literals.flag(value.value)
    if answer is not None:
        return Settled(raw.at, answer=answer)
    if raw.text.startswith("option."):
        return OptionIsOn(raw.at, option=option_named(raw, scope, flag=True))
    named = scope.names.get(raw.text)
    if named is not None:
        return FlagIsOn(raw.at, variable=named if named.optional else scope.variable(raw, "flag"))
    flags = [name for name, other in scope.values.items() if literals.flag(other) is not None]
    if value is raw and raw.text.isidentifier() and raw.text not in scope.catalogue.ids("stat"):
        flags += [name for name, other in scope.names.items() if other.type == "flag" or other.optional]
        fix = suggest(raw.text, flags) or "Write a condition such as `{check: AMOUNT, at_least: 1}` or `{exists: ...}`."
        if raw.text in scope.catalogue.ids("status"):
            fix = f"That is a status. Say who must have it, as in `{{piece: self, under: {raw.text}}}`."
        elif raw.text in scope.catalogue.ids("option"):
            fix = did_you_mean(raw.text, f"option.{raw.text}")
        scope.fail("unknown-name", raw.at, f"there is nothing called {quoted(raw.text)} here to test", fix)
    fix = comparison_fix(raw.text, scope) or suggest(raw.text, flags)
    scope.fail(
        "wrong-type",
        value.at,
        f"{quoted(value.text)} is neither true nor false",
        fix or "Write a condition such as `{check: AMOUNT, less_than: AMOUNT}`.",
    )


def _joint_verdict(parts: tuple[Condition, ...], every: bool) -> bool | None:
    verdicts = {one.verdict for one in parts}
    return (not every) if (not every) in verdicts else every if verdicts == {every} else None


def describe_joined(parts: tuple[Condition, ...], voice: Voice, holds: bool, every: bool) -> str:
    """Parts that are settled, and so make no difference, are left out. A part with parts of its own is bracketed."""
    open_ = [one for one in parts if one.verdict != every] or parts[:1]
    said = [one.describe(voice, holds) for one in open_]
    if len(said) > 1:
        said = [
            f"({text})" if any(isinstance(part, AllOf | AnyOf) for part in one.walk()) else text
            for one, text in zip(open_, said, strict=True)
        ]
    return joined(said, every == holds)


def _list_joined(parts: tuple[Condition, ...], voice: Voice, lead: str, holds: bool, every: bool) -> Points | None:
    open_ = [one for one in parts if one.verdict != every]
    is_nested = any(isinstance(one, AllOf | AnyOf) for one in open_)
    longest = _LONGEST_NESTED if is_nested else _LONGEST_JOINED
    if len(open_) < 2 or len(visible(describe_joined(parts, voice, holds, every))) <= longest:
        return None
    said = [one.describe_list(voice, "", holds) or Remark(one.describe(voice, holds)) for one in open_]
    items = [[one] for one in folded(said, "every" if every == holds else "some", voice.new_letter)]
    which = ("both", "all") if every == holds else ("either", "any")
    verb = "are" if every == holds else "is"
    return Points(f"{lead} {which[len(open_) > 2]} of these {verb} true{NEW_TOPIC}".lstrip(), items)


@CONDITION.word
class AllOf(Condition):
    """Every one of several conditions holds."""

    verb = "all"
    example = "{all: [{check: self.life, at_least: 5}, {in_force: stunned}]}"

    all: tuple[Condition, ...] = part(listed(CONDITION, least=1), "The conditions.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.join([condition.lower(to) for condition in self.all], True)

    def conjuncts(self) -> list[Condition]:
        return [inner for one in self.all for inner in one.conjuncts()]

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return describe_joined(self.all, voice, holds, every=True)

    def describe_parts(self, voice: Voice) -> list[str]:
        return [said for one in self.all for said in one.describe_parts(voice)]

    def describe_list(self, voice: Voice, lead: str, holds: bool = True) -> Points | None:
        return _list_joined(self.all, voice, lead, holds, every=True)

    @property
    def verdict(self) -> bool | None:
        return _joint_verdict(self.all, every=True)


def _joinable(parts: list[Condition], voice: Voice) -> Iterator[tuple[int, Condition]]:
    joins = (one.or_else(other, voice) for one, other in pairwise(parts))
    return ((place, both) for place, both in enumerate(joins) if both)


@CONDITION.word
class AnyOf(Condition):
    """At least one of several conditions holds."""

    verb = "any"
    example = "{any: [{check: self.life, at_least: 5}, {in_force: stunned}]}"

    any: tuple[Condition, ...] = part(listed(CONDITION, least=1), "The conditions.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.join([condition.lower(to) for condition in self.any], False)

    def plainer(self, voice: Voice) -> "AnyOf":
        parts = list(self.any)
        while pair := next(_joinable(parts, voice), None):
            place, both = pair
            parts[place : place + 2] = [both]
        return self if len(parts) == len(self.any) else AnyOf(self.at, any=tuple(parts))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return describe_joined(self.plainer(voice).any, voice, holds, every=False)

    def describe_list(self, voice: Voice, lead: str, holds: bool = True) -> Points | None:
        return _list_joined(self.plainer(voice).any, voice, lead, holds, every=False)

    @property
    def verdict(self) -> bool | None:
        return _joint_verdict(self.any, every=False)


@CONDITION.word
class Not(Condition):
    """A condition does not hold."""

    verb = "not"
    example = "{not: {in_force: stunned}}"

    not_: Condition = part(CONDITION, "The condition.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.negate(self.not_.lower(to))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return self.not_.describe(voice, not holds)

    def describe_list(self, voice: Voice, lead: str, holds: bool = True) -> Points | None:
        return self.not_.describe_list(voice, lead, not holds)

    def describe_lead(self, voice: Voice, holds: bool = True) -> str:
        if holds and isinstance(self.not_, FlagIsOn):
            return f"unless {self.not_.describe(voice)}"
        return super().describe_lead(voice, holds)

    @property
    def verdict(self) -> bool | None:
        inner = self.not_.verdict
        return None if inner is None else not inner


@CONDITION.word
class EveryTeam(Condition):
    """A condition holds for each team still in the game, with that team as `you`."""

    verb = "every_team"
    example = "{every_team: {count: {pieces: friendly}, is: 1}}"

    every_team: Condition = part(CONDITION, "The condition.")
    you: Variable

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        inner = scope.inner()
        self.you = inner.implicit("you", "team", "member")
        return inner

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.EveryTeam(to.teams, to.bind(self.you), self.every_team.lower(to))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        team = voice.team.singular
        that, some = voice.call(self.you, f"that {team}"), f"{'every' if holds else 'any'} {team}"
        is_denied = holds and isinstance(self.every_team, Not) and not isinstance(self.every_team.not_, Not)
        test, some = self.every_team.describe(voice, holds and not is_denied), f"no {team}" if is_denied else some
        if test.startswith(that.text) and test.count(that.text) == 1:
            rest = test.removeprefix(that.text)
            if holds and not is_denied and rest.startswith(" cannot "):
                return f"no {team} can{rest.removeprefix(' cannot')}"
            return some + rest
        return f"it is true of {some if holds else f'at least one {team}'} that {test}"
