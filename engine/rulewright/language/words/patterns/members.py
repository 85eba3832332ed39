"""What the words for rows and groups share."""

from rulewright.board.rays import LINES, rays_of
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import one_of
from rulewright.language.core.scope import Scope
from rulewright.language.core.selecting import Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.words.piece_tests import Side
from rulewright.language.words.selectors import Cells, Pieces
from rulewright.machine.board import places
from rulewright.machine.board.rays import Rays
from rulewright.machine.core import layout
from rulewright.machine.nodes import bodies, by_cell, selectors
from rulewright.machine.nodes.members import AmongAny, Members
from rulewright.packs.tree import Place

MEMBERS = selector_of("piece", "cell")
READS_CELLS = Facts(reads=(Access("cell"),), conventions=("patterns",))


def friendly_pieces(at: Place, scope: Scope) -> Selector:
    side = Side(at, word="friendly", you=scope.given("you", "team", at))
    return Pieces(at, pieces=side, member=Variable("it", "piece", "member"))


def lower_members(selector: Selector, to: Lowering) -> Members:
    return Members(
        selector.lower(to), selector.type == "piece", isinstance(selector, Cells) and selector.is_every_empty
    )


def lower_any(several: tuple[Selector, ...], to: Lowering) -> Members:
    """The cells that any of them finds, or finds a piece on."""
    each = [lower_members(one, to) for one in several]
    if len(each) == 1:
        return each[0]
    everywhere = places.RegionCells(to.everywhere, layout.YOU)
    return Members(by_cell.Cells(to.world, everywhere, to.board.size, False, AmongAny(each)), False, False)


def lower_cells(selector: Selector, to: Lowering) -> Members:
    """For a word that measures members: a large piece counts on each of its cells."""
    if selector.type == "piece" and to.ground.bodies:
        return Members(bodies.CoveredCells(selector.lower(to), to.board.size), False, False)
    return lower_members(selector, to)


class Lined(Node):
    line: str = part(one_of(*LINES), "On squares, which lines count: `straight` is all eight directions.", "straight")

    def lower_rays(self, to: Lowering) -> Rays:
        return rays_of(to.topology, self.line)

    def describe_line(self, voice: Voice) -> str:
        """As a noun with no article."""
        if not voice.usage.tiling.has_diagonals:
            return "straight line"
        return {"orthogonal": "row or column", "diagonal": "diagonal"}.get(self.line, "row, column or diagonal")

    def describe_contact(self, voice: Voice) -> str:
        if not voice.usage.tiling.has_diagonals:
            return ""
        by = {"orthogonal": "sides", "diagonal": "corners"}.get(self.line, "sides or corners")
        return f" (touching at their {by})"


class Derived(Selector):
    """It finds some of what another selector does."""

    among: Selector

    def annotate(self, variable: Variable) -> None:
        self.type = self.among.type if self.among else "piece"
        super().annotate(variable)

    def each_once(self, found: selectors.Selector, to: Lowering) -> selectors.Selector:
        return bodies.EachOnce(found) if self.type == "piece" and to.ground.bodies else found

    @property
    def cells(self) -> str:
        """As for the word `cells`: whether all that it finds are empty."""
        return getattr(self.among, "cells", "any")
