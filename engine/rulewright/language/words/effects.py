"""Steps that change stats and statuses."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Literal, cast

from rulewright.english.clauses import Clause, Remark, Statement
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import YOU, Noun, Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import figure, series
from rulewright.language.core.facts import Access, Facts, Signal, cells_of
from rulewright.language.core.families import AMOUNT, STEP, Amount, Loop, Selector, Step, selector_of
from rulewright.language.core.lowering import UNITS, Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import RAW, Reader, by_type, keyed, listed, names, tag, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import STATUS, Voice
from rulewright.language.vocabulary.stats import COUNTABLE, Stat, piece_stat, stat_named
from rulewright.language.words.amounts import PLACED
from rulewright.language.words.durations import DURATION, Duration
from rulewright.language.words.paths import StatOf
from rulewright.language.words.selectors import Just, just
from rulewright.machine.core import layout, state
from rulewright.machine.model import standing
from rulewright.machine.nodes import amounts, control, effects
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Place

PIECES = selector_of("piece")


class OnSomeone(Step):
    who: Selector = part(selector_of("piece", "team"), "To whom: a name or a selector; `self` if left out.", None)

    def settle_who(self, scope: Scope, kind: str = "piece") -> None:
        if self.who is None:
            named = scope.given("self", "piece", self.at) if kind == "piece" else scope.given("you", "team", self.at)
            self.who = just(named, RawValue(Map(self.at), "", ""))
        if self.who.type != kind:
            fix = "Name a piece's team, as in `target.team`." if kind == "team" else "Select some `pieces`."
            scope.fail("wrong-type", self.who.at, f"this is done to a {kind}, and `who` is a {self.who.type}", fix)

    def complete(self, data: Map, scope: Scope) -> None:
        self.settle_who(scope)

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
    return keyed(AMOUNT, "stat").read(raw, scope)


AMOUNTS = Reader(keyed(AMOUNT, "stat").schema, _read_amounts)


def owner_of(stats: Mapping[str, Amount], at: Place, scope: Scope) -> str:
    """Whether these are a piece's stats or a team's."""
    owners = {scope.catalogue.peek(Ref("stat", name), "of") or "piece" for name in stats}
    if len(owners) > 1:
        scope.fail("wrong-type", at, "one step cannot change both a piece's stat and a team's", "Split it in two.")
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
        return control.sequence([control.Store(result, amounts.Constant(0)), step]) if self.result else step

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
        return [*self.tell(voice, lambda who: [self.clause(voice, who, *change) for change in changes]), *naming]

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
        return Clause(who, verb, describe_share(voice, stat, amount, who, "missing"), "stat")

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
        return Clause(who, "lose", describe_share(voice, stat, amount, who) + keeping, "stat")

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
        if amount.is_nothing and voice.rules.of(Stat)[stat].is_ == "pool":
            return Clause(who, "be left with", f"no {unit}", "stat")
        return Clause(None, "set", f"{who.possessive} {unit} to {amount.describe(voice)}", "stat")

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


def held_by(status: Ref, scope: Scope) -> str:
    return str(scope.catalogue.peek(status, "held_by") or "piece")


class OnHolder(OnSomeone):
    cell: Variable | None = part(PLACED, "For an area's status: the area, or a cell or piece.", None, "at")
    you: Variable

    def settle_holder(self, holder: str, data: Map, scope: Scope) -> None:
        self.you = scope.given("you", "team", self.at)
        for key in ("who", "at"):
            if key in data and holder not in (("piece", "team") if key == "who" else ("area",)):
                fix = {"area": "Use `at`.", "board": "Delete it."}.get(holder, "Use `who`.")
                scope.fail(
                    "misplaced", data.key_place(key), f"`{key}` does not suit a status held by the {holder}", fix
                )
        if holder in ("piece", "team"):
            self.settle_who(scope, holder)

    def on_holders(self, to: Lowering, step: Callable[[int], state.Step]) -> state.Step:
        if self.who is not None:
            return self.each(to, step)
        return step(to.cell_ref(self.cell) if self.cell else to.held[self.you])


def read_status(raw: RawValue, scope: Scope) -> Ref | Variable:
    """An id, `this`, or the name of a procedure's input or of a status being visited."""
    if raw.text == "this" and scope.owner.role == "status":
        return scope.mention(scope.owner, raw.at)
    return scope.variable(raw, "status") if raw.text in scope.names else scope.ref(raw, "status")


def status_ids(status: Ref | Variable) -> tuple[str, ...]:
    """Each that it may be."""
    return (status.id,) if isinstance(status, Ref) else cast(tuple[str, ...], status.about)


def describe_status(status: Ref | Variable, voice: Voice) -> str:
    return voice.link(status) if isinstance(status, Ref) else voice.the(status).text


def _read_given(raw: RawValue, scope: Scope) -> Ref | Variable:
    named = scope.names.get(raw.text)
    shares_a_name = named is not None and named.type not in ("status", "unknown")
    return scope.ref(raw, "status") if shares_a_name else read_status(raw, scope)


def check_held_by_piece(status: Ref, at: Place, scope: Scope) -> None:
    if (holder := held_by(status, scope)) != "piece":
        scope.fail("wrong-type", at, f"{quoted(status.id)} is held by the {holder}, not by a piece")


@STEP.word
class Give(OnHolder):
    """Puts a status on pieces, a team, an area or the board, whichever the status says that it is `held_by`."""

    verb = "give"
    example = "{give: stunned, who: target, lasts: {turns: 2}}"

    give: Ref | Variable = part(
        Reader(names("status"), _read_given),
        "The status. A procedure's input, or a status being visited, can be given to pieces.",
    )
    lasts: Duration | None = part(DURATION, "How long, in place of what the status says.", None)
    stacks: Amount | None = part(AMOUNT, "How many stacks; 1 if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if isinstance(self.give, Variable):
            self.give.is_given = True
        holder = held_by(self.give, scope) if isinstance(self.give, Ref) else "piece"
        self.settle_holder(holder, data, scope)
        if holder == "area" and self.cell is None:
            self.cell = scope.given("self", "piece", self.at)

    def facts(self) -> Facts:
        ids = status_ids(self.give)
        writes = (Access("status", name, change="set" if self.lasts or self.stacks else "up") for name in ids)
        gives = (self.give,) if isinstance(self.give, Ref) else ()
        own = self.changing(*writes, gives=gives, emits=(Signal("gained", name) for name in ids))
        return Facts.sum([own, Facts(reads=cells_of(self.cell))])

    def lower(self, to: Lowering) -> state.Step:
        status = to.statuses[self.give.id if isinstance(self.give, Ref) else str(to.known[self.give])]
        stacks = self.stacks.lower(to) if self.stacks else amounts.Constant(1)
        lasts, unit = (self.lasts.amount.lower(to), UNITS[self.lasts.unit]) if self.lasts else (None, layout.TURNS)
        you = to.held[self.you]
        return self.on_holders(to, lambda who: effects.Give(to.world, status, who, you, stacks, lasts, unit, to.source))

    def describe(self, voice: Voice) -> list[Statement]:
        status = voice.usage.status(self.give.id) if isinstance(self.give, Ref) else None
        name, lasts = describe_status(self.give, voice), self.lasts or (status and status.lasts)
        time = f" {lasts.describe(voice)}" if lasts else ""
        stacks = self.stacks.describe(voice) if self.stacks else Quantity("1", is_figure=True)
        is_counted = str(stacks) != "1" or (status is not None and status.again == "stack")
        if is_counted:
            name = stacks.of(Noun(f"stack of {name}", f"stacks of {name}"))
        if self.who is None:
            if self.cell is None:
                return [Clause(Referent(name + NEW_TOPIC, plural=str(stacks) != "1"), "be", f"in force{time}")]
            return [Clause(None, "put", f"{name} {voice.toward(self.cell, 'on')}{time}")]
        if isinstance(self.who, Just) and voice.the(self.who.variable) == YOU:
            return [Clause(Referent(f"your {voice.team.singular}{NEW_TOPIC}"), "gain", name + time)]
        if status is None or not status.is_adjective or is_counted:
            return self.tell(voice, lambda who: [Clause(who, "gain", name + time, "" if time else "status")])
        verb, state = ("be", name + time) if time else status.becoming(name)
        return self.tell(voice, lambda who: [Clause(who, verb, state)])


class Tagged(Node):
    """Every status that a piece holds with one of some tags."""

    tagged: tuple[str, ...] = part(listed(tag("status"), least=1), "The tags.")
    candidates: tuple[str, ...]

    def complete(self, data: Map, scope: Scope) -> None:
        self.candidates = tuple(name for tag in self.tagged for name in scope.catalogue.tags("status")[tag])


_TAGGED = nested(Tagged, "tagged")


def _read_cleared(raw: RawValue, scope: Scope) -> Ref | Variable | Tagged:
    return _TAGGED.read(raw, scope) if isinstance(raw.value, Map) else read_status(raw, scope)


@STEP.word
class Clear(OnHolder):
    """Ends a status. An area's status ends wherever it covers `at`, or everywhere if `at` is left out."""

    verb = "clear"
    example = "{clear: {tagged: harmful}, who: target}"

    clear: Ref | Variable | Tagged = part(
        Reader(by_type("object", _TAGGED.schema, names("status")), _read_cleared),
        "A status, `this` for the one being defined, or `{tagged: ...}`.",
    )
    stacks: Amount | None = part(AMOUNT, "How many stacks to take; all if left out.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        if self.clear == scope.owner and "aura" in scope.data and self.who is None:
            message = "in an aura, `self` is a piece near the holder, and does not hold the status"
            scope.fail("misplaced", self.at, message, "Give the aura a `lasts`, or say whose to end with `who`.")
        self.settle_holder(held_by(self.clear, scope) if isinstance(self.clear, Ref) else "piece", data, scope)

    def facts(self) -> Facts:
        ids = self.clear.candidates if isinstance(self.clear, Tagged) else status_ids(self.clear)
        writes = (Access("status", name, change="down") for name in ids)
        own = self.changing(*writes, emits=(Signal("ended", name) for name in ids))
        return Facts.sum([own, Facts(reads=cells_of(self.cell))])

    def lower(self, to: Lowering) -> state.Step:
        if isinstance(self.clear, Ref):
            statuses = [to.statuses[self.clear.id]]
        else:
            ids = to.tagged("status", self.clear.tagged) if isinstance(self.clear, Tagged) else [to.known[self.clear]]
            statuses = [status for name in ids if (status := to.statuses[str(name)]).held_by == standing.ON_PIECE]
        stacks = self.stacks.lower(to) if self.stacks else amounts.Constant(layout.LARGEST)

        def clear(who: int) -> state.Step:
            return control.sequence([effects.Clear(to.world, one, who, self.cell is None, stacks) for one in statuses])

        return self.on_holders(to, clear)

    def describe(self, voice: Voice) -> list[Statement]:
        if isinstance(self.clear, Tagged):
            what = f"every {voice.tagged(self.clear.tagged, STATUS).singular}"
        else:
            what = describe_status(self.clear, voice)
        if self.stacks is not None:
            what = self.stacks.describe(voice).of(Noun(f"stack of {what}", f"stacks of {what}"))
        if self.who is None:
            place = voice.place(self.cell) if self.cell else f"the {voice.board.singular}"
            return [Clause(None, "remove", f"{what} from {place}")]
        if isinstance(self.clear, Ref) and self.stacks is None and voice.usage.status(self.clear.id).is_adjective:
            return self.tell(voice, lambda who: [Clause(who, "stop", f"being {what}")])
        return self.tell(voice, lambda who: [Clause(who, "lose", what, "status")])
