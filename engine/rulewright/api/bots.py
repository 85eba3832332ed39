"""The bots, how they learn, and playing many games between them."""

from rulewright.bots import memory
from rulewright.bots.appraisal import Appraisal
from rulewright.bots.batch import DRAW, LOST, Figures, Outcome, Runner, Trial, start_of, winner
from rulewright.bots.training import Forbidden, Learnt, Training
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.runner import MOST_ACTIONS_A_TURN
from rulewright.play.bots import BOTS, UnknownBot, choose, read_bot

__all__ = [
    "BOTS",
    "DRAW",
    "LOST",
    "MOST_ACTIONS_A_TURN",
    "Appraisal",
    "Bot",
    "Figures",
    "Forbidden",
    "Learnt",
    "Outcome",
    "RandomBot",
    "Runner",
    "Training",
    "Trial",
    "UnknownBot",
    "choose",
    "memory",
    "read_bot",
    "start_of",
    "winner",
]
