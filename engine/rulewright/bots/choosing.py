"""Asks a bot for one action."""

from functools import lru_cache
from threading import RLock

from rulewright.bots.memory import learn
from rulewright.bots.players import Players
from rulewright.bots.training import Training
from rulewright.machine.bots.bot import RandomBot
from rulewright.machine.core import layout
from rulewright.play.action import Action, IllegalAction
from rulewright.play.bot_names import read_bot
from rulewright.play.game import Match, random_for
from rulewright.play.opening import Opening
from rulewright.play.secrets.starts import guessed

_players = lru_cache(maxsize=8)(Players)
_thinking = RLock()  # since bots share their tables


def _as_imagined(match: Match) -> Opening:
    """A bot practises from the start of the match, which must not tell it any secret."""
    position = guessed(match.opening, match.team, random_for("start"), with_cards=True)
    return match.opening if position == match.position else match.game.openings(position, frozenset())[0]


def choose(match: Match, bot: str = "greedy", seed: int | None = None, training: Training | None = None) -> Action:
    """The action that a bot takes. It depends only on the rules, the position, the number of actions so far and `seed`,
    which is the match's own if left out, and it leaves the match as it was. The first call for a game and a starting
    position may take some seconds, to learn it."""
    if match.result is not None:
        raise IllegalAction("The game is over.")
    kind, steps = read_bot(bot)
    random = random_for("bot", match.seed if seed is None else seed, len(match.history))
    state = match.state.clone(match.state.dice)
    if kind == "random":
        RandomBot(match.assembly.program, random).choose(state)
    else:
        training = training or Training()
        opening = _as_imagined(match)
        learnt = learn(match.game, opening.position, training)
        with _thinking:
            players = _players(match.assembly, opening.state, learnt, training.forbidden)
            players.bot(kind, steps, random).choose(state)
    return match.name_table.action([state.registers[register] for register in range(layout.ACTION_WIDTH)])
