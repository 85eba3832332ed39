"""Abilities, which are all that a player can do, and their types."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from rulewright.caching import cached_on_owner
from rulewright.english.clauses import NewParagraph, Remark, Statement, branch
from rulewright.english.layout import as_steps_if_long
from rulewright.english.marks import literal
from rulewright.english.nouns import Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite, series
from rulewright.language.core.definition import Component
from rulewright.language.core.facts import Access
from rulewright.language.core.families import NO_STEPS, STEPS, Condition, Steps
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import Ref, Variable
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, RAW, TEXT, Reader, defined, keyed
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.selecting import SELECTOR, Selector
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.choice_text import describe_badge, describe_choices, name_choices
from rulewright.language.definitions.choices import PointCost, cost_per_point, read_choices
from rulewright.language.definitions.statuses import Status
from rulewright.language.definitions.usable import Usable
from rulewright.language.vocabulary.kinds import Kind
from rulewright.language.words.effects import PIECES
from rulewright.language.words.off_board import Numbers
from rulewright.language.words.selectors import Pieces
from rulewright.language.words.status_steps import Give
from rulewright.machine.core import layout
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map

_MOST_MEMBERS = 8  # that the text of a type lists


class AbilityType(Usable):
    """A sort of ability. The flow says which types may be used when. Its cost and requirement add to an ability's own,
    and its other rules hold unless the ability has its own."""

    role = "ability_type"

    beforehand: Steps = part(STEPS, "What happens once each such ability is paid for, before its steps.", NO_STEPS)
    afterwards: Steps = part(STEPS, "What happens after each ability of this type.", NO_STEPS)
    performer: str = part(TEXT, "What rule text calls the piece that uses one.", "")
    hotkey: str = part(TEXT, "The key that picks this type in the studio, such as F1.", "")

    @property
    def needs_self(self) -> bool:
        rules = (
            self.requires,
            self.requires_after,
            self.ends_turn,
            self.beforehand,
            self.afterwards,
            *self.cost.values(),
        )
        return any(self.self_ in rule.variables() for rule in rules if rule)

    def open_text(self, voice: Voice) -> None:
        if self.performer:
            voice.performer = Referent(f"the {literal(self.performer)}", "self")

    def describe(self, voice: Voice) -> list[Statement]:
        self.open_text(voice)
        kinds = [voice.kind(kind.id).singular for kind in voice.rules.of(Kind).values() if kind.type == self.ref]
        named = [
            ref
            for ref in voice.usage.users.get(self.ref, ())
            if ref.role == "ability" and voice.rules.of(Ability)[ref.id].type is self and voice.comes_up(ref)
        ]
        own = [ability for ability in voice.rules.of(Ability).values() if ability.type is self]
        members: list[Statement] = []
        is_one, one_such = not kinds and len(named) <= 1, voice.abilities((self.ref,))
        if kinds:
            ids = {kind.id for kind in voice.rules.of(Kind).values() if kind.type == self.ref}
            differs = any(one.kind in ids and one.type is not self for one in voice.rules.of(Ability).values())
            every = Remark(f"every {series(kinds)} counts as {one_such}{', unless it says otherwise' * differs}")
            members = [every] if differs or kinds != [self.name] else []
        elif len(named) <= _MOST_MEMBERS and any(voice.rules[ref].name != self.name for ref in named):
            others = [ref for ref in named if voice.rules[ref].name != self.name]
            counts = ("also " * (others != named)) + ("counts" if len(others) == 1 else "count")
            members = [Remark(f"{voice.links(others)} {'each count' if counts == 'count' else counts} as {one_such}")]
        any_one = one_such if self.beforehand.all or self.afterwards.all else "it" if is_one else "one"
        return [
            *members,
            *(
                [Remark(f"you use {'it' if is_one else 'these'} yourself, with no {voice.piece.singular}")]
                * self.needs_label(voice)
            ),
            *self.describe_playing(voice, "each such card"),
            *self.describe_requirement(voice),
            *self.describe_payment(voice, self.cost),
            *self._describe_beforehand(voice, one_such),
            *branch("afterwards", self.afterwards.describe(voice)),
            *self.describe_outcome(voice),
            *_with_exceptions(
                self.describe_rest(voice, "it" * is_one), [bool(one.once_per or one.cooldown) for one in own]
            ),
            *_with_exceptions(
                self.describe_ending(voice, f"using {any_one}"), [self._ends_otherwise(one) for one in own]
            ),
        ]

    def _describe_beforehand(self, voice: Voice, one_such: str) -> list[Statement]:
        voice.is_timed = True
        steps = self.beforehand.describe(voice)
        voice.is_timed = False
        return branch(f"before {one_such} takes effect", steps)

    def _ends_otherwise(self, ability: "Ability") -> bool:
        usual = self.ends_turn.verdict if self.ends_turn else False
        if ability.ends_turn is not None and (usual is None or ability.ends_turn.verdict != usual):
            return True
        return usual is False and ability.may_end_turn


def _with_exceptions(rules: Sequence[Remark], overridden: list[bool]) -> list[Remark]:
    """A type's rules, given which of its abilities have their own in their place."""
    if not any(overridden):
        return list(rules)
    return [] if all(overridden) else [Remark(f"{rule.text}, unless the ability says otherwise") for rule in rules]


def _read_affected(raw: RawValue, scope: Scope) -> Selector:
    affected = scope.implicit("affected", "unknown", "member")
    selector = PIECES.read(raw, scope)
    affected.type, affected.about = "set", selector
    return selector


class Ability(Component, Usable):
    """Something that a piece, or a team itself, can do. The player makes its choices and pays its cost, and then its
    steps happen. Only choices that can be paid for are offered."""

    role = "ability"
    read_last = ("requires", "requires_after", "cost", "ends_turn", "affects", "do")

    type: AbilityType = part(defined("ability_type", AbilityType), "Its type, unless its kind gives one.", None)
    choose: Mapping[str, Selector] = part(
        Reader({**keyed(SELECTOR).schema, "maxProperties": layout.MOST_CHOICES}, read_choices),
        "What the player chooses, in order: a name for each choice, and what it may be.",
        {},
    )
    exclusive: bool = part(FLAG, "Only classes and cards that list it have it: set-up cannot add it to a piece.", False)
    steps: RawValue | None = part(
        Reader(keyed(STEPS).schema, RAW.read), "Lists of steps, by name, for `include`.", None
    )
    affects: Selector | None = part(Reader(PIECES.schema, _read_affected), "Pieces that steps call `affected`.", None)
    do: Steps = part(STEPS, "What happens.", NO_STEPS)
    paid: Mapping[str, Variable] = {}

    def scope_for(self, name: str, scope: Scope, failed: bool) -> Scope | None:
        if name == "do":
            cost = scope.data.get("cost")
            stats = [*(cost if isinstance(cost, Map) else ()), *(self.type.cost if self.type else ())]
            self.paid = {stat: scope.implicit(f"paid.{stat}", "number", "result") for stat in stats}
            for stat, variable in self.paid.items():
                variable.about = Ref("stat", stat)
        return super().scope_for(name, scope, failed)

    @property
    def turn_ending(self) -> Condition | None:
        """Its own `ends_turn`, or else its type's."""
        return self.ends_turn or self.type.ends_turn

    @property
    def always_ends_turn(self) -> bool:
        return bool(self.turn_ending and self.turn_ending.verdict)

    @property
    def may_end_turn(self) -> bool:
        if self.turn_ending and self.turn_ending.verdict is not False:
            return True
        return any(write.part == "turn" for steps in self.all_steps for write in steps.all_facts().writes)

    @property
    def all_steps(self) -> tuple[Steps, ...]:
        """Its own, with its type's around them."""
        return self.type.beforehand, self.do, self.type.afterwards

    @property
    def source_zone(self) -> Ref | None:
        """Its own `played_from`, or else its type's."""
        return self.played_from or self.type.played_from

    @property
    def is_teams(self) -> bool:
        return self.of == "team" if self.of or self.type is None else self.type.is_teams

    def load(self, name: str, kind: str, data: Map, scope: Scope) -> None:
        declared = scope.catalogue.ids("kind").get(kind)
        if "type" not in data and declared is not None and "type" in declared.data:
            self.type = scope.definition(
                RawValue(declared.data, "type", declared.data.text("type")), "ability_type", AbilityType
            )
        super().load(name, kind, data, scope)

    def complete(self, data: Map, scope: Scope) -> None:
        super().complete(data, scope)
        if self.type is None:
            types = ", ".join(scope.catalogue.ids("ability_type"))
            scope.fail("missing-key", self.at, f"{quoted(self.id)} needs a `type`", f"Choose from: {types}.")
        if self.is_teams and (self.type.costs_of_pieces(scope) or self.type.needs_self):
            message = f"{quoted(self.id)} is the team's own, and its type {quoted(self.type.id)} needs a piece"
            scope.fail("misplaced", data.place("of"), message, "Give it a type that is `of: team`.")
        outcome = self.requires_after or self.type.requires_after
        if outcome and any(steps.all_facts().rolls for steps in self.all_steps):
            message = f"{quoted(self.id)} rolls dice, so nobody can know beforehand what `requires_after` would find"
            scope.fail("misplaced", outcome.at, message, "Use `requires`, or roll in another ability.")
        if self.source_zone:
            scope.catalogue.needs.cards |= {self.ref}
        elif self.goes_to:
            scope.fail("missing-key", data.key_place("goes_to"), "only a card can go to a zone", "Add `played_from`.")
        for name, choice in self.choose.items():
            if isinstance(choice, Numbers) and choice.up_to is None and not self.rates(choice.member):
                fix = f"Add `up_to`, or a cost such as `{{of: {name}, times: 2}}`."
                scope.fail("unbounded", choice.at, f"nothing limits the number {quoted(name)}", fix)

    @property
    def needs_piece(self) -> bool:
        """Whether it, or its type, has any rule but for ending the turn."""
        limits = (
            one.cost or one.played_from or one.requires or one.requires_after or one.once_per or one.cooldown
            for one in (self, self.type)
        )
        return bool(self.choose) or any(steps.all for steps in self.all_steps) or any(limits)

    def rates(self, chosen: Variable) -> dict[str, PointCost]:
        """What each point of a chosen number costs, in each stat."""
        rates = {stat: cost_per_point(price, chosen) for stat, price in self.cost.items()}
        return {stat: rate for stat, rate in rates.items() if rate is not None}

    def is_among(self, refs: tuple[Ref, ...]) -> bool:
        """Whether a list of abilities, types and tags takes this one in."""
        return not self._names().isdisjoint(refs)

    @cached_on_owner
    def _names(self) -> frozenset[Ref]:
        return frozenset([self.ref, self.type.ref, *(Ref("tag", tag) for tag in ("anything", *self.tags))])

    def open_text(self, voice: Voice) -> None:
        """Settle what the text calls the piece, each choice and each payment."""
        others = (one for one in self.every(Selector) if one.type == "piece" and one.verb)
        if all(isinstance(one, Pieces) and one.pieces.word in ("ally", "enemy") for one in others):
            voice.performer = Referent(f"the {voice.piece.singular}", "self")
        self.type.open_text(voice)
        name_choices(self.choose, voice)
        if any(choice.type == "cell" for choice in self.choose.values()):
            cells = [found for found in self.variables() if found.type in ("cell", "area")]
            voice.sole_cell = cells[0] if len(cells) == 1 else voice.sole_cell
        for stat, variable in self.paid.items():
            unit = voice.unit(stat)
            voice.numbers[variable] = Quantity(f"the {unit.plural} paid", each=f"{unit.singular} paid")

    def describe(self, voice: Voice) -> list[Statement]:
        self.open_text(voice)
        shared = self._rules_to_repeat(voice)
        chosen = {choice.member for choice in self.choose.values()}
        needs_choices = self.requires is not None and bool(self.requires.variables() & chosen)
        statements = [one for source in shared for one in source.describe_requirement(voice)]
        if self.ref in voice.usage.stoppers:
            statements.append(Remark(f"use this only if you have no {voice.piece.singular} to act with"))
        statements += self._describe_as_answer(voice)
        statements += [] if needs_choices else self.describe_requirement(voice)
        statements += describe_choices(self.choose.values(), voice)
        statements += [*self.describe_requirement(voice), NewParagraph()] if needs_choices else []
        for source in (*shared, self):
            unlisted = [stat for stat, price in source.cost.items() if not price.describe(voice).is_simple]
            statements += source.describe_payment(voice, unlisted)
        voice.turn_ends_anyway = self.always_ends_turn and voice.usage.acts_once
        statements += [one for source in shared for one in source.beforehand.describe(voice)]
        moves = Access("cell", whose=self.self_, change="set")
        before = list(takewhile(lambda step: moves not in step.all_facts().writes, self.do.all))
        voice.before_moving = [*before] if len(before) < len(self.do.all) else []
        statements += as_steps_if_long(self.do.describe(voice))
        statements += [one for source in shared for one in source.afterwards.describe(voice)]
        statements += [one for source in (self, *shared) for one in source.describe_outcome(voice)]
        ends = self.ends_turn is not None or (shared and self.type.ends_turn is not None)
        if ends and not (voice.usage.acts_twice and self.ref in voice.usage.whole_steps):
            statements += (self if self.ends_turn is not None else self.type).describe_ending(
                voice, "this", self.is_teams
            )
        statements = statements or [Remark("this has no effect")]
        return [*statements, *self._describe_namesake(voice), NewParagraph(), *self._describe_terms(voice)]

    def _describe_as_answer(self, voice: Voice) -> list[Statement]:
        """For one that is never used but when a rule asks."""
        askers, declines = voice.usage.askers(self.ref)
        if not askers or any(ref.role in ("game", "phase") for ref in askers):
            return []
        causes = [
            indefinite(voice.link(ref)) if ref.role in ("ability_type", "procedure") else voice.link(ref)
            for ref in askers[:_MOST_MEMBERS]
        ]
        asked = series([*causes, *["another rule"] * (len(askers) > _MOST_MEMBERS)], "or")
        use = Remark(f"use this only {'to decline to answer' if declines else 'as an answer to'} {asked}")
        is_told_there = declines or self.do.all or self.choose or (voice.first_game and askers[0].role == "procedure")
        return [use, *([] if is_told_there else voice.usage.describe_answering(self.ref))]

    def _rules_to_repeat(self, voice: Voice) -> list[AbilityType]:
        """Its type, unless that is the one which all of its kind have, and whose rules are told once for them all."""
        return [] if voice.rules.of(Kind)[self.kind].type == self.type.ref else [self.type]

    def _describe_namesake(self, voice: Voice) -> list[Statement]:
        """A status that it gives, and shares its name with, is told in place."""
        statuses = [voice.rules.of(Status)[step.give.id] for step in self.every(Give) if isinstance(step.give, Ref)]
        status = next((one for one in statuses if one.name == self.name and not one.marker), None)
        return status.describe_briefly(Voice(voice.rules, voice.usage)) if status else []

    def describe_price(self, voice: Voice) -> str:
        self.open_text(voice)
        sources = (*([self.type] if voice.first_game else self._rules_to_repeat(voice)), self)
        return ", ".join(
            describe_badge(voice, stat, price) for source in sources for stat, price in source.cost.items()
        )

    def _describe_type(self, voice: Voice) -> str:
        """An ability with the type's name may have a cost of its own, which a reader would take for the type's."""
        label = f"counts as {voice.abilities((self.type.ref,))}"
        if not any(one.name == self.type.name and one.cost for one in voice.rules.of(Ability).values()):
            return label
        return f"{label}, but {'has its own cost' if self.cost or self.type.cost else 'costs nothing'}"

    def _describe_terms(self, voice: Voice) -> list[Statement]:
        """What a card would print at its foot."""
        shared = self._rules_to_repeat(voice)
        is_unsaid = bool(voice.first_game) and voice.rules.of(Kind)[self.kind].name != self.type.name
        is_labelled = (shared or is_unsaid) and self.type.name != self.name and len(voice.rules.of(AbilityType)) > 1
        is_labelled = is_labelled and voice.usage.is_named(self.type.ref)
        is_labelled = is_labelled and not (voice.first_game and self.ref in voice.usage.stoppers)
        inherited = [] if voice.is_brief and is_labelled else shared
        # That no piece plays a card goes without saying.
        says_who = self.needs_label(voice) and not self.source_zone
        return [
            *([Remark(f"you use this yourself, with no {voice.piece.singular}")] * says_who),
            *(one for source in (*shared, self) for one in source.describe_playing(voice, "this card")),
            *([Remark(self._describe_type(voice))] if is_labelled else []),
            *(
                self.describe_rest(voice, "this")
                or [one for source in inherited for one in source.describe_rest(voice, "this", self.is_teams)]
            ),
            *self.describe_values(voice),
            *[Remark(f"cannot be {'bought' if voice.usage.budget else 'added in set-up'}")]
            * (self.exclusive and not voice.first_game),
        ]


def abilities_among(refs: tuple[Ref, ...], to: Lowering) -> dict[int, Ability]:
    """By number, those that a list of abilities, types and tags takes in."""
    every = {number: to.catalogue.read(Ref("ability", name)) for name, number in to.in_play["ability"].items()}
    return {number: one for number, one in every.items() if isinstance(one, Ability) and one.is_among(refs)}
