"""Draws a legal action uniformly, without listing them all.

Each piece and ability has an upper limit on its combinations of choices. One number is drawn from all of those
together and read as a piece, an ability and a candidate for each choice; if that is illegal, another is drawn. Every
legal action has exactly one number, so every one is equally likely.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.abilities import Ability
from rulewright.machine.acting import ANYTIME, COMMITS, Act
from rulewright.machine.dice import Random
from rulewright.machine.ints import vec
from rulewright.machine.layout import ABILITY, DECIDER, KIT, NOTHING, PC, PIECES, RESULT, SELF, TURN
from rulewright.machine.program import Actions, Program
from rulewright.machine.state import State, zeros

TRIES: Final[i64] = 60  # then listing is quicker
TOO_MANY: Final[i64] = 1_000_000_000
FEW: Final[i64] = 64  # an ability with no more combinations than this is cheaper to try than to test first


def combinations(state: State, ability: Ability) -> i64:
    product: i64 = 1
    for choice in ability.choices:
        most = choice.selector.most(state)
        if most == NOTHING:
            return TOO_MANY
        product = min(TOO_MANY, product * (most + choice.extra))
    return product


class Plan:
    """A kit's abilities in one kind of decision. It holds for as long as no piece comes or goes."""

    def __init__(self, state: State, act: Act, piece: i64, least_mode: i64, census: i64) -> None:
        self.census: Final = census
        small: list[Ability] = []
        large: list[Ability] = []
        numbers: list[int] = []
        for index in act.world.kit(state, piece).abilities:
            ability = act.abilities[index]
            if act.modes[index] >= least_mode:
                count = combinations(state, ability) if ability.steady else TOO_MANY
                if count > FEW:
                    large.append(ability)
                else:
                    small.extend([ability] * int(count))
                    numbers.extend(range(int(count)))
        self.small: Final = vec[Ability](small)  # an entry for each combination, beside its number
        self.numbers: Final = vec[i64](numbers)
        self.large: Final = vec[Ability](large)


class Sampler:
    """The `random` bot. One serves one program, on one thread."""

    def __init__(self, program: Program, random: Random) -> None:
        self.program: Final = program
        self.random = random
        self.actions: Final = Actions()
        self.recent: Final = vec[Plan | None]([None] * 1024)
        self.keys: Final = zeros(1024)
        self.offers = zeros(256)  # four numbers each: the running total, the piece, an ability or NOTHING, the mode

    def _plan(self, state: State, act: Act, piece: i64, least_mode: i64) -> Plan:
        team = state.data[DECIDER]
        census = state.data[PIECES] << 16 | state.data[PIECES + team]
        key = ((state.data[PC] << 32 | state.data[piece + KIT]) * 4 + team - 1) * 2 + least_mode - COMMITS
        slot = key & 1023
        plan = self.recent[slot]
        if plan is None or plan.census != census or self.keys[slot] != key:
            plan = self.recent[slot] = Plan(state, act, piece, least_mode, census)
            self.keys[slot] = key
        return plan

    def _offer(self, end: i64, total: i64, piece: i64, ability: i64, least_mode: i64) -> i64:
        if end == len(self.offers):
            larger = zeros(2 * end)
            for slot in range(end):
                larger[slot] = self.offers[slot]
            self.offers = larger
        self.offers[end] = total
        self.offers[end + 1] = piece
        self.offers[end + 2] = ability
        self.offers[end + 3] = least_mode
        return end + 4

    def choose(self, state: State) -> bool:
        """Put a checked, legal action in the registers. Returns false if the decision offers none."""
        act = self.program.act(state)
        if act.may_stop(state):
            return self._from_list(state, 1)
        total = self._gather_offers(state, act)
        if total < TOO_MANY:
            for _ in range(min(TRIES, 4 * total)):
                if self._try(state, act, self.random.below(total)):
                    return True
        return self._from_list(state, 0)

    def _gather_offers(self, state: State, act: Act) -> i64:
        team = state.data[DECIDER]
        sole = act.sole_actor(state)
        roster = act.world.roster(team)
        total: i64 = 0
        end: i64 = 0
        for slot in range(roster, roster + state.data[PIECES + team]):
            piece = state.data[slot]
            if sole > 0 and piece != sole and not act.has_anytime:
                continue
            least_mode = act.least_mode(state, piece, sole)
            if least_mode > ANYTIME:
                continue
            state.registers[SELF] = piece
            plan = self._plan(state, act, piece, least_mode)
            total += len(plan.numbers)
            end = self._offer(end, total, piece, NOTHING, least_mode)
            for ability in plan.large:
                if not ability.unready(state):
                    total += combinations(state, ability)
                    end = self._offer(end, total, piece, ability.index, least_mode)
        return total

    def _try(self, state: State, act: Act, number: i64) -> bool:
        offer: i64 = 0
        while number >= self.offers[offer]:
            offer += 4
        if offer:
            number -= self.offers[offer - 4]
        piece = self.offers[offer + 1]
        state.registers[SELF] = piece
        if self.offers[offer + 2] != NOTHING:
            return _take(state, act.abilities[self.offers[offer + 2]], number)
        plan = self._plan(state, act, piece, self.offers[offer + 3])
        return _take(state, plan.small[number], plan.numbers[number])

    def _from_list(self, state: State, stops: i64) -> bool:
        self.program.list_actions(state, self.actions)
        if self.actions.count <= stops:  # stopping is on offer only beside something else
            return False
        self.actions.load(state, self.random.below(self.actions.count))
        return not self.program.refusal(state)

    def play_out(self, state: State, last_turn: i64, most_actions: i64) -> i64:
        """Play at random until the game or `last_turn` is over. Returns how many actions that took."""
        program = self.program
        taken: i64 = 0
        while not state.data[RESULT] and state.data[TURN] <= last_turn and taken < most_actions:
            if self.choose(state):
                program.perform(state)
                taken += 1
            else:
                program.run_from(state, state.data[PC] + 1)
        program.skip_idle(state)
        return taken


def _take(state: State, ability: Ability, number: i64) -> bool:
    if ability.unready(state):
        return False
    last = len(ability.choices) - 1
    for level in range(last + 1):
        choice = ability.choices[level]
        index = number
        if level < last:
            most = choice.selector.most(state) + choice.extra
            index = number % most
            number //= most
        if not choice.take(state, index):
            return False
    state.registers[ABILITY] = ability.index
    return True
