"""The top-level keys under which a game lists its definitions."""

from rulewright.english.clauses import Remark, Statement
from rulewright.english.wording import spoken, titled, without_s
from rulewright.language.core.definition import Definition
from rulewright.language.core.names import Ref
from rulewright.language.core.node import part
from rulewright.language.core.readers import TEXT, one_of, ref
from rulewright.language.core.scope import Scope
from rulewright.language.core.voice import Voice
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
    "terrains": "terrain",
    "options": "option",
    "lists": "list",
    "terms": "term",
    "zones": "zone",
    "decks": "deck",
    "dice": "die",
    "tables": "table",
    "phases": "phase",
    "endings": "ending",
    "templates": "template",
    "armies": "army",
    "factions": "faction",
    "chapters": "chapter",
}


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
