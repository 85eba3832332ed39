"""Statuses, and the standing rules that hold for whoever is under one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulewright.language.amounts import FACTOR
from rulewright.language.definition import Component
from rulewright.language.effects import DURATION, PIECES, Duration
from rulewright.language.families import AMOUNT, CONDITION, NO_STEPS, STEPS, Amount, Condition, Selector, Steps
from rulewright.language.names import Ref, Variable
from rulewright.language.node import Node, nested, part
from rulewright.language.paths import Number, segment
from rulewright.language.procedures import Procedure
from rulewright.language.readers import (
    FLAG,
    NAME,
    Reader,
    expects,
    keyed,
    listed,
    mapping_in,
    names,
    one_of,
    read_each,
    ref,
    whole,
)
from rulewright.language.scope import Scope, Spot
from rulewright.language.vocabulary import BOT_VALUE, COUNTABLE, Stat, stat_named
from rulewright.machine import layout
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

ANYTHING = Ref("tag", "anything")


def read_abilities(spot: Spot, scope: Scope) -> Ref:
    """An ability type, an ability, a tag of abilities, or `anything`; the first of those that has the name."""
    catalogue, spot = scope.catalogue, scope.substituted(spot)
    for role in ("ability_type", "ability"):
        if spot.text in catalogue.ids(role):
            return scope.ref(spot, role)
    if spot.text != ANYTHING.id and spot.text not in catalogue.tags("ability"):
        known = [ANYTHING.id, *catalogue.ids("ability_type"), *catalogue.ids("ability"), *catalogue.tags("ability")]
        scope.unknown(spot, "ability, type or tag", known)
    return Ref("tag", spot.text)


ABILITIES = listed(Reader(expects("an ability's id, type or tag, or `anything`", "string"), read_abilities))


class Modifier(Node):
    """A change to a stat. All that apply are taken together: replace, add, multiply, round down once, then limit.
    The result is never below 0. Adding and multiplying count once for each stack."""

    becomes: Amount | Ref | None = part(AMOUNT, "A value, or for a reach an id, that replaces the piece's own.", None)
    plus: Amount | None = part(AMOUNT, "An amount to add.", None)
    minus: Amount | None = part(AMOUNT, "An amount to subtract.", None)
    times: Fraction | Amount | None = part(FACTOR, "A fraction or amount to multiply by. On a span: the roll.", None)
    at_least: Amount | None = part(AMOUNT, "The lowest result.", None)
    at_most: Amount | None = part(AMOUNT, "The highest result.", None)


_MODIFIER = nested(Modifier, "modifier")


def _modifiers(*kinds: str) -> Reader[Mapping[str, Modifier]]:
    def read(spot: Spot, scope: Scope) -> Mapping[str, Modifier]:
        def read_one(entry: Spot) -> tuple[str, Modifier]:
            stat, data = stat_named(entry.key_spot(), scope, *kinds), mapping_in(entry)
            if stat.of == "team":
                scope.fail("wrong-type", entry.key_spot().at, "only a piece's stats can be modified")
            if stat.is_ != "reach":
                return stat.id, _MODIFIER.read(entry, scope)
            if list(data) != ["becomes"] or isinstance(data["becomes"], Map):
                scope.fail(
                    "wrong-type", data.at, "a reach can only be replaced", "Write `{becomes: ...}`, with its id."
                )
            return stat.id, Modifier(data.at, becomes=scope.ref(entry.entries()[0], "reach"))

        return dict(read_each(spot.entries(), read_one))

    return Reader(keyed(_MODIFIER, "stat").schema, read)


class Forbid(Node):
    """What may not be done. A prohibition beats any permission."""

    acting: bool = part(FLAG, "The piece cannot be chosen to act.", False)
    using: tuple[Ref, ...] = part(ABILITIES, "It cannot use these: abilities, types or tags.", ())
    targeting_by: tuple[Ref, ...] = part(ABILITIES, "It cannot be chosen as the target of these.", ())
    moving: bool = part(FLAG, "It cannot move or be moved.", False)
    entering: bool = part(FLAG, "For an area: no move may start outside it and end inside.", False)
    leaving: bool = part(FLAG, "For an area: no move may start inside it and end outside.", False)


class Event(NamedTuple):
    """`subject` is the stat gained or lost, the abilities used, or the procedure that ends with `outcome`."""

    kind: str
    subject: Ref | None = None
    outcome: str = ""


PLAIN_EVENTS = ("gained", "ended", "defeated", "defeats", "moves")


def _read_event(spot: Spot, scope: Scope) -> Event:
    head, _, rest = spot.text.partition(".")
    if spot.text in PLAIN_EVENTS:
        return Event(spot.text)
    if head in ("loses", "gains") and rest:
        return Event(head, stat_named(segment(spot, rest), scope, *COUNTABLE).ref)
    if head == "uses" and rest:
        return Event(head, read_abilities(segment(spot, rest), scope))
    procedures = scope.catalogue.ids("procedure")
    if head not in procedures or not rest:
        examples = ["loses.STAT", "gains.STAT", "uses.ABILITY", *(f"{name}.OUTCOME" for name in procedures)]
        scope.unknown(spot, "event", [*PLAIN_EVENTS, *examples])
    procedure = scope.definition(segment(spot, head), "procedure", Procedure)
    if rest not in procedure.outcomes:
        scope.unknown(segment(spot, rest), f"outcome of {quoted(head)}", procedure.outcomes)
    return Event("outcome", procedure.ref, rest)


class Occasion(Node):
    """Something that happens to, or is done by, a piece under the status."""

    when: Event = part(
        Reader(NAME.schema, _read_event),
        "`gained` or `ended` (this status), `defeated`, `defeats` (another piece), `moves`,"
        " `loses.STAT`, `gains.STAT`, `uses.ABILITY`"
        " (or a type or tag), or `PROCEDURE.OUTCOME`.",
    )
    role: str = part(
        one_of("actor", "target"), "For a procedure: whether the piece runs it, or is its first piece input.", "actor"
    )

    def complete(self, data: Map, scope: Scope) -> None:
        if "role" in data and self.when.kind != "outcome":
            scope.fail("misplaced", data.key_place("role"), "only a procedure's outcome has roles", "Delete it.")


class Trigger(Occasion):
    """Steps that wait for an event, and run once the action that caused it is over, in the order of their events.
    `other` is the other piece in the event (or `self`, if there is none), and `amount` is what was gained or lost."""

    if_: Condition | None = part(CONDITION, "It runs only if this then holds.", None)
    do: Steps = part(STEPS, "What happens.")
    other: Variable
    amount: Variable

    def fill(self, data: Map, scope: Scope) -> None:
        scope = scope.inner()
        self.other, self.amount = scope.implicit("other", "piece", "event"), scope.implicit("amount", "number", "event")
        super().fill(data, scope)


class Standing(Node):
    """Rules for a piece under a status. `self` is that piece."""

    modify: Mapping[str, Modifier] = part(_modifiers(), "Changes to its stats; for a pool, to the maximum.", {})
    modify_loss: Mapping[str, Modifier] = part(
        _modifiers(*COUNTABLE), "Changes to each loss of a stat, before it lands. A cost is not a loss.", {}
    )
    forbid: Forbid | None = part(nested(Forbid, "forbid"), "What may not be done.", None)
    each_turn: Steps = part(STEPS, "What happens at each `upkeep: turns`, from the turn after it began.", NO_STEPS)
    each_own_turn: Steps = part(STEPS, "The same, on the turns of the piece's own team only.", NO_STEPS)
    each_round: Steps = part(STEPS, "What happens at each `upkeep: rounds`.", NO_STEPS)
    triggers: tuple[Trigger, ...] = part(listed(nested(Trigger, "trigger")), "Steps that wait for an event.", ())
    self_: Variable
    you: Variable

    def open(self, scope: Scope) -> None:
        self.self_, self.you = scope.implicit("self", "piece", "self"), scope.implicit("you", "team", "you")


class Status(Standing, Component):
    """A state that a piece, a team, an area or the board is in. Its rules hold for each piece under it: its holder,
    the team's pieces, those in the area, or all of them."""

    role = "status"

    held_by: str = part(one_of("piece", "team", "area", "board"), "What it is put on.", "piece")
    shape: Ref | None = part(ref("shape"), "For an area: its shape; one cell if left out.", None)
    aura: Selector | None = part(PIECES, "Its rules hold for these pieces, seen from the holder, and not for it.", None)
    lasts: Duration | None = part(DURATION, "How long it lasts; until something ends it, if left out.", None)
    until: tuple[Occasion, ...] = part(listed(nested(Occasion, "occasion")), "Events that end it at once.", ())
    again: str = part(
        one_of("ignore", "restart", "stack"),
        "When it is given again: nothing changes, its time starts afresh, or that and its stacks add up.",
        "ignore",
    )
    most_stacks: int = part(whole(1, layout.FIELD_MASK), "The most stacks that one holder can have.", layout.FIELD_MASK)
    absorbs: Stat | None = part(
        Reader(names("stat"), lambda spot, scope: stat_named(spot, scope, "pool")),
        "A pool whose losses it takes instead, a stack for each point. It ends with its last stack.",
        None,
    )
    marker: bool = part(FLAG, "It only keeps track of something, and scenarios do not list it.", False)
    bot_value: int | None = part(BOT_VALUE, "For bots: its worth to a piece under it, in percent of a piece.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        crossing = self.forbid is not None and (self.forbid.entering or self.forbid.leaving)
        needs = {"shape": "area", "aura": "piece", "absorbs": "piece", **({"forbid": "area"} if crossing else {})}
        for key, holder in needs.items():
            if key in data and self.held_by != holder:
                message = f"this `{key}` needs a status that is held by the {holder}"
                scope.fail("misplaced", data.key_place(key), message, f"Write `held_by: {holder}`.")
        if self.lasts is not None and not isinstance(self.lasts.amount, Number):
            fix = "Put a duration that varies on the step that gives the status."
            scope.fail("wrong-type", self.lasts.at, "a status's own duration is a plain number", fix)
        own_events = [trigger for trigger in self.triggers if trigger.when.kind in ("gained", "ended")]
        if self.aura is not None and (self.until or own_events):
            message = "an aura has no `until`, and cannot wait for `gained` or `ended`"
            scope.fail("misplaced", data.key_place("aura"), message, "Move those to a second status.")
        if any(occasion.when.kind in ("gained", "ended") for occasion in self.until):
            scope.fail("misplaced", data.key_place("until"), "a status cannot last until it is gained or has ended")


def _read_standing(spot: Spot, scope: Scope) -> Standing:
    standing, inner = Standing(spot.at), scope.inner()
    standing.open(inner)
    standing.fill(mapping_in(spot), inner)
    if standing.forbid is not None and (standing.forbid.entering or standing.forbid.leaving):
        scope.fail("misplaced", standing.forbid.at, "only an area's own status can forbid entering or leaving")
    return standing


STANDING = Reader(nested(Standing, "standing").schema, _read_standing)
