"""The step that asks teams or pieces for an answer, and carries their answers out."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rulewright.machine.core import notes
from rulewright.machine.core.errors import Interrupted, RulesError
from rulewright.machine.core.ints import append, vec
from rulewright.machine.core.layout import (
    ABILITY,
    ACTION_WIDTH,
    ACTOR,
    CHOICE,
    DECIDER,
    NOTHING,
    ORDER,
    OUT,
    PC,
    PRESENT,
    SELF,
    TEAM,
    ZERO,
)
from rulewright.machine.core.state import Condition, State, Step, value_in
from rulewright.machine.core.vectors import copied, sort
from rulewright.machine.decisions.abilities import Ability, Visitor
from rulewright.machine.decisions.acting import Act
from rulewright.machine.decisions.checks import Check
from rulewright.machine.decisions.program import Actions
from rulewright.machine.decisions.resuming import Answer, Progress, Run, run_of
from rulewright.machine.decisions.scripts import Script
from rulewright.machine.model.world import World
from rulewright.machine.nodes.control import CANCELLED
from rulewright.machine.nodes.selectors import Selector

DEEPEST_ANSWER: Final[i64] = 20  # answers to answers; the last of them cannot be answered
MOST_QUESTIONS: Final[i64] = 1_000  # that one action, or one step of the flow, asks

FlowPlace = tuple[i64, i64, i64]  # PC, DECIDER and ACTOR


class Reply:
    """One sort of answer. `names` has, for each choice that the asker speaks of, its level and a register."""

    def __init__(self, abilities: set[int], names: list[tuple[int, int]], test: Condition | None, then: Step) -> None:
        self.marks: Final = vec[i64]([int(index in abilities) for index in range(max(abilities, default=0) + 1)])
        self.names: Final = names
        self.test: Final = test
        self.then: Final = then

    def allows(self, ability: i64) -> bool:
        return ability < len(self.marks) and self.marks[ability] != 0

    def bind(self, state: State, action: vec[i64]) -> None:
        for level, register in self.names:
            state.registers[register] = action[CHOICE + level]


@mypyc_attr(acyclic=True, free_list_len=1)
class Question:
    """One that is open. `registers` are the asker's, and `sealed` is the last answer that waits to be revealed with
    this one's. Once it has its `progress` it never changes, so clones of a match share it."""

    def __init__(self, ask: "Ask", team: i64, piece: i64, registers: vec[i64], sealed: Answer | None) -> None:
        self.ask: Final = ask
        self.team: Final = team
        self.piece: Final = piece
        self.registers: Final = registers
        self.sealed: Final = sealed
        self.asker: Final = ask.asker(registers)
        self.progress: Progress | None = None

    def open(self, state: State) -> FlowPlace:
        """Returns where the flow stood."""
        data = state.data
        outer = data[PC], data[DECIDER], data[ACTOR]
        state.question = self
        data[PC], data[DECIDER], data[ACTOR] = self.ask.place, self.team, self.piece
        return outer

    def reply_for(self, state: State, ability: i64) -> Reply | None:
        """The first that allows the ability, with the choices in the registers."""
        for reply in self.ask.replies:
            if reply.allows(ability):
                test = reply.test
                if test is None:
                    return reply
                own = copied(state.registers)
                self.enter(state)
                reply.bind(state, own)
                holds = test.holds(state)
                state.put_back(own)
                if holds:
                    return reply
        return None

    def enter(self, state: State) -> None:
        """Give the registers to the asker."""
        state.put_back(self.registers)
        state.registers[self.ask.member] = self.piece if self.piece else self.team

    def guessed(self, state: State) -> Answer | None:
        """As `sealed`, with a guess from the state's dice for each answer that is another team's."""
        answers: list[Answer] = []
        sealed = self.sealed
        while sealed is not None:
            answers.append(sealed)
            sealed = sealed.earlier
        for answer in reversed(answers):
            if answer.team == self.team:
                sealed = Answer(answer.team, answer.piece, answer.action, sealed)
            else:
                earlier = Question(self.ask, answer.team, answer.piece, self.registers, sealed)
                earlier.open(state)
                if state.watched and self.ask.scripts[answer.team] is None:
                    state.note(self.ask.wording.assumed, answer.team, answer.piece, self.asker, "")
                sealed = self.ask.guess(state, earlier)
        self.open(state)
        return sealed


def _close(state: State, outer: FlowPlace) -> None:
    data = state.data
    state.question = None
    data[PC], data[DECIDER], data[ACTOR] = outer


def _given_by(sealed: Answer | None, team: i64, piece: i64) -> Answer | None:
    while sealed is not None and (sealed.team != team or sealed.piece != piece):
        sealed = sealed.earlier
    return sealed


def is_secret(state: State) -> bool:
    """Whether the decision in hand is one of several that are made together."""
    question = state.question
    return isinstance(question, Question) and question.ask.together


class Suits(Check):
    """While a question is open, an answer must pass its test. The question's Act offers no other ability."""

    def __init__(self, ability: i64, reason: i64) -> None:
        self.ability: Final = ability
        self.reason: Final = reason

    def refusal(self, state: State) -> i64:
        question = state.question
        if not isinstance(question, Question) or not question.ask.has_tests or self.ability == question.ask.decline:
            return 0
        return self.reason if question.reply_for(state, self.ability) is None else ZERO

    def is_idle(self, state: State) -> bool:
        question = state.question
        return not isinstance(question, Question) or not question.ask.has_tests


class _OtherThan(Visitor):
    def __init__(self, ability: i64) -> None:
        super().__init__()
        self.ability: Final = ability

    def visit(self, state: State, ability: Ability) -> bool:
        return ability.index != self.ability


class Wording:
    """The kinds of note by which a question is told. `source` is the register of the piece that asks, or NOTHING."""

    def __init__(self, source: i64, asked: i64, sealed: i64, assumed: i64, lapsed: i64, cancelled: i64) -> None:
        self.source: Final = source
        self.asked: Final = asked
        self.sealed: Final = sealed
        self.assumed: Final = assumed
        self.lapsed: Final = lapsed
        self.cancelled: Final = cancelled


class Ask(Step):
    def __init__(
        self,
        world: World,
        selector: Selector,
        of_pieces: bool,
        member: i64,
        first: i64,
        replies: list[Reply],
        decline: i64,
        otherwise: Step,
        together: bool,
        always: bool,
        wording: Wording,
    ) -> None:
        """`member` is the register of the one that is asked, and `first` that of the team to begin with, or NOTHING.
        `decline` is the ability that gives no answer, or NOTHING. With `always`, it is asked for even if it is the
        only one."""
        self.world: Final = world
        self.selector: Final = selector
        self.of_pieces: Final = of_pieces
        self.member: Final = member
        self.first: Final = first
        self.replies: Final = vec[Reply](replies)
        self.has_tests: Final = any(reply.test is not None for reply in replies)
        self.decline: Final = decline
        self.otherwise: Final = otherwise
        self.together: Final = together
        self.always: Final = always
        self.wording: Final = wording
        self.place: i64 = 0
        self.seeker: Final = _OtherThan(NOTHING if always else decline)
        self._act: Act | None = None
        self.scripts: list[Script | None] = []

    def fill(self, act: Act, place: i64, scripts: list[Script | None]) -> None:
        """These need the abilities, of which this step may be a part."""
        self._act, self.place, self.scripts = act, place, scripts

    @property
    def act(self) -> Act:
        assert self._act is not None
        return self._act

    def run(self, state: State) -> i64:
        run = run_of(state)
        if run.assumes and not run.depth:  # a state for looking ahead may be used again and again
            run.questions = 0
        if not self.selector.count(state, 1):
            return self.otherwise.run(state)
        registers = copied(state.registers)
        members = self._members(state) if run.depth < DEEPEST_ANSWER else vec[i64]()
        sealed: Answer | None = None
        for index in range(len(members) >> 1 if self.together else ZERO):
            team, piece = members[2 * index], members[2 * index + 1]
            sealed = self._ask(state, run, Question(self, team, piece, registers, sealed))
        outcome: i64 = 0
        was_answered, cancels_outer = False, run.is_cancelled
        for index in range(len(members) >> 1):
            team, piece = members[2 * index], members[2 * index + 1]
            if self.together:
                answer = _given_by(sealed, team, piece)
            else:
                answer = None if outcome else self._ask(state, run, Question(self, team, piece, registers, None))
            if answer is not None:
                reply = self._carry_out(state, run, answer, registers)
                is_cancelled, run.is_cancelled = run.is_cancelled, cancels_outer
                if is_cancelled and state.watched:
                    state.note(self.wording.cancelled, self.asker(registers), 0, 0, "")
                ended = ZERO if reply is None else reply.then.run(state)
                outcome = outcome or (CANCELLED if is_cancelled else ended)
                was_answered, cancels_outer = was_answered or reply is not None, run.is_cancelled
        state.put_back(registers)
        return outcome if was_answered or outcome else self.otherwise.run(state)

    def asker(self, registers: vec[i64]) -> i64:
        return ZERO if self.wording.source == NOTHING else registers[self.wording.source]

    def _members(self, state: State) -> vec[i64]:
        """Two numbers each: a team, and its piece or 0. They are in the order of play, and a team's pieces as they
        entered play."""
        teams, first, start = self.world.teams, value_in(state, self.first), ZERO
        for seat in range(teams):
            if state.get(ORDER + seat) == first:
                start = seat
        found = self.selector.collected(state)
        sort(found)
        members = vec[i64](capacity=2 * len(found))
        for seat in range(start, start + teams):
            team = state.get(ORDER + seat % teams)
            for one in found:
                if team == (state.get(one + TEAM) if self.of_pieces else one):
                    members = append(append(members, team), one if self.of_pieces else ZERO)
        return members

    def _ask(self, state: State, run: Run, question: Question) -> Answer | None:
        """The new answer or, if there is none, the last that was sealed."""
        piece, answer = question.piece, question.sealed
        if state.get(OUT + question.team) or (piece and not self._stands(state, piece)):
            return answer
        outer = question.open(state)
        if self.act.walk(state, self.seeker.anew()):
            run.questions += 1
            if run.questions > MOST_QUESTIONS:
                raise RulesError(f"one action asked {MOST_QUESTIONS:,} questions; give each answer a cost or a limit")
            answer = self._answer(state, run, question)
        _close(state, outer)
        return answer

    def _stands(self, state: State, piece: i64) -> bool:
        return state.get(piece + PRESENT) != 0 and not self.world.has_fallen(state, piece)

    def _answer(self, state: State, run: Run, question: Question) -> Answer | None:
        if self.scripts[question.team] is not None:
            return self.guess(state, question)
        if run.is_catching_up:
            answer = run.recall(state)
            if self.together and state.watched:
                state.note(self.wording.sealed, question.team, question.piece, 0, "")
            return answer
        if state.watched:
            kind = self.wording.assumed if run.assumes else self.wording.asked
            state.note(kind, question.team, question.piece, question.asker, "")
        if not run.assumes:
            raise Interrupted
        return self.guess(state, question)

    def guess(self, state: State, question: Question) -> Answer | None:
        """The answer to an open question, with nobody to ask. A script follows its lines, and failing those declines
        or gives the first answer. Anyone else is taken to decline, if they can and it is no secret, and otherwise
        to be as likely to give one answer as another."""
        act, script = self.act, self.scripts[question.team]
        if script is None or not script.choose(state, act):
            actions = Actions()
            act.walk(state, actions)
            if not actions.count:
                return question.sealed
            index = self._declining(actions)
            if script is None and (self.together or index == NOTHING):
                index = _any_below(state, actions.count)
            actions.load(state, max(index, 0))
        return Answer(question.team, question.piece, state.registers[:ACTION_WIDTH], question.sealed)

    def _declining(self, actions: Actions) -> i64:
        for index in range(actions.count):
            if actions.buffer[index * ACTION_WIDTH + ABILITY] == self.decline:
                return index
        return NOTHING

    def _carry_out(self, state: State, run: Run, answer: Answer, registers: vec[i64]) -> Reply | None:
        """Leaves the registers ready for the reply's own steps. None if it declines, or is no longer legal."""
        question = Question(self, answer.team, answer.piece, registers, None)
        outer, action = question.open(state), answer.action
        state.put_back(action)
        ability = self.act.abilities[action[ABILITY]]
        can_act = not answer.piece or self._stands(state, answer.piece)
        is_legal = can_act and not self.act.refusal(state, len(ability.choices))
        reply = question.reply_for(state, ability.index) if is_legal and ability.index != self.decline else None
        state.question = None
        if is_legal:
            if state.watched:
                state.note(notes.ANSWER_BEGAN, 0, 0, 0, "")
                for level in range(len(ability.choices)):
                    state.note(notes.CHOSE, level, action[CHOICE + level], 0, "")
            ability.begin(state, self.world)
        elif state.watched:
            state.note(self.wording.lapsed, answer.team, action[SELF], ability.index, "")
        _close(state, outer)
        run.is_cancelled = False
        if is_legal:
            run.depth += 1
            ability.body.run(state)
            run.depth -= 1
            if state.watched:
                state.note(notes.ANSWER_ENDED, 0, 0, 0, "")
        question.enter(state)
        if reply is not None:
            reply.bind(state, action)
        return reply


def _any_below(state: State, count: i64) -> i64:
    """By halves, since dice that look ahead follow both sides of a test, and give only the middle of a roll."""
    low: i64 = 0
    high = count - 1
    while low < high:
        middle = (low + high) >> 1
        if state.dice.roll_against("answer", low, high, 1, middle) <= middle:
            high = middle
        else:
            low = middle + 1
    return low


class Cancel(Step):
    def run(self, state: State) -> i64:
        run_of(state).is_cancelled = True
        return 0


class Cancellable(Step):
    """What follows it happens even if an answer cancels it."""

    def __init__(self, body: Step) -> None:
        self.body: Final = body

    def run(self, state: State) -> i64:
        self.body.run(state)
        return 0
