"""Plays for a side that nobody controls. It picks among the legal actions by priorities, with no dice of its own."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import ABILITY, CHOICE, DECIDER, LARGEST, NOTHING, PIECES, SELF, YOU
from rulewright.machine.core.state import Amount, Condition, State
from rulewright.machine.decisions.abilities import Ability, Visitor
from rulewright.machine.decisions.acting import Act
from rulewright.machine.decisions.routes import Router

MOST_ACTIONS_A_DECISION: Final[i64] = 2_000
STEPS_AN_ACTION: Final[i64] = 10  # so that scripts which leave nobody a decision are soon stopped


class Candidates(Visitor):
    """The choices of each action of one piece and ability."""

    def __init__(self) -> None:
        super().__init__()
        self.found: Final[list[list[int]]] = []

    def visit(self, state: State, ability: Ability) -> bool:
        self.found.append([int(state.registers[CHOICE + level]) for level in range(len(ability.choices))])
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
        ranked: list[tuple[list[int], list[int]]] = []
        for choices in candidates.found:
            self._load(state, piece, choices)
            if test is None or not self.tests_choices or test.holds(state):
                ties = [int(LARGEST) + 1 if value == NOTHING else value for value in choices]
                ranked.append(([int(rank.value(state)) for rank in self.ranks] + ties, choices))
        if not ranked:
            return False
        ranked.sort()
        best = 0 if router is None else router.first_move(state, piece, [choices[0] for _, choices in ranked], test)
        if best == NOTHING:
            return False
        self._load(state, piece, ranked[best][1])
        return True

    def _load(self, state: State, piece: i64, choices: list[int]) -> None:
        state.registers[SELF] = piece
        state.registers[ABILITY] = self.ability.index
        for level in range(len(choices)):
            state.registers[CHOICE + level] = choices[level]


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
        pieces = sorted([int(state.data[slot]) for slot in range(roster, roster + state.data[PIECES + team])])
        for piece in [*pieces, 0]:
            for priority in self.priorities:
                state.registers[YOU] = team
                if act.allows(state, piece, priority.ability, sole) and priority.choose(state, piece):
                    return True
        return False
