"""Scores each action by the best turn that it can begin.

An action is played on a copy of the state, under dice that give its average. If the turn goes on, the best that the
same piece can do next is added. What an action gains is taken to be the same wherever in the turn it comes, so a move
costs a fresh look only at what it brings into reach.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.bots.foresight import CERTAIN, Foresight
from rulewright.machine.bots.gains import UNKNOWN, WORST, Gains
from rulewright.machine.bots.shortlist import AIMED, WALKS, Shortlist
from rulewright.machine.bots.valuing import PIECE, WHOLE, Valuation, verdict
from rulewright.machine.core.dice import Random
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import AT, EVERYTHING, MOST_STEPS, NOTHING, ONE, PC, PIECES, PRESENT, RESULT, ZERO
from rulewright.machine.core.state import State, zeros
from rulewright.machine.decisions.program import Program

DEEPEST: Final[i64] = 5  # actions in one turn
EFFORT: Final[i64] = 20  # the price of an action that leaves the turn open, so that idle ones are left alone
USEFUL: Final[i64] = PIECE // 40  # a turn that gains less had better close in
CLOSING: Final[i64] = 110  # for each half step toward the enemy, in a turn that does nothing useful
SHELTER: Final[i64] = 25  # for each half step away, in one that does
FAR: Final[i64] = 8


class Planner:
    def __init__(self, program: Program, valuation: Valuation, traits: list[int], care: i64, random: Random) -> None:
        self.program: Final = program
        self.valuation: Final = valuation
        self.traits: Final = vec[i64](traits)
        self.random: Final = random
        self.dice: Final = Foresight()
        self.states: Final = vec[State]([program.blank_state(self.dice) for _ in range(int(DEEPEST) + 1)])
        self.lists: Final = vec[Shortlist]([Shortlist(traits, random) for _ in range(int(DEEPEST))])
        self.actions: Final = self.lists[0]
        self.scores = zeros(0)
        self.themes = zeros(0)  # the key of the action that each turn is built around
        self.gains: Final = Gains()
        self.steps: i64 = 0  # positions valued so far
        self.team: i64 = 0
        self.care: Final = care  # the share by which a team's own gains count
        self.own: i64 = 0  # what it has as it decides
        self.goes_on = False  # whether the turn is still open after the last `play`
        self.likeliest: i64 = 0  # the value of the state that it left
        self.theme: i64 = 0
        self.finish: i64 = NOTHING  # the piece's best action that ends the turn from anywhere
        self.finish_gain: i64 = 0

    def play(self, before: State, after: State, actions: Shortlist, index: i64, team: i64) -> i64:
        """The mean value of an action to a team. `after` is left as the likeliest outcome."""
        program = self.program
        dice = self.dice
        dice.begin()
        total: i64 = 0
        chances: i64 = 0
        act = program.act(before)
        while True:
            after.restore(before)
            actions.load(after, index)
            act.reckon(after)
            after.fuel = MOST_STEPS
            self.goes_on = act.perform(after)
            if not self.goes_on:
                dice.stop_forking()
                program.run_from(after, after.data[PC] + 1)
            self.steps += 1
            own, enemies = self.valuation.sides(after, team)
            own -= max(0, own - self.own) * (WHOLE - self.care) >> 7
            self.likeliest = verdict(after, team) + own - enemies
            if dice.chance == CERTAIN:
                return self.likeliest
            total += self.likeliest * dice.chance
            chances += dice.chance
            if not dice.advance():
                return total // chances

    def rank(self, state: State, team: i64) -> i64:
        """Fill `actions`, `scores` and `themes` for the deciding team. Returns the best action's number, or NOTHING."""
        actions = self.actions
        actions.list_all(state, self.program.act(state))
        if len(self.scores) < actions.count:
            self.scores, self.themes = zeros(2 * actions.count), zeros(2 * actions.count)
        self.gains.forget()
        self.team = team
        state.touched = EVERYTHING  # another bot may have valued it
        self.own, enemies = self.valuation.sides(state, team)
        value = self.own - enemies
        start: i64 = 0
        while start < actions.count:
            end = start + 1
            while end < actions.count and actions.piece(end) == actions.piece(start):
                end += 1
            self._rank_piece(state, value, start, end)
            start = end
        best = NOTHING
        for index in range(actions.count):
            self.scores[index] = self.scores[index] * 16 + self.random.below(16)  # so that ties fall evenly
            if best == NOTHING or self.scores[index] > self.scores[best]:
                best = index
        return best

    def _rank_piece(self, state: State, value: i64, start: i64, end: i64) -> None:
        """Moves come last, since they build on what the piece's other actions gain."""
        actions = self.actions
        self.finish = NOTHING
        for index in range(start, end):
            key = self._key(actions, index)
            if self.traits[actions.ability(index)] & WALKS:
                self.gains.remember(key, WORST)  # so that no longer way to the same place is tried
            else:
                self.scores[index] = self._line(state, value, 0, index, key)
                self.themes[index] = self.theme
        for index in range(start, end):
            if self.traits[actions.ability(index)] & WALKS:
                self.scores[index] = self._line(state, value, 0, index, self._key(actions, index))
                self.themes[index] = self.theme

    def _line(self, state: State, value: i64, depth: i64, index: i64, key: i64) -> i64:
        """What an action gains, with the best of what can follow it in the turn."""
        actions = self.lists[depth]
        after = self.states[depth + 1]
        traits = self.traits[actions.ability(index)]
        piece = actions.piece(index)
        gain = self.play(state, after, actions, index, self.team) - value
        self.theme = key
        if not traits & WALKS:
            self.gains.remember(key, gain)
        if self.goes_on:
            gain += self._sequel(after, self.likeliest, depth + 1, piece, traits) - EFFORT
            if not traits & WALKS:
                self.gains.remember(key, gain)
                self.theme = key
        elif not depth and not traits & (WALKS | AIMED) and (self.finish == NOTHING or gain > self.finish_gain):
            self.finish, self.finish_gain = index, gain
        if traits & WALKS and not self.valuation.has_goals and after.data[piece + PRESENT] and not after.data[RESULT]:
            was, now = self._distance(state, piece), self._distance(after, piece)
            gain += (min(now, FAR) - min(was, FAR)) * SHELTER if gain >= USEFUL else (was - now) * CLOSING
        return gain

    def _sequel(self, state: State, value: i64, depth: i64, piece: i64, traits: i64) -> i64:
        best = WORST
        theme = self.theme
        if self.finish != NOTHING:
            self.actions.load(state, self.finish)
            if not self.program.refusal(state):
                best = self.finish_gain
                if best >= USEFUL:
                    theme = self._key(self.actions, self.finish)
        if depth < DEEPEST and state.data[piece + PRESENT]:
            actions = self.lists[depth]
            actions.list_for(state, self.program.act(state), piece, AIMED | WALKS if traits & WALKS else AIMED)
            for index in range(actions.count):
                key = self._key(actions, index)
                gain = self.gains.recall(key)
                if gain == UNKNOWN:
                    self.gains.remember(key, WORST)
                    gain = self._line(state, value, depth, index, key)
                if gain > best:
                    best, theme = gain, key
        self.theme = theme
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
            for slot in range(roster, roster if team == self.team else roster + data[PIECES + team]):
                nearest = min(nearest, board.half_steps(start, data[data[slot] + AT]))
        return nearest

    def _key(self, actions: Shortlist, index: i64) -> i64:
        return actions.key(index, len(self.program.abilities[actions.ability(index)].choices))
