"""Statuses, and the standing rules that hold for whoever is under one."""

from collections.abc import Mapping
from fractions import Fraction

from rulewright.english.clauses import Clause, NewParagraph, Remark, Statement, branch, for_each_or_when
from rulewright.english.marks import literal
from rulewright.english.nouns import Description, Predicate, Referent, Trait
from rulewright.english.wording import figure, indefinite, is_state, looks_plural, series
from rulewright.language.core.definition import Component
from rulewright.language.core.facts import Facts
from rulewright.language.core.families import AMOUNT, CONDITION, NO_STEPS, STEPS, Amount, Condition, Steps
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import FLAG, Reader, keyed, listed, mapping_in, one_of, read_each, ref, whole
from rulewright.language.core.scope import RawValue, Scope, StatAmount
from rulewright.language.core.selecting import Selector
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.triggers import ABILITIES, ANYTHING, Occasion, Trigger
from rulewright.language.vocabulary.reaches import Way
from rulewright.language.vocabulary.stats import BOT_VALUE, COUNTABLE, Stat, piece_stat, stat_named
from rulewright.language.words.durations import DURATION, Duration
from rulewright.language.words.effects import PIECES
from rulewright.language.words.formulas import FACTOR, describe_limits, fraction_facts
from rulewright.language.words.paths import Number
from rulewright.language.words.selectors import Pieces
from rulewright.machine.core import layout
from rulewright.packs.problems import suggest
from rulewright.packs.tree import Map

_GAME_PARTS = {"flow": "the order of play", "teams": "the script", "fog": "the rule on what you see"}
_MOST_READERS = 4  # that the text of a marker names
_GIVING = {"area": "putting it there", "board": "bringing it into force"}
_SCALED = {Fraction(2): "doubled", Fraction(3): "tripled", Fraction(1, 2): "halved"}


class Modifier(Node):
    """A change to a stat. All that apply are taken together: replace, add, multiply, round down once, then limit.
    The result is never below 0. Adding and multiplying count once for each stack."""

    becomes: Amount | Ref | None = part(
        AMOUNT, "A value, or for a reach or die an id, that replaces the piece's own.", None
    )
    plus: Amount | None = part(AMOUNT, "An amount to add.", None)
    minus: Amount | None = part(AMOUNT, "An amount to subtract.", None)
    times: Fraction | Amount | None = part(FACTOR, "A fraction or amount to multiply by. On a span: the roll.", None)
    at_least: Amount | None = part(AMOUNT, "The lowest result.", None)
    at_most: Amount | None = part(AMOUNT, "The highest result.", None)

    def facts(self) -> Facts:
        return fraction_facts(self.times)

    def describe(self, voice: Voice, what: Referent, percent: str, per_stack: str) -> list[Statement]:
        """`what` is the stat or the loss that it changes."""
        changes = []
        for word, amount in (("raised", self.plus), ("lowered", self.minus)):
            if amount is not None and not amount.is_nothing:
                said = amount.describe(voice)
                by = f"{said.rate} for each {said.each}" if said.each and not said.note else said
                changes.append(f"{word} by {by}{per_stack}")
        if isinstance(self.times, Amount):
            changes.append(f"multiplied by {self.times.describe(voice)}{per_stack}")
        elif self.times is not None and self.times != 1:
            scaled = f"{'reduced to' if self.times < 1 else 'multiplied by'} {self.times}"
            changes.append(_SCALED.get(self.times, scaled) + per_stack)
        if isinstance(self.becomes, Ref):
            changes.insert(0, voice.link(self.becomes))
        elif self.becomes is not None:
            changes.insert(0, f"{self.becomes.describe(voice)}{percent}")
        limits = series(describe_limits(voice, self.at_least, self.at_most))
        change = ", then ".join(changes) + (f" (to {limits})" if limits else "") if changes else limits
        return [Clause(what, "be", change)] if change else []

    @property
    def bonus(self) -> int | None:
        """What it adds, if that is a plain number and is all that it does."""
        if len(self.given_fields()) == 1 and isinstance(amount := self.plus or self.minus, Number):
            return amount.number if self.plus else -amount.number
        return None


_MODIFIER = nested(Modifier, "modifier")


def _modifiers(*kinds: str) -> Reader[Mapping[str, Modifier]]:
    def read(raw: RawValue, scope: Scope) -> Mapping[str, Modifier]:
        def read_one(entry: RawValue) -> tuple[str, Modifier]:
            stat, data = stat_named(entry.raw_key(), scope, *kinds), mapping_in(entry)
            if stat.of != "piece":
                scope.fail("wrong-type", entry.raw_key().at, "only a piece's stats can be modified")
            if not stat.is_name:
                modifier = _MODIFIER.read(entry, scope)
                scope.amounts += (StatAmount(key, stat.id, getattr(modifier, key)) for key in ("plus", "minus"))
                return stat.id, modifier
            if list(data) != ["becomes"] or isinstance(data["becomes"], Map):
                fix = f"Write `{{becomes: ...}}`, with its id. {suggest('', scope.catalogue.ids(stat.is_))}"
                scope.fail(
                    "wrong-type",
                    data.at,
                    f"a {stat.is_} can only be replaced",
                    fix + " Or define one under `reaches`." * (stat.is_ == "reach"),
                )
            return stat.id, Modifier(data.at, becomes=scope.ref(entry.entries()[0], stat.is_))

        return dict(read_each(raw.entries(), read_one))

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
        using = self._covering(voice, of_team=False)
        bans = {
            "act": self.acting,
            "move": self.moving,
            "be moved": self.moving,
            f"use {voice.abilities(using)}": using,
            f"be targeted{targeted}": self.targeting_by,
        }
        return [Clause(piece, "cannot", ban, "ban") for ban, applies in bans.items() if applies]

    def describe_for_teams(self, voice: Voice, held_by: str) -> list[Remark]:
        """A status of a team, or of the board, also stops what a team does with no piece."""
        team, using = voice.team.singular, self._covering(voice, of_team=True)
        who = {"team": f"the {team} that has it cannot", "board": f"no {team} can"}.get(held_by)
        return [Remark(f"{who} use {voice.abilities(using)}")] if who and using else []

    def _covering(self, voice: Voice, of_team: bool) -> tuple[Ref, ...]:
        """Those under `using` that take in some ability of a team, or else of a piece."""
        of_teams = voice.usage.team_abilities
        covered = {ref: voice.usage.abilities_among((ref,)) for ref in self.using} if of_teams else {}
        return tuple(
            ref for ref in self.using if of_team in ({one in of_teams for one in covered.get(ref, ())} or {False})
        )

    def describe_edge(self, voice: Voice) -> list[Remark]:
        ways = series([*["into"] * self.entering, *["out of"] * self.leaving], "or")
        return [Remark(f"no {voice.piece.singular} can move or be moved {ways} the area")] if ways else []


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
        per_stack = " per stack" * (status.role == "status" and status.id in voice.usage.stacked)
        later = "later " * (status.role == "status")
        statements = self._describe_modifiers(voice, per_stack)
        for stat, modifier in self.modify_loss.items():
            loss = Referent(f"any loss of {piece.possessive} {voice.unit(stat).plural}")
            statements += modifier.describe(voice, loss, "", per_stack)
        statements += self.forbid.describe(voice, piece) if self.forbid else []
        turn, team = voice.turn.singular, voice.team.singular
        for steps, unit, each in (
            (self.each_turn, "turns", f"each {later}{turn}"),
            (self.each_own_turn, "turns", f"each of its {team}'s {later}{voice.turn.plural}"),
            (self.each_round, "rounds", f"each {voice.round.singular}"),
        ):
            time = voice.usage.upkeep_times.get(unit) if steps.all else None
            statements += branch(f"at the {time} of {each}" if time else f"in {each}", steps.describe(voice))
        return statements + [one for trigger in self.triggers for one in trigger.describe_rule(voice, status)]

    def _describe_modifiers(self, voice: Voice, per_stack: str) -> list[Statement]:
        piece = voice.performer
        bonuses: list[Clause] = []
        others: list[Statement] = []
        for name, modifier in self.modify.items():
            stat, unit = voice.rules.of(Stat)[name], voice.unit(name)
            what = {"pool": f"maximum {unit.plural}", "span": f"{unit.singular} roll"}.get(stat.is_, unit.singular)
            percent = "%" * (stat.is_ == "percent")
            if modifier.bonus and stat.is_ != "span":
                signed = "+" * (modifier.bonus > 0) + figure(modifier.bonus)
                bonuses.append(Clause(piece, "have", f"{signed}{percent} {what}{per_stack}", "bonus"))
            else:
                is_plural = (
                    bool(stat.plural) if stat.is_ == "pool" else stat.is_ == "number" and looks_plural(stat.name)
                )
                subject = Referent(
                    f"{piece.possessive} {what if stat.is_ != 'number' else voice.link(stat.ref)}", plural=is_plural
                )
                others += modifier.describe(voice, subject, percent, per_stack)
        return [*bonuses, *others]


class Status(Standing, Component):
    """A state that a piece, a team, an area or the board is in. Its rules hold for each piece under it: its holder,
    the team's pieces, those in the area, or all of them."""

    role = "status"

    held_by: str = part(one_of("piece", "team", "area", "board"), "What it is put on.", "piece")
    shape: Ref | None = part(ref("shape"), "For an area: its shape; one cell if left out.", None)
    aura: Selector | None = part(PIECES, "Its rules hold for these pieces, seen from the holder, and not for it.", None)
    while_: Condition | None = part(
        CONDITION,
        "Its rules hold only while this is so. The piece has the status, and its time runs, either way.",
        None,
    )
    lasts: Duration | None = part(DURATION, "How long it lasts; until something ends it, if left out.", None)
    until: tuple[Occasion, ...] = part(listed(nested(Occasion, "occasion")), "Events that end it at once.", ())
    again: str = part(
        one_of("ignore", "restart", "stack"),
        "When it is given again: nothing changes, its time starts afresh, or that and its stacks add up.",
        "ignore",
    )
    most_stacks: int | None = part(whole(1, layout.MOST_STACKS), "The most stacks that one holder can have.", None)
    absorbs: Stat | None = part(
        piece_stat("pool"),
        "A pool whose losses it takes instead, a stack for each point. It ends with its last stack.",
        None,
    )
    adjective: bool | None = part(
        FLAG, "Whether a piece `is` its name, and does not `gain` it. Left out: if the name is one participle.", None
    )
    marker: bool = part(FLAG, "It only keeps track of something, and scenarios do not list it.", False)
    bot_value: int | None = part(BOT_VALUE, "For bots: its worth to a piece under it, in percent of a piece.", None)

    def complete(self, data: Map, scope: Scope) -> None:
        crossing = self.forbid is not None and (self.forbid.entering or self.forbid.leaving)
        needs = {"shape": "area", "aura": "piece", "absorbs": "piece", **({"forbid": "area"} if crossing else {})}
        if self.while_ is not None:
            self._check_condition(data, scope)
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

    def _check_condition(self, data: Map, scope: Scope) -> None:
        at = data.key_place("while")
        if self.held_by != "piece":
            fix = "Put the condition in an `if`, in each trigger or step that needs it."
            scope.fail("misplaced", at, "`while` needs a status that is held by a piece", fix)
        if self.aura is not None:
            fix = "Make it the `where` of the `aura`. There, `self` is the holder and `it` is a piece around it."
            scope.fail("misplaced", at, "an aura has no `while`", fix)
        if self.absorbs is not None:
            scope.fail("misplaced", at, "`absorbs` cannot wait on a condition", "Move it to a second status.")

    def describe(self, voice: Voice) -> list[Statement]:
        effect, covers = self.describe_effect(voice), ""
        if self.held_by == "area":
            covers = indefinite(f"{voice.link(self.shape)} area") if self.shape else f"one {voice.cell.singular}"
        return [
            *[Remark(f"covers {covers}")] * bool(covers and effect),
            *(effect or [self._describe_as_marker(voice, covers)]),
            *self._describe_lifetime(voice, self.lasts),
            *self._describe_again(),
            *self.describe_values(voice),
        ]

    def _describe_as_marker(self, voice: Voice, covers: str) -> Remark:
        readers = voice.usage.readers(self.ref)
        names = [
            voice.link(one, _GAME_PARTS.get(one.id, "set-up") if one.role == "game" else "")
            for one in dict.fromkeys(map(voice.usage.told_under, readers[:_MOST_READERS]))
        ]
        names += ["other rules"] * (len(readers) > _MOST_READERS)
        use = f"which matters only to {series(names)}" if names else "with no effect"
        return Remark(f"a marker{covers and f' on {covers}'}, {use}")

    def describe_briefly(self, voice: Voice) -> list[Statement]:
        """As a reminder, where the rule that gives it has said for how long."""
        effect = self.describe_effect(voice)
        return [NewParagraph(f"{self.name}:"), *effect, *self._describe_lifetime(voice, None)] if effect else []

    def describe_effect(self, voice: Voice) -> list[Statement]:
        statements = self._describe_standing(voice)
        if self.absorbs:
            unit, piece, name = voice.unit(self.absorbs.id).singular, voice.performer, literal(self.name)
            statements += [
                Remark(
                    f"for each {unit} that {piece.subject} would lose, {piece.subject} loses 1 stack of {name} instead"
                ),
                Remark(f"{name} ends with the last stack"),
            ]
        if self.forbid:
            statements += [*self.forbid.describe_for_teams(voice, self.held_by), *self.forbid.describe_edge(voice)]
        return statements

    def _describe_standing(self, voice: Voice) -> list[Statement]:
        piece, team = voice.piece.singular, voice.team.singular
        voice.performer = Referent(f"the {piece}", "self")
        voice.you = Referent(f"{voice.performer.possessive} {team}")

        def rules_for(who: Referent) -> list[Statement]:
            voice.performer = voice.call(self.self_, who)
            return self.describe_rules(voice, self.ref)

        if self.while_ is not None:
            holder = voice.call(self.self_, voice.performer)
            return branch(f"while {self.while_.describe(voice, True)}", rules_for(holder))
        if self.aura is not None and (condition := _condition_on_holder(self.aura)):
            holder = voice.call(self.aura.member, voice.performer)
            return branch(f"while {condition.describe(voice, True)}", rules_for(holder))
        if self.aura is not None:
            voice.performer = Referent("the holder", "holder")
            lead: list[Statement] = [Remark(f"an aura around the {piece} that holds it")]
            return lead + self.aura.describe_each(voice, None, rules_for)
        if self.held_by == "piece":
            return rules_for(voice.performer)
        where = {"area": ["in the area"], "team": [f"of the {team} that has it"], "board": []}[self.held_by]
        each = Description(voice.piece, tuple(map(Trait.placed, where)))
        return for_each_or_when(each, voice.performer, rules_for(voice.performer), "in the area$")

    def _describe_lifetime(self, voice: Voice, lasts: Duration | None) -> list[Statement]:
        by_subject: dict[str, list[str]] = {}
        for occasion in self.until:
            subject, happens = occasion.describe(voice, self.ref)
            by_subject.setdefault(subject, []).append(happens)
        events = series((f"{start} {_any_of(happens)}" for start, happens in by_subject.items()), "or")
        limits = [lasts.describe(voice, "the current", self.held_by == "team")] if lasts else []
        limits += [f"until {events}"] if events else []
        unless = ", unless the rule that gives it names another time" * (bool(lasts) and self.id in voice.usage.retimed)
        return [Remark(f"this lasts {', or '.join(limits)}{unless}")] if limits else []

    def _describe_again(self) -> list[Statement]:
        again, remarks = f"{_GIVING.get(self.held_by, 'gaining it')} again", []
        most = figure(self.most_stacks) if self.most_stacks else ""
        if self.again == "stack":
            remarks.append(
                f"{again} adds stacks{most and f', up to {most}'}{', and restarts its time' * bool(self.lasts)}"
            )
        elif self.again == "restart":
            remarks.append(f"{again} {'restarts its time' if self.lasts else 'starts it afresh'}")
        if most and self.again != "stack":
            remarks.append(f"it can have at most {most} stacks")
        return [Remark(text) for text in remarks]

    @property
    def is_adjective(self) -> bool:
        return self.adjective if self.adjective is not None else is_state(self.name)

    @property
    def is_carried(self) -> bool:
        """Whether a piece is under it only by having it."""
        return self.held_by == "piece" and self.aura is None

    def becoming(self, name: str) -> Predicate:
        return Predicate("be", f"now {name}") if self.name.endswith("ing") else Predicate("become", name)


def _any_of(happenings: list[str]) -> str:
    """`is either a hit or blocked`, since a second `is` could be said of something earlier."""
    if len(happenings) > 1 and all(one.startswith("is ") for one in happenings):
        return f"is either {series((one.removeprefix('is ') for one in happenings), 'or')}"
    return series(happenings, "or")


def _condition_on_holder(aura: Selector) -> Condition | None:
    """The `where` of an aura that reaches its holder alone, which reads as a `while` does."""
    if not isinstance(aura, Pieces) or aura.pieces.word not in ("any", "friendly") or aura.within is None:
        return None
    way = aura.within.reach
    is_here = isinstance(way, Way) and way.range is not None and way.range.high == 0 and way.given_fields() == {"range"}
    return aura.where if is_here and aura.given_fields() == {"pieces", "within", "where"} else None


def _read_standing(raw: RawValue, scope: Scope) -> Standing:
    standing, inner = Standing(raw.at), scope.inner()
    standing.open(inner)
    standing.fill(mapping_in(raw), inner)
    if standing.forbid is not None and (standing.forbid.entering or standing.forbid.leaving):
        scope.fail("misplaced", standing.forbid.at, "only an area's own status can forbid entering or leaving")
    return standing


STANDING = Reader(nested(Standing, "standing").schema, _read_standing)
