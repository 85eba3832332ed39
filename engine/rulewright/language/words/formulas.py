"""Amounts that do arithmetic on others."""

from dataclasses import replace
from fractions import Fraction

from rulewright.english.quantities import Quantity
from rulewright.english.wording import multiple, scaled, series
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.node import part
from rulewright.language.core.readers import Reader, by_type, checked_fraction, listed, one_of
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.sums import Sum
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.amounts import COUNT_LABEL, Count, Distance
from rulewright.language.words.paths import Number, StatOf
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts
from rulewright.packs import literals
from rulewright.packs.tree import Place

TERMS = Reader(by_type("array", listed(AMOUNT).schema, AMOUNT.schema), listed(AMOUNT).read)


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
        return f"for {label.removeprefix('for ')}" if is_changed and label not in ("", COUNT_LABEL) else label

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
