"""Counts what each class and ability did in a game between bots."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import CHOICE, CLASS, END, LOADOUT, NOTHING, PRESENT, TEAM
from rulewright.machine.core.state import Observer, State, friends_of
from rulewright.machine.core.vectors import zeros
from rulewright.machine.model.world import World

FIGURES: Final = ("fielded", "survived", "dealt", "taken", "healed", "defeats", "uses")
FIELDED: Final[i64] = 0
SURVIVED: Final[i64] = 1
DEALT: Final[i64] = 2
TAKEN: Final[i64] = 3
HEALED: Final[i64] = 4
DEFEATS: Final[i64] = 5
USES: Final[i64] = 6
WIDTH: Final[i64] = 7


class Tally(Observer):
    """Counts, for each class and each ability, what one game did to vital pools. `dealt` and `defeats` count only
    enemies. A status's work goes to the piece and ability that gave it."""

    def __init__(self, world: World, classes: i64, strikers: list[int]) -> None:
        """`strikers` has, for each ability, the number of the choice that names a piece which strikes back, or
        NOTHING."""
        abilities = len(strikers)
        self.world: Final = world
        self.strikers: Final = vec[i64](strikers)
        self.vital: Final = vec[i64]([int(stat.is_vital) for stat in world.stats])
        self.first_ability: Final = classes
        self.counts = zeros((classes + abilities) * WIDTH)
        self.givers: Final[dict[int, tuple[int, int]]] = {}  # by the slot of a held status
        self.wounders: Final[dict[int, tuple[int, int]]] = {}  # by piece: who last hurt it
        self.actor: i64 = 0
        self.ability: i64 = NOTHING
        self.team: i64 = 0  # of an action that no piece takes
        self.striker: i64 = 0  # the piece that is credited with harm to the actor
        self.askers: Final[list[tuple[int, int, int, int]]] = []  # those four, for each rule that waits for an answer

    def note(self, state: State, kind: i64, first: i64, second: i64, third: i64, label: str) -> None:
        if kind == notes.USED:
            self.actor, self.ability, self.team, self.striker = first, second, third, 0
            if self.strikers[second] != NOTHING:
                self.striker = max(0, state.registers[CHOICE + self.strikers[second]])
            self.counts[(self.first_ability + second) * WIDTH + USES] += 1
        elif kind == notes.TURN_BEGAN or kind == notes.FLOW_STEPPED:
            self.actor, self.ability, self.team, self.striker = 0, NOTHING, 0, 0
        elif kind == notes.ANSWER_BEGAN:
            self.askers.append((self.actor, self.ability, self.team, self.striker))
        elif kind == notes.ANSWER_ENDED:
            self.actor, self.ability, self.team, self.striker = self.askers.pop()
        elif kind == notes.LOST and self.vital[second] and third:
            self.counts[state.get(first + CLASS) * WIDTH + TAKEN] += third
            actor, ability = self._harmer(first)
            self.wounders[first] = (actor, ability)
            self._credit_harm(state, first, actor, ability, DEALT, third)
        elif kind == notes.GAINED and self.vital[second]:
            self._credit(state, self.actor, self.ability, HEALED, third)
        elif kind == notes.GIVEN:
            self.givers[first + self.world.statuses[second].slot] = (self.actor, self.ability)
        elif kind == notes.WORKED and second >= len(self.world.statuses):  # a terrain's work is nobody's doing
            self.actor, self.ability = 0, NOTHING
        elif kind == notes.WORKED:
            status = self.world.statuses[second]
            held = self.world.holder_over(state, status, first) + status.slot
            self.actor, self.ability = self.givers.get(held, (0, int(NOTHING)))
            self.team = self.striker = 0
            if not self.actor:
                self.actor = first
        elif kind == notes.REMOVED:
            actor, ability = self._harmer(first)
            if self._is_spent(state, first):
                actor, ability = self.wounders.get(first, (actor, ability))
            self._credit_harm(state, first, actor, ability, DEFEATS, 1)

    def _harmer(self, victim: i64) -> tuple[int, int]:
        if self.striker and victim == self.actor:
            return int(self.striker), int(NOTHING)
        return int(self.actor), int(self.ability)

    def _is_spent(self, state: State, piece: i64) -> bool:
        return any(state.get(piece + stat.slot) <= 0 for stat in self.world.vitals)

    def _credit_harm(self, state: State, victim: i64, actor: i64, ability: i64, figure: i64, amount: i64) -> None:
        team = state.get(actor + TEAM) if actor else self.team
        if team and not friends_of(state, team) >> state.get(victim + TEAM) & 1:
            self._credit(state, actor, ability, figure, amount)

    def _credit(self, state: State, actor: i64, ability: i64, figure: i64, amount: i64) -> None:
        if actor:
            self.counts[state.get(actor + CLASS) * WIDTH + figure] += amount
        if ability != NOTHING:
            self.counts[(self.first_ability + ability) * WIDTH + figure] += amount

    def close(self, state: State) -> list[int]:
        """The counts of the game that ended so: FIGURES for each class, then for each ability. It starts afresh."""
        world = self.world
        piece = world.team_record(world.teams + 1)
        while piece < state.data[END]:
            if state.get(piece + LOADOUT) != NOTHING:
                row = state.get(piece + CLASS) * WIDTH
                self.counts[row + FIELDED] += 1
                self.counts[row + SURVIVED] += state.get(piece + PRESENT)
            piece += world.stride
        counts = [int(count) for count in self.counts]
        self.counts = zeros(len(counts))
        self.givers.clear()
        self.wounders.clear()
        self.askers.clear()
        self.actor, self.ability, self.team, self.striker = 0, NOTHING, 0, 0
        return counts
