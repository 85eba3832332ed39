"""The bot that plays the games which are learnt from, and its notes of them."""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.gains import WORST
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.groups import Groups
from rulewright.machine.bots.planning import Planner, prospect
from rulewright.machine.bots.terms import Terms
from rulewright.machine.bots.valuing import Valuation
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import DECIDER, EVERYTHING, NOTHING, PC, TURN
from rulewright.machine.core.state import State, lengthened, zeros

TURN_WIDTH: Final = 3


class CutShort(Exception):
    """A game has had its share of the work."""


class Notebook:
    """For each turn: its team, its luck, and where its features stop in `features`, which has numbers and amounts.

    Luck is by how much the turn left its team's prospect better than its best actions would have on average.
    """

    def __init__(self, valuations: list[Valuation]) -> None:
        self.valuations: Final = vec[Valuation](valuations)
        self.turns = zeros(1024)
        self.features = zeros(1024)
        self.turn_count: i64 = 0
        self.feature_count: i64 = 0
        self.sums = zeros(0)
        self.team: i64 = 0  # the one that acted last, or 0
        self.moment: i64 = 0
        self.luck: i64 = 0
        self.expected: i64 = 0
        self.was_idle = False  # whether a decision has offered nothing since the last action
        self.decisions: i64 = 0
        self.tries: Final[list[tuple[int, int, int]]] = []  # of a group of actions: its kind, best gain and steps
        self.surveys: i64 = 0  # the decisions that those are from
        self.steps_left: i64 = 0  # how many more positions may be valued in this game

    def empty(self) -> None:
        self.turn_count = self.feature_count = self.surveys = 0
        self.tries.clear()

    def survey(self, groups: Groups) -> None:
        self.surveys += 1
        for number in range(groups.count):
            group = groups.all[number]
            if group.steps:
                self.tries.append((group.kind, group.best, group.steps))

    def begin_game(self, steps: i64) -> None:
        self.team = self.luck = 0
        self.steps_left = steps

    def expect(self, state: State, expected: i64) -> None:
        self.team, self.moment, self.expected = state.data[DECIDER], _moment(state), expected
        self.was_idle = False

    def observe(self, state: State, is_last: bool) -> None:
        """Note what came of the last action."""
        if not self.team:
            return
        valuation = self.valuations[self.team - 1]
        state.touched = EVERYTHING
        self.luck += prospect(valuation.value(state)) - self.expected
        if is_last or self.team != state.data[DECIDER] or self.moment != _moment(state):
            valuation.begin_trace(state)
            self._add_features(valuation.terms)
            valuation.terms.end_trace()
            start = self.turn_count * TURN_WIDTH
            if start + TURN_WIDTH > len(self.turns):
                self.turns = lengthened(self.turns, 2 * start)
            self.turns[start], self.turns[start + 1], self.turns[start + 2] = self.team, self.luck, self.feature_count
            self.turn_count += 1
            self.luck = 0
        self.team = 0

    def _add_features(self, terms: Terms) -> None:
        known: i64 = len(terms.weights)
        if len(self.sums) < known:
            self.sums = zeros(2 * known)
        if len(self.features) < 2 * (self.feature_count + known):
            self.features = lengthened(self.features, 4 * (self.feature_count + known))
        sums, parts, features = self.sums, terms.parts, self.features
        for index in range(terms.met_count):
            term = terms.met[index]
            entry, count = terms.entries[term], terms.counts[term]
            for place in range(entry + 1, entry + 1 + parts[entry], 2):
                sums[parts[place]] += parts[place + 1] * count
        end = 2 * self.feature_count
        for feature in range(known):
            if sums[feature]:
                features[end], features[end + 1] = feature, sums[feature] >> 8
                sums[feature] = 0
                end += 2
        self.feature_count = end >> 1


def _moment(state: State) -> i64:
    return state.data[TURN] << 20 | state.data[PC]


class Pupil(Greedy):
    """Plays as `greedy` does, but in 1,024 decisions takes any action `slips` times, and tries all `surveys` times."""

    def __init__(self, planner: Planner, notebook: Notebook) -> None:
        super().__init__(planner)
        self.notebook: Final = notebook
        self.slips: i64 = 0
        self.surveys: i64 = 0

    def choose(self, state: State) -> bool:
        planner, notebook = self.planner, self.notebook
        if notebook.steps_left <= 0:
            notebook.observe(state, True)
            raise CutShort
        does_slip = self.random.below(1024) < self.slips
        planner.is_thorough = does_slip or self.random.below(1024) < self.surveys
        notebook.steps_left += planner.steps
        best = taken = self.best(state)
        notebook.steps_left -= planner.steps
        if best == NOTHING:
            notebook.was_idle = True
            return False
        notebook.observe(state, False)
        notebook.decisions += 1
        if planner.is_thorough:
            notebook.survey(planner.groups)
        if does_slip:
            taken = self.random.below(planner.actions.count)
            if planner.scores[taken] == WORST:
                taken = best
        expected = planner.mean_prospect(state, taken)
        if taken != best:
            expected += prospect(planner.value + (planner.scores[best] >> 4))
            expected -= prospect(planner.value + (planner.scores[taken] >> 4))
        notebook.expect(state, expected)
        planner.actions.load(state, taken)
        return not planner.program.refusal(state)
