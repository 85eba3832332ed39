"""What words need while they turn into machine nodes, for one choice of options, teams and definitions in play."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from rulewright.board.topology import Board as Topology
from rulewright.english.wording import titled
from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.facts import Facts
from rulewright.language.core.names import Ref, Span, Variable
from rulewright.language.core.reports import Report
from rulewright.machine.board.geometry import Region, Shape
from rulewright.machine.board.ground import Ground
from rulewright.machine.board.reaches import Reach
from rulewright.machine.board.tables import Board
from rulewright.machine.core import layout, notes
from rulewright.machine.core.state import Amount, Step
from rulewright.machine.decisions.acting import FIRST_RULE_REASON
from rulewright.machine.decisions.lookahead import Repertoire
from rulewright.machine.decisions.questions import Ask
from rulewright.machine.model.loadouts import PieceClass
from rulewright.machine.model.piles import Pile, Piles
from rulewright.machine.model.secrets import Secrets
from rulewright.machine.model.sides import Sides
from rulewright.machine.model.standing import Rule, Status
from rulewright.machine.model.stats import Stat
from rulewright.machine.model.triggers import Channel
from rulewright.machine.model.world import World
from rulewright.machine.nodes.history import History
from rulewright.machine.nodes.moves import Walk
from rulewright.packs.literals import Dice
from rulewright.packs.problems import RulewrightError

MOST_REGISTERS = 200_000
UNITS = {"turns": layout.TURNS, "rounds": layout.ROUNDS, "own_turns": layout.OWN_TURNS}


class Reason(NamedTuple):
    """Why an action is refused. `about` is the status, stat, choice or condition that the kind speaks of."""

    kind: Literal[
        "acting",
        "using",
        "targeting",
        "moving",
        "crossing",
        "ground",
        "cost",
        "rest",
        "requires",
        "after",
        "choice",
        "answer",
        "card",
        "unseen",
    ]
    about: object


class TerrainCosts(NamedTuple):
    """What a path needs to know of a terrain."""

    costs: Mapping[str, int]
    other_cost: int
    """For a way of moving that `costs` leaves out; NOTHING if it cannot enter."""
    stops: bool
    is_eventful: bool
    """Whether entering it sets a rule off."""


class Interference(Protocol):
    """What the game's statuses add to a step's own facts."""

    def interferes(self, facts: Facts, members: Container[Variable | None]) -> bool:
        """Whether one visit of a loop can change what another does. `members` name the one being visited."""

    def is_read(self, changed: Facts, by: Facts) -> bool:
        """Whether anything that one writes can change what the other reads."""

    def is_heard(self, facts: Facts) -> bool:
        """Whether it can set off a trigger."""

    def is_modified(self, stat: str) -> bool:
        """Whether any status or terrain in play modifies it."""


@dataclass(eq=False)
class Lowering:
    catalogue: Catalogue
    options: Mapping[str, int | bool]
    teams: int
    in_play: Mapping[str, Mapping[str, int]]
    """For each role, the number of each definition that this game can come to use."""
    interference: Interference
    summed_stats: Container[str] = ()
    """The spans for which some piece rolls several dice."""
    topology: Topology = field(init=False)
    side_members: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The teams of each named side."""
    sides: Sides = field(init=False)
    promotions: Mapping[str, str] = field(default_factory=dict)
    """The class that each is promoted to."""
    held_as_cards: Container[str] = ()
    """The classes that a piece holds in a slot, beside its own."""
    notations: Mapping[str, list[Dice]] = field(default_factory=dict)
    """See `Rules.notations`."""
    rolled: Mapping[str, Mapping[str, Span | Ref]] = field(default_factory=dict)
    """See `Rules.rolled_values`."""
    board: Board = field(init=False)
    ground: Ground = field(init=False)
    terrains: list[TerrainCosts] = field(default_factory=list)
    walks: dict[object, Walk] = field(default_factory=dict)
    """The node of each `move` that may follow a path."""
    world: World = field(init=False)
    cards: list[Ref] = field(default_factory=list)
    """The definition that each card's number stands for."""
    card_room: int = 0
    zones: dict[str, list[Pile]] = field(default_factory=dict)
    """Each zone's pile for each team's number."""
    piles: Piles = field(init=False)
    secrets: Secrets | None = None
    stats: dict[str, Stat] = field(default_factory=dict)
    statuses: dict[str, Status] = field(default_factory=dict)
    under: dict[str, Rule] = field(default_factory=dict)
    """For each status, the rule that says who is under it."""
    classes: dict[str, PieceClass] = field(default_factory=dict)
    regions: dict[str, Region] = field(default_factory=dict)
    shapes: dict[str, Shape] = field(default_factory=dict)
    reaches: dict[str, Reach] = field(default_factory=dict)
    repertoire: Repertoire = field(default_factory=Repertoire)
    history: History | None = None
    point: Shape = field(init=False)
    everywhere: Region = field(init=False)
    channels: dict[tuple[str, ...], Channel] = field(default_factory=dict)
    reasons: list[Reason] = field(default_factory=list)
    reports: dict[int, Report] = field(default_factory=dict)
    registers: int = layout.FIRST_FREE_REGISTER
    held: dict[Variable, int] = field(default_factory=dict)
    known: dict[Variable, str | int | bool] = field(default_factory=dict)
    """Variables whose value is settled before play: a procedure's constant inputs, a status being visited."""
    source: int = layout.NOTHING
    """The register of the piece whose doing the steps are."""
    last_stacks: dict[tuple[int, int], int] = field(default_factory=dict)
    """In a trigger that runs once its status is gone: by status and piece, the register of the stacks that it had."""
    upper_limits: dict[Variable, Amount] = field(default_factory=dict)
    """Each chosen number's `up_to`, for a refusal to quote. Lowering it again would need registers of its own."""
    last_uses: dict[Step, list[int]] = field(default_factory=dict)
    """The registers that nothing reads after a step, so that odds can merge branches that differ only there."""
    outcomes: tuple[str, ...] = ()
    ability: Ref | None = None
    """The one whose steps these are."""
    questions: dict[Ask, tuple[Ref, ...]] = field(default_factory=dict)
    """Each step that asks, with what may be used to answer it."""
    asking: set[Step] = field(default_factory=set)
    """The abilities' bodies, and the steps of the flow, that hold such a step."""
    has_questions: bool = False
    has_secrets: bool = False
    _blocks: list[int] = field(default_factory=list)
    _choice_blocks: dict[int, int] = field(default_factory=dict)
    _depth: int = 0

    def new_registers(self, count: int = 1) -> int:
        self.registers += count
        if self.registers > MOST_REGISTERS:
            raise RulewrightError(
                "written out in full, these rules are too large to play; nest fewer loops over statuses"
            )
        return self.registers - count

    def bind(self, variable: Variable | None, register: int | None = None) -> int:
        """Keep a variable in a register: a new one, unless one is given."""
        register = self.new_registers() if register is None else register
        if variable is not None:
            self.held[variable] = register
            self.known.pop(variable, None)
        return register

    def cell_ref(self, variable: Variable) -> int:
        """Where a cell, an area or a piece is, as `machine.geometry.cell_in` reads it."""
        return ~self.held[variable] if variable.type == "piece" else self.held[variable]

    @contextmanager
    def block(self) -> Iterator[int]:
        """Registers for a loop's members. Loops at one depth never run together, and share them."""
        if self._depth == len(self._blocks):
            self._blocks.append(self.new_registers(max(self.board.size, layout.MOST_TEAMS, self.card_room)))
        self._depth += 1
        yield self._blocks[self._depth - 1]
        self._depth -= 1

    def piece_order(self, facts: Facts, matters: bool) -> int:
        """The order in which a step with these facts takes several pieces. Dice are rolled for them by cell;
        otherwise an order that matters must not depend on the side of the board."""
        matters = matters or "questions" in facts.conventions or self.interference.is_heard(facts)
        return layout.BY_AGE if matters and not facts.rolls else layout.BY_CELL

    def choice_block(self, level: int) -> int:
        """Registers for the candidates of any ability's first, second or later choice."""
        if level not in self._choice_blocks:
            self._choice_blocks[level] = self.new_registers(self.board.size)
        return self._choice_blocks[level]

    def channel(self, *event: str) -> Channel:
        return self.channels.setdefault(event, Channel())

    def reason(self, reason: Reason) -> int:
        self.reasons.append(reason)
        return FIRST_RULE_REASON + len(self.reasons) - 1

    def report(self, report: Report) -> int:
        """The kind of note by which a machine node tells of it."""
        self.reports[kind := notes.FIRST_REPORT + len(self.reports)] = report
        return kind

    def name(self, ref: Ref) -> str:
        entry = self.catalogue.ids(ref.role)[ref.id]
        return entry.data.text("name") or titled(ref.id)

    def tagged(self, role: str, tags: tuple[str, ...]) -> list[str]:
        """The definitions in play that have any of the tags."""
        in_play = self.in_play[role]
        found = {name for tag in tags for name in self.catalogue.tags(role).get(tag, ()) if name in in_play}
        return sorted(found, key=in_play.__getitem__)
