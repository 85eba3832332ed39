"""The bounds that a comparison sets on an amount."""

from fractions import Fraction
from math import ceil, floor, gcd
from operator import eq, ge, gt, le, lt

from rulewright.english.wording import series
from rulewright.language.core.families import AMOUNT, Amount, Condition, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.node import part
from rulewright.language.core.scope import Scope
from rulewright.language.core.sums import Sum
from rulewright.language.core.voice import Voice
from rulewright.language.words.formulas import Formula, formula_for
from rulewright.language.words.paths import Number
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, conditions
from rulewright.packs.tree import Map

_TURNED = {
    "is_": "is_",
    "at_least": "at_most",
    "at_most": "at_least",
    "more_than": "less_than",
    "less_than": "more_than",
}
_WITHOUT_ONE = {
    ("at_least", 1): "more_than",
    ("less_than", 1): "at_most",
    ("at_most", -1): "less_than",
    ("more_than", -1): "at_least",
}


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
            (self.is_, exactly, "not "),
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

    def admits(self, number: int) -> bool:
        """For one that has only `figures`."""
        tests = ((self.is_, eq), (self.at_least, ge), (self.more_than, gt), (self.at_most, le), (self.less_than, lt))
        return all(test(number, limit.number) for limit, test in tests if isinstance(limit, Number))

    def balanced(self, amount: Amount) -> tuple[Amount, str, Amount] | None:
        """An amount, a key and a limit that say the same in fewer terms: `A is more than B` for `A - B >= 1`."""
        (limit, *others), key = self.limits, next(key for key in _TURNED if getattr(self, key) is not None)
        if others or not (isinstance(amount, Formula) or isinstance(limit, Formula)):
            return None
        difference = amount.as_sum() + limit.as_sum() * -1
        if not difference.with_sign(1):
            difference, key = difference * -1, _TURNED[key]
        left, right, number = difference.with_sign(1), difference.with_sign(-1), -difference.number
        common = gcd(*(times for times, _ in difference.terms))
        if not left or (key == "is_" and number % common):
            return None
        number = (ceil if key in ("at_least", "less_than") else floor)(Fraction(number, common))
        if right and (key, number) in _WITHOUT_ONE:
            key, number = _WITHOUT_ONE[key, number], 0
        first, second = (
            _unwrapped(formula_for(Sum(added, tuple((times // common, term) for times, term in terms)), self.at))
            for added, terms in ((0, left), (number, right))
        )
        return (first, key, second) if _size(first) + _size(second) < _size(amount) + _size(limit) else None


def _unwrapped(formula: Formula) -> Amount:
    return formula if formula.plus or formula.minus else formula.of


def _size(amount: Amount) -> int:
    """How many terms and factors there are to say."""
    if not isinstance(amount, Formula):
        return 1
    terms = [one for one in (amount.of, *amount.plus, *amount.minus) if not one.is_nothing]
    return max(sum(map(_size, terms)), 1) + (amount.times not in (None, 1))
