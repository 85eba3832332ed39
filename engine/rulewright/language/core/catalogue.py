"""Every definition of a game by role and id, read on demand."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.language.core.dependencies import Aspect, Dependency, Watched
from rulewright.language.core.names import Mention, Ref
from rulewright.packs.content import Content
from rulewright.packs.problems import Problems
from rulewright.packs.tree import Map, Place, Seq, Value


class Reported(Exception):
    """Something cannot be read, and the author has been told why."""


class Entry(NamedTuple):
    kind: str
    data: Map
    at: Place


@dataclass
class Needs:
    """What rules need a match to keep. A game needs the most that any of its definitions does."""

    ground: bool = False
    """Whether a rule or a map speaks of a cell's terrain or owner."""
    history: bool = False
    """Whether a rule asks about earlier turns."""
    remembered_turns: int = 0
    """For how many of those the position must be kept."""
    cards: frozenset[Ref] = frozenset()
    """The definitions that are named as cards."""
    creates_cards: bool = False

    @staticmethod
    def of_all(each: "Iterable[Needs]") -> "Needs":
        rows = {tuple(vars(one).values()) for one in each}
        most: list[Any] = [
            frozenset().union(*column) if isinstance(column[0], frozenset) else max(column)
            for column in zip(*rows, strict=True)
        ]
        return Needs(*most)


@dataclass(eq=False)
class Catalogue:
    content: Content
    problems: Problems
    read: Callable[[Ref], object]
    """Reads a definition once. Raises Reported for a broken one."""
    entries: dict[str, dict[str, Entry]] = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)
    mentions_in: dict[Ref, list[Mention]] = field(default_factory=dict)
    """The same, by the definition that makes them, once all have been read."""
    reading: list[Ref] = field(default_factory=list)
    """The definitions being read, outermost first."""
    incomplete: bool = False
    needs: Needs = field(default_factory=Needs)
    """Those of the definition being read and, once all have been, of the game."""
    open_words: int = 0
    """How many words, one inside another, are being read, in all of those definitions together."""
    depths: dict[Ref, int] = field(default_factory=dict)
    """How deep each definition's words go, with those of the definitions that it uses."""
    asked: set[Dependency] | None = None
    """What the definition being read depends on. None if no later load will want to know."""
    _tags: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    _letters: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    _lettered: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def ids(self, role: str) -> Mapping[str, Entry]:
        entries = self.entries.get(role, {})
        return entries if self.asked is None else Watched(role, entries, self.asked)

    def depend_on(self, aspect: Aspect, role: str, name: str = "") -> None:
        """Whatever answers from a cache must call this, since `ids` then sees only the first to ask."""
        if self.asked is not None:
            self.asked.add((aspect, role, name))

    def peek(self, ref: Ref, key: str) -> Value:
        """One field as written, for definitions that refer to each other and so cannot be read first."""
        return self.ids(ref.role)[ref.id].data.get(key)

    def tags(self, role: str) -> dict[str, list[str]]:
        """The ids that carry each tag."""
        self.depend_on("tags", role)
        if role not in self._tags:
            found = self._tags[role] = {}
            for name, entry in self.entries.get(role, {}).items():
                for tag in texts_of(entry.data, "tags"):
                    found.setdefault(tag, []).append(name)
        return self._tags[role]

    @property
    def letters(self) -> dict[str, list[str]]:
        """The classes that have each letter."""
        return self._by_letter("piece", str.upper)

    @property
    def terrain_letters(self) -> dict[str, str]:
        """The terrain that each letter of a map stands for."""
        return {letter: names[0] for letter, names in self._by_letter("terrain", str).items()}

    def _by_letter(self, role: str, spelt: Callable[[str], str]) -> dict[str, list[str]]:
        self.depend_on("letters", role)
        if role not in self._letters:
            found = self._letters[role] = {}
            for name, entry in self.entries.get(role, {}).items():
                if letter := spelt(entry.data.text("letter")):
                    found.setdefault(letter, []).append(name)
        return self._letters[role]

    def lettered(self, letter: str, at: Place) -> list[str]:
        """The classes that a letter may mean in a picture at that place. Those that its own pack gives the letter to
        come first, then those of the first pack to use it among the packs that it requires."""
        content, entries, names = self.content, self.entries["piece"], self.letters.get(letter, ())
        pack, rank = content.pack_at(at), {pack.id: index for index, pack in enumerate(content.packs)}
        known = {pack.id, *content.earlier.get(pack.id, ())}

        def priority(name: str) -> tuple[bool, bool, int]:
            owner = content.owner(entries[name].kind, name)
            is_own = owner == pack.id and content.pack_at(entries[name].data.place("letter")) is pack
            return not is_own, owner not in known, rank.get(owner, 0)

        if (letter, pack.id) not in self._lettered:
            priorities = {name: priority(name) for name in names}
            first = min(priorities.values(), default=None)
            self._lettered[letter, pack.id] = [name for name, own in priorities.items() if own == first]
        return self._lettered[letter, pack.id]

    def value(self, ref: Ref, keys: tuple[str, ...]) -> Value:
        """A definition's named value, then that of the term which it names, and so on. None if there is none."""
        found: Value = None
        for key in keys:
            entry = self.ids(ref.role).get(ref.id)
            values = entry.data.get("values") if entry else None
            found = values.get(key) if isinstance(values, Map) else None
            ref = Ref("term", str(found))
        return found


def texts_of(data: Map, key: str) -> Iterator[str]:
    value = data.get(key)
    if isinstance(value, Seq):
        yield from (value.text(index) for index in range(len(value)))
    elif isinstance(value, str | int):
        yield data.text(key)
