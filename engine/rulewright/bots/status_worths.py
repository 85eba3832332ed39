"""First guesses at what statuses are worth, made by trying each on a piece of each class."""

from math import fsum
from statistics import fmean
from typing import NamedTuple

from rulewright.bots.appraisal import Appraisal
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.lowering.assembly import Assembly
from rulewright.machine.core import layout
from rulewright.machine.core.state import State
from rulewright.machine.decisions.upkeep import Upkeep

# In percent of a typical piece, for a status that stays
DOUBLED_STAT = 16
NO_ACTING, NO_ABILITIES, NO_MOVING, NO_TARGETING, TRIGGER, AURA = -24, -16, -3, 6, 6, 10

HORIZON = 4  # the turns or rounds for which a status is counted


class StatusWorth(NamedTuple):
    """A status's worth, good or bad: by class for each turn or round, and for each stack of a shield."""

    lasting: list[float]
    ticking: list[float]
    stacked: float


class StatusWorths:
    def __init__(self, assembly: Assembly, appraisal: Appraisal) -> None:
        self._assembly, self._appraisal, self._world = assembly, appraisal, assembly.program.world
        self._rules, self._to, self._program = assembly.rules, assembly.lowering, assembly.program
        self._classes = [assembly.rules.pieces[name] for name in assembly.ids["piece"]]

    def found(self) -> dict[str, StatusWorth]:
        found = {name: self._status_worth(self._rules.statuses[name]) for name in self._assembly.ids["status"]}
        return {name: one for name, one in found.items() if one and (any(one.lasting + one.ticking) or one.stacked)}

    def _status_worth(self, status: Status) -> StatusWorth | None:
        if status.bot_value is not None:
            return StatusWorth([status.bot_value / 100 / HORIZON] * len(self._classes), [0.0] * len(self._classes), 0)
        if status.marker or not self._appraisal.pieces:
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
                self._appraisal.pools.values(),
                self._pools_after_upkeep(under),
                self._pools_after_upkeep(without),
                strict=True,
            )
            # A gain to come counts for less, since the pool may be full
            ticking.append(fsum(rate.of(one - other) / (3 if one > other else 1) for rate, one, other in changes))
        shielded = self._appraisal.pools.get(status.absorbs.id) if status.absorbs else None
        return StatusWorth(lasting, ticking, shielded.of(3 / 4) if shielded else 0)

    def _trial_state(self, piece_class: str, status: Status | None) -> State:
        """A state in which the first piece is of a class, with its pools half full, and perhaps under a status."""
        state, piece, world = self._appraisal.copy(), self._appraisal.pieces[0], self._world
        if not self._rules.pieces[piece_class].slot:
            self._appraisal.recast(state, piece, self._assembly.ids["piece"].index(piece_class))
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
        piece, gain = self._appraisal.pieces[0], 0.0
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
        held = [
            self._rules.abilities[ids[index]]
            for index in self._world.loadout(state, self._appraisal.pieces[0]).abilities
        ]
        barred = fmean([ability.is_among(forbid.using) for ability in held] or [0])
        percent += NO_ACTING * forbid.acting + NO_ABILITIES * barred + NO_MOVING * forbid.moving
        return percent + NO_TARGETING * bool(forbid.targeting_by)

    def _material_after_defeat(self, state: State) -> float:
        """What a team has once the piece falls. Were that not counted before, a last blow could look like a loss."""
        piece, state = self._appraisal.pieces[0], state.clone(state.dice)
        self._world.remove(state, piece)
        self._world.settle(state)
        return 100 * self._appraisal.material(state, state.get(piece + layout.TEAM))

    def _pools_after_upkeep(self, state: State) -> list[int]:
        for instruction in self._program.instructions:
            if isinstance(instruction, Upkeep):
                instruction.run(state, 0)
        return [state.get(self._appraisal.pieces[0] + self._to.stats[name].slot) for name in self._appraisal.pools]
