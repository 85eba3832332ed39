"""Definitions that give a game its words: kinds, stats, options, lists, terms, factions and chapters."""

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import literal
from rulewright.english.wording import figure, indefinite, series, spoken, titled, without_s
from rulewright.language.definition import ICON, Definition
from rulewright.language.names import Ref, Span
from rulewright.language.node import part
from rulewright.language.readers import (
    DICE,
    FLAG,
    NAME,
    RAW,
    SPAN,
    TEXT,
    Reader,
    expects,
    listed,
    names,
    one_of,
    ref,
    whole,
)
from rulewright.language.scope import Scope, Spot
from rulewright.language.voice import Voice
from rulewright.machine import layout
from rulewright.packs import literals
from rulewright.packs.problems import quoted
from rulewright.packs.tree import NOWHERE, Map

# The kinds that every game has, and the role of each
STANDARD_KINDS = {
    "pieces": "piece",
    "abilities": "ability",
    "ability_types": "ability_type",
    "statuses": "status",
    "procedures": "procedure",
    "stats": "stat",
    "reaches": "reach",
    "shapes": "shape",
    "regions": "region",
    "options": "option",
    "lists": "list",
    "terms": "term",
    "phases": "phase",
    "endings": "ending",
    "templates": "template",
    "armies": "army",
    "factions": "faction",
    "chapters": "chapter",
}

StatValue = int | Span | Ref

BOT_VALUE = whole(-1_000, 1_000)


class Kind(Definition):
    """A top-level key of the game's own, such as the word that its players use for a sort of piece."""

    role = "kind"

    is_: str = part(one_of(*STANDARD_KINDS.values()), "What the definitions listed under this key are.")
    plural: str = part(TEXT, "The name for several of them. Left out, it is made from the key.", "")
    type: Ref | None = part(ref("ability_type"), "For abilities: the type of those that name none.", None)

    @staticmethod
    def standard(kind: str, role: str) -> "Kind":
        name, plural = (word.replace("_", " ").capitalize() for word in (role, kind))
        return Kind(NOWHERE, id=kind, kind="kinds", is_=role, name=name, plural=plural)

    def complete(self, data: Map, scope: Scope) -> None:
        self.plural = self.plural or titled(self.id)
        if "name" not in data:
            self.name = without_s(self.plural)

    def describe(self, voice: Voice) -> list[Statement]:
        sort = voice.piece.singular if self.is_ == "piece" else spoken(self.is_)
        typed = [Remark(f"each counts as {voice.link(self.type)}, unless it says otherwise")] if self.type else []
        return [Remark(f"a sort of {sort}"), *typed]


_USERS = ("procedure", "ability", "ability_type", "phase", "ending")
_MOST_USERS = 3  # that a stat's text names


class Stat(Definition):
    """A figure that each piece, or each team, has."""

    role = "stat"

    is_: str = part(
        one_of("number", "percent", "pool", "span", "reach"),
        "A pool has a maximum, starts full, and is spent and regained. A span is a range or dice. A reach names one.",
        "number",
    )
    plural: str = part(TEXT, "The name for several points of it, if that differs.", "")
    of: str = part(one_of("piece", "team"), "Who has it. A team's stat is a plain number, such as a score.", "piece")
    vital: bool = part(FLAG, "For a pool: a piece is removed when this falls to 0.", False)
    optional: bool = part(FLAG, "For a pool: a piece may lack it altogether.", False)
    allowance: bool = part(FLAG, "For a pool: it counts what a piece may still do, and is not drawn as a bar.", False)
    bot_value: int | None = part(
        BOT_VALUE, "For bots: a full pool's worth, or one point's of a team's stat, in percent of a piece.", None
    )
    at_most: int | None = part(whole(0, layout.LARGEST), "No step or status takes it higher than this.", None)
    default_spot: Spot | None = part(RAW, "Its value for a piece that gives none.", None, "default")
    also_counts: tuple[str, ...] = part(
        listed(NAME), "For a pool: stats that add to it, and lists whose abilities add their value of its name.", ()
    )
    default: StatValue | None = None

    def complete(self, data: Map, scope: Scope) -> None:
        for key in ("vital", "optional", "allowance", "also_counts"):
            if getattr(self, key) and self.is_ != "pool":
                scope.fail("misplaced", data.key_place(key), f"only a pool can have `{key}`", "Add `is: pool`.")
        if self.at_most is not None and self.is_ == "reach":
            scope.fail("misplaced", data.key_place("at_most"), "a reach is no number, and has no limit", "Delete it.")
        if self.of == "team" and self.is_ != "number":
            scope.fail("misplaced", data.place("of"), "a team's stat must be a number", "Write `is: number`.")
        if self.also_counts:
            known = [*scope.catalogue.ids("stat"), *scope.catalogue.ids("list")]
            for spot in Spot(data, "also_counts", data["also_counts"]).entries():
                if spot.text not in known:
                    scope.unknown(spot, "stat or list", known)
                if spot.text not in scope.catalogue.ids("list"):
                    piece_stat("number").read(spot, scope)
        if self.default_spot is not None:
            self.default = self.read_value(self.default_spot, scope)

    def read_value(self, spot: Spot, scope: Scope, least: int = 0) -> StatValue:
        if self.is_ == "span":
            return DICE.read(spot, scope)
        most = literals.LARGEST if self.at_most is None else min(self.at_most, literals.LARGEST)
        return scope.ref(spot, "reach") if self.is_ == "reach" else whole(least, most).read(spot, scope)

    def describe(self, voice: Voice) -> list[Statement]:
        piece, name = indefinite(voice.piece.singular), literal(self.plural or self.name)
        remarks = [self._describe_sort(voice)]
        if self.also_counts:
            parts = [
                f"the worth of everything in its {voice.link(Ref('list', one))}"
                if one in voice.rules.of(AbilityList)
                else f"its {voice.unit(one).plural}"
                for one in self.also_counts
            ]
            remarks.append(f"{piece}'s maximum is its printed {name}, plus {', plus '.join(parts)}")
        if self.at_most is not None:
            remarks.append(f"no rule takes it above {self.describe_value(voice, self.at_most)}")
        if self.vital:
            remarks.append(f"{piece} with no {name} left is removed")
        if self.optional:
            remarks.append(f"some {voice.piece.plural} do not use {name}, and can never gain any")
        if self.default is not None:
            value, start = self.describe_value(voice, self.default), "the maximum" if self.is_ == "pool" else "it"
            remarks.append(f"it starts at {value}" if self.of == "team" else f"{start} is {value} unless stated")
        return [Remark(text) for text in remarks + self._describe_users(voice)]

    def describe_value(self, voice: Voice, value: StatValue) -> str:
        if isinstance(value, Ref):
            return voice.link(value)
        return str(value) if isinstance(value, Span) else figure(value) + "%" * (self.is_ == "percent")

    def _describe_sort(self, voice: Voice) -> str:
        piece = indefinite(voice.piece.singular)
        if self.allowance:
            return f"how many {literal(self.plural or self.name)} {piece} has left"
        return {
            "number": f"a number that each {(voice.team if self.of == 'team' else voice.piece).singular} has",
            "percent": "a chance out of 100",
            "span": f"{'dice or ' * (self.id in voice.survey.summed_stats)}a range, rolled each time that it is used",
            "reach": f"which {voice.cell.plural} {piece} can reach",
            "pool": "a store of points that starts at its maximum, and can be lost and regained",
        }[self.is_]

    def _describe_users(self, voice: Voice) -> list[str]:
        survey, named = voice.survey, dict[str, str]()
        for user in survey.users.get(self.ref, ()) if self.is_ != "pool" else ():
            if user.role in _USERS and survey.really_reads(user, self.ref):
                if len(named) == _MOST_USERS:
                    return [f"used in {series([*named.values(), 'others'])}"]
                named[voice.rules[user].name] = voice.link(user)
        return [f"used in {series(named.values())}"] if named else []


def stat_named(spot: Spot, scope: Scope, *kinds: str) -> Stat:
    stat = scope.definition(spot, "stat", Stat)
    if kinds and stat.is_ not in kinds:
        message = f"{quoted(stat.id)} is a {stat.is_}, and this needs a {' or a '.join(kinds)}"
        scope.fail("wrong-type", spot.at, message, "Use `roll` to get a number from a span." * (stat.is_ == "span"))
    return stat


COUNTABLE = ("number", "percent", "pool")


def piece_stat(*kinds: str) -> Reader[Stat]:
    def read(spot: Spot, scope: Scope) -> Stat:
        stat = stat_named(spot, scope, *kinds)
        if stat.of == "team":
            message = f"{quoted(stat.id)} is a stat of a team, not of a piece"
            scope.fail("wrong-type", spot.at, message, f"Read it as `you.{stat.id}`.")
        return stat

    return Reader(names("stat"), read)


class Option(Definition):
    """A choice that the players make before the game: a number, or yes or no."""

    role = "option"

    default_spot: Spot = part(RAW, "Its value if the players do not say: a number, `true` or `false`.", key="default")
    choices: tuple[int, ...] = part(listed(whole()), "The numbers that may be chosen.", ())
    between: Span | None = part(SPAN, "The range from which it may be chosen, in place of `choices`.", None)
    labels: tuple[str, ...] = part(listed(TEXT), "A name for each of the `choices`.", ())
    default: int | bool

    def complete(self, data: Map, scope: Scope) -> None:
        flag = literals.flag(self.default_spot.value)
        self.default = whole().read(self.default_spot, scope) if flag is None else flag
        if self.settle(self.default) is None:
            scope.fail("out-of-range", self.default_spot.at, f"the default must be {self.allowed}")
        if self.labels and len(self.labels) != len(self.choices):
            scope.fail("out-of-range", data.place("labels"), "there must be one label for each of the `choices`")

    @property
    def is_flag(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def limits(self) -> Span:
        if self.choices:
            return Span(min(self.choices), max(self.choices))
        return self.between or Span(0, literals.LARGEST)

    @property
    def allowed(self) -> str:
        if self.is_flag:
            return "true or false"
        if self.choices:
            return "one of " + ", ".join(map(str, self.choices))
        return f"from {self.limits.low:,} to {self.limits.high:,}"

    def settle(self, value: object) -> int | bool | None:
        """A value as someone typed it, or None if it is not allowed."""
        if self.is_flag:
            return literals.flag(value)
        number = literals.whole(value)
        if number is None or (self.choices and number not in self.choices):
            return None
        return number if self.limits.low <= number <= self.limits.high else None

    def describe(self, voice: Voice) -> list[Statement]:
        if self.is_flag:
            return [Remark(f"on or off; it is {'on' if self.default else 'off'} unless the players agree otherwise")]
        labels = [f" ({literal(label)})" for label in self.labels] or [""] * len(self.choices)
        choices = series((f"{figure(one)}{label}" for one, label in zip(self.choices, labels, strict=True)), "or")
        choices = choices or (f"any number {self.allowed}" if self.between else "any number")
        return [Remark(f"{choices}; it is {figure(self.default)} unless the players agree otherwise")]


class AbilityList(Definition):
    """A list of abilities that each piece holds beside its class's own. It is filled at set-up, and by `learn`."""

    role = "list"

    usable: bool = part(FLAG, "Whether a piece may use the abilities in it.", True)
    holds: str = part(NAME, "The kind, such as one of the game's own, that its abilities must be listed under.", "")

    def complete(self, data: Map, scope: Scope) -> None:
        if self.holds and self.holds not in scope.catalogue.content.entries:
            scope.unknown(Spot(data, "holds", self.holds), "kind", scope.catalogue.content.entries)

    def describe(self, voice: Voice) -> list[Statement]:
        held, piece = voice.kind(self.holds).plural, indefinite(voice.piece.singular)
        use = "and can use, beside those built into it" if self.usable else "but cannot use while they are here"
        return [Remark(f"the {held} that {piece} holds {use}")]


class Term(Definition):
    """A word of the game that stands for a set of `values`, so that one rule can serve several stats."""

    role = "term"

    def describe(self, voice: Voice) -> list[Statement]:
        values = [f"{voice.survey.label(key)} means {self.describe_value_of(voice, key)}" for key in self.values]
        kind = voice.kind(self.kind)
        return [Remark(f"in this {kind.singular}, {series(values)}" if values else f"one of the {kind.plural}")]


class Faction(Definition):
    """A group to which pieces, abilities, statuses and armies say that they belong."""

    role = "faction"

    icon: str = part(ICON, "Its emblem, as SVG path data on a 24 by 24 box.", "")
    colour: str = part(
        Reader(expects('a colour such as "#336699", in quotes', "string", pattern="^#[0-9a-fA-F]{6}$"), TEXT.read),
        "Its colour on cards and in the book.",
        "",
    )

    def describe(self, voice: Voice) -> list[Statement]:
        return []  # it has no rules of its own


class Chapter(Definition):
    """A chapter of the rulebook."""

    role = "chapter"

    order: int = part(whole(), "Chapters are printed from the lowest number to the highest.", 100)
    text: str = part(TEXT, "A Markdown file of this pack, with which the chapter opens.", "")
    shows: tuple[str, ...] = part(listed(NAME), "The kinds and generated sections that follow the text.", ())

    def describe(self, voice: Voice) -> list[Statement]:
        return []  # it has no rules of its own
