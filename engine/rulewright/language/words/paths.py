"""Amounts written as one word: a number, a named value, a choice, or a path such as `target.max.life`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from rulewright.english.quantities import Quantity
from rulewright.english.wording import definite, figure
from rulewright.language.core.catalogue import Reported
from rulewright.language.core.facts import NO_FACTS, Access, Facts, cells_of
from rulewright.language.core.families import AMOUNT, Amount
from rulewright.language.core.lowering import Lowering
from rulewright.language.core.names import GAME, Ref, Variable
from rulewright.language.core.notation_hints import arithmetic_fix, refuse_unrolled
from rulewright.language.core.readers import in_range
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.sums import Sum
from rulewright.language.core.voice import Voice
from rulewright.language.guesses.hints import advice_on, measured_stat
from rulewright.language.guesses.table import our_name
from rulewright.language.vocabulary.cards import card_value, check_card_value
from rulewright.language.vocabulary.options import Option
from rulewright.language.vocabulary.stats import COUNTABLE, HOLDERS, Stat, stat_named
from rulewright.machine.core import layout, state
from rulewright.machine.nodes import amounts, ground
from rulewright.packs import literals
from rulewright.packs.problems import did_you_mean, quoted
from rulewright.packs.tree import Map, Value


class Number(Amount):
    """A number, as written here or under `values`."""

    number: int
    is_percent: bool = False
    """Whether it was written with `%`."""

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        return amounts.Constant(self.number)

    @property
    def constant(self) -> int:
        return self.number

    @property
    def is_nothing(self) -> bool:
        return self.number == 0

    def as_sum(self) -> Sum[Amount]:
        return Sum(self.number)

    def highest(self, voice: Voice) -> int | None:
        return self.number if self.number >= 0 else None

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(figure(self.number), is_figure=True)


class Named(Amount):
    """A number that was chosen, passed in, paid or kept with `as` or `let`."""

    variable: Variable

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        if self.variable in to.known:
            return amounts.Constant(int(to.known[self.variable]))
        return amounts.Register(to.held[self.variable])

    @property
    def source(self) -> Amount | None:
        """The amount that a `let` gave this name to."""
        amounts_named: Mapping[str, Amount] = getattr(self.variable.about, "let", {})
        return amounts_named.get(self.variable.name)

    def highest(self, voice: Voice) -> int | None:
        return self.source.highest(voice) if self.source else None

    def describe(self, voice: Voice) -> Quantity:
        return voice.numbers[self.variable]


class OptionValue(Amount):
    option: Option

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        return amounts.Constant(int(to.options[self.option.id]))

    def label(self, to: Lowering) -> str:
        return self.option.name

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(definite(voice.link(self.option.ref)))


class Clock(Amount):
    """The number of the `turn` or `round` in progress."""

    unit: str

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        return amounts.Slot(layout.TURN if self.unit == "turn" else layout.ROUND)

    def describe(self, voice: Voice) -> Quantity:
        period = (voice.turn if self.unit == "turn" else voice.round).singular
        return Quantity(f"the {period} number", clock=period)


@dataclass(frozen=True)
class Lookup:
    """A named value of whichever ability, status or term a variable stands for, and so on through terms."""

    variable: Variable
    keys: tuple[str, ...]

    def value_for(self, to: Lowering, name: str) -> Value:
        return to.catalogue.value(Ref(self.variable.type, name), self.keys)

    def value(self, to: Lowering) -> Value:
        return self.value_for(to, str(to.known[self.variable]))

    def describe_holder(self, voice: Voice) -> str:
        """Whatever the last key is a value of."""
        holder = voice.the(self.variable).text
        return "'s ".join([holder, *map(voice.usage.label, self.keys[:-1])])


class ValueOf(Amount):
    lookup: Lookup
    variable: Variable

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        if self.variable in to.known:
            return amounts.Constant(literals.whole(self.lookup.value(to)) or 0)
        numbers = [literals.whole(self.lookup.value_for(to, name)) or 0 for name in to.in_play["ability"]]
        return amounts.NumberTable(to.held[self.variable], numbers)

    def describe(self, voice: Voice) -> Quantity:
        key = self.lookup.keys[-1]
        value = f"{voice.usage.label(key)} number"
        if key in voice.rules.of(Stat):
            value = "worth" if voice.usage.budget == key else f"worth in {voice.unit(key).plural}"
        return Quantity(f"{self.lookup.describe_holder(voice)}'s {value}", note="if any" * self.variable.optional)


class CardValue(Amount):
    variable: Variable
    key: str

    def facts(self) -> Facts:
        return NO_FACTS

    def lower(self, to: Lowering) -> state.Amount:
        numbers = [card_value(card, self.key, to.catalogue) or 0 for card in to.cards]
        return amounts.NumberTable(to.held[self.variable], numbers)

    def describe(self, voice: Voice) -> Quantity:
        name = voice.unit(self.key).plural if self.key in voice.rules.of(Stat) else voice.usage.label(self.key)
        return Quantity(f"{voice.the(self.variable).possessive} {name}")


class TerrainValue(Amount):
    """A number under the `values` of the terrain at a cell, or under a piece: `NAME.terrain.KEY`."""

    place: Variable
    key: str

    def facts(self) -> Facts:
        return Facts(reads=(*cells_of(self.place), Access("terrain")))

    def lower(self, to: Lowering) -> state.Amount:
        values = (to.catalogue.value(Ref("terrain", name), (self.key,)) for name in to.in_play["terrain"])
        numbers = [literals.whole(value) or 0 for value in values]
        return ground.TerrainNumber(to.ground, to.cell_ref(self.place), [0, *numbers])

    def describe(self, voice: Voice) -> Quantity:
        return Quantity(f"the {voice.usage.label(self.key)} of {voice.place(self.place)}")


def _read_terrain_value(raw: RawValue, place: Variable, keys: list[str], scope: Scope) -> TerrainValue:
    terrains = [Ref("terrain", name) for name in scope.catalogue.ids("terrain")]
    each = (scope.catalogue.peek(terrain, "values") for terrain in terrains)
    known = {key for one in each if isinstance(one, Map) for key in one if literals.whole(one[key]) is not None}
    if keys[0] != "terrain" or len(keys) != 2:
        fix = f"To read one of its terrain's `values`, write `{place.name}.terrain.{keys[-1]}`."
        scope.fail("wrong-type", raw.at, f"{quoted(place.name)} is a cell, and has no stats", fix)
    if keys[1] not in known:
        scope.unknown(segment(raw, keys[1]), "number under a terrain's `values`", sorted(known))
    return TerrainValue(raw.at, place=place, key=keys[1])


class StatOf(Amount):
    """A stat of a piece or team. `measure` is `current`, `max` or `missing`. A Lookup names the stat indirectly."""

    owner: Variable
    stat: Stat | Lookup
    candidates: tuple[Stat, ...]
    """Each stat that it may be."""
    measure: str = "current"

    def stat_id(self, to: Lowering) -> str:
        return self.stat.id if isinstance(self.stat, Stat) else str(self.stat.value(to))

    def facts(self) -> Facts:
        return Facts(reads=tuple(Access("stat", stat.id, self.owner) for stat in self.candidates))

    def lower(self, to: Lowering) -> state.Amount:
        stat = to.stats[self.stat_id(to)]
        if self.owner.origin == "game":
            return amounts.Slot(to.world.team_record(0) + stat.slot)
        register = to.held[self.owner]
        if self.owner.type == "team":
            return amounts.TeamSlot(to.world, register, stat)
        current, maximum = amounts.Current(register, stat), amounts.Maximum(register, stat)
        if self.measure == "missing":
            return amounts.Sum(maximum, current, -1, None)
        return maximum if self.measure == "max" else current

    def label(self, to: Lowering) -> str:
        name = to.name(Ref("stat", self.stat_id(to)))
        return name if self.measure == "current" else f"{self.measure} {name}"

    def describe(self, voice: Voice) -> Quantity:
        whose = "the" if self.owner.origin == "game" else voice.the(self.owner).possessive
        measure = {"current": "", "max": "maximum ", "missing": "missing "}[self.measure]
        if isinstance(self.stat, Lookup):
            name = voice.usage.label(self.stat.keys[-1])
            return Quantity(f"{whose} {measure}{name} in {self.stat.describe_holder(voice)}")
        return Quantity(f"{whose} {measure}{voice.unit(self.stat.id).plural}")

    def highest(self, voice: Voice) -> int | None:
        return voice.usage.highest(self.stat.id) if isinstance(self.stat, Stat) else None

    @property
    def pool(self) -> Stat | None:
        return self.stat if isinstance(self.stat, Stat) and self.stat.is_ == "pool" else None


def segment(raw: RawValue, text: str) -> RawValue:
    return RawValue(Map(raw.at), "", text)


@AMOUNT.shorthand
def read_amount(raw: RawValue, scope: Scope) -> Amount:
    value = scope.substituted(raw)
    number = literals.whole(value.value)
    if number is not None:
        is_percent = value.text.rstrip().endswith("%")
        return Number(value.at, number=in_range(number, value, scope), is_percent=is_percent)
    if literals.span(value.value) or literals.dice(value.value):
        refuse_unrolled(raw, value, scope)
    if value is not raw or not raw.text[:1].isalpha():
        fix = literals.spelling_fix(value.value) or arithmetic_fix(value.text) or "Write a whole number."
        if literals.fraction(value.value) is not None:
            fix = f"To take a share of something, write `{{of: ..., times: {raw.text}}}`."
        scope.fail("wrong-type", value.at, f"{quoted(value.text)} is not a whole number", fix)
    if fix := arithmetic_fix(raw.text):
        scope.fail("wrong-type", raw.at, f"{quoted(raw.text)} is not an amount", fix)
    head, *rest = raw.text.split(".")
    if path := _path_meant(raw.text, scope):
        scope.fail(
            "unknown-name", raw.at, f"there is no number called {quoted(raw.text)} here", did_you_mean(raw.text, path)
        )
    if raw.text in ("turn", "round"):
        return Clock(raw.at, unit=raw.text)
    if head == "option" and rest:
        return OptionValue(raw.at, option=option_named(raw, scope, flag=False))
    if raw.text in scope.names or head == "paid":
        return Named(raw.at, variable=scope.variable(raw, "number"))
    if not rest:
        known = [*scope.values, *(name for name, variable in scope.names.items() if variable.type == "number")]
        fix = "" if our_name(head, known, {}) else advice_on("number", head, scope.catalogue.entries)
        fix = fix or scope.suggest(head, known) or f"List it under `values`, as `{head}: 5`."
        if head in scope.catalogue.ids("stat"):
            whose = HOLDERS.get(str(scope.catalogue.peek(Ref("stat", head), "of")), "self")
            fix = f"Say whose it is, as in `{'it' if 'it' in scope.names and whose != GAME.name else whose}.{head}`."
        scope.fail("unknown-name", raw.at, f"there is no number called {quoted(head)} here", fix)
    if head == GAME.name and head not in scope.names:
        return read_stat(raw, scope, *COUNTABLE)
    owner = scope.variable(segment(raw, head), "piece", "team", "ability", "status", "term", "card", "cell")
    is_terrain = len(rest) == 2 and rest[0] == "terrain" and not ("terrain" in scope.values or "terrain" in scope.names)
    if owner.type == "cell" or (owner.type == "piece" and is_terrain):
        return _read_terrain_value(raw, owner, rest, scope)
    if owner.type == "card":
        check_card_value(".".join(rest), raw, scope)
        return CardValue(raw.at, variable=owner, key=rest[0])
    if owner.type in ("piece", "team"):
        return read_stat(raw, scope, *COUNTABLE)
    lookup = Lookup(owner, tuple(rest))
    for name, found in _looked_up(lookup, raw, scope):
        if literals.whole(found) is None:
            scope.fail("wrong-type", raw.at, f"for {quoted(name)}, {quoted(raw.text)} is not a whole number")
    return ValueOf(raw.at, lookup=lookup, variable=owner)


def _path_meant(text: str, scope: Scope) -> str:
    """For `max_life` or `target.life.max`. Nothing for a path that is right."""
    head, _, rest = text.partition(".")
    owner, stat = (head, rest) if head in scope.names else ("self", text)
    if text in scope.names or owner not in scope.names or scope.names[owner].type not in ("piece", "team"):
        return ""
    first = stat.partition(".")[0]
    if stat in scope.catalogue.ids("stat") or (
        owner == head and first in ("max", "missing", *scope.names, *scope.values)
    ):
        return ""
    found = measured_stat(stat, scope.catalogue.entries)
    return f"{owner}.{found[0]}{found[1]}" if found else ""


def option_named(raw: RawValue, scope: Scope, flag: bool) -> Option:
    option = scope.definition(segment(raw, raw.text.partition(".")[2]), "option", Option)
    if option.is_flag != flag:
        wanted = "true or false" if flag else "a number"
        scope.fail("wrong-type", raw.at, f"{quoted(raw.text)} is {option.allowed}, and this needs {wanted}")
    return option


def read_stat(raw: RawValue, scope: Scope, *kinds: str) -> StatOf:
    """A path from a piece or team to a stat of one of the kinds."""
    head, *rest = raw.text.split(".")
    is_games = head == GAME.name and head not in scope.names
    owner = GAME if is_games else scope.variable(segment(raw, head), "piece", "team")
    measure = rest.pop(0) if len(rest) > 1 and rest[0] in ("max", "missing") else "current"
    kinds = kinds if measure == "current" else ("pool",)
    found: Stat | Lookup
    if len(rest) > 1 and rest[0] in scope.names:
        found = Lookup(scope.variable(segment(raw, rest[0]), "status", "term"), tuple(rest[1:]))
        stats = [stat_named(segment(raw, str(name)), scope, *kinds) for _, name in _looked_up(found, raw, scope)]
    else:
        found = stat_named(segment(raw, _stat_id(rest, raw, scope)), scope, *kinds)
        stats = [found]
    for stat in stats:
        if stat.of != (holder := "game" if is_games else owner.type):
            fix = f"Write `game.{stat.id}`." * (stat.of == "game")
            scope.fail("wrong-type", raw.at, f"{quoted(stat.id)} is a stat of a {stat.of}, not of a {holder}", fix)
        if stat.optional and owner.origin != "self" and stat.id not in owner.pools:
            fix = f"Add `uses: {stat.id}` where {quoted(head)} is chosen, or test `{{piece: {head}, uses: {stat.id}}}`."
            scope.fail("missing-pool", raw.at, f"{quoted(head)} may be a piece that has no {stat.name}", fix)
    return StatOf(raw.at, owner=owner, stat=found, candidates=tuple(stats), measure=measure)


def _stat_id(keys: list[str], raw: RawValue, scope: Scope) -> str:
    if len(keys) <= 1 or keys[0] not in scope.values:
        return ".".join(keys)
    scope.ref(segment(raw, keys[0]), "term")
    found = scope.catalogue.value(scope.owner, tuple(keys))
    if found is None:
        message = f"the term {quoted(scope.values[keys[0]])} has no value {quoted('.'.join(keys[1:]))}"
        scope.fail("unknown-name", raw.at, message, "Add it under the term's `values`.")
    return str(found)


def _looked_up(lookup: Lookup, raw: RawValue, scope: Scope) -> list[tuple[str, Value]]:
    """The value for each definition that the variable may stand for. Each must have it."""
    role, found = lookup.variable.type, list[tuple[str, Value]]()
    for name in cast(tuple[str, ...], lookup.variable.about):
        value = scope.catalogue.value(Ref(role, name), lookup.keys)
        if value is None:
            entry = scope.catalogue.ids(role)[name]
            if (entry.kind, name) in scope.catalogue.content.broken:
                raise Reported
            user = f"the {scope.owner.role.replace('_', ' ')} {quoted(scope.owner.id)}"
            message = f"{quoted(name)} has no value {quoted('.'.join(lookup.keys))}, which {user} reads"
            scope.fail("unknown-name", entry.at, message, "Add it under `values`.")
        found.append((name, value))
    return found
