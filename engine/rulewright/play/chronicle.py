"""A match's log and dice, found by playing it again with an observer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulewright.machine.core.dice import Random
from rulewright.machine.core.state import Journal
from rulewright.machine.decisions.match_core import Stepper
from rulewright.play.action import Action
from rulewright.play.explain.events import Event
from rulewright.play.explain.happenings import decoded, rolls_in
from rulewright.play.explain.narrator import Narrator
from rulewright.play.name_table import NameTable
from rulewright.play.opening import Given, Opening, begin, take_with


class Chronicle(NamedTuple):
    """Of a match's first actions. It never changes, so clones share it."""

    stepper: Stepper
    name_table: NameTable
    events: tuple[Event, ...]
    rolls: tuple[dict[str, list[int]], ...]
    """Those of the start of the game, then those of each action."""

    @staticmethod
    def of_start(opening: Opening, random: Random, given: Given) -> "Chronicle":
        stepper = begin(opening, random, given, journal := Journal())
        name_table = opening.name_table.of(stepper.names)
        happenings = decoded(journal.notes, name_table.assembly)
        events = Narrator(name_table, stepper.state, 0, None).tell(happenings)
        return Chronicle(stepper, name_table, tuple(events), (rolls_in(happenings),))

    def up_to_date(self, history: Sequence[Action], given: Callable[[int], Given]) -> "Chronicle":
        """With the rest of the history. `given` has the dice that were handed in for each action, from 1."""
        stepper, name_table, events, rolls = self.stepper.clone(), self.name_table, [*self.events], [*self.rolls]
        for step, action in enumerate(history[stepper.steps :], stepper.steps + 1):
            stepper.state.watch(journal := Journal())
            take_with(stepper, name_table.numbers(action), given(step))
            name_table = name_table.of(stepper.names)
            happenings = decoded(journal.notes, name_table.assembly)
            events += Narrator(name_table, stepper.state, step, action).tell(happenings)
            rolls.append(rolls_in(happenings))
        return Chronicle(stepper, name_table, tuple(events), tuple(rolls))
