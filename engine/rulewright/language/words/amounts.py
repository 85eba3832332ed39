"""Words that work out a number."""

from dataclasses import replace
from fractions import Fraction

from rulewright.english.nouns import Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import multiple, plural_of, scaled, series
from rulewright.language.core.facts import NO_FACTS, Access, Facts, cells_of
from rulewright.language.core.families import AMOUNT, Amount, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import (
    Reader,
    by_type,
    checked_fraction,
    listed,
    names,
    one_of,
    ref,
    variable,
)
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Selector, selector_of
from rulewright.language.core.sums import Sum
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import COUNTABLE, HOLDERS, Stat, stat_named
from rulewright.language.words.aims import AIM, Aim
from rulewright.language.words.paths import Number, StatOf
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts, bodies
from rulewright.packs import literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Place

TERMS = Reader(by_type("array", listed(AMOUNT).schema, AMOUNT.schema), listed(AMOUNT).read)
PLACED = variable("piece", "cell", "area")
_COUNTED = "counted"


def _read_factor(raw: RawValue, scope: Scope) -> Fraction | Amount:
    value = scope.substituted(raw)
    number = literals.fraction(value.value)
    return AMOUNT.read(raw, scope) if number is None else checked_fraction(number, value, scope)


FACTOR = Reader(AMOUNT.schema, _read_factor)


def fraction_facts(factor: Fraction | Amount | None) -> Facts:
    return Facts(conventions=("fractions",)) if factor is not None and factor.denominator > 1 else NO_FACTS


def lower_factor(factor: Fraction | Amount, to: Lowering) -> tuple[state.Amount, int]:
    """A numerator and a denominator."""
    if isinstance(factor, Fraction):
        return amounts.Constant(factor.numerator), factor.denominator
    return factor.lower(to), factor.denominator


def describe_terms(voice: Voice, plus: tuple[Amount, ...], minus: tuple[Amount, ...] = ()) -> str:
    signed = [*(("plus", term) for term in plus), *(("minus", term) for term in minus)]
    said = [(sign, term.describe(voice)) for sign, term in signed if not term.is_nothing]
    if len(said) == 1 and (only := said[0][1]).each and only.rate != "1" and not only.note:
        return f", {said[0][0]} {only.rate} for each {only.each}"
    return "".join(f" {sign} {term.grouped}" for sign, term in said)


def describe_limits(voice: Voice, at_least: Amount | None, at_most: Amount | None) -> list[str]:
    limits = (("at least", at_least), ("at most", at_most))
    return [f"{side} {limit.describe(voice)}" for side, limit in limits if limit is not None]


@AMOUNT.word
class Formula(Amount):
    """Arithmetic, always in this order: add and subtract, multiply, round, then apply the limits."""

    verb = "of"
    example = "{of: target.life, times: 1/10, at_least: 1}"

    of: Amount = part(AMOUNT, "The amount to start from.")
    plus: tuple[Amount, ...] = part(TERMS, "An amount to add, or a list of them.", ())
    minus: tuple[Amount, ...] = part(TERMS, "An amount to subtract, or a list of them.", ())
    times: Fraction | Amount | None = part(FACTOR, "A fraction such as 3/4, or an amount, to multiply by.", None)
    round: str = part(one_of("down", "up"), "Which way a fraction is rounded.", "down")
    at_least: Amount | None = part(AMOUNT, "The lowest result.", None)
    at_most: Amount | None = part(AMOUNT, "The highest result.", None)

    def facts(self) -> Facts:
        return fraction_facts(self.times)

    def lower(self, to: Lowering) -> state.Amount:
        return self._lower(to, self.of.lower(to), told=False)

    def lower_told(self, to: Lowering) -> state.Amount:
        return self._lower(to, self.of.lower_told(to), told=True)

    def label(self, to: Lowering) -> str:
        """`6 for Farms`, where `6 Farms` would be a wrong count."""
        label, is_changed = self.of.label(to), self.plus or self.minus or self.times not in (None, 1)
        return f"for {label.removeprefix('for ')}" if is_changed and label not in ("", _COUNTED) else label

    def _lower(self, to: Lowering, node: state.Amount, told: bool) -> state.Amount:
        def label(term: Fraction | Amount) -> str | None:
            return None if not told else term.label(to) if isinstance(term, Amount) else ""

        for sign, terms in ((1, self.plus), (-1, self.minus)):
            for term in terms:
                if not term.is_nothing:
                    node = amounts.Sum(node, term.lower(to), sign, label(term))
        if self.times is not None and self.times != 1:
            node = amounts.Product(node, *lower_factor(self.times, to), self.round == "up", label(self.times))
        for limit, is_least in ((self.at_least, True), (self.at_most, False)):
            if limit is not None:
                node = amounts.Limit(node, limit.lower(to), is_least, label(limit))
        return node

    @property
    def is_nothing(self) -> bool:
        return self.times == 0 and self.at_least is None and self.at_most is None and not self.all_facts().rolls

    @property
    def is_limited(self) -> bool:
        return self.at_least is not None or self.at_most is not None

    @property
    def whole_factor(self) -> int | None:
        """What it multiplies by, if that is a plain whole number other than 0."""
        times = Fraction(self.times.number) if isinstance(self.times, Number) else self.times
        if times is None:
            return 1
        return times.numerator if isinstance(times, Fraction) and times and times.denominator == 1 else None

    def _added(self) -> Sum[Amount]:
        signed = [*((1, one) for one in (self.of, *self.plus)), *((-1, one) for one in self.minus)]
        return sum((one.as_sum() * sign for sign, one in signed if not one.is_nothing), Sum[Amount]())

    def as_sum(self) -> Sum[Amount]:
        factor = self.whole_factor
        return super().as_sum() if factor is None or self.is_limited else self._added() * factor

    def highest(self, voice: Voice) -> int | None:
        each = [one.highest(voice) for one in (self.of, *self.plus)]
        is_sum = not (self.minus or self.is_limited) and self.times is None
        return sum(filter(None, each)) if is_sum and None not in each else None

    def plainer(self) -> "Formula":
        """The same amount, with its plain numbers gathered into one and a count multiplied out."""
        if not self.plus and not self.minus and not isinstance(self.of, Formula | Number):
            return self
        total, factor = self._added(), self.whole_factor
        is_count = len(total.terms) == 1 and total.number and isinstance(total.terms[0][1], Count)
        is_scaled = factor not in (None, 1) and (is_count or not total.terms)
        if not is_scaled and sum(map(_numbers_added, (self.of, *self.plus, *self.minus))) < 2:
            return self
        plain = formula_for(total * factor if factor and is_scaled else total, self.at)
        plain.times, plain.round = None if is_scaled else self.times, self.round
        plain.at_least, plain.at_most = self.at_least, self.at_most
        return plain

    def describe(self, voice: Voice) -> Quantity:
        return self.plainer()._describe(voice)

    def _describe(self, voice: Voice) -> Quantity:
        limits = [one for one in (self.at_least, self.at_most) if one is not None]
        is_bare = self.times is None and not self.plus and not self.minus
        if is_bare and len(limits) == 1 and isinstance(self.of, StatOf) and limits[0].find(StatOf):
            which = "lower" if self.at_least is None else "higher"
            return Quantity(f"the {which} of {self.of.describe(voice)} and {limits[0].describe(voice).grouped}")
        notes = describe_limits(voice, self.at_least, self.at_most)
        if self.times is not None and self.times.denominator > 1:
            notes.insert(0, f"rounded {self.round}")
        amount = self._describe_product(voice, self._describe_sum(voice))
        if notes and amount.note:
            amount = Quantity(str(amount))
        if notes and str(amount).endswith(" column)"):
            return Quantity(f"{str(amount).removesuffix(')')}; {', '.join(notes)})")
        notes = notes or self._first_results()
        return replace(amount, note=", ".join(notes), clock="", since=None) if notes else amount

    def _first_results(self) -> list[str]:
        """For a number that shrinks as a count grows, which is hard to picture."""
        total = self.as_sum()
        if self.of.constant is None or len(total.terms) != 1:
            return []
        rate, term = total.terms[0]
        if not isinstance(term, Count) or rate > -2 or total.number + 2 * rate < 0:
            return []
        return [f"{total.number + rate} for one, {total.number + 2 * rate} for two"]

    def _describe_sum(self, voice: Voice) -> Quantity:
        first, *added = [term for term in (self.of, *self.plus) if not term.is_nothing] or [self.of]
        if len(added) > 1 and not self.minus and (listed_stats := _describe_stats((first, *added), voice)):
            return Quantity(f"the total of {listed_stats}")
        start, terms = first.describe(voice), describe_terms(voice, tuple(added), self.minus)
        if start.is_simple and len(added) == 1 and not self.minus and self.times is None and _is_tally(added[0]):
            terms = f", plus 1 for each of {added[0].describe(voice)}"
        if isinstance(first, Distance) and not added and len(self.minus) == 1 and terms[-1:].isdigit():
            return Quantity(f"{self.minus[0].describe(voice)} less than {start}")
        return Quantity(str(start), start.is_simple, terms) if terms else start

    def _describe_product(self, voice: Voice, amount: Quantity) -> Quantity:
        times = self.times
        if times is None or times == 1:
            return amount
        if times == 0:
            return Quantity("0", is_figure=True)
        factor = Quantity(str(times), times.denominator == 1) if isinstance(times, Fraction) else times.describe(voice)
        if not isinstance(times, Fraction):
            factor, amount = as_rolled(times, factor), as_rolled(self.of, amount)
            if factor.note and not amount.note:
                factor, amount = amount, factor  # brackets read better at the end
        if isinstance(times, StatOf) and isinstance(self.of, StatOf) and str(factor) == str(amount):
            said = f"{amount} multiplied by itself"
        elif not isinstance(times, Fraction):
            said = f"{factor.grouped} times {amount.grouped}"
        elif amount.terms.startswith(" ") and not amount.note and not amount.is_figure:
            said = scaled(times, str(amount))
        else:
            said = multiple(times, amount.grouped)
        for counted, rate in ((amount, factor), (factor, amount)):
            if counted.each and counted.rate == "1" and not counted.note and rate.is_simple:
                return Quantity(said, each=counted.each, rate=rate.head)
        if factor.head.isdigit() and amount.is_simple and amount.head.isalpha():
            return Quantity(f"{factor}{amount}", is_figure=True)
        pool = self.of.pool if isinstance(self.of, StatOf) and not amount.terms else None
        return Quantity(said, unit=voice.unit(pool.id) if pool and isinstance(times, Fraction) else None)


def _is_tally(amount: Amount) -> bool:
    """Whether it is a number of things that someone has, such as Farms."""
    stat = amount.stat if isinstance(amount, StatOf) and amount.measure == "current" else None
    return (
        isinstance(stat, Stat)
        and stat.is_ == "number"
        and bool(stat.plural)
        and not stat.at_least
        and stat.of != "game"
    )


def _numbers_added(amount: Amount) -> int:
    """How many plain numbers `as_sum` gathers from it."""
    if isinstance(amount, Formula) and amount.whole_factor and not amount.is_limited:
        return sum(map(_numbers_added, (amount.of, *amount.plus, *amount.minus)))
    return isinstance(amount, Number) and amount.number != 0


def formula_for(total: Sum[Amount], at: Place) -> Formula:
    """The number comes first if what follows it is a count, or is taken away."""
    plus, minus = (
        [term if times == 1 else Formula(at, of=term, times=Fraction(times)) for times, term in total.with_sign(sign)]
        for sign in (1, -1)
    )
    if not plus or (total.number > 0 and all(isinstance(term, Count) for _, term in total.terms)):
        plus.insert(0, Number(at, number=total.number))
    elif total.number:
        (plus if total.number > 0 else minus).append(Number(at, number=abs(total.number)))
    return Formula(at, of=plus[0], plus=tuple(plus[1:]), minus=tuple(minus))


def _describe_stats(terms: tuple[Amount, ...], voice: Voice) -> str:
    """`your A, B and C`; empty unless all are stats of one owner."""
    stats = [one for one in terms if isinstance(one, StatOf) and one.measure == "current"]
    names = [voice.unit(one.stat.id).plural for one in stats if isinstance(one.stat, Stat)]
    if len(names) < len(terms) or len({one.owner for one in stats}) > 1:
        return ""
    return series([str(stats[0].describe(voice)), *names[1:]])


def as_rolled(amount: Amount, said: Quantity) -> Quantity:
    """A bare range would not look like something to roll."""
    return Quantity(f"a roll of {said}") if said.is_simple and amount.all_facts().rolls else said


@AMOUNT.word
class Remainder(Amount):
    """What is left over after a division, as in telling odd from even. It is never below 0."""

    verb = "remainder"
    example = "{remainder: turn, divided_by: 3}"

    remainder: Amount = part(AMOUNT, "The amount to divide.")
    divided_by: Amount = part(AMOUNT, "What to divide it by. Less than 1 leaves nothing over.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        return amounts.Remainder(self.remainder.lower(to), self.divided_by.lower(to))

    def describe(self, voice: Voice) -> Quantity:
        whole, divisor = (one.describe(voice).grouped for one in (self.remainder, self.divided_by))
        return Quantity(f"the remainder of {whole} divided by {divisor}")


COUNTED = selector_of("piece", "cell", "area", "team", "ability", "status", "card")


@AMOUNT.word
class Count(Amount):
    """How many things a selector finds."""

    verb = "count"
    example = "{count: {pieces: ally, within: nearby}}"

    count: Selector = part(COUNTED, "What to count.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        return self.count.lower_count(to)

    def describe(self, voice: Voice) -> Quantity:
        sort = self.count.describe_fully(voice)
        is_whole_side = [trait.before for trait in sort.traits] == ["friendly"] and not sort.proviso
        if is_whole_side and self.count.type == "piece" and not sort.counting and voice.usage.has_allies:
            if voice.usage.lines:  # where a side is also a part of the board
                sort = replace(sort, counting=f"{voice.you.possessive} own")
            else:
                sort = replace(sort, traits=(Trait.placed(f"on {voice.you.possessive} side"),))
        return Quantity(f"the number of {sort.many}", each=sort.each.removeprefix("each "))

    def label(self, to: Lowering) -> str:
        sorts = self.count.named_sorts
        return plural_of(to.name(sorts[0])) if len(sorts) == 1 else _COUNTED


def _read_summed(raw: RawValue, scope: Scope) -> Stat | Amount:
    if isinstance(raw.value, Map) or "." in raw.text:
        return AMOUNT.read(raw, scope)
    return stat_named(raw, scope, *COUNTABLE)


@AMOUNT.word
class Total(Amount):
    """The sum of one stat, or of any amount, over some pieces, teams or cells."""

    verb = "total"
    example = "{total: life, over: {pieces: friendly}}"
    read_last = ("total",)

    total: Stat | Amount = part(
        Reader(by_type("object", AMOUNT.schema, names("stat")), _read_summed),
        "The stat to add up; or an amount, in which each is `it`, or has the selector's `as` for a name.",
    )
    over: Selector = part(selector_of("piece", "team", "cell"), "The pieces, teams or cells.")
    each: Variable

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name != "total":
            return scope
        inner = without_dice(scope)
        kind = "unknown" if failed else self.over.type
        self.each = inner.implicit(self.over.as_.text if not failed and self.over.as_ else "it", kind, "member")
        if not failed:
            self.over.describe_member(self.each)
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        if isinstance(self.total, Stat) and self.total.of != self.over.type:
            message = f"{quoted(self.total.id)} is a stat of a {self.total.of}, not of a {self.over.type}"
            scope.fail(
                "wrong-type", data.place("total"), message, f"Read it as `{HOLDERS[self.total.of]}.{self.total.id}`."
            )

    def facts(self) -> Facts:
        return (
            Facts(reads=(Access("stat", self.total.id, self.over.sole),)) if isinstance(self.total, Stat) else NO_FACTS
        )

    def all_facts(self, but: object = None) -> Facts:
        facts = super().all_facts(but)
        return facts if isinstance(self.total, Stat) else facts.renamed({self.each: None})

    def lower(self, to: Lowering) -> state.Amount:
        selector, total = self.over.lower(to), self.total
        if isinstance(total, Stat) and total.of == "piece":
            return amounts.Total(selector, to.stats[total.id])
        register = to.bind(self.each)
        term = amounts.TeamSlot(to.world, register, to.stats[total.id]) if isinstance(total, Stat) else total.lower(to)
        return amounts.TotalOver(selector, register, term)

    def describe(self, voice: Voice) -> Quantity:
        sort, extra = self.over.describe_apart(voice)
        if isinstance(self.total, Stat):
            return Quantity(
                f"the total {voice.unit(self.total.id).plural} of {series(filter(None, [extra, f'all {sort.many}']))}"
            )
        with voice.visiting(sort.name, self.total.variables() - {self.each}) as text:
            voice.call(self.each, voice.new_referent(text, pronoun=False))
            return Quantity(
                f"the sum (for {series(filter(None, [extra, sort.each]))}) of {self.total.describe(voice).grouped}"
            )


@AMOUNT.word
class Stacks(Amount):
    """How many stacks of a status a piece is under: 1 for a status that does not stack, and 0 without it."""

    verb = "stacks"
    example = "{stacks: stunned, who: target}"

    stacks: Ref = part(ref("status"), "The status.")
    who: Variable = part(variable("piece"), "The piece; `self` if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.who = self.who or scope.given("self", "piece", self.at)

    def facts(self) -> Facts:
        return Facts(reads=(Access("status", self.stacks.id, self.who),))

    def lower(self, to: Lowering) -> state.Amount:
        if kept := to.last_stacks.get((to.statuses[self.stacks.id].index, to.held[self.who])):
            return amounts.Register(kept)
        return amounts.Stacks(to.held[self.who], to.under[self.stacks.id])

    def label(self, to: Lowering) -> str:
        return to.name(self.stacks)

    def describe(self, voice: Voice) -> Quantity:
        held = f"of {voice.link(self.stacks)} on {voice.the(self.who)}"
        return Quantity(f"the number of stacks {held}", each=f"stack {held}")


def lower_distance(to: Lowering, start: int, end: int) -> state.Amount:
    large = to.ground.bodies
    return bodies.Gap(large, start, end) if large else amounts.Distance(to.board, start, end)


@AMOUNT.word
class Distance(Amount):
    """How many cells apart two things are. A diagonal step counts as 1."""

    verb = "distance_to"
    example = "{distance_to: target}"

    distance_to: Variable = part(PLACED, "A piece, cell or area.")
    from_: Variable = part(PLACED, "Where to measure from; `self` if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.from_ = self.from_ or scope.given("self", "piece", self.at)

    def facts(self) -> Facts:
        return Facts(reads=cells_of(self.from_, self.distance_to))

    def lower(self, to: Lowering) -> state.Amount:
        return lower_distance(to, to.cell_ref(self.from_), to.cell_ref(self.distance_to))

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(f"the distance from {voice.the(self.from_)} to {voice.the(self.distance_to).text}")

    def measured_from(self, end: Variable) -> Variable | None:
        others = [one for one in (self.from_, self.distance_to) if one is not end]
        return others[0] if len(others) == 1 else None


@AMOUNT.word
class CostTo(Amount):
    """The `cost` of the cheapest open way by which a reach gets to a cell."""

    verb = "cost_to"
    example = "{cost_to: place, by: nearby}"

    cost_to: Variable = part(PLACED, "A cell or piece.")
    by: Aim = part(AIM, "The reach.")
    from_: Variable | None = part(PLACED, "Where to start from; `self` if left out.", None)
    as_seen_by: Variable | None = part(
        variable("piece", "team"), "Whose forward, side and enemies the reach means; yours if left out.", None
    )

    def complete(self, data: Map, scope: Scope) -> None:
        self.by.start_from(self.from_, scope, self.as_seen_by)

    def facts(self) -> Facts:
        return Facts(reads=cells_of(self.cost_to))

    def lower(self, to: Lowering) -> state.Amount:
        is_move = getattr(self.cost_to.about, "mover", None) is self.by.start
        return amounts.WayCost(self.by.lower(to, is_move), to.cell_ref(self.cost_to))

    def describe(self, voice: Voice) -> Quantity:
        start = "" if voice.is_self(self.by.start) else f" from {voice.the(self.by.start)}"
        means = f"{self.by.describe_means(voice)} {self.by.describe_viewpoint(voice)}".strip()
        return Quantity(f"what it costs to reach {voice.the(self.cost_to)}{start} by {means}")
