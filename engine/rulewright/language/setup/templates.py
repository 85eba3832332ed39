"""Starting positions: templates, and the armies that a template or the players bring."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rulewright.board.maps import NO_CELL, PLAIN
from rulewright.board.topology import Board
from rulewright.english.clauses import Points, Remark, Statement
from rulewright.english.wording import figure, indefinite, series, spoken
from rulewright.language.core.definition import Component
from rulewright.language.core.facts import Facts
from rulewright.language.core.lookup import Definitions
from rulewright.language.core.names import Ref
from rulewright.language.core.node import Node, nested, part
from rulewright.language.core.readers import (
    NAME,
    RAW,
    SCALAR,
    Reader,
    Schema,
    keyed,
    listed,
    one_of,
    read_each,
    ref,
    whole,
)
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.setup.boards import BoardRules, Mapped, NoBoard
from rulewright.language.setup.game import SYMMETRIES, Setup
from rulewright.language.setup.loadouts import Loadout
from rulewright.language.vocabulary.options import Option
from rulewright.language.vocabulary.shapes import PICTURE
from rulewright.language.vocabulary.stats import COUNTABLE, Stat, piece_stat
from rulewright.language.words.board_steps import CLASS
from rulewright.machine.core import layout
from rulewright.packs.literals import LARGEST
from rulewright.packs.problems import quoted
from rulewright.packs.tree import Map


class Member(Node):
    """A piece of an army. Any other key is one of the game's lists of abilities, or a stat that it starts with."""

    class_: Ref = part(CLASS, "Its class.")
    cell: str = part(NAME, "Its cell: on a grid, as if for team 1; on lines, without the team's number.", key="at")
    cards: tuple[Ref, ...] = part(listed(ref("piece")), "The cards added to it.", ())
    lists: Mapping[str, tuple[Ref, ...]]
    stats: Mapping[str, int]

    @classmethod
    def schema(cls) -> Schema:
        return {**super().schema(), "additionalProperties": {"type": [*SCALAR, "array"], "items": NAME.schema}}

    def complete(self, data: Map, scope: Scope) -> None:
        lists: dict[str, tuple[Ref, ...]] = {}
        stats: dict[str, int] = {}
        own = [field.key for field in self.parts.values()]
        known = [*scope.catalogue.ids("list"), *scope.catalogue.ids("stat"), *own]

        def read_one(raw: RawValue) -> None:
            key = str(raw.key)
            if key in scope.catalogue.ids("list"):
                lists[key] = listed(ref("ability")).read(raw, scope)
            elif key in known:
                stat = piece_stat(*COUNTABLE).read(raw.raw_key(), scope)
                stats[key] = whole(1 if stat.vital else stat.at_least).read(raw, scope)
            elif key == "statuses":
                fix = "Give it a class that `extends` this one, with those statuses under `starts_with`."
                scope.fail("misplaced", raw.raw_key().at, "a piece starts with the statuses of its class", fix)
            else:
                scope.unknown(raw.raw_key(), "list or stat", known)

        others = [RawValue(data, key, value) for key, value in data.items() if key not in own]
        read_each(others, read_one)
        self.lists, self.stats = lists, stats

    @property
    def loadout(self) -> Loadout:
        lists = {key: [ref.id for ref in refs] for key, refs in self.lists.items()}
        return Loadout(self.class_.id, [card.id for card in self.cards], lists, self.stats)

    def facts(self) -> Facts:
        return Facts(gives=tuple(ability for held in self.lists.values() for ability in held))

    def describe(self, voice: Voice, price: str = "") -> str:
        """`price` is a stat that has been told already."""
        extras = [
            *map(voice.link, self.cards),
            *(
                voice.unit(stat).counted(figure(n)) + " left" * (voice.rules.of(Stat)[stat].is_ == "pool")
                for stat, n in self.stats.items()
                if stat != price
            ),
        ]
        who = f"{indefinite(voice.link(self.class_))} on {voice.rules.part(BoardRules).name_of(self.cell)}"
        lists = [f"{voice.link(Ref('list', key))}: {voice.links(held)}" for key, held in self.lists.items() if held]
        return ". ".join([f"{who}, with {series(extras)}" if extras else who, *lists])

    def describe_worth(self, voice: Voice) -> str:
        budget = voice.rules.part(Setup).budget
        return f" ({voice.unit(budget.id).counted(figure(self.loadout.start(budget, voice.rules)))})" if budget else ""


class Army(Component):
    """One team's pieces, with where each starts."""

    role = "army"

    total: int | None = part(whole(1), "What its pieces add up to, or may, in a game that has a budget.", None)
    pieces: Mapping[str, Member] = part(keyed(nested(Member, "member")), "Its pieces, by name.")
    deck: Ref | None = part(ref("deck"), "The deck list that it brings.", None)

    def open(self, scope: Scope) -> None:
        scope.word = "pieces"

    def breaches(self, rules: Definitions, options: Mapping[str, int | bool]) -> list[str]:
        """Each quota that it breaks, in words."""
        counts = Counter(ref.id for member in self.pieces.values() for ref in (member.class_, *member.cards))
        quotas, classes = rules.part(Setup).quotas.values(), rules.of(PieceClass)
        return [f"{self.name} {breach}" for quota in quotas for breach in quota.breaches(counts, classes, options)]

    def describe(self, voice: Voice) -> list[Statement]:
        budget = voice.rules.part(Setup).budget
        worth = f", worth {voice.unit(budget.id).counted(figure(self.total))}" if budget and self.total else ""
        if budget and worth and voice.rules.part(Setup).spend == "up_to":
            spent = sum(member.loadout.start(budget, voice.rules) for member in self.pieces.values())
            worth = f", worth {figure(spent)} of the {voice.unit(budget.id).counted(figure(self.total or 0))} allowed"
        price = budget.id if budget and budget.is_ != "pool" else ""
        brings = [Remark(f"it brings {voice.link(self.deck)}")] if self.deck else []
        members = [
            [Remark(f"{spoken(name)}{member.describe_worth(voice)}, {member.describe(voice, price)}")]
            for name, member in self.pieces.items()
        ]
        return [Points(voice.piece.counted(str(len(members))) + worth, members), *brings]


class Symbol(Node):
    """What a symbol in a picture stands for."""

    class_: Ref = part(CLASS, "The class.")
    team: int = part(whole(1, layout.MOST_TEAMS), "The team.", 1)


class Placed(Member):
    """A piece that a template lists. Any other key is one of the game's lists, or a stat that it starts with."""

    cell: str = part(NAME, "Its cell.", key="at")
    team: int = part(whole(1, layout.MOST_TEAMS), "Its team.")


def _read_options(raw: RawValue, scope: Scope) -> Mapping[str, int | bool]:
    def read_one(entry: RawValue) -> tuple[str, int | bool]:
        option = scope.definition(entry.raw_key(), "option", Option)
        value = option.settle(entry.value)
        if value is None:
            scope.fail("out-of-range", entry.at, f"{quoted(option.id)} must be {option.allowed}")
        return option.id, value

    return dict(read_each(raw.entries(), read_one))


def _read_team_stats(raw: RawValue, scope: Scope) -> Mapping[int, Mapping[str, int]]:
    def read_stat(entry: RawValue) -> tuple[str, int]:
        stat = scope.definition(entry.raw_key(), "stat", Stat)
        if stat.of != "team":
            message = f"{quoted(stat.id)} is a stat of a {stat.of}, not of a team"
            fix = "Give it a `default`." if stat.of == "game" else "Give it to one of the template's `pieces`."
            scope.fail("wrong-type", entry.raw_key().at, message, fix)
        return stat.id, whole(stat.at_least, LARGEST if stat.at_most is None else stat.at_most).read(entry, scope)

    def read_team(entry: RawValue) -> tuple[int, Mapping[str, int]]:
        return whole(1, layout.MOST_TEAMS).read(entry.raw_key(), scope), dict(read_each(entry.entries(), read_stat))

    return dict(read_each(raw.entries(), read_team))


class Template(Mapped):
    """A starting position, drawn as a `picture`, made of `armies` or listed as `pieces`. With none, the board starts
    empty."""

    role = "template"

    options: Mapping[str, int | bool] = part(Reader(keyed(RAW, "option").schema, _read_options), "Options it sets.", {})
    picture: tuple[str, ...] = part(
        PICTURE,
        "The whole grid, top row first: `.` for an empty cell, and a class's `letter` for a piece, as a capital for"
        " team 1 and in lower case for team 2.",
        (),
    )
    legend: Mapping[str, Symbol] = part(keyed(nested(Symbol, "symbol")), "Other symbols of the picture.", {})
    mirror: str = part(one_of(*SYMMETRIES), "Gives team 2 the picture's pieces, mirrored; `diagonal` turns them.", "")
    armies: tuple[Ref, ...] = part(listed(ref("army")), "An army for each team, in place of a picture.", ())
    pieces: Mapping[str, Placed] = part(keyed(nested(Placed, "placed")), "Pieces by name, beside any others.", {})
    decks: tuple[Ref, ...] = part(listed(ref("deck")), "A deck list for each team, unless its army has one.", ())
    team_stats: Mapping[int, Mapping[str, int]] = part(
        Reader(keyed(keyed(whole(), "stat")).schema, _read_team_stats),
        "By team: its stats that do not start at their defaults, as in `{2: {gold: 5}}`.",
        {},
    )
    symbols: Mapping[str, Symbol]
    """What each symbol that the picture uses stands for."""

    def complete(self, data: Map, scope: Scope) -> None:
        if self.picture and self.armies:
            scope.fail("missing-key", self.at, "a template has a `picture` or `armies`", "Give exactly one of them.")
        used = sorted(set("".join(self.picture)) - {PLAIN} - ({NO_CELL} - self.legend.keys()))
        scope.word = "picture"
        self.symbols = {mark: self.legend.get(mark) or self._lettered(mark, data, scope) for mark in used}

    @property
    def has_pieces(self) -> bool:
        return bool(self.picture or self.armies or self.pieces)

    def board(self, rules: Definitions) -> Board:
        """Raises `MapError`."""
        defaults = {name: option.default for name, option in rules.of(Option).items()}
        teams = max([2, len(self.armies), *(piece.team for piece in self.pieces.values())])
        return rules.part(BoardRules).laid_out({**defaults, **self.options}, teams, self.map, self.walls)

    def pictured(self, board: Board) -> Iterator[tuple[str, int, str]]:
        """The class, team and cell of each piece in the picture, on a board of its size."""
        for row, marks in reversed(list(enumerate(self.picture))):
            for column, mark in enumerate(marks):
                if mark in self.symbols and (name := board.pictured(row, column)):
                    symbol = self.symbols[mark]
                    yield symbol.class_.id, symbol.team, name
                    if self.mirror and (opposite := board.mirrored(name, self.mirror)):
                        yield symbol.class_.id, 2 if symbol.team == 1 else 1, opposite

    def _lettered(self, mark: str, data: Map, scope: Scope) -> Symbol:
        at = data.place("picture")
        named = scope.catalogue.lettered(mark.upper(), at)
        if not named:
            row = next(row for row in RawValue(data, "picture", data["picture"]).entries() if mark in row.text)
            scope.unknown(RawValue(row.holder, row.key, mark), "class's `letter`", scope.catalogue.letters)
        if len(named) > 1:
            message = f"{quoted(mark)} is the letter of both {quoted(named[0])} and {quoted(named[1])}"
            scope.fail("bad-picture", at, message, "Give one of them another `letter`, or add a `legend`.")
        return Symbol(
            at, class_=CLASS.read(RawValue(data, "picture", named[0]), scope), team=2 if mark.islower() else 1
        )

    def describe(self, voice: Voice) -> list[Statement]:
        team, settings = voice.team.singular, []
        for name, value in self.options.items():
            setting = ("on" if value else "off") if isinstance(value, bool) else figure(value)
            settings.append(f"{voice.link(Ref('option', name))} {setting}")
        remarks = [series(settings)] if settings else []
        fielded = [f"{team} {number} fields {voice.link(army)}" for number, army in enumerate(self.armies, 1)]
        is_even = len(self.armies) == 2 and len(set(self.armies)) == 1
        remarks += [f"both {voice.team.plural} field {voice.link(self.armies[0])}"] if is_even else fielded
        remarks += [f"{team} {number} brings {voice.link(deck)}" for number, deck in enumerate(self.decks, 1)]
        for number, stats in self.team_stats.items():
            held = series(voice.unit(stat).counted(figure(value)) for stat, value in stats.items())
            remarks += [f"{team} {number} starts with {held}"] * bool(held)
        for number, classes in () if voice.is_brief else sorted(self._cells_by_team(voice).items()):
            groups = (f"{voice.noun(Ref('piece', one))[len(at) > 1]} on {series(at)}" for one, at in classes.items())
            remarks.append(f"{team} {number}: {'; '.join(groups)}")
        told = [one for one in self.pieces.values() if not voice.is_brief or one.cards or one.stats or one.lists]
        remarks += [f"{team} {piece.team}: {piece.describe(voice)}" for piece in told]
        if not (self.armies or self.symbols or self.pieces) and not isinstance(voice.rules.part(BoardRules), NoBoard):
            remarks.append(f"the {voice.board.singular} starts with no {voice.piece.plural} on it")
        return [*self.describe_ground(voice), *map(Remark, remarks)]

    def _cells_by_team(self, voice: Voice) -> dict[int, dict[str, list[str]]]:
        placed: dict[int, dict[str, list[str]]] = {}
        if self.picture:
            for piece_class, team, cell in self.pictured(self.board(voice.rules)):
                placed.setdefault(team, {}).setdefault(piece_class, []).append(cell)
        return placed
