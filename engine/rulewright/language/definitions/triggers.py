"""The events that a status can wait for."""

from typing import NamedTuple

from rulewright.english.clauses import Statement, branch
from rulewright.english.marks import literal, visible
from rulewright.english.nouns import Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite
from rulewright.language.core.facts import Signal
from rulewright.language.core.families import CONDITION, STEPS, Condition, Steps
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, part
from rulewright.language.core.readers import NAME, Reader, expects, listed, one_of
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.guesses.hints import advice_on, our_event, outcomes_of
from rulewright.language.guesses.table import pools_of
from rulewright.language.vocabulary.stats import COUNTABLE, Stat, stat_named
from rulewright.language.words.paths import segment
from rulewright.language.words.procedures import Procedure, describe_outcome
from rulewright.packs.problems import did_you_mean, quoted
from rulewright.packs.tree import Map

ANYTHING = Ref("tag", "anything")


def read_abilities(raw: RawValue, scope: Scope) -> Ref:
    """An ability type, an ability, a tag of abilities, or `anything`; the first of those that has the name."""
    catalogue, raw = scope.catalogue, scope.substituted(raw)
    for role in ("ability_type", "ability"):
        if raw.text in catalogue.ids(role):
            return scope.ref(raw, role)
    if raw.text != ANYTHING.id and raw.text not in catalogue.tags("ability"):
        known = [ANYTHING.id, *catalogue.ids("ability_type"), *catalogue.ids("ability"), *catalogue.tags("ability")]
        scope.unknown(raw, "ability, type or tag", known)
    return Ref("tag", raw.text)


ABILITIES = listed(Reader(expects("an ability's id, type or tag, or `anything`", "string"), read_abilities))


class Event(NamedTuple):
    """`subject` is the stat gained or lost, the abilities used, or the procedure that ends with `outcome`."""

    kind: str
    subject: Ref | None = None
    outcome: str = ""


PLAIN_EVENTS = ("gained", "ended", "defeated", "defeats", "moves", "enters")


def _read_event(raw: RawValue, scope: Scope) -> Event:
    head, _, rest = raw.text.partition(".")
    if raw.text in PLAIN_EVENTS:
        return Event(raw.text)
    if head in ("loses", "gains") and rest:
        stat = stat_named(segment(raw, rest), scope, *COUNTABLE)
        if stat.of != "piece":
            message = f"events happen to pieces, and {quoted(stat.id)} is a stat of a {stat.of}"
            scope.fail("wrong-type", raw.at, message, "Put these steps after the one that changes it.")
        return Event(head, stat.ref)
    if head == "receives" and rest:
        return Event(head, scope.ref(segment(raw, rest), "zone"))
    if head == "uses" and rest:
        return Event(head, read_abilities(segment(raw, rest), scope))
    procedures = scope.catalogue.ids("procedure")
    if not rest and {"turn", "round"} & {*raw.text.split("_")}:
        unit = "round" if "round" in raw.text else "turn"
        fix = f"For steps that come every {unit}, use `each_{unit}`; for an end that comes with time, `lasts`."
        scope.fail("unknown-name", raw.at, f"there is no event called {quoted(raw.text)}", fix)
    if head not in procedures or not rest:
        game = scope.catalogue.entries
        vital = pools_of(game).get("$vital", "STAT")
        known = [*PLAIN_EVENTS, f"loses.{vital}", f"gains.{vital}", "uses.ABILITY", *outcomes_of(game)]
        meant = "" if advice_on("event", raw.text, game) else our_event(raw.text, game)
        fix = did_you_mean(raw.text, meant) if meant else ""
        scope.unknown(raw, "event", known + ["receives.ZONE"] * bool(game["zone"]), fix)
    procedure = scope.definition(segment(raw, head), "procedure", Procedure)
    if rest not in procedure.outcomes:
        scope.unknown(segment(raw, rest), f"outcome of {quoted(head)}", procedure.outcomes)
    return Event("outcome", procedure.ref, rest)


class Occasion(Node):
    """Something that happens to, or is done by, a piece under the status."""

    when: Event = part(
        Reader(NAME.schema, _read_event),
        "`gained` or `ended` (this status), `defeated`, `defeats` (another piece), `moves`,"
        " `enters` (each cell of a move),"
        " `loses.STAT`, `gains.STAT`, `uses.ABILITY`"
        " (or a type or tag), `receives.ZONE` (a card goes to its team's zone, or a shared one),"
        " or `PROCEDURE.OUTCOME`.",
    )
    role: str = part(
        one_of("actor", "target"), "For a procedure: whether the piece runs it, or is its first piece input.", "actor"
    )

    def complete(self, data: Map, scope: Scope) -> None:
        if "role" in data and self.when.kind != "outcome":
            scope.fail("misplaced", data.key_place("role"), "only a procedure's outcome has roles", "Delete it.")

    def signal(self, status: str) -> Signal:
        """What it waits for, in a rule of that status."""
        kind, subject, outcome = self.when
        if kind in ("gained", "ended"):
            return Signal(kind, status)
        return Signal(subject.id, outcome) if subject and outcome else Signal(kind, subject.id if subject else "")

    def describe(self, voice: Voice, status: Ref) -> tuple[str, str]:
        """The start of a clause and the rest of it, so that occasions which start alike can be told together."""
        piece, (kind, subject, outcome) = voice.performer, self.when
        if subject is None:
            return piece.subject, self._describe_plain(voice, status)
        if kind == "outcome":
            made = indefinite(voice.link(subject))
            start = piece.does("make", f"{made} that") if self.role == "actor" else f"{made} against {piece}"
            return start, describe_outcome(outcome).said(plural=False)
        if kind == "receives":
            is_shared = voice.rules.catalogue.peek(subject, "of") == "game"
            whose = "the" if is_shared else f"{piece.possessive} {voice.team.singular}'s"
            return "a card", f"goes to {whose} {voice.link(subject)}"
        if kind == "uses":
            return piece.subject, f"uses {voice.abilities((subject,))}"
        verb = "regains" if kind == "gains" and voice.rules.of(Stat)[subject.id].is_ == "pool" else kind
        return piece.subject, f"{verb} {voice.unit(subject.id).plural}"

    def _describe_plain(self, voice: Voice, status: Ref) -> str:
        if status.role == "terrain" and self.when.kind in ("enters", "moves"):
            return "comes onto this terrain, even in passing" if self.when.kind == "enters" else "ends a move here"
        held = voice.usage.status(status.id) if status.role == "status" else None
        is_area, is_adjective = bool(held and held.held_by == "area"), bool(held and held.is_adjective)
        name = literal(voice.rules[status].name)
        own = bool(held and held.held_by == "piece") and not is_adjective
        return {
            "gained": f"gains {name}" if own else f"becomes {name}" if is_adjective else f"comes under {name}",
            "ended": f"loses {name}" if own else f"stops being {visible(voice.under(status)) if held else name}",
            "enters": f"enters {indefinite(voice.cell.singular)}" + " in the area" * is_area,
            "defeated": "is removed",
            "defeats": f"defeats another {voice.piece.singular}",
            "moves": "moves or is moved" + f" to any {voice.cell.singular} in the area" * is_area,
        }[self.when.kind]


class Trigger(Occasion):
    """Steps that wait for an event, and run once the action that caused it is over, in the order of their events.
    `other` is the other piece in the event (or `self`, if there is none), and `amount` is what was gained or lost; for
    any other event, it is the status's stacks. `enters` has `here`, the cell, in its place, and `receives` has
    `card`."""

    if_: Condition | None = part(CONDITION, "It runs only if this then holds.", None)
    do: Steps = part(STEPS, "What happens.")
    other: Variable
    amount: Variable

    def fill(self, data: Map, scope: Scope) -> None:
        scope = scope.inner()
        self.other, enters = scope.implicit("other", "piece", "event"), data.text("when") == "enters"
        self.amount = scope.implicit("here", "cell", "event") if enters else scope.implicit("amount", "number", "event")
        if data.text("when").startswith("receives."):
            del scope.names["amount"]
            self.amount = scope.implicit("card", "card", "event")
        super().fill(data, scope)

    def describe_rule(self, voice: Voice, status: Ref) -> list[Statement]:
        kind, subject, _ = self.when
        voice.call(self.other, self._describe_other(voice))
        name = voice.link(status)
        voice.numbers[self.amount] = Quantity(f"the number of stacks of {name}", each=f"stack of {name}")
        if kind in ("enters", "receives"):
            voice.call(self.amount, f"that {voice.cell.singular if kind == 'enters' else 'card'}")
        if kind in ("gains", "loses") and subject is not None:
            unit, changed = voice.unit(subject.id), "gained" if kind == "gains" else "lost"
            voice.numbers[self.amount] = Quantity(f"the {unit.plural} {changed}", each=f"{unit.singular} {changed}")
        lead, steps = f"when {' '.join(self.describe(voice, status))}", self.do.describe(voice)
        if self.if_ is None or self.if_.verdict is not None:
            return branch(lead, steps) if self.if_ is None or self.if_.verdict else []
        return branch(lead, branch(self.if_.describe_lead(voice), steps))

    def _describe_other(self, voice: Voice) -> str | Referent:
        (kind, subject, _), piece = self.when, voice.piece.singular
        if kind == "outcome" and subject is not None:
            procedure = voice.rules.of(Procedure)[subject.id]
            name = literal(procedure.name)
            maker = literal(procedure.performer) or f"{piece} that made the {name}"
            return f"the {name}'s target" if self.role == "actor" else f"the {maker}"
        if kind in ("moves", "enters", "ended", "uses", "receives"):
            return voice.performer
        return f"the defeated {piece}" if kind == "defeats" else f"the {piece} responsible"
