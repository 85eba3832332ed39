"""What reading a definition asked of the others, so that a later load reads again only what an edit bears on."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import Literal, TypeVar

Aspect = Literal["exists", "data", "definition", "ids", "all", "tags", "letters"]
Dependency = tuple[Aspect, str, str]
"""An aspect, a role and an id. Those after `definition` are of the whole role, and have no id."""

T = TypeVar("T")


class Watched(Mapping[str, T]):
    """One role's entries by id. Notes in `asked` what is looked at."""

    __slots__ = ("_asked", "_entries", "_role")

    def __init__(self, role: str, entries: dict[str, T], asked: set[Dependency]) -> None:
        self._role, self._entries, self._asked = role, entries, asked

    def __contains__(self, name: object) -> bool:
        self._asked.add(("exists", self._role, str(name)))
        return name in self._entries

    def __getitem__(self, name: str) -> T:
        self._asked.add(("data", self._role, name))
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        self._asked.add(("ids", self._role, ""))
        return iter(self._entries)

    def __len__(self) -> int:
        self._asked.add(("ids", self._role, ""))
        return len(self._entries)

    def items(self) -> ItemsView[str, T]:
        self._asked.add(("all", self._role, ""))
        return self._entries.items()

    def values(self) -> ValuesView[T]:
        self._asked.add(("all", self._role, ""))
        return self._entries.values()
