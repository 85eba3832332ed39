"""Conditions that compare amounts."""

from dataclasses import replace

from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.english.nouns import Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import figure, looks_plural
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, Amount, Condition, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG
from rulewright.language.core.scope import Scope
from rulewright.language.core.selecting import Selector
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.amounts import COUNTED, Count, Distance
from rulewright.language.words.betweens import Relating, Relation, as_filled
from rulewright.language.words.bounds import Comparison
from rulewright.language.words.formulas import Formula, Remainder
from rulewright.language.words.ground_tests import OWNED_BY_YOU
from rulewright.language.words.paths import Number, StatOf
from rulewright.machine.core import state
from rulewright.machine.nodes import conditions
from rulewright.packs.tree import Map


@CONDITION.word
class Check(Comparison, Relating):
    """Compares an amount with others."""

    verb = "check"
    example = "{check: target.life, at_most: 10}"

    check: Amount = part(AMOUNT, "The amount.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.compare(self.check.lower(to), to)

    def plainer(self, voice: Voice) -> "Check":
        if found := self.balanced(self.check):
            amount, key, limit = found
            return Check(self.at, **{"check": amount, key: limit})
        return self

    def describe(self, voice: Voice, holds: bool = True) -> str:
        plain = self.plainer(voice)
        idioms = (plain._describe_yes_or_no, plain._describe_remainder, plain._describe_distance, plain._describe_route)
        return next(filter(None, (idiom(voice, holds) for idiom in idioms)), "") or plain._describe(voice, holds)

    def _describe(self, voice: Voice, holds: bool) -> str:
        amount = self.check
        stat = amount.stat if isinstance(amount, StatOf) and isinstance(amount.stat, Stat) else None
        is_plural = _is_plural(amount)
        is_held = stat is not None and stat.of != "game" and (stat.is_ == "pool" or is_plural or bool(stat.plural))
        if isinstance(amount, StatOf) and stat and is_held and amount.measure == "current" and self.figures:
            owner, unit = voice.the(amount.owner), voice.unit(stat.id)
            if self.asks_for_none:
                return owner.does("have", f"{'no' if holds else 'any'} {unit.plural}" + " left" * (stat.is_ == "pool"))
            if holds or self.is_ is None:
                return owner.does("have", f"{self.describe_bounds(voice, holds)} {unit[self.figures[-1] != 1]}")
        bounds = self.describe_bounds(voice, holds, exactly="")
        said = amount.describe(voice)
        idiom = self._describe_time(voice, said, holds)
        bounds += NEW_TOPIC * (said.is_figure and not self.figures)  # or `it` could be either number
        if holds and self.is_ and not (self.at_least or self.at_most or self.figures):
            return idiom or f"{said} {'equal' if is_plural else 'equals'} {bounds}"
        return idiom or f"{said} {'are' if is_plural else 'is'} {bounds}"

    def _describe_time(self, voice: Voice, said: Quantity, holds: bool) -> str:
        """`this is round 4 or later`, or `at least 40 turns have passed since ...`."""
        if not self.figures or len(self.figures) > 1 or not (holds or self.is_ is None):
            return ""
        (number,) = self.figures
        if said.since:
            unit, event = said.since
            passed = f"{unit[number != 1]} {'has' if number == 1 else 'have'} passed"
            return f"{self.describe_bounds(voice, holds, 'fewer')} {passed} since {event}"
        if said.clock and holds and (self.more_than or self.less_than):
            number += 1 if self.more_than else -1
        if said.clock and holds:
            side = "" if self.is_ else " or later" if self.at_least or self.more_than else " or earlier"
            return f"this is {said.clock} {figure(number)}{side}"
        return ""

    def _describe_yes_or_no(self, voice: Voice, holds: bool) -> str:
        amount = self.check
        if not (isinstance(amount, StatOf) and isinstance(amount.stat, Stat) and self.figures):
            return ""
        if not voice.usage.is_yes_or_no(amount.stat.id):
            return ""
        return voice.the(amount.owner).does("be", "not " * (self.admits(1) != holds) + voice.link(amount.stat.ref))

    def _describe_remainder(self, voice: Voice, holds: bool) -> str:
        """`the turn number is even`, or `is a multiple of 3`."""
        amount = self.check
        if not (isinstance(amount, Remainder) and isinstance(amount.divided_by, Number) and self.figures):
            return ""
        if amount.divided_by.number == 2 and self.admits(0) != self.admits(1):
            sort = "even" if self.admits(0) == holds else "odd"
        elif amount.divided_by.number > 2 and self.asks_for_none:
            sort = f"{'' if holds else 'not '}a multiple of {figure(amount.divided_by.number)}"
        else:
            return ""
        return f"{amount.remainder.describe(voice).grouped} {'are' if _is_plural(amount.remainder) else 'is'} {sort}"

    def _describe_distance(self, voice: Voice, holds: bool) -> str:
        amount = self.check
        if not (isinstance(amount, Distance) and self.figures and (holds or self.is_ is None)):
            return ""
        steps = f"{self.describe_bounds(voice, holds, 'fewer')} step{'s' * (self.figures[-1] != 1)}"
        return voice.the(amount.distance_to).does("be", f"{steps} from {voice.the(amount.from_).text}{NEW_TOPIC}")

    @property
    def _route(self) -> tuple[Variable, Distance] | None:
        """Two distances that add up to a third put the place that they share between the other two."""
        total, whole = self.check, self.is_
        if not isinstance(total, Formula) or not isinstance(whole, Distance) or len(self.limits) > 1:
            return None
        terms = (total.of, *total.plus)
        legs = [{one.from_, one.distance_to} for one in terms if isinstance(one, Distance)]
        is_plain = not (total.minus or total.is_limited) and total.times is None
        if not (is_plain and len(terms) == len(legs) == 2 and len(shared := legs[0] & legs[1]) == 1):
            return None
        return (shared.pop(), whole) if legs[0] ^ legs[1] == {whole.from_, whole.distance_to} else None

    def relation(self, member: Variable, voice: Voice) -> Relation | None:
        place, whole = self._route or (None, None)
        return Relation(frozenset([whole.from_, whole.distance_to])) if whole and place is member else None

    def _describe_route(self, voice: Voice, holds: bool) -> str:
        if self._route is None:
            return ""
        place, whole = self._route
        ends = f"from {voice.the(whole.from_)} to {voice.the(whole.distance_to)}"
        return voice.the(place).does("be", f"{'' if holds else 'not '}on a shortest route {ends}")


def _is_plural(amount: Amount) -> bool:
    stat = amount.stat if isinstance(amount, StatOf) else None
    return isinstance(stat, Stat) and (stat.plural not in ("", stat.name) or looks_plural(stat.name))


@CONDITION.word
class CountIs(Comparison):
    """Compares how many things a selector finds with an amount."""

    verb = "count"
    example = "{count: {pieces: friendly}, at_least: 3}"

    count: Selector = part(COUNTED, "What to count.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.compare(self.count.lower_count(to), to)

    def plainer(self, voice: Voice) -> Condition:
        is_exact = self.is_ and len(self.limits) == 1
        return (self.is_ and is_exact and as_filled(self.count.plainer(voice), self.is_, voice)) or self

    def as_trait(self, voice: Voice, member: Variable) -> Trait | None:
        plain = self.plainer(voice)
        return None if plain is self else plain.as_trait(voice, member)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        if (plain := self.plainer(voice)) is not self:
            return plain.describe(voice, holds)
        if self.asks_for_none or (self.figures == [1] and self.at_least is not None):
            return self.count.describe_presence(voice, "no" * (holds == self.asks_for_none))
        if self.figures and (holds or self.is_ is None):
            return self.count.describe_presence(
                voice, self.describe_bounds(voice, holds, "fewer"), self.figures[-1] != 1
            )
        bounds = self.describe_bounds(voice, holds, exactly="")
        number = Count(self.at, count=self.count).describe(voice)
        if holds and self.limits == [self.is_]:
            # A count that ends in a clause would run on into the verb.
            return f"{bounds} equals {number}" if self.count.where else f"{number} equals {bounds}"
        return f"{number} is {bounds}"


@CONDITION.word
class Leads(Condition):
    """Your team has more of something than any enemy team still in the game, such as a score or pieces in a region."""

    verb = "leads_in"
    example = "{leads_in: {count: {pieces: friendly}}}"

    leads_in: Amount = part(AMOUNT, "The amount. It is worked out for each team, with that team as `you`.")
    or_tied: bool = part(
        FLAG, "Whether it is enough that no team has more. Under `win_if`, a tie is then a draw.", False
    )
    you: Variable
    each: Variable

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name != "leads_in":
            return scope
        self.you, inner = scope.given("you", "team", self.at), without_dice(scope)
        self.each = inner.implicit("you", "team", "member")
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        if self.each not in self.leads_in.variables():
            fix = "Use a team's stat, as in `you.score`, or count `{pieces: friendly}`."
            scope.fail("misplaced", data.place("leads_in"), "this amount is the same for every team", fix)

    def facts(self) -> Facts:
        return NO_FACTS

    def all_facts(self, but: object = None) -> Facts:
        return super().all_facts(but).renamed({self.each: None})

    def lower(self, to: Lowering) -> state.Condition:
        each = to.bind(self.each)
        return conditions.Leads(to.teams, to.held[self.you], each, self.leads_in.lower(to), 0 if self.or_tied else 1)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        voice.call(self.each, voice.the(self.you))
        higher = "at least as high as" if self.or_tied else "higher than"
        rival = f"{'enemy' if voice.usage.has_allies else 'other'} {voice.team.singular}"
        if holds and (held := self._describe_holding(voice)):
            verb, things = held
            many = "much" if isinstance(self.leads_in, StatOf) and not _is_plural(self.leads_in) else "many"
            more = f"at least as {many} {things} as" if self.or_tied else f"more {things} than"
            return voice.the(self.you).does(verb, f"{more} any {rival}")
        verb = "are" if _is_plural(self.leads_in) else "is"
        return f"{self.leads_in.describe(voice)} {verb} {'' if holds else 'not '}{higher} every {rival}'s"

    def _describe_holding(self, voice: Voice) -> tuple[str, str] | None:
        """A verb and its object, if the amount counts things that the team has or owns."""
        amount = self.leads_in
        if isinstance(amount, StatOf) and isinstance(amount.stat, Stat) and amount.owner is self.each:
            is_counted = _is_plural(amount) or amount.stat.name.isupper()
            return ("have", voice.unit(amount.stat.id).plural) if is_counted else None
        if not isinstance(self.leads_in, Count) or self.leads_in.count.describe_extra(voice):
            return None
        owner, sort = self.leads_in.count.describe_owned(voice)
        if owner == voice.the(self.you) or visible(sort.phrase(True)).startswith(("enemies", "enemy ")):
            return "have", sort.phrase(True)
        rest = tuple(trait for trait in sort.traits if trait != OWNED_BY_YOU)
        return ("own", replace(sort, traits=rest).phrase(True)) if rest != sort.traits else None
