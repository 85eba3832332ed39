"""Turns the words of the flow into a list of instructions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from rulewright.english.clauses import Statement
from rulewright.language.core.families import STEP, Step
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Family, Node, Word, shared
from rulewright.language.core.readers import Reader, listed, read_each
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.machine.core import layout, state
from rulewright.machine.decisions import acting, endings, flow
from rulewright.machine.decisions.piece_loop import LoopSlots, WithChosen
from rulewright.machine.nodes.history import BeginTurn
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs.tree import Map


class Decision(NamedTuple):
    """What a team may do when it is asked."""

    abilities: tuple[Ref, ...]
    anytime: tuple[Ref, ...]
    or_stop: Ref | None
    eligible: Filter | None
    first: Filter | None
    chosen_slot: int
    """Inside a loop over pieces, where the piece is kept; elsewhere NOTHING."""


@dataclass(eq=False)
class Schedule:
    """The instructions made so far, and ways to make those that need the whole of the rules."""

    to: Lowering
    seats: list[int]
    """Slots in which loops over the teams keep their place."""
    loop_slots: LoopSlots
    act: Callable[[Decision], acting.Act]
    upkeep: Callable[[bool, list[str], bool], flow.Instruction]
    judge: Callable[[str], endings.Endings]
    instructions: list[flow.Instruction] = field(default_factory=list)
    acts: dict[int, Word] = field(default_factory=dict)
    open_seat: int = layout.NOTHING
    """The slot of the innermost loop that is being scheduled."""
    ranking: Word | None = None
    """The roll that a position's own order of play replaces, until it has been scheduled."""
    ranks_in_opening: bool = False
    piece: Variable | None = None
    """Inside a loop over pieces, its `self`."""

    def add(self, instruction: flow.Instruction) -> None:
        self.instructions.append(instruction)

    @contextmanager
    def skipped_if_ordered(self, last: bool) -> Iterator[None]:
        entry = len(self.instructions)
        self.add(flow.Instruction())
        yield
        self.instructions[entry] = flow.SkipIfOrdered(len(self.instructions), last)

    def begin_turn(self) -> None:
        if self.to.history is not None:
            self.add(flow.Do(self.to.world, BeginTurn(self.to.history)))

    def loop_over_teams(self, body: "Sequence", in_turns: bool, once: bool, going: state.Condition | None) -> None:
        seat, entry = self.seats.pop(), len(self.instructions)
        self.add(flow.Instruction())
        outer, self.open_seat = self.open_seat, seat
        if in_turns:
            self.begin_turn()
        body.schedule(self)
        self.open_seat = outer
        self.instructions[entry] = flow.EnterLoop(seat, len(self.instructions))
        self.add(flow.NextTeam(self.to.teams, seat, outer, entry + 1, in_turns, once, going))
        self.seats.append(seat)


class FlowWord(Word):
    is_decision: ClassVar[bool] = False
    is_loop: ClassVar[bool] = False
    how_to_end: ClassVar[str] = "Move those steps inside it."
    """The fix for steps that come after it, if it is endless."""

    @property
    def makes_turns(self) -> bool:
        """Whether each pass through its steps is a turn."""
        return False

    @property
    def makes_rounds(self) -> bool:
        return False

    @property
    def is_endless(self) -> bool:
        """Whether it repeats its steps until the game ends."""
        return False

    @property
    def body(self) -> "Sequence":
        """The steps that it plays."""
        return self.stands_for or next((one for one in vars(self).values() if isinstance(one, Sequence)), NO_SEQUENCE)

    @property
    def stop(self) -> Ref | None:
        """The ability by which a team with no piece to act with ends this decision."""
        return None

    @property
    def stands_for(self) -> "Sequence | None":
        """The steps that are played in its place, if it only names them."""
        return None

    def commits(self, voice: Voice) -> bool:
        """Whether a team may have to stay with one piece for several actions."""
        return False

    def schedule(self, plan: Schedule) -> None:
        raise NotImplementedError

    def describe(self, voice: Voice) -> list[Statement]:
        raise NotImplementedError

    def describe_alone(self, voice: Voice) -> list[Statement]:
        """As the only step of a sequence, where it needs no heading."""
        return self.describe(voice)


FLOW = Family[Word]("flow", "a step of the flow", "One part of the order of play: a word of the flow, or any step.", [])


class Sequence(Node):
    """Words of the flow and plain steps, in order."""

    all: tuple[Word, ...] = ()

    def schedule(self, plan: Schedule) -> None:
        for word in self.all:
            if isinstance(word, FlowWord):
                is_ranking = word is plan.ranking
                if is_ranking or (plan.ranking and plan.ranks_in_opening and _only_decides(word, plan.ranking)):
                    ranking, plan.ranking = plan.ranking, None
                    with plan.skipped_if_ordered(is_ranking):
                        word.schedule(plan)
                    plan.ranking = None if is_ranking else ranking
                else:
                    word.schedule(plan)
            else:
                assert isinstance(word, Step)
                asked = len(plan.to.questions)
                step = word.lower(plan.to)
                if plan.piece is not None and plan.piece in word.variables():
                    step = WithChosen(plan.loop_slots, plan.to.held[plan.piece], step)
                if len(plan.to.questions) > asked:
                    plan.to.asking.add(step)
                plan.add(flow.Do(plan.to.world, step))

    def describe(self, voice: Voice) -> list[Statement]:
        words = [word for word in self.all if isinstance(word, FlowWord | Step)]
        if len(words) == 1 and isinstance(words[0], FlowWord):
            return words[0].describe_alone(voice)
        return [statement for word in words for statement in word.describe(voice)]


def words_played(node: Node) -> Iterator[Word]:
    """In the order of play, with the phases written out."""
    for word in node.find(Word):
        yield word
        if isinstance(word, FlowWord) and word.stands_for:
            yield from words_played(word.stands_for)


def _only_decides(word: FlowWord, ranking: Word) -> bool:
    """Whether it is a loop or decision that asks the teams something, and does not hold the roll for order."""
    words = list(words_played(word))
    decides = any(isinstance(one, FlowWord) and one.is_decision for one in words)
    return decides and word.stands_for is None and ranking not in words


def _read_sequence(raw: RawValue, scope: Scope) -> Sequence:
    lapsed = set(scope.lapsed)

    def read_one(entry: RawValue) -> Word:
        inner = scope.inner()  # registers do not last from one decision to the next, so neither may a name
        inner.may_roll, inner.lapsed = True, frozenset(lapsed)
        if isinstance(entry.value, Map) and not entry.value.keys() & STEP.words.keys():
            inner.names.pop("self", None)  # only a plain step has the piece of a loop put back in a register
        word = FLOW.read(entry, inner)
        lapsed.update(inner.names.keys() - scope.names.keys())
        return word

    return Sequence(raw.at, all=tuple(read_each(raw.entries(), read_one)))


SEQUENCE = Reader(shared("sequence", lambda: listed(FLOW).schema), _read_sequence)
NO_SEQUENCE = Sequence(Map().at)
