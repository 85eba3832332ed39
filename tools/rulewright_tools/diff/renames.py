"""Which definitions have only a new id, so that neither they nor the rules that name them count as changed."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from rulewright.api.data import Plain, to_plain
from rulewright_tools.naming import Names

_WORD = re.compile(r"([\w-]+)")
_KNOWN_BY_THEIR_RULES = ("piece", "ability", "status")
"""Other definitions say too little to be told apart without their names."""

Likeness = Callable[[Names, str, str], str]


class Renames:
    def __init__(self, before: Names, after: Names) -> None:
        self._before, self._after = before, after
        self.old_ids: dict[tuple[str, str], str] = {}
        """By kind and new id."""
        self.old_kinds = _renamed_kinds(before, after)
        """By their new ids."""
        self._new_words = {old: new for new, old in self.old_kinds.items()}
        self.old_ids |= {("kinds", new): old for new, old in self.old_kinds.items()}
        self._pair(Names.definition)
        while self._pair(self._rules):
            pass  # one rename can show another, in a definition that names it

    def old_path(self, kind: str, name: str) -> tuple[str, str]:
        """The kind and id that a definition of the later version had."""
        return self.old_kinds.get(kind, kind), self.old_ids.get((kind, name), name)

    def _pair(self, likeness: Likeness) -> bool:
        """Pairs each definition that went with one that came, if they alone are alike. Returns whether any were."""
        known, taken = len(self.old_ids), {(kind, old) for (kind, _), old in self.old_ids.items()}
        for kind, news in self._after.content.definitions.items():
            old_kind = self.old_kinds.get(kind, kind)
            olds = self._before.content.definitions.get(old_kind, {})
            gone = [name for name in olds if name not in news and (kind, name) not in taken]
            come = [name for name in news if name not in olds and (kind, name) not in self.old_ids]
            if gone and come:
                arrivals = dict(_unique((likeness(self._after, kind, name), name) for name in come))
                for key, old in _unique((likeness(self._before, old_kind, name), name) for name in gone):
                    if key in arrivals:
                        self.old_ids[kind, arrivals[key]] = old
                        self._new_words[old] = arrivals[key]
        return len(self.old_ids) > known

    def _rules(self, names: Names, kind: str, name: str) -> str:
        fields = to_plain(names.content.definitions[kind][name])
        if isinstance(fields, dict) and names.role(kind) in _KNOWN_BY_THEIR_RULES:
            fields.pop("name", None)
        text = json.dumps(fields, ensure_ascii=False)
        return _WORD.sub(lambda word: self._new_words.get(word[0], word[0]), text)

    def applied(self, old: Plain, new: Plain) -> Plain:
        """An old value with the new ids, only where the new value has them: a word may also mean something else."""
        if not self._new_words:
            return old
        if isinstance(old, dict) and isinstance(new, dict):
            keys = {key: key if key in new else self._new_key(key, old) for key in old}
            return {keys[key]: self.applied(item, new.get(keys[key])) for key, item in old.items()}
        if isinstance(old, list) and isinstance(new, list):
            if len(old) == len(new):
                old = [self.applied(one, other) for one, other in zip(old, new, strict=True)]
            return [self._new_item(item, new) for item in old]
        if isinstance(old, str) and isinstance(new, str):
            ours, theirs = _WORD.split(old), _WORD.split(new)
            words = zip(ours, theirs, strict=True)
            if len(ours) == len(theirs) and all(other in (one, self._new_words.get(one)) for one, other in words):
                return new
        return old

    def _new_key(self, key: str, among: dict[str, Plain]) -> str:
        renamed = self._new_words.get(key, key)
        return key if renamed in among else renamed

    def _new_item(self, item: Plain, new: list[Plain]) -> Plain:
        renamed = self._new_words.get(item) if isinstance(item, str) and item not in new else None
        return renamed if renamed and renamed in new else item


def _renamed_kinds(before: Names, after: Names) -> dict[str, str]:
    """A kind that came is one that went, if they have one role and share its name or most definitions."""

    def names_in(names: Names, kind: str) -> set[str]:
        return {names.definition(kind, name) for name in names.content.definitions.get(kind, ())}

    def likeness(new: str, old: str) -> float:
        ours, theirs = names_in(after, new), names_in(before, old)
        shared = len(ours & theirs) / max(1, min(len(ours), len(theirs)))
        return shared + (after.plural(new) == before.plural(old))

    def only_in(names: Names, other: Names) -> list[str]:
        return [kind for kind in names.roles if _is_used(names, kind) and not _is_used(other, kind)]

    pairs = product(only_in(after, before), only_in(before, after))
    scores = {(new, old): likeness(new, old) for new, old in pairs if after.role(new) == before.role(old)}
    found: dict[str, str] = {}
    for new, old in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[new, old] >= 0.5 and new not in found and old not in found.values():
            found[new] = old
    return found


def _is_used(names: Names, kind: str) -> bool:
    definitions = names.content.definitions
    return bool(definitions.get(kind)) or kind in definitions.get("kinds", ())


def _unique(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    groups: dict[str, list[str]] = {}
    for key, name in pairs:
        groups.setdefault(key, []).append(name)
    return ((key, names[0]) for key, names in groups.items() if len(names) == 1)
