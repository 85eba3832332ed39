"""Words that pick out pieces, cells, areas, numbers, abilities, teams or statuses."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from rulewright.english.clauses import Statement, branch
from rulewright.english.nouns import Description, Noun, Predicate, Referent, Trait
from rulewright.english.wording import figure, indefinite, series
from rulewright.language.core.facts import NO_FACTS, Access, Facts
from rulewright.language.core.families import AMOUNT, SELECTOR, Amount, Loop, Selector, all_of
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, Reader, listed, names, one_of, ref, tag, variable, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import STATUS, Voice
from rulewright.language.vocabulary.groups import AbilityList
from rulewright.language.words.paths import StatOf, segment
from rulewright.language.words.piece_tests import PIECE_SIDES, SIDE, SIDE_MEANING, Located, PieceTest, Side
from rulewright.machine.board import places
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, bodies, conditions, control, filters, selectors
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs.tree import Map


class Just(Selector):
    """The one piece or team that a name stands for."""

    variable: Variable

    def facts(self) -> Facts:
        return NO_FACTS

    def describe_member(self, variable: Variable) -> None:
        super().describe_member(variable)
        variable.pools |= self.variable.pools

    def lower(self, to: Lowering) -> selectors.Selector:
        if self.type == "team":
            return selectors.Teams(to.teams, layout.OWN, to.held[self.variable], None)
        return selectors.OnePiece(to.held[self.variable], None)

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
        return selectors.TeamOf(to.held[self.piece])

    def describe(self, voice: Voice) -> Description:
        return Description(voice.team).having(Trait.being(f"that of {voice.the(self.piece)}"))

    def describe_each(
        self,
        voice: Voice,
        variable: Variable | None,
        body: Callable[[Referent], list[Statement]],
        in_order: bool = False,
    ) -> list[Statement]:
        return body(voice.call(variable, Referent(f"{voice.the(self.piece).possessive} {voice.team.singular}")))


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
    """Pieces on the board. `for_each` visits them row by row, from the first cell to the last."""

    verb = "pieces"
    example = "{pieces: enemy, within: nearby, except: {under: stunned}}"
    type = "piece"

    pieces: Side = part(SIDE, f"Whose. {SIDE_MEANING}")
    and_self: bool = part(FLAG, "With `ally` or `other`: `self` is among them too, whatever the tests say.", False)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.and_self and self.pieces.self_ is None:
            scope.fail("misplaced", data.key_place("and_self"), "`and_self` goes with `ally` or `other`")
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts.sum([self.test_facts(None), Facts(reads=(Access("cell"),))])

    def describe_member(self, variable: Variable) -> None:
        super().describe_member(variable)
        variable.pools |= set() if self.and_self else self.pools

    def lower(self, to: Lowering) -> selectors.Selector:
        if self.and_self:
            (is_other,), passes = self.pieces.but_self(to), self.lower_test(to, self.piece_tests(to))
            either = filters.Fails(filters.Both(is_other, filters.Fails(passes))) if passes else None
            return selectors.Pieces(to.world, *self.pieces.teams(to), either)
        by_cells = bool(self.places) and not to.ground.bodies  # a large piece would be found on each of its cells
        tests = [*self.pieces.but_self(to), *self.piece_tests(to, inside=not by_cells)]
        tests += filter(None, [self.lower_test(to, [])])
        if by_cells:
            return selectors.Occupants(*self.places[0].lower(to), *self.pieces.teams(to), all_of(tests))
        reach = next((test for test in tests if isinstance(test, filters.StandsInReach)), None)
        if reach is None or self.member.origin == "choice":  # a choice's candidates are listed in a stable order
            return selectors.Pieces(to.world, *self.pieces.teams(to), all_of(tests))
        rest = all_of([test for test in tests if test is not reach])
        return selectors.PiecesInReach(to.world, *self.pieces.teams(to), all_of(tests), reach.aim, rest)

    def describe(self, voice: Voice) -> Description:
        side, traits = self.pieces.describe(voice), self.traits(voice)
        if any(trait.noun for trait in traits) and side.noun != voice.piece:
            sided = "enemy" if self.pieces.word == "enemy" else "allied"
            side = Description(voice.piece, (Trait.being(sided, before=sided),))
        if side.is_bare and side.noun == voice.piece and not traits and self.member.origin != "choice":
            traits = [Trait.placed(f"on the {voice.board.singular}")]
        return side.having(*traits)

    def describe_extra(self, voice: Voice) -> str:
        return str(voice.the(self.pieces.self_)) if self.and_self and self.pieces.self_ else ""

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
        narrowing = (name for name in (*Located.parts, "holding", "under", "where", "mover") if getattr(self, name))
        return self.cells == "empty" and not any(narrowing)

    def lower_exists(self, to: Lowering, wanted: bool) -> state.Condition:
        if not self.is_every_empty or to.ground.bodies:
            return super().lower_exists(to, wanted)
        size = to.board.size
        return conditions.Between(amounts.Slot(layout.PIECES), *((0, size - 1) if wanted else (size, size)))

    def lower(self, to: Lowering) -> selectors.Selector:
        empty = bodies.EmptyFor(to.held[self.mover]) if to.ground.bodies and self.mover else filters.Empty()
        tests: list[Filter] = [empty] if self.cells == "empty" else []
        if self.holding is not None:
            tests.append(filters.Holding(to.point, self.holding.lower_test(to)))
        if self.under is not None:
            tests.append(filters.Covered(to.statuses[self.under.id]))
        if self.within is not None:
            reach = self.within.reach
            chosen_first = isinstance(reach, StatOf) and reach.owner.origin != "self"
            test = self.lower_test(to, tests + self.cell_tests(to, within=False))
            return selectors.Reached(self.within.lower(to), to.board.size if chosen_first else layout.NOTHING, test)
        everywhere = places.RegionCells(to.everywhere, layout.YOU), to.board.size
        place, widest = self.places[0].lower(to) if self.places else everywhere
        return selectors.Cells(place, widest, self.lower_test(to, tests + self.cell_tests(to, inside=False)))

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

    def describe_member(self, variable: Variable) -> None:
        variable.type, variable.about = "area", self.areas

    def lower(self, to: Lowering) -> selectors.Selector:
        shape = to.shapes[self.areas.id]
        tests = self.cell_tests(to)
        if self.holding is not None:
            tests.append(filters.Holding(shape, self.holding.lower_test(to)))
        place = places.RegionCells(shape.anchors, to.held[self.you])
        return selectors.Cells(place, shape.anchors.widest, self.lower_test(to, tests))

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


def _lower_limit(choice: "Numbers | OneOf", to: Lowering) -> list[state.Amount]:
    if choice.up_to is None:
        return []
    to.upper_limits[choice.member] = choice.up_to.lower(to)
    return [to.upper_limits[choice.member]]


def _number(voice: Voice, member: Variable) -> Noun:
    return Noun(f"number {voice.letter_for(member)}", "numbers")


@SELECTOR.word
class Numbers(Selector):
    """A whole number, for a choice. It needs `up_to`, or a cost that grows with it."""

    verb = "number"
    example = "{number: 1, up_to: self.life}"
    type = "number"

    number: int = part(whole(), "The lowest.")
    up_to: Amount | None = part(AMOUNT, "The highest.", None)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower_affordable(self, to: Lowering, caps: list[state.Amount], up_to_is_free: bool) -> selectors.Selector:
        """`caps` are what the piece can pay for. `up_to_is_free` says that `up_to` needs no other choice."""

        def least(limits: list[state.Amount]) -> state.Amount:
            return reduce(lambda first, second: amounts.Limit(first, second, False, None), limits)

        own = _lower_limit(self, to)
        ceilings = caps + own if up_to_is_free else caps
        ceiling = least(ceilings) if ceilings else None
        return selectors.Numbers(self.number, least(caps + own), ceiling, self.lower_test(to, []))

    def describe(self, voice: Voice) -> Description:
        lowest = figure(self.number)
        span = f"from {lowest} to {self.up_to.describe(voice)}" if self.up_to else f"of {lowest} or more"
        return Description(_number(voice, self.member), (Trait.placed(span),))


@SELECTOR.word
class OneOf(Selector):
    """One of a few numbers, for a choice."""

    verb = "one_of"
    example = "{one_of: [1, 3, 5]}"
    type = "number"

    one_of: tuple[int, ...] = part(listed(whole(), least=1), "The numbers.")
    up_to: Amount | None = part(AMOUNT, "The highest that may be chosen just now.", None)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> selectors.Selector:
        tests: list[Filter] = [filters.AtMost(limit) for limit in _lower_limit(self, to)]
        return selectors.Listed(list(dict.fromkeys(self.one_of)), self.lower_test(to, tests))

    def describe(self, voice: Voice) -> Description:
        numbers = self.describe_numbers() + (f", but no more than {self.up_to.describe(voice)}" if self.up_to else "")
        return Description(_number(voice, self.member), (Trait.being(numbers, after=f"({numbers})"),))

    def describe_numbers(self) -> str:
        return series(map(figure, dict.fromkeys(self.one_of)), "or")


@SELECTOR.word
class Abilities(Selector):
    """The abilities in one of the lists that `self` holds. A path such as `it.price` reads their `values`."""

    verb = "abilities"
    example = "{abilities: scrolls}"
    type = "ability"

    abilities: AbilityList = part(
        Reader(names("list"), lambda raw, scope: scope.definition(raw, "list", AbilityList)), "The list."
    )
    holder: Variable
    candidates: tuple[str, ...] = ()

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name in self.read_last and not failed:
            self._find_candidates(scope)
        return super().scope_for(name, scope, failed)

    def _find_candidates(self, scope: Scope) -> None:
        entries = scope.catalogue.ids("ability").items()
        self.candidates = tuple(name for name, entry in entries if self.abilities.holds in ("", entry.kind))

    def complete(self, data: Map, scope: Scope) -> None:
        self.holder = scope.given("self", "piece", self.at)
        self._find_candidates(scope)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts(reads=(Access("abilities", whose=self.holder),))

    def describe_member(self, variable: Variable) -> None:
        variable.type, variable.about = "ability", self.candidates

    def lower(self, to: Lowering) -> selectors.Selector:
        place = to.in_play["list"][self.abilities.id]
        return selectors.HeldAbilities(to.world, to.held[self.holder], place, self.lower_test(to, []))

    def describe(self, voice: Voice) -> Description:
        held = f"in {voice.the(self.holder).possessive} {voice.link(self.abilities.ref)}"
        return Description(voice.kind(self.abilities.holds), (Trait.placed(held),))


@SELECTOR.word
class Teams(Selector):
    """The teams still in the game, in turn order. Inside a `for_each` over teams, `you` is the team being visited."""

    verb = "teams"
    example = "{teams: enemy}"
    type = "team"

    teams: str = part(one_of("any", "enemy", "friendly"), "Which. `friendly` is your own team and its allies.")
    you: Variable

    def complete(self, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)
        super().complete(data, scope)

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> selectors.Selector:
        side = PIECE_SIDES[self.teams][0]
        return selectors.Teams(to.teams, side, to.held[self.you], self.lower_test(to, []))

    def describe(self, voice: Voice) -> Description:
        if self.teams == "friendly" or (self.teams == "enemy" and voice.usage.has_allies):
            return Description(voice.team, (Trait.being(self.teams, before=self.teams),))
        return Description(voice.team, other=self.teams == "enemy")


@SELECTOR.word
class Statuses(Selector):
    """The statuses that a piece holds, oldest first, to count or visit. A path reads their `values`."""

    verb = "statuses"
    example = "{statuses: target, tagged: harmful}"
    type = "status"

    statuses: Variable = part(variable("piece"), "The piece.")
    tagged: tuple[str, ...] = part(listed(tag("status"), least=1), "Those with one of these tags.")
    candidates: tuple[str, ...] = ()

    def complete(self, data: Map, scope: Scope) -> None:
        if self.where is not None:
            scope.fail("misplaced", data.key_place("where"), "statuses are picked by tag alone", "Use `if` inside.")
        tags = scope.catalogue.tags("status")
        self.candidates = tuple(dict.fromkeys(name for wanted in self.tagged for name in tags[wanted]))
        super().complete(data, scope)

    def facts(self) -> Facts:
        return Facts(reads=tuple(Access("status", name, self.statuses) for name in self.candidates))

    def describe_member(self, variable: Variable) -> None:
        variable.type, variable.about = "status", self.candidates

    def lower_count(self, to: Lowering) -> state.Amount:
        held = [to.statuses[name] for name in to.tagged("status", self.tagged)]
        return amounts.StatusCount(to.held[self.statuses], held)

    def lower_exists(self, to: Lowering, wanted: bool) -> state.Condition:
        return conditions.Between(self.lower_count(to), *((1, layout.LARGEST) if wanted else (0, 0)))

    def lower_each(self, to: Lowering, loop: Loop, body: Callable[[int], state.Step]) -> state.Step:
        in_play, bodies = to.tagged("status", self.tagged), []
        for name in in_play:
            if loop.member is not None:
                to.known[loop.member] = name
            bodies.append(body(to.new_registers()))
        return control.ForEachStatus(to.held[self.statuses], [to.statuses[name] for name in in_play], bodies)

    def describe(self, voice: Voice) -> Description:
        return Description(voice.tagged(self.tagged, STATUS), (Trait.placed(f"on {voice.the(self.statuses)}"),))

    def describe_owned(self, voice: Voice) -> tuple[Referent | None, Description]:
        return voice.the(self.statuses), Description(voice.tagged(self.tagged, STATUS))
