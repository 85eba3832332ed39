"""Conditions that test the game: its amounts, pieces and statuses."""

from dataclasses import replace

from rulewright.english.nouns import Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import figure, indefinite, looks_plural, series
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, Amount, Condition, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, Reader, expects, one_of, ref, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Selector, all_of
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.amounts import COUNTED, Count, Distance, Formula
from rulewright.language.words.ground_tests import OWNED_BY_YOU
from rulewright.language.words.paths import Number, StatOf
from rulewright.language.words.piece_tests import PIECE_SIDES, SIDE, SIDE_MEANING, Located, PieceTest, Side
from rulewright.language.words.selectors import Cells
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, conditions, filters
from rulewright.machine.nodes.selectors import Filter, OnSide
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


class Comparison(Condition):
    is_: Amount | None = part(AMOUNT, "It must be exactly this.", None)
    at_least: Amount | None = part(AMOUNT, "It must be this or more.", None)
    at_most: Amount | None = part(AMOUNT, "It must be this or less.", None)
    more_than: Amount | None = part(AMOUNT, "It must be more than this.", None)
    less_than: Amount | None = part(AMOUNT, "It must be less than this.", None)

    @property
    def limits(self) -> list[Amount]:
        every = (self.is_, self.at_least, self.more_than, self.at_most, self.less_than)
        return [limit for limit in every if limit is not None]

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        return without_dice(scope)

    def complete(self, data: Map, scope: Scope) -> None:
        if not self.limits:
            fix = "Add `is`, `at_least`, `at_most`, `more_than` or `less_than`."
            scope.fail("missing-key", self.at, "there is nothing to compare with", fix)

    def compare(self, amount: state.Amount, to: Lowering) -> state.Condition:
        far = 2 * layout.LARGEST_AMOUNT
        tests: list[state.Condition] = []
        floors = ((self.at_least, 0, far), (self.more_than, 1, far))
        for other, low, high in ((self.is_, 0, 0), *floors, (self.at_most, -far, 0), (self.less_than, -far, -1)):
            if other is not None:
                limit = other.lower(to)
                if isinstance(limit, amounts.Constant):
                    tests.append(conditions.between(amount, limit.number + low, limit.number + high))
                else:
                    tests.append(conditions.Between(amounts.Sum(amount, limit, -1, None), low, high))
        return conditions.join(tests, True)

    def describe_bounds(self, voice: Voice, holds: bool, less: str = "less", exactly: str = "exactly ") -> str:
        sides = (
            (self.is_, exactly, "other than "),
            (self.at_least, "at least ", f"{less} than "),
            (self.more_than, "more than ", "at most "),
            (self.at_most, "at most ", "more than "),
            (self.less_than, f"{less} than ", "at least "),
        )
        bounds = [f"{yes if holds else no}{limit.describe(voice)}" for limit, yes, no in sides if limit is not None]
        return series(bounds, "and" if holds else "or")

    @property
    def figures(self) -> list[int] | None:
        """The bounds, if all are plain numbers."""
        numbers = [limit.number for limit in self.limits if isinstance(limit, Number)]
        return numbers if len(numbers) == len(self.limits) else None

    @property
    def asks_for_none(self) -> bool:
        return self.figures == [0] and (self.is_ or self.at_most) is not None


@CONDITION.word
class Check(Comparison):
    """Compares an amount with others."""

    verb = "check"
    example = "{check: target.life, at_most: 10}"

    check: Amount = part(AMOUNT, "The amount.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.compare(self.check.lower(to), to)

    def describe(self, voice: Voice, holds: bool = True) -> str:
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
        bounds = self.describe_bounds(voice, holds, exactly="").replace("other than ", "not ", 1)
        said = amount.describe(voice)
        idiom = self._describe_time(voice, said, holds) or self._describe_route(voice, holds)
        if holds and self.is_ and not (self.at_least or self.at_most or self.figures):
            return idiom or f"{said} {'equal' if is_plural else 'equals'} {bounds}"
        return idiom or f"{said} {'are' if is_plural else 'is'} {bounds}"

    def _describe_time(self, voice: Voice, said: Quantity, holds: bool) -> str:
        """`it is round 4 or later`, or `at least 40 turns have passed since ...`."""
        if not self.figures or len(self.figures) > 1 or not (holds or self.is_ is None):
            return ""
        if isinstance(self.check, Formula):
            return ""  # it keeps the fields of the amount that it starts from
        (number,) = self.figures
        if said.since:
            unit, event = said.since
            passed = f"{unit[number != 1]} {'has' if number == 1 else 'have'} passed"
            return f"{self.describe_bounds(voice, holds, 'fewer')} {passed} since {event}"
        if said.clock and holds and (self.more_than or self.less_than):
            return f"it is {'after' if self.more_than else 'before'} {said.clock} {figure(number)}"
        if said.clock and holds:
            side = " or later" if self.at_least else " or earlier" if self.at_most else ""
            return f"this is {said.clock} {figure(number)}{side}"
        return ""

    def _describe_route(self, voice: Voice, holds: bool) -> str:
        """Two distances that add up to a third put the place that they share between the other two."""
        total, whole = self.check, self.is_
        if not isinstance(total, Formula) or not isinstance(whole, Distance) or len(self.limits) > 1:
            return ""
        terms = (total.of, *total.plus)
        legs = [{one.from_, one.distance_to} for one in terms if isinstance(one, Distance)]
        is_plain = not (total.minus or total.at_least or total.at_most) and total.times is None
        if not (is_plain and len(terms) == len(legs) == 2 and len(shared := legs[0] & legs[1]) == 1):
            return ""
        if legs[0] ^ legs[1] != {whole.from_, whole.distance_to}:
            return ""
        ends = f"from {voice.the(whole.from_)} to {voice.the(whole.distance_to)}"
        return voice.the(*shared).does("be", f"{'' if holds else 'not '}on a shortest route {ends}")


def _is_plural(amount: Amount) -> bool:
    stat = amount.stat if isinstance(amount, StatOf) else None
    return isinstance(stat, Stat) and (stat.plural not in ("", stat.name) or looks_plural(stat.name))


def describe_existence(selector: Selector, voice: Voice, exists: bool) -> str:
    return selector.describe_presence(voice, "" if exists else "no")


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

    def describe(self, voice: Voice, holds: bool = True) -> str:
        if self.asks_for_none or (self.figures == [1] and self.at_least is not None):
            return describe_existence(self.count, voice, holds != self.asks_for_none)
        if self.figures and (holds or self.is_ is None):
            return self.count.describe_presence(
                voice, self.describe_bounds(voice, holds, "fewer"), self.figures[-1] != 1
            )
        bounds = self.describe_bounds(voice, holds, exactly="").replace("other than ", "not ", 1)
        number = Count(self.at, count=self.count).describe(voice)
        if holds and self.limits == [self.is_]:
            # A count that ends in a clause would run on into the verb.
            return f"{bounds} equals {number}" if self.count.where else f"{number} equals {bounds}"
        return f"{number} is {bounds}"


@CONDITION.word
class Exists(Condition):
    """A selector finds something."""

    verb = "exists"
    example = "{exists: {pieces: ally, within: nearby}}"

    exists: Selector = part(COUNTED, "What to look for.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.exists.lower_exists(to, True)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return describe_existence(self.exists, voice, holds)


@CONDITION.word
class NoneOf(Condition):
    """A selector finds nothing."""

    verb = "none"
    example = "{none: {pieces: enemy, within: nearby}}"

    none: Selector = part(COUNTED, "What to look for.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.none.lower_exists(to, False)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return describe_existence(self.none, voice, not holds)


def _read_identity(raw: RawValue, scope: Scope) -> Side | Variable:
    if raw.text in PIECE_SIDES:
        return Side.of(raw, scope)
    if raw.text not in scope.names:
        pieces = [name for name, one in scope.names.items() if one.type == "piece"]
        scope.unknown(raw, "side or piece", [*PIECE_SIDES, *pieces])
    return scope.variable(raw, "piece", optional=True)


@CONDITION.word
class PieceIs(PieceTest, Condition):
    """One piece passes some tests."""

    verb = "piece"
    example = "{piece: target, under: stunned}"

    piece: Variable = part(variable("piece"), "The piece.")
    is_: Side | Variable | None = part(
        Reader(expects("a side, or a name that stands for a piece", "string"), _read_identity),
        f"The very piece that a name stands for, or of a side: {', '.join(map(quoted, PIECE_SIDES))}. {SIDE_MEANING}",
        None,
    )

    def complete(self, data: Map, scope: Scope) -> None:
        super().complete(data, scope)
        self.piece.pools |= self.pools

    def facts(self) -> Facts:
        return self.test_facts(self.piece)

    def only_tests(self, variable: Variable) -> bool:
        return self.piece is variable and self.walk().count(variable) == 1

    def lower(self, to: Lowering) -> state.Condition:
        tests = [self.is_.lower_test(to)] if isinstance(self.is_, Side) else []
        tests += [filters.Fails(filters.Differs(to.held[self.is_]))] if isinstance(self.is_, Variable) else []
        test = all_of([*tests, *self.piece_tests(to)])
        return conditions.Passes(to.held[self.piece], test) if test else conditions.Fixed(True)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        traits = [self.is_.trait(voice)] if isinstance(self.is_, Side) else []
        traits += [Trait.being(voice.the(self.is_).text)] if isinstance(self.is_, Variable) else []
        traits = [*traits, *self.traits(voice)] or [Trait.being(indefinite(voice.piece.singular))]
        said = [(trait.holds if holds else trait.fails).said(plural=False) for trait in traits]
        return f"{voice.the(self.piece).subject} {series(said, 'and' if holds else 'or')}"


@CONDITION.word
class CellIs(Located, Condition):
    """One cell passes some tests."""

    verb = "cell"
    example = "{cell: place, is: empty, inside: home}"

    cell: Variable = part(variable("cell"), "The cell.")
    is_: str = part(one_of("empty"), "No piece stands on it.", "")
    holding: Side | None = part(SIDE, f"A piece of this side stands on it. {SIDE_MEANING}", None)
    under: Ref | None = part(ref("status"), "Covered by an area with this status.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data) == 1:
            scope.fail("missing-key", self.at, "this tests nothing", "Add a test, such as `is: empty` or `inside`.")
        super().complete(data, scope)

    def _as_selector(self) -> Cells:
        """Every cell that would pass."""
        tests = {name: getattr(self, name) for name in (*Located.parts, "holding", "under")}
        return Cells(self.at, cells=self.is_ or "any", member=self.cell, **tests)

    def facts(self) -> Facts:
        return self._as_selector().facts()

    def only_tests(self, variable: Variable) -> bool:
        return self.cell is variable and self.walk().count(variable) == 1

    def lower(self, to: Lowering) -> state.Condition:
        empty: list[Filter] = (
            [filters.Fails(filters.Holding(to.point, OnSide(layout.ANY, layout.YOU)))] if self.is_ else []
        )
        test = all_of([*empty, *self._as_selector().occupant_tests(to), *self.cell_tests(to)])
        return conditions.Passes(to.held[self.cell], test) if test else conditions.Fixed(True)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        traits = self._as_selector().describe(voice).traits or (Trait.placed(f"on the {voice.board.singular}"),)
        said = [(trait.holds if holds else trait.fails).said(plural=False) for trait in traits]
        return f"{voice.the(self.cell).subject} {series(said, 'and' if holds else 'or')}"


@CONDITION.word
class InForce(Condition):
    """Some piece, team or area, or the board, holds a status."""

    verb = "in_force"
    example = "{in_force: stunned}"

    in_force: Ref = part(ref("status"), "The status.")

    def facts(self) -> Facts:
        return Facts(reads=(Access("status", self.in_force.id),))

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.between(amounts.Slot(to.statuses[self.in_force.id].holders), 1, layout.LARGEST)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        name, holder = voice.link(self.in_force), voice.usage.status(self.in_force.id).held_by
        if holder == "board":
            return f"{name} is {'' if holds else 'not '}in force"
        if holder == "area":
            return f"there is {indefinite(name) if holds else f'no {name}'} on the {voice.board.singular}"
        who = (voice.piece if holder == "piece" else voice.team).singular
        return f"{'any' if holds else 'no'} {who} is {voice.under(self.in_force)}"


@CONDITION.word
class Leads(Condition):
    """Your team has more of something than any enemy team still in the game, such as a score or pieces in a region."""

    verb = "leads_in"
    example = "{leads_in: {count: {pieces: friendly}}}"

    leads_in: Amount = part(AMOUNT, "The amount. It is worked out for each team, with that team as `you`.")
    or_tied: bool = part(FLAG, "Whether it is enough that no team has more.", False)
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
            more = f"at least as many {things} as" if self.or_tied else f"more {things} than"
            return voice.the(self.you).does(verb, f"{more} any {rival}")
        verb = "are" if _is_plural(self.leads_in) else "is"
        return f"{self.leads_in.describe(voice)} {verb} {'' if holds else 'not '}{higher} every {rival}'s"

    def _describe_holding(self, voice: Voice) -> tuple[str, str] | None:
        """A verb and its object, if the amount counts things that the team has or owns."""
        if not isinstance(self.leads_in, Count) or self.leads_in.count.describe_extra(voice):
            return None
        owner, sort = self.leads_in.count.describe_owned(voice)
        if owner == voice.the(self.you):
            return "have", sort.phrase(True)
        rest = tuple(trait for trait in sort.traits if trait != OWNED_BY_YOU)
        return ("own", replace(sort, traits=rest).phrase(True)) if rest != sort.traits else None
