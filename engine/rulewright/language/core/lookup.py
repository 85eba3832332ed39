"""Definitions by their class, for a word that must find one without importing the rules that hold it."""

from collections.abc import Mapping
from typing import ClassVar, Protocol, TypeVar, cast

from rulewright.language.core.catalogue import Catalogue
from rulewright.language.core.names import Ref


class Named(Protocol):
    """What every definition has."""

    role: ClassVar[str]
    id: str
    kind: str
    name: str
    plural: str


D = TypeVar("D", bound=Named)


class Definitions:
    def __init__(self, catalogue: Catalogue, definitions: Mapping[Ref, Named]) -> None:
        self.catalogue = catalogue
        self._named = definitions
        self._by_class: dict[type, object] = {}

    def __getitem__(self, ref: Ref) -> Named:
        return self._named[ref]

    def of(self, cls: type[D]) -> dict[str, D]:
        """By id, in the order in which they are written."""
        if cls not in self._by_class:
            found = (self._named[Ref(cls.role, name)] for name in self.catalogue.ids(cls.role))
            self._by_class[cls] = {one.id: one for one in found if isinstance(one, cls)}
        return cast(dict[str, D], self._by_class[cls])

    def part(self, cls: type[D]) -> D:
        """The part of `game` that has this class."""
        (found,) = self.of(cls).values()
        return found
