"""Draws a legal action uniformly, without listing them all.

Each piece and ability has an upper limit on its combinations of choices. One number is drawn from all of those
together and read as a piece, an ability and a candidate for each choice; if that is illegal, another is drawn. Every
legal action has exactly one number, so every one is equally likely.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.core.dice import Random
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ABILITY,
    DECIDER,
    LOADOUT,
    MOST_TEAMS,
    NOTHING,
    ONE,
    PC,
    PIECES,
    SELF,
    YOU,
    ZERO,
)
from rulewright.machine.core.state import State, lengthened, zeros
from rulewright.machine.decisions.abilities import Ability
from rulewright.machine.decisions.acting import ANYTIME, COMMITS, Act
from rulewright.machine.decisions.program import Actions, Program

MOST_TRIES: Final[i64] = 400
TOO_MANY: Final[i64] = 1_000_000_000
PIECE_SHIFT: Final[i64] = 24
FEW: Final[i64] = 64  # an ability with no more combinations than this is cheaper to try than to test first


def combinations(state: State, ability: Ability) -> i64:
    product: i64 = 1
    for level in range(len(ability.choices)):
        choice = ability.choices[level]
        most = choice.selector.most(state)
        if most == NOTHING:
            return TOO_MANY
        product = min(TOO_MANY, product * (most + choice.extra))
    return product


class Plan:
    """One loadout's abilities in one kind of decision. Those with few combinations share a run of numbers from 0, with
    the ones that may be used at any time first. The others are `large`, and are weighed afresh at each decision."""

    def __init__(self, abilities: list[Ability]) -> None:
        self.abilities: Final = vec[Ability](abilities)
        self.is_empty: Final = not abilities
        self.census: i64 = NOTHING  # the counts of pieces that the rest was worked out for
        self.ends: Final = zeros(len(abilities))  # where each ability's numbers stop; a large one has none
        self.large: Final = zeros(len(abilities))
        self.large_count: i64 = 0
        self.anytime_total: i64 = 0
        self.total: i64 = 0

    def refresh(self, state: State, act: Act, census: i64) -> None:
        self.census = census
        self.large_count = self.anytime_total = self.total = 0
        for position in range(len(self.abilities)):
            ability = self.abilities[position]
            count = combinations(state, ability) if ability.steady else TOO_MANY
            if count > FEW:
                self.large[self.large_count] = ability.index
                self.large_count += 1
            else:
                self.total += count
            if act.modes[ability.index] == ANYTIME:
                self.anytime_total = self.total
            self.ends[position] = self.total

    def take(self, state: State, number: i64) -> bool:
        position: i64 = 0
        start: i64 = 0
        while number >= self.ends[position]:
            start = self.ends[position]
            position += 1
        return _take(state, self.abilities[position], number - start)


class Plans:
    """The plan of each loadout and team, for one Act."""

    def __init__(self, act: Act) -> None:
        self.act: Final = act
        self.all = vec[Plan | None]()

    def of(self, state: State, piece: i64, team: i64, census: i64) -> Plan:
        key = state.data[piece + LOADOUT] * MOST_TEAMS + team - 1
        plan = self.all[key] if key < len(self.all) else None
        return plan if plan is not None and plan.census == census else self._refreshed(state, piece, key, census)

    def _refreshed(self, state: State, piece: i64, key: i64, census: i64) -> Plan:
        plan = self.all[key] if key < len(self.all) else None
        if plan is None:
            plan = self._make(state, piece, key)
        state.registers[SELF] = piece
        plan.refresh(state, self.act, census)
        return plan

    def _make(self, state: State, piece: i64, key: i64) -> Plan:
        if key >= len(self.all):
            longer = vec[Plan | None]([None] * int(2 * key + MOST_TEAMS))
            for index in range(len(self.all)):
                longer[index] = self.all[index]
            self.all = longer
        act = self.act
        held = [act.abilities[index] for index in act.world.loadout(state, piece).abilities]
        plan = Plan([one for mode in (ANYTIME, COMMITS) for one in held if act.modes[one.index] == mode])
        self.all[key] = plan
        return plan


class Sampler:
    """The `random` bot. One serves one program, on one thread."""

    def __init__(self, program: Program, random: Random) -> None:
        self.program: Final = program
        self.random = random
        self.actions: Final = Actions()
        self.plans: Final = vec[Plans | None]([None if act is None else Plans(act) for act in program.acts])
        self.offers = zeros(48)  # two numbers each: the running total, and the piece above 1 + a large ability, or 0
        self.offered: i64 = 0

    def choose(self, state: State) -> bool:
        """Put a checked, legal action in the registers. Returns false if the decision offers none."""
        plans = self.plans[state.data[PC]]
        assert plans is not None
        act, team = plans.act, state.data[DECIDER]
        if act.stop is not None and act.may_stop(state):
            return self._from_list(state, 1)
        if not act.is_for_pieces and len(act.team_abilities) == 1:
            return self._of_one_ability(state, act.team_abilities[0]) or self._from_list(state, 0)
        census = state.data[PIECES] << 16 | state.data[PIECES + team]
        sole = act.sole_actor(state)
        count = state.data[PIECES + team]
        only_pieces = count > 0 and not len(act.team_abilities)
        if only_pieces and act.all_may_act(state, sole) and _all_alike(state, act.world.roster(team), count):
            plan = plans.of(state, state.data[act.world.roster(team)], team, census)
            if not plan.large_count:
                return self._among_equals(state, plan, act.world.roster(team), count) or self._from_list(state, 0)
        total = self._offer_team(state, act, self._gather_offers(state, plans, sole, census))
        for _attempt in range(_tries(total)):
            if self._try(state, plans, census, self.random.below(total)):
                return True
        return total > 0 and self._from_list(state, 0)

    def _of_one_ability(self, state: State, ability: Ability) -> bool:
        """For a team that has only that to use."""
        state.registers[SELF], state.registers[YOU] = ZERO, state.data[DECIDER]
        total = ZERO if ability.unready(state) else combinations(state, ability)
        for _attempt in range(_tries(total)):
            if _take(state, ability, self.random.below(total)):
                return True
        return False

    def _among_equals(self, state: State, plan: Plan, roster: i64, count: i64) -> bool:
        """Where every piece has as many numbers as the next, the piece can be drawn by itself."""
        for _attempt in range(_tries(plan.total * count)):
            state.registers[SELF] = state.data[roster + self.random.below(count)]
            if plan.take(state, self.random.below(plan.total)):
                return True
        return False

    def _gather_offers(self, state: State, plans: Plans, sole: i64, census: i64) -> i64:
        act, team = plans.act, state.data[DECIDER]
        self.offered = 0
        if not act.is_for_pieces:
            return 0
        if sole > 0 and not act.has_anytime:
            if act.least_mode(state, sole, sole) > ANYTIME:
                return 0
            return self._offer_piece(state, act, plans.of(state, sole, team, census), sole, COMMITS, 0)
        all_may_act = act.all_may_act(state, sole)
        roster = act.world.roster(team)
        total, inert = ZERO, NOTHING
        for slot in range(roster, roster + state.data[PIECES + team]):
            piece = state.data[slot]
            if state.data[piece + LOADOUT] == inert:
                continue
            least_mode = COMMITS if all_may_act else act.least_mode(state, piece, sole)
            if least_mode <= ANYTIME:
                plan = plans.of(state, piece, team, census)
                if plan.is_empty:
                    inert = state.data[piece + LOADOUT]
                else:
                    total = self._offer_piece(state, act, plan, piece, least_mode, total)
        return total

    def _offer_piece(self, state: State, act: Act, plan: Plan, piece: i64, least_mode: i64, total: i64) -> i64:
        numbers = plan.total if least_mode == COMMITS else plan.anytime_total
        if numbers:
            total += numbers
            self._offer(total, piece, NOTHING)
        return self._offer_large(state, act, plan, piece, least_mode, total) if plan.large_count else total

    def _offer_large(self, state: State, act: Act, plan: Plan, piece: i64, least_mode: i64, total: i64) -> i64:
        state.registers[SELF] = piece
        for position in range(plan.large_count):
            ability = act.abilities[plan.large[position]]
            if act.modes[ability.index] >= least_mode and ability.is_open(state):
                total += combinations(state, ability)
                self._offer(total, piece, ability.index)
        return total

    def _offer_team(self, state: State, act: Act, total: i64) -> i64:
        state.registers[SELF] = 0
        for position in range(len(act.team_abilities)):
            ability = act.team_abilities[position]
            if ability.is_open(state):
                total += combinations(state, ability)
                self._offer(total, 0, ability.index)
        return total

    def _offer(self, total: i64, piece: i64, ability: i64) -> None:
        end = self.offered
        if end == len(self.offers):
            self._make_room()
        offers = self.offers
        offers[end], offers[end + 1] = total, piece << PIECE_SHIFT | ability + 1
        self.offered = end + 2

    def _make_room(self) -> None:
        self.offers = lengthened(self.offers, 2 * len(self.offers))

    def _try(self, state: State, plans: Plans, census: i64, number: i64) -> bool:
        offers, offer, start = self.offers, ZERO, ZERO
        while number >= offers[offer]:
            start = offers[offer]
            offer += 2
        piece, ability = offers[offer + 1] >> PIECE_SHIFT, (offers[offer + 1] & (ONE << PIECE_SHIFT) - 1) - 1
        state.registers[SELF] = piece
        if ability != NOTHING:
            return _take(state, plans.act.abilities[ability], number - start)
        return plans.of(state, piece, state.data[DECIDER], census).take(state, number - start)

    def _from_list(self, state: State, stops: i64) -> bool:
        self.program.list_actions(state, self.actions)
        if self.actions.count <= stops:  # stopping is on offer only beside something else
            return False
        self.actions.load(state, self.random.below(self.actions.count))
        return not self.program.refusal(state)


def _tries(total: i64) -> i64:
    """How many draws from so many numbers take about as long as listing, which is what follows if they all fail."""
    return min(MOST_TRIES, (total >> 1) + 2) if 0 < total < TOO_MANY else ZERO


def _all_alike(state: State, roster: i64, count: i64) -> bool:
    data = state.data
    loadout = data[data[roster] + LOADOUT]
    for slot in range(roster + 1, roster + count):
        if data[data[slot] + LOADOUT] != loadout:
            return False
    return True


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
