"""Events, and the standing rules that wait for them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import MOST_TRIGGERS
from rulewright.machine.core.state import State, Step
from rulewright.machine.model.standing import Rule

CHAIN_SHOWN: Final = 8


class Listener:
    """With no `body`, the event ends the rule's status. A body finds the other party and the amount in the two
    registers after the rule's own."""

    def __init__(self, index: i64, rule: Rule, body: Step | None, outlives_piece: bool) -> None:
        self.index: Final = index
        self.rule: Final = rule
        self.body: Final = body
        self.outlives_piece: Final = outlives_piece


class Channel:
    """The listeners to one event."""

    def __init__(self) -> None:
        self.listeners = vec[Listener]()
        self.heard = False

    def fill(self, listeners: list[Listener]) -> None:
        self.listeners = vec[Listener](listeners)
        self.heard = bool(listeners)


def enqueue(state: State, listeners: list[Listener], listener: Listener, piece: i64, other: i64, amount: i64) -> None:
    if len(state.triggers) >= MOST_TRIGGERS:
        chain = [listener.rule.label]
        cause = int(state.cause)
        while cause >= 0 and len(chain) < CHAIN_SHOWN:
            chain.append(listeners[state.triggers[cause][0]].rule.label)
            cause = state.triggers[cause][4]
        shown = " -> ".join(reversed(chain))
        raise RulesError(f"triggers set each other off {MOST_TRIGGERS:,} times without end: ... -> {shown}")
    state.triggers.append((int(listener.index), int(piece), int(other), int(amount), int(state.cause)))
    state.triggered = True
