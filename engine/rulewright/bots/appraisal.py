"""First guesses at what things are worth, made by trying them on copies of a game's first position. Learning starts
from these. A definition's `bot_value` replaces the guess for it.

Worths here are in typical pieces.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from math import copysign, fsum, sqrt
from statistics import fmean, median
from typing import NamedTuple

from rulewright.bots.doublings import doublings
from rulewright.bots.results import result_for
from rulewright.caching import cached_on_owner
from rulewright.language.core.facts import Access
from rulewright.language.definitions.abilities import Ability
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots import shortlist
from rulewright.machine.bots.foresight import Foresight
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State
from rulewright.machine.nodes.conditions import Fixed

# In percent of a typical piece
FULL_LIFE = 60
FULL_POOL = 25
FULL_SCORE = 400  # as many points as decide the game
IDLE_POINT = 3  # of a team's stat that decides nothing by itself
WINNING_POINT = 25  # of one that decides nothing by itself, but that a win asks about

BODY = 0.3  # for being on the board at all, in a game with vital pools
PLACED_BODY = 0.05  # where pieces stay put, since their number then says little
CRUCIAL = 2  # how many times more a piece counts if its team cannot go on without it
USUAL_SCORE = 10
FIRST_FOUR = 6  # of a stat that fades: what its first four points count as
MOST_KINDS = 64
MOST_CELLS = 12  # on which a piece's actions are counted
MOST_LATER = 6  # classes that come only in play


Kind = tuple[object, ...]
"""Of a cell."""


class Rate(NamedTuple):
    """Of a stat: what `points` of it are worth. That is a typical full pool, or as many points as decide the game."""

    worth: float
    points: float
    fades: bool = False
    """Whether each point is worth less than the last. Were a mere means not so, it would be hoarded for ever."""

    def of(self, points: float) -> float:
        if self.fades:  # as log2(1 + points / 4)
            points = copysign(FIRST_FOUR * (doublings(4 * abs(round(points)) + 15) - 4), points)
        return self.worth * points / self.points


def _traits_of(ability: Ability, always_ends: bool) -> int:
    traits = sum(
        shortlist.NUMERIC << level for level, choice in enumerate(ability.choose.values()) if choice.type == "number"
    )
    traits |= shortlist.ENDS * always_ends
    parts = [ability.all_facts(), ability.type.all_facts().renamed({ability.type.self_: ability.self_})]
    own_cell = Access("cell", whose=ability.self_)
    if any(own_cell._replace(change="set") in facts.writes for facts in parts):
        return traits | shortlist.WALKS
    return traits | (shortlist.AIMED if any(own_cell in facts.reads for facts in parts) else 0)


class Appraisal:
    """What the bots that think need to know of one program. `staged` is a position set out for it."""

    def __init__(self, assembly: Assembly, staged: State) -> None:
        self._assembly, self.start = assembly, staged
        start = self.start = self.copy()
        assembly.program.begin(start, list(range(1, assembly.lowering.teams + 1)), False)
        self._rules, self._to, self._program = assembly.rules, assembly.lowering, assembly.program
        self._world = world = assembly.program.world
        self.pieces = [start.get(world.roster(0) + index) for index in range(start.get(layout.PIECES))]
        self._classes = [assembly.rules.pieces[name] for name in assembly.ids["piece"]]

    @cached_property
    def traits(self) -> list[int]:
        return [
            _traits_of(self._rules.abilities[name], isinstance(one.ends_turn, Fixed) and one.ends_turn.answer)
            for name, one in zip(self._assembly.ids["ability"], self._program.abilities, strict=True)
        ]

    def life(self, stat: str, points: int) -> float:
        """The last of a vital pool is worth more than the first, so that blows gather on the weakest."""
        worth = self.pools[stat].of(points)
        return worth + (min(worth, 1 / 2) + min(worth, 1 / 4) + min(worth, 1 / 8)) / 4

    def starts_empty(self, stat: str) -> bool:
        return not any(self.start.get(piece + self._to.stats[stat].slot) for piece in self.pieces)

    @cached_property
    def body(self) -> float:
        return BODY if self.has_vitals else PLACED_BODY if self.is_placing else 1

    @cached_property
    def has_vitals(self) -> bool:
        return any(stat.vital for stat in self._rules.stats.values())

    @cached_property
    def is_placing(self) -> bool:
        """Whether it has pieces, and they neither move nor are hurt."""
        return bool(self._classes) and not self.has_vitals and not any(one & shortlist.WALKS for one in self.traits)

    @cached_property
    def walkers(self) -> set[int]:
        """The classes that can walk."""
        return {index for (index, _), (start, piece) in self.samples.items() if self.can_walk(start, piece)}

    def can_walk(self, state: State, piece: int) -> bool:
        return any(self.traits[one] & shortlist.WALKS for one in self._world.loadout(state, piece).abilities)

    @cached_property
    def later_classes(self) -> list[int]:
        """Those that come only in play, and that a piece can be of with no other card."""
        fielded = {self.start.get(piece + layout.CLASS) for piece in self.pieces}
        found = [index for index, one in enumerate(self._classes) if index not in fielded and not one.slot]
        return found if len(found) <= MOST_LATER else []

    def recast(self, state: State, piece: int, class_index: int) -> None:
        loadout = self._world.loadouts.loadout([self._to.classes[self._classes[class_index].id]], {})
        self._world.equip(state, piece, loadout)

    def material(self, state: State, team: int) -> float:
        """What a team has, less what the others have, leaving out statuses and cells."""
        world, stats, total = self._world, self._to.stats, 0.0
        for index in range(state.get(layout.PIECES)):
            piece = state.get(world.roster(0) + index)
            worth = self.body + fsum(
                rate.of(int(state.get(piece + stats[name].slot))) for name, rate in self.pools.items()
            )
            total += worth if state.get(piece + layout.TEAM) == team else -worth
        others = (other for other in range(1, world.teams + 1) if other != team)
        return total + self.points(state, team) - fsum(self._worth(state, other, self.scores) for other in others)

    def points(self, state: State, team: int) -> float:
        """What a team's own stats, and the game's, are worth to it."""
        return self._worth(state, team, self.scores) + self._worth(state, 0, self.counters(team))

    def _worth(self, state: State, holder: int, rates: dict[str, Rate]) -> float:
        record, stats = self._world.team_record(holder), self._to.stats
        return fsum(rate.of(int(state.get(record + stats[name].slot))) for name, rate in rates.items())

    def copy(self, state: State | None = None) -> State:
        dice = Foresight()
        dice.begin()
        dice.stop_forking()
        return (state or self.start).clone(dice)

    def tried(self, state: State, actions: shortlist.Shortlist, index: int) -> State | None:
        """A copy of the state after one of the listed actions, or None if that is refused."""
        after = state.clone(state.dice)
        after.assumes_answers = True
        actions.load(after, index)
        if self._program.refusal(after):
            return None
        self._program.act(after).perform(after)
        return after

    def _verdict(self, state: State, team: int) -> int:
        """1 if what was changed in the state helps the team to win, or keeps it from losing; -1 for the opposite.
        Rules may set a stat each turn that ends the game if it is tested before its time."""
        verdicts = []
        for one in (state, self.copy()):
            self._program.endings.check(one)
            verdicts.append(result_for(one, team))
        return max(-1, min(1, verdicts[0] - verdicts[1]))

    @cached_property
    def pools(self) -> dict[str, Rate]:
        rates = {}
        for name, stat in self._rules.stats.items():
            if stat.is_ == "pool" and (stat.bot_value is not None or not stat.allowance):
                maximum = self._to.stats[name].maximum
                sizes = [int(size) for piece in self.pieces if (size := maximum(self.start, piece))]
                sizes = sizes or [
                    full for one in self._classes if isinstance(full := one.stats.get(name), int) and full
                ]
                usual = FULL_LIFE if stat.vital else FULL_POOL
                percent = usual if stat.bot_value is None else stat.bot_value
                rates[name] = Rate(percent / 100, (median if stat.vital else max)(sizes or [USUAL_SCORE]))
        return rates

    @cached_property
    def scores(self) -> dict[str, Rate]:
        wins = [ending.win_if for ending in self._rules.endings.values() if ending.win_if]
        rates, asked = {}, {read._replace(whose=None) for condition in wins for read in condition.all_facts().reads}
        for name, stat in self._rules.stats.items():
            if stat.of == "team":
                point = WINNING_POINT if Access("stat", name) in asked else IDLE_POINT
                usual = Rate(point * USUAL_SCORE / 100, USUAL_SCORE, point == IDLE_POINT)
                rate = self._decisive(name, 1, 1) or usual
                rates[name] = rate if stat.bot_value is None else Rate(stat.bot_value * rate.points / 100, rate.points)
        return rates

    @cached_on_owner
    def counters(self, team: int) -> dict[str, Rate]:
        """What the game's own stats are worth to a team."""
        names = (name for name, stat in self._rules.stats.items() if stat.of == "game")
        return {name: self._decisive(name, 0, team) or Rate(0, USUAL_SCORE) for name in names}

    def _decisive(self, stat: str, holder: int, team: int) -> Rate | None:
        slot = self._world.team_record(holder) + self._to.stats[stat].slot
        for points in (0, *(1 << power for power in range(20))):
            state = self.copy()
            change = points - int(state.get(slot))
            state.put(slot, points)
            if change and (sign := self._verdict(state, team)):
                return Rate(FULL_SCORE * sign * (1 if change > 0 else -1) / 100, abs(change))
        return None

    @cached_property
    def crucial(self) -> set[int]:
        """The classes of which a team cannot lose one piece, though it has others."""
        found = set()
        for (index, team), (start, piece) in self.samples.items():
            if start is not self.start:
                continue
            state = self.copy()
            has_others, state.assumes_answers = state.get(layout.PIECES + team) > 1, True
            self._world.remove(state, piece)
            self._world.settle(state)
            if has_others and self._verdict(state, team) < 0:
                found.add(index)
        return found

    @cached_property
    def shares(self) -> list[float]:
        """Each class's worth beside a typical one. Where pieces cannot be hurt, that goes by how freely it acts."""
        is_telling = not self.has_vitals and len(self.walkers) > 1
        roots = {key[0]: sqrt(self._freedom(*one)) for key, one in self.samples.items() if is_telling}
        fielded = [root for piece in self.pieces if (root := roots.get(self.start.get(piece + layout.CLASS)))]
        usual = fmean(fielded or [1])
        guesses = [
            CRUCIAL if index in self.crucial else roots.get(index, 0) / usual or 1
            for index in range(len(self._classes))
        ]
        return [
            guess if one.bot_value is None else one.bot_value / 100
            for guess, one in zip(guesses, self._classes, strict=True)
        ]

    def _freedom(self, start: State, piece: int) -> float:
        """How many actions a piece has, on average over some free cells."""
        free = [cell for cell in range(self._world.size) if not start.get(layout.CELLS + cell)]
        offers = self.offers(start, piece, free[:: 1 + len(free) // MOST_CELLS | 1])
        return fmean([len(abilities) for abilities in offers.values() if abilities] or [0])

    def offers(self, start: State, piece: int, cells: Sequence[int]) -> dict[int, list[int]]:
        """For each of some cells that a piece can be put on, the ability of each action that it would have there."""
        state, program, world = self.copy(start), self._program, self._world
        actions, found = shortlist.Shortlist(self.traits, state.dice.random), {}
        with suppress(RulesError):  # the rules need not make sense of a piece that is put just anywhere
            for _ in range(world.teams):
                if state.get(layout.DECIDER) != state.get(piece + layout.TEAM) and self.is_deciding(state):
                    program.run_from(state, state.get(layout.PC) + 1)
            for cell in cells if self.is_deciding(state) and state.get(piece + layout.PRESENT) else ():
                if state.get(layout.CELLS + cell) in (0, piece) and world.can_stand(state, piece, cell):
                    world.move(state, piece, cell)
                    state.forget_triggers()
                    actions.list_for(state, program.act(state), piece, 0)
                    found[cell] = [int(actions.ability(index)) for index in range(actions.count)]
        return found

    def is_deciding(self, state: State) -> bool:
        return not state.get(layout.RESULT) and not state.is_asking()

    @cached_property
    def samples(self) -> dict[tuple[int, int], tuple[State, int]]:
        """One piece of each class and team, with a state that it is in."""
        start, found = self.start, {}
        for piece in self.pieces:
            found[start.get(piece + layout.CLASS), start.get(piece + layout.TEAM)] = start, piece
        spares = {team: piece for (_, team), (_, piece) in found.items()}
        for index, (team, piece) in product(self.later_classes, spares.items()):
            found[index, team] = (state := self.copy()), piece
            self.recast(state, piece, index)
        return found

    def kind_of(self, cell: int) -> Kind:
        """Cells that are alike in this are taken to be alike to stand on."""
        area = self.start.get(layout.FIRST_AREA)
        regions = (cells.has(cell) for region in self._to.regions.values() for cells in region.by_team)
        terrain = self._world.ground.terrain(self.start.data, cell)
        return terrain, *regions, *(bool(status.area_over(self.start, cell, area)) for status in self._world.statuses)
