"""One game in progress."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from rulewright.board.topology import Board
from rulewright.language.core.names import Ref
from rulewright.language.core.selecting import Selector
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.board.geometry import cell_in
from rulewright.machine.core import layout
from rulewright.machine.core.dice import Random, ScriptedDice
from rulewright.machine.core.state import Journal, State
from rulewright.machine.decisions import acting
from rulewright.machine.decisions.match_core import ENDED, MatchCore, Stepper, launch
from rulewright.machine.decisions.program import Program
from rulewright.play.action import Action, Choice, IllegalAction, MalformedAction
from rulewright.play.explain.asked import Asked, asked_in
from rulewright.play.explain.events import Event
from rulewright.play.explain.guessing import guesses
from rulewright.play.explain.happenings import decoded, rolls_in
from rulewright.play.explain.narrator import Narrator
from rulewright.play.explain.odds import Odds, odds_of
from rulewright.play.explain.refusals import explain, explain_fairly, explain_no_choice
from rulewright.play.name_table import NameTable
from rulewright.play.result import Result as Result
from rulewright.play.setup.ground import land_in
from rulewright.play.setup.position import Held, Position
from rulewright.play.views import PieceView, ZoneView, piece_view, shared_statuses, team_stats_in, zone_among, zones_in

Rolls = Mapping[str, int | str | Sequence[int | str]]


class Offer(NamedTuple):
    piece: str | None
    ability: str
    why_not: str | None


class Question(NamedTuple):
    """An action's next choice, with each value that can lead to a legal action. None leaves an optional one out."""

    name: str
    choice: Selector
    values: list[Choice]


class _Chronicle(NamedTuple):
    """A replay of the first actions, which the log carries on from."""

    stepper: Stepper
    name_table: NameTable
    events: tuple[Event, ...]
    rolls: tuple[dict[str, list[int]], ...]


class Opening(NamedTuple):
    """A position, set out and ready for any number of matches to start from."""

    position: Position
    state: State
    name_table: NameTable
    order: list[int]


class MatchInPlay(MatchCore):
    """All of a `Match` that needs no `Game`. Bots read `state` and `assembly`; everything else is by name."""

    __slots__ = ("__weakref__", "_chronicle", "_given", "_table", "opening", "random", "result", "seed", "state")

    def __init__(self, opening: Opening, seed: int, random: Random, rolls: Rolls | None = None) -> None:
        """`rolls` are those of the start of the game, if they are not left to `random`."""
        self.opening, self.seed, self.random = opening, seed, random
        given = None if rolls is None else _as_lists(rolls)
        self._given = {} if given is None else {0: given}  # the rolls that were handed in, by step
        self._chronicle: _Chronicle | None = None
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

    @property
    def _program(self) -> Program:
        return self._table.assembly.program

    def _begin(self, journal: Journal | None) -> tuple[Stepper, NameTable]:
        stepper = begin(self.opening, self.random, self.given(0), journal)
        return stepper, self.opening.name_table.of(stepper.names)

    def given(self, step: int) -> dict[str, list[int | str]] | None:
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
        given = None if rolls is None else _as_lists(rolls)
        outcome = take_with(self._stepper, numbers, given)
        if given is not None and outcome <= 0:
            self._given[self._stepper.steps] = given
        return outcome

    def _answer(self, outcome: int, action: Action) -> None:
        if outcome != ENDED:
            raise IllegalAction(self._explain(outcome, action, self.name_table.numbers(action)))
        self.result = self.opening.name_table.results[self._stepper.ending()]

    def _rebuild(self) -> None:
        stepper, name_table = self._begin(None)
        for action in self._taken:
            name_table = self._take_again(stepper, name_table, action)
        self.state.restore(stepper.state)
        self.state.depth = 0
        self._given.pop(self._stepper.steps, None)
        self._stepper.steps, self._stepper.names = stepper.steps, stepper.names
        self.result = self.opening.name_table.results[stepper.ending()]

    def _take_again(self, stepper: Stepper, name_table: NameTable, action: Action) -> NameTable:
        take_with(stepper, name_table.numbers(action), self._given.get(stepper.steps + 1))
        return name_table.of(stepper.names)

    def count_legal(self) -> int:
        """How many `legal_actions` there are, without making them."""
        return self._program.count(self.state)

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

    def _refusal(self, action: Action, whole: bool) -> tuple[list[int], str | None]:
        try:
            numbers = self.name_table.numbers(action, whole)
        except IllegalAction as error:
            return [], str(error)
        self.state.load(numbers)
        refusal = self._program.partial_refusal(self.state, len(numbers) - layout.CHOICE)
        return numbers, self._explain(refusal, action, numbers) if refusal else None

    def _allowed(self, action: Action, whole: bool) -> list[int]:
        """Its numbers, which are left in the registers. Raises `IllegalAction` if it is refused."""
        numbers, why = self._refusal(action, whole)
        if why is not None:
            raise IllegalAction(why)
        return numbers

    def _explain(self, refusal: int, action: Action, numbers: list[int]) -> str:
        if self._program.secrets is None:
            return explain(refusal, action, self.state, self.name_table)
        return explain_fairly(numbers, action, self.state, self.name_table)

    def why_not(self, action: Action) -> str | None:
        """The rule that forbids an action, or None if it is legal."""
        return self._refusal(action, True)[1]

    def offers(self) -> list[Offer]:
        """Each ability of the deciding team and its pieces for this kind of decision, with why it cannot be used."""
        if self.result is not None:
            return []
        act, numbers = self._program.act(self.state), self.assembly.lowering.in_play["ability"]
        starts = [
            Action(name, ability)
            for name, piece in self.pieces.items()
            if piece.team == self.team and not piece.removed
            for ability in piece.abilities
            if act.modes[numbers[ability]] != acting.BARRED
        ]
        starts += [Action(None, self.assembly.ids["ability"][ability.index]) for ability in act.team_abilities]
        if act.stop is not None and act.may_stop(self.state):
            starts.append(Action(None, self.assembly.ids["ability"][act.stop.index]))
        return [Offer(start.piece, start.do, self._why_not_begin(start)) for start in starts]

    def _why_not_begin(self, start: Action) -> str | None:
        numbers, why = self._refusal(start, False)
        if why or self._program.abilities[numbers[layout.ABILITY]].can_finish(self.state, 0):
            return why
        guess = next(guesses(self.state, self.assembly, self.team, 1)) if self._program.secrets else self.state
        return explain_no_choice(start, guess, self.name_table)

    def options(self, action_so_far: Action) -> Question | None:
        """The next choice of an action that has its first few, in order; None once it has them all."""
        numbers = self._allowed(action_so_far, False)
        level, choices = (
            len(numbers) - layout.CHOICE,
            list(self.assembly.rules.abilities[action_so_far.do].choose.items()),
        )
        if level == len(choices):
            return None
        name, choice = choices[level]
        values = self._program.abilities[numbers[layout.ABILITY]].options(self.state, level)
        return Question(name, choice, [self.name_table.value(choice, number) for number in values])

    def odds(self, action: Action) -> Odds:
        """What a legal action may do. Raises `IllegalAction` for any other. The match is left as it was."""
        return odds_of(self.state, self._allowed(action, True), self.name_table)

    def path(self, action: Action, with_start: bool = False) -> list[str]:
        """The cells that a legal action's move would enter, in order; none if it follows no path."""
        numbers = self._allowed(action, True)
        walks, state, secrets = self.assembly.lowering.walks, self.state, self._program.secrets
        if secrets and secrets.unseen_pieces(state, self.team):  # a way round a piece would show where it is
            state = next(guesses(state, self.assembly, self.team, 1))
            state.load(numbers)
            if self._program.refusal(state):
                return []
        for walk in filter(None, map(walks.get, self.assembly.rules.abilities[action.do].do.all)):
            if walk.aim.reach(state).path is not None:
                cells = [cell_in(state, ~walk.piece)] * with_start + walk.route(state, cell_in(state, walk.cell_ref))
                return [self.board.cells[cell].name for cell in cells]
        return []

    def area(self, shape: Ref | None, at: str) -> list[str]:
        """The cells under a shape that is put on a cell. No shape is one cell, as in a status that names none."""
        lowering = self.assembly.lowering
        covers = (lowering.shapes[shape.id] if shape else lowering.point).covers[self.board.index[at]]
        return [self.board.cells[cell].name for cell in covers.cells]

    # What has happened

    @property
    def history(self) -> list[Action]:
        return list(self._taken)

    def log(self) -> list[Event]:
        """Everything that has happened. It is worked out by replaying, so a match that never asks pays nothing."""
        return list(self._chronicled().events)

    def rolls(self) -> list[dict[str, list[int]]]:
        """The dice of each action in `history`."""
        return list(self._chronicled().rolls)

    def opening_rolls(self) -> dict[str, list[int]]:
        """The dice before the first decision."""
        self._begin(journal := Journal())
        return rolls_in(decoded(journal.notes, self.assembly))

    def _chronicled(self) -> _Chronicle:
        if self._chronicle is None:
            stepper, name_table = self._begin(journal := Journal())
            opening = Narrator(name_table, stepper.state, 0, None).tell(decoded(journal.notes, self.assembly))
            self._chronicle = _Chronicle(stepper, name_table, tuple(opening), ())
        stepper, name_table, events, rolls = self._chronicle
        stepper, told, rolled = stepper.clone(), list(events), list(rolls)
        for step, action in enumerate(self._taken[stepper.steps :], stepper.steps + 1):
            stepper.state.watch(journal := Journal())
            name_table = self._take_again(stepper, name_table, action)
            happenings = decoded(journal.notes, self.assembly)
            told += Narrator(name_table, stepper.state, step, action).tell(happenings)
            rolled.append(rolls_in(happenings))
        self._chronicle = _Chronicle(stepper, name_table, tuple(told), tuple(rolled))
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
        if self.result is not None or self._program.act(self.state).chosen_slot == layout.NOTHING:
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
        return team_stats_in(self.state, self.assembly, team)

    @property
    def zones(self) -> tuple[ZoneView, ...]:
        """With every card, secret or not."""
        return zones_in(self.state, self.assembly)

    def zone(self, zone: str, team: int | None = None) -> ZoneView:
        """A shared zone, or a team's: the deciding team's, if left out."""
        return zone_among(self.zones, zone, team or self.team)


def begin(
    opening: Opening, random: Random, rolls: dict[str, list[int | str]] | None, journal: Journal | None
) -> Stepper:
    """Play from an opening to its first decision."""
    position, staged, table, order = opening
    return launch(table.action_cache, table.piece_names, staged, order, position.opening, random, rolls, journal)


def take_with(stepper: Stepper, numbers: list[int], rolls: dict[str, list[int | str]] | None) -> int:
    seeded = stepper.state.dice
    if rolls is not None:
        stepper.state.dice = ScriptedDice(seeded.random, rolls)
    try:
        stepper.state.load(numbers)
        return stepper.take()
    finally:
        stepper.state.dice = seeded


def _as_lists(rolls: Rolls) -> dict[str, list[int | str]]:
    return {name: _as_list(name, values) for name, values in rolls.items()}


def _as_list(name: str, given: int | str | Sequence[int | str]) -> list[int | str]:
    values = list(given) if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not all(type(value) is int or (type(value) is str and value[:1].isalpha()) for value in values):
        raise MalformedAction(f"the roll '{name}' must be a whole number or a symbol, or a list of them")
    return values
