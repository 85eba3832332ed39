"""The bots, for programs that use the engine. Nothing in the engine imports this."""

from rulewright.bots.choosing import choose
from rulewright.machine.bots.runner import MOST_ACTIONS_A_TURN
from rulewright.play.bot_names import BOTS, UnknownBot, read_bot

__all__ = ["BOTS", "MOST_ACTIONS_A_TURN", "UnknownBot", "choose", "read_bot"]
