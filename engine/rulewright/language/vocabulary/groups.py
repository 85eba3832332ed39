"""Definitions that group or label others: lists, terms, factions and chapters."""

from rulewright.english.clauses import Remark, Statement
from rulewright.english.marks import visible
from rulewright.english.wording import indefinite, series
from rulewright.language.core.definition import Component, Definition, Pictured
from rulewright.language.core.node import part
from rulewright.language.core.readers import FLAG, NAME, TEXT, Reader, expects, listed, whole
from rulewright.language.core.scope import RawValue, Scope
from rulewright.language.core.voice import Voice
from rulewright.packs.tree import Map

COLOUR = Reader(expects('a colour such as "#336699", in quotes', "string", pattern="^#[0-9a-fA-F]{6}$"), TEXT.read)


class AbilityList(Definition):
    """A list of abilities that each piece holds beside its class's own. It is filled at set-up, and by `learn`."""

    role = "list"

    usable: bool = part(FLAG, "Whether a piece may use the abilities in it.", True)
    holds: str = part(NAME, "The kind, such as one of the game's own, that its abilities must be listed under.", "")

    def complete(self, data: Map, scope: Scope) -> None:
        if self.holds and self.holds not in scope.catalogue.content.entries:
            scope.unknown(RawValue(data, "holds", self.holds), "kind", scope.catalogue.content.entries)

    def can_hold(self, kind: str) -> bool:
        return self.holds in ("", kind)

    def describe(self, voice: Voice) -> list[Statement]:
        held, piece = voice.kind(self.holds).plural, indefinite(voice.piece.singular)
        use = "and can use, beside those built into it" if self.usable else "but cannot use while they are here"
        return [Remark(f"the {held} that {piece} holds {use}")]


class Term(Component):
    """A word of the game that stands for a set of `values`, so that one rule can serve several stats. In a zone,
    it is a card with nothing but values."""

    role = "term"

    def describe(self, voice: Voice) -> list[Statement]:
        if self.ref in voice.rules.catalogue.needs.cards:
            said = series(f"{voice.usage.label(key)} {self.describe_value_of(voice, key)}" for key in self.values)
            return [Remark(f"a card with {said}" if said else "a card that does nothing")]
        kind = voice.kind(self.kind)
        named = [(voice.usage.label(key), self.describe_value_of(voice, key)) for key in self.values]
        if named and all(visible(value) == f"{self.name} {label}" for label, value in named):
            return [Remark(f"the {kind.singular} that uses {series(value for _, value in named)}")]
        values = [f"{label} means {value}" for label, value in named]
        return [Remark(f"in this {kind.singular}, {series(values)}" if values else f"one of the {kind.plural}")]


class Faction(Pictured):
    """A group to which pieces, abilities, statuses and armies say that they belong."""

    role = "faction"

    colour: str = part(COLOUR, "Its colour on cards and in the book.", "")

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
