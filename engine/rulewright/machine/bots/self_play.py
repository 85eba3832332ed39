"""The bot that plays the training games, and the log of their positions."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.foresight import MOST_MEANS
from rulewright.machine.bots.gain_cache import WORST
from rulewright.machine.bots.greedy import Greedy
from rulewright.machine.bots.groups import Groups
from rulewright.machine.bots.planning import Planner
from rulewright.machine.bots.shortlist import WALKS
from rulewright.machine.bots.value.terms import Terms
from rulewright.machine.bots.value.valuation import VICTORY, Valuation, expected_score
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import DECIDER, EVERYTHING, NOTHING, ONE, PC, TURN, ZERO
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros
from rulewright.machine.decisions.sampling import Sampler

TURN_WIDTH: Final = 4
UPSET: Final[i64] = 1 << 40  # added to the regret of a turn that did not begin as the last one ended
HABIT_WIDTH: Final[i64] = 3


class OutOfBudget(Exception):
    """A game has had its share of the work."""


class TrainingLog:
    """For each turn: its team, its luck, its regret, and where its features stop in `features`, which has numbers and
    amounts.

    Luck is by how much the turn left its team's expected score better than its actions would have on average. Regret is
    by how much the best actions would have done better than those.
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
        self.regret: i64 = 0
        self.expected: i64 = 0
        self.was_idle = False  # whether a decision has offered nothing since the last action
        self.decisions: i64 = 0
        self.tries: Final[list[list[tuple[int, int, int, bool]]]] = []  # by decision: see bots/pruning.py
        self.steps_left: i64 = 0  # how many more positions may be valued in this game

    def empty(self) -> None:
        self.turn_count = self.feature_count = 0
        self.tries.clear()

    def add_tries(self, groups: Groups) -> None:
        tries: list[tuple[int, int, int, bool]] = []
        for number in range(groups.count):
            group = groups.all[number]
            if group.steps:
                tries.append((group.kind, group.best, group.steps, group.traits & WALKS != 0))
        self.tries.append(tries)

    def begin_game(self, steps: i64) -> None:
        self.team = self.luck = self.regret = 0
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
        if state.question is None or state.data[TURN] != self.moment >> 20:  # or else the outcome is yet to come
            self.luck += expected_score(valuation.value(state)) - self.expected
        if is_last or self.team != state.data[DECIDER] or self.moment != _moment(state):
            valuation.begin_trace(state)
            self._add_features(valuation.terms)
            valuation.terms.end_trace()
            start = self.turn_count * TURN_WIDTH
            if start + TURN_WIDTH > len(self.turns):
                self.turns = lengthened(self.turns, 2 * start)
            self.turns[start], self.turns[start + 1], self.turns[start + 2] = self.team, self.luck, self.regret
            self.turns[start + 3] = self.feature_count
            self.turn_count += 1
            self.luck = self.regret = 0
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


class Explorer(Greedy):
    """Plays as `greedy` does, but sometimes takes any action, or prunes none. Both rates are out of 1,024. It may
    also be given habits and upsets, which lead to positions that it would not come to by itself."""

    def __init__(self, planner: Planner, log: TrainingLog) -> None:
        super().__init__(planner)
        self.log: Final = log
        self.guess: Final = planner.program.blank_state(planner.dice)
        self.sampler: Final = Sampler(planner.program, planner.random)
        self.random_rate: i64 = 0
        self.unpruned_rate: i64 = 0
        self.blur: i64 = 0  # the most by which an action may seem better than it is
        self.habits = vec[i64]()
        self.upset: Callable[[State], int] | None = None
        self.upset_turn: i64 = 0
        self.misses: Final = [0] * len(planner.traits)  # by ability: how far a middling roll has misjudged it in all
        self.stakes: Final = [0] * len(planner.traits)  # and how much it has been judged to gain or lose

    def set_habits(self, habits: list[int]) -> None:
        """For each team: an ability, the turn from which it is to be used whatever it gains, and how many times. If
        that is negative, the ability is passed over so many times."""
        self.habits = vec[i64](habits)

    def set_upset(self, upset: Callable[[State], int], turn: i64) -> None:
        """`upset` is to change the position on that turn, and gives the turn on which it is next to."""
        self.upset, self.upset_turn = upset, turn

    def choose(self, state: State) -> bool:
        planner, log = self.planner, self.log
        if log.steps_left <= 0:
            log.observe(state, True)
            raise OutOfBudget
        upset = self.upset
        if upset is not None and state.data[TURN] >= self.upset_turn and not state.is_asking():
            log.observe(state, False)
            log.regret += UPSET
            self.upset_turn = upset(state)
        is_random = self.random.below(1024) < self.random_rate
        planner.tries_all = is_random or self.random.below(1024) < self.unpruned_rate
        log.steps_left += planner.steps
        seen = state
        if planner.program.secrets is not None:
            seen = self.guess
            seen.restore(state)
            planner.program.secrets.resample(seen, state.data[DECIDER], self.random)
        best = taken = self.best(seen)
        log.steps_left -= planner.steps
        if best == NOTHING:
            log.was_idle = True
            return False
        log.observe(state, False)
        log.decisions += 1
        if planner.tries_all:
            log.add_tries(planner.groups)
            self._try_gamble(seen, self.random.below(planner.actions.count))
        if is_random:
            taken = self.random.below(planner.actions.count)
            if planner.scores[taken] == WORST:
                taken = best
        else:
            taken = self._by_habit(state, self._nearly_best(best))
        planner.actions.load(state, taken)
        if seen is not state and planner.program.refusal(state):  # something unseen is in the way
            return self.sampler.choose(state)
        if taken != best:
            log.regret += expected_score(planner.value + (planner.scores[best] >> 4))
            log.regret -= expected_score(planner.value + (planner.scores[taken] >> 4))
        log.expect(state, planner.mean_score(state, taken))
        planner.actions.load(state, taken)
        return not planner.program.refusal(state)

    def _nearly_best(self, best: i64) -> i64:
        scores, taken, top = self.planner.scores, best, WORST
        for index in range(self.planner.actions.count if self.blur else ZERO):
            if scores[index] > scores[best] - 16 * self.blur:
                score = scores[index] + self.random.below(16 * self.blur)
                if score > top:
                    taken, top = index, score
        return taken

    def _try_gamble(self, state: State, index: i64) -> None:
        planner, settings = self.planner, self.planner.settings
        ability = planner.actions.ability(index)
        if len(settings.gambles) and settings.gambles[ability]:
            return
        middling = planner.mean_score(state, index)
        if planner.dice.means_left < MOST_MEANS:
            planner.splits_all = True
            mean = planner.mean_score(state, index)
            planner.splits_all = False
            self.misses[ability] += abs(int(mean - middling))
            self.stakes[ability] += abs(int(middling - expected_score(planner.value)))

    def _by_habit(self, state: State, best: i64) -> i64:
        habits, planner, start = self.habits, self.planner, (state.data[DECIDER] - 1) * HABIT_WIDTH
        if not len(habits):
            return best
        ability, times = habits[start], habits[start + 2]
        if (
            not times
            or state.data[TURN] < habits[start + 1]
            or (planner.actions.ability(best) == ability) == (times > 0)
        ):
            return best
        taken, top = best, -8 * VICTORY
        for index in range(planner.actions.count):
            if (planner.actions.ability(index) == ability) == (times > 0) and planner.scores[index] > top:
                taken, top = index, planner.scores[index]
        if taken != best:
            habits[start + 2] += -ONE if times > 0 else ONE
        return taken
