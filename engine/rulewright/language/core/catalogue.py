"""Every definition of a game by role and id, read on demand."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.language.core.names import Mention, Ref
from rulewright.packs.content import Content
from rulewright.packs.problems import Problems
from rulewright.packs.tree import Map, Place, Seq, Value


class Reported(Exception):
    """Something cannot be read, and the author has been told why."""


@dataclass(frozen=True)
class Entry:
    kind: str
    data: Map
    at: Place


@dataclass(eq=False)
class Catalogue:
    content: Content
    problems: Problems
    read: Callable[[Ref], object]
    """Reads a definition once. Raises Reported for a broken one."""
    entries: dict[str, dict[str, Entry]] = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)
    reading: list[Ref] = field(default_factory=list)
    """The definitions being read, outermost first."""
    incomplete: bool = False
    uses_ground: bool = False
    """Whether a rule or a map that has been read speaks of a cell's terrain or owner."""
    uses_history: bool = False
    """Whether a rule that has been read asks about earlier turns."""
    remembered_turns: int = 0
    """For how many of those the position must be kept."""
    cards: set[Ref] = field(default_factory=set)
    """The definitions that have been named as cards."""
    creates_cards: bool = False
    open_words: int = 0
    """How many words, one inside another, are being read, in all of those definitions together."""
    depths: dict[Ref, int] = field(default_factory=dict)
    """How deep each definition's words go, with those of the definitions that it uses."""
    _tags: dict[str, dict[str, list[str]]] = field(default_factory=dict)

    def ids(self, role: str) -> dict[str, Entry]:
        return self.entries.get(role, {})

    def peek(self, ref: Ref, key: str) -> Value:
        """One field as written, for definitions that refer to each other and so cannot be read first."""
        return self.entries[ref.role][ref.id].data.get(key)

    def tags(self, role: str) -> dict[str, list[str]]:
        """The ids that carry each tag."""
        if role not in self._tags:
            found = self._tags[role] = {}
            for name, entry in self.ids(role).items():
                for tag in _texts(entry.data, "tags"):
                    found.setdefault(tag, []).append(name)
        return self._tags[role]

    @cached_property
    def letters(self) -> dict[str, list[str]]:
        """The classes that have each letter."""
        found: dict[str, list[str]] = {}
        for name, entry in self.ids("piece").items():
            if letter := entry.data.text("letter").upper():
                found.setdefault(letter, []).append(name)
        return found

    @cached_property
    def terrain_letters(self) -> dict[str, str]:
        """The terrain that each letter of a map stands for."""
        found: dict[str, str] = {}
        for name, entry in self.ids("terrain").items():
            found.setdefault(entry.data.text("letter"), name)
        return found

    def lettered(self, letter: str, at: Place) -> list[str]:
        """The classes that a letter may mean in a picture at that place. Those that its own pack gives the letter to
        come first, then those of the first pack to use it among the packs that it requires."""
        content, entries = self.content, self.ids("piece")
        pack, rank = content.pack_at(at), {pack.id: index for index, pack in enumerate(content.packs)}
        known = {pack.id, *content.earlier.get(pack.id, ())}

        def priority(name: str) -> tuple[bool, bool, int]:
            owner = content.owner(entries[name].kind, name)
            is_own = content.pack_at(entries[name].data.place("letter")) is pack and owner == pack.id
            return not is_own, owner not in known, rank.get(owner, 0)

        priorities = {name: priority(name) for name in self.letters.get(letter, ())}
        return [name for name, own in priorities.items() if own == min(priorities.values())]

    def value(self, ref: Ref, keys: tuple[str, ...]) -> Value:
        """A definition's named value, then that of the term which it names, and so on. None if there is none."""
        found: Value = None
        for key in keys:
            entry = self.ids(ref.role).get(ref.id)
            values = entry.data.get("values") if entry else None
            found = values.get(key) if isinstance(values, Map) else None
            ref = Ref("term", str(found))
        return found


def _texts(data: Map, key: str) -> Iterator[str]:
    value = data.get(key)
    if isinstance(value, Seq):
        yield from (value.text(index) for index in range(len(value)))
    elif isinstance(value, str | int):
        yield data.text(key)
