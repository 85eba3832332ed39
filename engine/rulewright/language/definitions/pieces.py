"""Classes of piece, and cards that add to them."""

from collections.abc import Mapping
from dataclasses import replace

from rulewright.english.clauses import Branch, Clause, Remark, Statement, branch
from rulewright.english.marks import literal
from rulewright.english.nouns import Referent
from rulewright.english.wording import figure, indefinite, series, spoken
from rulewright.language.core.definition import Component
from rulewright.language.core.facts import Facts
from rulewright.language.core.names import Ref
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import (
    FLAG,
    NAME,
    RAW,
    TEXT,
    Reader,
    by_type,
    expects,
    keyed,
    listed,
    names,
    read_each,
    ref,
    whole,
)
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.statuses import STANDING, Standing
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.vocabulary.stats import BOT_VALUE, Stat, StatValue, stat_named
from rulewright.language.words.board_steps import CLASS
from rulewright.language.words.status_steps import check_held_by_piece
from rulewright.machine.core import layout
from rulewright.packs import literals
from rulewright.packs.problems import quoted, where
from rulewright.packs.tree import Map


def _read_stats(raw: RawValue, scope: Scope) -> Mapping[str, StatValue]:
    is_card = "slot" in scope.data

    def read_one(entry: RawValue) -> tuple[str, StatValue]:
        stat = stat_named(entry.raw_key(), scope)
        if stat.of != "piece" or (is_card and stat.is_name):
            message = f"{quoted(stat.id)} cannot be given by a {'card' if is_card else 'piece'}"
            scope.fail("wrong-type", entry.raw_key().at, message, "Delete it.")
        least = -literals.LARGEST if is_card and stat.is_ != "pool" else int(stat.vital and not is_card)
        return stat.id, stat.read_value(entry, scope, least)

    return dict(read_each(raw.entries(), read_one))


def _read_own_status(raw: RawValue, scope: Scope) -> Ref:
    status = scope.ref(raw, "status")
    check_held_by_piece(status, raw.at, scope)
    return status


class StartingStatus(Node):
    """A status that a piece starts with several stacks of."""

    status: Ref = part(Reader(names("status"), _read_own_status), "The status.")
    stacks: int = part(whole(1, layout.MOST_STACKS), "How many stacks.", 1)

    def complete(self, data: Map, scope: Scope) -> None:
        most = literals.whole(scope.catalogue.peek(self.status, "most_stacks"))
        if most is not None and self.stacks > most:
            message = f"{quoted(self.status.id)} can have at most {most:,} stacks"
            scope.fail("out-of-range", data.place("stacks"), message, "Start with fewer, or raise its `most_stacks`.")

    def describe(self, voice: Voice) -> str:
        name = voice.link(self.status)
        return name if self.stacks == 1 else f"{figure(self.stacks)} stacks of {name}"


_STARTING_STATUS = nested(StartingStatus, "starting_status")


def _read_starting_status(raw: RawValue, scope: Scope) -> StartingStatus:
    if isinstance(raw.value, Map):
        return _STARTING_STATUS.read(raw, scope)
    return StartingStatus(raw.at, status=_read_own_status(raw, scope))


_STARTS_WITH = listed(Reader(by_type("object", _STARTING_STATUS.schema, names("status")), _read_starting_status))


def while_it_holds(lead: str, rules: list[Statement]) -> list[Statement]:
    """One sentence if it can be, with the time of any regular work put last."""
    clauses: list[Statement] = []
    for rule in rules:
        if (
            isinstance(rule, Branch)
            and rule.lead.startswith("at the ")
            and all(isinstance(one, Clause) and one.subject for one in rule.body)
        ):
            *most, last = (one for one in rule.body if isinstance(one, Clause))
            if all(one.verb == last.verb for one in most):
                clauses += [*most, replace(last, rest=f"{last.rest} {rule.lead}")]
                continue
        clauses.append(rule)
    return branch(lead, clauses)


def _as_others_have(stats: list[str], scope: Scope) -> str:
    """Each with the value that the first class to have it gives, as an example."""
    given = [one for entry in scope.catalogue.ids("piece").values() if isinstance(one := entry.data.get("stats"), Map)]
    values = {stat: next(filter(None, (one.text(stat) for one in given)), "...") for stat in stats}
    return series([f"`{stat}: {value}`" for stat, value in values.items()])


class PieceClass(Component):
    """A class of piece. With a `slot`, it is instead a card, whose stats and abilities add to those of a piece."""

    role = "piece"

    plural: str = part(TEXT, "The name for several, if adding an s does not give it.", "")
    stats: Mapping[str, StatValue] = part(Reader(keyed(RAW, "stat").schema, _read_stats), "Its stats.", {})
    abilities: tuple[Ref, ...] = part(listed(ref("ability")), "What it can do, beside what every piece can.", ())
    starts_with: tuple[StartingStatus, ...] = part(
        Reader(by_type("array", _STARTS_WITH.schema, names("status")), _STARTS_WITH.read),
        "Statuses that it has from the start: each an id, or `{status: ID, stacks: 3}`.",
        (),
    )
    while_: Mapping[str, Standing] = part(keyed(STANDING, "status"), "Rules of its own while under each status.", {})
    letter: str = part(
        Reader(expects("one letter", "string", minLength=1, maxLength=1), NAME.read),
        "Its letter in pictures and in the terminal.",
        "",
    )
    shape: Ref | None = part(ref("shape"), "The cells that it covers, if several. It is said to be at the `O`.", None)
    fielded: bool = part(FLAG, "Whether a team may start with it; false for one that is only summoned.", True)
    promotes_to: Ref | None = part(CLASS, "The class that the step `promote` turns it into.", None)
    slot: str = part(NAME, "For a card: the slot that it fills.", "")
    slots: tuple[str, ...] = part(listed(NAME), "The slots in which it can take one card each.", ())
    bot_value: int | None = part(BOT_VALUE, "For bots: its worth in percent of what its stats suggest.", None)

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        scope.word = self.parts[name].key
        return scope

    def complete(self, data: Map, scope: Scope) -> None:
        if self.slot and self.promotes_to:
            scope.fail("misplaced", data.key_place("promotes_to"), "a card is never promoted", "Delete it.")
        if self.slot and self.shape:
            scope.fail("misplaced", data.key_place("shape"), "a card covers no cells", "Give the shape to a class.")
        if self.slot:
            self.fielded = False
            return
        stats = [
            scope.catalogue.read(Ref("stat", name)) for name in scope.catalogue.ids("stat") if name not in self.stats
        ]
        needed = [stat for stat in stats if isinstance(stat, Stat) and stat.of == "piece" and not stat.optional]
        if missing := [stat.id for stat in needed if stat.default is None]:
            message = f"{quoted(self.id)} has no {', '.join(map(quoted, missing))}"
            fix = f"Add {_as_others_have(missing, scope)} under `stats`, or extend another class."
            content, first = scope.catalogue.content, next(stat for stat in needed if stat.default is None)
            is_saved = self.id in content.entries.get(self.kind, {})  # The studio reads a class before it saves it.
            earlier = content.earlier.get(content.owner(first.kind, first.id), ())
            if is_saved and content.owner(self.kind, self.id) in earlier:
                # The stat is a mod's, whose author cannot change this file.
                fix = f"Give {quoted(first.id)} a `default`, at {where(first.at)}. A pool can be `optional` instead."
            scope.fail("missing-key", data.key_place("stats"), message, fix)

    def facts(self) -> Facts:
        gives = (*self.abilities, *(start.status for start in self.starts_with))
        return Facts(gives=gives, conventions=("large pieces",) if self.shape else ())

    def describe(self, voice: Voice) -> list[Statement]:
        name, piece = literal(self.name), voice.piece.singular
        voice.performer = Referent(f"the {piece if self.slot or voice.first_game else name}", "self")
        voice.you = Referent(f"{voice.performer.text}'s {voice.team.singular}")
        remarks = []
        if self.slot:
            gains = f": {indefinite(piece)} that takes it gains its stats and abilities"
            remarks.append(f"{indefinite(spoken(self.slot))} card{gains * (not voice.is_brief)}")
        elif not self.fielded:
            remarks.append(f"no {voice.team.singular} can start with one: it enters play only when a rule brings it")
        if self.shape:
            remarks.append(voice.rules.of(Shape)[self.shape.id].describe_as_body(voice))
        if self.slots and not voice.first_game:
            gains = f", and gains {'their' if self.slots[1:] else 'its'} stats and abilities" * voice.is_brief
            remarks.append(f"may take {series(f'one {spoken(slot)} card' for slot in self.slots)}{gains}")
        if self.promotes_to and not voice.first_game:
            remarks.append(f"when promoted, it becomes {indefinite(voice.link(self.promotes_to))}")
        if self.starts_with and not voice.first_game:
            remarks.append(f"starts with {series(start.describe(voice) for start in self.starts_with)}")
        statements: list[Statement] = [Remark(text) for text in remarks]
        for status, standing in self.while_.items():
            ref = Ref("status", status)
            statements += while_it_holds(f"while {voice.under(ref)}", standing.describe_rules(voice, ref))
        return [*statements, *self.describe_values(voice)]

    def describe_stat(self, voice: Voice, stat: Stat) -> str:
        value = self.stats.get(stat.id, None if self.slot else stat.default)
        if value is None:
            return "\N{EN DASH}"
        adds = self.slot and isinstance(value, int) and value > 0 and stat.is_ != "pool"
        return ("+" if adds else "") + stat.describe_value(voice, value)
