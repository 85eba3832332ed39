"""Matches a rule's `guess` against what was written, and fills in its `ours`."""

from rulewright.language.guesses.sorts import Sorts
from rulewright.language.guesses.table import BLANK
from rulewright.packs.editing.spelling import bracketed
from rulewright.packs.tree import NOWHERE, Map, Plain, Seq, Spot, Value, scalar_text, to_plain, value_place

_OTHER_KEYS = "..."


class Match:
    """One try of one rule. `spot` is where the guess is, and so where all that is made from it is said to be."""

    def __init__(self, sorts: Sorts, spot: Spot) -> None:
        self.sorts, self.spot = sorts, spot
        self.found: dict[str, tuple[Value, Spot | None]] = {blank: (name, None) for blank, name in sorts.blanks.items()}

    def value(self, pattern: Plain, value: Value, spot: Spot) -> bool:
        if isinstance(pattern, dict):
            return isinstance(value, Map) and len(self.keys(pattern, value)) == len(value) > 0
        if isinstance(pattern, list):
            if not isinstance(value, Seq) or len(value) != len(pattern):
                return False
            return all(map(self.value, pattern, value, value.spots))
        if not isinstance(pattern, str):
            return type(value) is type(pattern) and value == pattern
        if blank := BLANK.fullmatch(pattern):
            read = self.sorts.read(blank[1], value)
            self.found[pattern] = read, spot if read == value else None
            return read is not None
        return value in pattern.split()

    def keys(self, pattern: dict[str, Plain], mapping: Map) -> list[str]:
        """The keys that the pattern takes up; none unless all of it matches."""
        taken: list[str] = []
        for words, inner in pattern.items():
            if words == _OTHER_KEYS:
                rest = mapping.without(*taken)
                return [*taken, *rest] if self.value(inner, rest, self.spot) else []
            for key, spot in mapping.spots.items():
                if key not in taken and self.value(words, key, spot) and self.value(inner, mapping[key], spot):
                    taken.append(key)
                    break
            else:
                return []
        return taken

    def can_fill(self, *templates: Plain) -> bool:
        """Not if it names a pool that this game lacks."""
        return all(blank[0] in self.found for blank in BLANK.finditer(str(templates)))

    def text(self, template: str) -> str:
        return BLANK.sub(lambda blank: self.sorts.blanks.get(blank[0]) or written(self.found[blank[0]][0]), template)

    @property
    def carried(self) -> set[str]:
        """The keys that `...` has taken out of an inner mapping. They may be guesses too."""
        taken = (self.found.get(blank, (None, None))[0] for blank in ("$rest", "$use"))
        return {key for rest in taken if isinstance(rest, Map) for key in rest}

    def filled(self, template: Plain) -> tuple[Value, Spot]:
        value: Value
        if isinstance(template, dict):
            value = Map(value_place(self.spot))
            for key, inner in template.items():
                filled, at = self.filled(inner)
                if key == _OTHER_KEYS and isinstance(filled, Map):
                    for name, item in filled.items():
                        value.put(name, item, filled.spots[name])
                else:
                    value.put(self.text(key), filled, at)
        elif isinstance(template, list):
            value = Seq(value_place(self.spot))
            for inner in template:
                value.put(*self.filled(inner))
        elif isinstance(template, str) and template in self.found:
            value, spot = self.found[template]
            value = self._placed(value)
            if spot:
                return value, spot
        else:
            value = self.text(template) if isinstance(template, str) else template
        return value, (*self.spot[:5], scalar_text(value))

    def _placed(self, value: Value) -> Value:
        """With a place for each mapping and list that a sort has made."""
        if isinstance(value, Seq) and value.at == NOWHERE:
            entries = Seq(value_place(self.spot))
            for item in value:
                entries.put(self._placed(item), (*self.spot[:5], scalar_text(item)))
            return entries
        if not isinstance(value, Map):
            return value
        is_made = value.at == NOWHERE
        placed = Map(value_place(self.spot) if is_made else value.at)
        for key, item in value.items():
            has_place = not is_made or value.key_place(key).file != NOWHERE.file
            placed.put(key, self._placed(item), value.spots[key] if has_place else (*self.spot[:5], scalar_text(item)))
        return placed


def written(value: Value) -> str:
    """On one line, as it could be typed."""
    return bracketed(to_plain(value))
