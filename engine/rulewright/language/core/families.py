"""Three kinds of word: amounts, conditions and steps. Selectors are in `selecting.py`."""

from collections.abc import Sequence
from typing import ClassVar

from rulewright.english.clauses import Points, Remark, Statement, with_one_subject
from rulewright.english.folding import without_repeats
from rulewright.english.nouns import Trait
from rulewright.english.quantities import Quantity
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import Family, Node, Word, shared
from rulewright.language.core.readers import SCALAR, Reader, listed, read_each
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.sums import Sum
from rulewright.language.core.voice import Voice
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts, control
from rulewright.packs.tree import Map


class Amount(Word):
    def lower(self, to: Lowering) -> state.Amount:
        raise NotImplementedError

    def lower_told(self, to: Lowering) -> state.Amount:
        """As `lower`, for an amount whose arithmetic the log shows."""
        return amounts.Told(self.lower(to), self.label(to))

    @property
    def constant(self) -> int | None:
        """Its value, if it is written as a plain number."""
        return None

    @property
    def is_nothing(self) -> bool:
        """Whether it is sure to be 0, as a rate that a card leaves at 0 is."""
        return False

    @property
    def denominator(self) -> int:
        """What it is divided by when it multiplies, as a percentage from a table is."""
        return 1

    def label(self, to: Lowering) -> str:
        """What the log calls this amount."""
        return ""

    def as_sum(self) -> "Sum[Amount]":
        return Sum(0, ((1, self),))

    def measured_from(self, end: Variable) -> Variable | None:
        """The other end, if it is just a distance to this one."""
        return None

    def highest(self, voice: Voice) -> int | None:
        """The most that it can ever be, if that is known and it is never below 0."""
        return None

    def describe(self, voice: Voice) -> Quantity:
        raise NotImplementedError


class Condition(Word):
    def lower(self, to: Lowering) -> state.Condition:
        raise NotImplementedError

    def conjuncts(self) -> "list[Condition]":
        """As conditions that must all hold."""
        return [self]

    def only_tests(self, variable: Variable) -> bool:
        """Whether it tests that piece or cell, by tests that do not speak of it again."""
        return False

    def describe(self, voice: Voice, holds: bool = True) -> str:
        """A clause which says that it holds, or that it does not. Negation is pushed inward, and so never doubles."""
        raise NotImplementedError

    def plainer(self, voice: Voice) -> "Condition":
        """One that always has the same answer, and is easier to say."""
        return self

    def or_else(self, other: "Condition", voice: Voice) -> "Condition | None":
        """One condition that holds just when either does, if there is a plain one."""
        return None

    def as_trait(self, voice: Voice, member: Variable) -> Trait | None:
        """What it says of a selector's candidate, if that needs no name for the candidate."""
        return None

    def describe_parts(self, voice: Voice) -> list[str]:
        """As clauses that must all hold."""
        return [self.describe(voice)]

    def describe_lead(self, voice: Voice, holds: bool = True) -> str:
        return f"if {self.describe(voice, holds)}"

    def describe_list(self, voice: Voice, lead: str, holds: bool = True) -> Points | None:
        """As a list under a lead such as `use this only if`, where one sentence would be hard to follow."""
        return None

    def describe_after(self, voice: Voice, lead: str) -> Statement:
        """`lead` is followed by `if`."""
        return self.describe_list(voice, f"{lead} if") or Remark(f"{lead} {self.describe_lead(voice)}")

    @property
    def verdict(self) -> bool | None:
        """Its answer, if that is the same in every game."""
        return None


class Step(Word):
    is_finish: ClassVar[bool] = False
    """It ends the procedure that it is in."""
    results: tuple[Variable, ...] = ()
    """Numbers that it names for the steps after it, and that are read only by name."""

    def sure_steps(self) -> "list[Steps]":
        """Those inside it that no condition or roll can skip."""
        return []

    def steps_for_unnamed_pieces(self) -> "tuple[Step, ...]":
        """Those that it repeats for each of some pieces, if it gives them no name for the piece."""
        return ()

    @property
    def defaults_to_self(self) -> bool:
        """Whether it is done to the acting piece only because it names no other."""
        return False

    def may_finish(self) -> bool:
        return any(step.is_finish for step in self.find(Step))

    def lower(self, to: Lowering) -> state.Step:
        raise NotImplementedError

    def describe(self, voice: Voice) -> list[Statement]:
        raise NotImplementedError

    def describe_among(self, voice: Voice, before: "Sequence[Step]", after: "Sequence[Step]") -> list[Statement]:
        """As one of a list of steps, whose neighbours may say some of it."""
        return self.describe(voice)

    @property
    def reads_first(self) -> "Node | None":
        """The part of it that is worked out just once, before it changes anything."""
        return None

    @property
    def always_finishes(self) -> bool:
        return self.is_finish

    @property
    def vacates(self) -> Variable | None:
        """The piece whose cell is sure to be empty afterwards."""
        return None


AMOUNT = Family[Amount](
    "amount", "an amount", "A number, a name or a path such as `target.life`, or a word that works one out.", SCALAR
)
CONDITION = Family[Condition](
    "condition",
    "a condition",
    "True, false, a name that stands for one of those, or a word that tests something.",
    SCALAR,
    "To compare an amount, put it under `check`, as in `{check: AMOUNT, at_most: 2}`.",
)
STEP = Family[Step]("step", "a step", "One thing that happens.", [])


class Steps(Node):
    """Steps in order. A name that one of them declares is in view for those after it."""

    all: tuple[Step, ...] = ()

    def lower(self, to: Lowering) -> state.Step:
        lowered = [step.lower(to) for step in self.all]
        if any(step.results for step in self.all):
            self._mark_last_uses(lowered, to)
        return control.sequence(lowered)

    def _mark_last_uses(self, lowered: list[state.Step], to: Lowering) -> None:
        unseen = {result for step in self.all for result in step.results}
        for step, node in zip(reversed(self.all), reversed(lowered), strict=True):
            leaves = control.flattened([node])
            if leaves and (last_used := unseen & step.variables()):
                unseen -= last_used
                to.last_uses.setdefault(leaves[-1], []).extend(to.held[result] for result in last_used)

    @property
    def always_finishes(self) -> bool:
        return bool(self.all) and self.all[-1].always_finishes

    def describe(self, voice: Voice) -> list[Statement]:
        statements: list[Statement] = []
        voice.vacated = None
        for place, step in enumerate(self.all):
            said = step.describe_among(voice, self.all[:place], self.all[place + 1 :])
            shared = with_one_subject(statements[-1], said[0]) if statements and len(said) == 1 else None
            if shared and all(_is_unaffected_by(step, earlier) for earlier in self.all[:place]):
                said = [shared]
            statements += said
            voice.vacated = step.vacates
        voice.vacated = None
        return without_repeats(statements) if len(statements) > 1 else statements


def _is_unaffected_by(step: Step, before: Step) -> bool:
    """Whether it would find the same things had the other not been done."""
    one, other = step.all_facts(), before.all_facts()
    changes_who_plays = other.adds_pieces or any(write.part in ("cell", "class", "owner") for write in other.writes)
    return not (changes_who_plays or one.rolls or other.rolls) and not any(
        write.overlaps(read) for write in other.writes for read in one.reads
    )


def _read_steps(raw: RawValue, scope: Scope) -> Steps:
    inner = scope.inner()
    inner.may_roll = True
    return Steps(raw.at, all=tuple(read_each(raw.entries(), lambda entry: STEP.read(entry, inner))))


STEPS = Reader(shared("steps", lambda: {**listed(STEP).schema, "x-expects": "a list of steps"}), _read_steps)
NO_STEPS = Steps(Map().at)


def without_dice(scope: Scope) -> Scope:
    """Conditions and selectors are tested as often as the engine likes, so they may not roll."""
    inner = scope.inner()
    inner.may_roll = False
    return inner
