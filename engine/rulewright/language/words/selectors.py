"""Words that pick out pieces, cells or areas."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from rulewright.english.clauses import Statement, branch
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import Description, Noun, Predicate, Referent, Trait
from rulewright.english.wording import indefinite
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Span, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, one_of, ref
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Loop, Selector, all_of
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.reaches import Way
from rulewright.language.words.betweens import with_between
from rulewright.language.words.paths import StatOf, segment
from rulewright.language.words.piece_tests import PIECE_SIDES, SIDE, SIDE_MEANING, Located, PieceTest, Side
from rulewright.machine.board import places
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import (
    amounts,
    bodies,
    by_cell,
    conditions,
    control,
    filters,
    off_board,
    pieces,
    selectors,
)
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs.tree import Map


class Just(Selector):
    """The one piece or team that a name stands for."""

    variable: Variable

    def facts(self) -> Facts:
        return NO_FACTS

    def annotate(self, variable: Variable) -> None:
        super().annotate(variable)
        variable.pools |= self.variable.pools

    def lower(self, to: Lowering) -> selectors.Selector:
        if self.type == "team":
            return off_board.Teams(to.teams, layout.OWN, to.held[self.variable], None)
        return pieces.OnePiece(to.held[self.variable], None)

    @property
    def sole(self) -> Variable | None:
        return self.variable

    def lower_each(self, to: Lowering, loop: Loop, body: Callable[[int], state.Step]) -> state.Step:
        step = body(to.bind(loop.member, to.held[self.variable]))
        if self.variable.optional:
            return control.If(conditions.Chosen(to.held[self.variable]), step, control.sequence([]))
        return step

    def describe(self, voice: Voice) -> Description:
        return Description(voice.piece if self.type == "piece" else voice.team).having(
            Trait.being(str(voice.the(self.variable)))
        )

    def referent(self, voice: Voice) -> Referent:
        return voice.the(self.variable)

    def describe_each(
        self,
        voice: Voice,
        variable: Variable | None,
        body: Callable[[Referent], list[Statement]],
        in_order: bool = False,
    ) -> list[Statement]:
        it = voice.the(self.variable)
        statements = body(voice.call(variable, it))
        return branch(it.introduced(f"if you chose {it.text}"), statements) if self.variable.optional else statements


class TeamOf(Selector):
    """The team of the piece that a name stands for, written `NAME.team`."""

    type = "team"
    piece: Variable

    def facts(self) -> Facts:
        return NO_FACTS

    def loop_facts(self, in_order: bool) -> Facts:
        return NO_FACTS

    def lower_each(self, to: Lowering, loop: Loop, body: Callable[[int], state.Step]) -> state.Step:
        return super().lower_each(to, loop._replace(in_order=True), body)

    def lower(self, to: Lowering) -> selectors.Selector:
        return off_board.TeamOf(to.held[self.piece])

    def describe(self, voice: Voice) -> Description:
        return Description(voice.team).having(Trait.being(f"that of {voice.the(self.piece)}"))

    def referent(self, voice: Voice) -> Referent:
        return Referent(f"{voice.the(self.piece).possessive} {voice.team.singular}{NEW_TOPIC}")


def just(named: Variable, raw: RawValue) -> Just:
    return Just(raw.at, variable=named, type=named.type, member=named)


@SELECTOR.shorthand
def _read_name(raw: RawValue, scope: Scope) -> Selector:
    if scope.choice is not None:
        fix = f"Say what may be chosen, as in `{{pieces: {raw.text if raw.text in PIECE_SIDES else 'enemy'}}}`."
        if raw.key in SELECTOR.words:
            fix = f"Give the choice a name, as in `choose: {{target: {{{raw.key}: {raw.text}}}}}`."
        scope.fail("wrong-type", raw.at, "a choice needs a selector, and not a name", fix)
    if raw.text.endswith(".team"):
        piece = scope.variable(segment(raw, raw.text.removesuffix(".team")), "piece")
        return TeamOf(raw.at, piece=piece, member=Variable("it", "team", "member"))
    named = scope.variable(raw, "piece", "team", "set", optional=True)
    return named.about if named.type == "set" and isinstance(named.about, Selector) else just(named, raw)


@SELECTOR.word
class Pieces(PieceTest, Selector):
    """Pieces on the board. A step takes them all at once, unless they are `in_order`."""

    verb = "pieces"
    example = "{pieces: enemy, within: nearby, except: {under: stunned}}"
    type = "piece"

    pieces: Side = part(SIDE, f"Whose. {SIDE_MEANING}")
    and_self: bool = part(FLAG, "With `ally` or `other`: `self` is among them too, whatever the tests say.", False)
    centre: Variable | None = None
    """A piece that it finds beside the rest. Only a text's own copy of a rule has one."""

    def complete(self, data: Map, scope: Scope) -> None:
        if self.and_self and self.pieces.self_ is None:
            scope.fail("misplaced", data.key_place("and_self"), "`and_self` goes with `ally` or `other`")
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts.sum([self.test_facts(None), Facts(reads=(Access("cell"),))])

    def annotate(self, variable: Variable) -> None:
        super().annotate(variable)
        variable.pools |= set() if self.and_self else self.pools

    def lower(self, to: Lowering) -> selectors.Selector:
        if self.and_self:
            (is_other,), passes = self.pieces.but_self(to), self.lower_test(to, self.piece_tests(to))
            either = filters.Fails(filters.Both(is_other, filters.Fails(passes))) if passes else None
            return pieces.Pieces(to.world, *self.pieces.teams(to), either)
        by_cells = bool(self.places) and not to.ground.bodies  # a large piece would be found on each of its cells
        tests = [*self.pieces.but_self(to), *self.piece_tests(to, inside=not by_cells)]
        tests += filter(None, [self.lower_test(to, [])])
        if by_cells:
            return by_cell.Occupants(to.world, *self.places[0].lower(to), *self.pieces.teams(to), all_of(tests))
        if to.ground.bodies:
            return pieces.Pieces(to.world, *self.pieces.teams(to), all_of(tests))
        reach = next((test for test in tests if isinstance(test, filters.StandsInReach)), None)
        if reach is None:
            return by_cell.SmallPieces(to.world, *self.pieces.teams(to), all_of(tests), to.everywhere.by_team[0])
        rest, is_choice = all_of([test for test in tests if test is not reach]), self.member.origin == "choice"
        return by_cell.PiecesInReach(to.world, *self.pieces.teams(to), all_of(tests), reach.aim, rest, is_choice)

    def plainer(self, voice: Voice) -> Selector:
        return with_between(self, voice)

    def describe(self, voice: Voice) -> Description:
        side, traits = self.pieces.describe(voice), self.traits(voice)
        not_self = Trait.being(voice.performer.text).negated()
        if not_self in traits and self.pieces.word == "any":
            side, traits = replace(side, other=True), [one for one in traits if one != not_self]
        if any(trait.noun for trait in traits) and side.noun != voice.piece:
            sided = "enemy" if self.pieces.word == "enemy" else "allied"
            side = Description(voice.piece, (Trait.being(sided, before=sided),))
        if side.is_bare and side.noun == voice.piece and not traits and self.member.origin != "choice":
            traits = [Trait.placed(f"on the {voice.board.singular}")]
        return side.having(*traits)

    @property
    def named_sorts(self) -> tuple[Ref, ...]:
        return self.class_ or (self.terrain.terrains if self.terrain else ())

    def describe_extra(self, voice: Voice) -> str:
        extra = self.pieces.self_ if self.and_self else self.centre
        return str(voice.the(extra)) if extra else ""

    def describe_each(
        self,
        voice: Voice,
        variable: Variable | None,
        body: Callable[[Referent], list[Statement]],
        in_order: bool = False,
    ) -> list[Statement]:
        return Selector.describe_each(self._around_centre() or self, voice, variable, body, in_order)

    def _around_centre(self) -> "Pieces | None":
        """The same pieces, as one that is sure to be among them and those around it."""
        aim = self.within
        if aim is None or not isinstance(way := aim.reach, Way) or not way.range or not way.covers_centre:
            return None
        found, side = aim.start.about, self.pieces
        if not isinstance(found, Pieces) or aim.start.optional or found.and_self or side.self_:
            return None
        tests = (getattr(self, name) for name in PieceTest.parts if name not in ("within", "from_"))
        is_of_side = side.word == "any" or (side.word, side.you) == (found.pieces.word, found.pieces.you)
        if not is_of_side or any(tests) or self.where or self.rank:
            return None
        around, ring = copy(self), copy(way)
        ring.range = Span(1, way.range.high)
        around.centre, around.within = aim.start, copy(aim)
        around.within.reach = ring
        return around

    def describe_owned(self, voice: Voice) -> tuple[Referent | None, Description]:
        sort, side = self.describe_fully(voice), self.pieces
        if side.you and (side.word == "own" or (side.word == "friendly" and not voice.usage.has_allies)):
            return voice.the(side.you), replace(sort, owner="", traits=sort.traits[0 if sort.owner else 1 :])
        if side.word == "ally" and side.self_ and voice.is_home(side.you):
            return voice.the(side.self_), sort
        return None, sort


@SELECTOR.word
class Cells(Located, Selector):
    """Cells of the board."""

    verb = "cells"
    example = "{cells: empty, within: nearby}"
    type = "cell"

    cells: str = part(one_of("any", "empty"), "Whether they must be empty.")
    holding: Side | None = part(SIDE, f"With a piece of this side on them. {SIDE_MEANING}", None)
    under: Ref | None = part(ref("status"), "Covered by an area with this status.", None)
    mover: Variable | None = None
    """The piece that is to move to the cell, if it is known by the time that the cell is chosen."""

    def facts(self) -> Facts:
        return Facts(reads=(Access("cell"), *([Access("status", self.under.id)] if self.under else [])))

    @property
    def is_every_empty(self) -> bool:
        narrowing = (*Located.parts, "holding", "under", "where", "rank", "mover")
        return self.cells == "empty" and not any(getattr(self, name) for name in narrowing)

    def lower_exists(self, to: Lowering, wanted: bool) -> state.Condition:
        if not self.is_every_empty or to.ground.bodies:
            return super().lower_exists(to, wanted)
        size = to.board.size
        return conditions.between(amounts.Slot(layout.PIECES), *((0, size - 1) if wanted else (size, size)))

    def occupant_tests(self, to: Lowering) -> list[Filter]:
        """All but whether it is empty."""
        tests: list[Filter] = []
        if self.holding is not None:
            tests.append(filters.Holding(to.point, self.holding.lower_test(to)))
        if self.under is not None:
            tests.append(filters.Covered(to.statuses[self.under.id]))
        return tests

    def lower(self, to: Lowering) -> selectors.Selector:
        tests: list[Filter] = []
        if self.cells == "empty" and to.ground.bodies and self.mover:
            tests.append(bodies.EmptyFor(to.held[self.mover]))
        only_empty = self.cells == "empty" and not tests
        tests += self.occupant_tests(to)
        if self.within is not None:
            reach = self.within.reach
            chosen_first = isinstance(reach, StatOf) and reach.owner.origin != "self"
            test = self.lower_test(to, tests + self.cell_tests(to, within=False))
            widest = to.board.size if chosen_first else layout.NOTHING
            return by_cell.Reached(to.world, self.within.lower(to), widest, only_empty, test)
        everywhere = places.RegionCells(to.everywhere, layout.YOU), to.board.size
        place, widest = self.places[0].lower(to) if self.places else everywhere
        test = self.lower_test(to, tests + self.cell_tests(to, inside=False))
        return by_cell.Cells(to.world, place, widest, only_empty, test)

    def plainer(self, voice: Voice) -> Selector:
        return with_between(self, voice)

    @property
    def named_sorts(self) -> tuple[Ref, ...]:
        return self.terrain.terrains if self.terrain else ()

    def describe(self, voice: Voice) -> Description:
        traits = [Trait.being("empty", before="empty")] if self.cells == "empty" else []
        traits += self.place_traits(voice)
        if self.holding:
            piece = self.holding.describe(voice)
            traits.append(Trait(Predicate("hold", piece.one), Predicate("hold", f"no {piece.phrase()}")))
        if self.under:
            traits.append(Trait.being(f"covered by {voice.link(self.under)}"))
        return Description(voice.cell, tuple(traits))


@SELECTOR.word
class Areas(Located, Selector):
    """The places where a shape can be put, each known by the cell under the shape's `O`."""

    verb = "areas"
    example = "{areas: blast, holding: enemy}"
    type = "area"

    areas: Ref = part(ref("shape"), "The shape.")
    holding: Side | None = part(SIDE, f"It must cover a piece of this side. {SIDE_MEANING}", None)
    you: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts(reads=(Access("cell"),))

    def annotate(self, variable: Variable) -> None:
        variable.type, variable.about = "area", self.areas

    def lower(self, to: Lowering) -> selectors.Selector:
        shape = to.shapes[self.areas.id]
        tests = self.cell_tests(to)
        if self.holding is not None:
            tests.append(filters.Holding(shape, self.holding.lower_test(to)))
        place = places.RegionCells(shape.anchors, to.held[self.you])
        return by_cell.Cells(to.world, place, shape.anchors.widest, False, self.lower_test(to, tests))

    def describe(self, voice: Voice) -> Description:
        shape, traits = voice.link(self.areas), self.place_traits(voice)
        if traits:
            traits = [Trait.placed(f"aimed at {Description(voice.cell, tuple(traits)).one}")]
        if self.holding:
            piece = self.holding.describe(voice)
            traits.append(Trait(Predicate("cover", f"at least one {piece.phrase()}"), Predicate("cover", piece.none)))
        return Description(Noun("area", "areas"), (Trait.being(shape, before=shape), *traits))

    def describe_aiming(self, voice: Voice) -> str:
        """As what follows `aim`."""
        traits = tuple(self.place_traits(voice))
        cell = Description(voice.cell, traits).one if traits else f"any {voice.cell.singular}"
        cover = f", so that it covers at least one {self.holding.describe(voice).phrase()}" if self.holding else ""
        return f"{indefinite(voice.link(self.areas))} area at {cell}{cover}"
