"""Finds which of a choice's tests a piece, cell, area or ability fails, by having the machine try them one by one."""

from copy import copy

from rulewright.english.wording import indefinite, series
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref
from rulewright.language.core.selecting import Selector
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.reaches import Reach, Way
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.vocabulary.stats import Stat
from rulewright.language.words.paths import StatOf
from rulewright.language.words.patterns.members import Derived
from rulewright.language.words.piece_tests import Located, PieceTest
from rulewright.language.words.selectors import Areas, Cells, Pieces
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened

_TESTS = ("cells", *(name for name in PieceTest.parts if name not in ("from_", "for_at_least")), "holding")
"""The fields that narrow a selector."""
_LIMITS = (
    ("within",),
    ("range", "line", "leap", "counting"),
    *((name,) for name in ("to", "side", "in_sight", "unobstructed", "onto", "from_")),
)
"""The fields that narrow a way, grouped and ordered as its traits are."""


def misfit(choice: Selector, value: int, state: State, to: Lowering, voice: Voice) -> str:
    """What is wrong with the value, as a predicate; empty if it passes all but `where`."""
    lifted = {name: "any" if name == "cells" else choice.parts[name].default for name in _TESTS if name in choice.parts}
    tests = [name for name, passes_all in lifted.items() if getattr(choice, name) != passes_all]
    widest = copy(choice)
    vars(widest).update(lifted, where=None, most=None, least=None)
    if not _has(widest, value, state, to):
        return _wrong_sort(widest, value, state, voice)
    for name in tests:
        narrowed = copy(widest)
        setattr(narrowed, name, getattr(choice, name))
        if not _has(narrowed, value, state, to):
            fault = _out_of_points(narrowed, state, to, voice) or _failed_limit(narrowed, value, state, to, voice)
            return fault or _failed(narrowed, voice) + _reach_rule(narrowed, state, to, voice)
    if choice.rank:
        unranked = copy(choice)
        unranked.most = unranked.least = None
        if _has(unranked, value, state, to):
            return f"is not the one {choice.describe_rank(voice, voice.the(choice.member))}"
    return ""


def _has(choice: Selector, value: int, state: State, to: Lowering) -> bool:
    """Lowering may ask for more registers than the state has, so both are copied."""
    to = copy(to)
    to.held = dict(to.held)
    selector = choice.lower(to)
    return selector.has(State(state.data, lengthened(state.registers, to.registers), state.dice), value)


def _wrong_sort(choice: Selector, value: int, state: State, voice: Voice) -> str:
    if isinstance(choice, Pieces):
        return f"is not {choice.describe(voice).one}" if state.get(value + layout.PRESENT) else "has been removed"
    if isinstance(choice, Derived):
        return f"is not {choice.describe(voice).one}"
    if isinstance(choice, Areas):
        shape = voice.rules.of(Shape)[choice.areas.id]
        return f"is no place for {indefinite(voice.link(shape.ref))}, as {series(shape.describe_limits(voice))}"
    sort = choice.describe(voice)
    return sort.traits[-1].fails.said(plural=False) if sort.traits else f"is not {sort.one} still in the game"


def _failed(choice: Selector, voice: Voice) -> str:
    if isinstance(choice, Pieces):
        traits = choice.traits(voice)
    elif isinstance(choice, Areas):
        traits = choice.place_traits(voice) or list(choice.describe(voice).traits[-1:])
    else:
        traits = list(choice.describe(voice).traits)
    return series((trait.fails.said(plural=False) for trait in traits), "or")


def _failed_limit(choice: Selector, value: int, state: State, to: Lowering, voice: Voice) -> str:
    """For a way that is written in place with several limits: the first that rules the value out."""
    if not isinstance(choice, Pieces | Cells) or not choice.within or not isinstance(way := choice.within.reach, Way):
        return ""
    limits = [names for names in _LIMITS if any(getattr(way, name) != Way.parts[name].default for name in names)]
    if way.path or len(limits) < 2:
        return ""
    wider, aim = copy(choice), copy(choice.within)
    wider.within = aim
    for count in range(1, len(limits) + 1):
        aim.reach = copy(way)
        vars(aim.reach).update({name: Way.parts[name].default for names in limits[count:] for name in names})
        if not _has(wider, value, state, to):
            break
    return aim.traits(voice, of_piece=isinstance(choice, Pieces))[-1].fails.said(plural=False)


def _named_reach(choice: Selector, state: State, to: Lowering, voice: Voice) -> Reach | None:
    reach = choice.within.reach if isinstance(choice, Located) and choice.within else None
    if isinstance(reach, StatOf):
        reach = Ref("reach", list(to.in_play["reach"])[reach.lower(to).value(state)])
    return voice.rules.of(Reach)[reach.id] if isinstance(reach, Ref) else None


def _out_of_points(choice: Selector, state: State, to: Lowering, voice: Voice) -> str:
    """For a path that the acting piece has nothing left to pay for."""
    reach = _named_reach(choice, state, to, voice)
    limit = reach.path.up_to if reach and reach.path else None
    start = choice.within.start if isinstance(choice, Located) and choice.within else None
    if not isinstance(limit, Stat) or limit.is_ != "pool" or start is None or start.origin != "self":
        return ""
    is_spent = not to.stats[limit.id].held(state, state.registers[layout.SELF])
    return f"is out of reach, as {voice.performer.text} has no {voice.unit(limit.id).plural} left" * is_spent


def _reach_rule(choice: Selector, state: State, to: Lowering, voice: Voice) -> str:
    """What a named reach covers."""
    reach = _named_reach(choice, state, to, voice)
    if reach is None or reach.adjective:
        return ""
    return f". {voice.link(reach.ref)} reaches {'; or '.join(reach.describe_ways(voice))}"
