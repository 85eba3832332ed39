"""Plays whole games between bots."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.core.dice import WORD, Dice, Random
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import DECIDER, ENDING, NOTHING, PC, RESULT, TURN
from rulewright.machine.core.state import Observer, State
from rulewright.machine.decisions.program import Program

MOST_ACTIONS_A_TURN: Final[i64] = 10_000
WIDEST: Final[i64] = 2_147_483_647

Outcome = tuple[int, int, int, int, int]  # result (0 if unfinished), ending, starter, turns, actions


class Start:
    def __init__(self, staged: State, order: list[int], with_opening: bool) -> None:
        self.staged = staged
        self.order: Final = order
        self.with_opening: Final = with_opening


class GameRunner:
    """Dice fall here as they do in a Match with the same `random`, so the same actions replay the game there."""

    def __init__(self, program: Program, bots: list[Bot], last_turn: i64) -> None:
        """`bots` has one for each team."""
        self.program: Final = program
        self.bots: Final = vec[Bot](bots)
        self.last_turn: Final = last_turn
        self.mixer: Final = Random(0, 0)
        self.actions: i64 = 0  # in the last game
        self.starter: i64 = 0  # the first team of the side that first acted in a turn

    def play_many(self, starts: list[Start], first_seed: i64, numbers: range) -> list[Outcome]:
        """Each game's seed is its number above `first_seed`."""
        outcomes: list[Outcome] = []
        state = starts[0].staged.clone(Dice(Random(0, 0)))
        for number in range(numbers.start, numbers.stop):  # one state serves them all, with the room that any needed
            start = starts[number % len(starts)]
            if len(start.staged.data) < len(state.data):
                start.staged = start.staged.clone(start.staged.dice)
                start.staged.lengthen(len(state.data))
            state.restore(start.staged)
            state.dice.random.restart(first_seed + number)
            outcomes.append(self.outcome(self._play_on(state, start, number)))
        return outcomes

    def outcome(self, state: State) -> Outcome:
        """Of the last game, which ended in this state."""
        ending = state.data[ENDING] if state.data[RESULT] else NOTHING
        return state.data[RESULT], ending, self.starter, min(state.data[TURN], self.last_turn), self.actions

    def play(self, start: Start, random: Random, number: i64, observer: Observer | None) -> State:
        """Returns the state at the end of the game, or of the last turn. `number` sets the bots' own chances."""
        state = start.staged.clone(Dice(random))
        state.watch(observer)
        return self._play_on(state, start, number)

    def _play_on(self, state: State, start: Start, number: i64) -> State:
        program, random = self.program, state.dice.random
        mixer = self.mixer
        mixer.key, mixer.counter = number & WORD, 0
        for bot in self.bots:
            bot.begin_game(mixer.below(WIDEST))
        program.set_off(state, start.order, start.with_opening)
        self.actions = 0
        self.starter = 0
        turn: i64 = NOTHING
        limit: i64 = 0
        while not state.data[RESULT]:
            if state.data[TURN] != turn:
                turn = state.data[TURN]
                if turn > self.last_turn:
                    break
                limit = self.actions + MOST_ACTIONS_A_TURN
            if not self.bots[state.data[DECIDER] - 1].choose(state):
                program.run_from(state, state.data[PC] + 1)
            elif self.actions < limit:
                if turn and not self.starter:
                    self.starter = program.world.sides.first_of(state.data[DECIDER])
                self.actions += 1
                random.seek(self.actions)
                program.perform(state)
            else:
                raise RulesError(f"one turn went on for {MOST_ACTIONS_A_TURN:,} actions, and nothing ended it")
        return state
