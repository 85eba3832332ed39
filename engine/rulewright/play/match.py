"""One game in progress: all that a program can ask of it, and do to it."""

from typing import TYPE_CHECKING, Self

from rulewright.board.topology import Board
from rulewright.language.core.names import Ref
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Random
from rulewright.machine.decisions.match_core import ENDED, MatchCore, Stepper
from rulewright.play.action import Action, IllegalAction
from rulewright.play.chronicle import Chronicle
from rulewright.play.explain.asked import Asked, asked_in
from rulewright.play.explain.events import Event
from rulewright.play.explain.odds import Odds, odds_of
from rulewright.play.explain.refusals import explain
from rulewright.play.name_table import NameTable
from rulewright.play.offers import Offer, Question, allowed, next_choice, offers_in, path_of
from rulewright.play.opening import Given, Opening, Rolls, as_lists, begin, take_with
from rulewright.play.setup.ground import land_in
from rulewright.play.setup.position import Held, Position
from rulewright.play.views import (
    PieceView,
    ZoneView,
    checked_team,
    piece_view,
    shared_statuses,
    team_stats_in,
    zone_among,
    zones_in,
)


class MatchInPlay(MatchCore):
    """All of a `Match` that needs no `Game`. Bots read `state` and `assembly`; everything else is by name."""

    __slots__ = ("__weakref__", "_chronicle", "_given", "_table", "opening", "random", "result", "seed", "state")

    def __init__(self, opening: Opening, seed: int, random: Random, rolls: Rolls | None = None) -> None:
        """`rolls` are those of the start of the game, if they are not left to `random`."""
        self.opening, self.seed, self.random = opening, seed, random
        given = None if rolls is None else as_lists(rolls)
        self._given = {} if given is None else {0: given}  # the rolls that were handed in, by step
        self._chronicle: Chronicle | None = None
        stepper = begin(opening, random, given, None)
        MatchCore.__init__(self, stepper, [])
        self.state, self._table = stepper.state, opening.name_table
        self.result = self._table.results[stepper.ending()] if stepper.is_over() else None
        """None while the game goes on."""

    @property
    def position(self) -> Position:
        """The one that it started from."""
        return self.opening.position

    @property
    def name_table(self) -> NameTable:
        """Made only when it is asked for, since a loop that lists and takes actions needs none."""
        self._table = self._table.of(self._stepper.names)
        return self._table

    @property
    def assembly(self) -> Assembly:
        return self._table.assembly

    def given(self, step: int) -> Given:
        """The rolls that were handed in for an action, counting from 1, or with 0 for the start of the game."""
        return self._given.get(step)

    # Acting

    if TYPE_CHECKING:

        def legal_actions(self) -> list[Action]:
            """Every complete action of the deciding team, in a stable order; none once the game is over."""

        def apply(self, action: Action, rolls: Rolls | None = None) -> None:
            """Take an action and play on to the next decision. With `rolls`, those are the only dice. If it raises,
            nothing has changed."""

    def _take_by_name(self, action: Action, rolls: Rolls | None) -> int:
        numbers = self.name_table.numbers(action)
        given = None if rolls is None else as_lists(rolls)
        outcome = take_with(self._stepper, numbers, given)
        if given is not None and outcome <= 0:
            self._given[self._stepper.steps] = given
        return outcome

    def _answer(self, outcome: int, action: Action) -> None:
        if outcome != ENDED:
            raise IllegalAction(explain(outcome, action, self.name_table.numbers(action), self.state, self.name_table))
        self.result = self.opening.name_table.results[self._stepper.ending()]

    def _rebuild(self) -> None:
        stepper, name_table = begin(self.opening, self.random, self.given(0), None), self._table
        for step, action in enumerate(self._taken, 1):
            name_table = name_table.of(stepper.names)
            take_with(stepper, name_table.numbers(action), self.given(step))
        self.state.restore(stepper.state)
        self.state.depth = 0
        self._given.pop(self._stepper.steps, None)
        self._stepper.steps, self._stepper.names = stepper.steps, stepper.names
        self.result = self.opening.name_table.results[stepper.ending()]

    def count_legal(self) -> int:
        """How many `legal_actions` there are, without making them."""
        return self.assembly.program.count(self.state)

    def clone(self) -> Self:
        """An independent match, with the same past and the same dice to come."""
        return self._copy_with(self._stepper.clone(), self._taken.copy())

    def as_set_out(self) -> Self:
        """The table before any rule has run, as players set it up. It can be read, and not played."""
        _, staged, table, _ = self.opening
        other = self._copy_with(Stepper(table.action_cache, staged.clone(staged.dice), table.piece_names, 0), [])
        other._table, other.result, other._chronicle = table, None, None
        return other

    def _copy_with(self, stepper: Stepper, taken: list[Action]) -> Self:
        other = type(self).__new__(type(self))
        MatchCore.__init__(other, stepper, taken)
        other.opening, other.seed, other.random = self.opening, self.seed, self.random
        other._table, other.result, other._chronicle = self._table, self.result, self._chronicle
        other.state, other._given = stepper.state, self._given.copy()
        return other

    def __deepcopy__(self, memo: object = None) -> Self:
        return self.clone()

    __copy__ = __deepcopy__

    # Asking before acting

    def why_not(self, action: Action) -> str | None:
        """The rule that forbids an action, or None if it is legal."""
        try:
            allowed(action, self.state, self.name_table, whole=True)
        except IllegalAction as refusal:
            return str(refusal)
        return None

    def offers(self) -> list[Offer]:
        """Each ability of the deciding team and its pieces for this kind of decision, with why it cannot be used."""
        return offers_in(self.state, self.name_table) if self.result is None else []

    def options(self, action_so_far: Action) -> Question | None:
        """The next choice of an action that has its first few, in order; None once it has them all."""
        return next_choice(action_so_far, self.state, self.name_table)

    def odds(self, action: Action) -> Odds:
        """What a legal action may do. Raises `IllegalAction` for any other. The match is left as it was."""
        return odds_of(self.state, allowed(action, self.state, self.name_table, whole=True), self.name_table)

    def path(self, action: Action, with_start: bool = False) -> list[str]:
        """The cells that a legal action's move would enter, in order; none if it follows no path."""
        return path_of(action, self.state, self.name_table, with_start=with_start)

    def area(self, shape: Ref | None, at: str) -> list[str]:
        """The cells under a shape that is put on a cell. No shape is one cell, as in a status that names none."""
        lowering = self.assembly.lowering
        covers = (lowering.shapes[shape.id] if shape else lowering.point).covers[self.board.index[at]]
        return [self.board.cells[cell].name for cell in covers.cells]

    # What has happened

    @property
    def history(self) -> list[Action]:
        """The actions so far, but for those of teams that the rules play."""
        return list(self._taken)

    def log(self) -> list[Event]:
        """Everything that has happened. It is worked out by replaying, so a match that never asks pays nothing."""
        return list(self._chronicled().events)

    def rolls(self) -> list[dict[str, list[int]]]:
        """The dice of each action in `history`."""
        return list(self._chronicled().rolls[1:])

    def opening_rolls(self) -> dict[str, list[int]]:
        """The dice before the first decision."""
        return dict(self._chronicled().rolls[0])

    def _chronicled(self) -> Chronicle:
        so_far = self._chronicle or Chronicle.of_start(self.opening, self.random, self.given(0))
        self._chronicle = so_far.up_to_date(self._taken, self.given)
        return self._chronicle

    # How things stand

    @property
    def team(self) -> int:
        """The team that decides next."""
        return self.state.get(layout.DECIDER)

    @property
    def asked(self) -> Asked | None:
        """The question that is waiting for `team` to answer, if an effect has stopped at one."""
        return asked_in(self.state, self.name_table)

    @property
    def turn(self) -> int:
        return self.state.get(layout.TURN)

    @property
    def round(self) -> int:
        return self.state.get(layout.ROUND)

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(self.state.get(layout.ORDER + seat) for seat in range(self.position.teams))

    @property
    def out(self) -> tuple[int, ...]:
        """The teams that have lost."""
        return tuple(team for team in self.order if self.state.get(layout.OUT + team))

    @property
    def scripted(self) -> tuple[int, ...]:
        """The teams that the rules play. None of them is ever `team` while the game goes on."""
        return self.assembly.rules.teams.scripted(self.position.teams)

    @property
    def waiting(self) -> tuple[str, ...] | None:
        """While each piece acts once: those that have yet to finish. Otherwise None."""
        if self.result is not None or self.assembly.program.act(self.state).chosen_slot == layout.NOTHING:
            return None
        get, mark = self.state.get, self.assembly.loop_slots.waiting
        return tuple(
            name for name, at in self.name_table.records.items() if get(at + mark) and get(at + layout.PRESENT)
        )

    @property
    def actor(self) -> str | None:
        """The piece that the team is committed to for this turn."""
        return self.name_table.names.get(self.state.get(layout.ACTOR))

    @property
    def countdowns(self) -> dict[str, int]:
        """Those that are running, by their ending's id."""
        return {name: left for name, slot in self.assembly.countdowns.items() if (left := self.state.get(slot))}

    @property
    def board(self) -> Board:
        return self.assembly.board

    @property
    def terrain(self) -> dict[str, str]:
        """The terrain of each cell that is not plain."""
        return land_in(self.state, self.assembly).terrain

    @property
    def owners(self) -> dict[str, int]:
        """The team that owns each cell that has an owner."""
        return land_in(self.state, self.assembly).owners

    def piece(self, name: str) -> PieceView:
        return piece_view(name, self.name_table.records[name], self.state, self.assembly)

    @property
    def pieces(self) -> dict[str, PieceView]:
        return {name: self.piece(name) for name in self.name_table.records}

    @property
    def statuses(self) -> tuple[Held, ...]:
        """Those of the board, the teams and areas."""
        return shared_statuses(self.state, self.assembly)

    def team_stats(self, team: int) -> dict[str, int]:
        """With 0, the game's own."""
        return team_stats_in(self.state, self.assembly, checked_team(team, 0, self.position.teams))

    @property
    def zones(self) -> tuple[ZoneView, ...]:
        """With every card, secret or not."""
        return zones_in(self.state, self.assembly)

    def zone(self, zone: str, team: int | None = None) -> ZoneView:
        """A shared zone, or a team's: the deciding team's, if left out."""
        return zone_among(self.zones, zone, team or self.team)
