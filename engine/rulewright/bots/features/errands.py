"""A first guess at how far a piece has come on its errand, by what it carries and where it stands.

That is worth what the piece would score from there if it went the best way from stop to stop, with each half step
taking a little off. So it fills its basket before it turns for home, and fetches the key before it tries the door.
A worth is held as a level: the number of half steps that would wear the greatest worth down to it.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, repeat
from operator import mul, neg

from rulewright.bots.appraisal import Appraisal
from rulewright.bots.features.base import Feature, guessed, of_place
from rulewright.bots.features.geography import Geography
from rulewright.bots.features.stops import Deeds, Load, Mark, Sought, Stop, StopFinder, Stops, mark_fields
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots.shortlist import WALKS
from rulewright.machine.bots.value.errands import MARK_BITS, Errands, Loads
from rulewright.machine.bots.value.terms import Part, Terms
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State

LEVELS = 1024
GREATEST = 12  # the worth of level 0, in the errand's best gains
FIRST_WEAR = 0.01  # for each half step, until the errand's length is known
WEAR = 0.9  # for a whole errand, before compounding
SHARE = 0.75  # of a gain to come, that is counted already
WIDEST = 2.5  # the most by which an errand changes a piece's worth, in pieces
MOST_PASSES = 8


class Route:
    """The levels of one errand."""

    def __init__(self, stops: Stops, geography: Geography, stride: int, wear: float, repeats: bool) -> None:
        """`repeats` is whether the piece goes on after it has scored."""
        self._stops, self._geography, self._stride, self._repeats = stops, geography, stride, repeats
        best = max(stop.gain for own in stops.values() for stop in own)
        self.worths = [*accumulate(repeat(1 - wear, LEVELS - 2), mul, initial=GREATEST * best), 0.0]
        self.levels: dict[Load, list[int]] = {}
        for _ in range(MOST_PASSES):
            earlier = dict(self.levels)
            for load in reversed(stops):
                self.levels[load] = self._spread(load, list(stops[load]))
            if self.levels == earlier:
                break

    def level_of(self, worth: float) -> int:
        return min(LEVELS - 1, bisect_left(self.worths, -worth, key=neg))

    def _level_at(self, stop: Stop, cell: int) -> int:
        goes_on = stop.after in self.levels and (self._repeats or stop.gain <= 0)
        later = self.worths[self.levels[stop.after][cell]] if goes_on and stop.after is not None else 0
        return self.level_of(stop.gain + later) + (1 if stop.is_walk else self._stride)

    def _spread(self, load: Load, stops: list[Stop]) -> list[int]:
        starts = [(self._level_at(stop, cell), cell) for stop in stops for cell in self._stops[load][stop]]
        return self._geography.half_steps_from(starts, LEVELS - 1)

    def leg(self, load: Load, finder: StopFinder) -> tuple[list[int], list[int]]:
        """As `Errands` takes it."""
        sought: dict[Sought, int] = {}
        for stop, cells in self._stops[load].items():
            if stop.used_up:
                level = sum(self._level_at(stop, cell) for cell in cells) // len(cells)
                sought[stop.used_up] = min(level, sought.get(stop.used_up, level))
        fixed = self._spread(load, [stop for stop in self._stops[load] if not stop.used_up])
        return fixed, [
            number for one, level in sought.items() for thing in finder.like(one) for number in (*thing, level)
        ]


class ErrandFeatures:
    def __init__(
        self, assembly: Assembly, staged: State, appraisal: Appraisal, geography: Geography, marks: Sequence[Mark]
    ) -> None:
        self._assembly, self._appraisal, self._geography = assembly, appraisal, geography
        self._world = assembly.program.world
        errands = list(self._errands(staged, marks))
        loads = [list(stops) for _, _, stops in errands]
        # A mark that no errand changes is left out, so that a piece which gains it does not lose its way
        self._places = [
            place for place in range(len(marks)) if any(load[place] != own[0][place] for own in loads for load in own)
        ]
        self._loads = Loads(mark_fields(assembly, [marks[place] for place in self._places]))
        self._legs: dict[int, tuple[list[int], list[int]]] = {}
        self._meanings: list[tuple[int, Load, list[float]]] = []  # of each leg: its team, its load and its worths
        self.deeds: Deeds = {key: worth for finder, _, _ in errands for key, worth in finder.deeds.items()}
        for finder, piece, stops in errands:
            self._add(finder, piece, stops)
        self.length = len(self._legs) * LEVELS

    def _errands(self, staged: State, marks: Sequence[Mark]) -> Iterator[tuple[StopFinder, int, Stops]]:
        can_go = not self._world.board.depth and any(one & WALKS for one in self._appraisal.traits)
        for team in range(1, self._world.teams + 1) if can_go else ():
            if self._assembly.program.scripts[team] is None:
                with suppress(RulesError):  # the rules need not make sense of a piece that is put just anywhere
                    finder = StopFinder(self._assembly, staged, self._appraisal, marks, team)
                    yield from ((finder, piece, stops) for piece in finder.walkers() if (stops := finder.stops(piece)))

    def _add(self, finder: StopFinder, piece: int, stops: Stops) -> None:
        start, first, every = finder.decisions[0], next(iter(stops)), [stop for own in stops.values() for stop in own]
        team, uses_up = start.get(piece + layout.TEAM), any(stop.used_up for stop in every)
        once = Route(stops, self._geography, finder.stride, FIRST_WEAR, False)
        lengths = (max(one for one in (0, *levels) if one < LEVELS - 1) for levels in once.levels.values())
        length = max(lengths) - once.level_of(max(stop.gain for stop in every))
        route = Route(stops, self._geography, finder.stride, WEAR / max(length, 4 * finder.stride), not uses_up)
        reached = [route.worths[level] for levels in route.levels.values() for level in levels if level < LEVELS - 1]
        if len(set(reached)) < 2:
            return
        floor = 0 if uses_up else min(reached)
        share = min(SHARE, WIDEST / (max(reached) - floor))
        # A piece that leaves the board to score is worth only that, or else it would sooner stay
        leaves = any(stop.after is None for stop in every) and start.get(layout.PIECES + team) > 1
        lost = self._appraisal.body if leaves and not self._appraisal.has_vitals else 0
        for load in stops:
            key = start.get(piece + layout.CLASS) << 8 | team
            for place in self._places:
                key = key << int(MARK_BITS) | load[place]
            if key not in self._legs:
                self._legs[key] = route.leg(load, finder)
                # Several may be after one thing, and all but one lose their progress when it is taken
                own = share / (int(start.get(layout.PIECES + team)) if load == first and self._legs[key][1] else 1)
                self._meanings.append((team, load, [own * max(0, worth - floor) - lost for worth in route.worths]))

    def part(self, terms: Terms, block: int) -> Part:
        def half_steps_to(goal: int) -> list[int]:
            return self._geography.half_steps_from([(0, goal)], LEVELS)

        return Errands(terms, block, self._world, self._loads, self._legs, LEVELS, half_steps_to)

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        team, load, worths = self._meanings[index // LEVELS]
        worth = worths[index % LEVELS]
        found = [*guessed(("errand",), worth), *of_place([Feature(("errand", *load), worth - worths[-1], 0.25)])]
        return ((team, feature) for feature in found)
