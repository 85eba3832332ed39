"""What can be asked of one piece: shared by the selector `pieces` and the condition `piece`."""

from dataclasses import replace

from rulewright.board.rays import rays_of
from rulewright.english.marks import NEW_TOPIC, visible
from rulewright.english.nouns import YOU, Description, Noun, Predicate, Trait
from rulewright.english.wording import indefinite, series, with_s
from rulewright.language.core.facts import NO_FACTS, Access, Convention, Facts, cells_of
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import (
    PLACED,
    Reader,
    by_type,
    listed,
    mapping_in,
    names,
    ref,
    tag,
    variable,
    whole,
)
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import all_of
from rulewright.language.core.voice import STATUS, Voice
from rulewright.language.vocabulary.regions import Region
from rulewright.language.vocabulary.stats import COUNTABLE, Stat, piece_stat
from rulewright.language.words.aims import AIM, THREAT, Aim, Threat
from rulewright.language.words.ground_tests import OWNER_TEST, TERRAIN_TEST, OwnerTest, TerrainTest
from rulewright.machine.board import places
from rulewright.machine.board.rays import CellsInLine
from rulewright.machine.core import layout
from rulewright.machine.nodes import bodies, filters
from rulewright.machine.nodes.pieces import OfOwnClass, OnSide
from rulewright.machine.nodes.selectors import Filter
from rulewright.packs.tree import Map

# For each side: its teams, and whether it leaves out `self`
PIECE_SIDES = {
    "any": (layout.ANY, False),
    "other": (layout.ANY, True),
    "friendly": (layout.FRIENDLY, False),
    "own": (layout.OWN, False),
    "ally": (layout.FRIENDLY, True),
    "enemy": (layout.ENEMY, False),
}
SIDE_MEANING = "`friendly` includes `self`; `ally` and `other` leave it out. `own` is your team's alone."
_FRIENDLY = Trait.being("friendly", before="friendly")


class Side(Node):
    """Whose pieces, as one team and piece see them."""

    word: str
    you: Variable | None = None
    self_: Variable | None = None

    @staticmethod
    def of(raw: RawValue, scope: Scope) -> "Side":
        teams, leaves_self = PIECE_SIDES[raw.text]
        you = scope.given("you", "team", raw.at) if teams != layout.ANY else None
        return Side(raw.at, word=raw.text, you=you, self_=scope.given("self", "piece", raw.at) if leaves_self else None)

    def teams(self, to: Lowering) -> tuple[int, int]:
        """The machine's side, and the register of the team that it is seen from."""
        return PIECE_SIDES[self.word][0], to.held[self.you] if self.you else layout.YOU

    def but_self(self, to: Lowering) -> list[Filter]:
        return [filters.Differs(to.held[self.self_])] if self.self_ else []

    def facts(self) -> Facts:
        needs: dict[str, tuple[Convention, ...]] = {
            "ally": ("allies",),
            "any": ("any piece",),
            "other": ("other pieces",),
        }
        return Facts(conventions=("sides", *needs.get(self.word, ())))

    def lower_test(self, to: Lowering) -> Filter:
        test = all_of([OnSide(*self.teams(to)), *self.but_self(to)])
        assert test is not None
        return test

    def describe(self, voice: Voice) -> Description:
        other = self.self_ is not None
        if self.you is None:
            return Description(voice.piece, other=other)
        team = voice.the(self.you)
        if self.word == "enemy" and not voice.is_home(self.you):
            return Description(voice.piece, (Trait.being(f"hostile to {team}", after=f"hostile to {team}"),))
        if self.word not in ("friendly", "own") and voice.is_home(self.you):
            return Description(Noun(self.word, with_s(self.word)))
        if self.word != "own" and voice.usage.has_allies:
            trait = (
                _FRIENDLY
                if voice.is_home(self.you)
                else Trait.being(f"friendly to {team}", after=f"friendly to {team}")
            )
            return Description(voice.piece, (trait,), other=other)
        if team == YOU or self.word == "own" or not voice.is_home(self.you):
            return Description(voice.piece, other=other, owner=team.possessive)
        return Description(voice.piece, (_FRIENDLY,))

    def trait(self, voice: Voice) -> Trait:
        return Trait.being(self.describe(voice).one)


SIDE = Reader({"enum": list(PIECE_SIDES)}, Side.of)


class Inside(Node):
    """A region, or an area or cell that has a name."""

    place: Ref | Variable
    you: Variable | None = None

    def facts(self) -> Facts:
        return Facts(reads=cells_of(self.place)) if isinstance(self.place, Variable) else NO_FACTS

    def lower(self, to: Lowering) -> tuple[places.PlacedCells, int]:
        """The place, and the most cells that it can have."""
        if isinstance(self.place, Ref):
            region = to.regions[self.place.id]
            return places.RegionCells(region, to.held[self.you] if self.you else layout.YOU), region.widest
        shape = to.shapes[self.place.about.id] if isinstance(self.place.about, Ref) else to.point
        return places.ShapeCells(shape, to.cell_ref(self.place)), shape.widest

    def trait(self, voice: Voice) -> Trait:
        if isinstance(self.place, Variable):
            return Trait.placed(voice.toward(self.place, "in" if self.place.type == "area" else "on"))
        region, name = voice.rules.of(Region)[self.place.id], voice.link(self.place)
        is_theirs = self.you and (region.side == "friendly" or not (voice.is_home(self.you) or region.is_fixed))
        return Trait.placed(
            f"in {voice.the(self.you).possessive} {name}" if self.you and is_theirs else f"in {region.mention(voice)}"
        )


def _read_inside(raw: RawValue, scope: Scope) -> Inside:
    if raw.text in scope.names:
        return Inside(raw.at, place=scope.variable(raw, "area", "cell", "piece"))
    return Inside(raw.at, place=scope.ref(raw, "region"), you=scope.given("you", "team", raw.at))


INSIDE = Reader(names("region"), _read_inside)


class InLine(Node):
    """The cells strictly between two others, or their whole line. There are none unless those are in a line."""

    ends: tuple[Variable, ...]
    is_whole: bool
    is_sure = False
    """The two are known to be in a line."""
    has_end = False
    """The second one's cell counts too. Only a text's own copy of a rule says so."""

    def facts(self) -> Facts:
        return Facts(reads=cells_of(*self.ends))

    def lower(self, to: Lowering) -> tuple[places.PlacedCells, int]:
        start, end = map(to.cell_ref, self.ends)
        cells = CellsInLine(rays_of(to.topology, "straight"), start, end, self.is_whole)
        return cells, max(to.board.width, to.board.height)

    def trait(self, voice: Voice) -> Trait:
        first, second = (voice.the(end).text for end in self.ends)
        if self.has_end:
            own = f"{second}'s own {voice.cell.singular}" if self.ends[1].type == "piece" else f"{second} itself"
            return Trait.placed(f"between {first} and {second} (counting {own}){NEW_TOPIC}")
        where = "anywhere on the line through" if self.is_whole else "between" if self.is_sure else "in line between"
        return Trait.placed(f"{where} {series([first, second])}")


def _read_line(raw: RawValue, scope: Scope) -> InLine:
    ends = listed(PLACED).read(raw, scope)
    if len(ends) != 2:
        scope.fail("out-of-range", raw.at, f"`{raw.key}` takes two pieces or cells", "Write it like `[self, target]`.")
    return InLine(raw.at, ends=ends, is_whole=raw.key != "between")


_IN_LINE = Reader(listed(PLACED).schema, _read_line)


class Located(Node):
    within: Aim | None = part(AIM, "In reach: a reach's id, a stat that names one, or a way such as {range: 1}.", None)
    from_: Variable | None = part(PLACED, "Where `within` is measured from; `self` if left out.", None)
    as_seen_by: Variable | None = part(
        variable("piece", "team"), "Whose forward, side and enemies `within` means; yours if left out.", None
    )
    inside: Inside | None = part(INSIDE, "In a region, or a chosen area or cell.", None)
    outside: Inside | None = part(INSIDE, "Not in a region, or a chosen area or cell.", None)
    between: InLine | None = part(_IN_LINE, "Between two pieces or cells that are in a straight line.", None)
    in_line_with: InLine | None = part(_IN_LINE, "Anywhere on the straight line through two pieces or cells.", None)
    threatened_by: Threat | None = part(
        THREAT, "In reach of any enemy: a reach, or a stat that names each one's.", None
    )
    terrain: TerrainTest | None = part(TERRAIN_TEST, "Of, or standing on, one of these terrains or tags.", None)
    owned_by: OwnerTest | None = part(OWNER_TEST, "Who must own the cell.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.within is not None:
            self.within.start_from(self.from_, scope, self.as_seen_by)
        elif self.from_ is not None:
            scope.fail("misplaced", data.key_place("from"), "`from` says where `within` starts", "Add `within`.")
        elif self.as_seen_by is not None:
            scope.fail("misplaced", data.key_place("as_seen_by"), "`as_seen_by` goes with `within`", "Add `within`.")
        super().complete(data, scope)

    def cell_tests(self, to: Lowering, within: bool = True, inside: bool = True) -> list[Filter]:
        tests = [test.lower(to) for test in (self.terrain, self.owned_by, self.threatened_by) if test]
        if self.outside is not None:
            tests.append(filters.Fails(filters.Inside(self.outside.lower(to)[0])))
        if within and self.within is not None:
            tests.append(filters.InReach(self.within.lower(to)))
        return tests + [filters.Inside(place.lower(to)[0]) for place in self.places[0 if inside else 1 :]]

    @property
    def places(self) -> list[Inside | InLine]:
        """A selector looks through the first, and tests the rest."""
        return [place for place in (self.between, self.in_line_with, self.inside) if place]

    def place_traits(self, voice: Voice, of_piece: bool = False) -> list[Trait]:
        inside = [place.trait(voice) for place in self.places]
        inside += [self.outside.trait(voice).negated()] if self.outside else []
        ground = [test.trait(voice, of_piece) for test in (self.terrain, self.owned_by) if test]
        threat = [self.threatened_by.trait(voice)] if self.threatened_by else []
        return [*ground, *inside, *(self.within.traits(voice, of_piece) if self.within else []), *threat]


def _read_exception(raw: RawValue, scope: Scope) -> "PieceTest | tuple[Variable, ...]":
    if isinstance(raw.value, Map):
        return PieceTest.read(mapping_in(raw), scope)
    return listed(variable("piece")).read(raw, scope)


_EXCEPTION = Reader(
    by_type("object", {"$ref": "#/$defs/piece_test"}, listed(variable("piece")).schema), _read_exception
)


def tagged_pieces(tags: tuple[str, ...], voice: Voice) -> Noun:
    """A tag that only its namesake class has is just that class."""
    if len(tags) == 1 and voice.rules.catalogue.tags("piece")[tags[0]] == [tags[0]]:
        return voice.noun(Ref("piece", tags[0]))
    return voice.tagged(tags, voice.piece)


class PieceTest(Located):
    """Tests of a piece, all of which it must pass."""

    class_: tuple[Ref, ...] = part(listed(ref("piece")), "Of one of these classes.", ())
    tagged: tuple[str, ...] = part(listed(tag("piece")), "Of a class with one of these tags.", ())
    under: tuple[Ref, ...] = part(listed(ref("status")), "Under one of these statuses.", ())
    under_tagged: tuple[str, ...] = part(listed(tag("status")), "Under a status with one of these tags.", ())
    for_at_least: int = part(whole(), "With `under`: for so many turns or rounds yet, this one included.", 0)
    has: Stat | None = part(piece_stat(*COUNTABLE), "With at least 1 of this stat.", None)
    uses: Stat | None = part(piece_stat("pool"), "With this pool, even if it is empty.", None)
    lacking: Stat | None = part(piece_stat("pool"), "With less than its maximum of this pool.", None)
    except_: "PieceTest | tuple[Variable, ...]" = part(
        _EXCEPTION, "Not a piece that passes these tests, or not these pieces, by name.", ()
    )

    statuses: tuple[str, ...] = ()
    """Each that `under` or `under_tagged` asks about."""

    def complete(self, data: Map, scope: Scope) -> None:
        tagged = (name for tag in self.under_tagged for name in scope.catalogue.tags("status")[tag])
        self.statuses = (*(status.id for status in self.under), *tagged)
        super().complete(data, scope)

    @property
    def pools(self) -> set[str]:
        """The pools that a piece which passes is sure to have."""
        return {stat.id for stat in (self.has, self.uses, self.lacking) if stat}

    def piece_tests(self, to: Lowering, inside: bool = True) -> list[Filter]:
        tests: list[Filter] = []
        for stat, test in ((self.has, filters.HasSome), (self.uses, filters.HasPool), (self.lacking, filters.Lacking)):
            if stat is not None:
                tests.append(test(to.stats[stat.id]))
        for given, ids in (
            (self.class_, {one.id for one in self.class_}),
            (self.tagged, to.tagged("piece", self.tagged)),
        ):
            if given:
                marks = [int(name in ids) for name in to.in_play["piece"]]
                may_be_card = any(name in to.held_as_cards for name in ids)
                tests.append(filters.OfClass(to.world, marks) if may_be_card else OfOwnClass(marks))
        for asked, held in (
            (self.under, [one.id for one in self.under]),
            (self.under_tagged, to.tagged("status", self.under_tagged)),
        ):
            if asked:
                tests.append(filters.Under(to.world, [to.under[name] for name in held], self.for_at_least))
        large = to.ground.bodies
        for of_cell in self.cell_tests(to, inside=inside):
            tests.append(bodies.CoversOne(large, of_cell) if large else filters.stands_on(of_cell))
        if isinstance(self.except_, PieceTest):
            tests.append(filters.Fails(self.except_.lower_filter(to)))
        else:
            tests += [filters.Differs(to.held[piece]) for piece in self.except_]
        return tests

    def facts(self) -> Facts:
        return self.test_facts(None)

    def test_facts(self, piece: Variable | None) -> Facts:
        """What the tests read of a piece."""
        reads = [Access("stat", stat.id, piece) for stat in (self.has, self.lacking) if stat]
        reads += [Access("status", name, piece) for name in self.statuses]
        reads += [Access("class", whose=piece)] * bool(self.class_ or self.tagged or self.uses)
        reads += [Access("cell", whose=piece)] * any(
            (self.within, self.places, self.outside, self.terrain, self.owned_by)
        )
        return Facts(reads=tuple(reads))

    def lower_filter(self, to: Lowering) -> Filter:
        return all_of(self.piece_tests(to)) or OnSide(layout.ANY, layout.YOU)

    def traits(self, voice: Voice) -> list[Trait]:
        traits = [*self._class_traits(voice), *self.place_traits(voice, of_piece=True), *self._status_traits(voice)]
        if self.has:
            unit, left = voice.unit(self.has.id), " left" * (self.has.is_ == "pool")
            some = indefinite(unit.singular) if self.has.plural else f"at least 1 {unit.singular}"
            traits.append(Trait(Predicate("have", some + left), Predicate("have", f"no {unit.plural}{left}")))
        if self.uses:
            pool = voice.unit(self.uses.id).plural
            traits.append(Trait(Predicate("use", pool), Predicate("do", f"not use {pool}")))
        if self.lacking:
            pool = voice.unit(self.lacking.id).plural
            traits.append(Trait(Predicate("be", f"missing {pool}"), Predicate("be", f"at full {pool}")))
        return traits + self._exceptions(voice)

    def _class_traits(self, voice: Voice) -> list[Trait]:
        nouns = []
        if self.class_:
            each = [voice.noun(one) for one in self.class_]
            nouns.append(Noun(*(series(forms, "or") for forms in zip(*each, strict=True))))
        if self.tagged:
            nouns.append(tagged_pieces(self.tagged, voice))
        return [Trait.being(indefinite(noun.singular), noun=noun) for noun in nouns]

    def _status_traits(self, voice: Voice) -> list[Trait]:
        states = [series(map(voice.under, self.under), "or")] if self.under else []
        if self.under_tagged:
            states.append(f"under {indefinite(voice.tagged(self.under_tagged, STATUS).singular)}")
        if self.for_at_least <= 1:
            plain = [Trait.being(state) for state in states]
            return [self._under_trait(voice, plain[0]), *plain[1:]] if self.under else plain
        timed = [voice.usage.status(one.id).lasts for one in self.under]
        unit = voice.round if timed and all(one and one.unit == "rounds" for one in timed) else voice.turn
        when = f"next {unit.singular}" if self.for_at_least == 2 else f"{self.for_at_least - 1} {unit.plural} from now"
        if self.for_at_least == 3 and unit == voice.turn and voice.you == YOU and voice.usage.turns_alternate:
            when = when if voice.procedure else f"on your next {unit.singular}"
        return [
            Trait(Predicate("will", f"still be {state} {when}"), Predicate("will", f"not be {state} {when}"))
            for state in states
        ]

    def _under_trait(self, voice: Voice, being: Trait) -> Trait:
        statuses = [voice.usage.status(one.id) for one in self.under]
        if all(one.is_carried and not one.is_adjective for one in statuses):
            names = voice.links(self.under, "or")
            return replace(Trait.having(f"the {names} status" if visible(names).endswith("ing") else names), after="")
        is_one_word = statuses[0].is_adjective and " " not in visible(being.holds.rest)
        return replace(being, adjective=being.holds.rest) if is_one_word else being

    def _exceptions(self, voice: Voice) -> list[Trait]:
        if not isinstance(self.except_, PieceTest):
            pieces = series((voice.the(piece).text for piece in self.except_), "or")
            return [Trait.being(pieces).negated()] if pieces else []
        traits = self.except_.traits(voice)
        return [(traits[0] if len(traits) == 1 else Trait.being(Description(voice.piece, tuple(traits)).one)).negated()]


PIECE_TEST = nested(PieceTest, "piece_test")
