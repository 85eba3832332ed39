"""Lowers statuses: hands each standing rule in play to the stat, event or ability that it bears on."""

from collections import defaultdict
from functools import cached_property
from graphlib import TopologicalSorter
from itertools import product
from typing import NamedTuple

from rulewright.language.checks.consistency import dependencies
from rulewright.language.core.facts import Access, Facts
from rulewright.language.core.families import Condition, Steps
from rulewright.language.core.lowering import Lowering, Reason
from rulewright.language.core.names import Ref
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.statuses import Modifier, Standing, Status
from rulewright.language.definitions.triggers import Occasion, Trigger
from rulewright.language.lowering.ground import terrain_rules
from rulewright.language.rules import Rules
from rulewright.language.words.formulas import lower_factor
from rulewright.machine.core import layout, state
from rulewright.machine.decisions import flow, upkeep
from rulewright.machine.model import standing, stats
from rulewright.machine.model.standing import Ban, Bans, Rule
from rulewright.machine.model.triggers import Channel, Listener
from rulewright.machine.nodes import amounts, control, filters, pieces, presences, selectors


class Source(NamedTuple):
    """One block of standing rules, and who it applies to."""

    status: Status
    rules: Standing
    presence: standing.Presence
    piece_class: int = layout.NOTHING

    @property
    def condition(self) -> Condition | None:
        """The status's `while`, which does not bear on the rules that a class adds to it."""
        return self.status.while_ if self.rules is self.status else None


class StandingLowering:
    def __init__(self, rules: Rules, to: Lowering) -> None:
        self.rules, self.to = rules, to
        self.statuses = [rules.statuses[name] for name in to.in_play["status"]]
        self._settle_presences()
        self.sources = [Source(status, status, to.under[status.id].presence) for status in self.statuses]
        for name, index in to.in_play["piece"].items():
            for status, own in rules.pieces[name].while_.items():
                presence = presences.ForClass(to.under[status].presence, to.world, index)
                self.sources.append(Source(rules.statuses[status], own, presence, index))
        self.sources += [Source(status, own, to.under[status.id].presence) for status, own in terrain_rules(rules, to)]

    def _settle_presences(self) -> None:
        to, auras = self.to, {status.ref for status in self.statuses if status.aura}
        order = (
            [ref for ref in TopologicalSorter(dependencies(self.rules)).static_order() if ref in auras] if auras else []
        )
        for status in [
            *(one for one in self.statuses if not one.aura),
            *(self.rules.statuses[ref.id] for ref in order),
        ]:
            to.under[status.id] = Rule(to.statuses[status.id], self._presence(status), layout.NOTHING, status.name)

    def _presence(self, status: Status) -> standing.Presence:
        to, lowered = self.to, self.to.statuses[status.id]
        if status.aura is not None:
            return presences.Aura(to.world, lowered, self._bind(status), status.aura.lower(to))
        if status.held_by in ("team", "board"):
            return standing.OnShared(lowered, to.world.board_record, to.world.stride * (status.held_by == "team"))
        return standing.InArea(lowered) if status.held_by == "area" else standing.OnPiece(lowered)

    def _bind(self, rules: Standing) -> int:
        """New registers for `self`, `you`, `other` and `amount`. Rules can nest, so none are shared."""
        register = self.to.source = self.to.bind(rules.self_, self.to.new_registers(4))
        self.to.bind(rules.you, register + 1)
        return register

    def _rule(self, source: Source) -> Rule:
        return Rule(
            self.to.under[source.status.id].status, source.presence, self._bind(source.rules), source.status.name
        )

    def _narrowed(self, source: Source) -> Source:
        """For modifiers and bans, a status with a condition is an aura that reaches its holder or no one."""
        if source.condition is None:
            return source
        to, holder = self.to, self._bind(source.rules)
        reached = pieces.OnePiece(holder, filters.Where(holder, source.condition.lower(to)))
        return source._replace(presence=presences.Aura(to.world, to.statuses[source.status.id], holder, reached))

    def _guarded(self, condition: Condition | None, body: state.Step) -> state.Step:
        return control.If(condition.lower(self.to), body, control.sequence([])) if condition else body

    # Prohibitions

    def _ban(self, source: Source, reason: Reason) -> Ban:
        presence = self._narrowed(source).presence
        rule = Rule(self.to.under[source.status.id].status, presence, layout.NOTHING, source.status.name)
        return Ban(rule, self.to.reason(reason))

    def bans_on(self, key: str) -> Bans:
        """The bans on `acting` or on `moving`."""
        sources = [source for source in self.sources if getattr(source.rules.forbid, key, False)]
        return Bans([self._ban(one, Reason("acting" if key == "acting" else "moving", one.status)) for one in sources])

    @cached_property
    def _forbidding(self) -> list[Source]:
        return [one for one in self.sources if one.rules.forbid]

    def bans_for(self, ability: Ability, key: str) -> Bans | None:
        """The bans on `using` an ability, or on `targeting_by` it."""
        sources = [one for one in self._forbidding if ability.is_among(getattr(one.rules.forbid, key))]
        if key == "using" and ability.is_teams:
            sources = [one for one in sources if one.rules is one.status and one.status.held_by in ("team", "board")]
        bans = [self._ban(one, Reason("using" if key == "using" else "targeting", one.status)) for one in sources]
        return Bans(bans) if bans else None

    def walls(self) -> list[standing.Wall]:
        return [
            standing.Wall(
                self.to.statuses[status.id], forbid.entering, forbid.leaving, self.to.reason(Reason("crossing", status))
            )
            for status in self.statuses
            if (forbid := status.forbid) and (forbid.entering or forbid.leaving)
        ]

    # Modifiers

    def fill_stats(self) -> None:
        modifiers: dict[tuple[str, bool], list[stats.Modifier]] = defaultdict(list)
        for source in self.sources:
            for of_loss, changes in ((False, source.rules.modify), (True, source.rules.modify_loss)):
                for stat, modifier in changes.items():
                    modifiers[stat, of_loss] += self._modifiers(source, modifier)
        for name, stat_node in self.to.stats.items():
            shields = [self.to.statuses[one.id] for one in self.statuses if one.absorbs and one.absorbs.id == name]
            stat_node.fill(modifiers[name, False], modifiers[name, True], shields)

    def _modifiers(self, source: Source, modifier: Modifier) -> list[stats.Modifier]:
        to, rule = self.to, self._rule(self._narrowed(source))
        if isinstance(modifier.becomes, Ref):
            role, name = modifier.becomes
            return [stats.Modifier(rule, stats.BECOMES, amounts.Constant(to.in_play[role][name]), 1)]
        parts = (
            (modifier.becomes, stats.BECOMES, 1),
            (modifier.plus, stats.PLUS, 1),
            (modifier.minus, stats.PLUS, -1),
            (modifier.at_least, stats.AT_LEAST, 1),
            (modifier.at_most, stats.AT_MOST, 1),
        )
        lowered = [
            stats.Modifier(rule, operation, amount.lower(to), sign) for amount, operation, sign in parts if amount
        ]
        if modifier.times is not None:
            lowered.append(stats.Modifier(rule, stats.TIMES, *lower_factor(modifier.times, to)))
        return lowered

    # Regular work

    def upkeep(self, of_rounds: bool, first: list[str], in_order: bool) -> flow.Instruction:
        to = self.to
        keys = (
            {"each_round": layout.ROUNDS}
            if of_rounds
            else {"each_turn": layout.TURNS, "each_own_turn": layout.OWN_TURNS}
        )
        works: dict[str, list[tuple[Source, Steps, int]]] = defaultdict(list)
        for source, (key, unit) in product(self.sources, keys.items()):
            if (steps := getattr(source.rules, key)).all:
                works[source.status.id].append((source, steps, unit))
        order = dict.fromkeys(
            [
                *(name for name in first if name in works),
                *sorted(works, key=lambda name: (name not in to.statuses, name)),
            ]
        )
        loops = [self._work_loop(works[name][0][0].status, works[name], in_order) for name in order]
        to.source = layout.NOTHING
        return upkeep.Upkeep(to.world, [to.under[name].status for name in order], loops)

    def _work_loop(self, status: Status, works: list[tuple[Source, Steps, int]], in_order: bool) -> state.Step:
        to, lowered, piece = self.to, self.to.under[status.id].status, self.to.new_registers()
        under: selectors.Selector = pieces.Holders(to.world, lowered)
        if status.aura is not None or status.held_by != "piece":
            under = pieces.Pieces(to.world, layout.ANY, layout.YOU, filters.Under(to.world, [to.under[status.id]], 0))
        whose = works[0][0].rules.self_ if status.held_by == "piece" and status.aura is None else None
        stands = (Access("terrain"), Access("cell", whose=works[0][0].rules.self_)) * (status.held_by == "terrain")
        still_held = Facts(reads=(Access("status", status.id, whose), *stands))
        facts = Facts.sum([still_held, *(steps.all_facts() for _, steps, _ in works)])
        interferes = not in_order and to.interference.interferes(facts, {source.rules.self_ for source, _, _ in works})
        order = layout.BY_CELL if in_order else to.piece_order(facts, interferes)
        with to.block() as block:
            each = [
                upkeep.Work(self._rule(one), self._guarded(one.condition, steps.lower(to)), unit, one.piece_class)
                for one, steps, unit in works
            ]
            body = upkeep.Works(to.world, lowered, status.aura is not None or status.held_by == "terrain", piece, each)
            return (control.ForAll if interferes else control.ForEach)(under, block, order, piece, body)

    # Events

    def fill_channels(self) -> None:
        listeners: dict[Channel, list[Listener]] = defaultdict(list)
        known = self.to.world.listeners
        for source in self.sources:
            endings = source.status.until if source.rules is source.status else ()
            for occasion in (*source.rules.triggers, *endings):
                rule = self._rule(source)
                body = self._body(occasion, rule, source.condition) if isinstance(occasion, Trigger) else None
                known.append(Listener(len(known), rule, body, occasion.when.kind == "defeated"))
                for channel in self._channels(occasion, source.status):
                    listeners[channel].append(known[-1])
        for channel, waiting in listeners.items():
            # A status that an event both triggers and ends still gets its trigger
            channel.fill(sorted(waiting, key=lambda listener: listener.body is None))

    def _body(self, trigger: Trigger, rule: Rule, condition: Condition | None) -> state.Step:
        to = self.to
        to.bind(trigger.other, rule.register + 2)
        to.bind(trigger.amount, rule.register + 3)
        if trigger.when.kind in ("defeated", "ended"):
            to.last_stacks = {(rule.status.index, rule.register): rule.register + 3}
        body = self._guarded(condition, self._guarded(trigger.if_, trigger.do.lower(to)))
        to.last_stacks = {}
        return body

    def _channels(self, occasion: Occasion, status: Status) -> list[Channel]:
        to, (kind, subject, outcome) = self.to, occasion.when
        if subject is None:
            plain = {
                "defeated": to.world.on_defeat,
                "defeats": to.world.on_victory,
                "moves": to.world.on_move,
                "enters": to.world.on_enter,
            }
            return [plain.get(kind) or to.world.channel(kind, to.statuses[status.id].index)]
        if kind == "uses":
            return [
                to.channel(name) for name in to.in_play["ability"] if self.rules.abilities[name].is_among((subject,))
            ]
        if kind == "receives":
            return [to.channel(kind, subject.id)]
        if kind == "outcome":
            return [to.channel(subject.id, outcome, occasion.role)]
        return [to.world.channel(kind, to.stats[subject.id].index)]
