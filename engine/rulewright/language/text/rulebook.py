"""A game's rules in English."""

from collections.abc import Set
from functools import cached_property

from rulewright.caching import cached_on_owner
from rulewright.english.clauses import Statement
from rulewright.english.layout import lay_out
from rulewright.english.marks import Attention
from rulewright.english.text import Run, Text, words
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref
from rulewright.language.core.voice import Voice
from rulewright.language.definitions.abilities import Ability
from rulewright.language.definitions.pieces import PieceClass
from rulewright.language.rules import Rules
from rulewright.language.text.conventions import conventions
from rulewright.language.text.keywords import Keywords
from rulewright.language.text.usage import usage_of


class Rulebook:
    """Get one from `Game.rulebook`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.usage = usage_of(rules)

    def voice(self) -> Voice:
        """For a new text, in which nothing has been named yet."""
        return Voice(self.rules, self.usage)

    def text(self, definition: Definition) -> Text:
        """What it does in play. A class's stats and abilities are left out, and so is a cost that `cost` gives."""
        return lay_out(definition.describe(self.voice()))

    def brief(self, definition: Definition, with_keywords: bool = True) -> Text:
        """As `text`, for a book: with keywords, and without what its badge, its diagram or its type says."""
        shortened = self.keywords.shortened(definition) if with_keywords and isinstance(definition, Ability) else None
        return lay_out(shortened or self._describe_briefly(definition))

    def lesson(self, definition: Definition, first_game: Set[Ref]) -> Text:
        """As `text`, without what cannot come up in a game that uses only those definitions."""
        return lay_out(definition.describe(self._teaching(first_game)))

    def _teaching(self, first_game: Set[Ref]) -> Voice:
        voice = self.voice()
        voice.first_game = first_game
        return voice

    def _describe_briefly(self, definition: Definition) -> list[Statement]:
        voice = self.voice()
        voice.is_brief = True
        return definition.describe(voice)

    @cached_property
    def keywords(self) -> Keywords:
        generated = (one for one in self.rules.abilities.values() if not one.text)
        return Keywords(self.rules, {one: self._describe_briefly(one) for one in generated})

    def cost(self, ability: Ability, first_game: Set[Ref] = frozenset()) -> str:
        """In a few characters; empty if it has none."""
        return words(Attention().read(ability.describe_price(self._teaching(first_game))))

    def stat(self, piece: PieceClass, stat_id: str) -> tuple[Run, ...]:
        """A class's value of a stat, or what a card adds to it; a dash if it has none."""
        return Attention().read(piece.describe_stat(self.voice(), self.rules.stats[stat_id]))

    def conventions(self, first_game: Set[Ref] = frozenset()) -> Text:
        """The rules that every game shares, as far as this one uses them. Each paragraph opens with its heading."""
        return lay_out(conventions(self._teaching(first_game), self.rules))


@cached_on_owner
def rulebook_of(rules: Rules) -> Rulebook:
    return Rulebook(rules)
