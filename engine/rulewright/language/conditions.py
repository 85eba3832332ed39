"""Words that answer yes or no."""

from rulewright.language.amounts import COUNTED
from rulewright.language.families import AMOUNT, CONDITION, Amount, Condition, Selector, all_of, without_dice
from rulewright.language.lowering import Lowering
from rulewright.language.names import Ref, Variable
from rulewright.language.node import part
from rulewright.language.paths import option_named
from rulewright.language.piece_tests import SIDE, SIDE_MEANING, PieceTest, Side
from rulewright.language.readers import listed, ref, variable
from rulewright.language.scope import Scope, Spot
from rulewright.language.vocabulary import Option
from rulewright.machine import amounts, conditions, filters, layout, selectors, state
from rulewright.packs import literals
from rulewright.packs.problems import quoted, suggest
from rulewright.packs.tree import Map


class Settled(Condition):
    """True or false as written, with the `name` under `values` that it came by, if any."""

    answer: bool
    name: str = ""

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.Fixed(self.answer)


class OptionIsOn(Condition):
    option: Option

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.Fixed(bool(to.options[self.option.id]))


class FlagIsOn(Condition):
    """A procedure's flag, or whether an optional choice was made."""

    variable: Variable

    def lower(self, to: Lowering) -> state.Condition:
        if self.variable.optional:
            return conditions.Chosen(to.held[self.variable])
        return conditions.Fixed(bool(to.known[self.variable]))


@CONDITION.shorthand
def _read_flag(spot: Spot, scope: Scope) -> Condition:
    value = scope.substituted(spot)
    answer = literals.flag(value.value)
    if answer is not None:
        return Settled(spot.at, answer=answer, name=spot.text if value is not spot else "")
    if spot.text.startswith("option."):
        return OptionIsOn(spot.at, option=option_named(spot, scope, flag=True))
    named = scope.names.get(spot.text)
    if named is not None:
        return FlagIsOn(spot.at, variable=named if named.optional else scope.variable(spot, "flag"))
    fix = suggest(spot.text, [name for name, other in scope.values.items() if literals.flag(other) is not None])
    scope.fail(
        "wrong-type", value.at, f"{quoted(value.text)} is neither true nor false", fix or "Compare it with `check`."
    )


class Comparison(Condition):
    is_: Amount | None = part(AMOUNT, "It must be exactly this.", None)
    at_least: Amount | None = part(AMOUNT, "It must be this or more.", None)
    at_most: Amount | None = part(AMOUNT, "It must be this or less.", None)

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        return without_dice(scope)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.is_ is None and self.at_least is None and self.at_most is None:
            scope.fail("missing-key", self.at, "there is nothing to compare with", "Add `is`, `at_least` or `at_most`.")

    def compare(self, amount: state.Amount, to: Lowering) -> state.Condition:
        far = 2 * layout.LARGEST
        tests: list[state.Condition] = []
        for other, low, high in ((self.is_, 0, 0), (self.at_least, 0, far), (self.at_most, -far, 0)):
            if other is not None:
                limit = other.lower(to)
                if isinstance(limit, amounts.Constant):
                    tests.append(conditions.Between(amount, limit.number + low, limit.number + high))
                else:
                    tests.append(conditions.Between(amounts.Sum(amount, limit, -1, None), low, high))
        return conditions.join(tests, True)


@CONDITION.word
class Check(Comparison):
    """Compares an amount with others."""

    verb = "check"
    example = "{check: target.life, at_most: 10}"

    check: Amount = part(AMOUNT, "The amount.")

    def lower(self, to: Lowering) -> state.Condition:
        return self.compare(self.check.lower(to), to)


@CONDITION.word
class CountIs(Comparison):
    """Compares how many things a selector finds with an amount."""

    verb = "count"
    example = "{count: {pieces: friendly}, at_least: 3}"

    count: Selector = part(COUNTED, "What to count.")

    def lower(self, to: Lowering) -> state.Condition:
        return self.compare(self.count.lower_count(to), to)


@CONDITION.word
class Exists(Condition):
    """A selector finds something."""

    verb = "exists"
    example = "{exists: {pieces: ally, within: nearby}}"

    exists: Selector = part(COUNTED, "What to look for.")

    def lower(self, to: Lowering) -> state.Condition:
        return self.exists.lower_exists(to, True)


@CONDITION.word
class NoneOf(Condition):
    """A selector finds nothing."""

    verb = "none"
    example = "{none: {pieces: enemy, within: nearby}}"

    none: Selector = part(COUNTED, "What to look for.")

    def lower(self, to: Lowering) -> state.Condition:
        return self.none.lower_exists(to, False)


@CONDITION.word
class PieceIs(PieceTest, Condition):
    """One piece passes some tests."""

    verb = "piece"
    example = "{piece: target, under: stunned}"

    piece: Variable = part(variable("piece"), "The piece.")
    is_: Side | None = part(SIDE, f"Of this side. {SIDE_MEANING}", None)

    def complete(self, data: Map, scope: Scope) -> None:
        super().complete(data, scope)
        self.piece.pools |= self.pools

    def lower(self, to: Lowering) -> state.Condition:
        test = all_of([*([self.is_.lower_test(to)] if self.is_ else []), *self.piece_tests(to)])
        return conditions.Passes(to.held[self.piece], test) if test else conditions.Fixed(True)


@CONDITION.word
class InForce(Condition):
    """Some piece, team or area, or the board, holds a status."""

    verb = "in_force"
    example = "{in_force: stunned}"

    in_force: Ref = part(ref("status"), "The status.")

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.Between(amounts.Slot(to.statuses[self.in_force.id].holders), 1, layout.LARGEST)


@CONDITION.word
class AllOf(Condition):
    """Every one of several conditions holds."""

    verb = "all"
    example = "{all: [{check: self.life, at_least: 5}, {in_force: stunned}]}"

    all: tuple[Condition, ...] = part(listed(CONDITION, least=1), "The conditions.")

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.join([condition.lower(to) for condition in self.all], True)


@CONDITION.word
class AnyOf(Condition):
    """At least one of several conditions holds."""

    verb = "any"
    example = "{any: [{check: self.life, at_least: 5}, {in_force: stunned}]}"

    any: tuple[Condition, ...] = part(listed(CONDITION, least=1), "The conditions.")

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.join([condition.lower(to) for condition in self.any], False)


@CONDITION.word
class Not(Condition):
    """A condition does not hold."""

    verb = "not"
    example = "{not: {in_force: stunned}}"

    not_: Condition = part(CONDITION, "The condition.")

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.negate(self.not_.lower(to))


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

    def lower(self, to: Lowering) -> state.Condition:
        fails = filters.Where(to.bind(self.you), conditions.negate(self.every_team.lower(to)))
        return conditions.Exists(selectors.Teams(to.teams, layout.ANY, layout.YOU, fails), False)
