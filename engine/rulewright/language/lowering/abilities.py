"""Lowers an ability. Each test of its legality is made as soon as the choices that it needs are known."""

from collections.abc import Callable
from fractions import Fraction
from itertools import takewhile

from rulewright.language.core.families import Amount
from rulewright.language.core.lowering import Lowering, Reason
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node
from rulewright.language.core.selecting import Selector
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.usable import Usable
from rulewright.language.words.aims import Aim
from rulewright.language.words.amounts import CostTo
from rulewright.language.words.board_steps import Moving
from rulewright.language.words.off_board import Numbers
from rulewright.language.words.paths import StatOf
from rulewright.language.words.piece_tests import Located
from rulewright.language.words.selectors import Cells
from rulewright.machine.core import layout, state
from rulewright.machine.decisions import abilities
from rulewright.machine.decisions.checks import (
    Check,
    Checks,
    Cost,
    FixedCost,
    InSight,
    MayMove,
    NotBanned,
    Requires,
    Rested,
    TeamNotBanned,
)
from rulewright.machine.decisions.lookahead import RequiresAfter
from rulewright.machine.decisions.questions import Cancellable, Suits
from rulewright.machine.model.standing import Bans
from rulewright.machine.nodes import amounts, by_cell, cards, conditions, control, history, lots, selectors


def rest_of(ability: Ability) -> Usable | None:
    """The ability or its type, whichever limits how often it is used."""
    return next((source for source in (ability, ability.type) if source.once_per or source.cooldown), None)


class AbilityLowering:
    def __init__(self, ability: Ability, to: Lowering, bans: Callable[[Ability, str], Bans | None]) -> None:
        self.ability, self.to, self.bans = ability, to, bans
        self.levels = {choice.member: level for level, choice in enumerate(ability.choose.values(), 1)}
        self.checks: list[list[Check]] = [[] for _ in range(len(self.levels) + 1)]
        self.costs: list[Cost] = []
        self.cheapest: list[Check] = []

    def lower(self, rest_slot: int) -> abilities.Ability:
        ability, to = self.ability, self.to
        to.source = layout.NOTHING if ability.is_teams else layout.SELF
        for source in (ability, ability.type):
            to.bind(source.self_, layout.SELF)
            to.bind(source.you, layout.YOU)
        for member, level in self.levels.items():
            to.bind(member, layout.CHOICE + level - 1)
        if barred := self.bans(ability, "using"):
            self.checks[0].append(
                TeamNotBanned(to.world, barred) if ability.is_teams else NotBanned(layout.SELF, barred)
            )
        playing = self._playing()
        rest = self._rest(rest_slot)
        self._add_costs()
        self._link_costs()
        self._add_requirements()
        self._add_moves()
        self._add_outcomes()
        if to.has_questions:
            self.checks[-1].append(Suits(to.in_play["ability"][ability.id], to.reason(Reason("answer", None))))
        choices = [self._choice(name, choice) for name, choice in ability.choose.items()]
        is_exact = any(isinstance(choice.lots, lots.ExactLots) for choice in choices)
        ends_turn = ability.turn_ending
        noted = [history.NoteUse(to.history, to.in_play["ability"][ability.id])] if to.history else []
        asked = len(to.questions)
        body = control.sequence([*noted, *playing, self._body()])
        if len(to.questions) > asked:
            to.asking.add(body)
        return abilities.Ability(
            to.in_play["ability"][ability.id],
            _all(self.checks[0]),
            _all(self.cheapest),
            choices,
            self.costs,
            rest,
            body,
            ends_turn.lower(to) if ends_turn else conditions.Fixed(False),
            to.channel(ability.id),
            not is_exact and all(_is_steady(choice, to) for choice in ability.choose.values()),
        )

    def _body(self) -> state.Step:
        ability, to = self.ability, self.to
        to.ability, asked = ability.ref, len(to.questions)
        steps = control.sequence([ability.type.beforehand.lower(to), ability.do.lower(to)])
        steps = Cancellable(steps) if len(to.questions) > asked else steps
        afterwards, to.ability = ability.type.afterwards.lower(to), None
        return control.sequence([steps, afterwards])

    def _level(self, *nodes: Node) -> int:
        return max((self.levels.get(name, 0) for node in nodes for name in node.variables()), default=0)

    def _playing(self) -> list[state.Step]:
        """For a card: the step that plays a copy, once it is checked that the team has one."""
        ability, to = self.ability, self.to
        zone, after = ability.source_zone, ability.goes_to or ability.type.goes_to
        if zone is None:
            return []
        face, source = to.in_play["card"][ability.id], ability.pile(zone, to.catalogue).lower(to)
        gone = cards.PileOf([to.piles.gone] * (to.teams + 1), layout.YOU, cards.TEAM_IN)
        target = ability.pile(after, to.catalogue).lower(to) if after else gone
        self.checks[0].insert(0, Requires(cards.Holds(source, face), to.reason(Reason("card", zone))))
        return [cards.PutOne(to.piles, amounts.Constant(face), source, target, False, to.piles.everyone)]

    def _rest(self, slot: int) -> Rested | None:
        source = rest_of(self.ability)
        if source is None:
            return None
        if source.cooldown is not None:
            in_rounds, wait = source.cooldown.in_rounds, source.cooldown.rounds + source.cooldown.turns + 1
        else:
            in_rounds, wait = source.once_per == "round", layout.LARGEST if source.once_per == "game" else 1
        clock, reason = layout.ROUND if in_rounds else layout.TURN, self.to.reason(Reason("rest", source))
        rest = Rested(self.to.world, slot, clock, wait, reason)
        self.checks[0].append(rest)
        return rest

    def _add_costs(self) -> None:
        ability = self.ability
        for stat in {**ability.type.cost, **ability.cost}:
            prices = [source.cost[stat] for source in (ability.type, ability) if stat in source.cost]
            of_team = self.to.catalogue.peek(Ref("stat", stat), "of") == "team"
            payer = layout.YOU if of_team else layout.SELF
            self._add_cost(payer, stat, prices, self._level(*prices), ability.paid.get(stat))
            if len(prices) == 1:
                self._add_cheapest(self.costs[-1], prices[0])
        for level, choice in enumerate(ability.choose.values(), 1):
            for stat, price in choice.pays.items():
                self._add_cost(self.to.held[choice.member], stat, [price], level, None)

    def _add_cost(self, payer: int, stat: str, prices: list[Amount], level: int, paid: Variable | None) -> None:
        to = self.to
        price = prices[0].lower(to)
        for more in prices[1:]:
            price = amounts.Sum(price, more.lower(to), 1, None)
        reason = to.reason(Reason("cost", (stat, payer, register := to.bind(paid))))
        cost = Cost(to.world, payer, payer == layout.YOU, to.stats[stat], price, register, reason)
        self.costs.append(cost)
        self.checks[level].append(cost)

    def _add_cheapest(self, cost: Cost, price: Amount) -> None:
        if isinstance(price, CostTo) and not self._level(price.by) and price.by.start not in self.levels:
            to, least = self.to, amounts.CheapestWay(price.by.lower(self.to))
            self.cheapest.append(Cost(to.world, cost.payer, cost.of_team, cost.stat, least, cost.paid, cost.reason))

    def _link_costs(self) -> None:
        """One piece may turn out to be the payer of several costs in one stat."""
        last: dict[int, Cost] = {}
        for cost in (check for level in self.checks for check in level if isinstance(check, Cost)):
            cost.earlier, last[cost.stat.index] = last.get(cost.stat.index), cost
        self.checks = [[self._quickest(check) for check in level] for level in self.checks]

    def _quickest(self, check: Check) -> Check:
        if not isinstance(check, Cost) or check.earlier or check.fixed <= max(0, check.stat.least):
            return check
        return check if self.to.interference.is_modified(list(self.to.stats)[check.stat.index]) else FixedCost(check)

    def _add_requirements(self) -> None:
        for source in (self.ability.type, self.ability):
            if source.requires is not None:
                reason = self.to.reason(Reason("requires", source.requires))
                self.checks[self._level(source.requires)].append(Requires(source.requires.lower(self.to), reason))

    def _add_outcomes(self) -> None:
        to, number = self.to, self.to.in_play["ability"][self.ability.id]
        for source in (self.ability.type, self.ability):
            if source.requires_after is not None:
                condition, reason = source.requires_after.lower(to), to.reason(Reason("after", source.requires_after))
                self.checks[-1].append(RequiresAfter(to.world, to.repertoire, number, condition, reason))

    def _add_moves(self) -> None:
        """Once a step may have ended a status, what is forbidden now says nothing about the moves that follow."""
        if _may_end_status(self.ability.type.beforehand):
            return
        for step in takewhile(lambda step: not _may_end_status(step), self.ability.do.all):
            if isinstance(step, Moving) and not step.forced and self.to.world.hindered:
                for piece, place in step.journeys():
                    check = MayMove(self.to.world, self.to.held[piece], self.to.cell_ref(place))
                    self.checks[max(self.levels.get(piece, 0), self.levels.get(place, 0))].append(check)

    def _choice(self, name: str, choice: Selector) -> abilities.Choice:
        register, level = self.to.held[choice.member], self.levels[choice.member]
        checks = self.checks[level]
        if choice.type == "piece" and choice.targets and (barred := self.bans(self.ability, "targeting_by")):
            checks = [NotBanned(register, barred), *checks]
        if choice.type == "piece" and self.to.secrets and self.to.secrets.fog:
            checks = [InSight(self.to.secrets.fog, register, self.to.reason(Reason("unseen", name))), *checks]
        selector = self._numbers(choice) if isinstance(choice, Numbers) else choice.lower(self.to)
        on_board = choice.type in ("piece", "cell", "area") and not choice.optional
        block = self.to.choice_block(level) if on_board else layout.NOTHING
        reason = self.to.reason(Reason("choice", name))
        drawn = self._lots(choice, selector, block)
        return abilities.Choice(
            register, selector, drawn, choice.type == "piece", choice.optional, _all(checks), reason, block
        )

    def _lots(self, choice: Selector, lowered: selectors.Selector, block: int) -> selectors.Selector:
        aim = choice.within if isinstance(choice, Located) else None
        if aim is None or (isinstance(aim.reach, StatOf) and aim.reach.owner.origin != "self"):
            return lowered
        if isinstance(lowered, by_cell.Reached) and aim.may_lower_to_path(self.to):
            return lots.PathLots(lowered)
        if not isinstance(lowered, by_cell.PiecesInReach):
            return lowered
        if self.levels[choice.member] == 1 < len(self.levels) and not choice.optional:
            return lots.ExactLots(lowered, block)  # a piece that is out of reach would waste every later number
        return lots.NearbyLots(lowered) if _has_steady_reach(aim, self.to) else lowered

    def _numbers(self, choice: Numbers) -> selectors.Selector:
        caps = [self._affordable(stat, *cost) for stat, cost in self.ability.rates(choice.member).items()]
        return choice.lower_affordable(self.to, caps, choice.up_to is None or not self._level(choice.up_to))

    def _affordable(self, stat: str, rate: Fraction, free: int) -> state.Amount:
        """The largest number whose price, rounded down, the piece can pay."""
        to = self.to
        held: state.Amount = amounts.Spendable(layout.SELF, to.stats[stat])
        if to.catalogue.peek(Ref("stat", stat), "of") == "team":
            held = amounts.TeamSlot(to.world, layout.YOU, to.stats[stat])
        if to.stats[stat].least:
            held = amounts.Limit(held, amounts.Constant(0), True, None)
        if rate.denominator > 1:
            held = amounts.Product(held, amounts.Constant(rate.denominator), 1, False, None)
            held = amounts.Sum(held, amounts.Constant(rate.denominator - 1), 1, None)
        if rate.numerator != 1:
            held = amounts.Product(held, amounts.Constant(1), rate.numerator, False, None)
        return amounts.Sum(held, amounts.Constant(free), 1, None) if free else held


def _may_end_status(step: Node) -> bool:
    return any(signal.kind == "ended" for signal in step.all_facts().emits)


def _is_steady(choice: Selector, to: Lowering) -> bool:
    if isinstance(choice, Cells) and choice.within:
        return _has_steady_reach(choice.within, to)
    return not isinstance(choice, Numbers) and choice.type != "card"


def _has_steady_reach(aim: Aim, to: Lowering) -> bool:
    if aim.may_lower_to_path(to):
        return False
    stats = aim.reach.candidates if isinstance(aim.reach, StatOf) else ()
    return len(stats) < 2 and not any(to.interference.is_modified(stat.id) for stat in stats)


def _all(checks: list[Check]) -> Check | None:
    rest = _all(checks[1:]) if checks else None
    return Checks(checks[0], rest) if rest else checks[0] if checks else None
