"""A game's definitions, read and checked."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count
from operator import attrgetter

from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.definition import Definition
from rulewright.language.core.lookup import Definitions
from rulewright.language.core.names import Mention, Ref, Span
from rulewright.language.definitions.abilities import Ability, AbilityType
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.definitions.statuses import Standing, Status
from rulewright.language.definitions.terrain import Terrain
from rulewright.language.flow.endings import Ending
from rulewright.language.flow.words import Phase
from rulewright.language.setup.boards import BoardRules, Mapped, NoBoard
from rulewright.language.setup.fog import Fog
from rulewright.language.setup.game import EveryPiece, Flow, Setup, Words
from rulewright.language.setup.teams import Teams
from rulewright.language.setup.templates import Army, Template
from rulewright.language.vocabulary.cards import Deck, Zone
from rulewright.language.vocabulary.dice import Die
from rulewright.language.vocabulary.groups import AbilityList, Chapter, Faction, Term
from rulewright.language.vocabulary.kinds import STANDARD_KINDS, Kind
from rulewright.language.vocabulary.options import Option
from rulewright.language.vocabulary.reaches import Reach
from rulewright.language.vocabulary.regions import Region
from rulewright.language.vocabulary.shapes import Shape
from rulewright.language.vocabulary.stats import Stat, StatValue
from rulewright.language.vocabulary.tables import Table
from rulewright.language.words.board_steps import Summon
from rulewright.language.words.cards.selecting import Cards
from rulewright.language.words.cards.steps import Look
from rulewright.language.words.procedures import Procedure
from rulewright.language.words.rolling import ROLLS_DICE_OF
from rulewright.packs.literals import Dice

ROLES: dict[str, type[Definition]] = {
    cls.role: cls
    for cls in (
        *(
            Kind,
            Option,
            Stat,
            AbilityList,
            Term,
            Die,
            Table,
            Region,
            Reach,
            Shape,
            Procedure,
            AbilityType,
            Ability,
            Status,
        ),
        *(Terrain, PieceClass, Phase, Ending, Faction, Zone, Deck, Army, Template, Chapter),
    )
}


class Rules(Definitions):
    """Each attribute is one role's definitions by id, in the order in which they are written."""

    def __init__(self, catalogue: Catalogue, definitions: dict[Ref, Definition]) -> None:
        """`definitions` are in the catalogue's order."""
        super().__init__(catalogue, definitions)
        self._definitions = definitions
        self.mentions: list[Mention] = catalogue.mentions
        self.kinds = self.of(Kind)
        for kind, role in STANDARD_KINDS.items():
            self.kinds.setdefault(kind, Kind.standard(kind, role))
        self.options = self.of(Option)
        self.stats = self.of(Stat)
        self.lists = self.of(AbilityList)
        self.terms = self.of(Term)
        self.dice = self.of(Die)
        self.tables = self.of(Table)
        self.regions = self.of(Region)
        self.reaches = self.of(Reach)
        self.shapes = self.of(Shape)
        self.procedures = self.of(Procedure)
        self.ability_types = self.of(AbilityType)
        self.abilities = self.of(Ability)
        self.statuses = self.of(Status)
        self.terrains = self.of(Terrain)
        self.pieces = self.of(PieceClass)
        self.phases = self.of(Phase)
        self.endings = self.of(Ending)
        self.factions = self.of(Faction)
        self.zones = self.of(Zone)
        self.decks = self.of(Deck)
        self.armies = self.of(Army)
        self.templates = self.of(Template)
        self.chapters = self.of(Chapter)
        self.board = self.part(BoardRules)
        self.teams = self.part(Teams)
        self.every_piece = self.part(EveryPiece)
        self.flow = self.part(Flow)
        self.setup = self.part(Setup)
        self.fog = self.part(Fog)
        self.words = self.part(Words)

    def __getitem__(self, ref: Ref) -> Definition:
        return self._definitions[ref]

    def __iter__(self) -> Iterator[Definition]:
        return iter(self._definitions.values())

    @cached_property
    def by_kind(self) -> dict[str, dict[str, Definition]]:
        """The definitions under each top-level key."""
        kinds: dict[str, dict[str, Definition]] = {}
        for definition in self:
            kinds.setdefault(definition.kind, {})[definition.id] = definition
        return kinds

    @cached_property
    def team_abilities(self) -> list[Ability]:
        """Those that every team has, and uses with no piece."""
        return [ability for ability in self.abilities.values() if ability.is_teams]

    def lists_offering(self, ability: Ability) -> list[AbilityList]:
        """Those to which a player can add it in set-up."""
        return [] if ability.exclusive else [one for one in self.lists.values() if one.can_hold(ability.kind)]

    @cached_property
    def has_questions(self) -> bool:
        return "ask" in map(attrgetter("word"), self.mentions)

    @cached_property
    def cards(self) -> dict[str, Definition]:
        """All that can lie in a zone. Where a deck lists one of a game's own kind of class, any of them can."""
        listed = {self[card].kind for deck in self.decks.values() for card in deck.cards} - {"pieces"}
        cards = {*self.catalogue.needs.cards, *(one.ref for one in self.pieces.values() if one.kind in listed)}
        return {ref.id: self[ref] for ref in sorted(cards, key=self.order.__getitem__)}

    @property
    def _viewers(self) -> set[str]:
        """Each `seen_by` that the game uses."""
        return {zone.seen_by for zone in self.zones.values()} | {stat.seen_by for stat in self.stats.values()}

    @cached_property
    def hides_position(self) -> bool:
        """Whether some team cannot see some zone, stat or piece."""
        return self.fog.seen_if is not None or bool(self._viewers - {"everyone"})

    @cached_property
    def shows_position_unevenly(self) -> bool:
        """Whether one team can come to see more of it than another. A deck that none of them sees does not count."""
        if not self.hides_position:
            return False
        peeks = (one.every(Look) or any(cards.search for cards in one.every(Cards)) for one in self)
        return self.fog.seen_if is not None or bool(self._viewers - {"everyone", "nobody"}) or any(peeks)

    @property
    def has_secrets(self) -> bool:
        return self.hides_position or self.hides_choices

    @property
    def has_private_knowledge(self) -> bool:
        """Whether players who share a screen must take turns to look at it."""
        return self.shows_position_unevenly or self.hides_choices

    @cached_property
    def hides_choices(self) -> bool:
        choices = (choice.secret for ability in self.abilities.values() for choice in ability.choose.values())
        sealed = ("secret answers" in one.all_facts().conventions for one in (self if self.has_questions else ()))
        return any(choices) or any(sealed)

    @cached_property
    def brings_pieces(self) -> bool:
        """Whether a team that starts with no piece can still come to do something."""
        return bool(self.team_abilities or self.flow.played(Summon))

    @property
    def starts_empty(self) -> bool:
        """Whether it needs no template."""
        return self.brings_pieces and not (self.templates or self.armies or self.setup.placing)

    @cached_property
    def scripted_armies(self) -> set[str]:
        """Those that templates give only to teams that the rules play. No budget or quota binds them."""
        lineups = (template.armies for template in self.templates.values() if template.armies)
        given = {
            (army.id, team in self.teams.scripted(len(armies)))
            for armies in lineups
            for team, army in enumerate(armies, 1)
        }
        return {name for name, _ in given if (name, False) not in given}

    @property
    def has_board(self) -> bool:
        return not isinstance(self.board, NoBoard)

    @cached_property
    def standing(self) -> list[tuple[str, Standing]]:
        """Each status's own rules, and those that a class has while under one, with the status's id; then terrain's."""
        of_classes = (own for piece in self.pieces.values() for own in piece.while_.items())
        return [*self.statuses.items(), *of_classes, *self.terrain_standing]

    @cached_property
    def terrain_standing(self) -> list[tuple[str, Standing]]:
        return [block for terrain in self.terrains.values() for block in terrain.standing]

    @cached_property
    def named_ways(self) -> list[str]:
        """The ways of moving that some terrain names."""
        priced = (way for one in self.terrains.values() for way in one.costs.costs)
        special = (who.id for one in self.terrains.values() for who in one.for_ if who.role == "reach")
        return list(dict.fromkeys([*priced, *special]))

    @property
    def stat_values(self) -> Iterator[tuple[str, StatValue | None]]:
        """Each stat's default, and the value that each class gives it."""
        yield from ((name, stat.default) for name, stat in self.stats.items())
        yield from (item for piece in self.pieces.values() for item in piece.stats.items())

    @property
    def maps(self) -> list[Mapped]:
        """All that can have a map."""
        return [self.board, *self.templates.values()]

    @cached_property
    def summed_stats(self) -> set[str]:
        """The spans for which some piece rolls several dice, or a pool."""
        spans = ((name, value) for name, value in self.stat_values if isinstance(value, Span))
        return {name for name, span in spans if span.dice > 1 or span.notation}

    @cached_property
    def notations(self) -> dict[str, list[Dice]]:
        """For each span, the pools that pieces roll for it, without their bonuses."""
        found: dict[str, dict[Dice, None]] = {}
        for name, value in self.stat_values:
            if isinstance(value, Span) and value.notation:
                found.setdefault(name, {})[value.notation._replace(bonus=0)] = None
        return {name: list(each) for name, each in found.items()}

    @cached_property
    def stat_rollers(self) -> dict[Ref, set[str]]:
        """The definitions that roll a stat's dice in a way of their own, each with those stats."""
        found: dict[Ref, set[str]] = {}
        for mention in self.catalogue.mentions:
            if mention.word == ROLLS_DICE_OF:
                found.setdefault(mention.source, set()).add(mention.target.id)
        return found

    @cached_property
    def rolled_values(self) -> dict[str, dict[str, Span | Ref]]:
        """For each of those stats: a span's value by class, or each die that the stat can come to name, by its id."""
        found: dict[str, dict[str, Span | Ref]] = {}
        for name in {name for names in self.stat_rollers.values() for name in names}:
            classes = (piece for piece in self.pieces.values() if not piece.slot)
            own = {piece.id: piece.stats.get(name, self.stats[name].default) for piece in classes}
            changed = (one.modify[name].becomes for _, one in self.standing if name in one.modify)
            found[name] = {piece: value for piece, value in own.items() if isinstance(value, Span)}
            found[name] |= {value.id: value for value in (*own.values(), *changed) if isinstance(value, Ref)}
        return found

    @cached_property
    def order(self) -> dict[Ref, int]:
        """Where each definition comes among all of them."""
        return dict(zip(self._definitions, count()))

    @cached_property
    def always_in_play(self) -> set[Ref]:
        """The definitions that a game uses whatever it starts with."""
        roles = ("game", "terrain", "stat", "list", "ending", "option", "zone")
        found = {Ref(role, name) for role in roles for name in self.catalogue.ids(role)}
        return found | {one.ref for one in (*self.team_abilities, *self.cards.values())}

    def reachable(self, roots: Iterable[Ref]) -> set[Ref]:
        """The definitions that a game can come to use, if it starts with these."""
        found = {*roots, *self.always_in_play}
        waiting = list(found)
        while waiting:
            mentions = self.catalogue.mentions_in.get(waiting.pop(), ())
            fresh = {one.target for one in mentions if one.target.role not in ("tag", "template", "faction")} - found
            found |= fresh
            waiting += fresh
        return found
