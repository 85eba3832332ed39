"""A game's own words for its kinds, definitions, fields and values."""

from collections.abc import Collection

import rulewright
from rulewright.api.data import Path, Plain, literals, scalar_text, to_plain
from rulewright.api.english import titled
from rulewright.api.rules import roles_of_kinds

TEXT_FIELDS = ("name", "plural", "flavor", "text", "notes")
GROUPS = ("stats", "cost", "values", "lasts")
"""Fields whose every key is a number with a name."""
_ROLES_FIRST = ("piece", "ability", "status")


class Names:
    def __init__(self, game: rulewright.Game) -> None:
        self.content = game.content
        self.roles = roles_of_kinds(game.content)
        self._kinds = game.rules.kinds
        self._stats = game.rules.stats

    def role(self, kind: str) -> str:
        return self.roles.get(kind, kind)

    def rank(self, kind: str) -> tuple[int, int]:
        """Sorts first the kinds that designers change most, and players care most about."""
        role = self.role(kind)
        return (*_ROLES_FIRST, role).index(role), -len(self.content.definitions.get(kind, ()))

    def singular(self, kind: str) -> str:
        return self._kinds[kind].name if kind in self._kinds else spaced(self.role(kind)).capitalize()

    def plural(self, kind: str) -> str:
        return self._kinds[kind].plural if kind in self._kinds else spaced(kind).capitalize()

    def definition(self, kind: str, name: str) -> str:
        definition = self.content.definitions.get(kind, {}).get(name)
        return (definition and definition.text("name")) or titled(name)

    def stat(self, name: str) -> str:
        return self._stats[name].name if name in self._stats else spaced(name)

    def default(self, stat: str) -> Plain:
        """What a piece has of a stat that it does not give, as the pack writes it."""
        declared = self._stats.get(stat)
        return to_plain(self.content.definitions[declared.kind][stat].get("default")) if declared else None

    def field(self, steps: Path) -> str:
        """`stats.ID` is headed as in the book, and `values.NAME` just that name."""
        first, *rest = map(str, steps)
        if first == "stats" and len(rest) == 1 and rest[0] in self._stats:
            return self._stats[rest[0]].plural or self.stat(rest[0])
        if first == "details" and rest:
            return rest[0]
        if first in ("stats", "cost") and len(rest) == 1:
            return self.stat(rest[0]) + (" cost" if first == "cost" else "")
        words = spaced(" ".join(rest if first == "values" and rest else [first, *rest])).split()
        return " ".join(self.stat(word) if self.stat(word).isupper() else word for word in words)

    def kind_holding(self, words: Collection[Plain]) -> str | None:
        """A kind that has all of these among its ids."""
        holders = (kind for kind, found in self.content.definitions.items() if all(word in found for word in words))
        return next(holders, None) if words else None

    def value(self, value: Plain) -> str:
        """A single value: an id as its name, and a span with a dash."""
        if isinstance(value, bool):
            return "yes" if value else "no"
        if span := literals.low_to_high(value):
            return f"{span[0]}–{span[1]}"
        kind = self.kind_holding([value])
        return self.definition(kind, str(value)) if kind else scalar_text(value)


def spaced(name: str) -> str:
    return name.replace("_", " ")
