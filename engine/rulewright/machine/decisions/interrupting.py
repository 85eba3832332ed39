"""Runs the actions and the flow of a game that has questions, so that each can stop at one and go on later."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.errors import Interrupted
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ABILITY, ACTION_WIDTH, DECIDER, PC
from rulewright.machine.core.state import State, Step
from rulewright.machine.core.vectors import copied
from rulewright.machine.decisions.acting import Act, Performer
from rulewright.machine.decisions.flow import Do, Instruction
from rulewright.machine.decisions.questions import Question
from rulewright.machine.decisions.resuming import Answer, Answered, Beginning, Progress, Recording, Run
from rulewright.machine.decisions.scripts import Script
from rulewright.machine.decisions.upkeep import CountDown, Upkeep


class Interruptions(Performer):
    def __init__(self, asking: set[Step], triggers_ask: bool) -> None:
        """`asking` are the abilities' bodies and the flow's steps that hold a question. Only what may stop at one pays
        for a copy of how it began."""
        self.asking: Final = asking
        self.triggers_ask: Final = triggers_ask
        self.instructions: list[Instruction] = []  # the flow's own, as they were before `wrap`
        self.scripts: list[Script | None] = []
        self.may_ask = vec[i64]()  # by ability

    def wrap(self, flow: list[Instruction], questions: list[Act], scripts: list[Script | None]) -> list[Instruction]:
        """The program's instructions: the flow, and two for each question."""
        self.instructions, self.scripts = flow, scripts
        self.may_ask = vec[i64]([int(self.triggers_ask or one.body in self.asking) for one in questions[0].abilities])
        wrapped: list[Instruction] = [_Interruptible(self) if self._may_ask(one) else one for one in flow]
        for act in questions:
            wrapped += [act, _Unanswered(self)]
        for one in wrapped:
            if isinstance(one, Act):
                one.performer = self
        return wrapped

    def _may_ask(self, instruction: Instruction) -> bool:
        if isinstance(instruction, Do):
            return self.triggers_ask or instruction.step in self.asking
        return isinstance(instruction, Upkeep) or (self.triggers_ask and isinstance(instruction, CountDown))

    def perform(self, state: State, act: Act) -> bool:
        question = state.question
        if not isinstance(question, Question):
            if not self.may_ask[state.registers[ABILITY]]:
                return act.carry_out(state)
            place = state.data[PC]
            return self.run(state, Beginning(state, place), [], state.assumes_answers) == place
        return self._go_on(state, question, state.registers[:ACTION_WIDTH])

    def try_answer(self, state: State) -> None:
        """For odds: the answer in the registers and the rest of what asked for it, with later answers assumed."""
        question = state.question
        assert isinstance(question, Question)
        state.assumes_answers = True
        self._resume(state, question, state.registers[:ACTION_WIDTH])

    def pass_over(self, state: State) -> bool:
        question = state.question
        assert isinstance(question, Question)
        return self._go_on(state, question, vec[i64]())

    def _go_on(self, state: State, question: Question, action: vec[i64]) -> bool:
        """Returns whether a decision is waiting. If none is, the flow goes on from the instruction after PC."""
        following = self._resume(state, question, action)
        if state.is_asking():
            return True
        progress = question.progress
        assert progress is not None
        if following != progress.beginning.place:
            state.data[PC] = following - 1
            return False
        act, script = self.instructions[following], self.scripts[state.data[DECIDER]]
        if script is None or not isinstance(act, Act):
            return True
        script.play(state, act)
        return state.is_asking()

    def _resume(self, state: State, question: Question, action: vec[i64]) -> i64:
        """`action` is empty if there is no answer. Whoever looks ahead must not see what the others have sealed."""
        progress = question.progress
        assert progress is not None
        sealed = question.guessed(state) if state.assumes_answers else question.sealed
        answer = Answer(question.team, question.piece, action, sealed) if len(action) else sealed
        answered = [*progress.answered, Answered(progress.tape, copied(state.data), answer)]
        state.question = None
        state.forget_triggers()  # any that a bot has set off since are no part of the step that is run again
        state.take_position(progress.beginning.position)
        state.put_back(progress.beginning.registers)
        return self.run(state, progress.beginning, answered, state.assumes_answers)

    def run(self, state: State, beginning: Beginning, answered: list[Answered], assumes: bool) -> i64:
        """Returns the next instruction's number; its own at a question, or if the team decides again."""
        place = beginning.place
        instruction, run = self.instructions[place], Run(answered, assumes, state.dice, state.observer)
        state.run = run
        run.cue(state)
        following = place
        try:
            if not isinstance(instruction, Act):
                following = instruction.run(state, place)
            elif not instruction.carry_out(state):
                following = place + 1
        except Interrupted:
            question, recording = state.question, state.dice
            assert isinstance(question, Question)
            assert isinstance(recording, Recording)
            question.progress = Progress(beginning, answered, recording.tape)
            state.forget_triggers()
        except BaseException:
            state.question = None
            _finish(state, run)
            raise
        _finish(state, run)
        return following


def _finish(state: State, run: Run) -> None:
    state.run, state.dice = None, run.dice
    state.watch(run.observer)


class _Interruptible(Instruction):
    """Even a bot that looks ahead stops at the flow's questions, which may be all the decisions that a game has."""

    def __init__(self, interruptions: Interruptions) -> None:
        self.interruptions: Final = interruptions

    def run(self, state: State, here: i64) -> i64:
        return self.interruptions.run(state, Beginning(state, here), [], False)


class _Unanswered(Instruction):
    """Follows each question, for one whose every answer was lost when secrets were dealt again."""

    def __init__(self, interruptions: Interruptions) -> None:
        self.interruptions: Final = interruptions

    def run(self, state: State, here: i64) -> i64:
        if not self.interruptions.pass_over(state):
            return state.data[PC] + 1
        return here if state.is_asking() else state.data[PC]
