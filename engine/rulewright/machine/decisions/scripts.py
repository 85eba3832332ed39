"""Plays for a side that nobody controls. It picks among the legal actions by priorities, with no dice of its own."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rulewright.machine.core import notes
from rulewright.machine.core.errors import RulesError
from rulewright.machine.core.ints import append, vec
from rulewright.machine.core.layout import ABILITY, CHOICE, DECIDER, LARGEST, NOTHING, PIECES, SELF, YOU
from rulewright.machine.core.state import Amount, Condition, State
from rulewright.machine.core.vectors import sort, zeros
from rulewright.machine.decisions.abilities import Ability, Visitor
from rulewright.machine.decisions.acting import ANYTIME, Act
from rulewright.machine.decisions.routes import Router

MOST_ACTIONS_A_DECISION: Final[i64] = 2_000
STEPS_AN_ACTION: Final[i64] = 10  # so that scripts which leave nobody a decision are soon stopped
LEFT_OUT: Final[i64] = LARGEST + 1  # in place of NOTHING, so that it comes last


@mypyc_attr(free_list_len=1)
class Ranking(Visitor):
    """The actions that pass a test. Each is a row of numbers: its ranks, then its choices. `order` has where rows
    start, from the least; unless it `keeps_all`, only that one."""

    def __init__(self, test: Condition | None, ranks: vec[Amount], keeps_all: bool) -> None:
        super().__init__()
        self.test: Final = test
        self.ranks: Final = ranks
        self.keeps_all: Final = keeps_all
        self.rows = vec[i64]()
        self.order = vec[i64]()

    def visit(self, state: State, ability: Ability) -> bool:
        if self.test is None or self.test.holds(state):
            row = len(self.rows)
            for rank in self.ranks:
                self.rows = append(self.rows, rank.value(state))
            for level in range(len(ability.choices)):
                value = state.registers[CHOICE + level]
                self.rows = append(self.rows, LEFT_OUT if value == NOTHING else value)
            self._insert(row)
        return False

    def _insert(self, row: i64) -> None:
        place = len(self.order)
        if self.keeps_all or not place:
            self.order = append(self.order, row)
        order = self.order
        while place and self._is_before(row, order[place - 1]):
            place -= 1
            if self.keeps_all:
                order[place + 1] = order[place]
            order[place] = row

    def _is_before(self, last: i64, row: i64) -> bool:
        rows = self.rows
        for offset in range(len(rows) - last):
            if rows[last + offset] != rows[row + offset]:
                return rows[last + offset] < rows[row + offset]
        return False

    def choice(self, place: i64, level: i64) -> i64:
        value = self.rows[self.order[place] + len(self.ranks) + level]
        return NOTHING if value == LEFT_OUT else value

    def first_choices(self) -> vec[i64]:
        values = zeros(len(self.order))
        for place in range(len(values)):
            values[place] = self.choice(place, 0)
        return values


class Priority:
    """One line of a script. The best action has the least of the first of `ranks`, then of the next, and so on.
    Ties go to the least first choice, then second."""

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
        ranking = Ranking(test if self.tests_choices else None, self.ranks, router is not None)
        self.ability.walk(state, 0, ranking)
        if not len(ranking.order):
            return False
        self._load(state, ranking, 0)
        if router is not None:
            best = router.first_move(state, piece, ranking.first_choices(), test)
            if best == NOTHING:
                return False
            self._load(state, ranking, best)
        return True

    def _load(self, state: State, ranking: Ranking, place: i64) -> None:
        state.registers[ABILITY] = self.ability.index
        for level in range(len(self.ability.choices)):
            state.registers[CHOICE + level] = ranking.choice(place, level)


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
        pieces = state.data[roster : roster + state.get(PIECES + team)]
        sort(pieces)
        for piece in pieces:
            state.registers[YOU] = team
            if act.least_mode(state, piece, sole) <= ANYTIME and self._choose_for(state, act, piece, sole):
                return True
        return self._choose_for(state, act, 0, sole)

    def _choose_for(self, state: State, act: Act, piece: i64, sole: i64) -> bool:
        for priority in self.priorities:
            state.registers[YOU] = state.data[DECIDER]
            if act.allows(state, piece, priority.ability, sole) and priority.choose(state, piece):
                return True
        return False
