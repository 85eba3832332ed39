"""Amounts that count or measure something in the position."""

from dataclasses import replace

from rulewright.english.nouns import Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import plural_of, series
from rulewright.language.core.facts import NO_FACTS, Access, Facts, cells_of
from rulewright.language.core.families import AMOUNT, Amount, without_dice
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import PLACED, Reader, by_type, names, ref, variable
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import COUNTABLE, Stat, stat_named
from rulewright.language.words.aims import AIM, Aim
from rulewright.machine.core import state
from rulewright.machine.nodes import amounts, bodies
from rulewright.packs.tree import Map

COUNT_LABEL = "counted"  # in the log, for a count of things of no one sort
COUNTED = selector_of("piece", "cell", "area", "team", "ability", "status", "card")


@AMOUNT.word
class Count(Amount):
    """How many things a selector finds."""

    verb = "count"
    example = "{count: {pieces: ally, within: nearby}}"

    count: Selector = part(COUNTED, "What to count.")

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        return self.count.lower_count(to)

    def describe(self, voice: Voice) -> Quantity:
        if only := self.count.describe_only(voice):
            return Quantity(f"(1 if {only[1]}, and otherwise 0)")
        sort = self.count.describe_fully(voice)
        is_whole_side = [trait.before for trait in sort.traits] == ["friendly"] and not sort.proviso
        if is_whole_side and self.count.type == "piece" and not sort.counting and voice.usage.has_allies:
            if voice.usage.lines:  # where a side is also a part of the board
                sort = replace(sort, counting=f"{voice.you.possessive} own")
            else:
                sort = replace(sort, traits=(Trait.placed(f"on {voice.you.possessive} side"),))
        return Quantity(f"the number of {sort.many}", each=sort.each.removeprefix("each "))

    def label(self, to: Lowering) -> str:
        sorts = self.count.named_sorts
        return plural_of(to.name(sorts[0])) if len(sorts) == 1 else COUNT_LABEL


def _read_summed(raw: RawValue, scope: Scope) -> Stat | Amount:
    if isinstance(raw.value, Map) or "." in raw.text:
        return AMOUNT.read(raw, scope)
    return stat_named(raw, scope, *COUNTABLE)


@AMOUNT.word
class Total(Amount):
    """The sum of one stat, or of any amount, over some pieces, teams or cells."""

    verb = "total"
    example = "{total: life, over: {pieces: friendly}}"
    read_last = ("total",)

    total: Stat | Amount = part(
        Reader(by_type("object", AMOUNT.schema, names("stat")), _read_summed),
        "The stat to add up; or an amount, in which each is `it`, or has the selector's `as` for a name.",
    )
    over: Selector = part(selector_of("piece", "team", "cell"), "The pieces, teams or cells.")
    each: Variable

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name != "total":
            return scope
        inner = without_dice(scope)
        kind = "unknown" if failed else self.over.type
        self.each = inner.implicit(self.over.as_.text if not failed and self.over.as_ else "it", kind, "member")
        if not failed:
            self.over.annotate(self.each)
        return inner

    def complete(self, data: Map, scope: Scope) -> None:
        if isinstance(self.total, Stat):
            self.total.check_is_of(self.over.type, data.place("total"), scope)

    def facts(self) -> Facts:
        return (
            Facts(reads=(Access("stat", self.total.id, self.over.sole),)) if isinstance(self.total, Stat) else NO_FACTS
        )

    def all_facts(self, but: object = None) -> Facts:
        facts = super().all_facts(but)
        return facts if isinstance(self.total, Stat) else facts.renamed({self.each: None})

    def lower(self, to: Lowering) -> state.Amount:
        selector, total = self.over.lower(to), self.total
        if isinstance(total, Stat) and total.of == "piece":
            return amounts.Total(selector, to.stats[total.id])
        register = to.bind(self.each)
        term = amounts.TeamSlot(to.world, register, to.stats[total.id]) if isinstance(total, Stat) else total.lower(to)
        return amounts.TotalOver(selector, register, term)

    def describe(self, voice: Voice) -> Quantity:
        sort, extra = self.over.describe_apart(voice)
        if isinstance(self.total, Stat):
            return Quantity(
                f"the total {voice.unit(self.total.id).plural} of {series(filter(None, [extra, f'all {sort.many}']))}"
            )
        with voice.visiting(sort.name, self.total.variables() - {self.each}) as text:
            voice.call(self.each, voice.new_referent(text, pronoun=False))
            return Quantity(
                f"the sum (for {series(filter(None, [extra, sort.each]))}) of {self.total.describe(voice).grouped}"
            )


@AMOUNT.word
class Stacks(Amount):
    """How many stacks of a status a piece is under: 1 for a status that does not stack, and 0 without it."""

    verb = "stacks"
    example = "{stacks: stunned, who: target}"

    stacks: Ref = part(ref("status"), "The status.")
    who: Variable = part(variable("piece"), "The piece; `self` if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.who = self.who or scope.given("self", "piece", self.at)

    def facts(self) -> Facts:
        return Facts(reads=(Access("status", self.stacks.id, self.who),))

    def lower(self, to: Lowering) -> state.Amount:
        if kept := to.last_stacks.get((to.statuses[self.stacks.id].index, to.held[self.who])):
            return amounts.Register(kept)
        return amounts.Stacks(to.held[self.who], to.under[self.stacks.id])

    def label(self, to: Lowering) -> str:
        return to.name(self.stacks)

    def describe(self, voice: Voice) -> Quantity:
        held = f"of {voice.link(self.stacks)} on {voice.the(self.who)}"
        return Quantity(f"the number of stacks {held}", each=f"stack {held}")


def lower_distance(to: Lowering, start: int, end: int) -> state.Amount:
    large = to.ground.bodies
    return bodies.Gap(large, start, end) if large else amounts.Distance(to.board, start, end)


@AMOUNT.word
class Distance(Amount):
    """How many cells apart two things are. A diagonal step counts as 1."""

    verb = "distance_to"
    example = "{distance_to: target}"

    distance_to: Variable = part(PLACED, "A piece, cell or area.")
    from_: Variable = part(PLACED, "Where to measure from; `self` if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        self.from_ = self.from_ or scope.given("self", "piece", self.at)

    def facts(self) -> Facts:
        return Facts(reads=cells_of(self.from_, self.distance_to))

    def lower(self, to: Lowering) -> state.Amount:
        return lower_distance(to, to.cell_ref(self.from_), to.cell_ref(self.distance_to))

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(f"the distance from {voice.the(self.from_)} to {voice.the(self.distance_to).text}")

    def measured_from(self, end: Variable) -> Variable | None:
        others = [one for one in (self.from_, self.distance_to) if one is not end]
        return others[0] if len(others) == 1 else None


@AMOUNT.word
class CostTo(Amount):
    """The `cost` of the cheapest open way by which a reach gets to a cell."""

    verb = "cost_to"
    example = "{cost_to: place, by: nearby}"

    cost_to: Variable = part(PLACED, "A cell or piece.")
    by: Aim = part(AIM, "The reach.")
    from_: Variable | None = part(PLACED, "Where to start from; `self` if left out.", None)
    as_seen_by: Variable | None = part(
        variable("piece", "team"), "Whose forward, side and enemies the reach means; yours if left out.", None
    )

    def complete(self, data: Map, scope: Scope) -> None:
        self.by.start_from(self.from_, scope, self.as_seen_by)

    def facts(self) -> Facts:
        return Facts(reads=cells_of(self.cost_to))

    def lower(self, to: Lowering) -> state.Amount:
        is_move = getattr(self.cost_to.about, "mover", None) is self.by.start
        return amounts.WayCost(self.by.lower(to, is_move), to.cell_ref(self.cost_to))

    def describe(self, voice: Voice) -> Quantity:
        start = "" if voice.is_self(self.by.start) else f" from {voice.the(self.by.start)}"
        means = f"{self.by.describe_means(voice)} {self.by.describe_viewpoint(voice)}".strip()
        return Quantity(f"what it costs to reach {voice.the(self.cost_to)}{start} by {means}")
