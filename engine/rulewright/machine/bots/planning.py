"""Scores each action by the best turn that it can begin.

An action is played on a copy of the state, under dice that give its average. If the turn goes on, the best that the
same piece can do next is added. What an action gains is taken to be the same wherever in the turn it comes, so a move
costs a fresh look only at what it brings into reach.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.answers import Answers
from rulewright.machine.bots.foresight import CERTAIN
from rulewright.machine.bots.gain_cache import UNKNOWN, WORST, GainCache
from rulewright.machine.bots.gain_estimates import GainEstimates
from rulewright.machine.bots.groups import Group, Groups, kind_of
from rulewright.machine.bots.settings import UNLIMITED, WHOLE, Settings
from rulewright.machine.bots.shortlist import AIMED, ENDS, WALKS, Shortlist
from rulewright.machine.bots.value.rivals import Rivals
from rulewright.machine.bots.value.valuation import PIECE, VICTORY, Valuation, expected_score
from rulewright.machine.bots.varied_dice import VariedDice
from rulewright.machine.core.dice import Random
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    AT,
    DECIDER,
    EVERYTHING,
    MOST_STEPS,
    NOTHING,
    ONE,
    PC,
    PIECES,
    PRESENT,
    RESULT,
    TURN,
    ZERO,
)
from rulewright.machine.core.state import State, friends_of
from rulewright.machine.core.vectors import zeros
from rulewright.machine.decisions.acting import ANYTIME, STEPS_A_DECISION
from rulewright.machine.decisions.program import Program
from rulewright.machine.decisions.questions import is_secret

DEEPEST: Final[i64] = 5  # actions in one turn
ACTION_COST: Final[i64] = 20  # charged for an action that leaves the turn open, so that idle ones are left alone
USEFUL: Final[i64] = PIECE // 40  # a turn that gains less had better close in
CLOSING: Final[i64] = 110  # for each half step toward the enemy, in a turn that does nothing useful
RETREAT: Final[i64] = 25  # for each half step away, in one that does
ESTIMATE_MARGIN: Final[i64] = PIECE // 50  # by how much an action may do better than its estimate
SECRET_NOISE: Final[i64] = PIECE // 2  # added at random to a secret choice, so that it cannot be foreseen
DIFFERS: Final[i64] = PIECE // 50  # by which two reckonings of one turn are taken to disagree
FAR: Final[i64] = 8
STEPS_FOR_ONE_PIECE: Final[i64] = 24  # after which it settles for a piece, if the others can act after it


def _weight_of_tests(state: State) -> i64:
    """Of those made since it was last asked. One test may look at every piece."""
    tests, state.tests = state.tests, 0
    return tests * (2 + state.data[PIECES]) >> 1


class Planner:
    def __init__(
        self, program: Program, valuations: list[Valuation], traits: list[int], settings: Settings, random: Random
    ) -> None:
        """`valuations` has each team's."""
        self.program: Final = program
        self.valuations: Final = vec[Valuation](valuations)
        self.settings = settings
        self.traits: Final = vec[i64](traits)
        self.choice_counts: Final = vec[i64]([len(ability.choices) for ability in program.abilities])
        self.random: Final = random
        self.is_duel: Final = len(set(program.world.sides.friends[1 : program.world.teams + 1])) <= 2
        self.rivals: Final = Rivals(valuations)
        self.correction: i64 = 0  # by `rivals`, in the position that it decides in
        self.enough: i64 = UNLIMITED  # a value that ends the ranking as soon as an action reaches it
        self.dice: Final = VariedDice()
        self.states: Final = vec[State]([program.blank_state(self.dice) for _ in range(int(DEEPEST) + 1)])
        self.lists: Final = vec[Shortlist]([Shortlist(traits, random) for _ in range(int(DEEPEST))])
        self.actions: Final = self.lists[0]
        self.distances: Final = zeros(DEEPEST)  # for each list: of the piece in hand before it moves, or NOTHING
        self.answers: Final = Answers(program, self.valuations, Shortlist(traits, random))
        self.splits_all = False  # whether to take every ability for a gamble
        self.then: i64 = NOTHING  # the action with which `play` is to end a turn that goes on
        self.finishes: i64 = 0  # turns that were played to their end so far
        self.surprises: i64 = 0  # those of them that came to something other than the sum of their parts
        self.scores = zeros(0)
        self.main_keys = zeros(0)  # for each action: the key of the main action of the turn that it begins
        self.groups: Final = Groups()
        self.tries_all = False  # whether to try every action, with no pruning
        self.best_index: i64 = NOTHING  # the best action so far
        self.best_gain: i64 = 0  # what that gains beyond `base`
        self.estimates: Final = GainEstimates(program)
        self.prunes = False  # whether this decision skips the groups whose threshold has been passed
        self.base: i64 = 0  # what it would gain to let the turn pass
        self.gains: Final = GainCache()
        self.steps: i64 = 0  # positions valued so far
        self.listed: i64 = 0  # actions listed so far
        self.team: i64 = 0
        self.tests: i64 = 0  # the interpreter's steps in reaching them
        self.copied: i64 = 0  # the slots copied for them
        self.value: i64 = 0  # of the position that it decides in
        self.own: i64 = 0  # the part of that which is its own pieces'
        self.approach: i64 = 0
        self.in_scores = False
        self.keeps_turn = False  # whether a piece has been seen to finish, and leave the others their turn
        self.goes_on = False  # whether the turn is still open after the last `play`
        self.likeliest: i64 = 0  # the value of the state that it left
        self.main_key: i64 = 0
        self.finish: i64 = NOTHING  # the piece's best action that ends the turn from anywhere
        self.finish_gain: i64 = 0
        self.stop: i64 = NOTHING  # the best such action that any piece may be followed by

    def bar(self, barred: list[int]) -> None:
        """For each ability, a bit for each team that is not to use it."""
        for actions in self.lists:
            actions.barred = vec[i64](barred)

    def set_stage(self, state: State) -> None:
        """Call it before each real decision."""
        for valuation in self.valuations:
            valuation.set_stage(state)
        if not self.is_duel:
            self.rivals.judge(state)
        settings = self.settings
        self.approach = (
            settings.approach + max(0, state.data[TURN] - settings.stall_turn) * 4 * WHOLE // settings.stall_turn
        )

    def mean_score(self, state: State, index: i64) -> i64:
        return self.mean_score_to(state, self.actions, index, state.data[DECIDER])

    def mean_score_to(self, state: State, actions: Shortlist, index: i64, team: i64) -> i64:
        self.in_scores = True
        mean = self.play(state, self.states[1], actions, index, team)
        self.in_scores = False
        return mean

    def play(self, before: State, after: State, actions: Shortlist, index: i64, team: i64) -> i64:
        """The mean value of an action to a team, or 0 to NOTHING. `after` is left as the likeliest outcome."""
        program = self.program
        dice = self.dice
        dice.begin()
        total: i64 = 0
        chances: i64 = 0
        act, gambles = program.act(before), self.settings.gambles
        dice.splits = self.splits_all or (len(gambles) > 0 and gambles[actions.ability(index)] != 0)
        # An answer that rests on one guess at the secrets would mislead more than it told
        foresees = act.performer is not None and program.secrets is None and not before.is_asking()
        while True:
            after.restore(before)
            actions.load(after, index)
            act.reckon(after)
            after.fuel = MOST_STEPS
            if foresees:
                self.goes_on = self.answers.perform(after, act)
                self.steps += self.answers.steps
            else:
                self.goes_on = act.perform(after)
            if self.goes_on and self.then != NOTHING:
                actions.load(after, self.then)
                self.goes_on = program.refusal(after) != 0 or program.act(after).perform(after)
            if not self.goes_on:
                dice.stop_forking()
                program.run_from(after, after.data[PC] + 1)
                if self.settings.skips_idle:
                    program.skip_idle(after)
                if after.data[DECIDER] == before.data[DECIDER] and after.data[TURN] == before.data[TURN]:
                    self.keeps_turn = True
            self.steps += 1
            self.tests += max(0, MOST_STEPS - after.fuel - STEPS_A_DECISION) + _weight_of_tests(after)
            self.copied += len(after.data)
            self.likeliest = ZERO if team == NOTHING else self._value(after, team)
            if dice.chance == CERTAIN:
                return self.likeliest
            total += self.likeliest * dice.chance
            chances += dice.chance
            if not dice.advance():
                return total // chances

    def _value(self, state: State, team: i64) -> i64:
        valuation = self.valuations[team - 1]
        value = valuation.value(state)
        if self.in_scores:
            return expected_score(value)
        if not self.is_duel and team == self.team:
            value += self.rivals.correction(state, team) - self.correction
        return value - (max(0, valuation.own - self.own) * (WHOLE - self.settings.own_gain_share) >> 7)

    def rank(self, state: State, team: i64) -> i64:
        """Fill `actions`, `scores` and `main_keys` for the deciding team. Returns the best's number, or NOTHING."""
        actions = self.actions
        state.tests = 0
        actions.list_all(state, self.program.act(state))
        self.tests += _weight_of_tests(state)
        self.listed += actions.count
        if len(self.scores) < actions.count:
            self.scores, self.main_keys = zeros(2 * actions.count), zeros(2 * actions.count)
        self.gains.forget()
        self.team = team
        state.touched = EVERYTHING  # another bot may have valued it
        self.value = self.valuations[team - 1].estimate(state)
        self.own = self.valuations[team - 1].own
        self.correction = ZERO if self.is_duel else self.rivals.correction(state, team)
        self.keeps_turn = False
        self.then = NOTHING  # in case the rules broke down in the last decision
        self.prunes = len(self.settings.thresholds) > 0 and not self.tries_all
        if self.prunes:
            self.estimates.look_at(state)
        self.groups.fill(state, actions, self.settings, self.prunes)
        self._rank_groups(state)
        blur = 16 * (SECRET_NOISE if is_secret(state) else ONE)  # so that ties fall evenly
        for index in range(actions.count):
            if self.scores[index] != WORST:
                self.scores[index] = self.scores[index] * 16 + self.random.below(blur)
        return self.best()

    def best(self) -> i64:
        best, top, scores = NOTHING, WORST, self.scores
        for index in range(self.actions.count):
            if scores[index] > top:
                best, top = index, scores[index]
        return best

    def _is_free(self, state: State, index: i64) -> bool:
        """Whether an action commits the team to no piece."""
        return not self.actions.piece(index) or self.program.act(state).modes[self.actions.ability(index)] == ANYTIME

    def _rank_groups(self, state: State) -> None:
        groups, limit = self.groups, self.steps + STEPS_FOR_ONE_PIECE
        for index in range(self.actions.count):
            self.scores[index] = WORST
        self.best_index = self.stop = NOTHING
        self.best_gain, self.base = WORST, 0
        for number in range(groups.count):
            group = groups.all[number]
            if group.traits & (ENDS | WALKS | AIMED) == ENDS and self._is_stop(state, group):
                self._rank_group(state, group)
                if self.finish != NOTHING:
                    self.stop, self.base = self.finish, self.finish_gain
                    self.best_gain = 0
        if self.stop == NOTHING and groups.count > 1:
            self.base = self._passing_gain(state)
        has_walked = False
        for place in range(groups.count):
            group = groups.all[groups.order[place]]
            if self._has_enough():
                return
            if group.traits & WALKS:
                if not has_walked:
                    self._rank_best_pieces_walks(state)
                has_walked = True
                if self.steps >= limit and self._can_wait(state):
                    return
            if not group.steps and group.threshold > self.best_gain:
                self._rank_group(state, group)

    def _has_enough(self) -> bool:
        return self.best_index != NOTHING and self.value + self.scores[self.best_index] >= self.enough

    def _passing_gain(self, state: State) -> i64:
        """What the end of the turn brings by itself. A game in which a team must act may make no sense of that."""
        after = self.states[1]
        after.restore(state)
        after.fuel = MOST_STEPS
        self.dice.begin()
        self.dice.stop_forking()
        self.program.run_from(after, after.data[PC] + 1)
        self.steps += 1
        gain = self._value(after, self.team) - self.value
        return ZERO if after.data[RESULT] or max(gain, -gain) > VICTORY // 2 else gain

    def _is_stop(self, state: State, group: Group) -> bool:
        """Whether it ends the turn of every piece, and may follow any piece's action."""
        act = self.program.act(state)
        return not group.piece or (
            act.modes[self.actions.ability(group.start)] == ANYTIME and act.chosen_slot == NOTHING
        )

    def _rank_best_pieces_walks(self, state: State) -> None:
        """The piece with the best action may as well move first."""
        for number in range(ZERO if self.best_index == NOTHING else self.groups.count):
            group = self.groups.all[number]
            if group.traits & WALKS and group.piece == self.actions.piece(self.best_index):
                self._rank_group(state, group)

    def _can_wait(self, state: State) -> bool:
        """Whether the best action so far is worth taking, and leaves the other pieces their turn."""
        if self.best_index == NOTHING or self.best_gain <= 0:
            return False
        ability = self.actions.ability(self.best_index)
        if not self.actions.piece(self.best_index) or self.program.act(state).modes[ability] == ANYTIME:
            return not self.traits[ability] & ENDS
        return self.keeps_turn

    def _rank_group(self, state: State, group: Group) -> None:
        actions, head, steps = self.actions, self.groups.all[group.head], self.steps
        self.finish, self.finish_gain = self.stop, self.base
        self.distances[0] = NOTHING
        if head.finish != NOTHING and (self.stop == NOTHING or head.finish_gain > self.base):
            self.finish, self.finish_gain = head.finish, head.finish_gain
        for index in range(group.start, group.end if group.traits & WALKS else ZERO):
            self.gains.remember(self.key(actions, index), WORST)  # so that no longer way to the same place is tried
        for index in range(group.start, group.end):
            score = self.scores[index] = self._try(state, self.value, 0, index, self.key(actions, index))
            if score == WORST:
                continue
            self.main_keys[index] = self.main_key
            group.best = max(group.best, score - self.base)
            if self.best_index == NOTHING or score > self.scores[self.best_index]:
                self.best_index, self.best_gain = index, score - self.base
                if self._has_enough():
                    break
        head.finish, head.finish_gain = self.finish, self.finish_gain
        group.steps = max(1, self.steps - steps)

    def _try(self, state: State, value: i64, depth: i64, index: i64, key: i64) -> i64:
        """As `_line`, or WORST for an action that is pruned."""
        actions = self.lists[depth]
        if not self.prunes:
            return self._line(state, value, depth, index, key)
        ability = actions.ability(index)
        if (
            depth
            and self.settings.thresholds[kind_of(state, actions.piece(index), ability, len(self.traits))]
            <= self.best_gain
        ):
            return WORST
        lasting = ZERO if self.traits[ability] & WALKS else self.estimates.key_of(actions, index, key)
        if not lasting:
            return self._line(state, value, depth, index, key)
        estimate = self.estimates.recall(lasting)
        if estimate != UNKNOWN and estimate + ESTIMATE_MARGIN < self.best_gain:
            self.gains.remember(key, WORST)
            return WORST
        gain = self._line(state, value, depth, index, key)
        self.estimates.remember(lasting, gain - self.base)
        return gain

    def _line(self, state: State, value: i64, depth: i64, index: i64, key: i64) -> i64:
        """What an action gains, with the best of what can follow it in the turn."""
        actions = self.lists[depth]
        after = self.states[depth + 1]
        traits = self.traits[actions.ability(index)]
        piece = actions.piece(index)
        leaning = self.valuations[self.team - 1].leaning(actions.ability(index))
        gain = self.play(state, after, actions, index, self.team) - value + leaning
        self.main_key = key
        if not traits & WALKS:
            self.gains.remember(key, gain)
        if self.goes_on:
            gain += self._best_follow_up(after, self.likeliest, depth + 1, piece, traits) - ACTION_COST
            if not piece and self.finish != NOTHING and self.settings.plays_finish:
                gain = self._with_finish(state, value - leaning, index, gain)
            if not traits & WALKS:
                self.gains.remember(key, gain)
                self.main_key = key
        elif not depth and not traits & (WALKS | AIMED) and (self.finish == NOTHING or gain > self.finish_gain):
            self.finish, self.finish_gain = index, gain
        if traits & WALKS and self.approach and after.get(piece + PRESENT) and not after.data[RESULT]:
            if self.distances[depth] == NOTHING:
                self.distances[depth] = self._distance(state, piece)
            was, now = self.distances[depth], self._distance(after, piece)
            if gain - self.base >= USEFUL:
                gain += (min(now, FAR) - min(was, FAR)) * RETREAT * min(self.approach, self.settings.approach) >> 7
            else:
                gain += (was - now) * CLOSING * self.approach >> 7
        return gain

    def _with_finish(self, state: State, value: i64, index: i64, summed: i64) -> i64:
        """Gains do not add up where the end of the turn takes back, or pays for, what the action changed. The sum is
        kept if it is higher and certain, since other actions may put what was gained to use."""
        is_certain, self.then = self.dice.chance == CERTAIN, self.finish
        whole = self.play(state, self.states[1], self.actions, index, self.team) - value - ACTION_COST
        whole += self.valuations[self.team - 1].leaning(self.actions.ability(self.then))
        self.then = NOTHING
        gain = max(whole, summed) if is_certain else whole
        self.finishes += 1
        if max(gain - summed, summed - gain) > DIFFERS:
            self.surprises += 1
        return gain

    def _best_follow_up(self, state: State, value: i64, depth: i64, piece: i64, traits: i64) -> i64:
        best = WORST
        main_key = self.main_key
        if self.finish != NOTHING:
            self.actions.load(state, self.finish)
            if not self.program.refusal(state):
                best = self.finish_gain
                if best - self.base >= USEFUL:
                    main_key = self.key(self.actions, self.finish)
        if depth < DEEPEST and state.get(piece + PRESENT):
            actions = self.lists[depth]
            self.distances[depth] = NOTHING
            actions.list_for(state, self.program.act(state), piece, AIMED | WALKS if traits & WALKS else AIMED)
            for index in range(actions.count):
                key = self.key(actions, index)
                gain = self.gains.recall(key)
                if gain == UNKNOWN:
                    self.gains.remember(key, WORST)
                    gain = self._try(state, value, depth, index, key)
                if gain > best:
                    best, main_key = gain, key
        self.main_key = main_key
        return ZERO if best == WORST else best

    def _distance(self, state: State, piece: i64) -> i64:
        """To the nearest enemy, in half steps, of which a diagonal takes three. On lines: to the front."""
        world = self.program.world
        board, data = world.board, state.data
        start = data[piece + AT]
        if board.depth:
            return 2 * board.behind_front(start)
        nearest = 2 * board.size
        for team in range(ONE, world.teams + 1):
            roster = world.roster(team)
            for slot in range(
                roster, roster if friends_of(state, self.team) >> team & 1 else roster + data[PIECES + team]
            ):
                nearest = min(nearest, board.half_steps(start, data[data[slot] + AT]))
        return nearest

    def key(self, actions: Shortlist, index: i64) -> i64:
        return actions.key(index, self.choice_counts[actions.ability(index)])
