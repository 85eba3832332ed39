"""The game's board, and the maps that it or a template can have."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from rulewright.board import graphs, grids
from rulewright.board.maps import LARGEST_SIDE, NO_CELL, MapError, map_rows, wall_ends
from rulewright.board.tilings import FACING_LINES, LINKED, SQUARES, TILINGS, Tiling
from rulewright.board.topology import Board
from rulewright.english.clauses import Points, Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import indefinite, series, titled
from rulewright.language.core.definition import Definition
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.names import Ref, Span
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import NAME, TEXT, Reader, keyed, listed, one_of, ref, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.words.paths import Number, OptionValue
from rulewright.machine.core import layout
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Place, Seq

MOST_LINES = 6
_MOST_NAMED = 12  # cells that a map lacks
_RARE = 4  # a terrain with no more cells than this has them named
_EXCLUDED_BY = {
    "lines": ("rows", "grid", "map", "walls"),
    "map": ("columns", "rows"),
    "spaces": ("columns", "rows", "lines", "grid", "map", "walls"),
}
T = TypeVar("T")


def _read_extent(raw: RawValue, scope: Scope) -> Amount:
    extent = AMOUNT.read(raw, scope)
    if not isinstance(extent, Number | OptionValue):
        scope.fail("wrong-type", raw.at, "the board's size must be a number or an option")
    limits = Span(extent.number, extent.number) if isinstance(extent, Number) else extent.option.limits
    if limits.low < 1 or limits.high > LARGEST_SIDE:
        fix = "Give the option `choices` or `between`." if isinstance(extent, OptionValue) else ""
        scope.fail("out-of-range", raw.at, f"a side of the board must be from 1 to {LARGEST_SIDE} cells", fix)
    return extent


_EXTENT = Reader(AMOUNT.schema, _read_extent)


def _extent(amount: Amount, options: Mapping[str, int | bool]) -> int:
    assert isinstance(amount, Number | OptionValue)
    return amount.number if isinstance(amount, Number) else options[amount.option.id]


def place_of_entry(data: Map, key: str, entry: int | None) -> Place:
    """Of a row or a wall, if the key has a list of them."""
    written = data.get(key)
    return written.place(entry) if isinstance(written, Seq) and entry is not None else data.place(key)


def _read_map(raw: RawValue, scope: Scope) -> tuple[str, ...]:
    try:
        rows = [entry.text for entry in raw.entries()] if isinstance(raw.value, Seq) else raw.text
        return map_rows(rows, scope.catalogue.terrain_letters)
    except MapError as error:
        scope.fail("bad-map", place_of_entry(scope.data, "map", error.entry), error.message, error.fix)


def _by_cell(value: Reader[T]) -> Reader[Mapping[str, T]]:
    def read(raw: RawValue, scope: Scope) -> Mapping[str, T]:
        scope.catalogue.needs.ground = True
        return {cell.strip().lower(): one for cell, one in keyed(value).read(raw, scope).items()}

    return Reader(keyed(value).schema, read)


class Mapped(Definition):
    """What the board and a template can both say of the ground."""

    map: tuple[str, ...] = part(
        Reader(listed(TEXT).schema, _read_map),
        "Rows of terrain letters, top row first, with `.` for a plain cell and `_` for no cell. It sets the size.",
        (),
    )
    walls: tuple[str, ...] = part(listed(TEXT), "Walls, each named by the cells on its two sides, as `c3/c4`.", ())
    terrain: Mapping[str, Ref] = part(_by_cell(ref("terrain")), "By cell: its terrain, whatever the map says.", {})
    owners: Mapping[str, int] = part(_by_cell(whole(1, layout.MOST_TEAMS)), "By cell: the team that owns it.", {})

    def describe_ground(self, voice: Voice) -> list[Statement]:
        remarks, cell, laid = [], voice.cell, dict[Ref, list[str]]()
        if self.map:
            plan = grids.grid(SQUARES, len(self.map[0]), len(self.map))
            marks = dict(zip(plan.index, "".join(reversed(self.map)), strict=True))
            width, height = plan.size
            remarks.append(f"the {voice.board.singular} is {cell.counted(str(width))} wide and {height} high")
            if missing := [name for name, mark in marks.items() if mark == NO_CELL]:
                remarks.append(f"it has no {cell.singular} at {_some(missing, voice)}")
            drawn = Counter(mark for name, mark in marks.items() if name not in self.terrain)
            letters = voice.rules.catalogue.terrain_letters
            rare = [letter for letter in letters if 0 < drawn[letter] <= _RARE]
            common = [
                f"{drawn[one]} of {voice.link(Ref('terrain', letters[one]))}" for one in letters if drawn[one] > _RARE
            ]
            remarks += [f"its {cell.plural} are as drawn, with {series(common)}"] * bool(common and not voice.is_brief)
            for letter in rare:
                laid[Ref("terrain", letters[letter])] = [
                    name for name, mark in marks.items() if mark == letter and name not in self.terrain
                ]
        named = voice.rules.part(BoardRules).name_of
        for at, terrain in self.terrain.items():
            laid.setdefault(terrain, []).append(named(at))
        remarks += [_describe_terrain(terrain, cells, voice) for terrain, cells in laid.items()]
        for team in sorted(set(self.owners.values())):
            owned = series(named(at) for at, owner in self.owners.items() if owner == team)
            remarks.append(f"{voice.team.singular} {team} starts as the owner of {owned}")
        if walls := [" and ".join(map(literal, wall_ends(wall, 0))) for wall in self.walls]:
            remarks.append(f"{'walls stand' if walls[1:] else 'a wall stands'} between {'; '.join(walls)}")
        return [Remark(text) for text in remarks]


def _describe_terrain(terrain: Ref, cells: Sequence[str], voice: Voice) -> str:
    sort = f"{voice.link(terrain)} {voice.cell[len(cells) > 1]}"
    return f"the {sort} {'are' if len(cells) > 1 else 'is'} {series(cells)}"


def _some(cells: Sequence[str], voice: Voice) -> str:
    return series(cells, "or") if len(cells) <= _MOST_NAMED else f"{len(cells)} places, as drawn"


class Space(Node):
    """One space of a board that is not a grid."""

    name: str = part(TEXT, "What players call it. Left out, it is made from the id.", "")
    links: tuple[str, ...] = part(listed(NAME), "The spaces that are one step away. A link runs both ways.", ())
    position: tuple[int, ...] = part(
        listed(whole(0, 1000)), "Where it is drawn, as [across, up] on any scale.", (), key="at"
    )


class BoardRules(Mapped):
    """A grid of squares or hexes, whose cells are a1 (bottom left), b1 and so on. Or, with `lines`, a few lines of
    cells for each team, where 2f3 is the third cell of team 2's line f. Or named `spaces` with links between them."""

    role = "game"

    grid: str = part(
        one_of(*TILINGS),
        "`hexes` stand in columns, with b, d, f half a hex lower. `hex_rows` lie in rows, with 2, 4, 6 half a hex to"
        " the right. In a `hex_rhombus`, each row is half a hex to the right of the one below.",
        "squares",
    )
    columns: Amount | None = part(_EXTENT, "How wide: a number, or `option.NAME`. A `map` can say instead.", None)
    rows: Amount | None = part(_EXTENT, "How high a grid is; as high as it is wide, if left out.", None)
    lines: Mapping[str, str] = part(keyed(TEXT), "Each team's lines, front first: a letter for each, and its name.", {})
    spaces: Mapping[str, Space] = part(keyed(nested(Space, "space")), "Named spaces, in place of a grid.", {})
    plain_size: tuple[int, int] = (0, 0)
    """Where only templates have maps: the size of the first, for a position that has none."""

    def complete(self, data: Map, scope: Scope) -> None:
        for key, others in _EXCLUDED_BY.items():
            for other in others:
                if key in data and other in data:
                    scope.fail("misplaced", data.key_place(other), f"a board has `{other}` or `{key}`, and not both")
        if len(self.lines) > MOST_LINES or not all(key.isalpha() and key.islower() for key in self.lines):
            message = f"a board has at most {MOST_LINES} lines, each known by lower-case letters"
            scope.fail("out-of-range", data.place("lines"), message)
        if self.spaces:
            self._check_spaces(RawValue(data, "spaces", data["spaces"]), scope)
        elif self.columns is None and not self.map:
            drawn = [name for name, entry in scope.catalogue.ids("template").items() if "map" in entry.data]
            if not drawn or self.lines or self.rows:
                fix = "Give it `columns`" + ("." if self.lines or self.rows else ", a `map` or `spaces`.")
                scope.fail("missing-key", self.at, "the board has no size", fix)
            first = scope.catalogue.read(Ref("template", drawn[0]))
            assert isinstance(first, Mapped)
            self.plain_size = len(first.map[0]), len(first.map)

    def _check_spaces(self, written: RawValue, scope: Scope) -> None:
        if len(self.spaces) > graphs.MOST_SPACES:
            scope.fail("too-large", written.at, f"a board has at most {graphs.MOST_SPACES} spaces")
        drawn: dict[tuple[int, ...], str] = {}
        is_drawn = any(space.position for space in self.spaces.values())
        for raw, (name, space) in zip(written.entries(), self.spaces.items(), strict=True):
            if not (name.replace("_", "").isalnum() and name == name.lower()):
                fix = "Use lower-case letters, digits and `_`, and give it a `name`."
                scope.fail("bad-map", raw.raw_key().at, f"{quoted(name)} cannot be a space's id", fix)
            for link in (link for entry in raw.entries() if entry.key == "links" for link in entry.entries()):
                if link.text == name or link.text not in self.spaces:
                    scope.unknown(link, "other space", self.spaces.keys() - {name})
            if is_drawn and len(space.position) != 2:
                fix = "Give every space an `at` such as `[3, 0]`, or give none."
                scope.fail("bad-map", space.at, f"{quoted(name)} does not say where it is drawn", fix)
            if is_drawn and drawn.setdefault(space.position, name) != name:
                message = f"{quoted(name)} is drawn on top of {quoted(drawn[space.position])}"
                scope.fail("bad-map", space.at, message, "Change its `at`.")

    @property
    def tiling(self) -> Tiling:
        return LINKED if self.spaces else FACING_LINES if self.lines else TILINGS[self.grid]

    def laid_out(
        self, options: Mapping[str, int | bool], teams: int, rows: tuple[str, ...] = (), walls: tuple[str, ...] = ()
    ) -> Board:
        """`rows` are a map's, and take the place of the board's own map and walls. Raises `MapError`."""
        if (rows or walls) and (self.lines or self.spaces):
            message = f"a board of {'lines' if self.lines else 'spaces'} has no map and no walls"
            raise MapError(message, "Delete it.", "map" if rows else "walls")
        if self.spaces:
            return graphs.graph(tuple(self._spaces()))
        walls, rows = (walls, rows) if rows else ((*walls, *self.walls), self.map)
        if rows or self.columns is None:
            return grids.grid(self.tiling, *((len(rows[0]), len(rows)) if rows else self.plain_size), rows, walls)
        columns = _extent(self.columns, options)
        if self.lines:
            return grids.lines(columns, tuple(self.lines), teams)
        return grids.grid(self.tiling, columns, _extent(self.rows, options) if self.rows else columns, (), walls)

    def _spaces(self) -> list[graphs.Space]:
        return [
            graphs.Space(
                key, one.name or titled(key), one.links, (one.position[0], one.position[1]) if one.position else None
            )
            for key, one in self.spaces.items()
        ]

    def name_of(self, cell: str) -> str:
        """As a rule's text calls it."""
        return literal((self.spaces[cell].name or titled(cell)) if cell in self.spaces else cell)

    def describe(self, voice: Voice) -> list[Statement]:
        if self.spaces:
            return [*self._describe_spaces(voice), *self.describe_ground(voice)]
        (cell, cells), board, team = voice.cell, voice.board.singular, voice.team.singular

        def extent(amount: Amount, way: str) -> str:
            size = amount.describe(voice)
            return f"{size.of(voice.cell)} {way}" if size.is_figure else f"as many {cells} {way} as {size}"

        width = extent(self.columns, "wide") if self.columns else ""
        if not self.lines:
            height = extent(self.rows, "high") if self.rows else "just as high"
            size = f"{width}, and {height}" if width else f"of {cells}"
            size += ", whose size depends on the starting position" * (not width and not self.map)
            across, up = (one.describe(voice) if one else None for one in (self.columns, self.rows or self.columns))
            if across and up and across.is_simple and up.is_simple:
                size = f"{width} and {up} high"
            naming = f"each {cell} is named by its column and row, from a1 at the bottom left"
            texts = [f"the {board} is a grid {size}", naming, self.tiling.explained.format(cell=cell)]
            return [*(Remark(text) for text in texts if text), *self.describe_ground(voice)]
        lines = [f"{indefinite(literal(name))} ({letter})" for letter, name in self.lines.items()]
        letter, front = next(iter(self.lines.items()))
        example = f"2{letter}1 is the first {cell} of {team} 2's {literal(front)}"
        return [
            Remark(f"each {team} has {' and, behind it, '.join(lines)}"),
            Remark(f"each line is {width}"),
            Remark(f"{indefinite(cell)} is named by its {team}, line and place: {example}"),
            *self.describe_ground(voice),
        ]

    def _describe_spaces(self, voice: Voice) -> list[Statement]:
        board = self.laid_out({}, 2)
        names = [self.name_of(cell.name) for cell in board.cells]
        points = [
            [Remark(f"{name} is linked to {series(names[other] for other in near) or 'nothing'}")]
            for name, near in zip(names, board.neighbours, strict=True)
        ]
        return [Points(f"the {voice.board.singular} has {voice.cell.counted(str(len(names)))}", points)]


class NoBoard(BoardRules):
    """Stands for the board in a game that leaves it out, such as one of cards alone."""

    def complete(self, data: Map, scope: Scope) -> None:
        """It has no fields."""

    def describe(self, voice: Voice) -> list[Statement]:
        return []
