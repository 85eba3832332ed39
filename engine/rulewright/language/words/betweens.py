"""Finds rules that mean `between` and say it the long way, with two reaches or a sum of distances. Each is proved by
trying every way in which its two ends can lie."""

from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from rulewright.board.maps import LARGEST_SIDE
from rulewright.board.tilings import Offset, Tiling
from rulewright.english.nouns import Description, Trait
from rulewright.language.core.facts import NO_FACTS, Facts
from rulewright.language.core.families import Amount, Condition
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Span, Variable
from rulewright.language.core.node import Node
from rulewright.language.core.selecting import Selector
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.reaches import Reach, Way
from rulewright.language.words.aims import Aim
from rulewright.language.words.amounts import Distance, lower_distance
from rulewright.language.words.logic import AllOf
from rulewright.language.words.piece_tests import InLine, Located, PieceTest
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts, conditions

S = TypeVar("S", bound=Selector)
_BOTH_WAYS = frozenset(("straight", "orthogonal", "diagonal"))
_ANY_RANGE = Span(1, LARGEST_SIDE)


class Rays(NamedTuple):
    """A way that says only how far, and along lines that are the same from either end."""

    range: Span
    lines: frozenset[str]


class Relation(NamedTuple):
    """How a thing lies from another. With no `rays`, it is on a shortest route between the two `others`."""

    others: frozenset[Variable]
    rays: Rays | None = None


class Relating(Condition):
    """A condition that may say no more than where one thing is."""

    def relation(self, member: Variable, voice: Voice) -> Relation | None:
        raise NotImplementedError


def _plain_rays(aim: Aim | None, voice: Voice) -> Rays | None:
    way = voice.rules.of(Reach)[aim.reach.id] if aim and isinstance(aim.reach, Ref) else aim and aim.reach
    if not isinstance(way, Way) or not way.line or not _BOTH_WAYS.issuperset(way.line) or way.all_ways != (way,):
        return None
    is_plain = way.given_fields() & Way.parts.keys() <= {"range", "line"}
    return Rays(way.range or _ANY_RANGE, frozenset(way.line)) if is_plain else None


def relation_by_reach(test: Located, tested: Variable, member: Variable, voice: Voice) -> Relation | None:
    """For a condition on `tested`."""
    if test.within is None or len(test.given_fields() - {"from_"}) > 2:  # its verb, and `within`
        return None
    ends, rays = {tested, test.within.start}, _plain_rays(test.within, voice)
    return Relation(frozenset(ends - {member}), rays) if rays and member in ends and len(ends) == 2 else None


def _lie(ends: frozenset[Variable], voice: Voice) -> Rays | None:
    """How two things are known to lie, because one was found within a reach of the other."""
    for one in ends:
        found = one.about
        if not isinstance(found, Selector) or not isinstance(found, Located) or found.describe_extra(voice):
            continue
        is_tested = found.member is one and one.origin == "member"
        if found.within and (is_tested or one in voice.unmoved) and {one, found.within.start} == ends:
            return _plain_rays(found.within, voice)
    return None


@lru_cache(maxsize=256)
def _offsets(tiling: Tiling, rays: Rays) -> frozenset[Offset]:
    steps = (step for line in rays.lines for step in tiling.directions[line])
    lengths = range(rays.range.low, min(rays.range.high, LARGEST_SIDE) + 1)
    return frozenset((x * length, y * length) for x, y in steps for length in lengths)


@lru_cache(maxsize=256)
def _ends_included(
    tiling: Tiling, apart: Rays, near: Rays, far: tuple[Rays, ...], on_route: bool
) -> tuple[bool, bool] | None:
    """Whether the cells found take in the first end, and the second. None unless, leaving those aside, they are
    always just the cells between."""
    verdicts, seen_from_end = set(), [_offsets(tiling, rays) for rays in far]
    for end in _offsets(tiling, apart):
        length = tiling.length(end)
        found = set()
        for cell in _offsets(tiling, near):
            back = (cell[0] - end[0], cell[1] - end[1])
            is_seen = all(back in seen for seen in seen_from_end)
            if is_seen and (not on_route or tiling.length(cell) + tiling.length(back) == length):
                found.add(cell)
        between = {(end[0] * step // length, end[1] * step // length) for step in range(1, length)}
        if not length or found - {(0, 0), end} != between:
            return None
        verdicts.add(((0, 0) in found, end in found))
    return verdicts.pop() if len(verdicts) == 1 else None


def with_between(selector: S, voice: Voice) -> S:
    """The selector, with `between` in place of any reaches and distances that come to that."""
    if selector.where is None:
        return selector
    plain = copy(selector)
    plain.where = where = selector.where.plainer(voice)
    if not isinstance(plain, Located) or plain.within is None or plain.between or plain.rank:
        return plain
    tests = where.all if isinstance(where, AllOf) else (where,)
    said = {one: one.relation(plain.member, voice) for one in tests if isinstance(one, Relating)}
    relations, start = [one for one in said.values() if one], plain.within.start
    ends = frozenset([start]).union(*(one.others for one in relations))
    near, apart = _plain_rays(plain.within, voice), _lie(ends, voice)
    if not near or not apart or any(one.rays and start in one.others for one in relations):
        return plain
    far, on_route = tuple(one.rays for one in relations if one.rays), any(not one.rays for one in relations)
    included = _ends_included(voice.usage.tiling, apart, near, far, on_route) if voice.usage.is_open_grid else None
    if included is None or included[0]:
        return plain
    rest = tuple(one for one in tests if not (isinstance(one, Relating) and said[one]))
    plain.where = (AllOf(plain.at, all=rest) if rest[1:] else rest[0]) if rest else None
    line = InLine(plain.at, ends=(start, *ends - {start}), is_whole=False, is_sure=True, has_end=included[1])
    plain.within, plain.from_, plain.between = None, None, line
    return plain


class Filled(Condition):
    """Each cell between two things that are in a line holds one of these pieces."""

    pieces: Selector
    line: InLine

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Condition:
        distance = lower_distance(to, *map(to.cell_ref, self.line.ends))
        return conditions.Between(amounts.Sum(distance, self.pieces.lower_count(to), -1, None), 1, 1)

    def _describe_piece(self, voice: Voice) -> Description:
        voice.sole_cell = None  # `there` would no longer be clear
        anywhere = copy(self.pieces)
        vars(anywhere).pop("between")
        sort = anywhere.describe_fully(voice)
        return sort.without(Trait.placed(f"on the {voice.board.singular}"))

    def describe(self, voice: Voice, holds: bool = True) -> str:
        cells = f"{voice.cell.singular} {self.line.trait(voice).after}"
        return f"{'' if holds else 'not '}every {cells} holds {self._describe_piece(voice).one}"

    def as_trait(self, voice: Voice, member: Variable) -> Trait | None:
        aim = member.about.within if isinstance(member.about, Located) else None
        if aim is None or {*self.line.ends} != {member, aim.start}:
            return None
        filling = f"{self._describe_piece(voice).one} on every {voice.cell.singular} in between"
        return replace(Trait.having(filling), after=f", with {filling}")


def as_filled(counted: Selector, number: Amount, voice: Voice) -> Filled | None:
    """For a count of the pieces between two things, which must be as many as there are cells."""
    if not isinstance(counted, PieceTest) or not (line := counted.between) or line.has_end:
        return None
    ends = frozenset(line.ends)
    apart, total = _lie(ends, voice), number.as_sum()
    if not apart or not apart.range.low or not voice.usage.is_open_grid or counted.describe_extra(voice):
        return None
    match total.terms:
        case ((1, Distance() as distance),):
            is_full = total.number == -1 and {distance.from_, distance.distance_to} == ends
        case _:
            is_full = not total.terms and apart.range.low == apart.range.high == total.number + 1
    sure = InLine(line.at, ends=line.ends, is_whole=False, is_sure=True)
    return Filled(counted.at, pieces=counted, line=sure) if is_full and not counted.rank else None


def widened(first: Selector, second: Selector, voice: Voice) -> Selector | None:
    """One selector that finds all that two do, if they differ only in how far they look or along which lines."""
    first, second = first.plainer(voice), second.plainer(voice)
    if not isinstance(first, Located) or not isinstance(second, Located) or first.rank:
        return None
    one, other = (_plain_rays(selector.within, voice) for selector in (first, second))
    if not (one and other and first.within and second.within) or first.within.start is not second.within.start:
        return None
    is_written_out = isinstance(first.within.reach, Way) and isinstance(second.within.reach, Way)
    if not is_written_out or _shape(first, {}, "within") != _shape(second, {}, "within"):
        return None
    if one.lines == other.lines and one.range.high + 1 == other.range.low:
        span, lines = Span(one.range.low, other.range.high), sorted(one.lines)
    elif one.range == other.range and one.lines | other.lines == {"orthogonal", "diagonal"}:
        span, lines = one.range, ["straight"]
    else:
        return None
    both = copy(first)
    both.within = copy(first.within)
    both.within.reach = Way(first.at, range=None if span == _ANY_RANGE else span, line=tuple(lines))
    return both


def _shape(value: object, members: dict[Variable, int], but: str = "") -> object:
    """Equal for two rules that differ only in where they are written, and in the field `but`."""
    if isinstance(value, Selector) and value.verb:
        members = {**members, value.member: len(members)}
    if isinstance(value, Node) and not value.stands_alone:
        fields = {name: one for name, one in vars(value).items() if name not in ("at", "as_", but) and one is not None}
        return type(value), _shape(fields, members)
    if type(value) is dict:
        return {key: _shape(one, members) for key, one in value.items()}
    if type(value) is tuple:
        return [_shape(one, members) for one in value]
    return members.get(value, value) if isinstance(value, Variable) else value
