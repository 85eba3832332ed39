"""What every bot is, and the simplest ones."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Random
from rulewright.machine.core.layout import ACTION_WIDTH, TURN
from rulewright.machine.core.state import State
from rulewright.machine.decisions.program import Program
from rulewright.machine.decisions.sampling import Sampler


class Bot:
    """One serves one program, on one thread. `random` is its only source of chance: it never reads a state's dice."""

    def __init__(self, random: Random) -> None:
        self.random: Final = random

    def begin_game(self, counter: i64) -> None:
        """What it does in a game must not depend on those that it played before."""
        self.random.counter = counter

    def choose(self, state: State) -> bool:
        """Put a checked, legal action in the registers. Returns false if the decision offers none."""
        raise NotImplementedError


class RandomBot(Bot):
    def __init__(self, program: Program, random: Random) -> None:
        super().__init__(random)
        self.sampler: Final = Sampler(program, random)

    def choose(self, state: State) -> bool:
        return self.sampler.choose(state)


class RandomOpening(Bot):
    """Plays at random for the first `turns` turns, and then as another does."""

    def __init__(self, program: Program, bot: Bot) -> None:
        super().__init__(Random(0, 0))
        self.bot: Final = bot
        self.sampler: Final = Sampler(program, self.random)
        self.turns: i64 = 0

    def begin_game(self, counter: i64) -> None:
        super().begin_game(counter)
        self.bot.begin_game(counter)

    def choose(self, state: State) -> bool:
        is_early = self.turns > 0 and state.data[TURN] <= self.turns
        return self.sampler.choose(state) if is_early else self.bot.choose(state)


class RecordedBot(Bot):
    """Plays as another does, and adds each choice to `actions`, as its registers."""

    def __init__(self, bot: Bot, actions: list[list[int]]) -> None:
        super().__init__(bot.random)
        self.bot: Final = bot
        self.actions: Final = actions

    def begin_game(self, counter: i64) -> None:
        self.bot.begin_game(counter)

    def choose(self, state: State) -> bool:
        if not self.bot.choose(state):
            return False
        self.actions.append([int(state.registers[register]) for register in range(int(ACTION_WIDTH))])
        return True
