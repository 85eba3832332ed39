"""Statuses, and the standing rules that hold for whoever is under one."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulewright.english.clauses import Clause, NewParagraph, Remark, Statement, branch, for_each
from rulewright.english.marks import literal
from rulewright.english.nouns import Description, Referent, Trait
from rulewright.english.quantities import Quantity
from rulewright.english.wording import figure, indefinite, series
from rulewright.language.amounts import FACTOR, describe_limits
from rulewright.language.definition import Component
from rulewright.language.effects import DURATION, PIECES, Duration
from rulewright.language.families import AMOUNT, CONDITION, NO_STEPS, STEPS, Amount, Condition, Selector, Steps
from rulewright.language.names import Ref, Variable
from rulewright.language.node import Node, nested, part
from rulewright.language.paths import Number, segment
from rulewright.language.procedures import Procedure, describe_outcome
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
from rulewright.language.voice import Voice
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


_SCALED = {Fraction(2): "doubled", Fraction(3): "tripled", Fraction(1, 2): "halved"}


class Modifier(Node):
    """A change to a stat. All that apply are taken together: replace, add, multiply, round down once, then limit.
    The result is never below 0. Adding and multiplying count once for each stack."""

    becomes: Amount | Ref | None = part(AMOUNT, "A value, or for a reach an id, that replaces the piece's own.", None)
    plus: Amount | None = part(AMOUNT, "An amount to add.", None)
    minus: Amount | None = part(AMOUNT, "An amount to subtract.", None)
    times: Fraction | Amount | None = part(FACTOR, "A fraction or amount to multiply by. On a span: the roll.", None)
    at_least: Amount | None = part(AMOUNT, "The lowest result.", None)
    at_most: Amount | None = part(AMOUNT, "The highest result.", None)

    def describe(self, voice: Voice, what: Referent, percent: str = "") -> list[Statement]:
        """`what` is the stat or the loss that it changes."""
        changes = []
        if self.becomes is not None:
            value = (
                voice.link(self.becomes)
                if isinstance(self.becomes, Ref)
                else f"{self.becomes.describe(voice)}{percent}"
            )
            changes.append(value)
        for word, amount in (("raised", self.plus), ("lowered", self.minus)):
            if amount is not None and not amount.is_nothing:
                said = amount.describe(voice)
                changes.append(
                    f"{word} by {said.rate} for each {said.each}"
                    if said.each and not said.note
                    else f"{word} by {said}"
                )
        if isinstance(self.times, Amount):
            changes.append(f"multiplied by {self.times.describe(voice)}")
        elif self.times is not None and self.times != 1:
            scaled = f"{'reduced to' if self.times < 1 else 'multiplied by'} {self.times}"
            changes.append(_SCALED.get(self.times, scaled))
        changes += describe_limits(voice, self.at_least, self.at_most)
        return [Clause(what, "be", ", then ".join(changes))] if changes else []

    @property
    def bonus(self) -> int | None:
        """What it adds, if that is a plain number and is all that it does."""
        given = [(name, value) for name, value in vars(self).items() if name in self.parts]
        if len(given) == 1 and given[0][0] in ("plus", "minus") and isinstance(amount := given[0][1], Number):
            return amount.number if self.plus else -amount.number
        return None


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

    def describe(self, voice: Voice, piece: Referent) -> list[Statement]:
        """What a piece cannot do. `describe_edge` says the rest."""
        targeted = "" if ANYTHING in self.targeting_by else f" by {voice.abilities(self.targeting_by)}"
        bans = {
            "act": self.acting,
            f"use {voice.abilities(self.using)}": self.using,
            f"be targeted{targeted}": self.targeting_by,
            "move or be moved": self.moving,
        }
        return [Clause(piece, "cannot", ban, "ban") for ban, applies in bans.items() if applies]

    def describe_edge(self, voice: Voice) -> list[Statement]:
        ways = series([*["into"] * self.entering, *["out of"] * self.leaving], "or")
        return [Remark(f"no {voice.piece.singular} can move or be moved {ways} the area")] if ways else []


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

    def describe(self, voice: Voice, status: Ref) -> tuple[str, str]:
        """A subject and what happens to it, apart, so that occasions with one subject can be told together."""
        piece, (kind, subject, outcome) = voice.performer, self.when
        if subject is None:
            name = literal(voice.rules[status].name)
            plain = {
                "gained": f"gains {name}",
                "ended": f"loses {name}",
                "defeated": "is removed",
                "defeats": f"removes another {voice.piece.singular}",
                "moves": "moves or is moved",
            }
            return piece.subject, plain[kind]
        if kind == "outcome":
            made = f"{indefinite(voice.link(subject))} {'by' if self.role == 'actor' else 'against'} {piece}"
            return made, describe_outcome(outcome).said(plural=False)
        if kind == "uses":
            return piece.subject, f"uses {voice.abilities((subject,))}"
        verb = "regains" if kind == "gains" and voice.rules.stats[subject.id].is_ == "pool" else kind
        return piece.subject, f"{verb} {voice.unit(subject.id).plural}"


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

    def describe_rule(self, voice: Voice, status: Ref) -> list[Statement]:
        kind, subject, _ = self.when
        piece = voice.piece.singular
        other = f"the {piece} that caused it"
        if kind == "outcome" and subject is not None:
            name = literal(voice.rules[subject].name)
            other = f"the target of that {name}" if self.role == "actor" else f"the {piece} that made that {name}"
        if kind == "defeats":
            other = f"the removed {piece}"
        if kind in ("moves", "ended"):
            voice.call(self.other, voice.performer)
        else:
            voice.call(self.other, "its target" if kind == "uses" else other)
        voice.numbers[self.amount] = Quantity("0", is_figure=True)
        if kind in ("gains", "loses") and subject is not None:
            unit, changed = voice.unit(subject.id), "gained" if kind == "gains" else "lost"
            voice.numbers[self.amount] = Quantity(f"the {unit.plural} {changed}", each=f"{unit.singular} {changed}")
        lead = f"when {' '.join(self.describe(voice, status))}"
        if self.if_ is None or self.if_.verdict:
            return branch(lead, self.do.describe(voice))
        return branch(lead, branch(self.if_.describe_lead(voice), self.do.describe(voice)))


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

    def describe_rules(self, voice: Voice, status: Ref) -> list[Statement]:
        """They are said of the voice's performer."""
        piece = voice.performer
        statements = self._describe_modifiers(voice)
        for stat, modifier in self.modify_loss.items():
            loss = Referent(f"each loss of {voice.unit(stat).plural} that {piece.subject} suffers")
            statements += modifier.describe(voice, loss)
        statements += self.forbid.describe(voice, piece) if self.forbid else []
        turn, team = voice.turn.singular, voice.team.singular
        for steps, unit, each in (
            (self.each_turn, "turns", f"each later {turn}"),
            (self.each_own_turn, "turns", f"each later {turn} of {piece.possessive} {team}"),
            (self.each_round, "rounds", f"each {voice.round.singular}"),
        ):
            time = voice.survey.upkeep_times.get(unit) if steps.all else None
            statements += branch(f"at the {time} of {each}" if time else f"in {each}", steps.describe(voice))
        return statements + [one for trigger in self.triggers for one in trigger.describe_rule(voice, status)]

    def _describe_modifiers(self, voice: Voice) -> list[Statement]:
        piece = voice.performer
        bonuses: list[Statement] = []
        others: list[Statement] = []
        for name, modifier in self.modify.items():
            stat, unit = voice.rules.stats[name], voice.unit(name)
            what = {"pool": f"maximum {unit.plural}", "span": f"{unit.singular} roll"}.get(stat.is_, unit.singular)
            percent = "%" * (stat.is_ == "percent")
            if modifier.bonus and stat.is_ != "span":
                bonuses.append(
                    Clause(
                        piece, "have", f"{'+' * (modifier.bonus > 0)}{figure(modifier.bonus)}{percent} {what}", "bonus"
                    )
                )
            else:
                subject = Referent(f"{piece.possessive} {what}", plural=stat.is_ == "pool" and bool(stat.plural))
                others += modifier.describe(voice, subject, percent)
        return bonuses + others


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
    adjective: bool = part(FLAG, "Its name says what a piece is, and not what it has, as `Asleep` does.", False)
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

    def describe(self, voice: Voice) -> list[Statement]:
        effect = self.describe_effect(voice) or [Remark("it does nothing by itself, but other rules look for it")]
        if self.held_by == "area":
            covers = indefinite(f"{voice.link(self.shape)} area") if self.shape else f"one {voice.cell.singular}"
            effect.insert(0, Remark(f"covers {covers}"))
        return [
            *effect,
            *self._describe_lifetime(voice, self.lasts),
            *self._describe_again(),
            *self.describe_values(voice),
        ]

    def describe_briefly(self, voice: Voice) -> list[Statement]:
        """As a reminder, where the rule that gives it has said for how long."""
        effect = self.describe_effect(voice)
        return [NewParagraph(f"{self.name}:"), *effect, *self._describe_lifetime(voice, None)] if effect else []

    def describe_effect(self, voice: Voice) -> list[Statement]:
        statements = self._describe_standing(voice)
        if self.absorbs:
            pool = voice.unit(self.absorbs.id)
            shield = f"whenever {voice.performer.subject} would lose {pool.plural}, each stack is spent to prevent the loss of 1 {pool.singular}"
            statements += [Remark(shield), Remark(f"{literal(self.name)} ends with its last stack")]
        statements += self.forbid.describe_edge(voice) if self.forbid else []
        return statements

    def _describe_standing(self, voice: Voice) -> list[Statement]:
        piece, team = voice.piece.singular, voice.team.singular
        voice.performer = Referent(f"the {piece}", "self")
        voice.you = Referent(f"the {piece}'s {team}")

        def rules_for(who: Referent) -> list[Statement]:
            voice.performer = voice.call(self.self_, who)
            return self.describe_rules(voice, self.ref)

        if self.aura is not None:
            voice.performer = Referent("the holder", "holder")
            lead: list[Statement] = [Remark(f"an aura around the {piece} that holds it")]
            return lead + self.aura.describe_each(voice, None, rules_for)
        if self.held_by == "piece":
            return rules_for(voice.performer)
        where = {"area": ["in the area"], "team": [f"of the {team} that has it"], "board": []}[self.held_by]
        each = Description(voice.piece, tuple(map(Trait.placed, where)))
        return for_each(each, voice.performer, rules_for(voice.performer))

    def _describe_lifetime(self, voice: Voice, lasts: Duration | None) -> list[Statement]:
        by_subject: dict[str, list[str]] = {}
        for occasion in self.until:
            subject, happens = occasion.describe(voice, self.ref)
            by_subject.setdefault(subject, []).append(happens)
        events = series((f"{subject} {series(happens, 'or')}" for subject, happens in by_subject.items()), "or")
        limits = [*([lasts.describe(voice)] if lasts else []), *([f"until {events}"] if events else [])]
        return [Remark(f"this lasts {', or '.join(limits)}")] if limits else []

    def _describe_again(self) -> list[Statement]:
        remarks = []
        most = f", up to {figure(self.most_stacks)}" if self.most_stacks < layout.FIELD_MASK else ""
        if self.again == "stack":
            remarks.append(f"gaining it again adds stacks{most}{', and restarts its time' * bool(self.lasts)}")
        else:
            remarks += ["gaining it again restarts its time"] if self.again == "restart" else []
            remarks += [f"it can have at most {figure(self.most_stacks)} stacks"] if most else []
        return [Remark(text) for text in remarks]


def _read_standing(spot: Spot, scope: Scope) -> Standing:
    standing, inner = Standing(spot.at), scope.inner()
    standing.open(inner)
    standing.fill(mapping_in(spot), inner)
    if standing.forbid is not None and (standing.forbid.entering or standing.forbid.leaving):
        scope.fail("misplaced", standing.forbid.at, "only an area's own status can forbid entering or leaving")
    return standing


STANDING = Reader(nested(Standing, "standing").schema, _read_standing)
