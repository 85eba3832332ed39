"""Steps that give and end statuses."""

from collections.abc import Callable
from typing import cast

from rulewright.english.clauses import Clause, Statement
from rulewright.english.marks import NEW_TOPIC
from rulewright.english.nouns import YOU, Noun, Referent
from rulewright.english.quantities import Quantity
from rulewright.language.core.facts import Access, Facts, Signal, cells_of
from rulewright.language.core.families import AMOUNT, STEP, Amount
from rulewright.language.core.lowering import UNITS, Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import PLACED, Reader, by_type, listed, names, tag
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import STATUS, Voice
from rulewright.language.words.durations import DURATION, Duration
from rulewright.language.words.effects import OnSomeone
from rulewright.language.words.paths import Number
from rulewright.language.words.selectors import Just
from rulewright.machine.core import layout, state
from rulewright.machine.model import standing
from rulewright.machine.nodes import amounts, conditions, control, effects
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map, Place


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
                if key == "at" and self.cell is not None and self.cell.type != "piece":
                    fix = "To leave it on the board, add `held_by: area` to the status. For a piece, use `who`."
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
        is_one = self.stacks is None or (isinstance(self.stacks, Number) and self.stacks.number == 1)
        manner = Facts(reads=cells_of(self.cell), stacks=() if is_one else ids, retimes=ids if self.lasts else ())
        return Facts.sum([own, manner])

    def lower(self, to: Lowering) -> state.Step:
        status = to.statuses[self.give.id if isinstance(self.give, Ref) else str(to.known[self.give])]
        stacks = self.stacks.lower(to) if self.stacks else amounts.Constant(1)
        lasts, unit = (self.lasts.amount.lower(to), UNITS[self.lasts.unit]) if self.lasts else (None, layout.TURNS)
        you = to.held[self.you]
        return self.on_holders(to, lambda who: effects.Give(to.world, status, who, you, stacks, lasts, unit, to.source))

    def describe(self, voice: Voice) -> list[Statement]:
        status = voice.usage.status(self.give.id) if isinstance(self.give, Ref) else None
        name, lasts = describe_status(self.give, voice), self.lasts or (status and status.lasts)
        time = f" {lasts.describe(voice, of_team=bool(status and status.held_by == 'team'))}" if lasts else ""
        stacks = self.stacks.describe(voice) if self.stacks else Quantity("1", is_figure=True)
        is_counted = str(stacks) != "1" or (status is not None and status.again == "stack")
        if is_counted:
            name = stacks.of(Noun(f"stack of {name}", f"stacks of {name}"))
        if self.who is None:
            if self.cell is None:
                in_force = ("be", f"in force{time}") if time else ("come", "into force")
                return [Clause(Referent(name + NEW_TOPIC, plural=str(stacks) != "1"), *in_force)]
            closing = NEW_TOPIC * (self.cell.type == "piece")  # or `it` would be the status
            return [Clause(None, "put", f"{name} {voice.toward(self.cell, 'on')}{time}{closing}")]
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

        step = self.on_holders(to, clear)
        if not isinstance(step, control.ForEach):
            return step
        held = [conditions.between(amounts.Slot(one.holders), 1, layout.LARGEST) for one in statuses]
        return control.If(conditions.join(held, False), step, control.sequence([]))

    def describe(self, voice: Voice) -> list[Statement]:
        if isinstance(self.clear, Tagged):
            what = f"every {voice.tagged(self.clear.tagged, STATUS).singular}"
        else:
            what = describe_status(self.clear, voice)
        if self.stacks is not None:
            what = self.stacks.describe(voice).of(Noun(f"stack of {what}", f"stacks of {what}"))
        if self.who is None:
            place = voice.place(self.cell) if self.cell else f"the {voice.board.singular}"
            if self.cell is None:
                return [Clause(None, "remove", what, "everywhere", f" from {place}")]
            return [Clause(None, "remove", f"{what} from {place}")]
        if isinstance(self.clear, Ref) and self.stacks is None and voice.usage.status(self.clear.id).is_adjective:
            return self.tell(voice, lambda who: [Clause(who, "stop", f"being {what}")])
        if isinstance(self.clear, Ref) and self.stacks is None and self.clear.id in voice.usage.stacked:
            what = f"every stack of {what}"
        return self.tell(voice, lambda who: [Clause(who, "lose", what, "status")])
