"""The one instruction that asks a team to decide: which pieces may act, and with which abilities."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ABILITY,
    ACTION_WIDTH,
    ACTOR,
    DECIDER,
    LOADOUT,
    NOTHING,
    OUT,
    PIECES,
    PRESENT,
    SELF,
    TEAM,
    TURN_OVER,
    YOU,
    ZERO,
)
from rulewright.machine.core.state import State
from rulewright.machine.decisions.abilities import Ability, Seeker, Visitor
from rulewright.machine.decisions.endings import Endings
from rulewright.machine.decisions.flow import Instruction
from rulewright.machine.model.standing import Bans
from rulewright.machine.model.world import World
from rulewright.machine.nodes.selectors import Filter

STEPS_A_DECISION: Final[i64] = 100  # so that a game in which nobody can ever act is soon stopped

# How an ability may be used in a decision
BARRED: Final[i64] = 0
COMMITS: Final[i64] = 1
ANYTIME: Final[i64] = 2

# The reasons that every game has. Those of the rules are numbered from FIRST_RULE_REASON.
GAME_OVER: Final[i64] = 1
NOT_ON_BOARD: Final[i64] = 2
NOT_YOURS: Final[i64] = 3
NOT_ITS_ABILITY: Final[i64] = 4
NOT_NOW: Final[i64] = 5
COMMITTED: Final[i64] = 6
NOT_ELIGIBLE: Final[i64] = 7
ANOTHER_FIRST: Final[i64] = 8
MUST_ACT: Final[i64] = 9
FIRST_RULE_REASON: Final[i64] = 10


class Performer:
    """Takes actions in an Act's place, in a game whose steps can stop at a question."""

    def perform(self, state: State, act: "Act") -> bool:
        raise NotImplementedError


class Act(Instruction):
    def __init__(
        self,
        world: World,
        abilities: list[Ability],
        modes: list[int],
        team_abilities: list[Ability],
        eligible: Filter | None,
        first: Filter | None,
        idle: Bans,
        stop: Ability | None,
        endings: Endings,
        chosen_slot: i64,
    ) -> None:
        """`modes` are for pieces; `team_abilities` are used with no piece, and commit the team to nothing. A piece that
        passes `first` must act, if one can. `stop` is offered when no piece is eligible. Inside a loop over
        pieces, `chosen_slot` keeps the piece from one decision to the next; elsewhere it is NOTHING."""
        self.world: Final = world
        self.abilities: Final = vec[Ability](abilities)
        self.modes: Final = vec[i64](modes)
        self.team_abilities: Final = vec[Ability](team_abilities)
        self.has_anytime: Final = ANYTIME in modes
        self.is_for_pieces: Final = any(modes)
        self.eligible: Final = eligible
        self.first: Final = first
        self.idle: Final = idle
        self.stop: Final = stop
        self.endings: Final = endings
        self.chosen_slot: Final = chosen_slot
        self.seeker: Final = Seeker()
        self.performer: Performer | None = None

    def run(self, state: State, here: i64) -> i64:
        if state.get(OUT + state.data[DECIDER]) or state.data[TURN_OVER]:
            return here + 1
        state.spend(STEPS_A_DECISION)
        actor = state.data[ACTOR] = ZERO if self.chosen_slot == NOTHING else state.data[self.chosen_slot]
        return here if not actor or self._may_resume(state, actor) else here + 1

    def _may_resume(self, state: State, piece: i64) -> bool:
        state.registers[YOU] = state.data[DECIDER]
        eligible = self.eligible
        return self._goes_on(state, piece) and (eligible is None or eligible.passes(state, piece))

    def _goes_on(self, state: State, piece: i64) -> bool:
        """In a loop over pieces, one that can do nothing more makes way for the next, whatever its team could do."""
        is_in_team = self.world.is_in_team(state, piece, state.data[DECIDER])
        return is_in_team and not self.idle.reason(state, piece) and self._can_act(state, piece)

    def sole_actor(self, state: State) -> i64:
        """The piece that the team is committed to, NOTHING if one that passes `first` must act, or else 0."""
        team = state.data[DECIDER]
        state.registers[YOU] = team
        first = self.first
        if state.data[ACTOR] or first is None:
            return state.data[ACTOR]
        roster = self.world.roster(team)
        for slot in range(roster, roster + state.get(PIECES + team)):
            piece = state.data[slot]
            if first.passes(state, piece) and not self.piece_refusal(state, piece, 0) and self._can_act(state, piece):
                return NOTHING
        return 0

    def _can_act(self, state: State, piece: i64) -> bool:
        """Whether it has a legal action that commits the team. The action in the registers is left as it was."""
        registers = state.registers
        in_hand = registers[:ACTION_WIDTH]
        registers[SELF] = piece
        # Most games have an ability with no choices, such as passing, which settles it at once
        can_act = self._has_action(state, piece, False) or self._has_action(state, piece, True)
        state.put_back(in_hand)
        return can_act

    def _has_action(self, state: State, piece: i64, with_choices: bool) -> bool:
        for index in self.world.loadout(state, piece).abilities:
            ability = self.abilities[index]
            is_tried = self.modes[index] == COMMITS and (len(ability.choices) > 0) == with_choices
            if is_tried and ability.walk_all(state, self.seeker.anew()):
                return True
        return False

    def piece_refusal(self, state: State, piece: i64, sole: i64) -> i64:
        """Why the piece may take no action that commits the team to it."""
        if sole > 0:
            return self.idle.reason(state, piece) if piece == sole else COMMITTED
        eligible = self.eligible
        if eligible is not None and not eligible.passes(state, piece):
            return NOT_ELIGIBLE
        first = self.first
        if sole == NOTHING and first is not None and not first.passes(state, piece):
            return ANOTHER_FIRST
        return self.idle.reason(state, piece)

    def all_may_act(self, state: State, sole: i64) -> bool:
        return not sole and self.eligible is None and not self.idle.in_force(state)

    def least_mode(self, state: State, piece: i64, sole: i64) -> i64:
        """The piece may use abilities of this mode and above."""
        if not self.piece_refusal(state, piece, sole):
            return COMMITS
        return ANYTIME if self.has_anytime and not self.idle.reason(state, piece) else ANYTIME + 1

    def allows(self, state: State, piece: i64, ability: Ability, sole: i64) -> bool:
        """Whether the piece, or with 0 the team, may use the ability here, leaving aside the ability's own rules."""
        if piece:
            least = self.least_mode(state, piece, sole)
            return self.modes[ability.index] >= least and self._has(state, piece, ability.index)
        for allowed in self.team_abilities:
            if allowed is ability:
                return True
        return False

    def walk(self, state: State, visitor: Visitor) -> bool:
        """Show the visitor every legal action, in a stable order. Returns whether it stopped the walk."""
        team = state.data[DECIDER]
        sole = self.sole_actor(state)
        roster = self.world.roster(team)
        all_may_act = self.all_may_act(state, sole)
        loadout, held, registers = NOTHING, self.modes, state.registers
        for slot in range(roster, roster + state.get(PIECES + team) if self.is_for_pieces else ZERO):
            piece = state.data[slot]
            least = COMMITS if all_may_act else self.least_mode(state, piece, sole)
            if least > ANYTIME:
                continue
            registers[SELF] = piece
            if state.get(piece + LOADOUT) != loadout:
                loadout, held = state.get(piece + LOADOUT), self.world.loadout(state, piece).abilities
            for position in range(len(held)):
                index = held[position]
                if self.modes[index] >= least and self.abilities[index].walk_all(state, visitor):
                    return True
        registers[SELF] = 0
        for position in range(len(self.team_abilities)):
            if self.team_abilities[position].walk_all(state, visitor):
                return True
        return False

    def offers_any(self, state: State) -> bool:
        return self.walk(state, self.seeker.anew())

    def may_stop(self, state: State) -> bool:
        """Whether `stop` is on offer, beside whatever `walk` finds."""
        if self.stop is None:
            return False
        team = state.data[DECIDER]
        sole = self.sole_actor(state)
        roster = self.world.roster(team)
        for slot in range(roster, roster + state.get(PIECES + team)):
            if not self.piece_refusal(state, state.data[slot], sole):
                return False
        return True

    def refusal(self, state: State, chosen: i64) -> i64:
        """Why the action in the registers, with that many of its choices made, is illegal."""
        piece = state.registers[SELF]
        index = state.registers[ABILITY]
        ability = self.abilities[index]
        if not piece:
            return self._team_refusal(state, ability, chosen)
        if not state.get(piece + PRESENT):
            return NOT_ON_BOARD
        if state.get(piece + TEAM) != state.data[DECIDER]:
            return NOT_YOURS
        if not self._has(state, piece, index):
            return NOT_ITS_ABILITY
        if self.modes[index] == BARRED:
            return NOT_NOW
        sole = self.sole_actor(state)
        anytime = self.modes[index] == ANYTIME
        reason = self.idle.reason(state, piece) if anytime else self.piece_refusal(state, piece, sole)
        return reason if reason else ability.refusal(state, chosen)

    def _team_refusal(self, state: State, ability: Ability, chosen: i64) -> i64:
        if ability is self.stop:
            return ZERO if self.may_stop(state) else MUST_ACT
        state.registers[YOU] = state.data[DECIDER]
        return ability.refusal(state, chosen) if self.allows(state, 0, ability, 0) else NOT_NOW

    def _has(self, state: State, piece: i64, index: i64) -> bool:
        for held in self.world.loadout(state, piece).abilities:
            if held == index:
                return True
        return False

    def reckon(self, state: State) -> None:
        """In place of `refusal`, for an action that is known to be legal."""
        state.registers[YOU] = state.data[DECIDER]
        self.abilities[state.registers[ABILITY]].reckon(state)

    def perform(self, state: State) -> bool:
        """Take the action in the registers, which has just been checked. Returns whether the team decides again,
        or a question is waiting."""
        performer = self.performer
        return self.carry_out(state) if performer is None else performer.perform(state, self)

    def carry_out(self, state: State) -> bool:
        piece = state.registers[SELF]
        index = state.registers[ABILITY]
        ability = self.abilities[index]
        if piece and self.modes[index] == COMMITS:
            state.data[ACTOR] = piece
        ability.perform(state, self.world)
        if self.chosen_slot != NOTHING:
            return self._stays_in_loop(state, ability, piece)
        if ability is self.stop and not piece:
            return False
        if state.data[TURN_OVER] or ability.ends_turn.holds(state):
            return False
        actor = state.data[ACTOR]
        return (not actor or state.get(actor + PRESENT) != 0) and not self.endings.pending(state)

    def _stays_in_loop(self, state: State, ability: Ability, piece: i64) -> bool:
        """A piece's ability ends only that piece's part of the turn. The team's own ends all of it."""
        actor = state.data[self.chosen_slot] = state.data[ACTOR]
        if ability.ends_turn.holds(state) or (ability is self.stop and not piece):
            if not piece:
                state.data[TURN_OVER] = 1
            return False
        if state.data[TURN_OVER] or self.endings.pending(state):
            return False
        state.registers[YOU] = state.data[DECIDER]
        return not actor or self._goes_on(state, actor)
