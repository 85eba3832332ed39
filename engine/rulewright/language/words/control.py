"""Steps that decide which other steps happen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulewright.english.clauses import Branch, Clause, Remark, Statement, branch, merged
from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.english.nouns import Noun, Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import rolled
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.families import AMOUNT, CONDITION, NO_STEPS, STEP, STEPS, Amount, Condition, Step, Steps
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Span, Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import NAME, Reader, keyed
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Selector
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.dice import Die
from rulewright.language.words.comparisons import Check
from rulewright.language.words.formulas import TERMS, Formula, describe_terms
from rulewright.language.words.logic import Settled
from rulewright.language.words.paths import Named, StatOf
from rulewright.language.words.rolling import SOURCE, RollingForOne, so_many
from rulewright.language.words.rolls import Roll
from rulewright.language.words.scaled_rolls import uniform_up_to
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts, conditions, control, effects, pools
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_PERCENTILE = Span(1, 100, is_die=True)
_SHORT = 80  # characters; a longer amount keeps its name


class Branching(Step):
    read_last: tuple[str, ...] = ("then", "otherwise")

    then: Steps = part(STEPS, "What happens if so.", NO_STEPS)
    otherwise: Steps = part(STEPS, "What happens if not.", NO_STEPS)

    @property
    def always_finishes(self) -> bool:
        return self.then.always_finishes and self.otherwise.always_finishes

    def describe_branches(self, voice: Voice, if_so: str, if_not: str, follows: bool) -> list[Statement]:
        then, otherwise = self.then.describe(voice), self.otherwise.describe(voice)
        if not then or not otherwise:
            return branch(if_so if then else if_not, then or otherwise, follows)
        return [Branch(if_so, then, follows), Branch(f"otherwise{NEW_TOPIC}", otherwise, follows=True)]


@STEP.word
class If(Branching):
    """Does one thing or another. If the condition is a flag under `values`, only the branch that applies counts."""

    verb = "if"
    example = "{if: {check: target.life, at_most: 10}, then: [{remove: target}]}"

    if_: Condition = part(CONDITION, "The condition.")

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if isinstance(self.if_, Settled) and name == ("otherwise" if self.if_.answer else "then"):
            return None
        return scope

    def facts(self) -> Facts:
        return Facts(tests=(self.if_.all_facts().reads,))

    def lower(self, to: Lowering) -> state.Step:
        condition = self.if_.lower(to)
        if isinstance(condition, conditions.Fixed):
            return (self.then if condition.answer else self.otherwise).lower(to)
        return control.If(condition, self.then.lower(to), self.otherwise.lower(to))

    @property
    def reads_first(self) -> Node | None:
        return self.if_ if isinstance(self.if_, Check) else None

    @property
    def is_guard(self) -> bool:
        """Whether the steps after it happen only if its condition fails."""
        return self.if_.verdict is None and self.then.always_finishes and not self.otherwise.all

    def describe(self, voice: Voice) -> list[Statement]:
        if self.if_.verdict is not None:
            return (self.then if self.if_.verdict else self.otherwise).describe(voice)
        if tests := self.if_.describe_list(voice, "check whether"):
            branches = self.describe_branches(voice, "if so", "if not", True)
            match branches:
                case [Branch("if so", [Clause() as only])] if len(visible(result := merged([only])[0])) < _SHORT:
                    return [replace(tests, lead=f"{result} if{tests.lead.removeprefix('check whether')}")]
            return [tests, *branches] if branches else []
        return self.describe_branches(voice, self.if_.describe_lead(voice), self.if_.describe_lead(voice, False), False)


@STEP.word
class Chance(Branching):
    """Rolls from 1 to 100, and succeeds on at most a percentage."""

    verb = "chance"
    example = "{chance: 25, named: critical, then: [{lose: {life: 10}, who: target}]}"

    chance: Amount = part(AMOUNT, "The percentage.")
    named: str = part(NAME, "What the log and scenarios call this roll.")

    def facts(self) -> Facts:
        return Facts(rolls=(_PERCENTILE,))

    def lower(self, to: Lowering) -> state.Step:
        needed = self.chance.lower(to)
        return control.Test(self.named, 1, 100, 1, needed, True, self.then.lower(to), self.otherwise.lower(to))

    def describe(self, voice: Voice) -> list[Statement]:
        odds = self.chance.describe(voice)
        if odds.is_simple:
            roll, if_so, if_not = "a d100", f"on {odds} or less", f"on more than {odds}"
        else:
            roll, if_so, if_not = f"a d100 against {odds}", "if the roll is equal or lower", "if the roll is higher"
        return [Remark(f"roll {roll}{NEW_TOPIC}"), *self.describe_branches(voice, if_so, if_not, True)]


@STEP.word
class Test(Branching, RollingForOne):
    """Rolls dice, adds any bonus, and succeeds on reaching a number."""

    verb = "test"
    example = "{test: d20, named: aim, plus: self.armour, at_least: 12, then: [{give: stunned, who: target}]}"

    read_last = ("dice", "reroll", "counting", "then", "otherwise")

    test: Span | Die | StatOf = part(SOURCE, "What is rolled, as for `roll`: such as d20, 2d6 or 2d20kh1.")
    named: str = part(NAME, "What the log and scenarios call this roll.")
    plus: tuple[Amount, ...] = part(TERMS, "An amount to add to the roll, or a list of them.", ())
    at_least: Amount = part(AMOUNT, "The total that succeeds.")

    @property
    def source(self) -> Span | Die | StatOf:
        return self.test

    def complete(self, data: Map, scope: Scope) -> None:
        self.check_dice(data, scope)

    def facts(self) -> Facts:
        return self.roll_facts()

    def lower(self, to: Lowering) -> state.Step:
        needed = self.at_least.lower(to)
        for bonus in self.plus:
            needed = amounts.Sum(needed, bonus.lower(to), -1, None)
        if self.is_pool or not isinstance(self.test, Span):
            reaches = pools.RollReaches(self.named, self.lower_roll(to, told=False), needed)
            return control.If(reaches, self.then.lower(to), self.otherwise.lower(to))
        low, high, _, dice, _ = self.test
        return control.Test(self.named, low, high, dice, needed, False, self.then.lower(to), self.otherwise.lower(to))

    def describe_many(self, voice: Voice, count: Quantity) -> list[Statement]:
        """As a handful of dice, in place of doing it so many times. Nothing if a die could bear on the next."""
        results = Facts.sum([self.then.all_facts(), self.otherwise.all_facts()])
        reads = self.at_least.all_facts().reads
        is_apart = all(one.part == "stat" and not any(map(one.overlaps, reads)) for one in results.writes)
        is_one_die = isinstance(self.test, Span) and self.test == Span(1, self.test.high, is_die=True)
        has_more = self.is_pool or self.plus or results.rolls or self.at_least.all_facts().rolls or self.may_finish()
        if not (is_apart and is_one_die) or has_more or (self.then.all and self.otherwise.all):
            return []
        dice, needed = Noun(f"{self.test}", f"{self.test}s"), self.at_least.describe(voice)
        handful = f"{count}{self.test}" if str(count).isdigit() else so_many(count, dice)
        passing, failing = (f"for each die that shows {side} {needed}{NEW_TOPIC}" for side in ("at least", "less than"))
        return [Remark(f"roll {rolled(handful)}{NEW_TOPIC}"), *self.describe_branches(voice, passing, failing, True)]

    def describe(self, voice: Voice) -> list[Statement]:
        bonus, needed = describe_terms(voice, self.plus), self.at_least.describe(voice)
        roll = self.describe_rolling(voice)
        if self.is_pool:
            measure = self.describe_outcome(voice) + bonus
        else:
            roll, measure = roll + bonus.replace(" plus ", " and add ", 1), f"the {'total' if bonus else 'roll'}"
        result = f"{NEW_TOPIC}if {measure} is"
        branches = self.describe_branches(voice, f"{result} at least {needed}", f"{result} less than {needed}", True)
        return [Remark(roll), *branches]


@STEP.word
class Let(Step):
    """Works out amounts once, and names them for the steps that follow. In the flow or a phase a name lasts only for
    its own step, so there `run` a procedure that holds them."""

    verb = "let"
    example = "{let: {surge: {roll: d6, named: surge}}}"

    let: Mapping[str, Amount] = part(keyed(AMOUNT), "Each name, with its amount.")
    results: tuple[Variable, ...]

    def complete(self, data: Map, scope: Scope) -> None:
        entries = RawValue(data, "let", data["let"]).entries()
        self.results = tuple(scope.declare(entry.raw_key(), "number", "result", self) for entry in entries)

    def give_up(self, data: Map, scope: Scope) -> None:
        for entry in RawValue(data, "let", data["let"]).entries():
            scope.declare(entry.raw_key(), "unknown", "result")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Step:
        lowered = [amount.lower(to) for amount in self.let.values()]
        return control.sequence(
            [control.Store(to.bind(name), one) for name, one in zip(self.results, lowered, strict=True)]
        )

    @property
    def reads_first(self) -> Node | None:
        return next(iter(self.let.values()), None)

    def describe_among(self, voice: Voice, before: Sequence[Step], after: Sequence[Step]) -> list[Statement]:
        if len(self.results) != 1:
            return self.describe(voice)
        (result,), (amount,) = self.results, self.let.values()
        if (size := uniform_up_to(amount, voice)) and any(_rules_out_zero(step, size) for step in before):
            return [Remark(f"pick a number {voice.letter_for(result)} from 1 to {size.describe(voice)} at random")]
        if isinstance(amount, Roll) and not amount.is_pool and not isinstance(amount.roll, StatOf):
            if _is_only_tested(result, after):
                voice.numbers[result] = Quantity("the roll")
                return [Remark(f"roll {rolled(amount.describe(voice))}{NEW_TOPIC}")]
        elif _is_used_at_once(result, amount, after) and len(visible(str(said := amount.describe(voice)))) < _SHORT:
            voice.numbers[result] = said
            voice.inlined.add(result)
            return []
        return self.describe(voice)

    def describe(self, voice: Voice) -> list[Statement]:
        statements: list[Statement] = []
        for result, amount in zip(self.results, self.let.values(), strict=True):
            if isinstance(amount, Roll) and (counting := amount.describe_counting(voice, [result])):
                statements.append(counting)
                continue
            said, letter = amount.describe(voice), voice.letter_for(result)
            if isinstance(amount, Roll) and amount.is_pool:
                measure = amount.describe_outcome(voice)
                statements += [Remark(amount.describe_rolling(voice)), Remark(f"let {letter} be {measure}", True)]
                continue
            told = f"let {letter} be {said}"
            if isinstance(amount, Roll) and said.is_figure:
                told = f"roll {rolled(said)} and call the result {letter}"
            elif _adds_to_a_roll(amount) and said.is_figure and said.terms.startswith(" plus "):
                told = f"roll {rolled(said.head)}, add {said.terms.removeprefix(' plus ')} and call the total {letter}"
            statements.append(Remark(told + NEW_TOPIC))
        return statements


def _adds_to_a_roll(amount: Amount) -> bool:
    is_sum = isinstance(amount, Formula) and amount.times is None and not (amount.minus or amount.is_limited)
    return is_sum and isinstance(amount, Formula) and isinstance(amount.of, Roll) and len(amount.plus) == 1


def _uses(name: Variable, *nodes: Node) -> int:
    return sum(found.variable is name for node in nodes for found in node.find(Named))


def _is_used_at_once(name: Variable, amount: Amount, after: Sequence[Step]) -> bool:
    """Whether its one use is the first thing that the next step works out, so that it needs no name."""
    first = after[0].reads_first if after else None
    if first is None or _uses(name, *after) != 1 or _uses(name, first) != 1:
        return False
    if amount.all_facts().rolls and (isinstance(first, Check) or any(one.is_pool for one in amount.find(Roll))):
        return False
    return not first.find(Selector)  # which would work it out for each candidate


def _is_only_tested(name: Variable, after: Sequence[Step]) -> bool:
    """Whether `the roll` would do for its name: it is not added to anything, and no other roll comes after."""
    tested = [one.check for step in after for one in step.find(Check)]
    is_alone = not any(step.all_facts().rolls for step in after)
    return is_alone and _uses(name, *after) == sum(isinstance(one, Named) and one.variable is name for one in tested)


def _rules_out_zero(step: Step, size: Named) -> bool:
    if not (isinstance(step, If) and step.is_guard and isinstance(test := step.if_, Check)):
        return False
    return isinstance(test.check, Named) and test.check.variable is size.variable and test.asks_for_none


def _read_included(raw: RawValue, scope: Scope) -> Steps:
    lists = scope.data.get("steps")
    known = lists if isinstance(lists, Map) else Map()
    if raw.text not in known:
        message = f"{quoted(scope.owner.id)} has no list called {quoted(raw.text)} under `steps`"
        owner = scope.catalogue.ids(scope.owner.role)[scope.owner.id]
        scope.fail("unknown-name", owner.at, message, "Add it, or extend a definition that has it.")
    if raw.text in scope.including or len(scope.including) > 8:
        scope.fail("circular", raw.at, f"{quoted(raw.text)} includes itself, or lists are included more than 8 deep")
    inner = scope.inner()
    inner.including = (*scope.including, raw.text)
    return STEPS.read(RawValue(known, raw.text, known[raw.text]), inner)


@STEP.word
class Include(Step):
    """Does one of the ability's own lists of `steps`, as if it were written here. A base uses it to leave a gap that
    each ability which extends it fills in."""

    verb = "include"
    example = "{include: effect}"

    include: Steps = part(Reader(NAME.schema, _read_included), "The list's name.")

    def facts(self) -> Facts:
        return NO_FACTS

    def sure_steps(self) -> list[Steps]:
        return [self.include]

    def lower(self, to: Lowering) -> state.Step:
        return self.include.lower(to)

    def describe(self, voice: Voice) -> list[Statement]:
        return self.include.describe(voice)


@STEP.word
class EndTurn(Step):
    """The team takes no more actions in this turn. The action in progress still finishes."""

    verb = "end_turn"
    example = "end_turn"

    def facts(self) -> Facts:
        return Facts(writes=(Access("turn", change="up"),))

    def lower(self, to: Lowering) -> state.Step:
        return effects.EndTurn()

    def describe(self, voice: Voice) -> list[Statement]:
        if voice.turn_ends_anyway:
            return []
        return [Clause(Referent(f"the {voice.turn.singular}"), "end", "after this action")]
