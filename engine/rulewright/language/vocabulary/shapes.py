"""Pictures, and the areas that are drawn as one."""

from rulewright.board.maps import LARGEST_SIDE
from rulewright.board.tilings import Offset, Tiling
from rulewright.english.clauses import Remark, Statement
from rulewright.english.wording import indefinite
from rulewright.language.core.definition import Definition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref
from rulewright.language.core.node import part
from rulewright.language.core.readers import TEXT, Reader, listed, one_of, ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.footprints import block_of, describe_by_example, describe_footprint
from rulewright.language.vocabulary.regions import Region
from rulewright.machine.board import geometry
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Seq


def picture_rows(raw: RawValue, scope: Scope) -> tuple[str, ...]:
    rows = [entry.text for entry in raw.entries()] if isinstance(raw.value, Seq) else raw.text.splitlines()
    drawn = tuple("".join(row.split()) for row in rows if row.strip())
    if not drawn or len(set(map(len, drawn))) > 1:
        scope.fail("bad-picture", raw.at, "a picture needs rows, all of one length", "Write `.` for an empty cell.")
    if max(len(drawn), len(drawn[0])) > LARGEST_SIDE:
        scope.fail("bad-picture", raw.at, f"a picture may be at most {LARGEST_SIDE} cells each way")
    return drawn


PICTURE = Reader(listed(TEXT).schema, picture_rows)


class Shape(Definition):
    """An area, drawn as a picture. `O` is the cell that the player picks, `X` another that it covers, `.` a gap."""

    role = "shape"

    picture: tuple[str, ...] = part(PICTURE, "Its rows, top first. On a board of lines, the front line is lowest.")
    overhang: str = part(
        one_of("forbidden", "clipped"), "Whether it must fit on the board, or is cut off at the edge.", "forbidden"
    )
    placed_in: Ref | None = part(ref("region"), "The region that its `O` must be in.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.picture = tuple(row.upper() for row in self.picture)
        marks = "".join(self.picture)
        if stray := set(marks) - set("XO."):
            message = f"{quoted(min(stray))} means nothing in a shape"
            scope.fail("bad-picture", data.place("picture"), message, "Use only `X`, `O` and `.`.")
        if marks.count("O") != 1:
            scope.fail("bad-picture", data.place("picture"), "a shape needs exactly one `O`, the cell that is picked")

    @property
    def offsets(self) -> list[tuple[int, int]]:
        """Across and up, from the `O`."""
        cells = {(x, -y): mark for y, row in enumerate(self.picture) for x, mark in enumerate(row) if mark != "."}
        across, up = next(cell for cell, mark in cells.items() if mark == "O")
        return [(x - across, y - up) for x, y in cells]

    def offsets_on(self, tiling: Tiling) -> list[Offset]:
        """The picture is read as a small map, with a1 at its bottom left."""
        column, row = self._aim
        x, y = tiling.lattice(column, row)
        return [(a - x, b - y) for a, b in (tiling.lattice(column + across, row + up) for across, up in self.offsets)]

    @property
    def _aim(self) -> tuple[int, int]:
        row, column = divmod("".join(reversed(self.picture)).index("O"), len(self.picture[0]))
        return column, row

    def lower(self, to: Lowering) -> geometry.Shape:
        anchors = to.regions[self.placed_in.id] if self.placed_in else None
        return geometry.Shape(to.board, self.offsets_on(to.topology.tiling), self.overhang == "clipped", anchors)

    def describe(self, voice: Voice) -> list[Statement]:
        clipped = [f"any part off the {voice.board.singular} is ignored"] * (self.overhang == "clipped")
        is_square = voice.usage.tiling.has_diagonals
        footprint = (
            describe_footprint(self.offsets, voice) if is_square else describe_by_example(self.offsets, self._aim)
        )
        return [footprint, *map(Remark, self.describe_limits(voice) + clipped)]

    def describe_as_body(self, voice: Voice) -> str:
        """For a piece that has this shape."""
        cell, offsets = voice.cell, self.offsets
        if voice.usage.tiling.has_diagonals and (block := block_of(offsets, voice)):
            return f"it covers {indefinite(f'{block[0]} × {block[1]} block')}, and its position is its {block[2]}"
        covers = f"it covers {cell.counted(str(len(offsets)))}, in the shape of {voice.link(self.ref)}"
        return f"{covers}. Its position is the {cell.singular} that the shape is aimed at"

    def describe_limits(self, voice: Voice) -> list[str]:
        inside = voice.rules.of(Region)[self.placed_in.id] if self.placed_in else None
        region = [f"it must be aimed at {inside.mention(voice)}"] if inside else []
        return region + [f"all of it must fit on the {voice.board.singular}"] * (self.overhang == "forbidden")
