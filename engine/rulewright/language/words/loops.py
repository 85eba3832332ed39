"""Steps that do other steps several times."""

from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import product

from rulewright.english.clauses import Clause, Remark, Statement, branch
from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.english.nouns import Noun, Referent
from rulewright.english.wording import indefinite, looks_plural
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.families import (
    AMOUNT,
    CONDITION,
    NO_STEPS,
    STEP,
    STEPS,
    Amount,
    Condition,
    Step,
    Steps,
    without_dice,
)
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Type, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, NAME, RAW, Reader, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Loop, Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.words.cards.selecting import Cards
from rulewright.language.words.control import If, Test
from rulewright.language.words.effects import PIECES
from rulewright.language.words.paths import StatOf
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts, conditions, control
from rulewright.packs.tree import Map

_TIMES = Noun("time", "times")
_RUNNING = ("make", "roll", "carry out")  # the verbs for a procedure


def _visited(*kinds: Type) -> Reader[Selector]:
    def read(raw: RawValue, scope: Scope) -> Selector:
        found = selector_of(*kinds).read(raw, scope)
        if isinstance(found, Cards):
            found.need_one_zone("a card that is visited", "Write a step for each zone.", scope)
        return found

    return Reader(SELECTOR.schema, read)


class Visiting(Step):
    """A step whose `do` speaks of one of the things that a selector finds."""

    as_: RawValue | None
    member: Variable | None = None

    @property
    def visited(self) -> Selector:
        raise NotImplementedError

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name != "do":
            return scope
        inner = scope.inner()
        if self.as_ is not None:
            self.member = inner.declare(self.as_, "unknown", "member")
        if not failed:
            if self.visited.type == "team":
                self.member = inner.names["you"] = self.member or Variable("you", "team", "member")
            if self.member is not None:
                self.visited.annotate(self.member)
        return inner

    def all_facts(self, but: object = None) -> Facts:
        facts = super().all_facts(but)
        return facts.renamed({self.member: self.visited.sole}) if self.member else facts


@STEP.word
class ForEach(Visiting):
    """Does the same for each thing that a selector finds. Which things those are is settled first. Pieces, cells and
    areas are taken all at once: each visit finds the position as it was before the step, with only its own changes.
    Teams, statuses and cards are taken one at a time, and so is anything under `in_order`, or in a loop that keeps a
    count or tests a store which it uses up, or asks a question."""

    verb = "for_each"
    example = "{for_each: {pieces: enemy, within: nearby}, as: victim, do: [{lose: {life: 5}, who: victim}]}"

    for_each: Selector = part(_visited("piece", "cell", "area", "team", "status", "card"), "What to visit.")
    as_: RawValue | None = part(RAW, "A name for the one being visited. A team needs none: it is `you`.", None)
    do: Steps = part(STEPS, "What happens for each.")

    @property
    def visited(self) -> Selector:
        return self.for_each

    def facts(self) -> Facts:
        return self.for_each.loop_facts(self.in_order)

    @cached_property
    def in_order(self) -> bool:
        return (
            self.for_each.in_order
            or self.for_each.type in ("team", "status", "card")
            or self._asks()
            or self._keeps_count()
        )

    def _asks(self) -> bool:
        return "questions" in self.do.all_facts().conventions

    def _keeps_count(self) -> bool:
        """Whether its visits hand something on, which needs them in order: it asks how much is left of a store that
        they all draw on, or reads a count that it has just changed."""

        def shared(facts: Facts) -> list[Access]:
            return [write for write in facts.writes if write.whose is None or write.whose is not self.member]

        def is_one_store(read: Access, write: Access) -> bool:
            return read.overlaps(write) and read.whose is not None and read.whose is write.whose

        changed: list[Access] = []
        for facts in (step.all_facts() for step in self.do.all):
            if any(is_one_store(*pair) for pair in product(facts.reads, changed) if pair[0].part == "stat"):
                return True
            changed += shared(facts)
        for reads in self.do.all_facts().tests:
            is_about_member = self.member is not None and any(read.whose is self.member for read in reads)
            for read, write in product(reads, changed):
                if is_one_store(read, write) or (read.part == write.part == "cell" and not is_about_member):
                    return True
        return False

    def sure_steps(self) -> list[Steps]:
        return [self.do]

    def steps_for_unnamed_pieces(self) -> tuple[Step, ...]:
        return self.do.all if self.as_ is None and self.for_each.type == "piece" else ()

    def lower(self, to: Lowering) -> state.Step:
        loop = Loop(self.do.all_facts(), self.member, self.in_order)
        return self.for_each.lower_each(to, loop, lambda _: self.do.lower(to))

    def describe(self, voice: Voice) -> list[Statement]:
        is_told = self.for_each.type not in ("team", "status", "card") and self.in_order
        selector, steps = self.for_each, self.do
        moves = any(write.part == "cell" and write.change == "set" for write in steps.all_facts().writes)
        if self.member and not moves:
            voice.unmoved.add(self.member)
            selector, steps = self._narrowed(voice) or (selector, steps)
        return selector.describe_each(voice, self.member, lambda _: steps.describe(voice), is_told)

    def _narrowed(self, voice: Voice) -> tuple[Selector, Steps] | None:
        """With a test that all its steps are under moved into its selector, where that is easier to say."""
        only, selector = self.do.all[0] if len(self.do.all) == 1 else None, self.for_each
        if not isinstance(only, If) or only.otherwise.all or self.in_order or selector.where or selector.rank:
            return None
        narrow = copy(selector)
        narrow.member, narrow.where = self.member or selector.member, only.if_
        return (narrow, only.then) if only.if_.as_trait(voice, narrow.member) else None


@STEP.word
class ForOne(Visiting):
    """Does something for just one of the things that a selector finds: one at random, or else the first. That is the
    first row by row, the first team in the order of play, or the topmost card."""

    verb = "for_one"
    example = (
        "{for_one: {pieces: enemy}, as: victim, at_random: true, named: aim, do: [{lose: {life: 5}, who: victim}],"
        " otherwise: [{gain: {life: 1}}]}"
    )

    for_one: Selector = part(_visited("piece", "cell", "area", "team", "card"), "What to pick from.")
    as_: RawValue | None = part(RAW, "A name for the one that is picked. A team needs none: it is `you`.", None)
    at_random: bool = part(FLAG, "Each is as likely as the next. The roll is its place among them, from 1.", False)
    named: str = part(NAME, "With `at_random`: what the log and scenarios call the roll.", "")
    do: Steps = part(STEPS, "What happens for it.")
    otherwise: Steps = part(STEPS, "What happens if there is none.", NO_STEPS)

    @property
    def visited(self) -> Selector:
        return self.for_one

    def complete(self, data: Map, scope: Scope) -> None:
        if self.at_random and self.for_one.type == "card":
            fix = "Use `draw` with `at_random`, or `shuffle` the zone first."
            scope.fail("misplaced", data.key_place("at_random"), "this roll would tell how many cards pass", fix)
        if self.at_random and not self.named:
            fix = "Add `named`, for the log and scenarios."
            scope.fail("missing-key", data.key_place("at_random"), "a pick at random is a roll, and needs a name", fix)
        if self.named and not self.at_random:
            scope.fail("misplaced", data.key_place("named"), "nothing is rolled here", "Add `at_random: true`.")

    def facts(self) -> Facts:
        order = Facts(rolls=(None,)) if self.at_random else self.for_one.loop_facts(in_order=True)
        return Facts.sum([order, Facts(tests=(self.for_one.all_facts().reads,))])

    def lower(self, to: Lowering) -> state.Step:
        register = to.new_registers()  # counts down, to 0 at the one that is picked
        left, one, nothing = amounts.Register(register), amounts.Constant(1), control.sequence([])

        def visit(_member: int) -> state.Step:
            count = control.Store(register, amounts.Sum(left, one, -1, None))
            return control.sequence([count, control.If(conditions.Between(left, 0, 0), self.do.lower(to), nothing)])

        place = amounts.RollUpTo(self.named, self.for_one.lower_count(to)) if self.at_random else one
        visits = self.for_one.lower_each(to, Loop(self.do.all_facts(), self.member, True), visit)
        if_none = control.If(conditions.Between(left, 1, 1), self.otherwise.lower(to), nothing)
        return control.sequence([control.Store(register, place), visits, if_none])

    def describe(self, voice: Voice) -> list[Statement]:
        selector = self.for_one
        if only := selector.describe_only(voice):
            voice.call(self.member, only[0])
            found, otherwise = self.do.describe(voice), self.otherwise.describe(voice)
            if found:
                return [*branch(f"if {only[1]}", found), *branch("otherwise", otherwise, follows=True)]
        sort = selector.describe_fully(voice)
        first = "topmost" if selector.type == "card" else "first"
        picked = f"at random {sort.one}" if self.at_random else f"the {first} {sort.phrase()}"
        with voice.visiting(sort.name, selector.variables() - {selector.member}) as text:
            lead = Remark(voice.call(self.member, text).introduced(f"pick {picked}"))
            found = branch("if there is one", self.do.describe(voice), follows=True)
        return [lead, *found, *branch(f"if there is none{NEW_TOPIC}", self.otherwise.describe(voice), follows=True)]


@STEP.word
class Chain(Step):
    """Does something to a piece, then jumps to the nearest piece that it has not yet visited, and so on."""

    verb = "chain"
    example = (
        "{chain: target, as: victim, jumps: 2, to: {pieces: enemy, within: nearby, from: victim},"
        " do: [{lose: {life: 5}, who: victim}]}"
    )

    chain: Variable = part(variable("piece"), "The first piece.")
    as_: RawValue = part(RAW, "A name for the piece being visited.")
    jumps: Amount = part(AMOUNT, "How many times it jumps, at most.")
    to: Selector = part(PIECES, "Where it may jump. Of pieces equally near, it takes the one on the first cell.")
    do: Steps = part(STEPS, "What happens to each.")
    member: Variable = None  # type: ignore[assignment]

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name not in ("to", "do"):
            return scope
        if not isinstance(self.as_, RawValue):
            return None
        inner = scope.inner()
        self.member = inner.names[self.as_.text] = self.member or inner.declare(self.as_, "piece", "member", self)
        return inner

    def facts(self) -> Facts:
        return Facts(reads=(Access("cell"),))

    def all_facts(self, but: object = None) -> Facts:
        return super().all_facts(but).renamed({self.member: None})

    def lower(self, to: Lowering) -> state.Step:
        first, jumps, register = to.held[self.chain], self.jumps.lower(to), to.bind(self.member)
        with to.block() as block:
            return control.Chain(to.board, first, jumps, self.to.lower(to), block, register, self.do.lower(to))

    def describe(self, voice: Voice) -> list[Statement]:
        voice.call(self.member, voice.the(self.chain))
        first = self.do.describe(voice)
        voice.call(self.member, Referent("the last one affected"))
        nearest, jumps = self.to.describe_fully(voice).phrase(), self.jumps.describe(voice)
        times = "once," if str(jumps) == "1" else f"up to {jumps.count_of(_TIMES)}, each time"
        remarks = [
            f"this effect then jumps {times} to the nearest {nearest}",
            f"it never returns to {indefinite(voice.piece.singular)} that it has affected",
            f"of {voice.piece.plural} equally near, take the one in the lowest row, then the leftmost{NEW_TOPIC}",
        ]
        return [*first, *(Remark(text, follows=True) for text in remarks)] if first else []


@STEP.word
class Repeat(Step):
    """Does the same several times."""

    verb = "repeat"
    example = "{repeat: 3, do: [{lose: {life: {roll: d6, named: damage}}, who: target}]}"

    repeat: Amount = part(AMOUNT, "How many times.")
    until: Condition | None = part(CONDITION, "It stops early once this holds, as tested before each time.", None)
    as_: RawValue | None = part(RAW, "A name for which time it is, counted from 1.", None)
    do: Steps = part(STEPS, "What happens each time.")
    time: Variable | None = None

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name == "do" and self.as_ is not None:
            scope = scope.inner()
            self.time = scope.declare(self.as_, "number", "result", self)
        return without_dice(scope) if name == "until" else scope

    def facts(self) -> Facts:
        return Facts(tests=(self.until.all_facts().reads,)) if self.until else NO_FACTS

    def sure_steps(self) -> list[Steps]:
        return [] if self.until else [self.do]

    def _lower_body(self, to: Lowering) -> state.Step:
        body = self.do.lower(to)
        return control.If(self.until.lower(to), control.sequence([]), body) if self.until else body

    def lower(self, to: Lowering) -> state.Step:
        times = self.repeat.lower(to)
        if self.time is None:
            return control.Repeat(times, self._lower_body(to))
        register = to.bind(self.time)
        count = control.Store(register, amounts.Sum(amounts.Register(register), amounts.Constant(1), 1, None))
        body = control.sequence([count, self._lower_body(to)])
        return control.sequence([control.Store(register, amounts.Constant(0)), control.Repeat(times, body)])

    def describe(self, voice: Voice) -> list[Statement]:
        count, letter = self.repeat.describe(voice), self.time and voice.letter_for(self.time)
        stop = f"{self.until.describe(voice)}{NEW_TOPIC}" if self.until else ""
        test = self.do.all[0] if len(self.do.all) == 1 and not (letter or stop) else None
        if isinstance(test, Test) and (handful := test.describe_many(voice, count)):
            return handful
        body = self.do.describe(voice)
        if letter:
            counting = f"count from 1 up to {count}{stop and f' or until {stop}'}"
            return branch(f"{counting}, and for each number {letter} do this", body, joint=":")
        if str(count) == "1":
            return branch(f"unless {stop}", body) if stop else body
        times = "twice" if str(count) == "2" else count.count_of(_TIMES)
        if isinstance(self.repeat, StatOf) and self.repeat.measure == "current" and looks_plural(visible(str(count))):
            times = f"once for each of {count}"
        if stop:
            return branch(f"do this {times}, or until {stop}", body, joint=":")
        only = body[0] if len(body) == 1 else None
        is_short = count.is_simple or times.startswith("once ")
        if is_short and isinstance(only, Clause) and only.verb in _RUNNING and "," not in only.rest:
            return [replace(only, rest=f"{only.rest} {times}")]
        return branch(f"do this {times}", body, joint=":")
