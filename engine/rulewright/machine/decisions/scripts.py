"""Plays for a side that nobody controls. It picks among the legal actions by priorities, with no dice of its own."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ABILITY, CHOICE, DECIDER, LARGEST, NOTHING, PIECES, SELF, YOU, ZERO
from rulewright.machine.core.state import Amount, Condition, State
from rulewright.machine.decisions.abilities import Ability, Visitor
from rulewright.machine.decisions.acting import Act
from rulewright.machine.decisions.routes import Router, sorted_by

MOST_ACTIONS_A_DECISION: Final[i64] = 2_000
STEPS_AN_ACTION: Final[i64] = 10  # so that scripts which leave nobody a decision are soon stopped


class Candidates(Visitor):
    """The choices of each action of one piece and ability, one action after another."""

    def __init__(self) -> None:
        super().__init__()
        self.count: i64 = 0
        self.choices: Final[list[int]] = []

    def visit(self, state: State, ability: Ability) -> bool:
        for level in range(len(ability.choices)):
            self.choices.append(state.registers[CHOICE + level])
        self.count += 1
        return False


class Priority:
    """One line of a script. The best action has the least of the first of `ranks`, then of the next, and so on."""

    def __init__(
        self, ability: Ability, test: Condition | None, tests_choices: bool, ranks: list[Amount], router: Router | None
    ) -> None:
        self.tests_choices: Final = tests_choices
        self.ability: Final = ability
        self.test: Final = test
        self.ranks: Final = vec[Amount](ranks)
        self.router: Final = router

    def choose(self, state: State, piece: i64) -> bool:
        """Put the best action in the registers, if there is one that this line allows."""
        state.registers[SELF] = piece
        if not self.ability.is_open(state):
            return False
        test, router = self.test, self.router
        if test is not None and not self.tests_choices and not test.holds(state):
            return False
        candidates = Candidates()
        self.ability.walk(state, 0, candidates)
        allowed = [index for index in range(int(candidates.count)) if self._allows(state, piece, candidates, index)]
        if not allowed:
            return False
        ranked, best = self._ranked(state, piece, candidates, allowed), ZERO
        if router is not None:
            moves = [candidates.choices[index * len(self.ability.choices)] for index in ranked]
            best = router.first_move(state, piece, moves, test)
        if best == NOTHING:
            return False
        self._load(state, piece, candidates, ranked[best])
        return True

    def _allows(self, state: State, piece: i64, candidates: Candidates, index: i64) -> bool:
        if self.test is None or not self.tests_choices:
            return True
        self._load(state, piece, candidates, index)
        return self.test.holds(state)

    def _ranked(self, state: State, piece: i64, candidates: Candidates, indexes: list[int]) -> list[int]:
        """Ties go to the least first choice, then second; one that is left out comes last."""
        width = len(self.ability.choices)
        for level in range(width - 1, -1, -1):
            values = [candidates.choices[index * width + level] for index in indexes]
            indexes = sorted_by(indexes, [int(LARGEST) + 1 if value == NOTHING else value for value in values])
        for place in range(len(self.ranks) - 1, -1, -1):
            values = []
            for index in indexes:
                self._load(state, piece, candidates, index)
                values.append(self.ranks[place].value(state))
            indexes = sorted_by(indexes, values)
        return indexes

    def _load(self, state: State, piece: i64, candidates: Candidates, index: i64) -> None:
        state.registers[SELF] = piece
        state.registers[ABILITY] = self.ability.index
        width = len(self.ability.choices)
        for level in range(width):
            state.registers[CHOICE + level] = candidates.choices[index * width + level]


class Script:
    def __init__(self, priorities: list[Priority]) -> None:
        self.priorities: Final = vec[Priority](priorities)

    def play(self, state: State, act: Act) -> None:
        """Take actions until the decision is over, or no line applies."""
        taken: i64 = 0
        while self.choose(state, act):
            taken += 1
            state.spend(STEPS_AN_ACTION)
            if taken > MOST_ACTIONS_A_DECISION:
                raise RulesError(
                    f"the script of team {state.data[DECIDER]} took {MOST_ACTIONS_A_DECISION:,} actions in a row;"
                    " give each ability that it uses a cost, a limit or `ends_turn`"
                )
            act.reckon(state)
            if state.watched:
                for level in range(len(act.abilities[state.registers[ABILITY]].choices)):
                    state.note(notes.CHOSE, level, state.registers[CHOICE + level], 0, "")
            if not act.perform(state) or state.is_asking():
                return

    def choose(self, state: State, act: Act) -> bool:
        """Pieces come in the order in which they entered play, and the team itself last."""
        team, sole = state.data[DECIDER], act.sole_actor(state)
        roster = act.world.roster(team)
        pieces = sorted([int(state.data[slot]) for slot in range(roster, roster + state.get(PIECES + team))])
        for piece in [*pieces, 0]:
            for priority in self.priorities:
                state.registers[YOU] = team
                if act.allows(state, piece, priority.ability, sole) and priority.choose(state, piece):
                    return True
        return False
