"""What one text calls things: the game's own nouns, links to definitions, and whatever each variable stands for."""

from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, count
from typing import Literal, Protocol, TypeVar

from rulewright.board.tilings import Tiling
from rulewright.caching import cached_on_owner
from rulewright.english import marks
from rulewright.english.clauses import Statement
from rulewright.english.nouns import YOU, Noun, Predicate, Referent
from rulewright.english.quantities import Quantity
from rulewright.english.wording import indefinite, is_countable, is_manner, ordinal, plural_of, series, spoken, with_s
from rulewright.language.core.facts import Convention, Facts
from rulewright.language.core.lookup import Definitions
from rulewright.language.core.names import Ref, Variable

STATUS = Noun("status", "statuses")
ABILITY = Noun("ability", "abilities")
_LETTERS = "XYZNMK"


@lru_cache(maxsize=256)
def _noun(forms: tuple[str, ...]) -> Noun:
    return Noun(*map(marks.literal, Noun.of(forms)))


T = TypeVar("T")


class DurationOutline(Protocol):
    unit: str

    def describe(self, voice: "Voice", *, of_team: bool = ...) -> str: ...


class StatusOutline(Protocol):
    """As much of a status as the words that name one need. A status is made of words, so they cannot import it."""

    held_by: str
    again: str

    @property
    def lasts(self) -> DurationOutline | None: ...

    @property
    def is_adjective(self) -> bool: ...

    @property
    def is_carried(self) -> bool: ...

    def becoming(self, name: str) -> Predicate: ...


class UsageOutline(Protocol):
    """What a text can ask about the rest of the game. `text/usage.py` answers, and explains each question."""

    budget: str
    lines: Mapping[str, str]
    tiling: Tiling
    most_teams: int
    has_allies: bool
    summed_stats: set[str]

    @property
    def facts(self) -> Facts: ...
    @property
    def conventions(self) -> set[Convention]: ...
    @property
    def users(self) -> Mapping[Ref, list[Ref]]: ...
    @property
    def stacked(self) -> Set[str]: ...
    @property
    def retimed(self) -> Set[str]: ...
    @property
    def priced_reaches(self) -> Mapping[str, str]: ...
    @property
    def reaches_by_stat(self) -> Mapping[str, set[str]]: ...
    @property
    def upkeep_times(self) -> Mapping[str, str]: ...
    @property
    def stoppers(self) -> Set[Ref | None]: ...
    @property
    def class_stats(self) -> Set[str]: ...
    @property
    def phases_in_place(self) -> Set[Ref]: ...
    @property
    def team_abilities(self) -> Set[Ref]: ...
    @property
    def ability_names(self) -> Set[str]: ...
    @property
    def is_open_grid(self) -> bool: ...
    @property
    def acts_twice(self) -> bool: ...
    @property
    def acts_once(self) -> bool: ...
    @property
    def turns_alternate(self) -> bool: ...
    @property
    def whole_steps(self) -> Set[Ref]: ...

    @property
    def pieces_act(self) -> bool: ...

    def abilities_among(self, refs: tuple[Ref, ...]) -> list[Ref]: ...
    def cell_name(self, cell: str) -> str: ...
    def counts_down(self, unit: str) -> bool: ...
    def every(self, wanted: type[T]) -> list[T]: ...
    def word_for(self, thing: str) -> tuple[str, ...]: ...
    def unit(self, stat: str) -> Noun: ...
    def kind_noun(self, kind: str) -> Noun: ...
    def status(self, name: str) -> StatusOutline: ...
    def values_read(self, ref: Ref) -> list[str]: ...
    def label(self, key: str) -> str: ...
    def endings_checked(self, moment: str) -> list[Ref]: ...
    def phases_checking(self, moment: str) -> list[Ref]: ...
    def is_end_of_round(self, moment: str) -> bool: ...
    def working(self, unit: str) -> list[str]: ...
    def readers(self, status: Ref) -> list[Ref]: ...
    def askers(self, ability: Ref) -> tuple[list[Ref], bool]: ...
    def describe_answering(self, ability: Ref) -> list[Statement]: ...
    def told_under(self, ref: Ref) -> Ref: ...
    def terrains_among(self, working: list[str]) -> list[Ref]: ...
    def is_named(self, ability_type: Ref) -> bool: ...
    def is_yes_or_no(self, stat: str) -> bool: ...
    def highest(self, stat: str) -> int | None: ...
    def names_outcomes(self, procedure: Ref) -> bool: ...
    def really_reads(self, user: Ref, stat: Ref) -> bool: ...


def _link(rules: Definitions, ref: Ref, text: str) -> str:
    definition = rules[ref]
    return marks.link(text or definition.name, f"{definition.kind}.{definition.id}")


@cached_on_owner
def _linked_unit(usage: UsageOutline, rules: Definitions, stat_id: str) -> Noun:
    return Noun(*(_link(rules, Ref("stat", stat_id), name) for name in usage.unit(stat_id)))


class Voice:
    def __init__(self, rules: Definitions, usage: UsageOutline) -> None:
        self.rules, self.usage = rules, usage
        self.piece, self.cell, self.board, self.team, self.turn, self.round = (
            _noun(usage.word_for(key)) for key in ("piece", "cell", "board", "team", "turn", "round")
        )
        self.performer = Referent(f"the acting {self.piece.singular}", "self")
        self.you = YOU
        """The team from whose side `friendly` and `enemy` are said."""
        self.piece_in_turn: Literal["", "open", "known"] = ""
        """Inside a loop over pieces: whether the steps so far have settled which piece acts."""
        self.procedure = ""
        """The name of the one being described, if any."""
        self.closing: list[object] = []
        """The steps after which that procedure has nothing left to do."""
        self.sole_cell: Variable | None = None
        """The chosen cell, in a text that speaks of no other place."""
        self.vacated: Variable | None = None
        """The piece that the step before has removed, whose cell is therefore empty."""
        self.unmoved: set[Variable] = set()
        """Things that are sure to be where their selector found them."""
        self.inlined: set[Variable] = set()
        """Named numbers that are said in full where they are used."""
        self.names_outcomes = True
        """Whether the outcomes of that procedure mean anything to a player."""
        self.turn_ends_anyway = False
        """Whatever the steps being described may do."""
        self.flags: dict[Variable, str] = {}
        self.numbers: dict[Variable, Quantity] = {}
        self._referents: dict[Variable, Referent] = {}
        self._visited: list[str] = []
        self._keys = self._letters = 0
        self.names_origins = False
        """`in the same row` must say as what, even if that is the acting piece."""
        self.is_brief = False
        """The text stands in the book, and need not repeat its badge, its diagram or the rules of its type."""
        self.first_game: Set[Ref] = frozenset()
        """For a lesson: what a first game can come to use. The text leaves out the rest, and the finer points."""
        self.before_moving: list[object] = []
        """The steps of an ability that come before the one that moves its piece."""
        self.is_timed = False
        """A lead has said when the steps being described happen."""

    def comes_up(self, ref: Ref) -> bool:
        return not self.first_game or ref in self.first_game

    # Variables

    def the(self, variable: Variable) -> Referent:
        return self._referents.get(variable) or (self.you if variable.type == "team" else self.performer)

    def new_referent(self, text: str, pronoun: bool = True) -> Referent:
        self._keys += 1
        return Referent(text, str(self._keys) if pronoun else "")

    def new_person(self, text: str) -> Referent:
        return Referent(text, marks.PERSON + self.new_referent(text).key)

    def call(self, variable: Variable | None, name: str | Referent) -> Referent:
        """Only a piece, or one of its statuses, is ever `it`."""
        if isinstance(name, str):
            name = self.new_referent(name, variable is None or variable.type in ("piece", "status"))
        if variable is not None:
            self._referents[variable] = name
        return name

    @contextmanager
    def visiting(self, noun: str, others: Iterable[Variable], name: str = "", role: str = "") -> Iterator[str]:
        """What to call each of several things: unlike those being visited already, and unlike the `others`. It goes
        by its `role` if its noun is taken, or is a choice of nouns."""
        named = (one for one in others if one.origin != "member" and one in self._referents)
        taken = {*self._visited, *(marks.visible(self._referents[one].text) for one in named)}
        later = (f"that {ordinal(place)} {noun}" for place in count(3))
        names = chain([name, f"that {noun}" * (" or " not in noun), role, f"that {noun}", f"that other {noun}"], later)
        self._visited.append(next(text for text in names if text and text not in taken))
        try:
            yield self._visited[-1]
        finally:
            self._visited.pop()

    def letter_for(self, variable: Variable) -> str:
        if variable not in self.numbers:
            self.numbers[variable] = Quantity(self.new_letter(), is_figure=True)
        return self.numbers[variable].head

    def new_letter(self) -> str:
        lap, place = divmod(self._letters, len(_LETTERS))
        self._letters += 1
        return _LETTERS[place] + (str(lap + 1) if lap else "")

    @contextmanager
    def naming_origins(self) -> Iterator[None]:
        """While a description is made that will go on to speak of other places."""
        before, self.names_origins = self.names_origins, True
        try:
            yield
        finally:
            self.names_origins = before

    def place(self, variable: Variable) -> str:
        """The cell or area that a variable stands for, or stands on."""
        it = self.the(variable)
        return f"{it.possessive} {self.cell.singular}" if variable.type == "piece" else str(it)

    def is_self(self, variable: Variable) -> bool:
        return self.the(variable) == self.performer

    def is_home(self, team: Variable | None) -> bool:
        return team is None or self.the(team) == self.you

    # Definitions

    def link(self, ref: Ref, text: str = "") -> str:
        return _link(self.rules, ref, text)

    def links(self, refs: tuple[Ref, ...] | list[Ref], conjunction: str = "and") -> str:
        return series(map(self.link, refs), conjunction)

    def noun(self, ref: Ref) -> Noun:
        named = self.rules[ref]
        return Noun(self.link(ref), self.link(ref, named.plural or plural_of(named.name)))

    def unit(self, stat_id: str) -> Noun:
        return _linked_unit(self.usage, self.rules, stat_id)

    def kind(self, kind: str) -> Noun:
        return self.usage.kind_noun(kind)

    def tagged(self, tags: tuple[str, ...], noun: Noun) -> Noun:
        """`harmful status`; or the tag alone, if it is plainly a noun."""
        if len(tags) == 1 and tags[0].endswith(("tion", "ment", "ness")):
            name = spoken(tags[0]).title()
            return Noun(name, with_s(name))
        sorts = series(map(spoken, tags), "or")
        return Noun(f"{sorts} {noun.singular}", f"{sorts} {noun.plural}")

    def abilities(self, refs: tuple[Ref, ...], plural: bool = False) -> str:
        """Abilities, their types and their tags."""
        return series((self._abilities(ref, plural) for ref in refs), "or")

    def under(self, status: Ref) -> str:
        """What a piece with the status is."""
        outline = self.usage.status(status.id)
        if outline.is_adjective:
            return self.link(status)
        if outline.held_by == "area":
            return f"on {indefinite(self.cell.singular)} covered by {self.link(status)}"
        return f"under {self.link(status)}"

    def _abilities(self, ref: Ref, plural: bool) -> str:
        if ref.role == "tag":
            return "any ability" if ref.id == "anything" else f"any {spoken(ref.id)} ability"
        name = self.rules[ref].name
        counts = ref.role == "ability_type" and is_countable(name) and name not in self.usage.ability_names
        if not counts:
            return self.link(ref)
        sort = Noun(f"{self.link(ref)} action", f"{self.link(ref)} actions") if is_manner(name) else self.noun(ref)
        return sort.plural if plural else indefinite(sort.singular)

    def toward(self, variable: Variable, preposition: str) -> str:
        """`to that square`, or just `there` if the text has no other place that it could mean."""
        return "there" if variable is self.sole_cell else f"{preposition} {self.place(variable)}"
