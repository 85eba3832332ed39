"""Keeps a game's secrets from a bot."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.bot import Bot
from rulewright.machine.core.dice import Dice
from rulewright.machine.core.layout import ACTION_WIDTH, DECIDER
from rulewright.machine.core.state import State
from rulewright.machine.decisions.program import Program
from rulewright.machine.decisions.sampling import Sampler
from rulewright.machine.model.secrets import Secrets

GUESSES: Final[i64] = 8  # after which it takes any legal action


class FairBot(Bot):
    """Has another bot decide on a copy of the state in which all that its team cannot see is dealt again."""

    def __init__(self, program: Program, secrets: Secrets, bot: Bot) -> None:
        super().__init__(bot.random)
        self.program: Final = program
        self.secrets: Final = secrets
        self.bot: Final = bot
        self.sampler: Final = Sampler(program, bot.random)
        self.guess: Final = program.blank_state(Dice(bot.random))

    def begin_game(self, counter: i64) -> None:
        self.bot.begin_game(counter)

    def choose(self, state: State) -> bool:
        guess = self.guess
        for _guess in range(GUESSES):
            guess.restore(state)
            self.secrets.resample(guess, state.data[DECIDER], self.random)
            if not self.bot.choose(guess):
                break
            for register in range(ACTION_WIDTH):
                state.registers[register] = guess.registers[register]
            if not self.program.refusal(state):
                return True
        return self.sampler.choose(state)


def fair(program: Program, bot: Bot) -> Bot:
    secrets = program.secrets
    return bot if secrets is None else FairBot(program, secrets, bot)
