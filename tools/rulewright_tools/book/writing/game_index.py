"""A game's definitions as a book knows them: by anchor, name and icon."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from rulewright.api.english import capitalised, plural_of, series
from rulewright.api.files import cached_on_owner
from rulewright.api.language import PlayPhase
from rulewright.api.play import Game
from rulewright.api.rules import Component, Definition, Faction, Mention, PieceClass, Ref, Stat
from rulewright_tools.book.document import Run
from rulewright_tools.book.drawing.icons import SPARK, Icon, initials
from rulewright_tools.book.writing.gallery import gallery_of

# What players call the standard kinds whose own names are a designer's words.
PLAINER_NAMES = {
    "ability_types": ("Type of action", "Types of action"),
    "procedures": ("Rule", "Shared rules"),
    "shapes": ("Area", "Areas"),
    "lists": ("List", "Lists of abilities"),
    "endings": ("Ending", "How the game ends"),
}


def anchor_of(definition: Definition) -> str:
    return f"{definition.kind}.{definition.id}"


def plural_name(definition: Definition) -> str:
    return definition.plural or plural_of(definition.name)


def option_setting(value: int | bool) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else f"{value:,}"


def tag_label(tag: str) -> str:
    return tag.replace("_", " ").capitalize()


class GameIndex:
    def __init__(self, game: Game) -> None:
        self.game, self.rules = game, game.rules
        self.gallery = gallery_of(game)

    def find(self, kind: str, name: str) -> Definition | None:
        return self.rules.by_kind.get(kind, {}).get(name)

    def at(self, anchor: str) -> Definition | None:
        return self.find(*anchor.partition(".")[::2])

    def link(self, definition: Definition | Ref, bold: bool = False) -> Run:
        found = self.rules[definition] if isinstance(definition, Ref) else definition
        return Run(found.name, anchor_of(found), bold=bold)

    def title(self, definition: Definition) -> str:
        """A part of `game` that its pack has not named is called by the game's own nouns."""
        if definition.role != "game" or "name" in self.game.content.definitions["game"].get(definition.id, ()):
            return definition.name
        words = self.rules.words
        titles = {
            "board": f"The {words.board[0]}",
            "teams": "Who plays",
            "pieces": f"Every {words.piece[0]}",
            "flow": "Order of play",
            "setup": "Setting up",
            "words": "Words",
            "fog": "What you see",
        }
        return titles[definition.id]

    def kind_name(self, kind: str) -> str:
        return self._kind_names(kind)[0]

    def kind_plural(self, kind: str) -> str:
        return self._kind_names(kind)[1]

    def counted(self, kinds: Mapping[str, int]) -> str:
        """How many there are of each kind."""
        return series(f"{n} {self.kind_name(kind) if n == 1 else self.kind_plural(kind)}" for kind, n in kinds.items())

    def faction_of(self, definition: Definition) -> Faction | None:
        if isinstance(definition, Component) and definition.faction:
            return self.rules.factions[definition.faction.id]
        return definition if isinstance(definition, Faction) else None

    def icon(self, definition: Component | Faction) -> Icon:
        """A piece that shares its drawing with another shows its initials too, so that a board can be read."""
        path = self._drawing(definition) or (SPARK if definition.role == "ability" else "")
        borrowed = isinstance(definition, PieceClass) and self._first_drawn_as[path] is not definition
        return Icon(path, initials(definition.name) if borrowed or not path else "")

    def with_own_drawings(self) -> list[PieceClass]:
        """The fielded pieces whose icons need no initials."""
        firsts = {piece for path, piece in self._first_drawn_as.items() if path}
        return [piece for piece in self.fielded if piece in firsts]

    def naming(self, targets: Iterable[Ref], *words: str) -> list[Definition]:
        """The definitions that name any of these under one of some words of the language."""
        by_target = self._mentions_under(words)
        sources = dict.fromkeys(mention.source for target in targets for mention in by_target.get(target, ()))
        return [self.rules[source] for source in sources]

    def holders(self, definition: Definition) -> list[Definition]:
        """The classes that have an ability."""
        return [one for one in self.naming([definition.ref], "abilities") if isinstance(one, PieceClass)]

    def named_by(self, source: Ref) -> list[Ref]:
        return [mention.target for mention in self.rules.catalogue.mentions_in.get(source, ())]

    def valued(self, definition: Definition) -> list[Definition]:
        """The reaches, shapes and terms that it names under `values`: on a card, these are its keywords."""
        tables: list[Mapping[str, Definition]] = [self.rules.reaches, self.rules.shapes, self.rules.terms]
        return [table[str(value)] for table in tables for value in definition.values.values() if value in table]

    @cached_property
    def fielded(self) -> list[PieceClass]:
        return [piece for piece in self.rules.pieces.values() if piece.fielded]

    @cached_property
    def phases_in_flow(self) -> list[Definition]:
        """Those whose steps the order of play gives. Their notes and rulings go with it."""
        flow, in_place = self.rules.flow, self.game.rulebook.usage.phases_in_place
        told, phases = [flow.opening, flow.do], list[Definition]()
        for sequence in told:
            for phase in (word.phase for word in sequence.find(PlayPhase) if word.phase.ref in in_place):
                told.append(phase.do)
                phases.append(phase)
        return phases

    @cached_property
    def vital(self) -> Stat | None:
        return next((stat for stat in self.rules.stats.values() if stat.vital), None)

    def _kind_names(self, kind: str) -> tuple[str, str]:
        is_standard = kind not in self.game.content.definitions.get("kinds", ())
        if kind in PLAINER_NAMES and is_standard:
            return PLAINER_NAMES[kind]
        if kind == "pieces" and is_standard:
            singular, plural = self.game.rulebook.voice().piece
            return capitalised(singular), capitalised(plural)
        declared = self.rules.kinds.get(kind)
        return (declared.name, declared.plural) if declared else ("", "")

    def _drawing(self, definition: Component | Faction) -> str:
        faction = self.faction_of(definition)
        return self.gallery.drawing(definition) or (self.gallery.drawing(faction) if faction else "")

    @cached_property
    def _first_drawn_as(self) -> dict[str, PieceClass]:
        return {self._drawing(piece): piece for piece in reversed(self.rules.pieces.values())}

    @cached_on_owner
    def _mentions_under(self, words: tuple[str, ...]) -> dict[Ref, list[Mention]]:
        found: dict[Ref, list[Mention]] = {}
        for mention in [mention for mention in self.rules.mentions if mention.word in words]:
            found.setdefault(mention.target, []).append(mention)
        return found
