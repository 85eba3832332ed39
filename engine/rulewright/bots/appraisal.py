"""Works out what things are worth to a bot, by trying them on copies of a game's first position.

A definition's `bot_value` replaces what would be worked out for it.
"""

from collections.abc import Iterator
from functools import cached_property
from statistics import fmean, median

from rulewright.language.core.facts import Access
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.bots import shortlist
from rulewright.machine.bots.foresight import Foresight
from rulewright.machine.bots.valuing import HORIZON, PIECE, RATE_SHIFT, WHOLE, Boon, Pool, Tick, Valuation
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.decisions.flow import Upkeep

# In percent of a typical piece
FULL_LIFE = 60
FULL_POOL = 25
FULL_SCORE = 400  # as many points as decide the game
IDLE_POINT = 3  # of a team's stat that decides nothing by itself
DOUBLED_STAT = 16
GOAL = 60
# The same, for a status that stays
NO_ACTING, NO_ABILITIES, NO_MOVING, NO_TARGETING, TRIGGER, AURA = -24, -16, -3, 6, 6, 10

CRUCIAL = 2  # how many times more a piece counts if its team cannot go on without it


def traits_of(ability: Ability) -> int:
    traits = sum(
        shortlist.NUMERIC << level for level, choice in enumerate(ability.choose.values()) if choice.type == "number"
    )
    parts = [ability.all_facts(), ability.type.all_facts().renamed({ability.type.self_: ability.self_})]
    own_cell = Access("cell", whose=ability.self_)
    if any(own_cell._replace(change="set") in facts.writes for facts in parts):
        return traits | shortlist.WALKS
    return traits | (shortlist.AIMED if any(own_cell in facts.reads for facts in parts) else 0)


def _worth(percent: float) -> int:
    return round(percent * int(PIECE) / 100)


def _rate(percent: float, points: float) -> int:
    return round(_worth(percent) * int(1 << RATE_SHIFT) / max(1, points))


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
        return [traits_of(self._rules.abilities[name]) for name in self._assembly.ids["ability"]]

    @cached_property
    def valuation(self) -> Valuation:
        pools = list(self._pools())
        vitals, others = ([pool for pool in pools if pool.stat.is_vital == wanted] for wanted in (True, False))
        valuation = Valuation(self._world, vitals, others, len(self._classes))
        if self._pieces:
            boons = [self._boon(self._rules.statuses[name], pools, valuation) for name in self._assembly.ids["status"]]
            valuation.fill(self._shares(), list(self._scores()), [boon for boon in boons if boon is not None])
            valuation.set_goals(dict(self._goals(valuation)))
        return valuation

    def _copy(self) -> State:
        dice = Foresight()
        dice.begin()
        dice.stop_forking()
        return self._start.clone(dice)

    def _verdict(self, state: State, team: int) -> int:
        """1 if the team has won by now, -1 if it has lost, and otherwise 0."""
        self._program.endings.check(state)
        result = state.get(layout.RESULT)
        return 1 if result == team else -1 if state.get(layout.OUT + team) or result not in (0, layout.DRAW) else 0

    # Stats and classes

    def _pools(self) -> Iterator[Pool]:
        for name, stat in self._rules.stats.items():
            if stat.is_ == "pool" and (stat.bot_value is not None or not stat.allowance):
                lowered = self._to.stats[name]
                sizes = [int(size) for piece in self._pieces if (size := lowered.maximum(self._start, piece))] or [
                    int(PIECE)
                ]
                usual = FULL_LIFE if stat.vital else FULL_POOL
                percent = usual if stat.bot_value is None else stat.bot_value
                yield Pool(lowered, _rate(percent, median(sizes) if stat.vital else max(sizes)))

    def _scores(self) -> Iterator[Pool]:
        team = self._start.get(self._pieces[0] + layout.TEAM)
        for name, stat in self._rules.stats.items():
            if stat.of == "team":
                lowered = self._to.stats[name]
                rate = _rate(IDLE_POINT, 1)
                for points in (0, *(1 << power for power in range(20))):
                    state = self._copy()
                    slot = self._world.team_record(team) + lowered.slot
                    change = points - int(state.get(slot))
                    state.put(slot, points)
                    if change and (verdict := self._verdict(state, team)):
                        rate = _rate(FULL_SCORE * verdict * (1 if change > 0 else -1), abs(change))
                        break
                yield Pool(lowered, rate if stat.bot_value is None else _rate(stat.bot_value, 1))

    def _shares(self) -> list[int]:
        shares = [WHOLE] * len(self._classes)
        for (index, team), piece in self._specimens().items():
            state = self._copy()
            self._world.remove(state, piece)
            state.forget_triggers()
            if state.get(layout.PIECES + team) and self._verdict(state, team) < 0:
                shares[index] = WHOLE * CRUCIAL
        hints = (one.bot_value for one in self._classes)
        return [share if hint is None else WHOLE * hint // 100 for share, hint in zip(shares, hints, strict=True)]

    def _specimens(self) -> dict[tuple[int, int], int]:
        """One piece of each class and team."""
        start, world = self._start, self._world
        return {
            (world.loadout(start, piece).class_index, start.get(piece + layout.TEAM)): piece for piece in self._pieces
        }

    # Statuses

    def _boon(self, status: Status, pools: list[Pool], valuation: Valuation) -> Boon | None:
        if status.marker and status.bot_value is None:
            return None
        rule = self._to.under[status.id]
        if status.bot_value is not None:
            return Boon(rule, [_worth(status.bot_value / int(HORIZON))] * len(self._classes), 0, [])
        lasting: list[int] = []
        changes: list[list[int]] = []
        for piece_class in self._classes:
            without, under = (self._dressed(piece_class.id, one) for one in (None, status))
            rules = [status, *filter(None, [piece_class.while_.get(status.id)])]
            percent = self._modified(without, under) + sum(self._standing(one, under) for one in rules)
            if any(trigger.when.kind == "defeated" for one in rules for trigger in one.triggers):
                percent += self._legacy(under, valuation) - self._legacy(without, valuation)
            lasting.append(_worth((AURA if status.aura else percent) / int(HORIZON)))
            before, after = self._upkept(without, pools), self._upkept(under, pools)
            changes.append([one - other for one, other in zip(after, before, strict=True)])
        ticks = [Tick(pool, list(row)) for pool, row in zip(pools, zip(*changes, strict=True), strict=True) if any(row)]
        shielded = (pool for pool in pools if status.absorbs and pool.stat is self._to.stats[status.absorbs.id])
        stacked = sum(pool.rate * 3 // 4 >> RATE_SHIFT for pool in shielded)
        return Boon(rule, lasting, stacked, ticks) if any(lasting) or stacked or ticks else None

    def _dressed(self, piece_class: str, status: Status | None) -> State:
        """A state in which the first piece is of a class, with its pools half full, and perhaps under a status."""
        state, piece, world = self._copy(), self._pieces[0], self._world
        if not self._rules.pieces[piece_class].slot:
            world.equip(state, piece, world.loadouts.loadout([self._to.classes[piece_class]], {}))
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
            if stat.of == "team" or stat.is_ == "reach":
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

    def _legacy(self, state: State, valuation: Valuation) -> float:
        """What a team has once the piece falls. Were that not counted before, a last blow could look like a loss."""
        piece, state = self._pieces[0], state.clone(state.dice)
        self._world.remove(state, piece)
        self._world.settle(state)
        return 100 * int(valuation.value(state, state.get(piece + layout.TEAM))) / int(PIECE)

    def _upkept(self, state: State, pools: list[Pool]) -> list[int]:
        for instruction in self._program.instructions:
            if isinstance(instruction, Upkeep):
                instruction.run(state, 0)
        return [state.get(self._pieces[0] + pool.slot) for pool in pools]

    # Cells

    def _goals(self, valuation: Valuation) -> Iterator[tuple[tuple[int, int], list[int]]]:
        """Cells where a piece wins or gains just by standing draw it on, the more strongly the nearer it is."""
        board, cells = self._world.board, range(self._world.size)
        free = [cell for cell in cells if not self._start.get(layout.CELLS + cell)]
        if board.depth or not free:
            return
        for (index, team), piece in self._specimens().items():
            gains = [self._standing_gain(piece, team, cell, free, valuation) for cell in cells]
            usual = median(gains)
            if goals := [cell for cell in cells if gains[cell] > usual + _worth(2)]:
                away = [min(int(board.distance(cell, goal)) for goal in goals) for cell in cells]
                farthest = max(away)
                yield (index, team), [_worth(GOAL * (1 - steps / farthest) ** 2) for steps in away]

    def _standing_gain(self, piece: int, team: int, cell: int, free: list[int], valuation: Valuation) -> int:
        state, world = self._copy(), self._world
        if (other := state.get(layout.CELLS + cell)) not in (0, piece):
            world.move(state, other, min(free, key=lambda spare: world.board.distance(spare, cell)))
        before = valuation.value(state, team)
        world.move(state, piece, cell)
        for _ in range(world.teams + 1):
            self._program.run_from(state, state.get(layout.PC) + 1)
        return valuation.value(state, team) - before
