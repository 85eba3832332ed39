"""A match played again one action at a time, with what one team notices of each."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import NamedTuple

from rulewright.machine.core import layout
from rulewright.machine.core.dice import Random
from rulewright.machine.core.state import Journal, State
from rulewright.machine.decisions.action_cache import Lister
from rulewright.machine.decisions.questions import Question
from rulewright.play.action import Action, IllegalAction
from rulewright.play.explain.events import Event
from rulewright.play.explain.happenings import Happening, decoded
from rulewright.play.explain.narrator import Narrator
from rulewright.play.opening import Opening, begin, take_with
from rulewright.play.secrets.noticing import Witness
from rulewright.play.secrets.sight import Sight, sight_of

ListedRolls = Mapping[str, Sequence[int | str]] | None


class Observation(NamedTuple):
    """All that a team learns from one action, or from the start of the game."""

    action: Action | None
    """Without the choices that were made in secret; None if all of it was."""
    events: tuple[Event, ...]
    decider: int
    places: frozenset[tuple[int, int]]
    """In fog: each piece that it sees, and its cell."""
    offered: frozenset[Action]
    """If it decides next, and the game has secrets."""
    start: str = ""
    """For the start of the game: all that it sees."""


class Step(NamedTuple):
    action: Action | None
    happenings: list[Happening]
    unnoticed: list[int]
    """The places in `happenings` of those that the team does not learn of."""
    observation: Observation


class Replay:
    """It never changes: `then` makes the next."""

    def __init__(self, opening: Opening, random: Random, rolls: ListedRolls, team: int) -> None:
        self.team, journal = team, Journal()
        self.stepper = begin(opening, random, _listed(rolls), journal)
        self.name_table = opening.name_table.of(self.stepper.names)
        self.unseen: frozenset[int] = frozenset()
        self.last = self._step(journal, None, opening.state)
        seen = self.last.observation._replace(start=repr(self.sight(opening)))
        self.last = self.last._replace(observation=seen)

    def sight(self, opening: Opening) -> tuple[Sight, object]:
        position = opening.position
        decks = sorted((team, sorted(copies.items())) for team, copies in position.decks.items())
        ground = (position.map, position.walls, sorted(position.terrain.items()), sorted(position.owners.items()))
        public = (sorted(position.options.items()), opening.order, position.opening, position.acted, ground, decks)
        return sight_of(self.stepper.state, self.name_table, self.team), public

    def then(self, action: Action, rolls: ListedRolls) -> "Replay":
        """Raises as `Match.apply` does."""
        after, journal = copy(self), Journal()
        after.stepper = self.stepper.clone()
        after.stepper.state.watch(journal)
        if take_with(after.stepper, self.name_table.numbers(action), _listed(rolls)) > 0:
            raise IllegalAction(f"{action} is not legal")
        after.name_table = self.name_table.of(after.stepper.names)
        after.last = after._step(journal, action, self.stepper.state)
        return after

    def legal_actions(self) -> list[Action]:
        lister = Lister(self.stepper.cache, self.stepper.names)
        lister.fill(self.stepper.state, self.stepper.names)
        return lister.actions()

    def _step(self, journal: Journal, action: Action | None, earlier: State) -> Step:
        state, assembly = self.stepper.state, self.name_table.assembly
        state.watch(None)
        secrets, happenings = assembly.program.secrets, decoded(journal.notes, assembly)
        before, self.unseen = self.unseen, frozenset(secrets.unseen_pieces(state, self.team) if secrets else ())
        witness = Witness(self.team, state, self.name_table, before, self.unseen)
        noticed, unnoticed = witness.sift(happenings)
        actor, question, shown = earlier.get(layout.DECIDER), earlier.question, action
        if action is not None and actor != self.team:
            is_sealed = isinstance(question, Question) and question.ask.together
            shown = None if is_sealed else witness.part_of(action, actor)
        events = [*Narrator(self.name_table, state, self.stepper.steps, shown).tell(noticed)]
        events += witness.sightings(self.stepper.steps, happenings) if action else []
        decider = state.get(layout.DECIDER)
        pieces = self.name_table.names.keys() - self.unseen if secrets and secrets.fog else ()
        places = frozenset((piece, state.get(piece + layout.AT)) for piece in pieces)
        offered = frozenset(self.legal_actions() if secrets and decider == self.team else ())
        return Step(action, happenings, unnoticed, Observation(shown, tuple(events), decider, places, offered))


def _listed(rolls: ListedRolls) -> dict[str, list[int | str]] | None:
    return None if rolls is None else {name: list(values) for name, values in rolls.items()}
