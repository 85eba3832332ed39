"""Distances and directions, in words."""

from typing import TYPE_CHECKING

from rulewright.english.marks import visible
from rulewright.english.nouns import Noun, Predicate, Trait
from rulewright.english.wording import indefinite, series
from rulewright.language.voice import Voice

if TYPE_CHECKING:
    from rulewright.language.geometry import Way

_STEP = Noun("step", "steps")
_AXES = {"straight": "row, column or diagonal", "orthogonal": "row or column", "diagonal": "diagonal"}
_HEADINGS = {
    "forward": "straight ahead",
    "backward": "straight back",
    "sideways": "to either side",
    "forward_diagonal": "diagonally ahead",
    "backward_diagonal": "diagonally back",
}


def on_side(side: str, voice: Voice) -> str:
    whose = "your own" if side == "friendly" else "an opponent's"
    return f"on {whose} side of the {voice.board.singular}"


def in_reach(name: str, start: str, as_range: bool) -> Trait:
    names_itself = visible(name).lower().endswith(("range", "reach"))
    if names_itself or as_range:
        inside, reach = "within", (name if names_itself else f"{name} range") + (start and f" of {start}")
    else:
        inside, reach = "in", f"reach of {name}" + (start and f" from {start}")
    return Trait(Predicate("be", f"{inside} {reach}"), Predicate("be", f"out of {reach}"), after=f"{inside} {reach}")


def way_traits(way: "Way", voice: Voice, start: str, of_piece: bool) -> list[Trait]:
    """All that a way says of where it ends."""
    piece = voice.piece.singular
    traits = way.within.name_traits(voice, start, of_piece) if way.within else []
    if course := _course(way, start, voice):
        traits.append(Trait.placed(course))
    if way.to:
        traits.append(Trait.placed(f"in {voice.rules.regions[way.to.id].mention(voice)}"))
    if way.side != "any":
        traits.append(Trait.placed(on_side(way.side, voice)))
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


def _course(way: "Way", start: str, voice: Voice) -> str:
    low, high, *_ = way.range or (0, 0)
    origin = f" {start or voice.performer.text}"
    if way.range and high == 1 and not way.leap:
        if low == 0 and not way.line and way.counting == "any_step":
            return f"on or next to{origin}"
        if low == 1 and way.line == ("orthogonal",) and voice.rules.board.lines:
            return f"directly beside, in front of or behind{origin}"
    parts = []
    if way.range:
        furthest = _STEP.counted(str(high))
        exact = f"exactly {furthest}" if high > 1 else furthest
        parts.append(exact if low == high else f"up to {furthest}" if low == 1 else f"{low} to {high} steps")
        if not way.line or any(line in _AXES for line in way.line):
            parts.append("away")
    along = "along a" if way.range else "in the same"
    parts.append(series((_HEADINGS.get(line) or f"{along} {_AXES[line]}" for line in way.line), "or"))
    if way.leap:
        parts.append(f"{_STEP.counted(str(way.leap[0]))} one way and {way.leap[1]} across")
    if not any(parts):
        return ""
    counting = "(counting a diagonal as 2)" * (way.counting == "orthogonal_steps")
    return " ".join(filter(None, [*parts, start and f"from {start}", counting]))
