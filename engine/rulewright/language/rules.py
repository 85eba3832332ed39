"""A game's definitions, read and checked."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from rulewright.language.abilities import Ability, AbilityType
from rulewright.language.catalogue import Catalogue
from rulewright.language.definition import Definition
from rulewright.language.endings import Ending
from rulewright.language.flow import Phase
from rulewright.language.game import BoardRules, EveryPiece, Flow, Setup, Teams, Words
from rulewright.language.geometry import Reach
from rulewright.language.names import Mention, Ref, Span
from rulewright.language.pieces import PieceClass
from rulewright.language.procedures import Procedure
from rulewright.language.regions import Region
from rulewright.language.rulebook import Rulebook
from rulewright.language.shapes import Shape
from rulewright.language.statuses import Standing, Status
from rulewright.language.templates import Army, Template
from rulewright.language.vocabulary import (
    STANDARD_KINDS,
    AbilityList,
    Chapter,
    Faction,
    Kind,
    Option,
    Stat,
    StatValue,
    Term,
)

D = TypeVar("D", bound=Definition)

ROLES: dict[str, type[Definition]] = {
    cls.role: cls
    for cls in (
        *(Kind, Option, Stat, AbilityList, Term, Region, Reach, Shape, Procedure, AbilityType, Ability, Status),
        *(PieceClass, Phase, Ending, Faction, Army, Template, Chapter),
    )
}


class Rules:
    """Each attribute is one role's definitions by id, in the order in which they are written."""

    def __init__(self, catalogue: Catalogue, definitions: dict[Ref, Definition]) -> None:
        self.catalogue = catalogue
        self._definitions = definitions
        self.mentions: list[Mention] = catalogue.mentions
        self.kinds = self._all(Kind)
        for kind, role in STANDARD_KINDS.items():
            self.kinds.setdefault(kind, Kind.standard(kind, role))
        self.options = self._all(Option)
        self.stats = self._all(Stat)
        self.lists = self._all(AbilityList)
        self.terms = self._all(Term)
        self.regions = self._all(Region)
        self.reaches = self._all(Reach)
        self.shapes = self._all(Shape)
        self.procedures = self._all(Procedure)
        self.ability_types = self._all(AbilityType)
        self.abilities = self._all(Ability)
        self.statuses = self._all(Status)
        self.pieces = self._all(PieceClass)
        self.phases = self._all(Phase)
        self.endings = self._all(Ending)
        self.factions = self._all(Faction)
        self.armies = self._all(Army)
        self.templates = self._all(Template)
        self.chapters = self._all(Chapter)
        self.board = self._part("board", BoardRules)
        self.teams = self._part("teams", Teams)
        self.every_piece = self._part("pieces", EveryPiece)
        self.flow = self._part("flow", Flow)
        self.setup = self._part("setup", Setup)
        self.words = self._part("words", Words)

    def _all(self, cls: type[D]) -> dict[str, D]:
        found = (self._definitions[Ref(cls.role, name)] for name in self.catalogue.ids(cls.role))
        return {definition.id: definition for definition in found if isinstance(definition, cls)}

    def _part(self, name: str, cls: type[D]) -> D:
        definition = self._definitions[Ref("game", name)]
        assert isinstance(definition, cls)
        return definition

    def __getitem__(self, ref: Ref) -> Definition:
        return self._definitions[ref]

    def __iter__(self) -> Iterator[Definition]:
        return (self._definitions[Ref(role, name)] for role, ids in self.catalogue.entries.items() for name in ids)

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook(self)

    @cached_property
    def by_kind(self) -> dict[str, dict[str, Definition]]:
        """The definitions under each top-level key."""
        kinds: dict[str, dict[str, Definition]] = {}
        for definition in self:
            kinds.setdefault(definition.kind, {})[definition.id] = definition
        return kinds

    @cached_property
    def standing(self) -> list[tuple[str, Standing]]:
        """Each status's own rules, and those that a class has while under one, with the status's id."""
        return [*self.statuses.items(), *(own for piece in self.pieces.values() for own in piece.while_.items())]

    @property
    def stat_values(self) -> Iterator[tuple[str, StatValue | None]]:
        """Each stat's default, and the value that each class gives it."""
        yield from ((name, stat.default) for name, stat in self.stats.items())
        yield from (item for piece in self.pieces.values() for item in piece.stats.items())

    @cached_property
    def summed_stats(self) -> set[str]:
        """The spans for which some piece rolls several dice."""
        return {name for name, value in self.stat_values if isinstance(value, Span) and value.dice > 1}

    @cached_property
    def order(self) -> dict[Ref, int]:
        """Where each definition comes among all of them."""
        return {definition.ref: index for index, definition in enumerate(self)}

    @cached_property
    def _mentioned(self) -> dict[Ref, set[Ref]]:
        mentioned: dict[Ref, set[Ref]] = {}
        for source, target, _, _ in self.mentions:
            if target.role not in ("tag", "template", "faction"):
                mentioned.setdefault(source, set()).add(target)
        return mentioned

    def reachable(self, roots: Iterable[Ref]) -> set[Ref]:
        """The definitions that a game can come to use, if it starts with these."""
        always = ("game", "stat", "list", "ending", "option")
        found = {*roots, *(Ref(role, name) for role in always for name in self.catalogue.ids(role))}
        waiting = list(found)
        while waiting:
            fresh = self._mentioned.get(waiting.pop(), set()) - found
            found |= fresh
            waiting += fresh
        return found
