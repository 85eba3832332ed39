"""Makes a bot from its name, and asks one for an action."""

from functools import lru_cache

from rulewright.bots.appraisal import Appraisal
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.bot import Bot, RandomBot
from rulewright.machine.bots.greedy import CARE, Greedy
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.search import Search
from rulewright.machine.bots.valuing import WHOLE
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Random
from rulewright.play.action import Action, IllegalAction
from rulewright.play.bot_names import read_bot
from rulewright.play.game import Match, random_for

_appraise = lru_cache(maxsize=8)(Appraisal)


def make_bot(name: str, assembly: Assembly, appraisal: Appraisal, random: Random) -> Bot:
    kind, steps = read_bot(name)
    if kind == "random":
        return RandomBot(assembly.program, random)
    care = CARE if kind == "greedy" else WHOLE
    planner = Planner(assembly.program, appraisal.valuation, appraisal.traits, care, random)
    return Greedy(planner) if kind == "greedy" else Search(planner, appraisal.traits, steps)


def choose(match: Match, bot: str = "greedy", seed: int | None = None) -> Action:
    """The action that a bot takes. It depends only on the position, the number of actions so far and `seed`, which is
    the match's own if left out, and it leaves the match as it was."""
    if match.result is not None:
        raise IllegalAction("The game is over.")
    random = random_for("bot", match.seed if seed is None else seed, len(match.history))
    state = match.state.clone(match.state.dice)
    player = make_bot(bot, match.assembly, _appraise(match.assembly, match.opening.state), random)
    player.choose(state)
    return match.name_table.action([state.registers[register] for register in range(layout.ACTION_WIDTH)])
