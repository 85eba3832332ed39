"""Draws a legal action uniformly, without listing them all.

Each piece and ability has an upper limit on its combinations of choices. One number is drawn from all of those
together and read as a piece, an ability and a candidate for each choice; if that is illegal, another is drawn. Every
legal action has exactly one number, so every one is equally likely. Numbers that turn out to be of an
ability that cannot be used at all are struck out, which leaves that so.
"""

from typing import Final

from mypy_extensions import i64

from rulewright.machine.board.masks import bit_count, lowest
from rulewright.machine.core.dice import Random
from rulewright.machine.core.ints import vec
from rulewright.machine.core.layout import (
    ABILITY,
    CHOICE,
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
from rulewright.machine.core.state import State
from rulewright.machine.core.vectors import lengthened, zeros
from rulewright.machine.decisions.abilities import Ability, Choice
from rulewright.machine.decisions.acting import ANYTIME, COMMITS, Act
from rulewright.machine.decisions.program import Actions, Program
from rulewright.machine.nodes.by_cell import Cells

MOST_TRIES: Final[i64] = 400
TOO_MANY: Final[i64] = 1_000_000_000
PIECE_SHIFT: Final[i64] = 24
ANY_CENSUS: Final[i64] = -2
FEW: Final[i64] = 64  # an ability with no more combinations than this is cheaper to try than to test first
FEW_CELLS: Final[i64] = 16  # so few are quicker to count through than to draw until one is legal


def combinations(state: State, ability: Ability) -> i64:
    product: i64 = 1
    for level in range(len(ability.choices)):
        choice = ability.choices[level]
        most = choice.lots.most(state)
        if most == NOTHING:
            return TOO_MANY
        if not most + choice.extra:
            return 0
        product = min(TOO_MANY, product * (most + choice.extra))
    return product


class Plan:
    """One loadout's abilities in one kind of decision. Those with few combinations share a run of numbers from 0, with
    the ones that may be used at any time first. The others are `large`, and are weighed afresh at each decision."""

    def __init__(self, abilities: list[Ability]) -> None:
        self.abilities: Final = vec[Ability](abilities)
        self.is_empty: Final = not abilities
        self.census: i64 = NOTHING  # the counts of pieces that the rest was worked out for
        self.starts: Final = zeros(len(abilities) + 1)  # of each ability's numbers; a large one has none
        self.has_needs: Final = any(one.check is not None or one.cheapest is not None for one in abilities)
        self.counts_pieces: Final = any(one.counts_pieces for one in abilities)
        self.large: Final = zeros(len(abilities))
        self.large_count: i64 = 0
        self.anytime_total: i64 = 0
        self.total: i64 = 0

    def refresh(self, state: State, act: Act, census: i64) -> None:
        self.census = census if self.counts_pieces else ANY_CENSUS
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
            self.starts[position + 1] = self.total

    def position_of(self, number: i64) -> i64:
        position: i64 = 0
        for later in range(ONE, len(self.abilities)):
            position += self.starts[later] - number - 1 >> 63 & 1  # in place of a branch that cannot be predicted
        return position


def _few_cells(choice: Choice) -> Cells | None:
    """Its selector, if one word has a bit for each legal value."""
    cells = choice.selector
    if not isinstance(cells, Cells) or choice.extra or choice.check is not None:
        return None
    return cells if cells.widest <= FEW_CELLS and cells.sieve.is_one_word(cells.place) else None


class Plans:
    """The plan of each loadout and team, for one Act."""

    def __init__(self, act: Act) -> None:
        self.act: Final = act
        self.all = vec[Plan | None]()
        of_team = act.team_abilities
        self.is_one_choice: Final = not act.is_for_pieces and len(of_team) == 1 and len(of_team[0].choices) == 1
        self.few_cells: Final = _few_cells(of_team[0].choices[0]) if self.is_one_choice else None

    def of(self, state: State, piece: i64, team: i64, census: i64) -> Plan:
        key = state.get(piece + LOADOUT) * MOST_TEAMS + team - 1
        plan = self.all[key] if key < len(self.all) else None
        if plan is not None and plan.census == (census if plan.counts_pieces else ANY_CENSUS):
            return plan
        return self._refreshed(state, piece, key, census)

    def as_offered(self, state: State, piece: i64) -> Plan:
        """As `of`, for a piece whose numbers are on offer."""
        plan = self.all[state.get(piece + LOADOUT) * MOST_TEAMS + state.data[DECIDER] - 1]
        assert plan is not None
        return plan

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
        self.random: Final = random
        self.actions: Final = Actions()
        self.plans: Final = vec[Plans | None]([None if act is None else Plans(act) for act in program.acts])
        self.offers = zeros(48)  # two numbers each: how many it has, and the piece above 1 + one ability, or 0
        self.no_plan: Final = Plan([])
        self.offered: i64 = 0
        self.total: i64 = 0

    def choose(self, state: State) -> bool:
        """Put a checked, legal action in the registers. Returns false if the decision offers none."""
        plans = self.plans[state.data[PC]]
        assert plans is not None
        if plans.act.stop is not None and plans.act.may_stop(state):
            return self._from_list(state, 1)
        if plans.few_cells is not None:
            return self._of_few_cells(state, plans.act.team_abilities[0], plans.few_cells)
        if plans.is_one_choice:
            return self._of_one_choice(state, plans.act.team_abilities[0]) or self._from_list(state, 0)
        return self._of_any(state, plans)

    def _of_any(self, state: State, plans: Plans) -> bool:
        act, team = plans.act, state.data[DECIDER]
        census = state.data[PIECES] << 16 | state.get(PIECES + team)
        sole = act.sole_actor(state)
        count = state.get(PIECES + team)
        only_pieces = count > 0 and not len(act.team_abilities)
        if only_pieces and act.all_may_act(state, sole) and _all_alike(state, act.world.roster(team), count):
            plan = plans.of(state, state.get(act.world.roster(team)), team, census)
            if not plan.large_count and not plan.has_needs:
                return self._among_equals(state, plan, act.world.roster(team), count) or self._from_list(state, 0)
        self.offered = self.total = 0
        if act.is_for_pieces:
            self._gather_offers(state, plans, sole, census)
        if len(act.team_abilities):
            self._offer_team(state, act)
        attempts: i64 = 0
        while attempts < _tries(self.total):
            if self._try(state, plans):
                return True
            attempts += 1
        return self.total > 0 and self._from_list(state, 0)

    def _of_one_choice(self, state: State, ability: Ability) -> bool:
        """For a team that has only that ability to use."""
        state.registers[SELF] = 0
        state.registers[YOU] = state.data[DECIDER]
        total = ZERO if ability.unready(state) else combinations(state, ability)
        choice = ability.choices[0]
        state.registers[ABILITY] = ability.index
        for _attempt in range(_tries(total)):
            if choice.take_from(state, choice.lots, self.random.below(total)):
                return True
        return False

    def _of_few_cells(self, state: State, ability: Ability, cells: Cells) -> bool:
        """The same, with one draw."""
        registers = state.registers
        registers[SELF], registers[YOU] = ZERO, state.data[DECIDER]
        legal = ZERO if ability.unready(state) else cells.sieve.bits_in(state, cells.place)
        if not legal:
            return False
        registers[ABILITY] = ability.index
        for _skipped in range(self.random.below(bit_count(legal))):
            legal &= legal - 1
        registers[CHOICE] = lowest(legal)
        return True

    def _among_equals(self, state: State, plan: Plan, roster: i64, count: i64) -> bool:
        """Where every piece has as many numbers as the next, the piece can be drawn by itself."""
        for _attempt in range(_tries(plan.total * count)):
            state.registers[SELF] = state.get(roster + self.random.below(count))
            number = self.random.below(plan.total)
            position = plan.position_of(number)
            if _take(state, plan.abilities[position], number - plan.starts[position]):
                return True
        return False

    def _gather_offers(self, state: State, plans: Plans, sole: i64, census: i64) -> None:
        act, team = plans.act, state.data[DECIDER]
        if sole > 0 and not act.has_anytime:
            if act.world.is_in_team(state, sole, team) and act.least_mode(state, sole, sole) <= ANYTIME:
                self._offer_piece(state, act, plans.of(state, sole, team, census), sole, COMMITS)
            return
        data, all_may_act, roster = state.data, act.all_may_act(state, sole), act.world.roster(team)
        loadout, plan = NOTHING, self.no_plan
        for slot in range(roster, roster + data[PIECES + team]):
            piece = data[slot]
            if data[piece + LOADOUT] == loadout and plan.is_empty:
                continue
            least_mode = COMMITS if all_may_act else act.least_mode(state, piece, sole)
            if least_mode <= ANYTIME:
                if data[piece + LOADOUT] != loadout:
                    loadout, plan = data[piece + LOADOUT], plans.of(state, piece, team, census)
                self._offer_piece(state, act, plan, piece, least_mode)

    def _offer_piece(self, state: State, act: Act, plan: Plan, piece: i64, least_mode: i64) -> None:
        self._offer(plan.total if least_mode == COMMITS else plan.anytime_total, piece, NOTHING)
        if plan.large_count:
            self._offer_large(state, act, plan, piece, least_mode)

    def _offer_large(self, state: State, act: Act, plan: Plan, piece: i64, least_mode: i64) -> None:
        state.registers[SELF] = piece
        for position in range(plan.large_count):
            ability = act.abilities[plan.large[position]]
            if act.modes[ability.index] >= least_mode and ability.is_open(state):
                self._offer(combinations(state, ability), piece, ability.index)

    def _offer_team(self, state: State, act: Act) -> None:
        state.registers[SELF] = 0
        for position in range(len(act.team_abilities)):
            ability = act.team_abilities[position]
            if ability.is_open(state):
                self._offer(combinations(state, ability), 0, ability.index)

    def _offer(self, numbers: i64, piece: i64, ability: i64) -> None:
        if not numbers:
            return
        end = self.offered
        if end == len(self.offers):
            self._make_room()
        offers = self.offers
        offers[end], offers[end + 1] = numbers, piece << PIECE_SHIFT | ability + 1
        self.offered = end + 2
        self.total += numbers

    def _make_room(self) -> None:
        self.offers = lengthened(self.offers, 2 * len(self.offers))

    def _try(self, state: State, plans: Plans) -> bool:
        offer, number = ZERO, self.random.below(self.total)
        while number >= self.offers[offer]:
            number -= self.offers[offer]
            offer += 2
        whose = self.offers[offer + 1]
        piece, index = whose >> PIECE_SHIFT, (whose & (ONE << PIECE_SHIFT) - 1) - 1
        state.registers[SELF] = piece
        if index != NOTHING:
            ability = plans.act.abilities[index]
            return not ability.unready(state) and _take(state, ability, number)
        plan = plans.as_offered(state, piece)
        position = plan.position_of(number)
        ability = plan.abilities[position]
        if not ability.is_too_dear(state) and not ability.unready(state):  # in this order, to leave the true price
            return _take(state, ability, number - plan.starts[position])
        self._strike_out(state, plan, offer, position)
        return False

    def _strike_out(self, state: State, plan: Plan, offer: i64, closed: i64) -> None:
        """One of a piece's abilities cannot be used, so others may well not be. Offer only those that can."""
        numbers, piece = self.offers[offer], state.registers[SELF]
        self.offers[offer] = 0
        self.total -= numbers
        for position in range(len(plan.abilities)):
            start, end = plan.starts[position], plan.starts[position + 1]
            if start < end <= numbers and position != closed and plan.abilities[position].is_open(state):
                self._offer(end - start, piece, plan.abilities[position].index)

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
    """For an ability that has just been found ready."""
    last = len(ability.choices) - 1
    for level in range(last + 1):
        choice = ability.choices[level]
        index = number
        if level < last:
            most = choice.lots.most(state) + choice.extra
            index = number % most
            number //= most
        if not choice.take_from(state, choice.lots, index):
            return False
    state.registers[ABILITY] = ability.index
    return True
