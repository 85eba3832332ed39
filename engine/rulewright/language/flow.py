"""The order of play, and the endings."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rulewright.language import board_steps, control, procedures  # noqa: F401  (every step is a word of the flow too)
from rulewright.language.definition import Definition
from rulewright.language.families import AMOUNT, CONDITION, STEP, Amount, Condition, Step, without_dice
from rulewright.language.lowering import Lowering
from rulewright.language.names import Ref, Span, Variable
from rulewright.language.node import Family, Node, Word, part, shared
from rulewright.language.piece_tests import PIECE_TEST, PieceTest
from rulewright.language.readers import NAME, SPAN, Reader, listed, names, one_of, read_each, ref, whole
from rulewright.language.scope import Scope, Spot
from rulewright.language.statuses import ABILITIES
from rulewright.machine import acting, amounts, endings, flow, layout, state
from rulewright.machine.selectors import Filter
from rulewright.packs.tree import Map


@dataclass(eq=False)
class Schedule:
    """The instructions made so far, and ways to make those that need the whole of the rules."""

    to: Lowering
    seats: list[int]
    """Slots in which loops over the teams keep their place."""
    act: "Callable[[Act, Filter | None, Filter | None], acting.Act]"
    upkeep: Callable[[bool, list[str]], flow.Instruction]
    judge: Callable[[str], endings.Endings]
    instructions: list[flow.Instruction] = field(default_factory=list)
    acts: "dict[int, Act]" = field(default_factory=dict)

    def add(self, instruction: flow.Instruction) -> None:
        self.instructions.append(instruction)

    def loop_over_teams(self, body: "Sequence", in_turns: bool, going: state.Condition | None) -> None:
        seat, entry = self.seats.pop(), len(self.instructions)
        self.add(flow.Instruction())
        body.schedule(self)
        self.instructions[entry] = flow.EnterLoop(seat, len(self.instructions))
        self.add(flow.NextTeam(self.to.teams, seat, entry + 1, in_turns, going))
        self.seats.append(seat)


class FlowWord(Word):
    def schedule(self, plan: Schedule) -> None:
        raise NotImplementedError


FLOW = Family[Word]("flow", "a step of the flow", "One part of the order of play: a word of the flow, or any step.", [])


class Sequence(Node):
    """Words of the flow and plain steps, in order."""

    all: tuple[Word, ...] = ()

    def schedule(self, plan: Schedule) -> None:
        for word in self.all:
            if isinstance(word, FlowWord):
                word.schedule(plan)
            else:
                assert isinstance(word, Step)
                plan.add(flow.Do(plan.to.world, word.lower(plan.to)))


def _read_sequence(spot: Spot, scope: Scope) -> Sequence:
    def read_one(entry: Spot) -> Word:
        inner = scope.inner()  # registers do not last from one decision to the next, so neither may a name
        inner.may_roll = True
        return FLOW.read(entry, inner)

    return Sequence(spot.at, all=tuple(read_each(spot.entries(), read_one)))


SEQUENCE = Reader(shared("sequence", lambda: listed(FLOW).schema), _read_sequence)
NO_SEQUENCE = Sequence(Map().at)
_UNIT = one_of("turns", "rounds")


@FLOW.word
class TakeTurns(FlowWord):
    """The teams take turns, in order, from the first. A team that is out of the game is passed over."""

    verb = "take_turns"
    example = "{take_turns: [{act: [action]}, {check_endings: turn_end}]}"

    take_turns: Sequence = part(SEQUENCE, "One turn. `you` is the team whose turn it is.")
    while_: Condition | None = part(CONDITION, "Tested before each turn. Without it, turns go on to the end.", None)

    def schedule(self, plan: Schedule) -> None:
        plan.loop_over_teams(self.take_turns, True, self.while_.lower(plan.to) if self.while_ else None)


@FLOW.word
class EachTeam(FlowWord):
    """Each team, in order, does something once. It does not count as a turn."""

    verb = "each_team"
    example = "{each_team: [{act: [action]}]}"

    each_team: Sequence = part(SEQUENCE, "What it does. `you` is that team.")

    def schedule(self, plan: Schedule) -> None:
        plan.loop_over_teams(self.each_team, False, None)


@FLOW.word
class Rounds(FlowWord):
    """Round follows round until the game ends."""

    verb = "rounds"
    example = "{rounds: [{each_team: [{act: [action]}]}, {check_endings: round_end}]}"

    rounds: Sequence = part(SEQUENCE, "One round.")

    def schedule(self, plan: Schedule) -> None:
        start = len(plan.instructions)
        self.rounds.schedule(plan)
        plan.add(flow.NextRound(start))


@FLOW.word
class Act(FlowWord):
    """The team acts with one piece, to which its first action commits it. It goes on until an ability ends the turn,
    the piece is removed or can do nothing more, or the game is about to be decided. A team that can do nothing is
    passed over."""

    verb = "act"
    example = "{act: [action], by: {has: energy}}"

    act: tuple[Ref, ...] = part(ABILITIES, "What the piece may use: ability types, abilities or tags.")
    by: PieceTest | None = part(PIECE_TEST, "Which of the team's pieces may be chosen.", None)
    first: PieceTest | None = part(PIECE_TEST, "If any of those passes this too, one that does must be chosen.", None)
    anytime: tuple[Ref, ...] = part(ABILITIES, "What any of the team's pieces may use, with no commitment.", ())
    or_stop: Ref | None = part(
        ref("ability"), "An ability with no piece, choice or step, by which a team with no piece to choose stops.", None
    )

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        return without_dice(scope)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.or_stop and any(scope.catalogue.peek(self.or_stop, key) for key in ("choose", "do", "cost")):
            message = "the ability that stops has no piece, and so can have no choice, cost or step"
            scope.fail("misplaced", data.place("or_stop"), message)

    def schedule(self, plan: Schedule) -> None:
        eligible, first = (test.lower_filter(plan.to) if test else None for test in (self.by, self.first))
        plan.acts[len(plan.instructions)] = self
        plan.add(plan.act(self, eligible, first))


@FLOW.word
class RollForOrder(FlowWord):
    """Each team rolls, in seat order, and from then on the highest plays first. Tied teams roll again among
    themselves, the highest tie first."""

    verb = "roll_for_order"
    example = "{roll_for_order: d20, named: order}"

    roll_for_order: Span = part(SPAN, "The die.")
    named: str = part(NAME, "What the log and scenarios call this roll.")
    plus: Amount | None = part(AMOUNT, "An amount that each team adds.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.roll_for_order.low == self.roll_for_order.high:
            scope.fail("out-of-range", data.place("roll_for_order"), "a die with one face can never break a tie")

    def schedule(self, plan: Schedule) -> None:
        bonus = self.plus.lower(plan.to) if self.plus else amounts.Constant(0)
        plan.add(flow.RollForOrder(plan.to.teams, self.named, self.roll_for_order.low, self.roll_for_order.high, bonus))


@FLOW.word
class Upkeep(FlowWord):
    """Statuses do their work for the turn or the round, one status at a time. The fallen are removed together after."""

    verb = "upkeep"
    example = "{upkeep: turns, order: [stunned]}"

    upkeep: str = part(_UNIT, "`turns` for `each_turn` and `each_own_turn`; `rounds` for `each_round`.")
    order: tuple[Ref, ...] = part(listed(ref("status")), "The statuses that go first. The rest follow by id.", ())

    def schedule(self, plan: Schedule) -> None:
        plan.add(plan.upkeep(self.upkeep == "rounds", [status.id for status in self.order]))


@FLOW.word
class CountDown(FlowWord):
    """Statuses that last so many turns, or rounds, lose one, and those that have run out end."""

    verb = "count_down"
    example = "{count_down: turns}"

    count_down: str = part(_UNIT, "Which durations.")

    def schedule(self, plan: Schedule) -> None:
        with plan.to.block() as block:
            plan.add(flow.CountDown(plan.to.world, list(plan.to.statuses.values()), self.count_down == "rounds", block))


@FLOW.word
class CheckEndings(FlowWord):
    """Tests the endings: wins and losses for all teams at once, and then draws. If all who are left lose together,
    or several win, the game is a draw; a team that loses is out, and the last one in wins."""

    verb = "check_endings"
    example = "{check_endings: turn_end}"

    check_endings: str = part(NAME, "A name for this moment, which an ending's `only_at` can use.")

    def schedule(self, plan: Schedule) -> None:
        plan.add(flow.Judge(plan.judge(self.check_endings)))


class Scheduled(Definition):
    you: Variable

    def open(self, scope: Scope) -> None:
        self.you = scope.implicit("you", "team", "you")


class Phase(Scheduled):
    """A named part of the order of play, which the book explains under its own heading and a mod can patch."""

    role = "phase"

    do: Sequence = part(SEQUENCE, "What happens.")
    size: int

    def complete(self, data: Map, scope: Scope) -> None:
        self.size = scope.words[0]


@FLOW.word
class PlayPhase(FlowWord):
    """Plays a phase."""

    verb = "phase"
    example = "{phase: tidy_up}"

    phase: Phase = part(
        Reader(names("phase"), lambda spot, scope: scope.definition(spot, "phase", Phase)), "The phase."
    )

    def complete(self, data: Map, scope: Scope) -> None:
        scope.count_words(self.phase.size, self.at)

    def schedule(self, plan: Schedule) -> None:
        plan.to.bind(self.phase.you, layout.YOU)
        self.phase.do.schedule(plan)


FLOW.admit(STEP)


class Ending(Scheduled):
    """A way for the game to end. It has one of `win_if`, `lose_if` and `draw_if`; in the first two, `you` is each
    team in turn."""

    role = "ending"

    win_if: Condition | None = part(CONDITION, "A team wins if this holds for it.", None)
    lose_if: Condition | None = part(CONDITION, "A team is out if this holds for it.", None)
    draw_if: Condition | None = part(CONDITION, "The game is a draw if this holds.", None)
    countdown: int = part(
        whole(), "For a draw: it comes this many checks after the condition first holds, or the game starts so.", 0
    )
    only_at: str = part(NAME, "The name of the one `check_endings` that tests it; all do, if left out.", "")

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data.keys() & {"win_if", "lose_if", "draw_if"}) != 1:
            fix = "Give exactly one of `win_if`, `lose_if` and `draw_if`."
            scope.fail("missing-key", self.at, "an ending needs one condition", fix)
        if self.countdown and self.draw_if is None:
            scope.fail("misplaced", data.key_place("countdown"), "only a draw can have a countdown")

    def lower(self, to: Lowering, index: int, slot: int) -> endings.Ending:
        to.bind(self.you, layout.YOU)
        verdict = endings.WIN if self.win_if else endings.LOSE if self.lose_if else endings.TIE
        condition = self.win_if or self.lose_if or self.draw_if
        assert condition is not None
        return endings.Ending(index, verdict, condition.lower(to), self.countdown, slot)
