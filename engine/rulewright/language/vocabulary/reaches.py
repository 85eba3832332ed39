"""Reaches: which cells can be got to, or aimed at, from another."""

from collections.abc import Mapping
from copy import copy

from rulewright.board.maps import LARGEST_SIDE
from rulewright.board.tilings import SQUARES, Offset, Tiling
from rulewright.english.clauses import Points, Remark, Statement
from rulewright.english.marks import visible
from rulewright.english.nouns import Description, Noun, Predicate, Trait
from rulewright.english.wording import definite, figure, indefinite, series
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import Access, Convention, Facts
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Span
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import FLAG, SPAN, Reader, keyed, listed, names, one_of, ref, whole
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.movement import DEAREST_STEP, ONTO, Path
from rulewright.language.vocabulary.regions import SIDES, Region, on_side
from rulewright.machine.board import reaches
from rulewright.machine.core import layout
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

MOST_WAYS = 60
_STEPS: tuple[Convention, ...] = ("steps",)
_SIGHT: tuple[Convention, ...] = ("sight",)


class Way(Node):
    """One way to get from a cell to another. All that it says must hold; if it says nothing, any cell will do."""

    range: Span | None = part(
        SPAN,
        "How many cells away: `3` is exactly 3, `1-3` is up to 3, and 0 is the cell itself. A diagonal counts as 1.",
        None,
    )
    line: tuple[str, ...] = part(
        listed(one_of(*SQUARES.directions)), "In which directions. Forward is the way a team faces.", ()
    )
    counting: str = part(
        one_of("any_step", "orthogonal_steps"), "With `orthogonal_steps`, a diagonal counts as 2.", "any_step"
    )
    leap: tuple[int, ...] = part(listed(whole(0, LARGEST_SIDE)), "So far one way and so far across, as [2, 1].", ())
    within: "Reach | None" = part(
        Reader(names("reach"), lambda raw, scope: scope.definition(raw, "reach", Reach)),
        "Another reach, which must cover the cell too.",
        None,
    )
    unobstructed: bool = part(FLAG, "No piece or wall may stand between. It needs a `line`, or `in_sight`.", False)
    in_sight: bool = part(FLAG, "No wall, and no terrain that blocks sight, may lie between.", False)
    onto: tuple[str, ...] = part(listed(one_of(*ONTO)), "What may be on the cell.", ())
    from_: Ref | None = part(ref("region"), "The region that it must start in.", None)
    to: Ref | None = part(ref("region"), "The region that it must end in.", None)
    side: str = part(one_of(*SIDES), "On a board of lines: whose side it must end on.", "any")
    cost: int = part(whole(), "What this way costs, as `cost_to` reads it.", 1)
    path: Path | None = part(
        nested(Path, "path"),
        "It goes step by step. The rest then says what one step is: to a neighbour, unless told.",
        None,
    )

    def complete(self, data: Map, scope: Scope) -> None:
        if self.leap and len(self.leap) != 2:
            scope.fail("out-of-range", data.place("leap"), "a leap is two numbers", "Write it as `[2, 1]`.")
        if self.within is not None and self.within.path is not None:
            message = f"{quoted(self.within.id)} is a path, and so cannot be part of another reach"
            scope.fail("misplaced", data.place("within"), message, "Use it by itself, and test the rest under `where`.")
        if self.path is not None and self.range is not None and not 0 < self.range.low == self.range.high:
            fix = f"To limit the whole path, delete `range` and write `path: {{up_to: {self.range.high}}}`."
            scope.fail("misplaced", data.place("range"), "beside `path`, `range` is the length of one step", fix)
        if self.path is not None and any(way.cost > DEAREST_STEP for way in self.all_ways):
            scope.fail("out-of-range", self.at, f"one step of a path costs at most {DEAREST_STEP}")
        if self.unobstructed and not (self.is_lined or self.in_sight):
            fix = "Add a `line`, such as `line: straight`, or `in_sight: true`."
            scope.fail("misplaced", data.key_place("unobstructed"), "only a line can be obstructed", fix)

    @property
    def all_ways(self) -> tuple["Way", ...]:
        return (self,)

    @property
    def is_lined(self) -> bool:
        return bool(self.line) or (self.within is not None and all(way.is_lined for way in self.within.all_ways))

    @property
    def count(self) -> int:
        return 1 if self.within is None else self.within.count

    def facts(self) -> Facts:
        return Facts(
            reads=(Access("cell"),) * (self.unobstructed or bool(self.onto)) + (Access("terrain"),) * self.in_sight,
            conventions=(*_STEPS * bool(self.range), *_SIGHT * self.in_sight),
        )

    @property
    def has_heading(self) -> bool:
        return not _HEADINGS.keys().isdisjoint(self.line)

    @property
    def covers_centre(self) -> bool:
        """Whether it is sure to reach the cell that it starts from, and goes further."""
        limits = (self.line, self.leap, self.within, self.onto, self.from_, self.to, self.path, self.side != "any")
        return self.range is not None and self.range.low == 0 < self.range.high and not any(limits)

    def is_sided(self, voice: Voice) -> bool:
        """Whether it reaches other cells for one team than for another."""
        regions = (voice.rules.of(Region)[region.id] for region in (self.from_, self.to) if region)
        faces = voice.usage.tiling.is_sided(self.line, voice.usage.most_teams)
        takes_sides = self.side != "any" or len({"friendly", "enemy"} & set(self.onto)) == 1
        is_own = faces or takes_sides or not all(region.is_fixed for region in regions)
        return is_own or (self.within is not None and self.within.is_sided(voice))

    def lower_ways(self, to: Lowering, as_step: bool = False) -> list[reaches.Way]:
        offsets = self._offsets(to.topology.tiling, max(to.board.width, to.board.height) - 1, as_step)
        starts, ends = ([to.regions[region.id]] if region else [] for region in (self.from_, self.to))
        onto = sum(ONTO[word] for word in set(self.onto)) or reaches.ONTO_ANY
        own = reaches.Way(offsets, starts, ends, SIDES[self.side], self.unobstructed, self.in_sight, onto, self.cost)
        return [own] if self.within is None else [_both(own, other) for other in self.within.lower_ways(to)]

    def _offsets(self, tiling: Tiling, furthest: int, as_step: bool) -> list[Offset] | None:
        span = self.range or (Span(1, 1) if as_step and not self.leap and self.within is None else None)
        if span is None and not self.line and not self.leap:
            return None
        low, high = (span.low, span.high) if span else (1, 2 * furthest)
        return tiling.offsets(low, high, furthest, self.line, self.leap, self.counting == "orthogonal_steps")

    def traits(self, voice: Voice, start: str = "", of_piece: bool = False) -> list[Trait]:
        """What is true of a cell, or a piece on one, that it reaches. `start` is empty if that goes without saying."""
        if self.path is not None:
            return [self.path.trait(voice, start, self._describe_step(voice))]
        traits = way_traits(self, voice, start, of_piece)
        if self.from_:
            origin = f"from {definite(voice.link(self.from_))}"
            traits.append(Trait.being(f"reached {origin}", after=f"(but only {origin})"))
        return traits

    def _describe_step(self, voice: Voice) -> str:
        """Of its path; empty for a step to any neighbour."""
        steps = []
        for way in self.all_ways:
            step = copy(way)
            step.path, step.range = None, way.range or (None if way.leap or way.within else Span(1, 1))
            weighed = f", at {figure(way.cost)} times the cost" * (way.cost != 1)
            steps.append(step.describe_way(voice, None) + weighed)
        usual = Way(self.at, range=Span(1, 1)).describe_way(voice, None)
        return "" if steps == [usual] else ", or to ".join(steps)

    def describe_way(self, voice: Voice, price: Noun | None) -> str:
        if self.path is not None:
            return f"any {Description(voice.cell, tuple(self.traits(voice))).phrase()}"
        traits = way_traits(self, voice, "", of_piece=False) or [Trait.placed(f"on the {voice.board.singular}")]
        origin = f"from {definite(voice.link(self.from_))}, " if self.from_ else ""
        cost = "" if price is None else f", for {price.counted(figure(self.cost))}"
        return f"{origin}any {Description(voice.cell, tuple(traits)).phrase()}{cost}"


def _both(own: reaches.Way, other: reaches.Way) -> reaches.Way:
    offsets = other.offsets if own.offsets is None else own.offsets
    if own.offsets is not None and other.offsets is not None:
        offsets = sorted(set(own.offsets) & set(other.offsets))
    if layout.ANY not in (own.side, other.side) and own.side != other.side:
        offsets = []
    return reaches.Way(
        offsets,
        own.starts + other.starts,
        own.ends + other.ends,
        own.side or other.side,
        own.unobstructed or other.unobstructed,
        own.in_sight or other.in_sight,
        own.onto & other.onto,
        own.cost,
    )


class Reach(Definition, Way):
    """Which cells can be reached from a cell: a weapon's range, or a way of moving. It is one way, or has `ways`."""

    role = "reach"

    ways: Mapping[str, Way] = part(keyed(nested(Way, "way")), "Several ways, by name, of which any one will do.", {})
    adjective: bool = part(FLAG, "Its name can stand before a noun, as in `a nearby enemy`.", False)

    def complete(self, data: Map, scope: Scope) -> None:
        super().complete(data, scope)
        for field in Way.parts.values():
            if self.ways and field.key in data and field.key != "path":
                fix = "Move it into each of the ways."
                scope.fail("misplaced", data.key_place(field.key), f"`{field.key}` cannot stand beside `ways`", fix)
        for way in self.ways.values():
            if way.path is not None:
                fix = "Put `path` beside `ways`, and each way is then one sort of step."
                scope.fail("misplaced", way.path.at, "a path is a whole reach, and not one of its ways", fix)
        if self.count > MOST_WAYS:
            scope.fail("too-large", self.at, f"a reach may have at most {MOST_WAYS} ways, with those it is `within`")

    @property
    def all_ways(self) -> tuple[Way, ...]:
        return tuple(self.ways.values()) or (self,)

    @property
    def count(self) -> int:
        return sum(way.count for way in self.ways.values()) if self.ways else super().count

    def is_sided(self, voice: Voice) -> bool:
        return any(way.is_sided(voice) for way in self.ways.values()) or super().is_sided(voice)

    @property
    def is_own_way_of_moving(self) -> bool:
        """Whether terrain knows it by its own id."""
        return self.path is not None and not (self.path.counts_as or self.path.ignores_terrain)

    def lower_ways(self, to: Lowering, as_step: bool = False) -> list[reaches.Way]:
        ways = [one for way in self.ways.values() for one in way.lower_ways(to, as_step)]
        return ways or super().lower_ways(to, as_step)

    def name_traits(self, voice: Voice, start: str, of_piece: bool) -> list[Trait]:
        """As `traits`, by its name."""
        if self.adjective:
            name = voice.link(self.ref, self.name.lower())
            link = " " if self.name.lower().endswith(("ing", "near")) else " to "  # `touching it`, `adjacent to it`
            return [Trait.placed(f"{name}{link}{start}") if start else Trait.being(name, before=name)]
        return [in_reach(voice.link(self.ref), start, as_range=True)]

    def describe(self, voice: Voice) -> list[Statement]:
        if self.path is not None:
            step = self._describe_step(voice)
            reached = f"reaches any {voice.cell.singular} {self.path.describe_end(voice, '', step)}"
            return [Remark(text) for text in (reached, *self.path.describe_notes(voice, step))]
        ways = self.describe_ways(voice)
        if len(ways) == 1:
            return [Remark(ways[0] if self.adjective or self.all_ways[0].from_ else f"reaches {ways[0]}")]
        return [Points("reaches any one of these", [[Remark(way)] for way in ways])]

    def describe_ways(self, voice: Voice) -> list[str]:
        if self.path is not None:
            return [self.describe_way(voice, None)]
        stat = voice.usage.priced_reaches.get(self.id)
        price = voice.unit(stat) if stat else Noun("point", "points")
        is_priced = stat is not None or any(way.cost != 1 for way in self.all_ways)
        return [way.describe_way(voice, price if is_priced else None) for way in self.all_ways]


_STEP = Noun("step", "steps")
_AXES = {"straight": "row, column or diagonal", "orthogonal": "row or column", "diagonal": "diagonal"}
_HEADINGS = {
    "forward": "straight ahead",
    "backward": "straight back",
    "sideways": "to either side",
    "forward_diagonal": "diagonally ahead",
    "backward_diagonal": "diagonally back",
}


def in_reach(name: str, start: str, as_range: bool) -> Trait:
    names_itself = visible(name).lower().endswith(("range", "reach"))
    if names_itself or as_range:
        inside, reach = "within", (name if names_itself else f"{name} range") + (start and f" of {start}")
    else:
        inside, reach = "in", f"reach of {name}" + (start and f" from {start}")
    return Trait(Predicate("be", f"{inside} {reach}"), Predicate("be", f"out of {reach}"), after=f"{inside} {reach}")


def way_traits(way: Way, voice: Voice, start: str, of_piece: bool) -> list[Trait]:
    """All that a way says of where it ends."""
    piece = voice.piece.singular
    traits = way.within.name_traits(voice, start, of_piece) if way.within else []
    if course := _course(way, start, voice):
        traits.append(Trait.placed(course))
    if way.to:
        traits.append(Trait.placed(f"in {voice.rules.of(Region)[way.to.id].mention(voice)}"))
    if way.side != "any":
        traits.append(Trait.placed(on_side(way.side, voice)))
    if way.in_sight:
        traits.append(Trait.being(f"in sight{start and f' of {start}'}"))
    if way.unobstructed:
        hidden = Predicate("be", f"behind another {piece}")
        traits.append(Trait(Predicate("be", "in clear view"), hidden, after=f"with no {piece} in between"))
    if way.onto:
        held = {"empty": "empty", "friendly": f"held by a friendly {piece}", "enemy": "held by an enemy"}
        what = series((held[word] for word in dict.fromkeys(way.onto)), "or")
        if of_piece:
            traits.append(Trait.being(f"on {indefinite(voice.cell.singular)} that is {what}"))
        else:
            traits.append(Trait.being(what, before=what if what == "empty" else ""))
    return traits


def _course(way: Way, start: str, voice: Voice) -> str:
    low, high, *_ = way.range or (0, 0)
    origin = f" {start or voice.performer.text}"
    if way.range and high == 0 and not way.leap:
        return f"in the same place as{origin}"
    if way.range and high == 1 and not way.leap:
        if low == 0 and not way.line and way.counting == "any_step":
            return f"on or next to{origin}"
        if low == 1 and way.line == ("orthogonal",) and voice.usage.lines:
            return f"directly beside, in front of or behind{origin}"
    parts, is_city_step = [], way.counting == "orthogonal_steps" and way.range == Span(1, 1)
    is_city_step = is_city_step and not (way.line or way.leap) and voice.usage.tiling.has_diagonals
    line = ("orthogonal",) if is_city_step else way.line
    if way.range:
        furthest = _STEP.counted(str(high))
        between = f"{low} {'or' if high == low + 1 else 'to'} {high}"
        exact = f"exactly {furthest}" if high > 1 else furthest
        parts.append(exact if low == high else f"up to {furthest}" if low == 1 else f"{between} steps")
        if not start and (not line or any(one in _AXES for one in line)):
            parts.append("away")
    along = "along a" if way.range else "in the same"
    axes = _AXES if voice.usage.tiling.has_diagonals else {"straight": "straight line"}
    lines = series((_HEADINGS.get(one) or f"{along} {axes[one]}" for one in line), "or")
    parts.append(lines.replace("in the same diagonal", "on the same diagonal"))
    if way.leap:
        parts.append(f"{_STEP.counted(str(way.leap[0]))} one way and {way.leap[1]} across")
    if not any(parts):
        return ""
    counting = "(counting a diagonal as 2)" * (way.counting == "orthogonal_steps" and not is_city_step)
    is_shared_line = not way.range and not way.leap and bool(way.line) and way.line[-1] in axes
    start = start or voice.performer.text * (is_shared_line and voice.names_origins)
    link = "as" if is_shared_line else "of" if parts[-1].endswith(("side", "ahead")) else "from"
    return " ".join(filter(None, [*parts, start and f"{link} {start}", counting]))


def lower_reach(way: Way, to: Lowering) -> reaches.Reach:
    ways = sorted(way.lower_ways(to, as_step=way.path is not None), key=lambda one: one.cost)
    reach = reaches.Reach(to.ground, ways, to.sides.friends)
    if way.path is not None:
        way.path.lower(to, reach, way.id if isinstance(way, Reach) else "")
    return reach
