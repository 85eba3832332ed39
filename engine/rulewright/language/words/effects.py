"""Steps that change stats."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Literal

from rulewright.english.clauses import Clause, Remark, Statement
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import YOU, Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import figure, series
from rulewright.language.core.facts import Access, Facts, Signal
from rulewright.language.core.families import AMOUNT, STEP, Amount, Step
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import GAME, Ref, Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import RAW, Reader, keyed, listed, whole
from rulewright.language.core.scope import RawValue, Scope, StatAmount
from rulewright.language.core.selecting import Loop, Selector, selector_of
from rulewright.language.core.voice import Voice
from rulewright.language.vocabulary.stats import COUNTABLE, HOLDERS, Stat, piece_stat, stat_named
from rulewright.language.words.formulas import as_rolled
from rulewright.language.words.paths import StatOf
from rulewright.language.words.selectors import just
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, control, effects
from rulewright.packs.tree import Map, Place

PIECES = selector_of("piece")


class OnSomeone(Step):
    who: Selector = part(
        selector_of("piece", "team"),
        "A name or a selector. If left out, `self`, or `you` for a team's stat. The game's stats take none.",
        None,
    )

    def settle_who(self, scope: Scope, kind: str = "piece") -> None:
        if kind == "game":
            if self.who is not None:
                scope.fail("misplaced", self.who.at, "a stat of the game is nobody's own", "Delete `who`.")
            self.who = just(GAME, RawValue(Map(self.at), "", ""))
            return
        if self.who is None:
            named = scope.given("self", "piece", self.at) if kind == "piece" else scope.given("you", "team", self.at)
            self.who = just(named, RawValue(Map(self.at), "", ""))
        if self.who.type != kind:
            fix = "Name a piece's team, as in `target.team`." if kind == "team" else "Select some `pieces`."
            scope.fail("wrong-type", self.who.at, f"this is done to a {kind}, and `who` is a {self.who.type}", fix)

    def complete(self, data: Map, scope: Scope) -> None:
        self.settle_who(scope)

    @property
    def defaults_to_self(self) -> bool:
        return self.who is not None and self.who.type == "piece" and self.who.at == self.at

    def each(self, to: Lowering, step: Callable[[int], state.Step]) -> state.Step:
        return self.who.lower_each(to, Loop(self.all_facts(but=self.who), None, self.who.in_order), step)

    def changing(self, *writes: Access, gives: tuple[Ref, ...] = (), emits: Iterable[Signal] = ()) -> Facts:
        """The facts of a step that makes these changes to `who`."""
        whose = self.who.member if self.who else None
        own = Facts(writes=tuple(write._replace(whose=whose) for write in writes), gives=gives, emits=tuple(emits))
        return Facts.sum([own, self.who.loop_facts(self.who.in_order)]) if self.who else own

    def tell(self, voice: Voice, body: Callable[[Referent], list[Statement]]) -> list[Statement]:
        return self.who.describe_each(voice, None, body)


def _read_amounts(raw: RawValue, scope: Scope) -> Mapping[str, Amount]:
    for entry in raw.entries():
        if entry.key in scope.catalogue.ids("stat"):
            stat_named(entry.raw_key(), scope, *COUNTABLE)
        elif entry.key in ("who", "as", "leave") and raw.key in ("gain", "lose", "set"):
            message = f"`{entry.key}` belongs beside `{raw.key}`, and not inside it"
            fix = f"Put it on a line of its own, lined up with `{raw.key}`."
            scope.fail("misplaced", entry.raw_key().at, message, fix)

    def read(entry: RawValue, scope: Scope) -> Amount:
        amount = AMOUNT.read(entry, scope)
        scope.amounts.append(StatAmount(str(raw.key), str(entry.key), amount))
        return amount

    return keyed(Reader(AMOUNT.schema, read), "stat").read(raw, scope)


AMOUNTS = Reader(keyed(AMOUNT, "stat").schema, _read_amounts)


def owner_of(stats: Mapping[str, Amount], at: Place, scope: Scope) -> str:
    """Whether these are a piece's stats, a team's or the game's."""
    owners = {scope.catalogue.peek(Ref("stat", name), "of") or "piece" for name in stats}
    if len(owners & HOLDERS.keys()) > 1:
        first, second, *_ = (owner for owner in HOLDERS if owner in owners)
        message = f"one step cannot change both a {first}'s stat and a {second}'s"
        scope.fail("wrong-type", at, message, "Split it in two.")
    return str(owners.pop()) if owners else "piece"


def describe_share(voice: Voice, stat: str, amount: Amount, whose: Referent, measure: str = "current") -> str:
    """So much of a stat; `all its life` if the amount is just that piece's own `measure` of it."""
    unit = voice.unit(stat)
    is_own = isinstance(amount, StatOf) and amount.measure == measure and voice.the(amount.owner) == whose
    if is_own and isinstance(amount, StatOf) and amount.pool and amount.pool.id == stat:
        return f"all {whose.possessive} {unit.plural}"
    quantity = amount.describe(voice)
    if voice.rules.of(Stat)[stat].is_ == "percent" and quantity.is_simple:
        return f"{quantity}% {unit.singular}"
    return quantity.of(unit)


def _setting(what: str, value: Quantity) -> str:
    said = str(value)
    is_relative = said.startswith((f"{what} plus ", f"{what} minus "))
    return f"{what} to {f'what it was{said.removeprefix(what)}' if is_relative else said}"


def _closed(share: str, who: Referent) -> str:
    """After `you gain 1 Point`, `it` would be that point."""
    return share + NEW_TOPIC * (who == YOU and share.startswith("1 "))


class Change(OnSomeone):
    operation: ClassVar[int]
    direction: ClassVar[Literal["up", "down", "set"]]
    signal: ClassVar[str] = ""
    amounts: Mapping[str, Amount]
    leave: int | None = None
    as_: RawValue | None = part(RAW, "A name, for later steps, for how much really changed.", None)
    result: Variable | None = None

    def complete(self, data: Map, scope: Scope) -> None:
        if self.as_ is not None:
            self.result = scope.declare(self.as_, "number", "result", self)
            if len(self.amounts) != 1:
                scope.fail("misplaced", self.as_.at, "`as` can name the change in one stat only", "Split the step.")
        self.settle_who(scope, owner_of(self.amounts, self.at, scope))

    def give_up(self, data: Map, scope: Scope) -> None:
        if self.as_ is not None:
            scope.declare(self.as_, "unknown", "result")

    def facts(self) -> Facts:
        facts = self._changing(*self.amounts)
        if self.result is None:
            return facts
        left = tuple(write._replace(change="") for write in facts.writes)  # how much changes depends on what is there
        return Facts.sum([facts, Facts(reads=left, tests=(left,) * (self.direction != "set"))])

    @property
    def is_games(self) -> bool:
        return self.who.member.origin == "game"

    def _changing(self, *stats: str) -> Facts:
        writes = (Access("stat", stat, change=self.direction) for stat in stats)
        return self.changing(*writes, emits=(Signal(self.signal, stat) for stat in stats if self.signal))

    def _reads_own_changes(self, to: Lowering) -> bool:
        """Whether the change to one stat would alter the amount for a later one."""
        stats = list(self.amounts)
        later = ((place, self.amounts[stat].all_facts()) for place, stat in enumerate(stats) if place)
        return any(to.interference.is_read(self._changing(*stats[:place]), facts) for place, facts in later)

    def lower(self, to: Lowering) -> state.Step:
        result = to.bind(self.result) if self.result else layout.NOTHING
        of_team = self.who.type == "team"
        first = [control.Store(to.bind(self.who.member), amounts.Constant(0))] if self.is_games else []
        first += [control.Store(result, amounts.Constant(0))] if self.result else []

        def change(who: int, stat: str, amount: Amount) -> state.Step:
            return effects.Change(
                to.world,
                self.operation,
                to.stats[stat],
                amount.lower_told(to),
                who,
                of_team,
                to.stats[stat].least if self.leave is None else self.leave,
                to.source,
                result,
            )

        together = control.AllAtOnce if self._reads_own_changes(to) else control.sequence
        step = self.each(to, lambda who: together([change(who, *item) for item in self.amounts.items()]))
        return control.sequence([*first, step])

    def describe(self, voice: Voice) -> list[Statement]:
        naming: list[Statement] = []
        if self.result is not None:
            (stat,) = self.amounts
            changed = f"{voice.unit(stat).plural} {self.participle(voice, stat)}"
            said = Quantity(f"the {changed}", each=changed.replace(voice.unit(stat).plural, voice.unit(stat).singular))
            if isinstance(self, Assign) or said in voice.numbers.values():
                naming = [Remark(f"call that amount {voice.letter_for(self.result)}", follows=True)]
            else:
                voice.numbers[self.result] = said
        changes = [item for item in self.amounts.items() if not item[1].is_nothing or isinstance(self, Assign)]
        if self.is_games:
            return [*(self._describe_games(voice, *change) for change in changes), *naming]
        return [*self.tell(voice, lambda who: [self.clause(voice, who, *change) for change in changes]), *naming]

    @property
    def reads_first(self) -> Node | None:
        is_once = len(self.amounts) == 1 and self.who.sole is not None and not self.who.sole.optional
        return next(iter(self.amounts.values())) if is_once else None

    def _describe_games(self, voice: Voice, stat: str, amount: Amount) -> Clause:
        name, said = voice.unit(stat).plural, as_rolled(amount, amount.describe(voice))
        if self.direction == "set":
            return Clause(None, "set", _setting(f"the {name}", said))
        floor = f", to no less than {figure(self.leave)}" if self.leave is not None else ""
        return Clause(None, "raise" if self.direction == "up" else "lower", f"the {name} by {said}{floor}")

    def clause(self, voice: Voice, who: Referent, stat: str, amount: Amount) -> Clause:
        raise NotImplementedError

    def participle(self, voice: Voice, stat: str) -> str:
        raise NotImplementedError


@STEP.word
class Gain(Change):
    """Adds to stats. A pool stops at its maximum, and a piece that lacks the pool gains nothing."""

    verb = "gain"
    example = "{gain: {life: 5}, who: target}"
    operation, direction, signal = effects.GAIN, "up", "gains"

    amounts: Mapping[str, Amount] = part(AMOUNTS, "How much of each stat.", key="gain")

    def clause(self, voice: Voice, who: Referent, stat: str, amount: Amount) -> Clause:
        verb = self.participle(voice, stat).removesuffix("ed")
        return Clause(who, verb, _closed(describe_share(voice, stat, amount, who, "missing"), who), "stat")

    def participle(self, voice: Voice, stat: str) -> str:
        pool = voice.rules.of(Stat)[stat]
        return "regained" if pool.is_ == "pool" else "gained"


@STEP.word
class Lose(Change):
    """Takes from stats, down to 0 or to the stat's `at_least`. A piece with a vital pool at 0 is removed once the whole
    action is over."""

    verb = "lose"
    example = "{lose: {life: 10}, who: target}"
    operation, direction, signal = effects.LOSE, "down", "loses"

    amounts: Mapping[str, Amount] = part(AMOUNTS, "How much of each stat.", key="lose")
    leave: int | None = part(whole(), "The least that must be left.", None)

    def clause(self, voice: Voice, who: Referent, stat: str, amount: Amount) -> Clause:
        floor = voice.rules.of(Stat)[stat].at_least
        keeping = f", keeping at least {figure(self.leave or 0)}" * (self.leave not in (None, floor))
        return Clause(who, "lose", _closed(describe_share(voice, stat, amount, who), who) + keeping, "stat")

    def participle(self, voice: Voice, stat: str) -> str:
        return "lost"


@STEP.word
class Assign(Change):
    """Sets stats to a value. It is neither a gain nor a loss, so no shield or trigger answers it."""

    verb = "set"
    example = "{set: {energy: 0}, who: target}"
    operation, direction = effects.ASSIGN, "set"

    amounts: Mapping[str, Amount] = part(AMOUNTS, "The new value of each stat.", key="set")
    as_: RawValue | None = part(RAW, "A name, for later steps, for the value that was really set.", None)

    def clause(self, voice: Voice, who: Referent, stat: str, amount: Amount) -> Clause:
        unit = voice.unit(stat).plural
        if voice.usage.is_yes_or_no(stat):
            return Clause(who, "stop", f"being {unit}") if amount.is_nothing else Clause(who, "become", unit)
        if amount.is_nothing and voice.rules.of(Stat)[stat].is_ == "pool":
            return Clause(who, "be left with", f"no {unit}", "stat")
        return Clause(
            None, "set", _setting(f"{who.possessive} {unit}", as_rolled(amount, amount.describe(voice))), "stat"
        )

    def participle(self, voice: Voice, stat: str) -> str:
        return "set"


@STEP.word
class Refill(OnSomeone):
    """Fills pools to their maximum, with no trigger and no line in the log."""

    verb = "refill"
    example = "{refill: [energy], who: {pieces: friendly}}"

    refill: tuple[Stat, ...] = part(listed(piece_stat("pool")), "The pools.")

    def facts(self) -> Facts:
        return self.changing(*(Access("stat", stat.id, change="up") for stat in self.refill))

    def lower(self, to: Lowering) -> state.Step:
        with to.block() as block:
            return effects.Refill(self.who.lower(to), [to.stats[stat.id] for stat in self.refill], block)

    def describe(self, voice: Voice) -> list[Statement]:
        pools = series(voice.unit(stat.id).plural for stat in self.refill)
        return self.tell(voice, lambda who: [Clause(who, "get", f"back all {who.possessive} {pools}")] if pools else [])
