"""Rules that ask what could be done, or what an action would lead to. They leave the state as it was."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import DECIDER, FIRST_FREE_REGISTER, PIECES, PRESENT, SELF, TEAM, TURN, YOU, ZERO
from rulewright.machine.core.state import Condition, State
from rulewright.machine.decisions.abilities import Ability, Seeker, Visitor
from rulewright.machine.decisions.acting import Act
from rulewright.machine.decisions.checks import Check
from rulewright.machine.decisions.flow import Instruction
from rulewright.machine.model.standing import Bans
from rulewright.machine.model.world import World


class Repertoire:
    """A game's abilities. It is filled last, since their own rules may ask about them."""

    def __init__(self) -> None:
        self.abilities = vec[Ability]()
        self.idle = Bans([])

    def fill(self, abilities: list[Ability], idle: Bans) -> None:
        self.abilities, self.idle = vec[Ability](abilities), idle


class CanUse(Condition):
    """The piece or team in the register `user` has a legal use of some ability. Another team than the deciding one
    is judged as in the next turn. `of_pieces` has a flag for each ability, and `of_team` their numbers."""

    def __init__(
        self, world: World, repertoire: Repertoire, of_pieces: list[int], of_team: list[int], user: i64, is_piece: bool
    ) -> None:
        self.world: Final = world
        self.repertoire: Final = repertoire
        self.of_pieces: Final = vec[i64](of_pieces)
        self.needs_pieces: Final = any(of_pieces)
        self.of_team: Final = vec[i64](of_team)
        self.user: Final = user
        self.is_piece: Final = is_piece
        self.seeker: Final = Seeker()

    def holds(self, state: State) -> bool:
        user, data = state.registers[self.user], state.data
        team, decider, turn = data[user + TEAM] if self.is_piece else user, data[DECIDER], data[TURN]
        data[DECIDER], data[TURN] = team, turn if team == decider else turn + 1
        try:
            return self._can(state.open_view(), user, team)
        finally:
            data[DECIDER], data[TURN] = decider, turn

    def _can(self, trial: State, user: i64, team: i64) -> bool:
        visitor, trial.registers[YOU] = self.seeker.anew(), team
        if self.is_piece:
            return trial.get(user + PRESENT) != 0 and self._piece_can(trial, user, visitor)
        trial.registers[SELF] = 0
        for index in self.of_team:
            if self.repertoire.abilities[index].walk_all(trial, visitor):
                return True
        roster = self.world.roster(team)
        for slot in range(roster, roster + trial.get(PIECES + team) if self.needs_pieces else ZERO):
            if self._piece_can(trial, trial.data[slot], visitor):
                return True
        return False

    def _piece_can(self, trial: State, piece: i64, visitor: Visitor) -> bool:
        if self.repertoire.idle.reason(trial, piece):
            return False
        trial.registers[SELF] = piece
        for index in self.world.loadout(trial, piece).abilities:
            if self.of_pieces[index] and self.repertoire.abilities[index].walk_all(trial, visitor):
                return True
        return False


class RequiresAfter(Check):
    """Takes the action in hand, and then tests a condition. No such test is made inside another."""

    def __init__(self, world: World, repertoire: Repertoire, ability: i64, condition: Condition, reason: i64) -> None:
        self.world: Final = world
        self.repertoire: Final = repertoire
        self.ability: Final = ability
        self.condition: Final = condition
        self.reason: Final = reason

    def refusal(self, state: State) -> i64:
        if state.is_supposed:
            return 0
        trial, ability = state.open_trial(), self.repertoire.abilities[self.ability]
        trial.is_supposed = True
        trial.dice.random.counter = 0  # so that a guessed answer, or a trigger's roll, is the same at every test
        registers = trial.registers
        for register in range(FIRST_FREE_REGISTER):
            registers[register] = state.registers[register]
        ability.reckon(trial)
        ability.perform(trial, self.world)
        return ZERO if self.condition.holds(trial) else self.reason


class IfAble(Instruction):
    """Goes on if the decision would offer something, and otherwise jumps."""

    def __init__(self, act: Act, otherwise: i64) -> None:
        self.act: Final = act
        self.otherwise: Final = otherwise

    def run(self, state: State, here: i64) -> i64:
        return here + 1 if self.act.run(state, here) == here and self.act.offers_any(state) else self.otherwise


class GoTo(Instruction):
    def __init__(self, following: i64) -> None:
        self.following: Final = following

    def run(self, state: State, here: i64) -> i64:
        return self.following
