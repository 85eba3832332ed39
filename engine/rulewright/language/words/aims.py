"""A reach in use, from a piece or cell."""

from rulewright.english.marks import NEW_TOPIC, in_full
from rulewright.english.nouns import Noun, Predicate, Trait
from rulewright.language.core.definition import Definition
from rulewright.language.core.facts import Access, Facts, cells_of
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, nested
from rulewright.language.core.readers import Reader, by_type, names
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import UsageOutline, Voice
from rulewright.language.vocabulary.reaches import Reach, Way, in_reach, lower_reach
from rulewright.language.words.paths import StatOf, read_stat, segment
from rulewright.machine.board import places
from rulewright.machine.nodes import amounts, filters, selectors
from rulewright.packs import problems
from rulewright.packs.tree import Map


class Aim(Node):
    """A reach in use: a named one, a piece's stat or a way written in place, from a cell or piece."""

    reach: Ref | StatOf | Way
    start: Variable
    you: Variable
    """The team, or a piece of the team, whose forward and side it means."""
    is_move = False
    """Whether `start` is a piece that is to move to a cell chosen within it."""

    def start_from(self, start: Variable | None, scope: Scope, seen_by: Variable | None) -> None:
        self.start = start or scope.given("self", "piece", self.at)
        self.you = seen_by or scope.given("you", "team", self.at)

    def facts(self) -> Facts:
        is_open = isinstance(self.reach, Way) and self.reach.within is None  # a named reach may mind other pieces
        return Facts(reads=cells_of(self.start) + (() if is_open else (Access("cell"), Access("terrain"))))

    def lower(self, to: Lowering, is_move: bool = False) -> places.Aim:
        aim = self._lower(to)
        if to.ground.bodies and self.start.type == "piece":
            aim.start_from_body(to.ground.bodies, is_move or self.is_move)
        return aim

    def _lower(self, to: Lowering) -> places.Aim:
        cell_ref, you = to.cell_ref(self.start), to.cell_ref(self.you)
        if isinstance(self.reach, StatOf):
            which = self.reach.lower(to)
            aim = places.Aim(None, list(to.reaches.values()), which, cell_ref, you)
            if isinstance(which, amounts.Current) and not to.interference.is_modified(self.reach.stat_id(to)):
                aim.read_from(which.register, which.stat.slot)
            return aim
        reach = to.reaches[self.reach.id] if isinstance(self.reach, Ref) else lower_reach(self.reach, to)
        return places.Aim(reach, [], amounts.Constant(0), cell_ref, you)

    def traits(self, voice: Voice, of_piece: bool) -> list[Trait]:
        traits, viewpoint = self._reach_traits(voice, of_piece), self.describe_viewpoint(voice)
        return [*traits[:-1], traits[-1].qualified(viewpoint)] if traits and viewpoint else traits

    def describe_viewpoint(self, voice: Voice) -> str:
        """Whose `ahead` is meant, where that could be anyone's but the acting piece's."""
        is_yours = self.you.type == "team" and voice.is_home(self.you)
        ways = (
            [self.reach]
            if isinstance(self.reach, Way)
            else [voice.rules.of(Reach)[one] for one in self.ids(voice.usage)]
        )
        is_plain = is_yours and (voice.is_self(self.start) or self._starts_from_yours(voice))
        if is_plain or not any(way.is_sided(voice) for way in ways):
            return ""
        return f"(from {voice.the(self.you).possessive} point of view)"

    def _starts_from_yours(self, voice: Voice) -> bool:
        """Whether the text has already called the piece that it starts from one of your own."""
        found = self.start.about
        side = getattr(found, "pieces", None)
        is_own = getattr(side, "word", "") in ("own", *["friendly", "ally"] * (not voice.usage.has_allies))
        return getattr(side if is_own else found if hasattr(found, "summon") else None, "you", None) is self.you

    def ids(self, usage: UsageOutline) -> set[str]:
        """The named reaches that it may be."""
        if isinstance(self.reach, StatOf):
            return {name for stat in self.reach.candidates for name in usage.reaches_by_stat[stat.id]}
        return {self.reach.id} if isinstance(self.reach, Ref) else set()

    def may_lower_to_path(self, to: Lowering) -> bool:
        if isinstance(self.reach, Way):
            return self.reach.path is not None
        reaches = [to.reaches[self.reach.id]] if isinstance(self.reach, Ref) else to.reaches.values()
        return any(reach.path is not None for reach in reaches)

    def may_be_path(self, voice: Voice) -> bool:
        ways = [self.reach] if isinstance(self.reach, Way) else map(voice.rules.of(Reach).get, self.ids(voice.usage))
        return any(way and way.path for way in ways)

    def costs(self, voice: Voice) -> set[int]:
        """What `cost_to` can come to; empty if that is not known."""
        if self.may_be_path(voice):
            return set()
        if isinstance(self.reach, Way):
            return {self.reach.cost}
        return {way.cost for name in self.ids(voice.usage) for way in voice.rules.of(Reach)[name].all_ways}

    def _reach_traits(self, voice: Voice, of_piece: bool) -> list[Trait]:
        start = "" if voice.is_self(self.start) else voice.the(self.start).text
        start += NEW_TOPIC * (bool(start) and self.start.type == "piece")
        if isinstance(self.reach, Ref):
            return voice.rules.of(Reach)[self.reach.id].name_traits(voice, start, of_piece)
        if isinstance(self.reach, Way):
            traits = self.reach.traits(voice, start, of_piece)
            is_from_piece = of_piece and start and self.start.type == "piece"
            if (
                is_from_piece and self.reach.covers_centre and traits[0].after.startswith("on or ")
            ):  # none is on another
                either, neither = f"either {start} or next to it", f"neither {start} nor next to it"
                traits[0] = Trait(Predicate("be", either), Predicate("be", neither))
            return traits
        if of_piece and voice.is_self(self.reach.owner) and isinstance(self.reach.stat, Definition):
            return [in_reach(voice.link(self.reach.stat.ref), start, as_range=True)]
        if start and self.reach.owner is self.start:
            means = in_full(voice.the(self.start).key, self.describe_means(voice))
            return [in_reach(means, "", as_range=False)]
        return [in_reach(self.describe_means(voice), start, as_range=False)]

    def describe_means(self, voice: Voice) -> str:
        if isinstance(self.reach, Way):
            return f"going to {self.reach.describe_way(voice, Noun('point', 'points'))}"
        return voice.link(self.reach) if isinstance(self.reach, Ref) else str(self.reach.describe(voice))


_WAY = nested(Way, "way")


def _read_aim(raw: RawValue, scope: Scope) -> Aim:
    if isinstance(raw.value, Map):
        return Aim(raw.at, reach=_WAY.read(raw, scope))
    if raw.text.replace("-", "").isdecimal() and raw.text not in scope.catalogue.ids("reach"):
        way = f"{{range: {raw.text if '-' in raw.text or raw.text in ('0', '1') else f'1-{raw.text}'}}}"
        fix = problems.definite(f"Write `{way}`.", problems.Replacement(raw.text, way))
        scope.fail("wrong-type", raw.at, f"`{raw.key}` takes a reach, and not a bare distance", fix)
    return Aim(raw.at, reach=read_stat(raw, scope, "reach") if "." in raw.text else scope.ref(raw, "reach"))


AIM = Reader(by_type("object", _WAY.schema, names("reach")), _read_aim)


class Threat(Node):
    """That some enemy has a cell in reach, from where it stands and as its own team faces."""

    aim: Aim
    you: Variable

    def facts(self) -> Facts:
        return Facts(reads=(Access("cell"),), conventions=("sides",))

    def all_facts(self, but: object = None) -> Facts:
        return super().all_facts(but).renamed({self.aim.start: None})

    def lower(self, to: Lowering) -> selectors.Filter:
        enemy = to.bind(self.aim.start)
        return filters.Threatened(to.world, to.held[self.you], enemy, self.aim.lower(to), to.everywhere.by_team[0])

    def trait(self, voice: Voice) -> Trait:
        reach, enemy = self.aim.reach, "an enemy" if voice.is_home(self.you) else f"an enemy of {voice.the(self.you)}"
        if isinstance(reach, StatOf) and isinstance(reach.stat, Definition):
            return Trait.placed(f"within the {voice.link(reach.stat.ref)} range of {enemy}")
        if isinstance(reach, Ref) and not self.aim.describe_viewpoint(voice):
            return in_reach(voice.link(reach), enemy, as_range=True)
        return Trait.placed(f"within reach of {enemy} by {self.aim.describe_means(voice)}")


def _read_threat(raw: RawValue, scope: Scope) -> Threat:
    inner = scope.inner()
    enemy = inner.implicit("enemy", "piece", "member")
    is_stat = not isinstance(raw.value, Map) and raw.text in scope.catalogue.ids("stat")
    aim = _read_aim(segment(raw, f"enemy.{raw.text}") if is_stat else raw, inner)
    aim.start_from(enemy, inner, enemy)
    return Threat(raw.at, aim=aim, you=scope.given("you", "team", raw.at))


THREAT = Reader(AIM.schema, _read_threat)
