"""How a game went for a team, leaving aside how soon."""

from rulewright.machine.bots.value.valuation import verdict
from rulewright.machine.core.state import State


def result_for(state: State, team: int) -> int:
    """1 for a win, -1 for a loss, and otherwise 0."""
    value = int(verdict(state, team))
    return (value > 0) - (value < 0)
