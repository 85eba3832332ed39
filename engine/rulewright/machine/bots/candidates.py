"""The best few actions of one decision, kept while the planner is used for others."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.gain_cache import WORST
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.shortlist import Shortlist
from rulewright.machine.core.layout import ACTION_WIDTH, DECIDER, NOTHING
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import zeros

MOST_CANDIDATES: Final[i64] = 24


class Candidates:
    """Best first. `after` is a state for each to be played into."""

    def __init__(self, planner: Planner) -> None:
        self.actions: Final = Shortlist([trait for trait in planner.traits], planner.random)
        self.after: Final = planner.program.blank_state(planner.dice)
        self.main_keys: Final = zeros(MOST_CANDIDATES)
        self.gains: Final = zeros(MOST_CANDIDATES)

    def fill(self, planner: Planner, state: State, width: i64, per_main_action: i64) -> None:
        """`per_main_action` limits the ways of doing one thing from different cells."""
        actions = self.actions
        actions.empty()
        best = planner.rank(state, state.data[DECIDER])
        while best != NOTHING:
            alike: i64 = 0
            for index in range(actions.count):
                if self.main_keys[index] == planner.main_keys[best]:
                    alike += 1
            if alike < per_main_action:
                self.main_keys[actions.count] = planner.main_keys[best]
                self.gains[actions.count] = planner.scores[best] >> 4
                planner.actions.load(state, best)
                actions.visit(state, planner.program.abilities[planner.actions.ability(best)])
                if actions.count == width:
                    return
            planner.scores[best] = WORST
            best = planner.best()

    def promote(self, index: i64) -> None:
        """Move an action to the front."""
        buffer = self.actions.buffer
        for place in range(index, 0, -1):
            self.gains[place], self.gains[place - 1] = self.gains[place - 1], self.gains[place]
            for slot in range(place * ACTION_WIDTH, (place + 1) * ACTION_WIDTH):
                buffer[slot], buffer[slot - ACTION_WIDTH] = buffer[slot - ACTION_WIDTH], buffer[slot]
