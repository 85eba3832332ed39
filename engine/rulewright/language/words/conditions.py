"""Conditions that look for things, or test one piece, cell or status."""

from rulewright.english.nouns import Trait
from rulewright.english.wording import indefinite, series
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.families import CONDITION, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import Reader, expects, one_of, ref, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Selector, all_of
from rulewright.language.core.voice import Voice
from rulewright.language.words.amounts import COUNTED
from rulewright.language.words.betweens import Relating, Relation, relation_by_reach, widened
from rulewright.language.words.piece_tests import PIECE_SIDES, SIDE, SIDE_MEANING, Located, PieceTest, Side
from rulewright.language.words.selectors import Cells
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, conditions, filters
from rulewright.machine.nodes.pieces import OnSide
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


@CONDITION.word
class Exists(Condition):
    """A selector finds something."""

    verb = "exists"
    example = "{exists: {pieces: ally, within: nearby}}"

    exists: Selector = part(COUNTED, "What to look for.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.exists.lower_exists(to, True)

    def or_else(self, other: Condition, voice: Voice) -> Condition | None:
        both = widened(self.exists, other.exists, voice) if isinstance(other, Exists) else None
        return Exists(self.at, exists=both) if both else None

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return self.exists.describe_presence(voice, "" if holds else "no")


@CONDITION.word
class NoneOf(Condition):
    """A selector finds nothing."""

    verb = "none"
    example = "{none: {pieces: enemy, within: nearby}}"

    none: Selector = part(COUNTED, "What to look for.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        return self.none.lower_exists(to, False)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        return self.none.describe_presence(voice, "no" if holds else "")


def _read_identity(raw: RawValue, scope: Scope) -> Side | Variable:
    if raw.text in PIECE_SIDES:
        return Side.of(raw, scope)
    if raw.text not in scope.names:
        pieces = [name for name, one in scope.names.items() if one.type == "piece"]
        scope.unknown(raw, "side or piece", [*PIECE_SIDES, *pieces])
    return scope.variable(raw, "piece", optional=True)


@CONDITION.word
class PieceIs(PieceTest, Relating):
    """One piece passes some tests."""

    verb = "piece"
    example = "{piece: target, under: stunned}"

    piece: Variable = part(variable("piece"), "The piece.")
    is_: Side | Variable | None = part(
        Reader(expects("a side, or a name that stands for a piece", "string"), _read_identity),
        f"The very piece that a name stands for, or of a side: {', '.join(map(quoted, PIECE_SIDES))}. {SIDE_MEANING}",
        None,
    )

    def complete(self, data: Map, scope: Scope) -> None:
        super().complete(data, scope)
        self.piece.pools |= self.pools

    def facts(self) -> Facts:
        return self.test_facts(self.piece)

    def only_tests(self, variable: Variable) -> bool:
        return self.piece is variable and self.walk().count(variable) == 1

    def lower(self, to: Lowering) -> state.Condition:
        tests = [self.is_.lower_test(to)] if isinstance(self.is_, Side) else []
        tests += [filters.Fails(filters.Differs(to.held[self.is_]))] if isinstance(self.is_, Variable) else []
        test = all_of([*tests, *self.piece_tests(to)])
        return conditions.Passes(to.held[self.piece], test) if test else conditions.Fixed(True)

    def relation(self, member: Variable, voice: Voice) -> Relation | None:
        return relation_by_reach(self, self.piece, member, voice)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        traits = [self.is_.trait(voice)] if isinstance(self.is_, Side) else []
        traits += [Trait.being(voice.the(self.is_).text)] if isinstance(self.is_, Variable) else []
        traits = [*traits, *self.traits(voice)] or [Trait.being(indefinite(voice.piece.singular))]
        said = [(trait.holds if holds else trait.fails).said(plural=False) for trait in traits]
        return f"{voice.the(self.piece).subject} {series(said, 'and' if holds else 'or')}"


@CONDITION.word
class CellIs(Located, Relating):
    """One cell passes some tests."""

    verb = "cell"
    example = "{cell: place, is: empty, inside: home}"

    cell: Variable = part(variable("cell"), "The cell.")
    is_: str = part(one_of("empty"), "No piece stands on it.", "")
    holding: Side | None = part(SIDE, f"A piece of this side stands on it. {SIDE_MEANING}", None)
    under: Ref | None = part(ref("status"), "Covered by an area with this status.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data) == 1:
            scope.fail("missing-key", self.at, "this tests nothing", "Add a test, such as `is: empty` or `inside`.")
        super().complete(data, scope)

    def _as_selector(self) -> Cells:
        """Every cell that would pass."""
        tests = {name: getattr(self, name) for name in (*Located.parts, "holding", "under")}
        return Cells(self.at, cells=self.is_ or "any", member=self.cell, **tests)

    def facts(self) -> Facts:
        return self._as_selector().facts()

    def only_tests(self, variable: Variable) -> bool:
        return self.cell is variable and self.walk().count(variable) == 1

    def lower(self, to: Lowering) -> state.Condition:
        empty: list[Filter] = (
            [filters.Fails(filters.Holding(to.point, OnSide(layout.ANY, layout.YOU)))] if self.is_ else []
        )
        test = all_of([*empty, *self._as_selector().occupant_tests(to), *self.cell_tests(to)])
        return conditions.Passes(to.held[self.cell], test) if test else conditions.Fixed(True)

    def relation(self, member: Variable, voice: Voice) -> Relation | None:
        return relation_by_reach(self, self.cell, member, voice)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        traits = self._as_selector().describe(voice).traits or (Trait.placed(f"on the {voice.board.singular}"),)
        said = [(trait.holds if holds else trait.fails).said(plural=False) for trait in traits]
        return f"{voice.the(self.cell).subject} {series(said, 'and' if holds else 'or')}"


@CONDITION.word
class InForce(Condition):
    """Some piece, team or area, or the board, holds a status."""

    verb = "in_force"
    example = "{in_force: stunned}"

    in_force: Ref = part(ref("status"), "The status.")

    def facts(self) -> Facts:
        return Facts(reads=(Access("status", self.in_force.id),))

    def lower(self, to: Lowering) -> state.Condition:
        return conditions.between(amounts.Slot(to.statuses[self.in_force.id].holders), 1, layout.LARGEST)

    def describe(self, voice: Voice, holds: bool = True) -> str:
        status = voice.usage.status(self.in_force.id)
        name, holder = voice.link(self.in_force), status.held_by
        if holder == "board":
            return f"{name} is {'' if holds else 'not '}in force"
        if holder == "area":
            return f"there is {indefinite(name) if holds else f'no {name}'} on the {voice.board.singular}"
        who = (voice.piece if holder == "piece" else voice.team).singular
        is_aura = holder == "piece" and not status.is_carried  # its holder is not under it
        return f"{'any' if holds else 'no'} {who} {f'has {name}' if is_aura else f'is {voice.under(self.in_force)}'}"
