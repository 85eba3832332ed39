"""Words for pieces or cells along straight lines."""

from rulewright.board.rays import lines_from
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import Description, Trait
from rulewright.english.wording import figure, series
from rulewright.language.core.facts import Facts, cells_of
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Span, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, PLACED, SPAN, Reader, by_type, listed, one_of, whole
from rulewright.language.core.scope import Scope
from rulewright.language.core.selecting import SELECTOR, Selector
from rulewright.language.core.voice import Voice
from rulewright.language.words.patterns.members import (
    MEMBERS,
    READS_CELLS,
    Derived,
    Lined,
    friendly_pieces,
    lower_any,
    lower_cells,
    lower_members,
)
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import rows, selectors
from rulewright.packs.tree import Map


@CONDITION.word
class InARow(Lined, Condition):
    """So many pieces, or cells, lie in a straight line with no gap. On a board of spaces, a line is made of links
    that are drawn in one direction."""

    verb = "in_a_row"
    example = "{in_a_row: 3, among: {pieces: enemy}, through: target}"

    in_a_row: int = part(whole(2), "How many, at least.")
    among: Selector = part(MEMBERS, "Which pieces or cells count; friendly pieces if left out.", None)
    through: Variable | None = part(PLACED, "A piece or cell that must be one of them.", None)
    exactly: bool = part(FLAG, "A longer line does not count.", False)

    def complete(self, data: Map, scope: Scope) -> None:
        self.among = self.among or friendly_pieces(self.at, scope)

    def facts(self) -> Facts:
        return READS_CELLS

    def lower(self, to: Lowering) -> state.Condition:
        rays, members = self.lower_rays(to), lower_cells(self.among, to)
        low, high = self.in_a_row, self.in_a_row if self.exactly else layout.LARGEST
        if self.through is None:
            return rows.any_row(rays, members, low, high, to.new_registers(rays.size))
        return rows.RowThrough(rays, members, low, high, to.cell_ref(self.through))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        owner, sort = self.among.describe_owned(voice)
        number = f"exactly {figure(self.in_a_row)}" if self.exactly else f"{figure(self.in_a_row)} or more"
        through = f" through {voice.the(self.through)}" if self.through else ""
        row = f"{'an' if holds else 'no'} unbroken {self.describe_line(voice)} of {number} {sort.phrase(True)}{through}"
        return (owner.does("have", row) if owner else f"there is {row}") + NEW_TOPIC


@SELECTOR.word
class Flanked(Lined, Derived):
    """Pieces, or cells, that are caught in an unbroken straight line between one cell and a friendly piece."""

    verb = "flanked"
    example = "{flanked: {pieces: enemy}, from: place}"

    among: Selector = part(MEMBERS, "Which can be caught.", key="flanked")
    from_: Variable = part(PLACED, "The piece or cell at one end; `self` if left out.", None)
    by: tuple[Selector, ...] = part(
        Reader(by_type("array", listed(MEMBERS, least=1).schema, MEMBERS.schema), listed(MEMBERS).read),
        "The pieces or cells that can be the other end, or a list of such selectors; friendly pieces if left out.",
        (),
    )
    length: Span | None = part(SPAN, "How many one line may catch, such as 1 or 1-2; any number if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.from_ = self.from_ or scope.given("self", "piece", self.at)
        self.by = self.by or (friendly_pieces(self.at, scope),)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts.sum([READS_CELLS, Facts(reads=cells_of(self.from_))])

    def lower(self, to: Lowering) -> selectors.Selector:
        rays, (low, high, *_) = self.lower_rays(to), self.length or (1, layout.LARGEST)
        members, closers, block = lower_members(self.among, to), lower_any(self.by, to), to.new_registers(rays.size)
        start, test = to.cell_ref(self.from_), self.lower_test(to, [])
        return self.each_once(rows.Flanked(rays, members, closers, start, low, high, block, test), to)

    def describe(self, voice: Voice) -> Description:
        sort, ends = (
            self.among.describe_fully(voice),
            f"{voice.the(self.from_).text} and {series((one.describe_fully(voice).one for one in self.by), 'or')}",
        )
        if self.length == Span(1, 1):
            return sort.having(Trait.placed(f"directly between {ends} along a {self.describe_line(voice)}"))
        run = " ".join(filter(None, [str(self.length or ""), sort.phrase(True)]))
        return sort.having(Trait.placed(f"in an unbroken {self.describe_line(voice)} of {run} between {ends}"))


@SELECTOR.word
class FirstFrom(Derived):
    """In each column or row, the one piece or cell that is nearest to an edge, as where a dropped piece would land.
    The edges are those of the board as it is drawn, for every team."""

    verb = "first_from"
    example = "{first_from: bottom, among: {cells: empty}}"

    first_from: str = part(one_of("bottom", "top", "left", "right"), "The edge.")
    among: Selector = part(MEMBERS, "Which pieces or cells count.")

    def facts(self) -> Facts:
        return READS_CELLS

    def lower(self, to: Lowering) -> selectors.Selector:
        lines = lines_from(to.topology, self.first_from)
        return self.each_once(rows.FirstInLine(lines, lower_members(self.among, to), self.lower_test(to, [])), to)

    def describe(self, voice: Voice) -> Description:
        sort = self.among.describe_fully(voice)
        first = {"bottom": "lowest", "top": "highest"}.get(self.first_from, f"{self.first_from}most")
        line = "column" if self.first_from in ("bottom", "top") else "row"
        return sort.having(Trait.being(f"the {first} such {sort.noun.singular} in its {line}"))
