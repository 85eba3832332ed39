"""The figures that pieces and teams have."""

import re
from typing import NoReturn

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import figure, indefinite, looks_plural, series, without_s
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref, Span
from rulewright.language.core.node import part
from rulewright.language.core.readers import DICE, FLAG, NAME, RAW, TEXT, Reader, listed, names, one_of, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.guesses.hints import advice_on, measured_stat
from rulewright.language.vocabulary.cards import SEEN_BY, describe_viewers
from rulewright.language.vocabulary.groups import AbilityList
from rulewright.machine.core import layout
from rulewright.packs import literals
from rulewright.packs.problems import Replacement, definite, did_you_mean, quoted, suggest
from rulewright.packs.tree import Map, Place

StatValue = int | Span | Ref

HOLDERS = {"piece": "self", "team": "you", "game": "game"}
"""By a stat's `of`: the name from which it is usually read."""

BOT_VALUE = whole(-1_000, 1_000)


COUNTABLE = ("number", "percent", "pool")
_HOLDS = {"reach": " (the id of a reach)", "span": " (dice or a range)"}
_MARKED_NUMBER = re.compile(r"(\d{1,7}) ?([+\"”″']|cm|mm|in|ft)")
_USERS = ("procedure", "ability", "ability_type", "phase", "ending")
_MOST_USERS = 3  # that a stat's text names


class Stat(Definition):
    """A figure that each piece, each team or the game has."""

    role = "stat"

    is_: str = part(
        one_of("number", "percent", "pool", "span", "reach", "die"),
        "A pool has a maximum, starts full, and is spent and regained. A span is a range or dice. A reach names one,"
        " and a die names one of the game's `dice`.",
        "number",
    )
    plural: str = part(TEXT, "The name for several points of it, if that differs.", "")
    suffix: str = part(TEXT, "What a card prints straight after its number, such as `+` or `cm`.", "")
    of: str = part(
        one_of("piece", "team", "game"),
        "Who has it. A team's stat is a plain number, such as a score. So is the game's, such as a pot.",
        "piece",
    )
    seen_by: str = part(SEEN_BY, "Who sees its value, its changes, and the dice that set it.", "everyone")
    vital: bool = part(FLAG, "For a pool: a piece is removed when this falls to 0.", False)
    optional: bool = part(FLAG, "For a pool: a piece may lack it altogether.", False)
    allowance: bool = part(FLAG, "For a pool: it counts what a piece may still do, and is not drawn as a bar.", False)
    bot_value: int | None = part(
        BOT_VALUE, "For bots: a full pool's worth, or one point's of a team's stat, in percent of a piece.", None
    )
    at_least: int = part(whole(-literals.LARGEST, 0), "For a number or percent: how far below 0 it can go.", 0)
    at_most: int | None = part(whole(0, layout.LARGEST), "No step or status takes it higher than this.", None)
    raw_default: RawValue | None = part(
        RAW, "Its value for a piece that gives none; for a team or the game, at the start.", None, "default"
    )
    also_counts: tuple[str, ...] = part(
        listed(NAME), "For a pool: stats that add to it, and lists whose abilities add their value of its name.", ()
    )
    default: StatValue | None = None

    def complete(self, data: Map, scope: Scope) -> None:
        for key in ("vital", "optional", "allowance", "also_counts"):
            if getattr(self, key) and self.is_ != "pool":
                scope.fail("misplaced", data.key_place(key), f"only a pool can have `{key}`", "Add `is: pool`.")
        if self.at_least and self.is_ not in ("number", "percent"):
            scope.fail(
                "misplaced", data.key_place("at_least"), "only a number or a percent can go below 0", "Delete it."
            )
        if self.at_most is not None and self.is_name:
            message = f"a {self.is_} is no number, and has no limit"
            scope.fail("misplaced", data.key_place("at_most"), message, "Delete it.")
        if self.seen_by != "everyone" and self.is_ not in COUNTABLE:
            scope.fail("misplaced", data.place("seen_by"), f"a {self.is_} cannot be secret", "Delete it.")
        if self.of != "piece" and self.is_ != "number":
            scope.fail("misplaced", data.place("of"), f"a {self.of}'s stat must be a number", "Write `is: number`.")
        if self.of == "game" and self.seen_by != "everyone":
            scope.fail("misplaced", data.place("seen_by"), "everyone sees a stat of the game", "Make it `of: team`.")
        if self.also_counts:
            known = [*scope.catalogue.ids("stat"), *scope.catalogue.ids("list")]
            for raw in RawValue(data, "also_counts", data["also_counts"]).entries():
                if raw.text not in known:
                    scope.unknown(raw, "stat or list", known)
                if raw.text not in scope.catalogue.ids("list"):
                    piece_stat("number").read(raw, scope)
        if self.raw_default is not None:
            self.default = self.read_value(self.raw_default, scope)

    @property
    def is_name(self) -> bool:
        """Whether its value is the id of a definition, whose role `is` gives."""
        return self.is_ in ("reach", "die")

    @property
    def singular(self) -> str:
        """The name for one point of it, even if it is named in the plural."""
        is_plural = not self.plural and self.is_ in ("number", "pool") and looks_plural(self.name)
        return without_s(self.name) if is_plural else self.name

    @property
    def heading(self) -> str:
        """The name for several points of it, which also stands over its figures."""
        return self.plural or self.name

    def unit(self, amount: object) -> str:
        """The name to follow that amount."""
        return self.singular if amount == 1 else self.heading

    def check_is_of(self, holder: str, at: Place, scope: Scope) -> None:
        if self.of != holder:
            message = f"{quoted(self.id)} is a stat of a {self.of}, not of a {holder}"
            scope.fail("wrong-type", at, message, f"Read it as `{HOLDERS[self.of]}.{self.id}`.")

    def read_value(self, raw: RawValue, scope: Scope, least: int = 0) -> StatValue:
        """`least` takes the place of its own floor, unless it is 0."""
        if self.is_ == "span":
            if raw.text in scope.catalogue.ids("die"):
                message = f"{quoted(raw.text)} is one of the game's own dice, and {quoted(self.id)} is a span"
                scope.fail("wrong-type", raw.at, message, "Make the stat `is: die`.")
            return DICE.read(raw, scope)
        most = literals.LARGEST if self.at_most is None else min(self.at_most, literals.LARGEST)
        if (
            self.is_ == "reach"
            and literals.whole(raw.value) is not None
            and raw.text not in scope.catalogue.ids("reach")
        ):
            listing = suggest("", scope.catalogue.ids("reach"))
            fix = f"{listing} Or define your own under `reaches`, as in `near: {{range: 1-{raw.text}}}`."
            scope.fail("wrong-type", raw.at, f"{quoted(self.id)} takes the id of a reach, and not a number", fix)
        if not self.is_name and (marked := _MARKED_NUMBER.fullmatch(raw.text)):
            number, mark = marked.groups()
            printed = "is printed for you" if mark == self.suffix else "can be printed as the stat's `suffix`"
            fix = definite(f"Write `{number}`. The `{mark}` {printed}.", Replacement(raw.text, number))
            scope.fail("wrong-type", raw.at, f"{quoted(raw.text)} is not a whole number", fix)
        return scope.ref(raw, self.is_) if self.is_name else whole(least or self.at_least, most).read(raw, scope)

    def describe(self, voice: Voice) -> list[Statement]:
        piece, name = indefinite(voice.piece.singular), literal(self.heading)
        remarks = self._describe_sort(voice)
        if self.also_counts:
            parts = [
                f"the worth of everything in its {voice.link(Ref('list', one))}"
                if one in voice.rules.of(AbilityList)
                else f"its {voice.unit(one).plural}"
                for one in self.also_counts
            ]
            remarks.append(f"{piece}'s maximum is its printed {name}, plus {', plus '.join(parts)}")
        if self.at_least:
            remarks.append(f"it can go as low as {self.describe_value(voice, self.at_least)}")
        if self.at_most is not None:
            remarks.append(f"no rule takes it above {self.describe_value(voice, self.at_most)}")
        if self.seen_by != "everyone":
            remarks.append(f"{describe_viewers(self.seen_by, voice)} may see it")
        if self.vital:
            remarks.append(f"{piece} with no {name} left is removed")
        if self.optional:
            remarks.append(f"some {voice.piece.plural} do not use {name}, and can never gain any")
        if self.default is not None and (self.default != 0 or self.is_ == "pool"):
            value, start = self.describe_value(voice, self.default), "the maximum" if self.is_ == "pool" else "it"
            remarks.append(f"it starts at {value}" if self.of != "piece" else f"{start} is {value} unless stated")
        if voice.usage.budget == self.id and self.is_ != "pool":
            remarks.insert(0, f"what {piece} costs")
        remarks += self._describe_users(voice)
        return [Remark(text) for text in remarks or [f"a number on each {voice.piece.singular}'s card"]]

    def describe_value(self, voice: Voice, value: StatValue) -> str:
        if isinstance(value, Ref):
            return voice.link(value)
        number = str(value) if isinstance(value, Span) else figure(value) + "%" * (self.is_ == "percent")
        return number + literal(self.suffix) * (number != "0")

    def _describe_sort(self, voice: Voice) -> list[str]:
        """Nothing for a piece's plain number, which is what any reader takes a stat to be."""
        piece = indefinite(voice.piece.singular)
        if voice.usage.is_yes_or_no(self.id):
            holder = indefinite((voice.team if self.of == "team" else voice.piece).singular)
            return [f"{holder} is {literal(self.name)} only once a rule says so"]
        if self.allowance:
            return [f"{piece} spends {'these' if looks_plural(self.heading) else 'this'} as it acts"]
        sort = {
            "number": {
                "team": f"a number that each {voice.team.singular} keeps",
                "game": "one number for the whole game",
            }.get(self.of, ""),
            "percent": "a chance out of 100",
            "span": f"{'dice or ' * (self.id in voice.usage.summed_stats)}a range, rolled each time that it is used",
            "reach": f"which {voice.cell.plural} {piece} can reach",
            "die": f"which die {piece} rolls",
            "pool": "starts at its maximum, and can be lost and regained",
        }[self.is_]
        return [sort] if sort else []

    def _describe_users(self, voice: Voice) -> list[str]:
        usage, named = voice.usage, dict[str, str]()
        for user in usage.users.get(self.ref, ()) if self.is_ != "pool" else ():
            if user.role in _USERS and usage.really_reads(user, self.ref):
                if len(named) == _MOST_USERS:
                    return [f"used in {series([*named.values(), 'others'])}"]
                named[voice.rules[user].name] = voice.link(user)
        return [f"used in {series(named.values())}"] if named else []


def stat_named(raw: RawValue, scope: Scope, *kinds: str) -> Stat:
    known = scope.catalogue.ids("stat")
    if raw.text not in known and scope.substituted(raw).text not in known:
        _refuse_unknown_stat(scope.substituted(raw), scope, kinds)
    stat = scope.definition(raw, "stat", Stat)
    if kinds and stat.is_ not in kinds:
        message = f"{quoted(stat.id)} is a {stat.is_}, and this needs a {' or a '.join(kinds)}"
        fix = f"To roll it, write `{{roll: self.{stat.id}, named: {stat.id}}}`."
        fix += f" To change it, use {'`grow`, or ' * (stat.is_ == 'span')}a status with `modify`."
        scope.fail("wrong-type", raw.at, message, fix * (stat.is_ in ("span", "die")))
    return stat


def _refuse_unknown_stat(raw: RawValue, scope: Scope, kinds: tuple[str, ...]) -> NoReturn:
    """Only the stats that would do are offered, and those that are no plain number say what they hold."""
    game = scope.catalogue.entries
    sorts = {name: entry.data.text("is") or "number" for name, entry in game["stat"].items()}
    known = [name for name, sort in sorts.items() if not kinds or sort in kinds]
    fix = advice_on("stat", raw.text, game) or scope.suggest(raw.text, known)
    if found := measured_stat(raw.text, game):
        fix = did_you_mean(raw.text, found[1])
        if scope.word in ("gain", "lose", "set") and found[0] == "max.":
            fix = f"To change a maximum for good, write a step `grow: {{{found[1]}: ...}}`."
    elif len(alike := [name for name in known if name.startswith(raw.text)]) > 1:
        fix = suggest("", (name + _HOLDS.get(sorts[name], "") for name in alike))
        if any(sorts[name] == "reach" for name in alike):
            fix += " For a distance, define a reach, as in `reaches: {far: {range: 1-2}}`."
    elif fix == suggest("", known):
        fix = suggest("", (name + _HOLDS.get(sorts[name], "") for name in known))
    scope.unknown(raw, "stat", known, fix)


def piece_stat(*kinds: str) -> Reader[Stat]:
    def read(raw: RawValue, scope: Scope) -> Stat:
        stat = stat_named(raw, scope, *kinds)
        stat.check_is_of("piece", raw.at, scope)
        return stat

    return Reader(names("stat"), read)
