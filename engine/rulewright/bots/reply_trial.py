"""Finds out whether `greedy` had better look at the reply. That is many times as slow, so it must clearly pay."""

from contextlib import suppress

from rulewright.bots.players import REPLY_STEPS, Players
from rulewright.bots.results import result_for
from rulewright.bots.sparring import MOST_RANDOM
from rulewright.bots.training import Learnt
from rulewright.machine.bots.bot import Bot, RandomOpening
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.runner import GameRunner, Start
from rulewright.machine.bots.search import Search
from rulewright.machine.core.errors import RulesError
from rulewright.play.game import random_for

WIDEST_TURN = REPLY_STEPS // 10  # in positions. A wider one leaves too few for the replies.
GAMES = 32
CLEAR_LEAD = 12  # more wins than losses


def reply_pays(players: Players, learnt: Learnt, start: Start, last_turn: int) -> bool:
    """For a game of two with no luck. The players' valuations must have the weights that were learnt."""
    if not 0 < learnt.turn_steps <= WIDEST_TURN:
        return False
    program, lead = players.assembly.program, 0
    careful, hasty = (players.planner(random_for("reply", seat)) for seat in range(2))
    careful.settings, hasty.settings = players.settings(learnt, True), players.settings(learnt, False)
    bots = [RandomOpening(program, bot) for bot in (Search(careful, REPLY_STEPS), Greedy(hasty))]
    for number in range(GAMES):
        pair, seat = divmod(number, 2)
        for bot in bots:
            bot.turns = 1 + pair % MOST_RANDOM
        runner = GameRunner(program, list[Bot](bots[::-1] if seat else bots), last_turn)
        with suppress(RulesError):
            lead += result_for(runner.play(start, random_for(pair), pair, None), seat + 1)
    return lead >= CLEAR_LEAD
