"""Words that roll dice."""

from collections.abc import Mapping

from rulewright.english.clauses import Remark, Statement
from rulewright.english.quantities import Quantity
from rulewright.english.wording import series, spoken
from rulewright.language.core.facts import Facts
from rulewright.language.core.families import AMOUNT, STEP, Amount, Step
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Span
from rulewright.language.core.node import part
from rulewright.language.core.readers import NAME, Reader, keyed
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.dice import Die
from rulewright.language.words.paths import StatOf
from rulewright.language.words.rolling import FACES, SOURCE, Faces, Rolling, RollingForOne, describe_count
from rulewright.machine.core import state
from rulewright.machine.nodes import conditions, control, pools
from rulewright.packs.tree import Map

MOST_TALLIES = 8


@AMOUNT.word
class Roll(RollingForOne, Amount):
    """What some dice come to, or a number from a range with each as likely as the next. Only a step may roll."""

    verb = "roll"
    example = "{roll: 2d6, named: damage}"

    roll: Span | Die | StatOf = part(
        SOURCE,
        "A range, dice such as d6, 2d6+1, 4d6kh3, d6! or 6d6>=5, one of the game's `dice`, or a piece's span or die.",
    )
    named: str = part(NAME, "What the log and scenarios call this roll.")

    @property
    def source(self) -> Span | Die | StatOf:
        return self.roll

    def complete(self, data: Map, scope: Scope) -> None:
        if not scope.may_roll:
            message = "a cost, condition, choice or modifier cannot roll, since it is worked out many times"
            scope.fail("misplaced", self.at, message, "Roll in a step, and keep the result with `let`.")
        self.check_dice(data, scope)

    def facts(self) -> Facts:
        return self.roll_facts()

    def lower(self, to: Lowering) -> state.Amount:
        return self.lower_roll(to, told=False)

    def lower_told(self, to: Lowering) -> state.Amount:
        return self.lower_roll(to, told=True)

    def describe(self, voice: Voice) -> Quantity:
        return self.describe_result(voice)


@STEP.word
class RollAndCount(Rolling, Step):
    """Rolls dice once, counts them in several ways, and names each count for the steps that follow."""

    verb = "roll"
    example = "{roll: d6, dice: 4, named: volley, as: {hits: 4-6, criticals: 6}}"

    roll: Span | Die | StatOf = part(
        SOURCE, "Dice such as d6, 5d6 or d6!, one of the game's `dice`, or a piece's span or die."
    )
    named: str = part(NAME, "What the log and scenarios call this roll.")
    counts: Mapping[str, Faces] = part(
        Reader({**keyed(FACES).schema, "minProperties": 1}, keyed(FACES).read),
        "Each name, with what it counts: a symbol, a number, a range, or limits such as `{at_least: 4}`.",
        key="as",
    )

    @property
    def source(self) -> Span | Die | StatOf:
        return self.roll

    @property
    def tallies(self) -> Mapping[str, Faces]:
        return self.counts

    def complete(self, data: Map, scope: Scope) -> None:
        entries = RawValue(data, "as", data["as"]).entries()
        self.results = tuple(scope.declare(one.raw_key(), "number", "result", self) for one in entries)
        if len(entries) > MOST_TALLIES:
            scope.fail("too-large", data.place("as"), f"one roll is counted in at most {MOST_TALLIES} ways")
        self.check_dice(data, scope)

    def give_up(self, data: Map, scope: Scope) -> None:
        for entry in RawValue(data, "as", data["as"]).entries():
            scope.declare(entry.raw_key(), "unknown", "result")

    def facts(self) -> Facts:
        return self.roll_facts()

    def lower(self, to: Lowering) -> state.Step:
        labels, registers = [spoken(name) for name in self.counts], [to.bind(result) for result in self.results]
        if not isinstance(self.roll, StatOf):
            return pools.PoolCounts(self.lower_pool(to, labels), registers)
        (which, variants), step = self.lower_variants(self.roll, to), control.sequence([])
        for place, variant in enumerate(variants):
            counts = pools.PoolCounts(variant.lower_pool(to, labels), registers)
            step = control.If(conditions.Between(which, place, place), counts, step)
        return step

    def describe(self, voice: Voice) -> list[Statement]:
        if counting := self.describe_counting(voice, self.results):
            return [counting]
        counts = [describe_count(faces, voice) for faces in self.counts.values()]
        named = (f"{voice.letter_for(result)} be {count}" for result, count in zip(self.results, counts, strict=False))
        return [Remark(self.describe_rolling(voice)), Remark(f"let {series(named)}", follows=True)]
