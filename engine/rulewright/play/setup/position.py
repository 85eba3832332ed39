"""A starting position, as plain values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rulewright.packs.problems import RulewrightError, quoted, suggest


class SetupError(RulewrightError):
    """A game cannot start so. `piece` and `key` say which piece and which of its settings, where one is at fault,
    and `entry` which row of a map or which wall."""

    def __init__(
        self, message: str, piece: str | None = None, key: str | None = None, entry: int | None = None
    ) -> None:
        super().__init__(message)
        self.message, self.piece, self.key, self.entry = message, piece, key, entry


def known(name: str, among: Iterable[str], what: str, piece: str | None = None, key: str | None = None) -> str:
    if name not in among:
        raise SetupError(f"there is no {what} called {quoted(name)}. {suggest(str(name), among)}".strip(), piece, key)
    return name


@dataclass(frozen=True)
class Held:
    """A status on a piece, a team, an area or the board."""

    status: str
    lasts: int = 0
    """How many more turns or rounds it is in force, the one in progress included; 0 for no limit."""
    stacks: int = 1
    at: str | None = None
    """An area's cell."""
    team: int | None = None
    """The team that holds it, or whose area it is."""
    unit: str = field(default="", compare=False)
    """`turns`, `own_turns` or `rounds`. Left out: the status's own unit, or else turns."""


@dataclass(frozen=True)
class Placement:
    name: str
    piece_class: str
    team: int
    at: str
    stats: Mapping[str, int] = field(default_factory=dict)
    """A pool's current value, or any other stat's base value."""
    lists: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    cards: tuple[str, ...] = ()
    statuses: tuple[Held, ...] = ()


@dataclass(frozen=True)
class Position:
    pieces: tuple[Placement, ...]
    options: Mapping[str, int | bool] = field(default_factory=dict)
    teams: int = 2
    first: int | None = None
    """The team that starts; None leaves it to the rules."""
    order: tuple[int, ...] = ()
    """The whole turn order. It replaces the first roll for order, and the opening's decisions before that."""
    statuses: tuple[Held, ...] = ()
    team_stats: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """By team, or 0 for the game: those of its stats that do not start at their defaults."""
    opening: bool = True
    """False for a game that is under way, in which the flow's opening is not played again."""
    acted: tuple[str, ...] = ()
    """The pieces that have already had their go, in the first `each_piece` that is played."""
    map: Sequence[str] = ()
    """Rows of terrain letters, top row first. It takes the place of the board's own size, map and walls."""
    walls: Sequence[str] = ()
    """Each as the cells on its two sides: `c3/c4`."""
    terrain: Mapping[str, str | None] = field(default_factory=dict)
    """By cell: its terrain, whatever the map says. None is a plain cell."""
    owners: Mapping[str, int | None] = field(default_factory=dict)
    """By cell: the team that owns it."""
    decks: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """By team: its deck list, as the copies of each card."""
    zones: Mapping[int, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """By team, or 0 for shared zones: all the cards in a zone, top first. It is not shuffled at the start."""
