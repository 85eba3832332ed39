"""What a feature is.

Most facts count toward several, from the general to the particular: a pool counts alone, and again by class. So a few
games are enough to learn the general, and the particular is learnt where the games bear it out.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from rulewright.machine.bots.value.terms import Part, Terms

Name = tuple[str | int, ...]
Weights = Mapping[Name, int]

GUESS: Name = ("guess",)
"""The feature whose amount is the first guess at a position's worth. Its weight starts at 1, and the others' at 0."""
PARTICULAR_PLACES = 0.6


class Feature(NamedTuple):
    name: Name
    amount: float
    spread: float
    """How far its weight may be expected to lie from where it starts, in pieces."""
    is_explored: bool = False
    """Whether it may get an exploration bonus in training games."""
    is_tuned: bool = False
    """Whether sparring may tune it, as it may any that is explored."""
    is_of_place: bool = False
    """Whether it is of where things stand, and is no first guess."""


Features = Iterator[Feature]


class PartFeatures(Protocol):
    """Makes a `Part` of a valuation, and says what its terms mean."""

    length: int
    """How many terms it has."""

    def part(self, terms: Terms, block: int) -> Part: ...

    def features(self, index: int) -> Iterator[tuple[int, Feature]]:
        """Of one term, each with the team that it is about, or 0."""
        ...


def guessed(name: Name, worth: float) -> Features:
    yield Feature(GUESS, worth, 0.5)
    yield Feature(("guess", *name), worth, 0.6, is_tuned=True)


def of_place(features: Iterable[Feature]) -> Features:
    """Their noise can stop a piece in its tracks, so those that are not general are held close to 0."""
    for name, amount, spread, is_explored, is_tuned, _ in features:
        yield Feature(name, amount, spread * (1 if is_explored else PARTICULAR_PLACES), is_explored, is_tuned, True)
