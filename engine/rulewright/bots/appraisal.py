"""First guesses at what things are worth, made by trying them on copies of a game's first position. Learning starts
from these. A definition's `bot_value` replaces the guess for it.

Worths here are in typical pieces.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from math import copysign, fsum, sqrt
from statistics import fmean, median
from typing import NamedTuple

from rulewright.board.topology import Board
from rulewright.bots.doublings import doublings
from rulewright.caching import cached_on_owner
from rulewright.language.core.facts import Access
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots import shortlist
from rulewright.machine.bots.foresight import Foresight
from rulewright.machine.bots.value.valuation import PIECE, verdict
from rulewright.machine.core import layout
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.state import State
from rulewright.machine.decisions.flow import Upkeep
from rulewright.machine.nodes.conditions import Fixed

# In percent of a typical piece
FULL_LIFE = 60
FULL_POOL = 25
FULL_SCORE = 400  # as many points as decide the game
IDLE_POINT = 3  # of a team's stat that decides nothing by itself
WINNING_POINT = 25  # of one that decides nothing by itself, but that a win asks about
DOUBLED_STAT = 16
GOAL = 60
# The same, for a status that stays
NO_ACTING, NO_ABILITIES, NO_MOVING, NO_TARGETING, TRIGGER, AURA = -24, -16, -3, 6, 6, 10

BODY = 0.3  # for being on the board at all, in a game with vital pools
PLACED_BODY = 0.05  # where pieces stay put, since their number then says little
CRUCIAL = 2  # how many times more a piece counts if its team cannot go on without it
HORIZON = 4  # the turns or rounds for which a status is counted
USUAL_SCORE = 10
FIRST_FOUR = 6  # of a stat that fades: what its first four points count as
MOST_KINDS = 64
MOST_CELLS = 12  # on which a piece's actions are counted
MOST_LATER = 6  # classes that come only in play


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


class StatusWorth(NamedTuple):
    """A status's worth, good or bad: by class for each turn or round, and for each stack of a shield."""

    lasting: list[float]
    ticking: list[float]
    stacked: float


def _steps_to(board: Board, goals: Sequence[int]) -> list[int]:
    """From each cell to the nearest goal, by way of neighbours. Where there is no way, one more than the longest."""
    steps, edge = dict.fromkeys(goals, 0), list(goals)
    for cell in edge:
        for other in board.neighbours[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                edge.append(other)
    return [steps.get(cell, steps[edge[-1]] + 1) for cell in range(len(board.cells))]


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
        self._assembly, self._start = assembly, staged
        start = self._start = self._copy()
        assembly.program.begin(start, list(range(1, assembly.lowering.teams + 1)), False)
        self._rules, self._to, self._program = assembly.rules, assembly.lowering, assembly.program
        self._world = world = assembly.program.world
        self._pieces = [start.get(world.roster(0) + index) for index in range(start.get(layout.PIECES))]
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
        return not any(self._start.get(piece + self._to.stats[stat].slot) for piece in self._pieces)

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
        return {
            index
            for (index, _), (start, piece) in self._samples.items()
            if any(self.traits[one] & shortlist.WALKS for one in self._world.loadout(start, piece).abilities)
        }

    @cached_property
    def later_classes(self) -> list[int]:
        """Those that come only in play, and that a piece can be of with no other card."""
        fielded = {self._start.get(piece + layout.CLASS) for piece in self._pieces}
        found = [index for index, one in enumerate(self._classes) if index not in fielded and not one.slot]
        return found if len(found) <= MOST_LATER else []

    def recast(self, state: State, piece: int, class_index: int) -> None:
        loadout = self._world.loadouts.loadout([self._to.classes[self._classes[class_index].id]], {})
        self._world.equip(state, piece, loadout)

    def _material(self, state: State, team: int) -> float:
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

    def _copy(self, state: State | None = None) -> State:
        dice = Foresight()
        dice.begin()
        dice.stop_forking()
        return (state or self._start).clone(dice)

    def _verdict(self, state: State, team: int) -> int:
        """1 if the team has won by now, -1 if it has lost, and otherwise 0."""
        self._program.endings.check(state)
        result = state.get(layout.RESULT)
        return 1 if result == team else -1 if state.get(layout.OUT + team) or result not in (0, layout.DRAW) else 0

    # Stats and classes

    @cached_property
    def pools(self) -> dict[str, Rate]:
        rates = {}
        for name, stat in self._rules.stats.items():
            if stat.is_ == "pool" and (stat.bot_value is not None or not stat.allowance):
                maximum = self._to.stats[name].maximum
                sizes = [int(size) for piece in self._pieces if (size := maximum(self._start, piece))]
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
            state = self._copy()
            change = points - int(state.get(slot))
            state.put(slot, points)
            if change and (sign := self._verdict(state, team)):
                return Rate(FULL_SCORE * sign * (1 if change > 0 else -1) / 100, abs(change))
        return None

    @cached_property
    def crucial(self) -> set[int]:
        """The classes of which a team cannot lose one piece, though it has others."""
        found = set()
        for (index, team), (start, piece) in self._samples.items():
            if start is not self._start:
                continue
            state = self._copy()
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
        roots = {key[0]: sqrt(self._freedom(*one)) for key, one in self._samples.items() if is_telling}
        fielded = [root for piece in self._pieces if (root := roots.get(self._start.get(piece + layout.CLASS)))]
        usual = fmean(fielded or [1])
        guesses = [
            CRUCIAL if index in self.crucial else roots.get(index, 0) / usual or 1 for index in range(len(self._classes))
        ]
        return [
            guess if one.bot_value is None else one.bot_value / 100
            for guess, one in zip(guesses, self._classes, strict=True)
        ]

    def _freedom(self, start: State, piece: int) -> float:
        """How many actions a piece has, on average over some free cells."""
        state, program, world = self._copy(start), self._program, self._world
        actions, counts = shortlist.Shortlist(self.traits, state.dice.random), []
        free = [cell for cell in range(world.size) if not state.get(layout.CELLS + cell)]
        with suppress(RulesError):  # the rules need not make sense of a piece that is put just anywhere
            for _ in range(world.teams):
                if state.get(layout.DECIDER) != state.get(piece + layout.TEAM) and self._is_deciding(state):
                    program.run_from(state, state.get(layout.PC) + 1)
            for cell in free[:: 1 + len(free) // MOST_CELLS | 1]:
                if self._is_deciding(state) and state.get(piece + layout.PRESENT) and world.can_stand(state, piece, cell):
                    world.move(state, piece, cell)
                    state.forget_triggers()
                    actions.list_for(state, program.act(state), piece, 0)
                    counts.append(int(actions.count))
        return fmean([count for count in counts if count] or [0])

    def _is_deciding(self, state: State) -> bool:
        return not state.get(layout.RESULT) and not state.is_asking()

    @cached_property
    def _samples(self) -> dict[tuple[int, int], tuple[State, int]]:
        """One piece of each class and team, with a state that it is in."""
        start, found = self._start, {}
        for piece in self._pieces:
            found[start.get(piece + layout.CLASS), start.get(piece + layout.TEAM)] = start, piece
        spares = {team: piece for (_, team), (_, piece) in found.items()}
        for index, (team, piece) in product(self.later_classes, spares.items()):
            found[index, team] = (state := self._copy()), piece
            self.recast(state, piece, index)
        return found

    # Statuses

    @cached_property
    def status_worths(self) -> dict[str, StatusWorth]:
        found = {name: self._status_worth(self._rules.statuses[name]) for name in self._assembly.ids["status"]}
        return {name: one for name, one in found.items() if one and (any(one.lasting + one.ticking) or one.stacked)}

    def _status_worth(self, status: Status) -> StatusWorth | None:
        if status.bot_value is not None:
            return StatusWorth([status.bot_value / 100 / HORIZON] * len(self._classes), [0.0] * len(self._classes), 0)
        if status.marker or not self._pieces:
            return None
        lasting, ticking = [], []
        for piece_class in self._classes:
            without, under = (self._trial_state(piece_class.id, one) for one in (None, status))
            rules = [status, *filter(None, [piece_class.while_.get(status.id)])]
            percent = self._modified(without, under) + fsum(self._standing(one, under) for one in rules)
            if any(trigger.when.kind == "defeated" for one in rules for trigger in one.triggers):
                percent += self._material_after_defeat(under) - self._material_after_defeat(without)
            lasting.append((AURA if status.aura else percent) / 100 / HORIZON)
            changes = zip(
                self.pools.values(), self._pools_after_upkeep(under), self._pools_after_upkeep(without), strict=True
            )
            # A gain to come counts for less, since the pool may be full
            ticking.append(fsum(rate.of(one - other) / (3 if one > other else 1) for rate, one, other in changes))
        shielded = self.pools.get(status.absorbs.id) if status.absorbs else None
        return StatusWorth(lasting, ticking, shielded.of(3 / 4) if shielded else 0)

    def _trial_state(self, piece_class: str, status: Status | None) -> State:
        """A state in which the first piece is of a class, with its pools half full, and perhaps under a status."""
        state, piece, world = self._copy(), self._pieces[0], self._world
        if not self._rules.pieces[piece_class].slot:
            self.recast(state, piece, self._assembly.ids["piece"].index(piece_class))
        for held in world.statuses:
            world.clear(state, piece, held)
        state.forget_triggers()
        for stat in world.stats:
            if stat.is_pool:
                state.put(piece + stat.slot, (stat.maximum(state, piece) + 1) // 2)
        if status is not None:
            lowered, team = self._to.statuses[status.id], state.get(piece + layout.TEAM)
            on_piece = status.held_by == "piece"
            holder = piece if on_piece else world.holder(state, lowered, team, state.get(piece + layout.AT))
            world.hold(state, holder, lowered, 1, 0, layout.TURNS)
        state.put(layout.TURN_STAMP, state.get(layout.STAMP))
        state.put(layout.DECIDER, state.get(piece + layout.TEAM))
        return state

    def _modified(self, without: State, under: State) -> float:
        """More of any stat is taken to be better, and less of any loss."""
        piece, gain = self._pieces[0], 0.0
        for name, stat in self._rules.stats.items():
            lowered = self._to.stats[name]
            if stat.of != "piece" or stat.is_name:
                continue
            base = int(without.get(piece + lowered.slot + (stat.is_ in ("pool", "span"))))
            before, after = (int(lowered.modifiers.apply(state, piece, base, False)) for state in (without, under))
            scale = {"percent": 100, "number": max(base, 10)}.get(stat.is_, max(base, 1))
            gain += max(-1, min(1, (after - before) / scale))
            if stat.vital and (blow := base // 4):
                before, after = (int(lowered.losses.apply(state, piece, blow, False)) for state in (without, under))
                gain += max(-1, (before - after) / blow)
        return gain * DOUBLED_STAT

    def _standing(self, rules: Standing, state: State) -> float:
        """What prohibitions and triggers are worth."""
        percent = 0.0
        for trigger in rules.triggers:
            if trigger.when.kind != "gained":
                hurts_self = any(
                    (write.part, write.whose, write.change) == ("stat", rules.self_, "down")
                    for write in trigger.all_facts().writes
                )
                percent += -TRIGGER if hurts_self else TRIGGER
        forbid = rules.forbid
        if forbid is None:
            return percent
        ids = self._assembly.ids["ability"]
        held = [self._rules.abilities[ids[index]] for index in self._world.loadout(state, self._pieces[0]).abilities]
        barred = fmean([ability.is_among(forbid.using) for ability in held] or [0])
        percent += NO_ACTING * forbid.acting + NO_ABILITIES * barred + NO_MOVING * forbid.moving
        return percent + NO_TARGETING * bool(forbid.targeting_by)

    def _material_after_defeat(self, state: State) -> float:
        """What a team has once the piece falls. Were that not counted before, a last blow could look like a loss."""
        piece, state = self._pieces[0], state.clone(state.dice)
        self._world.remove(state, piece)
        self._world.settle(state)
        return 100 * self._material(state, state.get(piece + layout.TEAM))

    def _pools_after_upkeep(self, state: State) -> list[int]:
        for instruction in self._program.instructions:
            if isinstance(instruction, Upkeep):
                instruction.run(state, 0)
        return [state.get(self._pieces[0] + self._to.stats[name].slot) for name in self.pools]

    # Cells

    @cached_property
    def goals(self) -> dict[tuple[int, int], list[float]]:
        """For a class and a team, what it is worth for such a piece to stand on each cell."""
        return dict(self._goals())

    def _goals(self) -> Iterator[tuple[tuple[int, int], list[float]]]:
        """Cells where a piece wins or gains just by standing draw it on, the more strongly the nearer it is."""
        board, cells = self._world.board, range(self._world.size)
        free = [cell for cell in cells if not self._start.get(layout.CELLS + cell)]
        if board.depth or not free:
            return
        kinds = [self.kind_of(cell) for cell in cells]
        samples = {kinds[cell]: cell for cell in (*cells, *free)}
        for (index, team), (start, piece) in self._samples.items() if 1 < len(samples) <= MOST_KINDS else ():
            gains = {kind: self._standing_gain(start, piece, cell, free) for kind, cell in samples.items()}
            usual = median(gains[kind] for kind in kinds)
            if goals := [cell for cell in cells if gains[kinds[cell]] > usual + 0.02]:
                away = _steps_to(self._assembly.board, goals)
                nearness = [1 - steps / max(away) for steps in away]
                worths = [GOAL / 100 * near * near for near in nearness]
                for cell in goals:
                    worths[cell] += min(gains[kinds[cell]] - usual, GOAL / 100)
                yield (index, team), worths

    def kind_of(self, cell: int) -> tuple[object, ...]:
        """Cells that are alike in this are taken to be alike to stand on."""
        area = self._start.get(layout.FIRST_AREA)
        regions = (cells.has(cell) for region in self._to.regions.values() for cells in region.by_team)
        terrain = self._world.ground.terrain(self._start.data, cell)
        return terrain, *regions, *(bool(status.area_over(self._start, cell, area)) for status in self._world.statuses)

    def _standing_gain(self, start: State, piece: int, cell: int, free: list[int]) -> float:
        state, world, team = self._copy(start), self._world, start.get(piece + layout.TEAM)
        if (other := state.get(layout.CELLS + cell)) not in (0, piece):
            world.move(state, other, min(free, key=lambda spare: world.board.distance(spare, cell)))
        before = self._material(state, team)
        world.move(state, piece, cell)
        allowances = [self._to.stats[name].slot for name, stat in self._rules.stats.items() if stat.allowance]
        for _ in range(world.teams + 1):
            for holder, field in product(
                self._pieces, allowances
            ):  # so that a round in which each acts comes to an end
                state.put(holder + field, 0)
            self._program.run_from(state, state.get(layout.PC) + 1)
        return int(verdict(state, team)) / int(PIECE) + self._material(state, team) - before
