"""Steps that move pieces, or bring them on and off the board."""

from collections.abc import Sequence
from dataclasses import replace

from rulewright.english.clauses import Clause, Statement, branch
from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite
from rulewright.language.core.facts import NO_FACTS, Access, Facts, Signal, cells_of
from rulewright.language.core.families import AMOUNT, NO_STEPS, STEP, STEPS, Amount, Step, Steps
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, PLACED, RAW, Reader, names, one_of, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Loop, Selector
from rulewright.language.core.voice import Voice
from rulewright.language.words.aims import AIM, Aim
from rulewright.language.words.effects import PIECES
from rulewright.language.words.selectors import Cells, Pieces
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, cards, control, moves, pieces, selectors
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


class Moving(Step):
    forced: bool = part(FLAG, "It happens even if a status forbids the move.", False)

    def journeys(self) -> list[tuple[Variable, Variable]]:
        """Each piece that is to move, and where to. An ability is illegal if a status forbids one of these."""
        return []

    def facts(self) -> Facts:
        moved = tuple(Access("cell", whose=piece, change="set") for piece, _ in self.journeys())
        places = cells_of(*(place for _, place in self.journeys()))
        return Facts(
            places,
            moved,
            emits=(Signal("moves"), Signal("enters")),
            conventions=("forced moves",) if self.forced else (),
        )

    @property
    def regardless(self) -> str:
        return ", even if a status forbids it" if self.forced else ""


@STEP.word
class Move(Moving):
    """Puts a piece on an empty cell. If the cell was chosen within a `path` from that piece, it goes along the path.
    An ability is not legal if a status or terrain forbids a move that is one of its own steps, unless a `clear` comes
    before it."""

    verb = "move"
    example = "{move: self, to: place}"

    move: Variable = part(variable("piece"), "The piece.")
    to: Variable = part(PLACED, "The cell, or a removed piece, for the cell that it stood on.")
    along: Aim | None = part(AIM, "The path to follow, if it is not the one that the cell was chosen `within`.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.along is not None:
            self.along.start_from(self.move, scope, self.move)
        if isinstance(self.to.about, Cells) and (self.move.origin == "self" or self._chosen_within):
            self.to.about.mover = self.move
        if self._chosen_within:
            self._chosen_within.is_move = True

    @property
    def _chosen_within(self) -> Aim | None:
        within = self.to.about.within if isinstance(self.to.about, Cells) else None
        # A choice that has an error may have been given up before its reach had a start.
        return within if getattr(within, "start", None) is self.move else None

    @property
    def aim(self) -> Aim | None:
        """The reach by which the piece gets there, if one is known."""
        return self.along or self._chosen_within

    def journeys(self) -> list[tuple[Variable, Variable]]:
        return [(self.move, self.to)]

    def facts(self) -> Facts:
        return Facts.sum([super().facts(), Facts(logs=(self.to,))])

    def lower(self, to: Lowering) -> state.Step:
        aim = self.aim.lower(to) if self.aim and self.aim.may_lower_to_path(to) else None
        if aim is not None:
            to.walks[self] = moves.Walk(to.world, to.held[self.move], to.cell_ref(self.to), aim, self.forced)
            return to.walks[self]
        return moves.Move(to.world, to.held[self.move], to.cell_ref(self.to), self.forced)

    def describe(self, voice: Voice) -> list[Statement]:
        chosen = self.to.origin == "choice" and self.to.type == "cell"
        proviso = "" if chosen or self.to is voice.vacated else ", if that is empty"
        way = " by the cheapest path" if self.aim and self.aim.may_be_path(voice) else ""
        way += f" for {self.along.describe_means(voice)}" if way and self.along else ""
        where = f"{voice.toward(self.to, 'to')}{way}"
        return [Clause(None, "move", f"{voice.the(self.move)} {where}{proviso}{self.regardless}")]


@STEP.word
class Swap(Moving):
    """Two pieces change places."""

    verb = "swap"
    example = "{swap: self, with: target}"

    swap: Variable = part(variable("piece"), "One piece.")
    with_: Variable = part(variable("piece"), "The other.")

    def journeys(self) -> list[tuple[Variable, Variable]]:
        return [(self.swap, self.with_), (self.with_, self.swap)]

    def lower(self, to: Lowering) -> state.Step:
        return moves.Swap(to.world, to.held[self.swap], to.held[self.with_], self.forced)

    def describe(self, voice: Voice) -> list[Statement]:
        return [Clause(voice.the(self.swap), "change", f"places with {voice.the(self.with_)}{self.regardless}")]


@STEP.word
class Push(Moving):
    """Slides pieces in a line, until they have gone the distance or a piece or the edge stops them. The one
    that is furthest along goes first, so that a row of pieces moves together."""

    verb = "push"
    example = "{push: target, away_from: self, distance: 2}"

    push: Selector = part(PIECES, "The pieces.")
    away_from: Variable | None = part(PLACED, "A piece or cell to slide away from.", None)
    toward: Variable | None = part(PLACED, "A piece or cell to slide toward.", None)
    direction: str = part(one_of("forward", "backward"), "A way to slide, as the piece's team faces.", "")
    distance: Amount | None = part(AMOUNT, "How many cells; 1 if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if len(data.keys() & {"away_from", "toward", "direction"}) != 1:
            fix = "Give exactly one of `away_from`, `toward` and `direction`, as in `away_from: self`."
            scope.fail("missing-key", self.at, "a push needs one direction", fix)

    def facts(self) -> Facts:
        own = Facts(
            reads=cells_of(self.away_from, self.toward),
            writes=(Access("cell", whose=self.push.sole, change="set"),),
            conventions=("slides", "slides by facing") if self.direction else ("slides",),
        )
        return Facts.sum([super().facts(), own, self.push.loop_facts(self.push.in_order)])

    def lower(self, to: Lowering) -> state.Step:
        distance = self.distance.lower(to) if self.distance else amounts.Constant(1)
        mark = self.away_from or self.toward
        cell_ref, way = to.cell_ref(mark) if mark else 0, -1 if self.toward or self.direction == "backward" else 1
        direction, piece = (
            moves.PushDirection(to.board, mark is not None, cell_ref, to.new_registers(), way),
            to.new_registers(),
        )
        facts, in_order = self.distance.all_facts() if self.distance else NO_FACTS, self.push.in_order
        pieces = moves.FurthestFirst(
            self.push.lower(to), layout.BY_CELL if in_order else to.piece_order(facts, True), direction
        )
        loop = control.ForAll if not in_order and to.interference.is_read(self.facts(), facts) else control.ForEach
        with to.block() as block:
            return loop(
                pieces, block, layout.AS_FOUND, piece, moves.Slide(to.world, piece, direction, distance, self.forced)
            )

    def describe(self, voice: Voice) -> list[Statement]:
        distance = self.distance.describe(voice) if self.distance else Quantity("1", is_figure=True)
        mark, cells = self.away_from or self.toward, distance.count_of(voice.cell)
        way = f"{'toward' if self.toward else 'away from'} {voice.the(mark)}" if mark else self.direction
        rest = f"{cells} {way}" if distance.is_simple else f"{way} by {cells}"
        return self.push.describe_each(voice, None, lambda who: [Clause(who, "slide", rest + self.regardless)])


@STEP.word
class Remove(Step):
    """Takes pieces off the board at once. It counts as their defeat."""

    verb = "remove"
    example = "{remove: {pieces: enemy, inside: place}}"

    remove: Selector = part(PIECES, "The pieces.")

    def facts(self) -> Facts:
        whose = self.remove.sole
        own = Facts(
            writes=(Access("cell", whose=whose, change="down"), Access("status", whose=whose, change="down")),
            emits=(Signal("defeated"), Signal("defeats")),
        )
        return Facts.sum([own, NO_FACTS if self._is_of_one_cell else self.remove.loop_facts(self.remove.in_order)])

    @property
    def vacates(self) -> Variable | None:
        return self.remove.sole

    @property
    def _is_of_one_cell(self) -> bool:
        inside = self.remove.inside if isinstance(self.remove, Pieces) and not self.remove.and_self else None
        return inside is not None and isinstance(inside.place, Variable) and inside.place.type == "cell"

    def lower(self, to: Lowering) -> state.Step:
        def remove(pieces: selectors.Selector, order: int) -> state.Step:
            with to.block() as block:
                return moves.Remove(to.world, pieces, block, order, to.source)

        if self.remove.in_order:
            loop = Loop(NO_FACTS, None, True)
            return self.remove.lower_each(to, loop, lambda one: remove(pieces.OnePiece(one, None), layout.AS_FOUND))
        return remove(self.remove.lower(to), to.piece_order(self.facts(), False))

    def describe_among(self, voice: Voice, before: Sequence[Step], after: Sequence[Step]) -> list[Statement]:
        return [] if after and _replaces(after[0], self) else self.describe(voice)

    def describe(self, voice: Voice) -> list[Statement]:
        if self._is_of_one_cell:
            return [Clause(None, "remove", f"any {self.remove.describe_fully(voice).phrase()}{NEW_TOPIC}")]
        return self.remove.describe_each(voice, None, lambda who: [Clause(None, "remove", str(who))])


def read_class(raw: RawValue, scope: Scope) -> Ref:
    piece = scope.ref(raw, "piece")
    if scope.catalogue.peek(piece, "slot") is not None:
        message = f"{quoted(piece.id)} is a card that is added to a piece, and cannot stand alone"
        scope.fail("wrong-type", raw.at, message)
    return piece


CLASS = Reader(names("piece"), read_class)


def _read_summoned(raw: RawValue, scope: Scope) -> Ref | Variable:
    named = scope.names.get(raw.text)
    return scope.variable(raw, "card") if named and named.type in ("card", "unknown") else read_class(raw, scope)


@STEP.word
class Summon(Step):
    """Brings a new piece on for your team. If the cell is taken, nothing happens."""

    verb = "summon"
    example = "{summon: golem, at: place, as: servant, then: [{give: stunned, who: servant}]}"

    summon: Ref | Variable = part(Reader(CLASS.schema, _read_summoned), "Its class, or the name of a card that is one.")
    cell: Variable = part(PLACED, "The cell, or a removed piece, for the cell that it stood on.", key="at")
    as_: RawValue | None = part(RAW, "A name for the new piece, for `then`.", None)
    then: Steps = part(STEPS, "What happens once it is there.", NO_STEPS)
    piece: Variable | None = None
    you: Variable

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name == "then" and self.as_ is not None:
            scope = scope.inner()
            self.piece = scope.declare(self.as_, "piece", "result", self)
        return scope

    def complete(self, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)

    def facts(self) -> Facts:
        gives = (self.summon,) if isinstance(self.summon, Ref) else ()
        return Facts(reads=cells_of(self.cell), writes=(Access("cell", "", self.cell, "up"),), gives=gives)

    def lower(self, to: Lowering) -> state.Step:
        result = to.bind(self.piece)
        then = self.then.lower(to)

        def summon(name: str) -> state.Step:
            return moves.Summon(to.world, to.classes[name], to.cell_ref(self.cell), to.held[self.you], result, then)

        if isinstance(self.summon, Ref):
            return summon(self.summon.id)
        stands = (card.role == "piece" and to.catalogue.peek(card, "slot") is None for card in to.cards)
        each = [summon(card.id) if can_stand else None for card, can_stand in zip(to.cards, stands, strict=True)]
        return cards.ByCard(to.held[self.summon], each)

    def describe_among(self, voice: Voice, before: Sequence[Step], after: Sequence[Step]) -> list[Statement]:
        return self.describe(voice, replacing=bool(before) and _replaces(self, before[-1]))

    def describe(self, voice: Voice, replacing: bool = False) -> list[Statement]:
        name = voice.link(self.summon) if isinstance(self.summon, Ref) else voice.piece.singular
        where = voice.toward(self.cell, "on")
        is_empty = getattr(self.cell.about, "cells", "") == "empty" or self.cell is voice.vacated
        new = voice.call(self.piece, f"the new {visible(name)}")
        piece = f"a friendly {name}" if voice.is_home(self.you) else f"{indefinite(name)} for {voice.the(self.you)}"
        where += "" if isinstance(self.summon, Ref) else f", as shown on {voice.the(self.summon)}"
        placing, then = Clause(None, "put", new.introduced(f"{piece} {where}")), self.then.describe(voice)
        if replacing:
            naming = new.introduced(piece) if then else piece + NEW_TOPIC
            placing = Clause(None, "replace", f"{voice.the(self.cell)} with {naming}")
        if is_empty:
            return [placing, *then]
        if then:
            return branch(f"if {voice.place(self.cell)} is empty", [placing, *then])
        return [replace(placing, rest=f"{placing.rest}, if that is empty")]


def _replaces(step: Step, before: Step) -> bool:
    """Whether it brings a piece on where the step before has just removed one."""
    if not (isinstance(step, Summon) and isinstance(before, Remove) and isinstance(step.summon, Ref)):
        return False
    return step.cell is before.vacates and not step.cell.optional
